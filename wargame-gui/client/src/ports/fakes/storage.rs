//! Files in memory. The data folder is `/data`, and the user's home and working folder is `/home`.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::{Rc, Weak};
use std::time::Duration;

use wargame_common::fault::{Faults, Problem};
use wargame_common::file;

use crate::ports::{FileFacts, Guard, Storage};

#[derive(Default)]
struct Disk {
    /// Each with the number of the write that made it, which serves as its time.
    files: BTreeMap<PathBuf, (Vec<u8>, u64)>,
    writes: u64,
    folders: BTreeSet<PathBuf>,
    unreadable: BTreeSet<PathBuf>,
    locks: BTreeMap<PathBuf, Weak<()>>,
}

#[derive(Clone, Default)]
pub(crate) struct FakeStorage(Rc<RefCell<Disk>>);

impl FakeStorage {
    /// Writes a file, and makes its folders.
    pub(crate) fn put(&self, path: impl Into<PathBuf>, bytes: impl AsRef<[u8]>) {
        let path = path.into();
        let mut disk = self.0.borrow_mut();
        disk.folders.extend(path.ancestors().skip(1).map(PathBuf::from));
        disk.writes += 1;
        let file = (bytes.as_ref().to_vec(), disk.writes);
        disk.files.insert(path, file);
    }

    /// Makes reading this file fail.
    pub(crate) fn forbid(&self, path: impl Into<PathBuf>) {
        self.0.borrow_mut().unreadable.insert(path.into());
    }

    #[track_caller]
    pub(crate) fn text(&self, path: impl AsRef<Path>) -> String {
        String::from_utf8(self.read(path.as_ref()).unwrap()).unwrap()
    }

    /// The paths of the files in a folder and in those under it.
    pub(crate) fn files_under(&self, folder: &str) -> Vec<PathBuf> {
        self.0.borrow().files.keys().filter(|path| path.starts_with(folder)).cloned().collect()
    }

    /// The same files with no lock taken, as they would be found after a crash.
    pub(crate) fn after_a_crash(&self) -> FakeStorage {
        let copy = FakeStorage::default();
        for (path, (bytes, _)) in &self.0.borrow().files {
            copy.put(path, bytes);
        }
        copy
    }
}

impl Storage for FakeStorage {
    fn data_folder(&self) -> Option<PathBuf> {
        Some("/data".into())
    }

    fn home_folder(&self) -> Option<PathBuf> {
        Some("/home".into())
    }

    fn working_folder(&self) -> Option<PathBuf> {
        self.home_folder()
    }

    fn facts(&self, path: &Path) -> Option<FileFacts> {
        let disk = self.0.borrow();
        let Some((bytes, write)) = disk.files.get(path) else {
            return disk.folders.get(path).map(|_| FileFacts { is_folder: true, length: 0, modified: Duration::ZERO });
        };
        Some(FileFacts { is_folder: false, length: bytes.len() as u64, modified: Duration::from_secs(*write) })
    }

    fn canonical(&self, path: &Path) -> PathBuf {
        path.into()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        if !self.is_folder(folder) {
            return Err(io::ErrorKind::NotFound.into());
        }
        let disk = self.0.borrow();
        Ok(disk.files.keys().chain(&disk.folders).filter(|path| path.parent() == Some(folder)).cloned().collect())
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        if self.0.borrow().unreadable.contains(path) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        Ok(self.0.borrow().files.get(path).ok_or(io::ErrorKind::NotFound)?.0.clone())
    }

    fn read_text(&self, path: &Path) -> Result<String, Faults> {
        file::decode(&self.read(path).or(Err(Problem::Missing {}))?)
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        if !path.parent().is_some_and(|folder| self.is_folder(folder)) {
            return Err(io::ErrorKind::NotFound.into());
        }
        self.put(path, text);
        Ok(())
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        self.0.borrow_mut().folders.extend(path.ancestors().map(PathBuf::from));
        Ok(())
    }

    fn create_private_folder(&self, path: &Path) -> io::Result<()> {
        self.create_folder(path)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let mut disk = self.0.borrow_mut();
        disk.files.retain(|file, _| !file.starts_with(path));
        disk.folders.retain(|folder| !folder.starts_with(path));
        Ok(())
    }

    fn lock(&self, path: &Path) -> io::Result<Guard> {
        let locks = &mut self.0.borrow_mut().locks;
        if locks.get(path).is_some_and(|holder| holder.strong_count() > 0) {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        let holder = Rc::new(());
        locks.insert(path.into(), Rc::downgrade(&holder));
        Ok(Box::new(holder))
    }
}
