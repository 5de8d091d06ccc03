//! The new-game screen: which game, where it is played, on what terms, and by whom.

use wargame_common::protocol::Terms;

use super::local;
use crate::kit::{Context, Handled, NewGame, NewGameAction, Route, Screen, SetupForm};
use crate::ui::{Action, ActionKind, Button, Field, Rect, Scene, Style};

/// Its state is the context's [`NewGame`] and each game's form, so that it opens as it was last left.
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
        cx.games.draw_tabs(scene, inside, new_game.game, |game| Action::new(NewGameAction::Game(game)));
        let start = Button::primary(t!("start"), StartGame).only_if(form.is_ready());
        scene.button_row(&mut inside, vec![Button::plain(t!("back"), Route::Back), start]);
        let mut options = inside.cut_right(300);
        form.draw(scene, inside, &mut options, new_game);
        if new_game.server.is_some() {
            draw_terms(scene, options, new_game, &*form);
        } else {
            draw_players(scene, options, new_game, &*form);
        }
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Handled {
        if let Some(choice) = action.get::<NewGameAction>() {
            cx.new_game.choose(choice);
        } else if let Some(StartGame) = action.get() {
            local::start(cx);
        } else {
            return cx.games.get(cx.new_game.game).setup().borrow_mut().act(action, cx);
        }
        Handled::Yes
    }

    fn type_in(&mut self, field: Field, text: &str, cx: &mut Context) {
        cx.new_game.type_in(field, text);
        cx.games.get(cx.new_game.game).setup().borrow_mut().type_in(field, text);
    }
}

/// For a game at a daemon of the window's own.
fn draw_players(scene: &mut Scene, mut area: Rect, new_game: &NewGame, form: &dyn SetupForm) {
    scene.heading(&mut area, &t!("setup-players"));
    let mut modes = area.cut_top(30);
    for (label, is_network) in [(t!("setup-here"), false), (t!("setup-network"), true)] {
        let rect = modes.cut_left(area.w / 2);
        scene.row(rect, &label, is_network == new_game.is_network, NewGameAction::Network(is_network));
        scene.text(rect.inset(14, 0), &label, Style::BODY);
    }
    area.cut_top(6);
    if new_game.is_network {
        scene.field(&mut area, &form.host_caption(), Field::OwnName, new_game.own_name());
        scene.field(&mut area, &t!("setup-listen"), Field::Listen, &new_game.listen);
        form.draw_hosting_terms(scene, &mut area, new_game);
        if form.has_stand_in() {
            new_game.draw_wait_limit(scene, &mut area);
        }
    } else {
        form.draw_hotseat(scene, area, new_game);
    }
}

/// For a table at another daemon.
fn draw_terms(scene: &mut Scene, mut area: Rect, new_game: &NewGame, form: &dyn SetupForm) {
    let Terms { private, spies, .. } = *new_game.terms();
    scene.heading(&mut area, &t!("setup-table"));
    new_game.draw_clock(scene, &mut area);
    if form.has_stand_in() {
        new_game.draw_wait_limit(scene, &mut area);
    }
    form.draw_table_terms(scene, &mut area);
    scene.checkbox(area.cut_top(30), &t!("setup-private"), private, NewGameAction::Private(!private));
    scene.checkbox(area.cut_top(30), &t!("setup-spies"), spies, NewGameAction::Spies(!spies));
    area.cut_top(6);
    scene.field(&mut area, &t!("your-name"), Field::OwnName, new_game.own_name());
}
