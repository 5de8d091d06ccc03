//! Duel over sockets, played by peers that know only the messages.

use std::fs;

use wargame_tests::project_path;

use super::*;

const ALLOW_SAVED: (&str, &str) = ("WARGAMED_ALLOW_SAVED", "true");

/// It is round 8, in which seat 2 chooses a card.
fn sample() -> String {
    fs::read_to_string(project_path("saves/formats/duel-1.save")).expect("the sample is there")
}

/// Makes a table with these options and seats two people. Gives its id, the players and their tokens.
fn start(daemon: &Daemon, mut options: Value) -> (String, [Client; 2], [String; 2]) {
    options["type"] = json!("create");
    options["game"] = json!("duel");
    let mut players = ["Ada", "Bob"].map(|name| daemon.client(name));
    let id = players[0].ok(options)["table"].as_str().expect("the table has an id").to_owned();
    players[1].ok(json!({"type": "join", "table": id}));
    let tokens = players.each_mut().map(Client::sit);
    (id, players, tokens)
}

#[track_caller]
fn view_in(client: &mut Client, round: u64) -> Value {
    std::iter::repeat_with(|| client.event("view")).find(|view| view["round"] == round).expect("the events do not end")
}

/// Builds a wonder when it can, or else the first card that it can pay for.
fn choice(view: &Value) -> Value {
    let first = &view["offered"][0];
    let seat = view["seat"].as_u64().expect("a seat") as usize;
    let affordable = |names: &Value| {
        let is_affordable = |name: &&Value| view["prices"][name.as_str().expect("a name")]["is"] != "too_dear";
        names.as_array().expect("a list").iter().find(is_affordable).cloned()
    };
    match view["phase"].as_str().expect("a phase") {
        "draft" => json!({"type": "draft", "wonder": first}),
        "token" | "library" => json!({"type": "token", "token": first}),
        "starter" => json!({"type": "starter", "seat": seat}),
        "cards" => match (affordable(&view["cities"][seat - 1]["unbuilt"]), affordable(&view["offered"])) {
            (Some(wonder), _) => json!({"type": "wonder", "card": first, "wonder": wonder}),
            (_, Some(card)) => json!({"type": "build", "card": card}),
            _ => json!({"type": "discard", "card": first}),
        },
        phase => json!({"type": phase, "card": first}),
    }
}

/// Plays from one round until another opens or the game is over, and gives the first player's view.
fn play(players: &mut [Client; 2], first: u64, last: u64) -> Value {
    for round in first.. {
        let views = players.each_mut().map(|player| view_in(player, round));
        let Some(seat) = views[0]["awaits"][0].as_u64().filter(|_| round < last) else { return views[0].clone() };
        players[seat as usize - 1].ok(choice(&views[seat as usize - 1]));
    }
    unreachable!("the rounds do not run out")
}

#[test]
fn a_whole_game_goes_through_a_crash_to_its_log_and_its_replay() {
    let mut daemon = Daemon::start(MAP, &[]);
    let (id, mut players, tokens) = start(&daemon, json!({}));
    let before = play(&mut players, 1, 15);
    assert_eq!(players[0].error(json!({"type": "save"})), "secrets_kept");
    daemon.kill();
    daemon.restart();
    assert_eq!(come_back(&daemon, &id, &tokens[0]).event("view"), before);

    let mut players = tokens.map(|token| come_back(&daemon, &id, &token));
    let end = play(&mut players, 15, u64::MAX);
    assert_eq!(end["phase"], "over");
    let entries = players[1].ok(json!({"type": "log"}))["log"]["entries"].as_array().unwrap().clone();
    assert_eq!(entries.len() as u64 + 1, end["round"]);
    assert_eq!(entries.last().unwrap()["choice"], end["last"]["choice"]);
    fs::write(daemon.path("game.save"), players[0].ok(json!({"type": "replay"}))["replay"].as_str().unwrap()).unwrap();
    let checked = daemon.command(&["check", "game.save"]).output().unwrap().stdout;
    assert_eq!(String::from_utf8_lossy(&checked), "game.save: ok, a game of Duel, over\n");
}

#[test]
fn a_save_opens_at_a_hotseat_table_or_where_the_admin_allows_it() {
    let create = |hotseat| json!({"type": "create", "game": "duel", "saved": sample(), "hotseat": hotseat});
    let daemon = Daemon::start(MAP, &[]);
    assert_eq!(daemon.client("").error(create(false)), "bad_option");
    assert_eq!(daemon.client("").ok(create(true))["options"], json!({"loaded": true}));
    let daemon = Daemon::start(MAP, &[ALLOW_SAVED]);
    assert_eq!(daemon.client("").ok(create(false))["options"], json!({"loaded": true}));
    assert_eq!(daemon.client("").error(json!({"type": "create", "game": "duel", "saved": "{}"})), "bad_option");
}

