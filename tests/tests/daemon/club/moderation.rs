//! Blocks, reports, and what moderators and the admin do.

use super::*;

fn say(text: &str) -> Value {
    json!({"type": "lobby_chat", "text": text})
}

#[test]
fn a_blocked_member_is_not_heard_and_cannot_challenge() {
    let daemon = Daemon::start(MAP, &[]);
    let [mut ada, mut pest] = members(&daemon, ["Ada", "Pest"]);
    let (_, [mut ada_there, mut pest_there]) = start_game(&daemon, [&ada, &pest], json!({}));
    ada.ok(json!({"type": "block", "name": "Pest"}));
    pest.ok(say("in the lobby"));
    pest_there.ok(json!({"type": "chat", "text": "at the table"}));
    ada_there.ok(json!({"type": "chat", "text": "peace"}));
    assert_eq!(ada_there.event("chat")["text"], "peace");
    assert_eq!(ada.home()["chat"], json!([]));
    assert_eq!(pest.error(json!({"type": "create", "game": "wargame", "opponent": "Ada"})), "blocked");
    ada.ok(json!({"type": "block", "name": "Pest", "undo": true}));
    assert_eq!(each(&ada.home()["chat"], "text"), json!(["in the lobby"]));
}

#[test]
fn a_report_leads_to_a_mute_a_new_name_and_a_ban_and_each_is_on_record() {
    let mut daemon = Daemon::start(MAP, &[]);
    let [mut ada, mut pest] = members(&daemon, ["Ada", "Pest"]);
    let mut moderator = Member::moderator(&daemon, "Mod");
    let (table, [mut ada_there, mut pest_there]) = start_game(&daemon, [&ada, &pest], json!({}));
    pest_there.ok(json!({"type": "chat", "text": "rude"}));
    ada.ok(json!({"type": "report", "table": table, "line": ada_there.event("chat")["number"]}));
    let report = moderator.ok(json!({"type": "reports"}))["reports"][0].take();
    assert_eq!([&report["reporter"], &report["speaker"]["name"], &report["text"]], ["Ada", "Pest", "rude"]);
    assert_eq!([&moderator.home()["reports"], &ada.home()["reports"]], [1, 0]);

    moderator.ok(json!({"type": "mute", "name": "Pest", "seconds": 3600, "reason": "rude"}));
    assert_eq!([pest.error(say("hi")), pest_there.error(json!({"type": "chat", "text": "hi"}))], ["muted"; 2]);
    let muted_for = |asker: &mut Member| {
        asker.ok(json!({"type": "profile", "name": "Pest"}))["profile"]["muted_for"]
            .as_u64()
            .map(|left| left.div_ceil(600))
    };
    assert_eq!([&mut pest, &mut moderator, &mut ada].map(muted_for), [Some(6), Some(6), None]);
    moderator.ok(json!({"type": "rename", "name": "Pest", "new_name": "Lamb"}));
    while ada_there.event("table")["seats"][1]["name"] != "Lamb" {}
    daemon.admin(&["ban", "Lamb", "7days", "--reason", "again"]);
    assert_eq!(pest_there.event("closing")["reason"], "banned");
    moderator.ok(json!({"type": "close_table", "table": table}));
    assert_eq!(ada_there.event("closing")["reason"], "closed_by_admin");
    moderator.ok(json!({"type": "settle_report", "id": report["id"]}));
    assert_eq!(moderator.home()["reports"], 0);

    daemon.kill();
    daemon.restart();
    let refusal = daemon.client("").try_ask(&login("Lamb")).unwrap();
    assert_eq!(refusal["code"], "banned");
    assert_eq!(refusal["retry_after_ms"].as_u64().map(|left| left.div_ceil(86_400_000)), Some(7));
    assert_eq!(daemon.admin(&["reports"])["reports"], json!([]));
    let acts = daemon.admin(&["acts"])["acts"].take();
    assert_eq!(each(&acts, "act"), json!(["settle_report", "close_table", "ban", "rename", "mute", "appoint"]));
    assert_eq!(each(&acts, "moderator"), json!(["Mod", "Mod", null, "Mod", "Mod", null]));
    assert_eq!(each(&acts, "members"), json!([["Lamb"], ["Ada", "Lamb"], ["Lamb"], ["Lamb"], ["Lamb"], ["Mod"]]));
    assert_eq!([&acts[2]["seconds"], &acts[2]["reason"]], [&json!(604_800), &json!("again")]);
    daemon.admin(&["ban", "Lamb", "0s"]);
    daemon.client("").ok(login("Lamb"));
}

#[test]
fn a_guest_is_kept_out_by_its_address_also_after_a_restart() {
    let mut daemon = Daemon::start(MAP, &[]);
    let mut moderator = Member::moderator(&daemon, "Mod");
    let mut pest = daemon.client_from(2, "Pest");
    moderator.ok(json!({"type": "ban", "guest": "Pest", "seconds": 3600}));
    assert_eq!(pest.event("closing")["reason"], "banned");
    daemon.kill();
    daemon.restart();
    let list = json!({"type": "list"});
    assert_eq!(daemon.client_from(2, "Other name").error(list.clone()), "hello_first");
    daemon.client_from(3, "Ada").ok(list.clone());
    daemon.admin(&["ban", "--address", "127.0.0.2", "0s"]);
    daemon.client_from(2, "Pest").ok(list);
}

