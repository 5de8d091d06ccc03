//! The new-game screen: which game, where it is played, on what terms, and by whom.

use wargame_common::protocol::Terms;

use super::local;
use crate::kit::{Context, Handled, Location, NewGameAction, Route, Screen, SetupForm};
use crate::ui::{Action, ActionKind, Button, Field, Rect, Scene};

/// Its state is the context's [`NewGame`](crate::kit::NewGame) and each game's form, so that it opens as it was last left.
pub(crate) struct SetupScreen;

#[derive(Clone, Copy, Debug, PartialEq)]
struct StartGame;

impl ActionKind for StartGame {}

impl Screen for SetupScreen {
    fn draw(&mut self, scene: &mut Scene, cx: &Context) {
        let new_game = &cx.new_game;
        let game = cx.games.get(new_game.game);
        let form = game.setup();
        let form = form.borrow();
        game.draw_backdrop(scene);
        let title = if new_game.server.is_some() { t!("new-table") } else { t!("new-game") };
        let mut inside = scene.sheet((scene.area.w * 4 / 5).max(1160), (scene.area.h * 3 / 4).max(544), &title, None);
        cx.games.draw_tabs(scene, &mut inside, new_game.game, |game| Action::new(NewGameAction::Game(game)));
        let start = Button::primary(t!("start"), StartGame).only_if(form.is_ready());
        scene.button_row(&mut inside, vec![Button::plain(t!("back"), Route::Back), start]);
        if scene.is_compact {
            form.draw(scene, &mut inside, new_game);
            draw_players(scene, &mut inside, &*form, cx);
            inside.cut_top(12);
            form.draw_options(scene, &mut inside);
        } else {
            let mut options = inside.cut_right(300);
            form.draw(scene, &mut inside, new_game);
            form.draw_options(scene, &mut options);
            draw_players(scene, &mut options, &*form, cx);
        }
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Handled {
        if let Some(NewGameAction::Network(is_network)) = action.get() {
            cx.set_network(is_network);
        } else if let Some(choice) = action.get::<NewGameAction>() {
            cx.new_game.choose(choice);
        } else if let Some(StartGame) = action.get() {
            cx.new_game.is_rated &= is_member(cx);
            local::start(cx);
        } else {
            return cx.games.get(cx.new_game.game).setup().borrow_mut().act(action, cx);
        }
        Handled::Yes
    }

    fn location(&self) -> Option<Location> {
        Some(Location::NewGame)
    }

    fn type_in(&mut self, field: Field, text: &str, cx: &mut Context) {
        cx.new_game.type_in(field, text);
        cx.games.get(cx.new_game.game).setup().borrow_mut().type_in(field, text);
    }
}

/// Takes who plays, where, and on what terms off the top of `area`.
fn draw_players(scene: &mut Scene, area: &mut Rect, form: &dyn SetupForm, cx: &Context) {
    let new_game = &cx.new_game;
    let is_site = cx.ports.site().is_some();
    if new_game.server.is_some() && !is_site {
        scene.heading(area, &t!("setup-table"));
        return draw_terms(scene, area, form, cx);
    }
    scene.heading(area, &t!("setup-players"));
    let elsewhere = if is_site { t!("setup-link") } else { t!("setup-network") };
    let tab = |(label, is_network): (String, bool)| {
        (label, is_network != new_game.is_hotseat(), Action::new(NewGameAction::Network(is_network)))
    };
    let row = scene.control_row(area, 30);
    scene.tabs(row, [(t!("setup-here"), false), (elsewhere, true)].into_iter().map(tab));
    area.cut_top(6);
    if new_game.server.is_some() {
        draw_terms(scene, area, form, cx);
    } else if new_game.is_network {
        scene.field(area, &form.host_caption(), Field::OwnName, new_game.own_name());
        scene.field(area, &t!("setup-listen"), Field::Listen, &new_game.listen);
        form.draw_hosting_terms(scene, area, new_game);
        if form.has_stand_in() {
            new_game.draw_wait_limit(scene, area);
        }
    } else {
        form.draw_hotseat(scene, area, new_game);
    }
}

/// Whether the player is signed in at the daemon where the table is to be made.
fn is_member(cx: &Context) -> bool {
    cx.new_game.server.as_ref().and_then(|server| cx.home_at(server)).is_some_and(|home| home.account.is_some())
}

/// For a table at another daemon.
fn draw_terms(scene: &mut Scene, area: &mut Rect, form: &dyn SetupForm, cx: &Context) {
    let new_game = &cx.new_game;
    let Terms { private, spies, .. } = *new_game.terms();
    if is_member(cx) {
        let is_rated = new_game.is_rated;
        scene.checkbox(scene.control_row(area, 30), &t!("setup-rated"), is_rated, NewGameAction::Rated(!is_rated));
    } else {
        scene.field(area, &t!("your-name"), Field::OwnName, new_game.own_name());
    }
    new_game.draw_clock(scene, area);
    if form.has_stand_in() {
        new_game.draw_wait_limit(scene, area);
    }
    form.draw_table_terms(scene, area);
    scene.checkbox(scene.control_row(area, 30), &t!("setup-private"), private, NewGameAction::Private(!private));
    scene.checkbox(scene.control_row(area, 30), &t!("setup-spies"), spies, NewGameAction::Spies(!spies));
}
