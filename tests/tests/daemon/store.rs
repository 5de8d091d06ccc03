//! Restarts, backups, damage and a full disk.

use std::fs;

use wargame_tests::project_path;

use super::*;

#[test]
fn a_game_returns_with_its_plan_its_chat_and_its_own_rules_and_only_to_its_token() {
    let mut daemon = Daemon::start(MAP, &[]);
    let (id, [mut ada, _bob], tokens) = new_game(&daemon, json!({"private": true}));
    ada.ok(attack());
    ada.ok(json!({"type": "chat", "text": "'); DROP TABLE tables; --"}));
    daemon.kill();
    fs::write(daemon.path("house.map"), MAP.replace("Duel", "Other")).unwrap();
    daemon.restart();
    let wrong = json!({"type": "join", "table": id, "token": tokens[0].to_uppercase() + "0"});
    assert_eq!(daemon.client("Eve").error(wrong), "bad_token");
    let mut ada = come_back(&daemon, &id, &tokens[0]);
    assert_eq!(
        ada.event("table")["seats"][1],
        json!({"name": "Bob", "away": true, "offers_draw": false, "wants_rematch": false})
    );
    assert_eq!(ada.event("chat")["text"], "'); DROP TABLE tables; --");
    assert!(ada.board("name: Duel").contains("order: 1 attack 2\n"));
    assert!(!come_back(&daemon, &id, &tokens[1]).board("").contains("order"));
    let stored: String =
        daemon.database().query_row("SELECT state FROM tables WHERE id = ?", [&id], |row| row.get(0)).unwrap();
    assert!(!stored.contains(&tokens[0]), "only a hash of the token is stored");
}

#[test]
fn plain_peers_take_the_house_seats_again_and_the_turn_starts_over() {
    let (mut daemon, mut peers) = full_table();
    peers[0].send("a??");
    all_get(&mut peers, "", "to-play: 2");
    peers[1].send("a??aC@aAAa??");
    all_get(&mut peers, "", "turn: 2\nhq-wins: yes\nto-play: 2");
    all_get(&mut peers, "", "turn: 2\nhq-wins: yes\nto-play: 1");
    peers[0].send("aA@aB@{\"type\":\"dance\"}\n");
    daemon.log_line("unknown_request");
    daemon.kill();
    daemon.restart();
    let mut host = daemon.open("C");
    host.board("turn: 2\nhq-wins: yes\nto-play: none\nseat: 1\nP");
    daemon.open("C").board("turn: 2\nhq-wins: yes\nto-play: 2\nseat: 2\nP");
}

#[test]
fn downtime_costs_nothing_on_a_clock() {
    let mut daemon = Daemon::start(MAP, &[]);
    let (id, _players, tokens) = new_game(&daemon, json!({"clock": 40}));
    assert!(daemon.stop().success());
    let stored = |sql| daemon.database().query_row(sql, [], |row| row.get::<_, i64>(0)).unwrap();
    let used = stored("SELECT now FROM clock") - stored("SELECT state ->> '$.players[0].awaited[0]' FROM tables");
    std::thread::sleep(std::time::Duration::from_millis(1500));
    let began = std::time::Instant::now();
    daemon.restart();
    let left =
        tokens.map(|token| come_back(&daemon, &id, &token).event("table")["seats"][0]["clock_ms"].as_i64().unwrap());
    let served = began.elapsed().as_millis() as i64 + 1;
    assert!(
        left.iter().all(|left| (40_000 - used - served..=40_000 - used).contains(left)),
        "{left:?} {used} {served}"
    );
}

#[test]
fn a_slow_game_plays_on_and_ends_with_nobody_online_then_expires_and_stays_as_a_record() {
    let daemon = Daemon::start(
        MAP,
        &[("WARGAMED_LIMITS__IDLE", "20ms"), ("WARGAMED_LIMITS__ABANDONED", "300ms"), ("WARGAMED_LOG", "debug")],
    );
    let (id, players, _) = new_game(&daemon, json!({"clock": 1, "turn_limit": 1}));
    drop(players);
    daemon.log_line("leaves memory");
    daemon.log_line("expired");
    eventually(|| Some(()).filter(|()| daemon.admin(&["status"])["tables"] == 1).ok_or("still open".into()));
    assert_eq!(daemon.client("").error(json!({"type": "join", "table": id})), "no_such_table");
    let record = daemon.database().query_row("SELECT players || outcome FROM games", [], |row| row.get::<_, String>(0));
    assert_eq!(
        record.unwrap(),
        r#"[{"bot":null,"name":"Ada"},{"bot":null,"name":"Bob"}]{"reason":"turn-limit","winners":[1]}"#
    );
}

