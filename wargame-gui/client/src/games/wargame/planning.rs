//! What a click on the board or on a panel means. The daemon judges each order; this only picks what to ask.

use wargame_common::wargame::v2::{Cell, Command, Load, Order, Piece, Plan, Position, Refusal, Role, Unit, UnitId};

use super::battle::{Battle, Focus};
use super::hint::Hint;
use super::{Press, narration};
use crate::kit::{Context, Intent, Preferences, Table, Tone};
use crate::words;

impl Battle {
    pub(super) fn point(&mut self, intent: Intent, cx: &Context) -> Vec<Command> {
        let lets_go_of_focus = matches!(
            intent,
            Intent::Click(_)
                | Intent::SecondaryClick(_)
                | Intent::Deselect
                | Intent::Undo
                | Intent::Redo
                | Intent::Hint
        );
        if !lets_go_of_focus {
            return Vec::new();
        }
        let focus = std::mem::replace(&mut self.focus, Focus::Nothing);
        let turn = self.situation.turn;
        match (intent, self.plan.as_ref().filter(|_| self.is_planning())) {
            (Intent::Click(point), _) => {
                let Some(cell) = self.camera.cell_at(point) else { return Vec::new() };
                return Vec::from_iter(if cx.is_touched { self.tap(cell, focus) } else { self.click(cell, focus) });
            }
            (Intent::Undo, Some(_)) => return self.history.step(-1, turn),
            (Intent::Redo, Some(_)) => return self.history.step(1, turn),
            (Intent::Hint, _) if matches!(self.hint, Hint::Shown(_)) => {
                self.hint = Hint::Unasked;
                self.message = None;
            }
            _ => {}
        }
        Vec::new()
    }

    /// Shows what is left of a review's better plan, or else asks the computer.
    pub(super) fn ask_for_hint(&mut self, table: &mut Table, cx: &Context) {
        let Some(plan) = self.plan.as_ref().filter(|_| self.is_planning() && table.is_live()) else { return };
        self.focus = Focus::Nothing;
        if let Some(hint) = self.plan_to_try.as_ref().and_then(|steps| Hint::of_review(steps, &self.situation, plan)) {
            self.hint = hint;
            self.announce_hint();
        } else {
            self.hint = Hint::ask(&self.situation, plan, table, cx);
            self.say(Tone::News, || t!("hint-coming"));
        }
    }

    /// Shows a review's better orders as a hint, before the player has given any.
    pub(super) fn show_as_hint(&mut self, orders: Vec<Order>) {
        let Some(side) = self.side() else { return };
        let (plan, _) = Plan::of(&self.situation, side, orders);
        self.plan_to_try = Some(plan.steps().into());
        self.hint = Hint::Shown(plan.steps().into());
        self.announce_hint();
    }

    /// Says how many orders the hint has, and brings the first into view.
    pub(super) fn announce_hint(&mut self) {
        let count = self.hint.steps().len();
        self.say(Tone::News, move || t!("hint-shown", count = count));
        if let Some([from, to]) = self.hint.steps().iter().find_map(|step| step.event.cells()) {
            self.camera.reveal(from, to);
        }
    }

    pub(super) fn plan_with(&mut self, press: Press, preferences: &Preferences) -> Vec<Command> {
        let turn = Some(self.situation.turn);
        let focus = std::mem::replace(&mut self.focus, Focus::Nothing);
        let may_warn = preferences.warn_of_unused_attacks && !self.is_puzzle;
        let doubt = self.doubt().filter(|_| may_warn && !matches!(focus, Focus::Doubt(_)));
        match (press, focus) {
            (Press::Page(first), Focus::Host { cell, shop_page, .. }) => {
                self.focus = Focus::Host { cell, first, shop_page }
            }
            (Press::ShopPage(shop_page), Focus::Host { cell, first, .. }) => {
                self.focus = Focus::Host { cell, first, shop_page }
            }
            _ if !self.is_planning() => {}
            (Press::Select(unit), _) => {
                self.select(unit);
                if let Some(cell) = self.shown_position().unit(unit).map(|unit| unit.cell) {
                    self.camera.show_around(cell, 2);
                }
            }
            (Press::NextUnit, _) => self.visit_next(),
            (Press::NextTarget, Focus::Unit(unit)) => self.aim_at_next(unit),
            (Press::ShowOrder(unit), _) => self.focus = Focus::Order(unit),
            (Press::SetRepair(unit, points), _) => self.focus = Focus::Repair(unit, points),
            (Press::Cancel(unit), _) => return vec![Command::Cancel { unit, turn }],
            (Press::Repair(unit, points), _) => return vec![Command::Repair { unit, points, turn }],
            (Press::FollowHint, _) => {
                return self.history.extend(std::mem::take(&mut self.hint).steps(), self.situation.turn);
            }
            (Press::Build(at, kind), _) => return vec![Command::Build { at, kind, turn }],
            (Press::EndTurn, _) if doubt.is_some() => self.focus = doubt.map_or(Focus::Nothing, Focus::Doubt),
            (Press::EndTurn, _) => {
                self.is_ending_turn = true;
                return vec![Command::EndTurn { turn }];
            }
            _ => {}
        }
        Vec::new()
    }

