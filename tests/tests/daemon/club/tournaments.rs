//! Tournaments at the real daemon. The pairings have their own property test.

use super::*;

fn open(organiser: &mut Member, rules: Value) -> Value {
    let mut request =
        json!({"type": "create_tournament", "name": "Cup", "game": "wargame", "format": "swiss", "clock": 3600});
    request.as_object_mut().expect("an object").extend(rules.as_object().expect("an object").clone());
    organiser.ok(request)["id"].take()
}

fn start(id: &Value, entrants: &mut [Member]) {
    for entrant in entrants.iter_mut() {
        entrant.ok(json!({"type": "enter_tournament", "id": id}));
    }
    entrants[0].ok(json!({"type": "start_tournament", "id": id}));
}

/// Waits until the tournament passes a test.
#[track_caller]
fn view_when(daemon: &Daemon, id: &Value, passes: impl Fn(&Value) -> bool) -> Value {
    let mut guest = daemon.client("");
    eventually(|| {
        let view = guest.ok(json!({"type": "tournament", "id": id}))["tournament"].take();
        if passes(&view) { Ok(view) } else { Err(view.to_string()) }
    })
}

fn take_seat(daemon: &Daemon, member: &Member, table: &Value) -> Client {
    let mut client = member.connect(daemon);
    eventually(|| {
        let tables = each(&client.ok(json!({"type": "my_tables"}))["tables"], "table");
        tables.as_array().and_then(|tables| tables.contains(table).then_some(())).ok_or(tables.to_string())
    });
    client.ok(join(&text(table)));
    client
}

#[test]
fn a_league_of_five_goes_on_through_a_kill_in_each_round() {
    let mut daemon = Daemon::start(MAP, &[]);
    let mut entrants = members(&daemon, ["A", "B", "C", "D", "E"]);
    let id = open(&mut entrants[0], json!({"format": "round_robin", "rated": true}));
    start(&id, &mut entrants);
    for round in 1..=5 {
        daemon.kill();
        daemon.restart();
        let view = view_when(&daemon, &id, |view| view["round"] == round);
        for pairing in view["pairings"].as_array().unwrap().iter().filter(|pairing| pairing["table"].is_string()) {
            let players = entrants.iter().filter(|it| pairing["players"].as_array().unwrap().contains(&json!(it.name)));
            let mut seated: Vec<_> = players.map(|member| take_seat(&daemon, member, &pairing["table"])).collect();
            seated[1].send("G");
            seated[1].board("winner: ");
        }
    }
    let view = view_when(&daemon, &id, |view| view["summary"]["stage"] == "over");
    assert_eq!(each(&view["standings"], "name"), json!(["A", "B", "C", "D", "E"]));
    assert_eq!(each(&view["standings"], "points"), json!([600, 480, 360, 240, 120]));
    assert!(entrants.iter().all(|entrant| rating(&daemon, &entrant.name)[1] == 4));
}

#[test]
fn giving_up_before_the_opponent_has_come_gives_them_the_point() {
    for has_sat_down in [true, false] {
        let daemon = Daemon::start(MAP, &[]);
        let mut entrants = members(&daemon, ["Ada", "Bob"]);
        let id = open(&mut entrants[0], json!({}));
        start(&id, &mut entrants);
        let table = view_when(&daemon, &id, |view| view["round"] == 1)["pairings"][0]["table"].take();
        if has_sat_down {
            let mut ada = take_seat(&daemon, &entrants[0], &table);
            ada.send("G");
            ada.board("winner: ");
        } else {
            eventually(|| entrants[0].home()["tables"].get(0).map(drop).ok_or("no table yet".to_owned()));
            entrants[0].ok(json!({"type": "leave_tournament", "id": id}));
        }
        let view = view_when(&daemon, &id, |view| view["summary"]["stage"] == "over");
        assert_eq!(each(&view["standings"], "name"), json!(["Bob", "Ada"]));
        assert_eq!(each(&view["standings"], "points"), json!([120, 0]));
    }
}

#[test]
fn someone_who_never_comes_loses_and_is_not_rated() {
    let daemon = Daemon::start(MAP, &[]);
    let mut entrants = members(&daemon, ["Ada", "Bob"]);
    let id = open(&mut entrants[0], json!({"rated": true, "away_limit": 3}));
    start(&id, &mut entrants);
    let table = view_when(&daemon, &id, |view| view["round"] == 1)["pairings"][0]["table"].take();
    let mut bob = take_seat(&daemon, &entrants[1], &table);
    bob.board("winner: ");
    let view = view_when(&daemon, &id, |view| view["summary"]["stage"] == "over");
    assert_eq!(
        [each(&view["standings"], "name"), each(&view["standings"], "points")],
        [json!(["Bob", "Ada"]), json!([120, 0])]
    );
    assert_eq!(rating(&daemon, "Bob"), json!([null, null]));
}

