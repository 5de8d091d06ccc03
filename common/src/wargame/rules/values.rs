//! The kinds of value that a ruleset's keys take, each read within its limits.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::de::{Deserializer, Error};
use serde::{Deserialize, Serialize, Serializer};

use crate::cause::cause;
use crate::data::within;
use crate::fault::excerpt;
use crate::wargame::v2::{Distance, Movement, Size};

const MAX_CODE_LENGTH: usize = 16;
const MAX_COVER: i8 = 99;

/// How much a place protects a unit, or below 0 exposes it. The formulas say what that comes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Cover(pub i8);

/// The code of a type of unit, in lower case, as orders and events give it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TypeCode([u8; MAX_CODE_LENGTH]);

/// Text that is not a [`TypeCode`].
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadCode(String);

impl TypeCode {
    /// Its letters.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

impl FromStr for TypeCode {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<TypeCode, BadCode> {
        let is_word = text.chars().all(|letter| letter.is_ascii_alphabetic() || letter == '_');
        if !is_word || !(1..=MAX_CODE_LENGTH).contains(&text.len()) {
            return Err(BadCode(cause!(BadCode, found = excerpt(text), limit = MAX_CODE_LENGTH)));
        }
        let mut letters = [0; MAX_CODE_LENGTH];
        letters[..text.len()].copy_from_slice(text.as_bytes());
        letters.make_ascii_lowercase();
        Ok(TypeCode(letters))
    }
}

impl fmt::Display for TypeCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for TypeCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

impl Serialize for TypeCode {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for TypeCode {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<TypeCode, D::Error> {
        String::deserialize(input)?.parse().map_err(Error::custom)
    }
}

/// A code as it is spelt.
pub(super) fn code<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    let code = String::deserialize(input)?;
    code.parse::<TypeCode>().map_err(Error::custom)?;
    Ok(code)
}

#[derive(Deserialize)]
struct Code(#[serde(deserialize_with = "code")] String);

pub(super) fn codes<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<String>, D::Error> {
    Ok(Vec::deserialize(input)?.into_iter().map(|Code(code)| code).collect())
}

pub(super) fn optional_codes<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Vec<String>>, D::Error> {
    codes(input).map(Some)
}

pub(super) fn costs<'de, D: Deserializer<'de>>(input: D) -> Result<BTreeMap<String, Movement>, D::Error> {
    #[derive(Deserialize)]
    struct Cost(#[serde(deserialize_with = "within::<_, _, 1, 999>")] Movement);

    Ok(BTreeMap::deserialize(input)?.into_iter().map(|(class, Cost(cost))| (class, cost)).collect())
}

pub(super) fn optional<'de, D: Deserializer<'de>, T: From<u16>, const MIN: u16, const MAX: u16>(
    input: D,
) -> Result<Option<T>, D::Error> {
    within::<D, T, MIN, MAX>(input).map(Some)
}

pub(super) fn cover<'de, D: Deserializer<'de>>(input: D) -> Result<Cover, D::Error> {
    let found = toml::Value::deserialize(input)?;
    match found.as_integer().and_then(|number| i8::try_from(number).ok()) {
        Some(number) if (-MAX_COVER..=MAX_COVER).contains(&number) => Ok(Cover(number)),
        _ => {
            let found = excerpt(&found.to_string());
            Err(Error::custom(cause!(BadNumber, found = found, min = -MAX_COVER, max = MAX_COVER)))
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
