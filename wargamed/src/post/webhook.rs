//! Notices in the club's chat room. The body suits the incoming webhooks of Discord, Slack and Matrix's Hookshot.

use std::str::FromStr;
use std::sync::Arc;

use hyper::header::CONTENT_TYPE;
use hyper::{Request, Uri};
use serde_json::json;

use super::Failure;
use super::http::{self, Chooser};
use super::wording::{self, Wording};
use crate::club::notices::Delivery;
use crate::runtime::Shared;

/// The room's address, which is a secret, and so is never shown.
#[derive(Clone)]
pub(crate) struct Webhook(Uri);

impl FromStr for Webhook {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Webhook, &'static str> {
        let is_fit = |uri: &Uri| {
            matches!(uri.scheme_str(), Some("http" | "https"))
                && uri.authority().is_some_and(|it| !it.as_str().contains('@'))
        };
        let uri = text.trim().parse().ok().filter(is_fit);
        uri.map(Webhook)
            .ok_or("this is not a webhook's address: expected one such as https://chat.example.org/hooks/abc")
    }
}

/// Users' text with each sign that could start a mention, a link or markup replaced by its full-width form.
///
/// Each service escapes in its own way, and none reads anything into these.
fn inert(text: &str) -> String {
    const TO_FULL_WIDTH: u32 = 0xfee0;
    let widened = |letter: char| {
        let is_active = letter.is_ascii_punctuation() && !",'-?".contains(letter);
        char::from_u32(u32::from(letter) + TO_FULL_WIDTH).filter(|_| is_active).unwrap_or(letter)
    };
    text.chars().map(widened).collect()
}

impl Webhook {
    /// The whole room reads it, so a private table's link leads to the lobby.
    pub(super) async fn send(self, shared: Arc<Shared>, delivery: Arc<Delivery>) -> Result<(), Failure> {
        let Wording { heading, detail, path } = Wording::of(&delivery);
        let is_private = delivery.notice.is_private;
        let mut parts = vec![inert(&delivery.name), heading.into()];
        parts.extend((!is_private && !detail.is_empty()).then(|| inert(&detail)));
        parts.extend(wording::link(&shared, if is_private { "lobby" } else { &path }));
        let text = parts.join(" · ");
        let body = json!({ "text": text, "content": text, "allowed_mentions": { "parse": [] } });
        let request = Request::builder().header(CONTENT_TYPE, "application/json");
        http::post(&self.0, Chooser::Admin, request, body.to_string().into()).await.map_err(|(_, failure)| failure)
    }
}
