//! The wargame on the wire: clicks and board text in; board text, played cells and news out.

use serde_json::{Value, json};
use wargame_common::file;
use wargame_common::game::{Level, Seat, Viewer};
use wargame_common::protocol::Frame;
use wargame_common::wargame::v2::{
    Bulk, Command, Event, News, Refusal, Resolution, Rules, Save, Setup, Side, ToPlay, UnitId, View, ViewWriter,
    Wargame,
};

use super::stored::Options;
use crate::contract::{Gesture, Hosted, Weight};
use crate::wire::denial::Denial;

/// The effort of about a millisecond.
const HEAVY_EFFORT: usize = 10_000;

fn board_text(writer: &mut ViewWriter, mut view: View, is_started: bool) -> String {
    if !is_started {
        view.to_play = ToPlay::Nobody;
    }
    writer.write(&view)
}

impl Hosted for Wargame {
    const STARTS_WHEN_FULL: bool = true;
    const STAND_IN: Option<Level> = None;
    const PRIVATE_FRAME_IS_VIEW: bool = false;
    const UNRATED_KEYS: &[&str] = &["board"];
    const TOURNAMENT_KEYS: &str = r#"{"turn_limit":100}"#;

    type Selection = Option<UnitId>;

    fn unseen_options(options: &Options) -> Value {
        json!({ "simultaneous": options.is_simultaneous() })
    }

    fn weight(&self, options: &Options) -> Weight {
        let now = self.bulk();
        let next_game = Bulk::of(&options.map.situation);
        let shares_rules =
            std::ptr::eq::<Rules>(&**self.situation().position.rules(), &**options.map.situation.position.rules());
        Weight {
            bytes: if shares_rules { now.bytes.max(next_game.bytes) } else { now.bytes + next_game.bytes },
            is_heavy: now.effort.max(next_game.effort) > HEAVY_EFFORT,
        }
    }

    fn title(&self) -> String {
        self.situation().name.clone()
    }

    fn turn(&self) -> u32 {
        self.situation().turn.0
    }

    fn pass(&self, _: Seat) -> Option<Command> {
        Some(Command::EndTurn { turn: None })
    }

    fn load(options: &Options, loader: Seat, text: &[u8]) -> Result<Setup, Denial> {
        let save = Save::read(&file::decode(text)?, &options.rules)?;
        Ok(options.setup(save, Side::of(loader)))
    }

    fn click(&self, seat: Seat, selection: &mut Option<UnitId>, click: &Frame) -> Result<Gesture<Command>, Denial> {
        let selected = selection.take();
        let side = self.planner(seat).map_err(Denial::new)?;
        match (click, selected) {
            (Frame::EndTurn, _) => Ok(Gesture::Complete(Command::EndTurn { turn: None })),
            (&Frame::Click(to), Some(unit)) => Ok(Gesture::Complete(Command::Order { unit, to, turn: None })),
            (&Frame::Click(cell), None) => {
                let unit = self.plan(side).pick(cell).map_err(Denial::new)?;
                *selection = Some(unit);
                Ok(Gesture::Begun(Frame::json(&News::Selected { unit })))
            }
            _ => Err(Denial::new(Refusal::OffBoard)),
        }
    }

    fn view_frame(view: View, is_started: bool) -> Frame {
        Self::view_framer(is_started)(view)
    }

    fn view_framer(is_started: bool) -> impl FnMut(View) -> Frame {
        let mut writer = ViewWriter::default();
        move |view| Frame::Board(board_text(&mut writer, view, is_started).into())
    }

    fn preview(view: View, is_started: bool) -> Value {
        board_text(&mut ViewWriter::default(), view, is_started).into()
    }

    fn private_frame(view: View) -> Frame {
        News::Plan { turn: view.situation.turn, orders: view.orders }.frame()
    }

    fn is_public(resolution: &Resolution) -> bool {
        resolution.is_public()
    }

    fn report_frames(resolution: &Resolution, viewer: Viewer) -> Vec<Frame> {
        let report = resolution.seen_by(side_of(viewer));
        let mut frames: Vec<_> = report.events.iter().filter_map(Event::cells).flatten().map(Frame::Click).collect();
        frames.push(Frame::json(&News::Resolved(report)));
        frames
    }

    fn recap_frame(&self, viewer: Viewer) -> Option<Frame> {
        let (start, report) = self.last_turn()?;
        let side = side_of(viewer);
        let before = Save::from(start.outlook(side).into_situation()).to_string();
        Some(Frame::json(&News::Recap { before, report: report.seen_by(start, side) }))
    }

    fn is_known_to_first_release(&self) -> bool {
        self.situation().format() == 1
    }
}

fn side_of(viewer: Viewer) -> Option<Side> {
    match viewer {
        Viewer::Player(seat) => Side::of(seat),
        Viewer::Spy => None,
    }
}
