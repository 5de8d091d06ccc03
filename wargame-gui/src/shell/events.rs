//! Turns FLTK's events into input.

use std::sync::mpsc;

use fltk::app;
use fltk::enums::{Event, Key as Code};
use wargame_client::{Input, Key, Point};

/// Where widgets put what the player does, for the event loop to take.
pub(super) type Inputs = mpsc::Sender<Input>;

/// Once the event loop has ended, there is nobody left to tell.
pub(super) fn send(inputs: &Inputs, input: Input) {
    let _ = inputs.send(input);
}

/// What the current event means on the canvas, if anything.
pub(super) fn translate(event: Event) -> Option<Input> {
    let at = Point::new(app::event_x(), app::event_y());
    // `event_mouse_button` aborts on any button or key that its enum lacks.
    let is_secondary = app::event_button() == app::MouseButton::Right as i32;
    Some(match event {
        Event::Enter | Event::Move => Input::Pointer(Some(at)),
        Event::Leave => Input::Pointer(None),
        Event::Push => Input::Press { at, is_secondary },
        Event::Drag => Input::Drag(at),
        Event::Released => Input::Release { at, is_secondary },
        Event::MouseWheel => Input::Wheel { across: app::event_dx_value(), down: app::event_dy_value() },
        Event::KeyDown | Event::Shortcut if app::event_key() == Code::F1 => Input::Help,
        Event::KeyDown => Input::Key(key()?, None),
        // A shortcut is a key that the field being typed in had no use for.
        Event::Shortcut => Input::Key(key().filter(|key| matches!(key, Key::Enter | Key::Escape))?, None),
        _ => return None,
    })
}

/// The key of the current event, unless it is the menu's.
pub(super) fn key() -> Option<Key> {
    /// What X11 sends for Shift+Tab.
    const LEFT_TAB: Code = Code::from_i32(0xfe20);
    let is_shifted = app::is_event_shift();
    let arrow = if is_shifted { Key::ShiftArrow } else { Key::Arrow };
    Some(match app::event_key() {
        _ if app::is_event_ctrl() || app::is_event_alt() => return None,
        Code::Enter | Code::KPEnter => Key::Enter,
        Code::Escape => Key::Escape,
        Code::Tab | LEFT_TAB => Key::Tab { is_back: is_shifted },
        Code::Left => arrow(-1, 0),
        Code::Right => arrow(1, 0),
        Code::Up => arrow(0, -1),
        Code::Down => arrow(0, 1),
        Code::PageUp => Key::Page(-1),
        Code::PageDown => Key::Page(1),
        Code::Home => Key::Home,
        Code::End => Key::End,
        Code::Delete | Code::BackSpace => Key::Delete,
        _ => Key::Letter(app::event_text().to_lowercase().chars().next()?),
    })
}
