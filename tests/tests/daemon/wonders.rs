//! Seven Wonders over sockets, played by peers that know only the messages.

use std::fs;

use wargame_tests::project_path;

use super::*;

struct Table {
    id: String,
    players: Vec<Client>,
    tokens: Vec<String>,
}

/// Makes a table with these options, and seats so many people. The first is its creator.
fn sit(daemon: &Daemon, mut options: Value, people: usize) -> Table {
    options["type"] = json!("create");
    options["game"] = json!("wonders");
    let mut players: Vec<_> = (1..=people).map(|seat| daemon.client(&format!("P{seat}"))).collect();
    let id = players[0].ok(options)["table"].as_str().expect("the table has an id").to_owned();
    for player in &mut players[1..] {
        player.ok(json!({"type": "join", "table": id}));
    }
    let tokens = players.iter_mut().map(Client::sit).collect();
    Table { id, players, tokens }
}

fn start(daemon: &Daemon, options: Value, people: usize, bots: usize) -> Table {
    let mut table = sit(daemon, options, people);
    for _ in 0..bots {
        table.players[0].ok(json!({"type": "add_bot"}));
    }
    table.players[0].ok(json!({"type": "start"}));
    table
}

/// Skips to the next view that passes a test.
#[track_caller]
fn view(client: &mut Client, passes: impl Fn(&Value) -> bool) -> Value {
    std::iter::repeat_with(|| client.event("view")).find(passes).expect("the events do not end")
}

fn awaits(view: &Value) -> bool {
    view["awaits"].as_array().is_some_and(|seats| seats.contains(&view["own"]["seat"]))
}

/// Builds a stage when it can, or else the first card that it can pay for, in the dearest way.
fn choice(view: &Value) -> Value {
    let own = &view["own"];
    let hand = own["hand"].as_array().expect("a hand");
    let dearest = |price: &Value| price["ways"].as_array().and_then(|ways| ways.last().cloned());
    let affordable = hand.iter().find(|offer| offer["price"]["is"] == "pay" || offer["price"]["is"] == "chain");
    let built = &view["cities"][own["seat"].as_u64().expect("a seat") as usize - 1]["cards"];
    let is_new = |card: &&Value| built.as_array().is_some_and(|built| !built.contains(card));
    let taken = own["pile"].as_array().and_then(|pile| pile.iter().find(is_new));
    let mut choice = match (view["phase"].as_str(), dearest(&own["stage"]), affordable) {
        (Some("sides"), ..) => json!({"type": "side", "side": "b"}),
        (Some("discards"), ..) => {
            taken.map_or(json!({"type": "decline"}), |card| json!({"type": "take", "card": card}))
        }
        (Some("guild"), ..) => json!({"type": "copy", "card": own["guilds"][0][0]}),
        (_, Some(pay), _) => json!({"type": "stage", "card": hand[0]["card"], "pay": pay}),
        (_, _, Some(offer)) => json!({"type": "build", "card": offer["card"], "pay": dearest(&offer["price"])}),
        _ => json!({"type": "sell", "card": hand[0]["card"]}),
    };
    choice["round"] = view["round"].clone();
    choice
}

/// Plays from the first round on until `last` is resolved or the game is over, and gives the first player's view.
fn play(players: &mut [Client], first: u64, last: u64) -> Value {
    for round in first.. {
        let views: Vec<_> = players.iter_mut().map(|player| view(player, |view| view["round"] == round)).collect();
        if round > last || views[0]["phase"] == "over" {
            return views[0].clone();
        }
        for (player, view) in players.iter_mut().zip(views).filter(|(_, view)| awaits(view)) {
            player.ok(choice(&view));
        }
    }
    unreachable!("the rounds do not run out")
}

fn outcome(daemon: &Daemon) -> Value {
    let sql = "SELECT outcome FROM games WHERE outcome IS NOT NULL";
    let text: String = daemon.database().query_row(sql, [], |row| row.get(0)).expect("an outcome is stored");
    serde_json::from_str(&text).expect("it is JSON")
}

