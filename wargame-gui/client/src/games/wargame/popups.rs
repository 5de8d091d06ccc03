//! The panels that open beside a piece: what a host holds or builds, an order to cancel, and a repair.

use wargame_common::wargame::v2::{Cell, Event, Life, Piece, Plan, Position, Role, TargetClass, Unit, UnitId};

use super::battle::{Battle, Focus};
use super::pieces::{self, Pose};
use super::shop::Shop;
use super::{Press, board, narration};
use crate::kit::Intent;
use crate::ui::palette::{CARD, MUTED, WARNING};
use crate::ui::{Action, Align, Button, GAP, Look, Rect, Scene, Style};

const WIDTH: i32 = 450;
const MARGIN: i32 = 14;
const ROW_HEIGHT: i32 = 48;
const ROWS_SHOWN: usize = 5;
/// How many of the orders that would fall are named. All are marked on the board.
const FALLEN_NAMED: usize = 6;

/// Where the open panel lies on the board, if one does.
pub(super) fn place(scene: &Scene, battle: &Battle) -> Option<Rect> {
    if scene.is_compact {
        return None;
    }
    let position = battle.shown_position();
    let (cell, content) = match battle.focus {
        Focus::Host { cell, .. } => {
            let count = position.all_inside(position.piece(cell)?).len();
            let pager = if count > ROWS_SHOWN { 32 } else { 0 };
            let shop = Shop::at(battle, cell).map(|shop| shop.height());
            let rows = count.clamp(usize::from(shop.is_none()), ROWS_SHOWN);
            (cell, 52 + rows as i32 * ROW_HEIGHT + pager + shop.unwrap_or(0))
        }
        Focus::Order(unit) => {
            let wrapped = |(text, style): &(String, Style)| {
                scene.wrap(text, WIDTH - 2 * MARGIN, *style).len() as i32 * style.line_height()
            };
            (position.unit(unit)?.cell, order_lines(battle, unit).iter().map(wrapped).sum::<i32>() + 54)
        }
        Focus::Repair(unit, _) => (position.unit(unit)?.cell, 156),
        Focus::Nothing | Focus::Doubt(_) | Focus::Unit(_) | Focus::Enemy(_) => return None,
    };
    let anchor = battle.camera.rect(cell);
    let view = battle.camera.view;
    let rect = anchor.centred(WIDTH, content + 2 * MARGIN);
    let involved = involved_cells(battle).into_iter().map(|cell| battle.camera.rect(cell)).chain([anchor]);
    let (left, right) =
        involved.fold((anchor.x, anchor.right()), |(left, right), cell| (left.min(cell.x), right.max(cell.right())));
    let sides = [right + 10, left - WIDTH - 10, anchor.right() + 10];
    let x = sides.into_iter().find(|x| *x >= view.x && x + WIDTH <= view.right()).unwrap_or(anchor.x - WIDTH - 10);
    Some(Rect { x, ..rect }.kept_in(view.inset(6, 6)))
}

/// The cells of the order in focus and of those that would fall with it, which the panel should not hide.
fn involved_cells(battle: &Battle) -> Vec<Cell> {
    let (Focus::Order(unit), Some(plan)) = (battle.focus, &battle.plan) else { return Vec::new() };
    let fallen = plan.without(&battle.situation, unit).map(|(_, fallen)| fallen).unwrap_or_default();
    let units = fallen.iter().map(|order| order.unit).chain([unit]);
    units.filter_map(|unit| plan.step(unit)?.event.cells()).flatten().collect()
}

