//! The store: one thread that commits whatever is waiting, in one transaction. It keeps texts, and names no game.

mod archive;
mod database;
mod journal;
mod record;
#[cfg(test)]
mod scratch;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{io, thread};

use rusqlite::Connection;
use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};
use tracing::{debug, warn};
use wargame_common::club::MemberId;
use wargame_common::file::create_private_folder;

pub(crate) use self::archive::{Archive, Archived};
use self::database::Database;
pub(crate) use self::record::Record;
#[cfg(test)]
pub(crate) use self::scratch::Scratch;
use crate::base::clock::Moment;
use crate::base::cores;
use crate::base::{OpenError, locked, private_file};
use crate::club::{self, ClubEntry};

const DATABASE: &str = "wargamed.db";
const LOCK: &str = "wargamed.lock";
/// A sync costs as much as many entries. So the more tables have shared one, the longer the next waits for others.
const PACE_FOR_EACH: Duration = Duration::from_micros(100);
/// With 200 busy tables, a request costs more CPU at 2 ms and at 5 ms.
const SLOWEST_PACE: Duration = Duration::from_millis(3);
/// How many connections for reading are kept for the next reader.
const SPARE_READERS: usize = 4;

/// One change to one table's rows. Each may be written twice, since a commit that fails may have been made.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Write {
    Table {
        game: &'static str,
        charter: String,
        options: String,
    },
    State {
        state: String,
        listing: String,
        wake_at: Option<Moment>,
        game_number: u32,
    },
    Game {
        number: u32,
        players: String,
        setup: String,
    },
    Entry {
        game_number: u32,
        rank: u32,
        entry: String,
    },
    Outcome {
        game_number: u32,
        outcome: String,
    },
    Chat {
        number: u64,
        line: String,
        member: Option<MemberId>,
    },
    ForgetChat {
        number: u64,
    },
    Club(Box<ClubEntry>),
    /// Takes the table out of the lobby. Its games stay, as records.
    Close,
    /// Marks the table as damaged. It touches no other row, since those may be what is damaged.
    SetAside,
    /// The same for a table that must go on: a copy of its row is marked, and it starts afresh.
    SetGameAside,
}

impl Write {
    /// Roughly by how much it makes the store grow.
    pub(crate) fn growth(&self) -> usize {
        /// For a row's keys and its place in the indexes.
        const ROW: usize = 64;
        /// For the state and the listing, which are then rewritten in place.
        const STATE: usize = 4096;

        match self {
            Write::Table { charter, options, .. } => STATE + charter.len() + options.len(),
            Write::Game { players, setup, .. } => 4 * ROW + players.len() + setup.len(),
            Write::Entry { entry: text, .. }
            | Write::Outcome { outcome: text, .. }
            | Write::Chat { line: text, .. } => ROW + text.len(),
            Write::Club(_) => 4 * ROW,
            _ => 0,
        }
    }
}

/// An open table, as far as the lobby needs it.
pub(crate) struct Summary {
    pub(crate) id: String,
    pub(crate) game: String,
    pub(crate) listing: String,
    pub(crate) wake_at: Option<Moment>,
}

/// What the database gives.
pub(crate) type Result<T> = rusqlite::Result<T>;

/// Whether an error comes of ruined pages, which trying again cannot mend.
pub(crate) fn is_damage(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code() == Some(rusqlite::ErrorCode::DatabaseCorrupt)
}

/// One table's writes, and the way to tell it that they are durable.
struct Commit {
    table: Arc<str>,
    writes: Arc<[Write]>,
    now: Moment,
    done: oneshot::Sender<Result<()>>,
}

impl Commit {
    /// Whether the time is stored with it. Most commits are a lone journal entry, which sets no deadline. Leaving the
    /// time out then saves SQLite a statement and a page.
    fn stores_time(&self) -> bool {
        !matches!(*self.writes, [Write::Entry { .. }])
    }
}

enum Job {
    /// A commit, and where the tables run.
    Commit(Commit, Handle),
    /// Work on the club's books, which makes its own transaction and sends its own answer.
    Club(Box<dyn FnOnce(&mut Connection) + Send>),
    Close(oneshot::Sender<Result<()>>),
}

/// The way to the store's thread. Each table has one job under way at most, which bounds the queue.
pub(crate) struct Store {
    jobs: mpsc::UnboundedSender<Job>,
    path: PathBuf,
    spare_readers: Mutex<Vec<Archive>>,
}

