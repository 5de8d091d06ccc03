//! Signing up and in, devices, recovery, export and deletion.

use std::fs;

use super::*;

#[test]
fn a_game_begun_as_a_guest_goes_on_at_another_device() {
    let daemon = Daemon::start(MAP, &[]);
    let (id, [mut phone, mut bob], _) = new_game(&daemon, json!({}));
    phone.ok(attack());
    assert_eq!(phone.ok(register("Adèle"))["account"], "Adèle");
    while bob.event("table")["seats"][0]["account"] != "Adèle" {}

    let mut desk = Member::by(&daemon, login("adele"));
    let tables = desk.ok(json!({"type": "my_tables"}))["tables"].take();
    assert_eq!(
        [&tables[0]["table"], &tables[0]["seat"], &tables[0]["your_turn"]],
        [&json!(id), &json!(1), &json!(true)]
    );
    assert_eq!(each(&tables[0]["seats"], "account"), json!(["Adèle", null]));
    desk.ok(join(&id));
    desk.board("order: 1 attack 2");
    assert_eq!(phone.event("closing")["reason"], "replaced");
}

#[test]
fn a_seat_that_was_left_as_a_guest_is_claimed_by_its_token() {
    let daemon = Daemon::start(MAP, &[]);
    let (id, _, tokens) = new_game(&daemon, json!({}));
    let mut ada = Member::new(&daemon, "Ada");
    assert_eq!(ada.error(json!({"type": "claim", "table": id, "token": "x"})), "bad_token");
    ada.ok(json!({"type": "claim", "table": id, "token": tokens[0]}));
    assert_eq!(ada.error(json!({"type": "claim", "table": id, "token": tokens[1]})), "bad_token");
    assert_eq!(each(&ada.home()["tables"], "table"), json!([id]));
    come_back(&daemon, &id, &tokens[0]).board("seat: 1");
}

#[test]
fn bad_names_and_passwords_are_refused_by_their_cause() {
    let daemon = Daemon::start(MAP, &[]);
    Member::new(&daemon, "Ada");
    let mut eve = daemon.client("");
    for (name, code) in
        [("ADA", "name_taken"), ("Àda", "name_taken"), ("\u{410}da", "name_taken"), ("=1+1", "bad_account_name")]
    {
        assert_eq!(eve.error(register(name)), code, "{name}");
    }
    assert_eq!(eve.error(json!({"type": "register", "name": "Eve", "password": "1234567"})), "weak_password");
    let refusals = ["Ada", "Nobody"]
        .map(|name| eve.try_ask(&json!({"type": "login", "name": name, "password": "wrong"})).unwrap());
    assert_eq!(refusals[0]["code"], "bad_login");
    assert_eq!(refusals[0], refusals[1]);
    assert_eq!(silent(&daemon).error(hello("made up")), "bad_session");
}

#[test]
fn a_guesser_is_slowed_and_the_member_is_not() {
    let daemon = Daemon::start(MAP, &[UNTRUSTED]);
    Member::new(&daemon, "Ada");
    let mut eve = daemon.client_from(2, "");
    let guess = json!({"type": "login", "name": "Ada", "password": "a guess"});
    let refusal = (0..20).map(|_| eve.try_ask(&guess).unwrap()).find(|reply| reply["code"] != "bad_login").unwrap();
    assert!(refusal["code"] == "slow_down" && refusal["retry_after_ms"].is_u64(), "{refusal}");
    daemon.client_from(3, "").ok(login("Ada"));
}

