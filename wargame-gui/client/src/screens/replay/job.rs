//! Fetches the computer's review of a game: from the worker port, or else from the daemon that served the page.

use wargame_common::game::Seat;
use wargame_common::protocol::{Frame, Message, Request, Review};

use crate::kit::{Context, GameFile};
use crate::link::{Goal, Link, Signal, Target};
use crate::ports::Job;
use crate::words::{self, Phrase};

/// What is heard of a review.
pub(super) enum Word {
    /// So many percent of it are done.
    Progress(u8),
    Done(Review),
    Failed(Phrase),
}

/// A review that is being worked out. Dropping it stops that.
pub(super) enum ReviewJob {
    Here(Box<dyn Job>),
    AtDaemon {
        link: Box<Link>,
        /// It is sent whenever the link comes up.
        request: Frame,
        is_interrupted: bool,
    },
}

fn failure(cause: String) -> Word {
    Word::Failed(Phrase::new(move || t!("review-failed", cause = cause.as_str())))
}

impl ReviewJob {
    pub(super) fn start(file: &GameFile, seat: Seat, cx: &Context) -> Option<ReviewJob> {
        let game = file.content().game();
        let replay = file.content().to_string();
        if let Some(worker) = &cx.ports.worker {
            return Some(ReviewJob::Here(worker.review(game, replay, seat)));
        }
        let link = Link::open(&cx.ports, Target::Remote(cx.site_address()?, None), Goal::Lobby, "");
        let request = Frame::json(&Request::Review { game: game.into(), replay, seat });
        Some(ReviewJob::AtDaemon { link: link.into(), request, is_interrupted: false })
    }

    /// Whether its link is down, and so dials again only if it is polled.
    pub(super) fn is_interrupted(&self) -> bool {
        matches!(self, ReviewJob::AtDaemon { is_interrupted: true, .. })
    }

    /// The next word of it, if one has come.
    pub(super) fn poll(&mut self) -> Option<Word> {
        loop {
            let message = match self {
                ReviewJob::Here(job) => {
                    match job.poll()?.and_then(|json| serde_json::from_str(&json).map_err(|error| error.to_string())) {
                        Ok(message) => message,
                        Err(cause) => return Some(failure(cause)),
                    }
                }
                ReviewJob::AtDaemon { link, request, is_interrupted } => match link.receive()? {
                    Signal::Arrived(_) => {
                        *is_interrupted = false;
                        link.send(request.clone());
                        continue;
                    }
                    Signal::Message(message) => match link.shortage.take() {
                        Some(shortage) => return Some(Word::Failed(Phrase::new(move || words::shortage(&shortage)))),
                        None => message,
                    },
                    Signal::Ended(_) => return Some(Word::Failed(Phrase::new(|| t!("club-no-answer")))),
                    Signal::Interrupted { .. } => {
                        *is_interrupted = true;
                        continue;
                    }
                    Signal::Frame(_) => continue,
                },
            };
            match message {
                Message::Reviewing { percent } => return Some(Word::Progress(percent)),
                Message::Review(review) => return Some(Word::Done(review)),
                Message::Error { message, .. } | Message::Refused { message, .. } => return Some(failure(message)),
                _ => {}
            }
        }
    }
}
