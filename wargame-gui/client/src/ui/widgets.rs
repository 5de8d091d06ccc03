//! Buttons, fields, cards and dialogs.

use std::ops::Range;

use super::palette::*;
use super::{Action, Align, Field, Key, Rect, Scene, Sprite, Style};

const RADIUS: i32 = 6;
const BUTTON_HEIGHT: i32 = 38;
const DIALOG_MARGIN: i32 = 26;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Look {
    /// The thing to do next.
    Primary,
    Plain,
    /// A switch that is on.
    Lit,
}

pub(crate) struct Button {
    pub(crate) label: String,
    /// Without one, the button is off.
    pub(crate) action: Option<Action>,
    pub(crate) look: Look,
}

impl Button {
    pub(crate) fn primary(label: String, action: impl Into<Action>) -> Button {
        Button { label, action: Some(action.into()), look: Look::Primary }
    }

    pub(crate) fn plain(label: String, action: impl Into<Action>) -> Button {
        Button { label, action: Some(action.into()), look: Look::Plain }
    }

    pub(crate) fn lit_if(self, is_on: bool) -> Button {
        Button { look: if is_on { Look::Lit } else { self.look }, ..self }
    }

    pub(crate) fn only_if(self, is_enabled: bool) -> Button {
        Button { action: self.action.filter(|_| is_enabled), ..self }
    }
}

/// A question or a notice. Enter presses its primary button.
pub(crate) struct Dialog {
    pub(crate) emblem: Option<Sprite>,
    pub(crate) title: String,
    pub(crate) paragraphs: Vec<String>,
    pub(crate) buttons: Vec<Button>,
    /// Whether the first button only closes it, so that Escape may press that.
    pub(crate) can_escape: bool,
}

impl Dialog {
    pub(crate) fn new(title: String, paragraphs: Vec<String>, buttons: Vec<Button>) -> Dialog {
        Dialog { emblem: None, title, paragraphs, buttons, can_escape: true }
    }
}

impl Scene {
    pub(crate) fn button(&mut self, rect: Rect, Button { label, action, look }: Button) {
        let (ground, ink) = match (action.is_some(), look, self.is_hovered(rect)) {
            (false, ..) => (CARD, FAINT),
            (true, Look::Primary, false) => (GOLD, NIGHT),
            (true, Look::Primary, true) => (BRIGHT_GOLD, NIGHT),
            (true, Look::Plain, false) => (RAISED, TEXT),
            (true, Look::Plain, true) => (HOVER, TEXT),
            (true, Look::Lit, _) => (TEXT, NIGHT),
        };
        self.fill(rect, ground, RADIUS);
        let size = if rect.h < 32 { 12 } else { 14 };
        let style = Style { size, is_bold: look == Look::Primary, colour: ink, align: Align::Centre };
        self.text(rect.inset(4, 0), &label, style);
        self.spot(rect, &label, action);
    }

    /// Takes a small button off the left of `bar`, and gives its place.
    pub(crate) fn tool(&mut self, bar: &mut Rect, button: Button) -> Rect {
        let rect = bar.cut_left(self.width(&button.label, Style::STRONG.sized(12)) + 22);
        bar.cut_left(6);
        self.button(rect, button);
        rect
    }

    /// The same, with words on hover and a letter that presses it.
    pub(crate) fn keyed_tool(&mut self, bar: &mut Rect, button: Button, letter: char, words: String) {
        self.bind(Key::Letter(letter), button.action.clone());
        let rect = self.tool(bar, button);
        self.tip(rect, || vec![format!("{words}  ({})", letter.to_uppercase())]);
    }

    fn button_width(&self, button: &Button) -> i32 {
        (self.width(&button.label, Style::STRONG) + 32).max(100)
    }

    /// Takes a row of buttons off the bottom of `area`, and binds Enter and Escape to them.
    pub(crate) fn button_row(&mut self, area: &mut Rect, buttons: Vec<Button>) {
        let mut row = area.cut_bottom(BUTTON_HEIGHT);
        area.cut_bottom(16);
        self.on_escape = buttons.first().and_then(|button| button.action.clone());
        self.on_enter =
            buttons.iter().find(|button| button.look == Look::Primary).and_then(|button| button.action.clone());
        for button in buttons.into_iter().rev() {
            self.button(row.cut_right(self.button_width(&button)), button);
            row.cut_right(10);
        }
    }

    /// The ground of one entry in a list.
    pub(crate) fn row(&mut self, rect: Rect, label: &str, is_chosen: bool, action: impl Into<Action>) {
        if is_chosen || self.is_hovered(rect) {
            self.fill(rect, if is_chosen { RAISED } else { CARD }, RADIUS);
        }
        if is_chosen {
            self.fill(Rect { w: 4, ..rect.inset(0, 6) }, GOLD, 2);
        }
        self.spot(rect, label, Some(action.into()));
    }

    pub(crate) fn checkbox(&mut self, mut rect: Rect, label: &str, is_on: bool, action: impl Into<Action>) {
        self.spot(rect, label, Some(action.into()));
        let ground = if self.is_hovered(rect) { [HOVER, BRIGHT_GOLD] } else { [RAISED, GOLD] }[usize::from(is_on)];
        let mark = rect.cut_left(20).centred(20, 20);
        self.fill(mark, ground, 4);
        if is_on {
            self.sprite(mark, Sprite::mark("tick"));
        }
        rect.cut_left(10);
        self.text(rect, label, Style::BODY);
    }

