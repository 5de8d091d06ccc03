//! Replays the frozen transcripts in `saves/formats/transcripts-1`: whole games as release 0.1.0 spoke them.
//!
//! A transcript has an entry a line. A line that starts with `#` is a comment.
//!
//! | Entry | Meaning |
//! |---|---|
//! | `ada > FRAME` | The peer sends this frame. It connects first, if it has no connection |
//! | `ada < FRAME` | This is the peer's next frame. `closed` is the end of its connection |
//! | `! stop`, `! start` | The daemon stops, or starts again on the same store |
//! | `! deal JSON` | While it is stopped, the stored game of Seven Wonders gets this deal |
//!
//! A frame is its JSON, or a word such as `seat` or `click 1,0`. The lines of a `board` follow it, each after a bar.
//! What differs from run to run is masked: `<id1>` is the first table id or token, and so on. `<same>` is a long value
//! that the peer last got under the same key.
//!
//! To make a new transcript, write all but its `<` entries and run its test with `WARGAME_RECORD=1`.

use std::collections::{BTreeMap, HashMap};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;
use std::{env, fs};

use wargame_tests::{Daemon, project_path};

use super::MAP;

const TIMEOUT: Duration = Duration::from_secs(30);
/// While recording, a peer that gets nothing for so long has got all that is due.
const QUIET: Duration = Duration::from_millis(80);
const BOARD_LINE: &str = "\n    | ";
const WORDS: [(&str, &str); 5] = [("seat", "C"), ("watch", "E"), ("stop", "F"), ("resign", "G"), ("end-turn", "a??")];
/// What is added to a column or a row to make its byte.
const CELL_BASE: u8 = 64;
const ID_LENGTH: usize = 32;
/// A shorter value is written out even if it is the same as before.
const LONG_VALUE: usize = 60;
/// Keys that later releases have added, with their values in these games. A peer ignores what it does not know.
const ADDED_KEYS: [&str; 2] = [r#","left":true"#, r#","silence_limit":900"#];

#[test]
fn the_wargame_is_spoken_as_in_the_first_release() {
    check("wargame.txt");
}

#[test]
fn seven_wonders_is_spoken_as_in_the_first_release() {
    check("wonders.txt");
}

fn check(name: &str) {
    let path = project_path("saves/formats/transcripts-1").join(name);
    let text = fs::read_to_string(&path).expect("the transcript is there");
    let entries = entries(&text);
    let mut session = Session::start();
    if env::var_os("WARGAME_RECORD").is_some() {
        fs::write(&path, session.record(&entries)).expect("the transcript is written");
        return;
    }
    for (line, entry) in &entries {
        if let Some((peer, expected)) = expectation(entry) {
            assert_eq!(session.receive(peer), expected, "{name}:{line}: {peer} gets another frame");
        } else {
            session.carry_out(entry);
        }
    }
    // Only the end of a connection shows that no more frames were to come.
    assert!(session.peers.is_empty(), "{name} leaves a connection open");
}

/// Each entry with the number of its first line.
fn entries(text: &str) -> Vec<(usize, String)> {
    let mut entries: Vec<(usize, String)> = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        match entries.last_mut() {
            Some((_, board)) if line.starts_with(' ') => *board += &format!("\n{line}"),
            _ => entries.push((number, line.into())),
        }
    }
    entries
}

/// The peer and the frame of a `<` entry.
fn expectation(entry: &str) -> Option<(&str, &str)> {
    let (peer, rest) = entry.split_once(' ')?;
    Some((peer, rest.strip_prefix("< ")?))
}

struct Peer {
    stream: BufReader<TcpStream>,
    /// The last value that it got under each path of keys.
    last_values: HashMap<String, String>,
}

impl Peer {
    fn connect(daemon: &Daemon) -> Peer {
        let stream = TcpStream::connect(daemon.address()).expect("the daemon listens");
        stream.set_read_timeout(Some(TIMEOUT)).expect("the socket takes options");
        stream.set_nodelay(true).expect("the socket takes options");
        Peer { stream: BufReader::new(stream), last_values: HashMap::new() }
    }

