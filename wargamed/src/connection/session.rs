//! What a connection's frames mean before they reach a table: the opening, the lobby and the choice of table.

use std::net::IpAddr;
use std::ops::ControlFlow;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Map, Value};
use strum::VariantNames;
use tokio::sync::watch;
use tracing::{debug, info};
use wargame_common::game::Viewer;
use wargame_common::protocol::{
    Frame, HOUSE_TABLE, Hello, Join, MAX_NAME_LENGTH, Message, Rejection, Reply, Request, VERSION,
};

use super::feed::Wishes;
use crate::outbox::{Outbox, encode};
use crate::peer::{Denial, Manner, Peer, PeerId};
use crate::records;
use crate::shared::Shared;
use crate::table::{Ask, Input, Receipt, TableHandle};

pub(super) struct Session {
    shared: Arc<Shared>,
    id: PeerId,
    party: Option<IpAddr>,
    outbox: Outbox,
    wishes: watch::Sender<Wishes>,
    /// Who the peer is, once it has opened with 67, 69 or `hello`.
    peer: Option<Peer>,
    /// Whether it has sent `hello`. If that was refused, it must not be taken for a plain peer.
    means_to_be_full: bool,
    /// The table that it picked. Without one, its frames go to the house table.
    table: Option<TableHandle>,
    /// Its place at that table.
    place: Option<Viewer>,
}

/// Who answers a request.
enum Route {
    Done(Box<Reply>),
    /// The table that is picked.
    Table(Ask),
    /// Another table, which becomes the picked one if it agrees.
    Pick(TableHandle, Ask),
}

impl Session {
    pub(super) fn new(
        shared: Arc<Shared>,
        id: PeerId,
        party: Option<IpAddr>,
        outbox: Outbox,
        wishes: watch::Sender<Wishes>,
    ) -> Session {
        Session { shared, id, party, outbox, wishes, peer: None, means_to_be_full: false, table: None, place: None }
    }

    pub(super) fn is_open(&self) -> bool {
        self.peer.is_some()
    }

    pub(super) fn is_seated(&self) -> bool {
        matches!(self.place, Some(Viewer::Player(_)))
    }

    pub(super) fn wants_heartbeat(&self) -> bool {
        self.wishes.borrow().heartbeat
    }

    /// Queues a message, if the peer is a full one.
    pub(super) fn tell(&self, message: &Message) {
        if self.is_open() {
            self.send(&Frame::json(message));
        }
    }

    /// Queues a frame, unless it is JSON and the peer is plain.
    fn send(&self, frame: &Frame) {
        self.outbox.send(encode([frame], self.peer.as_ref().map_or(Manner::Full, |peer| peer.manner)));
    }

    /// Deals with one frame, and says whether the peer is leaving.
    pub(super) async fn handle(&mut self, frame: Frame) -> ControlFlow<()> {
        if matches!(frame, Frame::Seat | Frame::Watch) && self.peer.is_none() && !self.means_to_be_full {
            self.peer = Some(Peer::new(self.id, Manner::Plain, None));
            if !self.shared.options.has_house {
                self.outbox.close();
            }
        }
        let flow = if frame == Frame::Stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        match frame {
            Frame::Json(line) => self.request(&line).await,
            frame if self.is_open() => self.tell_table(self.table.clone(), Input::Frame(frame)).await,
            Frame::Stop => {}
            _ if self.means_to_be_full => self.send(&Denial::from(Rejection::HelloFirst).event()),
            _ => debug!("ignored a frame: a connection opens with 67, 69 or hello"),
        }
        flow
    }

    /// Tells the table that the connection has ended.
    pub(super) async fn disconnect(mut self) {
        if let Some(table) = self.table.take() {
            self.tell_table(Some(table), Input::Disconnected).await;
        }
    }

    async fn tell_table(&mut self, table: Option<TableHandle>, input: Input) {
        let Some(peer) = &self.peer else { return };
        let reference = if let Input::Request { reference, .. } = &input { Some(reference.clone()) } else { None };
        let no_table = || match (reference.clone(), Denial::from(Rejection::NoSuchTable)) {
            (Some(reference), denial) => denial.reply(reference),
            (None, denial) => denial.event(),
        };
        let Some(table) = table.or_else(|| self.shared.table(HOUSE_TABLE)) else { return self.send(&no_table()) };
        let leaves = matches!(input, Input::Request { ask: Ask::Leave, .. });
        // Held from before the answer, so that a connection that ends meanwhile tells the table that may have seated it.
        let last = self.table.replace(table.clone());
        match table.tell(peer, &self.outbox, input).await {
            Some(Receipt { is_accepted: true, .. }) if leaves => (self.table, self.place) = (None, None),
            Some(Receipt { is_accepted: true, place }) => {
                self.place = place;
                // The table that it had picked before may be waiting for it to start the game.
                if let Some(last) = last.filter(|last| *last != table) {
                    last.tell(peer, &self.outbox, Input::Disconnected).await;
                }
            }
            Some(_) => self.table = last,
            None => {
                self.table = last;
                self.send(&no_table());
            }
        }
    }

