//! Reads and validates a ruleset file.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::classes::{Dealings, is_class};
use super::combat::{Combat, Formulas};
use super::{BuildingType, Rules, TerrainType, UnitType};
use crate::cause::cause;
use crate::data::{self, unspanned};
use crate::fault::{Faults, Place, excerpt, problem};

/// The newest version of the ruleset format.
const FORMAT: u32 = 2;
/// The most types of terrain, of unit, and of building.
const MAX_TYPES: usize = 100;
/// The keys that format 2 adds to those.
const NEWER_KEYS: [&str; 17] = [
    "against_air",
    "against_sea",
    "bars",
    "builds",
    "bunker",
    "captures",
    "class",
    "costs",
    "cover",
    "hides",
    "points",
    "price",
    "repairs",
    "sight",
    "supply",
    "takes",
    "target_class",
];
/// Those whose values name movement classes.
const CLASS_KEYS: [&str; 5] = ["bars", "builds", "costs", "repairs", "takes"];

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default = "first_format")]
    format: u32,
    formulas: Formulas,
    terrain: Vec<Spanned<TerrainType>>,
    unit: Vec<Spanned<UnitType>>,
    building: Vec<Spanned<BuildingType>>,
}

fn first_format() -> u32 {
    1
}

impl Rules {
    /// Reads a ruleset from TOML, and evaluates its formulas for every state that a unit can be in.
    pub fn read(text: &str) -> Result<Arc<Rules>, Faults> {
        let mut file: File = data::read(text, FORMAT, data::MAX_BYTES)?;
        let mut faults = Faults::default();
        let mut report =
            |offset: usize, cause: String| faults.add(Place::of_offset(text, offset), problem!(Ruleset, cause = cause));
        file.check_types(&mut report);
        file.check_newer_keys(text, &mut report);
        let terrains = unspanned(file.terrain.clone());
        let units = unspanned(file.unit.clone());
        let buildings = unspanned(file.building.clone());
        let bunkers = buildings.iter().filter(|building| building.bunker);
        let covers = terrains.iter().map(|terrain| terrain.cover).chain(bunkers.map(|bunker| bunker.cover));
        let combat = Combat::new(file.format, &file.formulas, &units, covers, &mut report);
        let Some(combat) = combat else { return Err(faults) };
        if !faults.is_empty() {
            return Err(faults);
        }

        // It is written in the oldest format that will do.
        let write = |file: &File| toml::to_string(file).map_err(|error| data::fault(text, 0, &error.to_string()));
        let is_newer = file.format > 1 && (combat.reads_cover || !newer_entries(&write(&file)?).is_empty());
        file.format = if is_newer { 2 } else { 1 };
        let canonical = write(&file)?;
        let dealings = units.iter().map(|unit| Dealings::of(unit, &terrains, &units, &buildings)).collect();
        let usual_costs = terrains.iter().map(|terrain| terrain.cost).collect();
        let format = file.format;
        Ok(Arc::new(Rules { terrains, units, buildings, dealings, usual_costs, combat, format, canonical }))
    }
}

/// A key of format 2 in one of a ruleset's types, with where it stands.
struct NewerEntry {
    key: Spanned<String>,
    /// The movement classes that its value names.
    classes: Vec<Spanned<String>>,
}

fn newer_entries(text: &str) -> Vec<NewerEntry> {
    let Ok(document) = DeTable::parse(text) else { return Vec::new() };
    let lists = document.get_ref().values().filter_map(|list| list.get_ref().as_array());
    let types = lists.flat_map(|list| list.iter()).filter_map(|table| table.get_ref().as_table());
    let mut entries = Vec::new();
    for (key, value) in types.flatten().filter(|(key, _)| NEWER_KEYS.contains(&&**key.get_ref())) {
        let classes = match value.get_ref() {
            _ if !CLASS_KEYS.contains(&&**key.get_ref()) => Vec::new(),
            DeValue::Table(costs) => costs.keys().map(|it| Spanned::new(it.span(), it.get_ref().to_string())).collect(),
            DeValue::Array(names) => {
                names.iter().filter_map(|it| Some(Spanned::new(it.span(), it.get_ref().as_str()?.into()))).collect()
            }
            _ => Vec::new(),
        };
        entries.push(NewerEntry { key: Spanned::new(key.span(), key.get_ref().to_string()), classes });
    }
    entries
}

impl File {
    /// Format 1 has none of them, and in format 2 each class that they name must be some unit's.
    fn check_newer_keys(&self, text: &str, report: &mut impl FnMut(usize, String)) {
        let units = || self.unit.iter().map(Spanned::get_ref).filter(|unit| !unit.class.is_empty());
        let known: BTreeSet<_> = units().map(|unit| unit.class.as_str()).collect();
        let expected = if known.is_empty() { "–".into() } else { Vec::from_iter(known).join(", ") };
        for NewerEntry { key, classes } in newer_entries(text) {
            if self.format == 1 {
                report(key.span().start, cause!(NewerKey, found = key.get_ref()));
                continue;
            }
            for name in classes.iter().filter(|name| !units().any(|unit| is_class(name.get_ref(), unit))) {
                report(name.span().start, cause!(UnknownClass, found = excerpt(name.get_ref()), expected = expected));
            }
        }
    }

    fn check_types(&self, report: &mut impl FnMut(usize, String)) {
        for (table, count) in
            [("terrain", self.terrain.len()), ("unit", self.unit.len()), ("building", self.building.len())]
        {
            if !(1..=MAX_TYPES).contains(&count) {
                report(0, cause!(TypeCount, found = count, table = table, limit = MAX_TYPES));
            }
        }
        if !self.building.iter().any(|building| building.get_ref().headquarters) {
            let offset = self.building.first().map_or(0, |building| building.span().start);
            report(offset, cause!(NoHeadquarters));
        }
        let terrains = self.terrain.iter().map(|terrain| ("terrain", terrain.span(), &terrain.get_ref().code));
        let units = self.unit.iter().map(|unit| ("piece", unit.span(), &unit.get_ref().code));
        let buildings = self.building.iter().map(|building| ("piece", building.span(), &building.get_ref().code));
        let mut seen = HashMap::new();
        for (family, span, code) in terrains.chain(units).chain(buildings) {
            if let Some(first) = seen.insert((family, code.to_lowercase()), code) {
                let cause = match family {
                    "terrain" => cause!(RepeatedTerrain, found = first),
                    _ => cause!(RepeatedPiece, found = first),
                };
                report(span.start, cause);
            }
        }
    }
}