pub(super) fn draw(scene: &mut Scene, rect: Rect, battle: &Battle) {
    let position = battle.shown_position();
    let mut inside = rect.inset(MARGIN, MARGIN);
    let cell = match battle.focus {
        Focus::Host { cell, .. } => Some(cell),
        Focus::Order(unit) | Focus::Repair(unit, _) => position.unit(unit).map(|unit| unit.cell),
        Focus::Nothing | Focus::Doubt(_) | Focus::Unit(_) | Focus::Enemy(_) => None,
    };
    if let Some(cell) = cell {
        board::frame(scene, &battle.camera, cell, "selected");
    }
    scene.card(rect);
    scene.on_escape = Some(Action::new(Intent::Deselect));
    scene.panel = Some(rect);
    match (battle.focus, &battle.plan) {
        (Focus::Host { cell, first, shop_page }, _) => draw_host(scene, inside, battle, cell, first, shop_page),
        (Focus::Order(unit), _) => {
            scene.button_row(&mut inside, order_buttons(unit));
            for (text, style) in &order_lines(battle, unit) {
                scene.paragraph(&mut inside, text, *style);
            }
        }
        (Focus::Repair(unit, points), Some(plan)) => {
            scene.button_row(&mut inside, repair_buttons(unit, points));
            scene.text(inside.cut_top(26), &repair_title(position, unit), Style::STRONG.sized(16));
            draw_amount(scene, inside, plan, unit, points);
        }
        _ => {}
    }
}

/// On a phone the open panel is a drawer.
pub(super) fn draw_drawer(scene: &mut Scene, battle: &Battle) {
    let position = battle.shown_position();
    let width = scene.drawer_width();
    match (battle.focus, &battle.plan) {
        (Focus::Host { cell, shop_page, .. }, _) => draw_host_drawer(scene, battle, cell, shop_page),
        (Focus::Order(unit), _) => {
            let lines = order_lines(battle, unit);
            let height: i32 = lines.iter().map(|(text, style)| scene.paragraph_height(text, width, *style)).sum();
            let mut inside =
                scene.drawer(height + 12, &narration::unit(position, unit).say(), None, order_buttons(unit));
            for (text, style) in &lines {
                scene.paragraph(&mut inside, text, *style);
            }
        }
        (Focus::Repair(unit, points), Some(plan)) => {
            let height = 60 + scene.paragraph_height(&t!("repair-rest"), width, Style::SMALL) + 12;
            let inside = scene.drawer(height, &repair_title(position, unit), None, repair_buttons(unit, points));
            draw_amount(scene, inside, plan, unit, points);
        }
        _ => {}
    }
}

fn draw_host_drawer(scene: &mut Scene, battle: &Battle, cell: Cell, shop_page: usize) {
    let position = battle.shown_position();
    let Some((host, title)) = position.piece(cell).zip(narration::piece(position, cell)) else { return };
    let plan = battle.plan.as_ref().filter(|_| battle.is_planning());
    let buttons_of = |unit: &Unit| plan.map_or_else(Vec::new, |plan| unit_buttons(plan, unit));
    let units = position.all_inside(host);
    let width = scene.drawer_width();
    let row_height = |scene: &Scene, unit: &Unit| ROW_HEIGHT + GAP + scene.buttons_height(width, &buttons_of(unit));
    let shop = Shop::at(battle, cell);
    let height = 32
        + shop.as_ref().map_or(0, |shop| shop.height() + GAP)
        + units.iter().map(|unit| row_height(scene, unit)).sum::<i32>();
    let mut buttons = vec![Button::plain(t!("close"), Intent::Deselect)];
    if let Piece::Unit(carrier) = host {
        buttons.extend(buttons_of(carrier));
    }
    let mut inside = scene.drawer(height, &title.say(), None, buttons);
    scene.text(inside.cut_top(22), &host_facts(battle, host), Style::SMALL);
    inside.cut_top(GAP);
    if let Some(shop) = shop {
        shop.draw(scene, inside.cut_top(shop.height()), shop_page);
    }
    for unit in units {
        draw_row(scene, inside.cut_top(ROW_HEIGHT), position, plan, unit);
        inside.cut_top(GAP);
        scene.button_rows(&mut inside, buttons_of(unit));
    }
}

fn order_buttons(unit: UnitId) -> Vec<Button> {
    vec![Button::plain(t!("keep-order"), Intent::Deselect), Button::primary(t!("cancel-order"), Press::Cancel(unit))]
}

fn repair_buttons(unit: UnitId, points: Life) -> Vec<Button> {
    vec![Button::plain(t!("cancel"), Intent::Deselect), Button::primary(t!("repair"), Press::Repair(unit, points))]
}

