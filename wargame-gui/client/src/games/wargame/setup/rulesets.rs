//! The rulesets that the new-game screen offers: the built-in ones, and the player's own.

use std::sync::Arc;

use wargame_common::wargame::v2::Rules;

use super::Choice;
use crate::kit::file_name;
use crate::ports::Ports;
use crate::ui::{Action, Rect, Scene};

struct Ruleset {
    /// That of its file, if it has one.
    name: Option<String>,
    rules: Arc<Rules>,
}

/// What players call a ruleset that has no file.
pub(crate) fn title(rules: &Rules) -> String {
    t!("ruleset", name = rules.built_in_name().unwrap_or("other"))
}

pub(super) struct Rulesets {
    known: Vec<Ruleset>,
    chosen: usize,
}

impl Rulesets {
    pub(super) fn built_in() -> Rulesets {
        let known = [Rules::great_war(), Rules::classic()].map(|rules| Ruleset { name: None, rules });
        Rulesets { known: known.into(), chosen: 0 }
    }

    /// Adds those in the data folder's `rules`.
    pub(super) fn list(&mut self, ports: &Ports) {
        let mut paths = ports.list_data("rules");
        paths.retain(|path| ports.storage.is_file(path));
        paths.sort();
        for path in paths {
            let text = ports.storage.read_text(&path);
            match text.clone().and_then(|text| Rules::read(&text)) {
                Ok(rules) => self.add(rules, Some(file_name(&path.with_extension("")))),
                Err(faults) => ports.platform.warn(&faults.render(&path.to_string_lossy(), &text.unwrap_or_default())),
            }
        }
    }

    /// Lists a ruleset, unless it is there already.
    pub(super) fn add(&mut self, rules: Arc<Rules>, name: Option<String>) {
        if self.known.iter().all(|known| known.rules != rules) {
            self.known.push(Ruleset { name, rules });
        }
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Arc<Rules>> {
        self.known.iter().map(|known| &known.rules)
    }

    pub(super) fn chosen(&self) -> &Arc<Rules> {
        &self.known[self.chosen].rules
    }

    /// Chooses one, which joins the list if it is not there.
    pub(super) fn choose(&mut self, rules: &Arc<Rules>) {
        self.add(rules.clone(), None);
        self.chosen = self.known.iter().position(|known| known.rules == *rules).unwrap_or(0);
    }

    pub(super) fn draw(&self, scene: &mut Scene, place: Rect) {
        let label = |ruleset: &Ruleset| ruleset.name.clone().unwrap_or_else(|| title(&ruleset.rules));
        let choice = |rank: usize| Action::new(Choice::Ruleset(rank));
        let count = self.known.len();
        if count <= 2 {
            let tabs = self.known.iter().enumerate().map(|(rank, it)| (label(it), rank == self.chosen, choice(rank)));
            scene.tabs(place, tabs);
        } else {
            let steps = [count - 1, 1].map(|by| Some(choice((self.chosen + by) % count)));
            scene.stepper(place, &label(&self.known[self.chosen]), ["←", "→"], steps);
        }
    }
}
