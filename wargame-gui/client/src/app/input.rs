//! What a shell tells the app of the player's doings, and which part of the app each goes to.

use wargame_common::fault::{Faults, Problem};
use wargame_common::file;

use super::{App, MouseButton, Touch};
use crate::kit::{Intent, Location, Route};
use crate::screens::files;
use crate::ui::keys::{Role, Stop};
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
    /// The finger that has this id has done something.
    Touch(i32, Touch),
    /// The keyboard has come to the spot of this rank, by the platform's own means, or has left all spots.
    Focus(Option<usize>),
    /// The spot of this rank has been pressed by the platform's own means, as a screen reader presses it.
    Activate(usize),
    /// The page's address has changed, as it does on Back.
    Visit(Location),
    /// The player has picked a file of this `name` with these `bytes`.
    File { name: String, bytes: Vec<u8> },
}

impl App {
    /// Does what the player means by an input, going by the scene that the player was looking at.
    pub fn handle(&mut self, input: Input, scene: &Scene) {
        let is_deliberate = matches!(
            input,
            Input::Key(_) | Input::Release { .. } | Input::Menu(_) | Input::Touch(_, Touch::Up) | Input::Activate(_)
        );
        let is_key = matches!(input, Input::Key(_));
        if let Some(action) = self.interpret(input, scene) {
            // A key's action comes from the layout, and has its units already.
            let action = if is_key { action } else { self.in_layout(action) };
            if is_deliberate {
                self.note_done_typing(&action);
            }
            self.act(&action);
        }
        self.follow_navigations();
        // What the player has changed is no surprise.
        self.moment = self.current_moment();
    }

    /// Takes the points of the window in an action to the layout's units.
    fn in_layout(&self, action: Action) -> Action {
        let place = |point| self.zoom.layout_point(point);
        Action::new(match action.get() {
            Some(Intent::Click(at)) => Intent::Click(place(at)),
            Some(Intent::SecondaryClick(at)) => Intent::SecondaryClick(place(at)),
            Some(Intent::Drag { from, to, is_secondary }) => {
                Intent::Drag { from: place(from), to: place(to), is_secondary }
            }
            Some(Intent::Wheel { at, across, down }) => Intent::Wheel { at: place(at), across, down },
            _ => return action,
        })
    }

    fn interpret(&mut self, input: Input, scene: &Scene) -> Option<Action> {
        match input {
            Input::Pointer(place) => self.move_pointer(place),
            Input::Press { at, button } => {
                self.focus = None;
                self.cx.is_touched = false;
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
            Input::Touch(finger, touch) => self.interpret_touch(finger, touch, scene),
            Input::Focus(rank) => {
                let spot = rank.and_then(|rank| scene.spots.get(rank));
                self.focus = spot.map(|spot| Stop { rect: spot.rect, role: Role::Button(spot.label.clone()) });
                None
            }
            Input::Activate(rank) => scene.spots.get(rank)?.action.clone(),
            Input::Visit(location) => self.visit(location, scene),
            Input::File { name, bytes } => {
                files::open_text(decode_upload(&bytes), name.into(), self.awaited_file.take()?, &mut self.cx);
                None
            }
        }
    }

    /// On Back, what lies over a page closes first, and the player stays.
    fn visit(&mut self, location: Location, scene: &Scene) -> Option<Action> {
        let leads_elsewhere = self.location().as_ref() != Some(&location);
        self.closing(scene).or(leads_elsewhere.then(|| Action::new(Route::At(location))))
    }

    /// Whether something lies over the page, which Back would close.
    pub fn is_covered(&self, scene: &Scene) -> bool {
        self.closing(scene).is_some()
    }

    /// What closes that.
    fn closing(&self, scene: &Scene) -> Option<Action> {
        let closes = |action: &Action| action.get::<Route>().is_none();
        scene.on_escape.clone().filter(|action| closes(action) && (self.stack.len() > 1 || scene.is_veiled))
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

/// The text of a file that a page has been given.
fn decode_upload(bytes: &[u8]) -> Result<String, Faults> {
    if bytes.len() as u64 > file::MAX_FILE_BYTES {
        return Err(Problem::TooLarge { limit: file::MAX_FILE_BYTES.to_string() }.into());
    }
    file::decode(bytes)
}
