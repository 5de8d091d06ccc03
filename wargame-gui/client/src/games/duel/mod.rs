//! Duel's part of the client.
//!
//! At a table, [`screen`] is the way in, and [`state`] is what shows of the game. [`layout`] places the parts that the
//! other modules draw, as [`compact`] does on a phone. [`faces`] turns the game's tables into pictures with their words.

mod city;
mod coach;
mod compact;
mod faces;
mod files;
mod guide;
mod help;
mod layout;
mod offers;
mod panel;
mod puzzle;
mod pyramid;
mod replay;
mod screen;
mod setup;
mod sheets;
mod state;
mod tile;
mod track;
mod wording;

use std::cell::RefCell;
use std::rc::Rc;

use wargame_common::duel::puzzle::Puzzle;
use wargame_common::duel::{Duel, Save};
use wargame_common::fault::Faults;
use wargame_common::game::{Game, Level};

use self::help::DuelRulebook;
use self::screen::DuelScreen;
use self::setup::DuelForm;
use crate::kit::{GameFile, GameModule, GameScreen, Garbled, Rulebook, SetupForm, Table};
use crate::ui::{Rect, Scene};

pub(super) struct DuelModule;

impl GameModule for DuelModule {
    fn name(&self) -> &'static str {
        Duel::NAME
    }

    fn title(&self) -> String {
        t!("game-duel")
    }

    fn blurb(&self) -> String {
        t!("blurb-duel")
    }

    fn draw_cover(&self, scene: &mut Scene, area: Rect) {
        pyramid::draw_cover(scene, area);
    }

    fn setup(&self) -> Rc<RefCell<dyn SetupForm>> {
        Rc::new(RefCell::new(DuelForm))
    }

    fn table(&self, table: &mut Table) -> Result<Box<dyn GameScreen>, Garbled> {
        Ok(Box::new(DuelScreen::new(table)))
    }

    fn rulebook(&self) -> Rc<dyn Rulebook> {
        Rc::new(DuelRulebook)
    }

    fn read(&self, text: &str) -> Result<GameFile, Faults> {
        if Puzzle::is_meant(text) {
            Puzzle::read(text).map(GameFile::new)
        } else {
            Save::read(text).map(GameFile::from)
        }
    }

    fn recognises(&self, text: &str) -> bool {
        Save::is_meant(text) || Puzzle::is_meant(text)
    }

    fn draw_backdrop(&self, scene: &mut Scene) {
        pyramid::draw_backdrop(scene);
    }

    fn usual_bot(&self, rank: usize) -> Option<Level> {
        (rank > 0).then_some(Level::Easy)
    }

    fn guided_game(&self) -> Option<GameFile> {
        Some(guide::opening().into())
    }
}

/// What the button for a choice does.
#[cfg(test)]
pub(super) fn action_of(choice: wargame_common::duel::Choice) -> crate::ui::Action {
    state::Press::Choose(choice).into()
}
