//! The maps that ship with the game, and how a map is found by its name.

#[cfg(not(target_arch = "wasm32"))]
mod source;

#[cfg(not(target_arch = "wasm32"))]
pub use source::{Source, read_rules};

use super::Rules;

/// The map that a table has unless it is given another.
pub const DEFAULT: &str = "two-fords";

macro_rules! shipped {
    ($folder:literal, $($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../../maps/", $folder, $name, ".map")))),*]
    };
}

/// The name and board text of each shipped map for the classic rules, from the smallest to the largest.
pub const SHIPPED: &[(&str, &str)] =
    &shipped!["", "millpond", "high-pass", "two-fords", "lake-country", "the-straits", "long-front"];

/// The same for the Great War rules. These are in format 2.
pub const GREAT_WAR: &[(&str, &str)] = &shipped![
    "great-war/",
    "crossroads",
    "three-bridges",
    "mud-and-wire",
    "gull-beach",
    "cold-saddle",
    "windsock-downs",
    "the-skerries",
    "long-autumn"
];

/// The board text of the shipped map of this name, for either ruleset.
pub fn named(name: &str) -> Option<&'static str> {
    SHIPPED.iter().chain(GREAT_WAR).find(|(known, _)| *known == name).map(|(_, text)| *text)
}

/// The name of the map that a table has under these rules unless it is given another.
pub fn default_for(rules: &Rules) -> &'static str {
    if rules.built_in_name() == Some(Rules::GREAT_WAR) { GREAT_WAR[0].0 } else { DEFAULT }
}
