//! What one player has.

use super::{CardId, Colour, Effects, Item, Resource, Set, Symbol, TokenId, WonderId};

/// How many different symbols win the game.
pub const SYMBOLS_TO_WIN: usize = 6;
/// Each lead that makes the opponent lose coins the first time that it is reached, with those coins.
pub const LOOTING: [(i8, u16); 2] = [(3, 2), (6, 5)];
const FIRST_COINS: u16 = 7;
/// What a discard brings to a city without yellow cards.
const LEAST_INCOME: u16 = 2;

/// One player's coins, buildings, wonders and tokens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct City {
    /// Its treasury.
    pub coins: u16,
    /// Its buildings.
    pub cards: Set<CardId>,
    /// The wonders that it has built.
    pub wonders: Set<WonderId>,
    /// Those that it may yet build.
    pub unbuilt: Set<WonderId>,
    /// Its progress tokens.
    pub tokens: Set<TokenId>,
    /// For each of [`LOOTING`], whether this city has yet to suffer it.
    pub looting: [bool; 2],
    pub(super) lasting: Lasting,
}

/// The sum of the lasting effects of all that a city has. A search asks for them all the time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Lasting {
    /// By resource.
    pub(super) makes: [u8; 5],
    /// By kind, how many units it may choose.
    pub(super) choices: [u8; 2],
    /// By resource.
    pub(super) is_cheap: [bool; 5],
    /// By symbol.
    symbols: [u8; 7],
    pub(super) wonder_rebate: u8,
    pub(super) blue_rebate: u8,
    pub(super) trade_income: bool,
    pub(super) red_shields: u8,
    pub(super) wonders_replay: bool,
    pub(super) chain_coins: u16,
}

impl Lasting {
    pub(super) fn add(&mut self, gives: &Effects) {
        for (made, more) in self.makes.iter_mut().zip(gives.makes.units()) {
            *made += more;
        }
        if let Some(kind) = gives.one_of {
            self.choices[kind as usize] += 1;
        }
        for resource in &gives.cheap {
            self.is_cheap[*resource as usize] = true;
        }
        if let Some(symbol) = gives.science {
            self.symbols[symbol as usize] += 1;
        }
        self.wonder_rebate += gives.wonder_rebate;
        self.blue_rebate += gives.blue_rebate;
        self.trade_income |= gives.trade_income;
        self.red_shields += gives.red_shields;
        self.wonders_replay |= gives.wonders_replay;
        self.chain_coins += gives.chain_coins;
    }
}

impl City {
    pub(super) fn new() -> City {
        City { coins: FIRST_COINS, looting: [true; 2], ..City::default() }
    }

    /// What each of its cards, built wonders and tokens gives.
    pub fn effects(&self) -> impl Iterator<Item = &'static Effects> + use<> {
        let cards = self.cards.iter().map(|id| &id.card().gives);
        let wonders = self.wonders.iter().map(|id| &id.wonder().gives);
        cards.chain(wonders).chain(self.tokens.iter().map(|id| &id.token().gives))
    }

    /// Adds up the lasting effects anew, as must be done when something has left the city.
    pub(super) fn recount(&mut self) {
        self.lasting = Lasting::default();
        for gives in self.effects() {
            self.lasting.add(gives);
        }
    }

    /// What a discard would bring.
    pub fn income(&self) -> u16 {
        LEAST_INCOME + self.count(Item::Card(Colour::Yellow))
    }

    /// How many of an item it has.
    pub fn count(&self, item: Item) -> u16 {
        match item {
            Item::Card(colour) => (self.cards & CardId::coloured(colour)).len() as u16,
            Item::Wonder => self.wonders.len() as u16,
            Item::Token => self.tokens.len() as u16,
            Item::ThreeCoins => self.coins / 3,
        }
    }

    /// How many units of a resource its brown and grey cards make.
    pub fn makes(&self, resource: Resource) -> u8 {
        self.lasting.makes[resource as usize]
    }

    /// How many times it has a symbol.
    pub fn copies_of(&self, symbol: Symbol) -> u8 {
        self.lasting.symbols[symbol as usize]
    }

    /// How many different symbols it has.
    pub fn symbols(&self) -> usize {
        self.lasting.symbols.iter().filter(|copies| **copies > 0).count()
    }

    /// How far this card would move the pawn, if the city built it.
    pub fn shields_of(&self, id: CardId) -> u8 {
        let card = id.card();
        card.gives.shields + if card.colour == Colour::Red { self.lasting.red_shields } else { 0 }
    }

    pub(super) fn earn(&mut self, coins: u16) {
        self.coins = self.coins.saturating_add(coins);
    }

    /// A city that has too few loses them all, and owes nothing.
    pub(super) fn lose(&mut self, coins: u16) {
        self.coins = self.coins.saturating_sub(coins);
    }
}
