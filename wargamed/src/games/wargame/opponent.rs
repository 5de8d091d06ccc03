//! The computer at the wargame.

use wargame_common::game::Level;
use wargame_common::wargame::{Command, View, Wargame, bot};

use crate::contract::{Opponent, Rng};

impl Opponent for Wargame {
    fn decide(view: &View, level: Level, rng: &mut Rng) -> Vec<Command> {
        bot::decide(view, level, rng)
    }
}
