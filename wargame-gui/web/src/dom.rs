//! The page's own elements, which `index.html` has, and what becomes of a call that the browser refuses.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Document, HtmlElement, Window, console};

/// The result of calls to the browser.
pub(crate) type Outcome<T = ()> = Result<T, JsValue>;

pub(crate) fn window() -> Window {
    web_sys::window().expect("the client runs in a page")
}

pub(crate) fn document() -> Document {
    window().document().expect("the client runs in a page")
}

/// The element of the page that has this id.
pub(crate) fn element<T: JsCast>(id: &str) -> Outcome<T> {
    Ok(document().get_element_by_id(id).ok_or_else(|| format!("the page has no #{id}"))?.dyn_into()?)
}

/// A new element, which is not in the page yet.
pub(crate) fn create<T: JsCast>(tag: &str) -> Outcome<T> {
    Ok(document().create_element(tag)?.dyn_into()?)
}

/// The element that has the keyboard.
pub(crate) fn focused() -> Option<HtmlElement> {
    document().active_element()?.dyn_into().ok()
}

/// Whether the screen is a phone's or a tablet's.
pub(crate) fn is_handheld() -> bool {
    matches!(window().match_media("(pointer: coarse)"), Ok(Some(query)) if query.matches())
}

/// Says which of the page's states shows: `loading`, `running` or `failed`.
pub(crate) fn set_state(state: &str) -> Outcome {
    document().body().ok_or("the page has no body")?.set_attribute("data-state", state)
}

/// Logs a failure that does not stop the player.
pub(crate) fn report(outcome: Outcome) {
    if let Err(error) = outcome {
        console::error_1(&error);
    }
}

/// Logs a failure that does, and asks the player to reload.
pub(crate) fn fail(error: &JsValue) {
    console::error_1(error);
    report(set_state("failed"));
}
