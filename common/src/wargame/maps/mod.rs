//! The maps that ship with the game, and how a map is found by its name.

#[cfg(not(target_arch = "wasm32"))]
mod source;

#[cfg(not(target_arch = "wasm32"))]
pub use source::Source;

/// The map that a table has unless it is given another.
pub const DEFAULT: &str = "two-fords";

macro_rules! shipped {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../../maps/", $name, ".map")))),*]
    };
}

/// The name and board text of each shipped map, from the smallest to the largest.
pub const SHIPPED: &[(&str, &str)] =
    &shipped!["millpond", "high-pass", "two-fords", "lake-country", "the-straits", "long-front"];
