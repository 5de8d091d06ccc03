//! What a connection sends of its own accord: heartbeats, and changes in the lobby.

use std::time::Duration;

use tokio::sync::watch;
use tokio::time::sleep;
use wargame_common::protocol::{HEARTBEAT, List, Message, Page};

use crate::outbox::Outbox;
use crate::shared::Shared;

/// Changes in the lobby are sent this often at most.
const LOBBY_PACE: Duration = Duration::from_millis(250);

/// What the peer has asked to be sent.
#[derive(Clone, Default)]
pub(super) struct Wishes {
    pub(super) heartbeat: bool,
    /// A live `list`, with the page that the peer was given.
    pub(super) lobby: Option<(List, Page)>,
}

pub(super) fn channel() -> (watch::Sender<Wishes>, watch::Receiver<Wishes>) {
    watch::channel(Wishes::default())
}

pub(super) async fn run(wishes: watch::Receiver<Wishes>, shared: &Shared, outbox: &Outbox) {
    tokio::join!(beat(wishes.clone(), outbox), follow(wishes, shared, outbox));
}

async fn beat(mut wishes: watch::Receiver<Wishes>, outbox: &Outbox) {
    while wishes.wait_for(|wishes| wishes.heartbeat).await.is_ok() {
        sleep(HEARTBEAT).await;
        outbox.tell(&Message::Ping);
    }
}

async fn follow(mut wishes: watch::Receiver<Wishes>, shared: &Shared, outbox: &Outbox) {
    loop {
        let asked = wishes.borrow_and_update().lobby.clone();
        let report = async {
            let Some((list, mut told)) = asked else { return std::future::pending().await };
            let mut changes = shared.lobby().subscribe();
            loop {
                let page = shared.lobby().page(&list);
                if page != told {
                    outbox.tell(&Message::Lobby(page.clone()));
                    told = page;
                }
                sleep(LOBBY_PACE).await;
                outbox.drained().await;
                let _the_lobby_outlives_this = changes.changed().await;
            }
        };
        tokio::select! {
            biased;
            changed = wishes.changed() => if changed.is_err() { return },
            () = report => {}
        }
    }
}
