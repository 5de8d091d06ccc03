//! Which of the browser's events the shell hears, and what it does on those that are neither keys nor pointers.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Uint8Array;
use wargame_client::Input;
use wargame_common::file::MAX_FILE_BYTES;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, EventTarget, File, HtmlInputElement};

use super::{Shell, wake, with_shell};
use crate::dom::{self, Outcome};

/// For as long as the page is open.
fn on<E: JsCast + 'static>(target: &EventTarget, name: &'static str, hear: fn(&mut Shell, &E) -> Outcome) {
    let listener = move |event: &Event| with_shell(|shell| hear(shell, event.unchecked_ref()));
    EventListener::new_with_options(target, name, EventListenerOptions::enable_prevent_default(), listener).forget();
}

pub(super) fn listen() -> Outcome {
    let window = dom::window();
    let main: EventTarget = dom::element("main")?;
    on(&main, "pointerdown", Shell::press_pointer);
    on(&window, "pointermove", Shell::move_pointer);
    on(&window, "pointerup", Shell::release_pointer);
    on(&window, "pointercancel", Shell::release_pointer);
    on(&main, "pointerleave", Shell::lose_pointer);
    on(&main, "wheel", Shell::turn_wheel);
    on(&main, "click", Shell::click);
    on(&main, "contextmenu", Shell::keep_from_browser);
    on(&main, "mousedown", Shell::keep_from_browser);
    on(&window, "keydown", Shell::press_key);
    on(&window, "keyup", Shell::release_key);
    on(&main, "input", Shell::type_in_field);
    on(&main, "focusin", Shell::move_focus);
    on(&dom::element("upload")?, "change", Shell::take_upload);
    on(&window, "popstate", Shell::go_through_history);
    on(&window, "beforeunload", Shell::guard_unsaved_work);
    on(&window, "scroll", |shell, _: &Event| shell.refresh());
    on(&window, "resize", |shell, _: &Event| shell.refresh());
    on(&dom::document(), "visibilitychange", Shell::repaint);
    on(&dom::element("canvas")?, "contextrestored", Shell::repaint);
    Ok(())
}

impl Shell {
    fn repaint(&mut self, _: &Event) -> Outcome {
        self.view.forget_pixels();
        wake();
        Ok(())
    }

    fn go_through_history(&mut self, _: &Event) -> Outcome {
        let was_on_spare_entry = self.address_bar.is_on_spare_entry();
        let location = self.address_bar.read()?;
        // The dialog that the spare entry was for has been closed by other means, so this Back is meant for the page.
        if was_on_spare_entry && !self.app.is_covered(&self.scene) && self.app.location().as_ref() == Some(&location) {
            return self.address_bar.go_back();
        }
        self.handle(Input::Visit(location))?;
        self.address_bar.has_player_acted = false;
        Ok(())
    }

    fn guard_unsaved_work(&mut self, event: &Event) -> Outcome {
        if self.app.has_unsaved_work() {
            event.prevent_default();
        }
        Ok(())
    }

    fn take_upload(&mut self, _: &Event) -> Outcome {
        let upload: HtmlInputElement = dom::element("upload")?;
        if let Some(file) = upload.files().and_then(|files| files.get(0)) {
            spawn_local(async move {
                let input = read(&file).await;
                with_shell(|shell| shell.handle(input?));
            });
        }
        // The same file may be picked again.
        upload.set_value("");
        Ok(())
    }
}

/// Of a file that is too large, it reads only enough to show that.
async fn read(file: &File) -> Outcome<Input> {
    let start = file.slice_with_f64_and_f64(0.0, (MAX_FILE_BYTES + 1) as f64)?;
    let bytes = Uint8Array::new(&JsFuture::from(start.array_buffer()).await?).to_vec();
    Ok(Input::File { name: file.name(), bytes })
}
