//! What a mission adds to a game: a goal for the first side, and reinforcements. Board text carries both, so a mission
//! is played, saved and replayed like any other game.

use std::fmt;
use std::sync::Arc;

use super::text::MAX_ARMY;
use super::v2::{
    Cell, Distance, Ending, Event, Newcomer, Position, Reason, Side, Situation, Turn, Unit, UnitId, UnitKind,
};

/// A unit whose cell is taken arrives this far from it at most.
const FURTHEST_ARRIVAL: Distance = Distance(3);

/// What the first side must do by the turn limit. The usual ways to win and to lose hold besides.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Win in one of the usual ways.
    Win,
    /// Own all of these buildings.
    Take(Vec<Cell>),
    /// Lose none of these buildings.
    Hold(Vec<Cell>),
    /// Bring this unit alive to one of these cells.
    Escort(UnitId, Vec<Cell>),
    /// Have so many units on these cells at once.
    Reach(u16, Vec<Cell>),
}

/// A unit that has yet to come onto the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Arrival {
    /// The first turn on which it is there.
    pub turn: Turn,
    /// Its type.
    pub kind: UnitKind,
    /// Its owner.
    pub side: Side,
    /// Where it comes, if there is room.
    pub at: Cell,
}

/// The part of a situation that makes it a mission.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mission {
    /// What a client knows it by. The rules take no notice of it.
    pub tag: String,
    /// What the first side must do.
    pub goal: Goal,
    /// Those that are still to come. Fog hides them.
    pub arrivals: Vec<Arrival>,
}

impl Goal {
    /// The most cells that one may name.
    pub const MAX_CELLS: usize = 64;

    /// The cells that it is about.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Goal::Win => &[],
            Goal::Take(cells) | Goal::Hold(cells) | Goal::Escort(_, cells) | Goal::Reach(_, cells) => cells,
        }
    }

    /// Whether its cells are buildings to own.
    pub fn is_for_buildings(&self) -> bool {
        matches!(self, Goal::Take(_) | Goal::Hold(_))
    }

    /// The first of its cells that is off this board, or lacks the building that it needs.
    pub(super) fn stray_cell(&self, position: &Position) -> Option<Cell> {
        let is_fit = |cell: Cell| {
            if self.is_for_buildings() { position.building(cell).is_some() } else { position.size().contains(cell) }
        };
        self.cells().iter().copied().find(|cell| !is_fit(*cell))
    }

    /// How many of its buildings the first side owns, or how many of its units are there; and how many it takes.
    pub fn progress(&self, position: &Position) -> (usize, usize) {
        let is_owned = |cell: &&Cell| position.building(**cell).is_some_and(|it| it.owner == Some(Side::One));
        let arrived = || position.army(Side::One).filter(|unit| self.cells().contains(&unit.cell));
        match self {
            Goal::Win => (0, 1),
            Goal::Take(cells) | Goal::Hold(cells) => (cells.iter().filter(is_owned).count(), cells.len()),
            Goal::Escort(ward, _) => (arrived().filter(|unit| unit.id == *ward).count(), 1),
            Goal::Reach(count, _) => (arrived().filter(|unit| unit.carrier.is_none()).count(), usize::from(*count)),
        }
    }

    /// The side for which it settles the game, at the end of a turn.
    fn winner(&self, position: &Position, is_last_turn: bool) -> Option<Side> {
        let (done, needed) = self.progress(position);
        match self {
            Goal::Hold(_) if done < needed => Some(Side::Two),
            Goal::Hold(_) => is_last_turn.then_some(Side::One),
            Goal::Escort(ward, _) if position.unit(*ward).is_none() => Some(Side::Two),
            _ if done >= needed => Some(Side::One),
            _ => is_last_turn.then_some(Side::Two),
        }
    }
}

/// As board text spells it: `win`, `take 7 4 9 2`, `hold 7 4`, `escort 3 to 14 3` or `reach 2 at 14 3 14 4`.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Goal::Win => f.write_str("win")?,
            Goal::Take(_) => f.write_str("take")?,
            Goal::Hold(_) => f.write_str("hold")?,
            Goal::Escort(ward, _) => write!(f, "escort {ward} to")?,
            Goal::Reach(count, _) => write!(f, "reach {count} at")?,
        }
        for cell in self.cells() {
            write!(f, " {} {}", cell.column, cell.row)?;
        }
        Ok(())
    }
}

impl Situation {
    /// Its mission's goal, if it is a mission.
    pub fn goal(&self) -> Option<&Goal> {
        self.mission.as_ref().map(|mission| &mission.goal)
    }

    /// The ending, if the goal is met or can no longer be.
    pub(super) fn end_of_mission(&self) -> Option<Ending> {
        let winner = self.goal()?.winner(&self.position, self.is_last_turn())?;
        Some(Ending::new(Some(winner), Reason::Goal))
    }

    /// Puts the units that are due for the next turn on the board. One that finds no room never comes.
    pub(super) fn bring_reinforcements(&mut self, events: &mut Vec<Event>) {
        let is_due = |arrival: &Arrival| arrival.turn <= self.turn + Turn(1);
        let Some(mission) = self.mission.as_mut().filter(|mission| mission.arrivals.iter().any(is_due)) else { return };
        for arrival in Arc::make_mut(mission).arrivals.extract_if(.., |arrival| is_due(arrival)) {
            if let Some(newcomer) = self.position.newcomer_of(arrival) {
                let event = Event::Arrived(newcomer);
                self.position.enact(&event);
                events.push(event);
            }
        }
    }

    /// Its mission without what is still to come.
    pub(super) fn mission_in_fog(&self) -> Option<Arc<Mission>> {
        let Mission { tag, goal, .. } = self.mission.as_deref()?;
        Some(Mission { tag: tag.clone(), goal: goal.clone(), arrivals: Vec::new() }.into())
    }
}

impl Position {
    fn newcomer_of(&self, Arrival { kind, side, at, .. }: Arrival) -> Option<Newcomer> {
        let is_free = |cell: &Cell| self.piece(*cell).is_none() && self.cost_for(kind, *cell).is_some();
        let at = self.size().around(at, FURTHEST_ARRIVAL).filter(is_free).min_by_key(|cell| cell.distance(at))?;
        let Unit { id, life, xp, .. } = Unit::fresh(self.rules(), self.next_id(side), kind, side, at);
        let has_room = self.army(side).count() < MAX_ARMY;
        has_room.then(|| Newcomer { unit: id, kind: self.rules().code(kind), seat: side.seat(), at, life, xp })
    }
}