#[test]
fn a_damaged_game_is_set_aside_and_kept_and_the_others_run() {
    for damage in [
        "UPDATE entries SET entry = '{\"did\":' FROM journals WHERE journals.id = journal AND table_id = ?",
        "UPDATE entries SET entry = replace(entry, '[3,0]', '[4,1]') FROM journals WHERE journals.id = journal AND table_id = ?",
        "UPDATE entries SET entry = replace(entry, '\"seat\":1', '\"seat\":0') FROM journals WHERE journals.id = journal AND table_id = ?",
        "DELETE FROM entries WHERE id = (SELECT last FROM journals WHERE table_id = ?)",
        "UPDATE journals SET last = last + 1 WHERE table_id = ?",
        "DELETE FROM journals WHERE table_id = ?",
        "UPDATE games SET setup = replace(setup, 'hq1', 'hq7') WHERE table_id = ?",
        "UPDATE tables SET state = '', listing = replace(listing, 'wargame', 'wargane') WHERE id = ?",
    ] {
        let mut daemon = Daemon::start(MAP, &[]);
        let [(bad, bad_tokens), (good, tokens)] = [(); 2].map(|()| {
            let (id, [mut ada, _], tokens) = new_game(&daemon, json!({}));
            ada.ok(attack());
            (id, tokens)
        });
        daemon.stop();
        assert_eq!(daemon.database().execute(damage, [&bad]).unwrap(), 1);
        daemon.restart();
        assert_eq!(
            daemon.client("").error(json!({"type": "join", "table": bad, "token": bad_tokens[0]})),
            "no_such_table"
        );
        assert!(daemon.log_line("set aside").contains(&bad), "{damage}");
        come_back(&daemon, &good, &tokens[0]).board("order: 1 attack 2");
        let sql = "SELECT count(*) FROM tables JOIN games ON table_id = id WHERE standing = 'damaged' AND id = ?";
        assert_eq!(daemon.database().query_row(sql, [&bad], |row| row.get(0)), Ok(1));
    }
}

#[test]
fn a_ruined_page_costs_the_games_on_it_and_pauses_those_that_would_write_there() {
    let mut daemon = Daemon::start(MAP, &[("WARGAMED_METRICS", "127.0.0.1:0")]);
    let (id, [mut ada, _], _) = new_game(&daemon, json!({}));
    ada.ok(attack());
    let [mut host, _guest] = two_players(&daemon);
    host.send("a??");
    host.board("to-play: 2");
    daemon.stop();
    let sql = "SELECT rootpage FROM sqlite_schema WHERE name = 'entries'";
    let page = daemon.database().query_row(sql, [], |row| row.get::<_, u32>(0)).unwrap() as usize;
    let mut bytes = fs::read(daemon.path("data/wargamed.db")).unwrap();
    bytes[(page - 1) * 4096..page * 4096].fill(0);
    fs::write(daemon.path("data/wargamed.db"), bytes).unwrap();
    daemon.restart();
    assert_eq!(daemon.client("").error(json!({"type": "join", "table": id})), "no_such_table");
    assert!(operation::get(&daemon, "/health").starts_with("HTTP/1.1 200"));
    let (id, [mut ada, _bob], _) = new_game(&daemon, json!({}));
    ada.send(&format!("{}\n", attack()));
    ada.event("paused");
    daemon.log_line("malformed: restore a backup");
    let standing = daemon.database().query_row("SELECT standing FROM tables WHERE id = ?", [id], |row| row.get(0));
    assert_eq!(standing, Ok("open".to_owned()));
}

#[test]
fn a_damaged_house_game_is_kept_and_the_house_starts_afresh() {
    let (mut daemon, mut peers) = full_table();
    peers[0].send("a??");
    peers[0].board("to-play: 2");
    daemon.stop();
    daemon.database().execute("UPDATE entries SET entry = 'x'", []).unwrap();
    daemon.restart();
    daemon.log_line("set aside");
    two_players(&daemon);
    let sql = "SELECT (SELECT group_concat(id) FROM tables WHERE standing = 'damaged'), count(*) FROM games";
    assert_eq!(
        daemon.database().query_row(sql, [], |row| Ok((row.get(0)?, row.get(1)?))),
        Ok(("house.damaged.0".to_owned(), 2))
    );
}

#[test]
fn a_seat_can_be_taken_again_even_if_word_of_it_was_lost() {
    let daemon = Daemon::start(MAP, &[]);
    let mut ada = daemon.client("Ada");
    let made = ada.ok(json!({"type": "create", "game": "wargame"}));
    ada.send("C");
    daemon.log_line("seated");
    come_back(&daemon, made["table"].as_str().unwrap(), made["token"].as_str().unwrap()).board("seat: 1");
}

