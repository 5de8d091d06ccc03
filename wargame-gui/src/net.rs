//! Connections to a daemon, in this process or elsewhere. They run on a thread of their own, and name no game.

use std::convert::Infallible;
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_util::codec::Framed;
use tokio_util::either::Either;
use tokio_util::sync::{CancellationToken, DropGuard};
use tokio_util::task::TaskTracker;
use wargame_common::protocol::{
    Address, Codec, Frame, FrameError, HEARTBEAT_PATIENCE, HOUSE_TABLE, Hello, Join, Message, Reply, Request,
};
use wargamed::{Daemon, House};

/// How long a link tries to come back.
pub(crate) const RETURN_PATIENCE: Duration = Duration::from_secs(120);
const RETRY_PAUSE: Duration = Duration::from_secs(1);
const CONNECT_PATIENCE: Duration = Duration::from_secs(10);
const FAREWELL_PATIENCE: Duration = Duration::from_secs(1);
const QUEUE: usize = 256;

/// What a link tells the window.
#[derive(Debug)]
pub(crate) enum Signal {
    /// The table was joined, at first or again. The reply describes it.
    Joined(Reply),
    Message(Message),
    /// A frame that is the game's to read.
    Frame(Frame),
    /// The link broke, or the daemon said that it was stopping. It is trying to come back.
    Interrupted {
        is_stopping: bool,
    },
    Ended(End),
}

/// Why a link is over.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum End {
    Unreachable(io::ErrorKind, String),
    /// What answered does not speak the protocol.
    Garbled,
    Refused {
        code: String,
        message: String,
    },
    /// The daemon sent 70, perhaps with a reason.
    Closed(Option<String>),
    NoReturn,
}

#[derive(Clone)]
pub(crate) enum Target {
    Remote(Address),
    Local(Local),
}

/// A daemon in this process. It stops when the last link to it has said goodbye.
#[derive(Clone)]
pub(crate) struct Local {
    daemon: Daemon,
    open: CancellationToken,
    _alive: Arc<DropGuard>,
}

/// One connection. Dropping it leaves the table.
pub(crate) struct Link {
    outgoing: mpsc::Sender<Frame>,
    incoming: mpsc::Receiver<Signal>,
}

impl Link {
    /// While the link is down, frames are lost. The daemon then shows the truth when it is back.
    pub(crate) fn send(&self, frame: Frame) {
        let _ = self.outgoing.try_send(frame);
    }

    pub(crate) fn receive(&mut self) -> Option<Signal> {
        self.incoming.try_recv().ok()
    }
}

pub(crate) struct Net {
    runtime: Runtime,
    tasks: TaskTracker,
    /// Tells the window's thread that a link has something.
    wake: fn(),
}

impl Net {
    pub(crate) fn new(wake: fn()) -> io::Result<Net> {
        Ok(Net {
            runtime: Builder::new_multi_thread().worker_threads(1).enable_all().build()?,
            tasks: TaskTracker::new(),
            wake,
        })
    }

    /// Takes a port to host on.
    pub(crate) fn bind(&self, address: &Address) -> io::Result<(TcpListener, SocketAddr)> {
        let listener = self.runtime.block_on(TcpListener::bind((address.host.as_str(), address.port)))?;
        listener.local_addr().map(|bound| (listener, bound))
    }

    /// Starts a daemon. It serves its listener, if it has one, once a link of this process has the host's seat.
    pub(crate) fn start(&self, house: House, listener: Option<TcpListener>) -> Target {
        let _context = self.runtime.enter();
        let (daemon, open, abandoned) = (Daemon::start(house), CancellationToken::new(), CancellationToken::new());
        let local =
            Local { daemon: daemon.clone(), open: open.clone(), _alive: Arc::new(abandoned.clone().drop_guard()) };
        self.tasks.spawn(async move {
            if let Some(listener) = listener
                && abandoned.run_until_cancelled(open.cancelled()).await.is_some()
            {
                daemon.serve(listener, abandoned.cancelled()).await;
            }
        });
        Target::Local(local)
    }

    pub(crate) fn link(&self, target: Target, name: &str) -> Link {
        let (outgoing, frames) = mpsc::channel(QUEUE);
        let (signals, incoming) = mpsc::channel(QUEUE);
        let name = Some(name.to_owned()).filter(|name| !name.is_empty());
        let task =
            Task { target, name, frames, signals, wake: self.wake, token: None, return_by: None, has_joined: false };
        self.tasks.spawn_on(task.run(), self.runtime.handle());
        Link { outgoing, incoming }
    }

    /// Gives the links that were dropped a moment to say goodbye.
    pub(crate) fn finish(self) {
        self.tasks.close();
        let _ = self.runtime.block_on(async { timeout(2 * FAREWELL_PATIENCE, self.tasks.wait()).await });
        self.runtime.shutdown_background();
    }
}

struct Task {
    target: Target,
    name: Option<String>,
    frames: mpsc::Receiver<Frame>,
    signals: mpsc::Sender<Signal>,
    wake: fn(),
    token: Option<String>,
    has_joined: bool,
    /// While the link is down, when to give up.
    return_by: Option<Instant>,
}

