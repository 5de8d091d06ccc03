//! Reloads a page that is older than its daemon. The daemon then no longer has the page's script, whose name has a hash
//! of the whole client.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlScriptElement, RequestCache, RequestInit, Response};

use crate::dom::{self, Outcome};

const NOT_FOUND: u16 = 404;

/// Looks in the background. If the daemon cannot be asked, the next connection looks again.
pub(super) fn reload_if_stale() {
    spawn_local(async {
        if is_stale().await.unwrap_or(false) {
            dom::report(dom::window().location().reload());
        }
    });
}

async fn is_stale() -> Outcome<bool> {
    let script: HtmlScriptElement = dom::element("script")?;
    let request = RequestInit::new();
    request.set_method("HEAD");
    request.set_cache(RequestCache::NoStore);
    let answer = JsFuture::from(dom::window().fetch_with_str_and_init(&script.src(), &request)).await?;
    Ok(answer.unchecked_into::<Response>().status() == NOT_FOUND)
}
