//! A file of Duel, which is both a saved game and its replay.

use std::fmt;

use wargame_common::duel::{Duel, Id, Phase, Position, Save, View};
use wargame_common::game::{Game, SavedPlayer, Viewer};
use wargame_common::protocol::Create;

use super::replay::DuelReplay;
use super::{pyramid, wording};
use crate::kit::cards::{illustration, table_of_save, unnamed};
use crate::kit::{FileKind, GameFile, ReplayView, SavedGame, Table};
use crate::ui::{Rect, Scene};

struct DuelFile {
    save: Save,
    /// What a spy would see of it.
    view: View,
}

impl From<Save> for GameFile {
    fn from(save: Save) -> GameFile {
        let view = Duel::start(&save).view(Viewer::Spy);
        GameFile::new(DuelFile { save, view })
    }
}

impl fmt::Display for DuelFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.save.fmt(f)
    }
}

impl SavedGame for DuelFile {
    fn game(&self) -> &'static str {
        Duel::NAME
    }

    fn kind(&self) -> FileKind {
        FileKind::WholeGame
    }

    fn title(&self) -> String {
        t!("game-duel")
    }

    fn turn(&self) -> String {
        self.view.round.to_string()
    }

    fn summary(&self) -> String {
        wording::progress(&Position::from(&self.view))
    }

    /// Each player's wonders, in a row.
    fn draw_preview(&self, scene: &mut Scene, area: Rect) {
        if self.view.phase == Phase::Draft {
            return pyramid::draw_cover(scene, area);
        }
        let side = (area.w / 4).min(area.h / 2);
        let mut block = area.centred(4 * side, 2 * side);
        for city in &self.view.cities {
            let mut row = block.cut_top(side);
            for wonder in (city.wonders | city.unbuilt).iter() {
                scene.sprite(row.cut_left(side).inset(2, 2), illustration(&wonder.name().en));
            }
        }
    }

    fn replay(&self) -> Option<(Box<dyn ReplayView>, Table)> {
        let mut table = Table::of_replay(&self.save.players, 2);
        table.unnamed = unnamed;
        Some((Box::new(DuelReplay::new(&self.save)), table))
    }

    fn table(&self) -> Option<(Create, Vec<SavedPlayer>)> {
        Some(table_of_save(Duel::NAME, self.to_string(), 2, &self.save.players, self.view.phase == Phase::Over))
    }
}
