//! The window's place at a table: it sits down or watches, and passes on what is the game's to read. It names no game.

use std::cell::Cell;
use std::net::SocketAddr;
use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};
use wargame_common::club::ChatAccount;
use wargame_common::fault::Fault;
use wargame_common::game::{Level, SavedPlayer, Seat};
use wargame_common::protocol::{
    Address, Chair, ChatLine, ClockMove, Frame, HOUSE_TABLE, Invitation, Log, Message, Rejection, Reply, Request,
    RestartReason, Shortage, Terms,
};

use super::advice::TableAnswer;
use super::{Context, Location, Route};
use crate::link::{End, Goal, Link, OnLeave, Signal};
use crate::ui::Button;
use crate::words::{self, Phrase};

/// What the daemon said of a table cannot be read.
pub(crate) struct Garbled;

/// The `ref` of a request for the log.
const LOG: &str = "log";

/// How the window comes to be at a table.
#[derive(Clone)]
pub(crate) enum Mode {
    Hotseat,
    /// With the address at which guests reach it.
    Host(SocketAddr),
    Guest {
        address: Address,
        approach: Approach,
    },
}

/// What a guest does on arriving at a table.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Approach {
    /// Shows the player the conditions first.
    Consider,
    /// The player made the table, and so knows them.
    Sit,
    Watch,
}

/// How far the link to a table has got.
pub(crate) enum Stage {
    Connecting,
    /// The player has yet to accept this game.
    Offered {
        is_full: bool,
    },
    Present,
    Interrupted {
        is_stopping: bool,
        since: Duration,
    },
    Ended(End),
}

/// What is for the game's screen to deal with.
pub(crate) enum News {
    /// The game as a spy sees it, for a player who has yet to accept it.
    Preview(Value),
    Frame(Frame),
    /// What comes next is of a new game. The reason is none if only a newer daemon has it.
    Restarted(Option<RestartReason>),
    OutOfTime(Seat),
    /// The answer to `save`.
    Saved(String),
    /// Something that was asked changed nothing.
    Refused,
    /// Every line has broken, and each will be sent the game anew.
    Interrupted,
}

/// Something that changes what the table's screen shows.
pub(crate) enum Update {
    /// On the line of this rank.
    Game(usize, News),
    /// With whether a member speaks.
    Chat(ChatLine, bool),
    /// The seats of a table that waits for players may have changed from these.
    Chairs(Vec<Option<Chair>>),
    Announcement(String),
    Replay(String),
    /// The request with this `ref` was carried out.
    Done(Value),
    Refused(Refusal),
}

/// Something that was asked changed nothing.
pub(crate) struct Refusal {
    /// That of the request, if it had one.
    pub(crate) reference: Option<Value>,
    pub(crate) code: String,
    pub(crate) message: String,
    pub(crate) faults: Vec<Fault>,
    pub(crate) shortage: Option<Shortage>,
}

/// One link, and so one seat.
struct Line {
    link: Link,
    is_joined: bool,
    is_seated: bool,
    seat: Option<Seat>,
}

pub(crate) struct Table {
    pub(crate) mode: Mode,
    pub(crate) stage: Stage,
    /// Whether this window sent the game that is about to start.
    pub(crate) is_loading: bool,
    /// What a seat is called when its player gave no name, given the computer's level if it is the computer's.
    pub(crate) unnamed: fn(Seat, Option<Level>) -> String,
    lines: Vec<Line>,
    /// The line of the player at the screen.
    pub(crate) active: usize,
    pub(crate) chairs: Vec<Option<Chair>>,
    /// When the clocks in `chairs` were read.
    clocks_read: Duration,
    /// The time of the last poll.
    now: Duration,
    /// What the daemon said of the table on arrival.
    pub(crate) arrival: Reply,
    /// Whether the daemon's store is failing.
    pub(crate) is_paused: bool,
    /// When the player loses the seat, if the daemon has warned of that and nothing has been sent since.
    seat_lost_at: Cell<Option<Duration>>,
    /// The advice that the table has been asked for.
    advice: Option<TableAnswer>,
    /// Whether the player has put its link on the clipboard.
    pub(crate) is_link_copied: bool,
    /// The id of another table that waits for the player, while this one does not.
    pub(crate) next_awaiting: Option<String>,
    /// What the game that is over has done to the player's rating.
    pub(crate) rating_news: Option<Phrase>,
    /// The game's log, as it was when last asked for.
    pub(crate) log: Option<Log>,
    /// Whether it is a lesson, in which the game's screen plays every seat but the first.
    pub(crate) is_guided: bool,
    /// Who has asked the player over to another table, and that table's id.
    pub(crate) proposal: Option<(String, String)>,
}

