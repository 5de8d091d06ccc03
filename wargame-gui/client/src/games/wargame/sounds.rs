//! What is heard of a battle: the player's orders, and each event as it is played out.

use wargame_common::wargame::v2::{Command, Distance, TargetClass, UnitType};

use crate::art::Sound;
use crate::kit::Context;

/// A unit whose defence is this or more is armoured, and has a cannon.
const ARMOURED: u16 = 5;

/// Sounds once if any of these commands adds an order.
pub(super) fn acknowledge(commands: &[Command], cx: &Context) {
    if commands.iter().any(|command| !matches!(command, Command::Cancel { .. } | Command::EndTurn { .. })) {
        cx.play(Sound::Order);
    }
}

/// The shot of a type of unit. It follows from its numbers, so that the types of any ruleset have one.
pub(super) fn shot_of(kind: &UnitType) -> Sound {
    match (kind.target_class, kind.longest_range()) {
        (TargetClass::Air, _) => Sound::Aircraft,
        (TargetClass::Sea, _) => Sound::Ship,
        (_, Distance(3..)) => Sound::Cannon,
        _ if kind.defence.0 >= ARMOURED => Sound::Cannon,
        (_, Distance(2)) => Sound::MachineGun,
        _ => Sound::Rifle,
    }
}
