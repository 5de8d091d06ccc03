//! How a choice changes the position.

use super::{
    CAPITAL, CardId, Choice, Effects, LOOTING, Layout, Phase, Position, Price, SLOTS, SYMBOLS_TO_WIN, Set, Slot,
    TokenId, Victory, WonderId, opponent,
};
use crate::game::Seat;

/// How many wonders are shown at once in the draft.
pub(super) const WONDERS_SHOWN: usize = 4;
/// How many are built in a game, at most.
const MOST_WONDERS: usize = 7;
pub(super) const LAST_AGE: u8 = 3;

/// Where the things come from that nobody knows until they are shown.
pub(super) trait Chance {
    /// The second four wonders of the draft.
    fn wonders(&mut self, position: &Position) -> Set<WonderId>;

    /// The backs of an age's cards, by slot.
    fn backs(&mut self, age: u8) -> [Slot; SLOTS];

    /// The card that lies face down in a slot.
    fn card(&mut self, position: &Position, slot: usize) -> CardId;

    /// The Great Library's draw.
    fn library(&mut self, position: &Position) -> Set<TokenId>;
}

impl Position {
    /// Carries out a choice that holds.
    pub(super) fn play(&mut self, choice: Choice, chance: &mut impl Chance) {
        let seat = self.chooser;
        // An effect that calls for a choice, or ends the game, changes this.
        self.phase = Phase::Cards;
        match choice {
            Choice::Draft { wonder } => return self.draft(wonder, chance),
            Choice::Starter { seat } => {
                self.chooser = seat;
                return;
            }
            Choice::Build { card } => {
                self.layout.take(card);
                self.pay(self.card_price(seat, card));
                self.build(card);
            }
            Choice::Discard { card } => {
                self.layout.take(card);
                self.pile.insert(card);
                let city = self.city_mut(seat);
                city.earn(city.income());
            }
            Choice::Wonder { card, wonder } => {
                self.layout.take(card);
                self.pay(self.wonder_price(seat, wonder));
                self.build_wonder(wonder, chance);
            }
            Choice::Token { token } => {
                self.tokens.remove(token);
                self.drawn = Set::default();
                self.city_mut(seat).tokens.insert(token);
                self.gain(&token.token().gives, 0);
            }
            Choice::Destroy { card } => {
                self.doomed = Set::default();
                self.pile.insert(card);
                let victim = self.city_mut(opponent(seat));
                victim.cards.remove(card);
                victim.recount();
            }
            Choice::Revive { card } => {
                self.pile.remove(card);
                self.build(card);
            }
        }
        if self.phase == Phase::Cards {
            self.end_turn(chance);
        }
    }

    /// Of each four wonders, one player takes the first and the last, and the other the two between.
    fn draft(&mut self, wonder: WonderId, chance: &mut impl Chance) {
        let seat = self.chooser;
        self.phase = Phase::Draft;
        self.shown.remove(wonder);
        self.city_mut(seat).unbuilt.insert(wonder);
        if self.shown.len() == WONDERS_SHOWN - 1 {
            self.chooser = opponent(seat);
        } else if self.shown.len() <= 1 {
            let last = std::mem::take(&mut self.shown);
            let other = self.city_mut(opponent(seat));
            other.unbuilt = other.unbuilt | last;
            if other.unbuilt.len() < WONDERS_SHOWN {
                self.shown = chance.wonders(self);
            } else {
                self.phase = Phase::Cards;
                self.lay_out(1, chance);
            }
        }
    }

    fn lay_out(&mut self, age: u8, chance: &mut impl Chance) {
        self.layout = Layout::new(age, chance.backs(age));
        for (slot, (row, _)) in Layout::places(age).enumerate() {
            if row % 2 == 0 {
                self.turn_up(slot, chance);
            }
        }
    }

    fn turn_up(&mut self, slot: usize, chance: &mut impl Chance) {
        let card = chance.card(self, slot);
        self.layout.turn_up(slot, card);
        self.seen.insert(card);
    }

    fn pay(&mut self, price: Price) {
        let buyer = self.city_mut(self.chooser);
        buyer.lose(price.total());
        if price == Price::Chain {
            buyer.earn(buyer.lasting.chain_coins);
        }
        let other = self.city_mut(opponent(self.chooser));
        if other.lasting.trade_income {
            other.earn(price.trade());
        }
    }

