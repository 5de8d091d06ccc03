//! All that chance decides in a game: the boards, their sides and the order of each deck.

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha20Rng;
use serde::{Deserialize, Serialize};

use super::{Age, Board, BoardId, CardId, CardSet, Catalog, Colour, Power, Refusal, Side};
use crate::cause::cause;
use crate::game::Seed;

/// How many can play.
pub const PLAYERS: RangeInclusive<u8> = 3..=7;
/// How many cards each player is dealt in an age.
pub(super) const HAND: usize = 7;

/// How many guilds are drawn.
pub(super) fn guilds(players: u8) -> usize {
    usize::from(players) + 2
}

/// How the boards' sides are settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sides {
    /// Each at random.
    #[default]
    Random,
    /// Each by its player.
    Choice,
    /// All A.
    A,
    /// All B.
    B,
}

/// What a table agrees on beforehand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Variant {
    /// How sides are settled.
    pub sides: Sides,
    /// Whether the last card of an age is passed and played, in place of being discarded.
    pub seven_cards: bool,
}

impl Variant {
    /// How many turns an age has.
    pub fn turns(self) -> u8 {
        HAND as u8 - u8::from(!self.seven_cards)
    }

    /// Whether a side may be played.
    pub fn allows(self, board: &Board, side: Side) -> bool {
        !self.seven_cards || board.stages(side).iter().all(|stage| stage.gives.power != Some(Power::SeventhCard))
    }
}

/// It is kept whole, so that no stored game depends on a shuffle staying the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Deal {
    /// By seat.
    pub(super) boards: Vec<(BoardId, Side)>,
    /// For each age, the first seat's hand, then the second's, and so on.
    pub(super) decks: [Vec<CardId>; 3],
}

fn table_size(found: usize) -> Result<u8, Refusal> {
    u8::try_from(found).ok().filter(|players| PLAYERS.contains(players)).ok_or(Refusal::PlayerCount { found })
}

impl Deal {
    pub(super) fn new(catalog: &Catalog, variant: Variant, players: usize, seed: Seed) -> Result<Deal, Refusal> {
        let players = table_size(players)?;
        let mut rng = ChaCha20Rng::from_seed(seed.0);
        let mut boards: Vec<_> = catalog.boards().collect();
        boards.shuffle(&mut rng);
        let seat = |(id, board): (BoardId, &Board)| {
            let is_b = variant.sides == Sides::B || (variant.sides == Sides::Random && rng.random());
            (id, if is_b && variant.allows(board, Side::B) { Side::B } else { Side::A })
        };
        let boards = boards.into_iter().take(players.into()).map(seat).collect();

        let mut drawn: Vec<_> = catalog.coloured(Colour::Purple).into();
        drawn.shuffle(&mut rng);
        drawn.truncate(guilds(players));
        let mut decks = Age::ALL.map(|age| catalog.deck(age, players).collect::<Vec<_>>());
        decks[Age::Third.index()].extend(drawn);
        for deck in &mut decks {
            deck.shuffle(&mut rng);
        }
        Ok(Deal { boards, decks })
    }

    /// Says why [`Deal::new`] could not have made it, if so.
    pub(super) fn check(&self, catalog: &Catalog, variant: Variant) -> Result<(), String> {
        let players = table_size(self.boards.len()).map_err(|refusal| refusal.to_string())?;
        for (at, &(board, side)) in self.boards.iter().enumerate() {
            let is_repeat = self.boards[..at].iter().any(|(other, _)| *other == board);
            if is_repeat || !catalog.has_board(board) || !variant.allows(&catalog[board], side) {
                return Err(cause!(WrongBoard, seat = at + 1, board = board.0, side = side));
            }
        }
        for (age, deck) in Age::ALL.into_iter().zip(&self.decks) {
            let (drawn, mut rest): (Vec<_>, Vec<_>) =
                deck.iter().partition(|card| catalog.coloured(Colour::Purple).contains(**card));
            rest.sort();
            let is_whole = deck.len() == HAND * usize::from(players) && catalog.deck(age, players).eq(rest);
            if !is_whole || drawn.len() != CardSet::from(drawn).len() {
                return Err(cause!(WrongDeck, age = age, players = players));
            }
        }
        Ok(())
    }
}
