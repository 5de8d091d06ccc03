//! Users' files: where they live, how their bytes become text, and how they are written without risk.

#[cfg(not(target_arch = "wasm32"))]
mod disk;

use serde::de::DeserializeOwned;
use yore::code_pages::CP1252;

#[cfg(not(target_arch = "wasm32"))]
pub use self::disk::{create_private_folder, data_dir, parse, read_beside, read_text, write_atomically};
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
    let text = match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest),
        [0xff, 0xfe, rest @ ..] | rest @ [1..=u8::MAX, 0, ..] => utf16(rest, u16::from_le_bytes).into(),
        [0xfe, 0xff, rest @ ..] | rest @ [0, 1..=u8::MAX, ..] => utf16(rest, u16::from_be_bytes).into(),
        _ => std::str::from_utf8(bytes).map_or_else(|_| CP1252.decode(bytes), Into::into),
    };
    if text.contains('\0') {
        return Err(problem!(NotText).into());
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(char::REPLACEMENT_CHARACTER as u16, unit));
    String::from_utf16_lossy(&units.collect::<Vec<_>>())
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
        assert_eq!(decode(b"\x9c\x92\x81").unwrap(), "œ’\u{81}");
        assert_eq!(decode(b"\x89PNG\0\0"), Err(problem!(NotText).into()));
    }
}
