//! Turns the mouse's buttons into actions. Only a fresh click of the left one, which goes down and comes up on the
//! same thing, presses a button.

use std::time::Duration;

use crate::kit::Intent;
use crate::ui::{Action, Point, Rect, Scene, Slide};

/// A press that travels further than this is a drag, and no click.
const DRAG_DISTANCE: f32 = 6.0;
/// From the end of one click to the start of the next.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// One of the mouse's buttons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MouseButton {
    /// The main one, or a finger.
    Left,
    /// The one that lets go, or erases.
    Right,
    /// The middle one, Back or Forward. They do nothing.
    Other,
}

/// What a mouse button went down on. A click counts only if it comes up on the same.
#[derive(PartialEq)]
enum Target {
    /// Where there is no spot, as on a board.
    Ground,
    /// A spot that does nothing.
    Shield,
    Button(Action),
}

impl Target {
    fn at(point: Point, scene: &Scene) -> Target {
        match scene.spot_at(point) {
            Some(spot) => spot.action.clone().map_or(Target::Shield, Target::Button),
            None => Target::Ground,
        }
    }
}

/// A mouse button that is down.
struct Press {
    button: MouseButton,
    last: Point,
    is_drag: bool,
    slider: Option<(Rect, Slide)>,
    target: Target,
    /// What the first click was on, if this is the second of a double click.
    follows: Option<Target>,
}

/// A click of the left button.
struct Click {
    at: Point,
    /// When its result was first drawn. Until then, a slow window must not make the next click seem late.
    shown_at: Option<Duration>,
    target: Target,
}

/// The mouse, as far as its events have shown it.
#[derive(Default)]
pub(super) struct Pointer {
    pub(super) place: Option<Point>,
    press: Option<Press>,
    last_click: Option<Click>,
}

impl Pointer {
    pub(super) fn press(&mut self, at: Point, button: MouseButton, scene: &Scene, now: Duration) -> Option<Action> {
        if button == MouseButton::Other {
            return None;
        }
        let is_just_before = |last: &Click| {
            last.at.distance(at) <= DRAG_DISTANCE && last.shown_at.is_none_or(|time| now - time < DOUBLE_CLICK)
        };
        let follows = self.last_click.take().filter(is_just_before).map(|first| first.target);
        let slider = scene.spot_at(at).and_then(|spot| Some((spot.rect, spot.slide?)));
        self.press = Some(Press { button, last: at, is_drag: false, target: Target::at(at, scene), slider, follows });
        self.drag(at)
    }

    pub(super) fn drag(&mut self, to: Point) -> Option<Action> {
        self.place = Some(to);
        let press = self.press.as_mut()?;
        if let Some((rect, slide)) = press.slider {
            return Some(slide(rect.shares(to)));
        }
        if press.target != Target::Ground {
            return None;
        }
        press.is_drag |= press.last.distance(to) > DRAG_DISTANCE;
        if !press.is_drag {
            return None;
        }
        let from = std::mem::replace(&mut press.last, to);
        Some(Action::new(Intent::Drag { from, to, is_secondary: press.button == MouseButton::Right }))
    }

    pub(super) fn release(&mut self, at: Point, button: MouseButton, scene: &Scene) -> Option<Action> {
        let press = self.press.take_if(|press| press.button == button)?;
        if press.is_drag {
            return Some(Action::new(Intent::Drop));
        }
        let target = Target::at(at, scene);
        if button == MouseButton::Right {
            let is_on_ground = press.target == Target::Ground && target == Target::Ground;
            return is_on_ground.then(|| Action::new(Intent::SecondaryClick(at)));
        }
        let is_on_the_same = press.target == target;
        self.last_click = Some(Click { at, shown_at: None, target });
        match (press.target, press.follows) {
            _ if !is_on_the_same => None,
            (Target::Ground, None | Some(Target::Ground)) => Some(Action::new(Intent::Click(at))),
            (Target::Button(action), None) => Some(action),
            (Target::Button(action), Some(Target::Button(first))) => {
                let is_harmless = action.may_repeat() && action.repeats(&first);
                action.on_double_click().or(is_harmless.then_some(action))
            }
            // The first click of a double one has uncovered something else, for which the second is not meant.
            _ => None,
        }
    }

    /// Ends a press without a click.
    pub(super) fn let_go(&mut self) -> Option<Action> {
        self.press.take().filter(|press| press.is_drag).map(|_| Action::new(Intent::Drop))
    }

    /// Notes that the window is being drawn.
    pub(super) fn note_frame(&mut self, now: Duration) {
        if let Some(click) = &mut self.last_click {
            click.shown_at.get_or_insert(now);
        }
    }

    /// The screen has changed by itself, so a click that is under way was meant for something else.
    pub(super) fn call_off_click(&mut self) {
        self.press.take_if(|press| !press.is_drag && press.slider.is_none());
    }
}
