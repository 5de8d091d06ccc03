//! What the games' TOML files have in common: a format number, names in two languages, and numbers within limits.

use serde::de::{DeserializeOwned, Deserializer, Error};
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::cause::cause;
use crate::fault::{Faults, Place, excerpt, problem, shortened};
use crate::visible::is_false_blank;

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
        let (offset, cause) = explain(text, &error);
        fault(text, offset, &cause)
    };
    if let Some(format) = toml::from_str::<Version>(text).map_err(syntax)?.format {
        let found = *format.get_ref();
        let offset = format.span().start;
        if found > known {
            let problem = problem!(NewerFormat, found = found, known = known);
            return Err(Faults::at(Place::of_offset(text, offset), problem));
        } else if found == 0 {
            return Err(fault(text, offset, &cause!(FormatZero)));
        }
    }
    toml::from_str(text).map_err(syntax)
}

/// The byte offset and the cause of an error. If an invisible character breaks the syntax, that is named.
pub(crate) fn explain(text: &str, error: &toml::de::Error) -> (usize, String) {
    let span = error.span().unwrap_or_default();
    let is_near = |offset: usize, letter: char| offset + letter.len_utf8() >= span.start && offset <= span.end;
    let culprit = text.char_indices().find(|(offset, letter)| is_near(*offset, *letter) && is_false_blank(*letter));
    match culprit {
        Some((offset, letter)) if text.parse::<toml::Table>().is_err() => {
            (offset, cause!(Invisible, found = format!("U+{:04X}", u32::from(letter))))
        }
        _ => (span.start, shortened(error.message(), 300)),
    }
}

/// Whether some line of a text, whole or not, gives this key a value.
pub(crate) fn has_key(text: &str, key: &str) -> bool {
    text.lines().any(|line| line.split_once('=').is_some_and(|(found, _)| found.trim() == key))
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
            Err(Error::custom(cause!(BadNumber, found = found, min = MIN, max = MAX)))
        }
    }
}

fn label<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    let name = String::deserialize(input)?;
    if (1..=MAX_NAME_LENGTH).contains(&name.chars().count()) && !name.contains(char::is_control) {
        return Ok(name);
    }
    Err(Error::custom(cause!(BadName, limit = MAX_NAME_LENGTH)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault_of(text: &str) -> String {
        read::<Name>(text, 1, MAX_BYTES).unwrap_err().to_string()
    }

    #[test]
    fn an_invisible_character_is_named_where_it_breaks_the_syntax() {
        for (text, place, code) in [
            ("en\u{a0}= 'a'", "column 3", "U+00A0"),
            ("en =\u{a0}'a'", "column 5", "U+00A0"),
            ("\u{200b}en = 'a'", "column 1", "U+200B"),
            ("en = 'a'\u{202f}", "column 9", "U+202F"),
            ("en = 1\u{a0}# one", "column 7", "U+00A0"),
            ("[en]\u{a0}", "column 5", "U+00A0"),
        ] {
            let fault = fault_of(text);
            assert!(fault.contains(place) && fault.contains(&format!("invisible character here, {code}")), "{fault}");
        }
        assert!(fault_of("fr = 'Feu\u{a0}!'").contains("missing field `en`"));
    }
}