    fn build(&mut self, card: CardId) {
        let city = self.city_mut(self.chooser);
        city.cards.insert(card);
        let shields = city.shields_of(card);
        let gives = &card.card().gives;
        let makes_pair = gives.science.is_some_and(|symbol| city.copies_of(symbol) > 0);
        if makes_pair && !self.tokens.is_empty() {
            self.phase = Phase::Token;
        }
        self.gain(gives, shields);
    }

    fn build_wonder(&mut self, wonder: WonderId, chance: &mut impl Chance) {
        let gives = &wonder.wonder().gives;
        let city = self.city_mut(self.chooser);
        city.unbuilt.remove(wonder);
        city.wonders.insert(wonder);
        self.has_replay = gives.replay || city.lasting.wonders_replay;
        if self.cities.iter().map(|city| city.wonders.len()).sum::<usize>() >= MOST_WONDERS {
            for city in &mut self.cities {
                city.unbuilt = Set::default();
            }
        }
        self.gain(gives, gives.shields);
        if self.phase == Phase::Over {
            return;
        }
        if let Some(colour) = gives.destroys {
            self.doomed = self.city(opponent(self.chooser)).cards & CardId::coloured(colour);
        }
        if gives.draws_tokens {
            self.drawn = chance.library(self);
        }
        if !self.doomed.is_empty() {
            self.phase = Phase::Destroy;
        } else if !self.drawn.is_empty() {
            self.phase = Phase::Library;
        } else if gives.revives && !self.pile.is_empty() {
            self.phase = Phase::Revive;
        }
    }

    /// Applies the effects of something that is in the chooser's city already.
    fn gain(&mut self, gives: &Effects, shields: u8) {
        let seat = self.chooser;
        let counted = gives.coins_per.as_ref().map_or(0, |tally| self.tally(seat, tally));
        let city = self.city_mut(seat);
        city.lasting.add(gives);
        city.earn(gives.coins + counted);
        self.city_mut(opponent(seat)).lose(gives.opponent_loses);
        if shields > 0 {
            self.advance(shields);
        }
        if gives.science.is_some() && self.city(seat).symbols() >= SYMBOLS_TO_WIN {
            self.end(Victory::Science, &[seat]);
        }
    }

    fn advance(&mut self, shields: u8) {
        let seat = self.chooser;
        let lead = (self.lead(seat) + shields as i8).min(CAPITAL);
        self.pawn = if seat == Seat(1) { lead } else { -lead };
        let victim = self.city_mut(opponent(seat));
        for (rank, (depth, coins)) in LOOTING.into_iter().enumerate() {
            if lead >= depth && victim.looting[rank] {
                victim.looting[rank] = false;
                victim.lose(coins);
            }
        }
        if lead == CAPITAL {
            self.end(Victory::Military, &[seat]);
        }
    }

    fn end_turn(&mut self, chance: &mut impl Chance) {
        let has_replay = std::mem::take(&mut self.has_replay);
        if self.layout.cards_left() > 0 {
            for slot in self.layout.uncovered() {
                if self.layout.slots()[slot].card().is_none() {
                    self.turn_up(slot, chance);
                }
            }
            if !has_replay {
                self.chooser = opponent(self.chooser);
            }
        } else if self.layout.age() < LAST_AGE {
            self.lay_out(self.layout.age() + 1, chance);
            self.phase = Phase::Starter;
            if self.lead(self.chooser) > 0 {
                self.chooser = opponent(self.chooser);
            }
        } else {
            self.end_on_points();
        }
    }

    fn end_on_points(&mut self) {
        let [first, second] = [Seat(1), Seat(2)].map(|seat| self.score(seat)).map(|score| (score.total(), score.civic));
        self.end(Victory::Civilian, &[]);
        self.has_won = [first >= second, second >= first];
    }

    pub(super) fn end(&mut self, victory: Victory, winners: &[Seat]) {
        self.phase = Phase::Over;
        self.victory = Some(victory);
        self.has_won = [Seat(1), Seat(2)].map(|seat| winners.contains(&seat));
    }
}
