//! One side's secret orders for a turn.

use super::order::to_v1;
use super::{Action, Command, Event, Order};
use crate::wargame::v2::{self, Cell, Fight, Life, Position, Refusal, Role, Side, Situation, Turn, Unit, UnitId};

/// An order in a plan.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The order.
    pub order: Order,
    /// What it would do on the position that it was checked on.
    pub event: Event,
}

impl Step {
    /// The command that adds it to a plan.
    pub fn command(&self, turn: Turn) -> Command {
        let unit = self.order.unit;
        let turn = Some(turn);
        match (self.order.action, &self.event) {
            (Action::Repair { points }, _) => Command::Repair { unit, points, turn },
            (Action::Move { to, .. }, _) | (_, &Event::Fought(Fight { to, .. })) => Command::Order { unit, to, turn },
            (Action::Attack { .. }, _) => Command::Cancel { unit, turn },
        }
    }
}

impl Step {
    fn of(step: &v2::Step) -> Option<Step> {
        Some(Step { order: step.order.to_v1()?, event: Event::of(step.event.clone())? })
    }
}

impl From<Step> for v2::Step {
    fn from(Step { order, event }: Step) -> v2::Step {
        v2::Step { order: order.into(), event: event.into() }
    }
}

/// A sequence of orders, each of which holds after those before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    plan: v2::Plan,
    steps: Vec<Step>,
}

impl From<Plan> for v2::Plan {
    fn from(old: Plan) -> v2::Plan {
        old.plan
    }
}

impl Plan {
    pub(super) fn around(plan: v2::Plan) -> Plan {
        Plan { steps: plan.steps().iter().filter_map(Step::of).collect(), plan }
    }

    /// An empty plan for this side's role in the current turn.
    pub fn new(situation: &Situation, side: Side) -> Plan {
        Plan::around(v2::Plan::new(situation, side))
    }

    /// A plan of those orders that hold, in sequence, and the orders that do not.
    pub fn of(situation: &Situation, side: Side, orders: impl IntoIterator<Item = Order>) -> (Plan, Vec<Order>) {
        let (plan, fallen) = v2::Plan::of(situation, side, orders.into_iter().map(Into::into));
        (Plan::around(plan), to_v1(&fallen))
    }

    /// Whose plan it is.
    pub fn side(&self) -> Side {
        self.plan.side()
    }

    /// That side's role.
    pub fn role(&self) -> Role {
        self.plan.role()
    }

    /// The position after the planned moves and repairs. Attacks leave no mark on it.
    pub fn position(&self) -> &Position {
        self.plan.position()
    }

    /// The orders with their effects, in the sequence given.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The orders, in the sequence given.
    pub fn orders(&self) -> impl Iterator<Item = Order> {
        self.steps.iter().map(|step| step.order)
    }

    /// This unit's step, if it has an order.
    pub fn step(&self, unit: UnitId) -> Option<&Step> {
        self.steps.iter().find(|step| step.order.unit == unit)
    }

    /// The unit, if it can still be given an order.
    pub fn free_unit(&self, id: UnitId) -> Result<&Unit, Refusal> {
        self.plan.free_unit(id)
    }

    /// The unit that a click on this cell picks: the first one there that can still be given an order.
    pub fn pick(&self, cell: Cell) -> Result<UnitId, Refusal> {
        self.plan.pick(cell)
    }

    /// The order that pointing this unit at a cell stands for: an attack or a move, by the side's role.
    pub fn aim(&self, unit: UnitId, to: Cell) -> Result<Order, Refusal> {
        self.plan.aim(unit, to)?.to_v1().ok_or(Refusal::WrongRole)
    }

    /// Every cell that this unit may be pointed at: its destinations, or its targets.
    pub fn options(&self, unit: UnitId) -> Vec<Cell> {
        self.plan.options(unit)
    }

    /// The most life that a repair order could give this unit, if it can take such an order at all.
    pub fn max_repair(&self, unit: UnitId) -> Option<Life> {
        self.plan.max_repair(unit)
    }

    /// Whether this order could be added, and what it would do on [`Plan::position`].
    pub fn check(&self, order: Order) -> Result<Event, Refusal> {
        Event::of(self.plan.check(order.into())?).ok_or(Refusal::WrongRole)
    }

    /// What would come of each order if the other side did nothing. For attacks, which go first, this is exact.
    pub fn forecast(&self, start: &Situation) -> Vec<Event> {
        self.plan.forecast(start).into_iter().filter_map(Event::of).collect()
    }

    /// Adds an order, or changes nothing.
    pub fn push(&mut self, order: Order) -> Result<(), Refusal> {
        self.plan.push(order.into())?;
        self.steps.extend(self.plan.steps().last().and_then(Step::of));
        Ok(())
    }

    /// The plan as it would be with this unit's order cancelled, and the other orders that would fall with it.
    pub fn without(&self, start: &Situation, unit: UnitId) -> Result<(Plan, Vec<Order>), Refusal> {
        let (plan, fallen) = self.plan.without(start, unit)?;
        Ok((Plan::around(plan), to_v1(&fallen)))
    }
}
