//! Board text: the one format of maps, saves and the Board frame.
//!
//! Reading goes from [`lines`], which undoes the habits of spreadsheets, through [`headers`] and [`pieces`], to
//! [`read`], which checks the whole. Each stage notes its faults and carries on.

mod headers;
mod lines;
mod pieces;
mod read;
mod write;

use std::ops::RangeInclusive;

pub(super) use self::pieces::MAX_UNITS;
use crate::fault::{Problem, excerpt, problem};

/// The version of the format.
const FORMAT: u32 = 1;
/// The value of the `rules` header when the ruleset follows in `rule` lines.
const CUSTOM_RULES: &str = "custom";

/// Reads the value of a header or an attribute as a number in a range.
fn number(key: &str, text: &str, range: RangeInclusive<u32>) -> Result<u32, Problem> {
    text.parse()
        .ok()
        .filter(|number| range.contains(number))
        .ok_or_else(|| problem!(BadNumber, key = key, found = excerpt(text), min = range.start(), max = range.end()))
}
