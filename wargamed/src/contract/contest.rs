//! What the arena asks a game to play, and who plays it. [`crate::arena`] is where these types are public.

use std::fmt;
use std::sync::Arc;

use wargame_common::game::Level;
use wargame_common::wargame;
use wargame_common::wonders::Catalog;

/// What is played.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Contest {
    /// The wargame, from each of these maps or saves in turn, once for each seating.
    Wargame(Vec<wargame::Save>),
    /// Seven Wonders with these cards, and sides at random.
    Wonders(Arc<Catalog>),
}

/// Who plays: a level, or one of the wargame's sparring partners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    /// As at a table.
    Level(Level),
    /// Runs blindly for the enemy headquarters, and shoots at what it passes.
    Rusher,
    /// Closes in and focuses its fire.
    Brawler,
}

impl Player {
    /// Every one.
    pub fn all() -> impl Iterator<Item = Player> {
        Level::ALL.iter().copied().map(Player::Level).chain([Player::Rusher, Player::Brawler])
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::Level(level) => level.fmt(f),
            Player::Rusher => f.pad("rusher"),
            Player::Brawler => f.pad("brawler"),
        }
    }
}

/// Why games cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ArenaError(pub(crate) String);
