//! What the movement classes come to for each type of unit, worked out once.

use super::{BuildingType, TerrainType, TypeCode, UnitType};
use crate::wargame::v2::Movement;

/// The cost of a terrain that bars a unit. No move has as much.
pub(super) const BARRED: Movement = Movement(u16::MAX);

/// One type of unit's dealings with all other types. Each list is by the rank of those.
#[derive(Debug)]
pub(super) struct Dealings {
    pub(super) code: TypeCode,
    pub(super) costs: Box<[Movement]>,
    pub(super) is_carried_by: Box<[bool]>,
    pub(super) is_housed_by: Box<[bool]>,
    pub(super) is_repaired_by: Box<[bool]>,
    pub(super) is_built_by: Box<[bool]>,
}

/// Classes are the same in any letter case.
pub(super) fn is_class(name: &str, unit: &UnitType) -> bool {
    name.eq_ignore_ascii_case(&unit.class)
}

impl Dealings {
    pub(super) fn of(
        unit: &UnitType,
        terrains: &[TerrainType],
        units: &[UnitType],
        buildings: &[BuildingType],
    ) -> Dealings {
        let is_in = |classes: &[String]| classes.iter().any(|name| is_class(name, unit));
        let is_allowed = |classes: &Option<Vec<String>>| classes.as_deref().is_none_or(is_in);
        let cost = |terrain: &TerrainType| match terrain.costs.iter().find(|(name, _)| is_class(name, unit)) {
            _ if is_in(&terrain.bars) => BARRED,
            Some((_, cost)) => *cost,
            None => terrain.cost,
        };
        let is_built = |it: &BuildingType| unit.price.is_some() && is_in(&it.builds) && is_allowed(&it.takes);
        Dealings {
            code: unit.code.parse().expect("a code is checked as it is read"),
            costs: terrains.iter().map(cost).collect(),
            is_carried_by: units.iter().map(|host| is_allowed(&host.takes)).collect(),
            is_housed_by: buildings.iter().map(|host| is_allowed(&host.takes)).collect(),
            is_repaired_by: buildings.iter().map(|host| is_allowed(&host.repairs)).collect(),
            is_built_by: buildings.iter().map(is_built).collect(),
        }
    }
}
