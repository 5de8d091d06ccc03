//! All that both players know of a game, and what may be chosen there.

use serde::{Deserialize, Serialize};

use super::{CardId, Choice, City, Colour, Layout, Piece, Price, Refusal, SYMBOLS_TO_WIN, Set, TokenId, WonderId};
use crate::game::Seat;

/// The lead that wins the game.
pub const CAPITAL: i8 = 9;

/// The other of the two seats.
pub fn opponent(seat: Seat) -> Seat {
    if seat == Seat(1) { Seat(2) } else { Seat(1) }
}

/// What a round asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Phase {
    /// One of the wonders that are shown.
    Draft,
    /// An accessible card, and what to do with it.
    Cards,
    /// A token from the board.
    Token,
    /// One of the tokens that the Great Library has drawn.
    Library,
    /// One of the opponent's cards.
    Destroy,
    /// A card of the pile.
    Revive,
    /// Who begins the age.
    Starter,
    /// Nothing: the game has ended.
    Over,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Victory {
    /// The pawn reached a capital.
    Military,
    /// A city has six different symbols.
    Science,
    /// On points, after age III.
    Civilian,
    /// A player gave up.
    Forfeit,
    /// Both agreed on a draw.
    Agreement,
}

/// The table between two rounds. It is small and has no secret, so that a search can copy it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// What the round asks for.
    pub phase: Phase,
    /// The seat that is asked, unless the game is over.
    pub chooser: Seat,
    /// The cards of the age.
    pub layout: Layout,
    /// Seat 1's lead.
    pub pawn: i8,
    /// The tokens on the board.
    pub tokens: Set<TokenId>,
    /// The cards that were discarded or destroyed.
    pub pile: Set<CardId>,
    /// How the game ended, once it has.
    pub victory: Option<Victory>,
    pub(super) cities: [City; 2],
    /// By seat.
    pub(super) has_won: [bool; 2],
    /// In the draft, the wonders to choose from.
    pub(super) shown: Set<WonderId>,
    /// What the Great Library has drawn, while its builder chooses.
    pub(super) drawn: Set<TokenId>,
    /// The cards of which one is about to be destroyed.
    pub(super) doomed: Set<CardId>,
    /// The cards that are known to have been face up.
    pub(super) seen: Set<CardId>,
    /// Whether the chooser plays again after this turn.
    pub(super) has_replay: bool,
}

impl Position {
    /// The start of the draft.
    pub(super) fn new(first: Seat, shown: Set<WonderId>, tokens: Set<TokenId>) -> Position {
        Position {
            phase: Phase::Draft,
            chooser: first,
            layout: Layout::default(),
            pawn: 0,
            tokens,
            pile: Set::default(),
            victory: None,
            cities: [City::new(); 2],
            has_won: [false; 2],
            shown,
            drawn: Set::default(),
            doomed: Set::default(),
            seen: Set::default(),
            has_replay: false,
        }
    }

    /// The city of seat 1 or 2.
    pub fn city(&self, seat: Seat) -> &City {
        &self.cities[usize::from(seat != Seat(1))]
    }

    pub(super) fn city_mut(&mut self, seat: Seat) -> &mut City {
        &mut self.cities[usize::from(seat != Seat(1))]
    }

    /// How far the pawn stands on the side of this seat's opponent.
    pub fn lead(&self, seat: Seat) -> i8 {
        if seat == Seat(1) { self.pawn } else { -self.pawn }
    }

    /// Whether the game is over, and this seat has won it, alone or not.
    pub fn has_won(&self, seat: Seat) -> bool {
        self.has_won[usize::from(seat != Seat(1))]
    }

    /// What the chooser picks from, in the order of its table.
    pub fn offered(&self) -> Vec<Piece> {
        let cards = |cards: Set<CardId>| cards.iter().map(Piece::Card).collect();
        match self.phase {
            Phase::Draft => self.shown.iter().map(Piece::Wonder).collect(),
            Phase::Cards => cards(self.layout.accessible().map(|(_, card)| card).collect()),
            Phase::Token => self.tokens.iter().map(Piece::Token).collect(),
            Phase::Library => self.drawn.iter().map(Piece::Token).collect(),
            Phase::Destroy => cards(self.doomed),
            Phase::Revive => cards(self.pile),
            Phase::Starter | Phase::Over => Vec::new(),
        }
    }

