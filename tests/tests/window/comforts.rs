//! Preferences, themes, the signal, rest, and finding servers.

use std::process::Command;
use std::time::Duration;

use super::*;

#[test]
fn preferences_the_size_and_the_last_server_are_remembered() {
    let daemon = Daemon::start(MAP, &[]);
    let mut window = Window::open(&[], &[]);
    window.press("Join a game");
    window.enter(daemon.address());
    window.press("New table");
    window.keys("ctrl+p");
    window.press("→");
    window.sees("Custard pies");
    window.press("Français");
    window.xdotool(&["search", "--class", "wargame", "windowsize", "1000", "640"]);
    window.until("its new size", |sight| sight.size == [1000, 640]);
    window.keys("Escape ctrl+q");
    assert!(window.exit_status().success());

    window.crash_and_reopen(&[]);
    assert_eq!(window.sees("bataille de tartes").size, [1000, 640]);
    window.press("Rejoindre une partie");
    window.press(daemon.address());
    window.sees("@circle & Co");
}

#[test]
fn a_broken_theme_is_named_and_the_rest_of_it_applies() {
    let files =
        [("mine/en.ftl", "piece-truck = Lorry\nturn = { $nope }"), ("mine/units/truck.svg", "junk"), ("a.map", MAP)];
    let window = Window::open(&["--local", "--map", "a.map", "--theme", "mine"], &files);
    let text = window.sees("Part of the theme cannot be used").text();
    assert!(text.contains("units/truck.svg: this is not an SVG") && text.contains("en.ftl: “turn” uses"), "{text}");
    window.keys("Return");
    its_turn(&window);
    window.hover((1, 1));
    assert!(window.sees("Lorry #3").text().contains("Turn 1 Blue"));
}

#[test]
fn the_help_has_the_figures_of_the_rules_in_play() {
    let rules = include_str!("../../../etc/rules/classic.toml")
        .replace("move = 7", "move = 77")
        .replace("cost = 10", "cost = 66");
    let window =
        Window::open(&["--local", "--map", "a.map", "--rules", "r.toml"], &[("a.map", MAP), ("r.toml", &rules)]);
    its_turn(&window);
    window.keys("F1");
    for (topic, figures) in [("Units", "20 77 3 1 3 4 3"), ("Ground", "1 3 4 66"), ("Damage", "13 12 12 10 13 12 12")] {
        window.press(topic);
        window.sees(figures);
    }
}

#[test]
fn the_title_and_the_bell_say_when_the_turn_comes() {
    let daemon = Daemon::start(MAP, &[]);
    let mut ada = daemon.client("Ada");
    ada.sit();
    let window = Window::open(&["--connect", daemon.address()], &[]);
    window.press("Accept and play");
    let sight = window.sees("Ada plans attacks");
    assert_eq!((sight.title.as_str(), sight.bells), ("Wargame", 0));
    assert!(!sight.buttons().contains(&"Hint".into()));
    ada.ok(serde_json::json!({"type": "end_turn"}));
    assert_eq!(window.until("the signal", |sight| sight.title.contains("Your turn")).bells, 1);
}

#[test]
fn an_idle_window_never_wakes() {
    let window = Window::open(&["--local", "--map", "two-fords"], &[]);
    its_turn(&window);
    let wakings = || -> Vec<String> {
        let threads = fs::read_dir(format!("/proc/{}/task", window.pid())).unwrap().flatten();
        let status = threads.filter_map(|thread| fs::read_to_string(thread.path().join("status")).ok());
        status.map(|status| status.lines().filter(|line| line.contains("ctxt_switches")).collect()).collect()
    };
    wargame_tests::eventually(|| {
        let before = wakings();
        std::thread::sleep(Duration::from_secs(6));
        (wakings() == before).then_some(()).ok_or(format!("{before:?} became {:?}", wakings()))
    });
}

/// It runs itself again in a network of its own that has only loopback, so that no packet leaves the machine.
#[test]
fn a_daemon_that_is_announced_and_a_hosted_game_appear_until_they_stop() {
    const INSIDE: &str = "WARGAME_TEST_OWN_NETWORK";
    if std::env::var_os(INSIDE).is_none() {
        let binaries = std::path::Path::new(wargame_tests::binary("wargamed").get_program()).with_file_name("");
        let mut again = Command::new("unshare");
        again.args([
            "--net",
            "--map-root-user",
            "sh",
            "-c",
            "PATH=$PATH:/sbin ip link set lo up multicast on && exec \"$@\"",
            "sh",
        ]);
        again.arg(std::env::current_exe().unwrap()).args(["--exact", std::thread::current().name().unwrap()]);
        let output = again.env(INSIDE, "1").env("WARGAME_TEST_BINARIES", binaries).output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
        return assert!(report.contains(" 1 passed"), "{report}");
    }
    let searching = [(Window::PREFERENCES, "")];
    let mut club = Daemon::start(MAP, &[("WARGAMED_ANNOUNCE", "The @club")]);
    let quiet = Daemon::start(MAP, &[]);
    let _host = Window::open(&["--host", "--name", "Ada"], &searching);
    let window = Window::open(&[], &searching);
    window.press("Join a game");
    window.sees("127.0.0.1:6467 Ada");
    assert!(!window.sees("The @club").text().contains(quiet.address()));
    window.press("The @club");
    window.sees("House table");
    window.press("Back");
    window.press("Join a game");
    window.sees("The @club");
    club.stop();
    window.until("the club to go", |sight| !sight.text().contains("The @club"));
}
