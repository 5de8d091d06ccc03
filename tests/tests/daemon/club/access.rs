//! Every request, tried by each kind of person.

use std::collections::BTreeSet;

use strum::VariantNames;
use wargame_common::club::ClubRequest;
use wargame_common::protocol::Request;

use super::*;

/// Each request with its keys, and what a guest, Ada, another member, a muted one and a moderator get, in that order.
/// A lone answer is everyone's. `+` is `ok`, and `-` is `account_needed`.
///
/// Ada has made the table `WAITING` and the tournament 1, plays at `PLAYING`, and has won at `FINISHED`. The other member
/// is challenged at `CHALLENGE`. Nobody who asks has picked a table. A banned member gets no further than `hello`.
const ACCESS: &str = r#"
hello "version":1 | already_greeted
pong | +
list | +
records | +
replay "record":{"table":"FINISHED","number":0} | +
create "game":"wargame","rated":true | - + + + +
create "game":"wargame","opponent":"Target" | - + + muted +
join "table":"PLAYING","token":"TOKEN" | +
join "table":"PLAYING","token":"wrong" | bad_token + bad_token bad_token bad_token
leave | +
chat "text":"hi" | not_at_table not_at_table not_at_table muted not_at_table
offer_draw | not_seated
advise | not_seated
save | not_at_table
log | not_at_table
add_bot | not_creator
remove_bot "seat":2 | not_creator
remove_player "seat":1 | not_creator
start | not_creator
register "name":"New","password":"12345678" | + already_signed_in already_signed_in already_signed_in already_signed_in
login "name":"Ada","password":"wrong" | bad_login already_signed_in already_signed_in already_signed_in already_signed_in
redeem "code":"x" | bad_code already_signed_in already_signed_in already_signed_in already_signed_in
recover "name":"Ada","code":"x","password":"12345678" | bad_code already_signed_in already_signed_in already_signed_in already_signed_in
pair | - + + + +
claim "table":"PLAYING","token":"TOKEN" | - bad_token bad_token bad_token bad_token
change_password "password":"wrong","new_password":"12345678" | - bad_login bad_login bad_login bad_login
delete_account "password":"wrong" | - bad_login bad_login muted bad_login
settings | - + + + +
export | - + + + +
progress "progress":{"campaigns":{},"puzzles":["duel-01"]} | - + + + +
review "game":"duel","replay":"","seat":1 | no_review
home | +
my_tables | - + + + +
lobby_chat "text":"hi" | + + + muted +
decline_challenge "table":"CHALLENGE" | - no_such_table + no_such_table no_such_table
holiday "days":0 | - + + + +
set_mail | - + + + +
confirm_mail "code":"x" | - bad_code bad_code bad_code bad_code
set_notices "language":"fr" | - + + + +
set_push | - + + + +
profile "name":"Ada" | +
find_members "start":"A" | +
leaderboard "game":"wargame" | +
tournaments | +
tournament "id":1 | +
create_tournament "name":"Cup","game":"wargame","format":"swiss","clock":60 | - + + muted +
leave_tournament "id":1 | - + + + +
start_tournament "id":1 | - player_count not_allowed not_allowed player_count
enter_tournament "id":1 | - + + + +
stop_tournament "id":1 | - + not_allowed not_allowed no_such_tournament
block "name":"Target" | - + + + +
report "line":1 | - + + + +
mute "name":"Target","seconds":0 | - not_allowed not_allowed not_allowed +
mute "name":"Mod","seconds":0 | - not_allowed not_allowed not_allowed not_allowed
ban "name":"Target","seconds":0 | - not_allowed not_allowed not_allowed +
rename "name":"Target","new_name":"TARGET" | - not_allowed not_allowed not_allowed +
close_table "table":"WAITING" | - not_allowed not_allowed not_allowed +
annul "record":{"table":"FINISHED","number":0} | - not_allowed not_allowed not_allowed +
reports | - not_allowed not_allowed not_allowed +
settle_report "id":1 | - not_allowed not_allowed not_allowed +
acts | - not_allowed not_allowed not_allowed +
invite | - not_allowed not_allowed not_allowed +
appoint "name":"Target" | - not_allowed not_allowed not_allowed not_allowed
reset_code "name":"Ada" | - not_allowed not_allowed not_allowed not_allowed
revoke "device":SPARE | - + no_such_device no_such_device no_such_device
logout | - + + + +
"#;

/// The lines of [`ACCESS`], as a type, its keys and its five answers.
fn rows() -> impl Iterator<Item = (&'static str, &'static str, Vec<&'static str>)> {
    ACCESS.lines().filter_map(|line| line.split_once(" | ")).map(|(request, answers)| {
        let (kind, keys) = request.split_once(' ').unwrap_or((request, ""));
        let answers = answers.split(' ').map(|answer| match answer {
            "+" => "ok",
            "-" => "account_needed",
            code => code,
        });
        (kind, keys, answers.cycle().take(5).collect())
    })
}

