//! Starts the tables, accepts connections, and stops them all in order.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};
use tokio::io::{AsyncRead, AsyncWrite, DuplexStream};
use tokio::net::{TcpListener, TcpStream};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{Instrument, error_span, info, warn};
use wargame_common::protocol::HOUSE_TABLE;
use wargame_common::wargame::{Planning, Rules, Save, Wargame};

use crate::peer::PeerId;
use crate::table::{Patience, TableHandle};
use crate::{connection, wargame};

/// How long to wait after `accept` fails, as it does when file descriptors run out.
const ACCEPT_PAUSE: Duration = Duration::from_millis(200);
const KEEPALIVE: TcpKeepalive = TcpKeepalive::new().with_time(Duration::from_secs(60));
const MEMORY_LINK_BYTES: usize = 64 << 10;

/// How the house table is set up.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct House {
    /// What each new game starts from.
    pub map: Save,
    /// The rules of a loaded game that names none.
    pub rules: Arc<Rules>,
    /// When the two sides plan.
    pub planning: Planning,
    /// How long a seat is kept for a full peer whose connection ended.
    pub grace: Duration,
    /// How long a player may hold up the table without sending anything.
    pub silence: Duration,
    /// Whether one screen serves both seats. A save then brings back both plans, and nobody is dropped for silence.
    pub is_hotseat: bool,
}

impl House {
    /// The default of [`House::grace`].
    pub const GRACE: Duration = Duration::from_secs(2 * 60);
    /// The default of [`House::silence`].
    pub const SILENCE: Duration = Duration::from_secs(15 * 60);

    /// A table for play over the network, with every other choice at its default.
    pub fn new(map: Save, rules: Arc<Rules>) -> House {
        House {
            map,
            rules,
            planning: Planning::InTurn,
            grace: House::GRACE,
            silence: House::SILENCE,
            is_hotseat: false,
        }
    }
}

/// A running daemon. Its clones are handles on the same one, and all of its methods need a tokio runtime.
#[derive(Clone)]
pub struct Daemon {
    house: TableHandle,
    stopping: CancellationToken,
    connections: TaskTracker,
    last_peer: Arc<AtomicU64>,
}

impl Daemon {
    /// Starts a daemon that listens nowhere yet.
    pub fn start(House { map, rules, planning, grace, silence, is_hotseat }: House) -> Daemon {
        let options = wargame::Options { map, rules, planning, is_hotseat };
        let patience = Patience { grace, silence: (!is_hotseat).then_some(silence) };
        Daemon {
            house: TableHandle::spawn::<Wargame>(HOUSE_TABLE, options, patience),
            stopping: CancellationToken::new(),
            connections: TaskTracker::new(),
            last_peer: Arc::default(),
        }
    }

    /// Opens a connection in memory. It speaks the same bytes as a socket.
    pub fn connect(&self) -> DuplexStream {
        let (near, far) = tokio::io::duplex(MEMORY_LINK_BYTES);
        self.admit(far, "memory");
        near
    }

    /// Accepts connections until `shutdown` completes, then stops the daemon.
    pub async fn serve(&self, listener: TcpListener, shutdown: impl Future) {
        tokio::select! {
            _ = shutdown => {}
            () = self.stopping.cancelled() => {}
            () = self.accept(listener) => {}
        }
        self.stop().await;
    }

    /// Tells every peer that the daemon is stopping, and waits for their connections to close.
    pub async fn stop(&self) {
        self.stopping.cancel();
        self.connections.close();
        self.connections.wait().await;
    }

    pub(crate) fn table(&self, id: &str) -> Option<&TableHandle> {
        (id == HOUSE_TABLE).then_some(&self.house)
    }

    pub(crate) fn house(&self) -> &TableHandle {
        &self.house
    }

    pub(crate) async fn stopping(&self) {
        self.stopping.cancelled().await;
    }

    async fn accept(&self, listener: TcpListener) {
        loop {
            match listener.accept().await {
                Ok((socket, address)) => {
                    if let Err(error) = tune(&socket) {
                        warn!(%address, %error, "cannot set a socket's options");
                    }
                    self.admit(socket, &address.to_string());
                }
                Err(error) => {
                    warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(ACCEPT_PAUSE).await;
                }
            }
        }
    }

    fn admit(&self, stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static, address: &str) {
        let id = PeerId(self.last_peer.fetch_add(1, Ordering::Relaxed) + 1);
        // At this level, a span names its peer in the log whatever the filter.
        let span = error_span!("connection", peer = %id);
        info!(parent: &span, %address, "connected");
        self.connections.spawn(connection::run(stream, id, self.clone()).instrument(span));
    }
}

fn tune(socket: &TcpStream) -> std::io::Result<()> {
    socket.set_nodelay(true)?;
    SockRef::from(socket).set_tcp_keepalive(&KEEPALIVE)
}
