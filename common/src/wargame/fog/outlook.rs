//! A situation as one viewer sees it.
//!
//! A true number would tell how many units came before it, and which of two alike has come back into sight. So the
//! viewer knows every unit but its own by an alias, which depends only on what it sees.

use std::collections::BTreeMap;

use super::{Remembered, Sight};
use crate::wargame::numbering::numbers_after;
use crate::wargame::position::Account;
use crate::wargame::v2::{Action, Building, BySide, Order, Position, Side, Situation, Unit, UnitId};

/// The numbers by which a viewer knows the units that are not its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Aliases {
    /// By true number, for the units that it sees.
    pub(super) by_id: BTreeMap<UnitId, UnitId>,
    /// The last that was given, for each side's units.
    last: BySide<UnitId>,
    /// The viewer's own numbers, in order.
    reserved: Vec<UnitId>,
}

impl Aliases {
    fn new(reserved: Vec<UnitId>) -> Aliases {
        Aliases { by_id: BTreeMap::new(), last: BySide::new(|_| UnitId(0)), reserved }
    }

    /// Gives a unit one that has not been given before.
    pub(super) fn give(&mut self, unit: &Unit) -> UnitId {
        let last = &mut self.last[unit.side];
        let mut numbers = numbers_after(unit.side, *last);
        *last = numbers.find(|id| self.reserved.binary_search(id).is_err()).unwrap_or(*last);
        self.by_id.insert(unit.id, *last);
        *last
    }
}

/// What one viewer sees of a situation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outlook {
    situation: Situation,
    /// None where it sees all.
    pub(super) aliases: Option<Aliases>,
}

impl Situation {
    /// Whether fog hides anything now. It lifts when the game ends.
    pub fn is_veiled(&self) -> bool {
        self.has_fog && self.ending.is_none()
    }

    /// What a side sees of it, or with none a spy, who sees what both sides do.
    pub fn outlook(&self, viewer: Option<Side>) -> Outlook {
        if !self.is_veiled() {
            return Outlook { situation: self.clone(), aliases: None };
        }
        let truth = &self.position;
        let sights = BySide::new(|side| Sight::of(truth, side));
        let (mut units, others): (Vec<Unit>, Vec<Unit>) =
            truth.units().iter().partition(|unit| Some(unit.side) == viewer);
        let mut aliases = Aliases::new(units.iter().map(|unit| unit.id).collect());
        let is_seen =
            |unit: &Unit| truth.is_in_the_fight(unit) && sights[unit.side.enemy()].spots(truth, unit, unit.cell);
        let mut seen: Vec<_> = others.into_iter().filter(is_seen).collect();
        seen.sort_unstable_by_key(|unit| (unit.cell.row, unit.cell.column, unit.berth));
        for company in seen.chunk_by(|one, other| one.cell == other.cell) {
            units.extend((0..).zip(company).map(|(berth, unit)| Unit { id: aliases.give(unit), berth, ..*unit }));
        }
        let buildings = truth.buildings().iter().map(|building| as_known(truth, building, &sights, viewer)).collect();
        let accounts = BySide::new(|side| account_as_known(truth, side, viewer));
        let position = Position::new(truth.ground().clone(), units, buildings, accounts);
        Outlook {
            situation: Situation { position, mission: self.mission_in_fog(), ..self.clone() },
            aliases: Some(aliases),
        }
    }
}

/// Whether a side sees a building, or for a spy whether both do.
pub(super) fn is_shown(position: &Position, building: &Building, sights: &BySide<Sight>, viewer: Option<Side>) -> bool {
    let mut onlookers = Side::BOTH.into_iter().filter(|side| viewer.is_none_or(|own| own == *side));
    onlookers.all(|side| sights[side].shows(position, building))
}

fn as_known(truth: &Position, building: &Building, sights: &BySide<Sight>, viewer: Option<Side>) -> Building {
    let known =
        if is_shown(truth, building, sights, viewer) { building.glimpse() } else { building.last_glimpse(viewer) };
    Building { owner: known.owner, repair_points: known.repair_points, remembered: Remembered::default(), ..*building }
}

/// Another side's supply and points would tell of buildings that are out of sight.
fn account_as_known(truth: &Position, side: Side, viewer: Option<Side>) -> Account {
    let is_own = Some(side) == viewer;
    Account {
        supply: truth.supply(side).filter(|_| is_own || !truth.rules().can_build()),
        points: truth.points(side).filter(|_| is_own || !truth.has_objectives()),
    }
}

impl Outlook {
    /// The situation without what is hidden.
    pub fn situation(&self) -> &Situation {
        &self.situation
    }

    /// The same, to keep.
    pub fn into_situation(self) -> Situation {
        self.situation
    }

    /// A true order of the viewer's, as the viewer would give it. None if it is aimed at a unit that is hidden.
    pub fn seen_order(&self, order: Order) -> Option<Order> {
        let (Action::Attack { target }, Some(aliases)) = (order.action, &self.aliases) else { return Some(order) };
        Some(Order { action: Action::Attack { target: *aliases.by_id.get(&target)? }, ..order })
    }

    /// The other way round.
    pub(in crate::wargame) fn true_order(&self, order: Order) -> Order {
        let (Action::Attack { target }, Some(aliases)) = (order.action, &self.aliases) else { return order };
        let found = aliases.by_id.iter().find(|(_, alias)| **alias == target);
        Order { action: Action::Attack { target: found.map_or(target, |(id, _)| *id) }, ..order }
    }
}
