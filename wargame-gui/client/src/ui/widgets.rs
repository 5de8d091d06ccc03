//! Buttons, fields and cards.

use std::ops::Range;

use super::palette::*;
use super::{Action, Align, FINGER, Field, GAP, Key, Rect, Scene, Sprite, Style};

const RADIUS: i32 = 6;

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

impl Scene {
    pub(crate) fn button(&mut self, rect: Rect, button: Button) {
        let size = if rect.h < 32 { 12 } else { 14 };
        let is_bold = button.look == Look::Primary;
        let label = button.label.clone();
        let colour = self.blank_button(rect, button);
        self.label(rect.inset(4, 0), &label, Style { size, is_bold, colour, align: Align::Centre });
    }

    /// A button that shows this sign. Its label is what a long press and a screen reader say.
    pub(crate) fn sign_button(&mut self, rect: Rect, sign: &str, button: Button) {
        let label = button.label.clone();
        let ink = self.blank_button(rect, button);
        let livery = Livery { main: ink, dark: ink, light: ink };
        self.sprite(rect.centred(24, 24), Sprite::in_livery(format!("signs/{sign}"), livery));
        self.tip(rect, || vec![label]);
    }

    /// Gives the colour of whatever is then drawn on it.
    fn blank_button(&mut self, rect: Rect, Button { label, action, look }: Button) -> Colour {
        let (ground, ink) = match (action.is_some(), look, self.is_hovered(rect)) {
            (false, ..) => (CARD, FAINT),
            (true, Look::Primary, false) => (GOLD, NIGHT),
            (true, Look::Primary, true) => (BRIGHT_GOLD, NIGHT),
            (true, Look::Plain, false) => (RAISED, TEXT),
            (true, Look::Plain, true) => (HOVER, TEXT),
            (true, Look::Lit, _) => (TEXT, NIGHT),
        };
        self.fill(rect, ground, RADIUS);
        self.spot(rect, &label, action);
        if look == Look::Lit {
            self.mark_spot(true);
        }
        ink
    }

    /// Shares out a row among some buttons with their signs.
    pub(crate) fn sign_row(&mut self, mut row: Rect, buttons: Vec<(&str, Button)>) {
        let count = buttons.len() as i32;
        let gap = ((row.w - count * FINGER) / (count - 1).max(1)).min(GAP);
        for ((sign, button), left) in buttons.into_iter().zip((1..=count).rev()) {
            self.sign_button(row.cut_left((row.w + gap) / left - gap), sign, button);
            row.cut_left(gap);
        }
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

    /// The ground of one entry in a list.
    pub(crate) fn row(&mut self, rect: Rect, label: &str, is_chosen: bool, action: impl Into<Action>) {
        if is_chosen || self.is_hovered(rect) {
            self.fill(rect, if is_chosen { RAISED } else { CARD }, RADIUS);
        }
        if is_chosen {
            self.fill(Rect { w: 4, ..rect.inset(0, 6) }, GOLD, 2);
        }
        self.spot(rect, label, Some(action.into()));
        self.mark_spot(is_chosen);
    }

    pub(crate) fn checkbox(&mut self, mut rect: Rect, label: &str, is_on: bool, action: impl Into<Action>) {
        self.spot(rect, label, Some(action.into()));
        self.mark_spot(is_on);
        let ground = match (is_on, self.is_hovered(rect)) {
            (false, false) => RAISED,
            (false, true) => HOVER,
            (true, false) => GOLD,
            (true, true) => BRIGHT_GOLD,
        };
        let mark = rect.cut_left(20).centred(20, 20);
        self.fill(mark, ground, 4);
        if is_on {
            self.sprite(mark, Sprite::mark("tick"));
        }
        rect.cut_left(10);
        self.label(rect, label, Style::BODY);
    }

    /// Takes the row of one control off the top of `area`.
    pub(crate) fn control_row(&self, area: &mut Rect, usual_height: i32) -> Rect {
        let row = area.cut_top(self.target(usual_height));
        if self.is_compact {
            area.cut_top(GAP);
        }
        row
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
        self.describe_spot(value.into());
        self.button(rect.cut_right(rect.h), Button { label: on.into(), action: more, look: Look::Plain });
        self.describe_spot(value.into());
        self.announce(value);
        self.label(rect, value, Style::STRONG.aligned(Align::Centre));
    }

    /// Takes a captioned field off the top of `area`.
    pub(crate) fn field(&mut self, area: &mut Rect, caption: &str, field: Field, value: &str) {
        self.text(area.cut_top(22), caption, Style::SMALL);
        self.bare_field(area.cut_top(self.target(34)), field, value);
        area.cut_top(8);
    }

    pub(crate) fn bare_field(&mut self, rect: Rect, field: Field, value: &str) {
        self.fill(rect, RAISED, RADIUS);
        self.fill(rect.inset(1, 1), NIGHT, RADIUS - 1);
        self.fields.push((field, rect.inset(8, if self.is_compact { 0 } else { 4 }), value.into()));
    }

    /// Some options side by side, of which one is chosen.
    pub(crate) fn tabs(&mut self, mut rect: Rect, tabs: impl Iterator<Item = (String, bool, Action)>) {
        let tabs: Vec<_> = tabs.collect();
        let widths = self.tab_widths(rect.w, tabs.iter().map(|(label, ..)| label));
        self.fill(rect, NIGHT, RADIUS);
        for ((label, is_chosen, action), width) in tabs.into_iter().zip(widths) {
            let place = rect.cut_left(width);
            let tab = place.inset(2, 2);
            if is_chosen || self.is_hovered(tab) {
                self.fill(tab, if is_chosen { HOVER } else { CARD }, RADIUS - 1);
            }
            let style = if is_chosen { Style::STRONG.coloured(BRIGHT_GOLD) } else { Style::BODY.coloured(MUTED) };
            self.label(tab, &label, style.aligned(Align::Centre));
            self.spot(place, &label, Some(action));
            self.mark_spot(is_chosen);
        }
    }

    /// Equal shares of `whole`, unless a label needs more and the others can spare it.
    fn tab_widths<'a>(&self, whole: i32, labels: impl Iterator<Item = &'a String>) -> Vec<i32> {
        let needs: Vec<_> = labels.map(|label| self.target(self.width(label, Style::STRONG) + 8)).collect();
        let count = needs.len().max(1) as i32;
        let spare = whole - needs.iter().sum::<i32>();
        let are_equal = spare < 0 || needs.iter().all(|need| *need <= whole / count);
        needs.iter().map(|need| if are_equal { whole / count } else { need + spare / count }).collect()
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
}
