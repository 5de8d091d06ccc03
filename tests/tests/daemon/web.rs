//! HTTP and WebSocket on the daemon's one port, as a program sees them, and what browsers ask of a table.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use tempfile::TempDir;
use tungstenite::client::IntoClientRequest;
use tungstenite::{HandshakeError, Message, WebSocket};

use super::operation::metric;
use super::*;

const PAGE: &str = "<head><title>Wargame</title></head>";

/// A daemon that serves a client of a few bytes.
fn serving(variables: &[(&str, &str)]) -> (Daemon, TempDir) {
    let client = tempfile::tempdir().expect("a temporary folder");
    for (name, text) in [("index.html", PAGE), ("a-1.js", "plain"), ("a-1.js.gz", "packed"), ("preview-1.png", "")] {
        fs::write(client.path().join(name), text).expect("the file is written");
    }
    let folder = [("WARGAMED_WEB__CLIENT", client.path().to_str().expect("its name is text"))];
    (Daemon::start(MAP, &[variables, &folder].concat()), client)
}

/// All that the daemon answers to these bytes.
fn answer_to(daemon: &Daemon, request: &str) -> String {
    let mut socket = TcpStream::connect(daemon.address()).expect("the daemon listens");
    socket.set_read_timeout(Some(Duration::from_secs(30))).expect("the socket takes options");
    socket.write_all(request.as_bytes()).expect("the daemon reads");
    let mut answer = String::new();
    socket.read_to_string(&mut answer).expect("the daemon answers");
    answer
}

fn get(daemon: &Daemon, path: &str) -> String {
    answer_to(daemon, &format!("GET {path} HTTP/1.1\r\nHost: club.test\r\n\r\n"))
}

#[track_caller]
fn assert_has(answer: &str, status: u16, parts: &[&str]) {
    assert!(answer.starts_with(&format!("HTTP/1.1 {status} ")), "{answer}");
    for part in parts {
        assert!(answer.contains(part), "no `{part}` in:\n{answer}");
    }
}

