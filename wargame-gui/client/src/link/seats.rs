//! The seats that this user holds, each in a file with its token, so that a window can take one again.
//!
//! A window locks the seats that it sits in. Another window therefore leaves them alone, and a crash frees them.

use std::cmp::Reverse;
use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use wargame_common::game::Seat;
use wargame_common::protocol::Address;

use crate::ports::{Guard, Ports};

const EXTENSION: &str = "seat";
/// The version of a seat's file. One without a `format` is version 1, which has no `hosted_at` or `is_hotseat`.
const FORMAT: u32 = 2;

/// A seat's file, as JSON.
#[derive(Serialize, Deserialize)]
struct SeatFile<Content> {
    format: Option<u32>,
    #[serde(flatten)]
    content: Content,
}

/// What it takes to sit in a seat again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SeatToken {
    /// None for a daemon in the window.
    pub(crate) address: Option<Address>,
    /// Where that daemon listens, if the window hosts the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) hosted_at: Option<SocketAddr>,
    pub(crate) table: String,
    pub(crate) seat: Seat,
    pub(crate) token: String,
    /// Whether the window was still at this table when it last ended.
    #[serde(default)]
    pub(crate) was_open: bool,
    /// Whether the user holds every person's seat at this table of another daemon.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_hotseat: bool,
}

/// A seat in a file that no window has locked.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StoredSeat {
    pub(crate) token: SeatToken,
    path: PathBuf,
}

/// A seat in a file that this window has locked.
pub(crate) struct LockedSeat {
    pub(crate) stored: StoredSeat,
    _lock: Guard,
}

/// What becomes of a seat when its link is dropped.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum OnLeave {
    /// The window comes back to it when it next starts.
    Resume,
    /// It stays among "my games".
    Shelve,
    GiveUp,
}

/// Where the seats at other daemons are kept.
pub(super) fn remote_folder(ports: &Ports) -> Option<PathBuf> {
    ports.storage.data_path("seats")
}

/// The free seats at other daemons, the last used first.
pub(crate) fn remote(ports: &Ports) -> Vec<StoredSeat> {
    remote_folder(ports).map_or_else(Vec::new, |folder| list(ports, &folder))
}

/// The free seats in a folder, the last used first. A file that cannot be read is logged, and left as it is.
pub(crate) fn list(ports: &Ports, folder: &Path) -> Vec<StoredSeat> {
    let paths = ports.list_if_there(folder);
    let mut seats = Vec::new();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|extension| extension == EXTENSION)) {
        match StoredSeat::read(ports, path) {
            Ok(seat) if seat.is_free(ports) => seats.push(seat),
            Ok(_) => {}
            // Another window may have just given it up.
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => ports.platform.warn(&format!("cannot read the seat in {}: {error}", path.display())),
        }
    }
    seats.sort_by_cached_key(|seat| Reverse(ports.storage.facts(&seat.path).map(|facts| facts.modified)));
    seats
}

impl StoredSeat {
    fn read(ports: &Ports, path: &Path) -> io::Result<StoredSeat> {
        let SeatFile::<serde_json::Value> { format, content } = serde_json::from_slice(&ports.storage.read(path)?)?;
        if let Some(found) = format.filter(|found| *found > FORMAT) {
            return Err(io::Error::other(format!(
                "format {found} needs a newer Wargame: this one reads format {FORMAT}"
            )));
        }
        let token = serde_json::from_value(content)?;
        Ok(StoredSeat { token, path: path.into() })
    }

    fn lock_path(&self) -> PathBuf {
        self.path.with_extension("lock")
    }

    fn is_free(&self, ports: &Ports) -> bool {
        ports.storage.lock(&self.lock_path()).is_ok()
    }

    /// Whether it is at the daemon that has this address.
    pub(crate) fn is_at(&self, address: &Address) -> bool {
        self.token.address.as_ref() == Some(address)
    }

    /// Fails if another window sits in it.
    pub(crate) fn lock(self, ports: &Ports) -> io::Result<LockedSeat> {
        let lock = ports.storage.lock(&self.lock_path())?;
        Ok(LockedSeat { stored: self, _lock: lock })
    }

    /// Removes its files.
    pub(crate) fn forget(&self, ports: &Ports) {
        for path in [self.path.clone(), self.lock_path()] {
            if let Err(error) = ports.storage.remove(&path)
                && error.kind() != io::ErrorKind::NotFound
            {
                ports.platform.warn(&format!("cannot remove {}: {error}", path.display()));
            }
        }
    }
}

impl LockedSeat {
    /// Takes a new file's name in this folder. The file is made by [`LockedSeat::write`].
    pub(super) fn new(ports: &Ports, folder: &Path, token: SeatToken) -> io::Result<LockedSeat> {
        ports.storage.create_private_folder(folder)?;
        let path = folder.join(ports.unique_name()).with_extension(EXTENSION);
        StoredSeat { token, path }.lock(ports)
    }

    pub(super) fn write(&mut self, ports: &Ports, was_open: bool) -> io::Result<()> {
        self.stored.token.was_open = was_open;
        let file = SeatFile { format: Some(FORMAT), content: &self.stored.token };
        ports.storage.write(&self.stored.path, &serde_json::to_string(&file)?)
    }

    /// Unlocks it, and keeps or forgets it.
    pub(super) fn release(mut self, ports: &Ports, on_leave: OnLeave) {
        if on_leave == OnLeave::GiveUp {
            self.stored.forget(ports);
        } else if let Err(error) = self.write(ports, on_leave == OnLeave::Resume) {
            ports.platform.warn(&format!("cannot keep the seat's token: {error}"));
        }
    }
}
