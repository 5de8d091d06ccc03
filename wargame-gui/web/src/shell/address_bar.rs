//! Keeps the page's address to what shows, so that Back, reload and bookmarks work.

use wargame_client::Location;
use wasm_bindgen::JsValue;
use web_sys::{History, ScrollRestoration};

use crate::browser::{Files, Root, history_entry};
use crate::dom::{self, Outcome};

/// Where the page stands in the tab's history.
#[derive(Clone, Copy, PartialEq)]
enum Entry {
    /// Perhaps on the page's first entry, as after following an invitation. From there, Back leaves the site unheard.
    Arrival,
    /// On a copy of that, which was added so that Back can close a dialog.
    Spare,
    /// On one that was added for another address.
    Later,
}

impl Entry {
    /// The one that a load, Back or Forward has led to.
    fn reached() -> Entry {
        if history_entry::is_spare() { Entry::Spare } else { Entry::Arrival }
    }
}

pub(super) struct AddressBar {
    root: Root,
    files: Files,
    history: History,
    /// Where the address leads.
    shown: Location,
    entry: Entry,
    /// Until the player has acted, a new place is only where the address led, and Back must not stop on the way.
    pub(super) has_player_acted: bool,
}

impl AddressBar {
    pub(super) fn new(root: Root, files: Files) -> Outcome<AddressBar> {
        let history = dom::window().history()?;
        history.set_scroll_restoration(ScrollRestoration::Manual)?;
        files.keep_in_history()?;
        Ok(AddressBar {
            shown: root.location()?,
            entry: Entry::reached(),
            root,
            files,
            history,
            has_player_acted: false,
        })
    }

    /// Reads the address, once Back or Forward has changed it.
    pub(super) fn read(&mut self) -> Outcome<Location> {
        self.files.keep_in_history()?;
        self.shown = self.root.location()?;
        self.entry = Entry::reached();
        Ok(self.shown.clone())
    }

    /// A screen that has no address leaves the last one.
    pub(super) fn show(&mut self, location: Option<Location>) -> Outcome {
        let Some(location) = location.filter(|location| *location != self.shown) else { return Ok(()) };
        let url = self.root.url() + &location.path();
        self.shown = location;
        if self.has_player_acted && !self.is_on_spare_entry() {
            self.history.push_state_with_url(&JsValue::NULL, "", Some(&url))?;
        } else {
            self.history.replace_state_with_url(&JsValue::NULL, "", Some(&url))?;
        }
        if self.has_player_acted || self.is_on_spare_entry() {
            self.entry = Entry::Later;
        }
        self.files.keep_in_history()
    }

    /// Sees to it that the page hears of the next Back.
    pub(super) fn catch_back(&mut self) -> Outcome {
        if self.entry != Entry::Arrival || !self.has_player_acted {
            return Ok(());
        }
        history_entry::push_spare()?;
        self.entry = Entry::Spare;
        self.files.keep_in_history()
    }

    /// Whether the history stands on the entry that [`AddressBar::catch_back`] has added.
    pub(super) fn is_on_spare_entry(&self) -> bool {
        self.entry == Entry::Spare
    }

    /// Goes one entry further back, as the player would.
    pub(super) fn go_back(&self) -> Outcome {
        self.history.back()
    }
}
