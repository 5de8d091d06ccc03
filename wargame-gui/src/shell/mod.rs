//! The only part that knows FLTK: it owns the window, turns its events into input, and paints scenes.

mod edges;
mod events;
mod fields;
mod menu;
mod painter;
mod probe;
mod sprites;
mod terrain;
mod tiles;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc;

use fltk::enums::{Color, Cursor, Event};
use fltk::prelude::*;
use fltk::{app, frame::Frame, window::DoubleWindow};

use self::fields::Fields;
use self::menu::Menu;
use self::painter::Painter;
use self::probe::Probe;
pub(crate) use self::sprites::is_drawing;
use crate::action::{Action, Destination};
use crate::app::{App, Input};
use crate::ui::palette::{self, Colour};
use crate::ui::{Rect, Scene, Sprite};
use crate::{preferences, theme};

const MENU_HEIGHT: i32 = 32;
const LEAST_SIZE: (i32, i32) = (960, 600);
const USUAL_SIZE: (i32, i32) = (1280, 800);

type Inputs = mpsc::Sender<Input>;

/// Wakes the event loop, from any thread.
pub(crate) fn wake() {
    if app::is_initialized() {
        app::awake();
    }
}

fn color(Colour(rgb): Colour) -> Color {
    Color::from_hex(rgb)
}

/// Runs the window until the app is done.
pub(crate) fn run(mut app: App) -> Result<(), String> {
    if cfg!(all(unix, not(target_os = "macos"))) && std::env::var_os("DISPLAY").is_none() {
        return Err("there is no display to open the window on: DISPLAY is not set".into());
    }
    let _toolkit = app::App::default();
    // The board has its own zoom on these keys.
    app::keyboard_screen_scaling(false);
    let (sender, inputs) = mpsc::channel();
    let painter = Rc::new(RefCell::new(Painter::new()));
    let (mut window, canvas, mut menu, mut fields) = build(&sender, painter.clone());
    let (mut probe, first_size) = (Probe::from_environment(), (window.w(), window.h()));

    let compose = |app: &mut App| {
        let area = Rect { x: canvas.x(), y: canvas.y(), w: canvas.w(), h: canvas.h() };
        app.compose(area, painter::measure)
    };
    let mut scene: Scene = compose(&mut app);
    while !app.is_done() {
        let mut is_stale = false;
        for input in inputs.try_iter() {
            // A click must be judged against what the input before it led to.
            if is_stale && !matches!(input, Input::Pointer(_)) {
                scene = compose(&mut app);
            }
            probe.count(&input);
            app.handle(input, &scene);
            is_stale = true;
        }
        app.poll();
        if let Some(text) = app.copied.take() {
            app::copy(&text);
            probe.copied = Some(text);
        }
        scene = compose(&mut app);
        menu.show(app.menu());
        fields.show(&scene, app.focus(), &canvas);
        let title = app.title();
        if window.label() != title {
            window.set_label(&title);
        }
        if app.take_bell() {
            fltk::dialog::beep(fltk::dialog::BeepType::Notification);
            probe.bells += 1;
        }
        let spot = scene.pointer.and_then(|pointer| scene.spot_at(pointer));
        if !scene.fields.iter().any(|(_, rect, _)| scene.is_hovered(*rect)) {
            window.set_cursor(if spot.is_some_and(|spot| spot.action.is_some() || spot.slide.is_some()) {
                Cursor::Hand
            } else {
                Cursor::Default
            });
        }
        if painter.borrow_mut().show(&scene.shapes, app::screen_scale(window.screen_num())) {
            window.redraw();
        }
        app::flush();
        probe.write(&scene, menu.shown(), &window);
        if !app.is_done() {
            // A signal may cut the wait short, which does no harm.
            let _ = app::wait_for(app.next_frame().map_or(1e9, |delay| delay.as_secs_f64()));
        }
    }
    if (window.w(), window.h()) != first_size {
        preferences::update(|it| it.window_size = Some([window.w(), window.h()].map(|length| length as u16)));
    }
    window.hide();
    app::flush();
    app.finish()
}

fn build(inputs: &Inputs, painter: Rc<RefCell<Painter>>) -> (DoubleWindow, Frame, Menu, Fields) {
    let (_, _, room_w, room_h) = app::screen_work_area(0);
    let shrinking = (room_w as f32 / LEAST_SIZE.0 as f32).min(room_h as f32 / LEAST_SIZE.1 as f32);
    if (0.25..1.0).contains(&shrinking) {
        // At the screen's own scale, the buttons would be out of reach.
        app::set_screen_scale(0, app::screen_scale(0) * shrinking);
    }
    let (x, y, room_w, room_h) = app::screen_work_area(0);
    let usual = [USUAL_SIZE.0.max(room_w * 5 / 6), USUAL_SIZE.1.max(room_h * 5 / 6)];
    let [w, h] = preferences::get().window_size.map_or(usual, |size| size.map(i32::from));
    let (w, h) = (w.min(room_w).max(LEAST_SIZE.0), h.min(room_h).max(LEAST_SIZE.1));
    let mut window = DoubleWindow::new(x + (room_w - w).max(0) / 2, y + (room_h - h).max(0) / 2, w, h, "Wargame");
    window.set_xclass("wargame");
    window.set_color(color(palette::NIGHT));
    let mut canvas = Frame::new(0, MENU_HEIGHT, w, h - MENU_HEIGHT, None);
    let menu = Menu::new(w, MENU_HEIGHT, inputs.clone());
    let fields = Fields::new(inputs);
    window.end();
    window.resizable(&canvas);
    window.size_range(LEAST_SIZE.0, LEAST_SIZE.1, 0, 0);
    let icon = sprites::render(
        &theme::current(),
        &Sprite::new("units/armour".into(), Some(wargame_common::wargame::Side::One)),
        64,
        64,
    );
    window.set_icon(icon.map(|mut icon| {
        icon.normalize();
        icon
    }));

    canvas.draw(move |_| painter.borrow_mut().paint());
    let sender = inputs.clone();
    canvas.handle(move |_, event| match events::translate(event) {
        Some(input) => sender.send(input).is_ok(),
        None => matches!(event, Event::Focus | Event::Unfocus),
    });
    let sender = inputs.clone();
    window.set_callback(move |_| {
        if app::event() == Event::Close {
            let _ = sender.send(Input::Action(Action::Go(Destination::Quit)));
        }
    });
    window.show();
    (window, canvas, menu, fields)
}