impl Table {
    pub(crate) fn new(mode: Mode, links: Vec<Link>) -> Table {
        let lines = links
            .into_iter()
            .map(|link| Line { is_joined: false, is_seated: link.is_returning, seat: None, link })
            .collect();
        Table {
            mode,
            stage: Stage::Connecting,
            is_loading: false,
            unnamed: |seat, _| seat.to_string(),
            lines,
            active: 0,
            chairs: Vec::new(),
            clocks_read: Duration::ZERO,
            now: Duration::ZERO,
            arrival: Reply::default(),
            is_paused: false,
            seat_lost_at: Cell::new(None),
            advice: None,
            is_link_copied: false,
            next_awaiting: None,
            rating_news: None,
            log: None,
            is_guided: false,
            proposal: None,
        }
    }

    /// A table that is nowhere, and only says who played.
    pub(crate) fn of_replay(players: &[SavedPlayer], seats: u8) -> Table {
        let players = Seat::all(seats).map(|seat| players.get(seat.index()).cloned().unwrap_or_default());
        let chair = |SavedPlayer { name, bot, .. }| {
            let mut chair = Chair::default();
            chair.name = name;
            chair.bot = bot;
            Some(chair)
        };
        Table { stage: Stage::Present, chairs: players.map(chair).collect(), ..Table::new(Mode::Hotseat, Vec::new()) }
    }

    /// The same for a puzzle in which the player has this seat, with the names of the player and of the rival.
    pub(crate) fn of_puzzle(own: Seat, [player, rival]: [String; 2]) -> Table {
        let named = |seat: Seat| SavedPlayer::new(Some(if seat == own { player.clone() } else { rival.clone() }), None);
        Table { is_guided: true, ..Table::of_replay(&Seat::all(2).map(named).collect::<Vec<_>>(), 2) }
    }

    pub(crate) fn send(&self, frame: Frame) {
        self.seat_lost_at.set(None);
        self.lines[self.active].link.send(frame);
    }

    pub(crate) fn request(&self, request: &Request) {
        self.send(Frame::json(request));
    }

    /// Sends a request so that it applies once, whatever breaks on the way. Gives the `ref` of its reply.
    pub(crate) fn command(&mut self, command: &impl Serialize) -> Value {
        self.seat_lost_at.set(None);
        self.lines[self.active].link.command(command)
    }

    /// The same for another seat of a hotseat table.
    pub(crate) fn command_for(&mut self, seat: Seat, command: &impl Serialize) {
        if let Some(line) = self.lines.iter_mut().find(|line| line.seat == Some(seat)) {
            line.link.command(command);
        }
    }

    /// The daemon does not take this for a sign that the player is at the screen.
    pub(crate) fn ask_for_log(&self) {
        self.lines[self.active].link.send(Frame::json(&json!({ "type": "log", "ref": LOG })));
    }

    /// Whether the log says that a seat's clock chose for it in a round.
    pub(crate) fn was_clock(&self, round: u32, seat: Seat) -> bool {
        self.log.as_ref().is_some_and(|log| log.out_of_time.contains(&ClockMove { round, seat }))
    }

    /// Whether the computer gives its advice unasked. It never does against people elsewhere.
    pub(crate) fn has_coach(&self, cx: &Context) -> bool {
        cx.preferences().coach && self.is_hotseat() && !self.is_guided
    }

    /// Another link to the same daemon.
    pub(crate) fn open_link_beside(&self, goal: Goal, cx: &Context) -> Link {
        Link::open(&cx.ports, self.lines[0].link.target(), goal, cx.new_game.own_name())
    }

