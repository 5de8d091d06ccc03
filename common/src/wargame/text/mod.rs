//! Board text: the one format of maps, saves and the Board frame.
//!
//! Reading goes from [`lines`], which undoes the habits of spreadsheets, through [`headers`] and [`pieces`], to
//! [`read`], which checks the whole. Each stage notes its faults and carries on.

mod headers;
mod lines;
mod mission;
mod pieces;
mod read;
mod write;

use std::ops::RangeInclusive;

pub(super) use self::mission::MAX_ARRIVALS;
pub(super) use self::pieces::{MAX_ARMY, MAX_UNITS};
pub(super) use self::read::Reading;
pub use self::write::ViewWriter;
use super::v2::Situation;
use crate::fault::{Faults, Place, Problem, excerpt, problem};

/// The newest version of the format.
const FORMAT: u32 = 2;
/// Starts the line that says who the computer is. As a comment, it leaves a save in format 1.
const COMPUTER_NOTE: &str = "# computer:";
/// Stands for a number that fog hides.
const HIDDEN: &str = "?";
/// The attributes for how a building was last seen: its owner and its repair points, for each viewer.
const MEMORY_KEYS: [[&str; 2]; 3] = [["owner0", "repair0"], ["owner1", "repair1"], ["owner2", "repair2"]];
/// The value of the `rules` header when the ruleset follows in `rule` lines.
const CUSTOM_RULES: &str = "custom";

impl Situation {
    /// The oldest version of board text that can hold it.
    pub fn format(&self) -> u32 {
        let is_newer = self.has_fog || self.points_to_win.is_some() || self.position.has_objectives();
        if is_newer || self.mission.is_some() { 2 } else { self.position.rules().format() }
    }
}

/// Refuses what a reader of format 1 cannot hold, whatever its text called itself.
pub(super) fn check_format_1(situation: &Situation) -> Result<(), Faults> {
    match situation.format() {
        1 => Ok(()),
        found => Err(Faults::at(Place::START, problem!(NewerFormat, found = found, known = 1))),
    }
}

/// Reads the value of a header or an attribute as a number in a range.
fn number(key: &str, text: &str, range: RangeInclusive<u32>) -> Result<u32, Problem> {
    text.parse()
        .ok()
        .filter(|number| range.contains(number))
        .ok_or_else(|| problem!(BadNumber, key = key, found = excerpt(text), min = range.start(), max = range.end()))
}