#[test]
fn on_a_full_disk_nothing_is_acknowledged_until_there_is_room() {
    let daemon = Daemon::start(MAP, &[("WARGAMED_METRICS", "127.0.0.1:0")]);
    let (_, [mut ada, mut bob], _) = new_game(&daemon, json!({}));
    daemon.limit(&format!("--fsize={}:", fs::metadata(daemon.path("data/wargamed.db-wal")).unwrap().len()));
    ada.forget();
    ada.send(&format!("{}\n", attack()));
    let is_answer = |message: &Value| ["ok", "error", "plan", "paused"].iter().any(|kind| message["type"] == *kind);
    let answer =
        ada.until(
            |heard| {
                if let wargame_tests::Heard::Json(message) = heard { Some(message).filter(is_answer) } else { None }
            },
        );
    assert_eq!(answer["type"], "paused");
    assert_eq!(bob.error(json!({"type": "offer_draw"})), "store_failed");
    assert_eq!(daemon.client("").error(json!({"type": "create", "game": "wargame"})), "store_failed");
    daemon.log_line("the store fails");
    assert!(operation::get(&daemon, "/health").starts_with("HTTP/1.1 503"));

    daemon.limit("--fsize=unlimited:");
    ada.event("resumed");
    ada.event("ok");
    assert_eq!(ada.event("plan")["orders"].as_array().unwrap().len(), 1);
    assert!(operation::get(&daemon, "/health").starts_with("HTTP/1.1 200"));
}

#[test]
fn a_backup_made_while_spies_come_and_go_restores_that_moment() {
    let mut daemon = Daemon::start(MAP, &[]);
    let (id, [mut ada, _bob], tokens) = new_game(&daemon, json!({}));
    ada.ok(attack());
    std::thread::scope(|scope| {
        scope.spawn(|| {
            for _ in 0..50 {
                let mut spy = daemon.client("Eve");
                spy.ok(json!({"type": "join", "table": id}));
                spy.send("E");
                spy.ok(json!({"type": "chat", "text": "passing by"}));
            }
        });
        daemon.log_line("watching");
        assert_eq!(daemon.admin(&["backup", "copy.db"])["file"], "copy.db");
    });
    assert_eq!(daemon.command(&["admin", "backup", "copy.db"]).output().unwrap().status.code(), Some(1));
    ada.send("G");
    ada.board("winner: 2");
    daemon.stop();
    assert!(!daemon.path("data/wargamed.db-wal").exists());
    fs::copy(daemon.path("copy.db"), daemon.path("data/wargamed.db")).unwrap();
    daemon.restart();
    assert!(come_back(&daemon, &id, &tokens[0]).board("").contains("to-play: 1\nseat: 1\norder: 1 attack 2"));
}

#[test]
fn a_folder_in_use_a_newer_store_and_a_ruined_one_each_exit_with_1() {
    let mut daemon = Daemon::start(MAP, &[]);
    let refusal = |daemon: &Daemon| {
        let output = daemon.command(&["--listen", "127.0.0.1:0"]).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(refusal(&daemon).contains("another wargamed is using this folder"));
    daemon.admin(&["status"]);
    daemon.stop();
    daemon.database().pragma_update(None, "user_version", 99).unwrap();
    assert!(refusal(&daemon).contains("schema 99 needs a newer wargamed"));
    fs::write(daemon.path("data/wargamed.db"), "ruined ".repeat(100)).unwrap();
    assert!(refusal(&daemon).contains("data/wargamed.db: cannot open the store"));
    assert_eq!(fs::read_to_string(daemon.path("data/wargamed.db")).unwrap(), "ruined ".repeat(100));
}

#[test]
fn the_frozen_store_of_each_schema_opens_whole() {
    for sample in [1, 2, 3, 4].map(|schema| project_path(&format!("saves/formats/store-{schema}"))) {
        let mut daemon = Daemon::start(MAP, &[]);
        daemon.stop();
        fs::copy(sample.join("wargamed.db"), daemon.path("data/wargamed.db")).unwrap();
        daemon.restart();
        let seats: Vec<Value> = serde_json::from_slice(&fs::read(sample.join("seats.json")).unwrap()).unwrap();
        assert_eq!(seats.len(), 6);
        for seat in seats {
            let mut client = come_back(&daemon, seat["table"].as_str().unwrap(), seat["token"].as_str().unwrap());
            assert_eq!(client.event("chat")["text"], "Bonne chance !");
            assert_eq!(client.board("").trim(), seat["board"]);
        }
    }
}

#[test]
fn an_upgrade_that_fails_says_so_and_changes_nothing() {
    let mut daemon = Daemon::start(MAP, &[]);
    daemon.stop();
    fs::copy(project_path("saves/formats/store-1/wargamed.db"), daemon.path("data/wargamed.db")).unwrap();
    let read = |sql| daemon.database().query_row(sql, [], |row| row.get::<_, i64>(0)).unwrap();
    let entries = read("SELECT count(*) FROM journal");
    daemon.database().execute_batch("CREATE TABLE entries (in_the_way)").unwrap();
    let output = daemon.command(&["--listen", "127.0.0.1:0"]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("the upgrade to schema 2 failed"), "{output:?}");
    assert_eq!([read("PRAGMA user_version"), read("SELECT count(*) FROM journal")], [1, entries]);
}
