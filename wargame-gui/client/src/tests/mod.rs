//! Every screen without a display, against the fake ports.
//!
//! A [`Driver`] presses a button by its label, and a test then checks the scene and the frames that were sent.
//! [`daemon`] answers those frames by the games' real rules.

mod daemon;
mod driver;
mod editor;
mod every_button;
mod files;
mod input;
mod links;
mod lobby;
mod menus;
mod pebbles;
mod replays;
mod setup;
mod situations;
mod table;
mod tutorial;
mod wargame;
mod wonders;

use self::driver::Driver;
