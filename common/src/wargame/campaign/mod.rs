//! A campaign: missions in order, each with its story, its goal and its medals. It is read from a text file and maps.
//!
//! ```
//! use wargame_common::game::Level;
//! use wargame_common::wargame::campaign::{Campaign, Roster};
//!
//! let campaign = Campaign::shipped();
//! let start = campaign.start(&campaign.chapters[0], Level::Easy, &Roster::default());
//! let (chapter, level) = campaign.chapter_of(&start.situation).unwrap();
//! assert_eq!((chapter, level), (0, Level::Easy));
//! ```

mod read;
mod roster;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use serde::Deserialize;

pub use self::roster::Roster;
use super::v2::{Arrival, Cell, Goal, Mission, Position, Save, Side, Situation, Turn};
use crate::game::Level;

/// The difficulties, each of which is the computer's level.
pub const DIFFICULTIES: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

/// Words for players, in English and perhaps in French.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a text such as { en = 'Go.' }")]
#[non_exhaustive]
pub struct Text {
    /// In English.
    #[serde(deserialize_with = "read::prose")]
    pub en: String,
    /// In French. It is empty if the author gives none.
    #[serde(default, deserialize_with = "read::prose")]
    pub fr: String,
}

/// What earns a medal, in a mission that is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Medal {
    /// Winning on this turn or before.
    ByTurn(Turn),
    /// Having so many units left.
    Survivors(u16),
    /// Leaving the enemy no more than so many.
    EnemiesLeft(u16),
    /// Owning the building there.
    Owns(Cell),
}

impl Medal {
    /// Whether a game that ended like this earns it.
    pub fn is_earned(self, end: &Situation) -> bool {
        let army = |side| end.position.army(side).count();
        let is_met = match self {
            Medal::ByTurn(turn) => end.turn <= turn,
            Medal::Survivors(least) => army(Side::One) >= least.into(),
            Medal::EnemiesLeft(most) => army(Side::Two) <= most.into(),
            Medal::Owns(cell) => end.position.building(cell).is_some_and(|it| it.owner == Some(Side::One)),
        };
        is_met && end.ending.is_some_and(|ending| ending.winner == Some(Side::One))
    }
}

/// What happens at the start of one turn of a mission.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StoryEvent {
    /// The turn.
    pub turn: Turn,
    /// The least difficulty at which it happens.
    pub from: Level,
    /// Who speaks, if anyone is named.
    pub who: Option<Text>,
    /// What is said.
    pub says: Option<Text>,
    /// The reinforcements.
    pub arrivals: Vec<Arrival>,
}

/// One mission, with its story.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chapter {
    /// What progress is kept under.
    pub id: String,
    /// Its title.
    pub name: Text,
    /// Where it is on the campaign's map.
    pub place: Cell,
    /// The story before it.
    pub briefing: Text,
    /// The idea that it brings in.
    pub lesson: Option<Text>,
    /// The story after a win.
    pub debriefing: Option<Text>,
    /// Its map, with its turn limit.
    pub map: Situation,
    /// What the player must do.
    pub goal: Goal,
    /// Three at most.
    pub medals: Vec<Medal>,
    /// Its events.
    pub events: Vec<StoryEvent>,
}

/// Missions to be played in order, by the first side.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Campaign {
    /// What progress is kept under.
    pub id: String,
    /// Its title.
    pub name: Text,
    /// The country that its missions are marked on.
    pub theatre: Position,
    /// One at least.
    pub chapters: Vec<Chapter>,
}

macro_rules! shipped {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../../maps/campaign/", $name)))),*]
    };
}

const SHIPPED_FILES: [(&str, &str); 14] = shipped![
    "campaign.toml",
    "theatre.map",
    "01-the-toll-house.map",
    "02-the-long-meadow.map",
    "03-hold-the-mill.map",
    "04-the-doctors-lorry.map",
    "05-the-foundry.map",
    "06-iron-horses.map",
    "07-out-of-the-mist.map",
    "08-wings.map",
    "09-the-sound.map",
    "10-the-far-shore.map",
    "11-the-longest-night.map",
    "12-the-last-bell.map"
];

impl Campaign {
    /// The one that ships with the game.
    pub fn shipped() -> Arc<Campaign> {
        static SHIPPED: LazyLock<Arc<Campaign>> = LazyLock::new(|| {
            let file = |name: &str| SHIPPED_FILES.iter().find(|(known, _)| *known == name).map(|(_, text)| *text);
            let read_map = |name: &str| file(name).map(String::from).ok_or_else(|| "it is not compiled in".into());
            Campaign::read(SHIPPED_FILES[0].1, read_map).expect("the shipped campaign is valid").into()
        });
        SHIPPED.clone()
    }

    /// The start of one of its missions, with the computer as the second side, and the veterans in their places.
    pub fn start(&self, chapter: &Chapter, difficulty: Level, veterans: &Roster) -> Save {
        let events = chapter.events.iter().filter(|event| event.from <= difficulty);
        let mission = Mission {
            tag: format!("{} {} {difficulty}", self.id, chapter.id),
            goal: chapter.goal.clone(),
            arrivals: events.flat_map(|event| event.arrivals.iter().copied()).collect(),
        };
        let mut save = Save::from(Situation { mission: Some(mission.into()), ..chapter.map.clone() });
        veterans.deploy(&mut save.situation.position);
        save.computers[Side::Two] = Some(difficulty);
        save
    }

    /// The rank of the chapter that a game is of, and its difficulty, if it is of this campaign.
    pub fn chapter_of(&self, situation: &Situation) -> Option<(usize, Level)> {
        let words: Vec<_> = situation.mission.as_ref()?.tag.split(' ').collect();
        let [campaign, id, difficulty] = words[..] else { return None };
        let rank = self.chapters.iter().position(|chapter| campaign == self.id && chapter.id == id)?;
        let has_its_terms = situation.conditions == self.chapters[rank].map.conditions;
        has_its_terms.then_some((rank, difficulty.parse().ok()?))
    }
}
