//! Puts pieces, orders and results into words.

use wargame_common::game::{Level, Seat};
use wargame_common::wargame::v2::{
    Action, Cell, Ending, Event, Piece, Position, Reason, Side, Situation, Step, Turn, UnitId,
};

use super::mission;
use crate::kit::Table;
use crate::words::{self, Phrase};

/// What a side is called when its player gave no name.
pub(super) fn unnamed(seat: Seat, level: Option<Level>) -> String {
    let side = t!("side", side = seat.0);
    level.map_or(side.clone(), |level| t!("side-level", side = side, level = words::level(level)))
}

/// A unit's type.
pub(super) fn kind(position: &Position, id: UnitId) -> Phrase {
    let named = position.unit(id).map(|unit| &position.rules()[unit.kind]).map(|it| (it.code.clone(), it.name.clone()));
    Phrase::new(move || named.as_ref().map_or_else(String::new, |(code, name)| words::piece(code, name)))
}

/// The type of the unit that an event builds, which is not yet in the position `before`.
pub(super) fn kind_built(before: &Position, event: &Event) -> Phrase {
    let mut after = before.clone();
    after.enact(event);
    kind(&after, event.actor())
}

/// A unit's type and number.
pub(super) fn unit(position: &Position, id: UnitId) -> Phrase {
    let kind = kind(position, id);
    Phrase::new(move || t!("unit", kind = kind.say(), id = id.0))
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
        if let Some(unit) = position.target_on(cell) {
            parts.extend(position.building(cell).map(|_| self::unit(position, unit.id).say()));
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
        (Event::Built(_), _) => {
            let what = kind_built(start, &step.event);
            Phrase::new(move || t!("order-build", unit = what.say()))
        }
        _ => who,
    }
}

/// Who won, and why.
pub(super) fn result(situation: &Situation, ending: Ending, table: &Table) -> (String, String) {
    let name = |side: Side| table.name(side);
    // Board text calls it a resignation, so the roster is asked.
    let has_timed_out = ending.winner.and_then(|side| table.chair(side.enemy())).is_some_and(|chair| chair.timed_out);
    let title = ending.winner.map_or_else(|| t!("result-draw"), |side| t!("result-win", name = name(side)));
    let loser = ending.winner.map(|side| name(side.enemy()));
    let first = ending.winner.unwrap_or(Side::One);
    let [points, other_points] =
        [first, first.enemy()].map(|side| situation.position.points(side).unwrap_or_default().0);
    let reason = match (ending.reason, loser) {
        (Some(Reason::Destruction), Some(loser)) => t!("reason-destruction", loser = loser),
        (Some(Reason::Headquarters), Some(loser)) => t!("reason-headquarters", loser = loser),
        (reason, Some(loser)) if has_timed_out || reason == Some(Reason::OutOfTime) => {
            t!("reason-out-of-time", loser = loser)
        }
        (Some(Reason::Resignation), Some(loser)) => t!("reason-resignation", loser = loser),
        (Some(Reason::Goal), _) => mission::reason(situation, ending),
        (Some(Reason::Agreement), _) => t!("reason-agreement"),
        (Some(Reason::Points), _) => t!("reason-points", ours = points, theirs = other_points),
        (Some(Reason::TurnLimit), _) if points != other_points => {
            t!("reason-limit-points", ours = points, theirs = other_points)
        }
        (Some(Reason::TurnLimit), _) => {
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
        // In fog, a guest who has no seat yet sees no unit.
        Turn::FIRST if one + two == 0 => size,
        Turn::FIRST => t!("map-summary", size = size, one = one, two = two),
        turn => t!("save-summary", size = size, turn = turn.0),
    }
}

/// The ways to win.
pub(super) fn conditions(situation: &Situation) -> Vec<String> {
    let Situation { conditions, position, points_to_win, .. } = situation;
    if let Some(goal) = mission::goal_text(situation) {
        return if mission::is_rout(situation) { vec![goal] } else { vec![goal, t!("win-destruction-too")] };
    }
    let mut lines = match points_to_win {
        Some(goal) => vec![t!("win-points", points = goal.0), t!("win-destruction-too")],
        None => vec![t!("win-destruction")],
    };
    if conditions.hq_wins {
        lines.push(t!("win-hq"));
    }
    lines.extend(conditions.turn_limit.map(|Turn(turn)| match position.has_objectives() {
        true => t!("win-limit-points", turn = turn),
        false => t!("win-limit", turn = turn),
    }));
    lines
}

#[test]
fn a_mission_to_destroy_the_enemy_names_that_way_to_win_once() {
    use wargame_common::wargame::v2::{Rules, Save};

    let ways_to_win = |hq_wins: &str| {
        let map = format!("goal: win\nturn-limit: 9\nhq-wins: {hq_wins}\nP hq1, P infantry1, P infantry2, P hq2");
        conditions(&Save::read(&map, &Rules::classic()).unwrap().situation)
    };
    assert_eq!(ways_to_win("no"), ["Leave the other side no unit by turn 9."]);
    assert_eq!(ways_to_win("yes"), ["Take the enemy headquarters by turn 9.", "Or destroy every enemy unit"]);
}
