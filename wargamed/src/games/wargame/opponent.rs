//! The computer at the wargame.

use wargame_common::game::Level;
use wargame_common::wargame::bot;
use wargame_common::wargame::v2::{Command, View, Wargame};

use crate::contract::{Opponent, Rng};

impl Opponent for Wargame {
    fn decide(view: &View, level: Level, rng: &mut Rng) -> Vec<Command> {
        bot::decide(view, level, rng)
    }
}
