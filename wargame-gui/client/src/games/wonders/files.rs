//! A file of Seven Wonders, which is both a saved game and its replay.

use std::fmt;

use wargame_common::game::{Game, SavedPlayer, Viewer};
use wargame_common::protocol::Create;
use wargame_common::wonders::{Phase, Save, View, Wonders};

use super::replay::WondersReplay;
use super::{city, wording};
use crate::kit::cards::{table_of_save, unnamed};
use crate::kit::{FileKind, GameFile, ReplayView, SavedGame, Table};
use crate::ui::{Rect, Scene};

struct WondersFile {
    save: Save,
    /// What a spy would see of it.
    view: View,
}

impl From<Save> for GameFile {
    fn from(save: Save) -> GameFile {
        let view = Wonders::start(&save).view(Viewer::Spy);
        GameFile::new(WondersFile { save, view })
    }
}

impl fmt::Display for WondersFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.save.fmt(f)
    }
}

impl SavedGame for WondersFile {
    fn game(&self) -> &'static str {
        Wonders::NAME
    }

    fn kind(&self) -> FileKind {
        FileKind::WholeGame
    }

    fn title(&self) -> String {
        t!("game-wonders")
    }

    fn turn(&self) -> String {
        format!("{}-{}", u8::from(self.view.age), self.view.turn)
    }

    fn summary(&self) -> String {
        wording::progress(&self.view)
    }

    fn draw_preview(&self, scene: &mut Scene, area: Rect) {
        city::draw_gallery(scene, area, &self.view.catalog, self.view.cities.iter().map(|city| city.board));
    }

    fn replay(&self) -> Option<(Box<dyn ReplayView>, Table)> {
        let mut table = Table::of_replay(&self.save.players, self.save.seats());
        table.unnamed = unnamed;
        Some((Box::new(WondersReplay::new(&self.save)), table))
    }

    fn table(&self) -> Option<(Create, Vec<SavedPlayer>)> {
        let is_over = self.view.phase == Phase::Over;
        Some(table_of_save(Wonders::NAME, self.to_string(), self.save.seats(), &self.save.players, is_over))
    }
}
