//! The games that this daemon hosts: a folder for each, and the one list of them.
//!
//! No other code names a game's folder. Whatever needs all the games, or one by its name, visits the list.

#[cfg(test)]
mod conformance;
mod duel;
#[cfg(test)]
mod pebbles;
mod wargame;
mod wonders;

use crate::contract::Tooling;

/// The game of the house table. Plain peers speak no other, so it cannot be a setting.
pub(crate) type HouseGame = wargame::Wargame;

/// Something that is done with a game's type. It is a trait because a closure cannot be generic.
pub(crate) trait GameVisitor {
    /// Does it for one game.
    fn visit<G: Tooling>(&mut self);
}

/// Visits every game.
pub(crate) fn each(visitor: &mut impl GameVisitor) {
    visitor.visit::<wargame::Wargame>();
    visitor.visit::<wonders::Wonders>();
    visitor.visit::<duel::Duel>();
    #[cfg(test)]
    visitor.visit::<pebbles::Pebbles>();
}

/// A value that can be made for any game, such as a struct of its functions.
pub(crate) trait FromGame: Sized {
    /// The value for this game.
    fn from_game<G: Tooling>() -> Self;
}

/// The value for each game, in the order of the list.
pub(crate) fn all<T: FromGame>() -> Vec<T> {
    struct Collector<T>(Vec<T>);

    impl<T: FromGame> GameVisitor for Collector<T> {
        fn visit<G: Tooling>(&mut self) {
            self.0.push(T::from_game::<G>());
        }
    }

    let mut collector = Collector(Vec::new());
    each(&mut collector);
    collector.0
}

/// The value for the game that has this name in messages.
pub(crate) fn named<T: FromGame>(name: &str) -> Option<T> {
    struct Finder<'a, T> {
        name: &'a str,
        found: Option<T>,
    }

    impl<T: FromGame> GameVisitor for Finder<'_, T> {
        fn visit<G: Tooling>(&mut self) {
            if G::NAME == self.name {
                self.found = Some(T::from_game::<G>());
            }
        }
    }

    let mut finder = Finder { name, found: None };
    each(&mut finder);
    finder.found
}
