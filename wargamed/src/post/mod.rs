//! Delivers the notices that wait in the store: by mail, by Web Push and to the club's webhook.
//!
//! Each way has a task of its own, so a dead server holds up neither a game nor another way. A delivery leaves the store
//! only once it has been made, so a crash may repeat one and never loses one.

mod http;
mod mail;
mod push;
mod webhook;
mod wording;

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use rusqlite::Connection;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tracing::{error, warn};

pub(crate) use self::mail::MailServer;
use self::push::Pusher;
pub(crate) use self::webhook::Webhook;
use crate::club::notices::{self, Delivery, Way};
use crate::club::{self, devices, now_ms};
use crate::runtime::Shared;

/// How long one delivery may take.
const PATIENCE: Duration = Duration::from_secs(30);
/// The pause after a first failure. Each further one is four times as long, up to the longest.
const FIRST_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(2 * 60 * 60);
/// After so many failures, which take a day, a delivery is given up.
const MOST_FAILURES: u32 = 18;
/// The most that a server's `Retry-After` is honoured for.
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(24 * 60 * 60);
/// When to try again after the store has failed.
const STORE_RETRY: Duration = Duration::from_secs(5);

/// Why a delivery was not made.
enum Failure {
    /// It may work later. With the time that the server asked for, if it did.
    ForNow(String, Option<Duration>),
    /// This one never will.
    ForGood(String),
    /// Nothing more can be pushed to this subscription.
    Gone,
}

/// The ways that the admin has set up. Pushing needs nothing.
#[derive(Default)]
pub(crate) struct Ways {
    pub(crate) mail: Option<MailServer>,
    pub(crate) webhook: Option<Webhook>,
}

/// Starts the tasks. They end with the daemon.
pub(crate) fn start(shared: &Arc<Shared>, Ways { mail, webhook }: Ways) {
    shared.spawn(sort(shared.clone()));
    if let Some(server) = mail {
        let daemon = shared.clone();
        shared.spawn(serve(shared.clone(), Way::Mail, move |delivery| server.clone().send(daemon.clone(), delivery)));
    }
    if let Some(webhook) = webhook {
        let daemon = shared.clone();
        shared
            .spawn(serve(shared.clone(), Way::Webhook, move |delivery| webhook.clone().send(daemon.clone(), delivery)));
    }
    let daemon = shared.clone();
    shared.spawn(async move {
        let pusher = loop {
            match Pusher::open(&daemon).await {
                Ok(pusher) => break Arc::new(pusher),
                Err(cause) => error!(%cause, "cannot read or store the key for pushes"),
            }
            sleep(STORE_RETRY).await;
        };
        serve(daemon, Way::Push, move |delivery| pusher.clone().send(delivery)).await;
    });
}

/// Waits until a time in milliseconds since 1970, if there is one, or for news. After a failure, waits a while.
async fn wait(next: club::Result<Option<i64>>, changes: &mut watch::Receiver<()>) {
    match next {
        Ok(next) => {
            let pause = next.map_or(LONGEST_PAUSE, |next| Duration::from_millis((next - now_ms()).max(0) as u64));
            let _either_will_do = timeout(pause.min(LONGEST_PAUSE), changes.changed()).await;
        }
        Err(cause) => {
            error!(%cause, "cannot read or store the notices");
            sleep(STORE_RETRY).await;
        }
    }
}

/// Turns each notice into its deliveries, once it has waited for its member to come.
async fn sort(shared: Arc<Shared>) {
    let Ok(club) = shared.club_options() else { return };
    let delay = club.notice_delay.as_millis() as i64;
    let mut changes = shared.club.notice_changes.subscribe();
    loop {
        let step = async {
            let oldest =
                shared.read_books(&shared.accounts.unknown().free_turn(), |books| Ok(notices::oldest(books)?)).await?;
            if oldest.is_some_and(|queued_at| queued_at + delay <= now_ms()) {
                let club = club.clone();
                shared.write_books(move |books| Ok(notices::sort(books, now_ms() - delay, &club)?)).await?;
                shared.club.notice_changes.send_replace(());
            }
            Ok(oldest.map(|queued_at| queued_at + delay))
        };
        wait(step.await, &mut changes).await;
    }
}

/// Makes the deliveries of one way as they come due.
async fn serve<Sending: Future<Output = Result<(), Failure>>>(
    shared: Arc<Shared>,
    way: Way,
    send: impl Fn(Arc<Delivery>) -> Sending,
) {
    // Pushes go to many servers. The others go to one, which may ask for a pause.
    let at_once = if way == Way::Push { 16 } else { 1 };
    let mut changes = shared.club.notice_changes.subscribe();
    loop {
        let step = async {
            let read =
                move |books: &Connection| Ok((notices::due(books, way, at_once)?, notices::next_due(books, way)?));
            let (due, next) = shared.read_books(&shared.accounts.unknown().free_turn(), read).await?;
            let tries = due.into_iter().map(Arc::new).map(|delivery| async {
                let too_slow = |_| Err(Failure::ForNow("the server did not answer in time".into(), None));
                let result = timeout(PATIENCE, send(delivery.clone())).await.unwrap_or_else(too_slow);
                settle(&shared, way, delivery, result).await
            });
            for asked_pause in join_all(tries.collect::<Vec<_>>()).await {
                if let Some(pause) = asked_pause?.filter(|_| at_once == 1) {
                    sleep(pause).await;
                }
            }
            Ok(next)
        };
        wait(step.await, &mut changes).await;
    }
}

/// Stores what came of a try, and gives the pause that the server asked for, if it did.
async fn settle(
    shared: &Shared,
    way: Way,
    delivery: Arc<Delivery>,
    result: Result<(), Failure>,
) -> club::Result<Option<Duration>> {
    let name: &'static str = way.into();
    let counter = if result.is_ok() { &shared.metrics.notices_sent } else { &shared.metrics.notices_failed };
    counter.get_or_create(&[("way", name)]).inc();
    let mut asked_pause = None;
    let mut pause = None;
    match &result {
        Err(Failure::ForNow(cause, asked)) if delivery.failures < MOST_FAILURES => {
            warn!(way = name, member = delivery.member, cause, "cannot deliver a notice, and will try again");
            asked_pause = asked.map(|asked| asked.min(LONGEST_RETRY_AFTER));
            pause = Some((FIRST_PAUSE * 4_u32.pow(delivery.failures.min(8))).min(LONGEST_PAUSE)).max(asked_pause);
        }
        Err(Failure::ForNow(cause, _) | Failure::ForGood(cause)) => {
            warn!(way = name, member = delivery.member, cause, "cannot deliver a notice, and gives it up");
        }
        Ok(()) | Err(Failure::Gone) => {}
    }
    let write = move |books: &Connection| {
        if let (Err(Failure::Gone), Some((device, _))) = (result, &delivery.push) {
            devices::set_push(books, *device, None)?;
        }
        match pause {
            Some(pause) => Ok(notices::put_off(books, delivery.id, pause)?),
            None => Ok(notices::finish(books, delivery.id)?),
        }
    };
    shared.write_books(write).await?;
    Ok(asked_pause)
}
