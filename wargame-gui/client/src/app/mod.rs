//! The client as a shell sees it: a stack of screens, with the pointer and the keyboard's focus.
//!
//! A shell loops: it gives the app each [`Input`], calls [`App::poll`], and paints what [`App::compose`] describes.

mod input;
mod keyboard;
mod launch;
mod menu;
mod navigation;
mod stack;

use std::time::Duration;

pub use self::input::Input;
use self::input::Pointer;
pub use self::launch::{Launch, Startup, StartupError};
pub use self::menu::MenuEntry;
use self::stack::Stack;
use crate::art::{Raster, Rasters};
use crate::kit::Context;
use crate::ui::keys::{Role, Stop};
use crate::ui::palette::Livery;
use crate::ui::{Field, Picture, Rect, Scene, Shape, Source, Sprite, Style};

/// The whole client.
pub struct App {
    stack: Stack,
    cx: Context,
    pointer: Pointer,
    /// What has the keyboard, once the player has moved it there.
    focus: Option<Stop>,
    rasters: Rasters,
    /// Whether a game over the network waits for the player.
    is_awaited: bool,
    /// Whether that is news, for which no bell has rung.
    has_just_come_up: bool,
    /// How the app ended, once it has.
    exit: Option<Result<(), String>>,
}

impl App {
    /// Takes in what the ports have brought, and the time that has passed. Says how soon the picture changes by itself.
    pub fn poll(&mut self) -> Option<Duration> {
        let mut next_frame = self.stack.tick(&mut self.cx);
        // A screen that has just opened may have news already.
        while self.follow_navigations() {
            next_frame = self.stack.tick(&mut self.cx);
        }
        self.stack.withdraw_stale_question();
        let is_awaited = self.stack.bottom().abilities().is_awaited;
        self.has_just_come_up |= is_awaited && !self.is_awaited;
        self.is_awaited = is_awaited;
        next_frame
    }

    /// Is called in place of [`App::poll`] while nothing can be painted. Only a game over the network goes on, so that
    /// a link that breaks comes back, and a replay misses nothing.
    pub fn poll_unseen(&mut self) -> Option<Duration> {
        let bottom = self.stack.bottom_mut();
        if bottom.abilities().is_remote { bottom.tick(&mut self.cx) } else { None }
    }

    /// Describes the window, whose drawing area is `area`. `measure` gives the width of a line of text.
    pub fn compose(&mut self, area: Rect, measure: fn(&str, Style) -> i32) -> Scene {
        let pointer = self.focus.as_ref().map(|focus| focus.rect.centre()).or(self.pointer.place);
        let has_dialog = self.stack.has_dialog();
        let mut scene = Scene::new(area, pointer.filter(|_| !has_dialog), measure);
        scene.has_focus = self.focus.is_some() || has_dialog;
        scene.is_covered = has_dialog;
        self.stack.page_mut().draw(&mut scene, &self.cx);
        scene.pointer = pointer;
        if has_dialog {
            scene.is_covered = false;
            self.stack.top_mut().draw(&mut scene, &self.cx);
        }
        if let Some(focus) = self.focus.take() {
            self.focus = scene.find(&focus);
            match &self.focus {
                Some(focus) => scene.draw_focus(focus),
                None => return self.compose(area, measure),
            }
        }
        scene.draw_tip();
        scene
    }

    /// The pixels for each [`Shape::Raster`] of a scene, in order, on a screen that has `scale` pixels for each of the
    /// window's units. One that is empty or cannot be drawn has none.
    pub fn rasterise(&mut self, scene: &Scene, scale: f32) -> Vec<Option<Raster>> {
        self.rasters.of(&scene.shapes, &self.cx.theme, scale)
    }

    /// The window's icon, of this many pixels each way.
    pub fn icon(&self, side: i32) -> Option<Raster> {
        let picture = Picture(Source::Sprite(Sprite::in_livery("units/armour".into(), Livery::BLUE)));
        let shape = Shape::Raster { rect: Rect { x: 0, y: 0, w: side, h: side }, picture };
        Rasters::default().of(&[shape], &self.cx.theme, 1.0).pop()?
    }

    /// Whether this field may have the keyboard. Any may, until the player moves the focus.
    pub fn may_type_in(&self, field: Field) -> bool {
        self.focus.as_ref().is_none_or(|focus| focus.role == Role::Field(field))
    }

    /// The window's title, which shows in the task bar when the window does not.
    pub fn title(&self) -> String {
        if self.is_awaited { t!("title-your-turn") } else { "Wargame".into() }
    }

    /// Whether the bell should ring, which it does once as the player's turn comes.
    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.has_just_come_up) && self.cx.preferences().bell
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
