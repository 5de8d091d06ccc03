//! A fake table. Its computer players do the least that they can, and a test plays any other seat.

use std::rc::Rc;

use serde_json::{Value, json};
use wargame_common::game::{Seat, Viewer};
use wargame_common::protocol::{Chair, Frame, Message, Request, Terms};

use super::game::{Played, Told};
use crate::ports::fakes::Wire;

pub(in crate::tests) struct FakeTable {
    pub(super) game: Played,
    terms: Terms,
    pub(in crate::tests) chairs: Vec<Option<Chair>>,
    is_started: bool,
    audience: Vec<(Rc<Wire>, Viewer)>,
}

fn token_of(seat: Seat) -> String {
    format!("token-{seat}")
}

impl FakeTable {
    pub(super) fn new(game: Played, terms: Terms) -> FakeTable {
        FakeTable { chairs: vec![None; game.seats().into()], game, terms, is_started: false, audience: Vec::new() }
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.game.seats())
    }

    pub(super) fn listing(&self, id: &str) -> Value {
        let awaits: Vec<_> = self.seats().filter(|seat| self.is_started && self.game.may_act(*seat)).collect();
        let status = if self.is_started { "playing" } else { "waiting" };
        json!({
            "table": id, "game": self.game.name(), "title": format!("Map of {id}"), "terms": self.terms,
            "status": status, "turn": 1, "seats": self.chairs, "awaits": awaits,
        })
    }

    /// Answers `create` or `join`.
    pub(super) fn admit(&mut self, wire: &Rc<Wire>, token: Option<String>, mut reply: Value) {
        let own_seat = self.seats().find(|seat| token == Some(token_of(*seat)));
        reply["game"] = json!(self.game.name());
        reply["token"] = json!(token);
        reply["terms"] = json!(self.terms);
        reply["options"] = self.game.options();
        reply["seats"] = json!(self.chairs);
        reply["preview"] = self.game.view(Viewer::Spy, self.is_started);
        wire.say(&reply);
        if let Some(seat) = own_seat {
            wire.say(&Message::Seated { seat, token: token_of(seat) });
            self.welcome(wire, Viewer::Player(seat));
        }
    }

    fn welcome(&mut self, wire: &Rc<Wire>, viewer: Viewer) {
        self.audience.push((wire.clone(), viewer));
        self.tell_seats();
        self.show(wire, viewer);
    }

    fn show(&self, wire: &Wire, viewer: Viewer) {
        match self.game.view(viewer, self.is_started) {
            Value::String(board) => wire.send(Frame::board(&board)),
            event => wire.say(&event),
        }
    }

    fn show_all(&self, before: &[Frame]) {
        for (wire, viewer) in &self.audience {
            for frame in before {
                wire.send(frame.clone());
            }
            self.show(wire, *viewer);
        }
    }

    pub(in crate::tests) fn broadcast(&self, message: &Message) {
        for (wire, _) in &self.audience {
            wire.say(message);
        }
    }

    pub(in crate::tests) fn tell_seats(&self) {
        self.broadcast(&Message::Table { seats: self.chairs.clone() });
    }

    /// Gives the first empty seat to a person. The first person leads.
    fn take_seat(&mut self, name: Option<String>) -> Seat {
        let seat = self.seats().find(|seat| self.chairs[seat.index()].is_none()).expect("a seat is free");
        let mut chair = Chair::default();
        chair.name = name;
        chair.leads = !self.chairs.iter().flatten().any(|chair| chair.leads);
        self.chairs[seat.index()] = Some(chair);
        seat
    }

    /// Seats a player whom the test speaks for.
    pub(in crate::tests) fn seat(&mut self, name: &str) -> &mut FakeTable {
        self.take_seat(Some(name.into()));
        self.tell_seats();
        self.start_if_full();
        self
    }

    fn starts_now(&self) -> bool {
        !self.is_started && !matches!(self.game, Played::Wonders(_)) && !self.chairs.contains(&None)
    }

    fn start_if_full(&mut self) {
        if self.starts_now() {
            self.start();
        }
    }

    pub(in crate::tests) fn start(&mut self) {
        self.is_started = true;
        self.show_all(&[]);
        self.play_for_bots();
    }

    fn play_for_bots(&mut self) {
        let is_bot =
            |table: &FakeTable, seat: Seat| table.chairs[seat.index()].as_ref().is_some_and(|it| it.bot.is_some());
        if let Some(seat) = self.seats().find(|seat| is_bot(self, *seat) && self.game.may_act(*seat)) {
            self.play(seat, self.game.pass(seat)).unwrap();
        }
    }

    /// Carries out a seat's command, and tells those who may know. A refusal is its code.
    pub(in crate::tests) fn play(&mut self, seat: Seat, command: Value) -> Result<(), &'static str> {
        match self.game.apply(seat, command)? {
            Told::Everyone(frames) => self.show_all(&frames),
            Told::Player(frame) => {
                for (wire, _) in self.audience.iter().filter(|(_, viewer)| *viewer == Viewer::Player(seat)) {
                    wire.send(frame.clone());
                }
            }
        }
        self.play_for_bots();
        Ok(())
    }

    pub(in crate::tests) fn resign(&mut self, seat: Seat) {
        self.game.forfeit(seat);
        self.show_all(&[]);
    }

    /// Answers a frame of a peer that has joined. `reply` is the plain `ok` for it, if it is a request.
    pub(super) fn answer(&mut self, wire: &Rc<Wire>, name: Option<String>, frame: &Frame, reply: Value) {
        let viewer = self.audience.iter().find(|(known, _)| Rc::ptr_eq(known, wire)).map(|(_, viewer)| *viewer);
        let seat = if let Some(Viewer::Player(seat)) = viewer { Some(seat) } else { None };
        match (frame, seat) {
            (Frame::Seat, None) if !self.chairs.contains(&None) => {
                wire.say(&json!({ "type": "refused", "code": "table_full", "message": "every seat is taken" }));
            }
            (Frame::Seat, None) => {
                let seat = self.take_seat(name);
                wire.say(&Message::Seated { seat, token: token_of(seat) });
                if self.starts_now() {
                    self.audience.push((wire.clone(), Viewer::Player(seat)));
                    self.tell_seats();
                    self.start();
                } else {
                    self.welcome(wire, Viewer::Player(seat));
                }
            }
            (Frame::Watch, None) => self.welcome(wire, Viewer::Spy),
            (Frame::Resign, Some(seat)) => self.resign(seat),
            (Frame::Board(text), Some(_)) => {
                self.game = Played::of_board(&String::from_utf8_lossy(text));
                self.show_all(&[Frame::json(&Message::Restarted { reason: "loaded".into() })]);
            }
            (Frame::Json(line), _) => {
                let reply = self.carry_out(serde_json::from_slice(line).unwrap(), seat, name, reply);
                wire.say(&reply);
            }
            _ => {}
        }
    }

    fn carry_out(&mut self, request: Value, seat: Option<Seat>, name: Option<String>, mut reply: Value) -> Value {
        match serde_json::from_value(request.clone()) {
            Ok(Request::AddBot { seat, level }) => {
                let mut chair = Chair::default();
                chair.bot = level;
                self.chairs[seat.unwrap().index()] = Some(chair);
                self.tell_seats();
                self.start_if_full();
            }
            Ok(Request::RemoveBot { seat }) => {
                self.chairs[seat.index()] = None;
                self.tell_seats();
            }
            Ok(Request::Start) if !self.is_started => self.start(),
            Ok(Request::Chat { text }) => {
                let line = json!({ "type": "chat", "number": text.len(), "seat": seat, "name": name, "text": text });
                self.broadcast(&serde_json::from_value(line).unwrap());
            }
            Ok(Request::Save) => reply["saved"] = self.game.saved().into(),
            Ok(Request::Replay { .. }) => reply["replay"] = self.game.replay().into(),
            Ok(Request::Log) => {
                let entries = self.game.log(seat.map_or(Viewer::Spy, Viewer::Player));
                reply["log"] = json!({ "entries": entries, "out_of_time": [] });
            }
            Ok(_) => {}
            Err(_) => {
                if let Err(code) = self.play(seat.expect("only a player gives commands"), request) {
                    return json!({ "type": "error", "ref": reply["ref"], "code": code, "message": code });
                }
            }
        }
        reply
    }
}
