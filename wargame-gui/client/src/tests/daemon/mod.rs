//! Stands in for every daemon: one on the network, whatever its address, and each that the client starts.
//!
//! It answers enough of the protocol to reach every screen. It checks nothing that the rules do not.

mod club;
mod game;
mod table;

use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::{Value, json};
use wargame_common::club::ClubRequest;
use wargame_common::protocol::{Frame, HOUSE_TABLE, Hello, Request};
use wargame_common::wargame::v2::{Planning, Rules, Save};

pub(super) use self::club::{ENDED_TOURNAMENT, SESSION};
use self::game::Played;
pub(super) use self::table::FakeTable;
use super::situations::{MAP, REPLAY};
use crate::ports::fakes::{FakeNetwork, Peer, Wire};
use crate::ports::{ConnectionEvent, House};

/// A daemon's rank among those that the client has started, or none for the one on the network.
type DaemonId = Option<usize>;

/// What is known of one connection.
struct Visitor {
    wire: Rc<Wire>,
    /// How many of its frames have been answered.
    answered: usize,
    name: Option<String>,
    table: Option<String>,
    is_signed_in: bool,
}

#[derive(Default)]
pub(super) struct FakeDaemons {
    /// While this is set nothing is answered, so that a test can speak for the daemon.
    pub(super) is_silent: bool,
    /// The fingerprint of the certificate that the daemon on the network shows, if it uses TLS.
    pub(super) fingerprint: Option<String>,
    /// Whether that daemon has a club.
    pub(super) has_club: bool,
    /// One for each wire, in the same order.
    visitors: Vec<Visitor>,
    tables: BTreeMap<(DaemonId, String), FakeTable>,
}

impl FakeDaemons {
    pub(super) fn silent() -> FakeDaemons {
        FakeDaemons { is_silent: true, ..FakeDaemons::default() }
    }

    pub(super) fn with_club() -> FakeDaemons {
        FakeDaemons { has_club: true, ..FakeDaemons::default() }
    }

    /// The same tables, for another window.
    pub(super) fn without_connections(self) -> FakeDaemons {
        FakeDaemons { visitors: Vec::new(), ..self }
    }

    /// A table of the daemon on the network. The first that is made there has the id `t1`.
    #[track_caller]
    pub(super) fn table(&mut self, id: &str) -> &mut FakeTable {
        self.open_house(None, None);
        self.tables.get_mut(&(None, id.into())).expect("there is such a table")
    }

    /// Makes a table on the network, as another player would.
    pub(super) fn create(&mut self, request: Value) -> &mut FakeTable {
        let id = self.add_table(None, &request);
        self.table(&id)
    }

    fn open_house(&mut self, daemon: DaemonId, house: Option<House>) {
        self.tables.entry((daemon, HOUSE_TABLE.into())).or_insert_with(|| {
            let usual = || House { map: Save::read(MAP, &Rules::classic()).unwrap(), planning: Planning::InTurn };
            FakeTable::new(Played::at_house(house.unwrap_or_else(usual)), Default::default())
        });
    }

    fn add_table(&mut self, daemon: DaemonId, request: &Value) -> String {
        self.open_house(daemon, None);
        let id = format!("t{}", self.tables.keys().filter(|(at, _)| *at == daemon).count());
        let game = Played::of_request(request, &self.tables[&(daemon, HOUSE_TABLE.into())].game);
        let table = FakeTable::new(game, serde_json::from_value(request.clone()).unwrap());
        self.tables.insert((daemon, id.clone()), table);
        id
    }

    /// Accepts each new connection, and answers each new frame. Says whether there was any.
    pub(super) fn serve(&mut self, network: &FakeNetwork) -> bool {
        if self.is_silent {
            return false;
        }
        let mut was_busy = false;
        for wire in &network.wires.borrow()[self.visitors.len()..] {
            let daemon = daemon_of(wire);
            self.open_house(daemon, daemon.and_then(|rank| network.started.borrow()[rank].house.clone()));
            wire.happen(ConnectionEvent::Opened { fingerprint: self.fingerprint.clone().filter(|_| daemon.is_none()) });
            self.visitors.push(Visitor {
                wire: wire.clone(),
                answered: 0,
                name: None,
                table: None,
                is_signed_in: false,
            });
            was_busy = true;
        }
        for rank in 0..self.visitors.len() {
            let visitor = &mut self.visitors[rank];
            let frames = visitor.wire.sent.borrow()[visitor.answered..].to_vec();
            visitor.answered += frames.len();
            for frame in frames {
                self.answer(rank, &frame);
                was_busy = true;
            }
        }
        was_busy
    }

