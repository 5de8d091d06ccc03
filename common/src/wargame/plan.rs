//! One side's secret orders for a turn, and the position that they leave.

use super::paths::Reach;
use super::v2::{
    Action, Cell, Command, Event, Fight, Life, Order, Piece, Position, Refusal, Role, Side, Situation, Turn, TypeCode,
    Unit, UnitId, UnitKind,
};

/// The most effort that a plan may take to check, so that no ruleset lets one player stall a daemon. Under the classic
/// rules, every unit of the largest army can move within it.
const MAX_EFFORT: usize = 2_500_000;

/// An order in a plan.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
            (Action::Build { at, kind }, _) => Command::Build { at, kind, turn },
            (Action::Move { to, .. }, _) | (_, &Event::Fought(Fight { to, .. })) => Command::Order { unit, to, turn },
            (Action::Attack { .. }, _) => Command::Cancel { unit, turn },
        }
    }
}

/// A sequence of orders, each of which holds after those before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    side: Side,
    role: Role,
    steps: Vec<Step>,
    position: Position,
    effort: usize,
}

impl Plan {
    /// An empty plan for this side's role in the current turn.
    pub fn new(situation: &Situation, side: Side) -> Plan {
        Plan {
            side,
            role: side.role(situation.turn),
            steps: Vec::new(),
            position: situation.position.clone(),
            effort: 0,
        }
    }

    /// A plan of those orders that hold, in sequence, and the orders that do not.
    pub fn of(situation: &Situation, side: Side, orders: impl IntoIterator<Item = Order>) -> (Plan, Vec<Order>) {
        let mut plan = Plan::new(situation, side);
        let mut fallen = Vec::new();
        for order in orders {
            if plan.push(order).is_err() {
                fallen.push(order);
            }
        }
        (plan, fallen)
    }

    /// What checking it again takes.
    pub(super) fn effort(&self) -> usize {
        self.effort
    }

    /// Whose plan it is.
    pub fn side(&self) -> Side {
        self.side
    }

    /// That side's role.
    pub fn role(&self) -> Role {
        self.role
    }

    /// The position after the planned moves, repairs and builds. Attacks leave no mark on it.
    pub fn position(&self) -> &Position {
        &self.position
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
        match self.step(id) {
            Some(_) => Err(Refusal::AlreadyOrdered),
            None if self.effort >= MAX_EFFORT => Err(Refusal::PlanTooLarge),
            None => self.position.ready_unit(self.side, id),
        }
    }

    /// The unit that a click on this cell picks: the first one there that can still be given an order.
    pub fn pick(&self, cell: Cell) -> Result<UnitId, Refusal> {
        if !self.position.size().contains(cell) {
            return Err(Refusal::OffBoard);
        }
        let piece = self.position.piece(cell).ok_or(Refusal::NoSuchUnit)?;
        let mut there = self.position.all_inside(piece);
        if let Piece::Unit(unit) = piece {
            there.insert(0, unit);
        }
        let mut verdicts = there.iter().map(|unit| self.free_unit(unit.id).map(|unit| unit.id));
        verdicts.clone().find(Result::is_ok).or_else(|| verdicts.next()).unwrap_or(Err(Refusal::NoSuchUnit))
    }

    /// The order that pointing this unit at a cell stands for: an attack or a move, by the side's role.
    pub fn aim(&self, unit: UnitId, to: Cell) -> Result<Order, Refusal> {
        let attacker = self.free_unit(unit)?;
        let action = match self.role {
            _ if !self.position.size().contains(to) => return Err(Refusal::OffBoard),
            Role::Mover => Action::Move { to, aboard: self.position.unit_on(to).map(|carrier| carrier.id) },
            Role::Attacker => {
                self.position.check_armed(attacker)?;
                Action::Attack { target: self.position.target_on(to).ok_or(Refusal::NoTarget)?.id }
            }
        };
        Ok(Order { unit, action })
    }

    /// The order to build a unit of this type here, with the number that it would get.
    pub fn order_to_build(&self, at: Cell, kind: TypeCode) -> Order {
        Order { unit: self.position.next_id(self.side), action: Action::Build { at, kind } }
    }

    /// Whether such an order could be added.
    pub fn check_build(&self, at: Cell, kind: UnitKind) -> Result<(), Refusal> {
        if self.role == Role::Mover { self.position.check_build(self.side, at, kind) } else { Err(Refusal::WrongRole) }
    }

