//! What the games' TOML files have in common: a format number, names in two languages, and numbers within limits.

use serde::de::{DeserializeOwned, Deserializer, Error};
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::fault::{Faults, Place, excerpt, problem, shortened};

/// The longest file, in bytes.
pub(crate) const MAX_BYTES: usize = 256 << 10;
const MAX_NAME_LENGTH: usize = 40;

/// Something's name for players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Name {
    /// In English.
    #[serde(deserialize_with = "label")]
    pub en: String,
    /// In French.
    #[serde(deserialize_with = "label")]
    pub fr: String,
}

/// Read ahead of the rest, so that a newer file is refused for its format and not for a key that it adds.
#[derive(Deserialize)]
struct Version {
    format: Option<Spanned<u32>>,
}

/// Reads a file of `limit` bytes at most, whose format is `known` or an earlier one.
pub(crate) fn read<File: DeserializeOwned>(text: &str, known: u32, limit: usize) -> Result<File, Faults> {
    if text.len() > limit {
        return Err(problem!(TooLarge, limit = limit).into());
    }
    let syntax = |error: toml::de::Error| {
        fault(text, error.span().map_or(0, |span| span.start), &shortened(error.message(), 300))
    };
    if let Some(format) = toml::from_str::<Version>(text).map_err(syntax)?.format {
        let found = *format.get_ref();
        let offset = format.span().start;
        if found > known {
            let problem = problem!(NewerFormat, found = found, known = known);
            return Err(Faults::at(Place::of_offset(text, offset), problem));
        } else if found == 0 {
            return Err(fault(text, offset, "formats count from 1"));
        }
    }
    toml::from_str(text).map_err(syntax)
}

pub(crate) fn fault(text: &str, offset: usize, cause: &str) -> Faults {
    Faults::at(Place::of_offset(text, offset), problem!(Ruleset, cause = cause))
}

pub(crate) fn unspanned<T>(list: Vec<Spanned<T>>) -> Vec<T> {
    list.into_iter().map(Spanned::into_inner).collect()
}

pub(crate) fn within<'de, D: Deserializer<'de>, T: From<u16>, const MIN: u16, const MAX: u16>(
    input: D,
) -> Result<T, D::Error> {
    let found = toml::Value::deserialize(input)?;
    match found.as_integer().and_then(|number| u16::try_from(number).ok()) {
        Some(number) if (MIN..=MAX).contains(&number) => Ok(number.into()),
        _ => {
            let found = excerpt(&found.to_string());
            Err(Error::custom(format!("found `{found}`: expected a whole number from {MIN} to {MAX}")))
        }
    }
}

fn label<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    let name = String::deserialize(input)?;
    if (1..=MAX_NAME_LENGTH).contains(&name.chars().count()) && !name.contains(char::is_control) {
        return Ok(name);
    }
    Err(Error::custom(format!("a name has 1 to {MAX_NAME_LENGTH} characters, and no control character")))
}
