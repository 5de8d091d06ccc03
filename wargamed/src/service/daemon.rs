//! Starts the daemon, accepts connections, and stops it all in order.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};
use tokio::io::DuplexStream;
use tokio::net::{TcpListener, TcpStream};
use tokio_util::task::TaskTracker;
use tracing::{debug, error, info, warn};
use wargame_common::protocol::HOUSE_TABLE;

use crate::connection::{self, Arrival};
use crate::outbox::{Closure, Outbox};
use crate::roll::Enrolled;
use crate::shared::Shared;
use crate::store::Store;
use crate::{House, OpenError, Options, service};

/// How long to wait after `accept` fails, as it does when file descriptors run out.
pub(crate) const ACCEPT_PAUSE: Duration = Duration::from_millis(200);
const KEEPALIVE: TcpKeepalive = TcpKeepalive::new().with_time(Duration::from_secs(60));
const MEMORY_LINK_BYTES: usize = 64 << 10;

/// A running daemon. Its clones are handles on the same one, and all of its methods need a tokio runtime.
#[derive(Clone)]
pub struct Daemon {
    pub(crate) shared: Arc<Shared>,
    connections: TaskTracker,
}

impl Daemon {
    /// Starts a daemon that stores nothing, and listens nowhere yet.
    pub fn start(house: House) -> Daemon {
        Daemon { shared: Shared::start(Options::new(house), None), connections: TaskTracker::new() }
    }

    /// Starts a daemon with the games of its store as they were left. It listens nowhere yet.
    pub async fn open(options: Options) -> Result<Daemon, OpenError> {
        let stored = options.data_dir.as_deref().map(Store::open).transpose()?;
        let shared = Shared::start(options, stored);
        if let Some(house) = shared.table(HOUSE_TABLE) {
            house.settled().await;
        }
        Ok(Daemon { shared, connections: TaskTracker::new() })
    }

    /// Opens a connection in memory. It speaks the same bytes as a socket.
    pub fn connect(&self) -> DuplexStream {
        let (near, far) = tokio::io::duplex(MEMORY_LINK_BYTES);
        let (reader, writer) = tokio::io::split(far);
        self.admit("memory".into(), None, |arrival| async move { connection::run(reader, writer, &arrival).await });
        near
    }

    /// Accepts connections until `shutdown` completes, then stops the daemon.
    pub async fn serve(&self, listener: TcpListener, shutdown: impl Future) {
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
        tokio::spawn(stopping.run_until_cancelled_owned(service::http::serve(listener, self.shared.clone())));
    }

    /// Tells every peer that the daemon is stopping, waits for their connections to close, and closes the store.
    pub async fn stop(&self) {
        let shared = &self.shared;
        // A daemon with neither a store nor a house is a window's, whose guests would wait for it in vain.
        if shared.store.is_none()
            && !shared.options.has_house
            && let Some(table) = shared.named_table(HOUSE_TABLE)
        {
            table.close("host_left").await;
        }
        shared.clock.set_running(false);
        shared.stopping.cancel();
        shared.roll().iter().for_each(|(_, peer)| peer.outbox.close(Closure::Stopping));
        let is_first = self.connections.close();
        self.connections.wait().await;
        if let Some(store) = shared.store.as_ref().filter(|_| is_first)
            && let Err(cause) =
                store.commit(Arc::default(), Arc::default(), shared.clock.now()).await.and(store.close().await)
        {
            error!(%cause, "the store did not close cleanly; all that was acknowledged is in it");
        }
    }

    async fn accept(&self, listener: TcpListener) {
        let mut is_failing = false;
        loop {
            let accepted = listener.accept().await;
            match &accepted {
                Err(error) if !is_failing => warn!(%error, "cannot accept connections; those that are open go on"),
                Ok(_) if is_failing => info!("accepting connections again"),
                _ => {}
            }
            is_failing = accepted.is_err();
            let Ok((socket, address)) = accepted else {
                tokio::time::sleep(ACCEPT_PAUSE).await;
                continue;
            };
            if let Err(error) = tune(&socket) {
                debug!(%address, %error, "cannot set a socket's options");
            }
            let party = self.shared.options.limits.party(address.ip());
            self.admit(address.to_string(), party, |arrival| connection::run_socket(socket, arrival));
        }
    }

    fn admit<F>(&self, address: String, party: Option<IpAddr>, run: impl FnOnce(Arrival) -> F)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let (shared, outbox) = (self.shared.clone(), Outbox::default());
        let peer = Enrolled { outbox: outbox.clone(), address: address.clone(), party, name: None, is_full: false };
        let Some(id) = shared.roll().enrol(peer, &shared.options.limits) else {
            // Whoever causes these could fill the log with them.
            if (shared.metrics.connections_refused.inc() + 1).is_power_of_two() {
                warn!(%address, "refused a connection: too many are open");
            }
            return;
        };
        shared.metrics.connections.inc();
        if shared.stopping.is_cancelled() {
            outbox.close(Closure::Stopping);
        }
        let arrival = Arrival { shared, id, party, outbox };
        info!(parent: &arrival.span(), %address, "connected");
        self.connections.spawn(run(arrival));
    }
}

fn tune(socket: &TcpStream) -> std::io::Result<()> {
    socket.set_nodelay(true)?;
    SockRef::from(socket).set_tcp_keepalive(&KEEPALIVE)
}

#[cfg(test)]
mod tests {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use wargame_common::wargame::{Rules, Save};

    use super::*;

    /// With several threads, a connection may outlive its table by a moment.
    #[tokio::test(start_paused = true)]
    async fn a_table_that_ends_with_the_daemon_is_not_said_to_be_gone() {
        let map = Save::read("P hq1, P infantry1, P infantry2, P hq2", &Rules::classic()).unwrap();
        let daemon = Daemon::start(House::new(map, Rules::classic()));
        let (mut peer, mut heard) = (daemon.connect(), String::new());
        daemon.shared.stopping.cancel();
        peer.write_all(b"{\"type\":\"hello\",\"version\":1}\n{\"type\":\"join\",\"table\":\"house\"}\n").await.unwrap();
        tokio::time::sleep(Duration::from_secs(1)).await;
        daemon.stop().await;
        peer.read_to_string(&mut heard).await.unwrap();
        assert_eq!(heard, "{\"type\":\"ok\"}\n{\"type\":\"stopping\"}\nF");
    }
}
