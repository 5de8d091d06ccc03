//! Whether a map can be played, whether each piece is where it could be, and whether it keeps the four-move rule.

use std::collections::HashSet;

use wargame_common::fault::{Fault, Problem};
use wargame_common::wargame::v2::{
    Cell, Distance, Draft, FAIR_RUSH, Position, Side, Situation, UnitKind, shortest_rush,
};

use crate::words;

pub(super) enum Verdict {
    Unplayable(Vec<Problem>),
    /// It can be played, but no unit could enter this side's headquarters.
    Unreachable(Side),
    /// The same, but the unit on this cell could never have moved there.
    Marooned(Cell),
    /// The same, but only a battle can end it, and no unit could get to the other side's.
    Divided,
    /// With the side that can reach the other's headquarters soonest, and its moves.
    Playable(Option<(Side, u32)>),
}

impl Verdict {
    pub(super) fn of(draft: &Draft) -> Verdict {
        match draft.check() {
            Err(faults) => Verdict::Unplayable(faults.listed().iter().map(|fault| fault.problem.clone()).collect()),
            Ok(map) => {
                if let Some(oddity) = oddity(&map.situation) {
                    return oddity;
                }
                if is_divided(&map.situation) {
                    return Verdict::Divided;
                }
                let rush = |side| {
                    Some((side, shortest_rush(&map.situation.position, side)?)).filter(|_| draft.conditions.hq_wins)
                };
                Verdict::Playable(Side::BOTH.into_iter().filter_map(rush).min_by_key(|(_, moves)| *moves))
            }
        }
    }

    pub(super) fn is_playable(&self) -> bool {
        !matches!(self, Verdict::Unplayable(_))
    }

    pub(super) fn is_good(&self) -> bool {
        matches!(self, Verdict::Playable(rush) if rush.is_none_or(|(_, moves)| moves >= FAIR_RUSH))
    }

    pub(super) fn words(&self) -> String {
        let name = |side: &str| t!("side", side = side.parse::<u8>().unwrap_or(1));
        let lack = |problems: &[Problem]| match problems {
            [Problem::NoUnit { side }, Problem::Headquarters { found, .. }] if found == "0" => {
                t!("map-lacks-both", side = name(side))
            }
            [Problem::NoUnit { side }, ..] => t!("map-lacks-unit", side = name(side)),
            [Problem::Headquarters { side, found }] if found == "0" => t!("map-lacks-hq", side = name(side)),
            [Problem::Headquarters { side, .. }] => t!("map-extra-hq", side = name(side)),
            _ => words::fault(&Fault { place: None, problem: problems[0].clone() }),
        };
        let is_pair = |one: &Problem, other: &Problem| match (one, other) {
            (Problem::NoUnit { side }, Problem::Headquarters { side: same, .. }) => side == same,
            _ => false,
        };
        match *self {
            Verdict::Unplayable(ref problems) => {
                problems.chunk_by(is_pair).take(2).map(lack).collect::<Vec<_>>().join(" ")
            }
            Verdict::Unreachable(side) => t!("map-unreachable", side = name(&side.to_string())),
            Verdict::Marooned(cell) => t!("map-marooned", column = cell.column, row = cell.row),
            Verdict::Divided => t!("map-divided"),
            Verdict::Playable(None) => t!("map-ready"),
            Verdict::Playable(Some((_, moves))) if self.is_good() => t!("map-fair", moves = moves),
            Verdict::Playable(Some((side, moves))) => {
                t!("map-rushed", side = name(&side.to_string()), moves = moves, fair = FAIR_RUSH)
            }
        }
    }
}

/// Whether the game has no end but a battle, and the armies are kept apart by terrain that none of their units can cross.
fn is_divided(situation: &Situation) -> bool {
    let position = &situation.position;
    if situation.conditions.turn_limit.is_some() || situation.points_to_win.is_some() {
        return false;
    }
    let kinds = kinds_in_play(position);
    let is_passable = |cell: &Cell| kinds.iter().any(|kind| position.can_enter(*kind, *cell));
    let mut frontier: Vec<_> = position.army(Side::One).map(|unit| unit.cell).collect();
    let mut reached: HashSet<_> = frontier.iter().copied().collect();
    while let Some(cell) = frontier.pop() {
        let steps = position.size().around(cell, Distance(1)).filter(is_passable);
        frontier.extend(steps.filter(|next| reached.insert(*next)));
    }
    !position.army(Side::Two).any(|unit| reached.contains(&unit.cell))
}

/// The types of unit that are on the board, or could be built there and then leave their building.
fn kinds_in_play(position: &Position) -> HashSet<UnitKind> {
    let rules = position.rules();
    let mut kinds: HashSet<_> = position.units().iter().map(|unit| unit.kind).collect();
    for building in position.buildings() {
        let doors = || position.size().around(building.cell, Distance(1)).filter(|cell| *cell != building.cell);
        let builds = rules.units().map(|(kind, _)| kind).filter(|kind| rules.builds(building.kind, *kind));
        kinds.extend(builds.filter(|kind| doors().any(|door| position.can_enter(*kind, door))));
    }
    kinds
}

/// The first piece that stands on terrain which is of no use to it.
fn oddity(situation: &Situation) -> Option<Verdict> {
    let position = &situation.position;
    let rules = position.rules();
    for side in Side::BOTH {
        let mut homes = position.buildings().iter().filter(|building| situation.is_prize(side.enemy(), building));
        if homes.any(|home| {
            !rules.units().any(|(kind, _)| rules.can_capture(kind, home.kind) && position.can_enter(kind, home.cell))
        }) {
            return Some(Verdict::Unreachable(side));
        }
    }
    let is_impassable = |cell: Cell| !rules.units().any(|(kind, _)| position.can_enter(kind, cell));
    position.units().iter().map(|unit| unit.cell).find(|cell| is_impassable(*cell)).map(Verdict::Marooned)
}
