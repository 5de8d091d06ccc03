//! The table as a state machine: secrets and time, with no socket and no sleep.

mod fog;

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use wargame_common::wargame::v2::{Cell, Planning, Wargame};

use super::*;
use crate::contract::Stored;
use crate::wire::peer::PeerKind;

const MAP: &str = "turn: 3
P hq1(infantry1:hp=9), P armour1, P elite2, P hq2(elite2:hp=5)
P truck1(light1), P elite1, P truck2(infantry2), P
P, P, P cavalry2, P hospital0";
const MINUTE: Duration = Duration::from_secs(60);

struct Fixture {
    table: Table<Wargame>,
    now: Moment,
    effects: Vec<Effect>,
}

/// Peers with odd numbers are full, and the others plain.
fn peer(id: u64) -> Peer {
    Peer {
        id: PeerId(id),
        kind: if id % 2 == 1 { PeerKind::Full } else { PeerKind::Plain },
        name: None,
        wants_changes: false,
        signed_in: None,
        token: format!("{id:032}"),
    }
}

impl Fixture {
    fn new(planning: Planning, players: &[u64]) -> Fixture {
        Fixture::at(HOUSE_TABLE, Terms::default(), planning, players)
    }

    fn at(id: &str, terms: Terms, planning: Planning, players: &[u64]) -> Fixture {
        let keys = json!({"board": MAP, "simultaneous": planning == Planning::AtOnce});
        Fixture::with_keys(id, terms, keys, players)
    }

    fn with_keys(id: &str, terms: Terms, keys: Value, players: &[u64]) -> Fixture {
        let options = Wargame::read_options(serde_json::from_value(keys).unwrap(), &Options::for_tests()).unwrap();
        let timeouts = Timeouts {
            grace: 2 * MINUTE,
            silence: 15 * MINUTE,
            is_hotseat: false,
            abandoned: 600 * MINUTE,
            least_noticed_clock: 10 * MINUTE,
        };
        let table = Table::new(id, terms, options, timeouts, Moment(0));
        let mut fixture = Fixture { table, now: Moment(0), effects: Vec::new() };
        for id in players {
            fixture.frame(*id, Frame::Seat);
        }
        fixture
    }

    fn input(&mut self, id: u64, input: Input) {
        let step = self.table.handle(&peer(id), input, self.now);
        self.effects.extend(step.effects);
    }

    fn frame(&mut self, id: u64, frame: Frame) {
        self.input(id, Input::Frame(frame));
    }

    fn ask(&mut self, id: u64, request: TableRequest) {
        self.input(id, Input::Request { reference: None, request });
    }

    fn wait(&mut self, time: Duration) {
        self.now = self.now + time;
        while let Some(due) = self.table.deadline().filter(|due| *due <= self.now && !self.table.is_closed) {
            let step = self.table.handle_time(due);
            self.effects.extend(step.effects);
        }
    }

    /// Takes what a peer has been sent, with `F` where its connection was closed.
    fn read(&mut self, id: u64) -> String {
        let is_for_peer = |effect: &mut Effect| matches!(effect, Effect::Send(to, _) | Effect::Close(to) if to.0 == id);
        let text = |effect| match effect {
            Effect::Send(_, bytes) => String::from_utf8_lossy(&bytes).into_owned(),
            Effect::Close(_) => "F".to_owned(),
        };
        self.effects.extract_if(.., is_for_peer).map(text).collect()
    }

