//! Works the client as a player would, through the calls that a shell makes.

use std::time::Duration;

use serde_json::{Value, json};
use wargame_common::protocol::Frame;

use super::daemon::FakeDaemons;
use crate::ports::fakes::Fakes;
use crate::{App, Field, Input, Key, Keystroke, Launch, MouseButton, Point, Rect, Scene, Shape, Startup, Style};

/// The drawing area of a window of the usual size.
const AREA: Rect = Rect { x: 0, y: 32, w: 1280, h: 768 };
/// Longer than a double click.
const BETWEEN_CLICKS: Duration = Duration::from_millis(500);
/// Under these a turn is not played out, and is ended at will. The wargame is the classic one.
const BRISK: &str =
    "speed = 'instant'\nwarn_of_unused_attacks = false\nend_empty_turns_myself = true\nruleset = 'classic'\n";
pub(super) const PREFERENCES: &str = "/data/preferences.toml";

/// Every letter is half as wide as the font is large.
fn measure(text: &str, style: Style) -> i32 {
    text.chars().count() as i32 * style.size / 2
}

pub(super) struct Driver {
    pub(super) app: App,
    pub(super) fakes: Fakes,
    pub(super) daemons: FakeDaemons,
    /// What shows now.
    pub(super) scene: Scene,
    /// What the last poll said.
    pub(super) next_frame: Option<Duration>,
}

impl Driver {
    /// Fakes whose storage has these files, and brisk preferences unless the files have others.
    pub(super) fn fakes_with(files: &[(&str, &str)]) -> Fakes {
        let fakes = Fakes::default();
        for (path, text) in [(PREFERENCES, BRISK), ("/home/.hidden", "")].iter().chain(files) {
            fakes.storage.put(path, text);
        }
        fakes
    }

    /// On the start screen, with these files.
    pub(super) fn open(files: &[(&str, &str)]) -> Driver {
        Driver::launch(Driver::fakes_with(files), FakeDaemons::default(), |_| Launch::Usual)
    }

    pub(super) fn launch(fakes: Fakes, daemons: FakeDaemons, first_screen: impl FnOnce(&mut App) -> Launch) -> Driver {
        let mut app = App::new(fakes.ports(), Startup::default()).unwrap();
        let launch = first_screen(&mut app);
        app.launch(launch).unwrap();
        let scene = app.compose(AREA, measure);
        let mut driver = Driver { app, fakes, daemons, scene, next_frame: None };
        driver.settle();
        driver
    }

    /// The same user's next window, after this one has crashed. The daemons are as they were.
    pub(super) fn after_a_crash(self, launch: Launch) -> Driver {
        let fakes = Fakes { storage: self.fakes.storage.after_a_crash(), ..Fakes::default() };
        Driver::launch(fakes, self.daemons.without_connections(), |_| launch)
    }

    /// Lets the client and the daemons answer each other until neither has more to say.
    pub(super) fn settle(&mut self) -> &mut Driver {
        const MOST_ROUNDS: usize = 1000;
        for _ in 0..MOST_ROUNDS {
            self.next_frame = self.app.poll();
            self.scene = self.app.compose(AREA, measure);
            if !self.daemons.serve(&self.fakes.network) {
                return self;
            }
        }
        panic!("the client and the daemons never fall silent");
    }

    pub(super) fn wait(&mut self, time: Duration) -> &mut Driver {
        self.fakes.platform.pass(time);
        self.settle()
    }

    pub(super) fn input(&mut self, input: Input) -> &mut Driver {
        self.app.handle(input, &self.scene);
        self.settle()
    }

    /// Presses and releases the left button, with no pause before it.
    pub(super) fn click_at_once(&mut self, at: Point) -> &mut Driver {
        self.input(Input::Pointer(Some(at)));
        self.input(Input::Press { at, button: MouseButton::Left });
        self.input(Input::Release { at, button: MouseButton::Left })
    }

    pub(super) fn click_at(&mut self, at: Point) -> &mut Driver {
        self.wait(BETWEEN_CLICKS).click_at_once(at)
    }

