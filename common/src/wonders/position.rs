//! The cards on the table, and how one round's choices change them.

use serde::{Deserialize, Serialize};

use super::deal::{Deal, HAND};
use super::{
    Age, CardId, Catalog, City, Coins, Conflict, Effects, Neighbourhood, Payment, Power, Side, Sides, Variant, Whose,
};
use crate::game::Seat;

/// What the bank pays for a card that is sold.
pub const SALE: Coins = Coins(3);

/// What a round asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// Everyone picks a side.
    Sides,
    /// Everyone plays a card.
    Cards,
    /// A wonder plays the last card of its hand.
    SeventhCard,
    /// A wonder builds from the discard pile.
    Discards,
    /// A wonder copies a guild.
    Guild,
    /// Nothing: the game has ended.
    Over,
}

/// What everyone sees a seat do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Act {
    /// It picked a side.
    Side,
    /// It built a card at its cost.
    Build,
    /// It built a card by a chain.
    Chain,
    /// It built a card by its wonder's free build.
    FreeBuild,
    /// It built a stage.
    Stage,
    /// It sold a card.
    Sell,
    /// It built a card of the discard pile.
    Take,
    /// It built no card of the discard pile.
    Decline,
    /// It copied a guild.
    Copy,
}

/// One seat's part in a round, once it is revealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Deed {
    /// Who.
    pub seat: Seat,
    /// What.
    pub act: Act,
    /// The card, if it was turned face up.
    pub card: Option<CardId>,
    /// What it paid its neighbours.
    pub paid: Payment,
    /// What it paid the bank.
    pub bank: Coins,
    /// What the bank paid it.
    pub earned: Coins,
}

/// The public account of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The round's number, from 1.
    pub round: u32,
    /// In the order of the seats.
    pub deeds: Vec<Deed>,
    /// The age that it ended with its conflicts, if any.
    pub ended: Option<Age>,
}

/// A choice that has been checked: its public part, and its secret one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Play {
    pub(super) deed: Deed,
    pub(super) face_down: Option<CardId>,
    pub(super) side: Option<Side>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub(super) variant: Variant,
    pub(super) age: Age,
    /// In the age, from 1.
    pub(super) turn: u8,
    /// In the game, from 1. A wonder's power has a round of its own.
    pub(super) round: u32,
    pub(super) phase: Phase,
    /// The seats that choose in this round.
    pub(super) asked: Vec<Seat>,
    pub(super) cities: Vec<City>,
    pub(super) hands: Vec<Vec<CardId>>,
    /// By seat, the cards under its stages.
    pub(super) buried: Vec<Vec<CardId>>,
    pub(super) pile: Vec<CardId>,
    /// The seats that have yet to build from the pile in this turn.
    pub(super) takers: Vec<Seat>,
    pub(super) decks: [Vec<CardId>; 3],
}

impl Position {
    pub(super) fn new(Deal { boards, decks }: &Deal, variant: Variant) -> Position {
        let mut position = Position {
            variant,
            age: Age::First,
            turn: 1,
            round: 1,
            phase: Phase::Sides,
            asked: Seat::all(boards.len() as u8).collect(),
            cities: boards.iter().map(|&(board, side)| City::new(board, side)).collect(),
            hands: vec![Vec::new(); boards.len()],
            buried: vec![Vec::new(); boards.len()],
            pile: Vec::new(),
            takers: Vec::new(),
            decks: decks.clone(),
        };
        if variant.sides != Sides::Choice {
            position.begin(Age::First);
        }
        position
    }

    pub(super) fn players(&self) -> u8 {
        self.cities.len() as u8
    }

    pub(super) fn around<'a>(&'a self, catalog: &'a Catalog, seat: Seat) -> Neighbourhood<'a> {
        Neighbourhood::of(catalog, &self.cities, seat)
    }

    /// Carries out the plays of all who were asked, and moves on to the next round.
    pub(super) fn resolve(&mut self, catalog: &Catalog, plays: &[Play]) -> Report {
        // Every card is down before any coin effect is paid.
        let mut built = Vec::with_capacity(plays.len());
        for play in plays {
            built.push(self.lay_down(catalog, play));
        }
        let mut deeds: Vec<_> = plays.iter().map(|play| play.deed).collect();
        for (deed, gives) in deeds.iter_mut().zip(built) {
            deed.earned = gives.map_or(deed.earned, |gives| self.around(catalog, deed.seat).income(gives));
            let Deed { seat, paid, bank, earned, .. } = *deed;
            self.city(seat).coins = self.city(seat).coins - bank - paid.total() + earned;
            for (seller, coins) in [(Whose::Left, paid.left), (Whose::Right, paid.right)] {
                let seller = self.city(seller.seat(seat, self.players()));
                seller.coins = seller.coins + coins;
            }
        }
        let round = self.round;
        self.round += 1;
        let ended = self.move_on(catalog);
        Report { round, deeds, ended }
    }

