//! What a shell tells the app of the player's doings, and which part of the app each goes to.

use super::{App, MouseButton};
use crate::kit::{Intent, Route};
use crate::ui::keys::Role;
use crate::ui::{Action, Field, Keystroke, Point, Scene};

/// Something that the player has done.
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Input {
    /// The pointer has moved here, or left the window.
    Pointer(Option<Point>),
    /// A mouse `button` has gone down `at` a point.
    Press { at: Point, button: MouseButton },
    /// The pointer has moved here with a button down.
    Drag(Point),
    /// The button has come up.
    Release { at: Point, button: MouseButton },
    /// The wheel has turned by so many notches `across` and `down`.
    Wheel { across: i32, down: i32 },
    /// A key that no field has used.
    Key(Keystroke),
    /// A field now has this text, as it was typed or pasted.
    Typed(Field, String),
    /// The action of a [`MenuEntry`](super::MenuEntry).
    Menu(Action),
    /// The window's own button that closes it.
    Close,
}

impl App {
    /// Does what the player means by an input, going by the scene that the player was looking at.
    pub fn handle(&mut self, input: Input, scene: &Scene) {
        let is_deliberate = matches!(input, Input::Key(_) | Input::Release { .. } | Input::Menu(_));
        if let Some(action) = self.interpret(input, scene) {
            if is_deliberate {
                self.note_done_typing(&action);
            }
            self.act(&action);
        }
        self.follow_navigations();
        // What the player has changed is no surprise.
        self.moment = self.current_moment();
    }

    fn interpret(&mut self, input: Input, scene: &Scene) -> Option<Action> {
        match input {
            Input::Pointer(place) => self.move_pointer(place),
            Input::Press { at, button } => {
                self.focus = None;
                self.pointer.press(at, button, scene, self.cx.now())
            }
            Input::Drag(to) => self.pointer.drag(to),
            Input::Release { at, button } => self.pointer.release(at, button, scene),
            Input::Wheel { across, down } => {
                let at = self.pointer.place.unwrap_or(Point::OUTSIDE);
                Some(Action::new(Intent::Wheel { at, across, down }))
            }
            Input::Key(stroke) => self.interpret_keystroke(&stroke, scene),
            Input::Typed(field, text) => {
                self.type_in(field, &text);
                None
            }
            Input::Menu(action) => Some(action).filter(|action| self.menu_still_offers(action)),
            Input::Close => Some(Action::new(Route::Quit)),
        }
    }

    /// A pointer that moves takes over from the keyboard, unless that is in a field.
    fn move_pointer(&mut self, place: Option<Point>) -> Option<Action> {
        let has_moved = place.is_some() && place != self.pointer.place;
        self.pointer.place = place;
        if !has_moved {
            return None;
        }
        self.focus.take_if(|focus| !matches!(focus.role, Role::Field(_)));
        Some(Action::new(Intent::Point))
    }
}
