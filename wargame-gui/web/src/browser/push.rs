//! Subscribes to Web Push. The page's service worker then shows what is pushed, whether or not the page is open.

use gloo_timers::future::TimeoutFuture;
use js_sys::{JSON, Reflect};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlElement, Notification, PushSubscription, PushSubscriptionOptionsInit, ServiceWorkerRegistration};

use crate::dom::{self, Outcome};

/// How often, and how far apart, it looks whether a new worker has started.
const LOOKS: u32 = 100;
const BETWEEN_LOOKS_MS: u32 = 100;

/// Gives the subscription, as JSON.
pub(super) async fn subscribe(key: String) -> Outcome<String> {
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
