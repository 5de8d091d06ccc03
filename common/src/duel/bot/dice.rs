//! What the computer imagines in place of the deal: each secret is drawn, when it is shown, from all that it could be.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::bot::Rng;
use crate::duel::deal::{GUILDS, LIBRARY_DRAW};
use crate::duel::turn::{Chance, LAST_AGE, WONDERS_SHOWN};
use crate::duel::{CardId, Colour, Id, Position, SLOTS, Set, Slot, TokenId, WonderId};

pub(super) struct Dice(pub(super) ChaCha8Rng);

impl Dice {
    pub(super) fn new(rng: &mut Rng) -> Dice {
        Dice(ChaCha8Rng::from_rng(rng))
    }

    fn one<T: Id>(&mut self, from: Set<T>) -> Option<T> {
        from.iter().nth(self.0.random_range(0..from.len().max(1)))
    }

    fn several<T: Id>(&mut self, from: Set<T>, count: usize) -> Set<T> {
        (0..count).fold(Set::default(), |drawn, _| drawn | Set::from_iter(self.one(from - drawn)))
    }
}

impl Chance for Dice {
    fn wonders(&mut self, position: &Position) -> Set<WonderId> {
        let [first, second] = position.cities.map(|city| city.unbuilt);
        self.several(Set::all() - first - second, WONDERS_SHOWN)
    }

    fn backs(&mut self, age: u8) -> [Slot; SLOTS] {
        let mut backs = [Slot::Back; SLOTS];
        if age == LAST_AGE {
            backs[..GUILDS].fill(Slot::GuildBack);
            backs.shuffle(&mut self.0);
        }
        backs
    }

    fn card(&mut self, position: &Position, slot: usize) -> CardId {
        let family = match position.layout.slots()[slot] {
            Slot::GuildBack => CardId::coloured(Colour::Purple),
            _ => CardId::deck(position.layout.age()),
        };
        // Only a view that no game gave can have seen them all.
        self.one(family - position.seen).unwrap_or(CardId::of_rank(0))
    }

    fn library(&mut self, position: &Position) -> Set<TokenId> {
        let [first, second] = position.cities.map(|city| city.tokens);
        self.several(Set::all() - position.tokens - first - second, LIBRARY_DRAW)
    }
}
