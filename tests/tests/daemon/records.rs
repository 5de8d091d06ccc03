//! Finished games: who may list them, and who may have their replays.

use wargame_common::wargame::Replay;
use wargame_common::wonders;

use super::*;

/// Plays one turn at a new table, after which Bob resigns.
fn finish(daemon: &Daemon, options: Value) -> (String, Client) {
    let (id, [mut ada, mut bob], _) = new_game(daemon, options);
    ada.ok(attack());
    ada.ok(end_turn());
    bob.ok(end_turn());
    assert_eq!(ada.error(json!({"type": "replay"})), "secrets_kept");
    assert_eq!(ada.error(replay(&id)), "no_such_record");
    bob.send("G");
    ada.board("winner: 1");
    (id, ada)
}

fn replay(table: &str) -> Value {
    json!({"type": "replay", "record": {"table": table, "number": 0}})
}

fn tables(records: &Value) -> Vec<&str> {
    records["games"].as_array().into_iter().flatten().filter_map(|game| game["record"]["table"].as_str()).collect()
}

#[test]
fn a_record_is_open_to_whoever_could_have_watched_and_outlives_its_table() {
    let mut daemon = Daemon::start(MAP, &[]);
    let [(open, mut ada), (private, _), (secret, mut player)] =
        [json!({}), json!({"private": true}), json!({"spies": false})].map(|terms| finish(&daemon, terms));
    let file = ada.ok(json!({"type": "replay"}))["replay"].clone();
    assert_eq!(player.ok(json!({"type": "replay"}))["replay"], file);
    assert_eq!(Replay::read(file.as_str().unwrap()).unwrap().players[1].name.as_deref(), Some("Bob"));
    daemon.admin(&["close", &open]);
    daemon.kill();
    daemon.restart();

    let mut stranger = daemon.client("");
    let records = stranger.ok(json!({"type": "records"}))["records"].clone();
    assert_eq!((tables(&records), &records["games"][0]["winners"]), (vec![open.as_str()], &json!([1])));
    assert_eq!(tables(&stranger.ok(json!({"type": "records", "table": private}))["records"]), [&private]);
    assert_eq!(tables(&stranger.ok(json!({"type": "records", "table": secret}))["records"]), [""; 0]);
    assert_eq!([&open, &private].map(|id| stranger.ok(replay(id))["replay"].clone()), [file.clone(), file]);
    assert_eq!([&secret, "'; --"].map(|id| stranger.error(replay(id))), ["no_such_record"; 2]);
}

#[test]
fn the_pages_have_each_game_once_the_newest_first() {
    let daemon = Daemon::start(MAP, &[]);
    let mut ids: Vec<_> = (0..10).map(|_| finish(&daemon, json!({})).0).collect();
    ids.reverse();
    let mut client = daemon.client("");
    let first = client.ok(json!({"type": "records"}))["records"].clone();
    let second = client.ok(json!({"type": "records", "from": first["next"]}))["records"].clone();
    assert_eq!([tables(&first), tables(&second)].concat(), ids);
    assert_eq!((tables(&first).len(), &second["next"]), (8, &Value::Null));
}

#[test]
fn a_game_of_seven_wonders_is_on_record_too() {
    let daemon = Daemon::start(MAP, &[]);
    let mut ada = daemon.client("Ada");
    let id = ada.ok(json!({"type": "create", "game": "wonders"}))["table"].as_str().unwrap().to_owned();
    ada.sit();
    for kind in ["add_bot", "add_bot", "start", "offer_draw"] {
        ada.ok(json!({"type": kind}));
    }
    let save = wonders::Save::read(daemon.client("").ok(replay(&id))["replay"].as_str().unwrap()).unwrap();
    assert_eq!(save.players.iter().map(|player| player.bot.is_some()).collect::<Vec<_>>(), [false, true, true]);
}

#[test]
fn mapgen_writes_a_map_that_passes_the_check_and_refuses_a_bad_size() {
    let daemon = Daemon::start(MAP, &[]);
    let run = |arguments: &[&str]| wargame_tests::binary("wargamed").args(arguments).output().unwrap();
    let map = run(&["mapgen", "--seed", "3", "--size", "20x15"]);
    let path = daemon.path("random.map");
    std::fs::write(&path, &map.stdout).unwrap();
    let check = run(&["check", path.to_str().unwrap()]);
    assert!(String::from_utf8_lossy(&check.stdout).contains("ok, a 20x15 board") && check.stderr.is_empty());
    for (size, status, cause) in [("4x4", 1, "from 10x5 to 192x192"), ("200x9", 2, "expected COLUMNSxROWS")] {
        let output = run(&["mapgen", "--seed", "3", "--size", size]);
        assert!(output.status.code() == Some(status) && String::from_utf8_lossy(&output.stderr).contains(cause));
    }
}

#[test]
fn a_loss_by_silence_is_on_record_as_running_out_of_time() {
    let daemon = Daemon::start(MAP, &[("WARGAMED_HOUSE__SILENCE", "1s")]);
    let [mut ada, mut bob] = ["Ada", "Bob"].map(|name| daemon.client(name));
    assert_eq!(ada.ok(json!({"type": "join", "table": "house"}))["silence_limit"], 1);
    ada.sit();
    bob.sit();
    assert_eq!(ada.event("closing")["reason"], "silent");
    let reply = daemon.client("").ok(json!({"type": "replay", "record": {"table": "house", "number": 0}}));
    assert!(reply["replay"].as_str().unwrap().contains(r#""reason":"out-of-time""#), "{reply}");
}

#[test]
fn seven_wonders_has_no_limit_on_waiting_if_it_asks_for_none() {
    let daemon = Daemon::start(MAP, &[]);
    let limit = |request| daemon.client("").ok(request)["terms"]["wait_limit"].take();
    assert_eq!(limit(json!({"type": "create", "game": "wonders"})), 900);
    assert_eq!(limit(json!({"type": "create", "game": "wonders", "wait_limit": 0})), Value::Null);
}
