//! `wargamed arena`: lets computer players play each other.

use std::io::{self, Write};
use std::num::NonZeroU32;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use serde_json::json;
use wargame_common::game::Level;
use wargame_common::wargame::maps::Source;
use wargamed::arena::{self, Contest, Standings};

use super::Complaint;
use super::settings::Settings;

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    Wargame,
    Wonders,
}

#[derive(Args)]
pub(super) struct Arguments {
    /// The game
    #[arg(long)]
    game: Game,
    /// Each player's level, with commas between
    #[arg(long, required = true, value_name = "LEVEL", value_delimiter = ',', value_parser = level())]
    bots: Vec<Level>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "100")]
    games: NonZeroU32,
    /// The same seed gives the same result
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The wargame's map (default: the house map)
    #[arg(long, value_name = "NAME|FILE")]
    map: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.iter().map(Level::to_string)).try_map(|name| name.parse::<Level>())
}

pub(super) fn run(arguments: &Arguments, settings: &Settings) -> Result<(), Complaint> {
    let contest = match (arguments.game, &arguments.map) {
        (Game::Wonders, Some(_)) => return Err(Complaint("--map is for the wargame".into())),
        (Game::Wonders, None) => Contest::Wonders(settings.read_cards()?),
        (Game::Wargame, None) => Contest::Wargame(settings.read_map(&settings.read_rules()?)?.into()),
        (Game::Wargame, Some(map)) => {
            let source = Source::find(map, settings.data_dir.as_deref());
            Contest::Wargame(source.read(&settings.read_rules()?).map_err(Complaint)?.into())
        }
    };
    let standings = arena::play(&contest, &arguments.bots, arguments.games.get(), arguments.seed)
        .map_err(|error| Complaint(error.to_string()))?;
    let text = if arguments.json { json!(standings).to_string() } else { describe(&arguments.bots, &standings) };
    let _ = writeln!(io::stdout(), "{text}");
    Ok(())
}

fn describe(levels: &[Level], Standings { games, draws, wins, mean_score, .. }: &Standings) -> String {
    let player = |(rank, (level, wins)): (usize, (&Level, &u32))| {
        let score = mean_score.get(rank).map_or_else(String::new, |score| format!(", mean score {score:.1}"));
        format!("{:8}{wins:6} wins ({:.1} %){score}", level.to_string(), 100.0 * f64::from(*wins) / f64::from(*games))
    };
    let lines: Vec<_> = levels.iter().zip(wins).enumerate().map(player).collect();
    format!("{games} games, {draws} drawn\n{}", lines.join("\n"))
}
