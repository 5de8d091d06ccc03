//! What a card, a wonder or a token costs and does, as the data file says it.

use serde::Deserialize;
use strum::{Display, VariantArray};

/// What buildings are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Resource {
    Wood,
    Stone,
    Clay,
    Glass,
    Papyrus,
}

impl Resource {
    /// The raw materials, then the goods. An array of amounts is in this order.
    pub const ALL: &[Resource] = Resource::VARIANTS;

    /// Its family.
    pub fn kind(self) -> Kind {
        if matches!(self, Resource::Glass | Resource::Papyrus) { Kind::Goods } else { Kind::Raw }
    }
}

/// The two families of resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Wood, stone and clay.
    Raw,
    /// Glass and papyrus.
    Goods,
}

/// Coins and units of resources.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bundle {
    /// The coins that are printed on a card.
    pub coins: u16,
    wood: u8,
    stone: u8,
    clay: u8,
    glass: u8,
    papyrus: u8,
}

impl Bundle {
    /// How many units it has of each of [`Resource::ALL`].
    pub fn units(&self) -> [u8; 5] {
        [self.wood, self.stone, self.clay, self.glass, self.papyrus]
    }
}

/// A card's family.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Colour {
    /// Raw materials.
    Brown,
    /// Manufactured goods.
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

/// A scientific symbol. Only Law has the scales.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Symbol {
    Pendulum,
    Wheel,
    Quill,
    Mortar,
    Sundial,
    Globe,
    Scales,
}

impl Symbol {
    /// All seven.
    pub const ALL: &[Symbol] = Symbol::VARIANTS;
}

/// Something that can be counted in a city.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    /// A wonder that is built.
    Wonder,
    /// A progress token.
    Token,
    /// A full set of three coins.
    ThreeCoins,
    /// A card of this colour.
    #[serde(untagged)]
    Card(Colour),
}

/// The city in which items are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Whose {
    /// The owner's.
    Own,
    /// Whichever of the two has more of them.
    Most,
}

/// So much for each item in one city.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Tally {
    /// What one item brings.
    pub each: u16,
    /// What is counted.
    pub of: Vec<Item>,
    /// Where.
    #[serde(rename = "in")]
    pub city: Whose,
}

/// All that a card, a wonder or a token gives.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Effects {
    /// Units for every build. Each raises the opponent's price for its resource.
    pub makes: Bundle,
    /// One unit of any resource of this family, chosen for each build.
    pub one_of: Option<Kind>,
    /// Resources that its owner buys at 1 coin.
    pub cheap: Vec<Resource>,
    /// Points at the end.
    pub points: u16,
    /// Coins from the bank, once.
    pub coins: u16,
    /// Steps of the conflict pawn, once.
    pub shields: u8,
    /// A scientific symbol.
    pub science: Option<Symbol>,
    /// Coins from the bank, counted once it is in the city.
    pub coins_per: Option<Tally>,
    /// Points, counted at the end.
    pub points_per: Option<Tally>,
    /// Coins that the opponent gives to the bank.
    pub opponent_loses: u16,
    /// The colour of which one of the opponent's cards goes to the pile.
    pub destroys: Option<Colour>,
    /// Whether a card of the pile is built for nothing.
    pub revives: bool,
    /// Whether one of three tokens from the box is taken.
    pub draws_tokens: bool,
    /// Whether its builder plays again.
    pub replay: bool,
    /// Units that each later wonder needs fewer.
    pub wonder_rebate: u8,
    /// Units that each later blue card needs fewer.
    pub blue_rebate: u8,
    /// Whether its owner gets what the opponent spends on trade.
    pub trade_income: bool,
    /// Shields that each later red card has more.
    pub red_shields: u8,
    /// Whether each later wonder gives a replay.
    pub wonders_replay: bool,
    /// Coins for each later card that is built by a chain.
    pub chain_coins: u16,
}
