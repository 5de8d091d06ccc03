//! The only part that knows FLTK: it owns the window, turns its events into input, and paints scenes.

mod colour;
mod events;
mod fields;
mod menu;
mod painter;
mod probe;
mod window;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::mpsc;
use std::time::Duration;

use fltk::app as toolkit;
use wargame_client::{App, Input};

use self::probe::Probe;
use self::window::Window;

/// How long to sleep when nothing is due. Any event ends the sleep.
const FOREVER: Duration = Duration::from_secs(1_000_000_000);

/// Wakes the event loop, from any thread.
pub(crate) fn wake() {
    if toolkit::is_initialized() {
        toolkit::awake();
    }
}

/// Runs the window until the app is done.
pub(crate) fn run(app: App) -> Result<(), String> {
    if cfg!(all(unix, not(target_os = "macos"))) && std::env::var_os("DISPLAY").is_none() {
        return Err("there is no display to open the window on: DISPLAY is not set".into());
    }
    let _toolkit = toolkit::App::default();
    // The board has its own zoom on these keys.
    toolkit::keyboard_screen_scaling(false);
    let (sender, inputs) = mpsc::channel();
    let mut window = Window::open(&app, &sender);
    let mut probe = Probe::from_environment();
    let first_size = window.size();
    let shared = Rc::new(RefCell::new(app));
    poll_while_a_menu_is_open(&shared);

    let mut scene = window.compose(&mut shared.borrow_mut());
    loop {
        let mut app = shared.borrow_mut();
        let mut is_stale = false;
        for input in inputs.try_iter() {
            // A click must be judged against what the input before it led to.
            if is_stale && !matches!(input, Input::Pointer(_)) {
                scene = window.compose(&mut app);
            }
            probe.count(&input);
            app.handle(input, &scene);
            is_stale = true;
        }
        let next_frame = app.poll();
        if let Some(text) = app.take_copied() {
            toolkit::copy(&text);
            probe.copied = Some(text);
        }
        if app.take_bell() {
            fltk::dialog::beep(fltk::dialog::BeepType::Notification);
            probe.bells += 1;
        }
        scene = window.compose(&mut app);
        window.show(&scene, &mut app);
        probe.write(&scene, &window);
        if app.is_done() {
            break;
        }
        drop(app);
        // A signal may cut the wait short, which does no harm.
        let _ = toolkit::wait_for(next_frame.unwrap_or(FOREVER).as_secs_f64());
    }

    let mut app = Rc::into_inner(shared).ok_or("the window is still in use")?.into_inner();
    if window.size() != first_size {
        app.remember_window_size(window.size().map(|length| length as u16));
    }
    window.close();
    app.finish()
}

/// An open menu runs an event loop of its own, inside ours. The app is polled from there too, so that a link that
/// breaks meanwhile still comes back.
fn poll_while_a_menu_is_open(app: &Rc<RefCell<App>>) {
    let app = Rc::downgrade(app);
    let is_timer_set = Rc::new(Cell::new(false));
    toolkit::add_check(move |_| {
        let Some(app) = app.upgrade().filter(|_| toolkit::grab().is_some()) else { return };
        let Ok(mut app) = app.try_borrow_mut() else { return };
        if let Some(delay) = app.poll_unseen()
            && !is_timer_set.get()
        {
            is_timer_set.set(true);
            let is_timer_set = is_timer_set.clone();
            // Ending the menu's wait is enough, since this check runs before the next.
            toolkit::add_timeout3(delay.as_secs_f64(), move |_| is_timer_set.set(false));
        }
    });
}
