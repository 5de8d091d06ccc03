//! The daemon that served the page, and files as downloads and uploads.

use gloo_timers::callback::Timeout;
use js_sys::Array;
use wargame_client::ports::{Job, Site};
use wargame_common::protocol::Address;
use wasm_bindgen::JsValue;
use web_sys::{Blob, HtmlAnchorElement, HtmlElement, Url};

use super::push::Subscribing;
use super::{Root, Wake};
use crate::dom::{self, Outcome};

/// How long the browser has to start a download.
const DOWNLOAD_PATIENCE_MS: u32 = 60_000;

pub(super) struct OwnSite {
    pub(super) root: Root,
    pub(super) wake: Wake,
}

impl Site for OwnSite {
    fn address(&self) -> Address {
        self.root.address()
    }

    fn url(&self) -> String {
        self.root.url()
    }

    fn download(&self, name: &str, text: &str) {
        dom::report(download(name, text));
    }

    fn pick_file(&self) {
        dom::report(dom::element::<HtmlElement>("upload").map(|upload| upload.click()));
    }

    fn subscribe(&self, key: &str) -> Box<dyn Job> {
        Box::new(Subscribing::start(key.into(), self.wake))
    }
}

fn download(name: &str, text: &str) -> Outcome {
    let content = Blob::new_with_str_sequence(&Array::of1(&JsValue::from(text)))?;
    let url = Url::create_object_url_with_blob(&content)?;
    let link: HtmlAnchorElement = dom::create("a")?;
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_PATIENCE_MS, move || dom::report(Url::revoke_object_url(&url))).forget();
    Ok(())
}
