//! The wargame's files: a position, which may be a map or a saved game, and a replay.

use wargame_common::game::{Game, Level, SavedPlayer};
use wargame_common::protocol::Create;
use wargame_common::wargame::v2::{Planning, Replay, Save, Side, Wargame};

use super::replay::WargameReplay;
use super::{fog, narration, pieces};
use crate::kit::{FileKind, GameFile, ReplayView, SavedGame, Table};
use crate::ports::House;
use crate::ui::{Rect, Scene};

impl From<Save> for GameFile {
    fn from(save: Save) -> GameFile {
        GameFile::new(save)
    }
}

/// The table at which a position is played just as it is.
pub(super) fn create_from(map: Save) -> Create {
    House { map, planning: Planning::AtOnce }.to_create()
}

impl SavedGame for Save {
    fn game(&self) -> &'static str {
        Wargame::NAME
    }

    fn kind(&self) -> FileKind {
        FileKind::Position
    }

    fn title(&self) -> String {
        self.situation.name.clone()
    }

    fn turn(&self) -> String {
        self.situation.turn.to_string()
    }

    fn summary(&self) -> String {
        narration::map_summary(&self.situation)
    }

    fn draw_preview(&self, scene: &mut Scene, area: Rect) {
        pieces::draw_preview(scene, area, &fog::previewed(self).position);
    }

    fn computers(&self) -> Option<Vec<Option<Level>>> {
        let levels = Side::BOTH.map(|side| self.computers[side]);
        levels.iter().any(Option::is_some).then(|| levels.into())
    }

    fn table(&self) -> Option<(Create, Vec<SavedPlayer>)> {
        let players = Side::BOTH.map(|side| SavedPlayer::new(None, self.computers[side]));
        self.situation.mission.is_some().then(|| (create_from(self.clone()), players.into()))
    }
}

impl SavedGame for Replay {
    fn game(&self) -> &'static str {
        Wargame::NAME
    }

    fn kind(&self) -> FileKind {
        FileKind::Replay
    }

    fn title(&self) -> String {
        self.start().name.clone()
    }

    fn turn(&self) -> String {
        self.turns().len().to_string()
    }

    fn summary(&self) -> String {
        t!("replay-summary", count = self.turns().len())
    }

    fn draw_preview(&self, scene: &mut Scene, area: Rect) {
        pieces::draw_preview(scene, area, &self.start().position);
    }

    fn replay(&self) -> Option<(Box<dyn ReplayView>, Table)> {
        let mut table = Table::of_replay(&self.players, 2);
        table.unnamed = narration::unnamed;
        Some((Box::new(WargameReplay::new(self)), table))
    }
}
