//! The loop: it turns the browser's events into input, polls the app, and shows what comes of it.
//!
//! Nothing runs while nothing happens. A port or a timer wakes the shell, which then asks for one frame.

mod address_bar;
mod keyboard;
mod listeners;
mod pointer;

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use wargame_client::{App, Input, Scene};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

use self::address_bar::AddressBar;
use self::pointer::Pointer;
use crate::browser::{Files, Root};
use crate::dom::{self, Outcome};
use crate::view::View;

/// What is due sooner than this waits only for the screen's next frame.
const FRAME_MS: u128 = 17;

thread_local! {
    static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
    static IS_FRAME_ASKED: Cell<bool> = const { Cell::new(false) };
}

/// The app with its page.
struct Shell {
    app: App,
    view: View,
    address_bar: AddressBar,
    pointer: Pointer,
    /// What shows now.
    scene: Scene,
    /// Wakes the shell when the picture changes by itself.
    timer: Option<Timeout>,
}

/// Runs the page for as long as it is open.
pub(crate) fn run(mut app: App, root: Root, files: Files) -> Outcome {
    let mut view = View::of_page()?;
    let scene = view.compose(&mut app);
    let address_bar = AddressBar::new(root, files)?;
    SHELL.set(Some(Shell { app, view, address_bar, pointer: Pointer::default(), scene, timer: None }));
    listeners::listen()?;
    with_shell(Shell::refresh);
    dom::set_state("running")
}

/// An event that the shell's own work causes, as by moving the focus, finds it busy and is dropped.
fn with_shell(work: impl FnOnce(&mut Shell) -> Outcome) {
    SHELL.with(|shell| {
        if let Ok(mut shell) = shell.try_borrow_mut()
            && let Some(shell) = shell.as_mut()
        {
            dom::report(work(shell));
        }
    });
}

/// Has the app polled soon.
pub(crate) fn wake() {
    // A hidden tab gets no frames, but must still follow its game.
    if dom::document().hidden() {
        Timeout::new(0, || with_shell(Shell::poll)).forget();
    } else if !IS_FRAME_ASKED.replace(true) {
        let frame = Closure::once_into_js(|| {
            IS_FRAME_ASKED.set(false);
            with_shell(Shell::refresh);
        });
        dom::report(dom::window().request_animation_frame(frame.unchecked_ref()).map(drop));
    }
}

impl Shell {
    /// For a press or a key. It is shown at once, while the browser still lets the page copy or ask for a keyboard.
    fn handle(&mut self, input: Input) -> Outcome {
        self.address_bar.has_player_acted = true;
        self.app.handle(input, &self.scene);
        self.refresh()
    }

    /// For a movement, of which many may come between two frames.
    fn follow(&mut self, input: Input) {
        self.app.handle(input, &self.scene);
        wake();
    }

    /// Lets the app take in its news.
    fn poll(&mut self) -> Outcome {
        self.timer = match self.app.poll().map(|delay| delay.as_millis()) {
            Some(..=FRAME_MS) if !dom::document().hidden() => {
                wake();
                None
            }
            delay => delay.map(|delay| Timeout::new(delay.min(i32::MAX as u128) as u32, wake)),
        };
        self.view.tab.show(&mut self.app)?;
        self.address_bar.show(self.app.location())
    }

    /// The same, and shows what comes of it.
    fn refresh(&mut self) -> Outcome {
        dom::report(self.poll());
        self.scene = self.view.compose(&mut self.app);
        if self.app.is_covered(&self.scene) {
            dom::report(self.address_bar.catch_back());
        }
        self.view.show(&self.scene, &mut self.app)
    }
}
