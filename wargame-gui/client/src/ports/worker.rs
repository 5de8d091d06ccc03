//! The port for the computer's advice and reviews, which take too long to work out between two frames.

use wargame_common::game::{Level, Seat};

/// Asks what the computer would do in a player's place.
#[derive(Clone, Debug, PartialEq)]
pub struct AdviceRequest {
    /// The game's name in messages.
    pub game: &'static str,
    /// The player's view, as the text of the frame that a daemon would send it in.
    pub view: String,
    /// The table's options, as the JSON that a daemon gives on joining.
    pub options: String,
    /// How well to play.
    pub level: Level,
}

/// Works out advice and reviews.
pub trait Worker {
    /// Starts to. The answer is the game's commands, as a JSON array.
    fn advise(&self, request: AdviceRequest) -> Box<dyn Job>;

    /// Starts to review one seat's play. The answers are the JSON of the events that a daemon would send.
    fn review(&self, game: &'static str, replay: String, seat: Seat) -> Box<dyn Job>;
}

/// Work that is under way.
pub trait Job {
    /// Gives each answer, or the cause of the failure, once, when it has come.
    fn poll(&mut self) -> Option<Result<String, String>>;
}
