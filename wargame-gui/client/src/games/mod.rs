//! A folder for each game, and the list of them. No game imports another, and nothing else names one.

mod duel;
#[cfg(test)]
mod pebbles;
mod wargame;
mod wonders;

use std::rc::Rc;
use std::sync::Arc;

use wargame_common::wargame::v2::Rules;
use wargame_common::wonders::Catalog;

use crate::kit::{GameModule, Games};

/// The games' data that a user can replace. What is built in is read when it is first used, so that a page starts sooner.
#[derive(Clone, Default)]
pub struct GameData {
    /// The wargame's rules, for maps and saves that name none.
    pub rules: Option<Arc<Rules>>,
    /// The cards and boards of Seven Wonders.
    pub cards: Option<Arc<Catalog>>,
}

impl GameData {
    /// The user's rules, or else the classic ones.
    pub fn rules(&self) -> Arc<Rules> {
        self.rules.clone().unwrap_or_else(Rules::classic)
    }

    /// The user's cards, or else the first edition's.
    pub fn cards(&self) -> Arc<Catalog> {
        self.cards.clone().unwrap_or_else(Catalog::first_edition)
    }
}

/// Every game, in the order of their tabs.
pub(crate) fn all(data: &GameData) -> Games {
    let games: Vec<Rc<dyn GameModule>> = vec![
        Rc::new(wargame::WargameModule::new(data.rules.clone())),
        Rc::new(wonders::WondersModule::new(data.cards.clone())),
        Rc::new(duel::DuelModule),
        #[cfg(test)]
        Rc::new(pebbles::PebblesModule),
    ];
    Games::new(games)
}

/// The name of each game, as a command line spells it.
pub fn game_names() -> Vec<&'static str> {
    all(&GameData::default()).iter().map(|game| game.name()).collect()
}

/// What the button for a choice at Duel does.
#[cfg(test)]
pub(crate) fn duel_choice(choice: wargame_common::duel::Choice) -> crate::ui::Action {
    duel::action_of(choice)
}
