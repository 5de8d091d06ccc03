//! What the board shows of fog: the cells that are out of sight, and where enemies were last seen.

use std::borrow::Cow;

use wargame_common::wargame::v2::{
    Building, Cell, Figure, Position, Recollection, Report, Save, Side, Sight, Situation, Turn,
};

use super::camera::Camera;
use super::pieces::{self, Pose};
use crate::ui::{Scene, Sprite};

/// What one side sees now, and remembers.
pub(super) struct Fog {
    side: Side,
    sight: Sight,
    /// What it saw before the last turn.
    earlier_sight: Option<Sight>,
    recollection: Recollection,
}

impl Fog {
    /// None unless something is hidden from that side.
    pub(super) fn over(seen: &Situation, side: Option<Side>) -> Option<Fog> {
        let side = side.filter(|_| seen.is_veiled())?;
        Some(Fog {
            side,
            sight: Sight::of(&seen.position, side),
            earlier_sight: None,
            recollection: Recollection::starting_from(seen, side),
        })
    }

    /// The same after a turn, or after another board of the same turn.
    pub(super) fn after(mut self, before: &Position, report: Option<&Report>, seen: &Situation) -> Option<Fog> {
        if let Some(report) = report {
            self.recollection.learn(before, report, seen);
            self.earlier_sight = Some(Sight::of(before, self.side));
        }
        seen.is_veiled().then(|| Fog { sight: Sight::of(&seen.position, self.side), ..self })
    }

    /// Whether there may be more in a building than shows.
    pub(super) fn hides(&self, position: &Position, building: &Building) -> bool {
        building.owner != Some(self.side) && self.covers(position, building.cell)
    }

    /// Whether an enemy could be unseen on a cell.
    pub(super) fn covers(&self, position: &Position, cell: Cell) -> bool {
        !self.sight.is_clear(position, cell)
    }

    /// Shades each such cell. While the last turn `is_played_out`, what was lit before it stays lit.
    pub(super) fn draw(&self, scene: &mut Scene, camera: &Camera, position: &Position, is_played_out: bool) {
        let earlier_sight = self.earlier_sight.as_ref().filter(|_| is_played_out);
        let was_lit = |cell: Cell| earlier_sight.is_some_and(|sight| sight.is_clear(position, cell));
        for cell in camera.visible_cells().filter(|cell| self.covers(position, *cell) && !was_lit(*cell)) {
            scene.sprite(camera.rect(cell), Sprite { is_tile: true, ..Sprite::mark("fog") });
        }
    }

    pub(super) fn draw_traces(&self, scene: &mut Scene, camera: &Camera, position: &Position) {
        for trace in self.recollection.traces().iter().filter(|trace| position.piece(trace.cell).is_none()) {
            let Some(rect) = camera.visible_rect(trace.cell) else { continue };
            let figure = Figure::Unit(trace.kind, self.side.enemy());
            let pose = Pose { faces_left: false, is_greyed: true };
            pieces::draw_type(scene, rect.part(0.2, 0.2, 0.6, 0.6), position.rules(), figure, pose);
            scene.sprite(rect.part(0.6, 0.08, 0.32, 0.32), Sprite::mark("unknown"));
        }
    }
}

/// What a file's preview may show. Of a game under way in fog, that is what its only person sees, or else a spy.
pub(super) fn previewed(Save { situation, computers, .. }: &Save) -> Cow<'_, Situation> {
    let person = Side::BOTH.into_iter().find(|side| computers[*side].is_none() && computers[side.enemy()].is_some());
    if situation.is_veiled() && situation.turn > Turn::FIRST {
        Cow::Owned(situation.outlook(person).into_situation())
    } else {
        Cow::Borrowed(situation)
    }
}
