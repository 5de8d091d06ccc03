//! A simulated player or spy, with its connection. Like the window, it sends a command again until it is answered.

use std::collections::VecDeque;

use bytes::{Bytes, BytesMut};
use rand::RngExt;
use serde_json::{Value, json};
use tokio_util::codec::Decoder;
use wargame_common::game::Viewer;
use wargame_common::protocol::{Codec, Frame, Message};

use crate::club::SignedIn;
use crate::contract::Rng;
use crate::wire::input::{Input, TableRequest};
use crate::wire::peer::{Peer, PeerId, PeerKind};

pub(super) fn frames(bytes: &Bytes) -> Vec<Frame> {
    let mut codec = Codec::for_peer();
    let mut buffer = BytesMut::from(&bytes[..]);
    std::iter::from_fn(|| codec.decode(&mut buffer).unwrap()).collect()
}

struct Connection {
    peer: Peer,
    up: VecDeque<Input>,
    /// A frame that shows the game comes with the commands that answer it.
    down: VecDeque<(Frame, Option<Vec<Value>>)>,
}

pub(super) struct Visitor {
    pub(super) viewer: Viewer,
    /// The last frame that showed the game, or its own plan.
    pub(super) seen: Option<Frame>,
    pub(super) signed_in: Option<SignedIn>,
    rank: u64,
    /// How many connections and keys it has used.
    count: u64,
    connection: Option<Connection>,
    intended: Vec<Value>,
    unanswered: Vec<Value>,
}

impl Visitor {
    pub(super) fn new((viewer, rank): (Viewer, u64)) -> Visitor {
        Visitor {
            viewer,
            seen: None,
            signed_in: None,
            rank,
            count: 0,
            connection: None,
            intended: Vec::new(),
            unanswered: Vec::new(),
        }
    }

    pub(super) fn token(&self) -> Option<String> {
        (self.viewer != Viewer::Spy).then(|| format!("token-of-{}-", self.rank))
    }

    pub(super) fn peer(&self) -> Option<Peer> {
        self.connection.as_ref().map(|connection| connection.peer.clone())
    }

    pub(super) fn connect_anew(&mut self) -> Peer {
        self.count += 1;
        let id = PeerId(self.count * 100 + self.rank);
        let token = self.token().unwrap_or_default();
        let peer = Peer { token, signed_in: self.signed_in.clone(), ..Peer::new(id, PeerKind::Full, None) };
        self.connection = Some(Connection { peer: peer.clone(), up: VecDeque::new(), down: VecDeque::new() });
        peer
    }

    /// Loses all that is on the way, in both directions.
    pub(super) fn cut(&mut self) -> Option<Peer> {
        self.connection.take().map(|connection| connection.peer)
    }

    pub(super) fn come_back(&mut self) {
        if self.connection.is_none() {
            self.connect_anew();
            self.send(Input::Request { reference: None, request: TableRequest::join(self.token()) });
            if self.viewer == Viewer::Spy {
                self.send(Input::Frame(Frame::Watch));
            }
            for command in self.unanswered.clone() {
                self.send_command(command);
            }
        }
    }

    fn send(&mut self, input: Input) {
        self.connection.as_mut().unwrap().up.push_back(input);
    }

    fn send_command(&mut self, command: Value) {
        self.send(Input::Request { reference: Some(command["key"].clone()), request: TableRequest::command(command) });
    }

    pub(super) fn act(&mut self, rng: &mut Rng) {
        if self.connection.is_none() {
            self.come_back();
        } else if rng.random_ratio(1, 3000) {
            self.send(Input::Frame(Frame::Resign));
        } else if self.unanswered.is_empty() {
            for mut command in std::mem::take(&mut self.intended) {
                self.count += 1;
                command["key"] = json!(format!("{}-{}", self.rank, self.count));
                // Without its turn, only its key keeps a command from being carried out twice.
                if rng.random() {
                    command.as_object_mut().unwrap().retain(|key, _| key != "turn" && key != "round");
                }
                self.unanswered.push(command.clone());
                self.send_command(command);
            }
        }
    }

    pub(super) fn has_traffic(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| !connection.up.is_empty() || !connection.down.is_empty())
    }

    pub(super) fn next_input(&mut self) -> Option<(Peer, Input)> {
        let connection = self.connection.as_mut()?;
        let input = connection.up.pop_front()?;
        Some((connection.peer.clone(), input))
    }

    pub(super) fn post(&mut self, frame: Frame, answer: Option<Vec<Value>>) {
        self.connection.as_mut().unwrap().down.push_back((frame, answer));
    }

    /// Reads one frame, and gives the key of the command that it acknowledges.
    pub(super) fn read(&mut self) -> Option<String> {
        let (frame, answer) = self.connection.as_mut()?.down.pop_front()?;
        if let Some(answer) = answer {
            self.seen = Some(frame);
            self.intended = answer;
            return None;
        }
        let Frame::Json(line) = frame else { return None };
        let (key, is_ok) = match serde_json::from_slice(&line) {
            Ok(Message::Ok(reply)) => (reply.reference?, true),
            Ok(Message::Error { reference, .. }) => (reference?, false),
            // The game's own events are no `Message`.
            _ => return None,
        };
        self.unanswered.retain(|command| command["key"] != key);
        key.as_str().filter(|_| is_ok).map(Into::into)
    }
}
