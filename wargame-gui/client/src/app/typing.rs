//! Keeps typing where it was going. If a field is covered or removed while the player writes in it, the rest of the
//! sentence still goes there, and presses nothing.

use std::time::Duration;

use super::App;
use crate::kit::TableAction;
use crate::ui::keys::Role;
use crate::ui::{Action, Field, Key, Keystroke, Scene};

/// A field that is empty is still being written in for so long after its last key.
const BETWEEN_LINES: Duration = Duration::from_secs(2);
/// A text that is too long by this much was pasted, and its end may not be in view.
const PASTED_EXCESS: usize = 3;

/// What the player is in the middle of writing.
pub(super) struct Typing {
    field: Field,
    text: String,
    last_key: Duration,
}

impl App {
    /// Every screen is told, since a dialog may lie over the field.
    pub(super) fn type_in(&mut self, field: Field, typed: &str) {
        let text = field.fit(typed);
        let limit = field.limit();
        if text.chars().count() == limit && typed.trim_end().chars().count() >= limit + PASTED_EXCESS {
            self.cx.notify(|| t!("text-cut-title"), move || t!("text-cut", limit = limit));
        } else {
            self.typing = Some(Typing { field, text: text.clone(), last_key: self.cx.now() });
        }
        self.focus.take_if(|focus| focus.role != Role::Field(field));
        for screen in self.stack.iter_mut() {
            screen.type_in(field, &text, &mut self.cx);
        }
    }

    /// Notes that the player has gone on to something else. After a line of chat, another may follow.
    pub(super) fn note_done_typing(&mut self, action: &Action) {
        let has_spoken = action.get() == Some(TableAction::Say);
        self.typing = has_spoken.then(|| Typing { field: Field::Chat, text: String::new(), last_key: self.cx.now() });
    }

    /// Gives a key to the field that was being written in, if that has gone from the scene. Says whether it did.
    pub(super) fn type_unseen(&mut self, stroke: &Keystroke, scene: &Scene) -> bool {
        let now = self.cx.now();
        let is_hidden = |typing: &mut Typing| scene.fields.iter().all(|(shown, ..)| *shown != typing.field);
        let Some(Typing { field, mut text, last_key }) = self.typing.take_if(is_hidden) else { return false };
        if text.is_empty() && (now - last_key > BETWEEN_LINES || !matches!(stroke.key, Key::Letter(_))) {
            return false;
        }
        match stroke.key {
            Key::Letter(_) => self.type_in(field, &(text + &stroke.text)),
            Key::Delete => {
                text.pop();
                self.type_in(field, &text);
            }
            Key::Enter if field == Field::Chat => {
                let say = Action::new(TableAction::Say);
                self.stack.bottom_mut().act(&say, &mut self.cx);
                self.note_done_typing(&say);
            }
            Key::Enter => {}
            _ => return false,
        }
        true
    }
}
