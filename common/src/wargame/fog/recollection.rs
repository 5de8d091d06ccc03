//! What a player in fog can make of all that it was told: where enemies were last seen, and how many there may be.

use crate::wargame::v2::{Cell, Event, Life, Position, Report, Side, Situation, Turn, Unit, UnitKind};

/// After so many turns, where a unit was says little of where it is.
const REMEMBERED_TURNS: Turn = Turn(8);
const MOST_TRACES: usize = 100;

/// An enemy that has gone out of sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// Its type.
    pub kind: UnitKind,
    /// Its life then.
    pub life: Life,
    /// Where it was last seen.
    pub cell: Cell,
    /// When.
    pub turn: Turn,
}

/// One side's memory of the enemy. It is made from that side's views and reports alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recollection {
    side: Side,
    traces: Vec<Trace>,
    likely_army: usize,
}

impl Recollection {
    /// That of a side which has seen nothing before this, and takes the enemy to be as strong as itself.
    pub fn starting_from(seen: &Situation, side: Side) -> Recollection {
        Recollection { side, traces: Vec::new(), likely_army: seen.position.army(side).count() }
    }

    /// The enemies that have lately gone out of sight, and have not been seen again.
    pub fn traces(&self) -> &[Trace] {
        &self.traces
    }

    /// How many units the enemy has, if it began with as many and has built as many.
    pub fn likely_army(&self) -> usize {
        self.likely_army
    }

    /// Takes in a turn as the side saw it, from the position that it saw before to the situation that it sees after.
    pub fn learn(&mut self, before: &Position, report: &Report, after: &Situation) {
        let enemy = self.side.enemy();
        let mut position = before.clone();
        for event in &report.events {
            let fallen = event.destroyed().iter().filter_map(|id| position.unit(*id));
            self.likely_army = self.likely_army.saturating_sub(fallen.filter(|unit| unit.side == enemy).count());
            if let (Event::Vanished { .. }, Some(unit)) = (event, position.unit(event.actor())) {
                self.lose_sight_of(unit, report.turn);
            }
            position.enact(event);
            match (event, position.unit(event.actor())) {
                (Event::Sighted(_), Some(unit)) => self.find_again(unit),
                (Event::Built(_), _) => self.likely_army += 1,
                _ => {}
            }
        }
        for unit in position.army(enemy).filter(|unit| after.position.target_on(unit.cell).is_none()) {
            self.lose_sight_of(unit, report.turn);
        }
        self.traces.retain(|trace| trace.turn + REMEMBERED_TURNS > after.turn);
        self.traces.drain(..self.traces.len().saturating_sub(MOST_TRACES));
    }

    fn lose_sight_of(&mut self, unit: &Unit, turn: Turn) {
        self.traces.push(Trace { kind: unit.kind, life: unit.life, cell: unit.cell, turn });
    }

    /// A unit that comes into sight is taken for the nearest of its type that was lost.
    fn find_again(&mut self, unit: &Unit) {
        let alike = self.traces.iter().enumerate().filter(|(_, trace)| trace.kind == unit.kind);
        if let Some((rank, _)) = alike.min_by_key(|(_, trace)| trace.cell.distance(unit.cell)) {
            self.traces.remove(rank);
        }
    }
}
