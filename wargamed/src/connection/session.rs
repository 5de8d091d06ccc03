//! What a connection's frames mean before they reach a table: the opening, the lobby and the choice of table.

use std::ops::ControlFlow;
use std::sync::Arc;

use serde_json::Value;
use tracing::{debug, info};
use wargame_common::game::Viewer;
use wargame_common::protocol::{
    Frame, HOUSE_TABLE, Hello, Join, List, Message, Rejection, Reply, Request, VERSION, is_fit_name,
};

use super::Arrival;
use super::feed::Feed;
use super::request::{self, Meaning};
use crate::denial::Denial;
use crate::outbox::{Closure, encode};
use crate::peer::{Manner, Peer};
use crate::records;
use crate::table::{Ask, Input, Receipt, TableHandle};

pub(super) struct Session<'a> {
    arrival: &'a Arrival,
    /// Who the peer is, once it has opened with 67, 69 or `hello`.
    peer: Option<Arc<Peer>>,
    /// Whether it has sent `hello`. If that was refused, it must not be taken for a plain peer.
    means_to_be_full: bool,
    heartbeat: Option<Feed>,
    lobby: Option<Feed>,
    /// The table that it picked. Without one, its frames go to the house table.
    table: Option<TableHandle>,
    /// Its place at that table.
    place: Option<Viewer>,
}

