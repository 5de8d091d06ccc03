//! The home screen, challenges, quick games, holidays, and a table's chat.

use super::*;

#[test]
fn the_home_screen_follows_turns_challenges_company_and_chat() {
    let daemon = Daemon::start(MAP, &[("WARGAMED_CLUB__NAME", "Rooks")]);
    let [mut ada, bob] = members(&daemon, ["Ada", "Bob"]);
    let home = ada.ok(json!({"type": "home", "live": true}))["home"].take();
    assert_eq!((&home["name"], each(&home["present"], "name")), (&json!("Rooks"), json!(["Ada", "Bob"])));

    let mut guest = daemon.client("Ada");
    guest.ok(json!({"type": "home", "live": true}));
    guest.ok(json!({"type": "lobby_chat", "text": "hello\nall"}));
    let home =
        std::iter::repeat_with(|| ada.event("home")["home"].take()).find(|home| home["chat"] != json!([])).unwrap();
    assert_eq!(home["chat"], json!([{"number": 1, "speaker": {"name": "Ada", "member": false}, "text": "hello all"}]));
    assert_eq!(each(&home["present"], "member"), json!([true, true, false]));

    let (second, [mut bob_there, _]) = start_game(&daemon, [&bob, &ada], json!({}));
    let (waiting, _) = start_game(&daemon, [&bob, &ada], json!({}));
    bob_there.ok(end_turn());
    while each(&ada.event("home")["home"]["tables"], "your_turn") != json!([true, false]) {}
    assert_eq!(each(&ada.home()["tables"], "table"), json!([second, waiting]));
}

#[test]
fn a_challenge_keeps_its_seat_for_a_member_who_is_not_online() {
    let daemon = Daemon::start(MAP, &[]);
    let [mut ada, mut eve] = members(&daemon, ["Ada", "Eve"]);
    drop(Member::new(&daemon, "Bob"));
    let challenge = |name: &str| json!({"type": "create", "game": "wargame", "opponent": name});
    assert_eq!(ada.error(challenge("Nobody")), "no_such_member");
    let id = text(&ada.ok(challenge("bob"))["table"]);
    ada.sit();
    eve.ok(join(&id));
    eve.send("C");
    assert_eq!(eve.event("refused")["code"], "seat_reserved");

    let mut bob = Member::by(&daemon, login("Bob"));
    assert_eq!(each(&bob.home()["challenges"], "table"), json!([id]));
    bob.ok(join(&id));
    bob.sit();
    ada.board("to-play: 1");
    assert_eq!(bob.home()["challenges"], json!([]));

    let mut again = ada.connect(&daemon);
    let id = again.ok(challenge("Bob"))["table"].take();
    again.sit();
    bob.ok(json!({"type": "decline_challenge", "table": id}));
    assert_eq!(again.event("closing")["reason"], "declined");
}

#[test]
fn a_quick_game_seats_those_who_want_the_same_and_nobody_who_is_blocked() {
    let daemon = Daemon::start(MAP, &[]);
    let [mut ada, mut bob, mut eve, mut pest] = members(&daemon, ["Ada", "Bob", "Eve", "Pest"]);
    let quick = |clock: u32| json!({"type": "create", "game": "wargame", "quick": true, "clock": clock});
    ada.ok(json!({"type": "block", "name": "Pest"}));
    let first = ada.ok(quick(120));
    assert_ne!(eve.ok(quick(86_400))["table"], first["table"]);
    assert_ne!(pest.ok(quick(120))["table"], first["table"]);
    let second = bob.ok(quick(120));
    assert_eq!([&second["table"], &first["seat"], &second["seat"]], [&first["table"], &json!(1), &json!(2)]);
    ada.board("to-play: 1");
    eve.ok(json!({"type": "add_bot"}));
    eve.board("to-play: 1");
}

#[test]
fn a_holiday_stops_slow_clocks_for_so_many_days_a_year() {
    let daemon = Daemon::start(MAP, &[("WARGAMED_CLUB__HOLIDAY_DAYS", "10")]);
    let [mut ada, bob] = members(&daemon, ["Ada", "Bob"]);
    let [slow, live] = [3600, 600].map(|clock| start_game(&daemon, [&ada, &bob], json!({"clock": clock})).0);
    let hours_left =
        |table: &str| bob.connect(&daemon).ok(join(table))["seats"][0]["clock_ms"].as_u64().unwrap() / 3_600_000;
    let holiday = |days: u16| json!({"type": "holiday", "days": days});
    assert_eq!(ada.error(holiday(11)), "no_holiday_left");
    ada.ok(holiday(7));
    assert_eq!([hours_left(&slow), hours_left(&live)], [7 * 24, 0]);
    ada.ok(holiday(0));
    assert_eq!(hours_left(&slow), 0);
    assert!(ada.ok(json!({"type": "settings"}))["settings"]["holiday_days_left"].as_u64() >= Some(9));
}

#[test]
fn chat_that_was_missed_is_flagged_until_it_is_read_and_says_who_is_a_member() {
    let daemon = Daemon::start(MAP, &[]);
    let [mut ada, bob] = members(&daemon, ["Ada", "Bob"]);
    let (id, [leaving, mut staying]) = start_game(&daemon, [&ada, &bob], json!({}));
    drop(leaving);
    while staying.event("table")["seats"][0]["away"] != true {}
    staying.ok(json!({"type": "chat", "text": "still there?"}));
    assert_eq!(ada.home()["tables"][0]["seats"][0]["unread"], true);
    assert_eq!(ada.ok(join(&id))["unread"], 1);
    assert_eq!(ada.event("chat")["account"], "Bob");
    assert_eq!(ada.home()["tables"][0]["seats"][0]["unread"], Value::Null);
}

#[test]
fn the_creator_removes_someone_for_good_and_the_chat_outlasts_that() {
    let daemon = Daemon::start(MAP, &[]);
    let [mut ada, mut pest] = members(&daemon, ["Ada", "Pest"]);
    let id = text(&ada.ok(json!({"type": "create", "game": "wonders"}))["table"]);
    ada.sit();
    ada.ok(json!({"type": "chat", "text": "friends only"}));
    pest.ok(join(&id));
    pest.sit();
    assert_eq!(pest.error(json!({"type": "remove_player", "seat": 1})), "not_creator");
    ada.ok(json!({"type": "remove_player", "seat": 2}));
    assert_eq!(pest.event("closing")["reason"], "removed");
    let mut again = pest.connect(&daemon);
    again.ok(join(&id));
    again.send("C");
    assert_eq!(again.event("refused")["code"], "seat_reserved");

    let mut friend = daemon.client("Bob");
    friend.ok(join(&id));
    friend.sit();
    assert_eq!(friend.event("chat")["text"], "friends only");
}
