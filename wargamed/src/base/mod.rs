//! What every other layer may use: the options, the clock, metrics, the certificate and small helpers.

mod address_counts;
pub(crate) mod client_files;
pub(crate) mod clock;
mod club;
pub(crate) mod cores;
pub(crate) mod metrics;
mod options;
pub(crate) mod scratch;
pub(crate) mod tls;
mod web;

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub(crate) use self::address_counts::AddressCounts;
pub(crate) use self::club::ClubOptions;
pub use self::options::{House, Limits, OpenError, Options};
pub use self::tls::Identity;
pub(crate) use self::web::BrowserTls;
pub use self::web::{BadPublicUrl, PublicUrl, Web};

/// Locks a mutex. No code panics while it holds a lock with its data half changed, so a poisoned one is still good.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Opens a file for writing. A new one is made for its owner alone.
pub(crate) fn private_file(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}
