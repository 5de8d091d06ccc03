//! What one side's pieces see.

use crate::wargame::v2::{Building, Cell, Distance, Piece, Position, Side, Size, TargetClass, Unit};

/// How far a building sees for its owner.
const BUILDING_SIGHT: Distance = Distance(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Light {
    Dark,
    InSight,
    /// So that no terrain hides a unit there.
    Adjacent,
}

/// The cells that one side sees.
#[derive(Clone, Debug)]
pub struct Sight {
    size: Size,
    cells: Vec<Light>,
}

impl Sight {
    /// From all of a side's units and buildings.
    pub fn of(position: &Position, side: Side) -> Sight {
        let mut sight = Sight { size: position.size(), cells: vec![Light::Dark; position.size().area()] };
        for unit in position.army(side) {
            sight.look_from(unit.cell, range_of(position, unit));
        }
        for building in position.buildings().iter().filter(|building| building.owner == Some(side)) {
            sight.look_from(building.cell, BUILDING_SIGHT);
        }
        sight
    }

    /// Adds what is seen from the cell to which a unit has come, and says how far that is.
    pub(super) fn add_arrival(&mut self, position: &Position, unit: &Unit) -> Distance {
        let company = position.all_inside(Piece::Unit(unit)).into_iter().chain([unit]);
        let of_building = position.building(unit.cell).map(|_| BUILDING_SIGHT);
        let range = company.map(|unit| range_of(position, unit)).chain(of_building).max().unwrap_or_default();
        self.look_from(unit.cell, range);
        range
    }

    fn look_from(&mut self, eye: Cell, range: Distance) {
        for cell in self.size.around(eye, range) {
            let light = if cell.distance(eye) <= Distance(1) { Light::Adjacent } else { Light::InSight };
            if let Some(index) = self.size.index(cell) {
                self.cells[index] = self.cells[index].max(light);
            }
        }
    }

    fn light(&self, cell: Cell) -> Light {
        self.size.index(cell).map_or(Light::Dark, |index| self.cells[index])
    }

    /// Whether any unit on this cell would be seen, unless it were inside something.
    pub fn is_clear(&self, position: &Position, cell: Cell) -> bool {
        let hides = position.terrain(cell).is_some_and(|terrain| position.rules()[terrain].hides);
        self.light(cell) >= if hides { Light::Adjacent } else { Light::InSight }
    }

    /// Whether an enemy would be seen on this cell. No terrain hides an aircraft.
    pub(in crate::wargame) fn spots(&self, position: &Position, enemy: &Unit, cell: Cell) -> bool {
        let flies = position.rules()[enemy.kind].target_class == TargetClass::Air;
        enemy.exposed > 0 || self.is_clear(position, cell) || (flies && self.light(cell) > Light::Dark)
    }

    /// Whether a building is in sight, or is given away by a unit in it that has fired.
    pub(super) fn shows(&self, position: &Position, building: &Building) -> bool {
        self.light(building.cell) > Light::Dark
            || position.inside(Piece::Building(building)).any(|unit| unit.exposed > 0)
    }
}

/// How far a unit sees from where it is. No terrain shortens an aircraft's sight.
fn range_of(position: &Position, unit: &Unit) -> Distance {
    let kind = &position.rules()[unit.kind];
    let terrain = position.terrain(unit.cell).filter(|_| kind.target_class != TargetClass::Air);
    terrain.and_then(|terrain| position.rules()[terrain].sight).map_or(kind.sight, |limit| limit.min(kind.sight))
}
