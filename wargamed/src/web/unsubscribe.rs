//! The link in each mail that stops the mail. As RFC 8058 has it, only a POST does that, so no link checker can.

use hyper::header::{self, HeaderValue};
use hyper::{Method, Response, StatusCode};

use super::Visit;
use super::caller::Caller;
use super::routes::{Answer, plain_text};
use crate::budget::Allowance;
use crate::club::{Error, notices};

/// The page has its style and one form, and nothing else.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'";
const PAGE: &str = include_str!("unsubscribe.html");
const QUESTION: &str = r#"<form method="post">
<p>The club mails you when a game waits for you. You can turn that on again under Account.</p>
<p><button type="submit">Send me no more mail</button></p>
<p lang="fr">Le club vous écrit quand une partie vous attend. Vous pourrez le réactiver sous Compte.</p>
<p><button type="submit" lang="fr">Ne plus m’envoyer de courriel</button></p>
</form>"#;
const DONE: &str = r#"<p>You will get no more mail.</p><p lang="fr">Vous ne recevrez plus de courriel.</p>"#;
const UNKNOWN: &str = r#"<p>This link is no longer in use.</p><p lang="fr">Ce lien n’est plus valable.</p>"#;

fn page(status: StatusCode, content: &'static str) -> Answer {
    let mut answer = Response::new(PAGE.replace("<!-- content -->", content).into());
    *answer.status_mut() = status;
    answer.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static("text/html; charset=utf-8"));
    answer.headers_mut().insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    answer
}

pub(super) async fn answer(method: &Method, key: &str, caller: &Caller, visit: &Visit<'_>) -> Answer {
    if method != Method::POST {
        return page(StatusCode::OK, QUESTION);
    }
    if caller.account.spend(Allowance::SignIns).is_err() {
        return plain_text(StatusCode::TOO_MANY_REQUESTS, "there have been too many of these from your address");
    }
    let key = key.to_owned();
    match visit.shared.write_books(move |books| notices::unsubscribe(books, &key)).await {
        Ok(()) => page(StatusCode::OK, DONE),
        Err(Error::Store(_)) => plain_text(StatusCode::SERVICE_UNAVAILABLE, "the store fails: try again later"),
        Err(_) => page(StatusCode::NOT_FOUND, UNKNOWN),
    }
}
