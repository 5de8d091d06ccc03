//! The board between the cities: the conflict track, and the progress tokens.

use wargame_common::duel::{CAPITAL, LOOTING, lead_points};

use super::faces::face;
use super::state::TableState;
use super::{tile, wording};
use crate::kit::Table;
use crate::kit::cards::icons::{Icon, sprite};
use crate::ui::palette::{Colour, MUTED, PANEL, TEXT};
use crate::ui::{Rect, Scene};

pub(super) const HEIGHT: i32 = 42;
/// Each stretch of leads that is worth the same, with its colour.
const ZONES: [(i8, i8, Colour); 4] = [
    (1, 2, Colour(0x3a3f4e)),
    (3, 5, Colour(0x5a3c40)),
    (6, 8, Colour(0x7c3634)),
    (CAPITAL, CAPITAL, Colour(0xb02f2a)),
];
const TOKENS: i32 = 5;

/// The first city's capital is at the left, so its shields push the pawn to the right.
pub(super) fn draw(scene: &mut Scene, area: Rect, state: &TableState, table: &Table) {
    let position = &state.position;
    let steps = 2 * i32::from(CAPITAL) + 1;
    let step = area.w / steps;
    let area = area.centred(step * steps, area.h);
    let cell = |lead: i8| Rect { x: area.x + i32::from(lead + CAPITAL) * step, w: step, ..area };
    scene.fill(area, PANEL, 6);
    for (side, defender) in [-1, 1].into_iter().zip(state.seats()) {
        for (nearest, farthest, colour) in ZONES {
            let [first, last] = [nearest, farthest].map(|depth| cell(side * depth));
            let zone = Rect { x: first.x.min(last.x), w: (first.x - last.x).abs() + step, ..area }.inset(1, 0);
            scene.fill(zone, colour, 5);
            if nearest == CAPITAL {
                scene.sprite(Rect { h: 22, ..zone }.centred(step.min(20), step.min(20)), sprite("crown"));
                continue;
            }
            let losses = LOOTING.into_iter().zip(position.city(defender).looting);
            let loss =
                losses.filter(|((depth, _), is_to_come)| *is_to_come && *depth == nearest).map(|((_, coins), _)| coins);
            let mut icons = vec![Icon::Points(lead_points(nearest).into())];
            icons.extend(loss.map(|coins| Icon::Coins(coins.into())));
            let mut row = Rect { h: 22, ..zone }.centred(21 * icons.len() as i32, 22);
            for icon in icons {
                icon.draw(scene, row.cut_left(21), 20, TEXT);
            }
        }
    }
    for lead in -CAPITAL..=CAPITAL {
        scene.fill(cell(lead).cut_bottom(20).centred(6, 6), MUTED, 3);
    }
    scene.sprite(cell(position.lead(state.home)).cut_bottom(24).centred(26, 26), sprite("duel/pawn"));
    let leader = state.seats().into_iter().find(|seat| position.lead(*seat) > 0);
    let standing = leader.map_or_else(
        || t!("duel-pawn-middle"),
        |seat| t!("duel-pawn-lead", name = table.name(seat), count = position.lead(seat)),
    );
    scene.texts.push(standing.clone());
    let [first, second] = LOOTING.map(|(_, coins)| wording::coins(coins));
    scene.tip(area, || vec![standing, t!("duel-track-text", first = first, second = second)]);
}

pub(super) fn draw_tokens(scene: &mut Scene, area: Rect, state: &TableState) {
    let tokens = state.position.tokens;
    let width = (area.w + 4) / TOKENS;
    let mut row = area.centred(width * tokens.len() as i32 - 4, area.h);
    for face in tokens.iter().map(face) {
        let place = row.cut_left(width - 4);
        row.cut_left(4);
        scene.texts.push(face.name.clone());
        tile::draw(scene, place, &face, &[]);
        scene.tip(place, || face.in_words());
    }
}
