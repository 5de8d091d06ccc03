//! The places in the client that have an address, so that a browser's Back, reload and bookmarks lead to them.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use wargame_common::club::TournamentId;
use wargame_common::protocol::{Address, RecordId};

/// One of the club's pages.
#[derive(Clone, Debug, PartialEq)]
pub enum ClubPage {
    /// The leaderboards.
    Ratings,
    /// The profile of the member of this name.
    Member(String),
    /// The list of tournaments.
    Tournaments,
    /// One of them.
    Tournament(TournamentId),
    /// The player's own account, or the ways to sign in.
    Account,
    /// The same, with the code that another device shows.
    Pairing(String),
    /// Reports, and the record of moderators' acts.
    Moderation,
}

/// A place that a link can lead to.
#[derive(Clone, Debug, PartialEq)]
pub enum Location {
    /// The start screen.
    Start,
    /// The lobby.
    Lobby,
    /// The new-game screen.
    NewGame,
    /// The map editor.
    Editor,
    /// The tutorial, from its start.
    Tutorial,
    /// The guided first age of the game of this name, from its start.
    Guide(String),
    /// The campaign.
    Campaign,
    /// The list of puzzles.
    Puzzles,
    /// The puzzle of this name.
    Puzzle(String),
    /// The table that has this id.
    Table(String),
    /// A finished game.
    Replay(RecordId),
    /// A page of the club.
    Club(ClubPage),
}

impl Location {
    /// Reads a path from the site's root, with any fragment. One that leads nowhere leads to the start screen.
    pub fn of_path(path: &str) -> Location {
        let (path, fragment) = path.split_once('#').unwrap_or((path, ""));
        match path.split('/').collect::<Vec<_>>()[..] {
            ["lobby"] => Location::Lobby,
            ["new"] => Location::NewGame,
            ["editor"] => Location::Editor,
            ["tutorial"] => Location::Tutorial,
            ["tutorial", game] => Location::Guide(game.into()),
            ["campaign"] => Location::Campaign,
            ["puzzles"] => Location::Puzzles,
            ["puzzles", name] => Location::Puzzle(name.into()),
            ["t", table] => Location::Table(table.into()),
            ["r", table, number] => match number.parse() {
                Ok(number) => Location::Replay(RecordId { table: table.into(), number }),
                Err(_) => Location::Start,
            },
            ["ratings"] => Location::Club(ClubPage::Ratings),
            ["member", name] => Location::Club(ClubPage::Member(percent_decode_str(name).decode_utf8_lossy().into())),
            ["tournaments"] => Location::Club(ClubPage::Tournaments),
            ["tournament", id] => Location::Club(id.parse().map_or(ClubPage::Tournaments, ClubPage::Tournament)),
            ["account"] if fragment.is_empty() => Location::Club(ClubPage::Account),
            ["account"] => Location::Club(ClubPage::Pairing(fragment.into())),
            ["moderation"] => Location::Club(ClubPage::Moderation),
            _ => Location::Start,
        }
    }

    /// Its path from the site's root.
    pub fn path(&self) -> String {
        match self {
            Location::Start => String::new(),
            Location::Lobby => "lobby".into(),
            Location::NewGame => "new".into(),
            Location::Editor => "editor".into(),
            Location::Tutorial => "tutorial".into(),
            Location::Guide(game) => format!("tutorial/{game}"),
            Location::Campaign => "campaign".into(),
            Location::Puzzles => "puzzles".into(),
            Location::Puzzle(name) => format!("puzzles/{name}"),
            Location::Table(table) => format!("t/{table}"),
            Location::Replay(RecordId { table, number }) => format!("r/{table}/{number}"),
            Location::Club(ClubPage::Ratings) => "ratings".into(),
            Location::Club(ClubPage::Member(name)) => format!("member/{}", utf8_percent_encode(name, NON_ALPHANUMERIC)),
            Location::Club(ClubPage::Tournaments) => "tournaments".into(),
            Location::Club(ClubPage::Tournament(id)) => format!("tournament/{id}"),
            Location::Club(ClubPage::Account) => "account".into(),
            // A browser sends no fragment to any server.
            Location::Club(ClubPage::Pairing(code)) => format!("account#{code}"),
            Location::Club(ClubPage::Moderation) => "moderation".into(),
        }
    }

    /// Its whole address, at a daemon that has given this `site` in answer to `hello`.
    pub(crate) fn link(&self, address: &Address, site: &str) -> String {
        match site {
            "/" => format!("http://{address}/{}", self.path()),
            _ => format!("{site}{}", self.path()),
        }
    }
}
