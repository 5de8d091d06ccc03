//! The table's log in words: each deed by turn, what the clock chose, and the conflicts.

use serde::Deserialize;
use wargame_common::game::Seat;
use wargame_common::wonders::{Age, CardId, Deed, Logged, View, Whose};

use super::{strip, wording};
use crate::kit::Table;
use crate::kit::cards::icons::{signed, sprite};
use crate::kit::cards::{Chapter, LogLine};
use crate::words::{self, named};

/// How many rounds a turn has at most: the cards, a seventh card, the pile and a guild.
pub(super) const ROUNDS_A_TURN: u32 = 4;

/// The rounds from the newest. Any that does not fit the table is left out.
fn rounds<'a>(view: &'a View, table: &'a Table) -> impl Iterator<Item = Logged> + 'a {
    let is_known = |card: CardId| usize::from(card.0) < view.catalog.cards().count();
    let fits = move |Logged { report, face_down, .. }: &Logged| {
        let is_sound = |deed: &Deed| deed.seat.index() < view.cities.len() && deed.card.is_none_or(is_known);
        report.deeds.iter().all(is_sound) && face_down.is_none_or(is_known)
    };
    let entries = table.log.iter().flat_map(|log| log.entries.iter().rev());
    entries.filter_map(|entry| Logged::deserialize(entry).ok()).filter(fits)
}

/// A deed in full. A card that was played face down is named to its own player, unless others share the screen.
fn told(view: &View, table: &Table, round: &Logged, deed: &Deed) -> String {
    let is_own = view.own.as_ref().is_some_and(|own| own.seat == deed.seat) && table.lines() == 1;
    let face_down = round.face_down.filter(|_| is_own).map(|card| named(&view.catalog[card].name));
    let text = wording::deed_with_card(view, table, deed, face_down);
    if table.was_clock(round.report.round, deed.seat) { t!("by-the-clock", deed = text) } else { text }
}

/// One of the last turn's deeds in full, if the clock chose it.
pub(super) fn by_the_clock(view: &View, table: &Table, deed: &Deed) -> Option<String> {
    table.log.as_ref()?.out_of_time.iter().find(|clock_move| clock_move.seat == deed.seat)?;
    let mut rounds = rounds(view, table).take(ROUNDS_A_TURN as usize).peekable();
    rounds.peek().filter(|newest| newest.report.round + 1 >= view.round)?;
    let round = rounds.find(|round| round.report.deeds.contains(deed))?;
    table.was_clock(round.report.round, deed.seat).then(|| told(view, table, &round, deed))
}

pub(super) fn chapters(view: &View, table: &Table) -> Vec<Chapter> {
    let mut rounds: Vec<_> = rounds(view, table).collect();
    rounds.reverse();
    let chapter = |rounds: &[Logged]| {
        let age = rounds[0].age;
        let mut lines = Vec::new();
        for turn in rounds.chunk_by(|one, other| one.turn == other.turn) {
            lines.push(LogLine::Heading(t!("turn", turn = turn[0].turn)));
            lines.extend(
                turn.iter().flat_map(|round| round.report.deeds.iter().map(|deed| line(view, table, round, deed))),
            );
        }
        if view.cities[0].conflicts[age.index()].is_some() {
            lines.push(LogLine::Heading(t!("conflicts-title", age = age.to_string())));
            lines.extend(Seat::all(view.players()).filter_map(|seat| conflict(view, table, age, seat)));
        }
        Chapter { title: t!("table-age", age = age.to_string()), lines }
    };
    rounds.chunk_by(|one, other| one.age == other.age).map(chapter).collect()
}

fn line(view: &View, table: &Table, round: &Logged, deed: &Deed) -> LogLine {
    let sign = match deed.card {
        _ if table.was_clock(round.report.round, deed.seat) => sprite("hourglass"),
        Some(card) => sprite(&format!("card-{}", view.catalog[card].colour)),
        None => strip::emblem(deed),
    };
    LogLine::Deed(sign, t!("log-deed", name = table.name(deed.seat), deed = told(view, table, round, deed)))
}

/// How a seat and its left neighbour fared against each other.
fn conflict(view: &View, table: &Table, age: Age, seat: Seat) -> Option<LogLine> {
    let left = Whose::Left.seat(seat, view.players());
    let own = view.cities[seat.index()].conflicts[age.index()]?;
    let other = view.cities[left.index()].conflicts[age.index()]?;
    let side = |seat, shields: u32, points: i32| {
        let points = if points > 0 { format!("+{points}") } else { signed(points) };
        t!("log-conflict", name = table.name(seat), count = shields, points = points)
    };
    let sides = [side(seat, own.shields.0, own.left.0), side(left, other.shields.0, other.right.0)];
    Some(LogLine::Deed(sprite("shield"), words::facts(sides)))
}
