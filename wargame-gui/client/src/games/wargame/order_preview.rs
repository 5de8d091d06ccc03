//! What ordering a unit to the cell under the pointer would do: the path with its cost and its dangers, or the
//! exact fight.

use wargame_common::wargame::v2::{Cell, Event, Life, Movement, Piece, Plan, Position, Unit, UnitId, strikes_at};

use super::battle::Battle;
use super::camera::Camera;
use super::{arrows, board, narration, pieces};
use crate::ui::palette::{BAD, Colour, GOLD, GOOD, MUTED, NIGHT, TEXT, WARNING};
use crate::ui::{Align, Rect, Scene, Style};

/// So many of those who could strike are named.
const MOST_NAMED: usize = 3;

pub(super) fn draw(scene: &mut Scene, battle: &Battle, plan: &Plan, unit: UnitId, cell: Cell) {
    let camera = &battle.camera;
    let mut trial = plan.clone();
    if plan.aim(unit, cell).and_then(|order| trial.push(order)).is_err() {
        return;
    }
    let mut events = trial.forecast(&battle.situation);
    let event = events.pop();
    let mut before = battle.situation.position.clone();
    for earlier in &events {
        before.enact(earlier);
    }
    if let Some(event) = &event {
        arrows::draw_event(scene, camera, event, GOLD);
    }
    let lines = match &event {
        Some(Event::Moved { path, captures, .. }) => {
            let Some(arrived) = trial.position().unit(unit) else { return };
            let cost: Movement = path[1..].iter().filter_map(|cell| before.cost_for(arrived.kind, *cell)).sum();
            let budget = before.rules()[arrived.kind].movement;
            let mut lines = vec![(t!("hover-cost", cost = cost.0, budget = budget.0), TEXT)];
            lines.extend(before.piece(cell).map(|piece| match piece {
                Piece::Building(building) if battle.situation.is_prize(plan.side(), building) => {
                    (t!("hover-wins"), GOLD)
                }
                _ if *captures => (t!("hover-captures"), GOLD),
                _ => (t!("hover-enters"), TEXT),
            }));
            lines.extend(draw_dangers(scene, camera, trial.position(), arrived));
            lines
        }
        Some(Event::Fought(fight)) => {
            let dealt = t!("hover-damage", loss = loss(&before, fight.target, fight.damage));
            let taken = match fight.counter {
                Life(0) => (t!("hover-no-counter"), TEXT),
                counter => (t!("hover-counter", loss = loss(&before, fight.unit, counter)), BAD),
            };
            let is_softened = before.unit(fight.target) != plan.position().unit(fight.target);
            is_softened.then(|| (t!("hover-softened"), MUTED)).into_iter().chain([(dealt, GOOD), taken]).collect()
        }
        _ => vec![(t!("hover-wasted"), WARNING)],
    };
    draw_tip(scene, camera, plan, unit, cell, lines);
}

/// Marks those who could strike a unit where it stands, and says for how much.
fn draw_dangers(scene: &mut Scene, camera: &Camera, position: &Position, unit: &Unit) -> Vec<(String, Colour)> {
    let strikes = if position.is_in_the_fight(unit) { strikes_at(position, unit) } else { Vec::new() };
    for striker in strikes.iter().filter_map(|strike| position.unit(strike.unit)) {
        board::frame(scene, camera, striker.cell, "alarm");
    }
    let named = strikes.iter().take(MOST_NAMED).map(|strike| {
        let name = narration::kind(position, strike.unit).say();
        (t!("hover-striker", unit = name, damage = strike.damage.0), WARNING)
    });
    let mut lines: Vec<_> = named.collect();
    if strikes.len() > MOST_NAMED {
        lines.push((t!("cascade-more", count = (strikes.len() - MOST_NAMED)), WARNING));
    }
    let total: Life = strikes.iter().map(|strike| strike.damage).sum();
    if total >= unit.life {
        lines.push((t!("hover-fatal", damage = total.0, life = unit.life.0), BAD));
    } else if strikes.len() > 1 {
        lines.push((t!("hover-total", damage = total.0, life = unit.life.0), WARNING));
    }
    lines
}

/// A note beside a cell, on the side where it hides the least of the unit, and then of the other pieces.
fn draw_tip(scene: &mut Scene, camera: &Camera, plan: &Plan, unit: UnitId, cell: Cell, lines: Vec<(String, Colour)>) {
    let style = Style::STRONG.sized(13).aligned(Align::Centre);
    scene.announcements.extend(lines.iter().map(|(text, _)| text.clone()));
    let wrapped = |(text, colour): (String, Colour)| {
        scene.wrap(&text, camera.view.w - 24, style).into_iter().map(move |line| (line, colour))
    };
    let lines: Vec<_> = lines.into_iter().flat_map(wrapped).collect();
    let w = lines.iter().map(|(text, _)| scene.width(text, style)).max().unwrap_or_default() + 20;
    let h = lines.len() as i32 * scene.line_height(style) + 10;
    let target = camera.rect(cell);
    let pieces = pieces::visible(camera, plan.position());
    let hidden = |tip: &Rect| {
        pieces.iter().filter_map(|(rect, _)| rect.intersection(*tip)).map(|part| part.w * part.h).sum::<i32>()
    };
    let own = plan.position().unit(unit).map(|unit| camera.rect(unit.cell));
    let hides_own = |tip: &Rect| own.is_some_and(|own| own.intersection(*tip).is_some());
    let centred = target.centred(w, h);
    let places = [
        Rect { y: target.y - h - 4, ..centred },
        Rect { y: target.bottom() + 4, ..centred },
        Rect { x: target.right() + 4, ..centred },
        Rect { x: target.x - w - 4, ..centred },
    ];
    let beside =
        places.map(|tip| tip.kept_in(camera.view)).into_iter().filter(|tip| tip.intersection(target).is_none());
    let tip = beside.min_by_key(|tip| (hides_own(tip), hidden(tip))).unwrap_or(centred);
    scene.fill(tip, NIGHT, 6);
    let mut inside = tip.inset(0, 5);
    for (text, colour) in lines {
        scene.text(inside.cut_top(scene.line_height(style)), &text, style.coloured(colour));
    }
}

fn loss(position: &Position, unit: UnitId, points: Life) -> String {
    match position.unit(unit).map(|unit| unit.life).unwrap_or_default() {
        life if life > points => t!("loss", points = points.0, before = life.0, after = (life - points).0),
        _ => t!("loss-fatal", points = points.0),
    }
}
