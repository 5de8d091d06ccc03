//! The client's ports, as a browser has them.

mod files;
pub(crate) mod history_entry;
mod platform;
mod push;
mod root;
mod site;
mod socket;
mod task;
mod upgrade;

use wargame_client::ports::{Home, Ports};

pub(crate) use self::files::Files;
use self::platform::Browser;
pub(crate) use self::root::Root;
use self::site::OwnSite;
use self::socket::Sockets;
use crate::dom::Outcome;

/// Asks the shell to poll the app.
type Wake = fn();

pub(crate) fn ports(root: &Root, files: &Files, wake: Wake) -> Outcome<Ports> {
    Ok(Ports {
        platform: Box::new(Browser::new()?),
        storage: Box::new(files.clone()),
        transport: Box::new(Sockets::new(root, wake)),
        home: Home::Site(Box::new(OwnSite { root: root.clone(), wake })),
        worker: None,
        discovery: None,
    })
}
