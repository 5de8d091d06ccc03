//! The computer's advice, worked out on a thread of its own.

use std::sync::mpsc::{self, TryRecvError};
use std::thread;

use wargame_client::ports::{AdviceRequest, Job, Worker};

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
