//! The shipped campaign, the rules of missions, and each fault of a campaign's file.

use std::fs;

use rand::SeedableRng;

use super::*;
use crate::bot::Rng;
use crate::bot::trials::{on_all_cores, setting};
use crate::progress::Progress;
use crate::wargame::bot::Style;
use crate::wargame::bot::trials::battle;
use crate::wargame::v2::{Action, BySide, Event, Experience, Order, Reason, Replay, Rules};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../maps/campaign");
const BOARD: &str = "P hq1, P infantry1, P, P town0, W, P town1, P, P, P, P, P, P infantry2, P hq2\nP, P, P, P, P, P, P, P, P, P, P, P, P\n";

fn line_path(rank: usize) -> String {
    format!("{FOLDER}/lines/{:02}.replay", rank + 1)
}

fn end_of(replay: &Replay) -> Situation {
    let mut situation = replay.start().clone();
    for orders in replay.turns() {
        situation.play(orders);
    }
    situation
}

fn start_of(campaign: &Campaign, rank: usize, difficulty: Level) -> Situation {
    campaign.start(&campaign.chapters[rank], difficulty, &Roster::default()).situation
}

#[test]
fn each_mission_has_a_stored_line_that_wins_it_with_every_medal() {
    let campaign = Campaign::shipped();
    let mut progress = Progress::default();
    for (rank, chapter) in campaign.chapters.iter().enumerate() {
        let line = Replay::read(&fs::read_to_string(line_path(rank)).unwrap()).unwrap();
        assert_eq!(*line.start(), start_of(&campaign, rank, Level::Normal), "{}", chapter.id);
        assert_eq!(progress.next_chapter(&campaign), Some(rank));
        progress.note_mission(&campaign, &end_of(&line));
        assert_eq!(progress.record(&campaign, chapter).unwrap().medals[&Level::Normal].len(), 3, "{}", chapter.id);
    }
    assert_eq!((campaign.chapters.len(), progress.next_chapter(&campaign)), (12, None));
}

#[test]
fn the_whole_story_is_in_french_too() {
    for chapter in &Campaign::shipped().chapters {
        let lines = chapter.events.iter().flat_map(|event| [&event.who, &event.says]).flatten();
        let story =
            [Some(&chapter.name), Some(&chapter.briefing), chapter.lesson.as_ref(), chapter.debriefing.as_ref()];
        for text in story.into_iter().map(Option::unwrap).chain(lines) {
            assert!(!text.fr.is_empty() && text.fr != text.en, "{text:?}");
        }
    }
}

#[test]
fn veterans_go_on_and_those_who_are_not_called_wait() {
    let position =
        |board: &str| Save::read(&format!("turn: 2\n{board}"), &Rules::great_war()).unwrap().situation.position;
    let first = position("P infantry1, P infantry1, P light1, P infantry2");
    let roster = Roster::default().after(&first, &position("P infantry1:xp=1, P infantry1:xp=3, P light1:xp=2"));
    let mut second = position("P infantry1, P cavalry1, P infantry2");
    roster.deploy(&mut second);
    assert_eq!(second.units().iter().map(|unit| unit.xp).collect::<Vec<_>>(), [3, 0, 0].map(Experience));
    let roster = roster.after(&second, &position("P cavalry1:xp=4"));
    assert_eq!(serde_json::json!(roster), serde_json::json!({ "cavalry": [4], "infantry": [1], "light": [2] }));
}

/// Plays these turns, each of which has one order at most, and gives the winner with the turn.
fn result(headers: &str, turns: &[&str]) -> Option<(Side, u32)> {
    let mut situation =
        Save::read(&format!("turn-limit: 4\n{headers}\n{BOARD}"), &Rules::great_war()).unwrap().situation;
    for line in turns {
        let order = Order::parse(line);
        let owner = order.map(|order| situation.position.unit(order.unit).unwrap().side);
        situation.play(&BySide::new(|side| Vec::from_iter(order.filter(|_| owner == Some(side)))));
        let text = Save::from(situation.clone()).to_string();
        assert_eq!(Save::read(&text, &Rules::classic()).unwrap().situation, situation, "{text}");
    }
    let ending = situation.ending?;
    assert_eq!(ending.reason, Some(Reason::Goal));
    Some((ending.winner.unwrap(), situation.turn.0))
}

