//! Rules of thumb: what each card and stage is worth to a city, in points. A search asks some 100,000 times a turn.

use rand::{Rng, RngExt};

use crate::bot::weights;
use crate::wonders::{
    Age, Bundle, CardId, Choice, Coins, Effects, Kind, Market, Neighbourhood, Payment, Phase, Power, Resource, SALE,
    Side, Supply, Variant, Whose, science_points,
};

weights! {
    /// For the first unit of a raw material, at the start of the game.
    first_raw = 5.816,
    second_raw = 4.293,
    third_raw = 0.523,
    first_good = 5.853,
    /// The share of that which is left when a neighbour sells the resource.
    nearby = 0.679,
    /// For a unit that a stage to come needs.
    needed = 2.661,
    /// The share that the other alternatives of an either/or source add to its best.
    either = 1.021,
    /// For each unit that a discount makes cheaper, and for those that may come.
    discount = 0.410,
    discount_hope = 2.644,
    /// For each card that it makes free.
    chain = 0.166,
    /// For a symbol beyond what it scores now, and for each symbol that it joins.
    science = 3.838,
    science_more = 2.105,
    /// For the points at stake in this age's conflicts, and in later ones.
    army = 0.972,
    army_later = 1.655,
    /// The shields, in cards of the age, that a neighbour may yet build in it.
    arms_race = 1.038,
    /// How unsure the conflicts are, in the same unit.
    doubt = 0.671,
    /// What a coin is worth beyond its third of a point, at the start.
    coin = 0.203,
    /// For each coin that the city would be short of a small purse.
    poverty = 0.410,
    /// For each coin that goes to a neighbour.
    gift = 0.177,
    /// For each city whose items a tally may yet count.
    growth = 1.825,
    /// Points that can be had later too are worth less now.
    early_points = 0.023,
    early_stage = 0.830,
    /// For a stage, which also denies a card and opens the next stage.
    stage = 1.253,
    lasting_power = 5.360,
    late_power = 1.693,
    /// What a free build should save before it is used, while the age is young.
    patience = 1.403,
}

/// A purse below which a city starts to miss cards.
const PURSE: f32 = 4.0;

/// Chooses by rules of thumb, with no search.
pub(crate) struct Heuristic<'a> {
    pub(crate) weights: &'a Weights,
    pub(crate) variant: Variant,
    /// How far off each opinion may be, in points.
    pub(crate) noise: f32,
}

/// What is worked out once for all the cards of a hand.
struct Appraisal<'a> {
    weights: &'a Weights,
    around: Neighbourhood<'a>,
    market: Market,
    age: Age,
    /// The shares of the game and of the age that are still to be played after this turn.
    future: f32,
    rest_of_age: f32,
    /// The city's, the left neighbour's and the right one's.
    shields: [f32; 3],
    symbols: [u32; 4],
}

