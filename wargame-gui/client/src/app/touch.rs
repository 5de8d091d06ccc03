//! Turns fingers into actions: a tap presses or else explains, a long press explains, a drag pans and a pinch zooms.

use std::time::Duration;

use super::{App, MouseButton};
use crate::kit::Intent;
use crate::ui::{Action, Point, Scene};

/// A finger that travels further than this has not tapped.
const SLIP: f32 = 10.0;
const LONG_PRESS: Duration = Duration::from_millis(450);
/// Two fingers zoom by one step whenever they have spread or closed by this factor.
const PINCH_STEP: f32 = 1.2;

/// What one finger has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    /// It has come down here.
    Down(Point),
    /// It has moved here.
    Move(Point),
    /// It has been lifted.
    Up,
    /// The platform has taken it over, as it does to scroll a page.
    Cancel,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Gesture {
    #[default]
    Nothing,
    /// One finger has rested at this point since this time.
    Tap(Point, Duration),
    Drag,
    /// What it rests on is explained, until the next touch.
    LongPress,
    /// With the distance between the fingers at the last step.
    Pinch(f32),
}

/// The fingers that are down, each with its id and its place, and what they are doing.
#[derive(Default)]
pub(super) struct Fingers {
    down: Vec<(i32, Point)>,
    gesture: Gesture,
}

impl Fingers {
    /// Whether one is down that is not asking what something is.
    pub(super) fn hide_tips(&self) -> bool {
        !self.down.is_empty() && self.gesture != Gesture::LongPress
    }

    /// The middle of the first two, and the distance between them.
    fn span(&self) -> Option<(Point, f32)> {
        let [(_, one), (_, other), ..] = self.down[..] else { return None };
        Some((one.towards(other, 0.5), one.distance(other).max(1.0)))
    }
}

/// Whether what lies at a point can be explained, and not pressed.
fn has_only_a_tip(at: Point, scene: &Scene) -> bool {
    let is_pressed = scene.spot_at(at).is_some_and(|spot| spot.is_enabled());
    !is_pressed && scene.explained.iter().any(|rect| rect.contains(at))
}

impl App {
    pub(super) fn interpret_touch(&mut self, finger: i32, touch: Touch, scene: &Scene) -> Option<Action> {
        match touch {
            Touch::Down(at) => self.put_finger_down(finger, at, scene),
            Touch::Move(to) => self.move_finger(finger, to),
            Touch::Up | Touch::Cancel => self.lift_finger(finger, touch == Touch::Up, scene),
        }
    }

    fn put_finger_down(&mut self, finger: i32, at: Point, scene: &Scene) -> Option<Action> {
        self.cx.is_touched = true;
        self.focus = None;
        self.fingers.down.retain(|(other, _)| *other != finger);
        self.fingers.down.push((finger, at));
        if let Some((_, distance)) = self.fingers.span() {
            self.fingers.gesture = Gesture::Pinch(distance);
            self.pointer.place = None;
            return self.pointer.let_go();
        }
        self.fingers.gesture = Gesture::Tap(at, self.cx.now());
        self.pointer.press(at, MouseButton::Left, scene, self.cx.now())
    }

    fn move_finger(&mut self, finger: i32, to: Point) -> Option<Action> {
        let last_span = self.fingers.span();
        let (_, place) = self.fingers.down.iter_mut().find(|(other, _)| *other == finger)?;
        *place = to;
        match self.fingers.gesture {
            Gesture::Tap(start, _) if start.distance(to) <= SLIP => None,
            Gesture::Tap(..) | Gesture::Drag => {
                self.fingers.gesture = Gesture::Drag;
                self.pointer.drag(to)
            }
            Gesture::LongPress => {
                self.pointer.place = Some(to);
                None
            }
            Gesture::Pinch(stepped_at) => {
                let ((from, _), (to, distance)) = last_span.zip(self.fingers.span())?;
                if (1.0 / PINCH_STEP..PINCH_STEP).contains(&(distance / stepped_at)) {
                    return Some(Action::new(Intent::Drag { from, to, is_secondary: true }));
                }
                self.fingers.gesture = Gesture::Pinch(distance);
                Some(Action::new(Intent::Wheel { at: to, across: 0, down: if distance > stepped_at { -1 } else { 1 } }))
            }
            Gesture::Nothing => None,
        }
    }

    fn lift_finger(&mut self, finger: i32, is_meant: bool, scene: &Scene) -> Option<Action> {
        self.fingers.down.retain(|(other, _)| *other != finger);
        let gesture = std::mem::take(&mut self.fingers.gesture);
        let asks = gesture == Gesture::LongPress || matches!(gesture, Gesture::Tap(at, _) if has_only_a_tip(at, scene));
        if !asks || !is_meant {
            self.pointer.place = None;
        }
        match gesture {
            Gesture::Tap(at, _) if is_meant => self.pointer.release(at, MouseButton::Left, scene),
            _ => self.pointer.let_go(),
        }
    }

    /// Lets a finger that rests become a long press. Says how soon one would.
    pub(super) fn follow_long_press(&mut self) -> Option<Duration> {
        let Gesture::Tap(_, since) = self.fingers.gesture else { return None };
        let left = LONG_PRESS.saturating_sub(self.cx.now() - since);
        if left.is_zero() && self.is_on_a_tip {
            self.fingers.gesture = Gesture::LongPress;
        }
        Some(left).filter(|left| !left.is_zero())
    }
}
