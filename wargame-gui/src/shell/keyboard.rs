//! Turns FLTK's key events into keystrokes, and tells a fresh press from a key that is held.

use std::cell::RefCell;
use std::rc::Rc;

use fltk::app;
use fltk::enums::{Event, Key as Code};
use wargame_client::{Key, Keystroke};

use super::keymap::{is_down, letter_by_place};

/// The keys that are down. Its clones share them.
#[derive(Clone, Default)]
pub(super) struct Keyboard(Rc<RefCell<Vec<Code>>>);

impl Keyboard {
    /// Follows any event of the widget that has the keyboard, and gives its keystroke if it is one.
    pub(super) fn follow(&self, event: Event) -> Option<Keystroke> {
        let code = app::event_original_key();
        let mut held = self.0.borrow_mut();
        if event == Event::KeyUp && !is_down(code.bits() as u32) {
            held.retain(|other| *other != code);
        }
        if event != Event::KeyDown {
            return None;
        }
        let is_repeat = held.contains(&code);
        if !is_repeat {
            held.push(code);
        }
        let key = key()?;
        let by_place = match key {
            Key::Letter(letter) | Key::Ctrl(letter) if letter != ' ' && !letter.is_ascii_alphanumeric() => {
                letter_by_place(app::event_key().bits() as u32)
            }
            _ => None,
        };
        Some(Keystroke { key, by_place, text: app::event_text(), is_repeat, leaves: None })
    }

    /// Forgets the keys that came up while a menu or another window had the keyboard.
    pub(super) fn forget_released(&self) {
        self.0.borrow_mut().retain(|code| app::event_key_down(*code) || is_down(code.bits() as u32));
    }
}

/// The key of the current event, unless the client has no use for it.
fn key() -> Option<Key> {
    /// What X11 sends for Shift+Tab.
    const LEFT_TAB: Code = Code::from_i32(0xfe20);
    /// From here on, X11's symbols are of keys that type nothing.
    const FIRST_SPECIAL: i32 = 0xfe00;
    const LAST_SPECIAL: i32 = 0xffff;

    let code = app::event_key();
    let typed = app::event_text().to_lowercase().chars().next().filter(|letter| !letter.is_control());
    let is_shifted = app::is_event_shift();
    let arrow = if is_shifted { Key::ShiftArrow } else { Key::Arrow };
    Some(match code {
        _ if app::is_event_alt() => return None,
        _ if app::is_event_command() => {
            // Ctrl turns what a letter types into a control character, so the key itself is asked.
            let own =
                char::from_u32(code.bits() as u32).filter(|_| !(FIRST_SPECIAL..=LAST_SPECIAL).contains(&code.bits()));
            Key::Ctrl(typed.or(own)?)
        }
        Code::F1 => Key::Help,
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
        _ => Key::Letter(typed?),
    })
}