#[test]
fn seven_seats_play_a_whole_game_through_a_crash_and_a_stop() {
    let mut daemon = Daemon::start(MAP, &[]);
    let Table { id, mut players, tokens } = start(&daemon, json!({"sides": "choice"}), 7, 0);
    let mut round = 1;
    for (last, is_crash) in [(5, true), (12, false)] {
        let open = play(&mut players, round, last);
        round = last + 1;
        let before = if awaits(&open) {
            players[0].ok(choice(&open));
            view(&mut players[0], |view| !awaits(view) || view["round"] != round)
        } else {
            open
        };
        if is_crash {
            daemon.kill()
        } else {
            assert!(daemon.stop().success())
        }
        daemon.restart();
        assert_eq!(come_back(&daemon, &id, &tokens[0]).event("view"), before);
        round = before["round"].as_u64().unwrap();
        players = tokens.iter().map(|token| come_back(&daemon, &id, token)).collect();
    }
    let end = play(&mut players, round, u64::MAX);
    let total = |score: &Value| score.as_object().unwrap().values().filter_map(Value::as_i64).sum::<i64>();
    let scores: Vec<_> = end["scores"].as_array().unwrap().iter().map(total).collect();
    assert_eq!(outcome(&daemon), json!({"winners": end["winners"], "reason": "score", "scores": scores}));
    assert_eq!((scores.len(), &end["age"], &end["turn"]), (7, &json!(3), &json!(6)));

    fs::write(daemon.path("game.save"), players[3].ok(json!({"type": "save"}))["saved"].as_str().unwrap()).unwrap();
    let checked = daemon.command(&["check", "game.save"]).output().unwrap().stdout;
    assert_eq!(String::from_utf8_lossy(&checked), "game.save: ok, a game of Seven Wonders for 7, over\n");
}

#[test]
fn the_creator_starts_with_3_to_7_and_the_seats_close_up() {
    let daemon = Daemon::start(MAP, &[]);
    let Table { id, mut players, .. } = sit(&daemon, json!({}), 3);
    let begin = || json!({"type": "start"});
    players[1].ok(json!({"type": "leave"}));
    assert_eq!(players[2].error(begin()), "not_creator");
    assert_eq!(players[2].error(json!({"type": "add_bot"})), "not_creator");
    assert_eq!(players[0].error(json!({"type": "sell", "card": 0})), "not_started");
    let refusal = players[0].try_ask(&begin()).unwrap();
    assert_eq!(refusal["code"], "player_count");
    assert!(refusal["message"].as_str().unwrap().contains("it takes 3 to 7 players, and there are 2"));
    for seat in [0, 3, 8] {
        assert_eq!(players[0].error(json!({"type": "add_bot", "seat": seat})), "bad_seat");
        assert_eq!(players[0].error(json!({"type": "remove_bot", "seat": seat})), "bad_seat");
    }
    players[0].ok(json!({"type": "add_bot", "seat": 7, "level": "random"}));
    players[0].ok(begin());
    assert_eq!(players[2].event("reseated")["seat"], 2);
    assert_eq!(players[2].event("table")["seats"][2]["bot"], "random");
    assert_eq!(players[2].event("view")["own"]["seat"], 2);
    assert_eq!(players[0].error(begin()), "already_started");
    players[1].ok(json!({"type": "join", "table": id}));
    players[1].send("C");
    assert_eq!(players[1].event("refused")["code"], "table_full");

    for (options, code) in [
        (json!({"seats": 2}), "player_count"),
        (json!({"seats": 8}), "player_count"),
        (json!({"sides": "c"}), "bad_request"),
        (json!({"saved": "{}"}), "bad_option"),
        (json!({"cards": {}}), "bad_option"),
    ] {
        let mut create = options;
        create["type"] = json!("create");
        create["game"] = json!("wonders");
        assert_eq!(daemon.client("").error(create), code);
    }
}

#[test]
fn the_first_person_leads_once_the_creator_has_gone() {
    let daemon = Daemon::start(MAP, &[]);
    let mut creator = daemon.client("");
    let mut ada = daemon.client("Ada");
    let id = creator.ok(json!({"type": "create", "game": "wonders", "seats": 3}))["table"].clone();
    for _ in 0..2 {
        creator.ok(json!({"type": "add_bot"}));
    }
    assert_eq!(creator.error(json!({"type": "add_bot"})), "bots_alone");
    ada.ok(json!({"type": "join", "table": id}));
    ada.sit();
    assert_eq!(ada.error(json!({"type": "start"})), "not_creator");
    creator.ok(json!({"type": "join", "table": "house"}));
    while ada.event("table")["seats"][2]["leads"] != true {}
    ada.ok(json!({"type": "start"}));
    assert_eq!(play(&mut [ada], 1, u64::MAX)["phase"], "over");
}

