//! What a city is worth.

use serde::{Deserialize, Serialize};

use super::{CardId, Colour, Effects, Neighbourhood, Points, Science};

const COINS_PER_POINT: u32 = 3;
const SET_OF_SYMBOLS: u32 = 7;

/// A city's points, by where they come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// Victory and defeat tokens.
    pub conflicts: Points,
    /// Coins.
    pub treasury: Points,
    /// Stages.
    pub wonder: Points,
    /// Blue cards, and any other that gives points and is neither yellow nor a guild.
    pub civic: Points,
    /// Yellow cards.
    pub commerce: Points,
    /// Guilds, a copied one too.
    pub guilds: Points,
    /// Scientific symbols, wherever they are.
    pub science: Points,
}

impl Score {
    /// The parts, in the order of the fields.
    pub fn parts(self) -> [Points; 7] {
        [self.conflicts, self.treasury, self.wonder, self.civic, self.commerce, self.guilds, self.science]
    }

    /// Their sum.
    pub fn total(self) -> Points {
        self.parts().into_iter().sum()
    }
}

/// What so many compasses, gears, tablets and wildcards are worth, with the wildcards placed at best.
pub fn science_points([compasses, gears, tablets, wildcards]: [u32; 4]) -> Points {
    let placings = (0..=wildcards).flat_map(|first| (0..=wildcards - first).map(move |second| (first, second)));
    let worth = |(first, second): (u32, u32)| {
        let symbols = [compasses + first, gears + second, tablets + wildcards - first - second];
        symbols.map(|count| count * count).iter().sum::<u32>() + SET_OF_SYMBOLS * symbols.into_iter().min().unwrap_or(0)
    };
    Points(placings.map(worth).max().unwrap_or(0) as i32)
}

impl Neighbourhood<'_> {
    /// The city's compasses, gears, tablets and wildcards.
    pub fn symbols(&self) -> [u32; 4] {
        let copied = self.own.copied_guild.map(|guild| &self.catalog[guild].gives);
        let mut symbols = [0; Science::Any as usize + 1];
        let given = self
            .own
            .effects_among(self.catalog, self.catalog.scholars())
            .chain(copied)
            .filter_map(|gives| gives.science);
        for symbol in given {
            symbols[symbol as usize] += 1;
        }
        symbols
    }

    /// The city's score if the game ended now, with no further conflict.
    pub fn score(&self) -> Score {
        let Neighbourhood { catalog, own, .. } = *self;
        let worth =
            |gives: &Effects| gives.points + Points(gives.points_per.as_ref().map_or(0, |it| self.tally(it)) as i32);
        let mut score = Score {
            conflicts: own.tokens().sum(),
            treasury: Points((own.coins.0 / COINS_PER_POINT) as i32),
            wonder: own.built(catalog).map(|stage| worth(&stage.gives)).sum(),
            science: science_points(self.symbols()),
            ..Score::default()
        };
        for card in own.cards.iter().chain(own.copied_guild).map(|card| &catalog[card]) {
            let part = match card.colour {
                Colour::Yellow => &mut score.commerce,
                Colour::Purple => &mut score.guilds,
                _ => &mut score.civic,
            };
            *part = *part + worth(&card.gives);
        }
        score
    }

    /// What copying this guild would add to the score.
    pub fn worth_of_copy(&self, guild: CardId) -> Points {
        let mut own = *self.own;
        own.copied_guild = Some(guild);
        Neighbourhood { own: &own, ..*self }.score().total() - self.score().total()
    }
}
