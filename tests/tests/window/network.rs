//! Windows that meet over a socket.

use std::io;
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use wargame_tests::{Socket, eventually};

use super::*;

fn join(address: &str, name: &str) -> Window {
    let window = Window::open(&["--connect", address, "--name", name], &[]);
    window.sees("Or enter the enemy headquarters");
    window.sees(if name == "Ada" { "Blue: you Red: Empty seat" } else { "Blue: Ada Red: you" });
    window.press("Accept and play");
    window
}

#[test]
fn two_windows_and_a_late_spy_play_to_the_end() {
    let daemon = Daemon::start(MAP, &[]);
    let mut ada = join(daemon.address(), "Ada");
    ada.sees("Waiting for an opponent");
    ada.click(&[(0, 1)]);
    assert_eq!(ada.look().count("marks/selected"), 0);
    let mut bob = join(daemon.address(), "Bob");
    its_turn(&ada);
    ada.click(&[(3, 2), (5, 2)]);
    ada.sees("will attack");
    save(&ada, "own.save");
    assert!(read(&ada, "own.save").contains("order: 5 attack 6\n"));
    ada.press("End turn");
    assert!(!its_turn(&bob).shows_a_plan());
    bob.click(&[(5, 2), (5, 1)]);
    bob.sees("will capture Hospital");
    save(&bob, "own.save");
    assert_eq!(read(&bob, "own.save").matches("order: ").count(), 1);

    let mut spy = Window::open(&["--spy", daemon.address()], &[]);
    let sight = spy.sees("Turn 1: Bob plans moves");
    assert!(!sight.shows_a_plan() && sight.menu.contains(&"Quit".into()));
    assert!(["Save…", "Load…", "Resign…"].iter().all(|entry| !sight.menu.contains(&(*entry).into())));
    spy.click(&[(9, 2)]);
    assert_eq!(spy.look().count("marks/selected"), 0);
    bob.press("End turn");
    for window in [&ada, &bob, &spy] {
        window.sees("Infantry #6 captures Hospital");
    }

    bob.press("End turn");
    its_turn(&ada);
    load(&ada, "own.save");
    ada.press("Resign and load");
    assert!(ada.sees("Turn 1: Ada plans attacks").shows_a_plan());
    for window in [&bob, &spy] {
        assert!(!window.sees("loaded another game").shows_a_plan());
        window.press("OK");
    }
    ada.press("End turn");
    bob.press("End turn");
    bob.press("End turn");
    its_turn(&ada);
    ada.click(&[(2, 1), (9, 0)]);
    ada.press("End turn");
    for window in [&ada, &bob, &spy] {
        window.sees("The game ended on turn 2.");
    }
    bob.press("Play again");
    ada.sees("Bob wants another game.");
    ada.press("Play again");
    spy.sees("Turn 1: Ada plans attacks");

    its_turn(&ada);
    ada.gesture("key ctrl+q");
    ada.press("Leave");
    assert!(ada.exit_status().success());
    for window in [&mut bob, &mut spy] {
        window.sees("The host has left");
        window.press("Quit");
        assert!(window.exit_status().success());
    }
}

#[test]
fn a_window_hosts_a_plain_peer() {
    let window = Window::open(&["--host", "127.0.0.1:0", "--map", "a.map"], &[("a.map", MAP)]);
    let text = window.sees("a second player joins 127.0.0.1:").text();
    let address = text.split(' ').find(|word| word.starts_with("127.")).unwrap().trim_end_matches('.');
    let mut guest = Socket::connect(address);
    guest.send("C");
    guest.board("to-play: 1\nseat: 2\n");
    window.press("End turn");
    guest.board("to-play: 2");
    guest.send("F");
    assert!(window.sees("Red has left").text().contains("You win!"));
    window.press("OK");
    window.sees("Waiting for an opponent");
}

