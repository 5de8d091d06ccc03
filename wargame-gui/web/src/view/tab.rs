//! What the client shows outside its page: the tab's title and icon, sounds, notifications and the clipboard.

use js_sys::Reflect;
use wargame_client::{App, Clip};
use wasm_bindgen::JsCast;
use web_sys::{AudioContext, HtmlDocument, HtmlElement, HtmlTextAreaElement, Notification, NotificationPermission};

use crate::dom::{self, Outcome};

pub(crate) struct Tab {
    icon: HtmlElement,
    is_awaited: bool,
    /// Made for the first sound.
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
        if app.take_bell() && app.is_awaited() && !document.has_focus()? {
            notify(&app.title())?;
        }
        for clip in app.take_sounds() {
            self.play(&clip)?;
        }
        Ok(())
    }

    fn play(&mut self, Clip { rate, samples, .. }: &Clip) -> Outcome {
        // A browser may have no sound at all.
        let Some(audio) = self.audio.take().or_else(|| AudioContext::new().ok()) else { return Ok(()) };
        let audio = self.audio.insert(audio);
        // Until the player has touched the page, it stays silent.
        let _resumed = audio.resume()?;
        let buffer = audio.create_buffer(1, samples.len().max(1) as u32, *rate as f32)?;
        buffer.copy_to_channel(samples, 0)?;
        let source = audio.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&audio.destination())?;
        source.start()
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
