//! Pinned certificates: a daemon is known by its fingerprint, from an invitation or from the first visit.

use std::io;
use std::path::PathBuf;

use wargame_common::protocol::Address;

use super::End;
use crate::ports::{Ports, Storage};

/// The second line of a pin's file. Version 1 has none. In every version the first line is the fingerprint.
const FORMAT_LINE: &str = "format: 2";

/// A daemon's file in a folder of the data folder. An address has only letters, digits and `-_.:[]`, so it stays there.
pub(super) fn file_of(storage: &dyn Storage, folder: &str, address: &Address) -> Option<PathBuf> {
    Some(storage.data_path(folder)?.join(address.to_string().to_lowercase().replace(':', "_")))
}

fn pin_file(storage: &dyn Storage, address: &Address) -> Option<PathBuf> {
    file_of(storage, "certificates", address)
}

/// The fingerprint that the daemon at this address is known by.
pub(super) fn pinned(ports: &Ports, address: &Address) -> Option<String> {
    let path = pin_file(&*ports.storage, address)?;
    match ports.storage.read(&path) {
        Ok(bytes) => Some(String::from_utf8_lossy(&bytes).split_whitespace().next().unwrap_or_default().to_owned()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => {
            ports.platform.warn(&format!("cannot read the certificate of {address}: {error}"));
            // A pin that is there and cannot be read fits no certificate, so the player is asked.
            ports.storage.is_file(&path).then(String::new)
        }
    }
}

/// Knows the daemon at this address by this fingerprint from now on.
pub(crate) fn pin(storage: &dyn Storage, address: &Address, fingerprint: &str) -> io::Result<()> {
    let path = pin_file(storage, address).ok_or(io::ErrorKind::NotFound)?;
    storage.create_private_folder(&path.with_file_name(""))?;
    storage.write(&path, &format!("{fingerprint}\n{FORMAT_LINE}\n"))
}

/// Checks the certificate that a daemon showed against the invitation and the pin. A first one is pinned.
pub(super) fn judge(ports: &Ports, address: &Address, invited: Option<&str>, seen: String) -> Result<(), End> {
    if invited.is_some_and(|invited| invited != seen) {
        return Err(End::WrongCertificate);
    }
    match pinned(ports, address) {
        Some(pinned) if pinned != seen => return Err(End::NewCertificate { pinned, seen }),
        Some(_) => {}
        None => {
            if let Err(error) = pin(&*ports.storage, address, &seen) {
                ports.platform.warn(&format!("cannot keep the certificate of {address}: {error}"));
            }
        }
    }
    Ok(())
}
