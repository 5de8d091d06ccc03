//! Seven Wonders on the wire: JSON choices in, JSON views out.

use serde_json::{Value, json};
use wargame_common::game::{Game, Level, Seat, Viewer};
use wargame_common::protocol::Frame;
use wargame_common::wonders::{Catalog, Command, News, Report, View, Wonders};

use super::stored::Options;
use crate::base;
use crate::contract::Hosted;
use crate::wire::denial::Denial;

fn news_of(view: View, is_started: bool) -> News {
    if is_started { News::View(view.into()) } else { News::Waiting }
}

pub(super) const STRANGE_CARDS: &str = "these cards are neither the first edition nor this daemon's";

/// Whether a stranger may have the computer work with these cards. Nothing bounds what others would cost.
pub(super) fn is_trusted(cards: &Catalog, daemon: &base::Options) -> bool {
    [&*daemon.cards, &*Catalog::first_edition()].contains(&cards)
}

impl Hosted for Wonders {
    const STARTS_WHEN_FULL: bool = false;
    const STAND_IN: Option<Level> = Some(Level::Normal);
    const HOTSEAT_KEYS: &[(&str, &str)] =
        &[("saved", "a save holds everyone's secrets"), ("cards", "the daemon's admin chooses the cards")];
    const UNRATED_KEYS: &[&str] = &["saved", "cards"];

    type Selection = ();

    fn check_strangers_options(options: &Options, daemon: &base::Options) -> Result<(), Denial> {
        if is_trusted(&options.catalog, daemon) {
            return Ok(());
        }
        Err(Denial::option(STRANGE_CARDS))
    }

    fn unseen_options(options: &Options) -> Value {
        options.deal_keys().into()
    }

    fn title(&self) -> String {
        "Seven Wonders".into()
    }

    fn turn(&self) -> u32 {
        self.turn_of_game()
    }

    fn round(&self) -> u32 {
        self.round_of_game()
    }

    fn pass(&self, seat: Seat) -> Option<Command> {
        self.view(Viewer::Player(seat)).fallback().map(Command::from)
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

    fn is_known_to_first_release(&self) -> bool {
        true
    }

    fn report_frames(report: &Report, _: Viewer) -> Vec<Frame> {
        vec![Frame::json(&News::Resolved(report.clone()))]
    }

    fn log(&self, viewer: Viewer) -> Vec<Value> {
        self.log_for(viewer).iter().map(|round| json!(round)).collect()
    }
}
