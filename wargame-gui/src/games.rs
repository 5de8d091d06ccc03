//! The games that the window can show, and their saved files.

use std::fmt;
use std::sync::Arc;

use wargame_common::fault::Faults;
use wargame_common::game::{Game, Viewer};
use wargame_common::wargame::{self, Rules, Wargame};
use wargame_common::wonders::{self, Wonders};

use crate::action::Action;
use crate::play::{GameScreen, Table};
use crate::ui::{Rect, Scene};

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub(crate) enum GameKind {
    Wargame,
    Wonders,
}

impl GameKind {
    const ALL: [GameKind; 2] = [GameKind::Wargame, GameKind::Wonders];

    /// The game that has this name in messages.
    pub(crate) fn named(name: &str) -> Option<GameKind> {
        [Wargame::NAME, Wonders::NAME]
            .into_iter()
            .zip(GameKind::ALL)
            .find(|(known, _)| *known == name)
            .map(|(_, kind)| kind)
    }

    pub(crate) fn title(self) -> String {
        match self {
            GameKind::Wargame => t!("game-wargame"),
            GameKind::Wonders => t!("game-wonders"),
        }
    }

    /// The screen for a table that has just been reached, unless what the daemon said of it cannot be read.
    pub(crate) fn screen(self, table: &mut Table) -> Option<Box<dyn GameScreen>> {
        Some(match self {
            GameKind::Wargame => Box::new(crate::wargame::Screen::new(table)),
            GameKind::Wonders => Box::new(crate::wonders::Screen::new(table)?),
        })
    }

    /// A tab for each game, at the right of the title that is above `inside`.
    pub(crate) fn draw_tabs(self, scene: &mut Scene, inside: Rect, choose: fn(GameKind) -> Action) {
        let rect = Rect { x: inside.right() - 340, y: inside.y - 46, w: 340, h: 36 };
        scene.tabs(rect, GameKind::ALL.into_iter().map(|kind| (kind.title(), kind == self, choose(kind))));
    }
}

pub(crate) enum SavedGame {
    Wargame(Box<wargame::Save>),
    /// With what a spy would see of it.
    Wonders(Box<(wonders::Save, wonders::View)>),
}

impl SavedGame {
    pub(crate) fn read(text: &str, rules: &Arc<Rules>) -> Result<SavedGame, Faults> {
        if wonders::Save::is_meant(text) {
            wonders::Save::read(text).map(SavedGame::from)
        } else {
            wargame::Save::read(text, rules).map(|save| SavedGame::Wargame(save.into()))
        }
    }

    pub(crate) fn title(&self) -> String {
        match self {
            SavedGame::Wargame(save) => save.situation.name.clone(),
            SavedGame::Wonders(_) => GameKind::Wonders.title(),
        }
    }

    /// How far it has got, for a file's name.
    pub(crate) fn turn(&self) -> String {
        match self {
            SavedGame::Wargame(save) => save.situation.turn.to_string(),
            SavedGame::Wonders(game) => format!("{}-{}", u8::from(game.1.age), game.1.turn),
        }
    }

    pub(crate) fn summary(&self) -> String {
        match self {
            SavedGame::Wargame(save) => crate::wargame::map_summary(&save.situation),
            SavedGame::Wonders(game) => crate::wonders::progress(&game.1),
        }
    }

    pub(crate) fn draw(&self, scene: &mut Scene, area: Rect) {
        match self {
            SavedGame::Wargame(save) => crate::wargame::draw_preview(scene, area, &save.situation.position),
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
            SavedGame::Wonders(game) => game.0.fmt(f),
        }
    }
}
