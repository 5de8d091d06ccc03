//! The moment before a hotseat game, while its table is made and the computer is seated.

use std::io::ErrorKind;
use std::time::Duration;

use super::table::TableScreen;
use crate::kit::{Abilities, ClubPage, Context, Route, Screen};
use crate::link::TableMaker;
use crate::ui::Scene;

/// Makes the screen of the table that has this id.
type Arrival = Box<dyn Fn(&str, &Context) -> TableScreen>;

pub(super) struct Seating {
    pub(super) maker: TableMaker,
    pub(super) arrive: Arrival,
    /// Where to go if the table is refused.
    pub(super) back: Route,
}

impl Screen for Seating {
    fn draw(&mut self, scene: &mut Scene, cx: &Context) {
        cx.games.draw_backdrop(scene);
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        match self.maker.poll() {
            Ok(None) => {}
            Ok(Some(table)) => cx.show((self.arrive)(&table, cx)),
            Err(cause) => {
                let must_sign_in = cause.kind() == ErrorKind::PermissionDenied && cx.ports.site().is_some();
                cx.go(if must_sign_in { Route::Club(ClubPage::Account) } else { self.back.clone() });
                cx.notify(|| t!("cannot-start"), move || cause.to_string());
            }
        }
        None
    }

    fn abilities(&self) -> Abilities {
        Abilities::default()
    }
}
