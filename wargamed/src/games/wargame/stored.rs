//! A wargame table's options, and the game's setup and files as the store keeps them.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use wargame_common::game::{SavedPlayer, Seat, Seed};
use wargame_common::wargame::maps;
use wargame_common::wargame::v2::{Planning, Rules, Save, Setup, Side, Situation, Turn, Wargame};

use crate::base::{self, House};
use crate::contract::{Damage, Stored};
use crate::wire::denial::Denial;

/// A wargame table's choices.
#[derive(Clone)]
pub(crate) struct Options {
    pub(super) map: Save,
    /// The rules of a loaded game that names none.
    pub(super) rules: Arc<Rules>,
    planning: Planning,
    /// Whether one screen serves both seats, so that a save may bring back both plans.
    is_hotseat: bool,
}

impl Options {
    /// The setup of a save at this table. Outside hotseat, only the side that loads it keeps its plan.
    pub(super) fn setup(&self, mut save: Save, loader: Option<Side>) -> Setup {
        for side in Side::BOTH {
            if !self.is_hotseat && Some(side) != loader {
                save.orders[side].clear();
            }
        }
        Setup::new(save, self.planning)
    }

    /// Whether both sides plan at once.
    pub(super) fn is_simultaneous(&self) -> bool {
        self.planning == Planning::AtOnce
    }
}

/// The wargame's keys in `create`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    map: Option<String>,
    board: Option<String>,
    hq_wins: Option<bool>,
    /// 0 for none.
    turn_limit: Option<Turn>,
    simultaneous: Option<bool>,
    fog: Option<bool>,
}

impl Keys {
    /// The board that `map` or `board` gives, or else the house's.
    fn read_map(&self, house: &House) -> Result<Save, Denial> {
        let read = |text: &str| match self.fog {
            Some(has_fog) => Ok(Save::read_with_fog(text, &house.rules, has_fog)?),
            None => Ok(Save::read(text, &house.rules)?),
        };
        match (&self.map, &self.board) {
            (None, None) if self.fog.is_none() => Ok(house.save()),
            (None, None) => read(&Save::from(house.map.situation.clone()).to_string()),
            (None, Some(text)) => read(text),
            (Some(name), None) => read(maps::named(name).ok_or_else(|| Denial::option("`map` names no shipped map"))?),
            (Some(_), Some(_)) => Err(Denial::option("give `map` or `board`, and not both")),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredSetup {
    board: String,
    simultaneous: bool,
}

fn planning(is_simultaneous: bool) -> Planning {
    if is_simultaneous { Planning::AtOnce } else { Planning::InTurn }
}

impl Stored for Wargame {
    type Options = Options;

    fn read_options(keys: Map<String, Value>, daemon: &base::Options) -> Result<Options, Denial> {
        let keys = Keys::deserialize(Value::Object(keys))?;
        let house = &daemon.house;
        let mut map = keys.read_map(house)?;
        let Situation { conditions, turn, ending, .. } = &mut map.situation;
        if let Some(hq_wins) = keys.hq_wins {
            conditions.hq_wins = hq_wins;
        }
        if let Some(limit) = keys.turn_limit {
            conditions.turn_limit = (limit.0 > 0).then_some(limit);
        }
        if conditions.turn_limit.is_some_and(|limit| !(*turn..=Turn::LAST).contains(&limit)) {
            return Err(Denial::option("`turn_limit` is before the board's turn, or too high"));
        }
        if ending.is_some() && keys.board.is_some() {
            return Err(Denial::option("the game in `board` is over"));
        }
        let planning = keys.simultaneous.map_or(house.planning, planning);
        Ok(Options { map, rules: house.rules.clone(), planning, is_hotseat: house.is_hotseat })
    }

    fn write_options(options: &Options) -> Map<String, Value> {
        let mut keys = Map::new();
        keys.insert("board".into(), Save::from(options.map.situation.clone()).to_string().into());
        keys.insert("simultaneous".into(), options.is_simultaneous().into());
        keys
    }

    fn players(_: &Options) -> RangeInclusive<u8> {
        2..=2
    }

    fn setup(options: &Options, _: u8, _: Seed) -> Setup {
        options.setup(options.map.clone(), None)
    }

    fn write_setup(setup: &Setup) -> String {
        let stored = StoredSetup { board: setup.save.to_string(), simultaneous: setup.planning == Planning::AtOnce };
        json!(stored).to_string()
    }

    fn read_setup(text: &str) -> Result<Setup, Damage> {
        let StoredSetup { board, simultaneous } = Damage::parse("setup", text)?;
        let save = Save::read(&board, &Rules::classic()).map_err(Damage::Setup)?;
        Ok(Setup::new(save, planning(simultaneous)))
    }

    fn file(&self, _: Vec<SavedPlayer>) -> String {
        self.save().to_string()
    }

    fn replay_file(&self, players: Vec<SavedPlayer>) -> String {
        let mut replay = self.replay();
        replay.players = players;
        replay.to_string()
    }

    fn rewind(&mut self, forgetting: &[Seat]) {
        Wargame::rewind(self, forgetting);
    }
}
