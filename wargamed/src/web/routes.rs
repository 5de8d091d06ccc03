//! Which answer each request gets, and the headers that all answers have.

use bytes::Bytes;
use http_body_util::Full;
use hyper::body::Body;
use hyper::header::{self, HeaderValue};
use hyper::{Method, Request, Response, StatusCode};
use tracing::info;
use tungstenite::handshake::server::create_response_with_body;
use wargame_common::protocol::Budget;

use super::caller::{self, Caller};
use super::page::{self, Subject};
use super::{Visit, files, unsubscribe};
use crate::budget::Demand;

/// A file is sent from memory as it is, so that so many of its bytes cost its caller one. A class can then load at once.
const FILE_DISCOUNT: usize = 8;
/// For the rate of a peer behind a proxy, a request counts as so many, as a connection of its own would.
const REQUEST_WEIGHT: usize = 10;
/// The page runs its own script and WebAssembly, and reaches no other host.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'none'; \
    frame-ancestors 'none'";

pub(super) type Answer = Response<Full<Bytes>>;

enum Route<'a> {
    Page(Subject<'a>),
    File(&'a str),
    Play,
}

impl Route<'_> {
    fn of(path: &str) -> Option<Route<'_>> {
        let steps: Vec<_> = path.strip_prefix('/')?.split('/').collect();
        match steps[..] {
            ["" | "lobby" | "new" | "editor" | "tutorial" | "account" | "ratings" | "tournaments" | "moderation"] => {
                Some(Route::Page(Subject::Start))
            }
            ["campaign" | "puzzles"] => Some(Route::Page(Subject::Start)),
            ["tutorial" | "puzzles", name] if !name.is_empty() => Some(Route::Page(Subject::Lesson)),
            ["member" | "tournament", name] if !name.is_empty() => Some(Route::Page(Subject::Club)),
            ["t", table] if !table.is_empty() => Some(Route::Page(Subject::Table(table))),
            ["r", _, number] if number.parse::<u32>().is_ok() => Some(Route::Page(Subject::Replay)),
            ["files", name] => Some(Route::File(name)),
            ["play"] => Some(Route::Play),
            _ => None,
        }
    }
}

pub(super) async fn answer(request: &Request<()>, caller: &Caller, visit: &Visit<'_>) -> Answer {
    if caller.is_proxied {
        caller.account.pace(REQUEST_WEIGHT).await;
    }
    let path = request.uri().path();
    let mut answer =
        match path.rsplit_once("/unsubscribe/").filter(|_| visit.is_secure || !visit.shared.options.requires_tls) {
            Some((_, key)) => unsubscribe::answer(request.method(), key, caller, visit).await,
            None => caller.account.timed(|| route(request, visit)),
        };
    // A WebSocket is told in frames of any budget that has run out, which a page can read.
    if answer.status() == StatusCode::SWITCHING_PROTOCOLS {
        return answer;
    }
    if let Err(shortage) = caller.account.enter(Demand::Reading, None).await {
        let seconds = shortage.retry_after_ms.div_ceil(1000);
        let cause = format!("this address has used up its `{}` budget: try again in {seconds} s", shortage.budget);
        answer = plain_text(StatusCode::TOO_MANY_REQUESTS, &cause);
        answer.headers_mut().insert(header::RETRY_AFTER, seconds.into());
    }
    if request.method() != Method::HEAD {
        caller.account.charge(Budget::Sent, answer.body().size_hint().lower() as usize / FILE_DISCOUNT);
    }
    for (name, value) in [
        (header::CONNECTION, "close"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        answer.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    answer
}

fn route(request: &Request<()>, visit: &Visit<'_>) -> Answer {
    let options = &visit.shared.options;
    if options.requires_tls && !visit.is_secure {
        return plain_text(StatusCode::FORBIDDEN, "this daemon requires TLS: use https://");
    }
    if ![Method::GET, Method::HEAD].contains(request.method()) {
        let mut answer = plain_text(StatusCode::METHOD_NOT_ALLOWED, "only GET and HEAD are served");
        answer.headers_mut().insert(header::ALLOW, HeaderValue::from_static("GET, HEAD"));
        return answer;
    }
    // A proxy may pass the public prefix on, or strip it.
    let path = request.uri().path();
    let prefix = options.web.public_url.as_ref().map_or("", |url| &url.prefix);
    match path.strip_prefix(prefix).and_then(Route::of).or_else(|| Route::of(path)) {
        Some(Route::Page(subject)) => page::answer(request, &subject, visit),
        Some(Route::File(name)) => {
            let file = options.web.client.as_ref().and_then(|client| files::answer(request, client, name));
            file.unwrap_or_else(|| plain_text(StatusCode::NOT_FOUND, "there is no such file"))
        }
        Some(Route::Play) if !caller::is_own_origin(request, &options.web) => {
            let cause = "this page's origin is neither the request's Host nor `web.public_url`";
            info!(cause, "refused a WebSocket");
            plain_text(StatusCode::FORBIDDEN, cause)
        }
        Some(Route::Play) => create_response_with_body(request, Full::default)
            .unwrap_or_else(|error| plain_text(StatusCode::BAD_REQUEST, &format!("this is for a WebSocket: {error}"))),
        None => plain_text(StatusCode::NOT_FOUND, "there is no such page"),
    }
}

/// An answer in plain text.
pub(super) fn plain_text(status: StatusCode, line: &str) -> Answer {
    let mut answer = Response::new(format!("{line}\n").into());
    *answer.status_mut() = status;
    answer.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static("text/plain; charset=utf-8"));
    answer
}
