//! A ruleset: the types of terrain, unit and building, and the combat tables.

mod classes;
mod combat;
mod formula;
mod read;
mod types;
mod values;

use std::ops::Index;
use std::sync::{Arc, LazyLock};

use self::classes::{BARRED, Dealings};
use self::combat::Combat;
pub use self::combat::Points;
pub(super) use self::types::MAX_POINTS;
pub use self::types::{BuildingType, TargetClass, TerrainType, UnitType, Weapon};
pub use self::values::{BadCode, Cover, TypeCode};
use super::v2::{Distance, Experience, Life, Movement, Unit};
pub use crate::data::Name;

/// All the numbers of a game.
#[derive(Debug)]
pub struct Rules {
    terrains: Vec<TerrainType>,
    units: Vec<UnitType>,
    buildings: Vec<BuildingType>,
    /// By type of unit.
    dealings: Vec<Dealings>,
    /// By terrain, for a unit of no class.
    usual_costs: Vec<Movement>,
    combat: Combat,
    /// The oldest version of the format that can hold it.
    format: u32,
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
    /// What board text calls the classic ruleset.
    pub const CLASSIC: &str = "classic";
    /// What it calls the Great War ruleset.
    pub const GREAT_WAR: &str = "great-war";

    /// The first built-in ruleset. It never changes.
    pub fn classic() -> Arc<Rules> {
        static CLASSIC: LazyLock<Arc<Rules>> = LazyLock::new(|| {
            Rules::read(include_str!("../../../../etc/rules/classic.toml")).expect("the built-in ruleset is valid")
        });
        CLASSIC.clone()
    }

    /// The second, with land, sea and air, supply and objectives.
    pub fn great_war() -> Arc<Rules> {
        static GREAT_WAR: LazyLock<Arc<Rules>> = LazyLock::new(|| {
            Rules::read(include_str!("../../../../etc/rules/great-war.toml")).expect("the built-in ruleset is valid")
        });
        GREAT_WAR.clone()
    }

    /// The built-in ruleset of this name.
    pub fn built_in(name: &str) -> Option<Arc<Rules>> {
        match name {
            Rules::CLASSIC => Some(Rules::classic()),
            Rules::GREAT_WAR => Some(Rules::great_war()),
            _ => None,
        }
    }

