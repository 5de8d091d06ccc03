//! Every secret of a game, drawn before it starts.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha20Rng;
use serde::{Deserialize, Serialize};

use super::choice::one_of_two;
use super::turn::{Chance, LAST_AGE, WONDERS_SHOWN};
use super::{CardId, Colour, Id, Position, SLOTS, Set, Slot, TokenId, WonderId};
use crate::cause::cause;
use crate::game::{Seat, Seed};

/// How many guilds age III has.
pub(super) const GUILDS: usize = 3;
const TOKENS_ON_BOARD: usize = 5;
/// How many tokens the Great Library draws.
pub(super) const LIBRARY_DRAW: usize = 3;

/// It is kept whole, so that no stored game depends on a shuffle staying the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Deal {
    #[serde(deserialize_with = "one_of_two")]
    first: Seat,
    /// The first four, then the second.
    wonders: Vec<WonderId>,
    tokens: Vec<TokenId>,
    library: Vec<TokenId>,
    /// By age and slot.
    ages: Vec<Vec<CardId>>,
}

fn draw<T: Id>(from: Set<T>, count: usize, rng: &mut ChaCha20Rng) -> Vec<T> {
    let mut drawn: Vec<_> = from.iter().collect();
    drawn.shuffle(rng);
    drawn.truncate(count);
    drawn
}

fn set_of<T: Id>(ids: &[T]) -> Set<T> {
    ids.iter().copied().collect()
}

/// Whether a list has so many things, none of them twice.
fn has_exactly<T: Id>(ids: &[T], count: usize) -> bool {
    ids.len() == count && set_of(ids).len() == count
}

fn guilds_in(age: u8) -> usize {
    if age == LAST_AGE { GUILDS } else { 0 }
}

impl Deal {
    pub(super) fn new(seed: Seed) -> Deal {
        let rng = &mut ChaCha20Rng::from_seed(seed.0);
        let first = Seat(rng.random_range(1..=2));
        let wonders = draw(Set::all(), 2 * WONDERS_SHOWN, rng);
        let tokens = draw(Set::all(), TOKENS_ON_BOARD, rng);
        let library = draw(Set::all() - set_of(&tokens), LIBRARY_DRAW, rng);
        let deal_age = |age| {
            let mut cards = draw(CardId::deck(age), SLOTS - guilds_in(age), rng);
            cards.extend(draw(CardId::coloured(Colour::Purple), guilds_in(age), rng));
            cards.shuffle(rng);
            cards
        };
        Deal { first, wonders, tokens, library, ages: (1..=LAST_AGE).map(deal_age).collect() }
    }

    /// Says why [`Deal::new`] could not have made it, if so.
    pub(super) fn check(&self) -> Result<(), String> {
        let are_boxed = (set_of(&self.library) & set_of(&self.tokens)).is_empty();
        for (key, count, holds) in [
            ("wonders", 2 * WONDERS_SHOWN, has_exactly(&self.wonders, 2 * WONDERS_SHOWN)),
            ("tokens", TOKENS_ON_BOARD, has_exactly(&self.tokens, TOKENS_ON_BOARD)),
            ("library", LIBRARY_DRAW, has_exactly(&self.library, LIBRARY_DRAW) && are_boxed),
            ("ages", LAST_AGE.into(), self.ages.len() == usize::from(LAST_AGE)),
        ] {
            if !holds {
                return Err(cause!(BadDeal, key = key, count = count));
            }
        }
        for (age, cards) in (1..).zip(&self.ages) {
            let among = |family: Set<CardId>| (set_of(cards) & family).len();
            let is_whole = among(CardId::deck(age)) == SLOTS - guilds_in(age)
                && among(CardId::coloured(Colour::Purple)) == guilds_in(age);
            if cards.len() != SLOTS || !is_whole {
                return Err(cause!(BadAge, age = age, cards = SLOTS - guilds_in(age), guilds = guilds_in(age)));
            }
        }
        Ok(())
    }

    /// The start of the draft.
    pub(super) fn opening(&self) -> Position {
        Position::new(self.first, set_of(&self.wonders[..WONDERS_SHOWN]), set_of(&self.tokens))
    }

    fn cards(&self, age: u8) -> &[CardId] {
        &self.ages[usize::from(age) - 1]
    }
}

impl Chance for &Deal {
    fn wonders(&mut self, _: &Position) -> Set<WonderId> {
        set_of(&self.wonders[WONDERS_SHOWN..])
    }

    fn backs(&mut self, age: u8) -> [Slot; SLOTS] {
        let is_guild = |slot: usize| self.cards(age)[slot].card().colour == Colour::Purple;
        std::array::from_fn(|slot| if is_guild(slot) { Slot::GuildBack } else { Slot::Back })
    }

    fn card(&mut self, position: &Position, slot: usize) -> CardId {
        self.cards(position.layout.age())[slot]
    }

    fn library(&mut self, _: &Position) -> Set<TokenId> {
        set_of(&self.library)
    }
}
