//! The wargame on the wire: clicks and board text in; board text, played cells and news out.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use wargame_common::file;
use wargame_common::game::{Level, SavedPlayer, Seat, Seed};
use wargame_common::protocol::Frame;
use wargame_common::wargame::{
    BySide, Command, Event, News, Planning, Refusal, Report, Rules, Save, Setup, Side, Situation, ToPlay, Turn, UnitId,
    View, Wargame, maps,
};

use crate::bot::Sight;
use crate::denial::Denial;
use crate::hosted::{Gesture, Hosted};

/// A wargame table's choices.
#[derive(Clone)]
pub(crate) struct Options {
    pub(crate) map: Save,
    /// The rules of a loaded game that names none.
    pub(crate) rules: Arc<Rules>,
    pub(crate) planning: Planning,
    /// Whether one screen serves both seats, so that a save may bring back both plans.
    pub(crate) is_hotseat: bool,
}

impl Options {
    fn setup(&self, mut save: Save, loader: Option<Side>) -> Setup {
        for side in Side::BOTH.into_iter().filter(|side| !self.is_hotseat && Some(*side) != loader) {
            save.orders[side].clear();
        }
        Setup { save, planning: self.planning }
    }
}

/// The wargame's keys in `create`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    map: Option<String>,
    board: Option<String>,
    hq_wins: Option<bool>,
    /// 0 for none.
    turn_limit: Option<Turn>,
    simultaneous: Option<bool>,
}

#[derive(Serialize, Deserialize)]
struct StoredSetup {
    board: String,
    simultaneous: bool,
}

fn planning(is_simultaneous: bool) -> Planning {
    if is_simultaneous { Planning::AtOnce } else { Planning::InTurn }
}

fn board_text(mut view: View, is_started: bool) -> String {
    if !is_started {
        view.to_play = ToPlay::Nobody;
    }
    view.to_string()
}

impl Hosted for Wargame {
    const STARTS_WHEN_FULL: bool = true;
    const STAND_IN: Option<Level> = None;

    type Options = Options;
    type Selection = Option<UnitId>;

    fn options(keys: Map<String, Value>, daemon: &crate::Options) -> Result<Options, Denial> {
        let (keys, house) = (Keys::deserialize(Value::Object(keys))?, &daemon.house);
        let mut map = match (&keys.map, &keys.board) {
            (None, None) => house.map.clone(),
            (None, Some(text)) => Save::read(text, &house.rules)?,
            (Some(name), None) => {
                let shipped = maps::SHIPPED.iter().find(|(known, _)| known == name);
                Save::read(shipped.ok_or_else(|| Denial::option("`map` names no shipped map"))?.1, &house.rules)?
            }
            (Some(_), Some(_)) => return Err(Denial::option("give `map` or `board`, and not both")),
        };
        let Situation { conditions, turn, ending, .. } = &mut map.situation;
        conditions.hq_wins = keys.hq_wins.unwrap_or(conditions.hq_wins);
        conditions.turn_limit =
            keys.turn_limit.map_or(conditions.turn_limit, |limit| Some(limit).filter(|limit| limit.0 > 0));
        if conditions.turn_limit.is_some_and(|limit| !(*turn..=Turn::LAST).contains(&limit)) {
            return Err(Denial::option("`turn_limit` is before the board's turn, or too high"));
        } else if ending.is_some() && keys.board.is_some() {
            return Err(Denial::option("the game in `board` is over"));
        }
        let planning = keys.simultaneous.map_or(house.planning, planning);
        Ok(Options { map, rules: house.rules.clone(), planning, is_hotseat: house.is_hotseat })
    }

    fn keys(options: &Options) -> Map<String, Value> {
        let board = Save::from(options.map.situation.clone()).to_string();
        [("board".into(), board.into()), ("simultaneous".into(), (options.planning == Planning::AtOnce).into())]
            .into_iter()
            .collect()
    }

    fn unseen_options(options: &Options) -> Value {
        json!({ "simultaneous": options.planning == Planning::AtOnce })
    }

