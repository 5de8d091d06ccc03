//! Keeps the page's address to what shows, so that Back, reload and bookmarks work.

use wargame_client::Location;
use wasm_bindgen::JsValue;
use web_sys::{History, ScrollRestoration};

use crate::browser::{Files, Root};
use crate::dom::{self, Outcome};

pub(super) struct AddressBar {
    root: Root,
    files: Files,
    history: History,
    /// Where the address leads.
    shown: Location,
    /// Until the player has acted, a new place is only where the address led, and Back must not stop on the way.
    pub(super) has_player_acted: bool,
}

impl AddressBar {
    pub(super) fn new(root: Root, files: Files) -> Outcome<AddressBar> {
        let history = dom::window().history()?;
        history.set_scroll_restoration(ScrollRestoration::Manual)?;
        files.keep_in_history()?;
        Ok(AddressBar { shown: root.location()?, root, files, history, has_player_acted: false })
    }

    /// Reads the address, once Back or Forward has changed it.
    pub(super) fn read(&mut self) -> Outcome<Location> {
        self.files.keep_in_history()?;
        self.shown = self.root.location()?;
        Ok(self.shown.clone())
    }

    /// A screen that has no address leaves the last one.
    pub(super) fn show(&mut self, location: Option<Location>) -> Outcome {
        let Some(location) = location.filter(|location| *location != self.shown) else { return Ok(()) };
        let url = self.root.url() + &location.path();
        self.shown = location;
        if self.has_player_acted {
            self.history.push_state_with_url(&JsValue::NULL, "", Some(&url))?;
        } else {
            self.history.replace_state_with_url(&JsValue::NULL, "", Some(&url))?;
        }
        self.files.keep_in_history()
    }
}
