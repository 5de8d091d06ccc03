//! The only part that knows FLTK: it owns the window, turns its events into input, and paints scenes.

mod colour;
mod events;
mod fields;
mod keyboard;
mod keymap;
mod menu;
mod notification;
mod painter;
mod probe;
mod speaker;
mod window;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::mpsc;
use std::time::Duration;

use fltk::app as toolkit;
use wargame_client::{App, Input, Scene};

use self::probe::Probe;
use self::speaker::Speaker;
use self::window::Window;

/// How long to sleep when nothing is due. Any event ends the sleep.
const FOREVER: Duration = Duration::from_secs(1_000_000_000);

/// Wakes the event loop, from any thread.
pub(crate) fn wake() {
    if toolkit::is_initialized() {
        toolkit::awake();
    }
}

/// The app with its window.
struct Shell {
    app: App,
    window: Window,
    probe: Probe,
    speaker: Speaker,
    /// What shows now.
    scene: Scene,
}

impl Shell {
    fn handle(&mut self, inputs: impl Iterator<Item = Input>) {
        let mut is_stale = false;
        for input in inputs {
            // A click must be judged against what the input before it led to.
            if is_stale && !matches!(input, Input::Pointer(_)) {
                self.scene = self.window.compose(&mut self.app);
            }
            self.probe.count(&input);
            self.app.handle(input, &self.scene);
            is_stale = true;
        }
    }

    /// Lets the app take in its news, and shows what comes of it. Says how soon that must be done again.
    fn refresh(&mut self, is_menu_open: bool) -> Option<Duration> {
        let Shell { app, window, probe, speaker, scene } = self;
        let next_frame = if is_menu_open { app.poll_under_menu() } else { app.poll() };
        if let Some(text) = app.take_copied() {
            toolkit::copy(&text);
            probe.copied = Some(text);
        }
        if app.take_bell() {
            probe.bells += 1;
            if toolkit::focus().is_none() && app.is_awaited() {
                notification::show(app.title());
            }
        }
        for clip in app.take_sounds() {
            probe.last_sound = clip.name;
            speaker.play(clip);
        }
        *scene = window.compose(app);
        if !is_menu_open {
            window.update_widgets(scene, app);
        }
        window.show(scene, app);
        probe.write(scene, window);
        next_frame
    }
}

/// Runs the window until the app is done.
pub(crate) fn run(mut app: App) -> Result<(), String> {
    if cfg!(all(unix, not(target_os = "macos"))) && std::env::var_os("DISPLAY").is_none() {
        return Err("there is no display to open the window on: DISPLAY is not set".into());
    }
    let _toolkit = toolkit::App::default();
    // The board has its own zoom on these keys.
    toolkit::keyboard_screen_scaling(false);
    let (sender, inputs) = mpsc::channel();
    let window = Window::open(&app, &sender);
    let first_size = window.size();
    let scene = window.compose(&mut app);
    let shared = Rc::new(RefCell::new(Shell {
        app,
        window,
        speaker: Speaker::start(),
        probe: Probe::from_environment(),
        scene,
    }));
    refresh_while_a_menu_is_open(&shared);

    loop {
        let mut shell = shared.borrow_mut();
        shell.handle(inputs.try_iter());
        let next_frame = shell.refresh(false);
        if shell.app.is_done() {
            break;
        }
        drop(shell);
        // A signal may cut the wait short, which does no harm.
        let _ = toolkit::wait_for(next_frame.unwrap_or(FOREVER).as_secs_f64());
    }

    let Shell { mut app, window, .. } = Rc::into_inner(shared).ok_or("the window is still in use")?.into_inner();
    if window.size() != first_size {
        app.remember_window_size(window.size().map(|length| length as u16));
    }
    window.close();
    app.finish()
}

/// An open menu runs an event loop of its own, inside ours. The window follows the game from there too.
fn refresh_while_a_menu_is_open(shell: &Rc<RefCell<Shell>>) {
    let shell = Rc::downgrade(shell);
    let is_timer_set = Rc::new(Cell::new(false));
    toolkit::add_check(move |_| {
        let Some(shell) = shell.upgrade().filter(|_| toolkit::grab().is_some()) else { return };
        let Ok(mut shell) = shell.try_borrow_mut() else { return };
        if let Some(delay) = shell.refresh(true)
            && !is_timer_set.get()
        {
            is_timer_set.set(true);
            let is_timer_set = is_timer_set.clone();
            // Ending the menu's wait is enough, since this check runs before the next.
            toolkit::add_timeout3(delay.as_secs_f64(), move |_| is_timer_set.set(false));
        }
    });
}
