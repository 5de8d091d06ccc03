//! How a daemon meets browsers: the client that it serves, its public address, and the proxies before it.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;
use std::sync::Arc;

use hyper::Uri;
use ipnet::IpNet;
use tokio_rustls::rustls::ServerConfig;
use wargame_common::fault::excerpt;

use super::client_files::ClientFiles;

/// The daemon's choices for browsers.
#[derive(Clone)]
#[non_exhaustive]
pub struct Web {
    /// Where browsers reach the daemon. By default, wherever each says that it did.
    pub public_url: Option<PublicUrl>,
    /// The HTTP proxies whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpNet>,
    /// The browser client, unless the daemon was built without it.
    pub(crate) client: Option<Arc<ClientFiles>>,
    pub(crate) tls: Option<BrowserTls>,
}

impl Default for Web {
    fn default() -> Web {
        Web { public_url: None, proxies: Vec::new(), client: ClientFiles::built_in().map(Arc::new), tls: None }
    }
}

impl Web {
    /// The `site` of the reply to `hello`.
    pub(crate) fn site(&self) -> Option<String> {
        self.client.as_ref()?;
        Some(self.public_url.as_ref().map_or_else(|| "/".into(), PublicUrl::to_string))
    }

    /// Whether the settings list this address as a proxy's.
    pub(crate) fn is_proxy(&self, address: IpAddr) -> bool {
        self.proxies.iter().any(|network| network.contains(&address.to_canonical()))
    }
}

/// A certificate that browsers accept. Nobody else is shown it, so that no pin changes when it is renewed.
#[derive(Clone)]
pub(crate) struct BrowserTls {
    /// In lower case.
    pub(crate) domain: String,
    pub(crate) for_browsers: Arc<ServerConfig>,
    /// For the authority, when it checks that the domain is this daemon's.
    pub(crate) for_challenges: Arc<ServerConfig>,
}

/// The address of the daemon's page, such as `https://example.org/games/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    /// The scheme, the host and any unusual port, as a browser writes them in `Origin`.
    pub(crate) origin: String,
    /// The path, without its last `/`.
    pub(crate) prefix: String,
}

/// Text that is not a [`PublicUrl`].
#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not the address of a page: expected one such as https://example.org/games/")]
pub struct BadPublicUrl(String);

impl FromStr for PublicUrl {
    type Err = BadPublicUrl;

    fn from_str(text: &str) -> Result<PublicUrl, BadPublicUrl> {
        let bad = || BadPublicUrl(excerpt(text));
        let uri: Uri = text.trim().parse().map_err(|_| bad())?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some(scheme @ "http") => (scheme, ":80"),
            Some(scheme @ "https") => (scheme, ":443"),
            _ => return Err(bad()),
        };
        let authority = uri.authority().ok_or_else(bad)?.as_str().to_lowercase();
        if text.contains(['?', '#', '@']) {
            return Err(bad());
        }
        let origin = format!("{scheme}://{}", authority.strip_suffix(usual_port).unwrap_or(&authority));
        Ok(PublicUrl { origin, prefix: uri.path().trim_end_matches('/').into() })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}/", self.origin, self.prefix)
    }
}

#[test]
fn a_public_url_is_written_as_a_browser_would() {
    for (typed, written) in
        [("https://Example.org:443/games", "https://example.org/games/"), (" http://[::1]:8080 ", "http://[::1]:8080/")]
    {
        assert_eq!(typed.parse::<PublicUrl>().unwrap().to_string(), written);
    }
    for typed in ["", "example.org", "ftp://example.org/", "https://example.org/?a", "https://a@example.org", "http://"]
    {
        assert!(typed.parse::<PublicUrl>().is_err(), "{typed}");
    }
}
