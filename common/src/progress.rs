//! What a player has achieved alone: missions won and puzzles solved. A device keeps it, and so does a member's account.
//!
//! Two copies are merged without loss, in any order, so neither needs to know which is newer.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::fault::{Faults, problem, shortened};
use crate::game::Level;
use crate::json;
use crate::wargame::campaign::{Campaign, Chapter, Roster};
use crate::wargame::v2::{Side, Situation};

const FORMAT: u32 = 1;

/// The best that has been done in one mission.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Record {
    /// For each difficulty at which it has been won, the ranks of the medals that were earned.
    pub medals: BTreeMap<Level, BTreeSet<u8>>,
    /// The best veterans of each type that have come out of it.
    pub veterans: Roster,
}

impl Record {
    fn merge(&mut self, other: Record) {
        for (difficulty, medals) in other.medals {
            self.medals.entry(difficulty).or_default().extend(medals);
        }
        self.veterans.merge(other.veterans);
    }
}

/// All that one player has achieved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Progress {
    /// By the ids of a campaign and of a mission.
    campaigns: BTreeMap<String, BTreeMap<String, Record>>,
    /// The names of those that are solved.
    pub puzzles: BTreeSet<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    game: String,
    format: u32,
    progress: Progress,
}

impl Progress {
    /// The longest that an account keeps, in bytes of JSON. A mission takes about 150, and a puzzle 15.
    pub const MAX_BYTES: usize = 48 << 10;

    /// What its file has for a `game`.
    pub const KIND: &str = "progress";

    /// Reads what [`Progress::to_file`] wrote.
    pub fn read(text: &str) -> Result<Progress, Faults> {
        let damaged = |cause: String| problem!(Ruleset, cause = shortened(&cause, 300));
        Ok(json::read::<File>(text, Progress::KIND, FORMAT, damaged)?.progress)
    }

    /// The text of its file.
    pub fn to_file(&self) -> String {
        let file = File { game: Progress::KIND.into(), format: FORMAT, progress: self.clone() };
        serde_json::to_string(&file).expect("progress is plain data") + "\n"
    }

    /// Adds all that another copy has.
    pub fn merge(&mut self, other: Progress) {
        self.puzzles.extend(other.puzzles);
        for (campaign, records) in other.campaigns {
            let own = self.campaigns.entry(campaign).or_default();
            for (mission, record) in records {
                own.entry(mission).or_default().merge(record);
            }
        }
    }

    /// That of a mission, once it has been won.
    pub fn record(&self, campaign: &Campaign, chapter: &Chapter) -> Option<&Record> {
        self.campaigns.get(&campaign.id)?.get(&chapter.id)
    }

    /// The rank of the first chapter that has not been won, unless all have.
    pub fn next_chapter(&self, campaign: &Campaign) -> Option<usize> {
        campaign.chapters.iter().position(|chapter| self.record(campaign, chapter).is_none())
    }

    /// How many of a campaign's medals have been earned at a difficulty, and how many it has.
    pub fn medals(&self, campaign: &Campaign, difficulty: Level) -> (usize, usize) {
        let earned = |chapter| self.record(campaign, chapter)?.medals.get(&difficulty).map(BTreeSet::len);
        let all = campaign.chapters.iter().map(|chapter| chapter.medals.len()).sum();
        (campaign.chapters.iter().filter_map(earned).sum(), all)
    }

    /// The veterans who come to the chapter of this rank.
    pub fn veterans_for(&self, campaign: &Campaign, rank: usize) -> Roster {
        let last = rank.checked_sub(1).and_then(|last| self.record(campaign, campaign.chapters.get(last)?));
        last.map(|record| record.veterans.clone()).unwrap_or_default()
    }

    /// Takes note of a game that ended like this, if it is a mission of that campaign, and won.
    pub fn note_mission(&mut self, campaign: &Campaign, end: &Situation) {
        let is_won = end.ending.is_some_and(|ending| ending.winner == Some(Side::One));
        let Some((rank, difficulty)) = campaign.chapter_of(end).filter(|_| is_won) else { return };
        let chapter = &campaign.chapters[rank];
        let medals = (0..).zip(&chapter.medals).filter(|(_, medal)| medal.is_earned(end)).map(|(rank, _)| rank);
        let veterans = self.veterans_for(campaign, rank).after(&chapter.map.position, &end.position);
        let records = self.campaigns.entry(campaign.id.clone()).or_default();
        let record = Record { medals: [(difficulty, medals.collect())].into(), veterans };
        records.entry(chapter.id.clone()).or_default().merge(record);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const SAMPLE: &str = include_str!("../../saves/formats/progress-1.json");

    #[test]
    fn the_frozen_sample_opens_whole() {
        let progress = Progress::read(SAMPLE).unwrap();
        assert_eq!(progress.to_file(), SAMPLE);
        assert_eq!(progress.next_chapter(&Campaign::shipped()), Some(2));
        assert_eq!(progress.veterans_for(&Campaign::shipped(), 2).experience(), 9);
        assert!(
            Progress::read(&SAMPLE.replace("\"format\":1", "\"format\":2")).unwrap_err().to_string().contains("newer")
        );
    }

    #[test]
    fn merging_loses_nothing_and_takes_no_notice_of_order() {
        let sample = Progress::read(SAMPLE).unwrap();
        let record = json!({ "medals": { "easy": [1], "hard": [] }, "veterans": { "infantry": [4], "car": [1] } });
        let other = json!({ "campaigns": { "long-road": { "toll-house": record } }, "puzzles": ["duel-02"] });
        let other: Progress = serde_json::from_value(other).unwrap();
        let [mut one_way, mut other_way] = [sample.clone(), other.clone()];
        one_way.merge(other);
        other_way.merge(sample.clone());
        assert_eq!(one_way, other_way);
        let merged = &one_way.campaigns["long-road"]["toll-house"];
        assert_eq!(json!(merged.medals), json!({ "easy": [0, 1, 2], "hard": [] }));
        assert_eq!(json!(merged.veterans), json!({ "infantry": [4, 2], "car": [1] }));
        assert_eq!(one_way.puzzles.len(), 3);
    }
}