#[test]
fn the_manuals_view_is_what_the_seat_gets() {
    /// The order of a list of names is no part of the contract.
    fn sorted(mut value: Value) -> Value {
        match &mut value {
            Value::Array(items) if items.iter().all(Value::is_string) => items.sort_by_key(Value::to_string),
            Value::Array(items) => *items = items.drain(..).map(sorted).collect(),
            Value::Object(keys) => {
                *keys = std::mem::take(keys).into_iter().map(|(key, it)| (key, sorted(it))).collect()
            }
            _ => {}
        }
        value
    }
    let manual = fs::read_to_string(project_path("docs/duel-protocol.md")).unwrap();
    let example = manual.split("```json").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    let daemon = Daemon::start(MAP, &[ALLOW_SAVED]);
    let (_, mut players, _) = start(&daemon, json!({"saved": sample()}));
    assert_eq!(sorted(players[1].event("view")), sorted(serde_json::from_str(example).unwrap()));
}

#[test]
fn each_refusal_has_its_code_and_changes_nothing() {
    let daemon = Daemon::start(MAP, &[ALLOW_SAVED]);
    let (_, [mut ada, mut bob], _) = start(&daemon, json!({"saved": sample()}));
    assert_eq!(ada.error(json!({"type": "build", "card": "Altar"})), "not_your_turn");
    for (request, code) in [
        (json!({"type": "build", "card": "Piraeus"}), "bad_request"),
        (json!({"type": "starter", "seat": 3}), "bad_request"),
        (json!({"type": "build", "card": "Altar", "round": 7}), "wrong_round"),
        (json!({"type": "token", "token": "Law"}), "wrong_phase"),
        (json!({"type": "build", "card": "Baths"}), "not_offered"),
        (json!({"type": "wonder", "card": "Altar", "wonder": "The Sphinx"}), "not_offered"),
        (json!({"type": "wonder", "card": "Altar", "wonder": "Piraeus"}), "too_dear"),
        (json!({"type": "end_turn"}), "unknown_request"),
    ] {
        assert_eq!(bob.error(request.clone()), code, "{request}");
    }
    bob.ok(json!({"type": "build", "card": "Altar", "round": 8}));
    assert_eq!(view_in(&mut ada, 9)["cities"][1]["cards"], json!(["Altar"]));
    bob.send("G");
    let end = std::iter::repeat_with(|| ada.event("view")).find(|view| view["phase"] == "over").unwrap();
    assert_eq!((&end["victory"], &end["winners"]), (&json!("forfeit"), &json!([1])));
    assert_eq!(ada.error(json!({"type": "discard", "card": "Glassworks"})), "game_over");
}

#[test]
fn an_expired_clock_discards_a_card_and_the_log_says_so_after_a_restart() {
    let mut daemon = Daemon::start(MAP, &[ALLOW_SAVED]);
    let (id, mut players, tokens) = start(&daemon, json!({"saved": sample(), "clock": 1}));
    assert_eq!(view_in(&mut players[0], 9)["last"]["choice"], json!({"type": "discard", "card": "Logging Camp"}));
    daemon.kill();
    daemon.restart();
    let log = come_back(&daemon, &id, &tokens[0]).ok(json!({"type": "log"}))["log"].take();
    assert_eq!(log["out_of_time"][0], json!({"round": 8, "seat": 2}));
    assert_eq!(log["entries"][7]["earned"], 2);
}

#[test]
fn a_spy_waits_for_the_second_seat_and_then_sees_what_the_players_see() {
    let daemon = Daemon::start(MAP, &[]);
    let mut ada = daemon.client("Ada");
    let id = ada.ok(json!({"type": "create", "game": "duel"}))["table"].clone();
    ada.sit();
    assert_eq!(ada.error(json!({"type": "draft", "wonder": "Piraeus"})), "not_started");
    let mut spy = daemon.client("Eve");
    spy.ok(json!({"type": "join", "table": id}));
    spy.send("E");
    spy.event("waiting");
    ada.ok(json!({"type": "add_bot", "level": "random"}));
    let mut known = ada.event("view");
    known["seat"].take();
    assert_eq!(spy.event("view"), known);
}

#[test]
fn the_arena_plays_the_levels_and_the_scripts() {
    let daemon = Daemon::start(MAP, &[]);
    let arena = |bots| daemon.command(&["arena", "--game", "duel", "--games", "6", "--bots", bots]).output().unwrap();
    for bots in ["normal,points", "shields,science", "easy,random"] {
        let output = arena(bots);
        assert!(output.status.success(), "{bots}: {}", String::from_utf8_lossy(&output.stderr));
    }
    let refusal = String::from_utf8(arena("easy,easy,easy").stderr).unwrap();
    assert!(refusal.contains("Duel is for 2 players, and not for 3"), "{refusal}");
}
