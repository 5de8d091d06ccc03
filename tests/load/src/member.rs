//! A player or a spy, in the protocol of each server. It keeps no state of the game.

use bytes::BytesMut;
use serde_json::{Value, json};
use wargame_common::protocol::{Codec, Frame};

use crate::Result;
use crate::link::{Address, BINARY, Link, TEXT};
use crate::server::Kind;

/// The first bytes of Colyseus's messages.
const JOIN_ROOM: u8 = 10;
const ROOM_DATA: u8 = 13;
const ROOM_STATE_PATCH: u8 = 15;
const CODE_MASK: u8 = 31;

pub(crate) struct Member {
    kind: Kind,
    pub(crate) link: Link,
    codec: Codec,
    /// What a WebSocket has brought from the daemon, and is not used yet.
    payload: BytesMut,
    /// The daemon's, for its seat.
    pub(crate) token: Value,
}

fn text(value: &Value) -> Result<&str> {
    Ok(value.as_str().ok_or("an answer lacks a key")?)
}

impl Member {
    fn new(address: &Address, link: Link) -> Member {
        Member { kind: address.kind, link, codec: Codec::for_peer(), payload: BytesMut::new(), token: Value::Null }
    }

    /// Says hello to the daemon.
    pub(crate) async fn greet(address: &Address) -> Result<Member> {
        let is_browser = address.kind == Kind::WargamedWeb;
        let link = if is_browser { Link::websocket(address, "/play").await? } else { Link::open(address).await? };
        let mut member = Member::new(address, link);
        let mut hello = json!({"type": "hello", "version": 1, "name": "Player", "heartbeat": address.heartbeat});
        hello["changes"] = is_browser.into();
        member.ask(hello).await?;
        Ok(member)
    }

    /// Takes the next place at a table. The first member makes it, and may give it another id. The third on are spies.
    pub(crate) async fn join(address: &Address, table: &mut String, rank: usize, board: &str) -> Result<Member> {
        match address.kind {
            Kind::Wargamed | Kind::WargamedWeb | Kind::WargamedTls | Kind::WargamedOther => {
                let mut member = Member::greet(address).await?;
                let request = match rank {
                    0 => json!({"type": "create", "game": "wargame", "board": board}),
                    _ => json!({"type": "join", "table": table}),
                };
                let mut reply = member.ask(request).await?;
                *table = text(&reply["table"])?.into();
                member.token = reply["token"].take();
                member.send(if rank < 2 { b"C" } else { b"E" }).await?;
                member.hear().await?;
                Ok(member)
            }
            Kind::Relay => {
                let mut member = Member::new(address, Link::open(address).await?);
                member.link.write(format!("{table:16}").as_bytes()).await?;
                member.hear().await?;
                Ok(member)
            }
            Kind::Colyseus | Kind::ColyseusPatches => {
                let path = if rank == 0 { "create/duel".into() } else { format!("joinById/{table}") };
                let seat: Value =
                    serde_json::from_str(&Link::fetch(address, &format!("POST /matchmake/{path}"), "{}").await?)?;
                *table = text(&seat["roomId"])?.into();
                let path = format!("/{}/{table}?sessionId={}", text(&seat["processId"])?, text(&seat["sessionId"])?);
                let mut link = Link::websocket(address, &path).await?;
                while link.next_message().await?[0] & CODE_MASK != JOIN_ROOM {}
                link.send_message(BINARY, &[JOIN_ROOM]).await?;
                Ok(Member::new(address, link))
            }
            Kind::Boardgame | Kind::BoardgameFiles => {
                let mut link = Link::websocket(address, "/socket.io/?EIO=4&transport=websocket").await?;
                let sync = json!(["sync", table, (rank < 2).then(|| rank.to_string()), null, 2]);
                for (awaited, answer) in [("0", "40/duel,".into()), ("40", format!("42/duel,{sync}"))] {
                    while !link.next_message().await?.starts_with(awaited.as_bytes()) {}
                    link.send_message(TEXT, answer.as_bytes()).await?;
                }
                while !link.next_message().await?.starts_with(b"42/duel,[\"sync\"") {}
                Ok(Member::new(address, link))
            }
        }
    }