    /// The place of the button of this rank, among those that are on and have this label.
    #[track_caller]
    pub(super) fn place_of(&self, label: &str, rank: usize) -> Rect {
        let mut buttons = self.scene.spots.iter().filter(|spot| spot.is_enabled() && spot.label == label);
        let Some(button) = buttons.nth(rank) else { panic!("no button `{label}` among {:?}", self.buttons()) };
        button.rect
    }

    #[track_caller]
    pub(super) fn press_nth(&mut self, label: &str, rank: usize) -> &mut Driver {
        let place = self.place_of(label, rank);
        self.click_at(place.centre())
    }

    #[track_caller]
    pub(super) fn press(&mut self, label: &str) -> &mut Driver {
        self.press_nth(label, 0)
    }

    /// Presses the first button whose label starts so.
    #[track_caller]
    pub(super) fn press_starting(&mut self, start: &str) -> &mut Driver {
        let label = self.buttons().into_iter().find(|label| label.starts_with(start)).unwrap_or(start).to_owned();
        self.press(&label)
    }

    /// Presses at these shares of a button's width and height.
    #[track_caller]
    pub(super) fn press_at(&mut self, label: &str, across: f32, down: f32) -> &mut Driver {
        let place = self.place_of(label, 0).part(across, down, 0.0, 0.0);
        self.click_at(place.centre())
    }

    /// Chooses a menu entry.
    #[track_caller]
    pub(super) fn choose(&mut self, label: &str) -> &mut Driver {
        let entry = self.app.menu().into_iter().find(|entry| entry.is_enabled && entry.label == label);
        let Some(entry) = entry else { panic!("no menu entry `{label}` among {:?}", self.menu()) };
        self.input(Input::Menu(entry.action))
    }

    pub(super) fn key(&mut self, key: Key) -> &mut Driver {
        self.input(Input::Key(key.into()))
    }

    /// A key that repeats because it is held.
    pub(super) fn repeat(&mut self, key: Key) -> &mut Driver {
        self.input(Input::Key(Keystroke { is_repeat: true, ..key.into() }))
    }

    /// Presses a key for each letter. As in a shell, the field takes it for as long as that shows.
    pub(super) fn write(&mut self, field: Field, letters: &str) -> &mut Driver {
        for letter in letters.chars() {
            match self.scene.fields.iter().find(|(shown, ..)| *shown == field) {
                Some((.., text)) => self.input(Input::Typed(field, format!("{text}{letter}"))),
                None => self.key(Key::Letter(letter)),
            };
        }
        self
    }

    /// Replaces the text of a field that shows.
    #[track_caller]
    pub(super) fn type_in(&mut self, field: Field, text: &str) -> &mut Driver {
        self.typed(field);
        self.input(Input::Typed(field, text.into()))
    }

    /// The same, and then Enter.
    #[track_caller]
    pub(super) fn enter(&mut self, field: Field, text: &str) -> &mut Driver {
        self.type_in(field, text).key(Key::Enter)
    }

    /// The text of a field that shows.
    #[track_caller]
    pub(super) fn typed(&self, field: Field) -> &str {
        let Some((.., text)) = self.scene.fields.iter().find(|(shown, ..)| *shown == field) else {
            panic!("no field {field:?} in: {}", self.text());
        };
        text
    }

    /// What is known of each picture.
    fn pictures(&self) -> impl Iterator<Item = Value> {
        self.scene.shapes.iter().filter_map(|shape| match shape {
            Shape::Raster { rect, picture } => picture.describe(*rect),
            _ => None,
        })
    }

    /// The middle of a cell of the board that shows.
    #[track_caller]
    pub(super) fn cell(&self, (column, row): (u8, u8)) -> Point {
        let ground = self.pictures().find(|picture| picture["columns"].is_number()).expect("a board shows");
        let number = |value: &Value| value.as_f64().unwrap() as f32;
        let tile = number(&ground["board"]["w"]) / number(&ground["columns"]);
        Point {
            x: number(&ground["board"]["x"]) + (f32::from(column) + 0.5) * tile,
            y: number(&ground["board"]["y"]) + (f32::from(row) + 0.5) * tile,
        }
    }