/// Relays two connections to `address`, and hands over each one's client end so that it can be cut.
fn relay(address: &str) -> (String, mpsc::Receiver<TcpStream>) {
    let listener = TcpListener::bind("127.0.0.1:0").expect("a free port");
    let own = listener.local_addr().expect("an address").to_string();
    let address = address.to_owned();
    let (sender, clients) = mpsc::sync_channel(0);
    thread::spawn(move || -> io::Result<()> {
        for client in listener.incoming().take(2) {
            let client = client?;
            let daemon = TcpStream::connect(&address)?;
            let _ = sender.send(client.try_clone()?);
            for (mut from, mut to) in [(client.try_clone()?, daemon.try_clone()?), (daemon, client)] {
                thread::spawn(move || {
                    // Whatever ends one direction ends the other.
                    let _ = io::copy(&mut from, &mut to);
                    to.shutdown(Shutdown::Both)
                });
            }
        }
        Ok(())
    });
    (own, clients)
}

#[test]
fn a_window_comes_back_after_a_cut_and_may_give_up_on_a_stopped_daemon() {
    let mut daemon = Daemon::start(MAP, &[]);
    let (address, clients) = relay(daemon.address());
    let mut window = Window::open(&["--connect", &address], &[]);
    let first = clients.recv().unwrap();
    window.press("Accept and play");
    window.sees("Waiting for an opponent");
    let _guest = daemon.open("C");
    its_turn(&window);
    window.click(&[(3, 2), (5, 2)]);
    window.sees("will attack");

    first.shutdown(Shutdown::Both).unwrap();
    window.sees("The connection is broken");
    let _second = clients.recv().unwrap();
    assert!(window.until("the return", |sight| !sight.text().contains("broken")).shows_a_plan());
    window.press("End turn");
    window.sees("Red plans moves");

    daemon.stop();
    assert!(window.sees("Trying to come back").text().contains("The server has stopped"));
    window.press("Stop waiting");
    assert!(window.exit_status().success());
}

#[test]
fn a_window_comes_back_after_a_cut_while_its_menu_is_open() {
    let daemon = Daemon::start(MAP, &[]);
    let (address, clients) = relay(daemon.address());
    let window = Window::open(&["--connect", &address], &[]);
    let first = clients.recv().unwrap();
    window.press("Accept and play");
    window.sees("Waiting for an opponent");
    window.xdotool(&["mousemove", "30", "16", "click", "1", "sleep", "0.5"]);

    first.shutdown(Shutdown::Both).unwrap();
    let _second = clients.recv_timeout(Duration::from_secs(20)).expect("it calls again");
    let is_back = || daemon.admin(&["tables"])[0]["seats"][0]["away"] == false;
    eventually(|| is_back().then_some(()).ok_or("it is still away".into()));
    window.until("the return", |sight| !sight.text().contains("broken"));
}

#[test]
fn a_failed_call_from_the_start_screen_says_why_and_stays_open() {
    let mut daemon = Daemon::start(MAP, &[]);
    daemon.stop();
    let window = Window::open(&[], &[]);
    window.press("Join a game");
    window.enter("not an address");
    window.sees("That is not an address");
    window.press("OK");
    window.enter(daemon.address());
    window.sees("Nobody is hosting a game at 127.0.0.1:");
    window.press("OK");
    window.press("Back");
    window.sees("Play on this computer");
}

#[test]
fn a_window_that_was_killed_gets_its_house_seat_back_or_else_the_usual_offer() {
    let daemon = Daemon::start(MAP, &[]);
    let mut window = join(daemon.address(), "Ada");
    window.sees("Waiting for an opponent");
    window.crash_and_reopen(&["--connect", daemon.address()]);
    window.sees("Ada (you)");
    window.crash_and_reopen(&["--version"]);
    daemon.admin(&["close", "house"]);
    window.crash_and_reopen(&["--connect", daemon.address()]);
    window.press("Accept and play");
}