/// How one connection of a link ends.
enum Break {
    Broken(io::Error),
    Stopping,
    Final(End),
    /// The window dropped the link.
    Dropped,
}

impl From<FrameError> for Break {
    fn from(error: FrameError) -> Break {
        match error {
            FrameError::Io(error) => Break::Broken(error),
            FrameError::CutShort => Break::Broken(io::ErrorKind::UnexpectedEof.into()),
            _ => Break::Final(End::Garbled),
        }
    }
}

impl Task {
    async fn run(mut self) {
        let end = loop {
            let Err(cause) = self.connect().await;
            match (cause, self.return_by) {
                (Break::Dropped, _) => return,
                (Break::Final(end), _) => break end,
                (Break::Broken(error), _) if !self.has_joined => {
                    break End::Unreachable(error.kind(), error.to_string());
                }
                (_, Some(deadline)) if Instant::now() >= deadline => break End::NoReturn,
                (_, Some(_)) => {}
                (cause, None) => {
                    self.return_by = Some(Instant::now() + RETURN_PATIENCE);
                    self.signal(Signal::Interrupted { is_stopping: matches!(cause, Break::Stopping) }).await;
                }
            }
            sleep(RETRY_PAUSE).await;
        };
        self.signal(Signal::Ended(end)).await;
    }

    async fn signal(&self, signal: Signal) {
        // If the window has dropped the link, the next look at `frames` shows it.
        let _ = self.signals.send(signal).await;
        (self.wake)();
    }

    async fn connect(&mut self) -> Result<Infallible, Break> {
        let stream = match &self.target {
            Target::Local(local) => Either::Left(local.daemon.connect()),
            Target::Remote(Address { host, port }) => tokio::select! {
                biased;
                () = self.signals.closed() => return Err(Break::Dropped),
                stream = timeout(CONNECT_PATIENCE, TcpStream::connect((host.as_str(), *port))) => {
                    let stream = stream.unwrap_or_else(|_| Err(io::ErrorKind::TimedOut.into())).map_err(Break::Broken)?;
                    stream.set_nodelay(true).map_err(Break::Broken)?;
                    Either::Right(stream)
                }
            },
        };
        while self.frames.try_recv().is_ok() {}
        self.converse(Framed::new(stream, Codec::for_peer())).await
    }

    async fn converse(
        &mut self,
        mut wire: Framed<impl AsyncRead + AsyncWrite + Unpin, Codec>,
    ) -> Result<Infallible, Break> {
        let heartbeat = matches!(self.target, Target::Remote(_));
        wire.feed(Frame::json(&Request::Hello(Hello::new(self.name.clone(), heartbeat)))).await?;
        wire.send(Frame::json(&Request::Join(Join::new(HOUSE_TABLE, self.token.clone())))).await?;
        let (mut is_joined, mut reason) = (false, None);
        let mut deadline = Instant::now() + CONNECT_PATIENCE;
        loop {
            let frame = tokio::select! {
                frame = self.frames.recv() => {
                    let Some(frame) = frame else {
                        let farewell = async { wire.send(Frame::Stop).await.is_ok() && wire.count().await > 0 };
                        let _ = timeout(FAREWELL_PATIENCE, farewell).await;
                        return Err(Break::Dropped);
                    };
                    wire.send(frame).await?;
                    continue;
                }
                frame = timeout_at(deadline, wire.next()) => frame,
            };
            deadline = Instant::now() + HEARTBEAT_PATIENCE;
            let frame = match frame {
                Ok(frame) => frame.ok_or(FrameError::CutShort)??,
                Err(_) if heartbeat => return Err(Break::Broken(io::ErrorKind::TimedOut.into())),
                Err(_) => continue,
            };
            let message = if let Frame::Json(line) = &frame { serde_json::from_slice(line).ok() } else { None };
            match message {
                None if frame == Frame::Stop => return Err(Break::Final(End::Closed(reason))),
                None => self.signal(Signal::Frame(frame)).await,
                Some(Message::Ping) => wire.send(Frame::json(&Request::Pong)).await?,
                Some(Message::Stopping) => return Err(Break::Stopping),
                Some(Message::Closing { reason: why }) if why == "no_heartbeat" => {
                    return Err(Break::Broken(io::ErrorKind::TimedOut.into()));
                }
                Some(Message::Closing { reason: why }) => reason = Some(why),
                Some(Message::Error { code, message, .. }) if !is_joined => {
                    return Err(Break::Final(End::Refused { code, message }));
                }
                Some(Message::Ok(reply)) if reply.game.is_some() => {
                    (is_joined, self.has_joined, self.return_by) = (true, true, None);
                    self.signal(Signal::Joined(reply)).await;
                }
                Some(Message::Ok(_)) => {}
                Some(message) => {
                    self.note_seat(&message);
                    self.signal(Signal::Message(message)).await;
                }
            }
        }
    }

    fn note_seat(&mut self, message: &Message) {
        if let Message::Seated { token, .. } = message {
            self.token = Some(token.clone());
            if let Target::Local(local) = &self.target {
                local.open.cancel();
            }
        }
    }
}
