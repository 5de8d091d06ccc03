//! Where the daemon serves the client, which may be under a proxy's prefix.

use wargame_client::Location;
use wargame_common::protocol::Address;
use web_sys::Url;

use crate::dom::{self, Outcome};

/// The address of the start screen, which ends in `/`.
#[derive(Clone)]
pub(crate) struct Root(Url);

impl Root {
    /// The daemon gives it as a relative `base`. That is made absolute here, since the page's address will change.
    pub(crate) fn of_page() -> Outcome<Root> {
        let url = dom::document().base_uri()?.ok_or("the page has no address")?;
        dom::document().query_selector("base")?.ok_or("the page has no base")?.set_attribute("href", &url)?;
        Url::new(&url).map(Root)
    }

    pub(crate) fn url(&self) -> String {
        self.0.href()
    }

    pub(super) fn path(&self) -> String {
        self.0.pathname()
    }

    pub(super) fn address(&self) -> Address {
        let usual_port = if self.0.protocol() == "https:" { 443 } else { 80 };
        Address { host: self.0.hostname(), port: self.0.port().parse().unwrap_or(usual_port) }
    }

    pub(super) fn socket_url(&self) -> String {
        self.url().replacen("http", "ws", 1) + "play"
    }

    /// Where the page's address leads now.
    pub(crate) fn location(&self) -> Outcome<Location> {
        let path = dom::window().location().pathname()? + &dom::window().location().hash()?;
        Ok(Location::of_path(path.strip_prefix(&self.path()).unwrap_or_default()))
    }
}
