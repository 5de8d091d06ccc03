//! A ruleset: the types of terrain, unit and building, and the combat tables.

mod combat;
mod formula;
mod read;

use std::ops::Index;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use self::combat::Combat;
pub use self::combat::Points;
use self::read::{code, range};
use super::{Distance, Experience, Life, Load, Movement, Unit};
pub use crate::data::Name;
use crate::data::within;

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
    /// Its base strength in attack. With 0 it cannot attack.
    #[serde(deserialize_with = "within::<_, _, 0, 999>")]
    pub attack: Points,
    /// The least and the greatest distance at which it strikes.
    #[serde(deserialize_with = "range")]
    pub range: [Distance; 2],
    /// Its base strength in defence.
    #[serde(deserialize_with = "within::<_, _, 0, 999>")]
    pub defence: Points,
    /// Its base strength when it strikes back.
    #[serde(deserialize_with = "within::<_, _, 0, 999>")]
    pub counter: Points,
}

impl UnitType {
    /// Whether that distance is within its range.
    #[inline]
    pub fn reaches(&self, distance: Distance) -> bool {
        (self.range[0]..=self.range[1]).contains(&distance)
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
}

/// All the numbers of a game.
#[derive(Debug)]
pub struct Rules {
    terrains: Vec<TerrainType>,
    units: Vec<UnitType>,
    buildings: Vec<BuildingType>,
    combat: Combat,
    /// The ruleset as TOML in one fixed spelling. Two rulesets are the same if this is.
    canonical: String,
}

macro_rules! kinds {
    ($($(#[$doc:meta])* $kind:ident => $type:ident in $list:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $kind(pub(super) u8);

        impl Index<$kind> for Rules {
            type Output = $type;

            #[inline]
            fn index(&self, kind: $kind) -> &$type {
                &self.$list[usize::from(kind.0)]
            }
        }

        impl Rules {
            #[doc = concat!("Every [`", stringify!($type), "`], in the order of the file.")]
            pub fn $list(&self) -> impl Iterator<Item = ($kind, &$type)> {
                (0..=u8::MAX).map($kind).zip(&self.$list)
            }
        }
    )*};
}

kinds! {
    /// Names a [`TerrainType`] of one ruleset.
    TerrainKind => TerrainType in terrains;
    /// Names a [`UnitType`] of one ruleset.
    UnitKind => UnitType in units;
    /// Names a [`BuildingType`] of one ruleset.
    BuildingKind => BuildingType in buildings;
}

impl Rules {
    /// What board text calls the built-in ruleset.
    pub(super) const CLASSIC: &str = "classic";

    /// The built-in ruleset. It never changes.
    pub fn classic() -> Arc<Rules> {
        static CLASSIC: LazyLock<Arc<Rules>> = LazyLock::new(|| {
            Rules::read(include_str!("../../../../etc/rules/classic.toml")).expect("the built-in ruleset is valid")
        });
        CLASSIC.clone()
    }

    /// Whether these are the built-in rules, wherever they were read from.
    pub fn is_classic(&self) -> bool {
        *self == *Rules::classic()
    }

    pub(super) fn canonical(&self) -> &str {
        &self.canonical
    }

    /// Roughly the memory that it takes.
    pub(super) fn bytes(&self) -> usize {
        self.combat.bytes() + 2 * self.canonical.len()
    }

    /// The unit's attack points, given its life and experience.
    pub fn attack_points(&self, unit: &Unit) -> Points {
        self.combat.strength(unit).attack
    }

    /// The unit's defence points, given its life and experience.
    pub fn defence_points(&self, unit: &Unit) -> Points {
        self.combat.strength(unit).defence
    }

    /// The life that the unit takes from an attacker when it strikes back.
    #[inline]
    pub fn counter_points(&self, unit: &Unit) -> Life {
        self.combat.strength(unit).counter
    }

    /// The life that `attacker` takes from `target`, even if the target has less.
    #[inline]
    pub fn damage(&self, attacker: &Unit, target: &Unit) -> Life {
        self.combat.damage(attacker, target)
    }

    /// The life that the target and then the attacker lose in a fight at this distance.
    #[inline]
    pub fn exchange(&self, attacker: &Unit, target: &Unit, distance: Distance) -> (Life, Life) {
        let damage = self.damage(attacker, target).min(target.life);
        let wounded = Unit { life: target.life - damage, ..*target };
        let strikes_back = wounded.life > Life(0) && self[target.kind].reaches(distance);
        (damage, if strikes_back { self.counter_points(&wounded).min(attacker.life) } else { Life(0) })
    }

    /// A unit after a fight in which it lost so much.
    #[inline]
    pub fn after_fight(&self, unit: &Unit, loss: Life) -> Unit {
        Unit { life: unit.life - loss, xp: (unit.xp + Experience(1)).min(self[unit.kind].max_xp), ..*unit }
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        self.canonical == other.canonical
    }
}

impl Eq for Rules {}
