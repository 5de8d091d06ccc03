//! Why a table takes a step, and who waits for it.

use std::sync::Arc;

use wargame_common::protocol::{CloseReason, Frame};

use crate::base::clock::Moment;
use crate::budget::Turn;
use crate::contract::Hosted;
use crate::lobby::ReceiptSender;
use crate::table::{BotMove, Step, Table};
use crate::wire::input::{ClubOrder, Input};
use crate::wire::peer::{Peer, PeerId};

/// What a table is given to take a step.
pub(super) enum Cause<G: Hosted> {
    /// Nothing but the time.
    Time,
    BotMove(BotMove<G>),
    Input(Arc<Peer>, Input),
    Close(CloseReason),
    Order(Box<ClubOrder>),
}

impl<G: Hosted> Cause<G> {
    /// Whether the step may be long even at a light table.
    pub(super) fn is_heavy(&self) -> bool {
        matches!(self, Cause::Input(_, input) if input.is_heavy())
    }

    /// Has the table take the step.
    pub(super) fn apply(self, table: &mut Table<G>, now: Moment) -> Step {
        match self {
            Cause::Time => table.handle_time(now),
            Cause::BotMove(bot_move) => table.handle_bot_move(bot_move, now),
            Cause::Input(peer, input) => table.handle(&peer, input, now),
            Cause::Close(reason) => table.handle_close(reason),
            Cause::Order(order) => table.handle_order(*order, now),
        }
    }
}

/// What a task keeps of a step's cause until the step has been carried out.
pub(super) struct Job {
    /// Its account pays for the step.
    pub(super) turn: Turn,
    pub(super) sender: Option<Sender>,
    pub(super) receipt: Option<ReceiptSender>,
    /// Whether the table may then leave memory.
    pub(super) is_idle: bool,
}

impl Job {
    /// One that nobody waits for.
    pub(super) fn new(turn: Turn) -> Job {
        Job { turn, sender: None, receipt: None, is_idle: false }
    }
}

/// The peer whose input causes a step, and what kind of input that is.
#[derive(Clone, Copy)]
pub(super) struct Sender {
    pub(super) id: PeerId,
    pub(super) is_chatting: bool,
    pub(super) is_loading: bool,
    pub(super) wants_advice: bool,
}

impl Sender {
    pub(super) fn of(peer: &Peer, input: &Input) -> Sender {
        Sender {
            id: peer.id,
            is_chatting: input.is_chat(),
            is_loading: matches!(input, Input::Frame(Frame::Board(_))),
            wants_advice: input.wants_advice(),
        }
    }
}