    fn token(&mut self, id: u64) -> String {
        let heard = self.read(id);
        let (_, rest) = heard.split_once(r#""token":""#).unwrap();
        rest[..32].to_owned()
    }
}

#[derive(Clone, Debug)]
enum Act {
    Click(Cell),
    Request(Value),
}

fn acts() -> impl Strategy<Value = Vec<Act>> {
    let act = prop_oneof![
        2 => (0..4_u8, 0..3_u8).prop_map(|(column, row)| Act::Click(Cell::new(column, row))),
        8 => (1..11, 0..4, 0..3).prop_map(|(unit, x, y)| Act::Request(json!({"type": "order", "unit": unit, "to": [x, y]}))),
        1 => (1..11, 1..9).prop_map(|(unit, points)| Act::Request(json!({"type": "repair", "unit": unit, "points": points}))),
        1 => (1..11).prop_map(|unit| Act::Request(json!({"type": "cancel", "unit": unit}))),
    ];
    prop::collection::vec(act, 0..80)
}

/// All that the others are sent while one player plans: on the spot, on joining late and on coming back.
fn overheard(planner_moves: bool, acts: &[Act]) -> Vec<String> {
    let mut fixture = Fixture::new(Planning::AtOnce, &[1, 3]);
    let (planner, opponent) = if planner_moves { (3, 1) } else { (1, 3) };
    let token = fixture.token(opponent);
    for spy in [5, 6] {
        fixture.frame(spy, Frame::Watch);
    }
    for act in acts.iter().cloned() {
        match act {
            Act::Click(cell) => fixture.frame(planner, Frame::Click(cell)),
            Act::Request(object) => fixture.ask(planner, TableRequest::command(object)),
        }
    }
    fixture.frame(7, Frame::Watch);
    fixture.frame(planner, Frame::EndTurn);
    fixture.frame(8, Frame::Watch);
    fixture.ask(9, TableRequest::join(None));
    for unit in 1..11 {
        fixture.ask(opponent, TableRequest::command(json!({"type": "cancel", "unit": unit})));
        fixture.ask(opponent, TableRequest::command(json!({"type": "order", "unit": unit, "to": [1, 2]})));
    }
    fixture.input(opponent, Input::Disconnected);
    fixture.ask(11, TableRequest::join(Some(token.clone())));
    fixture.frame(planner, Frame::Resign);
    [opponent, 5, 6, 7, 8, 9, 11].map(|id| fixture.read(id).replace(&token, "TOKEN")).into()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6467), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_opponents_and_the_spies_bytes_do_not_depend_on_a_secret_plan(planner_moves: bool, acts in acts()) {
        let heard = overheard(planner_moves, &acts);
        prop_assert!(heard.iter().all(|bytes| bytes.contains("size: 4x3")));
        prop_assert_eq!(heard, overheard(planner_moves, &[]));
    }
}

#[test]
fn a_full_peer_keeps_its_seat_and_its_plan_through_the_grace_period() {
    let mut fixture = Fixture::new(Planning::InTurn, &[1, 2]);
    let token = fixture.token(1);
    fixture.ask(1, TableRequest::command(json!({"type": "order", "unit": 2, "to": [2, 0]})));
    fixture.input(1, Input::Disconnected);
    fixture.read(2);
    fixture.wait(2 * MINUTE - Duration::from_secs(1));
    fixture.ask(3, TableRequest::join(Some("guess".into())));
    assert!(fixture.read(3).contains("bad_token"));
    fixture.ask(3, TableRequest::join(Some(token)));
    assert!(fixture.read(3).contains("seat: 1\norder: 2 attack 3\n"));
    fixture.wait(10 * MINUTE);
    assert_eq!(fixture.read(2), "");
}

#[test]
fn after_the_grace_period_a_full_peer_is_lost() {
    for (players, told) in [([1, 2], "F"), ([2, 1], "to-play: none\nseat: 1\n")] {
        let mut fixture = Fixture::new(Planning::InTurn, &players);
        let token = fixture.token(1);
        fixture.input(1, Input::Disconnected);
        fixture.read(2);
        fixture.wait(2 * MINUTE);
        assert!(fixture.read(2).contains(told));
        fixture.ask(3, TableRequest::join(Some(token)));
        assert!(fixture.read(3).contains("bad_token"));
    }
}

#[test]
fn a_new_connection_takes_the_seat_from_a_frozen_one() {
    let mut fixture = Fixture::new(Planning::InTurn, &[1, 2]);
    let token = fixture.token(1);
    fixture.ask(3, TableRequest::join(Some(token)));
    assert_eq!(fixture.read(1), "{\"type\":\"closing\",\"reason\":\"replaced\"}\nF");
    fixture.input(1, Input::Disconnected);
    fixture.wait(3 * MINUTE);
    fixture.frame(3, Frame::EndTurn);
    assert!(fixture.read(2).contains("to-play: 2"));
}

