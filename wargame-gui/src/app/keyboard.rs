//! Turns keys into actions, and moves the focus among the scene's buttons and fields.

use super::App;
use crate::action::Action;
use crate::play::Intent;
use crate::screens::chooser::Browse;
use crate::screens::setup::Choice;
use crate::ui::keys::{Role, Stop, neighbour};
use crate::ui::{Field, Key, Scene};

impl App {
    /// `field` is the one that the key is meant to leave.
    pub(super) fn key(&mut self, key: Key, field: Option<Field>, scene: &Scene) -> Option<Action> {
        let stops = scene.stops();
        let typed_in = field.and_then(|field| stops.iter().find(|stop| stop.role == Role::Field(field)).cloned());
        let focus = typed_in.or_else(|| self.focus.clone());
        let button = focus.as_ref().filter(|stop| matches!(stop.role, Role::Button(_)));
        match (key, button, scene.bound(key).filter(|_| field.is_none() || matches!(key, Key::Page(_)))) {
            (Key::Enter | Key::SPACE, Some(button), _) => return scene.spot_at(button.rect.centre())?.action,
            (Key::Escape, ..) => {
                self.focus = None;
                return scene.on_escape;
            }
            (.., Some(action)) => {
                self.focus = None;
                return Some(action);
            }
            (Key::Enter | Key::SPACE, ..) => return scene.on_enter,
            (Key::Page(down), ..) if !self.overlays.is_empty() => {
                return Some(Action::Browse(Browse::Scroll(3 * down)));
            }
            (Key::Page(down), ..) if matches!(self.screen, super::Screen::Setup) => {
                return Some(Action::Setup(Choice::Scroll(5 * down)));
            }
            (Key::Page(down), ..) => return Some(Action::Play(Intent::Leaf(3 * down))),
            (Key::Tab { is_back }, ..) => {
                let rank = stops.iter().position(|stop| Some(stop) == focus.as_ref());
                let next =
                    if is_back { rank.unwrap_or(0) + stops.len().max(1) - 1 } else { rank.map_or(0, |rank| rank + 1) };
                self.focus = stops.get(next % stops.len().max(1)).cloned();
            }
            (Key::Arrow(across, down), ..) => self.shift_focus(focus, (across, down), stops, scene),
            (Key::ShiftArrow(across, down), ..) => {
                let explained = scene.explained.iter().map(|rect| Stop { rect: *rect, role: Role::Explained });
                self.shift_focus(focus, (across, down), explained.collect(), scene);
            }
            _ => {}
        }
        None
    }

    /// With no focus yet, it starts at the button that Enter presses, or else at the largest.
    fn shift_focus(&mut self, focus: Option<Stop>, direction: (i8, i8), stops: Vec<Stop>, scene: &Scene) {
        let is_default = |stop: &Stop| {
            scene.on_enter.is_some() && scene.spot_at(stop.rect.centre()).and_then(|spot| spot.action) == scene.on_enter
        };
        self.focus = match focus {
            Some(focus) => neighbour(focus.rect, direction, stops).or(Some(focus)),
            None => stops.into_iter().rev().max_by_key(|stop| (is_default(stop), stop.rect.h / 4)),
        };
    }
}
