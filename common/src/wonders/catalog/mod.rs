//! The cards and boards that a game is played with.

mod effects;
mod read;

use std::ops::Index;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use self::effects::is_default;
pub use self::effects::{Colour, Discount, Effects, Item, Power, Science, Tally, Whose};
use super::{Age, Cost, Resource};
use crate::data::Name;

/// A card, by its rank in the catalog, from 0. All of its copies share it, whatever their age.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CardId(pub u8);

/// A board, by its rank in the catalog, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct BoardId(pub u8);

/// Some cards, none of them twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<CardId>", into = "Vec<CardId>")]
pub struct CardSet(u128);

impl CardSet {
    fn bit(card: CardId) -> u128 {
        1_u128.checked_shl(card.0.into()).unwrap_or(0)
    }

    /// Whether it has this card.
    pub fn contains(self, card: CardId) -> bool {
        self.0 & CardSet::bit(card) != 0
    }

    /// Adds a card.
    pub fn insert(&mut self, card: CardId) {
        self.0 |= CardSet::bit(card);
    }

    /// The cards that are in both.
    pub fn intersection(self, other: CardSet) -> CardSet {
        CardSet(self.0 & other.0)
    }

    /// How many cards it has.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its cards, in the catalog's order.
    pub fn iter(mut self) -> impl Iterator<Item = CardId> + Clone {
        std::iter::from_fn(move || {
            let first = CardId(self.0.trailing_zeros() as u8);
            self.0 &= self.0.checked_sub(1)?;
            Some(first)
        })
    }
}

impl FromIterator<CardId> for CardSet {
    fn from_iter<Cards: IntoIterator<Item = CardId>>(cards: Cards) -> CardSet {
        CardSet(cards.into_iter().fold(0, |bits, card| bits | CardSet::bit(card)))
    }
}

impl From<Vec<CardId>> for CardSet {
    fn from(cards: Vec<CardId>) -> CardSet {
        cards.into_iter().collect()
    }
}

impl From<CardSet> for Vec<CardId> {
    fn from(cards: CardSet) -> Vec<CardId> {
        cards.iter().collect()
    }
}

/// A card's copies in each age's deck, each as the least number of players with which it is used.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Copies {
    #[serde(rename = "I", skip_serializing_if = "is_default")]
    first: Vec<u8>,
    #[serde(rename = "II", skip_serializing_if = "is_default")]
    second: Vec<u8>,
    #[serde(rename = "III", skip_serializing_if = "is_default")]
    third: Vec<u8>,
}

impl Copies {
    fn of(&self, age: Age) -> &[u8] {
        [&self.first, &self.second, &self.third][age.index()]
    }

    /// How many are in an age's deck for so many players.
    pub fn count(&self, age: Age, players: u8) -> usize {
        self.of(age).iter().filter(|least| **least <= players).count()
    }
}

/// A building.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Card {
    /// What players call it.
    pub name: Name,
    /// Its family.
    pub colour: Colour,
    /// The decks that it is in. A guild is in none until it is drawn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub copies: Copies,
    /// What it takes to build.
    pub cost: Cost,
    /// The English names of the cards of which any one waives the cost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub free_with: Vec<String>,
    /// What it does.
    pub gives: Effects,
}

/// One stage of a wonder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Stage {
    /// What it takes to build.
    pub cost: Cost,
    /// What it does.
    pub gives: Effects,
}

/// A face of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// The plainer one.
    A,
    /// The other.
    B,
}

/// A wonder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Board {
    /// What players call it.
    pub name: Name,
    /// What it produces from the start.
    pub makes: Resource,
    a: Vec<Stage>,
    b: Vec<Stage>,
}

impl Board {
    /// The stages of one side, in the order in which they are built.
    pub fn stages(&self, side: Side) -> &[Stage] {
        match side {
            Side::A => &self.a,
            Side::B => &self.b,
        }
    }
}

/// Cards and boards that are known to make a game for any number of players.
#[derive(Debug, PartialEq, Eq)]
pub struct Catalog {
    cards: Vec<Card>,
    boards: Vec<Board>,
    /// For each card, those that make it free.
    chains: Vec<CardSet>,
    /// For each card, those that it makes free.
    sequels: Vec<CardSet>,
    /// The cards that produce, that give a discount, shields, and a symbol. A search asks for these all the time.
    families: [CardSet; 4],
    /// The cards of each colour.
    colours: [CardSet; Colour::Purple as usize + 1],
}

impl Catalog {
    /// The cards and boards of the first edition's base game.
    pub fn first_edition() -> Arc<Catalog> {
        static BUILT_IN: LazyLock<Arc<Catalog>> = LazyLock::new(|| {
            Catalog::read(include_str!("../../../../etc/wonders/first-edition.toml")).expect("a test reads it")
        });
        BUILT_IN.clone()
    }

    /// Every card.
    pub fn cards(&self) -> impl Iterator<Item = (CardId, &Card)> {
        (0..).map(CardId).zip(&self.cards)
    }

    /// Every board.
    pub fn boards(&self) -> impl Iterator<Item = (BoardId, &Board)> {
        (0..).map(BoardId).zip(&self.boards)
    }

    /// The card with this English name.
    pub fn find(&self, name: &str) -> Option<CardId> {
        self.cards().find(|(_, card)| card.name.en == name).map(|(id, _)| id)
    }

    /// The cards of a colour.
    pub fn coloured(&self, colour: Colour) -> CardSet {
        self.colours[colour as usize]
    }

    /// The cards of which any one makes this card free.
    pub fn chained_from(&self, card: CardId) -> CardSet {
        self.chains[usize::from(card.0)]
    }

    /// The cards that this card makes free.
    pub fn chained_to(&self, card: CardId) -> CardSet {
        self.sequels[usize::from(card.0)]
    }

    /// An age's deck for so many players, without its guilds.
    pub fn deck(&self, age: Age, players: u8) -> impl Iterator<Item = CardId> {
        self.cards().flat_map(move |(id, card)| std::iter::repeat_n(id, card.copies.count(age, players)))
    }

    pub(super) fn producers(&self) -> CardSet {
        self.families[0]
    }

    pub(super) fn traders(&self) -> CardSet {
        self.families[1]
    }

    pub(super) fn armies(&self) -> CardSet {
        self.families[2]
    }

    pub(super) fn scholars(&self) -> CardSet {
        self.families[3]
    }

    pub(super) fn has_card(&self, card: CardId) -> bool {
        usize::from(card.0) < self.cards.len()
    }

    pub(super) fn has_board(&self, board: BoardId) -> bool {
        usize::from(board.0) < self.boards.len()
    }
}

impl Index<CardId> for Catalog {
    type Output = Card;
    fn index(&self, card: CardId) -> &Card {
        &self.cards[usize::from(card.0)]
    }
}

impl Index<BoardId> for Catalog {
    type Output = Board;
    fn index(&self, board: BoardId) -> &Board {
        &self.boards[usize::from(board.0)]
    }
}
