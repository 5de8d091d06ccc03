//! The wargame at the daemon. Each file implements one trait of the contract, and [`bot`] is its computer player.

mod bot;
mod hosted;
mod stored;
#[cfg(test)]
mod testable;
mod tooling;

pub(super) use wargame_common::wargame::Wargame;
