//! One POST to another server. It follows no redirect, and calls only the addresses that it has checked.

use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, SystemTime};

use bytes::Bytes;
use http_body_util::Full;
use hyper::header::{HOST, HeaderValue, RETRY_AFTER, USER_AGENT};
use hyper::http::request::Builder;
use hyper::{Request, Response, StatusCode, Uri};
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpStream, lookup_host};
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::pki_types::ServerName;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

use super::Failure;
use crate::base::tls;
use crate::club::push::is_public;

static TLS: LazyLock<TlsConnector> = LazyLock::new(|| {
    let roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.into() };
    let config = ClientConfig::builder_with_provider(tls::provider()).with_safe_default_protocol_versions();
    Arc::new(config.expect("ring has the usual versions").with_root_certificates(roots).with_no_client_auth()).into()
});

/// Whose choice an address is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Chooser {
    Admin,
    /// It must then lead to the internet.
    Member,
}

/// Checks all that a name has resolved to.
fn check_addresses(addresses: &[SocketAddr], chooser: Chooser) -> Result<(), Failure> {
    let may_call = chooser == Chooser::Admin || addresses.iter().all(|address| is_public(address.ip()));
    if may_call { Ok(()) } else { Err(Failure::Gone) }
}

/// Posts a body with the headers that `request` has, and gives the status of a refusal with the failure.
pub(super) async fn post(
    uri: &Uri,
    chooser: Chooser,
    request: Builder,
    body: Vec<u8>,
) -> Result<(), (Option<StatusCode>, Failure)> {
    let for_now = |error: io::Error| (None, Failure::ForNow(error.to_string(), None));
    let is_https = uri.scheme_str() == Some("https");
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    let port = uri.port_u16().unwrap_or(if is_https { 443 } else { 80 });
    let addresses: Vec<_> = lookup_host((host, port)).await.map_err(for_now)?.collect();
    check_addresses(&addresses, chooser).map_err(|failure| (None, failure))?;

    let request = request
        .method("POST")
        .uri(uri.path_and_query().map_or("/", |path| path.as_str()))
        .header(HOST, uri.authority().map_or("", |authority| authority.as_str()))
        .header(USER_AGENT, concat!("wargamed/", env!("CARGO_PKG_VERSION")))
        .body(Full::from(body))
        .map_err(|error| (None, Failure::ForGood(error.to_string())))?;
    let exchanging = async {
        let socket = TcpStream::connect(&addresses[..]).await?;
        if !is_https {
            return exchange(socket, request).await;
        }
        let name = ServerName::try_from(host.to_owned()).map_err(io::Error::other)?;
        exchange(TLS.connect(name, socket).await?, request).await
    };
    judge(&exchanging.await.map_err(for_now)?)
}

async fn exchange(
    stream: impl AsyncRead + AsyncWrite + Unpin,
    request: Request<Full<Bytes>>,
) -> io::Result<Response<()>> {
    let (mut sender, connection) =
        hyper::client::conn::http1::handshake(TokioIo::new(stream)).await.map_err(io::Error::other)?;
    let mut answering = std::pin::pin!(sender.send_request(request));
    let answer = tokio::select! {
        answer = &mut answering => answer,
        _ended = connection => answering.await,
    };
    Ok(answer.map_err(io::Error::other)?.map(drop))
}

fn judge(answer: &Response<()>) -> Result<(), (Option<StatusCode>, Failure)> {
    let status = answer.status();
    let cause = format!("the server answered {status}");
    let may_pass =
        status.is_server_error() || [StatusCode::TOO_MANY_REQUESTS, StatusCode::REQUEST_TIMEOUT].contains(&status);
    match status {
        _ if status.is_success() => Ok(()),
        _ if may_pass => {
            Err((Some(status), Failure::ForNow(cause, answer.headers().get(RETRY_AFTER).and_then(retry_after))))
        }
        _ => Err((Some(status), Failure::ForGood(cause))),
    }
}

/// It is a number of seconds, or a date.
fn retry_after(value: &HeaderValue) -> Option<Duration> {
    let text = value.to_str().ok()?;
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.or_else(|| httpdate::parse_http_date(text).ok()?.duration_since(SystemTime::now()).ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_members_address_must_resolve_to_the_internet_alone() {
        let [public, private] = ["1.2.3.4:443", "192.168.1.1:443"].map(|address| address.parse().unwrap());
        assert!(check_addresses(&[public], Chooser::Member).is_ok());
        assert!(check_addresses(&[public, private], Chooser::Member).is_err());
        assert!(check_addresses(&[private], Chooser::Admin).is_ok());
    }

    #[test]
    fn retry_after_is_seconds_or_a_date() {
        let read = |text: &str| retry_after(&text.parse().unwrap()).map(|pause| pause.as_secs());
        let in_an_hour = httpdate::fmt_http_date(SystemTime::now() + Duration::from_secs(3600));
        assert!(read(&in_an_hour).is_some_and(|seconds| (3500..=3600).contains(&seconds)));
        assert_eq!(["7", "-1", "soon", "1e99"].map(read), [Some(7), None, None, None]);
    }
}