#[test]
fn after_a_refused_card_the_next_choice_is_taken() {
    let daemon = Daemon::start(MAP, &[]);
    let Table { mut players, .. } = start(&daemon, json!({}), 2, 1);
    let first = view(&mut players[0], |view| view["awaits"] == json!([1, 2]));
    let card = &first["own"]["hand"][0]["card"];
    for (request, code) in [
        (json!({"type": "build", "card": 74}), "not_in_hand"),
        (json!({"type": "build", "card": 300}), "bad_request"),
        (json!({"type": "free_build", "card": card}), "no_free_build"),
        (json!({"type": "sell", "card": card, "round": 2}), "wrong_round"),
        (json!({"type": "decline"}), "wrong_phase"),
        (json!({"type": "end_turn"}), "unknown_request"),
        (json!({"type": "save"}), "secrets_kept"),
    ] {
        assert_eq!(players[0].error(request), code);
    }
    let code = players[0].error(json!({"type": "build", "card": card, "pay": {"left": 99}}));
    assert!(["bad_payment", "lacks_resources", "too_dear"].contains(&code.as_str()), "{code}");
    for frame in ["aAA", "@\nP hq1\n\n"] {
        players[0].send(frame);
        assert_eq!(players[0].event("refused")["code"], "wrong_frame");
    }
    players[0].ok(choice(&first));
    players[0].ok(json!({"type": "sell", "card": card}));
    let second = players[1].event("view");
    players[1].ok(choice(&second));
    assert_eq!(players[0].event("resolved")["deeds"][0]["act"], "sell");
}

#[test]
fn spies_and_strangers_see_only_what_is_face_up() {
    let daemon = Daemon::start(MAP, &[]);
    let Table { id, mut players, .. } = sit(&daemon, json!({}), 3);
    let mut spy = daemon.client("Eve");
    assert_eq!(spy.ok(json!({"type": "join", "table": id}))["preview"], json!({"type": "waiting"}));
    spy.send("E");
    spy.event("waiting");
    players[0].ok(json!({"type": "start"}));
    for player in &mut players {
        let card = player.event("view")["own"]["hand"][0]["card"].clone();
        player.ok(json!({"type": "sell", "card": card}));
    }
    assert!(spy.event("resolved")["deeds"].as_array().unwrap().iter().all(|deed| deed["card"].is_null()));
    let seen = spy.event("view");
    let sold = |client: &mut Client| {
        let deeds = client.ok(json!({"type": "log"}))["log"]["entries"][0]["report"]["deeds"].take();
        deeds.as_array().unwrap().iter().filter(|deed| !deed["card"].is_null()).count()
    };
    assert_eq!(sold(&mut spy), 0);
    let mut known = view(&mut players[0], |view| view["round"] == 2);
    known["own"].take();
    assert_eq!((&seen, &seen["discards"]), (&known, &json!(3)));
    assert_eq!(daemon.client("").ok(json!({"type": "join", "table": id}))["preview"], seen);
    assert_eq!(spy.error(json!({"type": "save"})), "secrets_kept");
    assert!(!daemon.settled_log().contains("card"), "{}", daemon.log());
}

#[test]
fn an_expired_clock_sells_a_card() {
    let daemon = Daemon::start(MAP, &[]);
    let Table { mut players, .. } = start(&daemon, json!({"clock": 1}), 1, 2);
    let deed = players[0].event("resolved")["deeds"][0].take();
    assert_eq!((&deed["act"], &deed["earned"]), (&json!("sell"), &json!(3)));
    assert_eq!(players[0].event("out_of_time")["seat"], 1);
}

#[test]
fn when_one_walks_away_the_rest_are_told_and_can_finish() {
    let daemon = Daemon::start(MAP, &[]);
    let Table { mut players, .. } = start(&daemon, json!({"away_limit": 1}), 3, 0);
    drop(players.pop());
    for player in &mut players {
        let first = player.event("view");
        player.ok(choice(&first));
    }
    assert_eq!(view(&mut players[1], |view| !awaits(view))["awaits"], json!([3]));
    let end = play(&mut players, 2, u64::MAX);
    assert_eq!(end["forfeited"], json!([3]));
    assert!(end["cities"][2]["cards"].as_array().unwrap().len() > 8, "the computer built: {end}");
    let listed = daemon.admin(&["tables"]);
    assert_eq!(
        listed[1]["seats"][2],
        json!({"name": "P3", "bot": "normal", "away": false, "offers_draw": false, "wants_rematch": false,
            "timed_out": true})
    );

    players[0].send("C");
    players[1].ok(json!({"type": "leave"}));
    assert_eq!(players[0].event("restarted")["reason"], "rematch");
    assert_eq!(play(&mut players[..1], 1, 1)["forfeited"], json!([]));
}

