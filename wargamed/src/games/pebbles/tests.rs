//! A game of Pebbles through the whole daemon: made, played, watched, stopped, restored and finished.
//!
//! What seat 1 sends and gets is held to `tests/transcripts/pebbles.txt`, which the client's tests play against.
//! `WARGAME_RECORD=1` writes that file anew.

use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio_util::codec::Framed;
use wargame_common::game::Level;
use wargame_common::protocol::{Codec, Frame};

use crate::{Daemon, Options, advice};

const TIMEOUT: Duration = Duration::from_secs(30);
const HEADING: &str = "\
# A game of Pebbles as seat 1 has it: `>` is a frame that it sends, and `<` one that it gets. A frame is its JSON, or a
# word. TABLE and TOKEN stand for random ids. After `< stop` the daemon starts again, and the player connects anew.
";

/// A daemon with a store, on a loopback port.
struct Server {
    daemon: Daemon,
    address: std::net::SocketAddr,
}

impl Server {
    async fn start(data_dir: &Path) -> Server {
        let options = Options { data_dir: Some(data_dir.into()), ..Options::for_tests() };
        let daemon = Daemon::open(options).await.unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let serving = daemon.clone();
        tokio::spawn(async move { serving.serve(listener, std::future::pending::<()>()).await });
        Server { daemon, address }
    }

    async fn connect(&self, name: &str) -> Peer {
        let socket = TcpStream::connect(self.address).await.unwrap();
        let mut peer = Peer { wire: Framed::new(socket, Codec::for_peer()), transcript: String::new() };
        peer.ask(json!({"type": "hello", "version": 1, "name": name})).await;
        peer
    }
}

/// A full peer that writes down every frame.
struct Peer {
    wire: Framed<TcpStream, Codec>,
    transcript: String,
}

impl Peer {
    fn note(&mut self, direction: char, frame: &Frame) {
        let text = match frame {
            Frame::Json(line) => String::from_utf8_lossy(line).into(),
            word => format!("{word:?}").to_lowercase(),
        };
        self.transcript += &format!("{direction} {text}\n");
    }

    async fn send(&mut self, frame: Frame) {
        self.note('>', &frame);
        self.wire.send(frame).await.unwrap();
    }

    async fn receive(&mut self) -> Frame {
        let frame = tokio::time::timeout(TIMEOUT, self.wire.next()).await.unwrap().unwrap().unwrap();
        self.note('<', &frame);
        frame
    }

    /// Reads up to the next message of one of these types.
    async fn until(&mut self, types: &[&str]) -> Value {
        loop {
            if let Frame::Json(line) = self.receive().await {
                let message: Value = serde_json::from_slice(&line).unwrap();
                if types.iter().any(|name| message["type"] == *name) {
                    return message;
                }
            }
        }
    }

    async fn ask(&mut self, request: Value) -> Value {
        self.send(Frame::json(&request)).await;
        self.until(&["ok", "error"]).await
    }

    async fn view(&mut self) -> Value {
        self.until(&["view"]).await
    }

    /// Reads until the daemon closes the connection, and gives all that was sent and received.
    async fn hang_up(mut self) -> String {
        while self.receive().await != Frame::Stop {}
        self.transcript
    }
}

fn take(count: u8) -> Value {
    json!({"type": "take", "count": count})
}

/// One of the peers takes pebbles. Gives the view that the last of them, the spy, then gets.
async fn play(peers: [&mut Peer; 3], player: usize, count: u8) -> Value {
    assert_eq!(peers[player].ask(take(count)).await["type"], "ok");
    let mut view = Value::Null;
    for peer in peers {
        assert_eq!(peer.until(&["resolved"]).await, json!({"type": "resolved", "seat": player + 1, "count": count}));
        view = peer.view().await;
    }
    view
}

async fn watch(server: &Server, table: &Value) -> (Peer, Value) {
    let mut spy = server.connect("Eve").await;
    spy.ask(json!({"type": "join", "table": table})).await;
    spy.send(Frame::Watch).await;
    let view = spy.view().await;
    (spy, view)
}

#[tokio::test]
async fn it_is_made_played_watched_restored_and_finished() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path()).await;
    let mut ada = server.connect("Ada").await;
    let created = ada.ask(json!({"type": "create", "game": "pebbles"})).await;
    let table = &created["table"];
    ada.send(Frame::Seat).await;
    ada.until(&["waiting"]).await;
    let mut bob = server.connect("Bob").await;
    let bobs_token = bob.ask(json!({"type": "join", "table": table})).await["token"].clone();
    bob.send(Frame::Seat).await;
    ada.view().await;
    let (mut eve, first) = watch(&server, table).await;
    assert_eq!(first, json!({"type": "view", "heap": 10, "turn": 1, "seat": null, "to_play": 1, "winner": null}));

    assert_eq!(ada.ask(take(4)).await["code"], "bad_count");
    assert_eq!(bob.ask(take(1)).await["code"], "not_your_turn");
    assert_eq!(eve.ask(take(1)).await["code"], "not_seated");
    play([&mut ada, &mut bob, &mut eve], 0, 2).await;
    let before_the_stop = play([&mut ada, &mut bob, &mut eve], 1, 1).await;
    let ((), mut transcript, ..) = tokio::join!(server.daemon.stop(), ada.hang_up(), bob.hang_up(), eve.hang_up());

    let server = Server::start(folder.path()).await;
    let (mut eve, restored) = watch(&server, table).await;
    assert_eq!(restored, before_the_stop);
    let mut ada = server.connect("Ada").await;
    ada.ask(json!({"type": "join", "table": table, "token": created["token"]})).await;
    ada.view().await;
    let mut bob = server.connect("Bob").await;
    bob.ask(json!({"type": "join", "table": table, "token": bobs_token})).await;
    ada.until(&["table"]).await;
    play([&mut ada, &mut bob, &mut eve], 0, 3).await;
    play([&mut ada, &mut bob, &mut eve], 1, 1).await;
    let end = play([&mut ada, &mut bob, &mut eve], 0, 3).await;
    assert_eq!(end["winner"], 1);

    let record = eve.ask(json!({"type": "records"})).await["records"]["games"][0].clone();
    assert_eq!(record["game"], "pebbles");
    let replay = eve.ask(json!({"type": "replay", "record": record["record"]})).await;
    assert!(replay["replay"].as_str().unwrap().contains("last_pebble"), "{replay}");

    transcript += &ada.transcript;
    let masked =
        transcript.replace(table.as_str().unwrap(), "TABLE").replace(created["token"].as_str().unwrap(), "TOKEN");
    assert_is_recorded(&format!("{HEADING}{masked}"));
}

fn assert_is_recorded(transcript: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/transcripts/pebbles.txt");
    if env::var_os("WARGAME_RECORD").is_some() {
        fs::write(&path, transcript).unwrap();
    }
    assert_eq!(transcript, fs::read_to_string(path).unwrap());
}

#[test]
fn advice_knows_it_by_its_name() {
    let view = r#"{"type":"view","heap":10,"turn":1,"seat":1,"to_play":1,"winner":null}"#;
    assert_eq!(advice::commands("pebbles", view, "{}", Level::Hard).unwrap(), r#"[{"type":"take","count":2}]"#);
}
