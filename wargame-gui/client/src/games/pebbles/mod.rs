//! Pebbles in the client. The game exists only in tests, and this file is all that the client needs for it.
//!
//! A real game has its texts in both `window.ftl`. These are written out, so that none of them is shipped.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use serde_json::json;
use wargame_common::fault::{Faults, Problem};
use wargame_common::game::{Game, Viewer};
use wargame_common::pebbles::{self, Command, Pebbles, SEATS, TAKES, View};
use wargame_common::protocol::{Create, Frame, Status};

use crate::kit::{
    Chat, Context, FileKind, GameFile, GameModule, GameScreen, Garbled, Handled, NewGame, News, Passage, PlayerStatus,
    Route, Rulebook, SavedGame, SetupForm, Stage, Table, TableAction, TablePlan, Tone, leaving_buttons,
};
use crate::ui::{Action, ActionKind, Button, Rect, Scene, Style};
use crate::words::Phrase;

const TITLE: &str = "Pebbles";
const RULES: &str = "Take one to three pebbles. Whoever takes the last one wins.";

/// It has nothing to remember, and so serves as its own form and rulebook too.
pub(super) struct PebblesModule;

impl GameModule for PebblesModule {
    fn name(&self) -> &'static str {
        Pebbles::NAME
    }

    fn title(&self) -> String {
        TITLE.into()
    }

    fn setup(&self) -> Rc<RefCell<dyn SetupForm>> {
        Rc::new(RefCell::new(PebblesModule))
    }

    fn table(&self, _: &mut Table) -> Result<Box<dyn GameScreen>, Garbled> {
        Ok(Box::new(PebblesScreen::default()))
    }

    fn rulebook(&self) -> Rc<dyn Rulebook> {
        Rc::new(PebblesModule)
    }

    fn read(&self, text: &str) -> Result<GameFile, Faults> {
        let game = serde_json::from_str(text).map_err(|error| Problem::Unreadable { cause: error.to_string() })?;
        Ok(GameFile::new(PebblesFile(game)))
    }
}

impl SetupForm for PebblesModule {
    fn seats(&self) -> u8 {
        SEATS
    }

    fn plan(&self, _: &NewGame) -> TablePlan {
        TablePlan { house: None, create: Some(Create::new(Pebbles::NAME)) }
    }

    fn draw(&self, scene: &mut Scene, area: &mut Rect, _: &NewGame) {
        scene.paragraph(area, RULES, Style::BODY);
    }
}

impl Rulebook for PebblesModule {
    fn game(&self) -> &'static str {
        Pebbles::NAME
    }

    fn basics(&self) -> Vec<Passage> {
        vec![(t!("help-turn"), RULES.into())]
    }
}

struct PebblesFile(Pebbles);

impl fmt::Display for PebblesFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        json!(self.0).fmt(f)
    }
}

impl SavedGame for PebblesFile {
    fn game(&self) -> &'static str {
        Pebbles::NAME
    }

    fn kind(&self) -> FileKind {
        FileKind::Replay
    }

    fn title(&self) -> String {
        TITLE.into()
    }

    fn turn(&self) -> String {
        self.0.view(Viewer::Spy).turn.to_string()
    }

    fn summary(&self) -> String {
        format!("{} pebbles", self.0.view(Viewer::Spy).heap)
    }

    fn draw_preview(&self, _: &mut Scene, _: Rect) {}
}

impl ActionKind for Command {}

#[derive(Default)]
struct PebblesScreen {
    /// From the start of the game on.
    view: Option<View>,
    message: Option<Phrase>,
}

impl GameScreen for PebblesScreen {
    fn hear(&mut self, line: usize, news: News, table: &mut Table) {
        let News::Frame(Frame::Json(json)) = news else { return };
        match serde_json::from_slice(&json) {
            Ok(pebbles::News::Waiting) => table.note_shown(),
            Ok(pebbles::News::View(view)) => {
                // In hotseat, the screen goes to whoever is to play.
                if view.to_play == view.seat {
                    table.turn_to(Some(line));
                }
                self.view = Some(view);
                table.note_shown();
            }
            Ok(pebbles::News::Resolved(report)) => {
                self.message = Some(Phrase::verbatim(format!("{} took {}", table.name(report.seat), report.count)));
            }
            Err(_) => table.end_as_garbled(),
        }
    }

    fn say(&mut self, _: Tone, phrase: Phrase) {
        self.message = Some(phrase);
    }

    fn act(&mut self, action: &Action, table: &mut Table, _: &Context) -> Handled {
        let Some(command) = action.get::<Command>() else { return Handled::No };
        table.command(&command);
        Handled::Yes
    }

    fn draw(&mut self, scene: &mut Scene, table: &Table, _: Option<&mut Chat>, _: &Context) {
        let mut inside = scene.sheet(600, 300, TITLE, None);
        let buttons = match (&table.stage, &self.view) {
            (Stage::Offered { is_full: true }, _) => vec![Button::primary(t!("watch"), TableAction::Watch)],
            (Stage::Offered { .. }, _) => vec![Button::primary(t!("accept"), TableAction::Sit)],
            (_, None) => leaving_buttons(table, table.own_seat().is_some()),
            (_, Some(View { winner: Some(winner), .. })) => {
                scene.paragraph(&mut inside, &t!("result-win", name = table.name(*winner)), Style::STRONG);
                vec![Button::primary(t!("leave"), Route::Back)]
            }
            (_, Some(view)) => {
                scene.paragraph(&mut inside, &format!("{} pebbles", view.heap), Style::STRONG);
                let may_take = self.player_status(table).is_awaited;
                let take = |count| Button::plain(format!("Take {count}"), Command::Take { count });
                TAKES.map(|count| take(count).only_if(may_take && count <= view.heap)).collect()
            }
        };
        if let Some(message) = &self.message {
            scene.paragraph(&mut inside, &message.say(), Style::BODY);
        }
        scene.button_row(&mut inside, buttons);
    }

    fn player_status(&self, table: &Table) -> PlayerStatus {
        let seat = table.own_seat();
        let to_play = self.view.as_ref().map(|view| view.to_play);
        let status = match to_play {
            None => Status::Waiting,
            Some(Some(_)) => Status::Playing,
            Some(None) => Status::Over,
        };
        PlayerStatus {
            status: Some(status),
            seat,
            is_awaited: seat.is_some() && to_play == Some(seat),
            can_resign: seat.is_some() && status == Status::Playing,
            ..PlayerStatus::default()
        }
    }
}