    fn answer(&mut self, rank: usize, frame: &Frame) {
        let wire = self.visitors[rank].wire.clone();
        let daemon = daemon_of(&wire);
        let request = if let Frame::Json(line) = frame { serde_json::from_slice(line).unwrap() } else { Value::Null };
        let mut reply = json!({ "type": "ok", "ref": request["ref"] });
        if let Ok(request) = serde_json::from_value(request.clone()) {
            return self.answer_for_club(rank, &request, reply);
        }
        match serde_json::from_value(request.clone()) {
            Ok(Request::Hello(Hello { session: Some(session), .. })) if session.reveal() != SESSION => {
                reply = json!({ "type": "error", "code": "bad_session", "message": "" });
            }
            Ok(Request::Hello(hello)) => {
                self.visitors[rank].is_signed_in = hello.session.is_some();
                reply["account"] = json!(hello.session.map(|_| "Ada"));
                reply["has_members"] = json!(self.has_club);
                self.visitors[rank].name = hello.name;
                reply["fingerprint"] = json!(self.fingerprint);
            }
            Ok(Request::Create(_)) => {
                let id = self.add_table(daemon, &request);
                return self.join(rank, id, None, reply);
            }
            Ok(Request::Join(join)) => return self.join(rank, join.table, join.token, reply),
            Ok(Request::List(list)) => {
                let listings = self.tables.iter().filter(|((at, _), _)| *at == daemon);
                let tables: Vec<_> = listings.map(|((_, id), table)| table.listing(id)).collect();
                let picked = tables.iter().filter(|table| list.tables.iter().any(|id| table["table"] == *id));
                reply["lobby"] = json!({ "picked": picked.collect::<Vec<_>>(), "tables": tables, "pages": 2 });
            }
            Ok(Request::Records { .. }) => reply["records"] = records(),
            Ok(Request::Replay { record: Some(_) }) => reply["replay"] = REPLAY.into(),
            _ => {
                let Visitor { name, table, .. } = &self.visitors[rank];
                if let Some(table) = table.clone().and_then(|id| self.tables.get_mut(&(daemon, id))) {
                    table.answer(&wire, name.clone(), frame, reply);
                }
                return;
            }
        }
        wire.say(&reply);
    }

    fn answer_for_club(&mut self, rank: usize, request: &ClubRequest, mut reply: Value) {
        let listings: Vec<_> = self.tables.iter().map(|((_, id), table)| table.listing(id)).collect();
        let visitor = &mut self.visitors[rank];
        let keys = match request {
            _ if !self.has_club => json!({ "type": "error", "code": "unknown_request", "message": "" }),
            ClubRequest::Home { .. } => json!({ "home": club::home(visitor.is_signed_in, &listings) }),
            _ => club::answer(request),
        };
        visitor.is_signed_in |= keys["session"].is_string();
        for (key, value) in keys.as_object().unwrap() {
            reply[key] = value.clone();
        }
        visitor.wire.say(&reply);
    }

    fn join(&mut self, rank: usize, id: String, token: Option<String>, mut reply: Value) {
        let visitor = &mut self.visitors[rank];
        let Some(table) = self.tables.get_mut(&(daemon_of(&visitor.wire), id.clone())) else {
            return visitor.wire.say(&json!({ "type": "error", "code": "no_such_table", "message": "" }));
        };
        reply["table"] = json!(id);
        visitor.table = Some(id);
        table.admit(&visitor.wire, token, reply);
    }

    /// Forgets a table on the network, as when its admin closes it.
    pub(super) fn close(&mut self, id: &str) {
        self.tables.remove(&(None, id.into()));
    }
}

fn daemon_of(wire: &Wire) -> DaemonId {
    if let Peer::Local(rank) = wire.peer { Some(rank) } else { None }
}

/// One finished game, on a page that is not the last.
fn records() -> Value {
    let game = json!({
        "record": { "table": "old", "number": 0 },
        "game": "wargame",
        "players": [{ "name": "Ada" }, { "bot": "easy" }],
        "winners": [1],
        "ended_at": "2026-01-30 09:15:00",
    });
    let mut annulled = game.clone();
    annulled["record"]["number"] = 1.into();
    annulled["annulled"] = true.into();
    json!({ "games": [game, annulled], "next": 7 })
}
