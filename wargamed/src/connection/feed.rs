//! What a connection sends of its own accord: heartbeats, and changes in the lobby. Each is a task, if it is asked for.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;
use tokio_util::task::AbortOnDropHandle;
use wargame_common::protocol::{HEARTBEAT, List, Message, Page};

use crate::budget::{Demand, Reservation};
use crate::runtime::Shared;
use crate::wire::outbox::Outbox;

/// Changes in the lobby are sent this often at most.
const LOBBY_PACE: Duration = Duration::from_millis(250);
/// Roughly the memory of one table on a page.
const LISTING_BYTES: usize = 1024;

/// A task that sends a peer messages. It ends when it is dropped.
pub(super) struct Feed(AbortOnDropHandle<()>);

impl Feed {
    fn spawn(task: impl Future<Output = ()> + Send + 'static) -> Feed {
        Feed(AbortOnDropHandle::new(tokio::spawn(task)))
    }

    /// Sends `ping` at a steady pace.
    pub(super) fn heartbeat(outbox: Outbox) -> Feed {
        Feed::spawn(async move {
            loop {
                sleep(HEARTBEAT).await;
                outbox.tell(&Message::Ping);
            }
        })
    }

    /// Follows a live `list`, from the page that the peer was given.
    pub(super) fn lobby(shared: Arc<Shared>, outbox: Outbox, list: List, mut told: Page) -> Feed {
        Feed::spawn(async move {
            let mut changes = shared.lobby().subscribe();
            let account = outbox.account();
            let mut memory = Reservation::new(account.clone());
            loop {
                memory.set(LISTING_BYTES * (told.tables.len() + told.picked.len()));
                account.wait_to_enter(Demand::Reading, None).await;
                account.timed(|| {
                    let page = shared.lobby().page(&list);
                    if page != told {
                        outbox.tell(&Message::Lobby(page.clone()));
                        told = page;
                    }
                });
                sleep(LOBBY_PACE).await;
                while outbox.is_backed_up() {
                    sleep(LOBBY_PACE).await;
                }
                let _the_lobby_outlives_this = changes.changed().await;
                // All feeds wake at once, and other addresses get a turn between those of one.
                account.pace(0).await;
            }
        })
    }

    /// Waits until it can send nothing more.
    pub(super) async fn end(self) {
        self.0.abort();
        let _is_cancelled = self.0.await;
    }
}
