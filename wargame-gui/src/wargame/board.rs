//! Draws the board: the position, the plan on it, and what the pointer would do.

use wargame_common::wargame::{Cell, Event, Life, Movement, Piece, Plan, Points, Position, Role, Unit, UnitId};

use super::battle::{Battle, Focus};
use super::camera::Camera;
use super::pieces::{self, Pose};
use super::popups;
use crate::action::Action;
use crate::play::Intent;
use crate::ui::palette::{BAD, Colour, GOLD, GOOD, MUTED, NIGHT, TEXT, WARNING};
use crate::ui::{Align, Point, Rect, Scene, Shape, Sprite, Style};

pub(super) fn draw(scene: &mut Scene, area: Rect, battle: &mut Battle) {
    battle.camera.view = area;
    let (battle, camera) = (&*battle, &battle.camera);
    let position = battle.shown_position();
    let popup = popups::place(scene, battle);
    let hovered = hovered_cell(scene, battle);
    let selected = match (battle.focus, battle.shown_plan()) {
        (Focus::Unit(unit), Some(plan)) => position.unit(unit).map(|unit| (plan, unit, plan.options(unit.id))),
        _ => None,
    };

    scene.fill(area, NIGHT, 0);
    scene.shapes.push(Shape::Clip(area));
    pieces::draw_terrain(scene, camera, position);
    if let Some((plan, unit, options)) = &selected {
        draw_reach(scene, camera, plan, unit, options);
    }
    if let Focus::Enemy(unit) = battle.focus
        && let Some(unit) = battle.situation.position.unit(unit)
    {
        let theirs = Plan::new(&battle.situation, unit.side);
        draw_reach(scene, camera, &theirs, unit, &theirs.options(unit.id));
    }
    for step in battle.shown_plan().map_or(&[][..], Plan::steps) {
        if let Event::Moved { path, .. } = &step.event {
            draw_trail(scene, camera, path, TEXT);
        }
    }
    draw_pieces(scene, battle);
    if let Some(plan) = battle.shown_plan() {
        draw_plan(scene, battle, plan);
    }
    if let Some((plan, unit, options)) = &selected {
        frame(scene, camera, unit.cell, "selected");
        if plan.role() == Role::Attacker {
            options.iter().for_each(|cell| frame(scene, camera, *cell, "target"));
        }
        if let Some(cell) = hovered.filter(|cell| options.contains(cell)) {
            draw_prospect(scene, battle, plan, unit.id, cell);
        }
        scene.on_escape = Some(Action::Play(Intent::Deselect));
    }
    match (&battle.playback, hovered) {
        (Some(playback), _) => playback.draw(scene, battle),
        (None, Some(cell)) if popup.is_none() => mark(scene, camera, cell, "pointer"),
        (None, _) => {}
    }
    draw_scroll_marks(scene, camera);
    if let Some(rect) = popup {
        popups::draw(scene, rect, battle);
    }
    scene.shapes.push(Shape::Unclip);
}

/// The cell under the pointer, unless a panel is in the way.
pub(super) fn hovered_cell(scene: &Scene, battle: &Battle) -> Option<Cell> {
    let is_covered = popups::place(scene, battle).is_some_and(|rect| scene.is_hovered(rect));
    battle.camera.cell_at(scene.pointer.filter(|_| !is_covered)?)
}

/// A mark around a cell, which leaves the piece on it in full view.
pub(super) fn frame(scene: &mut Scene, camera: &Camera, cell: Cell, name: &str) {
    if let Some(rect) = camera.visible_rect(cell) {
        scene.sprite(rect.inset(-rect.w / 10, -rect.h / 10), Sprite::mark(name));
    }
}

fn mark(scene: &mut Scene, camera: &Camera, cell: Cell, name: &str) {
    if let Some(rect) = camera.visible_rect(cell) {
        scene.sprite(rect, Sprite::mark(name));
    }
}

fn draw_reach(scene: &mut Scene, camera: &Camera, plan: &Plan, unit: &Unit, options: &[Cell]) {
    let kind = &plan.position().rules()[unit.kind];
    match plan.role() {
        Role::Mover => options.iter().for_each(|cell| mark(scene, camera, *cell, "reach")),
        Role::Attacker if kind.attack > Points(0) => {
            let in_range = plan.position().size().cells().filter(|cell| kind.reaches(unit.cell.distance(*cell)));
            in_range.for_each(|cell| mark(scene, camera, cell, "range"));
            options.iter().for_each(|cell| frame(scene, camera, *cell, "exposed"));
        }
        Role::Attacker => {}
    }
}

