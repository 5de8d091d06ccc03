//! The window's place at a table: it sits down or watches, and keeps the newest of what each of its links was told.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use wargame_common::fault::Fault;
use wargame_common::protocol::{
    Address, Chair, ChatLine, Frame, HOUSE_TABLE, Invitation, Message, Rejection, Reply, Terms,
};
use wargame_common::wargame::{BySide, Command, News, Order, Position, Report, Side, Situation, View};

use crate::net::{End, Link, Parting, Signal};

pub(crate) enum Mode {
    Hotseat,
    Host(SocketAddr),
    Guest { address: Address, manner: Manner },
}

/// What a guest does on arriving at a table.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Manner {
    /// Shows the player the conditions first.
    Consider,
    /// The player made the table, and so knows them.
    Sit,
    Watch,
}

pub(super) enum Stage {
    Connecting,
    /// The player has yet to accept this game.
    Offered {
        situation: Box<Situation>,
        is_full: bool,
    },
    Present,
    Interrupted {
        is_stopping: bool,
        since: Instant,
    },
    Ended(End),
}

/// A board, with what led up to it.
pub(super) struct Arrival {
    pub(super) view: Box<View>,
    pub(super) report: Option<Report>,
    /// After a return, the last turn, which may have been missed.
    pub(super) recap: Option<Box<(Position, Report)>>,
    /// Why it is of a new game, if it is.
    pub(super) restart: Option<String>,
}

pub(super) enum Update {
    Board(Arrival),
    Plan(Vec<Order>),
    Chat(ChatLine),
    Announcement(String),
    OutOfTime(Side),
    Refused { code: String, message: String, faults: Vec<Fault> },
}

/// One link, and so one seat.
struct Line {
    link: Link,
    is_joined: bool,
    is_seated: bool,
    report: Option<Report>,
    recap: Option<Box<(Position, Report)>>,
    restart: Option<String>,
    /// Boards that wait for the other line to get the same.
    arrivals: VecDeque<Arrival>,
    boards_to_skip: usize,
    plan: Option<(Side, Vec<Order>)>,
}

pub(super) struct Table {
    pub(super) mode: Mode,
    pub(super) stage: Stage,
    /// Whether this window sent the game that is about to start.
    pub(super) is_loading: bool,
    lines: Vec<Line>,
    /// The line of the player at the screen.
    active: usize,
    chairs: Vec<Option<Chair>>,
    /// When the clocks in `chairs` were read.
    clocks_read: Instant,
    /// What the daemon said of the table on arrival.
    arrival: Reply,
    /// Whether the daemon's store is failing.
    pub(super) is_paused: bool,
}

impl Table {
    pub(super) fn new(mode: Mode, links: Vec<Link>) -> Table {
        let count = links.len();
        let line = |(index, link): (usize, Link)| Line {
            is_joined: false,
            is_seated: link.is_returning,
            report: None,
            recap: None,
            restart: None,
            arrivals: VecDeque::new(),
            // In hotseat, the first seat gets a board before the second is taken.
            boards_to_skip: if link.is_returning { 0 } else { count - 1 - index },
            plan: None,
            link,
        };
        let lines = links.into_iter().enumerate().map(line).collect();
        Table {
            mode,
            stage: Stage::Connecting,
            is_loading: false,
            lines,
            active: 0,
            chairs: Vec::new(),
            clocks_read: Instant::now(),
            arrival: Reply::default(),
            is_paused: false,
        }
    }

    pub(super) fn send(&self, frame: Frame) {
        self.lines[self.active].link.send(frame);
    }

    pub(super) fn command(&self, command: &Command) {
        self.lines[self.active].link.command(command);
    }

    pub(super) fn part(&self, parting: Parting) {
        self.lines.iter().for_each(|line| line.link.part(parting));
    }

    pub(super) fn is_resumed(&self) -> bool {
        self.lines[0].link.is_returning
    }

    /// Whether leaving loses the game.
    pub(super) fn is_house(&self) -> bool {
        self.arrival.table.as_ref().is_none_or(|table| table == HOUSE_TABLE)
    }

