//! The client as a shell sees it: a stack of screens, with the pointer and the keyboard's focus.
//!
//! A shell loops: it gives the app each [`Input`], calls [`App::poll`], and paints what [`App::compose`] describes.

mod composing;
mod header;
mod input;
mod keyboard;
mod launch;
mod menu;
mod navigation;
mod pointer;
mod stack;
mod touch;
mod typing;

use std::time::Duration;

pub use self::input::Input;
pub use self::launch::{Launch, Startup, StartupError};
pub use self::menu::MenuEntry;
pub use self::pointer::MouseButton;
use self::pointer::Pointer;
use self::stack::Stack;
use self::touch::Fingers;
pub use self::touch::Touch;
use self::typing::Typing;
use crate::art::{Clip, Raster, Rasters, Sound};
use crate::kit::{Abilities, Club, Context, Location, Purpose};
use crate::ui::keys::{Role, Stop};
use crate::ui::palette::Livery;
use crate::ui::{Field, Picture, Rect, Scene, Shape, Source, Sprite, Zoom};
use crate::words::Language;

/// What the player's next click or key is about. When this changes by itself, one that is under way is out of date.
#[derive(Clone, Copy, Default, PartialEq)]
struct Moment {
    screens: usize,
    round: u32,
    is_awaited: bool,
}

/// The whole client.
pub struct App {
    stack: Stack,
    cx: Context,
    pointer: Pointer,
    fingers: Fingers,
    /// Whether the pointer was on something with a tip, when the window was last described.
    is_on_a_tip: bool,
    /// Whether the screen is a phone's or a tablet's.
    is_handheld: bool,
    zoom: Zoom,
    /// What a page has asked the player to pick a file for.
    awaited_file: Option<Purpose>,
    /// What has the keyboard, once the player has moved it there.
    focus: Option<Stop>,
    typing: Option<Typing>,
    moment: Moment,
    /// Whether the moment has changed since the menu that is open was built.
    has_changed_under_menu: bool,
    rasters: Rasters,
    /// Whether a game over the network waits for the player.
    is_awaited: bool,
    /// Whether the player is about to lose the seat for that.
    is_hurried: bool,
    /// Whether either is news, or something else calls, for which no bell has rung.
    has_just_come_up: bool,
    /// How the app ended, once it has.
    exit: Option<Result<(), String>>,
}

impl App {
    /// Takes in what the ports have brought, and the time that has passed. Says how soon the picture changes by itself.
    pub fn poll(&mut self) -> Option<Duration> {
        let next_frame = self.poll_under_menu();
        self.has_changed_under_menu = false;
        next_frame
    }

    /// The same while a menu is open, whose entries cannot change until it closes.
    pub fn poll_under_menu(&mut self) -> Option<Duration> {
        let club_due = self.cx.poll_club();
        self.call_to_live_game();
        let mut next_frame = self.stack.tick(&mut self.cx);
        // A screen that has just opened may have news already.
        while self.follow_navigations() {
            next_frame = self.stack.tick(&mut self.cx);
        }
        self.stack.withdraw_stale_question();
        let Abilities { is_awaited, is_hurried, is_in_rated_game, .. } = self.stack.bottom().abilities();
        self.cx.is_in_rated_game = is_in_rated_game;
        self.has_just_come_up |= std::mem::take(&mut self.cx.has_call);
        self.has_just_come_up |= (is_awaited && !self.is_awaited) || (is_hurried && !self.is_hurried);
        self.is_awaited = is_awaited;
        self.is_hurried = is_hurried;
        let moment = self.current_moment();
        if moment != self.moment {
            self.moment = moment;
            self.has_changed_under_menu = true;
            self.pointer.call_off_click();
        }
        let long_press_due = self.follow_long_press();
        [next_frame, club_due, long_press_due].into_iter().flatten().min()
    }

    fn current_moment(&self) -> Moment {
        let Abilities { round, is_awaited, .. } = self.stack.bottom().abilities();
        Moment { screens: self.stack.len(), round, is_awaited }
    }

    /// The pixels for each [`Shape::Raster`] of a scene, in order, on a screen that has `scale` pixels for each of the
    /// window's units. One that is empty or cannot be drawn has none.
    pub fn rasterise(&mut self, scene: &Scene, scale: f32) -> Vec<Option<Raster>> {
        self.rasters.of(&scene.shapes, &self.cx.theme, scale, &self.cx.ports)
    }

    /// The window's icon, of this many pixels each way.
    pub fn icon(&self, side: i32) -> Option<Raster> {
        let picture = Picture(Source::Sprite(Sprite::in_livery("units/armour".into(), Livery::BLUE)));
        let shape = Shape::Raster { rect: Rect { x: 0, y: 0, w: side, h: side }, picture };
        Rasters::default().of(&[shape], &self.cx.theme, 1.0, &self.cx.ports).pop()?
    }

    /// Whether this field may have the keyboard. Any may, until the player moves the focus.
    pub fn may_type_in(&self, field: Field) -> bool {
        self.focus.as_ref().is_none_or(|focus| focus.role == Role::Field(field))
    }

    /// The window's title, which shows in the task bar when the window does not.
    pub fn title(&self) -> String {
        let title = if self.is_awaited() { t!("title-your-turn") } else { "Wargame".into() };
        match self.stack.bottom().abilities().unread {
            0 => title,
            unread => format!("({unread}) {title}"),
        }
    }

    /// The language that it speaks now.
    pub fn language(&self) -> Language {
        Language::current()
    }

    /// Whether a game that others play too waits for the player, or a challenge does.
    pub fn is_awaited(&self) -> bool {
        self.is_awaited
            || self.stack.bottom().abilities().is_called
            || self.cx.club.as_ref().is_some_and(Club::is_calling)
    }

    /// The address of what shows, if it has one.
    pub fn location(&self) -> Option<Location> {
        self.stack.page().location()
    }

    /// Whether closing the page would lose something.
    pub fn has_unsaved_work(&self) -> bool {
        self.cx.games.iter().any(|game| game.has_unsaved_work())
    }

    /// Tells the player that the browser lets the page keep nothing.
    pub fn report_lack_of_storage(&mut self) {
        self.cx.notify(|| t!("no-storage-title"), || t!("no-storage-text"));
    }

    /// Whether the bell rings, which it does once as the player's turn comes. Its sound is then among the next.
    pub fn take_bell(&mut self) -> bool {
        let rings = std::mem::take(&mut self.has_just_come_up) && self.cx.preferences().bell;
        if rings {
            self.cx.play(Sound::YourTurn);
        }
        rings
    }

    /// The sounds that are to be played now.
    pub fn take_sounds(&mut self) -> Vec<Clip> {
        self.cx.take_sounds()
    }

    /// Text that the player has asked to have on the clipboard.
    pub fn take_copied(&mut self) -> Option<String> {
        self.cx.copied.take()
    }

    /// The width and height that the player last gave the window.
    pub fn window_size(&self) -> Option<[u16; 2]> {
        self.cx.preferences().window_size
    }

    /// Keeps the window's width and height for the next run.
    pub fn remember_window_size(&mut self, size: [u16; 2]) {
        self.cx.update_preferences(|preferences| preferences.window_size = Some(size));
    }

    /// Whether the player has quit.
    pub fn is_done(&self) -> bool {
        self.exit.is_some()
    }

    /// Leaves any table. An error says why a window that was opened for one connection lost it.
    pub fn finish(self) -> Result<(), String> {
        self.exit.unwrap_or(Ok(()))
    }
}
