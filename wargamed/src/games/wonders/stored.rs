//! A Seven Wonders table's options, and the game's save as the store keeps it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Map, Value, json};
use wargame_common::game::{SavedPlayer, Seed};
use wargame_common::wonders::{Catalog, PLAYERS, Refusal, Save, Sides, Variant, Wonders};

use crate::base;
use crate::contract::{Damage, Stored};
use crate::wire::denial::Denial;

/// A Seven Wonders table's choices.
#[derive(Clone)]
pub(crate) struct Options {
    pub(super) catalog: Arc<Catalog>,
    variant: Variant,
    /// The most who may sit down.
    seats: u8,
    /// The game to go on with, in place of a new deal.
    saved: Option<Save>,
}

impl Options {
    fn of_saved_game(text: &str) -> Result<Options, Denial> {
        let save = Save::read(text).map_err(|faults| Denial::option(&faults.to_string()))?;
        Ok(Options { catalog: save.catalog().clone(), variant: save.variant(), seats: save.seats(), saved: Some(save) })
    }

    /// The keys of `create` that give a new deal with these options.
    pub(super) fn deal_keys(&self) -> Map<String, Value> {
        let mut keys = Map::new();
        keys.insert("seats".into(), self.seats.into());
        keys.insert("sides".into(), json!(self.variant.sides));
        keys.insert("seven_cards".into(), self.variant.seven_cards.into());
        keys.insert("cards".into(), self.catalog.to_json());
        keys
    }
}

/// The game's keys in `create`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    seats: Option<usize>,
    #[serde(default)]
    sides: Sides,
    #[serde(default)]
    seven_cards: bool,
    cards: Option<Value>,
    saved: Option<String>,
}

impl Stored for Wonders {
    type Options = Options;

    fn read_options(keys: Map<String, Value>, daemon: &base::Options) -> Result<Options, Denial> {
        let key_count = keys.len();
        let Keys { seats, sides, seven_cards, cards, saved } = Keys::deserialize(Value::Object(keys))?;
        if let Some(text) = saved {
            if key_count > 1 {
                return Err(Denial::option("`saved` has its own options, and takes no other"));
            }
            return Options::of_saved_game(&text);
        }
        let catalog = match cards {
            Some(cards) => {
                Catalog::from_json(&cards).map_err(|cause| Denial::option(&format!("in `cards`, {cause}")))?
            }
            None => daemon.cards.clone(),
        };
        let found = seats.unwrap_or(usize::from(*PLAYERS.end()));
        let Some(seats) = PLAYERS.into_iter().find(|seats| usize::from(*seats) == found) else {
            return Err(Denial::new(Refusal::PlayerCount { found }));
        };
        let mut variant = Variant::default();
        variant.sides = sides;
        variant.seven_cards = seven_cards;
        Ok(Options { catalog, variant, seats, saved: None })
    }

    fn write_options(options: &Options) -> Map<String, Value> {
        match &options.saved {
            Some(save) => Map::from_iter([("saved".into(), save.to_string().into())]),
            None => options.deal_keys(),
        }
    }

    fn players(options: &Options) -> RangeInclusive<u8> {
        let fewest = options.saved.as_ref().map_or(*PLAYERS.start(), Save::seats);
        fewest..=options.seats
    }

    fn setup(Options { catalog, variant, saved, .. }: &Options, players: u8, seed: Seed) -> Save {
        match saved {
            Some(save) => save.clone(),
            None => Save::deal(catalog.clone(), *variant, players.into(), seed).expect("`players` allows the number"),
        }
    }

    fn write_setup(save: &Save) -> String {
        save.to_string()
    }

    fn read_setup(text: &str) -> Result<Save, Damage> {
        Save::read(text).map_err(Damage::Setup)
    }

    fn file(&self, players: Vec<SavedPlayer>) -> String {
        let mut save = self.save();
        save.players = players;
        save.to_string()
    }
}