    fn has_more(&mut self) -> bool {
        self.stream.get_ref().set_read_timeout(Some(QUIET)).expect("the socket takes options");
        let has_more = self.stream.fill_buf().is_ok();
        self.stream.get_ref().set_read_timeout(Some(TIMEOUT)).expect("the socket takes options");
        has_more
    }

    /// Reads up to `end`, and gives what came before it.
    fn read_until(&mut self, end: &str) -> String {
        let mut text = String::new();
        while !text.ends_with(end) {
            assert_ne!(self.stream.read_line(&mut text).expect("the frame goes on"), 0, "cut short: {text}");
        }
        text.truncate(text.len() - end.len());
        text
    }

    /// Reads a frame, as a transcript writes it. It shares no code with the daemon's codec.
    fn read_frame(&mut self) -> String {
        let mut first = [0];
        if self.stream.read(&mut first).expect("a frame comes") == 0 {
            return "closed".into();
        }
        match first[0] {
            b'{' => format!("{{{}", self.read_until("\n")),
            b'@' => format!("board{}", self.read_until("\n\n").replace('\n', BOARD_LINE)),
            b'a' => {
                let mut cell = [0; 2];
                self.stream.read_exact(&mut cell).expect("a click has a cell");
                format!("click {},{}", cell[0] - CELL_BASE, cell[1] - CELL_BASE)
            }
            _ => WORDS.iter().find(|(_, bytes)| bytes.as_bytes() == first).expect("the frame is known").0.into(),
        }
    }

    /// Writes a JSON value with `<same>` for what is long and has not changed.
    fn abridge(&mut self, path: &str, value: &str) -> String {
        let last = self.last_values.insert(path.into(), value.into());
        if !path.is_empty() && value.len() >= LONG_VALUE && last.as_deref() == Some(value) {
            return "<same>".into();
        }
        let Some(inside) = value.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) else { return value.into() };
        let mut abridged = Vec::new();
        for member in members(inside) {
            let (key, value) = member.split_once(':').expect("a member has a key");
            abridged.push(format!("{key}:{}", self.abridge(&format!("{path}{key}"), value)));
        }
        format!("{{{}}}", abridged.join(","))
    }
}

/// Splits the inside of a JSON object at its own commas. Parsing it would hide a change in order or in spelling.
fn members(inside: &str) -> Vec<&str> {
    let mut members = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    let mut is_quoted = false;
    let mut is_escaped = false;
    for (at, letter) in inside.char_indices() {
        match letter {
            _ if is_escaped => is_escaped = false,
            '\\' => is_escaped = true,
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '{' | '[' => depth += 1,
            '}' | ']' => depth -= 1,
            ',' if depth == 0 => {
                members.push(&inside[start..at]);
                start = at + 1;
            }
            _ => {}
        }
    }
    if start < inside.len() {
        members.push(&inside[start..]);
    }
    members
}

/// The bytes of a frame that a transcript names.
fn bytes_of(frame: &str) -> Vec<u8> {
    if let Some((_, bytes)) = WORDS.iter().find(|(word, _)| *word == frame) {
        bytes.as_bytes().into()
    } else if let Some(lines) = frame.strip_prefix("board") {
        format!("@{}\n\n", lines.replace(BOARD_LINE, "\n")).into()
    } else if let Some(cell) = frame.strip_prefix("click ") {
        let byte = |number: &str| number.parse::<u8>().expect("a cell is two numbers") + CELL_BASE;
        [b'a'].into_iter().chain(cell.split(',').map(byte)).collect()
    } else {
        format!("{frame}\n").into()
    }
}

/// Replaces every string that this key has.
fn mask_key(frame: &str, key: &str) -> String {
    let opening = format!("\"{key}\":\"");
    let mut parts = frame.split(&opening);
    let mut masked = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (_, rest) = part.split_once('"').expect("the string ends");
        masked += &format!("{opening}<{key}>\"{rest}");
    }
    masked
}

