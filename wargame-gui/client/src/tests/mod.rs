//! Every screen without a display, against the fake ports.
//!
//! A [`Driver`] presses a button by its label, and a test then checks the scene and the frames that were sent.
//! [`daemon`] answers those frames by the games' real rules.

mod campaign;
mod chat;
mod club;
mod daemon;
mod driver;
mod duel;
mod editor;
mod every_button;
mod files;
mod great_war;
mod hosting;
mod input;
mod intent;
mod learning;
mod links;
mod lobby;
mod menus;
mod pebbles;
mod puzzles;
mod replays;
mod reviews;
mod setup;
mod situations;
mod sounds;
mod table;
mod tutorial;
mod wargame;
mod wonders;

use self::driver::Driver;
