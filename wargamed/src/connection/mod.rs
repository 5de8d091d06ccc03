//! One connection's task: it moves bytes both ways, and closes politely.
//!
//! It takes up a frame only when the last has been dealt with, little is left to write, and the peer's rate allows.
//! So a peer that sends fast is slowed, and loses nothing. All but the waiting is boxed, to take no room at rest.

mod browser;
mod ending;
mod feed;
mod handshake;
mod membership;
mod reader;
mod refusal;
mod request;
mod session;
mod sniff;
mod tls;

use std::io;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite};
use tokio::time::{Instant, sleep};
use tracing::{Span, error_span, info, warn};
use wargame_common::protocol::{Budget, Frame, HEARTBEAT_PATIENCE};

use self::ending::{End, LINGER};
pub(crate) use self::handshake::run_socket;
use self::reader::Reader;
pub(crate) use self::refusal::turn_away;
use self::session::Session;
use crate::budget::{Account, Meter};
use crate::runtime::{ConnectionInfo, Shared};
use crate::wire::outbox::{Attached, Closure, Outbox, encode};
use crate::wire::peer::{PeerId, PeerKind};

/// What the `log` setting calls the lines about who is let in.
const ADMISSION_LOG_TARGET: &str = "wargamed::daemon";
/// For the rate, a frame counts once more for each so many bytes.
const FRAME_WEIGHT: usize = 4096;

/// All that is left to do for a connection whose frames can now be read.
pub(crate) type Serving = BoxFuture<'static, ()>;

/// A connection that has been counted.
pub(crate) struct Connection {
    pub(crate) shared: Arc<Shared>,
    pub(crate) id: PeerId,
    pub(crate) outbox: Outbox,
    /// None for a connection in memory.
    ip: Option<IpAddr>,
    /// Whether what it sends is safe from whoever listens on the network.
    is_secure: bool,
}

impl Connection {
    /// Counts a new connection, unless a limit is reached.
    pub(crate) fn admit(
        shared: Arc<Shared>,
        address: String,
        ip: Option<IpAddr>,
        account: Account,
    ) -> Option<Connection> {
        let outbox = Outbox::new(account);
        let info = ConnectionInfo {
            outbox: outbox.clone(),
            address: address.clone(),
            name: None,
            is_full: false,
            ip,
            signed_in: None,
        };
        let added = shared.connections().add(info, &shared.options.limits);
        let Some(id) = added else {
            outbox.account().count_refusal("connections");
            let refused_before = shared.metrics.connections_refused.inc();
            // Whoever causes these could fill the log with them.
            if (refused_before + 1).is_power_of_two() {
                warn!(target: ADMISSION_LOG_TARGET, %address, "refused a connection: too many are open");
            }
            return None;
        };
        shared.metrics.connections.inc();
        if shared.stopping.is_cancelled() {
            outbox.close(Closure::Stopping);
        }
        let connection =
            Connection { shared, id, outbox, ip, is_secure: ip.is_none_or(|ip| ip.to_canonical().is_loopback()) };
        info!(target: ADMISSION_LOG_TARGET, parent: &connection.span(), %address, "connected");
        Some(connection)
    }

    /// Counts it anew, as that of a peer whom a proxy's address had hidden.
    fn readmit(self, address: IpAddr, account: Account) -> Option<Connection> {
        let shared = self.shared.clone();
        drop(self);
        Connection::admit(shared, address.to_string(), Some(address), account)
    }

    /// Serves it until it closes.
    pub(crate) fn serve(
        self,
        socket: impl AsyncRead + Unpin + Send + 'static,
        writer: impl AsyncWrite + Send + 'static,
    ) -> Serving {
        let mut reader = Reader::new(socket);
        Box::pin(async move {
            let outbox = self.outbox.attach(writer).await;
            let mut session = Session::new(&self);
            let end = tokio::select! {
                biased;
                closure = outbox.deliver() => End::Closed(closure),
                end = read(&mut reader, &mut session, &outbox, &self) => end,
            };
            Box::pin(close(end, session, reader, outbox, &self)).await;
        })
    }

    /// Who pays for what it causes.
    fn account(&self) -> &Account {
        self.outbox.account()
    }

