//! The games that the window can show, and how they differ outside their own screens.

use std::sync::Arc;

use wargame_common::game::{Game, Seat};
use wargame_common::wargame::{Rules, Wargame};
use wargame_common::wonders::{Catalog, Wonders};

use crate::action::Action;
use crate::play::{GameScreen, Table};
use crate::ui::{Rect, Scene};

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub(crate) enum GameKind {
    Wargame,
    Wonders,
}

impl GameKind {
    pub(crate) const ALL: [GameKind; 2] = [GameKind::Wargame, GameKind::Wonders];

    /// The game that has this name in messages.
    pub(crate) fn named(name: &str) -> Option<GameKind> {
        GameKind::ALL.into_iter().find(|kind| kind.name() == name)
    }

    fn name(self) -> &'static str {
        match self {
            GameKind::Wargame => Wargame::NAME,
            GameKind::Wonders => Wonders::NAME,
        }
    }

    pub(crate) fn title(self) -> String {
        match self {
            GameKind::Wargame => t!("game-wargame"),
            GameKind::Wonders => t!("game-wonders"),
        }
    }

    /// Whether its tables go by the names of their maps.
    pub(crate) fn has_maps(self) -> bool {
        self == GameKind::Wargame
    }

    pub(crate) fn seat_title(self, seat: Seat) -> String {
        match self {
            GameKind::Wargame => t!("side", side = seat.0),
            GameKind::Wonders => t!("seat-number", seat = seat.0),
        }
    }

    /// What a player who leaves a game on the network is warned of.
    pub(crate) fn leaving_text(self) -> String {
        match self {
            GameKind::Wargame => t!("leave-network"),
            GameKind::Wonders => t!("leave-host"),
        }
    }

    pub(crate) fn resigning_text(self) -> String {
        match self {
            GameKind::Wargame => t!("resign-text"),
            GameKind::Wonders => t!("resign-wonders"),
        }
    }

    /// The screen for a table that has just been reached, unless what the daemon said of it cannot be read.
    pub(crate) fn screen(self, table: &mut Table) -> Option<Box<dyn GameScreen>> {
        Some(match self {
            GameKind::Wargame => Box::new(crate::wargame::Screen::new(table)),
            GameKind::Wonders => Box::new(crate::wonders::Screen::new(table)?),
        })
    }

    /// A tab for each game, at the right of the title that is above `inside`.
    pub(crate) fn draw_tabs(self, scene: &mut Scene, inside: Rect, choose: fn(GameKind) -> Action) {
        let rect = Rect { x: inside.right() - 360, y: inside.y - 46, w: 360, h: 36 };
        scene.tabs(rect, GameKind::ALL.into_iter().map(|kind| (kind.title(), kind == self, choose(kind))));
    }
}

/// The numbers that a game is played by.
#[derive(Clone)]
pub(crate) enum Rulebook {
    Wargame(Arc<Rules>),
    Wonders(Arc<Catalog>),
}

impl Rulebook {
    pub(crate) fn kind(&self) -> GameKind {
        match self {
            Rulebook::Wargame(_) => GameKind::Wargame,
            Rulebook::Wonders(_) => GameKind::Wonders,
        }
    }
}