#[test]
fn an_annulled_result_is_given_back_once() {
    let daemon = Daemon::start(MAP, &[]);
    let [ada, bob] = members(&daemon, ["Ada", "Bob"]);
    beat(&daemon, &ada, &bob);
    let id = beat(&daemon, &bob, &ada);
    daemon.admin(&["annul", &id]);
    assert_eq!(daemon.command(&["admin", "annul", &id]).output().unwrap().status.code(), Some(1));
    assert_eq!([rating(&daemon, "Ada"), rating(&daemon, "Bob")], [json!([1579, 1]), json!([1421, 1])]);
    let shown = profile(&daemon, "Ada");
    assert_eq!(
        (each(&shown["games"], "annulled"), &shown["opponents"][0]["losses"]),
        (json!([true, false]), &json!(0))
    );
    let records = daemon.client("").ok(json!({"type": "records"}));
    assert_eq!(each(&records["records"]["games"], "annulled"), json!([true, null]));
}

#[test]
fn members_are_found_by_the_start_of_their_names_and_a_moderator_is_marked() {
    let daemon = Daemon::start(MAP, &[]);
    members(&daemon, ["Édith", "Ed", "Fred", "Marie", "Luc"]);
    Member::moderator(&daemon, "Edgar");
    let find = |start: &str| daemon.client("").ok(json!({"type": "find_members", "start": start}))["members"].take();
    assert_eq!(find(" eD"), json!(["Ed", "Edgar", "Édith"]));
    assert_eq!(find("edi"), json!(["Édith"]));
    for start in ["", "-", "%", "*", "r", "I"] {
        assert_eq!(find(start), json!([]), "{start}");
    }
    assert_eq!(["Edgar", "Ed"].map(|name| profile(&daemon, name)["moderator"].take()), [json!(true), json!(null)]);
}

#[test]
fn a_chart_still_ends_at_the_rating_once_an_earlier_result_is_annulled() {
    let daemon = Daemon::start(MAP, &[]);
    let [ada, bob] = members(&daemon, ["Ada", "Bob"]);
    let first = beat(&daemon, &ada, &bob);
    beat(&daemon, &bob, &ada);
    daemon.admin(&["annul", &first]);
    let mut named: Vec<String> = serde_json::from_value(daemon.admin(&["acts"])["acts"][0]["members"].take()).unwrap();
    named.sort();
    assert_eq!(named, ["Ada", "Bob"]);
    let shown = &profile(&daemon, "Ada")["ratings"]["wargame"];
    assert_eq!(shown["history"], json!([shown["rating"]]));
    assert!(shown["rating"].as_i64() < Some(1500));
}

#[test]
fn a_banned_member_cannot_be_challenged() {
    let daemon = Daemon::start(MAP, &[]);
    let [mut ada, _pest] = members(&daemon, ["Ada", "Pest"]);
    daemon.admin(&["ban", "Pest", "1h"]);
    assert_eq!(ada.error(json!({"type": "create", "game": "wargame", "opponent": "Pest"})), "not_allowed");
}

#[test]
fn a_moderator_neither_closes_nor_annuls_their_own_game() {
    let daemon = Daemon::start(MAP, &[]);
    let ada = Member::new(&daemon, "Ada");
    let [mut loser, mut other] = ["Sue", "Mod"].map(|name| Member::moderator(&daemon, name));
    let annul = json!({"type": "annul", "record": {"table": beat(&daemon, &ada, &loser), "number": 0}});
    let (table, _players) = start_game(&daemon, [&ada, &loser], json!({"private": true}));
    for request in [annul, json!({"type": "close_table", "table": table})] {
        assert_eq!(loser.error(request.clone()), "not_allowed");
        other.ok(request);
    }
}

#[test]
fn deleting_an_account_escapes_neither_a_mute_nor_a_report() {
    let daemon = Daemon::start(MAP, &[]);
    let [mut ada, mut pest] = members(&daemon, ["Ada", "Pest"]);
    pest.ok(say("rude"));
    let line = ada.home()["chat"][0]["number"].take();
    ada.ok(json!({"type": "report", "line": line}));
    let delete = json!({"type": "delete_account", "password": PASSWORD});
    assert_eq!(daemon.command(&["admin", "mute", "Pest", "1h"]).output().unwrap().stdout, b"Pest is muted for 1h\n");
    assert_eq!(pest.error(delete.clone()), "muted");
    daemon.admin(&["mute", "Pest", "0s"]);
    pest.ok(delete);
    let report = daemon.admin(&["reports"])["reports"][0].take();
    assert_eq!([&report["speaker"]["name"], &report["text"]], ["Pest", "rude"]);
}
