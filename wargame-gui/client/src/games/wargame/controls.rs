//! What every board has for getting about on it: the keys, the zoom buttons and the minimap.

use std::collections::HashSet;

use wargame_common::wargame::v2::{Position, Side};

use super::camera::Camera;
use super::livery::livery;
use super::terrain;
use crate::kit::Intent;
use crate::ui::palette::{CARD, NIGHT, PANEL, TEXT};
use crate::ui::{Action, Button, GAP, Key, Point, Rect, Scene};

/// The strip of buttons under a board.
pub(super) const BAR_HEIGHT: i32 = 36;
const MINIMAP_WIDTH: i32 = 170;
const COLUMN_WIDTH: i32 = 360;
const DOT: i32 = 4;

/// Gives the arrows to the board's cursor, which then stands in for the pointer.
pub(super) fn bind_keys(scene: &mut Scene, camera: &Camera) {
    scene.board = Some((camera.view, t!("board-name")));
    for (across, down) in Key::STEPS {
        scene.bind(Key::Arrow(across, down), Action::new(Intent::Step(across, down)));
        scene.bind(Key::ShiftArrow(across, down), Action::new(Intent::Scroll(across.into(), down.into())));
    }
    let is_free = !(scene.has_focus || (scene.is_touched && scene.pointer.is_some()));
    if let Some(at) =
        camera.cursor.map(|cell| camera.rect(cell).centre()).filter(|at| is_free && camera.view.contains(*at))
    {
        scene.pointer = Some(at);
        scene.on_enter = Some(Action::new(Intent::Click(at)));
    }
}

/// On a phone, takes the panel off `area`: so tall under the board, or a column beside it.
pub(super) fn cut_panel(scene: &Scene, area: &mut Rect, height: i32) -> Rect {
    if scene.is_landscape() { area.cut_right(COLUMN_WIDTH) } else { area.cut_bottom(height + 2 * GAP) }
}

/// Paints that panel, and gives the room inside it.
pub(super) fn draw_panel(scene: &mut Scene, panel: Rect) -> Rect {
    scene.fill(panel, PANEL, 0);
    scene.spot(panel, "", None);
    panel.inset(8, GAP)
}

/// Takes the zoom buttons off the right of a strip.
pub(super) fn draw_zoom(scene: &mut Scene, bar: &mut Rect) {
    let mut zoom = bar.cut_right(164);
    bar.cut_right(8);
    let out = Intent::Zoom(-1);
    let closer = Intent::Zoom(1);
    scene.button(zoom.cut_left(36), Button::plain("−".into(), out));
    scene.describe_spot(t!("menu-zoom-out"));
    scene.button(zoom.cut_right(36), Button::plain("+".into(), closer));
    scene.describe_spot(t!("menu-zoom-in"));
    scene.button(zoom.inset(4, 0), Button::plain(t!("fit"), Intent::Fit));
    for (key, intent) in [('-', out), ('0', Intent::Fit), ('+', closer), ('=', closer)] {
        scene.bind(Key::Letter(key), Action::new(intent));
    }
}

/// Unless the whole board shows, takes a map of it off the right of `area`.
pub(super) fn draw_minimap(scene: &mut Scene, area: &mut Rect, camera: &Camera, position: &Position) {
    let Some(seen) = camera.board().intersection(camera.view).filter(|_| !camera.shows_all()) else { return };
    let columns = i32::from(position.size().columns);
    let rows = i32::from(position.size().rows);
    let w = (area.h * columns / rows).clamp(DOT, MINIMAP_WIDTH);
    let room = area.cut_right(w.max(60));
    area.cut_right(8);
    let rect = room.centred(w, (w * rows / columns).clamp(DOT, area.h));
    scene.fill(room, CARD, 4);
    terrain::draw_overview(scene, rect, position.ground());
    let buildings = position.buildings().iter().map(|building| (building.cell, building.owner));
    let mut dotted = HashSet::new();
    for (cell, owner) in buildings.chain(position.units().iter().map(|unit| (unit.cell, Some(unit.side)))) {
        let x = (2 * i32::from(cell.column) + 1) * rect.w / columns / 2;
        let y = (2 * i32::from(cell.row) + 1) * rect.h / rows / 2;
        if dotted.insert((x / DOT, y / DOT, owner)) {
            // One side is light in a dark ring and the other dark in a light one, so that they differ without colour.
            let dot = Rect::around(Point::new(rect.x + x, rect.y + y), DOT, DOT);
            let livery = livery(owner);
            let [ring, core] = if owner == Some(Side::One) { [TEXT, livery.dark] } else { [NIGHT, livery.main] };
            scene.fill(dot.inset(-1, -1), ring, if owner == Some(Side::One) { DOT } else { 0 });
            scene.fill(dot, core, 0);
        }
    }
    let [from, to] = [Point::new(seen.x, seen.y), Point::new(seen.right(), seen.bottom())]
        .map(|corner| camera.board().shares(corner));
    let frame = rect.part(from.x, from.y, to.x - from.x, to.y - from.y);
    for (Rect { x, y, w, h }, colour) in [(frame, NIGHT), (frame.inset(1, 1), TEXT)] {
        let edges = [
            Rect { x, y, w, h: 1 },
            Rect { x, y, w: 1, h },
            Rect { x, y: y + h - 1, w, h: 1 },
            Rect { x: x + w - 1, y, w: 1, h },
        ];
        for edge in edges {
            scene.fill(edge, colour, 0);
        }
    }
    scene.slider(rect, &t!("minimap"), |at| Action::new(Intent::Look(at)));
}
