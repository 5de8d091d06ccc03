//! What a connection's frames mean before they reach a table: the opening, the lobby and the choice of table.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use tracing::{debug, info};
use wargame_common::game::Viewer;
use wargame_common::protocol::{
    Create, Frame, Hello, Join, List, Message, Rejection, Reply, Request, VERSION, is_fit_name,
};
use wargame_common::visible::shows_nothing;

use super::Connection;
use super::feed::Feed;
use super::membership::Membership;
use super::request::{self, Meaning};
use crate::base::clock::Moment;
use crate::budget::{Demand, Lane, Turn};
use crate::clubhouse::new_table;
use crate::lobby::{AwaitedReceipt, PeerInput, Receipt, TableHandle};
use crate::runtime::{records, reviews};
use crate::wire::denial::Denial;
use crate::wire::input::{Input, TableRequest};
use crate::wire::outbox::{Closure, encode};
use crate::wire::peer::{Peer, PeerKind};

/// A request of more bytes than this is read on another thread.
const LONG_REQUEST: usize = 8 << 10;
/// A table hears of one connection's refused moves this often at most, since no budget bounds that.
const BETWEEN_ATTEMPTS: Duration = Duration::from_secs(10);

/// What one connection has said so far.
pub(super) struct Session<'a> {
    pub(super) connection: &'a Connection,
    /// Who the peer is, once it has opened with a seat frame, a watch frame or `hello`.
    pub(super) peer: Option<Arc<Peer>>,
    pub(super) membership: Option<Box<Membership>>,
    /// Whether it has sent `hello`. If that was refused, it must not be taken for a plain peer.
    means_to_be_full: bool,
    heartbeat: Option<Feed>,
    lobby: Option<Feed>,
    /// Advice or a review. A connection has one at a time.
    thought: Option<Feed>,
    /// The table that it picked. Without one, its frames go to the house table.
    table: Option<TableHandle>,
    /// Its place at that table.
    pub(super) place: Option<Viewer>,
    /// When the table may next be told of a refused move.
    next_attempt: Moment,
    /// That of a seated player's last command. It is not waited for until the next frame, which saves waking the task.
    unread_receipt: Option<AwaitedReceipt>,
}

