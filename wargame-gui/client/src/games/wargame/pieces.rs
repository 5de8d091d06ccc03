//! Draws the ground, the buildings and the units, for the board and for previews.

use std::sync::LazyLock;

use wargame_common::wargame::maps;
use wargame_common::wargame::v2::{Building, BySide, Figure, Life, Piece, Position, Rules, Save, Side, Unit};

use super::camera::Camera;
use super::livery::{emblem, livery, owned_sprite};
use super::terrain;
use crate::ui::palette::{BAD, Colour, GOLD, GOOD, NIGHT, TEXT};
use crate::ui::{Align, Rect, Scene, Shape, Sprite, Style};

/// Below this size of cell, a piece is only its side's emblem.
const LEAST_FIGURE: i32 = 10;
/// Below this, it has no marks but its life.
const LEAST_MARKED: i32 = 20;
/// From this on, life is given as a number too.
const LEAST_NUMBERED: i32 = 24;
const MAX_CHEVRONS: u16 = 3;

/// How a unit is drawn at the moment.
#[derive(Clone, Copy, Default)]
pub(super) struct Pose {
    pub(super) faces_left: bool,
    pub(super) is_greyed: bool,
}

/// The drawing of a type of piece.
fn picture(rules: &Rules, figure: Figure) -> Sprite {
    match figure {
        Figure::Unit(kind, side) => owned_sprite(format!("units/{}", rules[kind].code.to_lowercase()), Some(side)),
        Figure::Building(kind, owner) => owned_sprite(format!("buildings/{}", rules[kind].code.to_lowercase()), owner),
    }
}

/// For each side, whether most of its enemy lies to its left.
pub(super) fn enemy_is_left(position: &Position) -> BySide<bool> {
    let middle = BySide::new(|side| {
        let columns = position.army(side).map(|unit| f32::from(unit.cell.column));
        columns.sum::<f32>() / position.army(side).count().max(1) as f32
    });
    BySide::new(|side: Side| middle[side.enemy()] < middle[side])
}

/// The pieces that show, each with its place. The first occupant of a bunker stands in front of it.
pub(super) fn visible<'a>(camera: &Camera, position: &'a Position) -> Vec<(Rect, Piece<'a>)> {
    let mut shown = Vec::new();
    for (cell, piece) in camera.visible_cells().filter_map(|cell| Some((cell, position.piece(cell)?))) {
        let rect = camera.rect(cell);
        shown.push((rect, piece));
        let occupant = position.target_on(cell).filter(|_| matches!(piece, Piece::Building(_)));
        shown.extend(occupant.map(|unit| (rect.part(0.24, 0.24, 0.76, 0.76), Piece::Unit(unit))));
    }
    shown
}

/// A piece with all its marks.
pub(super) fn draw_piece(scene: &mut Scene, rect: Rect, position: &Position, piece: Piece<'_>, pose: Pose) {
    draw_figure(scene, rect, position.rules(), piece, pose);
    if let Piece::Unit(unit) = piece
        && rect.w >= LEAST_FIGURE
    {
        draw_marks(scene, rect, position.rules(), unit);
    }
    let mut count = position.all_inside(piece).len();
    if let Piece::Building(building) = piece {
        count -= position.target_on(building.cell).map_or(0, |unit| 1 + position.all_inside(Piece::Unit(unit)).len());
        draw_objective(scene, rect, building);
    }
    if count > 0 && rect.w >= LEAST_MARKED {
        let side = (rect.w / 3).clamp(13, 26);
        let w = side + count.ilog10() as i32 * side / 2;
        let badge = Rect { x: rect.right() - w, y: rect.y, w, h: side };
        scene.fill(badge, NIGHT, side / 2);
        scene.fill(badge.inset(1, 1), TEXT, side / 2);
        let style = Style::STRONG.sized(side * 7 / 10).coloured(NIGHT).aligned(Align::Centre);
        scene.figure(badge.inset(-side, 0), &count.to_string(), style);
    }
}

/// A star for each point that a building earns, or one with their number.
fn draw_objective(scene: &mut Scene, rect: Rect, building: &Building) {
    const MOST_STARS: u32 = 3;
    let points = building.points.0;
    let stars = if points > MOST_STARS { 1 } else { points };
    for rank in (0..stars).filter(|_| rect.w >= LEAST_FIGURE) {
        scene.sprite(rect.part(0.22 * rank as f32 - 0.04, -0.04, 0.34, 0.34), Sprite::mark("points"));
    }
    if points > MOST_STARS && rect.w >= LEAST_MARKED {
        let style = Style::STRONG.sized(rect.w / 4).coloured(NIGHT);
        scene.figure(rect.part(0.3, -0.04, 0.5, 0.34), &points.to_string(), style);
    }
}

/// A piece without its marks.
pub(super) fn draw_figure(scene: &mut Scene, rect: Rect, rules: &Rules, piece: Piece<'_>, pose: Pose) {
    let figure = match piece {
        Piece::Unit(unit) => Figure::Unit(unit.kind, unit.side),
        Piece::Building(building) => Figure::Building(building.kind, building.owner),
    };
    if rect.w >= LEAST_FIGURE {
        draw_type(scene, rect, rules, figure, pose);
    } else {
        scene.fill(rect, livery(piece.owner()).main, if piece.owner() == Some(Side::One) { rect.w / 2 } else { 0 });
    }
}