    pub(super) fn ask_for_advice(&mut self) -> TableAnswer {
        self.request(&Request::Advise);
        self.advice.insert(TableAnswer::default()).clone()
    }

    fn answer_advice(&mut self, answer: Result<String, String>) {
        if let Some(TableAnswer(place)) = self.advice.take() {
            place.set(Some(answer));
        }
    }

    /// How long the player has to send something, after the daemon's warning.
    pub(crate) fn hurry(&self) -> Option<Duration> {
        self.seat_lost_at.get().filter(|_| self.is_live())?.checked_sub(self.now)
    }

    /// Decides what becomes of the seats when the table is dropped.
    pub(crate) fn set_on_leave(&mut self, on_leave: OnLeave) {
        for line in &mut self.lines {
            line.link.on_leave = on_leave;
        }
    }

    pub(crate) fn is_resumed(&self) -> bool {
        self.lines[0].link.is_returning
    }

    pub(crate) fn lines(&self) -> usize {
        self.lines.len()
    }

    pub(crate) fn own_seat(&self) -> Option<Seat> {
        self.lines.get(self.active)?.seat
    }

    /// Whether any of these seats is played at this screen.
    pub(crate) fn holds_any(&self, seats: &[Seat]) -> bool {
        self.lines.iter().any(|line| line.seat.is_some_and(|seat| seats.contains(&seat)))
    }

    pub(crate) fn are_all_seated(&self) -> bool {
        self.lines.iter().all(|line| line.is_seated)
    }

    /// Gives the screen to the player on this line, if there is one.
    pub(crate) fn turn_to(&mut self, line: Option<usize>) {
        self.active = line.unwrap_or(self.active);
    }

    /// Notes that the game shows as it is now.
    pub(crate) fn note_shown(&mut self) {
        self.stage = Stage::Present;
    }

    /// What the daemon sent cannot be read.
    pub(crate) fn end_as_garbled(&mut self) {
        self.stage = Stage::Ended(End::Garbled);
    }

    pub(crate) fn is_hotseat(&self) -> bool {
        matches!(self.mode, Mode::Hotseat)
    }

    pub(crate) fn is_live(&self) -> bool {
        matches!(self.stage, Stage::Present)
    }

    /// Whether the game and the seat outlast the window's leaving.
    pub(crate) fn is_kept(&self) -> bool {
        matches!(self.mode, Mode::Guest { .. }) && self.arrival.table.as_ref().is_some_and(|table| table != HOUSE_TABLE)
    }

    pub(crate) fn terms(&self) -> Terms {
        self.arrival.terms.clone().unwrap_or_default()
    }

    /// The line that leads others here. Hotseat has none.
    pub(crate) fn invitation(&self) -> Option<Invitation> {
        let address = match &self.mode {
            Mode::Guest { address, .. } => address.clone(),
            Mode::Host(address) => Address { host: address.ip().to_string(), port: address.port() },
            Mode::Hotseat => return None,
        };
        Some(Invitation {
            address,
            table: Some(self.arrival.table.clone()?),
            fingerprint: self.arrival.fingerprint.clone(),
        })
    }

    /// The same for browsers, if the daemon serves them.
    pub(crate) fn link(&self) -> Option<String> {
        let Invitation { address, table, .. } = self.invitation()?;
        Some(Location::Table(table?).link(&address, self.arrival.site.as_deref()?))
    }

    /// The button that leads to the next game that waits for the player, if one does.
    pub(crate) fn onward_button(&self) -> Option<Button> {
        Some(Button::primary(t!("next-game"), Route::Table(self.next_awaiting.clone()?)))
    }

    /// Whether the player may give seats to the computer.
    pub(crate) fn takes_bots(&self) -> bool {
        !self.terms().rated
    }

    /// Whether a name that is not a member's is marked as a guest's.
    pub(crate) fn marks_guests(&self) -> bool {
        self.arrival.has_members && !self.is_hotseat()
    }

