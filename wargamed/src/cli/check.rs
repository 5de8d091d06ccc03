//! `wargamed check`: validates maps, saves, replays, rulesets and card files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use wargame_common::fault::{Faults, shortened};
use wargame_common::file;
use wargame_common::game::{Game, Viewer};
use wargame_common::wargame::{FAIR_RUSH, Replay, Rules, Save, Side, Situation, Turn, shortest_rush};
use wargame_common::wonders::{self, Catalog, Phase, Wonders};

use super::settings::Settings;
use super::{Complaint, warn};

enum Content {
    Ruleset(Arc<Rules>),
    Board(Box<Save>),
    Replay(Box<Replay>),
    Cards(Arc<Catalog>),
    Wonders(Box<wonders::Save>),
}

/// Checks every file, whatever is wrong with those before it.
pub(super) fn run(paths: &[PathBuf], print: bool, settings: &Settings) -> Result<(), Complaint> {
    let rules = settings.read_rules()?;
    let mut complaints = Vec::new();
    for path in paths {
        let name = shortened(&path.to_string_lossy(), usize::MAX);
        let output = match file::parse(path, |text| read(path, text, &rules)) {
            Ok(Content::Board(save)) => {
                warn_of_rush(&name, &save.situation);
                if print { save.to_string() } else { format!("{name}: ok, {}\n", summary(&save.situation)) }
            }
            Ok(_) if print => continue,
            Ok(Content::Replay(replay)) => {
                format!("{name}: ok, a replay of {} turns, from {}\n", replay.turns().len(), summary(replay.start()))
            }
            Ok(Content::Cards(catalog)) => {
                format!(
                    "{name}: ok, {} kinds of card and {} boards\n",
                    catalog.cards().count(),
                    catalog.boards().count()
                )
            }
            Ok(Content::Wonders(save)) => {
                let view = Wonders::start(&save).view(Viewer::Spy);
                let when = if view.phase == Phase::Over {
                    "over".into()
                } else {
                    format!("in age {}, turn {}", view.age, view.turn)
                };
                format!("{name}: ok, a game of Seven Wonders for {}, {when}\n", view.players())
            }
            Ok(Content::Ruleset(rules)) => {
                let counts = (rules.terrains().count(), rules.units().count(), rules.buildings().count());
                format!(
                    "{name}: ok, a ruleset with {} terrains, {} units and {} buildings\n",
                    counts.0, counts.1, counts.2
                )
            }
            Err(text) => {
                complaints.push(text);
                continue;
            }
        };
        complaints.extend(super::print(&output).err());
    }
    if complaints.is_empty() { Ok(()) } else { Err(Complaint(complaints.join("\n"))) }
}

/// A ruleset is known by its extension, or by a table heading, which board text never has. So is a card file.
fn read(path: &Path, text: &str, rules: &Arc<Rules>) -> Result<Content, Faults> {
    let is_toml = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    let has_heading = |heading: &str| text.lines().any(|line| line.trim_start().starts_with(heading));
    if Replay::is_meant(text) {
        Replay::read(text).map(|replay| Content::Replay(replay.into()))
    } else if wonders::Save::is_meant(text) {
        wonders::Save::read(text).map(|save| Content::Wonders(save.into()))
    } else if has_heading("[[card]]") || has_heading("[[board]]") {
        Catalog::read(text).map(Content::Cards)
    } else if is_toml || has_heading("[formulas]") {
        Rules::read(text).map(Content::Ruleset)
    } else {
        Save::read(text, rules).map(|save| Content::Board(save.into()))
    }
}

fn summary(Situation { position, turn, .. }: &Situation) -> String {
    let [one, two] = Side::BOTH.map(|side| position.army(side).count());
    format!("a {} board on turn {turn}, with {one} against {two} units", position.size())
}

fn warn_of_rush(name: &str, situation: &Situation) {
    if situation.turn != Turn::FIRST || !situation.conditions.hq_wins || situation.ending.is_some() {
        return;
    }
    for side in Side::BOTH {
        if let Some(moves) = shortest_rush(&situation.position, side).filter(|moves| *moves < FAIR_RUSH) {
            warn(&format!(
                "{name}: warning: player {side} can reach the enemy headquarters on move {moves}; \
                 maps play better when it takes {FAIR_RUSH}"
            ));
        }
    }
}
