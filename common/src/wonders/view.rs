//! What one player or spy knows of a game, and what a player may choose.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Age, CardId, Catalog, Choice, City, Deed, Neighbourhood, PLAYERS, Payment, Phase, Points, Price, Round, Score,
    Side, Variant, Wonders,
};
use crate::game::{Game, Seat, Viewer};

/// A card of the hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Offer {
    /// Which.
    pub card: CardId,
    /// What building it would take.
    pub price: Price,
}

/// What only one seat knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Own {
    /// Which seat.
    pub seat: Seat,
    /// Its cards.
    pub hand: Vec<Offer>,
    /// What its next stage would take.
    pub stage: Price,
    /// Whether it may build a card without its cost.
    pub free_build: bool,
    /// The cards under its stages.
    pub buried: Vec<CardId>,
    /// What it has chosen in this round.
    pub chosen: Option<Choice>,
    /// While it picks a side, those that are allowed.
    pub sides: Vec<Side>,
    /// While it builds from the discard pile, the pile's cards, in the catalog's order.
    pub pile: Vec<CardId>,
    /// While it copies a guild, each with what it would add to the score, the best first.
    pub guilds: Vec<(CardId, Points)>,
    /// What it has seen in each round so far.
    #[serde(default)]
    pub memory: Vec<Round>,
}

/// What one player or spy knows. It has no place for another seat's hand, choice or buried cards, nor for the decks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    /// The cards and boards. They are not in the JSON, so a view that was read gets them from [`View::checked`].
    #[serde(skip, default = "Catalog::first_edition")]
    pub catalog: Arc<Catalog>,
    /// What the table agreed on.
    #[serde(flatten)]
    pub variant: Variant,
    /// The age being played.
    pub age: Age,
    /// The turn in that age, from 1.
    pub turn: u8,
    /// The round in the game, from 1. The choice of sides and each use of a wonder's prompt have their own.
    pub round: u32,
    /// What the round asks for.
    pub phase: Phase,
    /// The seats that choose in it.
    pub asked: Vec<Seat>,
    /// Those of them that have not chosen yet.
    pub awaits: Vec<Seat>,
    /// By seat.
    pub cities: Vec<City>,
    /// By seat, as if the game ended now.
    pub scores: Vec<Score>,
    /// How many cards the discard pile has.
    pub discards: usize,
    /// What was done in the last turn.
    pub last: Vec<Deed>,
    /// The seats that can no longer win.
    pub forfeited: Vec<Seat>,
    /// Once the game is over, who won: nobody after a draw by agreement.
    pub winners: Vec<Seat>,
    /// The viewer's secrets, unless it is a spy.
    pub own: Option<Own>,
}

impl View {
    pub(super) fn of(game: &Wonders, viewer: Viewer) -> View {
        let position = &game.position;
        let seats = || Seat::all(game.seats());
        View {
            catalog: game.history.catalog.clone(),
            variant: position.variant,
            age: position.age,
            turn: position.turn,
            round: position.round,
            phase: position.phase,
            asked: position.asked.clone(),
            awaits: seats().filter(|seat| game.may_act(*seat)).collect(),
            cities: position.cities.clone(),
            scores: seats().map(|seat| position.around(&game.history.catalog, seat).score()).collect(),
            discards: position.pile.len(),
            last: game.last.clone(),
            forfeited: game.forfeited.clone(),
            winners: game.outcome().map_or_else(Vec::new, |outcome| outcome.winners),
            own: seats().find(|seat| viewer == Viewer::Player(*seat)).map(|seat| Own::of(game, seat)),
        }
    }

    /// How many play.
    pub fn players(&self) -> u8 {
        self.cities.len() as u8
    }

