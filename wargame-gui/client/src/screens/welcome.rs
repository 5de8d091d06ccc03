//! The screen that asks for a name, when a link has brought someone who has none yet.

use wargame_common::visible::shows_nothing;

use super::visits::Visit;
use crate::kit::{ClubPage, Context, Handled, Location, Route, Screen};
use crate::ui::palette::MUTED;
use crate::ui::{Action, ActionKind, Button, Field, Scene, Style};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Choice {
    GoOn,
    SignIn,
}

impl ActionKind for Choice {}

pub(super) struct WelcomeScreen {
    /// Where the player goes next.
    pub(super) visit: Visit,
}

impl Screen for WelcomeScreen {
    fn draw(&mut self, scene: &mut Scene, cx: &Context) {
        cx.games.draw_backdrop(scene);
        let name = cx.new_game.own_name();
        let mut inside = scene.sheet(480, 280, &t!("welcome-title"), None);
        let go_on = Button::primary(t!("go-on"), Choice::GoOn).only_if(!shows_nothing(name));
        let sign_in = Button::plain(t!("sign-in"), Choice::SignIn);
        scene.button_row(&mut inside, vec![Button::plain(t!("menu-start"), Route::Start), sign_in, go_on]);
        scene.paragraph(&mut inside, &t!("welcome-text"), Style::BODY.coloured(MUTED));
        inside.cut_top(10);
        scene.field(&mut inside, &t!("your-name"), Field::OwnName, name);
        scene.asks_to_type_in = Some(Field::OwnName);
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Handled {
        match action.get() {
            Some(Choice::GoOn) => {
                cx.remember_name();
                self.visit.clone().go(cx);
            }
            Some(Choice::SignIn) => {
                if let Some(Location::Table(table)) = self.visit.location() {
                    cx.trail.table_after_signing_in = Some(table);
                }
                cx.go(Route::Club(ClubPage::Account));
            }
            None => return Handled::No,
        }
        Handled::Yes
    }

    fn type_in(&mut self, field: Field, text: &str, cx: &mut Context) {
        cx.new_game.type_in(field, text);
    }

    fn location(&self) -> Option<Location> {
        self.visit.location()
    }
}