    /// The choice that takes a thing on offer and costs nothing. For an accessible card, that is to discard it.
    pub fn taking(&self, piece: Piece) -> Choice {
        match (piece, self.phase) {
            (Piece::Wonder(wonder), _) => Choice::Draft { wonder },
            (Piece::Token(token), _) => Choice::Token { token },
            (Piece::Card(card), Phase::Destroy) => Choice::Destroy { card },
            (Piece::Card(card), Phase::Revive) => Choice::Revive { card },
            (Piece::Card(card), _) => Choice::Discard { card },
        }
    }

    /// Every choice that holds. The first is what a clock that runs out chooses.
    pub fn choices(&self) -> Vec<Choice> {
        let seat = self.chooser;
        if self.phase == Phase::Starter {
            return vec![Choice::Starter { seat }, Choice::Starter { seat: opponent(seat) }];
        }
        let mut choices: Vec<_> = self.offered().into_iter().map(|piece| self.taking(piece)).collect();
        if self.phase == Phase::Cards {
            let unbuilt = self.city(seat).unbuilt.iter();
            let wonders: Set<_> = unbuilt.filter(|wonder| self.wonder_price(seat, *wonder).is_affordable()).collect();
            for (_, card) in self.layout.accessible() {
                choices.extend(self.card_price(seat, card).is_affordable().then_some(Choice::Build { card }));
                choices.extend(wonders.iter().map(|wonder| Choice::Wonder { card, wonder }));
            }
        }
        choices
    }

    /// What the chooser would pay for a choice, if it is one that has a price.
    pub fn price_of(&self, choice: Choice) -> Option<Price> {
        match choice {
            Choice::Build { card } => Some(self.card_price(self.chooser, card)),
            Choice::Wonder { wonder, .. } => Some(self.wonder_price(self.chooser, wonder)),
            _ => None,
        }
    }

    /// Says why the chooser may not choose this, if so.
    pub(super) fn check(&self, choice: Choice) -> Result<(), Refusal> {
        let is_in_phase = match choice {
            Choice::Draft { .. } => self.phase == Phase::Draft,
            Choice::Build { .. } | Choice::Discard { .. } | Choice::Wonder { .. } => self.phase == Phase::Cards,
            Choice::Token { .. } => matches!(self.phase, Phase::Token | Phase::Library),
            Choice::Destroy { .. } => self.phase == Phase::Destroy,
            Choice::Revive { .. } => self.phase == Phase::Revive,
            Choice::Starter { .. } => self.phase == Phase::Starter,
        };
        if !is_in_phase {
            return Err(Refusal::WrongPhase);
        }
        let is_own = match choice {
            Choice::Wonder { wonder, .. } => self.city(self.chooser).unbuilt.contains(wonder),
            Choice::Starter { seat } => matches!(seat, Seat(1 | 2)),
            _ => true,
        };
        if !is_own || choice.piece().is_some_and(|piece| !self.offered().contains(&piece)) {
            return Err(Refusal::NotOffered);
        }
        match self.price_of(choice) {
            Some(price) if !price.is_affordable() => Err(Refusal::TooDear { price: price.total() }),
            _ => Ok(()),
        }
    }

    /// Whether one more build could bring a seat a military victory: a red card of this age or the next, or a wonder.
    pub fn is_near_capital(&self, seat: Seat) -> bool {
        let city = self.city(seat);
        let age = self.layout.age() + u8::from(self.layout.cards_left() <= 1);
        let cards = (CardId::coloured(Colour::Red) & CardId::deck(age.clamp(1, 3))).iter();
        let wonders = city.unbuilt.iter().map(|id| id.wonder().gives.shields);
        let longest = cards.map(|card| city.shields_of(card)).chain(wonders).max().unwrap_or(0);
        self.phase != Phase::Over && self.lead(seat) + longest as i8 >= CAPITAL
    }

    /// Whether one more symbol would bring a seat a scientific victory.
    pub fn is_near_discovery(&self, seat: Seat) -> bool {
        self.phase != Phase::Over && self.city(seat).symbols() + 1 == SYMBOLS_TO_WIN
    }
}
