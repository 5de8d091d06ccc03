//! The club through kills, backups and upgrades.

use std::time::Duration;
use std::{fs, thread};

use wargame_tests::project_path;

use super::*;

#[test]
fn a_result_is_rated_exactly_once_whenever_the_daemon_is_killed() {
    const KILLS: u64 = 20;
    let mut daemon = Daemon::start(MAP, &[]);
    let [ada, bob] = members(&daemon, ["Ada", "Bob"]);
    for kill in 0..KILLS {
        let (id, [_winner, mut loser]) = start_game(&daemon, [&ada, &bob], json!({"rated": true}));
        loser.send("G");
        thread::sleep(Duration::from_micros(kill * kill * 15));
        daemon.kill();
        daemon.restart();
        let mut loser = bob.connect(&daemon);
        loser.ok(join(&id));
        let was_stored = loser.board("").contains("winner: ");
        assert_eq!(rating(&daemon, "Ada")[1].as_u64().unwrap_or(0), kill + u64::from(was_stored));
        if !was_stored {
            loser.send("G");
            loser.board("winner: ");
        }
    }
    assert_eq!([&rating(&daemon, "Ada")[1], &rating(&daemon, "Bob")[1]], [KILLS; 2]);
    assert_eq!(profile(&daemon, "Ada")["opponents"][0]["wins"], KILLS);
}

#[test]
fn a_backup_holds_the_club() {
    let mut daemon = Daemon::start(MAP, &[]);
    let [mut ada, bob] = members(&daemon, ["Ada", "Bob"]);
    beat(&daemon, &ada, &bob);
    ada.ok(json!({"type": "lobby_chat", "text": "kept"}));
    let settings = ada.ok(json!({"type": "settings"}));
    daemon.admin(&["backup", "copy.db"]);
    daemon.stop();
    fs::remove_dir_all(daemon.path("data")).unwrap();
    fs::create_dir(daemon.path("data")).unwrap();
    fs::copy(daemon.path("copy.db"), daemon.path("data/wargamed.db")).unwrap();
    daemon.restart();
    let mut ada = ada.connect(&daemon);
    assert_eq!(rating(&daemon, "Ada"), json!([1579, 1]));
    assert_eq!(ada.ok(json!({"type": "home"}))["home"]["chat"][0]["text"], "kept");
    eventually(|| {
        Some(ada.ok(json!({"type": "settings"}))).filter(|now| *now == settings).ok_or("another key for pushes".into())
    });
}

/// An answer without the keys that have been added since an older one was recorded.
fn with_keys_of(recorded: &Value, answer: &Value) -> Value {
    match answer {
        Value::Array(items) => (0..).zip(items).map(|(rank, item)| with_keys_of(&recorded[rank], item)).collect(),
        Value::Object(keys) => {
            let known = keys.iter().filter_map(|(key, value)| Some((key, with_keys_of(recorded.get(key)?, value))));
            known.collect()
        }
        other => other.clone(),
    }
}

#[test]
fn the_frozen_club_opens_whole() {
    let sample = project_path("saves/formats/store-4");
    let answers: Value = serde_json::from_slice(&fs::read(sample.join("club.json")).unwrap()).unwrap();
    let mut daemon = Daemon::start(MAP, &[]);
    daemon.stop();
    fs::copy(sample.join("wargamed.db"), daemon.path("data/wargamed.db")).unwrap();
    daemon.restart();
    let mut ada = Member::by(&daemon, login("Ada"));
    for answer in answers["answers"].as_array().unwrap() {
        let reply = ada.ok(answer["request"].clone());
        let found = reply.pointer(&text(&answer["pointer"])).map(|found| with_keys_of(&answer["value"], found));
        assert_eq!(found.as_ref(), Some(&answer["value"]), "{}", answer["request"]);
    }
    let recover = json!({"type": "recover", "name": "Bob", "code": answers["recovery_code"], "password": PASSWORD});
    assert_eq!(Member::by(&daemon, recover).name, "Bob");
}

#[test]
fn an_old_store_migrates_whole_however_often_the_upgrade_is_killed() {
    let sample = project_path("saves/formats/store-2");
    let seats: Vec<Value> = serde_json::from_slice(&fs::read(sample.join("seats.json")).unwrap()).unwrap();
    let mut daemon = Daemon::start(MAP, &[]);
    let version =
        |daemon: &Daemon| daemon.database().query_row("PRAGMA user_version", [], |row| row.get::<_, u32>(0)).unwrap();
    let latest = version(&daemon);
    daemon.stop();
    fs::copy(sample.join("wargamed.db"), daemon.path("data/wargamed.db")).unwrap();
    // Each start is given a little longer, so that the kills fall all over the upgrade.
    for patience in (0..4000).map(|step| Duration::from_micros(250 * step)) {
        let mut starting =
            daemon.command(&["--listen", "127.0.0.1:0"]).stderr(std::process::Stdio::null()).spawn().unwrap();
        thread::sleep(patience);
        starting.kill().unwrap();
        starting.wait().unwrap();
        if version(&daemon) == latest {
            break;
        }
    }
    daemon.restart();
    for seat in &seats {
        assert_eq!(come_back(&daemon, &text(&seat["table"]), &text(&seat["token"])).board("").trim(), seat["board"]);
    }
    Member::new(&daemon, "Ada").ok(json!({"type": "claim", "table": seats[0]["table"], "token": seats[0]["token"]}));
}

fn progress(puzzles: &[String]) -> Value {
    json!({"type": "progress", "progress": {"campaigns": {}, "puzzles": puzzles}})
}

#[test]
fn the_progress_of_two_devices_is_merged_and_outlasts_a_kill() {
    let mut daemon = Daemon::start(MAP, &[]);
    Member::new(&daemon, "Ada").ok(progress(&["duel-02".into()]));
    daemon.kill();
    daemon.restart();
    let mut phone = Member::by(&daemon, login("Ada"));
    let both = json!(["duel-01", "duel-02"]);
    assert_eq!(phone.ok(progress(&["duel-01".into()]))["progress"]["puzzles"], both);
    assert_eq!(phone.error(progress(&["x".repeat(50_000)])), "limit_reached");
    let export: Value = serde_json::from_str(&text(&phone.ok(json!({"type": "export"}))["file"])).unwrap();
    assert_eq!(export["progress"]["puzzles"], both);
    assert_eq!(Member::new(&daemon, "Bob").ok(progress(&[]))["progress"]["puzzles"], json!([]));
    phone.ok(json!({"type": "delete_account", "password": PASSWORD}));
    assert_eq!(daemon.database().query_row("SELECT count(*) FROM progress", [], |row| row.get(0)), Ok(0));
}

#[test]
fn the_frozen_progress_of_a_member_opens_whole() {
    let mut daemon = Daemon::start(MAP, &[]);
    daemon.stop();
    fs::copy(project_path("saves/formats/store-5/wargamed.db"), daemon.path("data/wargamed.db")).unwrap();
    daemon.restart();
    let file: Value =
        serde_json::from_slice(&fs::read(project_path("saves/formats/progress-1.json")).unwrap()).unwrap();
    assert_eq!(Member::by(&daemon, login("Ada")).ok(progress(&[]))["progress"], file["progress"]);
}
