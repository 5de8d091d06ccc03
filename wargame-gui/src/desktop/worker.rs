//! The computer's advice and reviews, each worked out on a thread of its own.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, TryRecvError};
use std::thread;

use serde_json::json;
use wargame_client::ports::{AdviceRequest, Job, Worker};
use wargame_common::game::Seat;
use wargame_common::protocol::Message;

use super::Wake;

pub(super) struct Threads(pub(super) Wake);

impl Worker for Threads {
    fn advise(&self, AdviceRequest { game, view, options, level }: AdviceRequest) -> Box<dyn Job> {
        let (sender, answer) = mpsc::channel();
        let wake = self.0;
        thread::spawn(move || {
            let commands = wargamed::advice::commands(game, &view, &options, level);
            // Nobody is listening if the player has moved on.
            if sender.send(commands.map_err(|error| error.to_string())).is_ok() {
                wake();
            }
        });
        Box::new(Answer(answer))
    }

    fn review(&self, game: &'static str, replay: String, seat: Seat) -> Box<dyn Job> {
        let (sender, answers) = mpsc::channel();
        let wake = self.0;
        let tell = move |answer: Result<Message, String>| {
            let is_heard = sender.send(answer.map(|message| json!(message).to_string())).is_ok();
            wake();
            if is_heard { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        thread::spawn(move || {
            let review =
                wargamed::review::of_replay(game, &replay, seat, |percent| tell(Ok(Message::Reviewing { percent })));
            if let Some(review) = review.transpose() {
                let _nobody_may_be_listening = tell(review.map(Message::Review).map_err(|error| error.to_string()));
            }
        });
        Box::new(Answer(answers))
    }
}

struct Answer(mpsc::Receiver<Result<String, String>>);

impl Job for Answer {
    fn poll(&mut self) -> Option<Result<String, String>> {
        match self.0.try_recv() {
            Ok(answer) => Some(answer),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err("its thread ended without an answer".into())),
        }
    }
}
