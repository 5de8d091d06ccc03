//! The window's place at a table: it sits down or watches, and knows who is there. It names no game.

mod hearing;

use std::cell::Cell;
use std::net::SocketAddr;
use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};
use wargame_common::game::{Level, SavedPlayer, Seat};
use wargame_common::protocol::{Address, Chair, ClockMove, Frame, HOUSE_TABLE, Invitation, Log, Reply, Request, Terms};

pub(crate) use self::hearing::{News, Refusal, Update};
use super::advice::TableAnswer;
use super::{Context, Location, Route, TableAction};
use crate::link::{End, Goal, Link, OnLeave};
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
    /// Whether its game tries a move of a review, to which the way back leads.
    pub(crate) is_from_review: bool,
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
            is_from_review: false,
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

    /// Whether the player may ask what to do. A guide says so unasked.
    pub(crate) fn gives_hints(&self) -> bool {
        let is_puzzle = self.lines.is_empty();
        !self.is_guided || is_puzzle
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

    /// Whether anyone has offered a draw.
    pub(crate) fn is_draw_offered(&self) -> bool {
        self.chairs.iter().flatten().any(|chair| chair.offers_draw)
    }

    /// The button that answers another player's offer of a draw, if there is one.
    pub(crate) fn draw_button(&self) -> Option<Button> {
        let own_chair = self.chair(self.own_seat()?)?;
        let is_open = self.is_live() && self.is_draw_offered() && !own_chair.offers_draw;
        is_open.then(|| Button::plain(t!("draw-answer"), TableAction::ConsiderDraw))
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
}
