//! What shows of one game, and what the player at the screen is in the middle of.

use wargame_common::game::Seat;
use wargame_common::wonders::{Age, CardId, Choice, Deed, Own, Phase, View, Whose};

use super::hand::PAGE;
use crate::kit::cards::{Cargo, CountUp, Flight, LogPlace, Motion, Occasion, illustration};
use crate::ui::Landmark;

/// What is being paid for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Purchase {
    Card,
    Stage,
}

/// What lies over the table until it is closed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sheet {
    City(Seat),
    Conflicts(Age),
    Scores,
    Log(LogPlace),
}

pub(super) struct TableState {
    pub(super) view: View,
    /// The rank of a card in [`TableState::shelf`].
    pub(super) picked: Option<usize>,
    /// With the page of the ways to pay.
    pub(super) paying: Option<(Purchase, usize)>,
    /// Of the discard pile.
    pub(super) page: usize,
    pub(super) sheet: Option<Sheet>,
    /// Whether the next player of a hotseat game has yet to take the screen.
    pub(super) is_handing_over: bool,
    /// What the computer would choose.
    pub(super) advised: Option<Choice>,
    /// Whether this is a past round, in which nothing can be chosen.
    pub(super) is_replayed: bool,
    pub(super) motion: Motion,
    pub(super) count: CountUp,
}

/// The last age whose conflicts have been fought.
fn fought(view: &View) -> Option<Age> {
    Age::ALL.into_iter().rfind(|age| view.cities[0].conflicts[age.index()].is_some())
}

impl TableState {
    /// With `is_shared`, several people take turns at the screen.
    pub(super) fn new(view: View, is_shared: bool) -> TableState {
        let is_over = view.phase == Phase::Over;
        let sheet = is_over.then_some(Sheet::Scores);
        let is_handing_over = is_shared && !is_over;
        TableState {
            view,
            picked: None,
            paying: None,
            page: 0,
            sheet,
            is_handing_over,
            advised: None,
            is_replayed: false,
            motion: Motion::default(),
            count: CountUp::default(),
        }
    }

    /// None unless the player at the screen has yet to choose.
    pub(super) fn occasion(&self) -> Option<Occasion> {
        self.chooser().filter(|own| own.chosen.is_none()).map(|own| (self.view.round, own.seat))
    }

    pub(super) fn is_advised(&self, card: CardId) -> bool {
        (self.chooser().is_some() || self.is_replayed) && self.advised.and_then(Choice::card) == Some(card)
    }

    /// Whether a review shows a better choice, so that the one that was made must not look right.
    pub(super) fn shows_mistake(&self) -> bool {
        self.is_replayed && self.advised.is_some()
    }

    /// Picks the card of this rank, or none, and leaves off paying for the last.
    pub(super) fn pick(&mut self, rank: Option<usize>) {
        self.picked = rank;
        self.paying = None;
    }

    /// Picks the card that the computer would play.
    pub(super) fn advise(&mut self, choice: Choice) {
        self.picked = self.shelf().iter().position(|card| Some(*card) == choice.card());
        self.advised = Some(choice);
        self.paying = None;
        self.page = self.picked.unwrap_or(0) / PAGE;
    }

    /// Whether a view can be of this game. After a broken link, word of a new one may have been missed.
    pub(super) fn continues_in(&self, view: &View) -> bool {
        let boards = |view: &View| view.cities.iter().map(|city| city.board).collect::<Vec<_>>();
        view.round >= self.view.round && boards(view) == boards(&self.view)
    }

