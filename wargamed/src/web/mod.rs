//! HTTP on the daemon's one port: the browser client's page and files, and the WebSocket that carries frames.
//!
//! A connection gets one answer and is closed, unless it becomes a WebSocket. So an idle browser holds no place among
//! its address's connections.

mod caller;
mod files;
mod page;
mod routes;
mod unsubscribe;
pub(crate) mod websocket;

use std::convert::Infallible;
use std::io;
use std::net::IpAddr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bytes::Bytes;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, StatusCode};
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::time::sleep;
use tracing::info;

pub(crate) use self::caller::Caller;
use crate::budget::Account;
use crate::runtime::Shared;

/// What each method's request starts with. `CONNECT` is left out, since `C` is a whole frame.
pub(crate) const METHODS: [&[u8]; 8] =
    [b"GET ", b"HEAD ", b"POST ", b"PUT ", b"PATCH ", b"DELETE ", b"OPTIONS ", b"TRACE "];
/// The most bytes that a request's line and headers may have.
const MAX_HEAD: usize = 32 << 10;
/// How long they may take to arrive.
const HEAD_PATIENCE: Duration = Duration::from_secs(5);
/// How long the answer may take to be read. That is enough for the whole client at 50 kbit/s.
const ANSWER_PATIENCE: Duration = Duration::from_secs(240);

/// One connection that speaks HTTP.
pub(crate) struct Visit<'a> {
    pub(crate) shared: &'a Arc<Shared>,
    /// The socket's other end, which may be a proxy.
    pub(crate) address: IpAddr,
    /// Who pays until the request says who sent it.
    pub(crate) account: &'a Account,
    pub(crate) is_secure: bool,
}

/// A connection that has become a WebSocket.
pub(crate) struct Upgrade {
    pub(crate) caller: Caller,
    /// What was read past the request.
    pub(crate) unread: Bytes,
}

/// Answers one request, and says whether the connection is now a WebSocket.
pub(crate) async fn serve(stream: &mut (impl AsyncRead + AsyncWrite + Unpin), visit: Visit<'_>) -> Option<Upgrade> {
    let has_asked = OnceLock::new();
    let upgraded = OnceLock::new();
    let service = service_fn(|request: Request<_>| {
        has_asked.get_or_init(|| ());
        let request = request.map(drop);
        let visit = &visit;
        let upgraded = &upgraded;
        async move {
            visit.shared.metrics.http_requests.inc();
            let caller = Caller::of(&request, visit);
            let response = routes::answer(&request, &caller, visit).await;
            if response.status() == StatusCode::SWITCHING_PROTOCOLS {
                upgraded.get_or_init(|| caller);
            }
            Ok::<_, Infallible>(response)
        }
    });
    let mut settings = http1::Builder::new();
    // Without `writev`, each answer would have a copy of its file.
    settings.max_buf_size(MAX_HEAD).header_read_timeout(None).half_close(true).writev(true);
    let exchange = settings.serve_connection(TokioIo::new(&mut *stream), service).without_shutdown();
    let impatience = async {
        sleep(HEAD_PATIENCE).await;
        if has_asked.get().is_some() {
            sleep(ANSWER_PATIENCE).await;
        }
    };
    let ended = tokio::select! {
        ended = exchange => Some(ended.map(|parts| parts.read_buf)),
        () = impatience => None,
    };
    match ended {
        Some(Ok(unread)) => return upgraded.into_inner().map(|caller| Upgrade { caller, unread }),
        Some(Err(error)) => {
            info!(%error, "closed: an HTTP request failed");
            if error.is_parse_too_large() {
                visit.account.count_refusal("length");
            }
        }
        None => {
            info!("closed: an HTTP request took too long");
            visit.account.count_refusal("hello");
            if has_asked.get().is_none() {
                let _peer_may_be_gone = refuse(stream, StatusCode::REQUEST_TIMEOUT).await;
            }
        }
    }
    None
}

/// Refuses a request that has not been read.
pub(crate) async fn refuse(stream: &mut (impl AsyncWrite + Unpin), status: StatusCode) -> io::Result<()> {
    let text = format!("{status}\n");
    let head = format!("HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: {}\r\n\r\n", text.len());
    stream.write_all((head + &text).as_bytes()).await
}
