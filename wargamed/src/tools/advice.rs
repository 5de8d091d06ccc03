//! What the computer would do in a player's place. Each call may take a second, and gives the same for the same view.

use rand::SeedableRng;
use wargame_common::game::Level;
use wargame_common::wargame::{self, Wargame};
use wargame_common::wonders::{self, Wonders};

use crate::bots::{Dice, Opponent};

/// The commands that it would add to the viewer's plan, of which the last ends the turn.
pub fn wargame(view: &wargame::View, level: Level) -> Vec<wargame::Command> {
    Wargame::decide(view, level, &mut Dice::seed_from_u64(0))
}

/// Its choice, if the viewer is asked for one.
pub fn wonders(view: &wonders::View, level: Level) -> Option<wonders::Choice> {
    Wonders::decide(view, level, &mut Dice::seed_from_u64(0)).first().map(|command| command.choice)
}
