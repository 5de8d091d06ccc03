//! What a connection's frames mean before they reach a table: the opening, the greeting and the choice of table.

use std::ops::ControlFlow;

use serde::Deserialize;
use serde_json::{Map, Value};
use strum::VariantNames;
use tracing::{debug, info};
use wargame_common::protocol::{Frame, Hello, Join, MAX_NAME_LENGTH, Message, Rejection, Reply, Request, VERSION};

use crate::Daemon;
use crate::outbox::{Outbox, encode};
use crate::peer::{Denial, Manner, Peer, PeerId};
use crate::table::{Ask, Input, TableHandle};

pub(super) struct Session {
    id: PeerId,
    daemon: Daemon,
    outbox: Outbox,
    /// Who the peer is, once it has opened with 67, 69 or `hello`.
    peer: Option<Peer>,
    /// The table that it picked, or else the house table.
    table: TableHandle,
    wants_heartbeat: bool,
    /// Whether it has sent `hello`. If that was refused, it must not be taken for a plain peer.
    means_to_be_full: bool,
}

impl Session {
    pub(super) fn new(id: PeerId, daemon: Daemon, outbox: Outbox) -> Session {
        Session {
            id,
            table: daemon.house().clone(),
            daemon,
            outbox,
            peer: None,
            wants_heartbeat: false,
            means_to_be_full: false,
        }
    }

    pub(super) fn wants_heartbeat(&self) -> bool {
        self.wants_heartbeat
    }

    /// Queues a frame, unless it is JSON and the peer is plain.
    pub(super) fn send(&self, frame: &Frame) {
        let manner = self.peer.as_ref().map_or(Manner::Full, |peer| peer.manner);
        if self.outbox.send(encode([frame], manner)).is_err() {
            self.outbox.close();
        }
    }

    /// Tells a peer that has opened, and only such a one, that the daemon is stopping.
    pub(super) fn announce_stop(&self) {
        if self.peer.is_some() {
            self.send(&Frame::json(&Message::Stopping));
        }
    }

    /// Deals with one frame, and says whether the peer is leaving.
    pub(super) async fn handle(&mut self, frame: Frame) -> ControlFlow<()> {
        if matches!(frame, Frame::Seat | Frame::Watch) && self.peer.is_none() && !self.means_to_be_full {
            self.peer = Some(Peer { id: self.id, manner: Manner::Plain, name: None });
        }
        let flow = if frame == Frame::Stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        match (frame, &self.peer) {
            (Frame::Json(line), _) => self.request(&line).await,
            (frame, Some(peer)) => self.table.tell(peer, &self.outbox, Input::Frame(frame)).await,
            (Frame::Stop, None) => {}
            (_, None) if self.means_to_be_full => self.send(&Denial::from(Rejection::HelloFirst).event()),
            (_, None) => debug!("ignored a frame: a connection opens with 67, 69 or hello"),
        }
        flow
    }

    /// Tells the table that the connection has ended.
    pub(super) async fn leave(&self) {
        if let Some(peer) = &self.peer {
            self.table.tell(peer, &self.outbox, Input::Disconnected).await;
        }
    }

    async fn request(&mut self, line: &[u8]) {
        let (reference, verdict) = match serde_json::from_slice::<Map<String, Value>>(line) {
            Ok(mut object) => (object.remove("ref"), self.route(Value::Object(object))),
            Err(error) => (None, Err(error.into())),
        };
        match (verdict, &self.peer) {
            (Ok(Some(ask)), Some(peer)) => self.table.tell(peer, &self.outbox, Input::Request { reference, ask }).await,
            (Ok(_), _) => self.send(&Frame::json(&Message::Ok(Reply::to(reference)))),
            (Err(denial), _) => {
                info!(code = %denial.code, "refused");
                self.send(&denial.reply(reference));
            }
        }
    }

    /// Carries out a request, or gives what to ask of the table.
    fn route(&mut self, object: Value) -> Result<Option<Ask>, Denial> {
        self.means_to_be_full |= object["type"] == "hello";
        let is_general = object["type"].as_str().is_none_or(|name| Request::VARIANTS.contains(&name));
        let request = if is_general { Some(Request::deserialize(&object)?) } else { None };
        match (request, &self.peer) {
            (Some(Request::Hello(hello)), None) => self.greet(hello)?,
            (Some(Request::Hello(_)), Some(_)) => return Err(Rejection::AlreadyGreeted.into()),
            (_, None) => return Err(Rejection::HelloFirst.into()),
            (Some(Request::Pong), _) => {}
            (Some(Request::Join(Join { table, token, .. })), _) => {
                self.table = self.daemon.table(&table).ok_or(Rejection::NoSuchTable)?.clone();
                return Ok(Some(Ask::Join { token }));
            }
            (Some(Request::OfferDraw), _) => return Ok(Some(Ask::OfferDraw)),
            _ => return Ok(Some(Ask::Command(object))),
        }
        Ok(None)
    }

    fn greet(&mut self, Hello { version, name, heartbeat, .. }: Hello) -> Result<(), Rejection> {
        let name = name.map(|name| name.trim().to_owned()).filter(|name| !name.is_empty());
        if version != VERSION {
            return Err(Rejection::BadVersion);
        } else if name
            .as_ref()
            .is_some_and(|name| name.chars().count() > MAX_NAME_LENGTH || name.contains(char::is_control))
        {
            return Err(Rejection::BadName);
        }
        info!(name, "said hello");
        self.peer = Some(Peer { id: self.id, manner: Manner::Full, name });
        self.wants_heartbeat = heartbeat;
        Ok(())
    }
}
