//! Where a daemon listens, as people type it.

use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::DEFAULT_PORT;
use crate::fault::excerpt;

/// A host name or an IP address, and a port. It is read from `HOST[:PORT]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    /// A name, or an address without brackets.
    pub host: String,
    /// The TCP port.
    pub port: u16,
}

/// Text that is not an [`Address`].
#[derive(Debug, thiserror::Error)]
#[error(
    "`{0}` is not an address: expected HOST[:PORT], such as 127.0.0.1:6467, [::1]:6467 or example.org, or a whole invitation where one is allowed"
)]
pub struct BadAddress(pub(super) String);

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Address, BadAddress> {
        let text = text.trim();
        let bad = || BadAddress(excerpt(text));
        if let Ok(address) = text.parse::<SocketAddr>() {
            return Ok(Address { host: address.ip().to_string(), port: address.port() });
        } else if let Ok(ip) = text.trim_matches(['[', ']']).parse::<IpAddr>() {
            return Ok(Address { host: ip.to_string(), port: DEFAULT_PORT });
        }
        let (host, port) = match text.split_once(':') {
            Some((host, port)) => (host, port.parse().map_err(|_| bad())?),
            None => (text, DEFAULT_PORT),
        };
        let is_name = host.chars().all(|letter| letter.is_alphanumeric() || "-_.".contains(letter));
        let has_letter = host.contains(char::is_alphabetic);
        if is_name && has_letter { Ok(Address { host: host.into(), port }) } else { Err(bad()) }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Address { host, port } = self;
        if host.contains(':') { write!(f, "[{host}]:{port}") } else { write!(f, "{host}:{port}") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_port_is_optional_and_the_host_is_not() {
        for (typed, full) in [
            (" example.org ", "example.org:6467"),
            ("localhost:1", "localhost:1"),
            ("0.0.0.0", "0.0.0.0:6467"),
            ("::", "[::]:6467"),
            ("[::1]", "[::1]:6467"),
            ("[::1]:0", "[::1]:0"),
        ] {
            assert_eq!(typed.parse::<Address>().unwrap().to_string(), full);
        }
        for typed in ["", ":80", "6467", "a b", "a:b", "localhost:65536", "1.2.3.400", "http://a"] {
            assert!(typed.parse::<Address>().is_err(), "{typed}");
        }
    }
}
