//! Games between computer players, with no table and no network.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use rand::{RngExt, SeedableRng};
use serde::Serialize;
use wargame_common::game::{Game, Level, Outcome, Seat, Seed, Viewer};
use wargame_common::wargame::{self, Planning, Setup, Turn, Wargame};
use wargame_common::wonders::{self, Catalog, Variant, Wonders};

use crate::bots::wargame::Style;
use crate::bots::{Dice, Opponent};

/// The limit of a wargame that has none, counted from the turn that it starts on.
const TURNS: Turn = Turn(100);
/// The standard deviations on each side of a 95 % interval.
const CONFIDENCE: f64 = 1.96;

/// What is played.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Contest {
    /// The wargame, from each of these maps or saves in turn, once for each seating.
    Wargame(Vec<wargame::Save>),
    /// Seven Wonders with these cards, and sides at random.
    Wonders(Arc<Catalog>),
}

/// Who plays: a level, or one of the wargame's sparring partners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    /// As at a table.
    Level(Level),
    /// Runs blindly for the enemy headquarters, and shoots at what it passes.
    Rusher,
    /// Closes in and focuses its fire.
    Brawler,
}

impl Player {
    /// Every one.
    pub fn all() -> impl Iterator<Item = Player> {
        Level::ALL.iter().copied().map(Player::Level).chain([Player::Rusher, Player::Brawler])
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::Level(level) => level.fmt(f),
            Player::Rusher => f.pad("rusher"),
            Player::Brawler => f.pad("brawler"),
        }
    }
}

/// The results of some games. Each list is in the order of the players as they were given, unless it says otherwise.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Standings {
    /// How many were played.
    pub games: u32,
    /// How many had no single winner.
    pub draws: u32,
    /// How many each player won alone.
    pub wins: Vec<u32>,
    /// The 95 % Wilson interval of each player's share of the games.
    pub intervals: Vec<[f64; 2]>,
    /// Each player's mean points, in a game that counts them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mean_score: Vec<f64>,
    /// How many were won alone from each seat, in the order of the seats.
    pub wins_by_seat: Vec<u32>,
    /// How many ended for each reason.
    pub endings: BTreeMap<&'static str, u32>,
}

/// Why games cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ArenaError(String);

/// Plays so many games on all cores, and calls `progress` after each.
///
/// The players move one seat on from game to game. The same seed gives the same standings, however many cores there are.
pub fn play(
    contest: &Contest,
    players: &[Player],
    games: u32,
    seed: u64,
    progress: impl Fn() + Sync,
) -> Result<Standings, ArenaError> {
    let player = |number: u32, seat: Seat| (seat.index() + number as usize) % players.len();
    let next = AtomicU32::new(0);
    let work = || {
        let take = |number: u32| (number < games).then(|| number + 1);
        let numbers = std::iter::from_fn(|| next.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take).ok());
        let one = |number: u32| {
            let mut dice = Dice::seed_from_u64(seed);
            dice.set_stream(number.into());
            let seated: Vec<_> =
                (1..).take(players.len().min(u8::MAX.into())).map(|seat| players[player(number, Seat(seat))]).collect();
            let outcome = play_one(contest, number as usize / players.len().max(1), &seated, &mut dice);
            outcome.inspect(|_| progress()).inspect_err(|_| next.store(games, Ordering::Relaxed)).map(|it| (number, it))
        };
        numbers.map(one).collect::<Result<Vec<_>, _>>()
    };
    let shares = thread::scope(|scope| {
        let workers: Vec<_> =
            (0..thread::available_parallelism().map_or(1, usize::from)).map(|_| scope.spawn(work)).collect();
        let result = |worker: thread::ScopedJoinHandle<'_, _>| {
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        workers.into_iter().map(result).collect::<Result<Vec<_>, _>>()
    })?;

    let none = vec![0; players.len()];
    let (mut standings, mut totals) =
        (Standings { games, wins: none.clone(), wins_by_seat: none, ..Standings::default() }, Vec::new());
    for (number, Outcome { winners, scores, reason, .. }) in shares.into_iter().flatten() {
        if let [winner] = winners[..] {
            standings.wins[player(number, winner)] += 1;
            standings.wins_by_seat[winner.index()] += 1;
        } else {
            standings.draws += 1;
        }
        *standings.endings.entry(reason).or_default() += 1;
        totals.resize(scores.len(), 0_i64);
        (1..).map(Seat).zip(scores).for_each(|(seat, score)| totals[player(number, seat)] += i64::from(score));
    }
    standings.mean_score = totals.into_iter().map(|total| total as f64 / f64::from(games)).collect();
    standings.intervals = standings.wins.iter().map(|wins| interval(*wins, games)).collect();
    Ok(standings)
}