    /// A value between two buttons that lower and raise it.
    pub(crate) fn stepper(
        &mut self,
        mut rect: Rect,
        value: &str,
        [back, on]: [&str; 2],
        [less, more]: [Option<Action>; 2],
    ) {
        self.fill(rect, NIGHT, RADIUS);
        self.button(rect.cut_left(rect.h), Button { label: back.into(), action: less, look: Look::Plain });
        self.button(rect.cut_right(rect.h), Button { label: on.into(), action: more, look: Look::Plain });
        self.text(rect, value, Style::STRONG.aligned(Align::Centre));
    }

    /// Takes a captioned field off the top of `area`.
    pub(crate) fn field(&mut self, area: &mut Rect, caption: &str, field: Field, value: &str) {
        self.text(area.cut_top(22), caption, Style::SMALL);
        self.bare_field(area.cut_top(34), field, value);
        area.cut_top(8);
    }

    pub(crate) fn bare_field(&mut self, rect: Rect, field: Field, value: &str) {
        self.fill(rect, RAISED, RADIUS);
        self.fill(rect.inset(1, 1), NIGHT, RADIUS - 1);
        self.fields.push((field, rect.inset(8, 4), value.into()));
    }

    /// Some options side by side, of which one is chosen.
    pub(crate) fn tabs(&mut self, mut rect: Rect, tabs: impl ExactSizeIterator<Item = (String, bool, Action)>) {
        let width = rect.w / tabs.len().max(1) as i32;
        self.fill(rect, NIGHT, RADIUS);
        for (label, is_chosen, action) in tabs {
            let tab = rect.cut_left(width).inset(2, 2);
            if is_chosen || self.is_hovered(tab) {
                self.fill(tab, if is_chosen { HOVER } else { CARD }, RADIUS - 1);
            }
            let style = if is_chosen { Style::STRONG.coloured(BRIGHT_GOLD) } else { Style::BODY.coloured(MUTED) };
            self.text(tab, &label, style.aligned(Align::Centre));
            self.spot(tab, &label, Some(action));
        }
    }

    /// Takes a section's heading off the top of `area`.
    pub(crate) fn heading(&mut self, area: &mut Rect, text: &str) {
        self.text(area.cut_top(22), text, Style::STRONG.coloured(GOLD));
        area.cut_top(6);
    }

    /// A thin bar that shows which part of a long list or board is in view.
    pub(crate) fn scroll_mark(&mut self, track: Rect, shown: Range<usize>, total: usize) {
        if shown.len() < total {
            let start = shown.start as f32 / total as f32;
            let length = shown.len() as f32 / total as f32;
            let thumb = if track.h > track.w {
                track.part(0.0, start, 1.0, length)
            } else {
                track.part(start, 0.0, length, 1.0)
            };
            self.fill(track, NIGHT, 2);
            self.fill(Rect { w: thumb.w.max(4), h: thumb.h.max(4), ..thumb }, MUTED, 2);
        }
    }

    /// A raised surface that shields what is under it.
    pub(crate) fn card(&mut self, rect: Rect) {
        self.fill(rect.inset(-1, -1), HOVER, 11);
        self.fill(rect, PANEL, 10);
        self.spot(rect, "", None);
    }

    /// A card in the middle of the window, with a title. Gives the room that is left in it.
    pub(crate) fn sheet(&mut self, width: i32, height: i32, title: &str, emblem: Option<Sprite>) -> Rect {
        let rect = self.area.centred(width.min(self.area.w - 24), height.min(self.area.h - 24));
        self.card(rect);
        let mut inside = rect.inset(DIALOG_MARGIN, DIALOG_MARGIN - 4);
        let mut heading = inside.cut_top(34);
        if let Some(emblem) = emblem {
            self.sprite(heading.cut_left(26).centred(26, 26), emblem);
            heading.cut_left(12);
        }
        self.text(heading, title, Style::TITLE);
        inside.cut_top(10);
        inside
    }

    pub(crate) fn dialog(&mut self, Dialog { emblem, title, paragraphs, buttons, can_escape }: Dialog) {
        let style = Style::BODY;
        let is_long = paragraphs.iter().map(String::len).sum::<usize>() > 400;
        let buttons_width: i32 = buttons.iter().map(|button| self.button_width(button) + 10).sum();
        let title_width = (self.width(&title, Style::TITLE) + 40).min(860);
        let width = buttons_width.max(title_width).max(if is_long { 860 } else { 460 });
        let height = |text: &String| self.wrap(text, width, style).len() as i32 * style.line_height() + 8;
        let height = paragraphs.iter().map(height).sum::<i32>() + 146;
        self.veil();
        let mut inside = self.sheet(width + 2 * DIALOG_MARGIN, height, &title, emblem);
        self.button_row(&mut inside, buttons);
        if !can_escape {
            self.on_escape = None;
        }
        for text in &paragraphs {
            self.paragraph(&mut inside, text, style);
            inside.cut_top(8);
        }
    }
}
