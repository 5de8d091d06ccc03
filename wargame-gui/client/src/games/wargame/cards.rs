//! The cards that describe the unit, the building and the terrain under the pointer.

use wargame_common::wargame::v2::{
    Building, Cell, Cover, Distance, Life, Load, Piece, Position, TargetClass, Unit, UnitKind, UnitType, Weapon,
};

use super::battle::{Battle, Focus};
use super::livery::emblem;
use super::narration;
use super::pieces::{self, Pose};
use super::terrain;
use crate::ui::palette::{CARD, GOLD};
use crate::ui::{Align, Rect, Scene, Style};
use crate::words;

/// The height of a card on a phone.
pub(super) const COMPACT_HEIGHT: i32 = 112;

pub(super) fn draw_piece(scene: &mut Scene, card: Rect, battle: &Battle, piece: Piece<'_>) {
    let position = battle.shown_position();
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
        Piece::Building(building) => draw_building(scene, title, top, battle, building),
    };
    inside.cut_top(6);
    let value_style = Style::STRONG.aligned(Align::Centre);
    let caption_style = Style::SMALL.sized(11).aligned(Align::Centre);
    let widths: Vec<_> = facts
        .iter()
        .map(|(caption, value)| scene.width(caption, caption_style).max(scene.width(value, value_style)))
        .collect();
    let gap = (inside.w - widths.iter().sum::<i32>()) / facts.len().max(1) as i32;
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

    let mut facts = Vec::new();
    if kind.weapon(TargetClass::Ground).is_some() {
        facts.extend([
            (t!("card-attack"), rules.attack_points(unit).to_string()),
            (t!("card-range"), range(kind.range)),
        ]);
    }
    for (caption, class) in other_classes().into_iter().filter(|(_, class)| kind.weapon(*class).is_some()) {
        facts.push((caption, rules.attack_points_against(unit, class).to_string()));
    }
    facts.extend([
        (t!("card-defence"), rules.defence_points(unit).to_string()),
        (t!("card-counter"), rules.counter_points(unit).to_string()),
        (t!("card-move"), kind.movement.to_string()),
    ]);
    if kind.capacity > Load(0) {
        facts.push((t!("card-room"), format!("{}/{}", position.room(Piece::Unit(unit)), kind.capacity)));
    } else if rules.format() == 1 {
        facts.push((t!("card-load"), kind.load.to_string()));
    }
    facts
}

pub(super) fn range([least, greatest]: [Distance; 2]) -> String {
    if least == greatest { least.to_string() } else { format!("{least}–{greatest}") }
}

/// The classes of target besides the ground, each with its caption.
pub(super) fn other_classes() -> [(String, TargetClass); 2] {
    [(t!("card-sea"), TargetClass::Sea), (t!("card-air"), TargetClass::Air)]
}

/// A cover with its sign, so that one which exposes is not misread.
pub(super) fn cover(Cover(cover): Cover) -> String {
    match cover {
        0 => "–".into(),
        1.. => format!("+{cover}"),
        _ => format!("−{}", cover.unsigned_abs()),
    }
}

/// A type of unit, a line for each thing that it does.
pub(super) fn facts_of_type(kind: &UnitType) -> Vec<String> {
    let mut lines = vec![t!("type-body", life = kind.life.0, defence = kind.defence.0, movement = kind.movement.0)];
    for (rank, class) in (0..).zip(TargetClass::ALL) {
        let line =
            |weapon: Weapon| t!("type-weapon", class = rank, attack = weapon.attack.0, range = range(weapon.range));
        lines.extend(kind.weapon(class).map(line));
    }
    lines.extend((kind.capacity > Load(0)).then(|| t!("type-carries", count = kind.capacity.0)));
    lines.extend(kind.captures.then(|| t!("type-captures")));
    lines
}