#[test]
fn each_goal_is_won_and_lost_as_it_says() {
    let idle = ["", "", "", ""];
    assert_eq!(result("goal: take 3 0", &["", "1 move 3 0"]), Some((Side::One, 2)));
    assert_eq!(result("goal: take 3 0", &idle), Some((Side::Two, 4)));
    assert_eq!(result("goal: win", &idle), Some((Side::Two, 4)));
    assert_eq!(result("goal: hold 5 0", &idle), Some((Side::One, 4)));
    assert_eq!(result("goal: hold 5 0", &["2 move 8 0", "", "2 move 5 0"]), Some((Side::Two, 3)));
    assert_eq!(result("goal: escort 1 to 2 1 3 1", &["", "1 move 3 1"]), Some((Side::One, 2)));
    assert_eq!(result("goal: escort 9 to 2 1", &[""]), Some((Side::Two, 1)));
    assert_eq!(result("goal: reach 2 at 2 1 3 1", &["", "1 move 3 1"]), None);
    assert_eq!(result("goal: reach 2 at 2 1 3 1\narrival: 2 car 1 2 1", &["", "1 move 3 1"]), Some((Side::One, 2)));
}

#[test]
fn a_reinforcement_takes_the_nearest_free_cell_and_fog_hides_the_enemys() {
    let text =
        format!("fog: yes\narrival: 2 cavalry 2 11 0\narrival: 2 gunboat 1 3 1\narrival: 9 armour 2 9 1\n{BOARD}");
    let start = Save::read(&text, &Rules::great_war()).unwrap().situation;
    assert!(!Save::from(start.outlook(Some(Side::One)).into_situation()).to_string().contains("arrival"));
    let report = start.clone().play(&BySide::default());
    let [Event::Arrived(rider), Event::Arrived(boat)] = report.events[..] else { panic!("{report:?}") };
    assert_eq!((rider.at.distance(Cell::new(11, 0)).0, boat.at), (1, Cell::new(4, 0)));
    assert_eq!(report.seen_by(&start, Some(Side::One)).events, [Event::Arrived(boat)]);
}

