//! Users' files: where they live, how their bytes become text, and how they are written without risk.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use serde::de::DeserializeOwned;

use crate::fault::{Faults, problem};

/// The largest file that is read, in bytes: the largest board text, in UTF-16.
pub const MAX_FILE_BYTES: u64 = 8 << 20;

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
    File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)).map_err(
        |error| match error.kind() {
            io::ErrorKind::NotFound => problem!(Missing),
            _ => problem!(Unreadable, cause = error),
        },
    )?;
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

/// Reads TOML whose `format`, if it has one, is `known` or an earlier one.
pub fn read_toml<T: DeserializeOwned>(text: &str, known: u32) -> Result<T, Faults> {
    crate::data::read(text, known, crate::data::MAX_BYTES)
}

/// Turns UTF-8, UTF-16 or Windows-1252 into text with LF line ends and no byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String, Faults> {
    let text = match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, _)), _) => encoding.decode(bytes).0,
        (None, [1..=u8::MAX, 0, ..]) => UTF_16LE.decode(bytes).0,
        (None, [0, 1..=u8::MAX, ..]) => UTF_16BE.decode(bytes).0,
        (None, _) => std::str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode(bytes).0, Into::into),
    };
    if text.contains('\0') {
        return Err(problem!(NotText).into());
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
        for bytes in [
            b"for\xc3\xaat\n".to_vec(),
            b"\xef\xbb\xbffor\xc3\xaat\r\n".to_vec(),
            b"for\xeat\r".to_vec(),
            utf16("\u{feff}forêt\r\n", u16::to_le_bytes),
            utf16("\u{feff}forêt\n", u16::to_be_bytes),
            utf16("forêt\n", u16::to_le_bytes),
            utf16("forêt\n", u16::to_be_bytes),
        ] {
            assert_eq!(decode(&bytes).unwrap(), "forêt\n", "{bytes:?}");
        }
        assert_eq!(decode(b"\x89PNG\0\0"), Err(problem!(NotText).into()));
    }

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
