//! What the client shows outside its page: the tab's title and icon, the bell, notifications and the clipboard.

use js_sys::Reflect;
use wargame_client::App;
use wasm_bindgen::JsCast;
use web_sys::{AudioContext, HtmlDocument, HtmlElement, HtmlTextAreaElement, Notification, NotificationPermission};

use crate::dom::{self, Outcome};

const BELL_HERTZ: f32 = 880.0;
const BELL_SECONDS: f64 = 0.5;

pub(crate) struct Tab {
    icon: HtmlElement,
    is_awaited: bool,
    /// Made for the first bell.
    audio: Option<AudioContext>,
}

impl Tab {
    pub(super) fn of_page() -> Outcome<Tab> {
        Ok(Tab { icon: dom::element("icon")?, is_awaited: false, audio: None })
    }

    pub(crate) fn show(&mut self, app: &mut App) -> Outcome {
        let document = dom::document();
        if document.title() != app.title() {
            document.set_title(&app.title());
        }
        let root: HtmlElement = document.document_element().ok_or("the page is empty")?.unchecked_into();
        if root.lang() != app.language().code() {
            root.set_lang(app.language().code());
        }
        if self.is_awaited != app.is_awaited() {
            self.is_awaited = app.is_awaited();
            let url = self.icon.get_attribute(if self.is_awaited { "data-awaited" } else { "data-usual" });
            self.icon.set_attribute("href", &url.unwrap_or_default())?;
        }
        if let Some(text) = app.take_copied() {
            copy(&text)?;
        }
        if !app.take_bell() {
            return Ok(());
        }
        if app.is_awaited() && !document.has_focus()? {
            notify(&app.title())?;
        }
        self.ring()
    }

    fn ring(&mut self) -> Outcome {
        let audio = self.audio.take().map_or_else(AudioContext::new, Ok)?;
        let audio = self.audio.insert(audio);
        let end = audio.current_time() + BELL_SECONDS;
        let volume = audio.create_gain()?;
        volume.gain().set_value_at_time(0.2, audio.current_time())?.exponential_ramp_to_value_at_time(0.001, end)?;
        volume.connect_with_audio_node(&audio.destination())?;
        let tone = audio.create_oscillator()?;
        tone.frequency().set_value(BELL_HERTZ);
        tone.connect_with_audio_node(&volume)?;
        tone.start()?;
        tone.stop_with_when(end)
    }
}

/// Shows a desktop notification, if the player has allowed those.
fn notify(title: &str) -> Outcome {
    if Reflect::has(&dom::window(), &"Notification".into())?
        && Notification::permission() == NotificationPermission::Granted
    {
        let _a_phone_refuses_this = Notification::new(title);
    }
    Ok(())
}

/// By the older means, since a page that came by plain HTTP has no `navigator.clipboard`.
fn copy(text: &str) -> Outcome {
    let focused = dom::focused();
    let holder: HtmlTextAreaElement = dom::create("textarea")?;
    holder.set_class_name("unseen");
    holder.set_read_only(true);
    holder.set_value(text);
    dom::document().body().ok_or("the page has no body")?.append_with_node_1(&holder)?;
    holder.select();
    let is_copied = dom::document().unchecked_into::<HtmlDocument>().exec_command("copy");
    holder.remove();
    if let Some(element) = focused {
        element.focus()?;
    }
    if is_copied? { Ok(()) } else { Err("the browser refused to copy".into()) }
}
