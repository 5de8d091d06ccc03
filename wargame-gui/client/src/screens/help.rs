//! Each game's rules in brief, its tables, and the keys.

use std::rc::Rc;

use crate::kit::{Answer, Context, Handled, Layer, Open, Passage, Rulebook, Screen};
use crate::ui::palette::GOLD;
use crate::ui::{Action, ActionKind, Button, FINGER, Rect, Scene, Style};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Topic {
    Basics,
    /// The game's table of this rank.
    Table(usize),
    Keys,
}

/// Show this page of this topic.
#[derive(Clone, Copy, Debug, PartialEq)]
struct TurnTo(Topic, usize);

impl ActionKind for TurnTo {
    fn may_repeat(&self) -> bool {
        true
    }
}

pub(crate) struct HelpSheet {
    rulebook: Rc<dyn Rulebook>,
    topic: Topic,
    page: usize,
}

impl HelpSheet {
    /// By default for the game that shows, or else the one that is being set up. Its tables are made from the rules
    /// that are `in_play`, if those are of that game.
    pub(crate) fn open(game: Option<&'static str>, in_play: Option<Rc<dyn Rulebook>>, cx: &Context) -> HelpSheet {
        let game = game.or(in_play.as_ref().map(|rulebook| rulebook.game())).unwrap_or(cx.new_game.game);
        let in_play = in_play.filter(|rulebook| rulebook.game() == game);
        let rulebook = in_play.unwrap_or_else(|| cx.games.get(game).rulebook());
        HelpSheet { rulebook, topic: Topic::Basics, page: 0 }
    }

    fn topics(&self) -> Vec<(String, Topic)> {
        let mut topics = vec![(t!("help-basics"), Topic::Basics)];
        topics.extend(self.rulebook.tables().into_iter().zip((0..).map(Topic::Table)));
        topics.push((t!("help-keys"), Topic::Keys));
        topics
    }

    fn keys(&self) -> Vec<Passage> {
        let mut keys = self.rulebook.keys();
        keys.push((t!("keys-anywhere"), t!("keys-anywhere-text")));
        keys.push((t!("keys-replay"), t!("keys-replay-text")));
        keys
    }
}

impl Screen for HelpSheet {
    fn draw(&mut self, scene: &mut Scene, cx: &Context) {
        scene.veil();
        let mut inside = scene.sheet(936, 544, &t!("help-title"), None);
        cx.games.draw_tabs(scene, &mut inside, self.rulebook.game(), |game| Action::new(Open::Help(Some(game))));
        let mut foot = Rect { y: inside.bottom() - 38, h: 38, w: inside.w - 120, ..inside };
        scene.button_row(&mut inside, vec![Button::primary(t!("close"), Answer::Dismiss)]);
        let mut topics = self.topics();
        topics.retain(|(_, topic)| *topic != Topic::Keys || !scene.is_compact);
        let row = if scene.is_compact { inside.cut_top(FINGER) } else { foot.cut_left(120 * topics.len() as i32) };
        let tab = |(label, topic)| (label, topic == self.topic, Action::new(TurnTo(topic, 0)));
        scene.tabs(row, topics.into_iter().map(tab));
        if scene.is_compact {
            inside.cut_top(12);
            scene.page_title = format!("{:?} {}", self.topic, self.page);
        }
        let pages = match self.topic {
            Topic::Basics => draw_text(scene, inside, &self.rulebook.basics()),
            Topic::Table(rank) => self.rulebook.draw_table(scene, inside, rank, self.page),
            Topic::Keys => draw_text(scene, inside, &self.keys()),
        };
        let place = scene.rest_of_page().map_or(foot.cut_right(140).inset(0, 3), |rest| Rect { h: FINGER, ..rest });
        scene.pager(place, self.page, pages, |page| Action::new(TurnTo(self.topic, page)));
    }

    fn act(&mut self, action: &Action, _: &mut Context) -> Handled {
        let Some(TurnTo(topic, page)) = action.get() else { return Handled::No };
        self.topic = topic;
        self.page = page;
        Handled::Yes
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }
}

/// Draws in two columns, or on a phone in one. Gives the number of pages, which is one.
fn draw_text(scene: &mut Scene, mut area: Rect, passages: &[Passage]) -> usize {
    let columns = if scene.is_compact { 1 } else { 2 };
    let width = (area.w + 32) / columns - 32;
    let style = Style::BODY.sized(13);
    for passages in passages.chunks(passages.len().div_ceil(columns as usize)) {
        let mut column = area.cut_left(width);
        area.cut_left(32);
        for (heading, text) in passages {
            scene.text(column.cut_top(24), heading, Style::STRONG.coloured(GOLD));
            for line in text.lines() {
                match line.split_once(": ").filter(|_| text.contains('\n') && !scene.is_compact) {
                    Some((keys, meaning)) => {
                        let mut row = column.cut_top(23);
                        scene.text(row.cut_left(150), keys.trim_end(), Style::STRONG.sized(13));
                        scene.text(row, meaning, style);
                    }
                    None => scene.paragraph(&mut column, line, style),
                }
            }
            column.cut_top(14);
        }
    }
    1
}
