//! The sessions with which this device is signed in, in a file for each daemon.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use wargame_common::protocol::{Address, Secret};

use super::pins::file_of;
use crate::ports::Ports;

const FORMAT: u32 = 1;

/// A session's file, as JSON.
#[derive(Serialize, Deserialize)]
struct SessionFile {
    format: u32,
    session: Secret,
}

fn path(ports: &Ports, address: &Address) -> io::Result<PathBuf> {
    Ok(file_of(&*ports.storage, "sessions", address).ok_or(io::ErrorKind::NotFound)?)
}

/// The session for the daemon at this address. A file that cannot be read is logged.
pub(crate) fn stored(ports: &Ports, address: &Address) -> Option<Secret> {
    let read =
        || -> io::Result<SessionFile> { Ok(serde_json::from_slice(&ports.storage.read(&path(ports, address)?)?)?) };
    match read() {
        Ok(file) => Some(file.session),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => {
            ports.platform.warn(&format!("cannot read the session for {address}: {error}"));
            None
        }
    }
}

/// Has each new link to this daemon sign in with this session.
pub(crate) fn keep(ports: &Ports, address: &Address, session: Secret) -> io::Result<()> {
    let path = path(ports, address)?;
    ports.storage.create_private_folder(&path.with_file_name(""))?;
    ports.storage.write(&path, &serde_json::to_string(&SessionFile { format: FORMAT, session })?)
}

/// Removes the session for this daemon.
pub(crate) fn forget(ports: &Ports, address: &Address) {
    if let Err(error) = path(ports, address).and_then(|path| ports.storage.remove(&path))
        && error.kind() != io::ErrorKind::NotFound
    {
        ports.platform.warn(&format!("cannot remove the session for {address}: {error}"));
    }
}
