//! Rules of thumb: what each choice is worth, in points, less what it leaves to the opponent.

use rand::{Rng, RngExt};

use crate::bot::weights;
use crate::duel::{
    CAPITAL, CardId, Choice, City, Colour, Effects, Kind, LOOTING, Phase, Piece, Position, Price, Resource, SLOTS,
    SYMBOLS_TO_WIN, Symbol, WonderId, lead_points, opponent,
};
use crate::game::Seat;

weights! {
    /// For the first unit of a raw material, at the start of the game.
    first_raw = 5.461,
    second_raw = 7.114,
    third_raw = 0.267,
    first_good = 5.929,
    second_good = 3.759,
    /// For each unbuilt wonder that lacks the unit.
    needed = 2.382,
    /// For a source that may choose its unit.
    either = 9.799,
    /// For each resource that becomes cheap.
    cheap = 2.311,
    /// For a yellow card, which raises what discards bring.
    yellow = 7.806,
    /// For a card that makes another free.
    chain = 0.700,
    /// Points that can be had later too are worth less now.
    early_points = 0.010,
    /// What a coin is worth beyond its third of a point, at the start.
    coin = 0.321,
    /// What each coin of a small purse is worth beyond that.
    purse = 0.337,
    /// For the points of a lead, for each of its steps, and for its square.
    lead_points = 0.018,
    lead_step = 0.856,
    lead_danger = 0.312,
    /// For a new symbol, and for the square of those that it joins.
    symbol = 1.433,
    symbol_more = 0.954,
    /// For a pair, while there is a token to take.
    pair = 6.925,
    /// For each item that a tally may yet count.
    growth = 9.792,
    replay = 6.123,
    destroy = 6.583,
    revive = 8.107,
    library = 6.480,
    /// A wonder can wait, and then still deny a card or take the move.
    patience = 6.918,
    /// For the tokens that only act on what comes later, at the start of the game.
    wonder_rebate = 1.406,
    blue_rebate = 3.348,
    trade_income = 13.842,
    red_shields = 16.913,
    wonders_replay = 7.388,
    chain_coins = 4.613,
    /// The share that counts of the best card that is left to the opponent.
    threat = 0.9,
    /// After a replay, only a discard is sure to be left. It counts for more, as the replay is then spent.
    threat_after_replay = 2.783,
    /// What a face-down card is thought to be worth to the opponent.
    unknown = 4.937,
}

/// What winning is worth.
const WIN: f32 = 200.0;
/// A purse below which a city starts to miss cards.
const PURSE: u16 = 9;
const CARDS_IN_A_GAME: usize = 3 * SLOTS;

/// Chooses by rules of thumb, with no search.
pub(super) struct Heuristic<'a> {
    pub(super) weights: &'a Weights,
    /// How far off each opinion may be, in points.
    pub(super) noise: f32,
}

impl Heuristic<'_> {
    /// The best of the choices that are allowed.
    pub(super) fn choose(
        &self,
        position: &Position,
        is_allowed: impl Fn(Choice) -> bool,
        rng: &mut impl Rng,
    ) -> Option<Choice> {
        let mut best: Option<(f32, Choice)> = None;
        self.rate(position, |choice, worth| {
            let worth = worth + self.noise * rng.random::<f32>();
            if best.is_none_or(|(most, _)| worth > most) && is_allowed(choice) {
                best = Some((worth, choice));
            }
        });
        best.map(|(_, choice)| choice)
    }

    /// Tells of every choice that holds, with its worth.
    pub(super) fn rate(&self, position: &Position, mut tell: impl FnMut(Choice, f32)) {
        let own = Appraisal::new(self.weights, position, position.chooser);
        let other = Appraisal::new(self.weights, position, opponent(position.chooser));
        if position.phase == Phase::Cards {
            return rate_turn(&own, &other, tell);
        }
        for choice in position.choices() {
            let worth = match choice {
                Choice::Draft { wonder } => own.wonder(wonder, Price::Chain),
                Choice::Token { token } => own.effects(&token.token().gives, 0, 0),
                Choice::Revive { card } => own.card(card, Price::Pay { coins: 0, trade: 0 }),
                Choice::Destroy { card } => other.loss(card) + own.effects(&card.card().gives, 0, 0) / 4.0,
                Choice::Starter { seat } if seat == position.chooser => self.weights.unknown,
                _ => 0.0,
            };
            tell(choice, worth);
        }
    }
}

