//! A link's task: it connects, greets, joins, relays, and comes back by itself after a break.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::io;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_util::codec::Framed;
use wargame_common::game::Seat;
use wargame_common::protocol::{Codec, Frame, FrameError, HEARTBEAT_PATIENCE, Hello, Join, Message, Reply, Request};

use super::dial::{Break, Stream, dial};
use super::{End, Goal, Link, Outgoing, RETURN_PATIENCE, Signal};
use crate::net::seats::{self, Claim, Holding, Parting};
use crate::net::{Target, tls};

const RETRY_PAUSE: Duration = Duration::from_secs(1);
const CONNECT_PATIENCE: Duration = Duration::from_secs(10);
const FAREWELL_PATIENCE: Duration = Duration::from_secs(1);
/// The `ref` of the request whose reply means that the link is up.
const ARRIVAL: &str = "arrival";
const QUEUE: usize = 256;
/// An undo may cancel an order for each unit of the largest army, and give each another.
const OUTGOING_QUEUE: usize = 20_000 + QUEUE;

pub(in crate::net) fn open(
    target: Target,
    goal: Goal,
    name: &str,
    wake: fn(),
) -> (Link, impl Future<Output = ()> + use<>) {
    let ((outgoing, frames), (signals, incoming)) = (mpsc::channel(OUTGOING_QUEUE), mpsc::channel(QUEUE));
    let (parting, parted) = watch::channel(Parting::Resume);
    let (opening, held) = match goal {
        Goal::Lobby => (None, None),
        Goal::Table(table) => (Some(Request::Join(Join::new(&table, None))), None),
        Goal::Create(create) => (Some(Request::Create(create)), None),
        Goal::Return(held) => {
            let Claim { table, token, .. } = &held.kept.claim;
            (Some(Request::Join(Join::new(table, Some(token.clone())))), Some(held))
        }
    };
    let (is_returning, held) = (held.is_some(), Holding::new(held));
    let link = Link { outgoing, incoming, parting, is_returning, held: held.clone() };
    let name = Some(name.to_owned()).filter(|name| !name.is_empty());
    let unanswered = VecDeque::new();
    let task = Task {
        target,
        name,
        opening,
        held,
        frames,
        signals,
        parted,
        wake,
        unanswered,
        is_seated: is_returning,
        needs_tls: false,
        has_arrived: false,
        return_by: None,
    };
    (link, task.run())
}

struct Task {
    target: Target,
    name: Option<String>,
    /// What follows `hello`. It becomes a `join` with the token, as those are learned.
    opening: Option<Request>,
    held: Holding,
    frames: mpsc::Receiver<Outgoing>,
    signals: mpsc::Sender<Signal>,
    parted: watch::Receiver<Parting>,
    wake: fn(),
    unanswered: VecDeque<(Value, Frame)>,
    is_seated: bool,
    needs_tls: bool,
    has_arrived: bool,
    /// While the link is down, when to give up.
    return_by: Option<Instant>,
}

impl Task {
    async fn run(mut self) {
        let end = loop {
            let Err(cause) = self.connect().await;
            match (cause, self.return_by) {
                (Break::Dropped, _) => return,
                (Break::Final(end), _) => break end,
                (Break::Again, _) => continue,
                (Break::Broken(error), _) if !self.has_arrived && !self.is_seated => {
                    break End::Unreachable(error.kind(), error.to_string());
                }
                (_, Some(deadline)) if Instant::now() >= deadline => break End::NoReturn,
                (_, Some(_)) => {}
                (cause, None) => {
                    self.return_by = Some(Instant::now() + RETURN_PATIENCE);
                    self.signal(Signal::Interrupted { is_stopping: matches!(cause, Break::Stopping) }).await;
                }
            }
            tokio::select! {
                () = sleep(RETRY_PAUSE) => {}
                () = self.signals.closed() => return,
            }
        };
        let is_seat_gone = match &end {
            End::Refused { code, .. } => ["bad_token", "no_such_table"].contains(&code.as_str()),
            End::Closed(Some(reason)) => !["kicked", "replaced"].contains(&reason.as_str()),
            _ => false,
        };
        self.held.settle(if is_seat_gone { Parting::GiveUp } else { Parting::Shelve }, false);
        self.signal(Signal::Ended(end)).await;
    }

    async fn signal(&self, signal: Signal) {
        // If the window has dropped the link, the next look at `frames` shows it.
        let _ = self.signals.send(signal).await;
        (self.wake)();
    }

    async fn connect(&mut self) -> Result<Infallible, Break> {
        let stream: Box<dyn Stream> = match &self.target {
            Target::Local(local) => Box::new(local.daemon.connect()),
            Target::Remote(address, invited) => tokio::select! {
                biased;
                () = self.signals.closed() => return Err(Break::Dropped),
                stream = timeout(CONNECT_PATIENCE, dial(address, invited.as_ref(), self.needs_tls)) => stream.map_err(io::Error::from)??,
            },
        };
        // From here on the pin stands for the invitation, so that a later change can be put to the player.
        if let Target::Remote(address, invited) = &mut self.target {
            invited.take_if(|_| tls::pinned(address).is_some());
        }
        while let Ok((frame, key)) = self.frames.try_recv() {
            self.unanswered.extend(key.zip(Some(frame)));
        }
        let mut wire = Framed::new(stream, Codec::for_peer());
        let hello = Request::Hello(Hello::new(self.name.clone(), matches!(self.target, Target::Remote(..))));
        let mut opening: Vec<_> = [&hello].into_iter().chain(&self.opening).map(|request| json!(request)).collect();
        opening.last_mut().into_iter().for_each(|last| last["ref"] = ARRIVAL.into());
        for frame in opening.iter().map(Frame::json).chain(self.unanswered.iter().map(|(_, frame)| frame.clone())) {
            wire.feed(frame).await?;
        }
        wire.flush().await?;
        self.converse(wire).await
    }

