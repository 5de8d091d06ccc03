//! What shows of one game, and what the player at the screen is in the middle of.

use wargame_common::duel::{CardId, Choice, Deed, Phase, Piece, Position, Price, Victory, View, opponent};
use wargame_common::game::Seat;

use super::faces::face;
use crate::kit::cards::{Cargo, CountUp, Flight, LogPlace, Motion, Occasion};
use crate::ui::{ActionKind, Landmark};

/// What lies over the table until it is closed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sheet {
    City(Seat),
    Scores,
    Log(LogPlace),
}

/// What the player asks with one of Duel's own buttons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Press {
    Pick(Piece),
    /// List the wonders that this card could go under, or stop doing so.
    Bury(Option<CardId>),
    /// Show the pyramid in place of what is on offer, or stop doing so.
    Peek(bool),
    Choose(Choice),
    Open(Sheet),
}

impl ActionKind for Press {
    fn may_repeat(&self) -> bool {
        !matches!(self, Press::Choose(_))
    }
}

pub(super) struct TableState {
    pub(super) view: View,
    pub(super) position: Position,
    /// The seat whose city and prices come first: the player's own, or else seat 1.
    pub(super) home: Seat,
    pub(super) picked: Option<Piece>,
    /// The card for which a wonder is being picked.
    pub(super) burying: Option<CardId>,
    pub(super) is_peeking: bool,
    pub(super) sheet: Option<Sheet>,
    /// What the computer or the guide suggests, or in a replay what was chosen.
    pub(super) advised: Option<Choice>,
    /// In a replay, what was chosen. A review may advise something else.
    pub(super) played: Option<Choice>,
    /// In a puzzle, the rows of the layout that are left, which take the room of all.
    pub(super) rows: Option<i32>,
    /// The last choice in full, if the view before it was seen.
    pub(super) last: Option<Deed>,
    /// Whether this is a past round, in which nothing can be chosen.
    pub(super) is_replayed: bool,
    pub(super) motion: Motion,
    pub(super) count: CountUp,
}

impl TableState {
    /// Does as much of a press as only changes what shows.
    pub(super) fn press(&mut self, press: Press) {
        match press {
            Press::Pick(piece) => self.picked = Some(piece),
            Press::Bury(card) => {
                // Going back from the wonders picks the card again.
                self.picked = self.burying.map(Piece::Card);
                self.burying = card;
            }
            Press::Peek(is_peeking) => self.is_peeking = is_peeking,
            Press::Open(sheet) => self.sheet = Some(sheet),
            Press::Choose(_) => {
                self.picked = None;
                self.burying = None;
            }
        }
    }

    pub(super) fn new(view: View, home: Seat) -> TableState {
        TableState {
            position: Position::from(&view),
            home,
            picked: None,
            burying: None,
            is_peeking: false,
            sheet: (view.phase == Phase::Over).then_some(Sheet::Scores),
            advised: None,
            played: None,
            rows: None,
            last: None,
            is_replayed: false,
            motion: Motion::default(),
            count: CountUp::default(),
            view,
        }
    }

    /// Goes on to a later view.
    pub(super) fn advance(&mut self, view: View) {
        if (view.round, view.phase) == (self.view.round, self.view.phase) {
            self.position = Position::from(&view);
            self.view = view;
            return;
        }
        let before = std::mem::replace(self, TableState::new(view, self.home));
        self.motion = before.motion;
        self.rows = before.rows;
        self.sheet = self.sheet.or(before.sheet);
        if let Some(last) = self.view.last.filter(|_| self.view.round == before.view.round + 1) {
            let deed = Deed::between(&before.position, last.choice, &self.position, before.view.round);
            self.motion.add(flights(&before.position, &deed));
            self.last = Some(deed);
        }
        if self.view.victory == Some(Victory::Civilian) {
            self.count = CountUp::start();
        }
    }

    /// The two seats, in the order in which they show.
    pub(super) fn seats(&self) -> [Seat; 2] {
        [self.home, opponent(self.home)]
    }

    pub(super) fn may_choose(&self) -> bool {
        self.view.is_awaited() && !self.is_replayed
    }

    /// None unless the player at the screen may choose.
    pub(super) fn occasion(&self) -> Option<Occasion> {
        self.may_choose().then_some((self.view.round, self.position.chooser))
    }

    /// What is laid out to pick from, if that is not the pyramid.
    pub(super) fn offers(&self) -> Vec<Piece> {
        match self.burying {
            Some(_) => self.position.city(self.position.chooser).unbuilt.iter().map(Piece::Wonder).collect(),
            None if self.view.phase == Phase::Cards => Vec::new(),
            None => self.position.offered(),
        }
    }

    pub(super) fn is_advised(&self, piece: Piece) -> bool {
        match self.advised {
            Some(Choice::Wonder { wonder, .. }) if piece == wonder.into() => true,
            advised => advised.and_then(Choice::piece) == Some(piece),
        }
    }

    /// Whether a replay shows the choice of this piece.
    pub(super) fn was_played(&self, piece: Piece) -> bool {
        self.played.and_then(Choice::piece) == Some(piece)
    }

    /// Takes back the last step towards a choice.
    pub(super) fn step_back(&mut self) {
        if self.picked.take().is_none() {
            self.picked = self.burying.take().map(Piece::Card);
        }
    }
}

/// The card and the coins that a deed has moved.
fn flights(before: &Position, deed: &Deed) -> Vec<Flight> {
    let own = Landmark::City(deed.seat.0);
    let other = Landmark::City(opponent(deed.seat).0);
    let coins = |coins: u16, from, to| Flight { cargo: Cargo::Coins(coins.into()), from, to };
    let mut flights = vec![
        coins(deed.price.map_or(0, Price::total).saturating_sub(deed.to_opponent), own, Landmark::Bank),
        coins(deed.to_opponent, own, other),
        coins(deed.earned, Landmark::Bank, own),
        coins(deed.looted, other, Landmark::Bank),
    ];
    if let Some(piece) = deed.choice.piece() {
        let slot = if let Piece::Card(card) = piece { before.layout.slot_of(card) } else { None };
        let source = slot.map_or(Landmark::Middle, |slot| Landmark::Slot(slot as u8));
        let (piece, from, to) = match deed.choice {
            Choice::Discard { .. } => (piece, source, Landmark::Bank),
            Choice::Destroy { .. } => (piece, other, Landmark::Bank),
            Choice::Wonder { wonder, .. } => (wonder.into(), source, own),
            _ => (piece, source, own),
        };
        let face = face(piece);
        flights.insert(0, Flight { cargo: Cargo::Card(face.picture, face.colour), from, to });
    }
    flights
}
