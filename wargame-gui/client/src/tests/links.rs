//! A link through breaks, certificates and crashes of the window, as the player sees it.

use std::io::ErrorKind;
use std::time::Duration;

use serde_json::{Value, json};
use wargame_common::protocol::{Frame, Message};

use super::Driver;
use super::daemon::FakeDaemons;
use super::situations::{SERVER, connect, wargame_against_bob};
use crate::ports::ConnectionEvent;
use crate::ports::fakes::Peer;
use crate::{Input, Launch};

const PIN: &str = "/data/certificates/example.org_6467";
const SECOND: Duration = Duration::from_secs(1);

fn seat_files(ada: &Driver) -> Vec<Value> {
    let read = |path| serde_json::from_str(&ada.fakes.storage.text(path)).unwrap();
    ada.fakes.storage.files_under("/data/seats").into_iter().map(read).collect()
}

fn uses_tls(ada: &Driver) -> bool {
    matches!(ada.fakes.network.last_wire().peer, Peer::Remote { needs_tls: true, .. })
}

#[test]
fn changes_that_follow_a_gap_make_the_link_join_again() {
    let mut ada = wargame_against_bob();
    let first = ada.fakes.network.last_wire();
    first.say(&json!({"type": "changes", "number": 9, "view": [[0, 5]]}));
    ada.settle().wait(SECOND).sees("Ada plans attacks");
    ada.has_sent(json!({"type": "join", "table": "t1", "token": "token-1"}));
    assert!(first.is_dropped.get());
}

#[test]
fn a_command_that_was_not_answered_is_sent_again_with_its_key_and_only_once() {
    let mut ada = wargame_against_bob();
    ada.daemons.is_silent = true;
    let first = ada.press("End turn").fakes.network.last_wire();
    let command = first.sent.borrow_mut().pop().unwrap();
    first.cut(ErrorKind::ConnectionReset);
    ada.settle().sees("The connection is broken").sees("120");
    ada.daemons.is_silent = false;
    ada.wait(SECOND).does_not_see("The connection is broken").sees("Bob plans moves");
    let second = ada.has_sent(json!({"type": "join", "table": "t1", "token": "token-1"})).fakes.network.last_wire();
    assert_eq!(second.sent.borrow()[2..], [command]);

    second.cut(ErrorKind::ConnectionReset);
    assert_eq!(ada.settle().wait(SECOND).fakes.network.last_wire().sent.borrow().len(), 2);
}

#[test]
fn a_link_tries_once_a_second_for_two_minutes_and_keeps_the_seat() {
    let mut ada = wargame_against_bob();
    let before = ada.fakes.network.wires.borrow().len();
    ada.daemons.is_silent = true;
    ada.daemons.table("t1").broadcast(&Message::Stopping);
    assert!(ada.settle().sees("The server has stopped").next_frame.is_some());
    for _ in 0..120 {
        ada.sees("Trying to come back").wait(SECOND).fakes.network.last_wire().cut(ErrorKind::ConnectionRefused);
        ada.settle();
    }
    assert_eq!(ada.does_not_see("Trying to come back").fakes.network.wires.borrow().len(), before + 120);
    assert_eq!(seat_files(&ada)[0]["was_open"], false);
}

#[test]
fn the_reason_for_closing_decides_whether_the_seat_is_kept() {
    for (reason, text, seats) in [
        ("replaced", "Another window or tab has taken your seat.", 1),
        ("closed_by_admin", "The admin or a moderator closed this table.", 0),
        ("of_a_newer_daemon", "The server closed the connection.", 1),
    ] {
        let mut ada = wargame_against_bob();
        ada.daemons.table("t1").broadcast(&Message::Closing { reason: reason.into() });
        assert_eq!(seat_files(ada.settle().sees(text)).len(), seats, "{reason}");
    }
    let mut ada = wargame_against_bob();
    ada.fakes.network.last_wire().send(Frame::Stop);
    assert_eq!(seat_files(ada.settle().sees("The server closed the connection.")).len(), 1);
}

#[test]
fn a_daemon_that_insists_on_tls_is_called_again_with_it_and_its_certificate_is_pinned() {
    let mut ada = connect(FakeDaemons::silent());
    assert!(!uses_tls(&ada));
    let wire = ada.fakes.network.last_wire();
    wire.happen(ConnectionEvent::Opened { fingerprint: None });
    wire.say(&Message::Closing { reason: "tls_required".into() });
    assert!(uses_tls(ada.settle()));
    ada.fakes.network.last_wire().happen(ConnectionEvent::Opened { fingerprint: Some("abc".into()) });
    assert_eq!(ada.settle().fakes.storage.text(PIN), "abc\nformat: 2\n");
}

#[test]
fn nothing_is_sent_to_a_daemon_whose_certificate_has_changed_until_it_is_trusted() {
    let mut ada = Driver::open(&[(PIN, "old\n")]);
    ada.daemons.fingerprint = Some("new".into());
    ada.press("Join a game").enter(crate::Field::Address, SERVER).sees("Before: old Now: new");
    assert!(ada.sent().is_empty() && uses_tls(&ada));
    assert_eq!(ada.press("Trust the new one").sees("House table").fakes.storage.text(PIN), "new\nformat: 2\n");
}

