//! The seats that this user holds, each in a file with its token, so that a window can take one again.
//!
//! A window locks the seats that it sits in. Another window therefore leaves them alone, and a crash frees them.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use uuid::Uuid;
use wargame_common::file::{create_private_folder, data_dir, write_atomically};
use wargame_common::game::Seat;
use wargame_common::protocol::{Address, HOUSE_TABLE};

const EXTENSION: &str = "seat";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Claim {
    /// None for a daemon in the window.
    pub(crate) address: Option<Address>,
    pub(crate) table: String,
    pub(crate) seat: Seat,
    pub(crate) token: String,
    /// Whether the window was still at this table when it last ended.
    pub(crate) was_open: bool,
}

/// A claim in a file that no window has locked.
#[derive(Clone, Debug)]
pub(crate) struct Kept {
    pub(crate) claim: Claim,
    path: PathBuf,
}

/// A claim in a file that this window has locked.
#[derive(Debug)]
pub(crate) struct Held {
    pub(crate) kept: Kept,
    _lock: File,
}

/// Where the seats at other daemons are kept.
pub(super) fn remote_folder() -> Option<PathBuf> {
    Some(data_dir()?.join("seats"))
}

/// The free seats at other daemons, the last used first.
pub(crate) fn remote() -> Vec<Kept> {
    remote_folder().map_or_else(Vec::new, |folder| list(&folder))
}

/// The free seats in a folder, the last used first.
pub(crate) fn list(folder: &Path) -> Vec<Kept> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let read = |path: PathBuf| Some(Kept { claim: serde_json::from_slice(&fs::read(&path).ok()?).ok()?, path });
    let seats = paths.filter(|path| path.extension().is_some_and(|extension| extension == EXTENSION)).filter_map(read);
    let mut seats: Vec<_> = seats.filter(|kept| kept.clone().hold().is_ok()).collect();
    seats.sort_by_cached_key(|kept| Reverse(fs::metadata(&kept.path).and_then(|file| file.modified()).ok()));
    seats
}

impl Kept {
    pub(crate) fn hold(self) -> io::Result<Held> {
        let lock = File::create(self.path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Held { kept: self, _lock: lock })
    }

    pub(crate) fn forget(&self) {
        let _ = (fs::remove_file(&self.path), fs::remove_file(self.path.with_extension("lock")));
    }
}

impl Held {
    fn write(&mut self, was_open: bool) -> io::Result<()> {
        self.kept.claim.was_open = was_open;
        write_atomically(&self.kept.path, &serde_json::to_string(&self.kept.claim)?)
    }
}

/// What becomes of a seat when its link is dropped.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Parting {
    /// The window comes back to it when it next starts.
    Resume,
    /// It stays among "my games".
    Shelve,
    GiveUp,
}

/// A link's seat, if it has one, which both ends of the link can settle.
#[derive(Clone)]
pub(super) struct Holding(Arc<Mutex<Option<Held>>>);

impl Holding {
    pub(super) fn new(held: Option<Held>) -> Holding {
        Holding(Arc::new(Mutex::new(held)))
    }

    pub(super) fn keep(&self, folder: &Path, claim: Claim) -> io::Result<()> {
        let mut held = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let seat = claim.seat;
        if held.is_none() {
            create_private_folder(folder)?;
            *held =
                Some(Kept { claim, path: folder.join(Uuid::new_v4().to_string()).with_extension(EXTENSION) }.hold()?);
        }
        held.as_mut().map_or(Ok(()), |held| {
            held.kept.claim.seat = seat;
            held.write(true)
        })
    }

    /// Walking away from the house table loses its seat, whatever the parting. Losing the link does not.
    pub(super) fn settle(&self, parting: Parting, walks_away: bool) {
        let is_lost = |claim: &Claim| parting == Parting::GiveUp || (walks_away && claim.table == HOUSE_TABLE);
        match self.0.lock().unwrap_or_else(PoisonError::into_inner).take() {
            Some(held) if is_lost(&held.kept.claim) => held.kept.forget(),
            Some(mut held) => drop(held.write(parting == Parting::Resume)),
            None => {}
        }
    }
}
