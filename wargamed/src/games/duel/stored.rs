//! A Duel table's one option, and the game's save as the store keeps it.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::{Map, Value};
use wargame_common::duel::{Duel, Save};
use wargame_common::game::{SavedPlayer, Seed};

use crate::base;
use crate::contract::{Damage, Stored};
use crate::wire::denial::Denial;

/// The game's keys in `create`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    saved: Option<String>,
}

impl Stored for Duel {
    /// The game to go on with, in place of a new deal.
    type Options = Option<Save>;

    fn read_options(keys: Map<String, Value>, _: &base::Options) -> Result<Option<Save>, Denial> {
        let Keys { saved } = Keys::deserialize(Value::Object(keys))?;
        saved.map(|text| Save::read(&text).map_err(|faults| Denial::option(&faults.to_string()))).transpose()
    }

    fn write_options(saved: &Option<Save>) -> Map<String, Value> {
        let mut keys = Map::new();
        if let Some(save) = saved {
            keys.insert("saved".into(), save.to_string().into());
        }
        keys
    }

    fn players(_: &Option<Save>) -> RangeInclusive<u8> {
        2..=2
    }

    fn setup(saved: &Option<Save>, _: u8, seed: Seed) -> Save {
        saved.clone().unwrap_or_else(|| Save::deal(seed))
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
