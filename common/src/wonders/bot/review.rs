//! The computer's review of a game of Seven Wonders. Each step is one round, and is played out in deals that fit what
//! the player had seen.

use std::mem::discriminant;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::search;
use crate::bot::Rng;
use crate::bot::review::{self, Annotator, Reviewer, Unfit, shares};
use crate::game::{Game, Seat, Seed, Viewer};
use crate::wonders::{Choice, Save, View, Wonders};

/// The playouts for a point of the chart and for a rough rating, and the imagined choices for a better one.
const CHART_PLAYOUTS: u32 = 200;
const RATING_PLAYOUTS: u32 = 150;
const SEARCH_STEPS: usize = 50_000;

struct Finished {
    /// The game at each step but the last, with what was chosen there.
    rounds: Vec<(Wonders, Vec<(Seat, Choice)>)>,
    result: Vec<f32>,
    /// Whose knowledge of the hands the chart is drawn from.
    onlooker: Seat,
}

/// Starts to review one seat's play.
pub fn review(save: &Save, seat: Seat) -> Result<Box<dyn Reviewer>, Unfit> {
    review::start(Finished::of(save, seat)?, seat)
}

impl Finished {
    fn of(save: &Save, onlooker: Seat) -> Result<Finished, Unfit> {
        let mut rounds = save.rounds();
        let outcome = rounds.pop().and_then(|(end, _)| end.outcome()).ok_or(Unfit::NotOver)?;
        Ok(Finished { rounds, result: shares(save.seats(), &outcome.winners), onlooker })
    }

    fn view(&self, step: usize, seat: Seat) -> View {
        self.rounds[step].0.view(Viewer::Player(seat))
    }
}

/// By seat, the share of so many playouts that it wins. Each seat starts with a share of one, so that none has no chance.
fn wins(view: &View, first: Option<(Seat, Choice)>, playouts: u32, rng: &mut Rng) -> Vec<f32> {
    let mut wins = shares(view.players(), &[]);
    for _ in 0..playouts {
        let guess = view.guess(Seed(rng.random()));
        let luck = ChaCha8Rng::from_rng(rng);
        let Some(Ok(standings)) = guess.map(|guess| search::play_out(guess, first, view, luck)) else { continue };
        for (seat, count) in (1..).map(Seat).zip(&mut wins) {
            *count += f32::from(search::lead(&standings, seat) >= 0.0);
        }
    }
    let total: f32 = wins.iter().sum();
    wins.into_iter().map(|count| count / total).collect()
}

impl Annotator for Finished {
    type Move = Choice;

    fn last_step(&self) -> usize {
        self.rounds.len()
    }

    fn result(&self) -> Vec<f32> {
        self.result.clone()
    }

    fn chances(&self, step: usize, rng: &mut Rng) -> Vec<f32> {
        wins(&self.view(step, self.onlooker), None, CHART_PLAYOUTS, rng)
    }

    fn moves(&self, step: usize, seat: Seat, rng: &mut Rng) -> Option<[Choice; 2]> {
        let (_, played) = *self.rounds[step].1.iter().rfind(|(chooser, _)| *chooser == seat)?;
        let better = search::best_in(SEARCH_STEPS, &self.view(step, seat), rng).ok()??;
        // Another way to pay for the same thing is no turning point.
        let differs = discriminant(&played) != discriminant(&better) || played.card() != better.card();
        differs.then_some([played, better])
    }

    fn rate(&self, step: usize, seat: Seat, choice: &Choice, effort: u32, mut rng: Rng) -> f32 {
        wins(&self.view(step, seat), Some((seat, *choice)), effort * RATING_PLAYOUTS, &mut rng)[seat.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wonders::bot::by_heuristic;
    use crate::wonders::{Catalog, Variant};

    /// Three to seven players, each as careless as `easy`, or as careful as `normal`, or in between.
    fn play(rng: &mut Rng) -> Finished {
        let noises: Vec<f32> = (0..rng.random_range(3..=7)).map(|_| rng.random_range(0.1..7.0)).collect();
        let save = Save::deal(Catalog::first_edition(), Variant::default(), noises.len(), Seed(rng.random())).unwrap();
        let mut game = Wonders::start(&save);
        while let Some(seat) = Seat::all(game.seats()).find(|seat| game.may_act(*seat)) {
            let choice = by_heuristic(&game.view(Viewer::Player(seat)), noises[seat.index()], rng).unwrap();
            game.apply(seat, choice.into()).unwrap();
        }
        Finished::of(&game.save(), Seat::HOST).unwrap()
    }

    #[test]
    #[ignore = "takes minutes, and prints figures"]
    fn calibration() {
        crate::bot::calibration::report(play);
    }
}
