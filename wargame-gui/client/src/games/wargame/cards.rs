//! The cards that describe the unit, the building and the terrain under the pointer.

use wargame_common::wargame::{Building, Cell, Life, Load, Piece, Position, Unit};

use super::livery::emblem;
use super::narration;
use super::pieces::{self, Pose};
use super::terrain;
use crate::ui::palette::{CARD, GOLD};
use crate::ui::{Align, Rect, Scene, Style};
use crate::words;

/// The height of a card on a phone.
pub(super) const COMPACT_HEIGHT: i32 = 112;

pub(super) fn draw_piece(scene: &mut Scene, card: Rect, position: &Position, piece: Piece<'_>) {
    scene.fill(card, CARD, 8);
    let mut inside = if scene.is_compact { card.inset(4, 5) } else { card.inset(10, 8) };
    let mut top = inside.cut_top(56);
    pieces::draw_figure(scene, top.cut_left(56), position.rules(), piece, Pose::default());
    top.cut_left(10);
    let mut title = top.cut_top(24);
    if let Some(side) = piece.owner() {
        scene.sprite(title.cut_right(16).centred(16, 16), emblem(side));
    }
    let facts = match piece {
        Piece::Unit(unit) => draw_unit(scene, title, top, position, unit),
        Piece::Building(building) => draw_building(scene, title, top, position, building),
    };
    inside.cut_top(6);
    let value_style = Style::STRONG.aligned(Align::Centre);
    let caption_style = Style::SMALL.sized(11).aligned(Align::Centre);
    let widths: Vec<_> = facts
        .iter()
        .map(|(caption, value)| scene.width(caption, caption_style).max(scene.width(value, value_style)))
        .collect();
    let gap = (inside.w - widths.iter().sum::<i32>()) / facts.len() as i32;
    for ((caption, value), width) in facts.iter().zip(widths) {
        let mut column = inside.cut_left(width + gap);
        scene.text(column.cut_top(16), caption, caption_style);
        scene.text(column, value, value_style);
    }
}

/// Draws the name and the gauges, and gives the figures to list under them.
fn draw_unit(
    scene: &mut Scene,
    title: Rect,
    mut gauges: Rect,
    position: &Position,
    unit: &Unit,
) -> Vec<(String, String)> {
    let rules = position.rules();
    let kind = &position.rules()[unit.kind];
    scene.text(title, &narration::unit(position, unit.id).say(), Style::STRONG.sized(15));
    let mut line = |scene: &mut Scene, text: String| {
        let mut line = gauges.cut_top(16);
        scene.text(line.cut_right(if scene.is_compact { 160 } else { 140 }), &text, Style::SMALL);
        line.cut_right(8);
        line.centred(line.w, 8)
    };
    let bar = line(scene, t!("card-life", life = unit.life.0, most = kind.life.0));
    pieces::draw_life(scene, bar, unit.life, kind.life);
    let bar = line(scene, t!("card-xp", xp = unit.xp.0, most = kind.max_xp.0));
    pieces::draw_gauge(scene, bar, f32::from(unit.xp.0) / f32::from(kind.max_xp.0.max(1)), GOLD);

    let [least, greatest] = kind.range;
    let room = (t!("card-room"), format!("{}/{}", position.room(Piece::Unit(unit)), kind.capacity));
    vec![
        (t!("card-attack"), rules.attack_points(unit).to_string()),
        (t!("card-range"), if least == greatest { least.to_string() } else { format!("{least}–{greatest}") }),
        (t!("card-defence"), rules.defence_points(unit).to_string()),
        (t!("card-counter"), rules.counter_points(unit).to_string()),
        (t!("card-move"), kind.movement.to_string()),
        if kind.capacity > Load(0) { room } else { (t!("card-load"), kind.load.to_string()) },
    ]
}

fn draw_building(
    scene: &mut Scene,
    title: Rect,
    note: Rect,
    position: &Position,
    building: &Building,
) -> Vec<(String, String)> {
    let kind = &position.rules()[building.kind];
    let piece = Piece::Building(building);
    scene.text(title, &words::piece(&kind.code, &kind.name), Style::STRONG.sized(15));
    let inside = t!("card-inside", count = position.all_inside(piece).len());
    scene.text(
        Rect { h: 20, ..note },
        &if building.owner.is_some() { inside } else { t!("card-neutral") },
        Style::SMALL,
    );
    let mut facts = vec![(t!("card-room"), format!("{}/{}", position.room(piece), kind.capacity))];
    if kind.repair_points > Life(0) {
        facts.push((t!("card-repair"), format!("{}/{}", building.repair_points, kind.repair_points)));
        facts.push((t!("card-gain"), format!("+{}", kind.repair_gain)));
    }
    facts
}

pub(super) fn draw_terrain(scene: &mut Scene, card: Rect, position: &Position, cell: Cell) {
    const TILE: i32 = 40;
    let Some(terrain) = position.terrain(cell).map(|kind| &position.rules()[kind]) else { return };
    scene.fill(card, CARD, 8);
    let mut inside = card.inset(4, 8);
    terrain::draw_tile(scene, inside.cut_top(TILE + 2).centred(TILE, TILE), &terrain.code);
    let small = Style::SMALL.aligned(Align::Centre);
    scene.text(
        inside.cut_top(22),
        &words::terrain(&terrain.code, &terrain.name),
        Style::STRONG.sized(13).aligned(Align::Centre),
    );
    scene.text(inside.cut_top(17), &t!("card-cost", cost = terrain.cost.0), small);
    scene.text(inside.cut_top(17), &format!("({}, {})", cell.column, cell.row), small);
}

/// Both cards of a cell, side by side. Gives the room for the piece's, if the cell has none.
pub(super) fn draw_cell(scene: &mut Scene, mut area: Rect, position: &Position, cell: Cell) -> Option<Rect> {
    draw_terrain(scene, area.cut_right(88), position, cell);
    area.cut_right(8);
    let Some(piece) = position.piece(cell) else { return Some(area) };
    draw_piece(scene, area, position, piece);
    None
}

/// A card with a title and some sentences.
pub(super) fn draw_note(scene: &mut Scene, card: Rect, title: &str, lines: &[String]) {
    scene.fill(card, CARD, 8);
    let mut inside = if scene.is_compact { card.inset(10, 2) } else { card.inset(12, 6) };
    scene.text(inside.cut_top(24), title, Style::STRONG.sized(15).coloured(GOLD));
    for line in lines {
        scene.paragraph(&mut inside, line, Style::BODY.sized(13));
    }
}
