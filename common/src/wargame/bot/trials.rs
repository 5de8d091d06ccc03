//! Measures maps and players by self-play. `docs/bots.md` has the commands.
//!
//! The maps are read from their files, and `RULES` may name a ruleset to take the place of theirs. So neither needs a
//! new build to be tried.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};
use std::{env, fs};

use rand::SeedableRng;

use super::{Partner, Style};
use crate::bot::Rng;
use crate::bot::trials::{on_all_cores, setting};
use crate::bot::tuning::Tunable;
use crate::game::{Change, Game, Level, Seat, Viewer};
use crate::wargame::campaign::{Campaign, Roster};
use crate::wargame::maps::{GREAT_WAR, SHIPPED};
use crate::wargame::v2::{
    BySide, Ending, Event, Planning, Reason, Replay, Rules, Save, Setup, Side, Situation, Turn, Wargame,
};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
/// For a map that has none.
const TURN_LIMIT: Turn = Turn(100);
/// The first shot should come by this turn.
const EARLY: Turn = Turn(6);

/// Those that `MAPS` names, with commas between, or else all of the Great War's. `classic` stands for those of that.
/// `campaign` alone stands for the missions, or for the one that `MISSION` names.
pub(super) fn maps() -> Vec<(String, Situation)> {
    if setting("MAPS", String::new()) == "campaign" {
        let campaign = Campaign::shipped();
        let start = |chapter| campaign.start(chapter, Level::Normal, &Roster::default()).situation;
        let is_wanted = |id: &str| env::var("MISSION").ok().is_none_or(|wanted| wanted == id);
        let chapters = campaign.chapters.iter().filter(|chapter| is_wanted(&chapter.id));
        return chapters.map(|chapter| (chapter.id.to_string(), start(chapter))).collect();
    }
    let all = |maps: &[(&str, &str)]| maps.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(",");
    let rules = env::var("RULES").map(|path| Rules::read(&fs::read_to_string(path).expect("the rules are there")));
    let rules = rules.ok().map(|read| read.unwrap_or_else(|faults| panic!("{faults}")));
    let read = |name: &str| {
        let mut paths = ["maps", "maps/great-war"].into_iter().map(|folder| format!("{ROOT}/{folder}/{name}.map"));
        let mut text = paths.find_map(|path| fs::read_to_string(path).ok()).expect("the map is there");
        if rules.is_some() {
            text = text.replace("rules: great-war\n", "");
        }
        let text = stacked(&text, setting("COPIES", 1));
        let has_fog = env::var("FOG").is_ok();
        let save = Save::read_with_fog(&text, &rules.clone().unwrap_or_else(Rules::classic), has_fog);
        let mut situation = save.unwrap_or_else(|faults| panic!("{name}: {faults}")).situation;
        let usual_limit = situation.conditions.turn_limit.unwrap_or(TURN_LIMIT);
        situation.conditions.turn_limit = Some(Turn(setting("TURNS", usual_limit.0)));
        (name.to_owned(), situation)
    };
    setting("MAPS", all(GREAT_WAR)).replace("classic", &all(SHIPPED)).split(',').map(read).collect()
}

/// A map with its rows so many times over, and so as many times the units.
fn stacked(map: &str, copies: usize) -> String {
    let lines = map.lines().filter(|line| !line.starts_with('#') && !line.starts_with("size: "));
    let (headers, rows): (Vec<_>, Vec<_>) = lines.partition(|line| line.contains(": "));
    let first = [headers, rows.clone()].concat().join("\n");
    let lesser_building = if map.contains("format: 2") { " town" } else { " hospital" };
    let without_headquarters = |row: &&str| format!("\n{}", row.replace(" hq", lesser_building));
    first + &rows.iter().map(without_headquarters).collect::<String>().repeat(copies - 1)
}

fn style(name: &str, start: &Situation) -> Style {
    let partner = match name {
        "rusher" => Partner::Rusher,
        "brawler" => Partner::Brawler,
        "ambusher" => Partner::Ambusher,
        "turtle" => Partner::Turtle,
        "raider" => Partner::Raider,
        "random" => panic!("`random` has no style: measure it with `wargamed arena`"),
        "sniper" => Partner::Sniper,
        "squatter" => Partner::Squatter,
        "spearhead" => Partner::Spearhead,
        "nurse" => Partner::Nurse,
        _ => match name.strip_prefix("only-") {
            Some(code) => Partner::Builder(code.parse().expect("it is a code")),
            None => return Style::of_level(name.parse::<Level>().expect("it is a player"), &start.position),
        },
    };
    Style::of_partner(partner, &start.position)
}

