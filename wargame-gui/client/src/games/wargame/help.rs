//! The wargame's part of the help. Its tables are made from a ruleset: each draws one page, and says how many it has.

use std::sync::Arc;

use wargame_common::game::Game;
use wargame_common::wargame::{Cell, Draft, Figure, Rules, Side, Size, Unit, UnitKind, UnitType, Wargame};

use super::pieces::{self, Pose};
use super::terrain;
use crate::kit::{Passage, Rulebook};
use crate::ui::{Rect, Scene, Style};
use crate::words;

const ROWS: usize = 8;
const NAME_WIDTH: i32 = 230;

pub(super) struct WargameRulebook(pub(super) Arc<Rules>);

impl Rulebook for WargameRulebook {
    fn game(&self) -> &'static str {
        Wargame::NAME
    }

    fn basics(&self) -> Vec<Passage> {
        vec![
            (t!("help-turn"), t!("help-turn-text")),
            (t!("help-orders"), t!("help-orders-text")),
            (t!("help-fights"), t!("help-fights-text")),
            (t!("help-hosts"), t!("help-hosts-text")),
            (t!("help-winning"), t!("help-winning-text")),
            (t!("help-view"), t!("help-view-text")),
        ]
    }

    fn keys(&self) -> Vec<Passage> {
        vec![(t!("keys-board"), t!("keys-board-text")), (t!("keys-plan"), t!("keys-plan-text"))]
    }

    fn tables(&self) -> Vec<String> {
        vec![t!("help-units"), t!("help-ground"), t!("help-damage")]
    }

    fn draw_table(&self, scene: &mut Scene, area: Rect, table: usize, page: usize) -> usize {
        match table {
            0 => draw_units(scene, area, &self.0, page),
            1 => draw_ground(scene, area, &self.0, page),
            _ => draw_damage(scene, area, &self.0, page),
        }
    }
}

fn draw_name(scene: &mut Scene, mut rect: Rect, rules: &Rules, figure: Figure) {
    pieces::draw_type(scene, rect.cut_left(44).centred(34, 34), rules, figure, Pose::default());
    scene.text(rect, &name(rules, figure), Style::STRONG.sized(13));
}

pub(super) fn name(rules: &Rules, figure: Figure) -> String {
    match figure {
        Figure::Unit(kind, _) => words::piece(&rules[kind].code, &rules[kind].name),
        Figure::Building(kind, _) => words::piece(&rules[kind].code, &rules[kind].name),
    }
}

fn draw_units(scene: &mut Scene, mut area: Rect, rules: &Rules, page: usize) -> usize {
    let headings = [
        t!("table-life"),
        t!("card-move"),
        t!("card-attack"),
        t!("card-range"),
        t!("card-defence"),
        t!("card-counter"),
        t!("card-load"),
        t!("table-capacity"),
    ];
    let shown: Vec<_> = rules.units().skip(page * ROWS).take(ROWS).collect();
    let figures = |(_, kind): &(UnitKind, &UnitType)| {
        let [least, greatest] = kind.range;
        let range = if least == greatest { least.to_string() } else { format!("{least}–{greatest}") };
        let mut row =
            [kind.life.0, kind.movement.0, kind.attack.0, kind.defence.0, kind.counter.0, kind.load.0, kind.capacity.0]
                .map(|number| if number == 0 { "–".into() } else { number.to_string() })
                .to_vec();
        row.insert(3, range);
        row
    };
    scene.footnote(&mut area, 40, &t!("table-units-text"), Style::SMALL);
    let places = scene.table(&mut area, NAME_WIDTH, &headings, &shown.iter().map(figures).collect::<Vec<_>>());
    for (place, (kind, _)) in places.into_iter().zip(shown) {
        draw_name(scene, place, rules, Figure::Unit(kind, Side::One));
    }
    rules.units().count().div_ceil(ROWS)
}

