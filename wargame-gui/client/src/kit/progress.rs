//! Keeps what the player has achieved alone: in a file of this device's, and in the account of a member.

use std::cell::Ref;
use std::path::{Path, PathBuf};

use wargame_common::club::ClubRequest;
use wargame_common::fault::Faults;
use wargame_common::progress::Progress;

use super::Context;
use crate::ports::Ports;

pub(super) struct ProgressStore {
    current: Progress,
    path: Option<PathBuf>,
    /// The account that was last sent all of it.
    shared_with: Option<String>,
}

fn read(ports: &Ports, path: &Path) -> Result<Progress, Faults> {
    if ports.storage.exists(path) { Progress::read(&ports.storage.read_text(path)?) } else { Ok(Progress::default()) }
}

impl ProgressStore {
    pub(super) fn load(ports: &Ports) -> ProgressStore {
        let path = ports.storage.data_path("progress.json");
        let current = path.as_ref().and_then(|path| read(ports, path).ok()).unwrap_or_default();
        ProgressStore { current, path, shared_with: None }
    }

    /// Adds it to the file, which another window may have added to. One that cannot be read is left as it is.
    fn save(&mut self, ports: &Ports) -> Result<(), String> {
        let Some(path) = &self.path else { return Ok(()) };
        self.current.merge(read(ports, path).map_err(|faults| faults.to_string())?);
        let folder = path.parent().map_or(Ok(()), |folder| ports.storage.create_private_folder(folder));
        folder.and_then(|()| ports.storage.write(path, &self.current.to_file())).map_err(|error| error.to_string())
    }
}

impl Context {
    pub(crate) fn progress(&self) -> Ref<'_, Progress> {
        Ref::map(self.progress.borrow(), |store| &store.current)
    }

    /// Tells the player if the file of progress cannot be read, since nothing will then be added to it.
    pub(crate) fn report_unreadable_progress(&mut self) {
        let Some(path) = self.progress.borrow().path.clone() else { return };
        if let Err(faults) = read(&self.ports, &path) {
            self.report_faults(path.display().to_string(), faults.listed(), faults.unlisted());
        }
    }

    /// Adds to the player's progress, and keeps it.
    pub(crate) fn achieve(&self, add: impl FnOnce(&mut Progress)) {
        let mut store = self.progress.borrow_mut();
        let before = store.current.clone();
        add(&mut store.current);
        if store.current == before {
            return;
        }
        store.shared_with = None;
        if let Err(cause) = store.save(&self.ports) {
            self.warn(&format!("cannot keep the player's progress: {cause}"));
        }
    }

    /// Merges it with the account's, if a member has signed in or has achieved something since that was last done.
    pub(super) fn share_progress(&mut self) {
        let account = self.account().map(String::from);
        let last = std::mem::replace(&mut self.progress.get_mut().shared_with, account.clone());
        if account.is_none() || account == last {
            return;
        }
        let progress = self.progress().clone();
        self.ask_club(&ClubRequest::Progress { progress }, |answer, cx| match answer {
            Ok(reply) => cx.achieve(|progress| progress.merge(reply.progress.unwrap_or_default())),
            Err(cause) => cx.warn(&format!("cannot keep the player's progress in the account: {}", cause.say())),
        });
    }

    /// Has it merged anew, as must be done after the link has broken.
    pub(super) fn doubt_shared_progress(&mut self) {
        self.progress.get_mut().shared_with = None;
    }
}
