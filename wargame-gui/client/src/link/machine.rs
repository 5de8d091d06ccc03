//! A link as a state machine: it connects, greets, joins, relays, and comes back by itself after a break.
//!
//! It moves only when [`Link::receive`] is called. After [`Signal::Interrupted`] no port wakes the shell, so the screen
//! must ask to be polled until the link is back.

use std::collections::VecDeque;
use std::io;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wargame_common::game::Seat;
use wargame_common::protocol::{
    Address, CloseReason, Create, Frame, HOUSE_TABLE, Hello, Join, LastView, Message, Rejection, Reply, Request,
    Shortage,
};

use super::seats::{self, LockedSeat, OnLeave, SeatToken};
use super::{End, Signal, pins, sessions};
use crate::ports::{Connection, ConnectionEvent, LocalDaemon, Ports};

/// How long a window's link tries to come back. A page's never gives up, since a phone may sleep for hours.
pub(crate) const RETURN_TIMEOUT: Duration = Duration::from_secs(120);
const RETRY_PAUSE: Duration = Duration::from_secs(1);
/// The pause once [`RETURN_TIMEOUT`] has passed.
const LATE_RETRY_PAUSE: Duration = Duration::from_secs(5);
/// The `ref` of the request whose reply means that the link is up.
const ARRIVAL: &str = "arrival";

/// The daemon that a link leads to.
#[derive(Clone)]
pub(crate) enum Target {
    /// With the fingerprint that an invitation gave, if any.
    Remote(Address, Option<String>),
    Local(Local),
}

/// A daemon that this window started.
#[derive(Clone)]
pub(crate) struct Local {
    pub(crate) daemon: Rc<dyn LocalDaemon>,
    /// The folder of its store, in which its seats are kept too.
    pub(crate) folder: Option<PathBuf>,
}

/// What a link is for.
pub(crate) enum Goal {
    Lobby,
    Table(String),
    /// A table that this client has made for itself.
    Hotseat(String),
    Create(Create),
    /// A seat that was taken before.
    Return(LockedSeat),
}

enum State {
    /// The connection is being made.
    Dialling(Box<dyn Connection>),
    /// `hello` and what follows it are sent, and not yet answered. With the reply to `hello`, once that has come.
    Greeting(Box<dyn Connection>, Box<Reply>),
    Up(Box<dyn Connection>),
    /// It will try again at this time.
    Pausing(Duration),
    Ended,
}

/// How one connection of a link ends.
enum Break {
    Broken(io::Error),
    Stopping,
    /// The link has learned how to connect, and should do so at once.
    Again,
    Final(End),
}

/// Dropping it leaves the table.
pub(crate) struct Link {
    ports: Rc<Ports>,
    target: Target,
    name: Option<String>,
    state: State,
    /// What follows `hello`. It becomes a `join` with the token, as those are learned.
    opening: Option<Request>,
    /// The commands to send again after a break, each with its key.
    unanswered: VecDeque<(Value, Frame)>,
    last_view: LastView,
    /// The frames that the last changes stood for, and that have yet to be heard.
    rebuilt: VecDeque<Frame>,
    seat: Option<LockedSeat>,
    /// What becomes of the seat when the link is dropped.
    pub(crate) on_leave: OnLeave,
    /// Whether it came with a token, and so need not ask for a seat.
    pub(crate) is_returning: bool,
    is_seated: bool,
    /// Whether its seat is kept in a file, for the next run.
    pub(crate) is_remembered: bool,
    /// Whether the daemon has insisted on TLS.
    needs_tls: bool,
    has_arrived: bool,
    /// While the link is down, when to give up.
    return_by: Option<Duration>,
    /// The budget that ran out, if the last message was a refusal for that.
    pub(crate) shortage: Option<Shortage>,
    /// The frame of the last message.
    last_message: Option<Frame>,
    /// Whether the daemon has refused the stored session.
    is_session_refused: bool,
}

impl Link {
    /// The daemon that it leads to.
    pub(crate) fn target(&self) -> Target {
        self.target.clone()
    }

