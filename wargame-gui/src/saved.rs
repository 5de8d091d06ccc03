//! What a file of any game holds: a map, a saved game or a replay.

use std::fmt;
use std::sync::Arc;

use wargame_common::fault::Faults;
use wargame_common::game::{Game, SavedPlayer, Seat, Viewer};
use wargame_common::wargame::{self, Draft, Rules};
use wargame_common::wonders::{self, Wonders};

use crate::games::GameKind;
use crate::play::Table;
use crate::replay::Reel;
use crate::ui::{Rect, Scene};

#[derive(Clone)]
pub(crate) enum SavedGame {
    Wargame(Box<wargame::Save>),
    Replay(Box<wargame::Replay>),
    /// With what a spy would see of it.
    Wonders(Box<(wonders::Save, wonders::View)>),
}

impl SavedGame {
    pub(crate) fn read(text: &str, rules: &Arc<Rules>) -> Result<SavedGame, Faults> {
        if wargame::Replay::is_meant(text) {
            wargame::Replay::read(text).map(|replay| SavedGame::Replay(replay.into()))
        } else if wonders::Save::is_meant(text) {
            wonders::Save::read(text).map(SavedGame::from)
        } else {
            wargame::Save::read(text, rules).map(|save| SavedGame::Wargame(save.into()))
        }
    }

    /// The same, or a map that lacks an army or a headquarters.
    pub(crate) fn read_unfinished(text: &str, rules: &Arc<Rules>) -> Result<SavedGame, Faults> {
        let unfinished = |draft: Draft| SavedGame::Wargame(Box::new(draft.situation().into()));
        SavedGame::read(text, rules).or_else(|faults| Draft::read(text, rules).map(unfinished).or(Err(faults)))
    }

    pub(crate) fn title(&self) -> String {
        match self {
            SavedGame::Wargame(save) => save.situation.name.clone(),
            SavedGame::Replay(replay) => replay.start().name.clone(),
            SavedGame::Wonders(_) => GameKind::Wonders.title(),
        }
    }

    /// How far it has got, for a file's name.
    pub(crate) fn turn(&self) -> String {
        match self {
            SavedGame::Wargame(save) => save.situation.turn.to_string(),
            SavedGame::Replay(replay) => replay.turns().len().to_string(),
            SavedGame::Wonders(game) => format!("{}-{}", u8::from(game.1.age), game.1.turn),
        }
    }

    /// Its turns, if it has any to step through.
    pub(crate) fn reel(&self) -> Option<(Box<dyn Reel>, Table)> {
        let table = |players: &[SavedPlayer], seats: u8| {
            Table::of_replay(Seat::all(seats).map(|seat| players.get(seat.index()).cloned().unwrap_or_default()))
        };
        match self {
            SavedGame::Wargame(_) => None,
            SavedGame::Replay(replay) => {
                let mut table = table(&replay.players, 2);
                Some((Box::new(crate::wargame::Film::new(replay, &mut table)), table))
            }
            SavedGame::Wonders(game) => {
                let mut table = table(&game.0.players, game.0.seats());
                Some((Box::new(crate::wonders::Film::new(&game.0, &mut table)), table))
            }
        }
    }

    pub(crate) fn summary(&self) -> String {
        match self {
            SavedGame::Wargame(save) => crate::wargame::map_summary(&save.situation),
            SavedGame::Replay(replay) => t!("replay-summary", count = replay.turns().len()),
            SavedGame::Wonders(game) => crate::wonders::progress(&game.1),
        }
    }

    pub(crate) fn draw(&self, scene: &mut Scene, area: Rect) {
        match self {
            SavedGame::Wargame(save) => crate::wargame::draw_preview(scene, area, &save.situation.position),
            SavedGame::Replay(replay) => crate::wargame::draw_preview(scene, area, &replay.start().position),
            SavedGame::Wonders(game) => {
                crate::wonders::draw_gallery(scene, area, &game.1.catalog, game.1.cities.iter().map(|city| city.board));
            }
        }
    }
}

impl From<wonders::Save> for SavedGame {
    fn from(save: wonders::Save) -> SavedGame {
        let view = Wonders::start(&save).view(Viewer::Spy);
        SavedGame::Wonders((save, view).into())
    }
}

/// The text of its file.
impl fmt::Display for SavedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SavedGame::Wargame(save) => save.fmt(f),
            SavedGame::Replay(replay) => replay.fmt(f),
            SavedGame::Wonders(game) => game.0.fmt(f),
        }
    }
}
