//! A socket's first bytes: whether it speaks TLS, then whether frames or HTTP, and whether that is allowed.

use std::net::IpAddr;

use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_rustls::server::TlsStream;
use tracing::{Instrument, info};
use wargame_common::protocol::{CloseReason, Frame, Message};

use super::sniff::Start;
use super::{Connection, Serving, browser, tls};
use crate::base::clock::Moment;
use crate::runtime::Shared;
use crate::wire::outbox::Closure;

/// What the `log` setting calls this module.
pub(super) const LOG_TARGET: &str = "wargamed::connection::door";
/// For the rate of its address, a connection counts as so many requests.
pub(super) const CONNECTION_WEIGHT: usize = 10;

enum Opened {
    Plain(TcpStream),
    Secure(Box<TlsStream<TcpStream>>),
}

/// Serves a socket until it closes. All that it takes to open is freed before then, so it takes no room at rest.
pub(crate) async fn run_socket(socket: TcpStream, address: IpAddr, connection: Connection) {
    let Some(serving) = Box::pin(prepare(socket, address, connection)).await else { return };
    serving.await;
}

/// Deals with all that comes before the first frame. Gives nothing if none will come.
async fn prepare(socket: TcpStream, address: IpAddr, connection: Connection) -> Option<Serving> {
    let (opened, start) = open(socket, &connection).instrument(connection.span()).await?;
    match opened {
        Opened::Plain(socket) => {
            let (reader, writer) = socket.into_split();
            prepare_stream(start, reader, writer, connection, address, false).await
        }
        Opened::Secure(stream) => {
            let (reader, writer) = tokio::io::split(stream);
            prepare_stream(start, reader, writer, connection, address, true).await
        }
    }
}

async fn prepare_stream(
    start: Start,
    reader: impl AsyncRead + Unpin + Send + 'static,
    writer: impl AsyncWrite + Unpin + Send + 'static,
    connection: Connection,
    address: IpAddr,
    is_secure: bool,
) -> Option<Serving> {
    if start.is_http() {
        return browser::answer(start.put_back(reader), writer, connection, address, is_secure).await;
    }
    let connection = admit_frames(connection, &start, address, is_secure)?;
    Some(connection.serve(start.put_back(reader), writer))
}

/// A peer that may not speak frames as it does is let in only to be told so.
fn admit_frames(mut connection: Connection, start: &Start, address: IpAddr, is_secure: bool) -> Option<Connection> {
    // A proxy is spared the limits only for the peers that it names.
    if connection.shared.options.web.is_proxy(address) {
        let account = connection.shared.accounts.of(address);
        connection = connection.readmit(address, account)?;
    }
    connection.is_secure |= is_secure;
    let Connection { shared, outbox, .. } = &connection;
    if shared.options.requires_tls && !is_secure && !shared.stopping.is_cancelled() {
        info!(target: LOG_TARGET, parent: &connection.span(), "refused: TLS is required");
        shared.metrics.connections_refused.inc();
        if start.is_json() {
            outbox.tell(&Message::Closing { reason: CloseReason::TlsRequired.code().into() });
        }
        outbox.close(Closure::Dismissed);
    }
    Some(connection)
}

/// How a wait for the peer ended.
enum Waited<T> {
    Done(T),
    TooLong,
    Stopping,
}

async fn before<T>(shared: &Shared, deadline: Moment, work: impl Future<Output = T>) -> Waited<T> {
    tokio::select! {
        biased;
        () = shared.stopping.cancelled() => Waited::Stopping,
        done = work => Waited::Done(done),
        () = shared.clock.wait_until(Some(deadline)) => Waited::TooLong,
    }
}

/// Sets up TLS if the peer starts it, and reads the first bytes after that. Gives nothing if the socket is to be dropped.
async fn open(mut socket: TcpStream, Connection { shared, outbox, .. }: &Connection) -> Option<(Opened, Start)> {
    shared.stopping.run_until_cancelled(outbox.account().pace(CONNECTION_WEIGHT)).await;
    let deadline = shared.clock.now() + shared.options.limits.hello;
    let mut first = [0];
    let mut start = Start::default();
    let peeked = before(shared, deadline, socket.peek(&mut first)).await;
    let identity = shared.options.identity.as_ref().filter(|_| first == [tls::FIRST_BYTE]);
    let (opened, read) = match (peeked, identity) {
        (Waited::Done(_), Some(identity)) => {
            let mut stream = match before(shared, deadline, tls::accept(socket, identity, &shared.options.web)).await {
                Waited::Done(Ok(Some(stream))) => stream,
                // It only came to check the domain.
                Waited::Done(Ok(None)) => return None,
                Waited::Done(Err(error)) => {
                    info!(target: LOG_TARGET, "closed: TLS failed: {error}");
                    return None;
                }
                Waited::TooLong | Waited::Stopping => {
                    info!(target: LOG_TARGET, "closed: TLS was not set up in time");
                    return None;
                }
            };
            let read = before(shared, deadline, start.read(&mut stream)).await;
            (Opened::Secure(stream), read)
        }
        _ => {
            let read = before(shared, deadline, start.read(&mut socket)).await;
            (Opened::Plain(socket), read)
        }
    };
    match read {
        // A socket that has failed fails again when it is next read, and is logged there.
        Waited::Done(_) => {}
        Waited::Stopping => outbox.close(Closure::Stopping),
        Waited::TooLong => {
            info!(target: LOG_TARGET, "closed: it sent nothing in time");
            outbox.account().count_refusal("hello");
            if let Opened::Secure(mut stream) = opened {
                let _peer_may_be_gone = stream.write_all(&Frame::Stop.to_bytes()).await;
                let _peer_may_be_gone = stream.shutdown().await;
            }
            return None;
        }
    }
    Some((opened, start))
}
