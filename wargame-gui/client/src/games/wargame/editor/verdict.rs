//! Whether a map can be played, and whether it keeps the four-move rule.

use wargame_common::fault::{Fault, Problem};
use wargame_common::wargame::{Draft, FAIR_RUSH, Side, shortest_rush};

use crate::words;

pub(super) enum Verdict {
    Unplayable(Vec<Problem>),
    /// With the side that can reach the other's headquarters soonest, and its moves.
    Playable(Option<(Side, u32)>),
}

impl Verdict {
    pub(super) fn of(draft: &Draft) -> Verdict {
        match draft.check() {
            Err(faults) => Verdict::Unplayable(faults.listed().iter().map(|fault| fault.problem.clone()).collect()),
            Ok(map) => {
                let rush = |side| {
                    Some((side, shortest_rush(&map.situation.position, side)?)).filter(|_| draft.conditions.hq_wins)
                };
                Verdict::Playable(Side::BOTH.into_iter().filter_map(rush).min_by_key(|(_, moves)| *moves))
            }
        }
    }

    pub(super) fn is_playable(&self) -> bool {
        matches!(self, Verdict::Playable(_))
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
            Verdict::Playable(None) => t!("map-ready"),
            Verdict::Playable(Some((_, moves))) if self.is_good() => t!("map-fair", moves = moves),
            Verdict::Playable(Some((side, moves))) => {
                t!("map-rushed", side = name(&side.to_string()), moves = moves, fair = FAIR_RUSH)
            }
        }
    }
}
