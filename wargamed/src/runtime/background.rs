//! The daemon's own tasks: they wind its clock, store its time, and wake the tables whose deadlines come.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use super::Shared;
use crate::base::clock::TICK;
use crate::budget::{Demand, Lane};

/// How often the time is stored by itself. After a crash, a running clock gains this much at most.
const TIME_STORED_EVERY: Duration = Duration::from_secs(5);
/// How long an alarm may go unnoticed after it is set, and the pause between two that are due.
const ALARM_PACE: Duration = Duration::from_millis(2);

/// Starts those that this daemon needs. They end when it stops.
pub(super) fn start(shared: &Arc<Shared>) {
    // Hotseat has no clocks, and its window should rest when its player does.
    let has_clocks = !shared.options.house.is_hotseat;
    if has_clocks {
        shared.spawn(wind_clock(shared.clone()));
    }
    if shared.store.is_some() {
        shared.spawn(wake_tables_when_due(shared.clone()));
    }
    if shared.store.is_some() && has_clocks {
        shared.spawn(store_time(shared.clone()));
    }
}

/// Keeps the clock running, except while a commit has waited for a whole tick and no other has ended.
async fn wind_clock(shared: Arc<Shared>) {
    let mut is_disk_stalled = false;
    loop {
        let lost = shared.clock.wind(is_disk_stalled);
        shared.metrics.stalled_seconds.inc_by(lost.as_secs_f64());
        let before = shared.commit_counts();
        sleep(TICK).await;
        is_disk_stalled = before.begun > before.ended && shared.commit_counts().ended == before.ended;
    }
}

/// Wakes each table that is out of memory when its deadline comes.
async fn wake_tables_when_due(shared: Arc<Shared>) {
    let mut changes = shared.lobby().subscribe();
    loop {
        let alarm = shared.lobby().next_alarm();
        tokio::select! {
            () = shared.clock.wait_until(alarm) => {}
            _ = changes.changed() => {}
        }
        let due = shared.lobby().take_alarm(shared.clock.now());
        if let Some(id) = due {
            shared.spawn(wake_for_deadline(shared.clone(), id));
        }
        sleep(ALARM_PACE).await;
    }
}

/// Waits for a turn of the table's creator. A peer who comes meanwhile wakes the table in a turn of its own.
async fn wake_for_deadline(shared: Arc<Shared>, id: String) {
    let turn = shared.account_of_creator(&id).wait_to_enter(Demand::Upkeep, Some(Lane::Waking)).await;
    shared.wake(&id, turn);
}

/// Stores the time now and then. An idle daemon with only distant deadlines writes seldom.
async fn store_time(shared: Arc<Shared>) {
    const SELDOM: u32 = 60;
    for tick in (1..=SELDOM).cycle() {
        sleep(TIME_STORED_EVERY).await;
        let is_busy = shared.metrics.tables_in_memory.get() > 1 || shared.metrics.connections.get() > 0;
        if is_busy || tick == SELDOM || !shared.clock.is_running() {
            let _logged = shared.commit(&Arc::default(), &Arc::default()).await;
        }
    }
}
