//! The real store's SQL on a database in memory, with no thread, for tests.

use std::path::Path;

use tokio::sync::oneshot;

use super::{Commit, Database, Record, Write};
use crate::clock::Moment;

pub(crate) struct Scratch(Database);

impl Scratch {
    pub(crate) fn new() -> Scratch {
        Scratch(Database::open(Path::new(":memory:")).unwrap().0)
    }

    pub(crate) fn commit(&mut self, table: &str, writes: &[Write], now: Moment) {
        self.0
            .commit(&[Commit { table: table.into(), writes: writes.into(), now, done: oneshot::channel().0 }])
            .unwrap();
    }

    /// What a daemon would find as it starts: an open table, and the time.
    pub(crate) fn load(&self, table: &str) -> Option<(Record, Moment)> {
        self.0.load(table).unwrap().zip(Some(self.0.now().unwrap()))
    }
}