    /// What is left on a seat's clock, while it runs.
    pub(crate) fn time_left(&self, seat: impl Into<Seat>) -> Option<Duration> {
        let is_running = matches!(self.stage, Stage::Present) && !self.is_paused;
        let left = Duration::from_millis(self.chair(seat)?.clock_ms.filter(|_| is_running)?);
        Some(left.saturating_sub(self.now - self.clocks_read))
    }

    /// In hotseat both seats ask, which starts the next game.
    pub(crate) fn sit(&self) {
        self.seat_lost_at.set(None);
        for line in &self.lines {
            line.link.send(Frame::Seat);
        }
    }

    pub(crate) fn watch(&mut self) {
        if let Mode::Guest { approach, .. } = &mut self.mode {
            *approach = Approach::Watch;
            self.send(Frame::Watch);
        }
    }

    pub(crate) fn chair(&self, seat: impl Into<Seat>) -> Option<&Chair> {
        self.chairs.get(seat.into().index())?.as_ref()
    }

    /// The player's own name, or else the game's for its seat. Another guest's is marked.
    pub(crate) fn name(&self, seat: impl Into<Seat>) -> String {
        let seat = seat.into();
        let chair = self.chair(seat);
        let level = chair.and_then(|chair| chair.bot);
        let Some(Chair { name: Some(name), account, .. }) = chair else { return (self.unnamed)(seat, level) };
        let is_marked = self.marks_guests() && account.is_none() && self.own_seat() != Some(seat);
        if is_marked { words::marked_name(name, false) } else { name.clone() }
    }

    /// The next thing that changes what shows, from the lines that the game is ready to hear.
    pub(crate) fn poll(&mut self, now: Duration, is_ready: impl Fn(usize) -> bool) -> Option<Update> {
        self.now = now;
        loop {
            let mut ready = self.lines.iter_mut().enumerate().filter(|(index, _)| is_ready(*index));
            let (index, signal) = ready.find_map(|(index, line)| Some((index, line.link.receive()?)))?;
            if let Some(update) = self.hear(index, signal) {
                return Some(update);
            }
        }
    }

    fn hear(&mut self, index: usize, signal: Signal) -> Option<Update> {
        match signal {
            Signal::Arrived(reply) => return self.join(index, reply).map(|it| Update::Game(index, News::Preview(it))),
            Signal::Message(message) => return self.hear_message(index, message),
            Signal::Frame(frame) => return Some(Update::Game(index, News::Frame(frame))),
            Signal::Interrupted { is_stopping } => return self.hear_break(index, is_stopping),
            Signal::Ended(end) => self.stage = Stage::Ended(end),
        }
        None
    }

    /// The lines of a hotseat game come back together, so that they stay in step.
    fn hear_break(&mut self, index: usize, is_stopping: bool) -> Option<Update> {
        self.stage = Stage::Interrupted { is_stopping, since: self.now };
        self.answer_advice(Err("the link broke".into()));
        for line in &mut self.lines {
            line.link.reconnect();
        }
        self.arrival.game.is_some().then_some(Update::Game(index, News::Interrupted))
    }

    /// Gives the preview, if the player is to consider it.
    fn join(&mut self, index: usize, mut reply: Reply) -> Option<Value> {
        self.lines[index].is_joined = true;
        self.lines[index].is_seated |= reply.seat.is_some();
        self.is_paused = false;
        self.seat_lost_at.set(None);
        let preview = reply.preview.take();
        let seats = std::mem::take(&mut reply.seats);
        self.arrival = reply;
        match (&self.mode, preview) {
            _ if self.lines[index].is_seated => {}
            (Mode::Hotseat, _) if !seats.contains(&None) => self.send(Frame::Watch),
            (Mode::Hotseat | Mode::Host(_) | Mode::Guest { approach: Approach::Sit, .. }, _) => self.seat_next(index),
            (Mode::Guest { approach: Approach::Watch, .. }, _) if self.terms().spies => self.send(Frame::Watch),
            (Mode::Guest { approach: Approach::Consider, .. }, Some(preview)) => {
                self.stage = Stage::Offered { is_full: !seats.contains(&None) };
                self.chairs = seats;
                return Some(preview);
            }
            (Mode::Guest { .. }, _) => {
                let refusal = Rejection::NoSpies;
                self.stage = Stage::Ended(End::Refused { code: refusal.code().into(), message: refusal.to_string() });
            }
        }
        None
    }

