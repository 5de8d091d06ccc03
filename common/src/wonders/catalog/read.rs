//! Reads and validates a card file, and carries a catalog as JSON with the same keys.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use serde::Deserialize;
use serde_json::{Value, json};
use toml::Spanned;

use super::{Board, Card, CardId, CardSet, Catalog, Colour, Effects, Power, Side, Whose};
use crate::cause::cause;
use crate::data::{self, Name, unspanned};
use crate::fault::{Faults, Place, excerpt, problem};
use crate::wonders::deal::{HAND, guilds};
use crate::wonders::{Age, Cost, PLAYERS};

/// The version of the card file's format.
const FORMAT: u32 = 1;
const MAX_CARDS: usize = u128::BITS as usize;
const MAX_BOARDS: usize = 100;
const MAX_STAGES: usize = 5;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: Option<u32>,
    card: Vec<Spanned<Card>>,
    board: Vec<Spanned<Board>>,
}

impl Catalog {
    /// Reads a card file, which is TOML.
    pub fn read(text: &str) -> Result<Arc<Catalog>, Faults> {
        Catalog::read_within(text, data::MAX_BYTES)
    }

    fn read_within(text: &str, limit: usize) -> Result<Arc<Catalog>, Faults> {
        let file: File = data::read(text, FORMAT, limit)?;
        let mut faults = Faults::default();
        file.check(&mut |offset, cause| faults.add(Place::of_offset(text, offset), problem!(Ruleset, cause = cause)));
        let (cards, boards) = faults.or((unspanned(file.card), unspanned(file.board)))?;

        let those = |test: &dyn Fn(&Card) -> bool| {
            (0..).map(CardId).zip(&cards).filter(|(_, card)| test(card)).map(|(id, _)| id).collect::<CardSet>()
        };
        let colours =
            [Colour::Brown, Colour::Grey, Colour::Yellow, Colour::Red, Colour::Green, Colour::Blue, Colour::Purple];
        let families = [
            those(&|card| !card.gives.makes.is_empty() || !card.gives.one_of.is_empty()),
            those(&|card| card.gives.discount.is_some()),
            those(&|card| card.gives.shields.0 > 0),
            those(&|card| card.gives.science.is_some()),
        ];
        let catalog = Catalog {
            chains: cards.iter().map(|card| those(&|other| card.free_with.contains(&other.name.en))).collect(),
            sequels: cards.iter().map(|card| those(&|other| other.free_with.contains(&card.name.en))).collect(),
            colours: colours.map(|colour| those(&|card| card.colour == colour)),
            families,
            cards,
            boards,
        };
        Ok(catalog.into())
    }

    /// The card file as JSON, as messages and saved games carry it.
    pub fn to_json(&self) -> Value {
        json!({ "format": FORMAT, "card": self.cards, "board": self.boards })
    }

    /// Reads what [`Catalog::to_json`] wrote, or says what is wrong with it first.
    pub fn from_json(json: &Value) -> Result<Arc<Catalog>, String> {
        static FIRST_EDITION: LazyLock<Value> = LazyLock::new(|| Catalog::first_edition().to_json());
        if *json == *FIRST_EDITION {
            return Ok(Catalog::first_edition());
        }
        let text = toml::to_string(json).map_err(|error| error.to_string())?;
        // Written out again, a file may be several times as long as it was typed.
        Catalog::read_within(&text, 8 * data::MAX_BYTES)
            .map_err(|faults| faults.listed().iter().take(1).map(|it| it.problem.to_string()).collect())
    }
}

impl File {
    fn check(&self, report: &mut impl FnMut(usize, String)) {
        let most = usize::from(*PLAYERS.end());
        if self.card.len() > MAX_CARDS {
            report(0, cause!(CardCount, found = self.card.len(), limit = MAX_CARDS));
            return;
        }
        if !(most..=MAX_BOARDS).contains(&self.board.len()) {
            report(0, cause!(BoardCount, found = self.board.len(), min = most, max = MAX_BOARDS));
        }
        self.check_decks(|cause| report(0, cause));

        let mut seen = HashSet::new();
        let mut report_of = |if_repeated: String, name: &Name, offset: usize, mut causes: Vec<String>| {
            let is_new = seen.insert((if_repeated.clone(), name.en.to_lowercase()));
            if !is_new {
                causes.push(if_repeated);
            }
            for cause in causes {
                report(offset, cause!(Named, name = name.en, cause = cause));
            }
        };
        for card in &self.card {
            report_of(cause!(RepeatedCard), &card.get_ref().name, card.span().start, self.card_faults(card.get_ref()));
        }
        for board in &self.board {
            report_of(cause!(RepeatedBoard), &board.get_ref().name, board.span().start, board_faults(board.get_ref()));
        }
    }

