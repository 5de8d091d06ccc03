//! A file of Seven Wonders, which is both a saved game and its replay.

use std::fmt;

use wargame_common::game::{Game, SavedPlayer, Seat, Viewer};
use wargame_common::protocol::Create;
use wargame_common::wonders::{Phase, Save, View, Wonders};

use super::replay::WondersReplay;
use super::{city, wording};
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
        table.unnamed = wording::unnamed;
        Some((Box::new(WondersReplay::new(&self.save)), table))
    }

    /// The people and the computer get their old seats.
    fn table(&self) -> Option<(Create, Vec<SavedPlayer>)> {
        let mut create = Create::new(Wonders::NAME);
        create.options.insert("saved".into(), self.save.to_string().into());
        let mut players = Vec::new();
        for seat in Seat::all(self.save.seats()) {
            let mut player = self.save.players.get(seat.index()).cloned().unwrap_or_default();
            // The computer has no name, and the score sheet should have those of the people who left.
            if self.view.phase == Phase::Over && player.name.as_ref().is_some_and(|name| !name.is_empty()) {
                player.bot = None;
            }
            players.push(player);
        }
        Some((create, players))
    }
}
