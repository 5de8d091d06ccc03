//! Users' files: where they live, how their bytes become text, and how they are written without risk.

#[cfg(not(target_arch = "wasm32"))]
mod disk;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use serde::de::DeserializeOwned;

#[cfg(not(target_arch = "wasm32"))]
pub use self::disk::{create_private_folder, data_dir, parse, read_text, write_atomically};
use crate::fault::{Faults, Place, problem};

/// The largest file that is read, in bytes: the largest board text, in UTF-16.
pub const MAX_FILE_BYTES: u64 = 8 << 20;

/// Reads TOML whose `format`, if it has one, is `known` or an earlier one.
pub fn read_toml<T: DeserializeOwned>(text: &str, known: u32) -> Result<T, Faults> {
    crate::data::read(text, known, crate::data::MAX_BYTES)
}

/// The place and the cause of an error in a TOML text. If an invisible character breaks the syntax, that is named.
pub fn explain_toml(text: &str, error: &toml::de::Error) -> (Place, String) {
    let (offset, cause) = crate::data::explain(text, error);
    (Place::of_offset(text, offset), cause)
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
}
