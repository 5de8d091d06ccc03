//! The four-move rule: how soon a blind rush could take a headquarters.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::v2::{Cell, Load, Position, Side, UnitKind};

/// On a map that plays well, no unit reaches the enemy headquarters in fewer moves than this.
pub const FAIR_RUSH: u32 = 4;

/// The fewest moves in which a unit of `side` could enter the enemy headquarters, with no other piece in its way.
///
/// Rides count: a unit that fits may start aboard any of its side's carriers, and leave it in the turn of the
/// carrier's last move. A bunker that is held cannot be rushed.
pub fn shortest_rush(position: &Position, side: Side) -> Option<u32> {
    let rules = position.rules();
    let mut starts: HashMap<UnitKind, Vec<Cell>> = HashMap::new();
    for unit in position.army(side) {
        starts.entry(unit.kind).or_default().push(unit.cell);
    }
    let rides: Vec<_> = starts
        .iter()
        .filter(|(kind, _)| rules[**kind].capacity > Load(0))
        .map(|(kind, cells)| (*kind, moves(position, cells, *kind, Way::From)))
        .collect();

    let rush = |(kind, cells): (&UnitKind, &Vec<Cell>)| {
        let runner = &rules[*kind];
        let goals = position.buildings().iter().filter(|building| {
            let is_enemys = rules[building.kind].headquarters && building.owner == Some(side.enemy());
            let is_held = position.target_on(building.cell).is_some();
            is_enemys && !is_held && rules.can_capture(*kind, building.kind)
        });
        let left = moves(position, &goals.map(|goal| goal.cell).collect::<Vec<_>>(), *kind, Way::To);
        let on_foot = cells.iter().filter_map(|cell| left.get(cell).copied());
        let fits = |carrier: UnitKind| runner.load <= rules[carrier].capacity && rules.carries(carrier, *kind);
        let stops = rides.iter().filter(|(carrier, _)| fits(*carrier)).flat_map(|(_, stops)| stops);
        let riding = stops.filter_map(|(stop, driven)| {
            left.get(stop).filter(|walked| **walked > 0).map(|walked| driven.saturating_sub(1) + walked)
        });
        on_foot.chain(riding).min()
    };
    starts.iter().filter_map(rush).min()
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    From,
    To,
}

/// For each cell, the fewest moves from the nearest of `ends`, or to it.
///
/// Filling each move to the brim is best from either end of a path, so one search serves both ways.
fn moves(position: &Position, ends: &[Cell], kind: UnitKind, way: Way) -> HashMap<Cell, u32> {
    let budget = position.rules()[kind].movement;
    let mut found = HashMap::new();
    let mut frontier: BinaryHeap<_> = ends.iter().map(|end| Reverse((0, budget, *end))).collect();
    while let Some(Reverse((count, spent, cell))) = frontier.pop() {
        if found.contains_key(&cell) {
            continue;
        }
        found.insert(cell, count);
        for next in position.size().neighbours(cell).filter(|next| !found.contains_key(next)) {
            match position.cost_for(kind, if way == Way::From { next } else { cell }) {
                Some(cost) if spent + cost <= budget => frontier.push(Reverse((count, spent + cost, next))),
                Some(cost) if cost <= budget => frontier.push(Reverse((count + 1, cost, next))),
                _ => {}
            }
        }
    }
    found
}
