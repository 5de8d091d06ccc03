//! The client's files, compressed if the browser takes that. A name has a hash of its content, so it is kept for good.

use hyper::header::{self, HeaderValue};
use hyper::{Request, Response};

use super::routes::Answer;
use crate::base::client_files::ClientFiles;

/// The smallest first, each with the extension of its files. Browsers ask for Brotli only over HTTPS and on loopback.
const ENCODINGS: [(&str, &str); 2] = [("br", "br"), ("gzip", "gz")];

pub(super) fn answer(request: &Request<()>, client: &ClientFiles, name: &str) -> Option<Answer> {
    let kind = match name.rsplit('.').next()? {
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "lzma" => "application/x-lzma",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "wasm" => "application/wasm",
        "webmanifest" => "application/manifest+json",
        _ => return None,
    };
    let mut answer = Response::new(client.get(name)?.into());
    let mut accepted = ENCODINGS.into_iter().filter(|(encoding, _)| accepts(request, encoding));
    if let Some((encoding, bytes)) =
        accepted.find_map(|(encoding, end)| Some((encoding, client.get(&format!("{name}.{end}"))?)))
    {
        *answer.body_mut() = bytes.into();
        answer.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static(encoding));
    }
    for (name, value) in [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (header::VARY, "accept-encoding"),
    ] {
        answer.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    Some(answer)
}

/// Whether the browser takes this encoding.
pub(super) fn accepts(request: &Request<()>, encoding: &str) -> bool {
    let lines = request.headers().get_all(header::ACCEPT_ENCODING).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let is_refused = weight.trim().strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case(encoding) && !is_refused
    })
}
