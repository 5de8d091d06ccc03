//! Monte Carlo search: each choice is played out in the same guessed deals, and the worse half is dropped in turn.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::heuristic::{Heuristic, Weights};
use crate::bot::Rng;
use crate::game::{Seat, Seed};
use crate::wonders::{Choice, Guess, Phase, Refusal, View};

/// How many choices are imagined for one that is made, over all seats and playouts.
const STEPS: usize = 150_000;
/// Near the end a playout is short, and the deals that are left are few.
const MOST_PLAYOUTS: usize = 4000;
/// So that the imagined players do not all think alike.
const NOISE: f32 = 1.5;
/// A lead or a lag beyond this many points matters little more.
const DECISIVE: f32 = 12.0;

/// The choice that does best. None if the viewer is not asked, or if no deal fits what it has seen.
///
/// It fails if the rules refuse a choice that it imagines.
pub fn by_search(view: &View, rng: &mut Rng) -> Result<Option<Choice>, Refusal> {
    best_in(STEPS, view, rng)
}

/// The same, with so many imagined choices.
pub(super) fn best_in(steps: usize, view: &View, rng: &mut Rng) -> Result<Option<Choice>, Refusal> {
    let Some(seat) = view.chooser().map(|own| own.seat) else { return Ok(None) };
    let mut choices = view.choices();
    // Of the ways to pay for one thing, the cheapest comes first.
    choices.dedup_by_key(|choice| (std::mem::discriminant(choice), choice.card().ok_or(*choice)));
    let mut rated: Vec<_> = choices.into_iter().map(|choice| (0.0, choice)).collect();

    let turns_left = (3 - view.age.index()) * usize::from(view.variant.turns()) + 1
        - usize::from(view.turn.min(view.variant.turns()));
    let playouts = (steps / (turns_left * view.cities.len())).min(MOST_PLAYOUTS);
    let halvings = rated.len().next_power_of_two().ilog2() as usize;
    while rated.len() > 1 {
        for _ in 0..(playouts / halvings / rated.len()).max(1) {
            let Some(guess) = view.guess(Seed(rng.random())) else { return Ok(None) };
            let playout_rng = ChaCha8Rng::from_rng(rng);
            for (total, choice) in &mut rated {
                *total += merit(&play_out(guess.clone(), Some((seat, *choice)), view, playout_rng.clone())?, seat);
            }
        }
        rated.sort_by(|one, other| other.0.total_cmp(&one.0));
        rated.truncate(rated.len().div_ceil(2));
    }
    Ok(rated.first().map(|(_, choice)| *choice))
}

/// Plays a guess at this view's game to the end, perhaps with one seat's `first` choice given. Gives each seat's
/// points, with its coins as a fraction to settle a tie.
pub(super) fn play_out(
    mut game: Guess,
    mut first: Option<(Seat, Choice)>,
    view: &View,
    mut playout_rng: ChaCha8Rng,
) -> Result<Vec<f32>, Refusal> {
    let heuristic = Heuristic { weights: &Weights::TUNED, variant: view.variant, noise: NOISE };
    while game.phase() != Phase::Over {
        let choose = |game: &Guess, chooser: Seat| {
            if let Some((_, choice)) = first.take_if(|(seat, _)| *seat == chooser) {
                return choice;
            }
            heuristic.choose(game.around(chooser), game.phase(), game.moment(), game.cards(chooser), &mut playout_rng)
        };
        game.play(choose)?;
    }
    let standing = |seat: Seat| {
        let around = game.around(seat);
        around.score().total().0 as f32 + (around.own.coins.0.min(99) as f32) / 100.0
    };
    Ok(Seat::all(view.players()).map(standing).collect())
}

/// By how much a seat is ahead of the best of the others.
pub(super) fn lead(standings: &[f32], seat: Seat) -> f32 {
    let others = standings.iter().enumerate().filter(|(rank, _)| *rank != seat.index());
    standings[seat.index()] - others.map(|(_, standing)| *standing).fold(f32::MIN, f32::max)
}

/// How well a game has ended for a seat, from about -1 to 1.
fn merit(standings: &[f32], seat: Seat) -> f32 {
    let lead = lead(standings, seat);
    0.8 * lead / (lead.abs() + DECISIVE) + 0.1 * lead.signum()
}
