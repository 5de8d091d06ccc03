//! Whether one order is legal on a position, and what it would do. Nothing here changes anything.

use super::paths::Reach;
use super::text::MAX_ARMY;
use super::v2::{
    Action, Building, Cell, Event, Experience, Fight, Life, Load, Newcomer, Order, Piece, Position, Refusal, Role,
    Side, TypeCode, Unit, UnitId, UnitKind,
};

impl Position {
    /// The event that would come of `side` giving this order in this role.
    pub(super) fn decide(&self, side: Side, role: Role, order: Order) -> Result<Event, Refusal> {
        if let (Action::Build { at, kind }, Role::Mover) = (order.action, role) {
            return self.decide_build(side, order.unit, at, kind);
        } else if let Action::Build { .. } = order.action {
            return Err(Refusal::WrongRole);
        }
        let unit = self.ready_unit(side, order.unit)?;
        match (order.action, role) {
            (Action::Move { to, aboard }, Role::Mover) => self.decide_move(unit, to, aboard),
            (Action::Attack { target }, Role::Attacker) => {
                let target = self.unit(target).ok_or(Refusal::NoTarget)?;
                self.check_attack(unit, target)?;
                Ok(Event::Fought(self.fight(unit, target)))
            }
            (Action::Repair { points }, _) if (Life(1)..=self.max_repair(unit)?).contains(&points) => {
                Ok(Event::Repaired { unit: unit.id, points })
            }
            (Action::Repair { .. }, _) => Err(Refusal::BadRepair),
            _ => Err(Refusal::WrongRole),
        }
    }

    /// The unit, if it is this side's and is not resting.
    pub(super) fn ready_unit(&self, side: Side, id: UnitId) -> Result<&Unit, Refusal> {
        match self.unit(id) {
            None => Err(Refusal::NoSuchUnit),
            Some(unit) if unit.side != side => Err(Refusal::NotYourUnit),
            Some(unit) if unit.rest > 0 => Err(Refusal::Resting),
            Some(unit) => Ok(unit),
        }
    }

    /// The unit that stands on a cell, unless a building does.
    pub(super) fn unit_on(&self, cell: Cell) -> Option<&Unit> {
        match self.piece(cell)? {
            Piece::Unit(unit) => Some(unit),
            Piece::Building(_) => None,
        }
    }

    fn decide_move(&self, unit: &Unit, to: Cell, aboard: Option<UnitId>) -> Result<Event, Refusal> {
        self.check_stop(unit, to)?;
        if self.unit_on(to).map(|carrier| carrier.id) != aboard {
            return Err(Refusal::DestinationChanged);
        }
        let path = Reach::path_of(self, unit, to).ok_or(Refusal::OutOfReach)?;
        Ok(self.arrival(unit, path))
    }

    /// What comes of a unit's going along a path on whose end it may stop.
    pub(super) fn arrival(&self, unit: &Unit, path: Vec<Cell>) -> Event {
        let taken = path.last().and_then(|to| self.piece(*to)).filter(|piece| piece.owner() != Some(unit.side));
        let destroyed = taken.map_or_else(Vec::new, |building| self.ids_inside(building));
        Event::Moved { unit: unit.id, path, captures: taken.is_some(), destroyed }
    }

    fn decide_build(&self, side: Side, id: UnitId, at: Cell, code: TypeCode) -> Result<Event, Refusal> {
        let kind = self.rules().unit_kind(code).ok_or(Refusal::NoSuchType)?;
        self.check_build(side, at, kind)?;
        if self.unit(id).is_some() {
            return Err(Refusal::AlreadyOrdered);
        }
        let life = self.rules()[kind].life;
        Ok(Event::Built(Newcomer { unit: id, kind: code, seat: side.seat(), at, life, xp: Experience(0) }))
    }

