//! The tables of the base game, read once from the data file.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Bundle, CardId, Colour, Effects, Id, Set, TokenId, WonderId};
use crate::data::{self, Name};

const FORMAT: u32 = 1;

/// A building.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Card {
    /// What players call it.
    pub name: Name,
    /// From 1 to 3.
    pub age: u8,
    /// Its family.
    pub colour: Colour,
    /// What it takes to build.
    pub cost: Bundle,
    /// The English name of the card that waives the cost.
    free_with: Option<String>,
    /// What it does.
    pub gives: Effects,
    /// The card that makes it free.
    #[serde(skip)]
    pub chained_from: Option<CardId>,
    /// The card that it makes free.
    #[serde(skip)]
    pub chained_to: Option<CardId>,
}

/// A wonder.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Wonder {
    /// What players call it.
    pub name: Name,
    /// What it takes to build.
    pub cost: Bundle,
    /// What it does.
    pub gives: Effects,
}

/// A progress token.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Token {
    /// What players call it.
    pub name: Name,
    /// What it does.
    pub gives: Effects,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Catalog {
    #[serde(rename = "format")]
    _format: u32,
    #[serde(rename = "card")]
    pub(super) cards: Vec<Card>,
    #[serde(rename = "wonder")]
    pub(super) wonders: Vec<Wonder>,
    #[serde(rename = "token")]
    pub(super) tokens: Vec<Token>,
    /// The cards of each colour.
    #[serde(skip)]
    colours: [Set<CardId>; Colour::Purple as usize + 1],
    /// The cards of each age, without the guilds.
    #[serde(skip)]
    decks: [Set<CardId>; 3],
}

pub(super) static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    let text = include_str!("../../../etc/duel/base-game.toml");
    data::read::<Catalog>(text, FORMAT, data::MAX_BYTES).expect("a test reads it").indexed()
});

impl Catalog {
    /// Fills in what follows from the file.
    fn indexed(mut self) -> Catalog {
        for rank in 0..self.cards.len() {
            let id = CardId::of_rank(rank);
            let card = &self.cards[rank];
            self.colours[card.colour as usize].insert(id);
            if card.colour != Colour::Purple {
                self.decks[usize::from(card.age) - 1].insert(id);
            }
            if let Some(source) = self.cards.iter().position(|other| Some(&other.name.en) == card.free_with.as_ref()) {
                self.cards[rank].chained_from = Some(CardId::of_rank(source));
                self.cards[source].chained_to = Some(id);
            }
        }
        self
    }
}

impl CardId {
    /// What is printed on it.
    pub fn card(self) -> &'static Card {
        &CATALOG.cards[self.rank()]
    }

    /// The cards of a colour.
    pub fn coloured(colour: Colour) -> Set<CardId> {
        CATALOG.colours[colour as usize]
    }

    /// The cards of an age from 1 to 3, without the guilds.
    pub fn deck(age: u8) -> Set<CardId> {
        CATALOG.decks[usize::from(age) - 1]
    }
}

impl WonderId {
    /// What is printed on it.
    pub fn wonder(self) -> &'static Wonder {
        &CATALOG.wonders[self.rank()]
    }
}

impl TokenId {
    /// What is printed on it.
    pub fn token(self) -> &'static Token {
        &CATALOG.tokens[self.rank()]
    }
}
