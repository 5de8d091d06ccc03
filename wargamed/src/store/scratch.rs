//! The real store's SQL on a database in memory, with no thread, for tests.

use std::path::Path;

use tokio::sync::oneshot;

use super::{Commit, Database, Record, Write};
use crate::base::clock::Moment;

/// A store that commits at once.
pub(crate) struct Scratch(Database);

impl Scratch {
    /// An empty store.
    pub(crate) fn new() -> Scratch {
        let (database, ..) = Database::open(Path::new(":memory:")).unwrap();
        Scratch(database)
    }

    /// Commits one table's writes, which must succeed.
    pub(crate) fn commit(&mut self, table: &str, writes: &[Write], now: Moment) {
        let (done, _) = oneshot::channel();
        self.0.commit(&[Commit { table: table.into(), writes: writes.into(), now, done }]).unwrap();
    }

    /// What a daemon would find as it starts: an open table, and the time.
    pub(crate) fn load(&self, table: &str) -> Option<(Record, Moment)> {
        let record = self.0.load(table).unwrap()?;
        Some((record, self.0.now().unwrap()))
    }
}
