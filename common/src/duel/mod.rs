//! 7 Wonders Duel, for two: Antoine Bauza's and Bruno Cathala's game, published by Repos Production. This is unofficial.
//!
//! A [`Save`] is a deal with the moves made since, and starts a [`Duel`]. Each round asks one seat for one [`Choice`].
//! A [`Position`] is all that both players know, and holds the rules. It has no secret: what is turned up comes from
//! the deal at a table, and from a random source when the computer looks ahead.
//!
//! ```
//! use wargame_common::duel::{Duel, Phase, Position, Save};
//! use wargame_common::game::{Game, Seed, Viewer};
//!
//! let mut game = Duel::start(&Save::deal(Seed([7; 32])));
//! for _ in 0..6 {
//!     let position = Position::from(&game.view(Viewer::Spy));
//!     game.apply(position.chooser, position.choices()[0].into())?;
//! }
//! assert_eq!(game.view(Viewer::Spy).phase, Phase::Cards);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(hidden)]
pub mod bot;
mod catalog;
mod choice;
mod city;
mod deal;
mod deed;
mod effects;
mod layout;
mod pieces;
mod play;
mod position;
mod price;
pub mod puzzle;
mod save;
mod score;
#[cfg(test)]
mod tests;
mod turn;
mod view;

pub use self::catalog::{Card, Token, Wonder};
pub use self::choice::{Choice, Command, Refusal};
pub use self::city::{City, LOOTING, SYMBOLS_TO_WIN};
pub use self::deed::Deed;
pub use self::effects::{Bundle, Colour, Effects, Item, Kind, Resource, Symbol, Tally, Whose};
pub use self::layout::{Layout, SLOTS, Slot};
pub use self::pieces::{CardId, Id, Piece, Set, TokenId, WonderId};
pub use self::play::Duel;
pub use self::position::{CAPITAL, Phase, Position, Victory, opponent};
pub use self::price::Price;
pub use self::save::Save;
pub use self::score::{Score, lead_points};
pub use self::view::{CityView, Last, News, View};
