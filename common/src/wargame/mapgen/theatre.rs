//! What a random map has under rules with the Great War's types: a road with its bridges, shallows, marsh and towns.

use super::land::{Land, Soil};
use crate::wargame::v2::{BuildingKind, Cell, Rules, TerrainKind, UnitKind};

/// The types in an army. It is cut short, or repeated.
const ARMY: [&str; 10] =
    ["infantry", "cavalry", "infantry", "light", "infantry", "gunner", "car", "infantry", "armour", "heavy"];
/// A game is won with the points that all objectives earn in so many turns.
pub(super) const TURNS_OF_POINTS: u32 = 20;

/// Those types, in one ruleset.
pub(super) struct Theatre {
    /// In the order of [`Soil`].
    soils: [TerrainKind; 4],
    road: TerrainKind,
    bridge: TerrainKind,
    shallows: TerrainKind,
    marsh: TerrainKind,
    pub(super) army: Vec<UnitKind>,
    pub(super) town: BuildingKind,
    pub(super) factory: BuildingKind,
    pub(super) airfield: BuildingKind,
}

impl Theatre {
    /// None unless the rules have them all.
    pub(super) fn of(rules: &Rules) -> Option<Theatre> {
        let terrain = |code: &str| rules.terrains().find(|(_, it)| it.code == code).map(|(kind, _)| kind);
        let building = |code: &str| rules.buildings().find(|(_, it)| it.code == code).map(|(kind, _)| kind);
        Some(Theatre {
            soils: [terrain("P")?, terrain("F")?, terrain("M")?, terrain("W")?],
            road: terrain("Rd")?,
            bridge: terrain("Br")?,
            shallows: terrain("Sh")?,
            marsh: terrain("Ma")?,
            army: ARMY.iter().map(|code| rules.unit_kind(code.parse().ok()?)).collect::<Option<_>>()?,
            town: building("town")?,
            factory: building("factory")?,
            airfield: building("airfield")?,
        })
    }

    /// Each cell's terrain, in reading order, with one road from the gate to its twin.
    pub(super) fn landscape(&self, land: &Land, gate: Cell) -> Vec<TerrainKind> {
        let road = land.highway(gate);
        let terrain = |cell: Cell| {
            let is_road = road.contains(&cell) || road.contains(&land.twin(cell));
            let is_by_water = land.size.neighbours(cell).any(|next| land.at(next) == Soil::Water);
            let damp = |cell: Cell| land.noise.branch(9).hills(cell.column.into(), cell.row.into(), 3.0);
            match land.at(cell) {
                _ if is_road && land.was_water(cell) => self.bridge,
                _ if is_road => self.road,
                Soil::Plain if land.was_water(cell) && is_by_water => self.shallows,
                Soil::Plain if is_by_water && damp(cell) + damp(land.twin(cell)) > 0.3 => self.marsh,
                soil => self.soils[soil as usize],
            }
        };
        land.size.cells().map(terrain).collect()
    }

    /// Whether any ground unit or building may be put there.
    pub(super) fn is_firm(&self, terrain: TerrainKind) -> bool {
        terrain == self.soils[0] || terrain == self.road
    }
}
