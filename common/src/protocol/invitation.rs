//! One line that leads to a table: `wargame://HOST:PORT/TABLE#FINGERPRINT`, or the link for browsers,
//! `http://HOST:PORT/t/TABLE`.

use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};

use super::{Address, BadAddress};
use crate::fault::excerpt;

const SCHEME: &str = "wargame://";
/// Each with its usual port.
const WEB_SCHEMES: [(&str, u16); 2] = [("http://", 80), ("https://", 443)];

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

/// What follows a scheme in some text, up to the end of the link.
fn link_after<'a>(scheme: &str, text: &'a str) -> Option<&'a str> {
    let start = text.to_ascii_lowercase().find(scheme)? + scheme.len();
    let link = text[start..].split_whitespace().next().unwrap_or_default();
    Some(link.trim_end_matches(|letter: char| !letter.is_alphanumeric() && letter != ']'))
}

impl Invitation {
    /// Reads a link for browsers, without its scheme.
    fn of_page(link: &str, usual_port: u16) -> Result<Invitation, BadAddress> {
        let link = link.split(['?', '#']).next().unwrap_or_default();
        let authority = link.split('/').next().unwrap_or_default();
        let mut address: Address = authority.parse()?;
        if !authority.contains(':') || authority.ends_with(']') {
            address.port = usual_port;
        }
        let table = link.rsplit_once("/t/").map(|(_, table)| table.to_lowercase());
        Ok(Invitation { address, table, fingerprint: None })
    }
}

impl FromStr for Invitation {
    type Err = BadAddress;

    /// Finds the invitation in text that was pasted with words or punctuation around it.
    fn from_str(text: &str) -> Result<Invitation, BadAddress> {
        let Some(link) = link_after(SCHEME, text) else {
            let of_page = WEB_SCHEMES.into_iter().find_map(|(scheme, port)| Some((link_after(scheme, text)?, port)));
            return match of_page {
                Some((link, usual_port)) => Invitation::of_page(link, usual_port),
                None => Ok(Invitation { address: text.parse()?, table: None, fingerprint: None }),
            };
        };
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
    fn a_link_for_browsers_leads_a_window_to_the_same_table() {
        for (link, invitation) in [
            ("Come: http://192.168.1.5:6467/t/12AB.", "wargame://192.168.1.5:6467/12ab"),
            ("https://example.org/t/12ab?from=chat", "wargame://example.org:443/12ab"),
            ("http://[::1]/", "wargame://[::1]:80/"),
        ] {
            assert_eq!(link.parse::<Invitation>().unwrap().to_string(), invitation);
        }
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