    fn check_decks(&self, mut report: impl FnMut(String)) {
        let cards = || self.card.iter().map(Spanned::get_ref);
        let found = cards().filter(|card| card.colour == Colour::Purple).count();
        let needed = guilds(*PLAYERS.end());
        if found < needed {
            report(cause!(GuildCount, found = found, players = PLAYERS.end(), expected = needed));
        }
        for age in Age::ALL {
            let wrong = |players: u8| {
                let drawn = if age == Age::Third { guilds(players) } else { 0 };
                let found = drawn + cards().map(|card| card.copies.count(age, players)).sum::<usize>();
                let expected = HAND * usize::from(players);
                (found != expected)
                    .then(|| cause!(DeckSize, age = age, found = found, players = players, expected = expected))
            };
            // One missing copy is missing at every larger table too.
            if let Some(cause) = PLAYERS.into_iter().find_map(wrong) {
                report(cause);
            }
        }
    }

    fn card_faults(&self, card: &Card) -> Vec<String> {
        let mut causes = effect_faults(&card.gives);
        let copies: Vec<_> = Age::ALL.iter().flat_map(|age| card.copies.of(*age)).collect();
        match (card.colour, copies.is_empty()) {
            (Colour::Purple, false) => causes.push(cause!(GuildCopies)),
            (Colour::Purple, true) | (_, false) => {}
            (_, true) => causes.push(cause!(NoCopies)),
        }
        if let Some(least) = copies.into_iter().find(|least| !PLAYERS.contains(least)) {
            causes.push(cause!(BadCopy, found = least, min = PLAYERS.start(), max = PLAYERS.end()));
        }
        if card.gives.power.is_some() {
            causes.push(cause!(CardPower));
        }
        let is_other =
            |name: &&String| **name != card.name.en && self.card.iter().any(|it| it.get_ref().name.en == **name);
        let unknown = card.free_with.iter().filter(|name| !is_other(name));
        causes.extend(unknown.map(|name| cause!(UnknownChain, found = excerpt(name))));
        causes
    }
}

fn board_faults(board: &Board) -> Vec<String> {
    let mut causes = Vec::new();
    for side in [Side::A, Side::B] {
        let stages = board.stages(side);
        if !(1..=MAX_STAGES).contains(&stages.len()) {
            causes.push(cause!(StageCount, side = side, found = stages.len(), limit = MAX_STAGES));
        }
        for (number, stage) in (1..).zip(stages) {
            let mut own = effect_faults(&stage.gives);
            if side == Side::A && stage.gives.power == Some(Power::SeventhCard) {
                own.push(cause!(SeventhCard));
            }
            causes.extend(own.into_iter().map(|cause| cause!(InStage, side = side, number = number, cause = cause)));
        }
    }
    causes
}

fn effect_faults(gives: &Effects) -> Vec<String> {
    fn is_set<T: PartialEq>(list: &[T]) -> bool {
        !list.is_empty() && list.iter().enumerate().all(|(at, item)| !list[..at].contains(item))
    }
    let tallies = || gives.coins_per.iter().chain(&gives.points_per);
    let checks = [
        (*gives == Effects::default(), cause!(GivesNothing)),
        (gives.makes.total() > Cost::MAX_UNITS, cause!(MakesTooMuch, limit = Cost::MAX_UNITS)),
        (!gives.one_of.is_empty() && (gives.one_of.len() < 2 || !is_set(&gives.one_of)), cause!(BadOneOf)),
        (tallies().any(|tally| !is_set(&tally.of)), cause!(BadOf)),
        (tallies().any(|tally| !is_set(&tally.cities)), cause!(BadIn)),
        (
            gives.discount.iter().any(|discount| !is_set(&discount.from) || discount.from.contains(&Whose::Own)),
            cause!(BadFrom),
        ),
    ];
    checks.into_iter().filter(|(is_wrong, _)| *is_wrong).map(|(_, cause)| cause).collect()
}