pub(super) fn draw_type(scene: &mut Scene, rect: Rect, rules: &Rules, figure: Figure, pose: Pose) {
    match figure {
        Figure::Building(_, owner) => {
            scene.sprite(rect, picture(rules, figure));
            if let Some(side) = owner {
                scene.sprite(rect.part(0.39, 0.72, 0.22, 0.22), emblem(side));
            }
        }
        Figure::Unit(_, side) => {
            let Pose { faces_left: is_mirrored, is_greyed } = pose;
            scene.sprite(rect, Sprite { is_greyed, ..owned_sprite(format!("marks/plate-{side}"), Some(side)) });
            scene.sprite(rect, Sprite { is_mirrored, is_greyed, ..picture(rules, figure) });
        }
    }
}

fn draw_marks(scene: &mut Scene, rect: Rect, rules: &Rules, unit: &Unit) {
    let kind = &rules[unit.kind];
    let mut bar = Rect { h: (rect.h / 8).clamp(4, 10), ..rect.part(0.14, 0.85, 0.72, 0.0) };
    if unit.life < kind.life && rect.w >= LEAST_NUMBERED {
        let style = Style::STRONG.sized((rect.w / 4).clamp(10, 16)).aligned(Align::Centre);
        let text = unit.life.to_string();
        let w = scene.figure_width(&text, style) + 4;
        let h = style.size + 3;
        let label = Rect { x: rect.right() - w - 1, y: rect.bottom() - h - 1, w, h };
        bar.w = bar.w.min(label.x - bar.x + 1);
        scene.fill(label, NIGHT, 3);
        scene.figure(label, &text, style);
    }
    draw_life(scene, bar, unit.life, kind.life);
    if rect.w >= LEAST_MARKED {
        for rank in 0..(MAX_CHEVRONS * unit.xp.0).div_ceil(kind.max_xp.0.max(1)) {
            scene.sprite(rect.part(0.0, 0.58 - 0.11 * f32::from(rank), 0.26, 0.26), Sprite::mark("chevron"));
        }
    }
}

pub(super) fn draw_life(scene: &mut Scene, bar: Rect, life: Life, full: Life) {
    let share = (f32::from(life.0) / f32::from(full.0)).min(1.0);
    let colour = if share > 0.6 {
        GOOD
    } else if share > 0.3 {
        GOLD
    } else {
        BAD
    };
    draw_gauge(scene, bar, share, colour);
}

pub(super) fn draw_gauge(scene: &mut Scene, bar: Rect, share: f32, colour: Colour) {
    scene.fill(bar, NIGHT, 2);
    let level = bar.inset(1, 1);
    scene.fill(Rect { w: (level.w as f32 * share).ceil() as i32, ..level }, colour, 1);
}

fn draw_plainly(scene: &mut Scene, camera: &Camera, position: &Position) {
    let is_left = enemy_is_left(position);
    if let Some(visible) = camera.board().intersection(camera.view) {
        terrain::draw_ground(scene, visible, camera.board(), position.ground());
    }
    for (rect, piece) in visible(camera, position) {
        let pose = Pose { faces_left: piece.owner().is_some_and(|side| is_left[side]), is_greyed: false };
        draw_figure(scene, rect, position.rules(), piece, pose);
        if let Piece::Building(building) = piece {
            draw_objective(scene, rect, building);
        }
    }
}

/// A whole position, as large as fits.
pub(super) fn draw_preview(scene: &mut Scene, area: Rect, position: &Position) {
    scene.fill(area, NIGHT, 6);
    draw_plainly(scene, &Camera::fitted(position.size(), area.inset(6, 6)), position);
}

/// As much of a shipped map as covers `area`. The caller clips it.
pub(super) fn draw_landscape(scene: &mut Scene, area: Rect) {
    static LANDSCAPE: LazyLock<Option<Position>> = LazyLock::new(|| {
        let (_, text) = maps::SHIPPED.iter().find(|(name, _)| *name == maps::DEFAULT)?;
        Some(Save::read(text, &Rules::classic()).ok()?.situation.position)
    });
    if let Some(position) = &*LANDSCAPE {
        draw_plainly(scene, &Camera::covering(position.size(), area), position);
    }
}

/// The same, dimmed, over the whole window. A phone's pages leave no room for it.
pub(super) fn draw_backdrop(scene: &mut Scene) {
    scene.fill(scene.area, NIGHT, 0);
    if !scene.is_compact {
        scene.shapes.push(Shape::Clip(scene.area));
        draw_landscape(scene, scene.area);
        scene.shapes.push(Shape::Unclip);
    }
    scene.veil();
}

/// A board's ground, in dark surroundings where it does not fill the view. The caller clips it.
pub(super) fn draw_field(scene: &mut Scene, camera: &Camera, position: &Position) {
    if camera.board().intersection(camera.view) != Some(camera.view) {
        terrain::draw_surroundings(scene, camera.view, position.ground());
        scene.fill(camera.board().inset(-3, -3), NIGHT, 4);
    }
    if let Some(visible) = camera.board().intersection(camera.view) {
        terrain::draw_moving_ground(scene, visible, camera.board(), position.ground());
    }
}
