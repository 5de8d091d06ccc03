//! A turn as one viewer sees it. Its events lead on from that viewer's outlook, and use its numbers.

use super::Sight;
use super::outlook::Aliases;
use crate::wargame::v2::{
    BySide, Cell, Event, Fight, Newcomer, Piece, Position, Report, Side, Situation, Unit, UnitId,
};

impl Report {
    /// What a side saw of it, or with none a spy. `start` is the true situation that it was played from.
    pub fn seen_by(&self, start: &Situation, viewer: Option<Side>) -> Report {
        let Some(aliases) = start.outlook(viewer).aliases else { return self.clone() };
        let truth = start.position.clone();
        let sights = BySide::new(|side| Sight::of(&truth, side));
        let mut witness = Witness { viewer, truth, sights, aliases, events: Vec::new() };
        let attacker = Side::attacker(self.turn);
        let is_attackers =
            |event: &&Event| start.position.unit(event.actor()).is_some_and(|unit| unit.side == attacker);
        let is_new = |event: &&Event| matches!(event, Event::Built(_) | Event::Arrived(_));
        let count = self.events.iter().take_while(|event| is_attackers(event) && !is_new(event)).count();
        let (attacks, moves) = self.events.split_at(count);
        for event in attacks {
            witness.watch(event);
        }
        witness.look_again();
        for event in moves {
            witness.watch(event);
        }
        Report { turn: self.turn, events: witness.events }
    }
}

struct Witness {
    viewer: Option<Side>,
    /// As the events so far have left it.
    truth: Position,
    sights: BySide<Sight>,
    aliases: Aliases,
    events: Vec<Event>,
}

impl Witness {
    fn is_own(&self, unit: &Unit) -> bool {
        self.viewer == Some(unit.side)
    }

    /// The number by which the viewer knows a unit, if it sees it.
    fn name(&self, id: UnitId) -> Option<UnitId> {
        if self.is_own(self.truth.unit(id)?) { Some(id) } else { self.aliases.by_id.get(&id).copied() }
    }

    fn names(&self, ids: &[UnitId]) -> Vec<UnitId> {
        ids.iter().filter_map(|id| self.name(*id)).collect()
    }

    /// Shows a unit on a cell, unless the viewer sees it already. Gives its number.
    fn reveal(&mut self, unit: &Unit, at: Cell) -> UnitId {
        if let Some(known) = self.name(unit.id) {
            return known;
        }
        let alias = self.aliases.give(unit);
        let kind = self.truth.rules().code(unit.kind);
        let seat = unit.side.seat();
        self.events.push(Event::Sighted(Newcomer { unit: alias, kind, seat, at, life: unit.life, xp: unit.xp }));
        alias
    }

    fn hide(&mut self, id: UnitId) {
        if let Some(alias) = self.aliases.by_id.remove(&id) {
            self.events.push(Event::Vanished { unit: alias });
        }
    }

    /// The dead see nothing, so after the attacks some units are lost from sight.
    fn look_again(&mut self) {
        self.sights = BySide::new(|side| Sight::of(&self.truth, side));
        let known = self.aliases.by_id.iter().filter_map(|(id, alias)| Some((*alias, self.truth.unit(*id)?)));
        let lost = known.filter(|(_, unit)| !self.sights[unit.side.enemy()].spots(&self.truth, unit, unit.cell));
        let mut lost: Vec<_> = lost.map(|(alias, unit)| (alias, unit.id)).collect();
        lost.sort_unstable();
        for (_, id) in lost {
            self.hide(id);
        }
    }

    fn watch(&mut self, event: &Event) {
        let is_arrival = matches!(event, Event::Moved { .. } | Event::Built(_) | Event::Arrived(_));
        let actor = self.truth.unit(event.actor()).copied();
        match (event, actor) {
            (Event::Fought(fight), _) => self.watch_fight(fight),
            (Event::Moved { path, captures, destroyed, .. }, Some(unit)) => {
                self.watch_move(&unit, path, *captures, destroyed);
            }
            (&Event::Repaired { unit, points }, _) => {
                self.events.extend(self.name(unit).map(|unit| Event::Repaired { unit, points }));
            }
            (Event::Built(new) | Event::Arrived(new), _) if Side::of(new.seat) == self.viewer => {
                self.events.push(event.clone());
            }
            (Event::Dropped { .. } | Event::Halted { .. }, Some(unit)) if self.is_own(&unit) => {
                self.events.push(event.clone());
            }
            _ => {}
        }
        self.truth.enact(event);
        if let Some(unit) = self.truth.unit(event.actor()).copied().filter(|_| is_arrival) {
            self.watch_arrival(&unit);
        }
    }

    /// A shot gives its unit away, and its target was in sight.
    fn watch_fight(&mut self, fight: &Fight) {
        let [Some(attacker), Some(target)] = [fight.unit, fight.target].map(|id| self.truth.unit(id).copied()) else {
            return;
        };
        let unit = self.reveal(&attacker, attacker.cell);
        let target = self.reveal(&target, target.cell);
        self.events.push(Event::Fought(Fight { unit, target, destroyed: self.names(&fight.destroyed), ..*fight }));
        self.truth.expose(attacker.id);
    }

    /// Each stretch of the path that is in sight is a move of its own.
    fn watch_move(&mut self, unit: &Unit, path: &[Cell], captures: bool, destroyed: &[UnitId]) {
        let is_seen = |cell: &Cell| self.is_own(unit) || self.sights[unit.side.enemy()].spots(&self.truth, unit, *cell);
        let mut seen: Vec<bool> = path.iter().map(is_seen).collect();
        if let [start, next, ..] = &mut seen[..] {
            // One that leaves a host shows only as it comes out.
            *start = self.name(unit.id).is_some() || (*start && *next);
        }
        let mut rest = path;
        for stretch in seen.chunk_by(|one, other| one == other) {
            let (cells, later) = rest.split_at(stretch.len());
            rest = later;
            if !stretch[0] {
                self.hide(unit.id);
                continue;
            }
            let name = self.reveal(unit, cells[0]);
            if cells.len() > 1 {
                let captures = captures && rest.is_empty();
                let destroyed = if captures { self.names(destroyed) } else { Vec::new() };
                self.events.push(Event::Moved { unit: name, path: cells.into(), captures, destroyed });
            }
        }
    }

    /// Whether the unit shows where it now is, and whom it sees from there.
    fn watch_arrival(&mut self, unit: &Unit) {
        if self.truth.is_in_the_fight(unit) && self.sights[unit.side.enemy()].spots(&self.truth, unit, unit.cell) {
            self.reveal(unit, unit.cell);
        } else {
            self.hide(unit.id);
        }
        let range = self.sights[unit.side].add_arrival(&self.truth, unit);
        let truth = self.truth.clone();
        for piece in truth.size().around(unit.cell, range).filter_map(|cell| truth.piece(cell)) {
            let mut there = if let Piece::Unit(other) = piece { vec![other] } else { truth.all_inside(piece) };
            there.retain(|other| other.side != unit.side && truth.is_in_the_fight(other));
            there.retain(|other| self.sights[unit.side].spots(&truth, other, other.cell));
            for other in there {
                self.reveal(other, other.cell);
            }
        }
    }
}