/// Rates each use of each accessible card.
fn rate_turn(own: &Appraisal<'_>, other: &Appraisal<'_>, mut tell: impl FnMut(Choice, f32)) {
    let Appraisal { position, weights, seat, .. } = *own;
    let layout = &position.layout;
    let least_left = other.coins(other.city.income().into());
    let worth_to_other = |slot: usize| match layout.slots()[slot].card() {
        Some(card) => match position.card_price(other.seat, card) {
            Price::TooDear { .. } => 0.0,
            price => other.card(card, price),
        },
        None => weights.unknown,
    };
    let mut left = [0.0; SLOTS];
    for slot in layout.uncovered() {
        left[slot] = worth_to_other(slot);
    }
    let mut wonders = [None; 4];
    for (place, wonder) in wonders.iter_mut().zip(own.city.unbuilt.iter()) {
        let price = position.wonder_price(seat, wonder);
        *place = price.is_affordable().then(|| (wonder, own.wonder(wonder, price) - weights.patience * own.future));
    }
    let discard = own.coins(own.city.income().into());
    for (slot, card) in layout.accessible() {
        let staying = layout.uncovered().filter(|other| *other != slot).map(|other| left[other]);
        let best_left = staying.chain(layout.uncovered_by(slot).map(worth_to_other)).fold(least_left, f32::max);
        let threat = weights.threat * best_left;
        tell(Choice::Discard { card }, discard - threat);
        let price = position.card_price(seat, card);
        if price.is_affordable() {
            tell(Choice::Build { card }, own.card(card, price) - threat);
        }
        for &(wonder, worth) in wonders.iter().flatten() {
            let threat = if own.replays(wonder) { weights.threat_after_replay * least_left } else { threat };
            tell(Choice::Wonder { card, wonder }, worth - threat);
        }
    }
}

/// What things are worth to one seat.
struct Appraisal<'a> {
    weights: &'a Weights,
    position: &'a Position,
    seat: Seat,
    city: &'a City,
    /// The share of the game that is to come.
    future: f32,
}

