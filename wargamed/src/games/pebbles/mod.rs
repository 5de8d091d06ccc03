//! Pebbles at the daemon. The game exists only in tests, and this file is all that the daemon needs for it.

mod tests;

use std::ops::RangeInclusive;

use rand::RngExt;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use wargame_common::fault::{Faults, Problem};
use wargame_common::game::{Game, Level, SavedPlayer, Seat, Seed, Viewer};
pub(super) use wargame_common::pebbles::Pebbles;
use wargame_common::pebbles::{Command, News, Report, SEATS, TAKES, USUAL_HEAP, View};
use wargame_common::protocol::Frame;

use crate::base;
use crate::contract::{
    CheckedFile, Damage, FileSummary, Hosted, Opponent, PeerView, Rng, Secret, Stored, Testable, Tooling, ViewError,
};
use crate::wire::denial::Denial;

/// The game's keys in `create`.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Options {
    heap: Option<u8>,
}

impl Stored for Pebbles {
    type Options = Options;

    fn read_options(keys: Map<String, Value>, _: &base::Options) -> Result<Options, Denial> {
        Ok(Options::deserialize(Value::Object(keys))?)
    }

    fn write_options(options: &Options) -> Map<String, Value> {
        Map::from_iter([("heap".into(), json!(options.heap))])
    }

    fn players(_: &Options) -> RangeInclusive<u8> {
        SEATS..=SEATS
    }

    fn setup(options: &Options, _: u8, _: Seed) -> Pebbles {
        Pebbles::new(options.heap.unwrap_or(USUAL_HEAP))
    }

    fn write_setup(setup: &Pebbles) -> String {
        json!(setup).to_string()
    }

    fn read_setup(text: &str) -> Result<Pebbles, Damage> {
        Damage::parse("setup", text)
    }

    fn file(&self, _: Vec<SavedPlayer>) -> String {
        Pebbles::write_setup(self)
    }
}

impl Opponent for Pebbles {
    /// Above the random level, it leaves a multiple of four when it can, which wins.
    fn decide(view: &View, level: Level, rng: &mut Rng) -> Vec<Command> {
        if view.seat.is_none() || view.to_play != view.seat {
            return Vec::new();
        }
        let most = *TAKES.end();
        let count = match level {
            Level::Random => rng.random_range(1..=most.min(view.heap)),
            _ => (view.heap % (most + 1)).max(1),
        };
        vec![Command::Take { count }]
    }
}

fn news_of(view: View, is_started: bool) -> News {
    if is_started { News::View(view) } else { News::Waiting }
}

impl Hosted for Pebbles {
    const STARTS_WHEN_FULL: bool = true;
    const STAND_IN: Option<Level> = None;

    type Selection = ();

    fn unseen_options(_: &Options) -> Value {
        json!({})
    }

    fn title(&self) -> String {
        "Pebbles".into()
    }

    fn turn(&self) -> u32 {
        self.view(Viewer::Spy).turn
    }

    fn pass(&self, _: Seat) -> Option<Command> {
        Some(Command::Take { count: 1 })
    }

    fn view_frame(view: View, is_started: bool) -> Frame {
        Frame::json(&news_of(view, is_started))
    }

    fn preview(view: View, is_started: bool) -> Value {
        json!(news_of(view, is_started))
    }

    fn report_frames(report: &Report, _: Viewer) -> Vec<Frame> {
        vec![Frame::json(&News::Resolved(*report))]
    }
}

impl Tooling for Pebbles {
    fn read_view(frame: &Frame, _: &Value) -> Result<PeerView<View>, ViewError> {
        let Frame::Json(line) = frame else { return Err(ViewError::OtherFrame) };
        let Ok(News::View(view)) = serde_json::from_slice(line) else { return Err(ViewError::OtherFrame) };
        Ok(PeerView {
            is_over: view.to_play.is_none(),
            awaited_in: (view.seat.is_some() && view.to_play == view.seat).then_some(view.turn),
            winners: Vec::from_iter(view.winner),
            view,
        })
    }

    fn check_file(file: &CheckedFile<'_>) -> Result<FileSummary, Faults> {
        let game =
            Pebbles::read_setup(file.text).map_err(|damage| Problem::DamagedSave { cause: damage.to_string() })?;
        Ok(FileSummary::of(format!("a heap of {} pebbles", game.view(Viewer::Spy).heap)))
    }
}

impl Testable for Pebbles {
    const CHOICES_ARE_PUBLIC: bool = true;
    const SECRETS: &[Secret<Pebbles>] = &[];
    const SIMULATED_EVERY: u64 = 8;

    fn conformance_options() -> Vec<Value> {
        vec![json!({}), json!({ "heap": 1 }), json!({ "heap": 60 })]
    }

    fn simulation_options(_: &mut Rng) -> Value {
        json!({ "heap": 60 })
    }

    fn open(file: &str, _: &Options) -> Pebbles {
        Pebbles::read_setup(file).expect("the file is read")
    }

    fn shows_state(frame: &Frame) -> bool {
        matches!(frame, Frame::Json(line) if line.starts_with(br#"{"type":"view""#))
    }
}