    /// Starts to connect. An empty name is none.
    pub(crate) fn open(ports: &Rc<Ports>, target: Target, goal: Goal, name: &str) -> Link {
        let mut seat = None;
        let opening = match goal {
            Goal::Lobby => None,
            Goal::Table(table) => Some(Request::Join(Join::new(&table, None))),
            Goal::Hotseat(table) => {
                let mut join = Join::new(&table, None);
                join.hotseat = matches!(target, Target::Remote(..));
                Some(Request::Join(join))
            }
            Goal::Create(create) => Some(Request::Create(create)),
            Goal::Return(locked) => {
                let SeatToken { table, token, .. } = &locked.stored.token;
                let join = Join::new(table, Some(token.clone()));
                seat = Some(locked);
                Some(Request::Join(join))
            }
        };
        let mut link = Link {
            ports: ports.clone(),
            target,
            name: Some(name.to_owned()).filter(|name| !name.is_empty()),
            state: State::Ended,
            opening,
            unanswered: VecDeque::new(),
            last_view: LastView::default(),
            rebuilt: VecDeque::new(),
            on_leave: OnLeave::Resume,
            is_returning: seat.is_some(),
            is_seated: seat.is_some(),
            seat,
            is_remembered: true,
            needs_tls: false,
            has_arrived: false,
            return_by: None,
            shortage: None,
            last_message: None,
            is_session_refused: false,
        };
        link.dial();
        link
    }

    /// While the link is down, frames are lost. The daemon then shows the truth when it is back.
    pub(crate) fn send(&self, frame: Frame) {
        if let State::Greeting(connection, _) | State::Up(connection) = &self.state {
            connection.send(frame);
        }
    }

    /// Sends a request that is lost if the link is down.
    pub(crate) fn request(&self, request: &Request) {
        self.send(Frame::json(request));
    }

    /// Sends a request so that it applies once, whatever breaks on the way. Gives the `ref` of its reply.
    pub(crate) fn command(&mut self, command: &impl Serialize) -> Value {
        let key = json!(self.ports.unique_name());
        let mut request = json!(command);
        request["key"] = key.clone();
        request["ref"] = key.clone();
        let frame = Frame::json(&request);
        self.unanswered.push_back((key.clone(), frame.clone()));
        self.send(frame);
        key
    }

    /// Reads the keys that the last message has besides its own.
    pub(crate) fn extra_keys<Keys: DeserializeOwned>(&self) -> Option<Keys> {
        let Some(Frame::Json(line)) = &self.last_message else { return None };
        serde_json::from_slice(line).ok()
    }

    /// Connects anew, as after a break.
    pub(crate) fn reconnect(&mut self) {
        if matches!(self.state, State::Greeting(..) | State::Up(_)) {
            self.return_by = Some(self.ports.platform.now() + RETURN_TIMEOUT);
            self.state = State::Pausing(self.ports.platform.now() + RETRY_PAUSE);
        }
    }

    /// Takes in what has happened, up to the next thing that the screen should know of.
    pub(crate) fn receive(&mut self) -> Option<Signal> {
        loop {
            let event = match &mut self.state {
                State::Dialling(connection) | State::Greeting(connection, _) | State::Up(connection) => {
                    self.rebuilt.pop_front().map(ConnectionEvent::Frame).or_else(|| connection.receive())?
                }
                State::Pausing(until) if self.ports.platform.now() >= *until => {
                    self.dial();
                    continue;
                }
                State::Pausing(_) | State::Ended => return None,
            };
            let signal = self.hear(event).unwrap_or_else(|cause| self.recover(cause));
            if signal.is_some() {
                return signal;
            }
        }
    }

    fn dial(&mut self) {
        self.last_view = LastView::default();
        self.rebuilt.clear();
        self.state = State::Dialling(match &self.target {
            Target::Local(local) => local.daemon.connect(),
            Target::Remote(address, invited) => {
                let knows_certificate = invited.is_some() || pins::pinned(&self.ports, address).is_some();
                self.ports.transport.connect(address, knows_certificate || self.needs_tls)
            }
        });
    }

    /// Tries again, or gives up.
    fn recover(&mut self, cause: Break) -> Option<Signal> {
        let now = self.ports.platform.now();
        let end = match (cause, self.return_by) {
            (Break::Again, _) => {
                self.dial();
                return None;
            }
            (Break::Final(end), _) => end,
            (Break::Broken(error), _) if !self.has_arrived && !self.is_seated => {
                End::Unreachable(error.kind(), error.to_string())
            }
            (_, Some(deadline)) if now >= deadline && self.ports.site().is_none() => End::NoReturn,
            (_, Some(deadline)) => {
                self.state = State::Pausing(now + if now < deadline { RETRY_PAUSE } else { LATE_RETRY_PAUSE });
                return None;
            }
            (cause, None) => {
                self.state = State::Pausing(now + RETRY_PAUSE);
                self.return_by = Some(now + RETURN_TIMEOUT);
                return Some(Signal::Interrupted { is_stopping: matches!(cause, Break::Stopping) });
            }
        };
        self.state = State::Ended;
        if let Some(seat) = self.seat.take() {
            seat.release(&self.ports, if end.loses_seat() { OnLeave::GiveUp } else { OnLeave::Shelve });
        }
        Some(Signal::Ended(end))
    }