impl Session<'_> {
    pub(super) fn new(arrival: &Arrival) -> Session<'_> {
        Session { arrival, peer: None, means_to_be_full: false, heartbeat: None, lobby: None, table: None, place: None }
    }

    /// How it opened, if it has.
    pub(super) fn manner(&self) -> Option<Manner> {
        self.peer.as_ref().map(|peer| peer.manner)
    }

    pub(super) fn is_seated(&self) -> bool {
        matches!(self.place, Some(Viewer::Player(_)))
    }

    pub(super) fn wants_heartbeat(&self) -> bool {
        self.heartbeat.is_some()
    }

    /// Queues a frame, unless it is JSON and the peer is plain.
    fn send(&self, frame: &Frame) {
        self.arrival.outbox.send(encode([frame], self.manner().unwrap_or(Manner::Full)));
    }

    /// Deals with one frame, and says whether the peer is leaving.
    pub(super) async fn handle(&mut self, frame: Frame) -> ControlFlow<()> {
        let flow = if frame == Frame::Stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let input = match frame {
            Frame::Json(line) => self.request(line).await,
            frame => self.admit(frame),
        };
        if let Some(input) = input {
            self.tell_table(None, input).await;
        }
        flow
    }

    /// Gives a frame other than a request for the table, if the connection is open.
    fn admit(&mut self, frame: Frame) -> Option<Input> {
        if matches!(frame, Frame::Seat | Frame::Watch) && self.peer.is_none() && !self.means_to_be_full {
            self.peer = Some(Peer::new(self.arrival.id, Manner::Plain, None).into());
            if !self.arrival.shared.options.has_house {
                self.arrival.outbox.close(Closure::Dismissed);
            }
        }
        match frame {
            frame if self.peer.is_some() => return Some(Input::Frame(frame)),
            Frame::Stop => {}
            _ if self.means_to_be_full => self.send(&Denial::from(Rejection::HelloFirst).event()),
            _ => debug!(parent: &self.arrival.span(), "ignored a frame: a connection opens with 67, 69 or hello"),
        }
        None
    }

    /// Tells the table that the connection has ended.
    pub(super) async fn disconnect(mut self) {
        (self.heartbeat, self.lobby) = (None, None);
        if self.table.is_some() {
            self.tell_table(None, Input::Disconnected).await;
        }
    }

    /// Tells the table that is picked, or `another`, which becomes the picked one if it agrees.
    async fn tell_table(&mut self, another: Option<TableHandle>, input: Input) {
        let (Some(peer), Arrival { shared, outbox, .. }) = (&self.peer, self.arrival) else { return };
        let Some(table) = another.or_else(|| self.table.clone()).or_else(|| shared.table(HOUSE_TABLE)) else {
            return self.send(&input.refuser().refuse(Rejection::NoSuchTable));
        };
        let leaves = matches!(input, Input::Request { ask: Ask::Leave, .. });
        // Held from before the answer, so that a connection that ends meanwhile tells the table that may have seated it.
        let last = self.table.replace(table.clone());
        let refuser = input.refuser();
        match table.tell(peer, outbox, input).await {
            None => {
                // A table that ended with the daemon is not gone, and may have stored the request.
                if !shared.stopping.is_cancelled() {
                    self.send(&refuser.refuse(Rejection::NoSuchTable));
                }
                self.table = last;
            }
            Some(Receipt { is_accepted: false, .. }) => self.table = last,
            _ if leaves => (self.table, self.place) = (None, None),
            Some(Receipt { place, .. }) => {
                self.place = place;
                // The table that it had picked before may be waiting for it to start the game.
                if let Some(last) = last.filter(|last| *last != table) {
                    last.tell(peer, outbox, Input::Disconnected).await;
                }
            }
        }
    }

    /// Answers a request, or gives it for the table to answer.
    async fn request(&mut self, line: bytes::Bytes) -> Option<Input> {
        let request::Read { reference, is_hello, meaning } = request::read(line);
        self.means_to_be_full |= is_hello;
        let denial = match meaning {
            Ok(Meaning::General(request)) if is_hello || self.peer.is_some() => {
                Box::pin(self.answer(*request, reference.clone())).await.err()?
            }
            Ok(Meaning::ForTable(ask)) if self.peer.is_some() => return Some(Input::Request { reference, ask }),
            Ok(_) => Rejection::HelloFirst.into(),
            Err(denial) => denial,
        };
        info!(parent: &self.arrival.span(), code = %denial.code, "refused");
        self.send(&denial.reply(reference));
        None
    }

    async fn answer(&mut self, request: Request, reference: Option<Value>) -> Result<(), Denial> {
        let (Arrival { shared, party, .. }, mut reply) = (self.arrival, Reply::to(reference));
        match request {
            Request::Hello(hello) => {
                self.greet(hello)?;
                reply.fingerprint = shared.options.identity.as_ref().map(|identity| identity.fingerprint().into());
            }
            Request::Join(_) | Request::Create(_) if self.place.is_some() || self.manner() == Some(Manner::Plain) => {
                return Err(Rejection::AlreadyAtTable.into());
            }
            Request::Join(Join { table, token, .. }) => {
                let table = shared.named_table(&table).ok_or(Rejection::NoSuchTable)?;
                self.pick(table, token, reply.reference).await;
                return Ok(());
            }
            Request::Create(create) => {
                self.pick(shared.create(create, *party)?, None, reply.reference).await;
                return Ok(());
            }
            Request::List(list) => {
                self.list(list, reply).await;
                return Ok(());
            }
            Request::Records { table, from } => reply.records = Some(records::page(shared, table, from).await?),
            Request::Replay { record: Some(record) } => reply.replay = Some(records::replay(shared, record).await?),
            Request::Pong => {}
            _ => return Err(Rejection::UnknownRequest.into()),
        }
        self.send(&Frame::json(&Message::Ok(reply)));
        Ok(())
    }

    async fn pick(&mut self, table: TableHandle, token: Option<String>, reference: Option<Value>) {
        // Each table gets a token of its own.
        self.peer = self.peer.as_ref().map(|peer| Peer::new(peer.id, peer.manner, peer.name.clone()).into());
        self.tell_table(Some(table), Input::Request { reference, ask: Ask::Join { token } }).await;
    }

    /// The last list's feed ends before the reply, and this one's starts after it.
    async fn list(&mut self, list: List, mut reply: Reply) {
        let Arrival { shared, outbox, .. } = self.arrival;
        if let Some(feed) = self.lobby.take() {
            feed.end().await;
        }
        let page = shared.lobby().page(&list);
        reply.lobby = Some(page.clone());
        self.send(&Frame::json(&Message::Ok(reply)));
        if list.live && self.manner() == Some(Manner::Full) {
            self.lobby = Some(Feed::lobby(shared.clone(), outbox.clone(), list, page));
        }
    }

    fn greet(&mut self, Hello { version, name, heartbeat, .. }: Hello) -> Result<(), Rejection> {
        let Arrival { shared, id, outbox, .. } = self.arrival;
        let name = name.map(|name| name.trim().to_owned()).filter(|name| !name.is_empty());
        if self.peer.is_some() {
            return Err(Rejection::AlreadyGreeted);
        } else if version != VERSION {
            return Err(Rejection::BadVersion);
        } else if !name.as_deref().is_none_or(is_fit_name) {
            return Err(Rejection::BadName);
        }
        info!(parent: &self.arrival.span(), name, "said hello");
        if let Some(enrolled) = shared.roll().get_mut(*id) {
            (enrolled.name, enrolled.is_full) = (name.clone(), true);
        }
        self.peer = Some(Peer::new(*id, Manner::Full, name).into());
        self.heartbeat = heartbeat.then(|| Feed::heartbeat(outbox.clone()));
        Ok(())
    }
}
