//! Rated games, profiles and leaderboards.

use std::collections::BTreeSet;

use super::*;

#[test]
fn a_rated_game_moves_the_ratings_and_a_casual_one_does_not() {
    let daemon = Daemon::start(MAP, &[]);
    let [ada, bob] = members(&daemon, ["Ada", "Jean-Éric"]);
    let id = beat(&daemon, &ada, &bob);
    let (_, [mut loser, _winner]) = start_game(&daemon, [&ada, &bob], json!({"private": true}));
    loser.send("G");
    loser.board("winner: 2");

    assert_eq!([rating(&daemon, "ada"), rating(&daemon, "jean eric")], [json!([1579, 1]), json!([1421, 1])]);
    let shown = profile(&daemon, "Ada");
    assert_eq!(
        shown["ratings"]["wargame"],
        json!({"rating": 1579, "games": 1, "provisional": true, "history": [1579]})
    );
    assert_eq!(shown["opponents"], json!([{"name": "Jean-Éric", "wins": 1, "draws": 0, "losses": 1}]));
    assert_eq!(each(&shown["games"], "change"), json!([null, 79]));
    assert_eq!(each(&shown["games"], "record"), json!([null, {"table": id, "number": 0}]));

    let mut guest = daemon.client("");
    assert_eq!(
        each(&guest.ok(json!({"type": "leaderboard", "game": "wargame"}))["leaderboard"], "name"),
        json!(["Ada", "Jean-Éric"])
    );
    assert_eq!(
        guest.ok(json!({"type": "leaderboard", "game": "wargame", "csv": true}))["file"],
        "\u{feff}rank,name,rating,games,provisional\r\n1,Ada,1579,1,true\r\n2,Jean-Éric,1421,1,true\r\n"
    );
}

#[test]
fn a_rated_table_has_no_guest_computer_hint_or_position_of_a_players_own() {
    let daemon = Daemon::start(MAP, &[]);
    let [mut ada, mut bob] = members(&daemon, ["Ada", "Bob"]);
    assert_eq!(ada.error(json!({"type": "create", "game": "wargame", "rated": true, "board": MAP})), "rated_game");
    let id = text(&ada.ok(json!({"type": "create", "game": "wargame", "rated": true}))["table"]);
    ada.sit();
    assert_eq!(ada.error(json!({"type": "add_bot"})), "rated_game");
    for (mut intruder, code) in [(daemon.client("Eve"), "account_needed"), (ada.connect(&daemon), "")] {
        let is_ada = intruder.ok(join(&id))["seat"] == 1;
        intruder.send("C");
        assert_eq!(intruder.event("refused")["code"], if is_ada { "already_at_table" } else { code });
    }
    bob.ok(join(&id));
    bob.sit();
    assert_eq!(bob.error(json!({"type": "advise"})), "rated_game");
    bob.send(&format!("@\n{MAP}\n"));
    assert_eq!(bob.event("refused")["code"], "rated_game");
}

#[test]
fn sides_are_drawn_by_lot() {
    let daemon = Daemon::start(MAP, &[]);
    let [mut ada, bob] = members(&daemon, ["Ada", "Bob"]);
    for _ in 0..30 {
        start_game(&daemon, [&ada, &bob], json!({"rated": true}));
    }
    let seats = each(&ada.home()["tables"], "seat");
    assert_eq!(seats.as_array().unwrap().iter().map(Value::as_u64).collect::<BTreeSet<_>>(), [Some(1), Some(2)].into());
}

#[test]
fn whoever_leaves_a_game_of_three_comes_last() {
    let daemon = Daemon::start(MAP, &[]);
    let mut players = members(&daemon, ["Ada", "Bob", "Eve"]);
    let id = text(&players[0].ok(json!({"type": "create", "game": "wonders", "sides": "a", "rated": true}))["table"]);
    for player in &mut players[1..] {
        player.ok(join(&id));
    }
    for player in &mut players {
        player.sit();
    }
    players[0].ok(json!({"type": "start"}));
    players[2].send("G");
    // The two who stay sell every card, and the computer builds for the one who left.
    std::thread::scope(|scope| {
        for player in &mut players[..2] {
            scope.spawn(|| {
                let mut answered = Value::Null;
                loop {
                    let view = player.event("view");
                    if view["phase"] == "over" {
                        return;
                    }
                    if view["round"] != answered && view["awaits"].as_array().unwrap().contains(&view["own"]["seat"]) {
                        answered = view["round"].clone();
                        player.ok(json!({"type": "sell", "card": view["own"]["hand"][0]["card"]}));
                    }
                }
            });
        }
    });
    let eve = profile(&daemon, "Eve");
    assert_eq!(eve["games"][0]["place"], 3);
    assert!(eve["ratings"]["wonders"]["rating"].as_i64() < Some(1500));
}