    fn hear(&mut self, event: ConnectionEvent) -> Result<Option<Signal>, Break> {
        let frame = match event {
            ConnectionEvent::Opened { fingerprint } => {
                self.check_certificate(fingerprint).map_err(Break::Final)?;
                self.greet();
                return Ok(None);
            }
            ConnectionEvent::Broken(error) => return Err(Break::Broken(error)),
            ConnectionEvent::Garbled => return Err(Break::Final(End::Garbled)),
            ConnectionEvent::Frame(Frame::Stop) => return Err(Break::Final(End::Stopped)),
            ConnectionEvent::Frame(frame) => frame,
        };
        let Frame::Json(line) = &frame else { return Ok(Some(Signal::Frame(frame))) };
        // JSON that is no message of the table's is the game's own.
        let Ok(message) = serde_json::from_slice(line) else { return Ok(Some(Signal::Frame(frame))) };
        let is_refusal = matches!(message, Message::Error { .. } | Message::Refused { .. } | Message::Closing { .. });
        self.last_message = Some(frame);
        self.shortage = if is_refusal { self.extra_keys() } else { None };
        self.hear_message(message)
    }

    fn check_certificate(&mut self, seen: Option<String>) -> Result<(), End> {
        let (Target::Remote(address, invited), Some(seen)) = (&mut self.target, seen) else { return Ok(()) };
        pins::judge(&self.ports, address, invited.as_deref(), seen)?;
        // From here on the pin stands for the invitation, so that a later change can be put to the player.
        if pins::pinned(&self.ports, address).is_some() {
            *invited = None;
        }
        Ok(())
    }

    fn greet(&mut self) {
        let State::Dialling(connection) = std::mem::replace(&mut self.state, State::Ended) else { return };
        let wants_heartbeats = matches!(self.target, Target::Remote(..));
        let mut hello = Hello::new(self.name.clone(), wants_heartbeats);
        hello.changes = true;
        if let Target::Remote(address, _) = &self.target {
            hello.session = sessions::stored(&self.ports, address).filter(|_| !self.is_session_refused);
        }
        let hello = Request::Hello(hello);
        let mut requests: Vec<_> = [&hello].into_iter().chain(&self.opening).map(|request| json!(request)).collect();
        if let Some(last) = requests.last_mut() {
            last["ref"] = ARRIVAL.into();
        }
        for request in &requests {
            connection.send(Frame::json(request));
        }
        for (_, command) in &self.unanswered {
            connection.send(command.clone());
        }
        self.state = State::Greeting(connection, Box::default());
    }

    fn hear_message(&mut self, message: Message) -> Result<Option<Signal>, Break> {
        if let Message::Ok(Reply { reference, .. }) | Message::Error { reference, .. } = &message {
            self.unanswered.retain(|(key, _)| Some(key) != reference.as_ref());
        }
        let is_greeting = matches!(self.state, State::Greeting(..));
        match message {
            Message::Stopping => return Err(Break::Stopping),
            Message::Closing { reason } => return Err(self.hear_closing(CloseReason::from_code(&reason))),
            Message::Error { code, message, .. } if is_greeting => {
                return Err(self.hear_refused_greeting(code, message));
            }
            Message::Ok(reply) if is_greeting => return Ok(self.hear_greeting(reply)),
            Message::Changes(changes) => {
                let frames = self.last_view.apply(changes).map_err(|cause| Break::Broken(io::Error::other(cause)))?;
                self.rebuilt.extend(frames);
                return Ok(None);
            }
            Message::Seated { seat, ref token } => self.keep_seat(seat, Some(token)),
            Message::Reseated { seat } => self.keep_seat(seat, None),
            _ => {}
        }
        Ok(Some(Signal::Message(message)))
    }

    fn hear_closing(&mut self, reason: Option<CloseReason>) -> Break {
        if let Some(shortage) = self.shortage.take() {
            return Break::Final(End::OverBudget(shortage));
        }
        match reason {
            Some(CloseReason::NoHeartbeat | CloseReason::Unread) => Break::Broken(io::ErrorKind::TimedOut.into()),
            Some(CloseReason::TooManyConnections) if self.has_arrived => {
                Break::Broken(io::ErrorKind::ConnectionRefused.into())
            }
            Some(CloseReason::TlsRequired) if !self.needs_tls => {
                self.needs_tls = true;
                Break::Again
            }
            Some(CloseReason::SignedOut) if self.opening.is_none() => Break::Again,
            _ => Break::Final(End::Closed(reason)),
        }
    }

