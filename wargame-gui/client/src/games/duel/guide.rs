//! The guided first age. `guide.save` has its deal and its script, and the learner comes in after the draft.

use wargame_common::duel::{Choice, Duel, Save};
use wargame_common::game::Game;

use crate::kit::cards::Guide;

const DRAFT_ROUNDS: usize = 6;

fn lesson() -> Save {
    Save::read(include_str!("guide.save")).expect("a test reads it")
}

/// The game as the learner finds it.
pub(super) fn opening() -> Save {
    lesson().stages()[DRAFT_ROUNDS].save()
}

pub(super) fn guide() -> Guide<Choice> {
    let game = Duel::start(&lesson());
    Guide::new(
        Duel::NAME,
        game.deeds()[DRAFT_ROUNDS..].iter().map(|deed| (deed.round, deed.seat, deed.choice)).collect(),
    )
}
