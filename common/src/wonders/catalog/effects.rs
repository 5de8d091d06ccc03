//! What a card or a stage does for the city that builds it.

use serde::{Deserialize, Serialize};

use crate::cause::cause;
use crate::data::within;
use crate::wonders::{Bundle, Coins, Kind, Points, Resource, Shields};

/// A card's family.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Colour {
    /// Raw materials. Neighbours may buy what it makes.
    Brown,
    /// Manufactured goods. Neighbours may buy what it makes.
    Grey,
    /// Commerce.
    Yellow,
    /// The army.
    Red,
    /// Science.
    Green,
    /// Civic buildings.
    Blue,
    /// Guilds.
    Purple,
}

/// A scientific symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Science {
    /// A compass.
    Compass,
    /// A gear.
    Gear,
    /// A tablet.
    Tablet,
    /// Whichever is worth most at the end.
    Any,
}

/// A wonder's power.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Power {
    /// Once an age, a card is built without its cost.
    FreeBuild,
    /// At the end, one of the neighbours' guilds is scored as one's own.
    CopyGuild,
    /// The last card of each age may be played.
    SeventhCard,
    /// A card of the discard pile is built for nothing, once.
    FromDiscard,
}

/// A city, as seen from one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Whose {
    /// The left neighbour's, at the next seat.
    Left,
    /// The seat's own.
    Own,
    /// The right neighbour's, at the seat before.
    Right,
}

/// Something that can be counted in a city.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    /// A built stage.
    Stage,
    /// A defeat token.
    Defeat,
    /// A card of this colour.
    #[serde(untagged)]
    Card(Colour),
}

/// So much for each item in some cities.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Tally {
    /// What one item brings.
    #[serde(deserialize_with = "within::<_, _, 1, 99>")]
    pub each: u16,
    /// What is counted.
    #[serde(deserialize_with = "items")]
    pub of: Vec<Item>,
    /// Where.
    #[serde(rename = "in")]
    pub cities: Vec<Whose>,
}

/// Serde's own message for an untagged variant names neither what it found nor what it expected.
fn items<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Vec<Item>, D::Error> {
    let item = |name: String| {
        Item::deserialize(toml::Value::from(name.as_str())).map_err(|_| {
            let found = crate::fault::excerpt(&name);
            serde::de::Error::custom(cause!(BadCounted, found = found))
        })
    };
    Vec::deserialize(input)?.into_iter().map(item).collect()
}

/// A lower price at some neighbours'.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Discount {
    /// The resources that cost less.
    pub on: Kind,
    /// The neighbours who sell them so.
    pub from: Vec<Whose>,
}

/// All that a card or a stage gives.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Effects {
    /// Units that it produces for every build.
    #[serde(skip_serializing_if = "is_default")]
    pub makes: Bundle,
    /// Resources of which it produces one unit, chosen for each build.
    #[serde(skip_serializing_if = "is_default")]
    pub one_of: Vec<Resource>,
    /// Points at the end.
    #[serde(deserialize_with = "within::<_, _, 0, 99>", skip_serializing_if = "is_default")]
    pub points: Points,
    /// Coins from the bank, once.
    #[serde(deserialize_with = "within::<_, _, 0, 99>", skip_serializing_if = "is_default")]
    pub coins: Coins,
    /// Shields, for every conflict to come.
    #[serde(deserialize_with = "within::<_, _, 0, 99>", skip_serializing_if = "is_default")]
    pub shields: Shields,
    /// A scientific symbol.
    #[serde(skip_serializing_if = "is_default")]
    pub science: Option<Science>,
    /// A lower price for what is bought.
    #[serde(skip_serializing_if = "is_default")]
    pub discount: Option<Discount>,
    /// Coins from the bank, counted once the turn's cards are down.
    #[serde(skip_serializing_if = "is_default")]
    pub coins_per: Option<Tally>,
    /// Points, counted at the end.
    #[serde(skip_serializing_if = "is_default")]
    pub points_per: Option<Tally>,
    /// A power, which only a stage gives.
    #[serde(skip_serializing_if = "is_default")]
    pub power: Option<Power>,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