    fn write_setup(setup: &Setup) -> String {
        json!(StoredSetup { board: setup.save.to_string(), simultaneous: setup.planning == Planning::AtOnce })
            .to_string()
    }

    fn read_setup(text: &str) -> Result<Setup, String> {
        let StoredSetup { board, simultaneous } = serde_json::from_str(text).map_err(|error| error.to_string())?;
        let save = Save::read(&board, &Rules::classic()).map_err(|faults| faults.to_string())?;
        Ok(Setup { save, planning: planning(simultaneous) })
    }

    fn title(&self) -> String {
        self.situation().name.clone()
    }

    fn pass(&self, _: Seat) -> Option<Command> {
        Some(Command::EndTurn { turn: None })
    }

    fn rewind(&mut self, forgetting: &[Seat]) {
        Wargame::rewind(self, forgetting);
    }

    fn players(_: &Options) -> RangeInclusive<u8> {
        2..=2
    }

    fn file(&self, _: Vec<SavedPlayer>) -> String {
        let orders = BySide::new(|side| self.plan(side).orders().collect());
        Save { situation: self.situation().clone(), orders }.to_string()
    }

    fn replay_file(&self, players: Vec<SavedPlayer>) -> String {
        let mut replay = self.replay();
        replay.players = players;
        replay.to_string()
    }

    fn setup(options: &Options, _: u8, _: Seed) -> Setup {
        options.setup(options.map.clone(), None)
    }

    fn load(options: &Options, loader: Seat, text: &[u8]) -> Result<Setup, Denial> {
        Ok(options.setup(Save::read(&file::decode(text)?, &options.rules)?, Side::of(loader)))
    }

    fn click(&self, seat: Seat, selection: &mut Option<UnitId>, click: &Frame) -> Result<Gesture<Command>, Denial> {
        let selected = selection.take();
        let side = self.planner(seat).map_err(Denial::new)?;
        match (click, selected) {
            (Frame::EndTurn, _) => Ok(Gesture::Complete(Command::EndTurn { turn: None })),
            (&Frame::Click(to), Some(unit)) => Ok(Gesture::Complete(Command::Order { unit, to, turn: None })),
            (&Frame::Click(cell), None) => {
                let unit = *selection.insert(self.plan(side).pick(cell).map_err(Denial::new)?);
                Ok(Gesture::Begun(Frame::json(&News::Selected { unit })))
            }
            _ => Err(Denial::new(Refusal::OffBoard)),
        }
    }

    fn turn(&self) -> u32 {
        self.situation().turn.0
    }

    fn whole(view: View, is_started: bool) -> Frame {
        Frame::Board(board_text(view, is_started).into())
    }

    fn preview(view: View, is_started: bool) -> Value {
        board_text(view, is_started).into()
    }

    fn secrets(view: View) -> Frame {
        News::Plan { turn: view.situation.turn, orders: view.orders }.frame()
    }

    fn recap(&self) -> Option<Frame> {
        let (before, report) = self.last_turn()?;
        Some(Frame::json(&News::Recap { before: Save::from(before.clone()).to_string(), report }))
    }

    fn perceive(frame: &Frame, _: &Value) -> Option<Sight<View>> {
        let Frame::Board(text) = frame else { return None };
        let view = View::read(std::str::from_utf8(text).ok()?).ok()?;
        let Situation { turn, ending, .. } = view.situation;
        Some(Sight {
            is_over: ending.is_some(),
            awaited_in: view.side.filter(|side| view.to_play.includes(*side)).map(|_| turn.0),
            winners: ending.and_then(|ending| ending.winner).map(Side::seat).into_iter().collect(),
            view,
        })
    }

    fn report(report: Report) -> Vec<Frame> {
        let mut frames: Vec<_> = report.events.iter().filter_map(Event::cells).flatten().map(Frame::Click).collect();
        frames.push(Frame::json(&News::Resolved(report)));
        frames
    }
}
