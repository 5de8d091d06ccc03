//! Starts the daemon, accepts connections, and stops it all in order.

use std::sync::Arc;
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};
use tokio::io::DuplexStream;
use tokio::net::{TcpListener, TcpStream};
use tokio_util::task::TaskTracker;
use tracing::{debug, error, info, warn};
use wargame_common::protocol::{CloseReason, HOUSE_TABLE};

use super::http;
use crate::base::{House, OpenError, Options};
use crate::budget::{Account, Lane};
use crate::clubhouse::director;
use crate::connection::{self, Connection};
use crate::runtime::Shared;
use crate::store::Store;
use crate::wire::outbox::Closure;

/// What the `log` setting calls this module.
const LOG_TARGET: &str = "wargamed::daemon";
/// How long to wait after `accept` fails, as it does when file descriptors run out.
pub(crate) const ACCEPT_PAUSE: Duration = Duration::from_millis(200);
const KEEPALIVE: TcpKeepalive = TcpKeepalive::new().with_time(Duration::from_secs(60));
const MEMORY_LINK_BYTES: usize = 64 << 10;
/// How many connections may wait to be accepted, as they do when all come back at once. The system may allow fewer.
const BACKLOG: i32 = 65_535;
/// How long a start waits for the house table, so that the lobby has its listing. A long game there is not waited for.
const HOUSE_PATIENCE: Duration = Duration::from_millis(200);

/// A running daemon. Its clones are handles on the same one, and all of its methods need a tokio runtime.
#[derive(Clone)]
pub struct Daemon {
    pub(crate) shared: Arc<Shared>,
    connections: TaskTracker,
}

impl Daemon {
    /// Starts a daemon that stores nothing, and listens nowhere yet.
    pub fn start(house: House) -> Daemon {
        Daemon::of(Shared::start(Options::new(house), None))
    }

    /// The daemon that has this state. It listens nowhere yet.
    pub(crate) fn of(shared: Arc<Shared>) -> Daemon {
        director::start(&shared);
        Daemon { shared, connections: TaskTracker::new() }
    }

    /// Starts a daemon with the games of its store as they were left. It listens nowhere yet.
    pub async fn open(options: Options) -> Result<Daemon, OpenError> {
        let stored = options.data_dir.as_deref().map(Store::open).transpose()?;
        let shared = Shared::start(options, stored);
        if let Some(house) = shared.house() {
            let _or_its_peers_wait_for_it = tokio::time::timeout(HOUSE_PATIENCE, house.ready()).await;
        }
        Ok(Daemon::of(shared))
    }

    /// Opens a connection in memory. It speaks the same bytes as a socket.
    pub fn connect(&self) -> DuplexStream {
        self.connect_as(self.shared.accounts.trusted().clone())
    }

    /// The same for a peer that this account pays for.
    pub(crate) fn connect_as(&self, account: Account) -> DuplexStream {
        let (near, far) = tokio::io::duplex(MEMORY_LINK_BYTES);
        if let Some(connection) = Connection::admit(self.shared.clone(), "memory".into(), None, account) {
            let (reader, writer) = tokio::io::split(far);
            self.connections.spawn(connection.serve(reader, writer));
        }
        near
    }

    /// Accepts connections until `shutdown` completes, then stops the daemon.
    pub async fn serve(&self, listener: TcpListener, shutdown: impl Future) {
        // tokio's own backlog is fixed, and small.
        if let Err(error) = SockRef::from(&listener).listen(BACKLOG) {
            debug!(target: LOG_TARGET, %error, "cannot lengthen the listener's backlog");
        }
        tokio::select! {
            _ = shutdown => {}
            () = self.shared.stopping.cancelled() => {}
            () = self.accept(listener) => {}
        }
        self.stop().await;
    }

