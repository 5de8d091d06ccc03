//! A socket's first bytes: whether it speaks TLS or plain frames, and whether that is allowed.

use std::sync::Arc;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_rustls::server::TlsStream;
use tracing::{Instrument, debug, info};
use wargame_common::protocol::{CloseReason, Frame, Message};

use super::ending::LINGER;
use super::{Connection, discard_input, run};
use crate::base::clock::Moment;
use crate::budget::{Account, Turn};
use crate::runtime::Shared;
use crate::wire::outbox::{Closure, encode};
use crate::wire::peer::PeerKind;

/// What the `log` setting calls this module.
const LOG_TARGET: &str = "wargamed::connection::door";
/// The first byte of a TLS handshake, with which no frame starts.
const TLS_HANDSHAKE: u8 = 22;
/// For the rate of its address, a connection counts as so many requests.
const CONNECTION_WEIGHT: usize = 10;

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

/// Gives nothing if the deadline comes first.
async fn before<T>(shared: &Shared, deadline: Moment, work: impl Future<Output = T>) -> Option<T> {
    tokio::select! {
        biased;
        done = work => Some(done),
        () = shared.clock.wait_until(Some(deadline)) => None,
    }
}

/// Looks at the first byte, and sets up TLS if the peer starts it. Gives nothing if the socket is to be dropped.
async fn open(socket: TcpStream, Connection { shared, outbox, .. }: &Connection) -> Option<Opened> {
    shared.stopping.run_until_cancelled(outbox.account().pace(CONNECTION_WEIGHT)).await;
    let deadline = shared.clock.now() + shared.options.limits.hello;
    let mut first = [0];
    let peeked = shared.stopping.run_until_cancelled(before(shared, deadline, socket.peek(&mut first))).await;
    let Some(peeked) = peeked else {
        outbox.close(Closure::Stopping);
        return Some(Opened::Plain(socket));
    };
    if peeked.is_none() {
        info!(target: LOG_TARGET, "closed: it sent nothing in time");
        outbox.account().count_refusal("hello");
        return None;
    }
    if first == [TLS_HANDSHAKE]
        && let Some(identity) = &shared.options.identity
    {
        match shared.stopping.run_until_cancelled(before(shared, deadline, identity.acceptor.accept(socket))).await {
            Some(Some(Ok(stream))) => return Some(Opened::Secure(stream.into())),
            Some(Some(Err(error))) => info!(target: LOG_TARGET, "closed: TLS failed: {error}"),
            Some(None) | None => info!(target: LOG_TARGET, "closed: TLS was not set up in time"),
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

/// Tells a peer that there are too many connections, if it speaks up within a moment. The turn bounds how many are told
/// at once.
pub(crate) async fn turn_away(socket: TcpStream, shared: Arc<Shared>, turn: Turn) {
    let account = turn.account();
    let farewell = async {
        let mut first = [0];
        socket.peek(&mut first).await?;
        match shared.options.identity.as_ref().filter(|_| first == [TLS_HANDSHAKE]) {
            Some(identity) => {
                account.pace(CONNECTION_WEIGHT).await;
                say_too_many(identity.acceptor.accept(socket).await?, account).await
            }
            None => say_too_many(socket, account).await,
        }
    };
    if let Ok(Err(error)) = timeout(LINGER, farewell).await {
        debug!(target: LOG_TARGET, %error, "cannot tell a peer that there are too many connections");
    }
}

async fn say_too_many(mut stream: impl AsyncRead + AsyncWrite + Unpin, account: &Account) -> std::io::Result<()> {
    let kind = if stream.read_u8().await? == b'{' { PeerKind::Full } else { PeerKind::Plain };
    let reason = Frame::json(&Message::Closing { reason: CloseReason::TooManyConnections.code().into() });
    stream.write_all(&encode([&reason, &Frame::Stop], kind)).await?;
    stream.shutdown().await?;
    discard_input(stream, account).await
}
