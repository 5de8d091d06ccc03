//! The status line, with a guide's lesson, and the row of tools over the table.

use wargame_common::game::Seat;

use crate::kit::{Chat, Context, Intent, Open, Setting, Table, Tone, menu_button};
use crate::ui::palette::{ADVICE, CARD, Colour, MUTED, PANEL, TEXT, WARNING};
use crate::ui::{Action, Button, FINGER, GAP, Key, Rect, Scene, Style};
use crate::words::{self, Phrase};

const LINE: i32 = 28;
const LESSON_HEIGHT: i32 = 72;

/// One step of a guide.
pub(crate) struct Lesson {
    pub(crate) heading: String,
    pub(crate) text: String,
    pub(crate) button: Option<Button>,
}

/// Whom the game waits for, and what has just happened.
pub(crate) struct Status {
    pub(crate) summary: String,
    pub(crate) news: Option<(String, Colour)>,
    /// The opponent's last move, in brief. A phone has nothing else to tell of it when advice shows, or the news is long.
    pub(crate) last_move: Option<String>,
    /// It shows in place of the rest.
    pub(crate) lesson: Option<Lesson>,
    /// Whether advice may come on every turn.
    pub(crate) has_coach: bool,
}

impl Status {
    /// What stops play, if anything does.
    pub(crate) fn hindrance(table: &Table) -> Option<String> {
        if table.is_live() { table.is_paused.then(|| t!("alert-paused")) } else { Some(t!("disconnected")) }
    }

    pub(crate) fn waiting_for(seats: &[Seat], table: &Table) -> String {
        let name = |seat: &Seat| match table.chair(*seat).is_some_and(|chair| chair.away) {
            true => t!("name-away", name = table.name(*seat)),
            false => table.name(*seat),
        };
        t!("waiting-for", names = words::all(seats.iter().map(name)))
    }

    /// The first of these that there is.
    pub(crate) fn news(
        message: Option<&(Tone, Phrase)>,
        advice: Option<String>,
        last_turn: Option<String>,
    ) -> Option<(String, Colour)> {
        let message = message.map(|(tone, phrase)| (phrase.say(), if *tone == Tone::Refusal { WARNING } else { TEXT }));
        message.or(advice.map(|text| (text, ADVICE))).or(last_turn.map(|text| (text, MUTED)))
    }

    /// Tells a screen reader of it, after how far the game has got.
    pub(crate) fn announce(&self, scene: &mut Scene, progress: &str) {
        scene.announce(format!("{progress}. {}", self.summary));
        scene.announcements.extend(self.news.iter().map(|(text, _)| text.clone()));
        scene.announcements.extend(self.lesson.iter().map(|lesson| format!("{}. {}", lesson.heading, lesson.text)));
    }

    fn warning(&self) -> Option<String> {
        self.news.clone().filter(|(_, colour)| *colour == WARNING).map(|(text, _)| text)
    }

    /// Takes its place off the bottom of a roomy window.
    pub(crate) fn draw_bar(self, scene: &mut Scene, area: &mut Rect) {
        let warning = self.warning();
        if let Some(Lesson { heading, text, button }) = self.lesson {
            let bar = area.cut_bottom(LESSON_HEIGHT);
            scene.fill(bar, CARD, 0);
            scene.fill(Rect { h: 2, ..bar }, ADVICE, 0);
            let mut inside = bar.inset(12, 4);
            if let Some(button) = button {
                scene.button(inside.cut_right(200).inset(6, 12), button);
            }
            let mut top = inside.cut_top(22);
            let style = Style::STRONG.coloured(ADVICE);
            scene.text(top.cut_left(scene.width(&heading, style) + 24), &heading, style);
            scene.text(top, &warning.unwrap_or_default(), Style::BODY.sized(13).coloured(WARNING));
            let is_long = scene.paragraph_height(&text, inside.w, Style::BODY) > inside.h;
            return scene.paragraph(&mut inside, &text, Style::BODY.sized(if is_long { 12 } else { 14 }));
        }
        let line = area.cut_bottom(LINE);
        scene.fill(line, PANEL, 0);
        let mut line = line.inset(12, 0);
        let style = Style::STRONG.sized(13);
        scene.text(line.cut_left((scene.width(&self.summary, style) + 24).min(line.w)), &self.summary, style);
        if let Some((text, colour)) = &self.news {
            scene.squeezed_text(line, text, Style::BODY.sized(13).coloured(*colour));
        }
    }

