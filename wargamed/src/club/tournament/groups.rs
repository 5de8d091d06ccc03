//! Seats a round of a game for three or more, with as few repeated meetings as a search by swaps finds.

use wargame_common::club::Format;

use super::{Entry, Tournament};

/// The size of table that is aimed for.
const USUAL_SIZE: usize = 4;
/// From how many orders of the entrants a round robin's search starts.
const STARTS: usize = 12;

/// How many tables so many players take, none of which has fewer or more seats than the game allows.
fn table_count(players: usize, (least, most): (usize, usize)) -> usize {
    ((players + USUAL_SIZE / 2) / USUAL_SIZE).min(players / least).max(players.div_ceil(most))
}

/// How many rounds give each entrant as many opponents as there are other entrants.
pub(super) fn rounds_for(entrants: usize, seats: (usize, usize)) -> usize {
    let smallest_table = entrants / table_count(entrants, seats);
    (entrants - 1).div_ceil(smallest_table - 1)
}

/// The next round's tables, for these entrants from the leader down.
///
/// A Swiss round starts from neighbours in the standings. A round robin tries several starts, and keeps the best.
pub(super) fn seat(tournament: &Tournament, ranked: &[Entry]) -> Vec<Vec<Entry>> {
    let meetings = tournament.meetings();
    let starts = if tournament.rules.format == Format::Swiss { 1 } else { STARTS.min(ranked.len()) };
    let search = |stride: usize| {
        let mut order: Vec<_> = ranked.iter().copied().enumerate().collect();
        order.sort_by_key(|(rank, _)| rank % stride);
        let mut order = order.into_iter().map(|(_, entry)| entry);
        let count = table_count(ranked.len(), tournament.seats);
        let mut tables: Vec<Vec<_>> =
            (0..count).map(|table| order.by_ref().take((ranked.len() + table) / count).collect()).collect();
        while swap_once(&mut tables, &meetings) {}
        tables
    };
    let repeats = |tables: &Vec<Vec<Entry>>| -> usize {
        tables.iter().flat_map(|table| (0..table.len()).map(|seat| cost(table[seat], table, seat, &meetings))).sum()
    };
    let mut tables = (1..=starts).map(search).min_by_key(repeats).unwrap_or_default();
    // So that nobody always has the first seat.
    for table in &mut tables {
        let turn = tournament.rounds.len() % table.len();
        table.rotate_left(turn);
    }
    tables
}

/// What it costs to have this entrant in a seat of a table. A third meeting costs more than two second ones.
fn cost(entry: Entry, table: &[Entry], seat: usize, meetings: &[Vec<usize>]) -> usize {
    let others = table.iter().enumerate().filter(|(other_seat, _)| *other_seat != seat);
    others.map(|(_, other)| meetings[entry][*other].pow(2)).sum()
}

/// Swaps two entrants if that lowers the cost, trying neighbouring tables first. Says whether it did.
fn swap_once(tables: &mut [Vec<Entry>], meetings: &[Vec<usize>]) -> bool {
    let count = tables.len();
    for (upper, lower) in (1..count).flat_map(|gap| (0..count - gap).map(move |upper| (upper, upper + gap))) {
        for upper_seat in (0..tables[upper].len()).rev() {
            for lower_seat in 0..tables[lower].len() {
                let one = tables[upper][upper_seat];
                let other = tables[lower][lower_seat];
                let cost_with = |above, below| {
                    cost(above, &tables[upper], upper_seat, meetings)
                        + cost(below, &tables[lower], lower_seat, meetings)
                };
                if cost_with(other, one) < cost_with(one, other) {
                    tables[upper][upper_seat] = other;
                    tables[lower][lower_seat] = one;
                    return true;
                }
            }
        }
    }
    false
}