    pub(super) fn terms(&self) -> Terms {
        self.arrival.terms.clone().unwrap_or_default()
    }

    pub(super) fn is_simultaneous(&self) -> bool {
        self.arrival.options.as_ref().is_some_and(|options| options["simultaneous"] == true)
    }

    /// A window that listens on every interface does not know by which address others reach it.
    pub(super) fn invitation(&self) -> Option<Invitation> {
        let address = match &self.mode {
            Mode::Guest { address, .. } => address.clone(),
            Mode::Host(bound) if !bound.ip().is_unspecified() => {
                Address { host: bound.ip().to_string(), port: bound.port() }
            }
            Mode::Host(_) | Mode::Hotseat => return None,
        };
        Some(Invitation {
            address,
            table: Some(self.arrival.table.clone()?),
            fingerprint: self.arrival.fingerprint.clone(),
        })
    }

    /// What is left on a side's clock, while it runs.
    pub(super) fn time_left(&self, side: Side) -> Option<Duration> {
        let is_running = matches!(self.stage, Stage::Present) && !self.is_paused;
        let left = Duration::from_millis(self.chair(side)?.clock_ms.filter(|_| is_running)?);
        Some(left.saturating_sub(self.clocks_read.elapsed()))
    }

    /// In hotseat both seats ask, which starts the next game.
    pub(super) fn sit(&self) {
        self.lines.iter().for_each(|line| line.link.send(Frame::Seat));
    }

    pub(super) fn watch(&mut self) {
        if let Mode::Guest { manner, .. } = &mut self.mode {
            *manner = Manner::Watch;
            self.send(Frame::Watch);
        }
    }

    pub(super) fn chair(&self, side: Side) -> Option<&Chair> {
        self.chairs.get(side as usize)?.as_ref()
    }

    /// The player's own name, or else its colour.
    pub(super) fn name(&self, side: Side) -> String {
        self.chair(side).and_then(|chair| chair.name.clone()).unwrap_or_else(|| t!("side", side = side.seat().0))
    }

    pub(super) fn orders(&self) -> BySide<Vec<Order>> {
        let mut orders = BySide::default();
        for (side, plan) in self.lines.iter().filter_map(|line| line.plan.as_ref()) {
            orders[*side] = plan.clone();
        }
        orders
    }

    /// The next thing that changes what shows.
    pub(super) fn poll(&mut self) -> Option<Update> {
        loop {
            if self.lines.iter().all(|line| !line.arrivals.is_empty()) {
                return self.next_board().map(Update::Board);
            }
            let mut behind = self.lines.iter_mut().enumerate().filter(|(_, line)| line.arrivals.is_empty());
            let (index, signal) = behind.find_map(|(index, line)| Some((index, line.link.receive()?)))?;
            if let Some(update) = self.hear(index, signal) {
                return Some(update);
            }
        }
    }

    /// Takes one board from each line, and gives that of the seat that is to play.
    fn next_board(&mut self) -> Option<Arrival> {
        let mut arrivals: Vec<_> = self.lines.iter_mut().filter_map(|line| line.arrivals.pop_front()).collect();
        for (line, Arrival { view, .. }) in self.lines.iter_mut().zip(&arrivals) {
            line.plan = view.side.map(|side| (side, view.orders.clone()));
        }
        let is_to_play = |Arrival { view, .. }: &Arrival| view.side.is_some_and(|side| view.to_play.includes(side));
        self.active = arrivals.iter().position(is_to_play).unwrap_or(self.active);
        self.stage = Stage::Present;
        arrivals.drain(self.active..).next()
    }

