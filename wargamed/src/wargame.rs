//! The wargame on the wire: clicks and board text in; board text, played cells and news out.

use std::sync::Arc;

use serde_json::Value;
use wargame_common::fault::Faults;
use wargame_common::file;
use wargame_common::game::Seat;
use wargame_common::protocol::Frame;
use wargame_common::wargame::{
    Command, Event, News, Planning, Refusal, Report, Rules, Save, Setup, Side, ToPlay, UnitId, View, Wargame,
};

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

fn board_text(mut view: View, is_started: bool) -> String {
    if !is_started {
        view.to_play = ToPlay::Nobody;
    }
    view.to_string()
}

impl Hosted for Wargame {
    type Options = Options;
    type Selection = Option<UnitId>;

    fn setup(options: &Options) -> Setup {
        options.setup(options.map.clone(), None)
    }

    fn load(options: &Options, loader: Seat, text: &[u8]) -> Result<Setup, Faults> {
        Ok(options.setup(Save::read(&file::decode(text)?, &options.rules)?, Side::of(loader)))
    }

    fn click(&self, seat: Seat, selection: &mut Option<UnitId>, click: &Frame) -> Result<Gesture<Command>, Refusal> {
        let selected = selection.take();
        let side = self.planner(seat)?;
        match (click, selected) {
            (Frame::EndTurn, _) => Ok(Gesture::Complete(Command::EndTurn { turn: None })),
            (&Frame::Click(to), Some(unit)) => Ok(Gesture::Complete(Command::Order { unit, to, turn: None })),
            (&Frame::Click(cell), None) => {
                let unit = *selection.insert(self.plan(side).pick(cell)?);
                Ok(Gesture::Begun(Frame::json(&News::Selected { unit })))
            }
            _ => Err(Refusal::OffBoard),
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
        Frame::json(&News::Plan { turn: view.situation.turn, orders: view.orders })
    }

    fn report(report: Report) -> Vec<Frame> {
        let mut frames: Vec<_> = report.events.iter().filter_map(Event::cells).flatten().map(Frame::Click).collect();
        frames.push(Frame::json(&News::Resolved(report)));
        frames
    }
}
