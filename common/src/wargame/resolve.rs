//! Plays a turn: the attacks, then the moves, then what the end of the turn brings.

use super::fog::Fog;
use super::v2::{BySide, Ending, Event, Order, Reason, Report, Side, Situation, Turn};

impl Situation {
    /// Plays both sides' orders, and moves on to the next turn or ends the game. After the end, nothing happens.
    pub fn play(&mut self, orders: &BySide<Vec<Order>>) -> Report {
        let mut report = Report { turn: self.turn, events: Vec::new() };
        if self.ending.is_some() {
            return report;
        }
        let attacker = Side::attacker(self.turn);
        let mut fog = self.has_fog.then(|| Fog::at_start_of(self));
        for side in [attacker, attacker.enemy()] {
            if let Some(fog) = fog.as_mut().filter(|_| side != attacker) {
                fog.begin_moves(&self.position);
            }
            for &order in &orders[side] {
                let (event, halt) = match &mut fog {
                    Some(fog) if side != attacker => fog.decide_move(&self.position, order),
                    _ => (self.position.decide(side, side.role(self.turn), order).ok(), None),
                };
                if event.is_none() && halt.is_none() {
                    report.events.push(Event::Dropped { unit: order.unit });
                }
                if let Some(event) = event {
                    self.carry_out(side, &event);
                    report.events.push(event);
                }
                report.events.extend(halt);
                if self.ending.is_some() {
                    return report;
                }
            }
        }
        if self.end_of_mission().is_none() {
            self.bring_reinforcements(&mut report.events);
        }
        match fog {
            Some(fog) => fog.end_turn(&mut self.position),
            None => self.position.recover(),
        }
        self.ending = self.win_on_points().or_else(|| self.end_of_mission()).or_else(|| self.end_at_limit());
        if self.ending.is_none() {
            self.turn = self.turn + Turn(1);
        }
        report
    }

    /// Makes one side's event happen, and ends the game if it wins.
    fn carry_out(&mut self, side: Side, event: &Event) {
        let storms_headquarters = self.storms_headquarters(side, event);
        self.position.enact(event);
        if self.has_fog
            && let Event::Fought(fight) = event
        {
            self.position.expose(fight.unit);
        }
        if storms_headquarters {
            self.ending = Some(Ending::new(Some(side), Reason::Headquarters));
        } else if !event.destroyed().is_empty() {
            self.ending = self.destruction();
        }
    }

    fn storms_headquarters(&self, side: Side, event: &Event) -> bool {
        let Event::Moved { path, .. } = event else { return false };
        path.last().and_then(|to| self.position.building(*to)).is_some_and(|building| self.is_prize(side, building))
    }

    fn end_at_limit(&self) -> Option<Ending> {
        self.is_last_turn().then(|| Ending::new(self.stronger_side(), Reason::TurnLimit))
    }
}
