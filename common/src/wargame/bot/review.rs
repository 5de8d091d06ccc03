//! The computer's review of a wargame. Each step is one turn. A few turns are played on from it, so that tactics count,
//! and [`odds`] then says who is winning.

use super::guess::Unseen;
use super::routes::Routes;
use super::{Style, commands, guess, lookahead, odds};
use crate::bot::Rng;
use crate::bot::review::{self, Annotator, Reviewer, Unfit, shares};
use crate::game::{Game, Seat, Viewer};
use crate::wargame::v2::{Goal, Order, Plan, Planning, Replay, Setup, Side, Situation, View, Wargame};

const MOST_TURNS: usize = 300;
const MOST_UNITS: usize = 150;
const MOST_CELLS: usize = 2500;
/// How far a playout goes. After this many turns, each side has moved and fired twice.
const TURNS_AHEAD: usize = 4;
/// The same where the goal is to hold out. The weaker army is meant to win there, so only the end tells.
const TURNS_AHEAD_TO_HOLD: usize = 20;
/// The playouts for a point of the chart and for a rough rating, and the search for a better move.
const CHART_PLAYOUTS: u32 = 4;
const RATING_PLAYOUTS: u32 = 4;
const SEARCH_EFFORT: u32 = 32;

/// One turn of the game.
struct Stage {
    whole: Situation,
    /// What the player saw, with the orders that it then gave.
    view: View,
}

struct Finished {
    stages: Vec<Stage>,
    winner: Option<Side>,
}

/// Starts to review one side's play.
pub fn review(replay: &Replay, seat: Seat) -> Result<Box<dyn Reviewer>, Unfit> {
    review::start(Finished::of(replay, Side::of(seat).ok_or(Unfit::NoSuchSeat)?)?, seat)
}

impl Finished {
    /// Plays the game again, so that the player's views have what it could remember.
    fn of(replay: &Replay, player: Side) -> Result<Finished, Unfit> {
        let winner = replay.ending().ok_or(Unfit::NotOver)?.winner;
        if replay.turns().len() > MOST_TURNS || replay.start().position.size().area() > MOST_CELLS {
            return Err(Unfit::TooLarge);
        }
        let mut game = Wargame::start(&Setup::new(replay.start().clone().into(), Planning::AtOnce));
        let mut stages = Vec::new();
        for orders in replay.turns() {
            let whole = game.situation().clone();
            if whole.position.units().len() > MOST_UNITS {
                return Err(Unfit::TooLarge);
            }
            for side in [player, player.enemy()] {
                let view = game.view(Viewer::Player(side.seat()));
                let outlook = whole.outlook(Some(side));
                let seen: Vec<_> = orders[side].iter().filter_map(|order| outlook.seen_order(*order)).collect();
                let played = Plan::of(&view.situation, side, seen.iter().copied()).0;
                for command in commands(&view, &view.situation, |plan| *plan = played) {
                    let _a_replay_is_checked_as_it_is_read = game.apply(side.seat(), command);
                }
                if side == player {
                    stages.push(Stage { whole: whole.clone(), view: View { orders: seen, ..view } });
                }
            }
        }
        Ok(Finished { stages, winner })
    }
}

/// The first side's mean chance after so many playouts, in which one side's first orders may be given.
fn mean_chance(start: &Situation, first: Option<(Side, &[Order])>, playouts: u32, rng: &mut Rng) -> f32 {
    let routes = Routes::of(&start.position);
    let style = Style::script(&start.position).searching(1);
    let turns = if matches!(start.goal(), Some(Goal::Hold(_))) { TURNS_AHEAD_TO_HOLD } else { TURNS_AHEAD };
    let mut total = 0.0;
    for _ in 0..playouts {
        let end = lookahead::play_on(&routes, start.clone(), first, |_| &style, turns, rng);
        total += odds::chance(&routes, &end);
    }
    total / playouts as f32
}

impl Annotator for Finished {
    type Move = Vec<Order>;

    fn last_step(&self) -> usize {
        self.stages.len()
    }

    fn result(&self) -> Vec<f32> {
        shares(2, self.winner.map(Side::seat).as_slice())
    }

    fn chances(&self, step: usize, rng: &mut Rng) -> Vec<f32> {
        let whole = Situation { has_fog: false, ..self.stages[step].whole.clone() };
        let first = mean_chance(&whole, None, CHART_PLAYOUTS, rng);
        vec![first, 1.0 - first]
    }

    fn moves(&self, step: usize, _: Seat, rng: &mut Rng) -> Option<[Vec<Order>; 2]> {
        let view = &self.stages[step].view;
        let side = view.side?;
        let situation = guess::to_plan_on(view, side);
        let mut plan = Plan::new(&situation, side);
        let style = Style::script(&situation.position).searching(SEARCH_EFFORT);
        style.plan(&Routes::of(&situation.position), &situation, &mut plan, rng);
        let better: Vec<_> = plan.orders().collect();
        let is_same = better.len() == view.orders.len() && better.iter().all(|order| view.orders.contains(order));
        (!is_same).then(|| [view.orders.clone(), better])
    }

