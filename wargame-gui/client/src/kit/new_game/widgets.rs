//! The parts of the new-game screen that a game's form may place: who has a seat, and the limits on time.

use wargame_common::game::Level;

use super::{NewGame, NewGameAction};
use crate::kit::{SEAT_HEIGHT, draw_level};
use crate::ui::palette::{CARD, FAINT};
use crate::ui::{Action, Align, Field, GAP, Rect, Scene, Sprite, Style};
use crate::words;

/// The turn clocks on offer, in seconds.
const CLOCKS: [u32; 11] = [15, 30, 60, 120, 300, 900, 3600, 8 * 3600, 86_400, 3 * 86_400, 7 * 86_400];
pub(crate) const USUAL_CLOCK: u32 = CLOCKS[3];
const USUAL_WAIT_LIMIT: u32 = CLOCKS[5];

impl NewGame {
    /// Takes one seat of a hotseat game off the top of `area`, on one line.
    pub(crate) fn draw_seat(&self, scene: &mut Scene, area: &mut Rect, rank: u8) {
        let mut row = scene.control_row(area, SEAT_HEIGHT);
        if scene.is_compact {
            self.draw_person_or_computer(scene, row.cut_left(row.w / 2 + 2), rank);
            row.cut_left(GAP);
            return self.draw_name_or_level(scene, row, rank);
        }
        scene.fill(row.inset(0, 2), CARD, 6);
        let mut row = row.inset(8, 6);
        let picture = if self.bot(rank).is_some() { "computer" } else { "person" };
        scene.text(row.cut_left(22), &(rank + 1).to_string(), Style::STRONG.coloured(FAINT).aligned(Align::Centre));
        scene.sprite(row.cut_left(38).centred(24, 24), Sprite::mark(picture));
        self.draw_person_or_computer(scene, row.cut_left(230), rank);
        row.cut_left(14);
        self.draw_name_or_level(scene, row.cut_left(row.w.min(340)), rank);
    }

    pub(crate) fn draw_person_or_computer(&self, scene: &mut Scene, rect: Rect, rank: u8) {
        let bot = self.bot(rank);
        let set = |level| Action::new(NewGameAction::Bot(rank, level));
        let person = (t!("person"), bot.is_none(), set(None));
        let computer = (t!("computer"), bot.is_some(), set(bot.or(Some(Level::Easy))));
        scene.tabs(rect, [person, computer].into_iter());
    }

    pub(crate) fn draw_name_or_level(&self, scene: &mut Scene, mut row: Rect, rank: u8) {
        let bot = self.bot(rank);
        let caption = if bot.is_some() { t!("setup-level") } else { t!("setup-seat-name") };
        if !scene.is_compact {
            scene.text(row.cut_left(56), &caption, Style::SMALL);
        }
        match bot {
            Some(level) => draw_level(scene, row, level, |level| Action::new(NewGameAction::Bot(rank, Some(level)))),
            None => scene.bare_field(row, name_field(rank), self.name(rank)),
        }
    }

    /// Takes the turn clock off the top of `area`.
    pub(crate) fn draw_clock(&self, scene: &mut Scene, area: &mut Rect) {
        let row = scene.control_row(area, 30);
        draw_time(scene, row, &t!("setup-clock"), self.terms().clock, USUAL_CLOCK, NewGameAction::Clock);
    }

    /// The same for the limit on waiting, which is the player's to set only where there is no clock.
    pub(crate) fn draw_wait_limit(&self, scene: &mut Scene, area: &mut Rect) {
        if self.terms().clock.is_none() {
            let row = scene.control_row(area, 30);
            let limit = self.terms().wait_limit;
            draw_time(scene, row, &t!("setup-wait-limit"), limit, USUAL_WAIT_LIMIT, NewGameAction::WaitLimit);
            scene.tip(row, || vec![t!("setup-wait-limit-text")]);
        }
    }
}

/// A time that can be turned on, when it is `usual`, and then made shorter or longer.
fn draw_time(
    scene: &mut Scene,
    mut row: Rect,
    label: &str,
    seconds: Option<u32>,
    usual: u32,
    set: fn(Option<u32>) -> NewGameAction,
) {
    if let Some(seconds) = seconds {
        let shorter = CLOCKS.into_iter().rfind(|less| *less < seconds);
        let longer = CLOCKS.into_iter().find(|more| *more > seconds);
        let actions = [shorter, longer].map(|other| other.map(|_| Action::new(set(other))));
        scene.stepper(
            row.cut_right(if scene.is_compact { 160 } else { 136 }).inset(0, i32::from(!scene.is_compact)),
            &words::duration(seconds),
            ["−", "+"],
            actions,
        );
    }
    scene.checkbox(row, label, seconds.is_some(), set(seconds.xor(Some(usual))));
}

fn name_field(rank: u8) -> Field {
    rank.checked_sub(1).map_or(Field::OwnName, Field::OtherName)
}