    fn hear_refused_greeting(&mut self, code: String, message: String) -> Break {
        match (Rejection::from_code(&code), &mut self.opening) {
            (Some(rejection @ (Rejection::BadSession | Rejection::TlsRequired)), _) if !self.is_session_refused => {
                if let (Rejection::BadSession, Target::Remote(address, _)) = (rejection, &self.target) {
                    sessions::forget(&self.ports, address);
                }
                self.is_session_refused = true;
                Break::Again
            }
            // The token was told ahead, and the seat was never taken.
            (Some(Rejection::BadToken), Some(Request::Join(join))) if !self.is_seated && join.token.is_some() => {
                join.token = None;
                Break::Again
            }
            (Some(Rejection::BadToken), _) if !self.is_seated => Break::Final(End::Garbled),
            (Some(Rejection::StoreFailed | Rejection::OverBudget), _) if self.has_arrived => {
                Break::Broken(io::Error::other(message))
            }
            _ => Break::Final(self.shortage.take().map_or(End::Refused { code, message }, End::OverBudget)),
        }
    }

    fn hear_greeting(&mut self, mut reply: Reply) -> Option<Signal> {
        let State::Greeting(connection, to_hello) = std::mem::replace(&mut self.state, State::Ended) else {
            return None;
        };
        reply.fingerprint = to_hello.fingerprint.or(reply.fingerprint);
        reply.account = to_hello.account.or(reply.account);
        reply.has_members |= to_hello.has_members;
        // Unless the daemon knows its public address, the page knows best, since a proxy may have a prefix.
        let public_url = to_hello.site.or(reply.site);
        reply.site = match self.ports.site() {
            Some(site) if public_url.as_ref().is_none_or(|url| url == "/") => Some(site.url()),
            _ => public_url,
        };
        if reply.reference != Some(ARRIVAL.into()) {
            self.state = State::Greeting(connection, reply.into());
            return None;
        }
        self.state = State::Up(connection);
        self.has_arrived = true;
        self.is_session_refused = false;
        self.return_by = None;
        if let Some(table) = &reply.table {
            let mut join = Join::new(table, reply.token.clone());
            join.hotseat = reply.terms.as_ref().is_some_and(|terms| terms.hotseat);
            self.opening = Some(Request::Join(join));
        }
        Some(Signal::Arrived(reply))
    }

    /// Notes the seat for the next connection, and in a file for the next window.
    fn keep_seat(&mut self, seat: Seat, new_token: Option<&String>) {
        let Some(Request::Join(join)) = &mut self.opening else { return };
        let Some(token) = new_token.or(join.token.as_ref()).cloned() else { return };
        join.token = Some(token.clone());
        self.is_seated = true;
        let mut hosted_at = None;
        let (address, folder) = match &self.target {
            Target::Remote(address, _) => (Some(address.clone()), seats::remote_folder(&self.ports)),
            Target::Local(local) => {
                local.daemon.admit_guests();
                hosted_at = local.daemon.address();
                (None, local.folder.clone())
            }
        };
        let table = join.table.clone();
        let token = SeatToken { address, hosted_at, table, seat, token, was_open: true, is_hotseat: join.hotseat };
        if let Some(folder) = folder.filter(|_| self.is_remembered)
            && let Err(error) = self.write_seat(folder, token)
        {
            self.ports.platform.warn(&format!("cannot keep the seat's token: {error}"));
        }
    }

    fn write_seat(&mut self, folder: PathBuf, token: SeatToken) -> io::Result<()> {
        let locked = match &mut self.seat {
            Some(locked) => {
                locked.stored.token.seat = token.seat;
                locked.stored.token.token = token.token;
                locked
            }
            None => self.seat.insert(LockedSeat::new(&self.ports, &folder, token)?),
        };
        locked.write(&self.ports, true)
    }
}

/// The seat is settled at once, so that the next screen finds it free.
impl Drop for Link {
    fn drop(&mut self) {
        // A panic is a crash, after which the seat must still be there.
        if std::thread::panicking() {
            return;
        }
        if let Some(seat) = self.seat.take() {
            // Walking away from the house table loses its seat. Losing the link does not.
            let is_house = seat.stored.token.table == HOUSE_TABLE;
            seat.release(&self.ports, if is_house { OnLeave::GiveUp } else { self.on_leave });
        }
        if self.is_seated && self.on_leave == OnLeave::GiveUp {
            self.request(&Request::Leave);
        }
        self.send(Frame::Stop);
    }
}