#[test]
fn a_withdrawal_resigns_the_game_under_way() {
    let daemon = Daemon::start(MAP, &[]);
    let mut entrants = members(&daemon, ["Ada", "Bob"]);
    let id = open(&mut entrants[0], json!({}));
    start(&id, &mut entrants);
    let table = view_when(&daemon, &id, |view| view["round"] == 1)["pairings"][0]["table"].take();
    let mut bob = take_seat(&daemon, &entrants[1], &table);
    entrants[0].ok(json!({"type": "leave_tournament", "id": id}));
    bob.board("winner: ");
    let view = view_when(&daemon, &id, |view| view["summary"]["stage"] == "over");
    assert_eq!(each(&view["standings"], "withdrawn"), json!([false, true]));
}

#[test]
fn eight_entrants_at_a_game_for_up_to_seven_get_two_tables() {
    let daemon = Daemon::start(MAP, &[]);
    let mut entrants = members(&daemon, ["A", "B", "C", "D", "E", "F", "G", "H"]);
    let id = open(&mut entrants[0], json!({"game": "wonders"}));
    start(&id, &mut entrants);
    let pairings = view_when(&daemon, &id, |view| view["round"] == 1)["pairings"].take();
    for pairing in pairings.as_array().unwrap() {
        let first = entrants.iter().find(|entrant| pairing["players"][0] == entrant.name).unwrap();
        assert_eq!(take_seat(&daemon, first, &pairing["table"]).event("view")["cities"].as_array().unwrap().len(), 4);
    }
}

#[test]
fn a_slow_game_of_duel_decides_a_tournament_and_is_rated() {
    let daemon = Daemon::start(MAP, &[]);
    let mut entrants = members(&daemon, ["Ada", "Bob"]);
    let id = open(&mut entrants[0], json!({"game": "duel", "rated": true, "clock": 86_400}));
    start(&id, &mut entrants);
    let table = view_when(&daemon, &id, |view| view["round"] == 1)["pairings"][0]["table"].take();
    let [_ada, mut bob] = entrants.each_ref().map(|member| take_seat(&daemon, member, &table));
    assert_eq!(bob.event("view")["phase"], "draft");
    bob.send("G");
    let view = view_when(&daemon, &id, |view| view["summary"]["stage"] == "over");
    assert_eq!(each(&view["standings"], "name"), json!(["Ada", "Bob"]));
    let profile = daemon.client("").ok(json!({"type": "profile", "name": "Ada"}))["profile"].take();
    assert!(profile["ratings"]["duel"]["rating"].as_i64() > Some(1500), "{profile}");
}

#[test]
fn a_ban_withdraws_an_entrant_only_if_it_outlasts_a_turn_under_way_and_is_not_a_rivals() {
    let daemon = Daemon::start(MAP, &[]);
    let mut entrants = members(&daemon, ["Ada", "Pest"]);
    let later = open(&mut entrants[0], json!({}));
    entrants[1].ok(json!({"type": "enter_tournament", "id": later}));
    let id = open(&mut entrants[0], json!({}));
    start(&id, &mut entrants);
    let table = view_when(&daemon, &id, |view| view["round"] == 1)["pairings"][0]["table"].take();
    let _ada = take_seat(&daemon, &entrants[0], &table);
    daemon.admin(&["ban", "Pest", "10min"]);
    daemon.admin(&["appoint", "Ada"]);
    entrants[0].ok(json!({"type": "ban", "name": "Pest", "seconds": 7200}));
    assert_eq!(each(&view_when(&daemon, &id, |_| true)["standings"], "withdrawn"), json!([false, false]));
    daemon.admin(&["ban", "Pest", "2h"]);
    let view = view_when(&daemon, &id, |view| view["summary"]["stage"] == "over");
    assert_eq!(each(&view["standings"], "withdrawn"), json!([false, true]));
    assert_eq!(each(&view["standings"], "points"), json!([120, 0]));
    assert_eq!(each(&view_when(&daemon, &later, |_| true)["standings"], "name"), json!(["Pest"]));
}