    pub(super) fn advance(&mut self, view: View, is_shared: bool) {
        let last_seat = self.seat();
        let last = std::mem::replace(&mut self.view, view);
        let is_over = self.view.phase == Phase::Over;
        if last_seat != self.seat() || last.round != self.view.round {
            self.pick(None);
            self.page = 0;
            self.advised = None;
        }
        let view = &self.view;
        if view.round == last.round + 1 || (is_over && last.phase != Phase::Over) {
            let earlier = if last.phase == Phase::Cards { 0 } else { last.last.len() };
            self.motion.add(view.last.iter().skip(earlier).flat_map(|deed| flights(view, deed)).collect());
        }
        if is_over && last.phase != Phase::Over && !view.winners.is_empty() {
            self.count = CountUp::start();
        }
        // The last player's hand goes as soon as the choice is in, even if it is the computer that is awaited.
        let has_chosen = view.own.as_ref().is_some_and(|own| !view.awaits.contains(&own.seat));
        let is_same_turn =
            (last.age, last.turn, last.phase == Phase::Sides) == (view.age, view.turn, view.phase == Phase::Sides);
        self.is_handing_over |= is_shared && (last_seat != self.seat() || has_chosen || !is_same_turn);
        self.is_handing_over &= !is_over;
        self.sheet = match (fought(view).filter(|age| Some(*age) != fought(&last)), self.sheet) {
            (Some(age), _) => Some(Sheet::Conflicts(age)),
            (None, Some(Sheet::Conflicts(age))) if age < view.age && view.turn > 1 && !is_same_turn => None,
            (None, None | Some(Sheet::City(_) | Sheet::Log(_))) if is_over && last.phase != Phase::Over => {
                Some(Sheet::Scores)
            }
            (None, sheet) => sheet,
        };
    }

    /// Whether the last conflicts or the count still show, behind which the winner should not.
    pub(super) fn awaits_verdict(&self) -> bool {
        self.shows_last_conflicts() || self.count.is_running()
    }

    fn shows_last_conflicts(&self) -> bool {
        self.sheet == Some(Sheet::Conflicts(Age::Third)) && self.view.phase == Phase::Over
    }

    pub(super) fn close_sheet(&mut self) {
        self.sheet = self.shows_last_conflicts().then_some(Sheet::Scores);
        if self.sheet.is_none() {
            self.count = CountUp::default();
        }
    }

    pub(super) fn seat(&self) -> Option<Seat> {
        self.view.own.as_ref().map(|own| own.seat)
    }

    /// The seat whose city is in the middle.
    pub(super) fn centre(&self) -> Seat {
        self.seat().unwrap_or(Seat::HOST)
    }

    /// The only way to the seat's secrets, so that a hand-over shows none.
    pub(super) fn secrets(&self) -> Option<&Own> {
        self.view.own.as_ref().filter(|_| !self.is_handing_over)
    }

    pub(super) fn has_forfeited(&self) -> bool {
        self.seat().is_some_and(|seat| self.view.forfeited.contains(&seat))
    }

    /// The secrets, if the player at the screen may choose now.
    pub(super) fn chooser(&self) -> Option<&Own> {
        self.secrets().filter(|own| self.view.asked.contains(&own.seat) && !self.has_forfeited())
    }

    /// The cards that are laid out for the player: the hand, or what a wonder's power offers.
    pub(super) fn shelf(&self) -> Vec<CardId> {
        let Some(own) = self.secrets() else { return Vec::new() };
        let mut cards = match self.view.phase {
            Phase::Discards if self.chooser().is_some() => own.pile.clone(),
            Phase::Guild => return own.guilds.iter().map(|(guild, _)| *guild).collect(),
            _ => return own.hand.iter().map(|offer| offer.card).collect(),
        };
        cards.dedup();
        // Later cards are better, and those that are built already are of no use.
        cards.sort_by_key(|card| (self.view.cities[own.seat.index()].cards.contains(*card), std::cmp::Reverse(*card)));
        cards
    }
}

/// The card and the coins that a deed has moved.
fn flights(view: &View, deed: &Deed) -> Vec<Flight> {
    let city = |whose: Whose| Landmark::City(whose.seat(deed.seat, view.players()).0);
    let own = city(Whose::Own);
    let card = deed
        .card
        .map(|card| &view.catalog[card])
        .map(|card| Cargo::Card(illustration(&card.name.en), card.colour.to_string()));
    let coins = [
        (deed.paid.left, own, city(Whose::Left)),
        (deed.paid.right, own, city(Whose::Right)),
        (deed.bank, own, Landmark::Bank),
        (deed.earned, Landmark::Bank, own),
    ];
    let coins = coins.map(|(coins, from, to)| Flight { cargo: Cargo::Coins(coins.0), from, to });
    card.map(|cargo| Flight { cargo, from: Landmark::Middle, to: own }).into_iter().chain(coins).collect()
}
