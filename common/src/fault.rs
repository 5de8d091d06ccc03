//! What can be wrong with a file that someone typed, and where.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::visible::is_hidden;

/// Declares each problem with its English wording, whose gaps are the problem's fields.
macro_rules! problems {
    ($($name:ident { $($gap:ident),* } => $english:literal,)*) => {
        /// The cause of a fault. It travels as a code with named values, so that a window can word it in any language.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
        #[serde(tag = "code", rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        #[non_exhaustive]
        pub enum Problem {
            $(#[doc = $english] $name { $(#[doc = "Fills the gap of this name."] $gap: String),* },)*
        }

        impl fmt::Display for Problem {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Problem::$name { $($gap),* } => write!(f, $english, $($gap = $gap),*),)*
                }
            }
        }
    };
}

problems! {
    Missing {} => "there is no such file",
    Unreadable { cause } => "cannot be read: {cause}",
    TooLarge { limit } => "too large: the limit is {limit} bytes",
    NotText {} => "this is not a text file",
    NewerFormat { found, known } => "format {found} needs a newer Wargame: this one reads format {known}",
    UnknownHeader { found, expected } => "unknown header `{found}`: expected one of {expected}",
    RepeatedHeader { found } => "the header `{found}` is given twice",
    LateHeader { found } => "the header `{found}` must come before the rows",
    BadValue { key, found, expected } => "`{key}` cannot be `{found}`: expected {expected}",
    BadNumber { key, found, min, max } => "`{key}` cannot be `{found}`: expected a whole number from {min} to {max}",
    BadName { limit } => "a name has at most {limit} characters, and no control character",
    UnclosedQuote {} => "this quotation mark is never closed",
    NoRows {} => "there is no row of cells: expected lines such as `P hq1, P infantry1, F`",
    BoardTooLarge { found, limit } => "the board is {found}: the limit is {limit}",
    RowLength { found, expected } => "wrong number of cells in this row: found {found}, expected {expected}",
    RowCount { found, expected } => "wrong number of rows: found {found}, but `size` says {expected}",
    EmptyCell { expected } => "empty cell: expected one of {expected}",
    UnknownTerrain { found, expected } => "unknown terrain `{found}`: expected one of {expected}",
    UnknownPiece { found, expected } => "unknown piece `{found}`: expected one of {expected}",
    BadOwner { found, expected } => "`{found}` must end in its owner's number: expected one of {expected}",
    UnknownAttribute { found, expected } => "unknown attribute `{found}`: expected one of {expected}",
    BareAttribute { found } => "`{found}` has no value: expected `=` and a number",
    RepeatedAttribute { found } => "the attribute `{found}` is given twice",
    Unexpected { found } => "unexpected `{found}`: expected a piece such as `infantry1:hp=14`",
    SecondPiece { found } => "`{found}` is a second piece in this cell: expected a comma, or brackets around it",
    UnclosedBracket {} => "this bracket is never closed: expected `)` before the end of the cell",
    BuildingInside { found } => "the building `{found}` cannot be inside another piece",
    ForeignCargo { found } => "`{found}` is inside a piece that has another owner",
    Overloaded { host, load, capacity } => "`{host}` has a capacity of {capacity}, and the loads inside reach {load}",
    RepeatedId { found } => "another unit already has the id {found}",
    NoIdLeft { limit } => "this unit needs an id, and there is none left above the highest given: the limit is {limit}",
    TooManyUnits { limit } => "too many units: the limit is {limit}",
    NoUnit { side } => "player {side} has no unit: on turn 1 each player needs one",
    Headquarters { side, found } => "player {side} has {found} headquarters: on turn 1 each player needs exactly one",
    PastLimit { turn, limit } => "turn {turn} is past the turn limit of {limit}",
    ReasonWithoutWinner {} => "`ended-by` needs a `winner` that fits it",
    IllegalOrder { found, refusal } => "the order `{found}` does not hold: {refusal}",
    StrayRule {} => "`rule` lines need the header `rules: custom`, and that header needs them",
    Ruleset { cause } => "{cause}",
    DamagedSave { cause } => "this is not a whole saved game of Seven Wonders: {cause}",
    DamagedReplay { cause } => "this is not a whole replay of the wargame: {cause}",
    Setting { cause } => "{cause}",
    DamagedDuel { cause } => "this is not a whole saved game of Duel: {cause}",
    BarredTerrain { found, terrain } => "`{found}` cannot be on the terrain `{terrain}`",
    NotTaken { found, host } => "`{host}` does not take a unit such as `{found}`",
    NoObjective {} => "`points-to-win` needs a building that earns points",
}

/// Builds a [`Problem`] from anything that can be displayed.
macro_rules! problem {
    ($name:ident $(, $gap:ident = $value:expr)* $(,)?) => {
        $crate::fault::Problem::$name { $($gap: $value.to_string()),* }
    };
}
pub(crate) use problem;

/// A place in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
}

impl Place {
    /// The first character of a text.
    pub const START: Place = Place { line: 1, column: 1 };

