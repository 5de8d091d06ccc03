//! Seven Wonders, for 3 to 7 players: Antoine Bauza's game, published by Repos Production. This is unofficial.
//!
//! A [`Catalog`] has the cards and boards. A [`Save`] is a deal with the moves made since, and starts a [`Wonders`].
//! In each round, the seats that are asked make a [`Choice`] at once and in secret. A seat's [`View`] lists all that it
//! may choose, with each [`Price`].
//!
//! ```
//! use wargame_common::game::{Game, Seat, Seed, Viewer};
//! use wargame_common::wonders::{Catalog, Coins, Save, Variant, Wonders};
//!
//! let save = Save::deal(Catalog::first_edition(), Variant::default(), 3, Seed([7; 32]))?;
//! let mut game = Wonders::start(&save);
//! for seat in Seat::all(3) {
//!     let sale = game.view(Viewer::Player(seat)).fallback().unwrap();
//!     game.apply(seat, sale.into())?;
//! }
//! assert_eq!(game.view(Viewer::Spy).cities[0].coins, Coins(6));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(hidden)]
pub mod bot;
mod catalog;
mod check;
mod choice;
mod city;
mod deal;
mod guess;
mod log;
mod news;
mod payment;
mod play;
mod position;
mod resource;
mod save;
mod score;
#[cfg(test)]
mod tests;
mod view;

pub use catalog::{
    Board, BoardId, Card, CardId, CardSet, Catalog, Colour, Copies, Discount, Effects, Item, Power, Science, Side,
    Stage, Tally, Whose,
};
pub use choice::{Choice, Command, Refusal};
pub use city::{Age, City, Conflict, Neighbourhood};
pub use deal::{PLAYERS, Sides, Variant};
pub use guess::{Guess, Round};
pub use log::Logged;
pub use news::News;
pub use payment::{Market, Payment, Price};
pub use play::Wonders;
pub use position::{Act, Deed, Phase, Report, SALE};
pub use resource::{Bundle, Coins, Cost, Kind, Points, Resource, Shields, Supply};
pub use save::Save;
pub use score::{Score, science_points};
pub use view::{Offer, Own, View};

pub use crate::game::SavedPlayer;