fn draw_pieces(scene: &mut Scene, battle: &Battle) {
    let position = battle.shown_position();
    let is_left = pieces::enemy_is_left(&battle.situation.position);
    let walker = battle.playback.as_ref().and_then(|playback| playback.walker(&battle.camera));
    let mut standing = pieces::visible(&battle.camera, position);
    if let Some((unit, rect)) = walker {
        standing.retain(|(_, piece)| *piece != Piece::Unit(unit));
        standing.push((rect, Piece::Unit(unit)));
    }
    for (rect, piece) in standing {
        let pose = match piece {
            Piece::Unit(unit) => Pose {
                faces_left: battle.faces_left(unit).unwrap_or(is_left[unit.side]),
                is_greyed: battle.shown_plan().is_some_and(|plan| plan.step(unit.id).is_some()),
            },
            Piece::Building(_) => Pose::default(),
        };
        pieces::draw_piece(scene, rect, position, piece, pose);
        let Piece::Unit(unit) = piece else { continue };
        let attack_plan = battle.shown_plan().filter(|plan| battle.is_planning() && plan.role() == Role::Attacker);
        if pose.is_greyed {
            scene.sprite(badge(rect), Sprite::mark("ordered"));
        } else if unit.rest > 0 {
            scene.sprite(badge(rect), Sprite::mark("resting"));
        } else if attack_plan.is_some_and(|plan| !plan.options(unit.id).is_empty()) {
            scene.sprite(badge(rect), Sprite::mark("ready"));
        }
    }
}

fn badge(cell: Rect) -> Rect {
    let side = (cell.w * 3 / 8).min(28);
    Rect { w: side, h: side, ..cell }
}

/// The planned attacks and repairs, and the cells of the orders that a cancellation would take.
fn draw_plan(scene: &mut Scene, battle: &Battle, plan: &Plan) {
    let camera = &battle.camera;
    let cell_of = |unit: UnitId| plan.position().unit(unit).map(|unit| unit.cell);
    for step in plan.steps() {
        match step.event {
            Event::Fought(ref fight) => draw_shot(scene, camera, fight.from, fight.to, WARNING),
            Event::Repaired { unit, .. } => {
                cell_of(unit)
                    .into_iter()
                    .for_each(|cell| scene.sprite(badge(camera.rect(cell)), Sprite::mark("repair")));
            }
            _ => {}
        }
    }
    if let Focus::Order(unit) = battle.focus {
        let fallen = plan.without(&battle.situation, unit).map(|(_, fallen)| fallen).unwrap_or_default();
        fallen.iter().filter_map(|order| cell_of(order.unit)).for_each(|cell| mark(scene, camera, cell, "falling"));
    }
}

