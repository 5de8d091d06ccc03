//! Turns the pointer and the keys into actions, by what the scene has under them.

use std::time::Duration;

use super::App;
use crate::kit::{Intent, Open, Route};
use crate::ui::keys::Role;
use crate::ui::{Action, Field, Key, Point, Rect, Scene, Slide};

/// A press that travels further than this is a drag, and no click.
const DRAG_DISTANCE: f32 = 6.0;
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// Something that the player has done.
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Input {
    /// The pointer has moved here, or left the window.
    Pointer(Option<Point>),
    /// A mouse button has gone down `at` a point. The right one `is_secondary`.
    Press { at: Point, is_secondary: bool },
    /// The pointer has moved here with a button down.
    Drag(Point),
    /// The button has come up.
    Release { at: Point, is_secondary: bool },
    /// The wheel has turned by so many notches `across` and `down`.
    Wheel { across: i32, down: i32 },
    /// A key, with the field that it leaves, if it does.
    Key(Key, Option<Field>),
    /// A field now has this text.
    Typed(Field, String),
    /// The action of a [`MenuEntry`](super::MenuEntry).
    Menu(Action),
    /// The key for help.
    Help,
    /// The window's own button that closes it.
    Close,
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
    last: Point,
    is_drag: bool,
    is_secondary: bool,
    slider: Option<(Rect, Slide)>,
    target: Target,
}

/// A click on a button.
struct Click {
    at: Point,
    time: Duration,
    action: Action,
}

/// The mouse, as far as its events have shown it.
#[derive(Default)]
pub(super) struct Pointer {
    pub(super) place: Option<Point>,
    press: Option<Press>,
    /// The last click, if it was on a button.
    last_click: Option<Click>,
}

impl Pointer {
    fn press(&mut self, at: Point, is_secondary: bool, scene: &Scene) -> Option<Action> {
        let slider = scene.spot_at(at).and_then(|spot| Some((spot.rect, spot.slide?)));
        self.press = Some(Press { last: at, is_drag: false, is_secondary, target: Target::at(at, scene), slider });
        self.drag(at)
    }

    fn drag(&mut self, to: Point) -> Option<Action> {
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
        Some(Action::new(Intent::Drag { from, to, is_secondary: press.is_secondary }))
    }

    fn release(&mut self, at: Point, is_secondary: bool, scene: &Scene, now: Duration) -> Option<Action> {
        let press = self.press.take()?;
        if press.is_drag {
            return Some(Action::new(Intent::Drop));
        }
        if press.target != Target::at(at, scene) {
            return None;
        }
        let is_on_button = matches!(press.target, Target::Button(_));
        let action = match press.target {
            Target::Ground if is_secondary => Action::new(Intent::SecondaryClick(at)),
            Target::Ground => Action::new(Intent::Click(at)),
            Target::Button(action) if !is_secondary => action,
            Target::Button(_) | Target::Shield => return None,
        };
        let last = self.last_click.take();
        if is_on_button {
            self.last_click = Some(Click { at, time: now, action: action.clone() });
        }
        match last.filter(|last| last.at.distance(at) <= DRAG_DISTANCE && now - last.time < DOUBLE_CLICK) {
            // The first click of a double one may have uncovered something else, for which the second is not meant.
            Some(first) => action.on_double_click().or_else(|| action.repeats(&first.action).then_some(action)),
            None => Some(action),
        }
    }
}

impl App {
    /// Does what the player means by an input, going by the scene that the player was looking at.
    pub fn handle(&mut self, input: Input, scene: &Scene) {
        if let Some(action) = self.interpret(input, scene) {
            self.act(&action);
        }
    }

    fn interpret(&mut self, input: Input, scene: &Scene) -> Option<Action> {
        match input {
            Input::Pointer(place) => self.move_pointer(place),
            Input::Press { at, is_secondary } => {
                self.focus = None;
                self.pointer.press(at, is_secondary, scene)
            }
            Input::Drag(to) => self.pointer.drag(to),
            Input::Release { at, is_secondary } => self.pointer.release(at, is_secondary, scene, self.cx.now()),
            Input::Wheel { across, down } => {
                let at = self.pointer.place.unwrap_or(Point::OUTSIDE);
                Some(Action::new(Intent::Wheel { at, across, down }))
            }
            Input::Key(key, field) => self.interpret_key(key, field, scene),
            Input::Typed(field, text) => {
                self.type_in(field, &text);
                None
            }
            Input::Menu(action) => Some(action),
            Input::Help => Some(Action::new(Open::Help(None))),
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

    /// Every screen is told, since a dialog may have opened over the field while the letter was on its way.
    fn type_in(&mut self, field: Field, text: &str) {
        self.focus.take_if(|focus| focus.role != Role::Field(field));
        for screen in self.stack.iter_mut() {
            screen.type_in(field, text, &mut self.cx);
        }
    }
}
