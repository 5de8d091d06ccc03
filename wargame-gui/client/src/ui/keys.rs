//! The keyboard's part in a scene: the keys that it binds, and the places that the focus can visit.

use super::palette::{BRIGHT_GOLD, NIGHT};
use super::{Action, Field, Point, Rect, Scene, Shape};

/// A key that the client has a use for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// Either Enter key.
    Enter,
    /// Escape.
    Escape,
    /// Tab.
    Tab {
        /// Whether Shift is down.
        is_back: bool,
    },
    /// An arrow, as so many steps across and down.
    Arrow(i8, i8),
    /// The same with Shift.
    ShiftArrow(i8, i8),
    /// Page Down for 1, and Page Up for -1.
    Page(i32),
    /// Home.
    Home,
    /// End.
    End,
    /// Delete or Backspace.
    Delete,
    /// A character, in lower case. The space bar is one too.
    Letter(char),
    /// The same with Ctrl, which is the menu's.
    Ctrl(char),
    /// F1.
    Help,
}

/// A key that has gone down, or that repeats because it is held.
#[derive(Clone, Debug, PartialEq)]
pub struct Keystroke {
    /// The key, as the layout has it.
    pub key: Key,
    /// The letter or digit that a US keyboard has in its place, if the layout has no key for that.
    pub by_place: Option<char>,
    /// What it would type in a field.
    pub text: String,
    /// Whether it was down already.
    pub is_repeat: bool,
    /// The field that had the keyboard, if the key is one that leaves a field.
    pub leaves: Option<Field>,
}

impl From<Key> for Keystroke {
    /// A fresh press outside any field.
    fn from(key: Key) -> Keystroke {
        let text = if let Key::Letter(letter) = key { letter.into() } else { String::new() };
        Keystroke { key, by_place: None, text, is_repeat: false, leaves: None }
    }
}

impl Key {
    pub(crate) const SPACE: Key = Key::Letter(' ');
    pub(crate) const STEPS: [(i8, i8); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
}

/// A place that can have the keyboard's focus.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stop {
    pub(crate) rect: Rect,
    pub(crate) role: Role,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Role {
    /// With its label.
    Button(String),
    Field(Field),
    /// Something that has words on hover.
    Explained,
}

impl Scene {
    /// A later binding of a key goes before an earlier one.
    pub(crate) fn bind(&mut self, key: Key, action: impl Into<Option<Action>>) {
        self.keys.extend(action.into().map(|action| (key, action)));
    }

    pub(crate) fn bound(&self, key: Key) -> Option<Action> {
        self.keys.iter().rfind(|(bound, _)| *bound == key).map(|(_, action)| action.clone())
    }

    /// The buttons that are on, and the fields, in reading order. While a panel is open, only its own.
    pub(crate) fn stops(&self) -> Vec<Stop> {
        let buttons = self.spots.iter().filter(|spot| spot.action.is_some() && !spot.label.is_empty());
        let buttons = buttons.map(|spot| Stop { rect: spot.rect, role: Role::Button(spot.label.clone()) });
        let fields = self.fields.iter().map(|(field, rect, _)| Stop { rect: *rect, role: Role::Field(*field) });
        let is_in_panel = |stop: &Stop| self.panel.is_none_or(|panel| panel.contains(stop.rect.centre()));
        let mut stops: Vec<_> = buttons.chain(fields).filter(is_in_panel).collect();
        stops.sort_by_key(|stop| (stop.rect.centre().y as i32, stop.rect.x));
        stops
    }

    /// The same place in this scene, if it is still there.
    pub(crate) fn find(&self, Stop { rect, role }: &Stop) -> Option<Stop> {
        let rect = match role {
            Role::Button(label) => self.spot_at(rect.centre()).filter(|spot| spot.label == *label)?.rect,
            Role::Field(field) => self.fields.iter().find(|(shown, ..)| shown == field)?.1,
            Role::Explained => *self.explained.iter().find(|shown| *shown == rect)?,
        };
        Some(Stop { rect, role: role.clone() })
    }

    pub(crate) fn draw_focus(&mut self, Stop { rect, role }: &Stop) {
        self.focus = Some(*rect);
        let Rect { x, y, w, h } = if matches!(role, Role::Field(_)) { rect.inset(-9, -5) } else { rect.inset(-2, -2) };
        let points = [(x, y), (x + w, y), (x + w, y + h), (x, y + h), (x, y)].map(|(x, y)| Point::new(x, y)).to_vec();
        self.shapes.push(Shape::Line { points: points.clone(), colour: NIGHT, width: 4 });
        self.shapes.push(Shape::Line { points, colour: BRIGHT_GOLD, width: 2 });
    }
}

/// The nearest of some places in a direction. One that is in line goes before one that is off to the side.
pub(crate) fn neighbour(from: Rect, (across, down): (i8, i8), stops: Vec<Stop>) -> Option<Stop> {
    let flip = |rect: Rect| if down == 0 { rect } else { Rect { x: rect.y, y: rect.x, w: rect.h, h: rect.w } };
    let from = flip(from);
    let sign = f32::from(across + down);
    let cost = |stop: &Stop| {
        let to = flip(stop.rect);
        let ahead = sign * (to.centre().x - from.centre().x);
        let aside = (to.y - from.bottom()).max(from.y - to.bottom());
        let offset = (to.centre().y - from.centre().y).abs() as i32 / 8 + if aside >= 0 { 200 + 3 * aside } else { 0 };
        (ahead > from.w as f32 / 2.0).then_some(ahead as i32 + offset)
    };
    stops.into_iter().filter_map(|stop| Some((cost(&stop)?, stop))).min_by_key(|(cost, _)| *cost).map(|(_, stop)| stop)
}