#[test]
fn only_the_player_who_holds_up_the_table_is_lost_for_silence() {
    let mut fixture = Fixture::new(Planning::InTurn, &[2]);
    fixture.wait(60 * MINUTE);
    fixture.frame(4, Frame::Seat);
    fixture.wait(14 * MINUTE);
    fixture.frame(2, Frame::Click(Cell::new(1, 0)));
    fixture.wait(14 * MINUTE);
    fixture.frame(2, Frame::EndTurn);
    fixture.wait(14 * MINUTE);
    assert!(fixture.read(2).ends_with("\n\n") && fixture.read(4).ends_with("\n\n"));
    fixture.wait(MINUTE);
    assert_eq!(fixture.read(4), "F");
    assert!(fixture.read(2).contains("to-play: none"));
    assert_eq!(fixture.table.deadline(), None);
}

#[test]
fn a_silent_player_is_warned_a_minute_ahead_each_time() {
    let mut fixture = Fixture::new(Planning::InTurn, &[1, 3]);
    for _ in 0..2 {
        fixture.wait(13 * MINUTE);
        assert!(!fixture.read(1).contains("hurry"));
        fixture.wait(MINUTE);
        assert_eq!(fixture.read(1), "{\"type\":\"hurry\",\"seconds\":60}\n");
        fixture.ask(1, TableRequest::chat(""));
    }
    assert!(!fixture.read(3).contains("hurry"));
    fixture.wait(15 * MINUTE);
    assert!(fixture.read(1).contains(r#""reason":"silent""#));
}

#[test]
fn the_roster_says_who_has_left_a_finished_game_until_that_player_is_back() {
    let mut fixture = Fixture::at("other", Terms::default(), Planning::InTurn, &[1, 3]);
    let token = fixture.token(3);
    fixture.frame(3, Frame::Resign);
    fixture.ask(3, TableRequest::Leave);
    assert!(fixture.read(1).contains(r#""left":true"#));
    fixture.ask(5, TableRequest::join(Some(token)));
    let heard = fixture.read(1);
    assert!(heard.contains(r#""type":"table""#) && !heard.contains("left"), "{heard}");
}

#[test]
fn a_player_who_never_answers_a_rematch_is_lost() {
    let mut fixture = Fixture::new(Planning::InTurn, &[2, 4]);
    fixture.frame(2, Frame::Resign);
    fixture.frame(4, Frame::Seat);
    fixture.wait(15 * MINUTE);
    assert!(fixture.read(2).ends_with('F') && fixture.read(4).ends_with('F'));
}

#[test]
fn a_draw_needs_both_offers_in_one_turn() {
    let mut fixture = Fixture::new(Planning::InTurn, &[1, 3]);
    fixture.ask(1, TableRequest::OfferDraw);
    for id in [1, 3] {
        fixture.frame(id, Frame::EndTurn);
    }
    fixture.ask(3, TableRequest::OfferDraw);
    assert!(!fixture.read(1).contains("winner"));
    fixture.ask(3, TableRequest::OfferDraw);
    assert_eq!(fixture.read(1), "", "a repeated offer is no news");
    fixture.ask(1, TableRequest::OfferDraw);
    assert!(fixture.read(3).contains("winner: draw\nended-by: agreement\n"));
}

fn terms(clock: Option<u32>) -> Terms {
    let mut terms = Terms::default();
    terms.clock = clock;
    terms.away_limit = Some(3600);
    terms
}

#[test]
fn when_a_clock_runs_out_the_plan_so_far_is_played_and_a_late_order_does_nothing() {
    let mut fixture = Fixture::at("t", terms(Some(60)), Planning::InTurn, &[1, 3]);
    fixture.wait(MINUTE / 3);
    fixture.ask(1, TableRequest::command(json!({"type": "order", "unit": 2, "to": [2, 0]})));
    fixture.frame(5, Frame::Watch);
    assert!(fixture.read(5).contains(r#""clock_ms":40000"#));
    fixture.wait(MINUTE * 5 / 3);
    assert!(fixture.read(5).contains(r#""event":"fought""#));
    fixture.ask(3, TableRequest::command(json!({"type": "end_turn", "turn": 3})));
    assert!(fixture.read(3).contains("wrong_turn"));
    assert_eq!(
        fixture.table.deadline(),
        Some(fixture.now + MINUTE),
        "the mover starts the next turn with a full clock"
    );
}

#[test]
fn away_from_another_table_a_player_loses_only_once_the_game_has_waited_its_limit() {
    let mut fixture = Fixture::at("t", terms(None), Planning::InTurn, &[1, 3]);
    fixture.frame(3, Frame::Stop);
    fixture.wait(100 * MINUTE);
    fixture.frame(1, Frame::EndTurn);
    fixture.wait(59 * MINUTE);
    assert!(!fixture.read(1).contains("winner"));
    fixture.wait(MINUTE);
    assert!(fixture.read(1).contains("winner: 1\n"));
    fixture.input(1, Input::Disconnected);
    fixture.wait(599 * MINUTE);
    assert!(!fixture.table.is_closed);
    fixture.wait(MINUTE);
    assert!(fixture.table.is_closed, "abandoned");
}

#[test]
fn players_and_spies_talk_apart_and_a_long_line_is_cut_between_letters() {
    let mut fixture = Fixture::at("t", terms(None), Planning::InTurn, &[1, 3]);
    fixture.frame(5, Frame::Watch);
    for count in 0..60 {
        fixture.ask(5, TableRequest::chat(&format!("spying {count}\n")));
    }
    fixture.ask(1, TableRequest::chat(&format!("a{}", "é".repeat(600))));
    let heard = fixture.read(3);
    assert!(heard.ends_with(&format!("\"number\":2,\"seat\":1,\"name\":null,\"text\":\"a{}\"}}\n", "é".repeat(499))));
    assert!(!heard.contains("spying"));
    fixture.frame(7, Frame::Watch);
    let recalled = fixture.read(7);
    assert!(recalled.matches("spying").count() == 50 && recalled.contains("spying 59\"") && !recalled.contains('é'));
}

#[test]
fn absence_before_the_start_does_not_count_and_a_leavers_chat_is_forgotten() {
    let mut fixture = Fixture::at("t", terms(Some(600)), Planning::InTurn, &[1]);
    fixture.ask(1, TableRequest::chat("a secret"));
    fixture.ask(1, TableRequest::Leave);
    fixture.frame(3, Frame::Seat);
    fixture.input(3, Input::Disconnected);
    fixture.wait(100 * MINUTE);
    fixture.frame(5, Frame::Seat);
    fixture.wait(59 * MINUTE);
    let heard = fixture.read(5);
    assert!(!heard.contains("winner") && !heard.contains("secret"));
}

#[test]
fn an_order_by_two_clicks_is_one_write_and_a_click_that_selects_is_none() {
    let mut fixture = Fixture::new(Planning::InTurn, &[2, 4]);
    let clicks = [(1, 0), (2, 0), (1, 1), (2, 1), (3, 2)].map(|(column, row)| Frame::Click(Cell::new(column, row)));
    let writes = clicks.map(|click| fixture.table.handle(&peer(2), Input::Frame(click), fixture.now).writes.len());
    assert_eq!(writes, [0, 1, 0, 1, 0]);
}

#[test]
fn only_the_step_that_resolves_a_turn_says_so() {
    let mut fixture = Fixture::new(Planning::AtOnce, &[1, 3]);
    let frames = [(1, Frame::EndTurn), (3, Frame::EndTurn), (5, Frame::Watch), (3, Frame::EndTurn)];
    let steps = frames.map(|(id, frame)| fixture.table.handle(&peer(id), Input::Frame(frame), fixture.now));
    assert_eq!(steps.map(|step| step.resolves_turn), [false, true, false, false]);
}