    /// The name of these rules if they are built in, wherever they were read from.
    pub fn built_in_name(&self) -> Option<&'static str> {
        match self.format {
            1 => self.is_classic().then_some(Rules::CLASSIC),
            _ => (*self == *Rules::great_war()).then_some(Rules::GREAT_WAR),
        }
    }

    /// Whether these are the classic rules, wherever they were read from.
    pub fn is_classic(&self) -> bool {
        *self == *Rules::classic()
    }

    /// The oldest version of the ruleset format that can hold them.
    pub fn format(&self) -> u32 {
        self.format
    }

    pub(super) fn canonical(&self) -> &str {
        &self.canonical
    }

    /// Roughly the memory that it takes. All tables share the Great War rules.
    pub(super) fn bytes(&self) -> usize {
        let is_shared = self.format > 1 && std::ptr::eq(self, &*Rules::great_war());
        if is_shared { 0 } else { self.combat.bytes() + 2 * self.canonical.len() }
    }

    fn dealings(&self, kind: UnitKind) -> &Dealings {
        &self.dealings[usize::from(kind.0)]
    }

    /// The code by which orders and events name a type of unit.
    pub fn code(&self, kind: UnitKind) -> TypeCode {
        self.dealings(kind).code
    }

    /// The type of unit that has this code.
    pub fn unit_kind(&self, code: TypeCode) -> Option<UnitKind> {
        self.units().map(|(kind, _)| kind).find(|kind| self.code(*kind) == code)
    }

    /// By terrain, what it costs a type of unit, or one of no class. Where it is barred, that is more than any has.
    #[inline]
    pub(super) fn costs(&self, kind: Option<UnitKind>) -> &[Movement] {
        kind.map_or(&self.usual_costs, |kind| &self.dealings(kind).costs)
    }

    /// What a terrain costs a type of unit, unless it bars it.
    pub fn cost_for(&self, kind: UnitKind, terrain: TerrainKind) -> Option<Movement> {
        Some(self.dealings(kind).costs[usize::from(terrain.0)]).filter(|cost| *cost != BARRED)
    }

    /// Whether a carrier takes units of this type's class, if it has room.
    pub fn carries(&self, carrier: UnitKind, kind: UnitKind) -> bool {
        self.dealings(kind).is_carried_by[usize::from(carrier.0)]
    }

    /// The same for a building.
    pub fn houses(&self, building: BuildingKind, kind: UnitKind) -> bool {
        self.dealings(kind).is_housed_by[usize::from(building.0)]
    }

    /// Whether a unit of this type can take such a building.
    pub fn can_capture(&self, kind: UnitKind, building: BuildingKind) -> bool {
        self[kind].captures && self.houses(building, kind) && self[kind].load <= self[building].capacity
    }

    /// Whether a building repairs units of this type's class.
    pub fn repairs(&self, building: BuildingKind, kind: UnitKind) -> bool {
        self.dealings(kind).is_repaired_by[usize::from(building.0)]
    }

    /// Whether a building makes this type of unit.
    pub fn builds(&self, building: BuildingKind, kind: UnitKind) -> bool {
        self.dealings(kind).is_built_by[usize::from(building.0)]
    }

    /// Whether any unit has a price. If none has, there is no supply.
    pub fn can_build(&self) -> bool {
        self.format > 1 && self.units.iter().any(|unit| unit.price.is_some())
    }

    /// How one type of unit strikes another, if it can.
    #[inline]
    pub fn weapon(&self, attacker: UnitKind, target: UnitKind) -> Option<Weapon> {
        self[attacker].weapon(self[target].target_class)
    }

    /// Whether any place has cover.
    #[inline]
    pub fn has_cover(&self) -> bool {
        self.combat.covers().len() > 1
    }

    /// The rank of the cover that a type of unit has on this terrain, with this building on it.
    pub(super) fn cover_rank(&self, kind: UnitKind, terrain: TerrainKind, building: Option<BuildingKind>) -> u8 {
        let cover = match building.map(|building| &self[building]).filter(|building| building.bunker) {
            _ if self[kind].target_class == TargetClass::Air => Cover(0),
            Some(bunker) => bunker.cover,
            None => self[terrain].cover,
        };
        self.combat.covers().iter().position(|known| *known == cover).unwrap_or(0) as u8
    }

    pub(super) fn cover_of_rank(&self, rank: u8) -> Cover {
        self.combat.covers()[usize::from(rank)]
    }

    /// The unit's attack points against ground units, given its life and experience.
    pub fn attack_points(&self, unit: &Unit) -> Points {
        self.attack_points_against(unit, TargetClass::Ground)
    }

    /// The same against any class of target.
    pub fn attack_points_against(&self, unit: &Unit, class: TargetClass) -> Points {
        self.combat.table(0, class).strength(unit).attack
    }

    /// The unit's defence points, given its life, its experience and its cover.
    pub fn defence_points(&self, unit: &Unit) -> Points {
        self.combat.table(unit.cover, TargetClass::Ground).strength(unit).defence
    }

    /// The life that the unit takes from an attacker without cover when it strikes back.
    #[inline]
    pub fn counter_points(&self, unit: &Unit) -> Life {
        self.combat.table(0, TargetClass::Ground).strength(unit).counter
    }

    /// The life that `attacker` takes from `target`, even if the target has less.
    #[inline]
    pub fn damage(&self, attacker: &Unit, target: &Unit) -> Life {
        self.combat.table(target.cover, self[target.kind].target_class).damage(attacker, target)
    }

    /// The life that the target and then the attacker lose in a fight at this distance.
    #[inline]
    pub fn exchange(&self, attacker: &Unit, target: &Unit, distance: Distance) -> (Life, Life) {
        let damage = self.damage(attacker, target).min(target.life);
        let wounded = Unit { life: target.life - damage, ..*target };
        if wounded.life == Life(0) || !self[target.kind].strikes_back(&self[attacker.kind], distance) {
            return (damage, Life(0));
        }
        let table = self.combat.table(attacker.cover, self[attacker.kind].target_class);
        (damage, table.strength(&wounded).counter.min(attacker.life))
    }

    /// A unit after a fight in which it lost so much.
    #[inline]
    pub fn after_fight(&self, unit: &Unit, loss: Life) -> Unit {
        Unit { life: unit.life - loss, xp: (unit.xp + Experience(1)).min(self[unit.kind].max_xp), ..*unit }
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        std::ptr::eq(self, other) || self.canonical == other.canonical
    }
}

impl Eq for Rules {}
