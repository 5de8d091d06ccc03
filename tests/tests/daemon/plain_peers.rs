//! The six required frames, and each step of the house table's life.

use std::sync::Barrier;

use super::*;

#[test]
fn a_whole_game_from_literal_bytes() {
    const HEAD: &str = "@\nformat: 1\nname: Duel\nrules: classic\nsize: 5x2\n";
    const START: &str = "P hq1, P armour1:id=1, P, P infantry2:id=2, P hq2\nP, P cavalry1:id=3, P, P, P\n\n";
    const SECOND: &str =
        "P hq1, P armour1:id=1:xp=1, P, P, P hq2\nP, P cavalry1:id=3, P, P, P infantry2:id=2:hp=11:xp=1\n\n";
    const LAST: &str =
        "P hq1, P armour1:id=1:xp=1, P, P, P hq1(cavalry1:id=3)\nP, P, P, P, P infantry2:id=2:hp=11:xp=1\n\n";
    let daemon = Daemon::start(MAP, &[]);
    let mut one = daemon.open("C");
    one.expect(&format!("{HEAD}turn: 1\nhq-wins: yes\nto-play: none\nseat: 1\n{START}"));
    let mut two = daemon.open("C\r\n");
    one.expect(&format!("{HEAD}turn: 1\nhq-wins: yes\nto-play: 1\nseat: 1\n{START}"));
    two.expect(&format!("{HEAD}turn: 1\nhq-wins: yes\nto-play: 1\nseat: 2\n{START}"));

    one.send("aA@ aC@\na??\n");
    one.expect(&format!("{HEAD}turn: 1\nhq-wins: yes\nto-play: 2\nseat: 1\norder: 1 attack 2\n{START}"));
    two.expect(&format!("{HEAD}turn: 1\nhq-wins: yes\nto-play: 2\nseat: 2\n{START}"));
    two.send("aC@aDAa??");
    one.expect(&format!("aA@aC@aC@aDA{HEAD}turn: 2\nhq-wins: yes\nto-play: 2\nseat: 1\n{SECOND}"));
    two.expect(&format!("aA@aC@aC@aDA{HEAD}turn: 2\nhq-wins: yes\nto-play: 2\nseat: 2\n{SECOND}"));

    two.send("a??");
    one.expect(&format!("{HEAD}turn: 2\nhq-wins: yes\nto-play: 1\nseat: 1\n{SECOND}"));
    two.expect(&format!("{HEAD}turn: 2\nhq-wins: yes\nto-play: 1\nseat: 2\n{SECOND}"));
    one.send("aAAaD@a??");
    let end = format!("aAAaD@{HEAD}turn: 2\nhq-wins: yes\nwinner: 1\nended-by: headquarters\nto-play: none\n");
    two.expect(&format!("{end}seat: 2\n{LAST}"));
    one.send("F");
    one.expect_last(&format!("{end}seat: 1\n{LAST}F"));
    two.expect_last("F");

    assert!(daemon.log_line("game over").contains("table{id=house}: game over turn=2 winners=[1] reason=headquarters"));
    daemon.log_line("resolved peer=2 seat=2 turn=1");
    assert!(!daemon.settled_log().contains("unit"), "no order is logged by default:\n{}", daemon.log());
}

#[test]
fn nothing_can_be_played_or_loaded_until_both_seats_are_taken() {
    let daemon = Daemon::start(MAP, &[]);
    let mut spy = daemon.open("E");
    spy.board("to-play: none\nP");
    let mut host = daemon.open("CaA@aC@a??G@\nturn: 7\nP elite1, P elite2\n\nC");
    host.board("to-play: none");
    daemon.log_line("refused peer=2 code=already_at_table");
    let mut peers = [spy, host, daemon.open("C")];
    all_get(&mut peers, "", "turn: 1\nhq-wins: yes\nto-play: 1\n");
    daemon.open("C").expect_last("F");
    peers[1].send("a??");
    peers[1].board("to-play: 2\nseat: 1\nP");
}

#[test]
fn an_illegal_click_drops_the_selection_and_requests_get_no_reply() {
    let (_daemon, [mut host, _guest, _spy]) = full_table();
    host.send("aA@aB@aC@ aA@a>>aC@ aA@azzaC@ {nonsense\n{\"type\":\"hello\",\"version\":1}\na??");
    host.board("to-play: 2\nseat: 1\nP");
    let (_daemon, [mut host, _guest, _spy]) = full_table();
    host.send("{\"type\":\"order\",\"unit\":1,\"to\":[3,0]}\n{\"type\":\"end_turn\"}\n");
    host.board("order: 1 attack 2\n");
}

