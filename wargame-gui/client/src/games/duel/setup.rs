//! Duel's part of the new-game screen. The game has no options, so that is only its two seats.

use wargame_common::duel::Duel;
use wargame_common::game::Game;
use wargame_common::protocol::Create;

use super::pyramid;
use crate::kit::{NewGame, SetupForm, TablePlan};
use crate::ui::palette::MUTED;
use crate::ui::{Rect, Scene, Style};

const SEATS: u8 = 2;

pub(super) struct DuelForm;

impl SetupForm for DuelForm {
    fn seats(&self) -> u8 {
        SEATS
    }

    fn plan(&self, _: &NewGame) -> TablePlan {
        TablePlan { house: None, create: Some(Create::new(Duel::NAME)) }
    }

    fn draw(&self, scene: &mut Scene, area: &mut Rect, new_game: &NewGame) {
        if !scene.is_compact {
            area.cut_right(28);
        }
        scene.footnote(area, 36, &t!("duel-credit"), Style::SMALL);
        scene.heading(area, &t!("setup-seats"));
        if new_game.is_hotseat() {
            for rank in 0..SEATS {
                new_game.draw_seat(scene, area, rank);
            }
        } else {
            scene.paragraph(area, &t!("duel-seats-later"), Style::BODY.coloured(MUTED));
        }
        area.cut_top(10);
        if !scene.is_compact {
            pyramid::draw_cover(scene, area.inset(0, 8));
        }
    }

    fn draw_hotseat(&self, scene: &mut Scene, area: &mut Rect, _: &NewGame) {
        scene.paragraph(area, &t!("duel-hotseat-text"), Style::SMALL);
    }
}
