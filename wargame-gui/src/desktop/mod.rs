//! The client's ports on a desktop: files, sockets, threads, and a daemon in this process.

mod background;
mod connection;
mod discovery;
mod host;
pub(crate) mod locale;
mod platform;
mod storage;
mod transport;
mod worker;

use wargame_client::GameData;
use wargame_client::ports::{Home, Ports};

pub(crate) use self::background::Background;

/// Wakes the window's event loop, from any thread.
pub(crate) type Wake = fn();

/// `data` is what the daemons that this process starts play by.
pub(crate) fn ports(background: &Background, data: GameData) -> Ports {
    let wake = background.wake;
    Ports {
        platform: Box::new(platform::System::new()),
        storage: Box::new(storage::Disk),
        transport: Box::new(transport::Tcp(background.spawner())),
        home: Home::Embedded(Box::new(host::EmbeddedHost { spawner: background.spawner(), data })),
        worker: Some(Box::new(worker::Threads(wake))),
        discovery: Some(Box::new(discovery::Multicast(wake))),
    }
}
