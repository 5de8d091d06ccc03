//! Fog of war: what each viewer sees, and what a hidden unit does to a move.

use rand::SeedableRng;
use wargame_common::bot::Rng;
use wargame_common::game::{Change, Game, Level, Seat, Viewer};
use wargame_common::wargame::v2::*;
use wargame_common::wargame::{bot, maps};

use super::great_war::Play;

const BLUE: Viewer = Viewer::Player(Seat(1));

fn in_fog(turn: u32, text: &str) -> Play {
    Play::on_turn(turn, &format!("fog: yes\n{text}"))
}

/// The last row of a viewer's board.
fn row(play: &Play, viewer: Viewer) -> String {
    play.0.view(viewer).to_string().lines().last().expect("it has a row").into()
}

#[test]
fn a_classic_unit_sees_four_cells_and_a_building_two_but_no_cargo() {
    let text = "rules: classic\nP infantry1, P, P, P, P truck2(elite2), P elite2, P, P elite2, P, P hospital1";
    let seen = "P infantry1:id=1, P, P, P, P truck2:id=100, P, P, P elite2:id=101, P, P hospital1";
    assert_eq!(row(&in_fog(2, text), BLUE), seen);
}

#[test]
fn terrain_hides_a_unit_and_shortens_its_sight() {
    let enemies = |text: &str| in_fog(2, text).0.view(BLUE).situation.position.army(Side::Two).count();
    assert_eq!(enemies("P infantry1, P, F infantry2"), 0);
    assert_eq!(enemies("P infantry1, F infantry2"), 1);
    assert_eq!(enemies("P infantry1, P, F fighter2"), 1);
    assert_eq!(enemies("P infantry1, P, P, P infantry2"), 1);
    assert_eq!(enemies("F infantry1, P, P, P infantry2"), 0);
}

#[test]
fn a_move_into_a_hidden_unit_stops_on_the_last_free_cell() {
    let mut play = in_fog(2, "P cavalry1, P, P, Tr infantry2, P, P");
    play.order(0, 3).unwrap();
    let events = play.resolve().seen_by(Some(Side::One)).events;
    assert!(matches!(events[..], [Event::Moved { .. }, Event::Sighted(_), Event::Halted { .. }]), "{events:?}");
    assert_eq!(row(&play, BLUE), "P, P, P cavalry1:id=1, Tr infantry2:id=100, P, P");
}

#[test]
fn a_unit_that_fires_is_seen_until_the_end_of_the_next_turn() {
    let mut play = in_fog(2, "P armour1, P, P, P cavalry2, P, P heavy2");
    play.order(5, 0).unwrap();
    play.resolve();
    assert!(row(&play, BLUE).ends_with("P heavy2:id=100:xp=1:exposed=1"), "{}", row(&play, BLUE));
    play.resolve();
    assert!(!row(&play, BLUE).contains("heavy"));
}

#[test]
fn an_unseen_building_stays_as_it_was_last_seen_and_the_enemys_accounts_are_hidden() {
    let mut play = in_fog(3, "P infantry1, P, P, P, P, P, P town0, P infantry2");
    play.order(7, 6).unwrap();
    play.resolve();
    let board = play.0.view(BLUE).to_string();
    assert!(board.contains("supply: 0 ?\npoints: 0 ?\n") && board.ends_with("P town0, P\n"), "{board}");
    let save = play.0.save();
    assert_eq!(Save::read(&save.to_string(), &Rules::classic()), Ok(save));
    play.order(0, 3).unwrap();
    play.resolve();
    assert!(row(&play, BLUE).contains("town2(infantry2:id=100)"));
}

#[test]
fn a_spy_sees_what_both_sides_do_until_the_game_ends() {
    let mut play = in_fog(2, "P cavalry1, P, P, P, P infantry2, P, P, P infantry2");
    assert_eq!(row(&play, Viewer::Spy), "P, P, P, P, P infantry2:id=100, P, P, P");
    play.0.forfeit(Seat(1));
    assert_eq!(play.0.view(Viewer::Spy).situation, *play.0.situation());
}

/// What stands where, whatever its number.
fn sketch(position: &Position) -> Vec<(Cell, Side, UnitKind, Life)> {
    let mut units: Vec<_> = position.units().iter().map(|it| (it.cell, it.side, it.kind, it.life)).collect();
    units.sort_by_key(|(cell, _, kind, life)| (*cell, *kind, *life));
    units
}

#[test]
fn in_whole_games_each_report_leads_from_one_view_to_the_next_and_every_text_is_read_back() {
    for (seed, (name, text)) in (0..).zip(maps::GREAT_WAR.iter().chain(&maps::SHIPPED[..2])) {
        let mut save = Save::read_with_fog(text, &Rules::classic(), true).unwrap();
        save.situation.conditions.turn_limit = Some(Turn(24));
        let mut game = Wargame::start(&Setup::new(save, Planning::InTurn));
        let mut rng = Rng::seed_from_u64(seed);
        while let Some(seat) = Seat::all(2).find(|seat| game.may_act(*seat)) {
            let before = game.situation().clone();
            let level = if seat == Seat::HOST { Level::Easy } else { [Level::Random, Level::Easy][seed as usize % 2] };
            for command in bot::decide(&game.view(Viewer::Player(seat)), level, &mut rng) {
                let Change::Resolved(resolution) = game.apply(seat, command).unwrap() else { continue };
                for viewer in [None, Some(Side::One), Some(Side::Two)].into_iter().filter(|_| game.outcome().is_none())
                {
                    let mut position = before.outlook(viewer).into_situation().position;
                    for event in &resolution.seen_by(viewer).events {
                        position.enact(event);
                    }
                    // Some are lost from sight as the turn ends, without an event.
                    let told = sketch(&position);
                    let seen = sketch(&game.situation().outlook(viewer).into_situation().position);
                    assert!(seen.iter().all(|unit| told.contains(unit)), "{name}, {viewer:?}: {told:?}\n{seen:?}");
                }
            }
            let view = game.view(Viewer::Player(seat));
            assert_eq!(View::read(&view.to_string()).unwrap().situation, view.situation, "{name}");
            assert_eq!(Save::read(&game.save().to_string(), &Rules::classic()), Ok(game.save()), "{name}");
        }
        assert_eq!(Replay::read(&game.replay().to_string()), Ok(game.replay()), "{name}");
    }
}
