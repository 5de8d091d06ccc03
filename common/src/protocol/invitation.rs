//! One line that leads to a table: `wargame://HOST:PORT/TABLE#FINGERPRINT`.

use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use super::{Address, BadAddress};
use crate::fault::excerpt;

const SCHEME: &str = "wargame://";

/// SHA-256 in lower-case hexadecimal: how a certificate is named, and how a token is stored.
pub fn fingerprint(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Where to go. A bare `HOST[:PORT]` reads as one that names no table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The daemon.
    pub address: Address,
    /// The table's id.
    pub table: Option<String>,
    /// The fingerprint that the daemon's certificate must have.
    pub fingerprint: Option<String>,
}

impl FromStr for Invitation {
    type Err = BadAddress;

    /// Finds the invitation in text that was pasted with words or punctuation around it.
    fn from_str(text: &str) -> Result<Invitation, BadAddress> {
        let Some(start) = text.to_ascii_lowercase().find(SCHEME) else {
            return Ok(Invitation { address: text.parse()?, table: None, fingerprint: None });
        };
        let link = text[start + SCHEME.len()..].split_whitespace().next().unwrap_or_default();
        let link = link.trim_end_matches(|letter: char| !letter.is_alphanumeric() && letter != ']');
        let (link, fingerprint) = link.split_once('#').map_or((link, None), |(link, hex)| (link, Some(hex)));
        let (address, table) = link.split_once('/').map_or((link, None), |(address, table)| (address, Some(table)));
        if fingerprint.is_some_and(|hex| hex.len() != 64 || !hex.bytes().all(|digit| digit.is_ascii_hexdigit())) {
            return Err(BadAddress(excerpt(text)));
        }
        let table = table.filter(|table| !table.is_empty()).map(str::to_lowercase);
        Ok(Invitation { address: address.parse()?, table, fingerprint: fingerprint.map(str::to_lowercase) })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{SCHEME}{}/{}", self.address, self.table.as_deref().unwrap_or_default())?;
        if let Some(fingerprint) = &self.fingerprint {
            write!(f, "#{fingerprint}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stores hold the fingerprints of tokens, and windows those of certificates. The examples are those of FIPS 180.
    #[test]
    fn a_fingerprint_is_sha_256() {
        let two_blocks = b"abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq";
        assert_eq!(fingerprint(b"abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
        assert_eq!(fingerprint(two_blocks), "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1");
    }

    #[test]
    fn an_invitation_survives_the_message_around_it_but_not_being_cut() {
        let hex = fingerprint(b"abc");
        let link = format!("wargame://[::1]:7000/12ab#{hex}");
        for pasted in [link.clone(), format!("Join me: <{link}>. Soon!"), link.to_uppercase() + "\n"] {
            assert_eq!(pasted.parse::<Invitation>().unwrap().to_string(), link);
        }
        assert_eq!("example.org".parse::<Invitation>().unwrap().to_string(), "wargame://example.org:6467/");
        assert!(link[..link.len() - 1].parse::<Invitation>().is_err());
    }
}
