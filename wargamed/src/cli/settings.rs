//! The daemon's settings, gathered from the defaults, a file, the environment and the flags, in rising order.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use config::{Config, ConfigBuilder, ConfigError, Environment, File, FileFormat, builder::DefaultState};
use serde::Deserialize;
use toml::Spanned;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use wargame_common::fault::{Faults, Place, Problem, excerpt, shortened};
use wargame_common::file;
use wargame_common::protocol::{Address, DEFAULT_PORT};
use wargame_common::wargame::maps::{self, Source};
use wargame_common::wargame::v2::{Rules, Save};
use wargame_common::wonders::Catalog;

use super::club::ClubSettings;
use super::limits::LimitSettings;
use super::values::{duration, log_filter, optional, parsed};
use super::web::WebSettings;
use super::{CliError, Flags};
use crate::base::House;

const PREFIX: &str = "WARGAMED";
/// The variables that are settings, after the prefix.
const VARIABLES: &[&str] = &[
    "LISTEN",
    "DATA_DIR",
    "MAP",
    "RULES",
    "CARDS",
    "ALLOW_SAVED",
    "LOG",
    "LOG_FORMAT",
    "METRICS",
    "ANNOUNCE",
    "HOUSE__GRACE",
    "HOUSE__SILENCE",
    "HOUSE__SIMULTANEOUS",
    "TLS__CERTIFICATE",
    "TLS__KEY",
    "TLS__REQUIRED",
    "WEB__PUBLIC_URL",
    "WEB__PROXIES",
    "WEB__DOMAIN",
    "WEB__ACME_DIRECTORY",
    "WEB__ACME_ROOTS",
    "WEB__CLIENT",
    "CLUB__NAME",
    "CLUB__REGISTRATION",
    "CLUB__GUESTS",
    "CLUB__PLAIN_PASSWORDS",
    "CLUB__HOLIDAY_DAYS",
    "CLUB__NOTICE_DELAY",
    "CLUB__SMTP",
    "CLUB__MAIL_FROM",
    "CLUB__WEBHOOK",
    "CLUB__PUSH_SERVERS",
    "LIMITS__CONNECTIONS",
    "LIMITS__CONNECTIONS_PER_ADDRESS",
    "LIMITS__TABLES",
    "LIMITS__TABLES_PER_ADDRESS",
    "LIMITS__REQUESTS_PER_SECOND",
    "LIMITS__WORK_PER_MINUTE",
    "LIMITS__THINKING_PER_HOUR",
    "LIMITS__STORED_PER_DAY",
    "LIMITS__SENT_PER_SECOND",
    "LIMITS__MEMORY_PER_ADDRESS",
    "LIMITS__HELLO",
    "LIMITS__AWAY",
    "LIMITS__ABANDONED",
    "LIMITS__IDLE",
    "LIMITS__TRUSTED",
];

