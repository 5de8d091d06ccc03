//! Wins and losses that are one move away. A move is a turn with the choices that it calls for, and one replay.

use super::dice::Dice;
use crate::bot::Rng;
use crate::duel::turn::LAST_AGE;
use crate::duel::{CAPITAL, Choice, Phase, Position, SYMBOLS_TO_WIN, opponent};
use crate::game::Seat;

/// How many cards a move takes at most.
const CARDS_A_MOVE: u8 = 2;
/// The most that one card moves the pawn.
const LONGEST_STEP: i8 = 4;
/// How often what a choice turns up is imagined. A card that could come is missed in one case of some thousands.
const SAMPLES: usize = 96;

/// What is known of a choice, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Loses,
    /// It loses if some card is turned up.
    Risky,
    Safe,
    WinsWithReplay,
    Wins,
}

/// The choices that have the best verdict.
pub(super) fn soundest(position: &Position, rng: &mut Rng) -> Vec<Choice> {
    let mut dice = Dice::new(rng);
    let judged: Vec<_> =
        position.choices().into_iter().map(|choice| (judge(position, choice, &mut dice), choice)).collect();
    let best = judged.iter().map(|(verdict, _)| *verdict).max();
    judged.into_iter().filter(|(verdict, _)| Some(*verdict) == best).map(|(_, choice)| choice).collect()
}

fn judge(position: &Position, choice: Choice, dice: &mut Dice) -> Verdict {
    let seat = position.chooser;
    let mut always_wins = |cards: u8| (0..SAMPLES).all(|_| wins(&after(position, choice, dice), seat, cards, dice));
    if always_wins(0) {
        return Verdict::Wins;
    } else if always_wins(1) {
        return Verdict::WinsWithReplay;
    }
    match (0..SAMPLES).filter(|_| loses(&after(position, choice, dice), seat, 1, dice)).count() {
        0 => Verdict::Safe,
        SAMPLES => Verdict::Loses,
        _ => Verdict::Risky,
    }
}

fn after(position: &Position, choice: Choice, dice: &mut Dice) -> Position {
    let mut next = *position;
    next.play(choice, dice);
    next
}

/// How many cards are left to take after this round's choice, unless there were none for it.
fn spend(position: &Position, cards: u8) -> Option<u8> {
    cards.checked_sub(u8::from(position.phase == Phase::Cards))
}

/// Whether a move could win the game for a seat, by any count. Most positions need no closer look.
fn is_within_reach(position: &Position, seat: Seat) -> bool {
    position.lead(seat) + LONGEST_STEP * CARDS_A_MOVE as i8 >= CAPITAL
        || position.city(seat).symbols() + usize::from(CARDS_A_MOVE) >= SYMBOLS_TO_WIN
        || (position.layout.age() == LAST_AGE && position.layout.cards_left() <= 2 * usize::from(CARDS_A_MOVE))
}

/// Whether a seat has won alone, or can with so many more cards before the opponent chooses anything.
fn wins(position: &Position, seat: Seat, cards: u8, dice: &mut Dice) -> bool {
    if position.phase == Phase::Over {
        return position.has_won(seat) && !position.has_won(opponent(seat));
    }
    let Some(cards) = spend(position, cards).filter(|_| position.chooser == seat && is_within_reach(position, seat))
    else {
        return false;
    };
    position.choices().into_iter().any(|choice| wins(&after(position, choice, dice), seat, cards, dice))
}

/// Whether the opponent wins with its next move, whatever a seat does first with so many more cards.
fn loses(position: &Position, seat: Seat, cards: u8, dice: &mut Dice) -> bool {
    if position.phase == Phase::Over || position.chooser != seat {
        return wins(position, opponent(seat), CARDS_A_MOVE, dice);
    }
    let Some(cards) = spend(position, cards) else { return false };
    position.choices().into_iter().all(|choice| loses(&after(position, choice, dice), seat, cards, dice))
}
