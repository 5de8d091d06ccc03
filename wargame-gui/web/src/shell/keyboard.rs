//! Turns keys and typing into input. Tab and the browser's own shortcuts stay the browser's.

use wargame_client::{Input, Key, Keystroke};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use super::Shell;
use crate::dom::Outcome;

/// The letters that the menu takes with Ctrl: open, save, redo and undo.
const MENU_LETTERS: [char; 4] = ['o', 's', 'y', 'z'];
const SPACE: Key = Key::Letter(' ');

/// The one character that a text has, in lower case.
fn only_letter(text: &str) -> Option<char> {
    text.parse::<char>().ok()?.to_lowercase().next()
}

/// The letter or digit that a US keyboard has in the key's place.
fn letter_by_place(event: &KeyboardEvent) -> Option<char> {
    let code = event.code();
    only_letter(code.strip_prefix("Key").or(code.strip_prefix("Digit"))?)
}

/// The keystroke of an event, unless the client has no use for it.
fn keystroke(event: &KeyboardEvent) -> Option<Keystroke> {
    let name = event.key();
    let letter = only_letter(&name);
    let by_place = letter.filter(|letter| !letter.is_ascii_alphanumeric()).and_then(|_| letter_by_place(event));
    let arrow = if event.shift_key() { Key::ShiftArrow } else { Key::Arrow };
    let key = match name.as_str() {
        _ if event.alt_key() || event.is_composing() => return None,
        _ if event.ctrl_key() || event.meta_key() => {
            Key::Ctrl(by_place.or(letter).filter(|letter| MENU_LETTERS.contains(letter))?)
        }
        "F1" => Key::Help,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "ArrowLeft" => arrow(-1, 0),
        "ArrowRight" => arrow(1, 0),
        "ArrowUp" => arrow(0, -1),
        "ArrowDown" => arrow(0, 1),
        "PageUp" => Key::Page(-1),
        "PageDown" => Key::Page(1),
        "Home" => Key::Home,
        "End" => Key::End,
        "Delete" | "Backspace" => Key::Delete,
        _ => Key::Letter(letter?),
    };
    let text = if letter.is_some() { name } else { String::new() };
    Some(Keystroke { key, by_place, text, is_repeat: event.repeat(), leaves: None })
}

impl Shell {
    pub(super) fn press_key(&mut self, event: &KeyboardEvent) -> Outcome {
        // A browser that fills in a field sends this event without a key.
        let Some(mut stroke) = event.dyn_ref().and_then(keystroke) else { return Ok(()) };
        let target = event.target();
        let field = target.as_ref().and_then(|target| self.view.controls.field_of(target));
        let spot = target.as_ref().and_then(|target| self.view.controls.spot_of(target));
        match (stroke.key, field, spot) {
            (Key::Enter | SPACE, _, Some(spot)) => {
                event.prevent_default();
                return if stroke.is_repeat { Ok(()) } else { self.handle(Input::Activate(spot)) };
            }
            (Key::Arrow(0, _) | Key::Page(_) | Key::Home | Key::End, ..) if self.view.scrolls(&self.scene) => {
                return Ok(());
            }
            (Key::Arrow(0, _) | Key::Page(_), Some(field), _) => stroke.leaves = Some(field),
            (Key::Enter | Key::Escape | Key::Help, ..) | (_, None, _) => {}
            (_, Some(_), _) => return Ok(()),
        }
        event.prevent_default();
        self.handle(Input::Key(stroke))?;
        self.view.controls.follow_focus(&self.scene)
    }

    /// Firefox presses a button as the space bar comes up, whatever became of its going down.
    pub(super) fn release_key(&mut self, event: &Event) -> Outcome {
        if event.target().is_some_and(|target| self.view.controls.spot_of(&target).is_some()) {
            event.prevent_default();
        }
        Ok(())
    }

    pub(super) fn type_in_field(&mut self, event: &Event) -> Outcome {
        let Some(target) = event.target() else { return Ok(()) };
        let Some(field) = self.view.controls.field_of(&target) else { return Ok(()) };
        self.handle(Input::Typed(field, target.unchecked_into::<HtmlInputElement>().value()))
    }

    pub(super) fn move_focus(&mut self, event: &Event) -> Outcome {
        self.follow(Input::Focus(event.target().and_then(|target| self.view.controls.spot_of(&target))));
        Ok(())
    }
}