    async fn request(&mut self, line: &[u8]) {
        let (reference, route) = match serde_json::from_slice::<Map<String, Value>>(line) {
            Ok(mut object) => (object.remove("ref"), self.route(Value::Object(object)).await),
            Err(error) => (None, Err(error.into())),
        };
        match route {
            Ok(Route::Table(ask)) => self.tell_table(self.table.clone(), Input::Request { reference, ask }).await,
            Ok(Route::Pick(table, ask)) => {
                // Each table gets a token of its own.
                self.peer = self.peer.take().map(|peer| Peer::new(peer.id, peer.manner, peer.name));
                self.tell_table(Some(table), Input::Request { reference, ask }).await;
            }
            Ok(Route::Done(mut reply)) => {
                reply.reference = reference;
                self.send(&Frame::json(&Message::Ok(*reply)));
            }
            Err(denial) => {
                info!(code = %denial.code, "refused");
                self.send(&denial.reply(reference));
            }
        }
    }

    async fn route(&mut self, object: Value) -> Result<Route, Denial> {
        self.means_to_be_full |= object["type"] == "hello";
        let is_general = object["type"].as_str().is_none_or(|name| Request::VARIANTS.contains(&name));
        let request = if is_general { Some(Request::deserialize(&object)?) } else { None };
        let is_plain = self.peer.as_ref().is_some_and(|peer| peer.manner == Manner::Plain);
        let mut reply = Reply::default();
        match request {
            Some(Request::Hello(_)) if self.is_open() => return Err(Rejection::AlreadyGreeted.into()),
            Some(Request::Hello(hello)) => {
                self.greet(hello)?;
                reply.fingerprint = self.shared.options.identity.as_ref().map(|identity| identity.fingerprint().into());
            }
            _ if !self.is_open() => return Err(Rejection::HelloFirst.into()),
            Some(Request::Join(_) | Request::Create(_)) if self.place.is_some() || is_plain => {
                return Err(Rejection::AlreadyAtTable.into());
            }
            Some(Request::Join(Join { table, token, .. })) => {
                return Ok(Route::Pick(
                    self.shared.named_table(&table).ok_or(Rejection::NoSuchTable)?,
                    Ask::Join { token },
                ));
            }
            Some(Request::Create(create)) => {
                return Ok(Route::Pick(self.shared.create(create, self.party)?, Ask::Join { token: None }));
            }
            Some(Request::List(list)) => {
                let page = self.shared.lobby().page(&list);
                self.wishes.send_modify(|wishes| wishes.lobby = (list.live && !is_plain).then(|| (list, page.clone())));
                reply.lobby = Some(page);
            }
            Some(Request::Records { table, from }) => {
                reply.records = Some(records::page(&self.shared, table, from).await?)
            }
            Some(Request::Replay { record: Some(record) }) => {
                reply.replay = Some(records::replay(&self.shared, record).await?)
            }
            Some(Request::Replay { record: None }) => return Ok(Route::Table(Ask::Replay)),
            Some(Request::Pong) => {}
            Some(Request::Leave) => return Ok(Route::Table(Ask::Leave)),
            Some(Request::Chat { text }) => return Ok(Route::Table(Ask::Chat(text))),
            Some(Request::OfferDraw) => return Ok(Route::Table(Ask::OfferDraw)),
            Some(Request::AddBot { seat, level }) => return Ok(Route::Table(Ask::AddBot { seat, level })),
            Some(Request::RemoveBot { seat }) => return Ok(Route::Table(Ask::RemoveBot { seat })),
            Some(Request::Start) => return Ok(Route::Table(Ask::Start)),
            Some(Request::Save) => return Ok(Route::Table(Ask::Save)),
            _ => return Ok(Route::Table(Ask::Command(object))),
        }
        Ok(Route::Done(reply.into()))
    }

    fn greet(&mut self, Hello { version, name, heartbeat, .. }: Hello) -> Result<(), Rejection> {
        let name = name.map(|name| name.trim().to_owned()).filter(|name| !name.is_empty());
        let is_unfit = |name: &String| name.chars().count() > MAX_NAME_LENGTH || name.contains(char::is_control);
        if version != VERSION {
            return Err(Rejection::BadVersion);
        } else if name.as_ref().is_some_and(is_unfit) {
            return Err(Rejection::BadName);
        }
        info!(name, "said hello");
        if let Some(enrolled) = self.shared.roll().get_mut(self.id) {
            (enrolled.name, enrolled.is_full) = (name.clone(), true);
        }
        self.peer = Some(Peer::new(self.id, Manner::Full, name));
        self.wishes.send_modify(|wishes| wishes.heartbeat = heartbeat);
        Ok(())
    }
}