    /// Takes a guide's lesson, if there is one, off the top of a phone's column.
    pub(crate) fn draw_lesson(&mut self, scene: &mut Scene, column: &mut Rect) {
        let warning = self.warning();
        let Some(Lesson { heading, text, button }) = self.lesson.take() else { return };
        // Each lesson is then read from its start.
        scene.page_title.clone_from(&heading);
        let height = scene.paragraph_height(&text, column.w - 16, Style::BODY) + 34;
        let block = column.cut_top(height + if button.is_some() { FINGER + GAP } else { 0 });
        column.cut_top(GAP);
        scene.fill(block, ADVICE, 8);
        scene.fill(block.inset(1, 1), CARD, 7);
        let mut inside = block.inset(8, 5);
        scene.text(inside.cut_top(22), &heading, Style::STRONG.coloured(ADVICE));
        scene.paragraph(&mut inside, &text, Style::BODY);
        if let Some(button) = button {
            scene.button(inside.cut_bottom(FINGER), button);
        }
        self.news = warning.map(|text| (text, WARNING));
    }

    /// The same for the rest, with the way to the log. It keeps its height, so that no card moves under a finger.
    pub(crate) fn draw_block(&self, scene: &mut Scene, column: &mut Rect, open_log: Action) {
        let advice = self.news.as_ref().filter(|(_, colour)| *colour == ADVICE);
        let needed = advice.map_or(0, |(text, _)| scene.paragraph_height(text, column.w - FINGER - GAP, Style::BODY));
        let usual = if self.has_coach { 3 * scene.line_height(Style::BODY) } else { FINGER };
        let mut block = column.cut_top(usual.max(needed) + GAP).inset(0, GAP / 2);
        scene.sign_button(
            block.cut_right(FINGER).centred(FINGER, FINGER),
            "log",
            Button::plain(t!("log-title"), open_log),
        );
        block.cut_right(GAP);
        if let Some((text, colour)) = advice {
            scene.paragraph(&mut block, text, Style::BODY.coloured(*colour));
            if let Some(last_move) = &self.last_move {
                scene.paragraph(column, last_move, Style::BODY.coloured(MUTED));
            }
            return;
        }
        let both = self.news.as_ref().map(|(text, colour)| (format!("{}  ·  {text}", self.summary), *colour));
        let pressing = self.news.clone().filter(|(_, colour)| *colour != MUTED);
        let brief = self.last_move.as_ref().map(|text| (format!("{}  ·  {text}", self.summary), TEXT));
        let fits = |(text, _): &(String, _)| scene.wrap(text, block.w, Style::BODY).len() <= 2;
        let fitting = [both, pressing, brief, Some((self.summary.clone(), TEXT))].into_iter().flatten().find(fits);
        let (text, colour) = fitting.unwrap_or((t!("waiting-for-others"), TEXT));
        scene.label(block, &text, Style::BODY.coloured(if colour == MUTED { TEXT } else { colour }));
    }
}

/// Takes the tools off the right of the table's heading. `sheets` open the scores and the log.
pub(crate) fn draw_tools(
    scene: &mut Scene,
    line: &mut Rect,
    [scores, log]: [Action; 2],
    may_choose: bool,
    chat: Option<&Chat>,
    table: &Table,
    cx: &Context,
) {
    let scores = Button::plain(t!("scores"), scores);
    let has_coach = table.has_coach(cx);
    let coach = Button::plain(t!("coach"), Setting::Coach(!has_coach)).lit_if(has_coach).only_if(!table.is_guided);
    let hint = Button::plain(t!("hint"), Intent::Hint).only_if(may_choose && table.gives_hints());
    if scene.is_compact {
        let extra =
            chat.map_or(("hint", if has_coach { coach } else { hint }), |chat| ("chat", chat.button(t!("close"))));
        return scene.sign_row(line.cut_right(3 * FINGER + 2 * GAP), vec![extra, ("scores", scores), menu_button()]);
    }
    scene.bind(Key::Letter('l'), log.clone());
    let mut buttons =
        vec![Button::plain(t!("help-title"), Open::Help(None)), scores, Button::plain(t!("log-title"), log)];
    if let Some(chat) = chat.map(|chat| chat.button(t!("chat-hide"))) {
        scene.bind(Key::Letter('c'), chat.action.clone());
        buttons.push(chat);
    } else {
        scene.bind(Key::Letter('h'), hint.action.clone());
        buttons.extend([coach, hint]);
    }
    for button in buttons {
        scene.button(line.cut_right(scene.width(&button.label, Style::SMALL).max(40) + 24), button);
        line.cut_right(6);
    }
}
