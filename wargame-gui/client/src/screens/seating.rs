//! The moment before a hotseat game, while its table is made and the computer is seated.

use std::time::Duration;

use wargame_common::game::SavedPlayer;
use wargame_common::protocol::Create;

use super::table::TableScreen;
use crate::kit::{Abilities, Context, Route, Screen};
use crate::link::{Local, TableMaker};
use crate::ui::Scene;

pub(super) struct Seating {
    local: Local,
    maker: TableMaker,
    /// By seat.
    players: Vec<SavedPlayer>,
    /// Where to go if the table is refused.
    back: Route,
}

impl Seating {
    pub(super) fn start(local: Local, create: Create, players: Vec<SavedPlayer>, back: Route) -> Seating {
        let bots: Vec<_> = players.iter().map(|player| player.bot).collect();
        Seating { maker: TableMaker::start(&*local.daemon, create, &bots), local, players, back }
    }
}

impl Screen for Seating {
    fn draw(&mut self, scene: &mut Scene, cx: &Context) {
        cx.games.draw_backdrop(scene);
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        match self.maker.poll() {
            Ok(None) => {}
            Ok(Some(table)) => cx.show(TableScreen::hotseat(&self.local, &table, &self.players, cx)),
            Err(cause) => {
                cx.go(self.back.clone());
                cx.notify(|| t!("cannot-start"), move || cause.to_string());
            }
        }
        None
    }

    fn abilities(&self) -> Abilities {
        Abilities::default()
    }
}
