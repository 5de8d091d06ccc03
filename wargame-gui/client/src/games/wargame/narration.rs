//! Puts orders, events and results into words.

use wargame_common::game::Seat;
use wargame_common::wargame::{
    Action, Cell, Ending, Event, Fight, Life, Piece, Position, Reason, Report, Side, Situation, Step, Turn, UnitId,
};

use super::livery::emblem;
use crate::kit::{LogEntry, Table};
use crate::words::{self, Phrase};

/// What a side is called when its player gave no name.
pub(super) fn unnamed(seat: Seat, is_bot: bool) -> String {
    let side = t!("side", side = seat.0);
    if is_bot { t!("side-computer", side = side) } else { side }
}

/// A unit's type and number.
pub(super) fn unit(position: &Position, id: UnitId) -> Phrase {
    let kind = position.unit(id).map(|unit| position.rules()[unit.kind].clone());
    Phrase::new(move || {
        t!(
            "unit",
            kind = kind.as_ref().map_or_else(String::new, |kind| words::piece(&kind.code, &kind.name)),
            id = id.0
        )
    })
}

/// What stands on a cell.
pub(super) fn piece(position: &Position, cell: Cell) -> Option<Phrase> {
    Some(match position.piece(cell)? {
        Piece::Unit(standing) => unit(position, standing.id),
        Piece::Building(building) => {
            let kind = position.rules()[building.kind].clone();
            Phrase::new(move || words::piece(&kind.code, &kind.name))
        }
    })
}

/// All that a cell shows, for a player who cannot see it.
pub(super) fn cell(position: &Position, cell: Cell) -> String {
    let mut parts = vec![format!("{}, {}", cell.column, cell.row)];
    parts.extend(piece(position, cell).map(|name| name.say()));
    if let Some(piece) = position.piece(cell) {
        parts.push(piece.owner().map_or_else(|| t!("neutral"), |side| t!("side", side = side.seat().0)));
        if let Piece::Unit(unit) = piece {
            parts.push(t!("card-life", life = unit.life.0, most = position.rules()[unit.kind].life.0));
        }
        let count = position.all_inside(piece).len();
        parts.extend((count > 0).then(|| t!("card-inside", count = count)));
    }
    let terrain = position.terrain(cell).map(|kind| &position.rules()[kind]);
    parts.extend(terrain.map(|terrain| words::terrain(&terrain.code, &terrain.name)));
    parts.join(". ")
}

/// A planned order. `start` is the position before any order, on which every unit is still alive.
pub(super) fn order(start: &Position, step: &Step) -> Phrase {
    let who = unit(start, step.order.unit);
    match (&step.event, step.order.action) {
        (Event::Fought(fight), _) => {
            let target = unit(start, fight.target);
            Phrase::new(move || t!("order-attack", unit = who.say(), target = target.say()))
        }
        (&Event::Repaired { points, .. }, _) => {
            Phrase::new(move || t!("order-repair", unit = who.say(), points = points.0))
        }
        (&Event::Moved { captures, .. }, Action::Move { to, aboard }) => {
            let building = piece(start, to).filter(|_| matches!(start.piece(to), Some(Piece::Building(_))));
            let host = aboard.map(|carrier| unit(start, carrier)).or(building);
            Phrase::new(move || match &host {
                Some(host) if captures => t!("order-capture", unit = who.say(), host = host.say()),
                Some(host) => t!("order-enter", unit = who.say(), host = host.say()),
                None => t!("order-move", unit = who.say(), column = to.column, row = to.row),
            })
        }
        _ => who,
    }
}

/// A heading, then one entry for each event.
pub(super) fn turn(start: &Position, report: &Report) -> Vec<LogEntry> {
    let number = report.turn.0;
    let is_quiet = report.events.is_empty();
    let heading = move || if is_quiet { t!("banner-quiet", turn = number) } else { t!("turn", turn = number) };
    let mut entries = vec![LogEntry { mark: None, is_heading: true, phrase: Phrase::new(heading) }];
    let mut position = start.clone();
    for event in &report.events {
        let (actor, deed) = deed(start, &position, event);
        let fallen: Vec<_> = event.destroyed().iter().map(|id| unit(start, *id)).collect();
        let phrase = Phrase::new(move || match fallen.iter().map(Phrase::say).collect::<Vec<_>>().join(", ") {
            units if units.is_empty() => deed.say(),
            units => t!("log-destroyed", deed = deed.say(), units = units),
        });
        entries.push(LogEntry { mark: start.unit(actor).map(|unit| emblem(unit.side)), is_heading: false, phrase });
        position.apply(event);
    }
    entries
}

