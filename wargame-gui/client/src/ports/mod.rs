//! What the client needs from its platform. A shell implements each port, and tests have fakes in memory.
//!
//! No port waits for a network or for a long computation. It gives something to poll, and wakes its shell when there
//! is news. The shell then calls [`App::poll`](crate::App::poll).

mod discovery;
#[cfg(test)]
pub(crate) mod fakes;
mod host;
mod platform;
mod site;
mod storage;
mod transport;
mod worker;

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};

pub use self::discovery::{Discovery, ListedServer, Search};
pub use self::host::{House, LocalDaemon, LocalGame, LocalHost};
pub use self::platform::Platform;
pub use self::site::Site;
pub use self::storage::{FileFacts, Storage};
pub use self::transport::{CONNECT_TIMEOUT, Connection, ConnectionEvent, Transport, is_ping};
pub use self::worker::{AdviceRequest, Job, Worker};

/// Keeps something going, such as a lock or an announcement, until it is dropped.
pub type Guard = Box<dyn Any>;

/// The daemon that is the client's own.
pub enum Home {
    /// It starts one for each game, which may take guests.
    Embedded(Box<dyn LocalHost>),
    /// It was served by one.
    Site(Box<dyn Site>),
}

/// One of each port.
pub struct Ports {
    /// The clock, random numbers and the log.
    pub platform: Box<dyn Platform>,
    /// The user's files.
    pub storage: Box<dyn Storage>,
    /// Connections to daemons elsewhere.
    pub transport: Box<dyn Transport>,
    /// Where hotseat and the tutorial are played.
    pub home: Home,
    /// The computer's advice. Without it, the table is asked.
    pub worker: Option<Box<dyn Worker>>,
    /// The local network, on a platform that can search it.
    pub discovery: Option<Box<dyn Discovery>>,
}

impl Ports {
    /// The daemon that served the client, if one did.
    pub(crate) fn site(&self) -> Option<&dyn Site> {
        if let Home::Site(site) = &self.home { Some(&**site) } else { None }
    }

    /// What starts the client's own daemons, if it can have any.
    pub(crate) fn host(&self) -> io::Result<&dyn LocalHost> {
        if let Home::Embedded(host) = &self.home { Ok(&**host) } else { Err(io::ErrorKind::Unsupported.into()) }
    }

    /// A name that nothing else has, of 32 hexadecimal digits.
    pub(crate) fn unique_name(&self) -> String {
        format!("{:032x}", self.platform.random())
    }

    /// The paths of what is in a folder that need not exist. Any other reason why it cannot be listed is logged.
    pub(crate) fn list_if_there(&self, folder: &Path) -> Vec<PathBuf> {
        self.storage.list(folder).unwrap_or_else(|error| {
            if !matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) {
                self.platform.warn(&format!("cannot list {}: {error}", folder.display()));
            }
            Vec::new()
        })
    }

    /// The same for the folder of this name in the data folder.
    pub(crate) fn list_data(&self, name: &str) -> Vec<PathBuf> {
        self.storage.data_path(name).map_or_else(Vec::new, |folder| self.list_if_there(&folder))
    }
}