#[test]
fn the_garrison_of_a_goal_stays_in_it() {
    let start = start_of(&Campaign::shipped(), 0, Level::Easy);
    let garrison = start.position.target_on(start.goal().unwrap().cells()[0]).unwrap().id;
    for seed in 0..20 {
        let styles = [Style::of_level(Level::Easy, &start.position); 2];
        let game = battle(&start, styles, &mut Rng::seed_from_u64(seed));
        let mut orders = game.replay.turns().iter().flat_map(|orders| &orders[Side::Two]);
        assert!(!orders.any(|order| order.unit == garrison && matches!(order.action, Action::Move { .. })), "{seed}");
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    let file = "campaign = 'mine'\nname.en = 'Mine'\nmap = 'a.map'\n[[mission]]\nid = 'one'\nname.en = 'One'\nmap = 'a.map'\n\
                place = [1, 1]\nbriefing.en = 'Go.'\ngoal = { take = [[3, 0]] }\nturns = 9\nmedals = [{ owns = [5, 0] }]\n\
                [[mission.event]]\nturn = 2\narrive = [{ unit = 'car', side = 2, at = [9, 1] }]\n";
    let read_map = |name: &str| match name {
        "a.map" => Ok(BOARD.to_owned()),
        "bad.map" => Ok("P dragon1".to_owned()),
        _ => Err("there is no such file".to_owned()),
    };
    assert!(Campaign::read(file, read_map).is_ok());
    assert!(Campaign::read(&file.replace("'a.map'", &format!("'''\n{BOARD}'''")), read_map).is_ok());
    let again = format!("{file}{}", &file[file.find("[[mission]]").unwrap()..]);
    assert!(Campaign::read(&again, read_map).unwrap_err().to_string().contains("line 16, column 1: another mission"));
    let beside = again.replacen("'one'", "'two'", 1);
    assert!(Campaign::read(&beside, read_map).unwrap_err().to_string().contains("[1, 1] is named twice"));
    for (right, wrong, line, cause) in [
        ("'mine'", "'My own'", 1, "an id has"),
        ("'a.map'\npl", "'b.map'\npl", 7, "`b.map` cannot be used: there is no such file"),
        ("'a.map'\npl", "'bad.map'\npl", 7, "dragon"),
        ("'a.map'\npl", "'../a.map'\npl", 7, "is a path"),
        ("[1, 1]", "[1, 2]", 8, "[1, 2] is off the map"),
        ("'Go.'", "''", 9, "a text has"),
        ("[[3, 0]]", "[[2, 0]]", 10, "no building at [2, 0]"),
        ("[[3, 0]]", "[]", 10, "from 1 to 64 cells"),
        ("[[3, 0]]", "[[5, 0]]", 10, "before the first turn"),
        ("take", "hold", 10, "before the first turn"),
        ("take", "seize", 10, "unknown variant `seize`"),
        ("take = [[3, 0]]", "escort = { unit = [11, 0], to = [[3, 0]] }", 10, "no unit at [11, 0]"),
        ("take = [[3, 0]]", "reach = { units = 2, at = [[3, 0]] }", 10, "from 2 to 64 cells"),
        ("take = [[3, 0]]", "reach = { units = 2, at = [[3, 0], [3, 0]] }", 10, "[3, 0] is named twice"),
        ("take = [[3, 0]]", "reach = { units = 2, at = [[3, 0], [2, 0]] }", 10, "1 units at most"),
        ("briefing.en", "briefing", 9, "expected a text such as"),
        ("owns = [5, 0]", "by_turn = 0", 12, "from 1 to 9"),
        ("owns = [5, 0]", "survivors = 2", 12, "1 units at most"),
        ("arrive = [{ unit = 'car', side = 2, at = [9, 1] }]", "who.en = 'Gran'", 13, "needs `says` or `arrive`"),
        ("turns = 9", "turns = 0", 11, "from 1 to 1000"),
        ("[5, 0]", "[6, 0]", 12, "no building at [6, 0]"),
        ("turn = 2", "turn = 1", 14, "from 2 to 9"),
        ("'car'", "'zeppelin'", 15, "no unit `zeppelin`, only infantry, gunner"),
        ("side = 2", "side = 3", 15, "no seat 3"),
        ("side = 2", "side = 'red'", 15, "no seat \"red\": expected 1 or 2"),
        ("[9, 1]", "[4, 0]", 15, "bars `car`"),
    ] {
        let fault = Campaign::read(&file.replace(right, wrong), read_map).unwrap_err().to_string();
        assert!(fault.contains(&format!("line {line},")) && fault.contains(cause), "{wrong}: {fault}");
    }
}

/// For each mission, keeps the first of `GAMES` games of `hard` that earns every medal. Prints how the wins ended.
#[test]
#[ignore = "takes minutes, and rewrites maps/campaign/lines"]
fn winning_lines() {
    let folder = setting("CAMPAIGN", FOLDER.to_owned());
    let read = |name: &str| fs::read_to_string(format!("{folder}/{name}")).map_err(|error| error.to_string());
    let campaign = Campaign::read(&read("campaign.toml").unwrap(), read).unwrap_or_else(|faults| panic!("{faults}"));
    for (rank, chapter) in campaign.chapters.iter().enumerate() {
        let start = start_of(&campaign, rank, Level::Normal);
        let styles =
            [setting("PLAYER", Level::Hard), Level::Normal].map(|level| Style::of_level(level, &start.position));
        let mut games =
            on_all_cores(setting("GAMES", 20), |seed| battle(&start, styles, &mut Rng::seed_from_u64(seed)));
        games.retain(|game| game.end.ending.unwrap().winner == Some(Side::One));
        let facts = |end: &Situation| (end.turn.0, Side::BOTH.map(|side| end.position.army(side).count()));
        println!("{} {:?}", chapter.id, games.iter().map(|game| facts(&game.end)).collect::<Vec<_>>());
        if let Some(best) = games.iter().find(|game| chapter.medals.iter().all(|medal| medal.is_earned(&game.end))) {
            fs::write(line_path(rank), best.replay.to_string()).unwrap();
        }
    }
}
