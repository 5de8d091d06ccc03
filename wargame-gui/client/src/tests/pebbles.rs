//! The tiny game that exists only in tests, played through the shared screens.
//!
//! The daemon's tests record a real game of it, with a restart in the middle. Here the client must send what was sent
//! there, and gets what was answered there.

use std::time::Duration;

use serde_json::{Value, json};
use wargame_common::protocol::Frame;

use super::Driver;
use super::driver::as_json;
use super::situations::lobby;
use crate::ports::ConnectionEvent;

const TRANSCRIPT: &str = include_str!("../../../../tests/transcripts/pebbles.txt");

/// Speaks for the daemon, from the transcript.
struct Recording {
    /// From the first line that is yet to be played. Each has whether the client sends it.
    lines: Vec<(bool, Value)>,
    /// How many frames of the client's last connection have been checked.
    checked: usize,
}

impl Recording {
    fn new() -> Recording {
        let read = |line: &str| {
            let (direction, frame) = line.split_at(2);
            (direction == "> ", serde_json::from_str(frame).unwrap_or(json!(frame)))
        };
        Recording { lines: TRANSCRIPT.lines().filter(|line| !line.starts_with('#')).map(read).collect(), checked: 0 }
    }

    fn accept(&mut self, ada: &mut Driver) {
        self.checked = 0;
        ada.fakes.network.last_wire().happen(ConnectionEvent::Opened { fingerprint: None });
        self.play(ada);
    }

    /// Plays on until the transcript has a frame that the client has yet to send.
    fn play(&mut self, ada: &mut Driver) {
        let wire = ada.fakes.network.last_wire();
        let mut reference = Value::Null;
        while let Some((is_sent, recorded)) = self.lines.first_mut() {
            ada.settle();
            if *is_sent {
                let Some(frame) = wire.sent.borrow().get(self.checked).cloned() else { return };
                assert_is_as_recorded(&as_json(&frame), recorded);
                if let Frame::Json(line) = frame {
                    reference = serde_json::from_slice::<Value>(&line).unwrap()["ref"].clone();
                }
                self.checked += 1;
            } else if *recorded == "stop" {
                wire.send(Frame::Stop);
            } else {
                if recorded["type"] == "ok" {
                    recorded["ref"] = reference.take();
                }
                wire.say(recorded);
            }
            self.lines.remove(0);
        }
        ada.settle();
    }

    /// Leaves out a request that no button makes, with its refusal.
    fn skip_refused(&mut self) {
        let skipped: Vec<_> = self.lines.drain(..2).collect();
        assert_eq!(skipped[1].1["type"], "error");
    }
}

/// The client spells out defaults and wishes that the recording leaves unsaid.
fn assert_is_as_recorded(sent: &Value, recorded: &Value) {
    let mut sent = sent.clone();
    if let Some(request) = sent.as_object_mut() {
        for (key, usual) in [("heartbeat", true), ("changes", true), ("private", false), ("spies", true)] {
            if request.get(key) == Some(&json!(usual)) {
                request.remove(key);
            }
        }
    }
    assert_eq!(sent, *recorded);
}

#[test]
fn it_is_set_up_played_and_won_through_a_restart_of_the_daemon() {
    let mut recording = Recording::new();
    let mut ada = lobby();
    ada.press("New table").press("Pebbles").sees("Take one to three pebbles");
    ada.daemons.is_silent = true;
    ada.press("Start").sees("Connecting…");
    recording.accept(&mut ada);
    ada.sees("10 pebbles");
    assert_eq!(ada.app.title(), "● Your turn – Wargame");
    assert!(ada.menu().contains(&"Resign…".into()));

    recording.skip_refused();
    ada.press("Take 2");
    recording.play(&mut ada);
    ada.sees("7 pebbles Bob took 1").sees("The server has stopped");

    ada.wait(Duration::from_secs(1));
    recording.accept(&mut ada);
    for _ in 0..2 {
        ada.press("Take 3");
        recording.play(&mut ada);
    }
    assert_eq!(recording.lines, []);
    ada.sees("Ada wins").press("Leave").has_sent(json!({"type": "leave"})).sees("Calling example.org");
    assert_eq!(ada.fakes.storage.files_under("/data/seats").len(), 0);
}

#[test]
fn it_is_listed_and_watched() {
    let mut eve = lobby();
    eve.daemons.is_silent = true;
    let wire = eve.fakes.network.wires.borrow()[0].clone();
    wire.say(&json!({"type": "lobby", "tables": [{"table": "t", "game": "pebbles", "status": "playing", "turn": 3}]}));
    eve.settle().sees("Turn 3 Pebbles").press("Pebbles");

    let wire = eve.fakes.network.last_wire();
    let view = json!({"type": "view", "heap": 7, "turn": 3, "seat": null, "to_play": 1, "winner": null});
    wire.happen(ConnectionEvent::Opened { fingerprint: None });
    wire.say(
        &json!({"type": "ok", "ref": "arrival", "table": "t", "game": "pebbles", "seats": [{}, {}], "preview": view}),
    );
    eve.settle().press("Watch").has_sent(json!("watch"));
    wire.say(&view);
    assert_eq!(eve.settle().sees("7 pebbles").buttons(), [""; 0]);
}

#[test]
fn it_has_its_help_and_its_files_are_known_by_their_game_key() {
    let mut ada = Driver::open(&[("/data/saves/a.save", r#"{"game":"pebbles","heap":4,"turn":2,"ending":null}"#)]);
    ada.press("How to play").press("Pebbles").sees("Whoever takes the last one wins.").press("Close");
    ada.press("Load a saved game").press("a.save").sees("4 pebbles Pebbles");
}
