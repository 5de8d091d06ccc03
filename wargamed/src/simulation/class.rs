//! A class of 30 behind one address, each pupil at a table with the computer. It must meet none of the default limits.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};
use wargame_common::game::Level;
use wargame_common::protocol::Frame;

use super::caller::{Caller, message};
use super::world::{World, simulate};
use crate::base::Limits;
use crate::tools::advice;

const PUPILS: usize = 30;
const SCHOOL: u8 = 1;
/// A brisk player takes so long to look at a new turn, and then for each order.
const FOR_A_TURN: Duration = Duration::from_secs(8);
const FOR_AN_ORDER: Duration = Duration::from_secs(1);

/// What a view asks of the player in seat 1.
enum Call {
    Wait,
    Play(String),
    GoHome,
}

fn call_of(frame: &Frame) -> Call {
    let view = message(frame);
    match frame {
        Frame::Board(text) => match String::from_utf8_lossy(text) {
            text if text.contains("\nwinner:") => Call::GoHome,
            text if text.contains("\nto-play: 1\n") => Call::Play(text.into()),
            _ => Call::Wait,
        },
        _ if view["phase"] == "over" => Call::GoHome,
        _ if view["awaits"] == json!([1]) => Call::Play(view.to_string()),
        _ => Call::Wait,
    }
}

/// Looks at the lobby, makes a table and fills it with the computer. Gives the table's options.
async fn sit_down(pupil: &mut Caller, game: &str, level: Level) -> String {
    pupil.ok(json!({"type": "list", "live": true})).await;
    sleep(FOR_A_TURN).await;
    pupil.ok(json!({"type": "list"})).await;
    let (create, bots) = match game {
        "wargame" => (json!({"type": "create", "game": game, "map": "long-front"}), 1),
        _ => (json!({"type": "create", "game": game}), 6),
    };
    let options = pupil.ok(create).await["options"].to_string();
    pupil.send(Frame::Seat).await;
    for _ in 0..bots {
        pupil.ok(json!({"type": "add_bot", "level": level})).await;
    }
    if bots > 1 {
        pupil.ok(json!({"type": "start"})).await;
    }
    options
}

/// Plays one game after another until `end`, each at a new table. Gives the number of turns.
async fn attend(world: &World, game: &str, level: Level, end: Instant) -> usize {
    let mut turns = 0;
    while Instant::now() < end {
        let mut pupil = world.call(SCHOOL).await;
        let options = sit_down(&mut pupil, game, level).await;
        while Instant::now() < end {
            let view = match call_of(&pupil.next().await.expect("no pupil is cut off")) {
                Call::Wait => continue,
                Call::Play(view) => view,
                Call::GoHome => break,
            };
            sleep(FOR_A_TURN).await;
            pupil.ok(json!({"type": "chat", "text": "Is this a good move?"})).await;
            let commands = advice::commands(game, &view, &options, Level::Easy).unwrap();
            for command in serde_json::from_str::<Vec<Value>>(&commands).unwrap() {
                sleep(FOR_AN_ORDER).await;
                pupil.ok(command).await;
            }
            turns += 1;
        }
    }
    turns
}

/// All pupils start at the same moment. Gives the number of turns that they play.
fn hold_class(length: Duration, level: Level) -> usize {
    simulate(Limits::default(), async |world| {
        let end = Instant::now() + length;
        let pupils = (0..PUPILS).map(|rank| attend(&world, ["wargame", "wonders"][rank % 2], level, end));
        let turns = join_all(pupils).await.into_iter().sum();
        assert_eq!(world.limits_met(), [""; 0]);
        turns
    })
}

#[test]
fn a_lesson_meets_no_limit() {
    assert!(hold_class(Duration::from_secs(3 * 60), Level::Easy) > 8 * PUPILS);
}

#[test]
#[ignore = "the long run"]
fn an_afternoon_meets_no_limit() {
    println!("{} turns", hold_class(Duration::from_secs(4 * 60 * 60), Level::Normal));
}
