//! A socket's first bytes: whether it speaks TLS or plain frames, and whether that is allowed.

use tokio::net::TcpStream;
use tokio::time::{Instant, timeout_at};
use tokio_rustls::server::TlsStream;
use tracing::{Instrument, info};
use wargame_common::protocol::{CloseReason, Message};

use super::{Connection, run};
use crate::wire::outbox::Closure;

/// What the `log` setting calls this module.
const LOG_TARGET: &str = "wargamed::connection::door";
/// The first byte of a TLS handshake, with which no frame starts.
const TLS_HANDSHAKE: u8 = 22;

enum Opened {
    Plain(TcpStream),
    Secure(Box<TlsStream<TcpStream>>),
}

/// Serves a socket until it closes. What is boxed takes no room in a connection that does not use it, or no longer
/// does.
pub(crate) async fn run_socket(socket: TcpStream, connection: Connection) {
    let opened = Box::pin(open(socket, &connection).instrument(connection.span())).await;
    match opened {
        Some(Opened::Plain(socket)) => {
            let (reader, writer) = socket.into_split();
            run(reader, writer, &connection).await;
        }
        Some(Opened::Secure(stream)) => {
            let (reader, writer) = tokio::io::split(stream);
            Box::pin(run(reader, writer, &connection)).await;
        }
        None => {}
    }
}

/// Looks at the first byte, and sets up TLS if the peer starts it. Gives nothing if the socket is to be dropped.
async fn open(socket: TcpStream, Connection { shared, outbox, .. }: &Connection) -> Option<Opened> {
    let deadline = Instant::now() + shared.options.limits.hello;
    let mut first = [0];
    let peeked = shared.stopping.run_until_cancelled(timeout_at(deadline, socket.peek(&mut first))).await;
    let Some(peeked) = peeked else {
        outbox.close(Closure::Stopping);
        return Some(Opened::Plain(socket));
    };
    if peeked.is_err() {
        info!(target: LOG_TARGET, "closed: it sent nothing in time");
        return None;
    }
    if first == [TLS_HANDSHAKE]
        && let Some(identity) = &shared.options.identity
    {
        match shared.stopping.run_until_cancelled(timeout_at(deadline, identity.acceptor.accept(socket))).await {
            Some(Ok(Ok(stream))) => return Some(Opened::Secure(stream.into())),
            Some(Ok(Err(error))) => info!(target: LOG_TARGET, "closed: TLS failed: {error}"),
            Some(Err(_)) | None => info!(target: LOG_TARGET, "closed: TLS was not set up in time"),
        }
        return None;
    }
    if shared.options.requires_tls {
        info!(target: LOG_TARGET, "refused: TLS is required");
        shared.metrics.connections_refused.inc();
        if first == *b"{" {
            outbox.tell(&Message::Closing { reason: CloseReason::TlsRequired.code().into() });
        }
        outbox.close(Closure::Dismissed);
    }
    Some(Opened::Plain(socket))
}
