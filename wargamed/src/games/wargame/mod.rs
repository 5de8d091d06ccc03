//! The wargame at the daemon. Each file implements one trait of the contract.

mod hosted;
mod opponent;
mod stored;
#[cfg(test)]
mod testable;
mod tooling;

pub(super) use wargame_common::wargame::v2::Wargame;