impl Heuristic<'_> {
    /// `cards` are the hand, or the pile.
    pub(crate) fn choose(
        &self,
        around: Neighbourhood<'_>,
        phase: Phase,
        moment: (Age, u8),
        cards: &[CardId],
        rng: &mut impl Rng,
    ) -> Choice {
        let Neighbourhood { catalog, own, .. } = around;
        match phase {
            Phase::Sides => {
                return Choice::Side {
                    side: if self.variant.allows(&catalog[own.board], Side::B) { Side::B } else { Side::A },
                };
            }
            Phase::Guild => {
                let best = around.guilds().iter().max_by_key(|guild| around.worth_of_copy(*guild));
                return best.map_or(Choice::Decline, |card| Choice::Copy { card });
            }
            _ => {}
        }
        let appraisal = Appraisal::new(self, around, moment);
        let weights = self.weights;
        let mut best = Choice::Decline;
        let mut best_worth = f32::MIN;
        let mut weigh = |worth: f32, choice: Choice| {
            let worth = worth + self.noise * rng.random::<f32>();
            if worth > best_worth {
                best_worth = worth;
                best = choice;
            }
        };
        // What is sold or buried is the card that looks best, which the next player then does not get.
        let mut spare = cards.first().copied();
        let mut spare_worth = f32::MIN;
        let may_build_free = own.may_build_free(catalog);
        for &card in cards.iter().filter(|card| !own.cards.contains(**card)) {
            let cost = catalog[card].cost;
            let chains = catalog.chained_to(card).len() as f32;
            let (points, income) = appraisal.worth(&catalog[card].gives, weights.early_points);
            let worth = points + weights.chain * chains;
            if worth > spare_worth {
                spare_worth = worth;
                spare = Some(card);
            }
            let gratis = worth + appraisal.money(income, Coins(0), Payment::default());
            if phase == Phase::Discards {
                weigh(gratis, Choice::Take { card });
            } else if !own.cards.intersection(catalog.chained_from(card)).is_empty() {
                weigh(gratis, Choice::Build { card, pay: None });
            } else {
                let way = appraisal.market.cheapest(cost);
                if let Some(way) = way {
                    weigh(worth + appraisal.money(income, cost.coins, way), Choice::Build { card, pay: Some(way) });
                }
                if may_build_free && way.is_none_or(|way| way.total() + cost.coins > Coins(0)) {
                    weigh(gratis - weights.patience * appraisal.rest_of_age, Choice::FreeBuild { card });
                }
            }
        }
        if let Some(card) = spare
            && phase != Phase::Discards
        {
            weigh(appraisal.money(SALE, Coins(0), Payment::default()) - self.noise / 2.0, Choice::Sell { card });
            if let Some((stage, way)) =
                own.next_stage(catalog).and_then(|stage| Some((stage, appraisal.market.cheapest(stage.cost)?)))
            {
                let (points, income) = appraisal.worth(&stage.gives, weights.early_stage);
                weigh(
                    points + weights.stage + appraisal.money(income, stage.cost.coins, way),
                    Choice::Stage { card, pay: Some(way) },
                );
            }
        }
        best
    }
}