#[test]
fn one_address_may_sign_up_chat_and_challenge_only_so_often() {
    let daemon = Daemon::start(MAP, &[UNTRUSTED, METRICS]);
    let [mut ada, _bob] = members(&daemon, ["Ada", "Bob"]);
    let count_until_slowed = |ask: &mut dyn FnMut(usize) -> Value| {
        let (count, reply) =
            (0..400).map(|rank| (rank, ask(rank))).find(|(_, reply)| reply["code"] == "slow_down").unwrap();
        assert!(reply["retry_after_ms"].is_u64());
        count
    };
    let sign_ups =
        count_until_slowed(&mut |rank| daemon.client_from(2, "").try_ask(&register(&format!("Pupil {rank}"))).unwrap());
    let lines = count_until_slowed(&mut |_| ada.try_ask(&json!({"type": "lobby_chat", "text": "hi"})).unwrap());
    let challenge = json!({"type": "create", "game": "wargame", "opponent": "Nobody"});
    let challenges = count_until_slowed(&mut |_| ada.try_ask(&challenge).unwrap());
    assert!(sign_ups >= 60 && lines >= 60 && challenges >= 120, "{sign_ups} {lines} {challenges}");
    let metrics = operation::get(&daemon, "/metrics");
    for limit in ["sign_ups", "lobby_chat", "challenges"] {
        assert!(metrics.contains(&format!("limit=\"{limit}\"}} 1")), "{limit}: {metrics}");
    }
    daemon.client_from(3, "").ok(register("Another"));
}

#[test]
fn a_code_signs_one_device_in_and_a_revoked_device_loses_its_tokens() {
    let daemon = Daemon::start(MAP, &[]);
    let [mut desk, bob] = members(&daemon, ["Ada", "Bob"]);
    let code = text(&desk.ok(json!({"type": "pair"}))["code"]);
    let redeem = json!({"type": "redeem", "code": code.to_lowercase().replace('-', " "), "device": "Phone"});
    let phone = Member::by(&daemon, redeem.clone());
    assert_eq!(daemon.client("").error(redeem), "bad_code");

    let (id, _) = start_game(&daemon, [&phone, &bob], json!({}));
    let token = text(&phone.connect(&daemon).ok(join(&id))["token"]);
    let mut seated = come_back(&daemon, &id, &token);
    let devices = desk.ok(json!({"type": "settings"}))["settings"]["devices"].take();
    assert_eq!([each(&devices, "label"), each(&devices, "current")], [json!(["Phone", ""]), json!([false, true])]);
    desk.ok(json!({"type": "revoke", "device": devices[0]["id"]}));
    assert_eq!(seated.event("closing")["reason"], "signed_out");
    assert_eq!(daemon.client("").error(json!({"type": "join", "table": id, "token": token})), "bad_token");
    assert_eq!(silent(&daemon).error(hello(&phone.session)), "bad_session");
    assert_eq!(desk.ok(join(&id))["seat"], 1);
}

#[test]
fn logging_out_ends_this_session_or_all_the_others() {
    let daemon = Daemon::start(MAP, &[]);
    let mut first = Member::new(&daemon, "Ada");
    let mut second = Member::by(&daemon, login("Ada"));
    assert_ne!(first.session, second.session);
    second.ok(json!({"type": "logout", "others": true}));
    assert_eq!(first.event("closing")["reason"], "signed_out");
    second.connect(&daemon);
    second.ok(json!({"type": "logout"}));
    assert_eq!(second.error(json!({"type": "my_tables"})), "account_needed");
    for member in [first, second] {
        assert_eq!(silent(&daemon).error(hello(&member.session)), "bad_session");
    }
}

#[test]
fn a_lost_password_is_set_once_by_the_recovery_code_or_by_the_admins() {
    let daemon = Daemon::start(MAP, &[]);
    let [mut ada, bob] = members(&daemon, ["Ada", "Bob"]);
    let recover = |code: &str| json!({"type": "recover", "name": "Ada", "code": code, "password": "a new one"});
    assert_eq!(daemon.client("").error(recover(&bob.recovery_code)), "bad_code");
    let again = Member::by(&daemon, recover(&ada.recovery_code));
    assert_eq!(ada.event("closing")["reason"], "signed_out");
    assert_eq!(daemon.client("").error(recover(&ada.recovery_code)), "bad_code");
    assert_eq!(daemon.client("").error(login("Ada")), "bad_login");
    assert_ne!(again.recovery_code, ada.recovery_code);

    let code = text(&daemon.admin(&["reset", "Ada"])["code"]);
    let mut ada = Member::by(&daemon, recover(&code));
    assert_eq!(daemon.client("").error(recover(&code)), "bad_code");
    ada.ok(json!({"type": "change_password", "password": "a new one", "new_password": PASSWORD}));
    daemon.client("").ok(login("Ada"));
}

