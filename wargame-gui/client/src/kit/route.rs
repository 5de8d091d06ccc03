//! Where any screen can send the player, without knowing the screen that is there.

use std::path::PathBuf;

use serde_json::Value;
use wargame_common::game::{Level, SavedPlayer, Seat};
use wargame_common::protocol::{Address, Create, RecordId, Review};

use super::{ClubPage, GameFile, Location, Purpose};
use crate::ui::{ActionKind, Button};

/// Another page, in place of all that shows. As an action, it first asks if that would abandon a game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Route {
    Start,
    /// The new-game screen, as it was last left.
    NewGame,
    /// The same for a game at this screen, and for the game of this name if one is given.
    Hotseat(Option<&'static str>),
    /// The same for this game against the computer.
    Solo(&'static str),
    /// The same for a game with friends elsewhere, which a window hosts and a page has at its own daemon.
    Host(Option<&'static str>),
    /// The same for a table at the daemon that the window is at.
    NewTable,
    Tutorial,
    /// The guided first age of the game of this name, or else its tutorial.
    Guide(String),
    Editor,
    /// The editor's map for this game: at once against the computer, or else set up for the network.
    Trial {
        game: &'static str,
        is_network: bool,
    },
    /// The game from this file, at this screen.
    Resume(GameFile, PathBuf),
    /// This table at this screen, with these players.
    Solitaire(Create, Vec<SavedPlayer>),
    /// The same from a review's turning point, to which the way back leads.
    Try(Create, Vec<SavedPlayer>, Box<OpenReview>),
    /// The campaign that was last played, or the one in this file.
    Campaign(Option<GameFile>),
    /// The list of puzzles, open at those of the game of this name.
    Puzzles(Option<&'static str>),
    /// The shipped puzzle of this name.
    Puzzle(String),
    /// One from a file.
    OwnPuzzle(GameFile),
    Join,
    Spy,
    MyGames,
    /// The lobby of the daemon that the window is at.
    Lobby,
    /// A page of its club.
    Club(ClubPage),
    /// Its table of this id.
    Table(String),
    /// The same at this daemon.
    TableAt(Address, String),
    /// Wherever the window came from: a lobby, the editor, a review, the start screen, or out if it was opened for one
    /// connection.
    Back,
    Quit,
    /// Wherever a page's address leads.
    At(Location),
}

impl ActionKind for Route {}

/// A review as the player left it, to try a move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpenReview {
    pub(crate) replay: GameFile,
    pub(crate) record: Option<RecordId>,
    pub(crate) review: Review,
    /// The rank of the turning point.
    pub(crate) chosen: usize,
    /// The computer's move there.
    pub(crate) better_move: Value,
    /// The same in words.
    pub(crate) better: String,
}

/// A dialog over the page that shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Open {
    /// The file chooser.
    File(Purpose),
    Preferences,
    /// By default, for the game that shows or is being set up.
    Help(Option<&'static str>),
    About,
    /// The menu as a sheet, where there is no menu bar.
    Menu,
}

impl ActionKind for Open {}

/// The button that opens the menu, with its sign.
pub(crate) fn menu_button() -> (&'static str, Button) {
    ("menu", Button::plain(t!("menu"), Open::Menu))
}

/// What the player asks of a table, whatever its game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TableAction {
    /// Take a seat, or ask for another game.
    Sit,
    Watch,
    AddBot(Seat, Level),
    RemoveBot(Seat),
    RemovePlayer(Seat),
    Start,
    /// Give up the seat at a table that has not started, and go back.
    Withdraw,
    /// The invitation for windows.
    CopyInvitation,
    /// The one for browsers.
    CopyLink,
    /// Ask the player whether to offer a draw.
    ConsiderDraw,
    OfferDraw,
    /// Ask the player whether to resign.
    ConsiderResigning,
    Resign,
    /// Ask for the replay of the game.
    Replay,
    /// The same, and have the computer judge the player's moves.
    Review,
    /// Open or close the chat.
    ShowChat(bool),
    /// Send the line that is typed there.
    Say,
    /// Tell the table that the player is still here.
    Stay,
    /// Ask the player which line of the chat to report.
    ConsiderChat,
    /// Ask a moderator whether to close the table.
    ConsiderClosing,
    /// Go and sign in, and then come back.
    SignIn,
    /// Make a table of the game of this name, and ask the other player over.
    Switch(&'static str),
    /// Go to the table that the player has been asked over to.
    Follow,
    /// Go on from the end of a guide, against the computer and with the coach.
    PlayOn,
}

impl ActionKind for TableAction {
    fn may_repeat(&self) -> bool {
        matches!(self, TableAction::AddBot(..) | TableAction::ShowChat(_))
    }
}

/// The lobby that led to a table.
#[derive(Clone)]
pub(crate) enum OriginLobby {
    Server(Address),
    MyGames,
}

/// What [`Route::Back`] needs to know of the way that the player came.
#[derive(Default)]
pub(crate) struct Trail {
    /// Whether the window was opened for one connection, and so ends with it.
    pub(crate) is_one_visit: bool,
    pub(crate) lobby: Option<OriginLobby>,
    pub(crate) came_from_editor: bool,
    /// The review whose move is being tried, with the address that it had in a browser.
    pub(crate) review: Option<(OpenReview, Option<Location>)>,
    /// Whether the player connected in order to watch.
    pub(crate) prefers_watching: bool,
    /// What is typed on the connect screen.
    pub(crate) typed_address: String,
    /// The table that sent the player to sign in.
    pub(crate) table_after_signing_in: Option<String>,
}
