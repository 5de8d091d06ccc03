//! What fog changes in the play of a turn: a move may run into a hidden unit, and buildings change unseen.

use super::outlook::is_shown;
use super::{Outlook, Sight, VIEWERS};
use crate::wargame::v2::{Action, BySide, Cell, Event, Order, Position, Role, Side, Situation, Unit, UnitId};

/// A unit that fires is seen for what is left of this turn, and for the next.
pub(in crate::wargame) const EXPOSED_TURNS: u8 = 2;

/// The fog over one turn.
pub(in crate::wargame) struct Fog {
    start: Position,
    mover: Side,
    /// What the mover made its plan on.
    outlook: Outlook,
    /// The position as the mover takes it to be, under the true numbers. Its paths are found on this.
    believed: Position,
    /// What the attacker sees while the moves are made.
    watch: Option<Sight>,
}

impl Fog {
    pub(in crate::wargame) fn at_start_of(situation: &Situation) -> Fog {
        let mover = Side::attacker(situation.turn).enemy();
        let start = situation.position.clone();
        Fog { believed: start.clone(), start, mover, outlook: situation.outlook(Some(mover)), watch: None }
    }

    /// Takes note of the position that the attacks have left.
    pub(in crate::wargame) fn begin_moves(&mut self, truth: &Position) {
        let was_seen = |unit: &Unit| self.outlook.aliases.as_ref().is_some_and(|it| it.by_id.contains_key(&unit.id));
        let units = truth.units().iter().filter(|unit| unit.side == self.mover || was_seen(unit)).copied().collect();
        let buildings = self.outlook.situation().position.buildings().to_vec();
        self.believed = Position::new(truth.ground().clone(), units, buildings, truth.accounts());
        self.watch = Some(Sight::of(truth, self.mover.enemy()));
    }

    /// What comes of one of the mover's orders, if anything, and then its [`Event::Halted`] if it is stopped.
    pub(in crate::wargame) fn decide_move(&mut self, truth: &Position, order: Order) -> (Option<Event>, Option<Event>) {
        let mut order = order;
        // Only a map with hundreds of units can have given this number to one that is hidden.
        if matches!(order.action, Action::Build { .. }) && truth.unit(order.unit).is_some() {
            order.unit = truth.next_id(self.mover);
        }
        let (event, halt) = match self.believed.decide(self.mover, Role::Mover, order) {
            Ok(Event::Moved { unit, path, .. }) => march(truth, unit, path),
            other => (other.ok(), None),
        };
        if let Some(event) = &event {
            self.believed.enact(event);
        }
        (event, halt)
    }

    /// Lets the position recover, and notes how each viewer has last seen each building.
    pub(in crate::wargame) fn end_turn(mut self, position: &mut Position) {
        let sights =
            BySide::new(|side| self.watch.take_if(|_| side != self.mover).unwrap_or_else(|| Sight::of(position, side)));
        let seen_by = |building| VIEWERS.map(|viewer| is_shown(position, building, &sights, viewer));
        let seen: Vec<_> = position.buildings().iter().map(seen_by).collect();
        position.recover();
        for ((building, before), seen) in position.buildings_mut().iter_mut().zip(self.start.buildings()).zip(seen) {
            for (viewer, is_seen) in VIEWERS.into_iter().zip(seen) {
                building.remember(viewer, if is_seen { building.glimpse() } else { before.last_glimpse(viewer) });
            }
        }
    }
}

/// Takes a unit along a path, as far as the last free cell before whatever is in its way.
fn march(truth: &Position, id: UnitId, mut path: Vec<Cell>) -> (Option<Event>, Option<Event>) {
    let Some(unit) = truth.unit(id) else { return (None, None) };
    let end = path.len() - 1;
    let is_shut = |rank: &usize| {
        if *rank == end { truth.check_stop(unit, path[end]).is_err() } else { truth.is_taken(path[*rank]) }
    };
    let Some(obstacle) = (1..=end).find(is_shut) else { return (Some(truth.arrival(unit, path)), None) };
    path.truncate(obstacle);
    ((obstacle > 1).then(|| truth.arrival(unit, path)), Some(Event::Halted { unit: id }))
}

impl Position {
    /// Notes that a unit has fired.
    pub(in crate::wargame) fn expose(&mut self, id: UnitId) {
        if let Some(unit) = self.unit_mut(id) {
            unit.exposed = EXPOSED_TURNS;
        }
    }
}