/// Every setting. `etc/wargamed.toml` explains each one.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
    #[serde(deserialize_with = "parsed")]
    pub(super) listen: Address,
    pub(super) data_dir: Option<PathBuf>,
    pub(super) map: Option<PathBuf>,
    pub(super) rules: Option<PathBuf>,
    pub(super) cards: Option<PathBuf>,
    pub(super) allow_saved: bool,
    #[serde(deserialize_with = "log_filter")]
    pub(super) log: Targets,
    pub(super) log_format: LogFormat,
    #[serde(deserialize_with = "optional")]
    pub(super) metrics: Option<Address>,
    pub(super) announce: Option<String>,
    pub(super) house: HouseSettings,
    pub(super) tls: TlsSettings,
    pub(super) web: WebSettings,
    pub(super) club: ClubSettings,
    pub(super) limits: LimitSettings,
    /// Where each key's value was set, if in a file or a variable.
    #[serde(skip)]
    origins: HashMap<String, String>,
    /// About variables that are no settings.
    #[serde(skip)]
    pub(super) warnings: Vec<String>,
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

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum LogFormat {
    Text,
    Json,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct TlsSettings {
    pub(super) certificate: Option<PathBuf>,
    pub(super) key: Option<PathBuf>,
    pub(super) required: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            listen: Address { host: "127.0.0.1".into(), port: DEFAULT_PORT },
            data_dir: file::data_dir(),
            map: None,
            rules: None,
            cards: None,
            allow_saved: false,
            log: Targets::new().with_default(LevelFilter::INFO),
            log_format: LogFormat::Text,
            metrics: None,
            announce: None,
            house: HouseSettings::default(),
            tls: TlsSettings::default(),
            web: WebSettings::default(),
            club: ClubSettings::default(),
            limits: LimitSettings::default(),
            origins: HashMap::new(),
            warnings: Vec::new(),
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
    pub(super) fn gather(flags: &Flags, environment: impl Iterator<Item = [String; 2]>) -> Result<Settings, CliError> {
        let mut layers = Config::builder();
        let mut origins = HashMap::new();
        let mut warnings = Vec::new();
        if let Some(path) = &flags.config {
            let (text, lines) = file::parse(path, |text| Ok((text.to_owned(), check_file(text)?))).map_err(CliError)?;
            origins.extend(lines.into_iter().map(|(key, line)| (key, format!("{}:{line}", path.display()))));
            layers = layers.add_source(File::from_str(&text, FileFormat::Toml));
        }
        for [name, value] in environment.filter(|[_, value]| !value.is_empty()) {
            let Some(key) = name.strip_prefix(PREFIX).and_then(|key| key.strip_prefix('_')) else { continue };
            if !VARIABLES.contains(&key) {
                let name = excerpt(&name);
                let known = VARIABLES.join(", ");
                warnings.push(format!("{name}: warning: no such setting; after {PREFIX}_ comes one of {known}"));
                continue;
            }
            let layer = Environment::with_prefix(PREFIX).prefix_separator("_").separator("__");
            let layer = layer.source(Some([(name.clone(), value)].into()));
            build(Config::builder().add_source(layer.clone())).map_err(|error| complaint(&name, &error))?;
            layers = layers.add_source(layer);
            origins.insert(key.to_lowercase(), name);
        }
        let listen = flags.listen.as_ref().map(Address::to_string);
        for (key, value) in [
            ("listen", &listen),
            ("data_dir", &flags.data_dir),
            ("map", &flags.map),
            ("rules", &flags.rules),
            ("cards", &flags.cards),
        ] {
            if let Some(value) = value {
                layers = layers.set_override(key, value.as_str()).map_err(|error| complaint(key, &error))?;
                origins.remove(key);
            }
        }
        Ok(Settings { origins, warnings, ..build(layers).map_err(|error| complaint("settings", &error))? })
    }

    /// Whether a file is meant as settings, right or wrong: by its name, or by a key that no game's file has.
    pub(super) fn are_meant(path: &Path, text: &str) -> bool {
        let sections = ["[house]", "[tls]", "[web]", "[club]", "[limits]"];
        let is_setting = |line: &str| {
            let key = line.split_once('=').map(|(key, _)| key.trim().to_uppercase());
            sections.iter().any(|section| line.starts_with(section))
                || key.is_some_and(|key| VARIABLES.contains(&&*key))
        };
        let lines = || text.lines().map(str::trim_start);
        let is_of_a_game = lines().any(|line| line.starts_with("[[") || line.starts_with("[formulas]"));
        !is_of_a_game && (path.ends_with("wargamed.toml") || lines().any(is_setting))
    }

    pub(super) fn data_dir(&self) -> Result<&Path, CliError> {
        let missing = || CliError("this user has no home folder: give --data-dir".into());
        let folder = self.data_dir.as_deref().ok_or_else(missing)?;
        if folder.starts_with("~") && !folder.exists() {
            return Err(
                self.blame("data_dir", "only a shell takes `~` for the home folder: write its whole path".into())
            );
        }
        Ok(folder)
    }

    /// The cards of Seven Wonders.
    pub(super) fn read_cards(&self) -> Result<Arc<Catalog>, CliError> {
        let Some(path) = &self.cards else { return Ok(Catalog::first_edition()) };
        file::parse(path, Catalog::read).map_err(|text| self.blame("cards", text))
    }

    /// The rules of games that name none.
    pub(super) fn read_rules(&self) -> Result<Arc<Rules>, CliError> {
        let Some(path) = &self.rules else { return Ok(Rules::classic()) };
        maps::read_rules(path).map_err(|text| self.blame("rules", text))
    }

    /// The house table's map. Unless one is named, it is the shipped one, whatever the data folder holds.
    pub(super) fn read_map(&self, rules: &Arc<Rules>) -> Result<Save, CliError> {
        let name = self.map.as_deref().unwrap_or(Path::new(maps::default_for(rules)));
        let source = Source::find(name, self.data_dir.as_deref().filter(|_| self.map.is_some()));
        let map = source.open(rules).map_err(|text| self.blame("map", text))?;
        if map.situation.ending.is_some() {
            let text = format!("{}: this game is over, so no table can start on it", name.display());
            return Err(self.blame("map", text));
        }
        Ok(map)
    }

    /// Adds to a complaint about a setting's value the place where that was set. A section may be set in several.
    pub(super) fn blame(&self, key: &str, text: String) -> CliError {
        let mut places = Vec::new();
        for (name, origin) in &self.origins {
            if name.split("__").next() == Some(key) {
                places.push(format!("\n{origin}: `{}` is set here", name.replace("__", ".")));
            }
        }
        places.sort();
        CliError(text + &places.concat())
    }
}

fn build(layers: ConfigBuilder<DefaultState>) -> Result<Settings, ConfigError> {
    layers.build()?.try_deserialize()
}

fn complaint(origin: &str, error: &ConfigError) -> CliError {
    CliError(format!("{origin}: {}", shortened(&error.to_string(), 300)))
}

/// Checks a file with `toml`, whose errors have a place, and gives the line of each key at the top level.
fn check_file(text: &str) -> Result<Vec<(String, usize)>, Faults> {
    let fault = |error: toml::de::Error| {
        let (place, mut cause) = file::explain_toml(text, &error);
        let follows_key =
            error.span().and_then(|span| text.get(..span.start)).is_some_and(|it| it.trim_end().ends_with('='));
        if follows_key && text.parse::<toml::Table>().is_err() {
            cause += ": put a text in quotes, and write true or false for yes or no";
        }
        Faults::at(place, Problem::Setting { cause })
    };
    toml::from_str::<Settings>(text).map_err(fault)?;
    let keys: HashMap<Spanned<String>, toml::Value> = toml::from_str(text).map_err(fault)?;
    Ok(keys.into_keys().map(|key| (key.get_ref().clone(), Place::of_offset(text, key.span().start).line)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gather(file: &str, variables: &[[&str; 2]], map: Option<&str>) -> Result<Settings, String> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("my.toml");
        std::fs::write(&path, file).unwrap();
        let flags = Flags { config: Some(path), map: map.map(Into::into), ..Flags::default() };
        Settings::gather(&flags, variables.iter().map(|pair| pair.map(Into::into))).map_err(|CliError(text)| text)
    }

    #[test]
    fn the_commented_file_states_the_defaults() {
        let stated = gather(include_str!("../../../etc/wargamed.toml"), &[], None).unwrap();
        let essence = |settings: Settings| {
            (
                settings.limits.to_limits(),
                settings.club.to_options(),
                settings.listen,
                settings.map,
                settings.log,
                settings.house,
            )
        };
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
        assert_eq!((map, listen.host), (Some("flag".into()), "file".into()));
        assert_eq!([rules, data_dir], [Some("variable".into()), Some("variable".into())]);
        assert_eq!((house.grace.as_secs(), house.silence.as_secs(), house.simultaneous), (3600, 1, true));
    }

    #[test]
    fn a_complaint_about_a_section_names_the_variables_that_set_it() {
        let settings = gather("", &[["WARGAMED_HOUSE__GRACE", "1h"]], None).unwrap();
        let CliError(text) = settings.blame("house", "it is wrong".into());
        assert_eq!(text, "it is wrong\nWARGAMED_HOUSE__GRACE: `house.grace` is set here");
    }

    #[test]
    fn both_ends_of_the_range_of_durations_are_taken() {
        let house = gather("[house]\ngrace = '100years'\nsilence = '1ms'", &[], None).unwrap().house;
        assert_eq!((house.grace.as_secs(), house.silence.as_millis()), (3_155_760_000, 1));
    }

    #[test]
    fn a_tilde_does_not_become_a_folder() {
        let CliError(complaint) = gather("data_dir = '~/club'", &[], None).unwrap().data_dir().unwrap_err();
        assert!(complaint.contains("my.toml:1") && complaint.contains("write its whole path"), "{complaint}");
    }

    #[test]
    fn a_wrong_setting_is_named_with_its_place() {
        for (file, cause) in [
            ("\nlisen = 'a'", "my.toml:2:1: unknown field `lisen`"),
            ("listen = 'a b'", "my.toml:1:10: `a b` is not an address"),
            ("log = 'verbose'", "my.toml:1:7: `verbose` is not a log filter"),
            ("[house]\ngrace = 120", "my.toml:2:9: 120 is not a duration"),
            ("[house]\nsilence = '0s'", "my.toml:2:11: \"0s\" is not a duration"),
            ("[limits]\ntables = 0", "my.toml:2:10: invalid value"),
            ("[limits]\ntrusted = ['home']", "my.toml:2:11: `home` is not an address or a network"),
            ("[house]\ngrace = '101years'", "is not a duration from 1 ms to 100 years"),
            ("[house]\ngrace = '999us'", "is not a duration from 1 ms to 100 years"),
            ("[limits]\nsent_per_second = 'much'", "my.toml:2:19: \"much\" is not a size"),
            ("map\u{a0}= 'a'", "my.toml:1:4: there is an invisible character here, U+00A0"),
            ("map = ", "my.toml:1:7: "),
        ] {
            let complaint = gather(file, &[], None).unwrap_err();
            assert!(complaint.contains(cause), "{complaint}");
        }
        let complaint = gather("", &[["WARGAMED_HOUSE__GRACE", "soon"]], None).unwrap_err();
        assert!(complaint.starts_with("WARGAMED_HOUSE__GRACE: \"soon\" is not a duration"), "{complaint}");
    }
}