/// Opens `/play` with these headers, or gives the status of the refusal.
fn websocket(daemon: &Daemon, headers: &[(&'static str, &str)]) -> Result<WebSocket<TcpStream>, u16> {
    let mut request = "ws://club.test/play".into_client_request().expect("it is an address");
    for (name, value) in headers {
        request.headers_mut().insert(*name, value.parse().expect("it is a header"));
    }
    let socket = TcpStream::connect(daemon.address()).expect("the daemon listens");
    socket.set_read_timeout(Some(Duration::from_secs(30))).expect("the socket takes options");
    match tungstenite::client(request, socket) {
        Ok((socket, _)) => Ok(socket),
        Err(HandshakeError::Failure(tungstenite::Error::Http(answer))) => Err(answer.status().as_u16()),
        Err(error) => panic!("{error}"),
    }
}

/// Reads binary messages until their bytes hold this text.
fn read_until(socket: &mut WebSocket<TcpStream>, wanted: &str) -> String {
    let mut heard = String::new();
    while !heard.contains(wanted) {
        let Message::Binary(bytes) = socket.read().expect("a message comes") else {
            panic!("no `{wanted}` in {heard}")
        };
        heard += str::from_utf8(&bytes).expect("it is text");
    }
    heard
}

#[test]
fn each_address_of_the_page_leads_back_to_its_files() {
    let (daemon, _client) = serving(&[]);
    let guards = ["content-security-policy: default-src 'none'", "referrer-policy: no-referrer", "no-cache"];
    for (path, base) in [("/", "./"), ("/t/house", "../"), ("/r/house/0", "../../"), ("/?from=chat", "./")] {
        let page = get(&daemon, path);
        assert_has(&page, 200, &guards);
        assert_has(&page, 200, &[&format!(r#"<base href="{base}">"#)]);
    }
    for path in ["/t/", "/r/house/x", "/files/index.html", "/files/../settings.toml", "/metrics"] {
        assert_has(&get(&daemon, path), 404, &[]);
    }
    assert_has(&answer_to(&daemon, "POST / HTTP/1.1\r\n\r\n"), 405, &["allow: GET, HEAD"]);
    assert_has(&get(&daemon, "/play"), 400, &["WebSocket"]);
}

#[test]
fn a_file_is_packed_for_whoever_takes_that_and_kept_for_good() {
    let (daemon, _client) = serving(&[]);
    for (accepted, body) in [("br, gzip", "\r\npacked"), ("gzip;q=0", "\r\nplain"), ("identity", "\r\nplain")] {
        let answer = answer_to(&daemon, &format!("GET /files/a-1.js HTTP/1.1\r\nAccept-Encoding: {accepted}\r\n\r\n"));
        assert_has(&answer, 200, &[body, "immutable", "text/javascript"]);
    }
}

#[test]
fn a_daemon_without_the_client_says_how_to_add_it() {
    assert_has(&get(&Daemon::start(MAP, &[]), "/"), 200, &["make web"]);
}

#[test]
fn a_link_has_a_preview_in_which_names_stay_text_unless_its_table_is_private() {
    let (daemon, _client) = serving(&[]);
    let page_of_table = |is_private: bool| {
        let mut host = daemon.client(r#""><script>"#);
        let reply = host.ok(json!({"type": "create", "game": "wargame", "private": is_private}));
        host.sit();
        host.ok(json!({"type": "chat", "text": ""}));
        get(&daemon, &format!("/t/{}", reply["table"].as_str().unwrap()))
    };
    let title = "Duel · &quot;&gt;&lt;script&gt; · Wargame";
    let picture = r#"content="http://club.test/files/preview-1.png""#;
    assert_has(&page_of_table(false), 200, &[&format!("<title>{title}<"), &format!(r#"content="{title}""#), picture]);
    let private = page_of_table(true);
    assert!(private.contains("<title>Wargame<") && !private.contains("og:"), "{private}");
}

#[test]
fn a_websocket_carries_the_same_bytes_however_they_are_cut() {
    let daemon = Daemon::start(MAP, &[]);
    let mut host = daemon.open("C");
    host.board("seat: 1");
    let mut guest = websocket(&daemon, &[]).unwrap();
    guest.send(Message::text(r#"{"type":"hel"#)).unwrap();
    guest.send(Message::binary("lo\",\"version\":1}\nC")).unwrap();
    read_until(&mut guest, "seat: 2");
    guest.send(Message::text("G")).unwrap();
    host.board("to-play: 1");
    host.expect("G");
}

#[test]
fn only_the_daemons_own_pages_and_programs_may_open_a_websocket() {
    let daemon = Daemon::start(MAP, &[("WARGAMED_WEB__PUBLIC_URL", "https://public.test/games")]);
    for (origin, refusal) in [
        ("http://club.test", None),
        ("https://public.test", None),
        ("http://public.test", Some(403)),
        ("http://club.test.other.test", Some(403)),
        ("http://club.test:8080", Some(403)),
        ("null", Some(403)),
    ] {
        assert_eq!(websocket(&daemon, &[("origin", origin)]).err(), refusal, "{origin}");
    }
}

#[test]
fn frames_that_start_as_http_does_are_served_as_frames() {
    let daemon = Daemon::start(MAP, &[]);
    daemon.open("E").board("name: Duel");
    daemon.open("GE\n").board("name: Duel");
}

#[test]
fn bad_endless_and_slow_requests_are_refused() {
    let daemon = Daemon::start(MAP, &[METRICS]);
    assert_has(&answer_to(&daemon, "GET / SMTP\r\n\r\n"), 400, &[]);
    assert_has(&answer_to(&daemon, &format!("GET / HTTP/1.1\r\nA: {}", "a".repeat(40_000))), 431, &[]);
    assert_has(&answer_to(&daemon, "GET / HTTP/1.1\r\nA: "), 408, &[]);
    assert_eq!(metric(&daemon, "http_requests_total"), 0.0);
}

#[test]
fn only_a_listed_proxy_is_believed_and_its_peers_have_their_own_limits() {
    let one_connection = ("WARGAMED_LIMITS__CONNECTIONS_PER_ADDRESS", "1");
    let reply_to = |daemon: &Daemon, peer: &str| {
        let mut socket = websocket(daemon, &[("x-forwarded-for", peer)]).unwrap();
        socket.send(Message::text("{\"type\":\"hello\",\"version\":1}\n")).unwrap();
        (read_until(&mut socket, "}\n"), socket)
    };
    let listed = Daemon::start(MAP, &[one_connection, ("WARGAMED_WEB__PROXIES", "127.0.0.1")]);
    let unlisted = Daemon::start(MAP, &[one_connection]);
    for (daemon, first, second, is_welcome) in [
        (&listed, "192.0.2.1", "192.0.2.2", true),
        (&listed, "192.0.2.3", "192.0.2.4, 192.0.2.3", false),
        (&listed, "127.0.0.9", "127.0.0.9", false),
        (&unlisted, "192.0.2.1", "192.0.2.2", false),
    ] {
        let (greeting, _open) = reply_to(daemon, first);
        assert!(greeting.contains(r#""ok""#), "{greeting}");
        let (reply, _) = reply_to(daemon, second);
        assert_eq!(!reply.contains("too_many_connections"), is_welcome, "{second}: {reply}");
    }
}

#[test]
fn no_link_leads_a_stranger_to_a_hotseat_table() {
    let daemon = Daemon::start(MAP, &[]);
    let mut ada = daemon.client("Ada");
    let table = ada.ok(json!({"type": "create", "game": "wargame", "hotseat": true}))["table"].take();
    ada.sit();
    let mut other = daemon.client("Bob");
    assert_eq!(other.error(json!({"type": "join", "table": table})), "hotseat_table");
    assert_eq!(other.ok(json!({"type": "list"}))["lobby"]["tables"].as_array().unwrap().len(), 1);
    other.ok(json!({"type": "join", "table": table, "hotseat": true}));
    other.sit();
    assert!(ada.ok(json!({"type": "save"}))["saved"].is_string());
}

#[test]
fn advice_is_for_whoever_is_awaited_and_can_be_followed() {
    let daemon = Daemon::start(MAP, &[]);
    let (_, [mut ada, mut bob], _) = new_game(&daemon, json!({}));
    assert_eq!(bob.error(json!({"type": "advise"})), "not_your_turn");
    ada.ok(json!({"type": "advise"}));
    for command in ada.event("advice")["commands"].as_array().unwrap() {
        ada.ok(command.clone());
    }
    bob.board("to-play: 2");
}

#[test]
fn a_peer_that_asks_for_changes_gets_each_turn_in_one_numbered_message() {
    let daemon = Daemon::start(MAP, &[]);
    let [mut host, mut guest] = two_players(&daemon);
    let mut spy = daemon.open("{\"type\":\"hello\",\"version\":1,\"changes\":true}\nE");
    spy.message("ok");
    spy.message("table");
    let first = spy.message("changes");
    assert_eq!(first["view"], json!([daemon.open("E").board("")]));

    host.send("aA@aC@a??");
    guest.board("to-play: 2");
    guest.send("a??");
    let half = spy.message("changes");
    assert_eq!((&half["number"], &half["view"][1]), (&json!(2), &json!("2")));
    let turn = spy.message("changes");
    assert_eq!((&turn["number"], &turn["news"][0]["events"][0]["event"]), (&json!(3), &json!("fought")));
}