/// A daemon and the peers of one transcript.
struct Session {
    daemon: Daemon,
    peers: BTreeMap<String, Peer>,
    /// The table ids and tokens, in the order in which they first came.
    ids: Vec<String>,
    /// Until then, a view of Seven Wonders is of a random deal.
    is_deal_fixed: bool,
}

impl Session {
    fn start() -> Session {
        Session { daemon: Daemon::start(MAP, &[]), peers: BTreeMap::new(), ids: Vec::new(), is_deal_fixed: false }
    }

    /// Carries out any entry but a `<`, and says whether it did anything.
    fn carry_out(&mut self, entry: &str) -> bool {
        if entry.is_empty() || entry.starts_with('#') {
            return false;
        }
        if entry == "! stop" {
            self.daemon.signal("TERM");
        } else if entry == "! start" {
            self.daemon.log_line("stopped");
            self.daemon.restart();
        } else if let Some(deal) = entry.strip_prefix("! deal ") {
            self.daemon.log_line("stopped");
            let sql = "UPDATE games SET setup = json_set(setup, '$.deal', json(?))";
            assert_eq!(self.daemon.database().execute(sql, [deal]), Ok(1));
            self.is_deal_fixed = true;
        } else {
            let (peer, frame) = entry.split_once(" > ").unwrap_or_else(|| panic!("not an entry: {entry}"));
            self.send(peer, frame);
        }
        true
    }

    fn send(&mut self, name: &str, frame: &str) {
        let mut frame = frame.to_owned();
        for (number, id) in (1..).zip(&self.ids) {
            frame = frame.replace(&format!("<id{number}>"), id);
        }
        let peer = self.peers.entry(name.into()).or_insert_with(|| Peer::connect(&self.daemon));
        peer.stream.get_mut().write_all(&bytes_of(&frame)).expect("the daemon reads");
    }

    /// The peer's next frame, masked and abridged.
    fn receive(&mut self, name: &str) -> String {
        let frame = self.peer(name).read_frame();
        if frame == "closed" {
            self.peers.remove(name);
            return frame;
        }
        if !self.is_deal_fixed && frame.starts_with(r#"{"type":"view","#) {
            return r#"{"type":"view",<of a random deal>}"#.into();
        }
        let masked = self.mask(&frame);
        self.peer(name).abridge("", &masked)
    }

    fn peer(&mut self, name: &str) -> &mut Peer {
        self.peers.get_mut(name).unwrap_or_else(|| panic!("{name} has no connection"))
    }

    fn mask(&mut self, frame: &str) -> String {
        let is_id = |text: &&str| text.len() == ID_LENGTH && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        let mut masked = mask_key(&mask_key(frame, "fingerprint"), "ended_at");
        for key in ADDED_KEYS {
            masked = masked.replace(key, "");
        }
        for id in frame.split('"').filter(is_id) {
            if !self.ids.iter().any(|known| known == id) {
                self.ids.push(id.into());
            }
        }
        for (number, id) in (1..).zip(&self.ids) {
            masked = masked.replace(id, &format!("<id{number}>"));
        }
        masked
    }

    /// Gives the transcript with the `<` entries that this daemon makes.
    fn record(&mut self, entries: &[(usize, String)]) -> String {
        let mut transcript = String::new();
        for (_, entry) in entries.iter().filter(|(_, entry)| expectation(entry).is_none()) {
            transcript += &format!("{entry}\n");
            if !self.carry_out(entry) {
                continue;
            }
            std::thread::sleep(QUIET);
            let names: Vec<_> = self.peers.keys().cloned().collect();
            for name in names {
                while self.peers.get_mut(&name).is_some_and(Peer::has_more) {
                    transcript += &format!("{name} < {}\n", self.receive(&name));
                }
            }
        }
        transcript
    }
}
