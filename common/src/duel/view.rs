//! What a player or a spy is told of a game, and the position that follows from that.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::turn::LAST_AGE;
use super::{
    CAPITAL, CardId, Choice, City, Deed, LOOTING, Layout, Phase, Piece, Position, Price, SLOTS, Score, Set, Slot,
    TokenId, Victory, WonderId,
};
use crate::game::{Seat, Viewer};

/// What a Duel table tells its players and spies, beside what every table does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum News {
    /// The game has not started, so there is nothing to see.
    Waiting,
    /// All that the receiver may know.
    View(Box<View>),
}

/// A [`City`] as a view has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CityView {
    /// Its treasury.
    pub coins: u16,
    /// What a discard would bring.
    pub income: u16,
    /// The losses that still threaten it.
    pub looting: Vec<u16>,
    /// The wonders that it may yet build.
    pub unbuilt: Set<WonderId>,
    /// Its buildings.
    pub cards: Set<CardId>,
    /// The wonders that it has built.
    pub wonders: Set<WonderId>,
    /// Its progress tokens.
    pub tokens: Set<TokenId>,
}

impl From<City> for CityView {
    fn from(city: City) -> CityView {
        let City { coins, unbuilt, cards, wonders, tokens, .. } = city;
        let losses = LOOTING.into_iter().zip(city.looting);
        let looting = losses.filter(|(_, is_to_come)| *is_to_come).map(|((_, coins), _)| coins).collect();
        CityView { coins, income: city.income(), looting, unbuilt, cards, wonders, tokens }
    }
}

impl From<&CityView> for City {
    fn from(view: &CityView) -> City {
        let CityView { coins, unbuilt, cards, wonders, tokens, .. } = *view;
        let looting = LOOTING.map(|(_, coins)| view.looting.contains(&coins));
        let mut city = City { coins, unbuilt, cards, wonders, tokens, looting, ..City::default() };
        city.recount();
        city
    }
}

/// The last choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Last {
    /// Who made it.
    pub seat: Seat,
    /// What it was.
    pub choice: Choice,
}

/// What one player or spy knows. It is made from the [`Position`] alone, and so cannot depend on the deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    /// The viewer's, unless it is a spy.
    pub seat: Option<Seat>,
    /// 1 more than the choices made so far.
    pub round: u32,
    /// 0 in the draft, then 1 to 3.
    pub age: u8,
    /// What the round asks for.
    pub phase: Phase,
    /// The seat that chooses, unless the game is over.
    pub awaits: Vec<Seat>,
    /// By slot. It is empty in the draft.
    pub layout: Vec<Slot>,
    /// What that seat picks from. Only its builder is shown the Great Library's draw.
    pub offered: Vec<Piece>,
    /// In [`Phase::Cards`], that seat's price for each of those cards, and for each of its unbuilt wonders.
    pub prices: BTreeMap<Piece, Price>,
    /// Seat 1's lead.
    pub pawn: i8,
    /// The tokens on the board.
    pub tokens: Set<TokenId>,
    /// The pile.
    pub discards: Set<CardId>,
    /// By seat.
    pub cities: [CityView; 2],
    /// By seat, as if age III ended now.
    pub scores: [Score; 2],
    /// None before the first.
    pub last: Option<Last>,
    /// Both after a full tie, and none before the end or after a draw by agreement.
    pub winners: Vec<Seat>,
    /// How the game ended, once it has.
    pub victory: Option<Victory>,
}

impl View {
    pub(super) fn of(position: &Position, viewer: Viewer, deeds: &[Deed]) -> View {
        let Position { phase, chooser, .. } = *position;
        let seats = [Seat(1), Seat(2)];
        let may_see_offer = phase != Phase::Library || viewer == Viewer::Player(chooser);
        let mut prices = BTreeMap::new();
        if phase == Phase::Cards {
            let cards = position.layout.accessible().map(|(_, card)| (card.into(), position.card_price(chooser, card)));
            let wonders = position.city(chooser).unbuilt.iter();
            prices.extend(cards.chain(wonders.map(|wonder| (wonder.into(), position.wonder_price(chooser, wonder)))));
        }
        View {
            seat: seats.into_iter().find(|seat| viewer == Viewer::Player(*seat)),
            round: deeds.len() as u32 + 1,
            age: position.layout.age(),
            phase,
            awaits: Vec::from_iter((phase != Phase::Over).then_some(chooser)),
            layout: position.layout.slots().into(),
            offered: if may_see_offer { position.offered() } else { Vec::new() },
            prices,
            pawn: position.pawn,
            tokens: position.tokens,
            discards: position.pile,
            cities: position.cities.map(CityView::from),
            scores: seats.map(|seat| position.score(seat)),
            last: deeds.last().map(|deed| Last { seat: deed.seat, choice: deed.choice }),
            winners: seats.into_iter().filter(|seat| position.has_won(*seat)).collect(),
            victory: position.victory,
        }
    }

    /// Whether the game waits for the viewer.
    pub fn is_awaited(&self) -> bool {
        self.seat.is_some_and(|seat| self.awaits.contains(&seat))
    }

    /// Whether a view that came as JSON has only seats, an age, slots and a pawn that a game can have.
    pub fn is_sound(&self) -> bool {
        let mut seats =
            self.seat.iter().chain(&self.awaits).chain(&self.winners).chain(self.last.iter().map(|it| &it.seat));
        seats.all(|seat| matches!(seat, Seat(1 | 2)))
            && self.age <= LAST_AGE
            && self.layout.len() == if self.age == 0 { 0 } else { SLOTS }
            && (-CAPITAL..=CAPITAL).contains(&self.pawn)
    }
}

/// The same position as the table's, but that it does not remember the cards that went under wonders.
impl From<&View> for Position {
    fn from(view: &View) -> Position {
        let chooser = view.awaits.first().copied().unwrap_or(Seat::HOST);
        let slots = std::array::from_fn(|slot| view.layout.get(slot).copied().unwrap_or_default());
        let mut position = Position {
            phase: view.phase,
            layout: Layout::new(view.age.min(LAST_AGE), slots),
            pawn: view.pawn.clamp(-CAPITAL, CAPITAL),
            pile: view.discards,
            victory: view.victory,
            cities: view.cities.each_ref().map(City::from),
            has_won: [Seat(1), Seat(2)].map(|seat| view.winners.contains(&seat)),
            ..Position::new(chooser, Set::default(), view.tokens)
        };
        for piece in &view.offered {
            match (*piece, view.phase) {
                (Piece::Wonder(wonder), Phase::Draft) => position.shown.insert(wonder),
                (Piece::Token(token), Phase::Library) => position.drawn.insert(token),
                (Piece::Card(card), Phase::Destroy) => position.doomed.insert(card),
                _ => {}
            }
        }
        let face_up: Set<_> = slots.into_iter().filter_map(Slot::card).collect();
        position.seen = face_up | view.discards | view.cities[0].cards | view.cities[1].cards;
        // No wonder that calls for a choice has a replay of its own.
        let follows_wonder = matches!(view.phase, Phase::Token | Phase::Library | Phase::Destroy | Phase::Revive)
            && matches!(view.last, Some(Last { choice: Choice::Wonder { .. } | Choice::Revive { .. }, .. }));
        position.has_replay = follows_wonder && position.city(chooser).lasting.wonders_replay;
        position
    }
}
