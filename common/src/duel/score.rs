//! What a city is worth.

use serde::{Deserialize, Serialize};

use super::{City, Colour, Effects, Item, Position, Tally, Whose, opponent};
use crate::game::Seat;

/// A city's points, by where they come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// Blue cards.
    pub civic: u16,
    /// Green cards.
    pub science: u16,
    /// Yellow cards.
    pub commerce: u16,
    /// Purple cards.
    pub guilds: u16,
    /// Wonders that are built.
    pub wonders: u16,
    /// Progress tokens.
    pub progress: u16,
    /// Coins.
    pub treasury: u16,
    /// The lead on the conflict track.
    pub conflicts: u16,
}

impl Score {
    /// The parts, in the order of the fields.
    pub fn parts(self) -> [u16; 8] {
        [
            self.civic,
            self.science,
            self.commerce,
            self.guilds,
            self.wonders,
            self.progress,
            self.treasury,
            self.conflicts,
        ]
    }

    /// Their sum.
    pub fn total(self) -> i32 {
        self.parts().into_iter().map(i32::from).sum()
    }
}

/// What a lead on the conflict track is worth at the end.
pub fn lead_points(lead: i8) -> u16 {
    match lead {
        ..=0 => 0,
        1 | 2 => 2,
        3..=5 => 5,
        _ => 10,
    }
}

impl Position {
    /// What a tally brings a seat now.
    pub fn tally(&self, seat: Seat, Tally { each, of, city }: &Tally) -> u16 {
        let count = |city: &City| of.iter().map(|item| city.count(*item)).sum::<u16>();
        let own = count(self.city(seat));
        each * if *city == Whose::Most { own.max(count(self.city(opponent(seat)))) } else { own }
    }

    /// The points that these effects would bring a seat, if age III ended now.
    pub fn points_of(&self, seat: Seat, gives: &Effects) -> u16 {
        gives.points + gives.points_per.as_ref().map_or(0, |tally| self.tally(seat, tally))
    }

    /// A seat's score, if age III ended now.
    pub fn score(&self, seat: Seat) -> Score {
        let city = self.city(seat);
        let mut score = Score {
            wonders: city.wonders.iter().map(|id| self.points_of(seat, &id.wonder().gives)).sum(),
            progress: city.tokens.iter().map(|id| self.points_of(seat, &id.token().gives)).sum(),
            treasury: city.count(Item::ThreeCoins),
            conflicts: lead_points(self.lead(seat)),
            ..Score::default()
        };
        for card in city.cards.iter().map(|id| id.card()) {
            let part = match card.colour {
                Colour::Green => &mut score.science,
                Colour::Yellow => &mut score.commerce,
                Colour::Purple => &mut score.guilds,
                _ => &mut score.civic,
            };
            *part += self.points_of(seat, &card.gives);
        }
        score
    }
}
