//! What a file of any game holds: a map, a saved game or a replay.

use std::any::Any;
use std::fmt::{self, Debug, Display};
use std::rc::Rc;
use std::time::Duration;

use serde_json::Value;
use wargame_common::game::{Level, SavedPlayer, Seat};
use wargame_common::protocol::Create;

use super::chart::Chart;
use super::puzzles::PuzzleView;
use super::{Context, Handled, Purpose, Rulebook, Table};
use crate::ui::{Action, Rect, Scene};

/// How many letters of a title reach a file's name.
const MAX_NAME_LETTERS: usize = 40;

/// What can be done with a file.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FileKind {
    /// A map, or one position. It can be set up as a new game, or loaded at a table of its game.
    Position,
    /// A whole game with everyone's secrets. It goes on at a new hotseat table, and can be stepped through.
    WholeGame,
    /// A game that can only be stepped through.
    Replay,
    Puzzle,
    Campaign,
}

/// A file that has been read. It displays as its text.
pub(crate) trait SavedGame: Any + Display {
    /// Its game's name in messages.
    fn game(&self) -> &'static str;

    fn kind(&self) -> FileKind;

    fn title(&self) -> String;

    /// How far it has got, for a file's name.
    fn turn(&self) -> String;

    /// A line under its preview.
    fn summary(&self) -> String;

    fn draw_preview(&self, scene: &mut Scene, area: Rect);

    /// Its turns, if it has any to step through, with the table that says who played.
    fn replay(&self) -> Option<(Box<dyn ReplayView>, Table)> {
        None
    }

    /// For a [`FileKind::Puzzle`], a new try at it.
    fn puzzle(&self) -> Option<Box<dyn PuzzleView>> {
        None
    }

    /// For a position that names the computer, the level of each seat that it played.
    fn computers(&self) -> Option<Vec<Option<Level>>> {
        None
    }

    /// For a [`FileKind::WholeGame`] or a mission, the table at which it goes on, and who has each seat.
    fn table(&self) -> Option<(Create, Vec<SavedPlayer>)> {
        None
    }
}

/// A file of any game, once it has been read.
#[derive(Clone)]
pub struct GameFile(Rc<dyn SavedGame>);

impl GameFile {
    pub(crate) fn new(saved: impl SavedGame) -> GameFile {
        GameFile(Rc::new(saved))
    }

    pub(crate) fn content(&self) -> &dyn SavedGame {
        &*self.0
    }

    /// What it holds, if that is of this type.
    pub(crate) fn get<T: SavedGame>(&self) -> Option<&T> {
        let held: &dyn Any = &*self.0;
        held.downcast_ref()
    }

    /// The name of its map, or else of its game.
    pub fn title(&self) -> String {
        self.0.title()
    }

    /// Whether it is one position, with no turns to step through.
    pub fn is_position(&self) -> bool {
        self.0.kind() == FileKind::Position
    }

    /// A title may hold anything, so only its letters and digits reach the name.
    pub(crate) fn suggested_name(&self, purpose: Purpose) -> String {
        let title: String = self.0.title().to_lowercase().chars().take(MAX_NAME_LETTERS).collect();
        let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let words: Vec<_> = words.collect();
        let stem = if words.is_empty() { "wargame".into() } else { words.join("-") };
        let turn = if purpose == Purpose::Save { format!("-{}", self.0.turn()) } else { String::new() };
        format!("{stem}{turn}.{}", purpose.extension())
    }
}

/// Only clones of one another are equal.
impl PartialEq for GameFile {
    fn eq(&self, other: &GameFile) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Debug for GameFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("GameFile").field(&self.0.title()).finish()
    }
}

/// A move and a better one, in words.
pub(crate) struct Comparison {
    pub(crate) played: String,
    pub(crate) better: String,
}

/// One game's part of the replay screen. Its steps count from 0, and the last is the end of the game.
pub(crate) trait ReplayView {
    fn last_step(&self) -> usize;

    fn seek(&mut self, step: usize);

    /// Starts to play the step out, at this time.
    fn play_step(&mut self, now: Duration);

    /// While the step is being played out, how soon it needs a frame.
    fn tick(&mut self, cx: &Context) -> Option<Duration>;

    fn act(&mut self, action: &Action, cx: &Context) -> Handled;

    fn draw(&mut self, scene: &mut Scene, table: &Table, cx: &Context);

    /// Which turn it is.
    fn caption(&self) -> String;

    /// Each player's figure at each step.
    fn chart(&self, table: &Table) -> Chart<'_>;

    fn rulebook(&self) -> Rc<dyn Rulebook>;

    /// Whether it can be zoomed.
    fn has_board(&self) -> bool {
        false
    }

    /// The position, if one can play on from it.
    fn fork(&self) -> Option<GameFile> {
        None
    }

    /// Whether it ends with a result, and so can be reviewed.
    fn is_finished(&self) -> bool {
        false
    }

    /// Shows the step as this seat saw it, with its own move and a `better` one from a review, until the next seek.
    fn show_better(&mut self, _: Seat, _better: &Value) {}

    /// Those two in words, while they show.
    fn comparison(&self, _: &Table) -> Option<Comparison> {
        None
    }

    /// The table at which the game goes on from the step that shows.
    fn table_from_here(&self) -> Option<Create> {
        None
    }
}
