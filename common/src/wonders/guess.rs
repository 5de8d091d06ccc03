//! A whole game that is made up from one seat's view: one of the deals that fit all that the seat has seen.

use std::sync::Arc;

use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::deal::{Deal, HAND};
use super::position::Position;
use super::{Act, Age, CardId, Catalog, Choice, Colour, Neighbourhood, Own, Phase, Power, Refusal, View};
use crate::game::{Seat, Seed};

/// Cards that are known to be in the pile are traced to their sellers at random, which can come to a dead end.
const ATTEMPTS: usize = 500;

/// What one seat saw of a past round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Round {
    /// When it was.
    pub age: Age,
    /// Its turn in that age.
    pub turn: u8,
    /// What it asked for.
    pub phase: Phase,
    /// Who did what, with the card if it was turned up.
    pub acts: Vec<(Seat, Act, Option<CardId>)>,
    /// The cards that this seat chose from, if it was asked: its hand, or the pile.
    pub saw: Vec<CardId>,
    /// The card that this seat sold or buried.
    pub face_down: Option<CardId>,
}

/// A game with no secrets, for a search to play on.
#[derive(Clone, Debug)]
pub struct Guess {
    catalog: Arc<Catalog>,
    pub(super) position: Position,
}

impl Guess {
    /// What the round asks for.
    pub fn phase(&self) -> Phase {
        self.position.phase
    }

    /// The age, and the turn in it.
    pub fn moment(&self) -> (Age, u8) {
        (self.position.age, self.position.turn)
    }

    /// The seats that choose in this round.
    pub fn asked(&self) -> &[Seat] {
        &self.position.asked
    }

    /// What an asked seat chooses from: its hand, or the pile.
    pub fn cards(&self, seat: Seat) -> &[CardId] {
        let hand = self.position.hands.get(seat.index()).map_or(&[][..], Vec::as_slice);
        if self.position.phase == Phase::Discards { &self.position.pile } else { hand }
    }

    /// A seat's city between its neighbours.
    pub fn around(&self, seat: Seat) -> Neighbourhood<'_> {
        self.position.around(&self.catalog, seat)
    }

    /// Plays a round, with the choice that `choose` gives for each asked seat. A refusal changes nothing.
    pub fn play(&mut self, mut choose: impl FnMut(&Guess, Seat) -> Choice) -> Result<(), Refusal> {
        let check = |seat: &Seat| self.position.check(&self.catalog, *seat, choose(self, *seat));
        let plays = self.position.asked.iter().map(check).collect::<Result<Vec<_>, _>>()?;
        if plays.is_empty() {
            return Err(Refusal::GameOver);
        }
        self.position.resolve(&self.catalog, &plays);
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Hand(Seat),
    Buried(Seat),
    /// From the round of this rank on.
    Pile(usize),
}

/// One card that is not face up.
#[derive(Clone, Copy)]
struct Slot {
    fate: Fate,
    /// The pool that it is one of.
    pool: usize,
    card: Option<CardId>,
}

/// Where each hidden card is, and which cards it may be.
#[derive(Clone, Default)]
struct Ledger {
    /// For each age, its cards that were never seen; and for each hand that was, those that were not seen to leave it.
    pools: Vec<Vec<CardId>>,
    slots: Vec<Slot>,
}

fn remove(cards: &mut Vec<CardId>, card: CardId) {
    if let Some(at) = cards.iter().position(|other| *other == card) {
        cards.swap_remove(at);
    }
}

impl View {
    /// Makes up the other hands, the buried cards, the pile and the decks to come. A spy's view gives no guess.
    pub fn guess(&self, seed: Seed) -> Option<Guess> {
        let own = self.own.as_ref()?;
        let mut rng = ChaCha8Rng::from_seed(seed.0);
        let mut ledger = Ledger::default();
        for age in Age::ALL.into_iter().filter(|age| *age <= self.age && self.phase != Phase::Sides) {
            ledger.follow(self, own, age);
        }
        let mut ledger = (0..ATTEMPTS).find_map(|_| ledger.clone().trace_pile(own, &mut rng))?;
        ledger.fill(&self.catalog, &mut rng)?;

        let deal = Deal::new(&self.catalog, self.variant, self.cities.len(), Seed(rng.random())).ok()?;
        let mut position = Position::new(&deal, self.variant);
        position.age = self.age;
        position.turn = self.turn;
        position.round = self.round;
        position.phase = self.phase;
        position.asked = self.asked.clone();
        position.cities = self.cities.clone();
        for hand in &mut position.hands {
            hand.clear();
        }
        for Slot { fate, card, .. } in ledger.slots {
            match fate {
                Fate::Hand(seat) => position.hands[seat.index()].extend(card),
                Fate::Buried(seat) => position.buried[seat.index()].extend(card),
                Fate::Pile(_) => position.pile.extend(card),
            }
        }
        position.buried[own.seat.index()].clone_from(&own.buried);
        for card in own.memory.iter().filter_map(taken) {
            remove(&mut position.pile, card);
        }
        if matches!(self.phase, Phase::SeventhCard | Phase::Discards) {
            let is_due = |seat: &Seat| {
                let has_picked =
                    self.last.iter().any(|deed| deed.seat == *seat && matches!(deed.act, Act::Take | Act::Decline));
                let stage = self.cities[seat.index()].built(&self.catalog).last();
                !has_picked && stage.is_some_and(|stage| stage.gives.power == Some(Power::FromDiscard))
            };
            let builders = self.last.iter().filter(|deed| deed.act == Act::Stage).map(|deed| deed.seat);
            position.takers = builders
                .filter(is_due)
                .filter(|seat| self.phase != Phase::Discards || !self.asked.contains(seat))
                .collect();
        }
        Some(Guess { catalog: self.catalog.clone(), position })
    }
}