    /// Selects the next unit that has no order, and could use one.
    fn visit_next(&mut self) {
        let Some(plan) = &self.plan else { return };
        let (later, earlier): (Vec<_>, Vec<_>) = self.summary.idle.iter().partition(|unit| Some(**unit) > self.visited);
        let next = self.pupil.or_else(|| later.into_iter().chain(earlier).find(|unit| !plan.options(*unit).is_empty()));
        let Some((unit, cell)) = next.and_then(|unit| Some((unit, plan.position().unit(unit)?.cell))) else {
            return self.say(Tone::News, || t!("no-next-unit"));
        };
        let is_attacker = plan.role() == Role::Attacker;
        let position = plan.position();
        let is_inside = position.unit(unit).is_some_and(|it| !position.is_in_the_fight(it));
        let inside = narration::piece(position, cell).filter(|_| is_inside);
        let name = narration::unit(position, unit);
        self.visited = Some(unit);
        self.camera.point_at(cell);
        self.select(unit);
        if is_attacker {
            self.aim_at_next(unit);
        } else if let Some(host) = inside {
            self.say(Tone::News, move || t!("next-is-inside", unit = name.say(), host = host.say()));
        }
    }

    /// Puts the cursor on another of the unit's targets.
    fn aim_at_next(&mut self, unit: UnitId) {
        self.focus = Focus::Unit(unit);
        let mut targets = self.plan.as_ref().map_or_else(Vec::new, |plan| plan.options(unit));
        targets.sort_by_key(|cell| self.summary.losses.get(cell).is_some_and(|(_, is_fatal)| *is_fatal));
        let next = targets.iter().skip_while(|cell| Some(**cell) != self.camera.cursor).nth(1).or(targets.first());
        if let Some(cell) = next {
            self.camera.point_at(*cell);
        }
    }

    /// A finger cannot hover, so its first tap on a target shows what would happen, and its second gives the order.
    fn tap(&mut self, cell: Cell, focus: Focus) -> Option<Command> {
        self.is_cursor_a_tap = true;
        let is_second = self.camera.cursor == Some(cell);
        self.camera.cursor = Some(cell);
        let command = self.click(cell, focus);
        let Some(Command::Order { unit, .. }) = command else { return command };
        let is_possible = self.plan.as_ref().is_some_and(|plan| plan.options(unit).contains(&cell));
        if is_second || !is_possible {
            return command;
        }
        self.focus = focus;
        self.say(Tone::News, || t!("tap-again"));
        None
    }