    /// Whether any order at all could be added.
    pub fn has_choice(&self) -> bool {
        let can_act = |unit: &Unit| self.max_repair(unit.id).is_some() || !self.options(unit.id).is_empty();
        let can_build = |at: Cell| self.position.rules().units().any(|(kind, _)| self.check_build(at, kind).is_ok());
        self.position.army(self.side).any(can_act) || self.position.buildings().iter().any(|it| can_build(it.cell))
    }

    /// Every cell that this unit may be pointed at: its destinations, or its targets.
    pub fn options(&self, unit: UnitId) -> Vec<Cell> {
        let Ok(unit) = self.free_unit(unit) else { return Vec::new() };
        let position = &self.position;
        match self.role {
            Role::Mover => {
                let mut reach = Reach::default();
                reach.explore_unit(position, unit);
                let mut stops: Vec<_> =
                    reach.cells().iter().copied().filter(|to| position.check_stop(unit, *to).is_ok()).collect();
                stops.sort_unstable();
                stops
            }
            Role::Attacker => {
                let range = position.rules()[unit.kind].longest_range();
                let is_first = |target: &Unit| position.target_on(target.cell) == Some(target);
                let is_target = |target: &&Unit| position.check_attack(unit, target).is_ok() && is_first(target);
                // Whichever are fewer are gone through: the units, or the cells in range.
                if position.units().len() <= (2 * usize::from(range.0) + 1).pow(2) {
                    return position.units().iter().filter(is_target).map(|target| target.cell).collect();
                }
                let near = position.size().around(unit.cell, range).filter_map(|cell| position.target_on(cell));
                let mut targets: Vec<_> = near.filter(is_target).collect();
                targets.sort_unstable_by_key(|target| target.id);
                targets.into_iter().map(|target| target.cell).collect()
            }
        }
    }

    /// The most life that a repair order could give this unit, if it can take such an order at all.
    pub fn max_repair(&self, unit: UnitId) -> Option<Life> {
        self.position.max_repair(self.free_unit(unit).ok()?).ok().filter(|points| *points > Life(0))
    }

    /// Whether this order could be added, and what it would do on [`Plan::position`].
    pub fn check(&self, order: Order) -> Result<Event, Refusal> {
        if !matches!(order.action, Action::Build { .. }) {
            self.free_unit(order.unit)?;
        } else if self.effort >= MAX_EFFORT {
            return Err(Refusal::PlanTooLarge);
        }
        self.position.decide(self.side, self.role, order)
    }

    /// What would come of each order if the other side did nothing. For attacks, which go first, this is exact.
    pub fn forecast(&self, start: &Situation) -> Vec<Event> {
        let mut position = start.position.clone();
        let mut events = Vec::with_capacity(self.steps.len());
        for order in self.orders() {
            events.push(position.carry_out(self.side, self.role, order));
        }
        events
    }

    /// Adds an order, or changes nothing.
    pub fn push(&mut self, order: Order) -> Result<(), Refusal> {
        let event = self.check(order)?;
        self.effort += self.effort_of(order);
        if !matches!(event, Event::Fought(_)) {
            self.position.enact(&event);
        }
        self.steps.push(Step { order, event });
        Ok(())
    }

    /// For a move, the cells that its search may visit, and the units on its cell, whose list must be gone through.
    /// A build goes through all units.
    fn effort_of(&self, order: Order) -> usize {
        if let Action::Build { .. } = order.action {
            return self.position.army(self.side).count();
        }
        let (Action::Move { .. }, Some(unit)) = (order.action, self.position.unit(order.unit)) else { return 0 };
        let span = 2 * usize::from(self.position.rules()[unit.kind].movement.0) + 1;
        let crowd = self.position.units().iter().filter(|other| other.cell == unit.cell).count();
        span.pow(2).min(self.position.size().area()) + crowd
    }

    /// The plan as it would be with this unit's order cancelled, and the other orders that would fall with it.
    pub fn without(&self, start: &Situation, unit: UnitId) -> Result<(Plan, Vec<Order>), Refusal> {
        if self.step(unit).is_none() {
            return Err(Refusal::NoOrder);
        }
        Ok(Plan::of(start, self.side, self.orders().filter(|order| order.unit != unit)))
    }
}

impl Position {
    /// Carries out an order if it holds, and drops it if not.
    pub(super) fn carry_out(&mut self, side: Side, role: Role, order: Order) -> Event {
        let event = self.decide(side, role, order).unwrap_or(Event::Dropped { unit: order.unit });
        self.enact(&event);
        event
    }
}