fn draw_building(
    scene: &mut Scene,
    title: Rect,
    note: Rect,
    battle: &Battle,
    building: &Building,
) -> Vec<(String, String)> {
    let position = battle.shown_position();
    let kind = &position.rules()[building.kind];
    let piece = Piece::Building(building);
    scene.text(title, &words::piece(&kind.code, &kind.name), Style::STRONG.sized(15));
    let selected = if let Focus::Unit(id) = battle.focus { position.unit(id) } else { None };
    let is_selection_unfit = selected.is_some_and(|unit| !position.rules().can_capture(unit.kind, building.kind));
    let contents = match building.owner {
        _ if battle.is_unseen(piece) => t!("out-of-sight"),
        Some(_) => t!("card-inside", count = position.all_inside(piece).len()),
        None if is_selection_unfit => t!("card-neutral-unfit"),
        None => t!("card-neutral"),
    };
    scene.text(Rect { h: 20, ..note }, &contents, Style::SMALL);
    let mut facts = Vec::new();
    if building.points.0 > 0 {
        facts.push((t!("card-points"), format!("+{}", building.points)));
    }
    if kind.supply.0 > 0 {
        facts.push((t!("card-supply"), format!("+{}", kind.supply)));
    }
    if kind.bunker {
        facts.push((t!("card-cover"), cover(kind.cover)));
    }
    let is_crowded = facts.len() > 1;
    if !is_crowded && !battle.is_unseen(piece) {
        facts.push((t!("card-room"), format!("{}/{}", position.room(piece), kind.capacity)));
    }
    if kind.repair_points > Life(0) {
        let caption = if is_crowded { t!("table-repair") } else { t!("card-repair") };
        facts.push((caption, format!("{}/{}", building.repair_points, kind.repair_points)));
        facts.extend((facts.len() < 3).then(|| (t!("card-gain"), format!("+{}", kind.repair_gain))));
    }
    facts
}

/// The cost is that for a type of unit, if one is given.
pub(super) fn draw_terrain(scene: &mut Scene, card: Rect, position: &Position, cell: Cell, kind: Option<UnitKind>) {
    let Some(terrain) = position.terrain(cell).map(|kind| &position.rules()[kind]) else { return };
    let has_cover = position.rules().has_cover();
    let tile = if has_cover { 28 } else { 40 };
    scene.fill(card, CARD, 8);
    let mut inside = card.inset(2, if has_cover { 6 } else { 8 });
    terrain::draw_tile(scene, inside.cut_top(tile + 2).centred(tile, tile), &terrain.code);
    let small = Style::SMALL.aligned(Align::Centre);
    // A building that gives cover stands in for its ground.
    let bunker = position.building(cell).map(|it| &position.rules()[it.kind]).filter(|it| it.bunker);
    let name =
        bunker.map_or_else(|| words::terrain(&terrain.code, &terrain.name), |it| words::piece(&it.code, &it.name));
    scene.squeezed_text(inside.cut_top(22), &name, Style::STRONG.sized(13).aligned(Align::Centre));
    let cost = kind.map_or(Some(terrain.cost), |kind| position.cost_for(kind, cell));
    scene.text(
        inside.cut_top(17),
        &cost.map_or_else(|| t!("card-barred"), |cost| t!("card-cost", cost = cost.0)),
        small,
    );
    if has_cover {
        let usual = bunker.map_or(terrain.cover, |bunker| bunker.cover);
        let shelter = kind.map_or(usual, |kind| position.cover_at(kind, cell));
        scene.text(inside.cut_top(17), &format!("{} {}", t!("card-cover"), cover(shelter)), small);
    }
    scene.text(inside.cut_top(17), &format!("({}, {})", cell.column, cell.row), small);
}

/// The piece whose card a cell shows: the unit that would be struck there, or else what stands there.
pub(super) fn piece_on(position: &Position, cell: Cell) -> Option<Piece<'_>> {
    position.target_on(cell).map(Piece::Unit).or(position.piece(cell))
}

/// Both cards of a cell, side by side. Gives the room for the piece's, if the cell has none.
pub(super) fn draw_cell(scene: &mut Scene, mut area: Rect, battle: &Battle, cell: Cell) -> Option<Rect> {
    let position = battle.shown_position();
    draw_terrain(scene, area.cut_right(88), position, cell, None);
    area.cut_right(8);
    let Some(piece) = piece_on(position, cell) else { return Some(area) };
    draw_piece(scene, area, battle, piece);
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
