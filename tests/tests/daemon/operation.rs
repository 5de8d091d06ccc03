//! What an admin does: `wargamed admin`, the log, metrics and systemd.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixDatagram;
use std::process::Command;

use super::*;

/// The whole HTTP response.
fn fetch(daemon: &Daemon, method: &str, path: &str) -> String {
    let mut socket = TcpStream::connect(daemon.logged_address("http://")).expect("it listens");
    let mut response = String::new();
    write!(socket, "{method} {path} HTTP/1.1\r\nHost: a\r\n\r\n").expect("it reads");
    socket.read_to_string(&mut response).expect("it answers");
    response
}

pub(super) fn get(daemon: &Daemon, path: &str) -> String {
    fetch(daemon, "GET", path)
}

/// The value of a metric, named without its prefix. One that is not there has not been counted yet.
pub(super) fn metric(daemon: &Daemon, name: &str) -> f64 {
    let metrics = get(daemon, "/metrics");
    let value = metrics.lines().find_map(|line| line.strip_prefix(&format!("wargamed_{name} ")));
    value.map_or(0.0, |value| value.parse().expect("it is a number"))
}

#[test]
fn head_gets_the_status_of_get_and_no_body() {
    let daemon = Daemon::start(MAP, &[METRICS]);
    assert_eq!(fetch(&daemon, "HEAD", "/health") + "ok\n", get(&daemon, "/health"));
}

#[test]
fn the_listener_has_a_backlog_for_everyone_who_comes_back_at_once() {
    let daemon = Daemon::start(MAP, &[]);
    daemon.client("");
    let most: usize = fs::read_to_string("/proc/sys/net/core/somaxconn").unwrap().trim().parse().unwrap();
    let listed = Command::new("ss").args(["-Hlnt", "src", daemon.address()]).output().unwrap();
    let line = String::from_utf8(listed.stdout).unwrap();
    assert_eq!(line.split_whitespace().nth(2).unwrap(), most.min(65_535).to_string(), "{line}");
}

#[test]
fn a_backup_elsewhere_needs_no_room_beside_the_store() {
    let daemon = Daemon::start(MAP, &[]);
    new_game(&daemon, json!({}));
    // The daemon itself can now write no file as large as the store.
    daemon.limit("--fsize=4096:");
    let elsewhere = tempfile::tempdir().unwrap();
    let copy = elsewhere.path().join("copy.db");
    daemon.admin(&["backup", copy.to_str().unwrap()]);
    assert!(!daemon.path("data/backups").exists());
    let games = rusqlite::Connection::open(copy).unwrap().query_row("SELECT count(*) FROM games", [], |row| row.get(0));
    assert_eq!(games, Ok(1));
}

#[test]
fn the_admin_sees_tells_kicks_and_closes() {
    let daemon = Daemon::start(MAP, &[]);
    for name in ["data", "data/admin.sock", "data/wargamed.db", "data/identity.pem"] {
        assert_eq!(fs::metadata(daemon.path(name)).unwrap().permissions().mode() & 0o077, 0, "{name}");
    }
    let (id, [mut ada, mut bob], _) = new_game(&daemon, json!({"private": true}));
    assert_eq!(daemon.admin(&["status"])["connections"], 2);
    let tables = String::from_utf8(daemon.command(&["admin", "tables"]).output().unwrap().stdout).unwrap();
    assert!(tables.ends_with(&format!("{id}  wargame   playing  turn 1     Duel (private): Ada, Bob\n")), "{tables}");
    assert_eq!(daemon.admin(&["say", "back", "soon"])["told"], 2);
    assert_eq!(ada.event("announcement")["text"], "back soon");
    daemon.admin(&["kick", &daemon.admin(&["peers"])[0]["peer"].to_string()]);
    assert_eq!(ada.event("closing")["reason"], "kicked");
    daemon.admin(&["close", &id]);
    assert_eq!(bob.event("closing")["reason"], "closed_by_admin");
    for wrong in [["kick", "99"], ["close", "attic"]] {
        let output = daemon.command(&["admin"]).args(wrong).output().unwrap();
        assert!(output.status.code() == Some(1) && output.stderr.starts_with(b"there is no "));
    }
    let [mut host, _guest] = two_players(&daemon);
    daemon.admin(&["close", "house"]);
    host.expect_last("F");
    two_players(&daemon);
}

#[test]
fn the_log_can_be_json_and_sighup_reloads_its_filter() {
    let daemon = Daemon::start(MAP, &[("WARGAMED_LOG_FORMAT", "json")]);
    let (id, [mut ada, _bob], _) = new_game(&daemon, json!({}));
    fs::write(daemon.path("settings.toml"), "log = 'loud'").unwrap();
    daemon.signal("HUP");
    daemon.log_line("kept the log filter");
    fs::write(daemon.path("settings.toml"), "log = 'debug'").unwrap();
    daemon.signal("HUP");
    daemon.log_line("reloaded the log filter");
    ada.ok(attack());
    let line: Value = serde_json::from_str(&daemon.log_line("UnitId")).unwrap();
    assert_eq!((&line["level"], &line["span"]["id"]), (&json!("DEBUG"), &json!(id)));
    assert!(daemon.log().lines().all(|line| serde_json::from_str::<Value>(line).is_ok()));
}

#[test]
fn metrics_count_and_are_off_by_default() {
    assert!(!Daemon::start(MAP, &[]).log().contains("http://"));
    let daemon = Daemon::start(MAP, &[("WARGAMED_METRICS", "127.0.0.1:0")]);
    let (_, [mut ada, _bob], _) = new_game(&daemon, json!({}));
    ada.ok(attack());
    let metrics = get(&daemon, "/metrics");
    for line in ["wargamed_connections 2", "wargamed_tables 2", "wargamed_commands_total 1", "# EOF"] {
        assert!(metrics.lines().any(|found| found == line), "{line}\n{metrics}");
    }
    assert!(get(&daemon, "/").starts_with("HTTP/1.1 404"));
}

#[test]
fn systemd_is_told_when_the_daemon_is_ready_and_when_it_stops() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notify");
    let systemd = UnixDatagram::bind(&path).unwrap();
    systemd.set_read_timeout(Some(std::time::Duration::from_secs(30))).unwrap();
    Daemon::start(MAP, &[("NOTIFY_SOCKET", path.to_str().unwrap())]).stop();
    for state in ["READY=1\n", "STOPPING=1\n"] {
        let mut heard = [0; 64];
        let length = systemd.recv(&mut heard).unwrap();
        assert_eq!(&heard[..length], state.as_bytes());
    }
}

#[test]
fn under_systemd_wrong_settings_have_a_status_that_the_unit_does_not_restart() {
    let status = |variables: &[(&str, &str)]| {
        let mut command = wargame_tests::binary("wargamed");
        command.env("WARGAMED_HOUSE__GRACE", "soon").envs(variables.iter().copied()).output().unwrap().status.code()
    };
    assert_eq!([status(&[]), status(&[("NOTIFY_SOCKET", "/nowhere")])], [Some(1), Some(78)]);
    let unit = fs::read_to_string(wargame_tests::project_path("etc/wargamed.service")).unwrap();
    assert!(unit.contains("\nRestartPreventExitStatus=78\n"));
}
