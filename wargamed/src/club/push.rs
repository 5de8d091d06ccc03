//! Where the daemon may push to, and the key with which it signs.
//!
//! A push address comes from a member. It must not make the daemon call what only the daemon can reach.

use std::net::IpAddr;

use hyper::Uri;
use ipnet::IpNet;
use ring::rand::SystemRandom;
use ring::signature::{ECDSA_P256_SHA256_FIXED_SIGNING, EcdsaKeyPair};
use rusqlite::Connection;

use super::{change, value};

/// The longest push address, in bytes.
const MAX_ENDPOINT_LENGTH: usize = 2048;
/// What IANA's registries of special addresses have in IPv4, and in the part of IPv6 that is global.
const SPECIAL_NETWORKS: [&str; 18] = [
    "0.0.0.0/8",
    "10.0.0.0/8",
    "100.64.0.0/10",
    "127.0.0.0/8",
    "169.254.0.0/16",
    "172.16.0.0/12",
    "192.0.0.0/24",
    "192.0.2.0/24",
    "192.88.99.0/24",
    "192.168.0.0/16",
    "198.18.0.0/15",
    "198.51.100.0/24",
    "203.0.113.0/24",
    "224.0.0.0/3",
    "2001::/23",
    "2001:db8::/32",
    "2002::/16",
    "3fff::/20",
];

/// Whether an address is one on the internet.
pub(crate) fn is_public(address: IpAddr) -> bool {
    let address = address.to_canonical();
    let is_in = |network: &str| network.parse::<IpNet>().is_ok_and(|network| network.contains(&address));
    (address.is_ipv4() || is_in("2000::/3")) && !SPECIAL_NETWORKS.into_iter().any(is_in)
}

/// A push address that may be tried.
#[derive(Debug, PartialEq)]
pub(crate) struct Endpoint {
    pub(crate) uri: Uri,
    /// Its scheme and its authority.
    pub(crate) origin: String,
    /// Whether it is at one of the club's own push servers. If not, its host must resolve to public addresses alone.
    pub(crate) is_own: bool,
}

/// Reads a push address, which must be HTTPS and not name a special address, unless it is at one of `own_servers`.
pub(crate) fn endpoint(text: &str, own_servers: &[String]) -> Option<Endpoint> {
    let uri: Uri = text.parse().ok().filter(|_| text.len() <= MAX_ENDPOINT_LENGTH)?;
    let authority = uri.authority().filter(|authority| !authority.as_str().contains('@'))?;
    let origin = format!("{}://{authority}", uri.scheme_str()?);
    let is_own = own_servers.contains(&origin);
    let is_special = authority.host().trim_matches(['[', ']']).parse().is_ok_and(|address| !is_public(address));
    (is_own || (uri.scheme_str() == Some("https") && !is_special)).then_some(Endpoint { uri, origin, is_own })
}

/// The daemon's key, which is made when it is first needed.
pub(crate) fn signing_key(books: &Connection) -> rusqlite::Result<EcdsaKeyPair> {
    let random = SystemRandom::new();
    let stored = match value::<Vec<u8>>(books, "SELECT key FROM push_key", [])? {
        Some(stored) => stored,
        None => {
            let made = EcdsaKeyPair::generate_pkcs8(&ECDSA_P256_SHA256_FIXED_SIGNING, &random);
            let made = made.expect("the system has random numbers").as_ref().to_vec();
            change(books, "INSERT INTO push_key VALUES (?)", [&made])?;
            made
        }
    };
    EcdsaKeyPair::from_pkcs8(&ECDSA_P256_SHA256_FIXED_SIGNING, &stored, &random).map_err(|cause| {
        rusqlite::Error::FromSqlConversionFailure(0, rusqlite::types::Type::Blob, cause.to_string().into())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_on_the_internet_are_public() {
        assert!(SPECIAL_NETWORKS.iter().all(|network| network.parse::<IpNet>().is_ok()));
        let special = "0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.1.1 172.31.255.255 192.168.1.1 224.0.0.1 \
            255.255.255.255 :: ::1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1 2002:a00:1:: 2001::1 fc00::1 fe80::1 ff02::1";
        for address in special.split_whitespace() {
            assert!(!is_public(address.parse().unwrap()), "{address}");
        }
        for address in ["1.2.3.4", "172.32.0.1", "100.128.0.1", "::ffff:1.2.3.4", "2a00:1:2::3"] {
            assert!(is_public(address.parse().unwrap()), "{address}");
        }
    }

    #[test]
    fn a_push_address_is_https_unless_the_admin_lists_its_server() {
        let own = ["http://10.0.0.5:8080".to_owned()];
        let is_own = |text| endpoint(text, &own).map(|endpoint| endpoint.is_own);
        assert_eq!(is_own("https://push.example.org/a?b"), Some(false));
        assert_eq!(is_own("http://10.0.0.5:8080/a"), Some(true));
        for text in [
            "http://push.example.org/",
            "https://10.0.0.5/",
            "https://[::1]/",
            "http://10.0.0.5:8081/",
            "http://10.0.0.5:8080@example.org/",
            "file:///a",
            "/a",
            "",
        ] {
            assert_eq!(is_own(text), None, "{text}");
        }
    }
}