fn taken(round: &Round) -> Option<CardId> {
    round.acts.iter().find(|(_, act, _)| *act == Act::Take)?.2
}

impl Ledger {
    /// Follows each hand of an age round the table.
    fn follow(&mut self, view: &View, own: &Own, age: Age) {
        let players = view.players();
        let unseen = self.pools.len();
        let guilds = view.catalog.coloured(Colour::Purple).iter().filter(|_| age == Age::Third);
        self.pools.push(view.catalog.deck(age, players).chain(guilds).collect());
        let rounds =
            || own.memory.iter().enumerate().filter(|(_, round)| round.age == age && round.phase != Phase::Discards);
        let is_played_out = age < view.age
            || (view.turn == view.variant.turns() && !matches!(view.phase, Phase::Cards | Phase::SeventhCard));
        for first in Seat::all(players) {
            let holder = |turn: u8| (1..turn).fold(first, |seat, _| age.passes_to().seat(seat, players));
            let mut pool = unseen;
            let mut left = HAND;
            for (rank, round) in rounds() {
                let Some(&(seat, act, card)) = round.acts.iter().find(|(seat, ..)| *seat == holder(round.turn)) else {
                    continue;
                };
                if seat == own.seat {
                    pool = self.see(pool, round.saw.clone());
                }
                let known = card.or(round.face_down.filter(|_| seat == own.seat));
                if let Some(card) = known {
                    remove(&mut self.pools[pool], card);
                }
                let fate = if act == Act::Sell { Fate::Pile(rank) } else { Fate::Buried(seat) };
                if card.is_none() {
                    self.slots.push(Slot { fate, pool, card: known });
                }
                left = left.saturating_sub(1);
            }
            let fate = if is_played_out {
                Fate::Pile(rounds().map(|(rank, _)| rank).max().unwrap_or(0))
            } else {
                Fate::Hand(holder(view.turn))
            };
            if fate == Fate::Hand(own.seat) {
                pool = self.see(pool, own.hand.iter().map(|offer| offer.card).collect());
            }
            self.slots.extend(std::iter::repeat_n(Slot { fate, pool, card: None }, left));
        }
    }

    /// Moves the cards of a hand that is seen from their pool to one of their own, and gives that.
    fn see(&mut self, pool: usize, hand: Vec<CardId>) -> usize {
        for card in &hand {
            remove(&mut self.pools[pool], *card);
        }
        self.pools.push(hand);
        self.pools.len() - 1
    }

    /// Finds a way into the pile for each card that was seen there or taken from there.
    fn trace_pile(mut self, own: &Own, rng: &mut ChaCha8Rng) -> Option<Ledger> {
        let looks = own.memory.iter().enumerate().filter(|(_, round)| round.phase == Phase::Discards);
        let looks =
            looks.map(|(rank, round)| (rank, &round.saw, taken(round))).chain([(own.memory.len(), &own.pile, None)]);
        let mut gone = Vec::new();
        for (rank, saw, taken) in looks {
            let mut wanted: Vec<_> = gone.iter().chain(saw).copied().chain(taken.filter(|_| saw.is_empty())).collect();
            let is_in_pile = |slot: &Slot| matches!(slot.fate, Fate::Pile(since) if since < rank);
            for card in self.slots.iter().filter(|slot| is_in_pile(slot)).filter_map(|slot| slot.card) {
                remove(&mut wanted, card);
            }
            // The cards that can have come the fewest ways go first.
            wanted.shuffle(rng);
            wanted.sort_by_cached_key(|card| self.pools.iter().filter(|pool| pool.contains(card)).count());
            for card in wanted {
                let is_way =
                    |slot: &&mut Slot| slot.card.is_none() && is_in_pile(slot) && self.pools[slot.pool].contains(&card);
                let slot = self.slots.iter_mut().filter(is_way).choose(rng)?;
                slot.card = Some(card);
                remove(&mut self.pools[slot.pool], card);
            }
            gone.extend(taken);
        }
        Some(self)
    }

    /// Deals each pool out to its slots. What a pool has too many are guilds that were not drawn.
    fn fill(&mut self, catalog: &Catalog, rng: &mut ChaCha8Rng) -> Option<()> {
        for (rank, pool) in self.pools.iter_mut().enumerate() {
            let is_open = |slot: &Slot| slot.pool == rank && slot.card.is_none();
            pool.shuffle(rng);
            for _ in self.slots.iter().filter(|slot| is_open(slot)).count()..pool.len() {
                let guild = pool.iter().position(|card| catalog[*card].colour == Colour::Purple)?;
                pool.remove(guild);
            }
            // Taking the first guilds out has left the others towards the end.
            pool.shuffle(rng);
            for slot in self.slots.iter_mut().filter(|slot| is_open(slot)) {
                slot.card = Some(pool.pop()?);
            }
        }
        Some(())
    }
}
