//! The port for the user's files.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use wargame_common::fault::Faults;

use super::Guard;

/// What is known of a plain file or a folder.
#[derive(Clone, Copy, Debug)]
pub struct FileFacts {
    /// Whether it is a folder.
    pub is_folder: bool,
    /// Its size in bytes.
    pub length: u64,
    /// When it last changed, since a moment that is the same for all files.
    pub modified: Duration,
}

/// Files in folders, by their paths.
pub trait Storage {
    /// The folder of the user's preferences, seats, maps, saves and themes.
    fn data_folder(&self) -> Option<PathBuf>;

    /// The user's home.
    fn home_folder(&self) -> Option<PathBuf>;

    /// The folder in which the program was started.
    fn working_folder(&self) -> Option<PathBuf>;

    /// What is at a path, unless that is nothing, or something other than a plain file or a folder.
    fn facts(&self, path: &Path) -> Option<FileFacts>;

    /// The same path without links or dots, as far as that can be known.
    fn canonical(&self, path: &Path) -> PathBuf;

    /// The paths of what is in a folder, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// A whole file.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// A text file of a bounded size, in any encoding that people save one in.
    fn read_text(&self, path: &Path) -> Result<String, Faults>;

    /// Writes a file so that it holds either its old content or all of the new.
    fn write(&self, path: &Path, text: &str) -> io::Result<()>;

    /// Makes a folder and those above it. One that exists is left as it is.
    fn create_folder(&self, path: &Path) -> io::Result<()>;

    /// The same for a folder that only the user may enter.
    fn create_private_folder(&self, path: &Path) -> io::Result<()>;

    /// Removes a file, or a folder with all that is in it.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Takes the lock of this name, or fails at once if any window has it. A crash frees it.
    fn lock(&self, path: &Path) -> io::Result<Guard>;

    /// Whether anything is there.
    fn exists(&self, path: &Path) -> bool {
        self.facts(path).is_some()
    }

    /// Whether a folder is there.
    fn is_folder(&self, path: &Path) -> bool {
        self.facts(path).is_some_and(|facts| facts.is_folder)
    }

    /// Whether a plain file is there.
    fn is_file(&self, path: &Path) -> bool {
        self.facts(path).is_some_and(|facts| !facts.is_folder)
    }

    /// The path of something in the data folder.
    fn data_path(&self, name: &str) -> Option<PathBuf> {
        Some(self.data_folder()?.join(name))
    }
}
