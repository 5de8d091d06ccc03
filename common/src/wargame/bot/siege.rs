//! Whether one side could force its way into the other's headquarters within a few moves.
//!
//! Occupants do not defend a headquarters, so the only defence that lasts is to kill whoever comes. That takes more
//! damage, from those who can be there in time, than the comers have life.

use super::survey::{Goal, Survey};
use crate::wargame::v2::{Cell, Unit};

/// How many numbers of volleys are looked at: a storm that must be stopped in one, in two, and so on.
const HORIZONS: usize = 3;
/// Those who come pass about this many cells from the headquarters.
const APPROACH: f32 = 3.0;

/// One unit's part in both sieges, from one cell.
#[derive(Clone, Copy, Default)]
pub(super) struct SiegeRole {
    /// For each number of volleys, whether it could enter the other headquarters after that many: 0 or 1.
    arrives: [f32; HORIZONS],
    /// The damage that it could deal in them, near its own.
    cover: [f32; HORIZONS],
}

impl SiegeRole {
    /// `gate` is the headquarters that it may storm. The enemy moves next, and so faces one volley fewer.
    pub(super) fn of(survey: &Survey<'_>, unit: &Unit, cell: Cell, gate: Goal) -> SiegeRole {
        let (own, lead) = if gate == Goal::EnemyHq { (Goal::OwnHq, 0.0) } else { (Goal::EnemyHq, 1.0) };
        let kind = &survey.rules[unit.kind];
        let moves = survey.time_to(gate, unit, cell).filter(|_| unit.carrier.is_none());
        let slack = (f32::from(kind.longest_range().0) + APPROACH) / f32::from(kind.movement.0.max(1));
        let late = survey.field(own, unit.kind).moves(cell).map_or(f32::MAX, |moves| (moves - slack - 1.0).max(0.0));
        let power = survey.power(unit);
        SiegeRole {
            arrives: std::array::from_fn(|rank| {
                moves.map_or(0.0, |moves| f32::from(moves <= rank as f32 + 1.0 + lead))
            }),
            cover: std::array::from_fn(|rank| power * (rank as f32 + 1.0 - late).max(0.0)),
        }
    }
}

/// How much a storm by the attackers is to be feared. Each comes with its life.
pub(super) fn danger<'a>(
    survey: &Survey<'_>,
    attackers: impl Iterator<Item = (&'a SiegeRole, f32)>,
    defenders: impl Iterator<Item = &'a SiegeRole>,
) -> f32 {
    let weights = survey.weights;
    let mut surplus = [0.0; HORIZONS];
    for (role, life) in attackers {
        for (surplus, arrives) in surplus.iter_mut().zip(role.arrives) {
            *surplus += arrives * life;
        }
    }
    for role in defenders {
        for (surplus, cover) in surplus.iter_mut().zip(role.cover) {
            *surplus -= weights.cover * cover;
        }
    }
    let fear = |surplus: f32| surplus.max(0.0) / (surplus.max(0.0) + 2.0 * survey.usual_life);
    weights.siege * fear(surplus[0]) + weights.siege_soon * fear(surplus[1]) + weights.siege_later * fear(surplus[2])
}