fn interval(wins: u32, games: u32) -> [f64; 2] {
    let (wins, games, square) = (f64::from(wins), f64::from(games.max(1)), CONFIDENCE * CONFIDENCE);
    let spread = CONFIDENCE * (wins * (games - wins) / games + square / 4.0).sqrt();
    [-spread, spread].map(|spread| ((wins + square / 2.0 + spread) / (games + square)).clamp(0.0, 1.0))
}

/// `round` counts the times that the players have been all round the table.
fn play_one(contest: &Contest, round: usize, seated: &[Player], dice: &mut Dice) -> Result<Outcome, ArenaError> {
    match contest {
        Contest::Wargame(maps) => {
            let map = maps.get(round % maps.len().max(1)).ok_or_else(|| ArenaError("there is no map".into()))?;
            if seated.len() != 2 {
                return Err(ArenaError(format!("the wargame is for 2 players, and not for {}", seated.len())));
            }
            let mut save = wargame::Save::from(map.situation.clone());
            let limit = (save.situation.turn + TURNS - Turn::FIRST).min(Turn::LAST);
            save.situation.conditions.turn_limit.get_or_insert(limit);
            play_out(Wargame::start(&Setup { save, planning: Planning::AtOnce }), |view, seat| {
                match seated[seat.index()] {
                    Player::Level(level) => Ok(Wargame::decide(view, level, dice)),
                    Player::Rusher => Ok(Style::RUSHER.decide(view, dice)),
                    Player::Brawler => Ok(Style::BRAWLER.decide(view, dice)),
                }
            })
        }
        Contest::Wonders(catalog) => {
            let deal = wonders::Save::deal(catalog.clone(), Variant::default(), seated.len(), Seed(dice.random()));
            let game = Wonders::start(&deal.map_err(|refusal| ArenaError(refusal.to_string()))?);
            play_out(game, |view, seat| match seated[seat.index()] {
                Player::Level(level) => Ok(Wonders::decide(view, level, dice)),
                other => Err(ArenaError(format!("`{other}` plays only the wargame"))),
            })
        }
    }
}

fn play_out<G: Game>(
    mut game: G,
    mut decide: impl FnMut(&G::View, Seat) -> Result<Vec<G::Command>, ArenaError>,
) -> Result<Outcome, ArenaError> {
    while let Some(seat) = Seat::all(game.seats()).find(|seat| game.may_act(*seat)) {
        let commands = decide(&game.view(Viewer::Player(seat)), seat)?;
        if commands.is_empty() {
            return Err(ArenaError(format!("seat {seat} made no choice")));
        }
        for command in commands {
            game.apply(seat, command)
                .map_err(|refusal| ArenaError(format!("seat {seat} made an illegal choice: {refusal}")))?;
        }
    }
    game.outcome().ok_or_else(|| ArenaError("a game waits for nobody, and has no result".into()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn intervals_are_wilsons() {
        let percent = |wins, games| super::interval(wins, games).map(|share| (share * 1000.0).round() / 10.0);
        assert_eq!([percent(50, 100), percent(0, 10), percent(200, 200)], [[40.4, 59.6], [0.0, 27.8], [98.1, 100.0]]);
    }
}
