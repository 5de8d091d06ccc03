//! The user's files, on the disk.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use wargame_client::ports::{FileFacts, Guard, Storage};
use wargame_common::fault::Faults;
use wargame_common::file;

pub(super) struct Disk;

impl Storage for Disk {
    fn data_folder(&self) -> Option<PathBuf> {
        file::data_dir()
    }

    fn home_folder(&self) -> Option<PathBuf> {
        std::env::home_dir()
    }

    fn working_folder(&self) -> Option<PathBuf> {
        std::env::current_dir().ok()
    }

    fn facts(&self, path: &Path) -> Option<FileFacts> {
        let metadata = fs::metadata(path).ok().filter(|metadata| metadata.is_file() || metadata.is_dir())?;
        let modified = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Some(FileFacts { is_folder: metadata.is_dir(), length: metadata.len(), modified: modified.unwrap_or_default() })
    }

    /// A device or a pipe is there too, and must not be replaced without a question.
    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn canonical(&self, path: &Path) -> PathBuf {
        fs::canonicalize(path).unwrap_or_else(|_| path.into())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect())
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn read_text(&self, path: &Path) -> Result<String, Faults> {
        file::read_text(path)
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        file::write_atomically(path, text)
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn create_private_folder(&self, path: &Path) -> io::Result<()> {
        file::create_private_folder(path)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if fs::symlink_metadata(path)?.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }
    }

    fn lock(&self, path: &Path) -> io::Result<Guard> {
        let lock = File::create(path)?;
        lock.try_lock()?;
        Ok(Box::new(lock))
    }
}
