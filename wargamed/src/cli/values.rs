//! Reads the kinds of value that settings have, from a file or from a variable.

use std::fmt::Display;
use std::net::IpAddr;
use std::str::FromStr;
use std::time::Duration;

use bytesize::ByteSize;
use ipnet::IpNet;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use wargame_common::fault::excerpt;

/// Longer than any sensible wait, and short enough to add to any instant. humantime's year has 365.25 days.
const LONGEST: Duration = Duration::from_secs(36_525 * 24 * 60 * 60);
const SHORTEST: Duration = Duration::from_millis(1);

pub(super) fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(input: D) -> Result<T, D::Error> {
    String::deserialize(input)?.parse().map_err(Error::custom)
}

pub(super) fn duration<'de, D: Deserializer<'de>>(input: D) -> Result<Duration, D::Error> {
    let value = toml::Value::deserialize(input)?;
    let duration = value.as_str().and_then(|text| humantime::parse_duration(text).ok());
    duration.filter(|duration| (SHORTEST..=LONGEST).contains(duration)).ok_or_else(|| {
        let found = excerpt(&value.to_string());
        Error::custom(format!(
            "{found} is not a duration from 1 ms to 100 years: expected one such as \"90s\" or \"15min\""
        ))
    })
}

/// A number of bytes, with or without a unit.
pub(super) fn size<'de, D: Deserializer<'de>>(input: D) -> Result<u64, D::Error> {
    let value = toml::Value::deserialize(input)?;
    let bytes = match &value {
        toml::Value::Integer(bytes) => u64::try_from(*bytes).ok(),
        other => other.as_str().and_then(|text| text.parse::<ByteSize>().ok()).map(|size| size.as_u64()),
    };
    bytes.filter(|bytes| *bytes >= 1024).ok_or_else(|| {
        let found = excerpt(&value.to_string());
        Error::custom(format!("{found} is not a size of 1 KiB or more: expected one such as \"16MiB\" or \"1GiB\""))
    })
}

/// A bare word must be a level. As a target, a misspelt level would turn the whole log off without a word.
pub(super) fn log_filter<'de, D: Deserializer<'de>>(input: D) -> Result<Targets, D::Error> {
    let text = String::deserialize(input)?.replace(' ', "");
    let has_level = |part: &str| {
        part.rsplit('=').next().is_some_and(|level| !level.is_empty() && level.parse::<LevelFilter>().is_ok())
    };
    text.parse().ok().filter(|_| text.split(',').all(has_level)).ok_or_else(|| {
        let found = excerpt(&text);
        Error::custom(format!(
            "`{found}` is not a log filter: expected error, warn, info, debug, trace or TARGET=LEVEL"
        ))
    })
}

pub(super) fn optional<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(input: D) -> Result<Option<T>, D::Error> {
    parsed(input).map(Some)
}

/// A list, of which this is an example. A variable separates its words with commas, and says `none` for an empty one.
pub(super) fn words<'de, D: Deserializer<'de>>(input: D, example: &str) -> Result<Vec<String>, D::Error> {
    match toml::Value::deserialize(input)? {
        toml::Value::String(text) => Ok(text.split(',').filter(|word| *word != "none").map(Into::into).collect()),
        list => list.try_into().map_err(|_| Error::custom(format!("expected a list such as {example}"))),
    }
}

/// A list of addresses and networks.
pub(super) fn networks<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<IpNet>, D::Error> {
    let words = words(input, r#"["10.0.0.0/8", "::1"]"#)?;
    let network = |word: &str| word.parse().or_else(|_| word.parse::<IpAddr>().map(Into::into));
    let wrong =
        |word: &str| Error::custom(format!("`{}` is not an address or a network such as 10.0.0.0/8", excerpt(word)));
    words.iter().map(|word| network(word.trim()).map_err(|_| wrong(word))).collect()
}