impl Store {
    /// Takes the folder for this process alone, and gives the time and the tables as they were left.
    pub(crate) fn open(folder: &Path) -> std::result::Result<(Store, Moment, Vec<Summary>), OpenError> {
        let in_folder = |source| OpenError::Folder { path: folder.into(), source };
        create_private_folder(folder).map_err(in_folder)?;
        let lock = File::create(folder.join(LOCK)).map_err(in_folder)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => OpenError::InUse(folder.into()),
            TryLockError::Error(source) => in_folder(source),
        })?;
        let path = folder.join(DATABASE);
        private_file(&path).map_err(in_folder)?;
        let (database, now, tables) = Database::open(&path)?;
        let (jobs, queue) = mpsc::unbounded_channel();
        thread::Builder::new().name("store".into()).spawn(move || work(database, lock, queue)).map_err(in_folder)?;
        Ok((Store { jobs, path, spare_readers: Mutex::default() }, now, tables))
    }

    /// Makes one table's writes durable, together with the time if they depend on it.
    pub(crate) async fn commit(&self, table: Arc<str>, writes: Arc<[Write]>, now: Moment) -> Result<()> {
        self.ask(|done| Job::Commit(Commit { table, writes, now, done }, Handle::current())).await
    }

    /// Changes the club's books in one transaction, which is durable by the time that this gives `Ok`.
    pub(crate) async fn transact<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> club::Result<T> + Send + 'static,
    ) -> club::Result<T> {
        let in_transaction = |connection: &mut Connection| {
            let transaction = connection.transaction()?;
            let done = work(&transaction)?;
            transaction.commit()?;
            Ok(done)
        };
        self.ask(|done| Job::Club(Box::new(|connection| reply(done, in_transaction(connection))))).await
    }

    /// Finishes what is waiting, and frees the folder.
    pub(crate) async fn close(&self) -> Result<()> {
        // Only the last connection to close tidies the write-ahead log away.
        locked(&self.spare_readers).clear();
        self.ask(Job::Close).await
    }

    /// Reads what has been committed, on the calling thread. This blocks.
    pub(crate) fn read<T>(&self, read: impl FnOnce(&Archive) -> Result<T>) -> Result<T> {
        let spare = locked(&self.spare_readers).pop();
        let archive = spare.map_or_else(|| Archive::open(&self.path), Ok)?;
        let found = read(&archive)?;
        let mut spare_readers = locked(&self.spare_readers);
        if spare_readers.len() < SPARE_READERS {
            spare_readers.push(archive);
        }
        Ok(found)
    }

    /// After `close` there is no answer: whoever asks then is about to be dropped.
    async fn ask<T>(&self, job: impl FnOnce(oneshot::Sender<T>) -> Job) -> T {
        let (done, answer) = oneshot::channel();
        let _thread_may_have_ended = self.jobs.send(job(done));
        match answer.await {
            Ok(result) => result,
            Err(_) => std::future::pending().await,
        }
    }
}

/// Copies the store in this folder to a new file, as it is at one instant, without holding up commits. This blocks.
pub(crate) fn back_up(folder: &Path, to: &Path) -> io::Result<()> {
    if to.try_exists()? {
        return Err(io::Error::new(io::ErrorKind::AlreadyExists, "this file exists, and is left as it is"));
    }
    let file = private_file(to)?;
    let copied = database::back_up(&folder.join(DATABASE), to).map_err(io::Error::other).and_then(|()| file.sync_all());
    if copied.is_err()
        && let Err(cause) = fs::remove_file(to)
    {
        warn!(%cause, path = %to.display(), "cannot remove a backup that failed");
    }
    copied
}

/// The store's thread: a group commit of all that is waiting, again and again.
fn work(mut database: Database, lock: File, mut queue: mpsc::UnboundedReceiver<Job>) {
    cores::keep_to_first();
    let mut jobs = Vec::new();
    while queue.blocking_recv_many(&mut jobs, usize::MAX) > 0 {
        let mut commits = Vec::new();
        let mut runtime = None;
        let mut club_jobs = Vec::new();
        let mut closing = None;
        for job in jobs.drain(..) {
            match job {
                Job::Commit(commit, handle) => {
                    commits.push(commit);
                    runtime = Some(handle);
                }
                Job::Club(job) => club_jobs.push(job),
                Job::Close(done) => closing = Some(done),
            }
        }
        let began = Instant::now();
        let count = commits.len();
        if let Some(runtime) = runtime {
            commit_all(&mut database, commits, &runtime);
        }
        for job in club_jobs {
            job(&mut database.connection);
        }
        if let Some(done) = closing {
            let result = database.close();
            drop(lock);
            reply(done, result);
            return;
        }
        if count > 1 {
            let pace = (PACE_FOR_EACH * count as u32).min(SLOWEST_PACE);
            thread::sleep(pace.saturating_sub(began.elapsed()));
        }
    }
}

/// Commits them in one transaction. If that fails, each is tried alone, so that one table's trouble is not the others'.
fn commit_all(database: &mut Database, commits: Vec<Commit>, runtime: &Handle) {
    if commits.len() > 1 {
        match database.commit(&commits) {
            Ok(()) => return reply_to_all(commits, runtime),
            Err(cause) => debug!(%cause, "a group commit failed, so each table's writes are tried alone"),
        }
    }
    for commit in commits {
        let result = database.commit(std::slice::from_ref(&commit));
        reply(commit.done, result);
    }
}

/// Tells several tables that their writes are durable. From this thread, waking each would take a system call.
fn reply_to_all(commits: Vec<Commit>, runtime: &Handle) {
    runtime.spawn(async {
        for commit in commits {
            reply(commit.done, Ok(()));
        }
    });
}

fn reply<T>(done: oneshot::Sender<T>, result: T) {
    let _asker_may_have_stopped = done.send(result);
}
