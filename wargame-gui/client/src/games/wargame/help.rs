//! The wargame's part of the help. Its tables are made from a ruleset: each draws one page, and says how many it has.

use std::rc::Rc;
use std::sync::Arc;

use wargame_common::game::Game;
use wargame_common::wargame::v2::{
    Figure, Rules, Side, Situation, TargetClass, TerrainKind, TerrainType, Unit, UnitKind, UnitType, Wargame,
};

use super::pieces::{self, Pose};
use super::{cards, terrain};
use crate::kit::{Passage, Rulebook};
use crate::ui::{Rect, Scene, Style};
use crate::words;

const ROWS: usize = 8;
const NAME_WIDTH: i32 = 230;

pub(super) struct WargameRulebook {
    rules: Arc<Rules>,
    has_fog: bool,
}

impl WargameRulebook {
    /// For any game by these rules.
    pub(super) fn of_rules(rules: Arc<Rules>) -> Rc<dyn Rulebook> {
        Rc::new(WargameRulebook { rules, has_fog: false })
    }

    /// For this one.
    pub(super) fn of_game(situation: &Situation) -> Rc<dyn Rulebook> {
        Rc::new(WargameRulebook { rules: situation.position.rules().clone(), has_fog: situation.has_fog })
    }
}

impl Rulebook for WargameRulebook {
    fn game(&self) -> &'static str {
        Wargame::NAME
    }

    fn basics(&self) -> Vec<Passage> {
        let has_supply = self.rules.can_build();
        let [hosts, winning] = match has_supply {
            true => [(t!("help-supply"), t!("help-supply-text")), (t!("help-winning"), t!("help-objectives-text"))],
            false => [(t!("help-hosts"), t!("help-hosts-text")), (t!("help-winning"), t!("help-winning-text"))],
        };
        vec![
            (t!("help-turn"), t!("help-turn-text")),
            (t!("help-orders"), t!("help-orders-text")),
            (t!("help-fights"), t!("help-fights-text")),
            hosts,
            winning,
            if self.has_fog {
                (t!("fog-of-war"), t!("help-fog-text"))
            } else {
                (t!("help-view"), t!("help-view-text"))
            },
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
            0 => draw_units(scene, area, &self.rules, page),
            1 if self.rules.format() > 1 => draw_classes(scene, area, &self.rules, page),
            1 => draw_ground(scene, area, &self.rules, page),
            _ => draw_damage(scene, area, &self.rules, page),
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

fn or_dash(number: impl Into<u32>) -> String {
    Some(number.into()).filter(|number| *number > 0).map_or("–".into(), |number| number.to_string())
}

/// A type's row in the table of units, with each figure's heading.
fn figures_of(kind: &UnitType, rules: &Rules) -> Vec<(String, String)> {
    let mut row = vec![(t!("table-life"), or_dash(kind.life.0)), (t!("card-move"), or_dash(kind.movement.0))];
    if rules.format() == 1 {
        row.extend([(t!("card-attack"), or_dash(kind.attack.0)), (t!("card-range"), cards::range(kind.range))]);
    } else {
        for (heading, class) in [(t!("card-ground"), TargetClass::Ground)].into_iter().chain(cards::other_classes()) {
            let weapon = kind.weapon(class).map(|it| format!("{} ({})", it.attack, cards::range(it.range)));
            row.push((heading, weapon.unwrap_or("–".into())));
        }
    }
    row.extend([(t!("card-defence"), or_dash(kind.defence.0)), (t!("card-counter"), or_dash(kind.counter.0))]);
    if rules.format() == 1 {
        row.extend([(t!("card-load"), or_dash(kind.load.0)), (t!("table-capacity"), or_dash(kind.capacity.0))]);
    } else {
        row.push((t!("table-sight"), or_dash(kind.sight.0)));
        row.push((t!("table-price"), or_dash(kind.price.unwrap_or_default().0)));
    }
    row
}

fn draw_units(scene: &mut Scene, mut area: Rect, rules: &Rules, page: usize) -> usize {
    let shown: Vec<_> = rules.units().skip(page * ROWS).take(ROWS).collect();
    let entries: Vec<_> = shown.iter().map(|(_, kind)| figures_of(kind, rules)).collect();
    let headings: Vec<_> = entries.iter().take(1).flatten().map(|(heading, _)| heading.clone()).collect();
    let rows: Vec<Vec<_>> =
        entries.into_iter().map(|row| row.into_iter().map(|(_, figure)| figure).collect()).collect();
    let note = if rules.format() > 1 { t!("table-classes-text") } else { t!("table-units-text") };
    scene.footnote(&mut area, 40, &note, Style::SMALL);
    let places = scene.table(&mut area, NAME_WIDTH, &headings, &rows);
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

/// The terrains with their cost for each movement class, and then the buildings.
fn draw_classes(scene: &mut Scene, mut area: Rect, rules: &Rules, page: usize) -> usize {
    const MOST_CLASSES: usize = 8;
    let terrain_pages = rules.terrains().count().div_ceil(ROWS + 1);
    if let Some(page) = page.checked_sub(terrain_pages) {
        draw_buildings(scene, area, rules, page);
    } else {
        let mut classes: Vec<(UnitKind, &UnitType)> = Vec::new();
        for (kind, unit) in rules.units() {
            if classes.len() < MOST_CLASSES && classes.iter().all(|(_, known)| known.class != unit.class) {
                classes.push((kind, unit));
            }
        }
        let title = |class: &str| words::by_id(&format!("class-{class}")).unwrap_or_else(|| words::capitalised(class));
        let headings: Vec<_> = classes.iter().map(|(_, unit)| title(&unit.class)).chain([t!("card-cover")]).collect();
        let terrains: Vec<_> = rules.terrains().skip(page * (ROWS + 1)).take(ROWS + 1).collect();
        let row = |(terrain, facts): &(TerrainKind, &TerrainType)| {
            let costs = classes.iter().map(|(kind, _)| or_dash(rules.cost_for(*kind, *terrain).unwrap_or_default().0));
            costs.chain([cards::cover(facts.cover)]).collect()
        };
        let rows: Vec<Vec<_>> = terrains.iter().map(row).collect();
        for (mut place, (_, terrain)) in scene.table(&mut area, 180, &headings, &rows).into_iter().zip(terrains) {
            terrain::draw_tile(scene, place.cut_left(44).centred(32, 32), &terrain.code);
            scene.text(place, &words::terrain(&terrain.code, &terrain.name), Style::STRONG.sized(13));
        }
    }
    terrain_pages + rules.buildings().count().div_ceil(ROWS)
}

fn draw_buildings(scene: &mut Scene, mut area: Rect, rules: &Rules, page: usize) {
    scene.footnote(&mut area, 40, &t!("table-buildings-text"), Style::SMALL);
    let buildings: Vec<_> = rules.buildings().skip(page * ROWS).take(ROWS).collect();
    let headings = [t!("card-cover"), t!("card-supply"), t!("card-points"), t!("table-capacity"), t!("table-repair")];
    let rows = buildings.iter().map(|(_, kind)| {
        let counts = [kind.supply.0, kind.points.0, kind.capacity.0.into(), kind.repair_points.0.into()];
        [cards::cover(kind.cover)].into_iter().chain(counts.map(or_dash)).collect()
    });
    let places = scene.table(&mut area, NAME_WIDTH, &headings, &rows.collect::<Vec<_>>());
    for (place, (kind, _)) in places.into_iter().zip(buildings) {
        draw_name(scene, place, rules, Figure::Building(kind, None));
    }
}

fn draw_damage(scene: &mut Scene, mut area: Rect, rules: &Rules, page: usize) -> usize {
    let units = rules.samples();
    let groups: Vec<&[Unit]> = units.chunks(ROWS).collect();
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
    let blow = |attacker: &Unit, target: &Unit| {
        if rules.weapon(attacker.kind, target.kind).is_none() {
            "–".into()
        } else {
            rules.damage(attacker, target).to_string()
        }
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