/// What ordering the unit to this cell would do: the path and its cost, or the exact fight.
fn draw_prospect(scene: &mut Scene, battle: &Battle, plan: &Plan, unit: UnitId, cell: Cell) {
    let (camera, mut trial) = (&battle.camera, plan.clone());
    if plan.aim(unit, cell).and_then(|order| trial.push(order)).is_err() {
        return;
    }
    let mut events = trial.forecast(&battle.situation);
    let (event, mut before) = (events.pop(), battle.situation.position.clone());
    events.iter().for_each(|earlier| before.apply(earlier));
    let lines = match &event {
        Some(Event::Moved { path, captures, .. }) => {
            draw_trail(scene, camera, path, GOLD);
            let cost: Movement = path[1..].iter().filter_map(|cell| before.cost(*cell)).sum();
            let budget = before.unit(unit).map_or(cost, |unit| before.rules()[unit.kind].movement);
            let mut lines = vec![(t!("hover-cost", cost = cost.0, budget = budget.0), TEXT)];
            lines.extend(before.piece(cell).map(|piece| match piece {
                Piece::Building(building) if battle.situation.is_prize(plan.side(), building) => {
                    (t!("hover-wins"), GOLD)
                }
                _ if *captures => (t!("hover-captures"), GOLD),
                _ => (t!("hover-enters"), TEXT),
            }));
            lines
        }
        Some(Event::Fought(fight)) => {
            draw_shot(scene, camera, fight.from, fight.to, GOLD);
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
    draw_tip(scene, camera, plan, cell, lines);
}

/// A note beside a cell, on the side where it hides the least of the pieces.
fn draw_tip(scene: &mut Scene, camera: &Camera, plan: &Plan, cell: Cell, lines: Vec<(String, Colour)>) {
    let style = Style::STRONG.sized(13).aligned(Align::Centre);
    let w = lines.iter().map(|(text, _)| scene.width(text, style)).max().unwrap_or_default() + 20;
    let (h, target) = (lines.len() as i32 * style.line_height() + 10, camera.rect(cell));
    let pieces = pieces::visible(camera, plan.position());
    let hidden = |tip: &Rect| {
        pieces.iter().filter_map(|(rect, _)| rect.intersection(*tip)).map(|part| part.w * part.h).sum::<i32>()
    };
    let centred = target.centred(w, h);
    let places = [
        Rect { y: target.y - h - 4, ..centred },
        Rect { y: target.bottom() + 4, ..centred },
        Rect { x: target.right() + 4, ..centred },
        Rect { x: target.x - w - 4, ..centred },
    ];
    let beside =
        places.map(|tip| tip.kept_in(camera.view)).into_iter().filter(|tip| tip.intersection(target).is_none());
    let tip = beside.min_by_key(hidden).unwrap_or(centred);
    scene.fill(tip, NIGHT, 6);
    let mut inside = tip.inset(0, 5);
    for (text, colour) in lines {
        scene.text(inside.cut_top(style.line_height()), &text, style.coloured(colour));
    }
}

fn loss(position: &Position, unit: UnitId, points: Life) -> String {
    match position.unit(unit).map(|unit| unit.life).unwrap_or_default() {
        life if life > points => t!("loss", points = points.0, before = life.0, after = (life - points).0),
        _ => t!("loss-fatal", points = points.0),
    }
}

fn draw_trail(scene: &mut Scene, camera: &Camera, path: &[Cell], colour: Colour) {
    let points: Vec<_> = path.iter().map(|cell| camera.rect(*cell).centre()).collect();
    let dot = (camera.tile() / 5).max(4);
    let start = points.first().map(|start| Rect::around(*start, dot, dot));
    start.into_iter().for_each(|start| scene.fill(start.inset(-2, -2), NIGHT, dot));
    draw_arrow(scene, camera, points, if colour == GOLD { 0.0 } else { 0.4 }, colour);
    start.into_iter().for_each(|start| scene.fill(start, colour, dot));
}

fn draw_shot(scene: &mut Scene, camera: &Camera, from: Cell, to: Cell, colour: Colour) {
    let [from, to] = [from, to].map(|cell| camera.rect(cell).centre());
    let start = from.towards(to, camera.tile() as f32 * 0.25 / from.distance(to));
    draw_arrow(scene, camera, vec![start, to], 0.15, colour);
}

/// An outlined arrow along `points`, which stops `short` of a cell before the last one.
fn draw_arrow(scene: &mut Scene, camera: &Camera, mut points: Vec<Point>, short: f32, colour: Colour) {
    let [.., before, end] = points[..] else { return };
    let (tile, length) = (camera.tile() as f32, before.distance(end).max(1.0));
    let (along_x, along_y) = ((end.x - before.x) / length, (end.y - before.y) / length);
    let at = |back: f32, aside: f32| Point {
        x: end.x - along_x * back - along_y * aside,
        y: end.y - along_y * back + along_x * aside,
    };
    let (tip, head) = (tile * short, (tile * 0.26).clamp(5.0, 22.0));
    let corners = vec![at(tip, 0.0), at(tip + head, head * 0.6), at(tip + head, -head * 0.6), at(tip, 0.0)];
    points.pop();
    points.push(at(tip + head * 0.8, 0.0));
    let width = (camera.tile() / 12).clamp(2, 7);
    scene.shapes.extend([
        Shape::Line { points: points.clone(), colour: NIGHT, width: width + 3 },
        Shape::Line { points: corners.clone(), colour: NIGHT, width: 3 },
        Shape::Line { points, colour, width },
        Shape::Polygon { points: corners, colour },
    ]);
}

fn draw_scroll_marks(scene: &mut Scene, camera: &Camera) {
    let (board, view) = (camera.board(), camera.view);
    let Some(seen) = board.intersection(view) else { return };
    let span = |start: i32, length: i32| start as usize..(start + length) as usize;
    let mut edges = view.inset(3, 3);
    scene.scroll_mark(edges.cut_bottom(5), span(seen.x - board.x, seen.w), board.w as usize);
    scene.scroll_mark(edges.cut_right(5), span(seen.y - board.y, seen.h), board.h as usize);
}
