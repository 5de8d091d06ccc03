//! The computer's review of a game of Duel. Each step is one choice, and is judged by a short search.

use super::{by_search, search};
use crate::bot::Rng;
use crate::bot::review::{self, Annotator, Reviewer, Unfit, shares};
use crate::duel::{Choice, Duel, Position, Save};
use crate::game::{Game, Seat};

/// The playouts for a point of the chart, for a better choice, and for a rough rating.
const CHART_PLAYOUTS: u32 = 600;
const SEARCH_PLAYOUTS: u32 = 3000;
const RATING_PLAYOUTS: u32 = 600;

struct Finished {
    /// At each step but the last. A position has no secret.
    positions: Vec<Position>,
    end: Duel,
}

/// Starts to review one seat's play.
pub fn review(save: &Save, seat: Seat) -> Result<Box<dyn Reviewer>, Unfit> {
    review::start(Finished::of(save)?, seat)
}

impl Finished {
    fn of(save: &Save) -> Result<Finished, Unfit> {
        let mut stages = save.stages();
        let end = stages.pop().filter(|end| end.outcome().is_some()).ok_or(Unfit::NotOver)?;
        Ok(Finished { positions: stages.iter().map(|game| game.position).collect(), end })
    }
}

impl Annotator for Finished {
    type Move = Choice;

    fn last_step(&self) -> usize {
        self.positions.len()
    }

    fn result(&self) -> Vec<f32> {
        shares(2, &self.end.outcome().map(|outcome| outcome.winners).unwrap_or_default())
    }

    fn chances(&self, step: usize, rng: &mut Rng) -> Vec<f32> {
        let position = &self.positions[step];
        let first = search::chance(position, &position.choices(), CHART_PLAYOUTS, rng);
        vec![first, 1.0 - first]
    }

    fn moves(&self, step: usize, seat: Seat, rng: &mut Rng) -> Option<[Choice; 2]> {
        let played = self.end.deeds().get(step).filter(|deed| deed.seat == seat)?.choice;
        let better = by_search(&self.positions[step], SEARCH_PLAYOUTS, rng)?;
        (better != played).then_some([played, better])
    }

    fn rate(&self, step: usize, seat: Seat, choice: &Choice, effort: u32, mut rng: Rng) -> f32 {
        let first = search::chance(&self.positions[step], &[*choice], effort * RATING_PLAYOUTS, &mut rng);
        if seat == Seat(1) { first } else { 1.0 - first }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::duel::bot::{EASY_NOISE, NORMAL_NOISE, by_heuristic};
    use crate::game::Seed;

    /// Each player is as careless as `easy`, or as careful as `normal`, or in between.
    fn play(rng: &mut Rng) -> Finished {
        let noises = [(); 2].map(|()| rng.random_range(NORMAL_NOISE..EASY_NOISE));
        let mut game = Duel::start(&Save::deal(Seed(rng.random())));
        while let Some(choice) = by_heuristic(&game.position, noises[game.position.chooser.index()], rng) {
            game.apply(game.position.chooser, choice.into()).unwrap();
        }
        Finished::of(&game.save()).unwrap()
    }

    #[test]
    #[ignore = "takes minutes, and prints figures"]
    fn calibration() {
        crate::bot::calibration::report(play);
    }
}