    /// Whether a side could build this type on this cell now.
    pub(super) fn check_build(&self, side: Side, at: Cell, kind: UnitKind) -> Result<(), Refusal> {
        if !self.size().contains(at) {
            return Err(Refusal::OffBoard);
        }
        let own = self.building(at).filter(|building| building.owner == Some(side));
        let maker = own.filter(|building| self.builds(building, kind)).ok_or(Refusal::NotBuiltHere)?;
        if self.rules()[kind].load > self.room(Piece::Building(maker)) {
            Err(Refusal::NoRoom)
        } else if self.rules()[kind].price > self.supply(side) {
            Err(Refusal::NoSupply)
        } else if self.army(side).count() >= MAX_ARMY {
            Err(Refusal::ArmyTooLarge)
        } else {
            Ok(())
        }
    }

    /// Whether a building makes this type at all, on the terrain where it stands.
    pub fn builds(&self, building: &Building, kind: UnitKind) -> bool {
        self.rules().builds(building.kind, kind) && self.cost_for(kind, building.cell).is_some()
    }

    /// Whether the unit may end a move on this cell, supposing that it gets there.
    pub(super) fn check_stop(&self, unit: &Unit, to: Cell) -> Result<(), Refusal> {
        if !self.size().contains(to) {
            return Err(Refusal::OffBoard);
        } else if to == unit.cell {
            return Err(Refusal::SameCell);
        }
        let Some(piece) = self.piece(to) else { return Ok(()) };
        let is_own = piece.owner() == Some(unit.side);
        let rules = self.rules();
        let room = match piece {
            Piece::Unit(_) if !is_own || self.capacity(piece) == Load(0) => return Err(Refusal::Occupied),
            Piece::Building(_) if !is_own && self.target_on(to).is_some() => return Err(Refusal::Held),
            Piece::Unit(host) if !rules.carries(host.kind, unit.kind) => return Err(Refusal::NotTaken),
            Piece::Building(host) if !rules.houses(host.kind, unit.kind) => return Err(Refusal::NotTaken),
            _ if !is_own && !rules[unit.kind].captures => return Err(Refusal::CannotCapture),
            _ if is_own => self.room(piece),
            _ => self.capacity(piece),
        };
        if self.rules()[unit.kind].load <= room { Ok(()) } else { Err(Refusal::NoRoom) }
    }

    /// Whether the unit could attack anything at all.
    pub(super) fn check_armed(&self, unit: &Unit) -> Result<(), Refusal> {
        if !self.rules()[unit.kind].is_armed() {
            Err(Refusal::CannotAttack)
        } else if !self.is_in_the_fight(unit) {
            Err(Refusal::InsideHost)
        } else {
            Ok(())
        }
    }

    pub(super) fn check_attack(&self, unit: &Unit, target: &Unit) -> Result<(), Refusal> {
        self.check_armed(unit)?;
        if target.side == unit.side || !self.is_in_the_fight(target) {
            return Err(Refusal::NoTarget);
        }
        let weapon = self.rules().weapon(unit.kind, target.kind).ok_or(Refusal::NoWeapon)?;
        if weapon.reaches(unit.cell.distance(target.cell)) { Ok(()) } else { Err(Refusal::OutOfRange) }
    }

    fn fight(&self, attacker: &Unit, target: &Unit) -> Fight {
        let (damage, counter) = self.rules().exchange(attacker, target, attacker.cell.distance(target.cell));
        let fallen = [(target, damage), (attacker, counter)].into_iter().find(|(unit, loss)| unit.life == *loss);
        let destroyed =
            fallen.map_or_else(Vec::new, |(unit, _)| [vec![unit.id], self.ids_inside(Piece::Unit(unit))].concat());
        Fight { unit: attacker.id, target: target.id, from: attacker.cell, to: target.cell, damage, counter, destroyed }
    }

    /// The most that the unit's building can give it. It is 0 if either has no need or no means.
    pub(super) fn max_repair(&self, unit: &Unit) -> Result<Life, Refusal> {
        match self.host(unit) {
            Some(Piece::Building(building)) if !self.rules().repairs(building.kind, unit.kind) => {
                Err(Refusal::NotRepairedHere)
            }
            Some(Piece::Building(building)) => {
                Ok((self.rules()[unit.kind].life - unit.life).min(building.repair_points))
            }
            _ => Err(Refusal::NotInBuilding),
        }
    }

    fn ids_inside(&self, host: Piece<'_>) -> Vec<UnitId> {
        self.all_inside(host).iter().map(|unit| unit.id).collect()
    }
}