#[test]
fn resigning_hands_the_seat_over_and_a_table_of_bots_alone_is_closed() {
    let daemon = Daemon::start(MAP, &[]);
    let Table { id, mut players, .. } = start(&daemon, json!({}), 2, 1);
    let first = players[0].event("view");
    players[0].send("G");
    view(&mut players[1], |view| view["awaits"] == json!([2]));
    assert_eq!(players[0].error(choice(&first)), "seat_forfeited");
    players[1].send("G");
    for player in &mut players {
        assert_eq!(player.event("closing")["reason"], "deserted");
    }
    assert_eq!((&outcome(&daemon)["reason"], &outcome(&daemon)["winners"]), (&json!("abandoned"), &json!([])));
    eventually(|| match daemon.client("").try_ask(&json!({"type": "join", "table": id})) {
        Ok(reply) if reply["code"] == "no_such_table" => Ok(()),
        other => Err(format!("{other:?}")),
    });

    drop(start(&daemon, json!({"away_limit": 1}), 3, 0));
    eventually(|| Some(daemon.admin(&["tables"])).filter(|all| all[1].is_null()).ok_or_else(|| daemon.log()));
}

#[test]
fn the_frozen_store_with_a_game_under_way_opens_and_plays_on() {
    let mut daemon = Daemon::start(MAP, &[]);
    daemon.stop();
    fs::copy(project_path("saves/formats/store-1-wonders/wargamed.db"), daemon.path("data/wargamed.db")).unwrap();
    daemon.restart();
    let seats = fs::read(project_path("saves/formats/store-1-wonders/seats.json")).unwrap();
    let seats: Vec<Value> = serde_json::from_slice(&seats).unwrap();
    let back = |seat: &Value| come_back(&daemon, seat["table"].as_str().unwrap(), seat["token"].as_str().unwrap());
    for seat in &seats {
        let view = back(seat).event("view");
        for part in ["/round", "/cities", "/scores", "/own/hand", "/own/chosen", "/own/buried"] {
            assert_eq!(view.pointer(part), seat["view"].pointer(part), "{part}");
        }
    }
    let mut players: Vec<_> = seats.iter().map(back).collect();
    assert_eq!(play(&mut players, seats[0]["view"]["round"].as_u64().unwrap(), u64::MAX)["phase"], "over");
}

#[test]
fn whoever_keeps_other_people_waiting_loses_the_seat_and_nobody_else_does() {
    let daemon = Daemon::start(MAP, &[]);
    let alone = start(&daemon, json!({"wait_limit": 1}), 1, 2);
    drop(alone.players);
    let Table { mut players, .. } = start(&daemon, json!({"wait_limit": 1}), 3, 0);
    let mut silent = players.pop().unwrap();
    assert_eq!(play(&mut players, 1, u64::MAX)["forfeited"], json!([3]));
    assert_eq!(silent.event("closing")["reason"], "silent");

    drop(players.pop());
    players[0].send("C");
    assert_eq!(players[0].event("restarted")["reason"], "rematch");
    assert_eq!(come_back(&daemon, &alone.id, &alone.tokens[0]).event("view")["forfeited"], json!([]));
}

#[test]
fn a_table_goes_on_without_its_creator_and_a_visitor_cannot_close_it() {
    let daemon = Daemon::start(MAP, &[]);
    let mut creator = daemon.client("");
    let mut ada = daemon.client("Ada");
    let join = json!({"type": "join", "table": creator.ok(json!({"type": "create", "game": "wonders"}))["table"]});
    creator.ok(json!({"type": "add_bot"}));
    for request in [join.clone(), json!({"type": "leave"}), join] {
        ada.ok(request.clone());
        if request["type"] == "join" {
            ada.sit();
        }
    }
    creator.sit();
    drop(creator);
    while ada.event("table")["seats"][1]["leads"] != true {}
    ada.ok(json!({"type": "start"}));
}

#[test]
fn a_player_who_resigned_and_stayed_is_in_the_next_game() {
    let daemon = Daemon::start(MAP, &[]);
    let Table { mut players, .. } = start(&daemon, json!({}), 3, 0);
    for player in &mut players[..2] {
        player.ok(json!({"type": "offer_draw"}));
    }
    players[2].send("G");
    assert_eq!(view(&mut players[0], |view| view["phase"] == "over")["winners"], json!([]));
    for player in &mut players {
        player.send("C");
    }
    players[2].event("restarted");
    let first = players[2].event("view");
    players[2].ok(choice(&first));
}
