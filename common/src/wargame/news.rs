//! The JSON events of a wargame table, beside those that every table sends.

use serde::{Deserialize, Serialize};

use super::v2::{Action, Order, Report, Turn, UnitId};
use crate::protocol::Frame;

/// What a wargame table tells a full peer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum News {
    /// The receiver's own plan changed.
    Plan {
        /// The turn that it is for.
        turn: Turn,
        /// All of its orders, in sequence.
        orders: Vec<Order>,
    },
    /// The receiver's click picked a unit.
    Selected {
        /// The unit.
        unit: UnitId,
    },
    /// A turn was resolved, and the new position follows.
    Resolved(Report),
    /// The last turn that was resolved, for a player who comes back and may have missed it.
    Recap {
        /// The board text of the position that it started from.
        before: String,
        /// What happened.
        #[serde(flatten)]
        report: Report,
    },
}

impl News {
    /// The same as [`Frame::json`]. A plan follows each order, so it is written by hand, at a fraction of the cost.
    pub fn frame(&self) -> Frame {
        let News::Plan { turn, orders } = self else { return Frame::json(self) };
        let mut line = String::with_capacity(64 * (orders.len() + 1));
        let mut write =
            |before: &str, number: u32, after: &str| line.extend([before, itoa::Buffer::new().format(number), after]);
        write(r#"{"type":"plan","turn":"#, turn.0, r#","orders":["#);
        for (rank, Order { unit, action }) in orders.iter().enumerate() {
            write(if rank == 0 { r#"{"unit":"# } else { r#",{"unit":"# }, unit.0, "");
            match *action {
                Action::Attack { target } => write(r#","action":"attack","target":"#, target.0, "}"),
                Action::Repair { points } => write(r#","action":"repair","points":"#, points.0.into(), "}"),
                Action::Build { .. } => return Frame::json(self),
                Action::Move { to, aboard } => {
                    write(r#","action":"move","to":["#, to.column.into(), ",");
                    match aboard {
                        Some(carrier) => {
                            write("", to.row.into(), "]");
                            write(r#","aboard":"#, carrier.0, "}");
                        }
                        None => write("", to.row.into(), "]}"),
                    }
                }
            }
        }
        Frame::Json((line + "]}").into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wargame::{Cell, Life};

    #[test]
    fn a_plan_is_written_by_hand_as_it_is_derived() {
        let [on_foot, aboard] = [None, Some(UnitId(9))].map(|aboard| Action::Move { to: Cell::new(191, 0), aboard });
        let actions =
            [on_foot, aboard, Action::Attack { target: UnitId(u32::MAX) }, Action::Repair { points: Life(5) }];
        for count in 0..=actions.len() {
            let orders = (7..).zip(&actions[..count]).map(|(unit, &action)| Order { unit: UnitId(unit), action });
            let plan = News::Plan { turn: Turn(12), orders: orders.collect() };
            assert_eq!(plan.frame(), Frame::json(&plan));
        }
    }
}
