//! A city, all of which is face up, and what follows from it and its two neighbours.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{
    BoardId, CardId, CardSet, Catalog, Coins, Colour, Effects, Item, Points, Power, Shields, Side, Stage, Supply,
    Tally, Whose,
};
use crate::game::Seat;

/// One of the three deals of a game. In JSON it is 1, 2 or 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
#[serde(try_from = "u8", into = "u8")]
pub enum Age {
    /// Age I.
    #[strum(to_string = "I")]
    First,
    /// Age II.
    #[strum(to_string = "II")]
    Second,
    /// Age III.
    #[strum(to_string = "III")]
    Third,
}

impl Age {
    /// In order.
    pub const ALL: [Age; 3] = [Age::First, Age::Second, Age::Third];

    /// Its place in [`Age::ALL`].
    pub fn index(self) -> usize {
        self as usize
    }

    /// The neighbour to whom hands are passed.
    pub fn passes_to(self) -> Whose {
        if self == Age::Second { Whose::Right } else { Whose::Left }
    }

    /// What a conflict at its end is worth to a city with these shields.
    pub fn token(self, own: Shields, other: Shields) -> Points {
        match own.cmp(&other) {
            Ordering::Greater => Points(2 * self as i32 + 1),
            Ordering::Equal => Points(0),
            Ordering::Less => Points(-1),
        }
    }
}

impl TryFrom<u8> for Age {
    type Error = &'static str;
    fn try_from(number: u8) -> Result<Age, &'static str> {
        Age::ALL.into_iter().find(|age| u8::from(*age) == number).ok_or("an age is 1, 2 or 3")
    }
}

impl From<Age> for u8 {
    fn from(age: Age) -> u8 {
        age as u8 + 1
    }
}

impl Whose {
    /// The seat that this is, seen from `seat` at a table of so many.
    pub fn seat(self, seat: Seat, players: u8) -> Seat {
        match self {
            Whose::Left => Seat(seat.0 % players + 1),
            Whose::Own => seat,
            Whose::Right if seat.0 > 1 => Seat(seat.0 - 1),
            Whose::Right => Seat(players),
        }
    }
}

/// How a city fared at the end of an age.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conflict {
    /// Its shields at the time.
    pub shields: Shields,
    /// The token that it took against its left neighbour: 0 for a tie.
    pub left: Points,
    /// The same against its right neighbour.
    pub right: Points,
}

/// What one seat has built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct City {
    /// Its wonder.
    pub board: BoardId,
    /// The board's side. It is A until sides have been chosen.
    pub side: Side,
    /// How many stages are built.
    pub stages: u8,
    /// Its treasury.
    pub coins: Coins,
    /// Its buildings.
    pub cards: CardSet,
    /// For each age, once it has ended.
    pub conflicts: [Option<Conflict>; 3],
    /// Whether it has used its free build in this age.
    pub built_free: bool,
    /// The neighbour's guild that it scores as its own.
    pub copied_guild: Option<CardId>,
}

impl City {
    /// A city as the game starts.
    pub fn new(board: BoardId, side: Side) -> City {
        City {
            board,
            side,
            stages: 0,
            coins: Coins(3),
            cards: CardSet::default(),
            conflicts: [None; 3],
            built_free: false,
            copied_guild: None,
        }
    }

