//! Seven Wonders' part of the client.
//!
//! At a table, [`screen`] is the way in. [`state`] is what shows of the game and what the player is in the middle of,
//! [`legends`] turns effects into pictures with their words, and [`layout`] places the parts that the other modules
//! draw, as [`compact`] does on a phone. [`setup`] is its part of the new-game screen, and [`replay`] shows a finished game.

mod cards;
mod city;
mod coach;
mod compact;
mod files;
mod guide;
mod hand;
mod help;
mod layout;
mod legends;
mod log;
mod panel;
mod press;
mod replay;
mod screen;
mod setup;
mod sheets;
mod state;
mod status;
mod strip;
mod wording;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use wargame_common::fault::Faults;
use wargame_common::game::{Game, Level};
use wargame_common::protocol::Terms;
use wargame_common::wonders::{Catalog, Save, Wonders};

use self::help::WondersRulebook;
use self::press::Press;
use self::screen::WondersScreen;
use self::setup::WondersForm;
use crate::kit::{GameFile, GameModule, GameScreen, Garbled, Rulebook, SetupForm, Table, USUAL_CLOCK};
use crate::ui::{Rect, Scene};

pub(super) struct WondersModule {
    /// The cards of the games that this window starts, unless they are the first edition's.
    catalog: Option<Arc<Catalog>>,
    form: Rc<RefCell<WondersForm>>,
}

impl WondersModule {
    pub(super) fn new(catalog: Option<Arc<Catalog>>) -> WondersModule {
        WondersModule { catalog, form: Rc::default() }
    }
}

impl GameModule for WondersModule {
    fn name(&self) -> &'static str {
        Wonders::NAME
    }

    fn title(&self) -> String {
        t!("game-wonders")
    }

    fn blurb(&self) -> String {
        t!("blurb-wonders")
    }

    fn draw_cover(&self, scene: &mut Scene, area: Rect) {
        city::draw_mosaic(scene, area, if area.h > 160 { 2 } else { 1 });
    }

    fn setup(&self) -> Rc<RefCell<dyn SetupForm>> {
        self.form.clone()
    }

    fn table(&self, table: &mut Table) -> Result<Box<dyn GameScreen>, Garbled> {
        Ok(Box::new(WondersScreen::new(table)?))
    }

    fn rulebook(&self) -> Rc<dyn Rulebook> {
        Rc::new(WondersRulebook(self.catalog.clone().unwrap_or_else(Catalog::first_edition)))
    }

    fn read(&self, text: &str) -> Result<GameFile, Faults> {
        Save::read(text).map(GameFile::from)
    }

    fn recognises(&self, text: &str) -> bool {
        Save::is_meant(text)
    }

    fn draw_backdrop(&self, scene: &mut Scene) {
        city::draw_backdrop(scene);
    }

    fn leaving_text(&self) -> String {
        t!("leave-host")
    }

    fn resigning_text(&self) -> String {
        t!("resign-wonders")
    }

    /// Without a clock, one player who has wandered off would hold up six others.
    fn usual_terms(&self) -> Terms {
        let mut terms = Terms::default();
        terms.clock = Some(USUAL_CLOCK);
        terms
    }

    fn usual_bot(&self, rank: usize) -> Option<Level> {
        (rank > 0).then_some(Level::Easy)
    }

    fn guided_game(&self) -> Option<GameFile> {
        Some(guide::opening().into())
    }
}
