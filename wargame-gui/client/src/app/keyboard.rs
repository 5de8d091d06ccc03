//! Turns keys into actions, and moves the focus among the scene's buttons and fields.

use super::App;
use crate::kit::{Intent, Open};
use crate::ui::keys::{Role, Stop, neighbour};
use crate::ui::{Action, Field, Key, Keystroke, Scene};

impl App {
    /// What a key asks for. One that is held repeats only what does no harm.
    pub(super) fn interpret_keystroke(&mut self, stroke: &Keystroke, scene: &Scene) -> Option<Action> {
        let was_typing = self.type_unseen(stroke, scene);
        if was_typing {
            return None;
        }
        let action = match (stroke.key, stroke.by_place) {
            (Key::Help, _) => Some(Action::new(Open::Help(None))),
            (Key::Ctrl(letter), by_place) => self.menu_shortcut(letter).or_else(|| self.menu_shortcut(by_place?)),
            (key @ Key::Letter(_), Some(by_place)) if scene.bound(key).is_none() => {
                self.interpret_key(Key::Letter(by_place), stroke.leaves, scene)
            }
            (key, _) => self.interpret_key(key, stroke.leaves, scene),
        };
        action.filter(|action| !stroke.is_repeat || action.may_repeat())
    }

    /// `field` is the one that the key is meant to leave.
    fn interpret_key(&mut self, key: Key, field: Option<Field>, scene: &Scene) -> Option<Action> {
        let stops = scene.stops();
        let typed_in = field.and_then(|field| stops.iter().find(|stop| stop.role == Role::Field(field)).cloned());
        let focus = typed_in.or_else(|| self.focus.clone());
        let button = focus.as_ref().filter(|stop| matches!(stop.role, Role::Button(_)));
        let bound = scene.bound(key).filter(|_| field.is_none() || matches!(key, Key::Page(_)));
        match (key, button, bound) {
            (Key::Enter | Key::SPACE, Some(button), _) => return action_of(button, scene),
            (Key::Escape, ..) => {
                self.focus = None;
                return scene.on_escape.clone();
            }
            (.., Some(action)) => {
                self.focus = None;
                return Some(action);
            }
            (Key::Enter | Key::SPACE, ..) => return scene.on_enter.clone(),
            (Key::Page(down), ..) => return Some(Action::new(Intent::of_page_key(down))),
            (Key::Tab { is_back }, ..) => self.focus = next_in_order(focus.as_ref(), is_back, &stops),
            (Key::Arrow(across, down), ..) => self.focus = next_in_direction(focus, (across, down), stops, scene),
            (Key::ShiftArrow(across, down), ..) => {
                let explained = scene.explained.iter().map(|rect| Stop { rect: *rect, role: Role::Explained });
                self.focus = next_in_direction(focus, (across, down), explained.collect(), scene);
            }
            _ => {}
        }
        None
    }
}

fn action_of(stop: &Stop, scene: &Scene) -> Option<Action> {
    scene.spot_at(stop.rect.centre())?.action.clone()
}

/// It goes round from the last to the first.
fn next_in_order(focus: Option<&Stop>, is_back: bool, stops: &[Stop]) -> Option<Stop> {
    let count = stops.len().max(1);
    let rank = stops.iter().position(|stop| Some(stop) == focus);
    let next = if is_back { rank.unwrap_or(0) + count - 1 } else { rank.map_or(0, |rank| rank + 1) };
    stops.get(next % count).cloned()
}

/// With no focus yet, it starts at the button that Enter presses, or else at the largest.
fn next_in_direction(focus: Option<Stop>, direction: (i8, i8), stops: Vec<Stop>, scene: &Scene) -> Option<Stop> {
    let is_default = |stop: &Stop| scene.on_enter.is_some() && action_of(stop, scene) == scene.on_enter;
    match focus {
        Some(focus) => neighbour(focus.rect, direction, stops).or(Some(focus)),
        None => stops.into_iter().rev().max_by_key(|stop| (is_default(stop), stop.rect.h / 4)),
    }
}
