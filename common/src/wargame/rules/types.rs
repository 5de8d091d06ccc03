//! The types of terrain, unit and building, as a ruleset gives them.
//!
//! The keys of format 2 are not written at their defaults, so that a ruleset without them has the text of format 1.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Points;
use super::values::{Cover, code, codes, costs, cover, optional, optional_codes, range};
use crate::data::{Name, within};
use crate::wargame::v2::{Distance, Experience, Life, Load, Movement, Score, Supply};

const USUAL_SIGHT: Distance = Distance(4);
const MAX_SIGHT: u16 = 20;
/// The most that one building earns in a turn.
pub(in crate::wargame) const MAX_POINTS: u16 = 99;

fn usual_sight() -> Distance {
    USUAL_SIGHT
}

fn is_usual_sight(sight: &Distance) -> bool {
    *sight == USUAL_SIGHT
}

fn yes() -> bool {
    true
}

fn is_true(value: &bool) -> bool {
    *value
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What it takes to strike a unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TargetClass {
    /// On land.
    #[default]
    Ground,
    /// Afloat.
    Sea,
    /// In flight, where nothing covers or hides it.
    Air,
}

impl TargetClass {
    /// Each of them.
    pub const ALL: [TargetClass; 3] = [TargetClass::Ground, TargetClass::Sea, TargetClass::Air];
}

/// How a unit strikes one class of target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Weapon {
    /// Its base strength.
    #[serde(deserialize_with = "within::<_, _, 1, 999>")]
    pub attack: Points,
    /// The least and the greatest distance at which it strikes.
    #[serde(deserialize_with = "range")]
    pub range: [Distance; 2],
}

impl Weapon {
    /// Whether that distance is within its range.
    #[inline]
    pub fn reaches(&self, distance: Distance) -> bool {
        (self.range[0]..=self.range[1]).contains(&distance)
    }
}

/// A type of ground.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TerrainType {
    /// What board text calls it.
    #[serde(deserialize_with = "code")]
    pub code: String,
    /// What players call it.
    pub name: Name,
    /// The cost to enter a cell of it.
    #[serde(deserialize_with = "within::<_, _, 1, 999>")]
    pub cost: Movement,
    /// The movement classes that pay another cost.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "costs")]
    pub costs: BTreeMap<String, Movement>,
    /// The movement classes that cannot enter.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "codes")]
    pub bars: Vec<String>,
    /// What formulas read for a unit that is struck here.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "cover")]
    pub cover: Cover,
    /// In fog, the furthest that a unit sees from here.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "optional::<_, _, 1, MAX_SIGHT>")]
    pub sight: Option<Distance>,
    /// In fog, whether a unit here is seen only from the next cell.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hides: bool,
}

/// A type of unit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct UnitType {
    /// What board text calls it.
    #[serde(deserialize_with = "code")]
    pub code: String,
    /// What players call it.
    pub name: Name,
    /// Its life when unhurt.
    #[serde(deserialize_with = "within::<_, _, 1, 999>")]
    pub life: Life,
    /// The most experience that it can have.
    #[serde(deserialize_with = "within::<_, _, 0, 99>")]
    pub max_xp: Experience,
    /// What it may spend in one move.
    #[serde(rename = "move", deserialize_with = "within::<_, _, 0, 999>")]
    pub movement: Movement,
    /// The room that it takes in a host.
    #[serde(deserialize_with = "within::<_, _, 1, 999>")]
    pub load: Load,
    /// The room that it offers as a host.
    #[serde(default, deserialize_with = "within::<_, _, 0, 999>")]
    pub capacity: Load,
    /// Its base strength against ground units. With 0 it cannot attack them.
    #[serde(deserialize_with = "within::<_, _, 0, 999>")]
    pub attack: Points,
    /// The least and the greatest distance at which it strikes them.
    #[serde(deserialize_with = "range")]
    pub range: [Distance; 2],
    /// Its base strength in defence.
    #[serde(deserialize_with = "within::<_, _, 0, 999>")]
    pub defence: Points,
    /// Its base strength when it strikes back.
    #[serde(deserialize_with = "within::<_, _, 0, 999>")]
    pub counter: Points,
    /// Its movement class, by which terrains and hosts know it.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "code")]
    pub class: String,
    /// What it takes to strike it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub target_class: TargetClass,
    /// How it strikes ships, if it can.
    #[serde(default, skip_serializing_if = "is_default")]
    pub against_sea: Option<Weapon>,
    /// How it strikes aircraft, if it can.
    #[serde(default, skip_serializing_if = "is_default")]
    pub against_air: Option<Weapon>,
    /// The movement classes that it carries, unless it carries all.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "optional_codes")]
    pub takes: Option<Vec<String>>,
    /// Whether it can take a building.
    #[serde(default = "yes", skip_serializing_if = "is_true")]
    pub captures: bool,
    /// How far it sees in fog.
    #[serde(default = "usual_sight", skip_serializing_if = "is_usual_sight")]
    #[serde(deserialize_with = "within::<_, _, 1, MAX_SIGHT>")]
    pub sight: Distance,
    /// What it costs to build, if it can be built.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "optional::<_, _, 1, 999>")]
    pub price: Option<Supply>,
}