fn request(kind: &str, keys: &str, values: &[(&str, String)]) -> Value {
    let keys = values.iter().fold(keys.to_owned(), |keys, (name, value)| keys.replace(name, value));
    let mut request: Value = serde_json::from_str(&format!("{{{keys}}}")).expect("the keys are JSON");
    request["type"] = json!(kind);
    request
}

#[test]
fn the_table_has_every_request() {
    let listed: BTreeSet<_> = rows().map(|(kind, ..)| kind).collect();
    assert_eq!(listed, Request::VARIANTS.iter().chain(ClubRequest::VARIANTS).copied().collect());
}

#[test]
fn each_request_is_carried_out_only_for_those_whose_it_is() {
    let daemon = Daemon::start(MAP, &[]);
    let [mut ada, other, muted, banned, target] = members(&daemon, ["Ada", "Other", "Muted", "Banned", "Target"]);
    let moderator = Member::moderator(&daemon, "Mod");
    daemon.admin(&["mute", "Muted", "1h"]);
    daemon.admin(&["ban", "Banned", "1h"]);
    let spare =
        Member::by(&daemon, login("Ada")).ok(json!({"type": "settings"}))["settings"]["devices"][0]["id"].take();
    ada.ok(json!({"type": "create_tournament", "name": "Cup", "game": "wargame", "format": "swiss", "clock": 60}));
    let table_of_ada = |keys: &str| {
        let mut client = ada.connect(&daemon);
        let made = client.ok(request("create", keys, &[]));
        client.sit();
        text(&made["table"])
    };
    let (playing, _players) = start_game(&daemon, [&ada, &target], json!({}));
    let values = [
        ("WAITING", table_of_ada(r#""game":"wonders""#)),
        ("CHALLENGE", table_of_ada(r#""game":"wargame","opponent":"Other""#)),
        ("FINISHED", beat(&daemon, &ada, &target)),
        ("TOKEN", text(&target.connect(&daemon).ok(join(&playing))["token"])),
        ("PLAYING", playing),
        ("SPARE", spare.to_string()),
    ];

    for (kind, keys, expected) in rows() {
        let request = request(kind, keys, &values);
        let mut outcast = silent(&daemon);
        assert_eq!(outcast.error(hello(&banned.session)), "bad_session");
        if kind != "hello" {
            assert_eq!(outcast.error(request.clone()), "hello_first", "{request}");
        }
        let people = [daemon.client("Guest")]
            .into_iter()
            .chain([&ada, &other, &muted, &moderator].map(|it| it.connect(&daemon)));
        let mut people: Vec<_> = people.collect();
        // Ada asks last, since what she may do could hide what the others may not.
        let mut answers = [0, 2, 3, 1, 4].map(|rank| {
            let reply = people[rank].try_ask(&request).expect("a reply comes");
            (rank, if reply["type"] == "ok" { "ok".into() } else { text(&reply["code"]) })
        });
        answers.sort();
        assert_eq!(answers.map(|(_, answer)| answer)[..], expected, "{request}");
    }
    assert_eq!(daemon.client("").error(login("Banned")), "banned");
}

#[test]
fn a_club_that_turns_guests_away_shows_them_only_how_to_get_in() {
    let daemon = Daemon::start(MAP, &[("WARGAMED_CLUB__GUESTS", "false")]);
    let mut ada = Member::new(&daemon, "Ada");
    ada.ok(json!({"type": "lobby_chat", "text": "between us"}));
    let open = ["hello", "pong", "home", "register", "login", "redeem", "recover"];
    for (kind, keys, _) in rows().filter(|(kind, ..)| !open.contains(kind)) {
        let request =
            request(kind, keys, &[("SPARE", "1".into()), ("PLAYING", "house".into()), ("TOKEN", "wrong".into())]);
        let code = daemon.client("Guest").error(request.clone());
        assert!(code == "account_needed" || request["token"] == "wrong", "{request}: {code}");
    }
    let home = &daemon.client("Guest").ok(json!({"type": "home"}))["home"];
    assert_eq!([&home["guests"], &home["chat"], &home["present"]], [&json!(false), &json!([]), &json!([])]);
    daemon.open("E").expect("F");
}

#[test]
fn a_members_seat_is_opened_by_no_other_member() {
    let daemon = Daemon::start(MAP, &[]);
    let [ada, bob, mut eve] = members(&daemon, ["Ada", "Bob", "Eve"]);
    let (id, _players) = start_game(&daemon, [&ada, &bob], json!({}));
    assert_eq!(eve.ok(join(&id))["seat"], Value::Null);
    assert_eq!(eve.error(attack()), "not_seated");
    let mut namesake = daemon.client("Ada");
    assert_eq!(namesake.ok(join(&id))["seat"], Value::Null);
    assert_eq!(namesake.error(attack()), "not_seated");
}