#[test]
fn a_spy_cannot_play_resign_or_load_and_may_leave() {
    let (_daemon, [mut host, _guest, mut spy]) = full_table();
    spy.send("aA@aC@a??GC@\nturn: 7\nP elite1, P elite2\n\nF");
    spy.expect_last("F");
    host.send("a??");
    host.board("turn: 1\nhq-wins: yes\nto-play: 2\nseat: 1\nP");
}

#[test]
fn after_a_resignation_both_seats_ask_for_a_new_game() {
    let (daemon, mut peers) = full_table();
    peers[1].send("G");
    peers[0].expect("G");
    peers[2].expect("G");
    all_get(&mut peers, "", "winner: 1\nended-by: resignation\nto-play: none\n");
    peers[0].send("CCG");
    daemon.log_line("refused peer=1 code=game_over");
    peers[1].send("C");
    all_get(&mut peers, "", "hq-wins: yes\nto-play: 1\n");
}

#[test]
fn a_load_resigns_and_brings_back_only_the_loaders_orders() {
    const SAVE: &str = "@\nturn: 7\norder: 1 attack 2\norder: 2 move 2 0\nP elite1, P elite2, P\n\n";
    let (daemon, mut peers) = full_table();
    peers[1].send(SAVE);
    daemon.log_line("refused peer=2 code=not_your_turn");
    peers[0].send("@\nP hq1, Q\n\n");
    daemon.log_line("refused peer=1 code=bad_board");
    peers[0].send(SAVE);
    peers[0].board("turn: 7\nhq-wins: yes\nto-play: 1\nseat: 1\norder: 1 attack 2\nP");
    all_get(&mut peers[1..2], "G", "to-play: 1\nseat: 2\nP");
    all_get(&mut peers[2..], "G", "to-play: 1\nP");

    peers[0].send("G");
    peers[0].board("winner: 2");
    all_get(&mut peers[1..], "G", "winner: 2");
    peers[1].send(SAVE);
    all_get(&mut peers, "", "turn: 7\nhq-wins: yes\nto-play: 1\n");
    peers[0].send("G");
    peers[0].board("winner: 2");
    all_get(&mut peers[1..], "G", "winner: 2");
    for peer in &mut peers[..2] {
        peer.send("C");
    }
    all_get(&mut peers, "", "name: Duel");
}

#[test]
fn when_seat_two_goes_the_table_starts_afresh_and_waits() {
    for farewell in ["F", ""] {
        let (daemon, [mut host, mut guest, spy]) = full_table();
        host.send("aA@aC@a??");
        guest.board("to-play: 2");
        let mut rest = [host, spy];
        all_get(&mut rest, "", "to-play: 2");
        guest.send(farewell);
        drop(guest);
        assert!(rest.iter_mut().all(|peer| !peer.board("to-play: none").contains("order")));
        daemon.open("C").board("to-play: 1\nseat: 2\n");
    }
}

#[test]
fn when_the_host_goes_the_rest_are_sent_away() {
    for farewell in ["F", ""] {
        let (daemon, [mut host, mut guest, mut spy]) = full_table();
        host.send(farewell);
        drop(host);
        guest.expect_last("F");
        spy.expect_last("F");
        two_players(&daemon);
    }
}

#[test]
fn a_silent_player_is_lost() {
    let daemon = Daemon::start(MAP, &[("WARGAMED_HOUSE__SILENCE", "100ms")]);
    for player in two_players(&daemon).iter_mut() {
        player.expect_last("F");
    }
    daemon.log_line("silent for too long");
}

#[test]
fn an_unknown_or_endless_frame_closes_that_connection_alone() {
    let (daemon, mut peers) = full_table();
    daemon.open("Z").expect_last("F");
    assert!(daemon.log_line("byte 90").contains("connection{peer=4}: closed: unknown frame"));
    daemon.open(&"{".repeat(70_000)).expect_last(&limits::closing("too_long"));
    daemon.log_line("connection{peer=5}: closed: frame too long");
    peers[0].send("a??");
    all_get(&mut peers, "", "to-play: 2");
}

#[test]
fn ending_the_turn_in_the_same_instant_resolves_it_once_a_thousand_times() {
    let daemon = Daemon::start(MAP, &[("WARGAMED_HOUSE__SIMULTANEOUS", "true")]);
    let barrier = &Barrier::new(2);
    std::thread::scope(|scope| {
        for mut player in two_players(&daemon) {
            scope.spawn(move || {
                for turn in 1..=1000 {
                    barrier.wait();
                    player.send("a??");
                    assert!(!player.board(&format!("turn: {turn}\n")).contains("both"));
                    player.board(&format!("turn: {}\nhq-wins: yes\nto-play: both\n", turn + 1));
                }
            });
        }
    });
    assert_eq!(daemon.settled_log().matches("resolved").count(), 1000);
}