impl UnitType {
    /// Whether that distance is within its range against ground units.
    #[inline]
    pub fn reaches(&self, distance: Distance) -> bool {
        (self.range[0]..=self.range[1]).contains(&distance)
    }

    /// How it strikes a class of target, if it can.
    #[inline]
    pub fn weapon(&self, class: TargetClass) -> Option<Weapon> {
        match class {
            TargetClass::Ground => {
                (self.attack > Points(0)).then_some(Weapon { attack: self.attack, range: self.range })
            }
            TargetClass::Sea => self.against_sea,
            TargetClass::Air => self.against_air,
        }
    }

    /// Whether it can attack anything.
    #[inline]
    pub fn is_armed(&self) -> bool {
        self.attack > Points(0) || self.against_sea.is_some() || self.against_air.is_some()
    }

    /// The greatest distance at which it strikes anything.
    #[inline]
    pub fn longest_range(&self) -> Distance {
        let others = [self.against_sea, self.against_air].into_iter().flatten();
        others.map(|weapon| weapon.range[1]).fold(self.range[1], Distance::max)
    }

    /// Whether it can attack a unit of that type from this distance.
    #[inline]
    pub fn can_strike(&self, target: &UnitType, distance: Distance) -> bool {
        self.weapon(target.target_class).is_some_and(|weapon| weapon.reaches(distance))
    }

    /// Whether it answers an attack by that type from this distance. An unarmed unit still answers one on the ground.
    #[inline]
    pub fn strikes_back(&self, attacker: &UnitType, distance: Distance) -> bool {
        match self.weapon(attacker.target_class) {
            Some(weapon) => weapon.reaches(distance),
            None => !self.is_armed() && attacker.target_class == TargetClass::Ground && self.reaches(distance),
        }
    }
}

/// A type of building.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BuildingType {
    /// What board text calls it.
    #[serde(deserialize_with = "code")]
    pub code: String,
    /// What players call it.
    pub name: Name,
    /// The room that it offers.
    #[serde(deserialize_with = "within::<_, _, 0, 999>")]
    pub capacity: Load,
    /// The repair points that it starts with, and the most it can hold.
    #[serde(deserialize_with = "within::<_, _, 0, 999>")]
    pub repair_points: Life,
    /// The repair points that it gains each turn.
    #[serde(deserialize_with = "within::<_, _, 0, 999>")]
    pub repair_gain: Life,
    /// Whether it counts as a headquarters.
    #[serde(default)]
    pub headquarters: bool,
    /// The movement classes that may enter, unless all may.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "optional_codes")]
    pub takes: Option<Vec<String>>,
    /// The movement classes that it repairs, unless it repairs all.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "optional_codes")]
    pub repairs: Option<Vec<String>>,
    /// The movement classes that it builds.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "codes")]
    pub builds: Vec<String>,
    /// Whether its occupants fire and can be fired at. It cannot then be captured while it has any.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bunker: bool,
    /// What formulas read for an occupant that is struck.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "cover")]
    pub cover: Cover,
    /// The supply that it yields each turn.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "within::<_, _, 0, 999>")]
    pub supply: Supply,
    /// The points that it earns each turn, unless a map says otherwise.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "within::<_, _, 0, MAX_POINTS>")]
    pub points: Score,
}
