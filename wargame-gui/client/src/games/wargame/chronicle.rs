//! Puts a turn into the log: what happened in its sequence, and then the plain moves in one line.

use wargame_common::wargame::v2::{
    Building, BySide, Cell, Event, Life, Position, Report, Side, Situation, Turn, UnitId,
};

use super::livery::emblem;
use super::narration;
use crate::kit::LogEntry;
use crate::words::Phrase;

/// How much a deed matters, which decides how it shows.
#[derive(Clone, Copy, PartialEq)]
enum Weight {
    Decisive,
    Other,
    PlainMove,
}

struct Deed {
    weight: Weight,
    side: Option<Side>,
    phrase: Phrase,
}

/// A heading, and then the deeds of a turn that has led to what shows `now`. The units of an `unnumbered` side go by their
/// type alone.
pub(super) fn turn(start: &Position, report: &Report, now: &Situation, unnumbered: BySide<bool>) -> Vec<LogEntry> {
    let mut position = start.clone();
    let mut deeds = Vec::new();
    for event in &report.events {
        let before = position.clone();
        position.enact(event);
        let witnesses = [&before, &position, start];
        let holder = |id: UnitId| witnesses.into_iter().find_map(|position| Some((position, position.unit(id)?.side)));
        let name = |id: UnitId| match holder(id) {
            Some((position, side)) if unnumbered[side] => narration::kind(position, id),
            found => narration::unit(found.map_or(start, |(position, _)| position), id),
        };
        let Some((weight, phrase)) = describe(event, &before, &name) else { continue };
        deeds.push(Deed { weight, side: holder(event.actor()).map(|(_, side)| side), phrase });
    }
    deeds.extend(unseen_captures(start, &position, &now.position));
    fold_moves(&mut deeds);

    let has_fog = now.has_fog;
    let turn = report.turn;
    let is_quiet = deeds.is_empty();
    let heading = Phrase::new(move || if is_quiet { quiet_turn(turn, has_fog) } else { t!("turn", turn = turn.0) });
    let entry = |Deed { weight, side, phrase }| LogEntry {
        mark: side.map(emblem),
        is_heading: false,
        is_stressed: weight == Weight::Decisive,
        phrase,
    };
    let heading = LogEntry { mark: None, is_heading: true, is_stressed: false, phrase: heading };
    [heading].into_iter().chain(deeds.into_iter().map(entry)).collect()
}

/// In fog, a building may change hands between `start` and `now` though the events, which lead to `told`, say nothing of it.
fn unseen_captures(start: &Position, told: &Position, now: &Position) -> Vec<Deed> {
    let capture = |building: &Building| {
        let side = building.owner?;
        let is_known = |position: &Position| position.building(building.cell).is_some_and(|it| it.owner == Some(side));
        let name = narration::piece(now, building.cell).filter(|_| !is_known(start) && !is_known(told))?;
        let words = move || t!("log-taken", side = t!("side", side = side.seat().0), host = name.say());
        Some(Deed { weight: Weight::Decisive, side: Some(side), phrase: Phrase::new(words) })
    };
    now.buildings().iter().filter_map(capture).collect()
}

/// Says that a turn had nothing to show. In fog, something may have happened all the same.
pub(super) fn quiet_turn(Turn(turn): Turn, has_fog: bool) -> String {
    if has_fog { t!("log-nothing-seen", turn = turn) } else { t!("banner-quiet", turn = turn) }
}

/// One event of a plan, in the log's words. `start` is the position just before it.
pub(super) fn deed(start: &Position, event: &Event) -> Option<String> {
    let name = |id: UnitId| match event {
        Event::Built(_) => narration::kind_built(start, event),
        _ => narration::unit(start, id),
    };
    describe(event, start, &name).map(|(_, phrase)| phrase.say())
}

/// Puts one line at the end in place of several plain moves.
fn fold_moves(deeds: &mut Vec<Deed>) {
    let is_plain = |deed: &Deed| deed.weight == Weight::PlainMove;
    let sides: Vec<_> = deeds.iter().filter(|deed| is_plain(deed)).map(|deed| deed.side).collect();
    let count = sides.len();
    if count > 1 {
        deeds.retain(|deed| !is_plain(deed));
        let phrase = Phrase::new(move || t!("log-moves", count = count));
        deeds.push(Deed { weight: Weight::PlainMove, side: sides[0], phrase });
    }
}

/// None for what the board alone tells well enough.
fn describe(event: &Event, before: &Position, name: &impl Fn(UnitId) -> Phrase) -> Option<(Weight, Phrase)> {
    let who = name(event.actor());
    let (weight, deed) = match *event {
        Event::Fought(ref fight) => {
            let target = name(fight.target);
            let damage = fight.damage.0;
            let counter = fight.counter;
            let words = move || match counter {
                Life(0) => t!("log-attack", unit = who.say(), target = target.say(), damage = damage),
                _ => t!("log-exchange", unit = who.say(), target = target.say(), damage = damage, counter = counter.0),
            };
            (Weight::Other, Phrase::new(words))
        }
        Event::Moved { ref path, captures, .. } => {
            let to = path.last().copied().unwrap_or(Cell::new(0, 0));
            let host = narration::piece(before, to);
            let words = move || match &host {
                Some(host) if captures => t!("log-capture", unit = who.say(), host = host.say()),
                Some(host) => t!("log-enter", unit = who.say(), host = host.say()),
                None => t!("log-move", unit = who.say(), column = to.column, row = to.row),
            };
            (if captures { Weight::Decisive } else { Weight::PlainMove }, Phrase::new(words))
        }
        Event::Repaired { points, .. } => {
            (Weight::Other, Phrase::new(move || t!("log-repair", unit = who.say(), points = points.0)))
        }
        Event::Dropped { unit } if before.unit(unit).is_none() => return None,
        Event::Dropped { .. } => (Weight::Other, Phrase::new(move || t!("log-dropped", unit = who.say()))),
        Event::Built(_) => (Weight::Other, Phrase::new(move || t!("log-built", unit = who.say()))),
        Event::Arrived(_) => (Weight::Decisive, Phrase::new(move || t!("log-arrived", unit = who.say()))),
        Event::Halted { .. } => (Weight::Other, Phrase::new(move || t!("log-halted", unit = who.say()))),
        _ => return None,
    };
    let fallen: Vec<_> = event.destroyed().iter().map(|id| name(*id)).collect();
    if fallen.is_empty() {
        return Some((weight, deed));
    }
    let units = move || fallen.iter().map(Phrase::say).collect::<Vec<_>>().join(", ");
    Some((Weight::Decisive, Phrase::new(move || t!("log-destroyed", deed = deed.say(), units = units()))))
}