    /// The place of a byte offset in `text`.
    pub fn of_offset(text: &str, offset: usize) -> Place {
        text.char_indices().take_while(|(at, _)| *at < offset).fold(Place::START, |place, (_, letter)| match letter {
            '\n' => Place { line: place.line + 1, column: 1 },
            _ => place.right(1),
        })
    }

    /// The place `by` characters further along the line.
    pub(crate) fn right(self, by: usize) -> Place {
        Place { column: self.column + by, ..self }
    }
}

/// One thing that is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    /// Where it is, unless the file could not be read at all.
    #[serde(flatten)]
    pub place: Option<Place>,
    /// What it is.
    #[serde(flatten)]
    pub problem: Problem,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.problem.fmt(f)
    }
}

/// All that is wrong with a file, in the order of its lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faults {
    listed: Vec<Fault>,
    unlisted: usize,
}

impl Faults {
    /// Faults beyond this many are only counted.
    pub const MAX_LISTED: usize = 200;

    /// A single fault.
    pub fn at(place: Place, problem: Problem) -> Faults {
        Faults { listed: vec![Fault { place: Some(place), problem }], unlisted: 0 }
    }

    /// The faults that are described.
    pub fn listed(&self) -> &[Fault] {
        &self.listed
    }

    /// The faults as a terminal shows them: each as `file:line:column: cause`, over the offending part of `text`.
    pub fn render(&self, file: &str, text: &str) -> String {
        const CONTEXT: usize = 40;
        let file = shortened(file, usize::MAX);
        let mut lines = Vec::new();
        for Fault { place, problem } in &self.listed {
            let Some(Place { line, column }) = *place else {
                lines.push(format!("{file}: {problem}"));
                continue;
            };
            lines.push(format!("{file}:{line}:{column}: {problem}"));
            let skipped = column.saturating_sub(CONTEXT + 1);
            let source = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
            let shown = source.chars().skip(skipped).take(2 * CONTEXT).collect::<String>().replace(is_hidden, " ");
            if !shown.trim().is_empty() {
                lines.push(format!("    {shown}\n    {:>width$}", "^", width = column - skipped));
            }
        }
        if self.unlisted > 0 {
            lines.push(format!("{file}: and {} more", self.unlisted));
        }
        lines.join("\n")
    }

    /// How many more there are.
    pub fn unlisted(&self) -> usize {
        self.unlisted
    }

    pub(crate) fn add(&mut self, place: Place, problem: Problem) {
        if self.listed.len() == Self::MAX_LISTED {
            self.unlisted += 1;
            return;
        }
        let at = self.listed.partition_point(|fault| fault.place <= Some(place));
        self.listed.insert(at, Fault { place: Some(place), problem });
    }

    /// Gives the value that was read at `place`, or adds its problem.
    pub(crate) fn note<T>(&mut self, place: Place, read: Result<T, Problem>) -> Option<T> {
        match read {
            Ok(value) => Some(value),
            Err(problem) => {
                self.add(place, problem);
                None
            }
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    /// Gives `value` if nothing was wrong.
    pub(crate) fn or<T>(self, value: T) -> Result<T, Faults> {
        if self.is_empty() { Ok(value) } else { Err(self) }
    }
}

impl From<Problem> for Faults {
    fn from(problem: Problem) -> Faults {
        Faults { listed: vec![Fault { place: None, problem }], unlisted: 0 }
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.listed.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n"))?;
        if self.unlisted > 0 {
            write!(f, "\nand {} more", self.unlisted)?;
        }
        Ok(())
    }
}

impl std::error::Error for Faults {}

/// Someone's text, made fit to quote in a message or a log: short, on one line, with hidden characters spelled out.
pub fn excerpt(text: &str) -> String {
    shortened(text, 40)
}

/// Like [`excerpt`], with room for `limit` characters.
pub fn shortened(text: &str, limit: usize) -> String {
    let mut quoted = String::new();
    for (count, letter) in text.chars().enumerate() {
        if count == limit {
            quoted.push('…');
            break;
        } else if is_hidden(letter) {
            quoted.extend(letter.escape_default());
        } else {
            quoted.push(letter);
        }
    }
    quoted
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_is_short_and_has_no_control_character() {
        assert_eq!(excerpt("a\u{1b}[31m\nb"), "a\\u{1b}[31m\\nb");
        assert_eq!(excerpt("Ada\u{202e}\u{200b}"), "Ada\\u{202e}\\u{200b}");
        assert_eq!(excerpt(&"é".repeat(41)), "é".repeat(40) + "…");
    }

    #[test]
    fn a_place_counts_characters() {
        assert_eq!(Place::of_offset("a\néé=", 6), Place { line: 2, column: 3 });
    }

    #[test]
    fn a_fault_travels_as_flat_json() {
        let fault = Fault { place: Some(Place { line: 2, column: 5 }), problem: problem!(NoUnit, side = 1) };
        let json = serde_json::to_string(&fault).unwrap();
        assert_eq!(json, r#"{"line":2,"column":5,"code":"no_unit","side":"1"}"#);
        assert_eq!(serde_json::from_str::<Fault>(&json).unwrap(), fault);
    }
}