    fn click(&mut self, cell: Cell, focus: Focus) -> Option<Command> {
        let plan = self.plan.as_ref().filter(|_| self.is_planning());
        if let (Some(plan), Focus::Unit(unit)) = (plan, focus) {
            if plan.position().unit(unit)?.cell == cell {
                return None;
            } else if is_meant_as_order(plan, unit, cell) {
                return Some(Command::Order { unit, to: cell, turn: Some(self.situation.turn) });
            } else if is_offshore_carrier(plan, unit, cell) {
                self.say(Tone::News, || t!("board-inshore"));
                return None;
            }
        }
        let is_boarding = matches!(focus, Focus::Unit(_)) && plan.is_some_and(|plan| shelters_a_carrier(plan, cell));
        let position = self.shown_position();
        match (clicked_piece(position, cell, plan), plan) {
            (None, _) => {}
            (Some(_), _) if matches!(focus, Focus::Host { cell: open, .. } if open == cell) => {}
            (Some(piece @ Piece::Unit(unit)), _) if position.all_inside(piece).is_empty() => match plan {
                _ if self.side() != Some(unit.side) => {
                    self.focus = Focus::Enemy(unit.id);
                    self.message = None;
                }
                Some(plan) if plan.step(unit.id).is_some() => self.focus = Focus::Order(unit.id),
                Some(plan)
                    if plan.role() == Role::Attacker
                        && position.capacity(piece) > Load(0)
                        && plan.options(unit.id).is_empty() =>
                {
                    self.focus = Focus::Host { cell, first: 0, shop_page: 0 };
                }
                Some(_) => self.select(unit.id),
                None if self.is_running() => self.refuse(Refusal::NotYourTurn),
                None => {}
            },
            (Some(_), _) => self.focus = Focus::Host { cell, first: 0, shop_page: 0 },
        }
        if is_boarding {
            self.say(Tone::News, || t!("board-outside"));
        }
        None
    }

    fn select(&mut self, unit: UnitId) {
        match self.plan.as_ref().map(|plan| plan.free_unit(unit)) {
            Some(Ok(_)) => {
                self.focus = Focus::Unit(unit);
                self.message = None;
            }
            Some(Err(refusal)) => self.refuse(refusal),
            None => {}
        }
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.say(Tone::Refusal, move || words::refusal(refusal.into(), &refusal.to_string()));
    }
}

/// A click on a bunker with one occupant is for that unit, unless it could be repaired there.
fn clicked_piece<'a>(position: &'a Position, cell: Cell, plan: Option<&Plan>) -> Option<Piece<'a>> {
    let piece = position.piece(cell)?;
    let has_choice = |unit: UnitId| plan.is_some_and(|plan| plan.max_repair(unit).is_some());
    let is_alone = position.all_inside(piece).len() == 1 && position.room(piece) == Load(0);
    Some(position.target_on(cell).filter(|unit| is_alone && !has_choice(unit.id)).map_or(piece, Piece::Unit))
}

/// A click on one's own piece picks that piece instead, unless the selected unit is being sent into it.
fn is_meant_as_order(plan: &Plan, unit: UnitId, cell: Cell) -> bool {
    let position = plan.position();
    let Some(own) = position.piece(cell).filter(|piece| piece.owner() == Some(plan.side())) else { return true };
    let is_near = position.unit(unit).is_some_and(|unit| is_within_a_move(position, unit, cell));
    // Where nearly every building is a bunker, one that cannot be entered was clicked for itself.
    let may_enter = position.rules().format() == 1 || plan.options(unit).contains(&cell);
    plan.role() == Role::Mover && position.capacity(own) > Load(0) && is_near && may_enter
}

/// Whether the unit could get there if every step cost 1.
fn is_within_a_move(position: &Position, unit: &Unit, cell: Cell) -> bool {
    unit.cell.distance(cell).0 <= position.rules()[unit.kind].movement.0
}

/// Whether the mover has a unit that carries others in a building there, such as a landing ship in its port.
fn shelters_a_carrier(plan: &Plan, cell: Cell) -> bool {
    let position = plan.position();
    let Some(building) = position.building(cell).filter(|_| plan.role() == Role::Mover) else { return false };
    let is_carrier = |unit: &&Unit| unit.side == plan.side() && position.capacity(Piece::Unit(unit)) > Load(0);
    position.all_inside(Piece::Building(building)).iter().any(is_carrier)
}

/// Whether the mover has a unit there that would carry this one, were it on terrain that this one can enter.
fn is_offshore_carrier(plan: &Plan, unit: UnitId, cell: Cell) -> bool {
    let position = plan.position();
    let (Some(passenger), Some(Piece::Unit(carrier))) = (position.unit(unit), position.piece(cell)) else {
        return false;
    };
    let would_carry = carrier.side == plan.side() && position.rules().carries(carrier.kind, passenger.kind);
    let is_barred = position.cost_for(passenger.kind, cell).is_none();
    plan.role() == Role::Mover && would_carry && is_within_a_move(position, passenger, cell) && is_barred
}
