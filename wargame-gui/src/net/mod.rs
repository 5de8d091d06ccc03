//! Connections to a daemon, in this process or elsewhere. They run on a thread of their own, and name no game.

mod link;
pub(crate) mod seats;
pub(crate) mod tls;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};
use tokio::time::timeout;
use tokio_util::codec::Framed;
use tokio_util::sync::{CancellationToken, DropGuard};
use tokio_util::task::TaskTracker;
use wargame_common::game::{Level, Seat};
use wargame_common::protocol::{Address, Codec, Create, Frame, Hello, Message, Rejection, Request};
use wargamed::{Daemon, OpenError, Options};

pub(crate) use self::link::{End, Goal, Link, RETURN_PATIENCE, Signal};
pub(crate) use self::seats::Parting;

/// How long the window waits, as it exits, for its links and its daemon to end.
const EXIT_PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub(crate) enum Target {
    /// With the fingerprint that an invitation gave, if any.
    Remote(Address, Option<String>),
    Local(Local),
}

/// A daemon in this process. It stops when the last link to it has said goodbye.
#[derive(Clone)]
pub(crate) struct Local {
    daemon: Daemon,
    /// The folder of its store, in which its seats are kept too.
    folder: Option<PathBuf>,
    open: CancellationToken,
    _alive: Arc<DropGuard>,
}

pub(crate) struct Net {
    runtime: Runtime,
    tasks: TaskTracker,
    /// Tells the window's thread that a link has something.
    wake: fn(),
}

impl Net {
    pub(crate) fn new(wake: fn()) -> io::Result<Net> {
        let runtime = Builder::new_multi_thread().worker_threads(2).enable_all().build()?;
        Ok(Net { runtime, tasks: TaskTracker::new(), wake })
    }

    /// Takes a port to host on.
    pub(crate) fn bind(&self, address: &Address) -> io::Result<(TcpListener, SocketAddr)> {
        let listener = self.runtime.block_on(TcpListener::bind((address.host.as_str(), address.port)))?;
        listener.local_addr().map(|bound| (listener, bound))
    }

    /// Starts a daemon. It serves its listener, if it has one, once a link of this process has the host's seat.
    /// Its store is only there for a crash, and is removed when it stops.
    pub(crate) fn start(&self, options: Options, listener: Option<TcpListener>) -> Result<Target, OpenError> {
        let folder = options.data_dir.clone();
        let daemon = self.runtime.block_on(Daemon::open(options))?;
        let (open, abandoned) = (CancellationToken::new(), CancellationToken::new());
        let _alive = Arc::new(abandoned.clone().drop_guard());
        let local = Local { daemon: daemon.clone(), folder: folder.clone(), open: open.clone(), _alive };
        let life = async move {
            match (abandoned.run_until_cancelled(open.cancelled()).await, listener) {
                (Some(()), Some(listener)) => daemon.serve(listener, abandoned.cancelled()).await,
                _ => {
                    abandoned.cancelled().await;
                    daemon.stop().await;
                }
            }
            let _ = folder.map(fs::remove_dir_all);
        };
        self.tasks.spawn_on(life, self.runtime.handle());
        Ok(Target::Local(local))
    }

    /// Makes a table at a daemon in this process and seats the computer there. Gives the table's id.
    pub(crate) fn lay_table(&self, target: &Target, create: Create, bots: &[Option<Level>]) -> io::Result<String> {
        let Target::Local(local) = target else { return Err(io::ErrorKind::Unsupported.into()) };
        let start = bots.iter().all(Option::is_some).then_some(Request::Start);
        let bots = (1..).map(|seat| Some(Seat(seat))).zip(bots).filter(|(_, level)| level.is_some());
        let requests = [Request::Hello(Hello::new(None, false)), Request::Create(create)]
            .into_iter()
            .chain(bots.map(|(seat, &level)| Request::AddBot { seat, level }))
            .chain(start)
            .chain([Request::Leave]);
        self.runtime.block_on(async {
            let (mut wire, mut table) = (Framed::new(local.daemon.connect(), Codec::for_peer()), None);
            for request in requests {
                wire.send(Frame::json(&request)).await.map_err(io::Error::other)?;
                // A peer that neither sits nor watches gets nothing but replies.
                let Some(Ok(Frame::Json(reply))) = wire.next().await else { break };
                match serde_json::from_slice(&reply)? {
                    Message::Ok(reply) => table = table.or(reply.table),
                    // Some games start as their last seat is taken.
                    Message::Error { code, .. } if code == <&str>::from(Rejection::AlreadyStarted) => {}
                    Message::Error { message, .. } => return Err(io::Error::other(message)),
                    _ => break,
                }
            }
            table.ok_or(io::ErrorKind::UnexpectedEof.into())
        })
    }

    pub(crate) fn link(&self, target: Target, goal: Goal, name: &str) -> Link {
        let (link, task) = link::open(target, goal, name, self.wake);
        self.tasks.spawn_on(task, self.runtime.handle());
        link
    }

    /// Gives the links that were dropped a moment to say goodbye.
    pub(crate) fn finish(self) {
        self.tasks.close();
        let _ = self.runtime.block_on(async { timeout(EXIT_PATIENCE, self.tasks.wait()).await });
        self.runtime.shutdown_background();
    }
}
