//! Games between computer players, with no table and no network.

use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use serde::Serialize;
use wargame_common::game::{Level, Outcome, Seat, Seed, Viewer};
use wargame_common::wargame::{self, Planning, Setup, Turn, Wargame};
use wargame_common::wonders::{self, Catalog, Variant, Wonders};

use crate::bots::{Dice, Opponent};

/// The limit of a wargame that has none, counted from the turn that it starts on.
const TURNS: Turn = Turn(100);

/// What is played.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Contest {
    /// The wargame, from this map or save.
    Wargame(Box<wargame::Save>),
    /// Seven Wonders with these cards, and sides at random.
    Wonders(Arc<Catalog>),
}

/// The results of some games. Each list is in the order of the players as they were given.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Standings {
    /// How many were played.
    pub games: u32,
    /// How many had no single winner.
    pub draws: u32,
    /// How many each player won alone.
    pub wins: Vec<u32>,
    /// Each player's mean points, in a game that counts them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mean_score: Vec<f64>,
}

/// Why games cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ArenaError(String);

/// Plays so many games. The players move one seat on after each, and the same seed gives the same standings.
pub fn play(contest: &Contest, players: &[Level], games: u32, seed: u64) -> Result<Standings, ArenaError> {
    let mut standings = Standings { games, wins: vec![0; players.len()], ..Standings::default() };
    let mut totals = Vec::new();
    for number in 0..games {
        let mut dice = Dice::seed_from_u64(seed);
        dice.set_stream(number.into());
        let player = |seat: Seat| (seat.index() + number as usize) % players.len();
        let level = |seat: Seat| players[player(seat)];
        let Outcome { winners, scores, .. } = match contest {
            Contest::Wargame(_) if players.len() != 2 => {
                return Err(ArenaError(format!("the wargame is for 2 players, and not for {}", players.len())));
            }
            Contest::Wargame(save) => {
                let mut save = wargame::Save::from(save.situation.clone());
                save.situation
                    .conditions
                    .turn_limit
                    .get_or_insert((save.situation.turn + TURNS - Turn::FIRST).min(Turn::LAST));
                play_out::<Wargame>(&Setup { save, planning: Planning::AtOnce }, level, &mut dice)?
            }
            Contest::Wonders(catalog) => {
                let deal = wonders::Save::deal(catalog.clone(), Variant::default(), players.len(), Seed(dice.random()));
                play_out::<Wonders>(&deal.map_err(|refusal| ArenaError(refusal.to_string()))?, level, &mut dice)?
            }
        };
        match winners[..] {
            [winner] => standings.wins[player(winner)] += 1,
            _ => standings.draws += 1,
        }
        totals.resize(scores.len(), 0.0);
        (1..).map(Seat).zip(scores).for_each(|(seat, score)| totals[player(seat)] += f64::from(score));
    }
    standings.mean_score = totals.into_iter().map(|total| total / f64::from(games)).collect();
    Ok(standings)
}

fn play_out<G: Opponent>(
    setup: &G::Setup,
    level: impl Fn(Seat) -> Level,
    dice: &mut Dice,
) -> Result<Outcome, ArenaError> {
    let mut game = G::start(setup);
    if let Some(level) = Seat::all(game.seats()).map(&level).find(|level| !G::LEVELS.contains(level)) {
        return Err(ArenaError(format!("this game has no computer player of the level {level}")));
    }
    while let Some(seat) = Seat::all(game.seats()).find(|seat| game.may_act(*seat)) {
        for command in G::decide(&game.view(Viewer::Player(seat)), level(seat), dice) {
            let illegal = |refusal| ArenaError(format!("the level {} made an illegal choice: {refusal}", level(seat)));
            game.apply(seat, command).map_err(illegal)?;
        }
    }
    game.outcome().ok_or_else(|| ArenaError("a game waits for nobody, and has no result".into()))
}
