//! Draws the board: the position, the plan on it, and what the pointer would do.

use wargame_common::wargame::v2::{Cell, Danger, Event, Piece, Plan, Role, TargetClass, Unit, UnitId};

use super::battle::{Battle, Focus};
use super::camera::Camera;
use super::pieces::{self, Pose};
use super::{arrows, controls, mission, narration, order_preview, popups, scoreboard};
use crate::kit::{Intent, Preferences};
use crate::ui::palette::{ADVICE, BAD, Colour, NIGHT, TEXT, WARNING};
use crate::ui::{Action, Align, Rect, Scene, Shape, Sprite, Style};

/// Below this size of cell, the threats would be a blur.
const LEAST_MARKED: i32 = 10;

pub(super) fn draw(scene: &mut Scene, mut area: Rect, battle: &mut Battle, preferences: &Preferences) {
    mission::draw_strip(scene, &mut area, battle);
    if !battle.is_puzzle {
        scoreboard::draw(scene, &mut area, battle.shown_position(), battle.situation.points_to_win);
    }
    battle.camera.frame(area, scene.is_compact && battle.side().is_some() && !battle.is_puzzle);
    let battle = &*battle;
    let camera = &battle.camera;
    let position = battle.shown_position();
    let popup = popups::place(scene, battle);
    if popup.is_none() {
        controls::bind_keys(scene, camera);
    }
    let hovered = hovered_cell(scene, battle);
    scene.announcements.extend(camera.cursor.map(|cell| narration::cell(position, cell)));
    let selected = match (battle.focus, battle.shown_plan()) {
        (Focus::Unit(unit), Some(plan)) => position.unit(unit).map(|unit| (plan, unit, plan.options(unit.id))),
        _ => None,
    };

    scene.fill(area, NIGHT, 0);
    scene.shapes.push(Shape::Clip(area));
    pieces::draw_field(scene, camera, position);
    if let Some(fog) = &battle.fog {
        fog.draw(scene, camera, position, battle.playback.is_some());
    }
    mission::draw_ground_marks(scene, battle);
    if let Some((plan, unit, options)) = &selected {
        draw_reach(scene, camera, plan, unit, options);
    }
    if let Focus::Enemy(unit) = battle.focus
        && let Some(unit) = battle.situation.position.unit(unit)
    {
        let theirs = Plan::new(&battle.situation, unit.side);
        draw_reach(scene, camera, &theirs, unit, &theirs.options(unit.id));
    }
    if preferences.show_threats {
        draw_threats(scene, battle, selected.as_ref().map(|(_, unit, _)| *unit));
    }
    if let Some(fog) = battle.fog.as_ref().filter(|_| battle.playback.is_none()) {
        fog.draw_traces(scene, camera, position);
    }
    for step in battle.shown_plan().map_or(&[][..], Plan::steps) {
        if let Event::Moved { path, .. } = &step.event {
            arrows::draw_trail(scene, camera, path, TEXT);
        }
    }
    if let Some(plan) = battle.shown_plan().filter(|_| !battle.is_guided) {
        draw_alarm(scene, battle, plan);
    }
    draw_pieces(scene, battle);
    mission::draw_flags(scene, battle);
    if let Some(plan) = battle.shown_plan() {
        draw_orders(
            scene,
            battle,
            plan.steps().iter().map(|step| &step.event).filter(|event| !matches!(event, Event::Moved { .. })),
        );
        draw_falling(scene, battle, plan);
    }
    if battle.playback.is_none() {
        draw_orders(scene, battle, battle.revealed.iter());
        if battle.is_puzzle {
            draw_answer(scene, battle);
        } else {
            draw_advice(scene, battle);
        }
        for rect in battle.pointed_out.iter().filter_map(|cell| camera.visible_rect(*cell)) {
            scene.sprite(rect.inset(-rect.w / 3, -rect.h / 3), Sprite::mark("advised"));
        }
    }
    if let Some((plan, unit, options)) = &selected {
        frame(scene, camera, unit.cell, "selected");
        if plan.role() == Role::Attacker {
            for cell in options {
                frame(scene, camera, *cell, "target");
            }
        }
    }
    for (cell, loss) in battle.summary.losses.iter().filter(|_| battle.playback.is_none()) {
        draw_loss(scene, camera, *cell, *loss);
    }
    if let Some((plan, unit, options)) = &selected
        && let Some(cell) = hovered.filter(|cell| options.contains(cell))
    {
        order_preview::draw(scene, battle, plan, unit.id, cell);
    }
    if battle.focus != Focus::Nothing {
        scene.on_escape = Some(Action::new(Intent::Deselect));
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

/// The orders of a hint or of a review.
fn draw_advice(scene: &mut Scene, battle: &Battle) {
    for event in battle.hint.steps().iter().map(|step| &step.event).chain(&battle.advised) {
        draw_advised(scene, battle, event);
    }
}

/// The first order of a puzzle's answer that has yet to be given. All at once would cross in a few cells.
fn draw_answer(scene: &mut Scene, battle: &Battle) {
    let is_given = |event: &Event| battle.plan.as_ref().is_some_and(|plan| plan.step(event.actor()).is_some());
    let Some((number, event)) = (1..).zip(&battle.advised).find(|(_, event)| !is_given(event)) else { return };
    draw_advised(scene, battle, event);
    if let Some([from, _]) = event.cells() {
        draw_label(scene, &battle.camera, from, &number.to_string(), ADVICE);
    }
}

fn draw_advised(scene: &mut Scene, battle: &Battle, event: &Event) {
    arrows::draw_event(scene, &battle.camera, event, ADVICE);
    let place = match event {
        Event::Built(unit) => Some(unit.at),
        _ => battle.shown_position().unit(event.actor()).filter(|_| event.cells().is_none()).map(|unit| unit.cell),
    };
    if let Some(cell) = place {
        frame(scene, &battle.camera, cell, "advised");
    }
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

pub(super) fn mark(scene: &mut Scene, camera: &Camera, cell: Cell, name: &str) {
    if let Some(rect) = camera.visible_rect(cell) {
        scene.sprite(rect, Sprite::mark(name));
    }
}

/// The threats to the selected unit, on the cells where such a unit could be. With none, those on land and at sea.
fn draw_threats(scene: &mut Scene, battle: &Battle, selected: Option<&Unit>) {
    let is_wanted = battle.camera.tile() >= LEAST_MARKED && battle.is_running();
    let Some(plan) = battle.shown_plan().filter(|_| is_wanted) else { return };
    let position = plan.position();
    let rules = position.rules();
    let classes =
        selected.map_or(vec![TargetClass::Ground, TargetClass::Sea], |unit| vec![rules[unit.kind].target_class]);
    let admits = |class: TargetClass, cell: Cell| {
        let mut kinds = rules.units().filter(|(_, unit)| unit.target_class == class);
        kinds.any(|(kind, _)| position.can_enter(kind, cell))
    };
    for cell in battle.camera.visible_cells() {
        let class = classes.iter().find(|class| admits(**class, cell));
        if let Some(danger) = class.and_then(|class| battle.summary.threats(plan, *class).at(cell)) {
            mark(scene, &battle.camera, cell, if danger == Danger::InRange { "danger-near" } else { "danger-far" });
        }
    }
}

/// Marks the player's headquarters while it can be taken, and those who could take it.
fn draw_alarm(scene: &mut Scene, battle: &Battle, plan: &Plan) {
    let position = plan.position();
    let stormers = || battle.summary.stormers.iter().filter_map(|unit| position.unit(*unit)).map(|unit| unit.cell);
    let homes = position.buildings().iter().filter(|it| battle.situation.is_prize(plan.side().enemy(), it));
    for cell in homes.map(|home| home.cell).filter(|_| stormers().next().is_some()).chain(stormers()) {
        frame(scene, &battle.camera, cell, "alarm");
    }
}

fn draw_reach(scene: &mut Scene, camera: &Camera, plan: &Plan, unit: &Unit, options: &[Cell]) {
    if plan.role() == Role::Mover {
        for cell in options {
            mark(scene, camera, *cell, "reach");
        }
        return;
    }
    let kind = &plan.position().rules()[unit.kind];
    let weapon = TargetClass::ALL.into_iter().find_map(|class| kind.weapon(class));
    let is_in_range = |cell: &Cell| weapon.is_some_and(|weapon| weapon.reaches(unit.cell.distance(*cell)));
    for cell in camera.visible_cells().filter(is_in_range) {
        mark(scene, camera, cell, "range");
    }
    for cell in options {
        frame(scene, camera, *cell, "exposed");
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
        let unit = match piece {
            Piece::Unit(unit) => unit,
            Piece::Building(building) => {
                if battle.is_planning() && battle.summary.idle_makers.contains(&building.cell) {
                    scene.sprite(badge(rect), Sprite::mark("supply"));
                }
                continue;
            }
        };
        if pose.is_greyed {
            scene.sprite(badge(rect), Sprite::mark("ordered"));
        } else if unit.rest > 0 {
            scene.sprite(badge(rect), Sprite::mark("resting"));
        } else if battle.is_planning() && battle.unused_attacks().binary_search(&unit.id).is_ok() {
            scene.sprite(badge(rect), Sprite::mark("ready"));
        }
    }
}

fn badge(cell: Rect) -> Rect {
    let side = (cell.w * 3 / 8).min(28);
    Rect { w: side, h: side, ..cell }
}

/// Orders whose units are drawn where they stand before them.
fn draw_orders<'a>(scene: &mut Scene, battle: &Battle, events: impl Iterator<Item = &'a Event>) {
    let place = |unit: UnitId| battle.camera.visible_rect(battle.shown_position().unit(unit)?.cell);
    for event in events {
        match *event {
            Event::Repaired { unit, .. } => {
                if let Some(rect) = place(unit) {
                    scene.sprite(badge(rect), Sprite::mark("repair"));
                }
            }
            Event::Built(unit) if battle.plan.is_none() => frame(scene, &battle.camera, unit.at, "selected"),
            _ => arrows::draw_event(
                scene,
                &battle.camera,
                event,
                if matches!(event, Event::Fought(_)) { WARNING } else { TEXT },
            ),
        }
    }
}

/// Crosses the units whose orders a cancellation would take.
fn draw_falling(scene: &mut Scene, battle: &Battle, plan: &Plan) {
    let Focus::Order(unit) = battle.focus else { return };
    let fallen = plan.without(&battle.situation, unit).map(|(_, fallen)| fallen).unwrap_or_default();
    for unit in fallen.iter().filter_map(|order| plan.position().unit(order.unit)) {
        mark(scene, &battle.camera, unit.cell, "falling");
    }
}

/// All that the planned attacks take from one target, with a cross if that is all it has.
fn draw_loss(scene: &mut Scene, camera: &Camera, cell: Cell, (points, is_fatal): (u16, bool)) {
    let (text, colour) = if is_fatal { (format!("−{points} ✕"), BAD) } else { (format!("−{points}"), WARNING) };
    draw_label(scene, camera, cell, &text, colour);
}

/// A figure at the top of a cell.
fn draw_label(scene: &mut Scene, camera: &Camera, cell: Cell, text: &str, colour: Colour) {
    let Some(rect) = camera.visible_rect(cell) else { return };
    let style = Style::STRONG.sized((rect.w / 4).clamp(11, 16)).coloured(NIGHT).aligned(Align::Centre);
    let label =
        rect.centred(scene.figure_width(text, style) + 8, style.size + 4).shifted(0, -rect.h / 2).kept_in(camera.view);
    scene.fill(label.inset(-1, -1), NIGHT, 6);
    scene.fill(label, colour, 5);
    scene.figure(label, text, style);
}

pub(super) fn draw_scroll_marks(scene: &mut Scene, camera: &Camera) {
    let board = camera.board();
    let view = camera.view;
    let Some(seen) = board.intersection(view) else { return };
    let span = |start: i32, length: i32| start as usize..(start + length) as usize;
    let mut edges = view.inset(3, 3);
    scene.scroll_mark(edges.cut_bottom(5), span(seen.x - board.x, seen.w), board.w as usize);
    scene.scroll_mark(edges.cut_right(5), span(seen.y - board.y, seen.h), board.h as usize);
}