    /// Names the peer in a line of the log, at a level that no filter hides. It is made anew, since such lines are few.
    pub(crate) fn span(&self) -> Span {
        error_span!(parent: None, "connection", peer = %self.id)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.shared.connections().remove(self.id);
        self.shared.metrics.connections.dec();
    }
}

/// Tells the table and then the peer that the connection ends.
async fn close(
    end: End,
    session: Session<'_>,
    reader: Reader<impl AsyncRead + Unpin>,
    outbox: Attached<'_>,
    connection: &Connection,
) {
    connection.span().in_scope(|| end.log());
    if let Some(limit) = end.limit() {
        connection.account().count_refusal(limit);
    }
    let meant_to_be = if reader.opened_with_json() { PeerKind::Full } else { PeerKind::Plain };
    let last = encode(end.last_words().iter().chain([&Frame::Stop]), session.kind().unwrap_or(meant_to_be));
    let socket = reader.into_socket();
    let stopping = &connection.shared.stopping;
    stopping.run_until_cancelled(session.disconnect()).await;
    let goodbye = async {
        outbox.finish(&last).await?;
        discard_input(socket, connection.account()).await
    };
    let patience = async {
        sleep(LINGER).await;
        stopping.run_until_cancelled(sleep(end.linger() - LINGER)).await;
    };
    tokio::select! {
        _peer_may_be_gone = goodbye => {}
        () = patience => {}
    }
}

/// Reads to the end, at the address's rate. Closing with unread input would reset the connection, and the peer could
/// lose the last words.
async fn discard_input(mut socket: impl AsyncRead + Unpin, account: &Account) -> io::Result<()> {
    let mut buffer = vec![0; 4 * FRAME_WEIGHT];
    loop {
        match socket.read(&mut buffer).await {
            Ok(0) => return Ok(()),
            Err(error) if error.kind() != io::ErrorKind::Interrupted => return Err(error),
            _ => account.pace(1).await,
        }
    }
}

/// Reads and handles frames, until there is a cause to stop.
async fn read(
    reader: &mut Reader<impl AsyncRead + Unpin>,
    session: &mut Session<'_>,
    outbox: &Attached<'_>,
    connection: &Connection,
) -> End {
    let Shared { clock, options, metrics, .. } = &*connection.shared;
    let account = connection.account();
    let mut rate = account.address().map(|_| Box::new(Meter::of_connection(&options.limits)));
    // For the opening, then for the heartbeat. Putting one timer off costs less than making one for each frame.
    let mut deadline = clock.now() + options.limits.hello;
    let mut timer = pin!(sleep(options.limits.hello));
    loop {
        let is_open = session.kind().is_some();
        reader.allow_long(session.is_seated(), session.kind() == Some(PeerKind::Full));
        if session.wants_heartbeat() {
            deadline = clock.now() + HEARTBEAT_PATIENCE;
            timer.as_mut().reset(Instant::now() + HEARTBEAT_PATIENCE);
        }
        let silence = async {
            timer.as_mut().await;
            // The time for which the daemon stood still does not count.
            while let Some(pause) = clock.pause_until(deadline) {
                timer.as_mut().reset(Instant::now() + pause);
                timer.as_mut().await;
            }
        };
        let next_frame = async {
            outbox.drained().await;
            reader.next(account).await
        };
        let frame = tokio::select! {
            biased;
            () = silence, if !is_open || session.wants_heartbeat() => {
                return if is_open { End::NoHeartbeat } else { End::NoHello };
            }
            next = next_frame => match next {
                Ok(Some(frame)) => frame,
                Ok(None) => return End::HungUp,
                Err(error) => return End::Broken(error),
            },
        };
        metrics.frames.inc();
        let requests = 1 + frame.length() / FRAME_WEIGHT;
        if rate.is_some() {
            Box::pin(account.pace(requests)).await;
        }
        let flow = Box::pin(session.handle(frame)).await;
        if flow.is_break() {
            return End::Left;
        }
        reader.release();
        // Frames that are already read would otherwise be handled without a break, for as long as they last.
        tokio::task::consume_budget().await;
        if let Some(rate) = &mut rate {
            rate.charge(requests as u64);
            if let Some(wait) = rate.debt() {
                Box::pin(account.wait_for(Budget::Requests, wait)).await;
            }
        }
    }
}