    async fn converse(&mut self, mut wire: Framed<Box<dyn Stream>, Codec>) -> Result<Infallible, Break> {
        let (mut is_up, mut fingerprint) = (false, None);
        let mut deadline = Instant::now() + CONNECT_PATIENCE;
        loop {
            let frame = tokio::select! {
                outgoing = self.frames.recv() => {
                    let Some((frame, key)) = outgoing else { return Err(self.say_goodbye(wire).await) };
                    self.unanswered.extend(key.map(|key| (key, frame.clone())));
                    wire.send(frame).await?;
                    continue;
                }
                frame = timeout_at(deadline, wire.next()) => frame,
            };
            deadline = Instant::now() + HEARTBEAT_PATIENCE;
            let frame = match frame {
                Ok(frame) => frame.ok_or(FrameError::CutShort)??,
                Err(_) if matches!(self.target, Target::Local(_)) => continue,
                Err(late) => return Err(Break::Broken(late.into())),
            };
            let message = if let Frame::Json(line) = &frame { serde_json::from_slice(line).ok() } else { None };
            if let Some(Message::Ok(Reply { reference, .. }) | Message::Error { reference, .. }) = &message {
                self.unanswered.retain(|(key, _)| Some(key) != reference.as_ref());
            }
            match message {
                None if frame == Frame::Stop => return Err(Break::Final(End::Closed(None))),
                None => self.signal(Signal::Frame(frame)).await,
                Some(Message::Ping) => wire.send(Frame::json(&Request::Pong)).await?,
                Some(Message::Stopping) => return Err(Break::Stopping),
                Some(Message::Closing { reason }) => {
                    return Err(match reason.as_str() {
                        "no_heartbeat" => Break::Broken(io::ErrorKind::TimedOut.into()),
                        "tls_required" if !std::mem::replace(&mut self.needs_tls, true) => Break::Again,
                        _ => Break::Final(End::Closed(Some(reason))),
                    });
                }
                Some(Message::Error { code, .. }) if !is_up && code == "bad_token" && !self.is_seated => {
                    // The token was told ahead, and the seat was never taken.
                    if let Some(Request::Join(join)) = &mut self.opening
                        && join.token.take().is_some()
                    {
                        return Err(Break::Again);
                    }
                    return Err(Break::Final(End::Garbled));
                }
                Some(Message::Error { code, message, .. }) if !is_up => {
                    let will_pass = code == "store_failed" && self.has_arrived;
                    return Err(if will_pass {
                        io::Error::other(message).into()
                    } else {
                        Break::Final(End::Refused { code, message })
                    });
                }
                Some(Message::Ok(mut reply)) if !is_up => {
                    fingerprint = fingerprint.or(reply.fingerprint.take());
                    if reply.reference == Some(ARRIVAL.into()) {
                        (is_up, self.has_arrived, self.return_by, reply.fingerprint) =
                            (true, true, None, fingerprint.clone());
                        if let Some(table) = &reply.table {
                            self.opening = Some(Request::Join(Join::new(table, reply.token.clone())));
                        }
                        self.signal(Signal::Arrived(reply)).await;
                    }
                }
                Some(message) => {
                    let kept = match &message {
                        Message::Seated { seat, token } => self.keep_seat(*seat, Some(token)),
                        Message::Reseated { seat } => self.keep_seat(*seat, None),
                        _ => Ok(()),
                    };
                    kept.unwrap_or_else(|error| eprintln!("cannot keep the seat's token: {error}"));
                    self.signal(Signal::Message(message)).await;
                }
            }
        }
    }

    async fn say_goodbye(&self, mut wire: Framed<Box<dyn Stream>, Codec>) -> Break {
        let leave = (self.is_seated && *self.parted.borrow() == Parting::GiveUp).then(|| Frame::json(&Request::Leave));
        let farewell = async {
            for frame in leave.into_iter().chain([Frame::Stop]) {
                wire.send(frame).await?;
            }
            Ok::<_, FrameError>(wire.count().await)
        };
        let _ = timeout(FAREWELL_PATIENCE, farewell).await;
        Break::Dropped
    }

    fn keep_seat(&mut self, seat: Seat, new_token: Option<&String>) -> io::Result<()> {
        let Some(Request::Join(join)) = &mut self.opening else { return Ok(()) };
        let Some(token) = new_token.or(join.token.as_ref()).cloned() else { return Ok(()) };
        (join.token, self.is_seated) = (Some(token.clone()), true);
        let (address, folder) = match &self.target {
            Target::Remote(address, _) => (Some(address.clone()), seats::remote_folder()),
            Target::Local(local) => {
                local.open.cancel();
                (None, local.folder.clone())
            }
        };
        let claim = Claim { address, table: join.table.clone(), seat, token, was_open: true };
        folder.map_or(Ok(()), |folder| self.held.keep(&folder, claim))
    }
}
