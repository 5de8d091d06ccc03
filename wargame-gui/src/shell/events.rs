//! Turns FLTK's events into input.

use std::sync::mpsc;

use fltk::app;
use fltk::enums::Event;
use wargame_client::{Input, MouseButton, Point};

use super::keyboard::Keyboard;

/// Where widgets put what the player does, for the event loop to take.
pub(super) type Inputs = mpsc::Sender<Input>;

/// Once the event loop has ended, there is nobody left to tell.
pub(super) fn send(inputs: &Inputs, input: Input) {
    let _ = inputs.send(input);
}

/// The mouse button of the current event. `event_mouse_button` would abort on any that its enum lacks.
pub(super) fn mouse_button() -> MouseButton {
    match app::event_button() {
        button if button == app::MouseButton::Left as i32 => MouseButton::Left,
        button if button == app::MouseButton::Right as i32 => MouseButton::Right,
        _ => MouseButton::Other,
    }
}

/// What the current event means on the canvas, if anything.
pub(super) fn translate(event: Event, keyboard: &Keyboard) -> Option<Input> {
    let at = Point::new(app::event_x(), app::event_y());
    Some(match event {
        Event::Enter | Event::Move => Input::Pointer(Some(at)),
        Event::Leave => Input::Pointer(None),
        Event::Push => Input::Press { at, button: mouse_button() },
        Event::Drag => Input::Drag(at),
        Event::Released => Input::Release { at, button: mouse_button() },
        Event::MouseWheel => Input::Wheel { across: app::event_dx_value(), down: app::event_dy_value() },
        _ => Input::Key(keyboard.follow(event)?),
    })
}
