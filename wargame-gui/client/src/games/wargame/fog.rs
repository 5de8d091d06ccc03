//! What the board shows of fog: the cells that are out of sight, and where enemies were last seen.

use std::borrow::Cow;

use wargame_common::wargame::v2::{Building, Figure, Position, Recollection, Report, Side, Sight, Situation, Turn};

use super::camera::Camera;
use super::pieces::{self, Pose};
use crate::ui::{Scene, Sprite};

/// What one side sees now, and remembers.
pub(super) struct Fog {
    side: Side,
    sight: Sight,
    recollection: Recollection,
}

impl Fog {
    /// None unless something is hidden from that side.
    pub(super) fn over(seen: &Situation, side: Option<Side>) -> Option<Fog> {
        let side = side.filter(|_| seen.is_veiled())?;
        Some(Fog {
            side,
            sight: Sight::of(&seen.position, side),
            recollection: Recollection::starting_from(seen, side),
        })
    }

    /// The same after a turn, or after another board of the same turn.
    pub(super) fn after(mut self, before: &Position, report: Option<&Report>, seen: &Situation) -> Option<Fog> {
        if let Some(report) = report {
            self.recollection.learn(before, report, seen);
        }
        seen.is_veiled().then(|| Fog { sight: Sight::of(&seen.position, self.side), ..self })
    }

    /// Whether there may be more in a building than shows.
    pub(super) fn hides(&self, position: &Position, building: &Building) -> bool {
        building.owner != Some(self.side) && !self.sight.is_clear(position, building.cell)
    }

    /// Shades each cell on which an enemy could be unseen.
    pub(super) fn draw(&self, scene: &mut Scene, camera: &Camera, position: &Position) {
        for cell in camera.visible_cells().filter(|cell| !self.sight.is_clear(position, *cell)) {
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

/// What a file's preview may show. Of a game under way in fog, that is what a spy sees.
pub(super) fn previewed(situation: &Situation) -> Cow<'_, Situation> {
    if situation.is_veiled() && situation.turn > Turn::FIRST {
        Cow::Owned(situation.outlook(None).into_situation())
    } else {
        Cow::Borrowed(situation)
    }
}
