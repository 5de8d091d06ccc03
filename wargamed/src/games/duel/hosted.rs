//! Duel on the wire: JSON choices in, JSON views out.

use serde_json::{Value, json};
use wargame_common::duel::{Command, Deed, Duel, News, Position, Save, View};
use wargame_common::game::{Game, Level, Seat, Viewer};
use wargame_common::protocol::Frame;

use crate::contract::Hosted;

fn news_of(view: View, is_started: bool) -> News {
    if is_started { News::View(view.into()) } else { News::Waiting }
}

impl Hosted for Duel {
    const STARTS_WHEN_FULL: bool = true;
    const STAND_IN: Option<Level> = None;
    const HOTSEAT_KEYS: &[(&str, &str)] = &[("saved", "a save holds every secret")];
    const UNRATED_KEYS: &[&str] = &["saved"];

    type Selection = ();

    fn unseen_options(saved: &Option<Save>) -> Value {
        json!({ "loaded": saved.is_some() })
    }

    fn title(&self) -> String {
        "Duel".into()
    }

    fn turn(&self) -> u32 {
        self.round_of_game()
    }

    fn pass(&self, seat: Seat) -> Option<Command> {
        Position::from(&self.view(Viewer::Player(seat))).choices().first().copied().map(Command::from)
    }

    fn view_frame(view: View, is_started: bool) -> Frame {
        Frame::json(&news_of(view, is_started))
    }

    fn preview(view: View, is_started: bool) -> Value {
        json!(news_of(view, is_started))
    }

    fn is_public(_: &Self::Report) -> bool {
        true
    }

    /// There are none, since the view that follows has the last choice.
    fn report_frames(_: &Deed, _: Viewer) -> Vec<Frame> {
        Vec::new()
    }

    fn log(&self, _: Viewer) -> Vec<Value> {
        self.deeds().iter().map(|deed| json!(deed)).collect()
    }
}
