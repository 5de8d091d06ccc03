//! The link in each mail that stops the mail. As RFC 8058 has it, only a POST does that, so no link checker can.

use hyper::header::{self, HeaderValue};
use hyper::{Method, Response, StatusCode};

use super::Visit;
use super::caller::Caller;
use super::routes::{Answer, plain_text};
use crate::budget::Allowance;
use crate::club::{Error, notices};

/// The page has one form, and nothing else.
const POLICY: &str = "default-src 'none'; form-action 'self'; frame-ancestors 'none'";
const QUESTION: &str = include_str!("unsubscribe.html");

pub(super) async fn answer(method: &Method, key: &str, caller: &Caller, visit: &Visit<'_>) -> Answer {
    if method != Method::POST {
        let mut answer = Response::new(QUESTION.into());
        answer.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static("text/html; charset=utf-8"));
        answer.headers_mut().insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
        return answer;
    }
    if caller.account.spend(Allowance::SignIns).is_err() {
        return plain_text(StatusCode::TOO_MANY_REQUESTS, "there have been too many of these from your address");
    }
    let key = key.to_owned();
    match visit.shared.write_books(move |books| notices::unsubscribe(books, &key)).await {
        Ok(()) => plain_text(StatusCode::OK, "You will get no more mail.\nVous ne recevrez plus de courriel."),
        Err(Error::Store(_)) => plain_text(StatusCode::SERVICE_UNAVAILABLE, "the store fails: try again later"),
        Err(_) => plain_text(StatusCode::NOT_FOUND, "this link is no longer in use"),
    }
}
