//! Seven Wonders' part of the new-game screen: the seats and the variant.

use serde_json::json;
use wargame_common::game::Game;
use wargame_common::protocol::Create;
use wargame_common::wonders::{Catalog, PLAYERS, Sides, Variant, Wonders};

use super::city::draw_gallery;
use super::wording::sides_label;
use crate::kit::{Context, Handled, NewGame, SetupForm, TablePlan};
use crate::ui::palette::MUTED;
use crate::ui::{Action, ActionKind, Rect, Scene, Style};

const SIDES: [Sides; 4] = [Sides::Random, Sides::Choice, Sides::A, Sides::B];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Choice {
    Players(u8),
    Sides(Sides),
    SevenCards(bool),
}

impl ActionKind for Choice {
    fn may_repeat(&self) -> bool {
        true
    }
}

pub(super) struct WondersForm {
    /// In hotseat.
    players: u8,
    variant: Variant,
}

impl Default for WondersForm {
    fn default() -> WondersForm {
        WondersForm { players: *PLAYERS.start(), variant: Variant::default() }
    }
}

impl WondersForm {
    /// Takes the variant off the top of `area`.
    fn draw_variant(&self, scene: &mut Scene, area: &mut Rect) {
        let Variant { sides, seven_cards, .. } = self.variant;
        scene.heading(area, &t!("setup-boards"));
        let rank = SIDES.iter().position(|other| *other == sides).unwrap_or(0);
        let step = |by: usize| Some(Action::new(Choice::Sides(SIDES[(rank + by) % SIDES.len()])));
        scene.stepper(scene.control_row(area, 30), &sides_label(sides), ["←", "→"], [SIDES.len() - 1, 1].map(step));
        area.cut_top(6);
        let row = scene.control_row(area, 30);
        scene.checkbox(row, &t!("seven-cards"), seven_cards, Choice::SevenCards(!seven_cards));
        scene.tip(row, || vec![t!("seven-cards-text")]);
        area.cut_top(16);
    }

    fn draw_seats(&self, scene: &mut Scene, area: &mut Rect, new_game: &NewGame) {
        let mut top = area.cut_top(scene.target(32));
        let set = |players: u8| PLAYERS.contains(&players).then(|| Action::new(Choice::Players(players)));
        let count = t!("player-count", count = self.players);
        scene.stepper(top.cut_right(190), &count, ["−", "+"], [self.players - 1, self.players + 1].map(set));
        scene.heading(&mut top, &t!("setup-seats"));
        area.cut_top(6);
        for rank in 0..self.players {
            new_game.draw_seat(scene, area, rank);
        }
    }
}

impl SetupForm for WondersForm {
    fn seats(&self) -> u8 {
        self.players
    }

    fn plan(&self, new_game: &NewGame) -> TablePlan {
        let mut create = Create::new(Wonders::NAME);
        create.options.insert("sides".into(), json!(self.variant.sides));
        create.options.insert("seven_cards".into(), json!(self.variant.seven_cards));
        if new_game.is_hotseat() {
            create.options.insert("seats".into(), json!(self.players));
        }
        TablePlan { house: None, create: Some(create) }
    }

    fn draw(&self, scene: &mut Scene, area: &mut Rect, new_game: &NewGame) {
        if !scene.is_compact {
            area.cut_right(28);
        }
        scene.footnote(area, 20, &t!("wonders-credit"), Style::SMALL);
        if new_game.is_hotseat() {
            self.draw_seats(scene, area, new_game);
        } else {
            scene.heading(area, &t!("setup-seats"));
            scene.paragraph(area, &t!("setup-seats-later"), Style::BODY.coloured(MUTED));
            if !scene.is_compact {
                let catalog = Catalog::first_edition();
                draw_gallery(scene, area.inset(0, 12), &catalog, catalog.boards().map(|(board, _)| board));
            }
        }
        area.cut_top(10);
    }

    fn draw_options(&self, scene: &mut Scene, area: &mut Rect) {
        self.draw_variant(scene, area);
    }

    fn has_stand_in(&self) -> bool {
        true
    }

    fn act(&mut self, action: &Action, _: &mut Context) -> Handled {
        match action.get() {
            Some(Choice::Players(players)) => self.players = players,
            Some(Choice::Sides(sides)) => self.variant.sides = sides,
            Some(Choice::SevenCards(is_on)) => self.variant.seven_cards = is_on,
            None => return Handled::No,
        }
        Handled::Yes
    }
}
