//! Finds, reads and writes files on a disk, which a browser does not have.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::{MAX_FILE_BYTES, decode};
use crate::fault::{Faults, problem};

/// The platform's folder for the user's maps, saves and theme.
pub fn data_dir() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "wargame").map(|folders| folders.data_dir().to_owned())
}

/// Makes a folder that only its owner can enter. One that exists is left as it is.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Reads a text file in any encoding that [`decode`] knows.
pub fn read_text(path: &Path) -> Result<String, Faults> {
    let mut bytes = Vec::new();
    let unreadable = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => problem!(Missing),
        _ => problem!(Unreadable, cause = error),
    };
    let file = File::open(path).map_err(unreadable)?;
    file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(problem!(TooLarge, limit = MAX_FILE_BYTES).into());
    }
    decode(&bytes)
}

/// Reads a text file and parses it, or words what is wrong with it for a terminal.
pub fn parse<T>(path: &Path, parser: impl FnOnce(&str) -> Result<T, Faults>) -> Result<T, String> {
    let name = path.to_string_lossy();
    let text = read_text(path).map_err(|faults| faults.render(&name, ""))?;
    parser(&text).map_err(|faults| faults.render(&name, &text))
}

/// Writes a file so that it holds either its old content or all of the new, whatever happens on the way.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    // Writing through a link keeps the link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new().prefix(".wargame-").make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

/// The text of the file of this name in the same folder as another, or why it cannot be read.
pub fn read_beside(other: &Path, name: &str) -> Result<String, String> {
    read_text(&other.with_file_name(name)).map_err(|faults| faults.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        let save = folder.path().join("a.save");
        write_atomically(&save, "old").unwrap();
        write_atomically(&save, "new").unwrap();
        fs::create_dir(folder.path().join("taken")).unwrap();
        assert!(write_atomically(&folder.path().join("taken"), "lost").is_err());
        assert_eq!(read_text(&save).unwrap(), "new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
