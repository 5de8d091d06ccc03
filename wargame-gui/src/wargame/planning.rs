//! What a click on the board or on a panel means. The daemon judges each order; this only picks what to ask.

use wargame_common::wargame::{Cell, Command, Load, Piece, Plan, Refusal, Role, UnitId};

use super::Press;
use super::battle::{Battle, Focus};
use crate::play::{Intent, Tone};
use crate::words;

impl Battle {
    /// Any gesture on the board lets go of what was in focus.
    pub(super) fn point(&mut self, intent: Intent) -> Option<Command> {
        let focus = std::mem::replace(&mut self.focus, Focus::Nothing);
        let Intent::Click(point) = intent else { return None };
        self.click(self.camera.cell_at(point)?, focus)
    }

    pub(super) fn plan_with(&mut self, press: Press) -> Option<Command> {
        let turn = Some(self.situation.turn);
        let focus = std::mem::replace(&mut self.focus, Focus::Nothing);
        match (press, focus) {
            (Press::Page(first), Focus::Host { cell, .. }) => self.focus = Focus::Host { cell, first },
            _ if !self.is_planning() => {}
            (Press::Select(unit), _) => self.select(unit),
            (Press::ShowOrder(unit), _) => self.focus = Focus::Order(unit),
            (Press::SetRepair(unit, points), _) => self.focus = Focus::Repair(unit, points),
            (Press::Cancel(unit), _) => return Some(Command::Cancel { unit, turn }),
            (Press::Repair(unit, points), _) => return Some(Command::Repair { unit, points, turn }),
            (Press::EndTurn, _) => {
                self.is_ending_turn = true;
                return Some(Command::EndTurn { turn });
            }
            _ => {}
        }
        None
    }

    fn click(&mut self, cell: Cell, focus: Focus) -> Option<Command> {
        let plan = self.plan.as_ref().filter(|_| self.is_planning());
        if let (Some(plan), Focus::Unit(unit)) = (plan, focus) {
            if plan.position().unit(unit)?.cell == cell {
                return None;
            } else if is_meant_as_order(plan, unit, cell) {
                return Some(Command::Order { unit, to: cell, turn: Some(self.situation.turn) });
            }
        }
        let position = self.shown_position();
        match (position.piece(cell), plan) {
            (None, _) => {}
            (Some(_), _) if matches!(focus, Focus::Host { cell: open, .. } if open == cell) => {}
            (Some(piece @ Piece::Unit(unit)), _) if position.all_inside(piece).is_empty() => match plan {
                _ if self.side() != Some(unit.side) => (self.focus, self.message) = (Focus::Enemy(unit.id), None),
                Some(plan) if plan.step(unit.id).is_some() => self.focus = Focus::Order(unit.id),
                Some(plan)
                    if plan.role() == Role::Attacker
                        && position.capacity(piece) > Load(0)
                        && plan.options(unit.id).is_empty() =>
                {
                    self.focus = Focus::Host { cell, first: 0 };
                }
                Some(_) => self.select(unit.id),
                None if self.is_running() => self.refuse(Refusal::NotYourTurn),
                None => {}
            },
            (Some(_), _) => self.focus = Focus::Host { cell, first: 0 },
        }
        None
    }

    fn select(&mut self, unit: UnitId) {
        match self.plan.as_ref().map(|plan| plan.free_unit(unit)) {
            Some(Ok(_)) => (self.focus, self.message) = (Focus::Unit(unit), None),
            Some(Err(refusal)) => self.refuse(refusal),
            None => {}
        }
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.say(Tone::Refusal, move || words::refusal(refusal.into(), &refusal.to_string()));
    }
}

/// A click on one's own piece picks that piece instead, unless the selected unit is being sent into it.
fn is_meant_as_order(plan: &Plan, unit: UnitId, cell: Cell) -> bool {
    let position = plan.position();
    let Some(own) = position.piece(cell).filter(|piece| piece.owner() == Some(plan.side())) else { return true };
    let is_near =
        position.unit(unit).is_some_and(|unit| unit.cell.distance(cell).0 <= position.rules()[unit.kind].movement.0);
    plan.role() == Role::Mover && position.capacity(own) > Load(0) && is_near
}
