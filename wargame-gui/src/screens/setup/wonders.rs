//! Seven Wonders' part of the new-game screen: the seats and the variant.

use serde_json::json;
use wargame_common::game::Game;
use wargame_common::protocol::Create;
use wargame_common::wonders::{Catalog, PLAYERS, Sides, Variant, Wonders};

use super::{Choice, Setup};
use crate::action::Action;
use crate::play::SEAT_HEIGHT;
use crate::ui::palette::MUTED;
use crate::ui::{Rect, Scene, Style};
use crate::wonders::{draw_gallery, sides_label};

impl Setup {
    pub(super) fn wonders_table(&self) -> Create {
        let (mut create, Variant { sides, seven_cards, .. }) = (Create::new(Wonders::NAME), self.variant);
        create.options.extend([("sides".into(), json!(sides)), ("seven_cards".into(), json!(seven_cards))]);
        create.options.extend(self.is_hotseat().then(|| ("seats".into(), json!(self.players))));
        create
    }

    /// Draws the seats in `area`, and takes the variant off the top of `options`.
    pub(super) fn draw_wonders(&self, scene: &mut Scene, mut area: Rect, options: &mut Rect) {
        let Variant { sides, seven_cards, .. } = self.variant;
        scene.heading(options, &t!("setup-boards"));
        let all = [Sides::Random, Sides::Choice, Sides::A, Sides::B];
        let rank = all.iter().position(|other| *other == sides).unwrap_or(0);
        let step = |by: usize| Some(Action::Setup(Choice::Sides(all[(rank + by) % all.len()])));
        scene.stepper(options.cut_top(30), &sides_label(sides), ["←", "→"], [all.len() - 1, 1].map(step));
        options.cut_top(6);
        let row = options.cut_top(30);
        scene.checkbox(row, &t!("seven-cards"), seven_cards, Action::Setup(Choice::SevenCards(!seven_cards)));
        scene.tip(row, || vec![t!("seven-cards-text")]);
        options.cut_top(16);

        area.cut_right(28);
        scene.text(area.cut_bottom(20), &t!("wonders-credit"), Style::SMALL);
        if !self.is_hotseat() {
            scene.heading(&mut area, &t!("setup-seats"));
            scene.paragraph(&mut area, &t!("setup-seats-later"), Style::BODY.coloured(MUTED));
            let catalog = Catalog::first_edition();
            return draw_gallery(scene, area.inset(0, 12), &catalog, catalog.boards().map(|(board, _)| board));
        }
        let mut top = area.cut_top(32);
        let set = |players: u8| PLAYERS.contains(&players).then_some(Action::Setup(Choice::Players(players)));
        let count = t!("player-count", count = self.players);
        scene.stepper(top.cut_right(190), &count, ["−", "+"], [self.players - 1, self.players + 1].map(set));
        scene.heading(&mut top, &t!("setup-seats"));
        area.cut_top(6);
        (0..self.players).for_each(|rank| self.draw_seat(scene, area.cut_top(SEAT_HEIGHT), rank));
    }
}