fn draw_ground(scene: &mut Scene, mut area: Rect, rules: &Rules, page: usize) -> usize {
    scene.footnote(&mut area, 40, &t!("table-ground-text"), Style::SMALL);
    let terrains: Vec<_> = rules.terrains().skip(page * ROWS).take(ROWS).map(|(_, terrain)| terrain).collect();
    let costs: Vec<_> = terrains.iter().map(|terrain| vec![terrain.cost.to_string()]).collect();
    let mut left = if scene.is_compact { area } else { area.cut_left(280) };
    for (mut place, terrain) in scene.table(&mut left, 180, &[t!("table-cost")], &costs).into_iter().zip(terrains) {
        terrain::draw_tile(scene, place.cut_left(44).centred(32, 32), &terrain.code);
        scene.text(place, &words::terrain(&terrain.code, &terrain.name), Style::STRONG.sized(13));
    }
    if scene.is_compact {
        area = left;
    } else {
        area.cut_left(24);
    }
    let buildings: Vec<_> = rules.buildings().skip(page * ROWS).take(ROWS).collect();
    let rows = buildings.iter().map(|(_, kind)| {
        vec![kind.capacity.to_string(), kind.repair_points.to_string(), format!("+{}", kind.repair_gain)]
    });
    let places = scene.table(
        &mut area,
        190,
        &[t!("table-capacity"), t!("table-repair"), t!("card-gain")],
        &rows.collect::<Vec<_>>(),
    );
    for (place, (kind, _)) in places.into_iter().zip(buildings) {
        draw_name(scene, place, rules, Figure::Building(kind, None));
    }
    rules.terrains().count().max(rules.buildings().count()).div_ceil(ROWS)
}

fn draw_damage(scene: &mut Scene, mut area: Rect, rules: &Arc<Rules>, page: usize) -> usize {
    let mut draft = Draft::new(rules.clone(), Size { columns: rules.units().count() as u8, rows: 1 });
    for (column, (kind, _)) in (0..).zip(rules.units()) {
        draft.place(Cell::new(column, 0), Figure::Unit(kind, Side::One));
    }
    let position = draft.situation().position;
    let groups: Vec<&[Unit]> = position.units().chunks(ROWS).collect();
    let Some((attackers, targets)) = groups.get(page / groups.len().max(1)).zip(groups.get(page % groups.len().max(1)))
    else {
        return 0;
    };
    scene.footnote(&mut area, 40, &t!("table-damage-text"), Style::SMALL);
    let headings = if scene.is_compact {
        targets.iter().map(|target| name(rules, Figure::Unit(target.kind, Side::Two))).collect()
    } else {
        draw_targets(scene, &mut area, rules, targets);
        vec![String::new(); targets.len()]
    };
    let blow = |attacker: &Unit, target| {
        if rules[attacker.kind].attack.0 == 0 { "–".into() } else { rules.damage(attacker, target).to_string() }
    };
    let rows: Vec<Vec<_>> =
        attackers.iter().map(|attacker| targets.iter().map(|target| blow(attacker, target)).collect()).collect();
    let places = scene.table(&mut area, NAME_WIDTH, &headings, &rows);
    for (place, unit) in places.into_iter().zip(*attackers) {
        draw_name(scene, place, rules, Figure::Unit(unit.kind, Side::One));
    }
    groups.len().pow(2)
}

/// Pictures that stand for the headings of the table of damage.
fn draw_targets(scene: &mut Scene, area: &mut Rect, rules: &Rules, targets: &[Unit]) {
    let mut head = area.cut_top(12);
    let width = (area.w - NAME_WIDTH) / targets.len() as i32;
    head.cut_left(NAME_WIDTH);
    for target in targets {
        let place = Rect { h: 36, ..head.cut_left(width) };
        let figure = Figure::Unit(target.kind, Side::Two);
        pieces::draw_type(scene, place.centred(34, 34), rules, figure, Pose { faces_left: true, is_greyed: false });
        scene.tip(place, || vec![name(rules, figure)]);
    }
}