    fn rate(&self, step: usize, seat: Seat, orders: &Vec<Order>, effort: u32, mut rng: Rng) -> f32 {
        let view = &self.stages[step].view;
        let side = Side::of(seat).unwrap_or(Side::One);
        let guessed = guess::whole(view, side, Unseen::Fresh);
        let first = mean_chance(&guessed, Some((side, orders)), effort * RATING_PLAYOUTS, &mut rng);
        if side == Side::One { first } else { 1.0 - first }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::bot::trials::{on_all_cores, setting};
    use crate::game::Level;
    use crate::wargame::bot::trials::{battle, maps};
    use crate::wargame::v2::{Rules, Save};

    /// A game on any of the `MAPS`, each side of which is `easy`, or keeps to the script, or searches a little.
    fn play(maps: &[(String, Situation)], rng: &mut Rng) -> Finished {
        let (_, start) = maps.choose(rng).unwrap();
        let script = Style::script(&start.position);
        let styles = [Style::of_level(Level::Easy, &start.position), script, script.searching(2), script.searching(4)];
        let record = battle(start, [(); 2].map(|()| *styles.choose(rng).unwrap()), rng);
        Finished::of(&record.replay, Side::One).unwrap()
    }

    fn whole_review(replay: &Replay) -> crate::protocol::Review {
        let mut reviewer = review(replay, Seat(1)).unwrap();
        std::iter::repeat_with(|| reviewer.advance()).flatten().next().unwrap()
    }

    /// Blue lets the first turn go by, and then gives up.
    fn passed_and_resigned(board: &str) -> Replay {
        let mut game = Wargame::start(&Setup::new(Save::read(board, &Rules::classic()).unwrap(), Planning::AtOnce));
        for seat in Seat::all(2) {
            game.apply(seat, crate::wargame::v2::Command::EndTurn { turn: None }).unwrap();
        }
        assert!(matches!(review(&game.replay(), Seat(1)), Err(Unfit::NotOver)));
        game.forfeit(Seat(1));
        game.replay()
    }

    #[test]
    fn a_missed_win_is_a_turning_point() {
        let review = whole_review(&passed_and_resigned("P hq1, P, P light1:hp=3, P, P armour2:hp=2, P, P, P hq2"));
        let [point] = &review.turning_points[..] else { panic!("{review:?}") };
        assert_eq!((point.step, point.better_chance), (0, 100));
        assert_eq!(point.better, serde_json::json!([{ "unit": 1, "action": "attack", "target": 2 }]));
        assert_eq!(review.chances, [[100, 0], [0, 100]]);
    }

    #[test]
    fn in_fog_a_move_is_judged_without_what_the_player_could_not_see() {
        let points_with = |hidden: &str| {
            let far = "P, ".repeat(12);
            let board = format!("fog: yes\nP hq1, P light1, P, P infantry2:hp=2, {far}{hidden}, P, P hq2");
            whole_review(&passed_and_resigned(&board)).turning_points
        };
        assert_eq!(points_with("P armour2, P armour2").len(), 1);
        assert_eq!(points_with("P armour2, P armour2"), points_with("P, P truck2"));
    }

    #[test]
    fn in_fog_a_level_start_does_not_seem_won() {
        let (_, text) = crate::wargame::maps::GREAT_WAR.iter().find(|(name, _)| name.contains("rossroads")).unwrap();
        let game = Finished::of(&passed_and_resigned(&format!("fog: yes\n{text}")), Side::One).unwrap();
        let chance = game.rate(0, Seat(1), &Vec::new(), 2, Rng::seed_from_u64(0));
        assert!((0.1..0.9).contains(&chance), "{chance}");
    }

    #[test]
    fn a_weak_army_that_need_only_hold_out_is_seen_to_be_winning() {
        let board = "turn-limit: 12\ngoal: hold 0 0\nP hq1, P infantry1:hp=1, W, W, W, W, P armour2, P armour2, P hq2";
        let start = Save::read(board, &Rules::classic()).unwrap().situation;
        assert_eq!(mean_chance(&start, None, 1, &mut Rng::seed_from_u64(0)), 1.0);
    }

    #[test]
    #[ignore = "takes minutes, and prints figures"]
    fn calibration() {
        let maps = maps();
        crate::bot::calibration::report(|rng| play(&maps, rng));
    }

    /// Logistic regression, by gradient descent.
    #[test]
    #[ignore = "takes minutes, and prints figures"]
    fn factors_of_the_odds() {
        let maps = maps();
        let samples = on_all_cores(setting("GAMES", 500), |seed| {
            let game = play(&maps, &mut Rng::seed_from_u64(seed));
            let routes = Routes::of(&game.stages[0].whole.position);
            Vec::from_iter(game.stages.iter().map(|stage| (odds::leads(&routes, &stage.whole), game.result()[0])))
        });
        let samples = samples.concat();
        let mut factors = [0.0; 2];
        for _ in 0..2000 {
            let last = factors;
            for (leads, result) in &samples {
                let error = result - odds::logistic(*leads, last);
                for (factor, lead) in factors.iter_mut().zip(leads) {
                    *factor += 4.0 * error * lead / samples.len() as f32;
                }
            }
        }
        println!("{factors:.2?}");
    }
}
