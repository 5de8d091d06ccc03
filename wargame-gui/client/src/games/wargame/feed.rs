//! Reads what a wargame table sends on each line, and keeps the lines of a hotseat game in step.

use std::collections::VecDeque;

use wargame_common::protocol::{Frame, RestartReason};
use wargame_common::wargame::v2::{BySide, News, Order, Position, Report, Side, View};

use crate::kit::Table;

/// A board, with what led up to it.
pub(super) struct Arrival {
    pub(super) view: View,
    pub(super) report: Option<Report>,
    /// After a return, the last turn, which may have been missed.
    pub(super) recap: Option<(Position, Report)>,
    /// If it is of a new game, why, as far as this release knows the reason.
    pub(super) restart: Option<Option<RestartReason>>,
}

pub(super) enum Update {
    /// That of the seat which is to play, and in hotseat that of any other.
    Board(Box<Arrival>, Option<Box<Arrival>>),
    Plan(Vec<Order>),
}

#[derive(Default)]
struct Line {
    report: Option<Report>,
    recap: Option<(Position, Report)>,
    restart: Option<Option<RestartReason>>,
    /// Boards that wait for the other line to get the same.
    arrivals: VecDeque<Arrival>,
    boards_to_skip: usize,
    plan: Option<(Side, Vec<Order>)>,
}

pub(super) struct Feed(Vec<Line>);

impl Feed {
    pub(super) fn new(table: &Table) -> Feed {
        // In hotseat, the first seat gets a board before the second is taken.
        let line = |later| Line { boards_to_skip: if table.is_resumed() { 0 } else { later }, ..Line::default() };
        Feed((0..table.lines()).rev().map(line).collect())
    }

    pub(super) fn is_behind(&self, line: usize) -> bool {
        self.0[line].arrivals.is_empty()
    }

    pub(super) fn restart(&mut self, line: usize, reason: Option<RestartReason>) {
        self.0[line].restart = Some(reason);
    }

    /// Forgets the boards that only some lines have had.
    pub(super) fn start_over(&mut self) {
        for line in &mut self.0 {
            line.arrivals.clear();
        }
    }

    /// The orders of each seat that this window holds.
    pub(super) fn orders(&self) -> BySide<Vec<Order>> {
        let mut orders = BySide::default();
        for (side, plan) in self.0.iter().filter_map(|line| line.plan.as_ref()) {
            orders[*side] = plan.clone();
        }
        orders
    }

    /// Gives what a frame changes on the screen, if anything.
    pub(super) fn hear(&mut self, index: usize, frame: Frame, table: &mut Table) -> Option<Update> {
        let line = &mut self.0[index];
        match frame {
            Frame::Board(text) => match View::read(&String::from_utf8_lossy(&text)) {
                Ok(_) if line.boards_to_skip > 0 => line.boards_to_skip -= 1,
                Ok(view) => {
                    let report = line.report.take();
                    let recap = line.recap.take();
                    let restart = line.restart.take();
                    line.arrivals.push_back(Arrival { view, report, recap, restart });
                    return self.next_board(table);
                }
                Err(_) => table.end_as_garbled(),
            },
            // News that cannot be read may be a later release's. The next board has what comes of it.
            Frame::Json(json) => match (serde_json::from_slice(&json).ok()?, &mut line.plan) {
                (News::Resolved(report), _) => line.report = Some(report),
                (News::Recap { before, report }, _) => match View::read(&before) {
                    Ok(view) => line.recap = Some((view.situation.position, report)),
                    Err(_) => table.end_as_garbled(),
                },
                (News::Plan { orders, .. }, Some((_, plan))) => {
                    plan.clone_from(&orders);
                    return (index == table.active).then_some(Update::Plan(orders));
                }
                _ => {}
            },
            _ => {}
        }
        None
    }

    /// Once each line has a board, takes them, and gives the screen to the seat that is to play.
    fn next_board(&mut self, table: &mut Table) -> Option<Update> {
        if self.0.iter().any(|line| line.arrivals.is_empty()) {
            return None;
        }
        let mut arrivals: Vec<_> = self.0.iter_mut().filter_map(|line| line.arrivals.pop_front()).collect();
        for (line, Arrival { view, .. }) in self.0.iter_mut().zip(&arrivals) {
            line.plan = view.side.map(|side| (side, view.orders.clone()));
        }
        let is_to_play = |Arrival { view, .. }: &Arrival| view.side.is_some_and(|side| view.to_play.includes(side));
        table.turn_to(arrivals.iter().position(is_to_play));
        table.note_shown();
        let active = arrivals.drain(table.active..=table.active).next()?;
        Some(Update::Board(active.into(), arrivals.pop().map(Box::new)))
    }
}