    /// The stages that are built.
    pub fn built<'a>(&self, catalog: &'a Catalog) -> impl Iterator<Item = &'a Stage> + use<'a> {
        catalog[self.board].stages(self.side).iter().take(self.stages.into())
    }

    /// The stage that comes next, unless the wonder is complete.
    pub fn next_stage<'a>(&self, catalog: &'a Catalog) -> Option<&'a Stage> {
        catalog[self.board].stages(self.side).get(usize::from(self.stages))
    }

    /// What its stages and cards give.
    pub fn effects<'a>(&self, catalog: &'a Catalog) -> impl Iterator<Item = &'a Effects> + use<'a> {
        self.effects_among(catalog, self.cards)
    }

    /// The same, leaving out the cards that are known not to matter.
    pub(super) fn effects_among<'a>(
        &self,
        catalog: &'a Catalog,
        cards: CardSet,
    ) -> impl Iterator<Item = &'a Effects> + use<'a> {
        let cards = self.cards.intersection(cards).iter();
        self.built(catalog).map(|stage| &stage.gives).chain(cards.map(|card| &catalog[card].gives))
    }

    /// Its strength in conflicts.
    pub fn shields(&self, catalog: &Catalog) -> Shields {
        self.effects_among(catalog, catalog.armies()).map(|gives| gives.shields).sum()
    }

    /// Whether a stage with this power is built.
    pub fn has(&self, catalog: &Catalog, power: Power) -> bool {
        self.built(catalog).any(|stage| stage.gives.power == Some(power))
    }

    /// Whether it may build a card without its cost now.
    pub fn may_build_free(&self, catalog: &Catalog) -> bool {
        !self.built_free && self.has(catalog, Power::FreeBuild)
    }

    /// Its victory and defeat tokens.
    pub fn tokens(&self) -> impl Iterator<Item = Points> + use<> {
        let conflicts = self.conflicts.into_iter().flatten();
        conflicts.flat_map(|conflict| [conflict.left, conflict.right]).filter(|token| token.0 != 0)
    }

    /// All that it produces.
    pub fn supply(&self, catalog: &Catalog) -> Supply {
        self.supply_of(catalog, self.effects_among(catalog, catalog.producers()))
    }

    /// What its neighbours may buy: the output of its board, and of its brown and grey cards.
    pub fn for_sale(&self, catalog: &Catalog) -> Supply {
        let cards = self.cards.intersection(catalog.producers()).iter().map(|card| &catalog[card]);
        let sold = cards.filter(|card| matches!(card.colour, Colour::Brown | Colour::Grey));
        self.supply_of(catalog, sold.map(|card| &card.gives))
    }

    fn supply_of<'a>(&self, catalog: &Catalog, sources: impl Iterator<Item = &'a Effects>) -> Supply {
        let mut supply = Supply::default();
        supply.add(catalog[self.board].makes.into(), &[]);
        for gives in sources {
            supply.add(gives.makes, &gives.one_of);
        }
        supply
    }

    /// How many of an item it has.
    pub fn count(&self, catalog: &Catalog, item: Item) -> u32 {
        match item {
            Item::Card(colour) => self.cards.intersection(catalog.coloured(colour)).len() as u32,
            Item::Stage => self.stages.into(),
            Item::Defeat => self.tokens().filter(|token| token.0 < 0).count() as u32,
        }
    }
}

/// A city between its two neighbours, which is all that its prices and its score depend on.
#[derive(Clone, Copy, Debug)]
pub struct Neighbourhood<'a> {
    /// The cards and boards.
    pub catalog: &'a Catalog,
    /// The left neighbour.
    pub left: &'a City,
    /// The city itself.
    pub own: &'a City,
    /// The right neighbour.
    pub right: &'a City,
}

impl<'a> Neighbourhood<'a> {
    /// That of one seat among all the cities of a table.
    ///
    /// # Panics
    ///
    /// If the table has no such seat.
    pub fn of(catalog: &'a Catalog, cities: &'a [City], seat: Seat) -> Neighbourhood<'a> {
        let city = |whose: Whose| &cities[whose.seat(seat, cities.len() as u8).index()];
        Neighbourhood { catalog, left: city(Whose::Left), own: city(Whose::Own), right: city(Whose::Right) }
    }

    /// One of the three.
    pub fn city(&self, whose: Whose) -> &'a City {
        match whose {
            Whose::Left => self.left,
            Whose::Own => self.own,
            Whose::Right => self.right,
        }
    }

    /// What a tally comes to now.
    pub fn tally(&self, Tally { each, of, cities }: &Tally) -> u32 {
        let count = |whose: &Whose| of.iter().map(|item| self.city(*whose).count(self.catalog, *item)).sum::<u32>();
        u32::from(*each) * cities.iter().map(count).sum::<u32>()
    }

    /// The coins that something brings once it is down.
    pub fn income(&self, gives: &Effects) -> Coins {
        gives.coins + Coins(gives.coins_per.as_ref().map_or(0, |tally| self.tally(tally)))
    }

    /// The neighbours' guilds.
    pub fn guilds(&self) -> CardSet {
        let cards: CardSet = self.left.cards.iter().chain(self.right.cards.iter()).collect();
        cards.intersection(self.catalog.coloured(Colour::Purple))
    }
}