/// A style with its `EFFORT`, its `LAPSES`, and the weights that `WEIGHTS` gives, as in `linger=0,hold=0.5`.
fn adjusted(mut style: Style) -> Style {
    style.effort = setting("EFFORT", style.effort);
    style.lapses = setting("LAPSES", style.lapses);
    for (name, value) in setting("WEIGHTS", String::new()).split(',').filter_map(|pair| pair.split_once('=')) {
        let (_, weight) = style.weights.each().into_iter().find(|(known, _)| *known == name).expect("it is a weight");
        *weight = value.parse().expect("it is a number");
    }
    style
}

/// What is measured of one game.
pub(crate) struct Record {
    pub(crate) end: Situation,
    pub(crate) replay: Replay,
    first_shot: Option<Turn>,
    built: BTreeSet<String>,
    largest_army: usize,
    longest_thought: Duration,
}

pub(crate) fn battle(start: &Situation, styles: [Style; 2], rng: &mut Rng) -> Record {
    let mut game = Wargame::start(&Setup::new(start.clone().into(), Planning::AtOnce));
    let mut first_shot = None;
    let mut built = BTreeSet::new();
    let mut largest_army = 0;
    let mut longest_thought = Duration::ZERO;
    while let Some(seat) = Seat::all(2).find(|seat| game.may_act(*seat)) {
        let began = Instant::now();
        let commands = styles[seat.index()].decide(&game.view(Viewer::Player(seat)), rng);
        longest_thought = longest_thought.max(began.elapsed());
        for command in commands {
            let change =
                game.apply(seat, command).unwrap_or_else(|refusal| panic!("{command:?}: {refusal}\n{}", game.save()));
            let Change::Resolved(resolution) = change else { continue };
            let report = resolution.into_report();
            for event in report.events {
                match event {
                    Event::Fought(_) => first_shot = first_shot.or(Some(report.turn)),
                    Event::Built(unit) => built.extend([unit.kind.to_string()]),
                    _ => {}
                }
            }
            let armies = Side::BOTH.map(|side| game.situation().position.army(side).count());
            largest_army = armies.into_iter().fold(largest_army, usize::max);
            if env::var("SHOW").is_ok() {
                println!("{}", game.save());
            }
        }
    }
    Record { end: game.situation().clone(), replay: game.replay(), first_shot, built, largest_army, longest_thought }
}

/// Plays on all cores. The first player is Blue in the games of even rank.
fn series(start: &Situation, [one, other]: [Style; 2], games: u64, seed: u64) -> Vec<Record> {
    on_all_cores(games, |rank| {
        let styles = if rank % 2 == 0 { [one, other] } else { [other, one] };
        battle(start, styles, &mut Rng::seed_from_u64(seed + rank))
    })
}

fn winner(record: &Record) -> Option<Side> {
    record.end.ending.and_then(|ending| ending.winner)
}

fn describe(records: &[Record]) -> String {
    let count = |is_so: &dyn Fn(&Record) -> bool| records.iter().filter(|record| is_so(record)).count();
    let mean = |of: &dyn Fn(&Record) -> usize| records.iter().map(of).sum::<usize>() / records.len();
    let ended_by = |reason| count(&|record| record.end.ending.and_then(|Ending { reason, .. }| reason) == Some(reason));
    let first_wins = |is_first: bool| {
        let games = records.iter().zip(Side::BOTH.into_iter().cycle());
        games.filter(|(record, own)| winner(record) == Some(if is_first { *own } else { own.enemy() })).count()
    };
    let wins = BySide::new(|side| count(&|record| winner(record) == Some(side)));
    let mut built = BTreeMap::<&str, usize>::new();
    for kind in records.iter().flat_map(|record| &record.built) {
        *built.entry(kind).or_default() += 1;
    }
    let longest_thought = records.iter().map(|record| record.longest_thought).max().unwrap_or_default();
    format!(
        "won {} lost {} | Blue {} Red {} | early shot {} | limit {} points {} headquarters {} | turns {} army {} | \
         thought {longest_thought:.0?} | built {}",
        first_wins(true),
        first_wins(false),
        wins[Side::One],
        wins[Side::Two],
        count(&|record| record.first_shot.is_some_and(|turn| turn <= EARLY)),
        ended_by(Reason::TurnLimit),
        ended_by(Reason::Points),
        ended_by(Reason::Headquarters),
        mean(&|record| record.end.turn.0 as usize),
        mean(&|record| record.largest_army),
        built.iter().map(|(kind, games)| format!("{kind} {games}")).collect::<Vec<_>>().join(", "),
    )
}

#[test]
#[ignore = "takes minutes, and prints figures"]
fn league() {
    let games = setting("GAMES", 20);
    let seed = setting("SEED", 0);
    let player = setting("PLAYER", String::from("hard"));
    for rival in setting("RIVALS", String::from("hard")).split(',') {
        for (name, start) in maps() {
            let records = series(&start, [adjusted(style(&player, &start)), style(rival, &start)], games, seed);
            println!("{player} v {rival} on {name}, {games} games: {}", describe(&records));
        }
    }
}
