//! The window and its widgets: a menu bar, a canvas for the scene, and the text inputs that lie over that.

use std::cell::RefCell;
use std::rc::Rc;

use fltk::app as toolkit;
use fltk::enums::{Cursor, Event};
use fltk::frame::Frame;
use fltk::prelude::*;
use fltk::window::DoubleWindow;
use wargame_client::{App, Input, Rect, Scene, Spot, palette};

use super::colour::color;
use super::events::{self, Inputs};
use super::fields::Fields;
use super::keyboard::Keyboard;
use super::menu::Menu;
use super::painter::{self, Painter};

const MENU_HEIGHT: i32 = 32;
const LEAST_SIZE: (i32, i32) = (960, 600);
const USUAL_SIZE: (i32, i32) = (1280, 800);
const ICON_SIDE: i32 = 64;

pub(super) struct Window {
    pub(super) frame: DoubleWindow,
    pub(super) menu: Menu,
    canvas: Frame,
    fields: Fields,
    keyboard: Keyboard,
    painter: Rc<RefCell<Painter>>,
}

impl Window {
    /// Whatever the player does in it is sent to `inputs`.
    pub(super) fn open(app: &App, inputs: &Inputs) -> Window {
        let Rect { x, y, w, h } = place_on_screen(app.window_size());
        let mut frame = DoubleWindow::new(x, y, w, h, "Wargame");
        frame.set_xclass("wargame");
        frame.set_color(color(palette::NIGHT));
        let mut canvas = Frame::new(0, MENU_HEIGHT, w, h - MENU_HEIGHT, None);
        let menu = Menu::new(w, MENU_HEIGHT, inputs.clone());
        let keyboard = Keyboard::default();
        let fields = Fields::new(inputs, &keyboard);
        frame.end();
        frame.resizable(&canvas);
        frame.size_range(LEAST_SIZE.0, LEAST_SIZE.1, 0, 0);
        frame.set_icon(app.icon(ICON_SIDE).and_then(|icon| painter::image(&icon.pixels)));

        let painter = Rc::new(RefCell::new(Painter::default()));
        let drawing = painter.clone();
        canvas.draw(move |_| drawing.borrow_mut().paint());
        let sender = inputs.clone();
        let keys = keyboard.clone();
        canvas.handle(move |_, event| match events::translate(event, &keys) {
            Some(input) => sender.send(input).is_ok(),
            None => matches!(event, Event::Focus | Event::Unfocus),
        });
        let sender = inputs.clone();
        frame.set_callback(move |_| {
            if toolkit::event() == Event::Close {
                events::send(&sender, Input::Close);
            }
        });
        frame.show();
        Window { frame, menu, canvas, fields, keyboard, painter }
    }

    /// Its width and height.
    pub(super) fn size(&self) -> [i32; 2] {
        [self.frame.w(), self.frame.h()]
    }

    /// The screen's pixels for each of the window's units.
    pub(super) fn scale(&self) -> f32 {
        toolkit::screen_scale(self.frame.screen_num())
    }

    /// What the app would show in it now.
    pub(super) fn compose(&self, app: &mut App) -> Scene {
        let canvas = &self.canvas;
        app.compose(Rect { x: canvas.x(), y: canvas.y(), w: canvas.w(), h: canvas.h() }, painter::measure)
    }

    /// Brings the menu and the fields up to date. That cannot be done while a menu of either is open.
    pub(super) fn update_widgets(&mut self, scene: &Scene, app: &App) {
        self.keyboard.forget_released();
        self.menu.show(app.menu());
        self.fields.show(scene, app, &mut self.canvas);
    }

    /// Paints what has changed.
    pub(super) fn show(&mut self, scene: &Scene, app: &mut App) {
        let title = app.title();
        if self.frame.label() != title {
            self.frame.set_label(&title);
        }
        // A text input sets the cursor for itself.
        if !scene.fields.iter().any(|(_, rect, _)| scene.is_hovered(*rect)) {
            let is_on_button = scene.pointer.and_then(|pointer| scene.spot_at(pointer)).is_some_and(Spot::is_enabled);
            self.frame.set_cursor(if is_on_button { Cursor::Hand } else { Cursor::Default });
        }
        let rasters = app.rasterise(scene, self.scale());
        let has_changed = self.painter.borrow_mut().show(&scene.shapes, rasters);
        if has_changed {
            self.frame.redraw();
        }
        toolkit::flush();
    }

    pub(super) fn close(mut self) {
        self.frame.hide();
        toolkit::flush();
    }
}

/// The middle of the screen, at the size that the player last chose or else at one that suits the screen.
fn place_on_screen(last_size: Option<[u16; 2]>) -> Rect {
    let (_, _, room_w, room_h) = toolkit::screen_work_area(0);
    let shrinking = (room_w as f32 / LEAST_SIZE.0 as f32).min(room_h as f32 / LEAST_SIZE.1 as f32);
    if (0.25..1.0).contains(&shrinking) {
        // At the screen's own scale, the buttons would be out of reach.
        toolkit::set_screen_scale(0, toolkit::screen_scale(0) * shrinking);
    }
    let (x, y, room_w, room_h) = toolkit::screen_work_area(0);
    let usual = [USUAL_SIZE.0.max(room_w * 5 / 6), USUAL_SIZE.1.max(room_h * 5 / 6)];
    let [w, h] = last_size.map_or(usual, |size| size.map(i32::from));
    let w = w.min(room_w).max(LEAST_SIZE.0);
    let h = h.min(room_h).max(LEAST_SIZE.1);
    Rect { x: x + (room_w - w).max(0) / 2, y: y + (room_h - h).max(0) / 2, w, h }
}
