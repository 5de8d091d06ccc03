//! Each game's rules in brief, its tables, and the keys.

use crate::action::Action;
use crate::games::Rulebook;
use crate::ui::palette::GOLD;
use crate::ui::{Button, Rect, Scene, Style};
use crate::{wargame, wonders};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Topic {
    Basics,
    Units,
    Ground,
    Damage,
    Cards,
    Boards,
    Keys,
}

pub(crate) struct Help {
    rulebook: Rulebook,
    topic: Topic,
    page: usize,
}

impl Help {
    pub(crate) fn new(rulebook: Rulebook) -> Help {
        Help { rulebook, topic: Topic::Basics, page: 0 }
    }

    pub(crate) fn turn_to(&mut self, topic: Topic, page: usize) {
        (self.topic, self.page) = (topic, page);
    }

    pub(crate) fn draw(&self, scene: &mut Scene) {
        scene.veil();
        let mut inside = scene.sheet(936, 544, &t!("help-title"), None);
        self.rulebook.kind().draw_tabs(scene, inside, |game| Action::Help(Some(game)));
        let mut foot = Rect { y: inside.bottom() - 38, h: 38, w: inside.w - 120, ..inside };
        scene.button_row(&mut inside, vec![Button::primary(t!("close"), Action::Dismiss)]);
        let tables = match self.rulebook {
            Rulebook::Wargame(_) => vec![
                (t!("help-units"), Topic::Units),
                (t!("help-ground"), Topic::Ground),
                (t!("help-damage"), Topic::Damage),
            ],
            Rulebook::Wonders(_) => vec![(t!("help-cards"), Topic::Cards), (t!("help-boards"), Topic::Boards)],
        };
        let topics = [vec![(t!("help-basics"), Topic::Basics)], tables, vec![(t!("help-keys"), Topic::Keys)]].concat();
        let place = foot.cut_left(120 * topics.len() as i32);
        scene.tabs(
            place,
            topics.into_iter().map(|(label, topic)| (label, topic == self.topic, Action::HelpTopic(topic, 0))),
        );
        let pages = match (&self.rulebook, self.topic) {
            (Rulebook::Wargame(rules), Topic::Units) => wargame::tables::units(scene, inside, rules, self.page),
            (Rulebook::Wargame(rules), Topic::Ground) => wargame::tables::ground(scene, inside, rules, self.page),
            (Rulebook::Wargame(rules), Topic::Damage) => wargame::tables::damage(scene, inside, rules, self.page),
            (Rulebook::Wonders(catalog), Topic::Cards) => wonders::tables::cards(scene, inside, catalog, self.page),
            (Rulebook::Wonders(catalog), Topic::Boards) => wonders::tables::boards(scene, inside, catalog, self.page),
            _ => draw_text(scene, inside, &self.passages()),
        };
        scene.pager(foot.cut_right(140).inset(0, 3), self.page, pages, |page| Action::HelpTopic(self.topic, page));
    }

    fn passages(&self) -> Vec<(String, String)> {
        match (&self.rulebook, self.topic) {
            (Rulebook::Wargame(_), Topic::Basics) => vec![
                (t!("help-turn"), t!("help-turn-text")),
                (t!("help-orders"), t!("help-orders-text")),
                (t!("help-fights"), t!("help-fights-text")),
                (t!("help-hosts"), t!("help-hosts-text")),
                (t!("help-winning"), t!("help-winning-text")),
                (t!("help-view"), t!("help-view-text")),
            ],
            (Rulebook::Wonders(_), Topic::Basics) => vec![
                (t!("help-turn"), t!("help-wonders-turn")),
                (t!("help-paying"), t!("help-wonders-paying")),
                (t!("help-chains"), t!("help-wonders-chains")),
                (t!("help-conflicts"), t!("help-wonders-conflicts")),
                (t!("help-winning"), t!("help-wonders-winning")),
                (t!("help-table"), t!("help-wonders-table")),
            ],
            (Rulebook::Wargame(_), _) => vec![
                (t!("keys-board"), t!("keys-board-text")),
                (t!("keys-plan"), t!("keys-plan-text")),
                (t!("keys-anywhere"), t!("keys-anywhere-text")),
                (t!("keys-replay"), t!("keys-replay-text")),
            ],
            (Rulebook::Wonders(_), _) => vec![
                (t!("keys-cards"), t!("keys-cards-text")),
                (t!("help-table"), t!("keys-table-text")),
                (t!("keys-anywhere"), t!("keys-anywhere-text")),
                (t!("keys-replay"), t!("keys-replay-text")),
            ],
        }
    }
}

/// In two columns, on one page. A line of the form `key: meaning` is a row of a table.
fn draw_text(scene: &mut Scene, mut area: Rect, passages: &[(String, String)]) -> usize {
    let (width, style) = ((area.w - 32) / 2, Style::BODY.sized(13));
    for passages in passages.chunks(passages.len().div_ceil(2)) {
        let mut column = area.cut_left(width);
        area.cut_left(32);
        for (heading, text) in passages {
            scene.text(column.cut_top(24), heading, Style::STRONG.coloured(GOLD));
            for line in text.lines() {
                match line.split_once(": ").filter(|_| text.contains('\n')) {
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
