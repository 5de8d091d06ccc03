//! Turns the events of a mouse, of fingers and of a screen reader into input.
//!
//! The app judges a press by its place, whatever element it came to. Only a field's events are left to the browser.

use gloo_events::{EventListener, EventListenerOptions};
use wargame_client::{Input, MouseButton, Touch};
use web_sys::{Event, MouseEvent, PointerEvent, WheelEvent};

use super::Shell;
use crate::dom::{self, Outcome};
use crate::view::place_of;

/// A click that comes so soon after a release is that release's own, in milliseconds.
const CLICK_DELAY: f64 = 100.0;
/// So many pixels of a touchpad's scrolling are one notch of a wheel.
const NOTCH: f64 = 50.0;

/// What the events so far have shown.
#[derive(Default)]
pub(super) struct Pointer {
    /// The mouse's button that is down.
    held: Option<MouseButton>,
    /// The ids of the fingers that are down.
    fingers: Vec<i32>,
    last_release: Option<f64>,
    /// Scrolling across and down that has not made a notch yet.
    scrolled: [f64; 2],
    /// Stops the click that follows a tap, which would land on whatever the tap has uncovered.
    click_stopper: Option<EventListener>,
}

fn is_finger(event: &PointerEvent) -> bool {
    event.pointer_type() != "mouse"
}

impl Shell {
    fn is_in_field(&self, event: &Event) -> bool {
        event.target().is_some_and(|target| self.view.controls.field_of(&target).is_some())
    }

    /// Keeps the browser from selecting, from opening its menu, and from leaving the keyboard on a button.
    pub(super) fn keep_from_browser(&mut self, event: &Event) -> Outcome {
        if !self.is_in_field(event) {
            event.prevent_default();
        }
        Ok(())
    }

    pub(super) fn press_pointer(&mut self, event: &PointerEvent) -> Outcome {
        self.pointer.click_stopper = None;
        if self.is_in_field(event) {
            return Ok(());
        }
        if let Some(element) = dom::focused().filter(|element| self.view.controls.field_of(element).is_none()) {
            element.blur()?;
        }
        let at = place_of(event);
        if is_finger(event) {
            self.pointer.fingers.push(event.pointer_id());
            // On the element itself, since the tap may take that out of the page.
            self.pointer.click_stopper = event.target().map(|target| {
                let options = EventListenerOptions::enable_prevent_default();
                EventListener::new_with_options(&target, "touchend", options, |end| {
                    if end.cancelable() {
                        end.prevent_default();
                    }
                })
            });
            return self.handle(Input::Touch(event.pointer_id(), Touch::Down(at)));
        }
        let button = match event.button() {
            0 => MouseButton::Left,
            2 => MouseButton::Right,
            _ => MouseButton::Other,
        };
        self.pointer.held = Some(button);
        self.handle(Input::Press { at, button })
    }

    pub(super) fn move_pointer(&mut self, event: &PointerEvent) -> Outcome {
        let to = place_of(event);
        if self.pointer.fingers.contains(&event.pointer_id()) {
            self.follow(Input::Touch(event.pointer_id(), Touch::Move(to)));
        } else if !is_finger(event) {
            self.follow(if self.pointer.held.is_some() { Input::Drag(to) } else { Input::Pointer(Some(to)) });
        }
        Ok(())
    }

    pub(super) fn release_pointer(&mut self, event: &PointerEvent) -> Outcome {
        let finger = event.pointer_id();
        let input = if self.pointer.fingers.contains(&finger) {
            self.pointer.fingers.retain(|other| *other != finger);
            Input::Touch(finger, if event.type_() == "pointerup" { Touch::Up } else { Touch::Cancel })
        } else if let Some(button) = self.pointer.held.take() {
            Input::Release { at: place_of(event), button }
        } else {
            return Ok(());
        };
        self.pointer.last_release = Some(event.time_stamp());
        self.handle(input)
    }

    pub(super) fn lose_pointer(&mut self, event: &PointerEvent) -> Outcome {
        if !is_finger(event) && self.pointer.held.is_none() {
            self.follow(Input::Pointer(None));
        }
        Ok(())
    }

    /// A click that no pointer has made is a screen reader's.
    pub(super) fn click(&mut self, event: &MouseEvent) -> Outcome {
        if self.pointer.last_release.is_some_and(|time| event.time_stamp() - time < CLICK_DELAY) {
            return Ok(());
        }
        let spot = event.target().and_then(|target| self.view.controls.spot_of(&target));
        spot.map_or(Ok(()), |spot| self.handle(Input::Activate(spot)))
    }

    pub(super) fn turn_wheel(&mut self, event: &WheelEvent) -> Outcome {
        // With Ctrl it is the browser's own zoom, unless there is a board to zoom.
        if self.view.scrolls(&self.scene) || (event.ctrl_key() && self.scene.board.is_none()) {
            return Ok(());
        }
        event.prevent_default();
        let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { NOTCH };
        let mut notches = [0; 2];
        for (axis, delta) in [event.delta_x(), event.delta_y()].into_iter().enumerate() {
            let scrolled = &mut self.pointer.scrolled[axis];
            *scrolled += delta * unit;
            if scrolled.abs() >= NOTCH {
                notches[axis] = std::mem::take(scrolled).signum() as i32;
            }
        }
        if notches != [0, 0] {
            self.follow(Input::Wheel { across: notches[0], down: notches[1] });
        }
        Ok(())
    }
}
