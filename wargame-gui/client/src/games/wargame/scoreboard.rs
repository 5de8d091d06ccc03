//! The strip over a board that has objectives or supply: what each side has of them, and gains in a turn.

use wargame_common::wargame::v2::{Position, Score, Side};

use super::livery::{emblem, livery};
use super::pieces;
use crate::ui::palette::{MUTED, PANEL};
use crate::ui::{Align, Rect, Scene, Sprite, Style};

const HEIGHT: i32 = 28;
const WIDEST_HALF: i32 = 430;
/// With less than this, a side has no gauge, and its gains are left to the tips.
const ROOMY_HALF: i32 = 300;

/// Takes the strip off the top of `area`, if the game has anything for it.
pub(super) fn draw(scene: &mut Scene, area: &mut Rect, position: &Position, goal: Option<Score>) {
    let has_maker = position.buildings().iter().any(|building| !position.rules()[building.kind].builds.is_empty());
    if !position.has_objectives() && !has_maker {
        return;
    }
    let strip = area.cut_top(HEIGHT);
    scene.fill(strip, PANEL, 0);
    scene.spot(strip, "", None);
    let mut row = strip.centred(strip.w.min(2 * WIDEST_HALF), strip.h);
    let width = row.w / 2;
    for side in Side::BOTH {
        draw_side(scene, row.cut_left(width).inset(if width < ROOMY_HALF { 8 } else { 20 }, 0), position, side, goal);
    }
}

fn draw_side(scene: &mut Scene, mut row: Rect, position: &Position, side: Side, goal: Option<Score>) {
    let is_roomy = row.w + 40 >= ROOMY_HALF;
    let (supply_gain, points_gain) = position.income(side);
    let known = |number: Option<u32>| number.map_or("?".into(), |number| number.to_string());
    let name = t!("side", side = side.seat().0);
    scene.sprite(row.cut_left(20).centred(14, 14), emblem(side));
    if position.rules().can_build() {
        let supply = known(position.supply(side).map(|supply| supply.0));
        let words = t!("supply-text", side = name.as_str(), supply = supply.as_str(), gain = supply_gain.0);
        let gain = is_roomy.then_some(supply_gain.0);
        draw_figure(scene, row.cut_left(if is_roomy { 86 } else { 50 }), "supply", [supply, words], gain);
    }
    if position.has_objectives() {
        let points = position.points(side);
        let mut score = known(points.map(|points| points.0));
        if let Some(goal) = goal {
            score = if is_roomy { format!("{score} / {goal}") } else { format!("{score}/{goal}") };
        }
        let words = t!("points-text", side = name, points = score.as_str(), gain = points_gain.0);
        let place = row.cut_left(if is_roomy { 130 } else { row.w });
        draw_figure(scene, place, "points", [score, words], is_roomy.then_some(points_gain.0));
        if let Some((points, goal)) = points.zip(goal).filter(|_| row.w >= 30) {
            let share = (points.0 as f32 / goal.0 as f32).min(1.0);
            pieces::draw_gauge(scene, row.centred(row.w, 10), share, livery(Some(side)).main);
        }
    }
}

/// A sign with its number, and what a turn adds to that.
fn draw_figure(scene: &mut Scene, mut place: Rect, sign: &str, [number, words]: [String; 2], gain: Option<u32>) {
    scene.texts.push(words.clone());
    scene.tip(place, || vec![words]);
    scene.sprite(place.cut_left(20).centred(16, 16), Sprite::mark(sign));
    let style = Style::STRONG.aligned(Align::Left);
    scene.figure(place.cut_left(scene.figure_width(&number, style) + 5), &number, style);
    if let Some(gain) = gain {
        scene.figure(place, &format!("+{gain}"), Style::SMALL.coloured(MUTED));
    }
}
