//! Reads and validates a ruleset file.

use std::collections::HashMap;
use std::sync::Arc;

use serde::de::{Deserializer, Error};
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::combat::{Combat, Formulas};
use super::{BuildingType, Rules, TerrainType, UnitType};
use crate::cause::cause;
use crate::data::{self, unspanned};
use crate::fault::{Faults, Place, excerpt, problem};
use crate::wargame::{Distance, Size};

/// The version of the ruleset format.
const FORMAT: u32 = 1;
/// The most types of terrain, of unit, and of building.
const MAX_TYPES: usize = 100;
const MAX_CODE_LENGTH: usize = 16;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default = "current_format")]
    format: u32,
    formulas: Formulas,
    terrain: Vec<Spanned<TerrainType>>,
    unit: Vec<Spanned<UnitType>>,
    building: Vec<Spanned<BuildingType>>,
}

fn current_format() -> u32 {
    FORMAT
}

impl Rules {
    /// Reads a ruleset from TOML, and evaluates its formulas for every state that a unit can be in.
    pub fn read(text: &str) -> Result<Arc<Rules>, Faults> {
        let file: File = data::read(text, FORMAT, data::MAX_BYTES)?;
        let canonical = toml::to_string(&file).map_err(|error| data::fault(text, 0, &error.to_string()))?;

        let mut faults = Faults::default();
        let mut report =
            |offset: usize, cause: String| faults.add(Place::of_offset(text, offset), problem!(Ruleset, cause = cause));
        file.check_types(&mut report);
        let units = unspanned(file.unit);
        match Combat::new(&file.formulas, &units, &mut report) {
            Some(combat) => {
                let terrains = unspanned(file.terrain);
                let buildings = unspanned(file.building);
                faults.or(Arc::new(Rules { terrains, units, buildings, combat, canonical }))
            }
            None => Err(faults),
        }
    }
}

impl File {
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

pub(super) fn range<'de, D: Deserializer<'de>>(input: D) -> Result<[Distance; 2], D::Error> {
    let limit = u16::from(Size::MAX.columns);
    let found = toml::Value::deserialize(input)?;
    match found.clone().try_into::<Vec<u16>>().as_deref() {
        Ok(&[least, greatest]) if 1 <= least && least <= greatest && greatest <= limit => {
            Ok([Distance(least), Distance(greatest)])
        }
        _ => {
            let found = excerpt(&found.to_string());
            Err(Error::custom(cause!(BadRange, found = found, limit = limit)))
        }
    }
}

pub(super) fn code<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    let code = String::deserialize(input)?;
    let is_word = code.chars().all(|letter| letter.is_ascii_alphabetic() || letter == '_');
    if is_word && (1..=MAX_CODE_LENGTH).contains(&code.len()) {
        return Ok(code);
    }
    let found = excerpt(&code);
    Err(Error::custom(cause!(BadCode, found = found, limit = MAX_CODE_LENGTH)))
}
