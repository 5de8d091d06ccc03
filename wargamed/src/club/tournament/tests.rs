//! Whole tournaments, with no-shows, withdrawals and restarts.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use wargame_common::club::{MAX_SWISS_ROUNDS, POINT};

use super::standings::Score;
use super::*;

const FOR_TWO: (usize, usize) = (2, 2);
const FOR_MORE: (usize, usize) = (3, 7);

fn started(format: Format, seats: (usize, usize), entrants: usize, rounds: Option<u8>) -> Tournament {
    let rules =
        Rules { name: "Cup".into(), game: "any".into(), format, clock: 60, rated: true, rounds, away_limit: None };
    let mut tournament = Tournament::new(rules, 0, seats);
    for member in 0..entrants {
        tournament.enter(member as MemberId).unwrap();
    }
    tournament.start().unwrap();
    tournament
}

fn advance(tournament: &mut Tournament) {
    tournament.advance(|| uuid::Uuid::new_v4().to_string());
}

/// Ends each game of the round as `places` says for its players.
fn finish_round(tournament: &mut Tournament, mut places: impl FnMut(&[Entry]) -> Vec<u8>) {
    let results: Vec<_> = tournament.under_way().map(|(table, it)| (table.to_owned(), places(&it.players))).collect();
    for (table, places) in results {
        assert!(tournament.note_result(&table, places));
    }
    advance(tournament);
}

/// The fewest repeated pairs and byes that any pairing of these has, by trying all.
fn fewest_repeats(waiting: &[Entry], meetings: &[Vec<usize>], known: &mut HashMap<Vec<Entry>, usize>) -> usize {
    let Some((&first, rest)) = waiting.split_first() else { return 0 };
    if let Some(fewest) = known.get(waiting) {
        return *fewest;
    }
    let mut fewest = usize::MAX;
    let partners = rest.iter().chain((waiting.len() % 2 == 1).then_some(&first));
    for &partner in partners {
        let others: Vec<_> = rest.iter().copied().filter(|other| *other != partner).collect();
        fewest = fewest.min(meetings[first][partner].min(1) + fewest_repeats(&others, meetings, known));
        if fewest == 0 {
            break;
        }
    }
    known.insert(waiting.to_vec(), fewest);
    fewest
}

