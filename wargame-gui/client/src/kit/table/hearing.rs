//! What a table makes of all that its daemon says. It passes on what is the game's to read.

use std::time::Duration;

use serde_json::Value;
use wargame_common::club::ChatAccount;
use wargame_common::fault::Fault;
use wargame_common::game::Seat;
use wargame_common::protocol::{Chair, ChatLine, Frame, Message, Rejection, Reply, RestartReason, Shortage};

use super::{Approach, LOG, Mode, Stage, Table};
use crate::link::{End, Signal};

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

impl Table {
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