fn repair_title(position: &Position, unit: UnitId) -> String {
    t!("repair-title", unit = narration::unit(position, unit).say())
}

fn host_facts(battle: &Battle, host: Piece<'_>) -> String {
    if battle.is_unseen(host) {
        return t!("out-of-sight");
    }
    let position = battle.shown_position();
    let mut facts = vec![t!("host-room", room = position.room(host).0, capacity = position.capacity(host).0)];
    if let Piece::Building(building) = host {
        let most = position.rules()[building.kind].repair_points;
        if most > Life(0) {
            facts.push(t!("host-repair", points = building.repair_points.0, most = most.0));
        }
    }
    facts.join("  ·  ")
}

fn order_lines(battle: &Battle, unit: UnitId) -> Vec<(String, Style)> {
    let Some(plan) = &battle.plan else { return Vec::new() };
    let describe = |unit| plan.step(unit).map(|step| narration::order(&battle.situation.position, step).say());
    let fallen = plan.without(&battle.situation, unit).map(|(_, fallen)| fallen).unwrap_or_default();
    let mut lines: Vec<_> = describe(unit).map(|text| (text, Style::STRONG)).into_iter().collect();
    lines.extend(plan.forecast(&battle.situation).into_iter().find_map(|event| match event {
        Event::Fought(fight) if fight.unit == unit => {
            Some((t!("order-forecast", damage = fight.damage.0, counter = fight.counter.0), Style::BODY))
        }
        Event::Dropped { unit: idle } if idle == unit => Some((t!("hover-wasted"), Style::BODY.coloured(WARNING))),
        _ => None,
    }));
    if !fallen.is_empty() {
        lines.push((t!("cascade", count = fallen.len()), Style::BODY.coloured(WARNING)));
    }
    let named = fallen.iter().take(FALLEN_NAMED).filter_map(|order| describe(order.unit));
    lines.extend(named.map(|text| (format!("• {text}"), Style::BODY.sized(13))));
    let unnamed = fallen.len().saturating_sub(FALLEN_NAMED);
    if unnamed > 0 {
        lines.push((t!("cascade-more", count = unnamed), Style::SMALL));
    }
    lines
}

fn draw_host(scene: &mut Scene, mut area: Rect, battle: &Battle, cell: Cell, first: usize, shop_page: usize) {
    let position = battle.shown_position();
    let Some(host) = position.piece(cell) else { return };
    let plan = battle.plan.as_ref().filter(|_| battle.is_planning());
    let mut heading = area.cut_top(44);
    area.cut_top(8);
    pieces::draw_figure(scene, heading.cut_left(44), position.rules(), host, Pose::default());
    heading.cut_left(10);
    if let (Piece::Unit(carrier), Some(plan)) = (host, plan) {
        draw_buttons(scene, &mut heading, plan, carrier);
    }
    let title = narration::piece(position, cell).map(|phrase| phrase.say()).unwrap_or_default();
    scene.text(heading.cut_top(24), &title, Style::STRONG.sized(16));
    scene.text(heading, &host_facts(battle, host), Style::SMALL);

    let inside = position.all_inside(host);
    let shop = Shop::at(battle, cell);
    if let Some(shop) = &shop {
        shop.draw(scene, area.cut_bottom(shop.height()), shop_page);
    }
    if inside.is_empty() && shop.is_none() {
        let note = if battle.is_unseen(host) { t!("host-unknown") } else { t!("host-empty") };
        scene.text(area, &note, Style::BODY.coloured(MUTED).aligned(Align::Centre));
    } else if inside.len() > ROWS_SHOWN {
        let turn_to = |first: Option<usize>| {
            first.filter(|first| *first < inside.len()).map(|first| Action::new(Press::Page(first)))
        };
        let page = format!("{} / {}", first / ROWS_SHOWN + 1, inside.len().div_ceil(ROWS_SHOWN));
        scene.stepper(
            area.cut_bottom(28).centred(160, 28),
            &page,
            ["←", "→"],
            [first.checked_sub(ROWS_SHOWN), Some(first + ROWS_SHOWN)].map(turn_to),
        );
    }
    for unit in inside.into_iter().skip(first).take(ROWS_SHOWN) {
        draw_row(scene, area.cut_top(ROW_HEIGHT).inset(0, 2), position, plan, unit);
    }
}

