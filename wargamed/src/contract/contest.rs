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
    /// Duel.
    Duel,
}

/// Who plays: a level, or a sparring partner, which plays one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    /// As at a table.
    Level(Level),
    /// In the wargame, runs blindly for the enemy headquarters, and shoots at what it passes.
    Rusher,
    /// In the wargame, closes in and focuses its fire.
    Brawler,
    /// In Duel, goes for points.
    Points,
    /// In Duel, goes for the military victory.
    Shields,
    /// In Duel, goes for the scientific victory.
    Science,
}

impl Player {
    /// Every one.
    pub fn all() -> impl Iterator<Item = Player> {
        let partners = [Player::Rusher, Player::Brawler, Player::Points, Player::Shields, Player::Science];
        Level::ALL.iter().copied().map(Player::Level).chain(partners)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::Level(level) => level.fmt(f),
            Player::Rusher => f.pad("rusher"),
            Player::Brawler => f.pad("brawler"),
            Player::Points => f.pad("points"),
            Player::Shields => f.pad("shields"),
            Player::Science => f.pad("science"),
        }
    }
}

/// Why games cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ArenaError(pub(crate) String);
