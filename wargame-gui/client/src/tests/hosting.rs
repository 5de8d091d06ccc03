//! A game that the window hosts.

use serde_json::json;

use super::Driver;
use crate::Launch;

fn hosting() -> Driver {
    let mut ada = Driver::open(&[]);
    ada.press("Host a game").press("Start");
    ada
}

#[test]
fn the_host_is_shown_its_address_and_can_copy_an_invitation() {
    let mut ada = hosting();
    let copied = ada.sees("192.168.1.20:6467").press("Copy the invitation").app.take_copied().unwrap();
    assert!(copied.starts_with("wargame://192.168.1.20:6467"), "{copied}");
}

#[test]
fn after_a_crash_the_game_is_hosted_again_on_its_port_with_its_store() {
    for launch in [Launch::Usual, Launch::Host("0.0.0.0".parse().unwrap())] {
        let before = hosting();
        let first = before.fakes.network.started.borrow()[0].clone();
        let mut ada = before.after_a_crash(launch);
        ada.sees("Your guests can come back to it.").press("Continue");
        ada.has_sent(json!({"type": "join", "table": "house", "token": "token-1"}));
        let second = ada.fakes.network.started.borrow()[0].clone();
        assert!(first.folder.is_some() && second.folder == first.folder && second.listen == first.listen);
    }
}