    /// Answers `/metrics` and `/health` over HTTP, until the daemon stops.
    pub fn serve_metrics(&self, listener: TcpListener) {
        let stopping = self.shared.stopping.clone();
        tokio::spawn(stopping.run_until_cancelled_owned(http::serve(listener, self.shared.clone())));
    }

    /// Tells every peer that the daemon is stopping, waits for their connections to close, and closes the store.
    pub async fn stop(&self) {
        let shared = &self.shared;
        // A daemon with no house whose games do not last is a window's, whose guests would wait for it in vain.
        if (shared.store.is_none() || shared.options.is_temporary)
            && !shared.options.has_house
            && let Ok(table) = shared.named_table(HOUSE_TABLE, shared.accounts.trusted()).await
        {
            table.close(CloseReason::HostLeft).await;
        }
        shared.clock.set_running(false);
        shared.stop();
        for (_, peer) in shared.connections().iter() {
            peer.outbox.close(Closure::Stopping);
        }
        let is_first = self.connections.close();
        self.connections.wait().await;
        if is_first && let Some(store) = &shared.store {
            let time_stored = store.commit(Arc::default(), Arc::default(), shared.clock.now()).await;
            let closed = store.close().await;
            if let Err(cause) = time_stored.and(closed) {
                error!(
                    target: LOG_TARGET, %cause,
                    "the store did not close cleanly; all that was acknowledged is in it"
                );
            }
        }
    }

    async fn accept(&self, listener: TcpListener) {
        let mut is_failing = false;
        loop {
            let (socket, address) = match listener.accept().await {
                Ok(accepted) => accepted,
                Err(error) => {
                    if !is_failing {
                        warn!(target: LOG_TARGET, %error, "cannot accept connections; those that are open go on");
                    }
                    is_failing = true;
                    tokio::time::sleep(ACCEPT_PAUSE).await;
                    continue;
                }
            };
            if is_failing {
                info!(target: LOG_TARGET, "accepting connections again");
            }
            is_failing = false;
            if let Err(error) = set_socket_options(&socket) {
                debug!(target: LOG_TARGET, %address, %error, "cannot set a socket's options");
            }
            let accounts = &self.shared.accounts;
            // A proxy's request says who pays for it.
            let is_proxy = self.shared.options.web.is_proxy(address.ip());
            let account = if is_proxy { accounts.unknown().clone() } else { accounts.of(address.ip()) };
            let is_counted = account.address().is_some();
            if let Some(connection) =
                Connection::admit(self.shared.clone(), address.to_string(), Some(address.ip()), account.clone())
            {
                self.connections.spawn(connection::run_socket(socket, address.ip(), connection));
            } else if let Some(turn) = account.try_turn(Lane::Farewell) {
                tokio::spawn(connection::turn_away(socket, self.shared.clone(), turn));
            }
            // A flood of connections must leave the tables a turn.
            if is_counted {
                tokio::task::yield_now().await;
            }
        }
    }
}

fn set_socket_options(socket: &TcpStream) -> std::io::Result<()> {
    socket.set_nodelay(true)?;
    SockRef::from(socket).set_tcp_keepalive(&KEEPALIVE)
}

#[cfg(test)]
mod tests {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};

    use super::*;

    /// With several threads, a connection may outlive its table by a moment.
    #[tokio::test(start_paused = true)]
    async fn a_table_that_ends_with_the_daemon_is_not_said_to_be_gone() {
        let daemon = Daemon::start(Options::for_tests().house);
        let mut peer = daemon.connect();
        let mut heard = String::new();
        daemon.shared.stop();
        peer.write_all(b"{\"type\":\"hello\",\"version\":1}\n{\"type\":\"join\",\"table\":\"house\"}\n").await.unwrap();
        tokio::time::sleep(Duration::from_secs(1)).await;
        daemon.stop().await;
        peer.read_to_string(&mut heard).await.unwrap();
        assert_eq!(heard, "{\"type\":\"ok\"}\n{\"type\":\"stopping\"}\nF");
    }
}