impl<'a> Appraisal<'a> {
    fn new(heuristic: &Heuristic<'a>, around: Neighbourhood<'a>, (age, turn): (Age, u8)) -> Appraisal<'a> {
        let rest_of_age = 1.0 - f32::from(turn) / f32::from(heuristic.variant.turns());
        Appraisal {
            weights: heuristic.weights,
            around,
            market: around.market(),
            age,
            future: (rest_of_age + (2 - age.index()) as f32) / 3.0,
            rest_of_age,
            shields: [around.own, around.left, around.right].map(|city| city.shields(around.catalog).0 as f32),
            symbols: around.symbols(),
        }
    }

    /// What a change in the treasury is worth.
    fn money(&self, income: Coins, bank: Coins, way: Payment) -> f32 {
        let before = self.around.own.coins.0 as f32;
        let change = income.0 as f32 - (bank + way.total()).0 as f32;
        let want = (PURSE - before).max(0.0) - (PURSE - before - change).max(0.0);
        change * (1.0 / 3.0 + self.weights.coin * self.future)
            + self.weights.poverty * want * (self.future * 4.0).min(1.0)
            - self.weights.gift * way.total().0 as f32
    }

    /// What some effects are worth apart from their coins, and those coins.
    fn worth(&self, gives: &Effects, delay: f32) -> (f32, Coins) {
        let weights = self.weights;
        let future = self.future;
        let mut worth = gives.points.0 as f32 * (1.0 - delay * future);
        if let Some(tally) = &gives.points_per {
            worth += self.around.tally(tally) as f32
                + weights.growth * future * f32::from(tally.each) * tally.cities.len() as f32;
        }
        if !gives.makes.is_empty() || !gives.one_of.is_empty() {
            worth += future * self.production(gives);
        }
        if gives.shields.0 > 0 {
            worth += self.army(gives.shields.0 as f32);
        }
        if let Some(symbol) = gives.science {
            let mut symbols = self.symbols;
            symbols[symbol as usize] += 1;
            let held = self.symbols.iter().sum::<u32>() as f32;
            worth += (science_points(symbols) - science_points(self.symbols)).0 as f32
                + future * (weights.science + weights.science_more * held);
        }
        for (discount, seller) in
            gives.discount.iter().flat_map(|discount| discount.from.iter().map(move |seller| (discount, *seller)))
        {
            let stall = if seller == Whose::Left { &self.market.left } else { &self.market.right };
            let is_wanted =
                |resource: &&Resource| resource.kind() == discount.on && self.market.own.fixed()[**resource] == 0;
            let useful = Resource::ALL
                .iter()
                .filter(is_wanted)
                .filter(|resource| stall.shortfall((**resource).into()) == 0)
                .count();
            let is_new = self.market.unit_price(seller, discount.on) > Coins(1);
            worth += f32::from(is_new)
                * future
                * (weights.discount * useful as f32 + weights.discount_hope / discount.from.len() as f32);
        }
        worth += match gives.power {
            Some(Power::FreeBuild | Power::SeventhCard) => weights.lasting_power * (future + 0.2),
            Some(_) => weights.late_power * (1.5 - future),
            None => 0.0,
        };
        (worth, self.around.income(gives))
    }

    fn production(&self, gives: &Effects) -> f32 {
        let weights = self.weights;
        let Neighbourhood { catalog, own, .. } = self.around;
        let to_come = catalog[own.board].stages(own.side).iter().skip(own.stages.into());
        let want = |resource: Resource, more: u8| {
            let flexible =
                self.market.own.alternatives().map(|mut all| f32::from(all.any(|it| it == resource))).sum::<f32>();
            let held = self.market.own.fixed()[resource].saturating_add(more);
            let scale = match resource.kind() {
                Kind::Raw => [weights.first_raw, weights.second_raw, weights.third_raw, 0.0],
                Kind::Goods => [weights.first_good, 0.0, 0.0, 0.0],
            };
            let at = |units: usize| scale[units.min(3)];
            let worth = if flexible > 0.0 {
                (at(held.into()) + at(usize::from(held) + flexible as usize)) / 2.0
            } else {
                at(held.into())
            };
            let sells = |stall: &Supply| stall.shortfall(Bundle::from(resource)) == 0;
            let is_needed =
                to_come.clone().any(|stage| f32::from(stage.cost.resources[resource]) > f32::from(held) + flexible);
            (worth + weights.needed * f32::from(is_needed))
                * if sells(&self.market.left) || sells(&self.market.right) { weights.nearby } else { 1.0 }
        };
        let fixed: f32 = gives
            .makes
            .amounts()
            .flat_map(|(resource, count)| (0..count).map(move |more| (resource, more)))
            .map(|(resource, more)| want(resource, more))
            .sum();
        let (best, all) = gives
            .one_of
            .iter()
            .map(|resource| want(*resource, 0))
            .fold((0.0_f32, 0.0), |(best, all), one| (best.max(one), all + one));
        fixed + best + weights.either * (all - best)
    }

    /// What so many more shields would add to the tokens that can be expected.
    fn army(&self, more: f32) -> f32 {
        let weights = self.weights;
        let [own, left, right] = self.shields;
        let mut worth = 0.0;
        // The shields that are still to be built, were every card a red one. A card has as many as its age's number.
        let mut ahead = self.rest_of_age * (self.age.index() + 1) as f32;
        for (later, age) in Age::ALL[self.age.index()..].iter().enumerate() {
            ahead += if later > 0 { (age.index() + 1) as f32 } else { 0.0 };
            let spread = 1.0 + weights.doubt * ahead;
            let race = if later > 0 { 0.0 } else { weights.arms_race * ahead };
            let prize = age.token(1.into(), 0.into()).0 as f32;
            let token = |lead: f32| ((lead - race) / spread).clamp(-1.0, 1.0);
            // While a conflict is far off, a lead is worth the mean of a victory and a defeat.
            let distance = self.rest_of_age.max(later as f32).min(1.0);
            let points = |lead: f32| {
                let token = token(lead);
                let if_now = if token > 0.0 { token * prize } else { token };
                if_now * (1.0 - distance) + token * (prize + 1.0) / 2.0 * distance
            };
            let gain: f32 = [left, right].iter().map(|other| points(own + more - other) - points(own - other)).sum();
            worth += gain * if later > 0 { weights.army_later } else { weights.army };
        }
        worth
    }
}
