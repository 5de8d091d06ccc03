//! The computer's advice, which is worked out on a thread of its own so that the window stays alive.

use std::sync::mpsc;
use std::thread;

use crate::shell;

pub(crate) struct Advice<T>(mpsc::Receiver<T>);

impl<T: Send + 'static> Advice<T> {
    pub(crate) fn ask(think: impl FnOnce() -> T + Send + 'static) -> Advice<T> {
        let (sender, answer) = mpsc::channel();
        thread::spawn(move || sender.send(think()).map(|()| shell::wake()).is_ok());
        Advice(answer)
    }

    /// Gives the answer once, when it has come.
    pub(crate) fn take(&self) -> Option<T> {
        self.0.try_recv().ok()
    }
}
