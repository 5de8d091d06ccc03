//! A socket's first bytes: whether it speaks TLS or plain frames, and whether that is allowed.

use tokio::net::TcpStream;
use tokio::time::{Instant, timeout_at};
use tokio_rustls::server::TlsStream;
use tracing::{Instrument, info};
use wargame_common::protocol::Message;

use super::{Arrival, run};
use crate::outbox::Closure;

/// The first byte of a TLS handshake, with which no frame starts.
const TLS_HANDSHAKE: u8 = 22;

enum Opened {
    Plain(TcpStream),
    Secure(Box<TlsStream<TcpStream>>),
}

/// What is boxed takes no room in a connection that does not use it, or no longer does.
pub(crate) async fn run_socket(socket: TcpStream, arrival: Arrival) {
    let opened = Box::pin(open(socket, &arrival).instrument(arrival.span())).await;
    match opened {
        Some(Opened::Plain(socket)) => {
            let (reader, writer) = socket.into_split();
            run(reader, writer, &arrival).await;
        }
        Some(Opened::Secure(stream)) => {
            let (reader, writer) = tokio::io::split(stream);
            Box::pin(run(reader, writer, &arrival)).await;
        }
        None => {}
    }
}

async fn open(socket: TcpStream, Arrival { shared, outbox, .. }: &Arrival) -> Option<Opened> {
    let (deadline, mut first) = (Instant::now() + shared.options.limits.hello, [0]);
    let peeked = shared.stopping.run_until_cancelled(timeout_at(deadline, socket.peek(&mut first))).await;
    match (peeked, first, &shared.options.identity) {
        (None, ..) => outbox.close(Closure::Stopping),
        (Some(Err(_)), ..) => {
            info!("closed: it sent nothing in time");
            return None;
        }
        (_, [TLS_HANDSHAKE], Some(identity)) => {
            match shared.stopping.run_until_cancelled(timeout_at(deadline, identity.acceptor.accept(socket))).await {
                Some(Ok(Ok(stream))) => return Some(Opened::Secure(stream.into())),
                Some(Ok(Err(error))) => info!("closed: TLS failed: {error}"),
                Some(Err(_)) | None => info!("closed: TLS was not set up in time"),
            }
            return None;
        }
        _ if shared.options.requires_tls => {
            info!("refused: TLS is required");
            shared.metrics.connections_refused.inc();
            if first == *b"{" {
                outbox.tell(&Message::Closing { reason: "tls_required".into() });
            }
            outbox.close(Closure::Dismissed);
        }
        _ => {}
    }
    Some(Opened::Plain(socket))
}
