//! What the arena asks a game to play, and who plays it. [`crate::arena`] is where these types are public.

use std::fmt;
use std::sync::Arc;

use wargame_common::game::Level;
use wargame_common::wargame;
use wargame_common::wargame::v2::{Rules, TypeCode};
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
    /// A mission of the wargame. The first player always has the first seat, whose goal it is.
    Mission(wargame::Situation),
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
    /// In the wargame, holds its formation just out of reach, and waits.
    Ambusher,
    /// In the wargame, stays about its own headquarters.
    Turtle,
    /// In the wargame, makes for the enemy headquarters, round whatever could harm it.
    Raider,
    /// In the wargame, builds this type of unit alone.
    Builder(TypeCode),
    /// In the wargame, gives no order at all.
    Idle,
}

impl Player {
    /// Every one, with a builder for each armed type of the Great War.
    pub fn all() -> impl Iterator<Item = Player> {
        let partners = [Player::Rusher, Player::Brawler, Player::Points, Player::Shields, Player::Science];
        let rules = Rules::great_war();
        let armed = rules.units().filter(|(_, unit)| unit.is_armed());
        let builders: Vec<_> = armed.map(|(kind, _)| Player::Builder(rules.code(kind))).collect();
        let later = [Player::Ambusher, Player::Turtle, Player::Raider, Player::Idle].into_iter().chain(builders);
        Level::ALL.iter().copied().map(Player::Level).chain(partners).chain(later)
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
            Player::Ambusher => f.pad("ambusher"),
            Player::Turtle => f.pad("turtle"),
            Player::Raider => f.pad("raider"),
            Player::Idle => f.pad("idle"),
            Player::Builder(code) => f.pad(&format!("only-{code}")),
        }
    }
}

/// Why games cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ArenaError(pub(crate) String);
