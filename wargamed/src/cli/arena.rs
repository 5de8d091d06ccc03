//! `wargamed arena`: lets computer players play each other.

use std::num::NonZeroU32;
use std::path::PathBuf;

use crate::tools::arena::{self, Contest, Player, Standings};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use wargame_common::file;
use wargame_common::wargame::campaign::{Campaign, Roster};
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
    /// Play each mission of this campaign's file, or of the shipped one. The second player's level is the difficulty
    #[arg(long, value_name = "FILE", conflicts_with = "map")]
    campaign: Option<Option<PathBuf>>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn player() -> impl TypedValueParser<Value = Player> {
    let named = |name: String| Player::all().find(|player| player.to_string() == name).ok_or("there is no such player");
    PossibleValuesParser::new(Player::all().map(|player| player.to_string())).try_map(named)
}

pub(super) fn run(arguments: &Arguments, settings: &Settings) -> Result<(), CliError> {
    let Arguments { game, bots, map, campaign, json, .. } = arguments;
    let contest = match game {
        Game::Wonders | Game::Duel if campaign.is_some() => {
            return Err(CliError("--campaign is for the wargame".into()));
        }
        Game::Wargame if campaign.is_some() => return run_campaign(campaign.clone().flatten(), arguments),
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
    let standings = play(&contest, arguments)?;
    print_line(&if *json { json!(standings).to_string() } else { describe(bots, &standings) });
    Ok(())
}

/// Prints a line for each mission.
fn run_campaign(path: Option<PathBuf>, arguments: &Arguments) -> Result<(), CliError> {
    let read = |path: PathBuf| file::parse(&path, |text| Campaign::read(text, |name| file::read_beside(&path, name)));
    let campaign = path.map(read).transpose().map_err(CliError)?.map_or_else(Campaign::shipped, Into::into);
    let [player, Player::Level(difficulty)] = arguments.bots[..] else {
        return Err(CliError("a campaign takes two players, of which the second is a level".into()));
    };
    for chapter in &campaign.chapters {
        let start = campaign.start(chapter, difficulty, &Roster::default()).situation;
        let standings = play(&Contest::Mission(start), arguments)?;
        print_line(&if arguments.json {
            json!({ "mission": chapter.id, "standings": standings }).to_string()
        } else {
            format!("{:24}{player} wins {} of {}", chapter.id, standings.wins[0], standings.games)
        });
    }
    Ok(())
}

fn play(contest: &Contest, Arguments { bots, games, seed, .. }: &Arguments) -> Result<Standings, CliError> {
    // It draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")
        .unwrap_or(ProgressStyle::default_bar());
    let bar = ProgressBar::new(games.get().into()).with_style(style);
    bar.tick();
    let standings = arena::play(contest, bots, games.get(), *seed, || bar.inc(1));
    bar.finish_and_clear();
    standings.map_err(|error| CliError(error.to_string()))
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
