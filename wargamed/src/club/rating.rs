//! Ratings, by the method of Weng and Lin (2011), in its Bradley-Terry form with all pairs.

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

/// What a newcomer's mean is shown as.
const MIDDLE: f64 = 1500.0;
/// Points shown for each unit of the mean. A lead of 400 then wins about ten games in eleven, as with Elo.
const POINTS_A_UNIT: f64 = 30.0;
/// The method only ever grows surer. It is not let grow so sure that a player who improves cannot rise.
const LEAST_DEVIATION: f64 = 2.0;
/// A rating is provisional until it rests on so many games.
const SETTLED_AFTER: u32 = 10;

/// A player's strength, as far as it is known.
pub(super) type Skill = WengLinRating;

/// The skills after a game in which each player had this place.
pub(super) fn after_game(players: &[(Skill, u8)]) -> Vec<Skill> {
    let teams: Vec<_> = players
        .iter()
        .map(|(skill, place)| (std::slice::from_ref(skill), MultiTeamOutcome::new(usize::from(*place))))
        .collect();
    let rated = weng_lin_multi_team(&teams, &WengLinConfig::new()).into_iter().flatten();
    rated.map(|skill| Skill { uncertainty: skill.uncertainty.max(LEAST_DEVIATION), ..skill }).collect()
}

/// A mean on the familiar scale.
pub(super) fn shown(mean: f64) -> i32 {
    (MIDDLE + (mean - Skill::new().rating) * POINTS_A_UNIT).round() as i32
}

/// Whether a rating that rests on so many games is provisional.
pub(super) fn is_provisional(games: u32) -> bool {
    games < SETTLED_AFTER
}

#[cfg(test)]
mod tests {
    use rand::seq::SliceRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// The figures are those of the Python package openskill 6.2, with its model `BradleyTerryFull` and no drift.
    #[test]
    fn the_figures_are_those_of_another_implementation() {
        let skill = |rating, uncertainty| Skill { rating, uncertainty };
        let new = Skill::new();
        for (players, expected) in [
            (vec![(new, 1), (new, 2)], vec![(27.635_231, 8.065_506), (22.364_769, 8.065_506)]),
            (vec![(new, 1), (new, 1)], vec![(25.0, 8.065_506), (25.0, 8.065_506)]),
            (
                vec![(skill(20.0, 6.0), 1), (skill(30.0, 4.0), 2), (new, 3), (skill(27.0, 3.0), 4)],
                vec![
                    (27.486_066, 5.540_821),
                    (30.122_371, 3.878_203),
                    (22.569_448, 6.938_029),
                    (25.374_649, 2.957_994),
                ],
            ),
        ] {
            for (skill, (mean, deviation)) in after_game(&players).into_iter().zip(expected) {
                assert!(
                    (skill.rating - mean).abs() < 1e-6 && (skill.uncertainty - deviation).abs() < 1e-6,
                    "{skill:?}"
                );
            }
        }
        assert_eq!([shown(25.0), shown(27.635_231)], [1500, 1579]);
    }

    /// Of all pairs among 28 players, 40 Elo points apart in a row, the share that 30 games each put in order.
    fn share_in_order(seats: usize, seed: u64) -> f64 {
        const PLAYERS: usize = 28;
        let mut rng = rand::rngs::StdRng::seed_from_u64(seed);
        let mut skills = [Skill::new(); PLAYERS];
        let mut order: Vec<_> = (0..PLAYERS).collect();
        for _ in 0..30 {
            order.shuffle(&mut rng);
            for table in order.chunks(seats) {
                // Gumbel noise makes each pair's odds those of Elo's formula.
                let mut form = |player: usize| player as f64 * 40.0 / 173.7 - (-rng.random::<f64>().ln()).ln();
                let forms: Vec<_> = table.iter().map(|player| form(*player)).collect();
                let place = |own: f64| 1 + forms.iter().filter(|other| **other > own).count() as u8;
                let game: Vec<_> =
                    table.iter().zip(&forms).map(|(player, form)| (skills[*player], place(*form))).collect();
                for (player, skill) in table.iter().zip(after_game(&game)) {
                    skills[*player] = skill;
                }
            }
        }
        let pairs = || (0..PLAYERS).flat_map(|stronger| (0..stronger).map(move |weaker| (stronger, weaker)));
        let in_order = pairs().filter(|(stronger, weaker)| skills[*stronger].rating > skills[*weaker].rating);
        in_order.count() as f64 / pairs().count() as f64
    }

    #[test]
    fn thirty_games_order_players_of_known_strength() {
        for seats in [2, 4, 7] {
            let shares: Vec<_> = (0..100).map(|seed| share_in_order(seats, seed)).collect();
            let mean = shares.iter().sum::<f64>() / shares.len() as f64;
            println!("{seats} seats: {mean:.3}");
            assert!(mean > 0.88 && shares.iter().all(|share| *share > 0.8), "{seats} seats: {mean}");
        }
    }
}