    /// Clicks these cells, one after the other.
    #[track_caller]
    pub(super) fn click(&mut self, cells: &[(u8, u8)]) -> &mut Driver {
        for cell in cells {
            self.click_at(self.cell(*cell));
        }
        self
    }

    #[track_caller]
    pub(super) fn hover(&mut self, cell: (u8, u8)) -> &mut Driver {
        self.input(Input::Pointer(Some(self.cell(cell))))
    }

    #[track_caller]
    pub(super) fn drag(&mut self, from: (u8, u8), to: (u8, u8)) -> &mut Driver {
        let end = self.cell(to);
        self.input(Input::Press { at: self.cell(from), button: MouseButton::Left });
        self.input(Input::Drag(end));
        self.input(Input::Release { at: end, button: MouseButton::Left })
    }

    /// All the text that shows, as one string.
    pub(super) fn text(&self) -> String {
        let texts = self.scene.shapes.iter().filter_map(|shape| match shape {
            Shape::Text { text, .. } => Some(text.as_str()),
            _ => None,
        });
        texts.collect::<Vec<_>>().join(" ").replace('\u{a0}', " ")
    }

    #[track_caller]
    pub(super) fn sees(&mut self, text: &str) -> &mut Driver {
        assert!(self.text().contains(text), "no `{text}` in: {}", self.text());
        self
    }

    #[track_caller]
    pub(super) fn does_not_see(&mut self, text: &str) -> &mut Driver {
        assert!(!self.text().contains(text), "`{text}` is in: {}", self.text());
        self
    }

    /// How many times the drawing of this name shows.
    pub(super) fn count(&self, sprite: &str) -> usize {
        self.pictures().filter(|picture| picture["sprite"] == sprite).count()
    }

    /// Whether any trail, line of attack or greyed unit shows.
    pub(super) fn shows_a_plan(&self) -> bool {
        self.scene.shapes.iter().any(|shape| matches!(shape, Shape::Line { .. }))
            || self.pictures().any(|picture| picture["greyed"] == true)
    }

    /// The labels of the buttons that are on.
    pub(super) fn buttons(&self) -> Vec<&str> {
        self.scene.spots.iter().filter(|spot| spot.is_enabled()).map(|spot| spot.label.as_str()).collect()
    }

    /// The names of the cards that can be picked, which are the buttons that are taller than wide.
    pub(super) fn cards(&self) -> Vec<String> {
        let cards = self.scene.spots.iter().filter(|spot| spot.is_enabled() && spot.rect.h > spot.rect.w);
        cards.map(|spot| spot.label.clone()).collect()
    }

    /// The labels of the menu entries that are on.
    pub(super) fn menu(&self) -> Vec<String> {
        self.app.menu().into_iter().filter(|entry| entry.is_enabled).map(|entry| entry.label).collect()
    }

    /// Every frame that the client has sent, connection by connection. See [`as_json`].
    pub(super) fn sent(&self) -> Vec<Value> {
        let wires = self.fakes.network.wires.borrow();
        wires.iter().flat_map(|wire| wire.sent.borrow().iter().map(as_json).collect::<Vec<_>>()).collect()
    }

    /// How many requests of this type the client has sent.
    pub(super) fn count_sent(&self, kind: &str) -> usize {
        self.sent().iter().filter(|frame| frame["type"] == kind).count()
    }

    #[track_caller]
    pub(super) fn has_sent(&mut self, frame: Value) -> &mut Driver {
        assert!(self.sent().contains(&frame), "no {frame} among {:#?}", self.sent());
        self
    }

    /// What the client has logged.
    pub(super) fn warnings(&self) -> Vec<String> {
        self.fakes.platform.warnings.borrow().clone()
    }
}

/// A request without its `key`, its `ref` and its nulls, or a board's text, or else the frame's name.
pub(super) fn as_json(frame: &Frame) -> Value {
    match frame {
        Frame::Json(line) => {
            let mut request: serde_json::Map<_, _> = serde_json::from_slice(line).unwrap();
            request.retain(|key, value| key != "key" && key != "ref" && !value.is_null());
            request.into()
        }
        Frame::Board(text) => json!(String::from_utf8_lossy(text)),
        other => json!(format!("{other:?}").to_lowercase()),
    }
}
