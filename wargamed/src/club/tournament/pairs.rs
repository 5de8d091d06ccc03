//! Pairs a round of a game for two. Each table is its players by seat, and one player alone has a bye.

use petgraph::algo::maximum_matching;
use petgraph::graph::UnGraph;

use super::{Entry, Tournament};

/// How many rounds it takes for so many to meet each other.
pub(super) fn rounds_for(entrants: usize) -> usize {
    entrants.next_multiple_of(2) - 1
}

/// The next round by the circle method, in which nobody has a side more than once more often than the other.
///
/// Whoever would meet someone who has withdrawn has a bye.
pub(super) fn round_robin(tournament: &Tournament) -> Vec<Vec<Entry>> {
    let circle = rounds_for(tournament.entrants.len());
    let round = tournament.rounds.len();
    let mut tables = vec![if round.is_multiple_of(2) { vec![round, circle] } else { vec![circle, round] }];
    for step in 1..=circle / 2 {
        let ahead = (round + step) % circle;
        let behind = (round + circle - step) % circle;
        tables.push(if step % 2 == 1 { vec![ahead, behind] } else { vec![behind, ahead] });
    }
    for table in &mut tables {
        table.retain(|entry| tournament.entrants.get(*entry).is_some_and(|entrant| !entrant.has_withdrawn));
    }
    tables.retain(|table| !table.is_empty());
    tables
}

/// Someone to pair, or the bye.
type Candidate = Option<Entry>;

/// The next round of a Swiss tournament, for these entrants from the leader down.
///
/// The lowest who can be spared gets the bye. Then each gets the nearest opponent below, such that the round repeats as
/// few pairs and byes as any could.
pub(super) fn swiss(tournament: &Tournament, ranked: &[Entry]) -> Vec<Vec<Entry>> {
    let meetings = tournament.meetings();
    let are_new = |one: Candidate, other: Candidate| match (one, other) {
        (Some(one), Some(other)) => meetings[one][other] == 0,
        (Some(alone), None) | (None, Some(alone)) => meetings[alone][alone] == 0,
        (None, None) => false,
    };
    let mut waiting: Vec<Candidate> = ranked.iter().copied().map(Some).collect();
    if waiting.len() % 2 == 1 {
        waiting.insert(0, None);
    }
    let mut tables = Vec::new();
    while !waiting.is_empty() {
        let possible = most_new_pairs(&waiting, are_new);
        let first = waiting.remove(0);
        let loses_nothing = |rank: &usize| {
            let mut rest = waiting.clone();
            let other = rest.remove(*rank);
            usize::from(are_new(first, other)) + most_new_pairs(&rest, are_new) == possible
        };
        let mut ranks = 0..waiting.len();
        let chosen = if first.is_none() { ranks.rfind(loses_nothing) } else { ranks.find(loses_nothing) };
        let other = waiting.remove(chosen.expect("a best pairing has someone for the first"));
        // Where the sides are otherwise level, they alternate down the tables, so that the leaders' differ next time.
        let pair = if tables.len() % 2 == 0 { [first, other] } else { [other, first] };
        tables.push(with_sides(tournament, pair.into_iter().flatten().collect()));
    }
    tables.sort_by_key(|table| table.len() == 1);
    tables
}

/// The most pairs that can be made of these, none of which has been made before.
fn most_new_pairs(candidates: &[Candidate], are_new: impl Fn(Candidate, Candidate) -> bool) -> usize {
    let all_pairs = (0..candidates.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let new_pairs = all_pairs.filter(|(one, other)| are_new(candidates[*one], candidates[*other]));
    let graph = UnGraph::<(), ()>::from_edges(new_pairs.map(|(one, other)| (one as u32, other as u32)));
    maximum_matching(&graph).len()
}

/// The first seat goes to whoever has had it less, or else less lately.
fn with_sides(tournament: &Tournament, mut table: Vec<Entry>) -> Vec<Entry> {
    table.sort_by_cached_key(|entry| {
        let games = tournament.rounds.iter().flatten().filter(|it| it.players.len() == 2 && it.players.contains(entry));
        let sides: Vec<i32> = games.map(|pairing| if pairing.players[0] == *entry { 1 } else { -1 }).collect();
        (sides.iter().sum::<i32>(), sides.last().copied())
    });
    table
}
