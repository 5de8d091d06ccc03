//! The daemon under test, over the real store on a disk that can be stalled.

use std::cell::Cell;
use std::net::IpAddr;
use std::rc::Rc;
use std::time::Duration;

use tempfile::TempDir;
use tokio::runtime::Builder;
use tokio::sync::watch;
use tokio::task::LocalSet;
use tokio::time::{advance, sleep};

use super::caller::Caller;
use crate::base::{Limits, Options};
use crate::budget::Account;
use crate::runtime::Shared;
use crate::service::Daemon;
use crate::store::Store;

pub(super) struct World {
    daemon: Daemon,
    is_disk_stalled: watch::Sender<bool>,
    /// Counts the start and the end of each trouble, and so is odd during one.
    trouble_marks: Cell<u32>,
    folder: TempDir,
}

/// Runs a story in a new world. Time passes only when everything waits, so work takes none.
pub(super) fn simulate<T>(limits: Limits, story: impl AsyncFnOnce(Rc<World>) -> T) -> T {
    let runtime = Builder::new_current_thread().enable_time().start_paused(true).build().unwrap();
    LocalSet::new().block_on(&runtime, async { story(World::start(limits, tempfile::tempdir().unwrap()).into()).await })
}

impl World {
    fn start(limits: Limits, folder: TempDir) -> World {
        let (is_disk_stalled, disk) = watch::channel(false);
        let stored = Store::simulated(folder.path(), disk);
        let daemon = Daemon::of(Shared::start(Options { limits, ..Options::for_tests() }, Some(stored)));
        World { daemon, is_disk_stalled, trouble_marks: Cell::new(0), folder }
    }

    /// Stops the daemon, and starts another on its store. Nothing of the new one has run yet.
    pub(super) async fn restart(self) -> World {
        self.daemon.stop().await;
        World::start(self.daemon.shared.options.limits.clone(), self.folder)
    }

    /// The account of the address of this number, or of the work that no address has asked for.
    pub(super) fn account(&self, host: Option<u8>) -> Account {
        let accounts = &self.daemon.shared.accounts;
        host.map_or(accounts.unknown().clone(), |host| accounts.of(IpAddr::from([192, 0, 2, host])))
    }

    /// Opens a connection from the address of this number, and says hello.
    pub(super) async fn call(&self, host: u8) -> Caller {
        Caller::greet(self.daemon.connect_as(self.account(Some(host)))).await
    }

    /// So much time passes, and nothing runs.
    pub(super) async fn freeze(&self, time: Duration) {
        self.mark_trouble();
        advance(time).await;
        self.mark_trouble();
    }

    /// For so long, no commit ends.
    pub(super) async fn stall_disk(&self, time: Duration) {
        self.mark_trouble();
        self.is_disk_stalled.send_replace(true);
        sleep(time).await;
        self.is_disk_stalled.send_replace(false);
        self.mark_trouble();
    }

    fn mark_trouble(&self) {
        self.trouble_marks.set(self.trouble_marks.get() + 1);
    }

    /// Does something, and says whether the daemon had no trouble meanwhile.
    pub(super) async fn is_calm_during(&self, work: impl Future<Output = ()>) -> bool {
        let before = self.trouble_marks.get();
        work.await;
        before.is_multiple_of(2) && before == self.trouble_marks.get()
    }

    /// The lines of the metrics that count refusals and slowdowns.
    pub(super) fn limits_met(&self) -> Vec<String> {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.daemon.shared.metrics.registry).unwrap();
        text.lines().filter(|line| line.contains("{limit=")).map(Into::into).collect()
    }
}