fn deed(start: &Position, before: &Position, event: &Event) -> (UnitId, Phrase) {
    let (&Event::Moved { unit: actor, .. }
    | &Event::Repaired { unit: actor, .. }
    | &Event::Dropped { unit: actor }
    | &Event::Fought(Fight { unit: actor, .. })) = event;
    let who = unit(start, actor);
    let phrase = match *event {
        Event::Fought(ref fight) => {
            let target = unit(start, fight.target);
            let damage = fight.damage;
            let counter = fight.counter;
            Phrase::new(move || match counter {
                Life(0) => t!("log-attack", unit = who.say(), target = target.say(), damage = damage.0),
                _ => {
                    t!("log-exchange", unit = who.say(), target = target.say(), damage = damage.0, counter = counter.0)
                }
            })
        }
        Event::Moved { ref path, captures, .. } => {
            let to = path.last().copied().unwrap_or(Cell::new(0, 0));
            let host = piece(before, to);
            Phrase::new(move || match &host {
                Some(host) if captures => t!("log-capture", unit = who.say(), host = host.say()),
                Some(host) => t!("log-enter", unit = who.say(), host = host.say()),
                None => t!("log-move", unit = who.say(), column = to.column, row = to.row),
            })
        }
        Event::Repaired { points, .. } => Phrase::new(move || t!("log-repair", unit = who.say(), points = points.0)),
        Event::Dropped { .. } => Phrase::new(move || t!("log-dropped", unit = who.say())),
    };
    (actor, phrase)
}

/// Who won, and why.
pub(super) fn result(situation: &Situation, ending: Ending, table: &Table) -> (String, String) {
    let name = |side: Side| table.name(side);
    // Board text calls it a resignation, so the roster is asked.
    let has_timed_out = ending.winner.and_then(|side| table.chair(side.enemy())).is_some_and(|chair| chair.timed_out);
    let title = ending.winner.map_or_else(|| t!("result-draw"), |side| t!("result-win", name = name(side)));
    let loser = ending.winner.map(|side| name(side.enemy()));
    let reason = match (ending.reason, loser) {
        (Some(Reason::Destruction), Some(loser)) => t!("reason-destruction", loser = loser),
        (Some(Reason::Headquarters), Some(loser)) => t!("reason-headquarters", loser = loser),
        (reason, Some(loser)) if has_timed_out || reason == Some(Reason::OutOfTime) => {
            t!("reason-out-of-time", loser = loser)
        }
        (Some(Reason::Resignation), Some(loser)) => t!("reason-resignation", loser = loser),
        (Some(Reason::Agreement), _) => t!("reason-agreement"),
        (Some(Reason::TurnLimit), _) => {
            let first = ending.winner.unwrap_or(Side::One);
            let [(units, vigour), (other_units, other_vigour)] =
                [first, first.enemy()].map(|side| situation.score(side));
            if units == other_units {
                t!("reason-limit-vigour", ours = vigour, theirs = other_vigour)
            } else {
                t!("reason-limit-units", ours = units, theirs = other_units)
            }
        }
        _ => t!("reason-unknown"),
    };
    (title, reason)
}

/// A map's size and armies, and its turn if it is a game under way.
pub(super) fn map_summary(Situation { position, turn, .. }: &Situation) -> String {
    let [one, two] = Side::BOTH.map(|side| position.army(side).count());
    let size = format!("{} × {}", position.size().columns, position.size().rows);
    match *turn {
        Turn::FIRST => t!("map-summary", size = size, one = one, two = two),
        turn => t!("save-summary", size = size, turn = turn.0),
    }
}

/// The ways to win.
pub(super) fn conditions(Situation { conditions, position, .. }: &Situation) -> Vec<String> {
    let mut lines = vec![t!("win-destruction")];
    if conditions.hq_wins {
        lines.push(t!("win-hq"));
    }
    lines.extend(conditions.turn_limit.map(|limit| t!("win-limit", turn = limit.0)));
    if !position.rules().is_classic() {
        lines.push(t!("custom-rules"));
    }
    lines
}