    fn hear(&mut self, index: usize, signal: Signal) -> Option<Update> {
        match signal {
            Signal::Arrived(reply) => self.join(index, reply),
            Signal::Message(message) => return self.hear_message(index, message),
            Signal::Frame(Frame::Board(text)) => self.hear_board(index, &String::from_utf8_lossy(&text)),
            Signal::Frame(Frame::Json(json)) => match (serde_json::from_slice(&json).ok()?, &mut self.lines[index]) {
                (News::Resolved(report), line) => line.report = Some(report),
                (News::Recap { before, report }, line) => {
                    line.recap = Some((View::read(&before).ok()?.situation.position, report).into())
                }
                (News::Plan { orders, .. }, Line { plan: Some((_, plan)), .. }) => {
                    plan.clone_from(&orders);
                    return (index == self.active).then_some(Update::Plan(orders));
                }
                _ => {}
            },
            Signal::Frame(_) => {}
            Signal::Interrupted { is_stopping } => {
                self.stage = Stage::Interrupted { is_stopping, since: Instant::now() }
            }
            Signal::Ended(end) => self.stage = Stage::Ended(end),
        }
        None
    }

    fn join(&mut self, index: usize, mut reply: Reply) {
        (self.lines[index].is_joined, self.is_paused) = (true, false);
        let (preview, seats) = (reply.preview.take(), std::mem::take(&mut reply.seats));
        self.arrival = reply;
        match (&self.mode, preview) {
            _ if self.lines[index].is_seated => {}
            (Mode::Hotseat | Mode::Host(_) | Mode::Guest { manner: Manner::Sit, .. }, _) => self.seat_next(index),
            (Mode::Guest { manner: Manner::Watch, .. }, _) if self.terms().spies => self.send(Frame::Watch),
            (Mode::Guest { manner: Manner::Consider, .. }, Some(preview)) => {
                let is_full = !seats.contains(&None);
                let offer = |view: View| Stage::Offered { situation: view.situation.into(), is_full };
                self.stage = View::read(preview.as_str().unwrap_or_default()).map_or(Stage::Ended(End::Garbled), offer);
                self.chairs = seats;
            }
            (Mode::Guest { .. }, _) => {
                let refusal = Rejection::NoSpies;
                self.stage =
                    Stage::Ended(End::Refused { code: <&str>::from(refusal).into(), message: refusal.to_string() });
            }
        }
    }

    /// Seats a line of this process once it has joined and the one before it sits, so that they get seats in order.
    fn seat_next(&self, index: usize) {
        if let Some(line) = self.lines.get(index).filter(|line| line.is_joined && !line.is_seated)
            && self.lines[..index].iter().all(|line| line.is_seated)
        {
            line.link.send(Frame::Seat);
        }
    }

    fn hear_board(&mut self, index: usize, text: &str) {
        let line = &mut self.lines[index];
        match View::read(text) {
            Ok(_) if line.boards_to_skip > 0 => line.boards_to_skip -= 1,
            Ok(view) => line.arrivals.push_back(Arrival {
                view: view.into(),
                report: line.report.take(),
                recap: line.recap.take(),
                restart: line.restart.take(),
            }),
            Err(_) => self.stage = Stage::Ended(End::Garbled),
        }
    }

    fn hear_message(&mut self, index: usize, message: Message) -> Option<Update> {
        match (message, &mut self.stage) {
            (Message::Seated { .. }, _) => {
                self.lines[index].is_seated = true;
                self.seat_next(index + 1);
            }
            (Message::Table { seats }, _) if index == 0 => (self.chairs, self.clocks_read) = (seats, Instant::now()),
            (Message::Chat(line), _) => return Some(Update::Chat(line)),
            (Message::Announcement { text }, _) => return Some(Update::Announcement(text)),
            (Message::OutOfTime { seat }, _) => return Side::of(seat).map(Update::OutOfTime),
            (Message::Paused, _) => self.is_paused = true,
            (Message::Resumed, _) => self.is_paused = false,
            (Message::Refused { code, message, .. }, Stage::Connecting) => {
                self.stage = Stage::Ended(End::Refused { code, message })
            }
            (Message::Restarted { reason }, _) => self.lines[index].restart = Some(reason),
            (Message::Refused { code, .. }, Stage::Offered { is_full, .. }) => {
                *is_full |= code == <&str>::from(Rejection::TableFull)
            }
            (Message::Refused { code, message, faults }, _) => {
                self.is_loading = false;
                return Some(Update::Refused { code, message, faults });
            }
            (Message::Error { code, message, .. }, _) => {
                return Some(Update::Refused { code, message, faults: Vec::new() });
            }
            _ => {}
        }
        None
    }
}
