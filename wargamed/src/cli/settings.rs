//! The daemon's settings, gathered from the defaults, a file, the environment and the flags, in rising order.

use std::collections::HashMap;
use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use config::{Config, ConfigBuilder, ConfigError, Environment, File, FileFormat, builder::DefaultState};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use std::sync::Arc;
use toml::Spanned;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use wargame_common::fault::{Faults, Place, Problem, excerpt, shortened};
use wargame_common::file;
use wargame_common::protocol::{Address, DEFAULT_PORT};
use wargame_common::wargame::maps::{self, Source};
use wargame_common::wargame::{Rules, Save};
use wargamed::House;

use super::{Complaint, Flags, warn};

const PREFIX: &str = "WARGAMED";
/// The variables that are settings, after the prefix.
const VARIABLES: [&str; 8] =
    ["LISTEN", "DATA_DIR", "MAP", "RULES", "LOG", "HOUSE__GRACE", "HOUSE__SILENCE", "HOUSE__SIMULTANEOUS"];

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
    #[serde(deserialize_with = "parsed")]
    pub(super) listen: Address,
    pub(super) data_dir: Option<PathBuf>,
    pub(super) map: PathBuf,
    pub(super) rules: Option<PathBuf>,
    #[serde(deserialize_with = "log_filter")]
    pub(super) log: Targets,
    pub(super) house: HouseSettings,
    /// Where each key's value was set, if in a file or a variable.
    #[serde(skip)]
    origins: HashMap<String, String>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct HouseSettings {
    #[serde(deserialize_with = "duration")]
    pub(super) grace: Duration,
    #[serde(deserialize_with = "duration")]
    pub(super) silence: Duration,
    pub(super) simultaneous: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            listen: Address { host: "127.0.0.1".into(), port: DEFAULT_PORT },
            data_dir: file::data_dir(),
            map: maps::DEFAULT.into(),
            rules: None,
            log: Targets::new().with_default(LevelFilter::INFO),
            house: HouseSettings::default(),
            origins: HashMap::new(),
        }
    }
}

impl Default for HouseSettings {
    fn default() -> HouseSettings {
        HouseSettings { grace: House::GRACE, silence: House::SILENCE, simultaneous: false }
    }
}

impl Settings {
    /// Each layer is checked alone before it is added, so that a fault is reported with its line or its variable.
    pub(super) fn gather(flags: &Flags, environment: impl Iterator<Item = [String; 2]>) -> Result<Settings, Complaint> {
        let mut layers = Config::builder();
        let mut origins = HashMap::new();
        if let Some(path) = &flags.config {
            let (text, lines) =
                file::parse(path, |text| Ok((text.to_owned(), check_file(text)?))).map_err(Complaint)?;
            origins.extend(lines.into_iter().map(|(key, line)| (key, format!("{}:{line}", path.display()))));
            layers = layers.add_source(File::from_str(&text, FileFormat::Toml));
        }
        for [name, value] in environment.filter(|[_, value]| !value.is_empty()) {
            let Some(key) = name.strip_prefix(PREFIX).and_then(|key| key.strip_prefix('_')) else { continue };
            if !VARIABLES.contains(&key) {
                let (name, known) = (excerpt(&name), VARIABLES.join(", "));
                warn(&format!("{name}: warning: no such setting; after {PREFIX}_ comes one of {known}"));
                continue;
            }
            let layer = Environment::with_prefix(PREFIX).prefix_separator("_").separator("__");
            let layer = layer.source(Some([(name.clone(), value)].into()));
            build(Config::builder().add_source(layer.clone())).map_err(|error| complaint(&name, &error))?;
            layers = layers.add_source(layer);
            origins.insert(key.to_lowercase(), name);
        }
        let listen = flags.listen.as_ref().map(Address::to_string);
        for (key, value) in
            [("listen", &listen), ("data_dir", &flags.data_dir), ("map", &flags.map), ("rules", &flags.rules)]
        {
            if let Some(value) = value {
                layers = layers.set_override(key, value.as_str()).map_err(|error| complaint(key, &error))?;
                origins.remove(key);
            }
        }
        Ok(Settings { origins, ..build(layers).map_err(|error| complaint("settings", &error))? })
    }

    /// The rules of games that name none.
    pub(super) fn read_rules(&self) -> Result<Arc<Rules>, Complaint> {
        let Some(path) = &self.rules else { return Ok(Rules::classic()) };
        file::parse(path, Rules::read).map_err(|text| self.blame("rules", text))
    }

    /// The house table's map.
    pub(super) fn read_map(&self, rules: &Arc<Rules>) -> Result<Save, Complaint> {
        let map =
            Source::find(&self.map, self.data_dir.as_deref()).read(rules).and_then(|map| match map.situation.ending {
                Some(_) => Err(format!("{}: this game is over, so no table can start on it", self.map.display())),
                None => Ok(map),
            });
        map.map_err(|text| self.blame("map", text))
    }

