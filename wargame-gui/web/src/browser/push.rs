//! Subscribes to Web Push. The page's service worker then shows what is pushed, whether or not the page is open.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use js_sys::{JSON, Reflect};
use wargame_client::ports::Job;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlElement, Notification, PushSubscription, PushSubscriptionOptionsInit, ServiceWorkerRegistration};

use super::Wake;
use crate::dom::{self, Outcome};

/// How often, and how far apart, it looks whether a new worker has started.
const LOOKS: u32 = 100;
const BETWEEN_LOOKS_MS: u32 = 100;

#[derive(Clone, Default)]
pub(super) struct Subscribing(Rc<Cell<Option<Result<String, String>>>>);

impl Subscribing {
    pub(super) fn start(key: String, wake: Wake) -> Subscribing {
        let job = Subscribing::default();
        let place = job.0.clone();
        spawn_local(async move {
            let cause =
                |error: JsValue| error.as_string().unwrap_or_else(|| js_sys::Error::from(error).message().into());
            place.set(Some(subscribe(&key).await.map_err(cause)));
            wake();
        });
        job
    }
}

impl Job for Subscribing {
    fn poll(&mut self) -> Option<Result<String, String>> {
        self.0.take()
    }
}

async fn subscribe(key: &str) -> Outcome<String> {
    if !Reflect::has(&dom::window(), &"PushManager".into())? {
        return Err("no PushManager".into());
    }
    JsFuture::from(Notification::request_permission()?).await?;
    let script = dom::element::<HtmlElement>("script")?.get_attribute("data-worker").unwrap_or_default();
    let registering = dom::window().navigator().service_worker().register(&script);
    let registration: ServiceWorkerRegistration = JsFuture::from(registering).await?.unchecked_into();
    for _ in (0..LOOKS).take_while(|_| registration.active().is_none()) {
        TimeoutFuture::new(BETWEEN_LOOKS_MS).await;
    }
    // One that is left from another member, or from another key, must not be shared.
    let pushes = registration.push_manager()?;
    if let Ok(old) = JsFuture::from(pushes.get_subscription()?).await?.dyn_into::<PushSubscription>() {
        JsFuture::from(old.unsubscribe()?).await?;
    }
    let options = PushSubscriptionOptionsInit::new();
    options.set_user_visible_only(true);
    Reflect::set(&options, &"applicationServerKey".into(), &key.into())?;
    let subscription = JsFuture::from(pushes.subscribe_with_options(&options)?).await?;
    Ok(JSON::stringify(&subscription)?.into())
}