    /// A seat's city between its neighbours.
    pub fn around(&self, seat: Seat) -> Neighbourhood<'_> {
        Neighbourhood::of(&self.catalog, &self.cities, seat)
    }

    /// The viewer's secrets, if it is asked to choose in this round.
    pub fn chooser(&self) -> Option<&Own> {
        self.own.as_ref().filter(|own| self.asked.contains(&own.seat))
    }

    /// Every choice that the game would accept from the viewer, each once and with its payment spelled out.
    pub fn choices(&self) -> Vec<Choice> {
        let Some(own) = self.chooser() else { return Vec::new() };
        let is_new = |card: &CardId| !self.cities[own.seat.index()].cards.contains(*card);
        let ways = |price: &Price| match price {
            Price::Chain => vec![Some(Payment::default())],
            Price::Pay { ways, .. } => ways.iter().copied().map(Some).collect(),
            _ => Vec::new(),
        };
        let mut choices: Vec<_> = own.sides.iter().map(|&side| Choice::Side { side }).collect();
        choices.extend(own.guilds.iter().map(|&(card, _)| Choice::Copy { card }));
        let copies = own.pile.chunk_by(|one, other| one == other);
        choices.extend(copies.map(|copies| copies[0]).filter(is_new).map(|card| Choice::Take { card }));
        if self.phase == Phase::Discards {
            choices.push(Choice::Decline);
        }
        if matches!(self.phase, Phase::Cards | Phase::SeventhCard) {
            for &Offer { card, ref price } in own.hand.chunk_by(|one, other| one == other).map(|copies| &copies[0]) {
                choices.extend(ways(price).into_iter().map(|pay| Choice::Build { card, pay }));
                if own.free_build && is_new(&card) {
                    choices.push(Choice::FreeBuild { card });
                }
                choices.extend(ways(&own.stage).into_iter().map(|pay| Choice::Stage { card, pay }));
                choices.push(Choice::Sell { card });
            }
        }
        choices
    }

    /// What is chosen for a player whose time runs out: a sale, side A, nothing from the pile, or the best guild.
    pub fn fallback(&self) -> Option<Choice> {
        let own = self.chooser()?;
        match self.phase {
            Phase::Sides => Some(Choice::Side { side: Side::A }),
            Phase::Discards => Some(Choice::Decline),
            Phase::Guild => Some(Choice::Copy { card: own.guilds.first()?.0 }),
            _ => Some(Choice::Sell { card: own.hand.first()?.card }),
        }
    }

    /// Makes a view that came as JSON fit to use, unless it names a seat, a card or a board that does not exist.
    pub fn checked(self, catalog: &Arc<Catalog>) -> Option<View> {
        self.fits(catalog).then(|| View { catalog: catalog.clone(), ..self })
    }

    fn fits(&self, catalog: &Catalog) -> bool {
        let mut seats = [&self.asked[..], &self.awaits, &self.forfeited, &self.winners].concat();
        seats.extend(self.last.iter().map(|deed| deed.seat).chain(self.own.iter().map(|own| own.seat)));
        let mut cards: Vec<_> = self.last.iter().filter_map(|deed| deed.card).collect();
        cards.extend(self.cities.iter().flat_map(|city| city.cards.iter().chain(city.copied_guild)));
        if let Some(Own { hand, buried, chosen, pile, guilds, memory, .. }) = &self.own {
            for Round { acts, saw, face_down, .. } in memory {
                seats.extend(acts.iter().map(|(seat, ..)| *seat));
                cards.extend(acts.iter().filter_map(|(.., card)| *card).chain(saw.iter().copied()).chain(*face_down));
            }
            cards.extend(hand.iter().map(|offer| offer.card).chain(guilds.iter().map(|(card, _)| *card)));
            cards.extend(buried.iter().chain(pile).copied().chain(chosen.and_then(Choice::card)));
        }
        u8::try_from(self.cities.len()).is_ok_and(|players| PLAYERS.contains(&players))
            && self.scores.len() == self.cities.len()
            && seats.iter().all(|seat| seat.index() < self.cities.len())
            && self.cities.iter().all(|city| catalog.has_board(city.board))
            && cards.into_iter().all(|card| catalog.has_card(card))
    }
}

impl Own {
    fn of(game: &Wonders, seat: Seat) -> Own {
        let position = &game.position;
        let catalog = &*game.history.catalog;
        let around = position.around(catalog, seat);
        let is_asked = |phase: Phase| position.phase == phase && position.asked.contains(&seat);
        // The order of a hand would tell how it was dealt, and that of the pile who sold what.
        let mut hand = position.hands[seat.index()].clone();
        hand.sort_by_key(|card| (catalog[*card].colour, *card));
        let mut pile = if is_asked(Phase::Discards) { position.pile.clone() } else { Vec::new() };
        pile.sort();
        let guilds = around.guilds().iter().filter(|_| is_asked(Phase::Guild));
        let mut guilds: Vec<_> = guilds.map(|guild| (guild, around.worth_of_copy(guild))).collect();
        guilds.sort_by_key(|(_, points)| std::cmp::Reverse(*points));
        let is_allowed =
            |side: &Side| is_asked(Phase::Sides) && position.variant.allows(&catalog[around.own.board], *side);
        let recall = |(round, glimpses): &(Round, Vec<_>)| {
            let (saw, face_down) = Clone::clone(&glimpses[seat.index()]);
            Round { saw, face_down, ..round.clone() }
        };
        Own {
            seat,
            hand: hand.into_iter().map(|card| Offer { card, price: around.card_price(card) }).collect(),
            stage: around.stage_price(),
            free_build: around.own.may_build_free(catalog),
            buried: position.buried[seat.index()].clone(),
            chosen: game.chosen[seat.index()].map(|(choice, _)| choice),
            sides: [Side::A, Side::B].into_iter().filter(is_allowed).collect(),
            pile,
            guilds,
            memory: game.rounds.iter().map(recall).collect(),
        }
    }
}