    fn city(&mut self, seat: Seat) -> &mut City {
        &mut self.cities[seat.index()]
    }

    /// Moves a play's card, and gives the effects that come into force.
    fn lay_down<'a>(&mut self, catalog: &'a Catalog, play: &Play) -> Option<&'a Effects> {
        let Deed { seat, act, card, .. } = play.deed;
        let source = if act == Act::Take { &mut self.pile } else { &mut self.hands[seat.index()] };
        if let Some(at) = source.iter().position(|held| Some(*held) == card.or(play.face_down)) {
            source.remove(at);
        }
        let city = &mut self.cities[seat.index()];
        match act {
            Act::Build | Act::Chain | Act::FreeBuild | Act::Take => {
                city.cards.insert(card?);
                city.built_free |= act == Act::FreeBuild;
                return Some(&catalog[card?].gives);
            }
            Act::Stage => {
                let gives = &city.next_stage(catalog)?.gives;
                city.stages += 1;
                self.buried[seat.index()].extend(play.face_down);
                if gives.power == Some(Power::FromDiscard) {
                    self.takers.push(seat);
                }
                return Some(gives);
            }
            Act::Sell => self.pile.extend(play.face_down),
            Act::Side => city.side = play.side?,
            Act::Copy => city.copied_guild = card,
            Act::Decline => {}
        }
        None
    }

    /// Finds the next round, and gives the age that ended on the way.
    fn move_on(&mut self, catalog: &Catalog) -> Option<Age> {
        match self.phase {
            Phase::Sides => self.begin(Age::First),
            Phase::Cards | Phase::SeventhCard | Phase::Discards => return self.end_turn(catalog),
            Phase::Guild | Phase::Over => self.end(),
        }
        None
    }

    fn end_turn(&mut self, catalog: &Catalog) -> Option<Age> {
        let is_last_turn = self.turn == self.variant.turns();
        if is_last_turn {
            let has_power = |table: &Position, seat: Seat| table.cities[seat.index()].has(catalog, Power::SeventhCard);
            if self.phase == Phase::Cards {
                let is_anyone_asked = self.ask(Phase::SeventhCard, has_power);
                if is_anyone_asked {
                    return None;
                }
            }
            for hand in &mut self.hands {
                self.pile.append(hand);
            }
        }
        // The owner is asked even if it can build none of the pile, since skipping it would tell the others so.
        while !self.takers.is_empty() {
            let taker = self.takers.remove(0);
            let is_taker_asked = self.ask(Phase::Discards, |table, seat| seat == taker && !table.pile.is_empty());
            if is_taker_asked {
                return None;
            }
        }
        if is_last_turn {
            return Some(self.end_age(catalog));
        }
        match self.age.passes_to() {
            Whose::Left => self.hands.rotate_right(1),
            _ => self.hands.rotate_left(1),
        }
        self.turn += 1;
        self.ask(Phase::Cards, |_, _| true);
        None
    }

    fn end_age(&mut self, catalog: &Catalog) -> Age {
        let age = self.age;
        for seat in Seat::all(self.players()) {
            let Neighbourhood { left, own, right, .. } = self.around(catalog, seat);
            let shields = own.shields(catalog);
            let [left, right] = [left, right].map(|other| age.token(shields, other.shields(catalog)));
            self.city(seat).conflicts[age.index()] = Some(Conflict { shields, left, right });
        }
        let may_copy = |table: &Position, seat: Seat| {
            let around = table.around(catalog, seat);
            around.own.has(catalog, Power::CopyGuild) && !around.guilds().is_empty()
        };
        if let Some(next) = Age::ALL.get(age.index() + 1) {
            self.begin(*next);
        } else {
            let is_anyone_asked = self.ask(Phase::Guild, may_copy);
            if !is_anyone_asked {
                self.end();
            }
        }
        age
    }

    pub(super) fn begin(&mut self, age: Age) {
        self.age = age;
        self.turn = 1;
        self.hands = self.decks[age.index()].chunks(HAND).map(Vec::from).collect();
        for city in &mut self.cities {
            city.built_free = false;
        }
        self.ask(Phase::Cards, |_, _| true);
    }

    pub(super) fn end(&mut self) {
        self.ask(Phase::Over, |_, _| false);
    }

    /// Opens a round for these seats, and says whether there is any.
    fn ask(&mut self, phase: Phase, is_asked: impl Fn(&Position, Seat) -> bool) -> bool {
        self.asked = Seat::all(self.players()).filter(|seat| is_asked(self, *seat)).collect();
        self.phase = phase;
        !self.asked.is_empty()
    }
}
