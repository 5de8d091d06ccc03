//! What the player types in the chat arrives once and whole, or stays in sight.

use std::io::ErrorKind;
use std::time::Duration;

use serde_json::{Value, json};
use wargame_common::protocol::{Frame, Message};

use super::Driver;
use super::situations::wargame_against_bob;
use crate::Field;

/// Ada has sent a line, which the daemon has not seen. Gives the request too.
fn with_a_line_under_way() -> (Driver, Value) {
    let mut ada = wargame_against_bob();
    ada.press("Chat").daemons.is_silent = true;
    let sent = ada.enter(Field::Chat, "Good luck").fakes.network.last_wire().sent.borrow_mut().pop();
    let Some(Frame::Json(line)) = sent else { panic!("no request was sent") };
    (ada, serde_json::from_slice(&line).unwrap())
}

fn lines_sent(ada: &Driver) -> Vec<String> {
    let lines = ada.sent().into_iter().filter(|frame| frame["type"] == "chat");
    lines.map(|line| line["text"].as_str().unwrap().into()).collect()
}

#[test]
fn a_line_that_went_into_a_dead_link_is_sent_after_the_return() {
    let (mut ada, _) = with_a_line_under_way();
    ada.fakes.network.last_wire().cut(ErrorKind::ConnectionReset);
    ada.settle().daemons.is_silent = false;
    ada.wait(Duration::from_secs(1)).sees("Ada: Good luck");
    assert_eq!(lines_sent(&ada), ["Good luck"]);
}

#[test]
fn a_line_that_is_refused_goes_back_into_the_field() {
    let (mut ada, request) = with_a_line_under_way();
    ada.fakes.network.last_wire().say(&json!({
        "type": "error", "ref": request["ref"], "code": "over_budget", "message": "",
        "budget": "stored", "retry_after_ms": 4200,
    }));
    assert_eq!(ada.settle().sees("the server’s disk. Try again in 5 s").typed(Field::Chat), "Good luck");
}

#[test]
fn a_line_that_can_no_longer_be_sent_is_shown_with_the_cause() {
    let (mut ada, _) = with_a_line_under_way();
    ada.fakes.network.last_wire().say(&Message::Closing { reason: "closed_by_admin".into() });
    ada.settle().sees("may not have got your last words: Good luck");
}

#[test]
fn pasted_lines_and_tabs_arrive_apart() {
    let mut ada = wargame_against_bob();
    ada.press("Chat").enter(Field::Chat, "one\r\ntwo\tthree\n");
    assert_eq!(lines_sent(&ada), ["one two three"]);
}

#[test]
fn a_long_text_is_sent_in_several_lines_and_a_longer_one_is_cut_with_a_word() {
    let mut ada = wargame_against_bob();
    let text = "word ".repeat(250);
    let lines = lines_sent(ada.press("Chat").enter(Field::Chat, &text));
    assert!(lines.len() == 3 && lines.iter().all(|line| line.len() <= 500), "{lines:?}");
    assert_eq!(lines.join(" "), text.trim());
    ada.type_in(Field::Chat, &text.repeat(10)).sees("The rest was left out.");
}
