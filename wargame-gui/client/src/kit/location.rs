//! The places in the client that have an address, so that a browser's Back, reload and bookmarks lead to them.

use wargame_common::protocol::RecordId;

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
    /// The table that has this id.
    Table(String),
    /// A finished game.
    Replay(RecordId),
}

impl Location {
    /// Reads a path from the site's root. One that leads nowhere leads to the start screen.
    pub fn of_path(path: &str) -> Location {
        match path.split('/').collect::<Vec<_>>()[..] {
            ["lobby"] => Location::Lobby,
            ["new"] => Location::NewGame,
            ["editor"] => Location::Editor,
            ["tutorial"] => Location::Tutorial,
            ["t", table] => Location::Table(table.into()),
            ["r", table, number] => match number.parse() {
                Ok(number) => Location::Replay(RecordId { table: table.into(), number }),
                Err(_) => Location::Start,
            },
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
            Location::Table(table) => format!("t/{table}"),
            Location::Replay(RecordId { table, number }) => format!("r/{table}/{number}"),
        }
    }
}
