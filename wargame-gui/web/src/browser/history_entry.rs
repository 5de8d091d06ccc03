//! What the page keeps in the entry of the tab's history that shows. It outlasts a reload.
//!
//! The entry's state is a string: a mark if the entry is a spare, and then the files if the browser refuses storage.

use crate::dom::{self, Outcome};

const SPARE_MARK: &str = "spare ";

fn state() -> Option<String> {
    dom::window().history().ok()?.state().ok()?.as_string()
}

/// Adds a copy of the entry, so that the page hears of the next Back.
pub(crate) fn push_spare() -> Outcome {
    dom::window().history()?.push_state(&SPARE_MARK.into(), "")
}

/// Whether the entry is such a copy.
pub(crate) fn is_spare() -> bool {
    state().is_some_and(|state| state.starts_with(SPARE_MARK))
}

/// What [`keep_files`] has written.
pub(super) fn files() -> Option<String> {
    Some(state()?.trim_start_matches(SPARE_MARK).into())
}

/// Writes the files into the entry, as JSON.
pub(super) fn keep_files(files: &str) -> Outcome {
    let mark = if is_spare() { SPARE_MARK } else { "" };
    dom::window().history()?.replace_state(&format!("{mark}{files}").into(), "")
}
