//! The payment solver: every distinct way to pay for a card or a stage.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::resource::{gaps, shortfall};
use super::{Bundle, CardId, Coins, Cost, Kind, Neighbourhood, Refusal, Resource, Supply, Whose};

const FULL_PRICE: Coins = Coins(2);
const DISCOUNTED: Coins = Coins(1);

/// The coins that go to each neighbour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Payment {
    /// To the left one.
    pub left: Coins,
    /// To the right one.
    pub right: Coins,
}

impl Payment {
    /// What both get.
    pub fn total(self) -> Coins {
        self.left + self.right
    }
}

/// What a build would take.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Price {
    /// Nothing, since the city has a card that chains to it.
    Chain,
    /// Coins, perhaps none.
    Pay {
        /// What the bank takes, whichever way is chosen.
        bank: Coins,
        /// Each way that the city can afford and that buys nothing needless, the cheapest first.
        ways: Vec<Payment>,
    },
    /// More coins than the city has.
    TooDear {
        /// What the cheapest way takes, with the bank's share.
        price: Coins,
    },
    /// Resources that neither the city nor its neighbours have.
    Lacks {
        /// One smallest bundle that would be enough.
        missing: Bundle,
    },
    /// It is built already: the card, or the whole wonder.
    Built,
}

impl Price {
    /// The least that it takes in all, if it can be paid.
    pub fn cheapest(&self) -> Option<Coins> {
        self.settle(None).ok().map(|(bank, way)| bank + way.total())
    }

    /// The bank's share and the neighbours', for the way that is asked for or else the cheapest.
    pub(super) fn settle(&self, asked: Option<Payment>) -> Result<(Coins, Payment), Refusal> {
        let (bank, ways) = match *self {
            Price::Chain => (Coins(0), &[Payment::default()][..]),
            Price::Pay { bank, ref ways } => (bank, &ways[..]),
            Price::TooDear { price } => return Err(Refusal::TooDear { price }),
            Price::Lacks { missing } => return Err(Refusal::LacksResources { missing }),
            Price::Built => return Err(Refusal::AlreadyBuilt),
        };
        let cheapest = ways.first().copied().unwrap_or_default();
        let way = ways.iter().find(|way| asked.is_none_or(|asked| asked == **way));
        Ok((bank, *way.ok_or(Refusal::BadPayment { cheapest })?))
    }
}

impl Neighbourhood<'_> {
    /// What building this card would take.
    pub fn card_price(&self, card: CardId) -> Price {
        if self.own.cards.contains(card) {
            Price::Built
        } else if self.own.cards.intersection(self.catalog.chained_from(card)).is_empty() {
            self.price(self.catalog[card].cost)
        } else {
            Price::Chain
        }
    }

    /// What the next stage would take.
    pub(super) fn stage_price(&self) -> Price {
        self.own.next_stage(self.catalog).map_or(Price::Built, |stage| self.price(stage.cost))
    }

    /// What the city can get, and for how much.
    pub fn market(&self) -> Market {
        let [left, right] = [self.left, self.right].map(|city| city.for_sale(self.catalog));
        let mut market = Market {
            own: self.own.supply(self.catalog),
            left,
            right,
            prices: [[FULL_PRICE; 2]; 2],
            coins: self.own.coins,
        };
        let traders = self.own.effects_among(self.catalog, self.catalog.traders());
        for discount in traders.filter_map(|gives| gives.discount.as_ref()) {
            for seller in &discount.from {
                market.prices[usize::from(*seller == Whose::Right)][discount.on as usize] = DISCOUNTED;
            }
        }
        market
    }

    /// What meeting a cost would take.
    pub fn price(&self, cost: Cost) -> Price {
        if cost == Cost::default() {
            Price::Pay { bank: Coins(0), ways: vec![Payment::default()] }
        } else {
            self.market().price(cost)
        }
    }
}

/// What one city produces, what its neighbours sell it, and what it has to pay with.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Market {
    /// Its own production.
    pub own: Supply,
    /// What the left neighbour sells.
    pub left: Supply,
    /// What the right one sells.
    pub right: Supply,
    /// Of one unit, on the left and on the right, by kind.
    prices: [[Coins; 2]; 2],
    coins: Coins,
}

impl Market {
    /// What a neighbour asks for one unit.
    pub fn unit_price(&self, seller: Whose, kind: Kind) -> Coins {
        self.prices[usize::from(seller == Whose::Right)][kind as usize]
    }

    fn bill(&self, seller: Whose, bought: Bundle) -> Coins {
        let price = |resource: &Resource| u32::from(bought[*resource]) * self.unit_price(seller, resource.kind()).0;
        Coins(Resource::ALL.iter().map(price).sum())
    }

    /// Every way to buy what is needed and nothing else, affordable or not. The same payment may come several times.
    fn ways(&self, need: Bundle) -> impl Iterator<Item = Payment> {
        // Every purchase with nothing needless in it has the same size: the city's own shortfall.
        let splits = gaps([&self.own], need).flat_map(|gap| gap.parts().map(move |part| (part, gap - part)));
        splits
            .filter(|(left, right)| self.left.shortfall(*left) == 0 && self.right.shortfall(*right) == 0)
            .map(|(left, right)| Payment { left: self.bill(Whose::Left, left), right: self.bill(Whose::Right, right) })
    }

    /// The first way of [`Market::price`], if there is any, found without allocating.
    pub fn cheapest(&self, Cost { coins: bank, resources }: Cost) -> Option<Payment> {
        let way = match self.own.shortfall(resources) {
            0 => Payment::default(),
            units if units > self.coins.0 || shortfall([&self.own, &self.left, &self.right], resources) > 0 => {
                return None;
            }
            _ => self.ways(resources).min_by_key(|way| (way.total(), Reverse(way.left)))?,
        };
        (bank + way.total() <= self.coins).then_some(way)
    }

    /// What meeting a cost would take.
    pub fn price(&self, Cost { coins: bank, resources }: Cost) -> Price {
        let mut ways: Vec<_> = self.ways(resources).collect();
        ways.sort_by_key(|way| (way.total(), Reverse(way.left)));
        ways.dedup();
        match ways.first().map(|way| bank + way.total()) {
            None => Price::Lacks {
                missing: gaps([&self.own, &self.left, &self.right], resources).next().unwrap_or(resources),
            },
            Some(price) if price > self.coins => Price::TooDear { price },
            Some(_) => {
                ways.retain(|way| bank + way.total() <= self.coins);
                Price::Pay { bank, ways }
            }
        }
    }
}