    /// Sends a peer the move of this rank, as `tests/peers/rules.js` has them: each unit steps out, and later back.
    pub(crate) async fn send_move(&mut self, table: &str, rank: usize) -> Result<()> {
        const UNITS_EACH: usize = 12;
        let player = rank % 2;
        let row = rank / 2 % UNITS_EACH;
        let is_out = (rank / 2 / UNITS_EACH).is_multiple_of(2);
        let [unit, x, y] = [player * UNITS_EACH + row, [2, 17][player] + usize::from(is_out), row].map(|it| it as u8);
        match self.kind {
            // In MessagePack: the string "m", then an array of three small numbers.
            Kind::Colyseus | Kind::ColyseusPatches => {
                self.link.send_message(BINARY, &[ROOM_DATA, 0xa1, b'm', 0x93, unit, x, y]).await
            }
            Kind::Boardgame | Kind::BoardgameFiles => {
                let payload = json!({"type": "m", "args": [unit, x, y], "playerID": player.to_string()});
                let event =
                    json!(["update", {"type": "MAKE_MOVE", "payload": payload}, rank, table, player.to_string()]);
                self.link.send_message(TEXT, format!("42/duel,{event}").as_bytes()).await
            }
            _ => self.link.write(&[unit, x, y, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]).await,
        }
    }

    /// Waits for what everyone at the table is sent next: a move, or from the daemon a board.
    pub(crate) async fn hear(&mut self) -> Result<()> {
        match self.kind {
            Kind::Wargamed | Kind::WargamedTls | Kind::WargamedOther => {
                while !matches!(self.frame().await?, Frame::Board(_)) {}
            }
            Kind::WargamedWeb => {
                self.message("changes").await?;
            }
            Kind::Relay => {
                self.link.take(16).await?;
            }
            Kind::Colyseus | Kind::ColyseusPatches => {
                while ![ROOM_DATA, ROOM_STATE_PATCH].contains(&(self.link.next_message().await?[0] & CODE_MASK)) {}
            }
            Kind::Boardgame | Kind::BoardgameFiles => loop {
                match &self.link.next_message().await?[..] {
                    b"2" => self.link.send_message(TEXT, b"3").await?,
                    message if message.starts_with(b"42/duel,[\"update\"") => break,
                    _ => {}
                }
            },
        }
        Ok(())
    }

    /// Sends the daemon frames.
    pub(crate) async fn send(&mut self, bytes: &[u8]) -> Result<()> {
        match self.kind {
            Kind::WargamedWeb => self.link.send_message(BINARY, bytes).await,
            _ => self.link.write(bytes).await,
        }
    }

    async fn any_frame(&mut self) -> Result<Frame> {
        let is_browser = self.kind == Kind::WargamedWeb;
        loop {
            match self.codec.read(if is_browser { &mut self.payload } else { &mut self.link.input })? {
                Some(frame) => return Ok(frame),
                None if is_browser => self.payload.unsplit(self.link.next_message().await?),
                None => self.link.read_more().await?,
            }
        }
    }

    /// The daemon's next frame. The load is legal, so a refusal voids the trial.
    pub(crate) async fn frame(&mut self) -> Result<Frame> {
        match self.any_frame().await? {
            Frame::Json(line) if is_a(&line, b"error") || is_a(&line, b"refused") => {
                Err(String::from_utf8_lossy(&line).into())
            }
            frame => Ok(frame),
        }
    }

    /// Sends frames of which the last is a request, and says whether that was carried out. Refusals are expected.
    pub(crate) async fn try_sending(&mut self, frames: &str) -> Result<bool> {
        self.send(frames.as_bytes()).await?;
        loop {
            if let Frame::Json(line) = self.any_frame().await?
                && (is_a(&line, b"ok") || is_a(&line, b"error"))
            {
                return Ok(is_a(&line, b"ok"));
            }
        }
    }

    /// Skips to the daemon's next message of this type.
    pub(crate) async fn message(&mut self, kind: &str) -> Result<bytes::Bytes> {
        loop {
            match self.frame().await? {
                Frame::Json(line) if is_a(&line, kind.as_bytes()) => return Ok(line),
                _ => {}
            }
        }
    }

    pub(crate) async fn ask(&mut self, request: Value) -> Result<Value> {
        self.send(format!("{request}\n").as_bytes()).await?;
        Ok(serde_json::from_slice(&self.message("ok").await?)?)
    }
}

fn is_a(line: &[u8], kind: &[u8]) -> bool {
    line.strip_prefix(b"{\"type\":\"")
        .and_then(|rest| rest.strip_prefix(kind))
        .is_some_and(|rest| rest.starts_with(b"\""))
}