    /// Seats a line of this process once it has joined and the one before it sits, so that they get seats in order.
    fn seat_next(&self, index: usize) {
        if let Some(line) = self.lines.get(index).filter(|line| line.is_joined && !line.is_seated)
            && self.lines[..index].iter().all(|line| line.is_seated)
        {
            line.link.send(Frame::Seat);
        }
    }

    fn hear_message(&mut self, index: usize, message: Message) -> Option<Update> {
        let shortage = self.lines[index].link.shortage.take();
        match (message, &mut self.stage) {
            (Message::Reseated { seat }, _) => self.lines[index].seat = Some(seat),
            (Message::Seated { seat, .. }, _) => {
                self.lines[index].is_seated = true;
                self.lines[index].seat = Some(seat);
                self.seat_next(index + 1);
            }
            (Message::Table { seats }, _) if index == 0 => {
                let before = std::mem::replace(&mut self.chairs, seats);
                self.clocks_read = self.now;
                let is_waiting = self.chairs.iter().flatten().any(|chair| chair.leads);
                return (is_waiting && self.is_live() && !self.is_hotseat()).then_some(Update::Chairs(before));
            }
            (Message::Chat(line), _) => {
                let ChatAccount { account } = self.lines[index].link.extra_keys().unwrap_or_default();
                return Some(Update::Chat(line, account.is_some()));
            }
            (Message::Announcement { text }, _) => return Some(Update::Announcement(text)),
            (Message::OutOfTime { seat }, _) => return Some(Update::Game(index, News::OutOfTime(seat))),
            (Message::Ok(Reply { saved: Some(text), .. }), _) => return Some(Update::Game(index, News::Saved(text))),
            (Message::Ok(Reply { replay: Some(text), .. }), _) => return Some(Update::Replay(text)),
            (Message::Ok(Reply { log: log @ Some(_), .. }), _) => self.log = log,
            // An older daemon keeps none.
            (Message::Error { reference: Some(reference), .. }, _) if reference == LOG => {}
            (Message::Ok(Reply { reference: Some(reference), .. }), _) => return Some(Update::Done(reference)),
            (Message::Hurry { seconds }, _) => {
                self.seat_lost_at.set(Some(self.now + Duration::from_secs(seconds.into())))
            }
            (Message::Advice { commands }, _) => self.answer_advice(Ok(commands.to_string())),
            (Message::Paused, _) => self.is_paused = true,
            (Message::Resumed, _) => self.is_paused = false,
            (Message::Refused { code, message, .. }, Stage::Connecting) => {
                self.stage = Stage::Ended(shortage.map_or(End::Refused { code, message }, End::OverBudget));
            }
            (Message::Restarted { reason }, _) => {
                self.log = None;
                return Some(Update::Game(index, News::Restarted(RestartReason::from_code(&reason))));
            }
            (Message::Refused { code, message, .. }, Stage::Offered { is_full, .. }) => {
                match (Rejection::from_code(&code), shortage) {
                    (_, Some(shortage)) => self.stage = Stage::Ended(End::OverBudget(shortage)),
                    (Some(Rejection::TableFull), _) => *is_full = true,
                    (Some(Rejection::AccountNeeded | Rejection::SeatReserved), _) => {
                        self.stage = Stage::Ended(End::Refused { code, message });
                    }
                    _ => {}
                }
            }
            (Message::Refused { code, message, faults }, _) => {
                self.is_loading = false;
                return Some(Update::Refused(Refusal { reference: None, code, message, faults, shortage }));
            }
            (Message::Error { reference, code, message }, _) => {
                if reference.is_none() {
                    self.answer_advice(Err(message.clone()));
                }
                return Some(Update::Refused(Refusal { reference, code, message, faults: Vec::new(), shortage }));
            }
            _ => {}
        }
        None
    }
}