    /// Adds to a complaint about a setting's value the place where that was set.
    pub(super) fn blame(&self, key: &str, text: String) -> Complaint {
        match self.origins.get(key) {
            Some(origin) => Complaint(format!("{text}\n{origin}: `{key}` is set here")),
            None => Complaint(text),
        }
    }
}

fn build(layers: ConfigBuilder<DefaultState>) -> Result<Settings, ConfigError> {
    layers.build()?.try_deserialize()
}

fn complaint(origin: &str, error: &ConfigError) -> Complaint {
    Complaint(format!("{origin}: {}", shortened(&error.to_string(), 300)))
}

/// Checks a file with `toml`, whose errors have a place, and gives the line of each key at the top level.
fn check_file(text: &str) -> Result<Vec<(String, usize)>, Faults> {
    let fault = |error: toml::de::Error| {
        let place = Place::of_offset(text, error.span().map_or(0, |span| span.start));
        Faults::at(place, Problem::Setting { cause: shortened(error.message(), 300) })
    };
    toml::from_str::<Settings>(text).map_err(fault)?;
    let keys: HashMap<Spanned<String>, toml::Value> = toml::from_str(text).map_err(fault)?;
    Ok(keys.into_keys().map(|key| (key.get_ref().clone(), Place::of_offset(text, key.span().start).line)).collect())
}

fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(input: D) -> Result<T, D::Error> {
    String::deserialize(input)?.parse().map_err(Error::custom)
}

fn duration<'de, D: Deserializer<'de>>(input: D) -> Result<Duration, D::Error> {
    let value = toml::Value::deserialize(input)?;
    let duration = value.as_str().and_then(|text| humantime::parse_duration(text).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or_else(|| {
        let found = excerpt(&value.to_string());
        Error::custom(format!("{found} is not a duration above zero: expected one such as \"90s\" or \"15min\""))
    })
}

/// A bare word must be a level. As a target, a misspelt level would turn the whole log off without a word.
fn log_filter<'de, D: Deserializer<'de>>(input: D) -> Result<Targets, D::Error> {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn gather(file: &str, variables: &[[&str; 2]], map: Option<&str>) -> Result<Settings, String> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("my.toml");
        std::fs::write(&path, file).unwrap();
        let flags = Flags { config: Some(path), map: map.map(Into::into), ..Flags::default() };
        Settings::gather(&flags, variables.iter().map(|pair| pair.map(Into::into))).map_err(|Complaint(text)| text)
    }

    #[test]
    fn the_commented_file_states_the_defaults() {
        let stated = gather(include_str!("../../../etc/wargamed.toml"), &[], None).unwrap();
        let essence = |settings: Settings| (settings.listen, settings.map, settings.log, settings.house);
        assert_eq!(essence(stated), essence(Settings::default()));
    }

    #[test]
    fn flags_beat_the_environment_which_beats_the_file() {
        let file = "map = 'file'\nrules = 'file'\nlisten = 'file'\n[house]\ngrace = '1s'\nsilence = '1s'";
        let variables = [
            ["WARGAMED_MAP", "variable"],
            ["WARGAMED_RULES", "variable"],
            ["WARGAMED_DATA_DIR", "variable"],
            ["WARGAMED_HOUSE__GRACE", "1h"],
            ["WARGAMED_HOUSE__SIMULTANEOUS", "true"],
        ];
        let Settings { map, rules, data_dir, listen, house, .. } = gather(file, &variables, Some("flag")).unwrap();
        assert_eq!((map, listen.host), ("flag".into(), "file".into()));
        assert_eq!([rules, data_dir], [Some("variable".into()), Some("variable".into())]);
        assert_eq!((house.grace.as_secs(), house.silence.as_secs(), house.simultaneous), (3600, 1, true));
    }

    #[test]
    fn a_wrong_setting_is_named_with_its_place() {
        for (file, cause) in [
            ("\nlisen = 'a'", "my.toml:2:1: unknown field `lisen`"),
            ("listen = 'a b'", "my.toml:1:10: `a b` is not an address"),
            ("log = 'verbose'", "my.toml:1:7: `verbose` is not a log filter"),
            ("[house]\ngrace = 120", "my.toml:2:9: 120 is not a duration"),
            ("[house]\nsilence = '0s'", "my.toml:2:11: \"0s\" is not a duration"),
            ("map = ", "my.toml:1:7: "),
        ] {
            let complaint = gather(file, &[], None).unwrap_err();
            assert!(complaint.contains(cause), "{complaint}");
        }
        let complaint = gather("", &[["WARGAMED_HOUSE__GRACE", "soon"]], None).unwrap_err();
        assert!(complaint.starts_with("WARGAMED_HOUSE__GRACE: \"soon\" is not a duration"), "{complaint}");
    }
}