#[test]
fn registration_may_take_an_invitation_or_be_closed() {
    let daemon = Daemon::start(MAP, &[("WARGAMED_CLUB__REGISTRATION", "invitation")]);
    assert_eq!(daemon.client("").error(register("Ada")), "bad_code");
    let code = daemon.admin(&["invite"])["code"].take();
    let invited = |name: &str| json!({"type": "register", "name": name, "password": PASSWORD, "invitation": code});
    daemon.client("").ok(invited("Ada"));
    for request in [invited("Bob"), invited("Ada"), register("Ada")] {
        assert_eq!(daemon.client("").error(request), "bad_code", "nothing tells which names are taken");
    }

    let daemon = Daemon::start(MAP, &[("WARGAMED_CLUB__REGISTRATION", "closed")]);
    assert_eq!(daemon.client("").error(register("Ada")), "registration_closed");
}

#[test]
fn a_member_exports_their_data_and_deletes_the_account_and_the_games_stay_without_the_name() {
    let mut daemon = Daemon::start(MAP, &[]);
    let [mut zelda, bob] = members(&daemon, ["Zelda", "Bob"]);
    let finished = beat(&daemon, &zelda, &bob);
    let (_, [mut playing, mut opponent]) = start_game(&daemon, [&zelda, &bob], json!({}));
    assert_eq!(playing.error(json!({"type": "delete_account", "password": "not the password"})), "bad_login");
    playing.ok(json!({"type": "chat", "text": "at the table"}));
    zelda.ok(json!({"type": "lobby_chat", "text": "in the lobby"}));
    let file: Value = serde_json::from_str(&text(&zelda.ok(json!({"type": "export"}))["file"])).unwrap();
    assert_eq!(file["profile"]["games"][0]["record"]["table"], finished);
    assert_eq!([&file["lobby_chat"][0], &file["table_chat"][0]["text"]], ["in the lobby", "at the table"]);

    zelda.ok(json!({"type": "delete_account", "password": PASSWORD}));
    opponent.board("winner: 2");
    let mut guest = daemon.client("");
    assert_eq!(guest.error(json!({"type": "profile", "name": "Zelda"})), "no_such_member");
    let replay = text(&guest.ok(json!({"type": "replay", "record": {"table": finished, "number": 0}}))["replay"]);
    assert!(replay.contains("Bob") && !replay.contains("Zelda"), "{replay}");
    assert_eq!(rating(&daemon, "Bob"), json!([1421, 1]));
    daemon.stop();
    let stored = String::from_utf8_lossy(&fs::read(daemon.path("data/wargamed.db")).unwrap()).to_lowercase();
    assert!(
        stored.contains("bob") && ["zelda", "in the lobby", "at the table"].iter().all(|gone| !stored.contains(gone))
    );
}

#[test]
fn no_password_session_or_code_reaches_the_log_the_metrics_or_the_store() {
    let daemon = Daemon::start(MAP, &[METRICS, ("WARGAMED_LOG", "trace")]);
    let mut ada = Member::new(&daemon, "Ada");
    let pairing = text(&ada.ok(json!({"type": "pair"}))["code"]);
    let [reset, invitation] = [&["reset", "Ada"][..], &["invite"]].map(|task| text(&daemon.admin(task)["code"]));
    let second = Member::by(&daemon, json!({"type": "redeem", "code": pairing}));
    second.connect(&daemon);
    let mut eve = daemon.client("");
    for slip in [
        login(PASSWORD),
        json!({"type": "login", "name": 1, "password": PASSWORD}),
        json!({"type": "login", "name": "Ada", "password": [PASSWORD]}),
    ] {
        eve.error(slip);
    }
    let mut kept = daemon.settled_log() + &operation::get(&daemon, "/metrics");
    for file in ["data/wargamed.db", "data/wargamed.db-wal"] {
        kept += &String::from_utf8_lossy(&fs::read(daemon.path(file)).unwrap());
    }
    assert!(kept.contains("$argon2id$") && kept.contains("signed in"));
    for secret in [PASSWORD, &ada.session, &second.session, &ada.recovery_code, &pairing, &reset, &invitation] {
        assert!(!kept.contains(secret) && !kept.contains(&secret.replace('-', "")), "{secret}");
    }
}
