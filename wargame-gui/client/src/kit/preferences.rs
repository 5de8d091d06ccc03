//! What the window remembers of its user from one run to the next.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use wargame_common::fault::Faults;
use wargame_common::file;
use wargame_common::game::Level;
use wargame_common::protocol::Address;

use crate::ports::{Ports, Storage};
use crate::words::Language;

const FORMAT: u32 = 1;
const USUAL_VOLUME: u8 = 7;
const RECENT_KEPT: usize = 5;

/// How fast a turn is played out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::EnumIter, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub(crate) fn factor(self) -> f32 {
        match self {
            Speed::Slow => 0.6,
            Speed::Normal => 1.0,
            Speed::Fast | Speed::Instant => 2.5,
        }
    }

    pub(crate) fn label(self) -> String {
        t!("speed", speed = <&str>::from(self))
    }
}

/// How a fight of the wargame is shown, beside the shots on the board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::EnumIter, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum BattleScene {
    Off,
    Still,
    Moving,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Preferences {
    format: u32,
    /// By default, the locale's.
    pub(crate) language: Option<Language>,
    pub(crate) theme: Option<String>,
    pub(crate) name: String,
    pub(crate) speed: Speed,
    /// Whether a bell rings when a game over the network comes to wait for the player.
    pub(crate) bell: bool,
    /// Whether the wargame asks before a turn ends with attacks unused, no move, or the headquarters open.
    pub(crate) warn_of_unused_attacks: bool,
    /// Whether a turn of the wargame is left for the player to end even if no order can be given in it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) end_empty_turns_myself: bool,
    /// The built-in ruleset that the wargame was last set up with.
    pub(crate) ruleset: Option<String>,
    pub(crate) show_threats: bool,
    /// By default it moves, unless the system asks for reduced motion.
    pub(crate) battle_scene: Option<BattleScene>,
    /// Up to [`Preferences::LOUDEST`].
    volume: Option<u8>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) mute: bool,
    /// The id of the campaign that was last played, and its difficulty.
    pub(crate) campaign: Option<String>,
    pub(crate) difficulty: Option<Level>,
    /// In a page, the id of the table at which a mission is unfinished.
    pub(crate) mission_table: Option<String>,
    /// Whether the computer suggests each move of a card game at this screen.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) coach: bool,
    /// Whether the window looks for daemons on the local network, and announces the games that it hosts.
    pub(crate) local_network: bool,
    pub(crate) window_size: Option<[u16; 2]>,
    /// Addresses, the last used first.
    recent_servers: Vec<String>,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            format: FORMAT,
            language: None,
            theme: None,
            name: String::new(),
            speed: Speed::Normal,
            bell: true,
            warn_of_unused_attacks: true,
            end_empty_turns_myself: false,
            ruleset: None,
            show_threats: false,
            battle_scene: None,
            volume: None,
            mute: false,
            campaign: None,
            difficulty: None,
            mission_table: None,
            coach: false,
            local_network: true,
            window_size: None,
            recent_servers: Vec::new(),
        }
    }
}

impl Preferences {
    pub(crate) const LOUDEST: u8 = 10;

    pub(crate) fn volume(&self) -> u8 {
        self.volume.unwrap_or(USUAL_VOLUME).min(Preferences::LOUDEST)
    }

    pub(crate) fn set_volume(&mut self, volume: u8) {
        self.volume = Some(volume);
    }

    pub(crate) fn recent_servers(&self) -> impl Iterator<Item = Address> {
        self.recent_servers.iter().filter_map(|address| address.parse().ok()).take(RECENT_KEPT)
    }

    pub(crate) fn note_server(&mut self, address: &Address) {
        let address = address.to_string();
        self.recent_servers.retain(|known| *known != address);
        self.recent_servers.insert(0, address);
        self.recent_servers.truncate(RECENT_KEPT);
    }
}

/// The preferences, and the file that they are kept in.
pub(crate) struct PreferenceStore {
    current: Preferences,
    /// None if there is no place for one, or if it cannot be read and so must be left as it is.
    path: Option<PathBuf>,
}

/// A file of preferences that cannot be read.
pub(crate) struct UnreadablePreferences {
    pub(crate) path: PathBuf,
    pub(crate) faults: Faults,
}

fn read(storage: &dyn Storage, path: &Path) -> Result<Preferences, Faults> {
    if storage.exists(path) { file::read_toml(&storage.read_text(path)?, FORMAT) } else { Ok(Preferences::default()) }
}

fn write(storage: &dyn Storage, path: &Path, preferences: &Preferences) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        storage.create_private_folder(folder)?;
    }
    storage.write(path, &toml::to_string(preferences).map_err(io::Error::other)?)
}

impl PreferenceStore {
    /// If the file cannot be read, the defaults apply, but for the local network, which it may forbid.
    pub(crate) fn load(storage: &dyn Storage) -> (PreferenceStore, Option<UnreadablePreferences>) {
        let Some(path) = storage.data_path("preferences.toml") else {
            return (PreferenceStore { current: Preferences::default(), path: None }, None);
        };
        match read(storage, &path) {
            Ok(current) => (PreferenceStore { current, path: Some(path) }, None),
            Err(faults) => {
                let current = Preferences { local_network: false, ..Preferences::default() };
                (PreferenceStore { current, path: None }, Some(UnreadablePreferences { path, faults }))
            }
        }
    }

    pub(crate) fn get(&self) -> &Preferences {
        &self.current
    }

    /// Changes them here, and in their file, which another window may have changed meanwhile.
    pub(super) fn update(&mut self, ports: &Ports, change: impl Fn(&mut Preferences)) {
        let before = self.current.clone();
        change(&mut self.current);
        let Some(path) = self.path.as_deref().filter(|_| self.current != before) else { return };
        let warn = |cause: String| ports.platform.warn(&format!("{}: {cause}", path.display()));
        let mut stored = match read(&*ports.storage, path) {
            Ok(stored) => stored,
            Err(faults) => return warn(faults.to_string()),
        };
        change(&mut stored);
        if let Err(error) = write(&*ports.storage, path, &stored) {
            warn(error.to_string());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ports::fakes::Fakes;

    const PATH: &str = "/data/preferences.toml";

    #[test]
    fn the_frozen_sample_opens_and_a_change_keeps_another_windows() {
        let sample = include_str!("../../../../saves/formats/preferences-1.toml");
        let fakes = Fakes::default();
        fakes.storage.put(PATH, sample);
        let (mut store, unreadable) = PreferenceStore::load(&fakes.storage);
        assert!(unreadable.is_none());
        assert_eq!(toml::to_string(store.get()).unwrap(), sample);
        fakes.storage.put(PATH, sample.replace("Ada", "Grace"));
        store.update(&fakes.ports(), |preferences| preferences.speed = Speed::Slow);
        assert_eq!(fakes.storage.text(PATH), sample.replace("Ada", "Grace").replace("fast", "slow"));
    }

    #[test]
    fn a_file_that_cannot_be_read_is_named_and_left_alone() {
        let cases = [("format = 2", "needs a newer"), ("\nsped = 1", "line 2, column 1: unknown field `sped`")];
        for (text, cause) in cases {
            let fakes = Fakes::default();
            fakes.storage.put(PATH, text);
            let (mut store, unreadable) = PreferenceStore::load(&fakes.storage);
            assert!(unreadable.unwrap().faults.to_string().contains(cause));
            assert!(!store.get().local_network);
            store.update(&fakes.ports(), |preferences| preferences.bell ^= true);
            assert_eq!(fakes.storage.text(PATH), text);
        }
    }
}
