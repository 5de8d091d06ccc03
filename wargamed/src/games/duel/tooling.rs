//! Duel in the tools: reading a view as a peer, checking a save, and the arena.

use rand::RngExt;
use serde::Deserialize;
use serde_json::Value;
use wargame_common::bot::review::Reviewer;
use wargame_common::duel;
use wargame_common::duel::bot::{Aim, by_script};
use wargame_common::duel::puzzle::Puzzle;
use wargame_common::duel::{Command, Duel, Phase, Position, Save, View};
use wargame_common::fault::Faults;
use wargame_common::game::{Game, Seat, Seed, Viewer};
use wargame_common::protocol::Frame;

use crate::base;
use crate::contract::{
    ArenaError, CheckedFile, Contest, FileGuess, FileSummary, Opponent, PeerView, Player, ReviewError, Rng, Tooling,
    ViewError,
};

impl Tooling for Duel {
    fn read_view(frame: &Frame, _: &Value) -> Result<PeerView<View>, ViewError> {
        let Frame::Json(line) = frame else { return Err(ViewError::OtherFrame) };
        let message: Value = serde_json::from_slice(line).map_err(ViewError::faulty)?;
        if message["type"] != "view" {
            return Err(ViewError::OtherFrame);
        }
        let view = View::deserialize(message).map_err(ViewError::faulty)?;
        if !view.is_sound() {
            return Err(ViewError::faulty("no game has its seats, age, slots and pawn"));
        }
        Ok(PeerView {
            is_over: view.phase == Phase::Over,
            awaited_in: view.is_awaited().then_some(view.round),
            winners: view.winners.clone(),
            view,
        })
    }

    fn guess_file(file: &CheckedFile<'_>) -> FileGuess {
        if Save::is_meant(file.text) || Puzzle::is_meant(file.text) { FileGuess::Sure } else { FileGuess::No }
    }

    fn check_file(file: &CheckedFile<'_>) -> Result<FileSummary, Faults> {
        if Puzzle::is_meant(file.text) {
            Puzzle::read(file.text)?;
            return Ok(FileSummary::of("a puzzle of Duel, proved against every reply".into()));
        }
        let view = Duel::start(&Save::read(file.text)?).view(Viewer::Spy);
        let when = match view.phase {
            Phase::Over => "over".into(),
            Phase::Draft => "in the draft".into(),
            _ => format!("in age {}, round {}", view.age, view.round),
        };
        Ok(FileSummary::of(format!("a game of Duel, {when}")))
    }

    fn review(replay: &str, seat: Seat, _: Option<&base::Options>) -> Result<Box<dyn Reviewer>, ReviewError> {
        Ok(duel::bot::review(&Save::read(replay)?, seat)?)
    }

    fn start_contest(contest: &Contest, _: usize, players: usize, rng: &mut Rng) -> Option<Result<Duel, ArenaError>> {
        let Contest::Duel = contest else { return None };
        Some(match players {
            2 => Ok(Duel::start(&Save::deal(Seed(rng.random())))),
            _ => Err(ArenaError(format!("Duel is for 2 players, and not for {players}"))),
        })
    }

    fn decide_as(player: Player, view: &View, rng: &mut Rng) -> Option<Vec<Command>> {
        let aim = match player {
            Player::Level(level) => return Some(Duel::decide(view, level, rng)),
            Player::Points => Aim::Points,
            Player::Shields => Aim::Shields,
            Player::Science => Aim::Science,
            _ => return None,
        };
        Some(Vec::from_iter(by_script(&Position::from(view), aim).map(Command::from)))
    }
}
