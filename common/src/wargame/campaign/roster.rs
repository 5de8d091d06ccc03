//! The veterans who go on from one mission to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::wargame::v2::{Experience, Position, Side};

/// So many of each type are kept, the most experienced first.
const MOST_OF_A_TYPE: usize = 6;

/// By the code of their type, the experience of each veteran, from the most down.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster(BTreeMap<String, Vec<Experience>>);

impl Roster {
    /// Gives the first side's units the experience of the best veterans of their types. Gives those who stay behind.
    pub(super) fn deploy(&self, position: &mut Position) -> Roster {
        let mut reserve = self.clone();
        let rules = position.rules().clone();
        for unit in position.army(Side::One).copied().collect::<Vec<_>>() {
            let waiting = reserve.0.get_mut(rules.code(unit.kind).as_str()).filter(|waiting| !waiting.is_empty());
            if let Some((waiting, unit)) = waiting.zip(position.unit_mut(unit.id)) {
                unit.xp = waiting.remove(0).min(rules[unit.kind].max_xp).max(unit.xp);
            }
        }
        reserve
    }

    /// The roster after a mission on this map, which ended in that position: the survivors, and those who stayed behind.
    pub fn after(&self, map: &Position, end: &Position) -> Roster {
        let Roster(mut veterans) = self.deploy(&mut map.clone());
        for unit in end.army(Side::One).filter(|unit| unit.xp > Experience(0)) {
            veterans.entry(end.rules().code(unit.kind).to_string()).or_default().push(unit.xp);
        }
        for alike in veterans.values_mut() {
            alike.sort_by(|one, other| other.cmp(one));
            alike.truncate(MOST_OF_A_TYPE);
        }
        veterans.retain(|_, alike| !alike.is_empty());
        Roster(veterans)
    }

    /// Keeps of each type the best of either roster, at each rank.
    pub(crate) fn merge(&mut self, other: Roster) {
        for (code, others) in other.0 {
            let own = self.0.entry(code).or_default();
            own.resize(own.len().max(others.len()), Experience(0));
            for (own, other) in own.iter_mut().zip(others) {
                *own = other.max(*own);
            }
        }
    }

    /// Their experience, added up.
    pub fn experience(&self) -> u64 {
        self.0.values().flatten().map(|xp| u64::from(xp.0)).sum()
    }
}
