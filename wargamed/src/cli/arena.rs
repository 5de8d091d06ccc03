//! `wargamed arena`: lets computer players play each other.

use std::num::NonZeroU32;
use std::path::PathBuf;

use crate::tools::arena::{self, Contest, Player, Standings};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use wargame_common::wargame::maps::Source;

use super::settings::Settings;
use super::{CliError, print_line};

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    Wargame,
    Wonders,
    Duel,
}

#[derive(Args)]
pub(super) struct Arguments {
    /// The game
    #[arg(long)]
    game: Game,
    /// Each player's level, with commas between. `points`, `shields` and `science` are Duel's sparring partners, and
    /// the rest the wargame's
    #[arg(long, required = true, value_name = "LEVEL", value_delimiter = ',', value_parser = player())]
    bots: Vec<Player>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "100")]
    games: NonZeroU32,
    /// The same seed gives the same result
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The wargame's map (default: the house map). Given several times, each is played for two games in turn
    #[arg(long, value_name = "NAME|FILE")]
    map: Vec<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn player() -> impl TypedValueParser<Value = Player> {
    let named = |name: String| Player::all().find(|player| player.to_string() == name).ok_or("there is no such player");
    PossibleValuesParser::new(Player::all().map(|player| player.to_string())).try_map(named)
}

pub(super) fn run(
    Arguments { game, bots, games, seed, map, json }: &Arguments,
    settings: &Settings,
) -> Result<(), CliError> {
    let contest = match game {
        Game::Wonders | Game::Duel if !map.is_empty() => return Err(CliError("--map is for the wargame".into())),
        Game::Wonders => Contest::Wonders(settings.read_cards()?),
        Game::Duel => Contest::Duel,
        Game::Wargame if map.is_empty() => Contest::Wargame(vec![settings.read_map(&settings.read_rules()?)?.to_v1()]),
        Game::Wargame => {
            let rules = settings.read_rules()?;
            let read = |map: &PathBuf| Source::find(map, settings.data_dir.as_deref()).open(&rules).map_err(CliError);
            Contest::Wargame(map.iter().map(|map| Ok(read(map)?.to_v1())).collect::<Result<_, _>>()?)
        }
    };
    // It draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")
        .unwrap_or(ProgressStyle::default_bar());
    let bar = ProgressBar::new(games.get().into()).with_style(style);
    bar.tick();
    let standings = arena::play(&contest, bots, games.get(), *seed, || bar.inc(1));
    bar.finish_and_clear();
    let standings = standings.map_err(|error| CliError(error.to_string()))?;
    let text = if *json { json!(standings).to_string() } else { describe(bots, &standings) };
    print_line(&text);
    Ok(())
}

fn describe(players: &[Player], standings: &Standings) -> String {
    let Standings { games, draws, wins, intervals, mean_score, wins_by_seat, endings, .. } = standings;
    let endings: Vec<_> = endings.iter().map(|(reason, count)| format!("{reason} {count}")).collect();
    let mut lines = vec![format!("{games} games, {draws} drawn; ended by {}", endings.join(", "))];
    for (rank, player) in players.iter().enumerate() {
        let score = mean_score.get(rank).map_or_else(String::new, |score| format!(", mean score {score:.1}"));
        let share = 100.0 * f64::from(wins[rank]) / f64::from(*games);
        let [low, high] = intervals[rank].map(|end| 100.0 * end);
        lines.push(format!(
            "{player:8}{:6} wins, {share:5.1} % (95 % interval {low:.1} to {high:.1}){score}",
            wins[rank]
        ));
    }
    lines.push(format!("wins by seat: {}", wins_by_seat.iter().map(u32::to_string).collect::<Vec<_>>().join(", ")));
    lines.join("\n")
}
