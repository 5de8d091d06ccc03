//! What the window remembers of its user from one run to the next.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use wargame_common::fault::Faults;
use wargame_common::file;
use wargame_common::protocol::Address;

use crate::words::Language;

const FORMAT: u32 = 1;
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
    pub(crate) warn_of_unused_attacks: bool,
    pub(crate) show_threats: bool,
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
            show_threats: false,
            local_network: true,
            window_size: None,
            recent_servers: Vec::new(),
        }
    }
}

impl Preferences {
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

thread_local! {
    /// With their file, once that has been read.
    static CURRENT: RefCell<(Rc<Preferences>, Option<PathBuf>)> = RefCell::default();
}

fn read(path: &Path) -> Result<Preferences, Faults> {
    if path.exists() { file::read_toml(&file::read_text(path)?, FORMAT) } else { Ok(Preferences::default()) }
}

/// A file that cannot be read is left as it is. The defaults apply, but for the local network, which it may forbid.
pub(crate) fn load(path: &Path) -> Result<(), Faults> {
    CURRENT.set((Preferences { local_network: false, ..Preferences::default() }.into(), None));
    CURRENT.set((read(path)?.into(), Some(path.into())));
    Ok(())
}

pub(crate) fn get() -> Rc<Preferences> {
    CURRENT.with_borrow(|(preferences, _)| preferences.clone())
}

/// Changes them here, and in their file, which another window may have changed meanwhile.
pub(crate) fn update(change: impl Fn(&mut Preferences)) {
    CURRENT.with_borrow_mut(|(preferences, path)| {
        let before = Preferences::clone(preferences);
        change(Rc::make_mut(preferences));
        let Some(path) = path.as_deref().filter(|_| **preferences != before) else { return };
        let Ok(mut stored) = read(path) else { return };
        change(&mut stored);
        let folder = path.parent().map_or(Ok(()), file::create_private_folder);
        let text = toml::to_string(&stored).unwrap_or_default();
        if let Err(error) = folder.and_then(|()| file::write_atomically(path, &text)) {
            eprintln!("{}: {error}", path.display());
        }
    });
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_frozen_sample_opens_and_a_change_keeps_another_windows() {
        let (folder, sample) = (tempfile::tempdir().unwrap(), include_str!("../../saves/formats/preferences-1.toml"));
        let path = folder.path().join("preferences.toml");
        fs::write(&path, sample).unwrap();
        load(&path).unwrap();
        assert_eq!(toml::to_string(&*get()).unwrap(), sample);
        fs::write(&path, sample.replace("Ada", "Grace")).unwrap();
        update(|preferences| preferences.speed = Speed::Slow);
        assert_eq!(fs::read_to_string(&path).unwrap(), sample.replace("Ada", "Grace").replace("fast", "slow"));
    }

    #[test]
    fn a_file_that_cannot_be_read_is_named_and_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("preferences.toml");
        for (text, cause) in [("format = 2", "needs a newer"), ("\nsped = 1", "line 2, column 1: unknown field `sped`")]
        {
            fs::write(&path, text).unwrap();
            assert!(load(&path).unwrap_err().to_string().contains(cause));
            assert!(!get().local_network);
            update(|preferences| preferences.bell ^= true);
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }
}