/// Checks the round that has just been paired.
fn check_round(tournament: &Tournament) {
    let mut earlier = tournament.clone();
    let round = earlier.rounds.pop().unwrap();
    let active: Vec<_> = (0..tournament.entrants.len()).filter(|it| !tournament.entrants[*it].has_withdrawn).collect();
    let mut seated: Vec<_> = round.iter().flat_map(|pairing| pairing.players.clone()).collect();
    seated.sort_unstable();
    assert_eq!(seated, active, "everyone plays once");
    let (least, most) = tournament.seats;
    let games = || round.iter().filter(|pairing| pairing.table.is_some());
    assert!(games().all(|pairing| (least..=most).contains(&pairing.players.len())));
    if !tournament.is_for_two() {
        return assert_eq!(games().count(), round.len(), "nobody sits out");
    }
    let meetings = earlier.meetings();
    let is_repeat = |pairing: &&Pairing| meetings[pairing.players[0]][*pairing.players.last().unwrap()] > 0;
    match tournament.rules.format {
        Format::RoundRobin => assert_eq!(games().filter(is_repeat).count(), 0),
        Format::Swiss => {
            let repeats = round.iter().filter(is_repeat).count();
            assert!(repeats == 0 || repeats == fewest_repeats(&active, &meetings, &mut HashMap::new()));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_tournament_ends_and_no_pair_repeats_that_need_not(
        entrants in prop_oneof![2..=12_usize, 2..=MAX_ENTRANTS],
        format in prop::sample::select(vec![Format::Swiss, Format::RoundRobin]),
        seats in prop::sample::select(vec![FOR_TWO, FOR_TWO, FOR_MORE]),
        rounds in prop::option::of(1..=MAX_SWISS_ROUNDS),
        seed: u64,
    ) {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut tournament = started(format, seats, entrants.max(seats.0), rounds);
        advance(&mut tournament);
        for _ in 0..tournament.round_count {
            if tournament.stage == Stage::Over {
                break;
            }
            check_round(&tournament);
            if rng.random_bool(0.2) {
                tournament.withdraw(rng.random_range(0..entrants) as MemberId);
            }
            // A restart finds what was stored, and pairs nothing anew while games go on.
            let mut restarted: Tournament = serde_json::from_str(&serde_json::to_string(&tournament).unwrap()).unwrap();
            advance(&mut restarted);
            prop_assert_eq!(&restarted, &tournament);
            finish_round(&mut tournament, |players| {
                let count = if rng.random_bool(0.02) { 0 } else { players.len() as u8 };
                (0..count).map(|_| if rng.random_bool(0.03) { NO_SHOW } else { rng.random_range(1..=count) }).collect()
            });
        }
        prop_assert_eq!(tournament.stage, Stage::Over);
    }
}

fn played_out(mut tournament: Tournament) -> Tournament {
    advance(&mut tournament);
    while tournament.stage == Stage::Running {
        let place = |own: &Entry, players: &[Entry]| 1 + players.iter().filter(|other| *other < own).count() as u8;
        finish_round(&mut tournament, |players| players.iter().map(|own| place(own, players)).collect());
    }
    tournament
}

/// The most by which any entrant has had one side more often than the other.
fn worst_imbalance(tournament: &Tournament) -> usize {
    let games = || tournament.rounds.iter().flatten().filter(|pairing| pairing.table.is_some());
    let count = |entry, seat: usize| games().filter(|pairing| pairing.players[seat] == entry).count();
    (0..tournament.entrants.len()).map(|entry| count(entry, 0).abs_diff(count(entry, 1))).max().unwrap()
}

#[test]
fn in_a_round_robin_each_two_meet_once_and_sides_are_even() {
    for entrants in 2..=MAX_ENTRANTS {
        let tournament = played_out(started(Format::RoundRobin, FOR_TWO, entrants, None));
        let meetings = tournament.meetings();
        assert!((0..entrants).all(|one| (0..one).all(|other| meetings[one][other] == 1)));
        assert!(worst_imbalance(&tournament) <= 1, "{entrants}");
        assert_eq!(tournament.ranking(), Vec::from_iter(0..entrants));
    }
}

#[test]
fn a_swiss_tournament_finds_the_strongest_and_keeps_sides_near_even() {
    for entrants in 2..=MAX_ENTRANTS {
        let tournament = played_out(started(Format::Swiss, FOR_TWO, entrants, None));
        assert_eq!(tournament.ranking()[0], 0, "{entrants}");
        assert!(worst_imbalance(&tournament) <= 2, "{entrants}");
    }
}

#[test]
fn sixteen_at_tables_of_four_nearly_all_meet_in_five_rounds() {
    let tournament = played_out(started(Format::RoundRobin, FOR_MORE, 16, None));
    assert_eq!(tournament.rounds.len(), 5);
    let meetings = tournament.meetings().concat();
    let pairs_that_met = meetings.iter().filter(|count| **count > 0).count() / 2;
    // Of 120. Tables drawn by lot would bring 81 together.
    assert!(pairs_that_met >= 104, "{pairs_that_met}");
    assert_eq!(meetings.into_iter().max(), Some(2));
}

#[test]
fn points_and_tie_breaks_are_as_the_manual_says() {
    let mut tournament = started(Format::Swiss, FOR_MORE, 4, None);
    let pairing = |players: &[Entry], places: &[u8]| Pairing {
        table: None,
        players: players.into(),
        places: Some(places.into()),
    };
    tournament.rounds =
        vec![vec![pairing(&[0, 1, 2, 3], &[1, 2, 2, NO_SHOW])], vec![pairing(&[1], &[1]), pairing(&[0, 2, 3], &[])]];
    let score = |points, buchholz, sonneborn_berger| Score { points, buchholz, sonneborn_berger };
    let half = POINT / 2;
    let expected = [
        score(POINT, 2 * POINT, 2 * POINT),
        score(POINT + half, POINT + half, half / 2),
        score(half, 2 * POINT + half, (POINT + half) / 2),
        score(0, 3 * POINT, 0),
    ];
    assert_eq!(tournament.scores(), expected);
    assert_eq!(tournament.ranking(), [1, 0, 2, 3]);
}
