//! The daemon that served the page, and files as downloads and uploads.

use gloo_timers::callback::Timeout;
use js_sys::Array;
use wargame_client::ports::{Job, Site};
use wargame_common::protocol::Address;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, HtmlAnchorElement, HtmlElement, Response, Url};

use super::task::Task;
use super::{Root, Wake, push};
use crate::dom::{self, Outcome};

/// How long the browser has to start a download.
const DOWNLOAD_TIMEOUT_MS: u32 = 60_000;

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
        Box::new(Task::start(push::subscribe(key.into()), self.wake))
    }

    fn fetch_card_pictures(&self) -> Box<dyn Job> {
        Box::new(Task::start(fetch_card_pictures(), self.wake))
    }
}

async fn fetch_card_pictures() -> Outcome<String> {
    let address = dom::element::<HtmlElement>("script")?.get_attribute("data-cards").unwrap_or_default();
    let answer: Response = JsFuture::from(dom::window().fetch_with_str(&address)).await?.unchecked_into();
    if !answer.ok() {
        return Err(format!("HTTP status {}", answer.status()).into());
    }
    Ok(JsFuture::from(answer.text()?).await?.as_string().unwrap_or_default())
}

fn download(name: &str, text: &str) -> Outcome {
    let content = Blob::new_with_str_sequence(&Array::of1(&JsValue::from(text)))?;
    let url = Url::create_object_url_with_blob(&content)?;
    let link: HtmlAnchorElement = dom::create("a")?;
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_TIMEOUT_MS, move || dom::report(Url::revoke_object_url(&url))).forget();
    Ok(())
}