impl Session<'_> {
    pub(super) fn new(connection: &Connection) -> Session<'_> {
        Session {
            connection,
            peer: None,
            membership: None,
            means_to_be_full: false,
            heartbeat: None,
            lobby: None,
            thought: None,
            table: None,
            place: None,
            next_attempt: Moment::default(),
            unread_receipt: None,
        }
    }

    /// How it opened, if it has.
    pub(super) fn kind(&self) -> Option<PeerKind> {
        self.peer.as_ref().map(|peer| peer.kind)
    }

    pub(super) fn is_seated(&self) -> bool {
        matches!(self.place, Some(Viewer::Player(_)))
    }

    pub(super) fn wants_heartbeat(&self) -> bool {
        self.heartbeat.is_some()
    }

    /// Queues a frame, unless it is JSON and the peer is plain.
    pub(super) fn send(&self, frame: &Frame) {
        self.connection.outbox.send(encode([frame], self.kind().unwrap_or(PeerKind::Full)));
    }

    /// Deals with one frame, and says whether the peer is leaving.
    pub(super) async fn handle(&mut self, frame: Frame) -> ControlFlow<()> {
        if let Some(receipt) = self.unread_receipt.take()
            && let Some(Receipt { is_accepted: true, place, .. }) = receipt.await
        {
            self.place = place;
        }
        let flow = if frame == Frame::Stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let input = match frame {
            Frame::Json(line) => self.request(line).await,
            frame => self.admit(frame),
        };
        if let Some(input) = input {
            self.tell_table(None, input, None).await;
        }
        flow
    }

    /// Gives a frame other than a request for the table, if the connection is open.
    fn admit(&mut self, frame: Frame) -> Option<Input> {
        if matches!(frame, Frame::Seat | Frame::Watch) && self.peer.is_none() && !self.means_to_be_full {
            self.peer = Some(Peer::new(self.connection.id, PeerKind::Plain, None).into());
            if !self.connection.shared.options.has_house || self.check_address().and(self.check_visitor()).is_err() {
                self.connection.outbox.close(Closure::Dismissed);
            }
        }
        match frame {
            frame if self.peer.is_some() => return Some(Input::Frame(frame)),
            Frame::Stop => {}
            _ if self.means_to_be_full => self.send(&Denial::from(Rejection::HelloFirst).event()),
            _ => debug!(parent: &self.connection.span(), "ignored a frame: a connection opens with 67, 69 or hello"),
        }
        None
    }

    /// Tells the table that the connection has ended.
    pub(super) async fn disconnect(mut self) {
        self.heartbeat = None;
        self.lobby = None;
        self.membership = None;
        self.step_away().await;
    }

    /// Leaves the table as a broken connection would.
    pub(super) async fn step_away(&mut self) {
        self.thought = None;
        self.place = None;
        if let Some(table) = self.table.take() {
            self.step_away_from(&table).await;
        }
    }

    async fn step_away_from(&self, table: &TableHandle) {
        let Some(peer) = self.peer.clone() else { return };
        let outbox = self.connection.outbox.clone();
        let turn = outbox.account().free_turn();
        table.tell(PeerInput { peer, outbox, input: Input::Disconnected, turn }).await;
    }

    /// Waits until the peer's address may ask for this, or refuses it. A plain peer cannot be told, and is only slowed.
    async fn enter(&self, demand: Demand, lane: Option<Lane>) -> Result<Turn, Denial> {
        let account = self.connection.account();
        if self.kind() == Some(PeerKind::Plain) {
            return Ok(account.wait_to_enter(demand, lane).await);
        }
        Ok(account.enter(demand, lane).await?)
    }

    /// Tells the table that is picked, or `another`, which becomes the picked one if it agrees.
    ///
    /// Without a `turn`, it first waits for one.
    pub(super) async fn tell_table(&mut self, another: Option<TableHandle>, input: Input, turn: Option<Turn>) {
        let Some(peer) = self.peer.clone() else { return };
        let Connection { shared, outbox, .. } = self.connection;
        let is_command = matches!(input, Input::Request { request: TableRequest::Command { .. }, .. });
        // A table that ends closes its players' connections, so it always answers them or they are gone.
        let is_routine = is_command && another.is_none() && self.is_seated();
        let Some(table) = another.or_else(|| self.table.clone()).or_else(|| shared.house()) else {
            return self.send(&input.reply_to().refuse(Rejection::NoSuchTable));
        };
        if let Err(rejection) = self.check_input(&input) {
            return self.send(&input.reply_to().refuse(rejection));
        }
        let lane = (input.is_heavy() || table.is_heavy()).then_some(Lane::Work);
        let entered = match turn {
            Some(turn) => Ok(turn),
            None => self.enter(input.demand(), lane).await,
        };
        let turn = match entered {
            Ok(turn) => turn,
            Err(denial) => {
                info!(parent: &self.connection.span(), code = %denial.code, cause = denial.message, "refused");
                self.send(&input.reply_to().refuse(denial));
                return Box::pin(self.note_attempt(&table)).await;
            }
        };
        if is_routine && lane.is_none() {
            self.unread_receipt = Some(table.tell(PeerInput { peer, outbox: outbox.clone(), input, turn }));
            return;
        }
        let leaves = matches!(input, Input::Request { request: TableRequest::Leave, .. });
        // Held from before the answer, so that a connection that ends meanwhile tells the table that may have seated
        // it.
        let last = self.table.replace(table.clone());
        let reply_to = input.reply_to();
        let receipt = table.tell(PeerInput { peer, outbox: outbox.clone(), input, turn }).await;
        match receipt {
            None => {
                // A table that ended with the daemon is not gone, and may have stored the request.
                if !shared.stopping.is_cancelled() {
                    self.send(&reply_to.refuse(Rejection::NoSuchTable));
                }
                self.table = last;
            }
            Some(Receipt { is_accepted: false, .. }) => self.table = last,
            _ if leaves => {
                self.table = None;
                self.place = None;
            }
            Some(Receipt { place, advice, .. }) => {
                self.place = place;
                if let Some(job) = advice.filter(|_| self.kind() == Some(PeerKind::Full)) {
                    self.thought = Some(Feed::advice(outbox.clone(), job));
                }
                // The table that it had picked before may be waiting for it to start the game.
                if let Some(last) = last.filter(|last| *last != table) {
                    self.step_away_from(&last).await;
                }
            }
        }
    }

    /// A player whose move is refused must not then lose its seat for silence.
    async fn note_attempt(&mut self, table: &TableHandle) {
        let now = self.connection.shared.clock.now();
        let Some(peer) = self.peer.clone().filter(|_| self.is_seated() && self.next_attempt <= now) else { return };
        self.next_attempt = now + BETWEEN_ATTEMPTS;
        let outbox = self.connection.outbox.clone();
        let turn = outbox.account().free_turn();
        table.tell(PeerInput { peer, outbox, input: Input::Attempt, turn }).await;
    }

    /// Answers a request, or gives it for the table to answer.
    async fn request(&mut self, line: bytes::Bytes) -> Option<Input> {
        let account = self.connection.account();
        let request::Read { reference, is_hello, meaning } = if line.len() > LONG_REQUEST {
            let reading = async { account.turn(Lane::Work).await.run(|| request::read(line)).await };
            let unreadable =
                |_| request::Read { reference: None, is_hello: false, meaning: Err(Rejection::BadRequest.into()) };
            Box::pin(reading).await.unwrap_or_else(unreadable)
        } else {
            account.timed(|| request::read(line))
        };
        self.means_to_be_full |= is_hello;
        let denial = match meaning {
            Ok(Meaning::General(request)) if is_hello || self.peer.is_some() => {
                match Box::pin(self.answer(*request, reference.clone())).await {
                    Ok(()) => return None,
                    Err(denial) => denial,
                }
            }
            Ok(Meaning::ForClub(request)) => match Box::pin(self.ask_club(*request, reference.clone())).await {
                Ok(()) => return None,
                Err(denial) => denial,
            },
            Ok(Meaning::ForTable(request)) if self.peer.is_some() => {
                return Some(Input::Request { reference, request });
            }
            Ok(_) => Rejection::HelloFirst.into(),
            Err(denial) => denial,
        };
        // Any other message may quote the request.
        let cause = (denial.code == Rejection::OverBudget.code()).then_some(&denial.message);
        info!(parent: &self.connection.span(), code = %denial.code, cause, "refused");
        if denial.code == Rejection::TooLong.code() {
            account.count_refusal("length");
        }
        self.send(&denial.reply(reference));
        None
    }

    /// Answers a request that is no table's to answer.
    async fn answer(&mut self, request: Request, reference: Option<Value>) -> Result<(), Denial> {
        let shared = &self.connection.shared;
        let mut reply = Reply::to(reference);
        if !matches!(request, Request::Hello(_) | Request::Pong | Request::Join(Join { token: Some(_), .. })) {
            self.check_visitor()?;
        }
        match request {
            Request::Hello(hello) => {
                self.greet(hello).await?;
                reply.account = self.signed_in().map(|signed_in| signed_in.member.name());
                reply.has_members = shared.club.hall().has_members;
                reply.fingerprint = shared.options.identity.as_ref().map(|identity| identity.fingerprint().into());
                reply.site = shared.options.web.site();
            }
            Request::Join(_) | Request::Create(_) if self.place.is_some() || self.kind() == Some(PeerKind::Plain) => {
                return Err(Rejection::AlreadyAtTable.into());
            }
            Request::Join(Join { table, token, hotseat, .. }) => {
                // Whoever made such a table can read its secrets, so no link may lead a stranger there.
                if !hotseat && token.is_none() && shared.lobby().listing(&table).is_some_and(|it| it.terms.hotseat) {
                    return Err(Rejection::HotseatTable.into());
                }
                let handle = shared.named_table(&table, self.connection.account()).await?;
                let ticket = match token {
                    Some(token) => Some(self.ticket(&table, token).await?),
                    None => None,
                };
                self.pick(handle, TableRequest::Join { ticket }, reply.reference, None).await;
                return Ok(());
            }
            Request::Create(create) => return self.create(create, reply.reference).await,
            Request::List(list) => {
                self.enter(Demand::Reading, None).await?;
                self.list(list, reply).await;
                return Ok(());
            }
            Request::Records { table, from } => {
                let turn = self.enter(Demand::Reading, Some(Lane::Work)).await?;
                reply.records = Some(records::page(shared, &turn, table, from).await?);
            }
            Request::Replay { record: Some(record) } => {
                let turn = self.enter(Demand::Reading, Some(Lane::Work)).await?;
                reply.replay = Some(records::replay(shared, &turn, record).await?);
                // It may have megabytes.
                let frame = turn.run(|| Frame::json(&Message::Ok(reply))).await.map_err(|_| Rejection::NoSuchRecord)?;
                self.send(&frame);
                return Ok(());
            }
            Request::Review { game, replay, seat } => {
                let turn = self.enter(Demand::Building, Some(Lane::Work)).await?;
                let shared = shared.clone();
                let started = turn.run(move || reviews::start(&game, &replay, seat, Some(&shared.options))).await;
                let reviewer = started.map_err(|_| Rejection::NoReview)??;
                self.send(&Frame::json(&Message::Ok(reply)));
                self.thought = Some(Feed::review(self.connection.outbox.clone(), reviewer));
                return Ok(());
            }
            Request::Pong => {}
            _ => return Err(Rejection::UnknownRequest.into()),
        }
        self.send(&Frame::json(&Message::Ok(reply)));
        Ok(())
    }

    /// `create`: makes a table and picks it. A quick game takes a seat, at a table that waits if there is one.
    async fn create(&mut self, create: Create, reference: Option<Value>) -> Result<(), Denial> {
        let shared = &self.connection.shared;
        let asker = self.asker();
        let order = new_table::prepare(&asker, create).await?;
        let is_quick = order.create.terms.quick;
        let avoided = if is_quick { new_table::avoided(&asker).await? } else { Vec::new() };
        let turn = self.enter(Demand::Building, Some(Lane::Work)).await?;
        if !is_quick {
            let table = shared.create(order, &turn).await?;
            self.pick(table, TableRequest::Join { ticket: None }, reference, Some(turn)).await;
            return Ok(());
        }
        let _alone = shared.club.matching.lock().await;
        let waiting = new_table::waiting_table(&asker, &order.create, &avoided);
        let table = match waiting.and_then(|id| shared.wake(&id, turn.clone())) {
            Some(table) => table,
            None => shared.create(order, &turn).await?,
        };
        self.pick(table, TableRequest::JoinAndSit, reference, Some(turn)).await;
        Ok(())
    }

    /// Asks a table to let this peer join. The table sends the reply.
    async fn pick(&mut self, table: TableHandle, request: TableRequest, reference: Option<Value>, turn: Option<Turn>) {
        // Each table gets a token of its own.
        self.peer = self.peer.as_ref().map(|peer| peer.with_fresh_token().into());
        self.tell_table(Some(table), Input::Request { reference, request }, turn).await;
    }

    /// The last list's feed ends before the reply, and this one's starts after it.
    async fn list(&mut self, mut list: List, mut reply: Reply) {
        let Connection { shared, outbox, .. } = self.connection;
        if let Some(feed) = self.lobby.take() {
            feed.end().await;
        }
        list.tables.truncate(List::MAX_PICKED);
        list.tables.shrink_to_fit();
        let page = outbox.account().timed(|| {
            let page = shared.lobby().page(&list);
            reply.lobby = Some(page.clone());
            self.send(&Frame::json(&Message::Ok(reply)));
            page
        });
        if list.live && self.kind() == Some(PeerKind::Full) {
            self.lobby = Some(Feed::lobby(shared.clone(), outbox.clone(), list, page));
        }
    }

    /// `hello`: makes this a full peer.
    async fn greet(&mut self, Hello { version, name, heartbeat, changes, session, .. }: Hello) -> Result<(), Denial> {
        let Connection { id, outbox, .. } = self.connection;
        let name = name.map(|name| name.trim().to_owned());
        if self.peer.is_some() {
            return Err(Rejection::AlreadyGreeted.into());
        }
        if version != VERSION {
            return Err(Rejection::BadVersion.into());
        }
        if !name.as_deref().is_none_or(is_fit_name) {
            return Err(Rejection::BadName.into());
        }
        let name = name.filter(|name| !shows_nothing(name));
        if let Some(session) = &session {
            self.sign_in(session).await?;
        }
        self.check_address()?;
        let signed_in = self.signed_in().cloned();
        self.peer = Some(Peer { wants_changes: changes, signed_in, ..Peer::new(*id, PeerKind::Full, name) }.into());
        self.list_as_full_peer();
        info!(parent: &self.connection.span(), name = self.known_as(), "said hello");
        if heartbeat {
            self.heartbeat = Some(Feed::heartbeat(outbox.clone()));
        }
        Ok(())
    }
}
