//! What a connection sends later on: heartbeats, changes in the lobby and the club, advice and reviews.
//! Each is a task, if it is asked for.

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use tokio::time::sleep;
use tokio_util::task::AbortOnDropHandle;
use tracing::error;
use wargame_common::bot::review::Reviewer;
use wargame_common::club::Home;
use wargame_common::protocol::{Frame, HEARTBEAT, List, Message, Page, Rejection};

use crate::budget::{Demand, Lane, Reservation};
use crate::clubhouse::{Asker, home};
use crate::contract::Damage;
use crate::runtime::Shared;
use crate::table::AdviceJob;
use crate::wire::denial::Denial;
use crate::wire::outbox::{Outbox, encode};
use crate::wire::peer::PeerKind;

/// Changes in the lobby are sent this often at most.
const LOBBY_PACE: Duration = Duration::from_millis(250);
/// Roughly the memory of one table on a page.
const LISTING_BYTES: usize = 1024;

/// Roughly that of the positions which a review keeps.
const REVIEW_BYTES: usize = 1 << 20;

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
                rest(&outbox).await;
                let _the_lobby_outlives_this = changes.changed().await;
                // All feeds wake at once, and other addresses get a turn between those of one.
                account.pace(0).await;
            }
        })
    }

    /// Follows a live `home`, from what the peer was given. An event has only the lines of chat that are new.
    pub(super) fn home(asker: Asker, outbox: Outbox, mut told: Home) -> Feed {
        Feed::spawn(async move {
            let mut lobby_changes = asker.shared.lobby().subscribe();
            let mut hall_changes = asker.shared.club.hall_changes.subscribe();
            let mut last_line = told.chat.drain(..).map(|line| line.number).max();
            let account = outbox.account();
            let mut memory = Reservation::new(account.clone());
            loop {
                memory.set(LISTING_BYTES * (4 + told.tables.len() + told.challenges.len()));
                account.wait_to_enter(Demand::Reading, None).await;
                account.timed(|| {
                    let Ok(mut home) = home::compose(&asker) else { return };
                    home.chat.retain(|line| Some(line.number) > last_line);
                    if home != told {
                        outbox.send(encode([&Frame::json(&json!({ "type": "home", "home": home }))], PeerKind::Full));
                        last_line = home.chat.drain(..).map(|line| line.number).max().or(last_line);
                        told = home;
                    }
                });
                rest(&outbox).await;
                tokio::select! {
                    _ = lobby_changes.changed() => {}
                    _ = hall_changes.changed() => {}
                }
                account.pace(0).await;
            }
        })
    }

    /// Works out advice within the address's share of thinking, and sends it.
    pub(super) fn advice(outbox: Outbox, job: AdviceJob) -> Feed {
        Feed::spawn(async move {
            let turn = outbox.account().wait_to_enter(Demand::Thought, Some(Lane::SlowThought)).await;
            let commands = turn.run(job).await.unwrap_or_else(|panic| {
                error!(cause = %Damage::of_join_error("the computer", panic), "cannot advise a player");
                json!([])
            });
            outbox.tell(&Message::Advice { commands });
        })
    }

    /// Works out a review, each piece of it within the address's share of thinking, and tells how far it has got.
    pub(super) fn review(outbox: Outbox, mut reviewer: Box<dyn Reviewer>) -> Feed {
        Feed::spawn(async move {
            let mut memory = Reservation::new(outbox.account().clone());
            memory.set(REVIEW_BYTES);
            loop {
                let turn = outbox.account().wait_to_enter(Demand::Thought, Some(Lane::SlowThought)).await;
                let piece = move || {
                    let review = reviewer.advance();
                    (reviewer, review)
                };
                match turn.run(piece).await {
                    Ok((_, Some(review))) => return outbox.tell(&Message::Review(review)),
                    Ok((unfinished, None)) => reviewer = unfinished,
                    Err(panic) => {
                        error!(cause = %Damage::of_join_error("the computer", panic), "cannot review a game");
                        return outbox.send(encode([&Denial::from(Rejection::NoReview).event()], PeerKind::Full));
                    }
                }
                outbox.tell(&Message::Reviewing { percent: reviewer.percent() });
            }
        })
    }

    /// Waits until it can send nothing more.
    pub(super) async fn end(self) {
        self.0.abort();
        let _is_cancelled = self.0.await;
    }
}

/// Waits between two changes, and for as long as the peer is behind.
async fn rest(outbox: &Outbox) {
    sleep(LOBBY_PACE).await;
    while outbox.is_backed_up() {
        sleep(LOBBY_PACE).await;
    }
}
