//! The daemon in this process, for hotseat, the tutorial and hosting.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::{fs, io};

use tokio::net::TcpListener;
use tokio_util::sync::{CancellationToken, DropGuard};
use wargame_client::GameData;
use wargame_client::ports::{Connection, LocalDaemon, LocalGame, LocalHost};
use wargame_common::file::data_dir;
use wargame_common::wargame::maps::{self, Source};
use wargame_common::wargame::v2::{Rules, Save};
use wargamed::{Daemon, House, Identity, Options};

use super::background::Spawner;
use super::connection::{self, Opened};

pub(super) struct EmbeddedHost {
    pub(super) spawner: Spawner,
    pub(super) data: GameData,
}

impl EmbeddedHost {
    fn options(&self, game: LocalGame) -> io::Result<Options> {
        let has_own_house = game.house.is_some();
        let mut house = match game.house {
            Some(chosen) => {
                let mut house = House::of_save(&chosen.map, self.data.rules());
                house.planning = chosen.planning;
                house
            }
            None => House::of_save(&any_map()?, self.data.rules()),
        };
        house.is_hotseat = game.listen.is_none();
        let mut options = Options::new(house);
        options.cards = self.data.cards();
        options.data_dir = game.folder;
        options.is_temporary = true;
        if game.listen.is_some() {
            let folder = data_dir().ok_or(io::ErrorKind::NotFound)?;
            options.identity = Some(Identity::kept_in(&folder).map_err(io::Error::other)?);
            // Other tables would die with this window.
            options.limits.tables = 1;
            options.has_house = has_own_house;
        }
        Ok(options)
    }
}

/// A daemon needs a map for its house table, even if nobody will play there.
fn any_map() -> io::Result<Save> {
    let (_, smallest) = maps::SHIPPED.first().ok_or(io::ErrorKind::NotFound)?;
    Source::Shipped(smallest).open(&Rules::classic()).map_err(io::Error::other)
}

impl LocalHost for EmbeddedHost {
    fn start(&self, game: LocalGame) -> io::Result<Rc<dyn LocalDaemon>> {
        let runtime = &self.spawner.runtime;
        let listen = game.listen.as_ref();
        let listener = listen.map(|at| runtime.block_on(TcpListener::bind((at.host.as_str(), at.port)))).transpose()?;
        let address = listener.as_ref().map(TcpListener::local_addr).transpose()?;
        let folder = game.folder.clone();
        let daemon = runtime.block_on(Daemon::open(self.options(game)?)).map_err(io::Error::other)?;
        let admitting = CancellationToken::new();
        let abandoned = CancellationToken::new();
        let in_use = Arc::new(abandoned.clone().drop_guard());
        self.spawner.spawn(run(daemon.clone(), listener, folder, admitting.clone(), abandoned));
        Ok(Rc::new(Embedded { spawner: self.spawner.clone(), daemon, address, admitting, in_use }))
    }

    /// The first IPv4 address of an interface that is up. Bridges and tunnels are made later, and so come after it.
    fn own_address(&self) -> IpAddr {
        let interfaces = if_addrs::get_if_addrs().inspect_err(|error| eprintln!("cannot list the interfaces: {error}"));
        let usable = interfaces.unwrap_or_default().into_iter().filter(|it| it.ip().is_ipv4() && !it.is_loopback());
        let best = usable.min_by_key(|it| (!it.is_oper_up(), it.is_link_local(), it.index));
        best.map_or(Ipv4Addr::LOCALHOST.into(), |interface| interface.ip())
    }
}

/// Serves the listener once guests are admitted, and stops the daemon once it is abandoned. Its store in `folder` is
/// only there for a crash, and is then removed.
async fn run(
    daemon: Daemon,
    listener: Option<TcpListener>,
    folder: Option<PathBuf>,
    admitting: CancellationToken,
    abandoned: CancellationToken,
) {
    let admits_guests = abandoned.run_until_cancelled(admitting.cancelled()).await.is_some();
    match listener.filter(|_| admits_guests) {
        Some(listener) => daemon.serve(listener, abandoned.cancelled()).await,
        None => {
            abandoned.cancelled().await;
            daemon.stop().await;
        }
    }
    if let Some(folder) = folder
        && let Err(error) = fs::remove_dir_all(&folder)
    {
        eprintln!("cannot remove {}: {error}", folder.display());
    }
}

struct Embedded {
    spawner: Spawner,
    daemon: Daemon,
    address: Option<SocketAddr>,
    admitting: CancellationToken,
    /// Each connection has a clone, so that the daemon lasts until the last has said goodbye.
    in_use: Arc<DropGuard>,
}

impl Drop for Embedded {
    fn drop(&mut self) {
        // A panic is a crash, after which the store must still be there.
        if std::thread::panicking() {
            std::mem::forget(self.in_use.clone());
        }
    }
}

impl LocalDaemon for Embedded {
    fn connect(&self) -> Box<dyn Connection> {
        let daemon = self.daemon.clone();
        let dial =
            async move { Ok(Opened { stream: Box::new(daemon.connect()), fingerprint: None, has_heartbeats: false }) };
        connection::open(&self.spawner, dial, self.in_use.clone())
    }

    fn address(&self) -> Option<SocketAddr> {
        self.address
    }

    fn admit_guests(&self) {
        self.admitting.cancel();
    }
}