impl<'a> Appraisal<'a> {
    fn new(weights: &'a Weights, position: &'a Position, seat: Seat) -> Appraisal<'a> {
        let later_cards = CARDS_IN_A_GAME - SLOTS * usize::from(position.layout.age());
        let future = (later_cards + position.layout.cards_left()) as f32 / CARDS_IN_A_GAME as f32;
        Appraisal { weights, position, seat, city: position.city(seat), future }
    }

    fn card(&self, id: CardId, price: Price) -> f32 {
        let card = id.card();
        let refund = if price == Price::Chain { self.city.lasting.chain_coins } else { 0 };
        let mut worth = self.effects(&card.gives, self.city.shields_of(id), i32::from(refund) - self.outlay(price));
        if card.colour == Colour::Yellow {
            worth += self.weights.yellow * self.future;
        }
        if card.chained_to.is_some() {
            worth += self.weights.chain;
        }
        worth
    }

    fn wonder(&self, id: WonderId, price: Price) -> f32 {
        let gives = Piece::Wonder(id).gives();
        let weights = self.weights;
        let other = self.position.city(opponent(self.seat));
        let is_draft = self.position.phase == Phase::Draft;
        let has_victim = |colour| is_draft || !(other.cards & CardId::coloured(colour)).is_empty();
        let powers = [
            (self.replays(id), weights.replay),
            (gives.destroys.is_some_and(has_victim), weights.destroy * self.future),
            (gives.revives && (is_draft || !self.position.pile.is_empty()), weights.revive * (1.2 - self.future)),
            (gives.draws_tokens, weights.library),
        ];
        self.effects(gives, gives.shields, -self.outlay(price))
            + f32::from(gives.opponent_loses.min(other.coins)) * self.coin()
            + powers.into_iter().filter(|(applies, _)| *applies).map(|(_, worth)| worth).sum::<f32>()
    }

    /// Whether building a wonder now would give another turn.
    fn replays(&self, id: WonderId) -> bool {
        (id.wonder().gives.replay || self.city.lasting.wonders_replay) && self.position.layout.cards_left() != 1
    }

    /// What a price takes away. Coins that go to the opponent count twice.
    fn outlay(&self, price: Price) -> i32 {
        let is_gift = self.position.city(opponent(self.seat)).lasting.trade_income;
        i32::from(price.total()) + if is_gift { i32::from(price.trade()) } else { 0 }
    }

    /// `coins` are those that change hands besides the ones that it gives.
    fn effects(&self, gives: &Effects, shields: u8, coins: i32) -> f32 {
        let Appraisal { weights, position, seat, future, .. } = *self;
        let counted = gives.coins_per.as_ref().map_or(0, |tally| position.tally(seat, tally));
        let mut worth = self.coins(coins + i32::from(gives.coins + counted))
            + f32::from(position.points_of(seat, gives)) * (1.0 - weights.early_points * future)
            + future * self.prospects(gives);
        if shields > 0 {
            worth += self.advance(shields);
        }
        if let Some(symbol) = gives.science {
            worth += self.symbol(symbol);
        }
        worth
    }

    /// What acts only on later turns, as it would be worth at the start of the game.
    fn prospects(&self, gives: &Effects) -> f32 {
        let weights = self.weights;
        let unbuilt = self.city.unbuilt.len() as f32;
        let mut worth = 0.0;
        for (resource, units) in Resource::ALL.iter().zip(gives.makes.units()) {
            for more in 0..units {
                worth += self.unit(*resource, self.city.makes(*resource) + more);
            }
        }
        for resource in &gives.cheap {
            worth += weights.cheap / f32::from(1 + self.city.makes(*resource));
        }
        for (applies, weight) in [
            (gives.one_of.is_some(), weights.either),
            (gives.points_per.is_some(), weights.growth),
            (gives.wonder_rebate > 0, weights.wonder_rebate * unbuilt),
            (gives.blue_rebate > 0, weights.blue_rebate),
            (gives.trade_income, weights.trade_income),
            (gives.red_shields > 0, weights.red_shields),
            (gives.wonders_replay, weights.wonders_replay * unbuilt),
            (gives.chain_coins > 0, weights.chain_coins),
        ] {
            worth += if applies { weight } else { 0.0 };
        }
        worth
    }

    /// One more unit, for a city that makes so many.
    fn unit(&self, resource: Resource, made: u8) -> f32 {
        let weights = self.weights;
        let lacking = self.city.unbuilt.iter().filter(|id| id.wonder().cost.units()[resource as usize] > made).count();
        let usual = match (resource.kind(), made) {
            (Kind::Raw, 0) => weights.first_raw,
            (Kind::Raw, 1) => weights.second_raw,
            (Kind::Raw, _) => weights.third_raw,
            (Kind::Goods, 0) => weights.first_good,
            (Kind::Goods, _) => weights.second_good,
        };
        usual + weights.needed * lacking as f32
    }

    /// What the city would miss without one of its brown or grey cards.
    fn loss(&self, card: CardId) -> f32 {
        let made = Resource::ALL.iter().zip(card.card().gives.makes.units());
        let worth = |(resource, units): (&Resource, u8)| {
            f32::from(units) * self.unit(*resource, self.city.makes(*resource).saturating_sub(units))
        };
        made.map(worth).sum()
    }

    fn coin(&self) -> f32 {
        1.0 / 3.0 + self.weights.coin * self.future
    }

    /// Gaining so many coins, or losing them.
    fn coins(&self, change: i32) -> f32 {
        let in_purse = |coins: i32| coins.min(PURSE.into());
        let coins = i32::from(self.city.coins);
        let urgency = self.weights.purse * (5.0 * self.future).min(1.0);
        change as f32 * self.coin() + (in_purse(coins + change) - in_purse(coins)) as f32 * urgency
    }

    fn advance(&self, shields: u8) -> f32 {
        let weights = self.weights;
        let before = self.position.lead(self.seat);
        let after = before + shields as i8;
        if after >= CAPITAL {
            return WIN;
        }
        let standing = |lead: i8| {
            let points = f32::from(lead_points(lead)) - f32::from(lead_points(-lead));
            let lead = f32::from(lead);
            points * (1.0 + (weights.lead_points - 1.0) * self.future)
                + lead * weights.lead_step * self.future
                + lead * lead.abs() * weights.lead_danger
        };
        let other = self.position.city(opponent(self.seat));
        let looting =
            LOOTING.into_iter().zip(other.looting).filter(|((depth, _), is_to_come)| *is_to_come && after >= *depth);
        let looted: u16 = looting.map(|((_, coins), _)| coins).sum();
        standing(after) - standing(before) + f32::from(looted.min(other.coins)) * self.coin()
    }

    fn symbol(&self, symbol: Symbol) -> f32 {
        let known = self.city.symbols();
        match self.city.copies_of(symbol) {
            0 if known + 1 >= SYMBOLS_TO_WIN => WIN,
            0 => {
                self.weights.symbol * self.future
                    + self.weights.symbol_more * (known * known) as f32 * self.future.sqrt()
            }
            _ if self.position.tokens.is_empty() => 0.0,
            _ => self.weights.pair,
        }
    }
}