fn draw_row(scene: &mut Scene, mut row: Rect, position: &Position, plan: Option<&Plan>, unit: &Unit) {
    let rules = position.rules();
    let is_nested = position.host(unit) != position.piece(unit.cell);
    row.cut_left(if is_nested { 18 } else { 0 });
    scene.fill(row, CARD, 6);
    let mut row = row.inset(4, 2);
    let is_greyed = plan.is_some_and(|plan| plan.step(unit.id).is_some());
    pieces::draw_figure(scene, row.cut_left(40), rules, Piece::Unit(unit), Pose { faces_left: false, is_greyed });
    row.cut_left(6);
    if let Some(plan) = plan.filter(|_| !scene.is_compact) {
        draw_buttons(scene, &mut row, plan, unit);
    }
    scene.text(row.cut_top(22), &narration::unit(position, unit.id).say(), Style::STRONG.sized(13));
    pieces::draw_life(scene, row.cut_left(50).centred(50, 7), unit.life, rules[unit.kind].life);
    let mut state = format!("{} / {}", unit.life, rules[unit.kind].life);
    if unit.rest > 0 && !is_greyed {
        state = format!("{state}  ·  {}", t!("resting"));
    }
    scene.text(row.inset(6, 0), &state, Style::SMALL);
}

/// A button for each thing that the unit can be told.
fn unit_buttons(plan: &Plan, unit: &Unit) -> Vec<Button> {
    let position = plan.position();
    let id = unit.id;
    let is_inside = position.host(unit).is_some();
    let is_ship = position.rules()[unit.kind].target_class == TargetClass::Sea;
    let mut buttons = Vec::new();
    if plan.step(id).is_some() {
        buttons.push(Button::plain(t!("show-order"), Press::ShowOrder(id)));
    } else if plan.free_unit(id).is_ok() {
        let select = Press::Select(id);
        match (plan.role(), is_inside) {
            (Role::Mover, true) => {
                buttons.push(Button::primary(t!("send-out"), select).only_if(!plan.options(id).is_empty()));
            }
            (Role::Mover, false) if is_ship => buttons.push(Button::primary(t!("sail"), select)),
            (Role::Mover, false) => buttons.push(Button::primary(t!("drive"), select)),
            (Role::Attacker, _) if !plan.options(id).is_empty() => buttons.push(Button::primary(t!("attack"), select)),
            (Role::Attacker, _) => {}
        }
        buttons.extend(plan.max_repair(id).map(|most| Button::plain(t!("repair-open"), Press::SetRepair(id, most))));
    }
    buttons
}

/// Takes those off the right of `row`.
fn draw_buttons(scene: &mut Scene, row: &mut Rect, plan: &Plan, unit: &Unit) {
    for button in unit_buttons(plan, unit) {
        let width = scene.width(&button.label, Style::STRONG.sized(12)) + 18;
        // Enter presses the first that is the thing to do.
        if scene.on_enter.is_none() && button.look == Look::Primary {
            scene.on_enter = button.action.clone();
        }
        scene.button(row.cut_right(width + 4).centred(width, 30), button);
        scene.describe_spot(narration::unit(plan.position(), unit.id).say());
    }
}

fn draw_amount(scene: &mut Scene, mut area: Rect, plan: &Plan, id: UnitId, points: Life) {
    let Some((unit, most)) = plan.position().unit(id).zip(plan.max_repair(id)) else { return };
    let mut row = area.cut_top(scene.target(34) + 16).inset(0, 8);
    let set = |points: Life| (Life(1)..=most).contains(&points).then(|| Action::new(Press::SetRepair(id, points)));
    scene.stepper(row.cut_left(140), &points.to_string(), ["−", "+"], [points - Life(1), points + Life(1)].map(set));
    scene.text(row.inset(16, 0), &t!("repair-life", before = unit.life.0, after = (unit.life + points).0), Style::BODY);
    scene.paragraph(&mut area, &t!("repair-rest"), Style::SMALL);
}
