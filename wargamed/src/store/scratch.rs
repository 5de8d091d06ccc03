//! The real store's SQL with no thread, for tests that control time.

use std::path::Path;
use std::sync::Mutex;

use tokio::sync::{mpsc, oneshot, watch};

use super::{Commit, DATABASE, Database, Job, Record, Store, Summary, Write, commit_all, record, reply};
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

    /// The club's books.
    pub(crate) fn books(&self) -> &rusqlite::Connection {
        &self.0.connection
    }

    /// What a daemon would find as it starts: an open table, and the time.
    pub(crate) fn load(&self, table: &str) -> Option<(Record, Moment)> {
        let record = record::load(&self.0.connection, table).unwrap()?;
        Some((record, self.0.now().unwrap()))
    }
}

impl Store {
    /// A store whose commits are made by a task, which waits while `is_stalled` is true, as a slow disk would.
    pub(crate) fn simulated(folder: &Path, mut is_stalled: watch::Receiver<bool>) -> (Store, Moment, Vec<Summary>) {
        let path = folder.join(DATABASE);
        let (mut database, now, tables) = Database::open(&path).unwrap();
        database.connection.pragma_update(None, "synchronous", "OFF").unwrap();
        let (jobs, mut queue) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            while let Some(job) = queue.recv().await {
                is_stalled.wait_for(|is_stalled| !is_stalled).await.unwrap();
                match job {
                    Job::Commit(commit, runtime) => commit_all(&mut database, vec![commit], &runtime),
                    Job::Club(job) => job(&mut database.connection),
                    Job::Close(done) => return reply(done, database.close()),
                }
            }
        });
        (Store { jobs, path, spare_readers: Mutex::default() }, now, tables)
    }
}

#[test]
fn the_time_is_stored_with_all_but_a_lone_entry() {
    let entry = |rank| Write::Entry { game_number: 0, rank, entry: "{}".into() };
    let table = Write::Table { game: "pebbles", charter: "{}".into(), options: "{}".into() };
    let game = Write::Game { number: 0, players: "[]".into(), setup: String::new() };
    let state = Write::State { state: "{}".into(), listing: "{}".into(), wake_at: None, game_number: 0 };
    let commits = [(vec![table, game], 1, 1), (vec![entry(0)], 2, 1), (vec![entry(1), state], 3, 3), (vec![], 4, 4)];
    let mut store = Scratch::new();
    for (writes, now, stored) in commits {
        store.commit("a", &writes, Moment(now));
        assert_eq!(store.0.now().unwrap(), Moment(stored), "{writes:?}");
    }
}