#[test]
fn a_pin_that_cannot_be_read_lets_no_certificate_through_unasked() {
    let mut ada = Driver::open(&[(PIN, "old\n")]);
    ada.fakes.storage.forbid(PIN);
    ada.daemons.fingerprint = Some("new".into());
    ada.press("Join a game").enter(crate::Field::Address, SERVER).sees("Trust the new one");
    assert!(ada.sent().is_empty() && uses_tls(&ada));
}

#[test]
fn a_window_for_one_visit_ends_with_the_cause_if_the_certificate_is_not_the_invitations() {
    let invitation = wargame_common::protocol::Invitation {
        address: SERVER.parse().unwrap(),
        table: None,
        fingerprint: Some("invited".into()),
    };
    let mut daemons = FakeDaemons::default();
    daemons.fingerprint = Some("other".into());
    let mut ada = Driver::launch(Driver::fakes_with(&[]), daemons, |_| Launch::Join(invitation));
    assert!(ada.sees("Cannot connect").sent().is_empty());
    assert_eq!(ada.press("Quit").fakes.storage.files_under("/data/certificates").len(), 0);
    assert!(ada.app.finish().unwrap_err().contains("certificate"));
}

#[test]
fn the_next_window_goes_back_to_the_table_after_a_crash_or_after_quitting_there() {
    let mut ada = wargame_against_bob().after_a_crash(Launch::Usual);
    ada.sees("Ada plans attacks").input(Input::Close);
    let fakes = ada.fakes.clone();
    assert_eq!(ada.app.finish(), Ok(()));
    let seat = fakes.storage.text(&fakes.storage.files_under("/data/seats")[0]);
    assert!(seat.contains("\"was_open\":true"), "{seat}");
}

#[test]
fn a_seat_that_is_gone_gives_way_to_the_table_that_was_asked_for() {
    let mut ada = wargame_against_bob();
    ada.daemons.close("t1");
    let mut ada = ada.after_a_crash(Launch::Join(SERVER.parse().unwrap()));
    assert_eq!(seat_files(ada.sees("Accept and play")).len(), 0);
}

#[test]
fn a_second_window_leaves_a_locked_seat_alone() {
    let first = wargame_against_bob();
    let fakes = crate::ports::fakes::Fakes { storage: first.fakes.storage.clone(), ..Default::default() };
    let mut second = Driver::launch(fakes, FakeDaemons::default(), |_| Launch::Usual);
    assert!(second.press("My games").sent().is_empty());
}

macro_rules! frozen {
    ($path:literal) => {
        include_str!(concat!("../../../../saves/formats/", $path))
    };
}

#[test]
fn the_frozen_seat_and_certificate_of_each_format_open() {
    for (seat, pin) in [
        (
            frozen!("window-1/seats/2f08d79f-962b-42cb-98bb-9f14ff29558d.seat"),
            frozen!("window-1/certificates/127.0.0.1_6467"),
        ),
        (frozen!("window-2/seats/guest.seat"), frozen!("window-2/certificates/127.0.0.1_6467")),
    ] {
        let fakes = Driver::fakes_with(&[("/data/seats/a.seat", seat), ("/data/certificates/127.0.0.1_6467", pin)]);
        let mut ada = Driver::launch(fakes, FakeDaemons::silent(), |_| Launch::Usual);
        assert!(uses_tls(&ada));
        let fingerprint = pin.lines().next().map(Into::into);
        ada.fakes.network.last_wire().happen(ConnectionEvent::Opened { fingerprint });
        let stored: Value = serde_json::from_str(seat).unwrap();
        ada.settle().has_sent(json!({"type": "join", "table": stored["table"], "token": stored["token"]}));
    }
    Driver::open(&[("/data/hotseat/a/host.seat", frozen!("window-2/hotseat/host.seat"))]).sees("you were hosting");
}

#[test]
fn a_seat_of_a_newer_format_is_logged_and_left_alone() {
    let ada = Driver::open(&[("/data/seats/a.seat", "{\"format\":3}")]);
    assert!(ada.warnings()[0].contains("format 3 needs a newer Wargame"), "{:?}", ada.warnings());
    assert_eq!(ada.fakes.storage.files_under("/data/seats").len(), 1);
}

#[test]
fn a_full_daemon_and_a_spent_budget_are_explained() {
    let over_budget = json!({"type": "closing", "reason": "over_budget", "budget": "sent", "retry_after_ms": 100_000});
    for (closing, text) in [
        (json!({"type": "closing", "reason": "too_many_connections"}), "as many connections as it allows"),
        (over_budget, "its share of the server’s bandwidth. Try again in 2 min"),
    ] {
        let mut ada = connect(FakeDaemons::silent());
        let wire = ada.fakes.network.last_wire();
        wire.happen(ConnectionEvent::Opened { fingerprint: None });
        wire.say(&closing);
        ada.settle().sees(text);
    }
}

#[test]
fn a_seat_that_cannot_be_read_is_logged_and_left_alone() {
    let ada = Driver::open(&[("/data/seats/a.seat", "{\"table\":")]);
    assert!(ada.warnings()[0].starts_with("cannot read the seat in /data/seats/a.seat: EOF"), "{:?}", ada.warnings());
    assert_eq!(ada.fakes.storage.text("/data/seats/a.seat"), "{\"table\":");
}
