//! The payment solver: every distinct way to pay for a card or a stage.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Bundle, CardId, Coins, Cost, Kind, Neighbourhood, Refusal, Whose};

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
    pub fn stage_price(&self) -> Price {
        self.own.next_stage(self.catalog).map_or(Price::Built, |stage| self.price(stage.cost))
    }

    /// What a neighbour asks for one unit.
    pub fn unit_price(&self, seller: Whose, kind: Kind) -> Coins {
        let mut discounts = self.own.effects(self.catalog).filter_map(|gives| gives.discount.as_ref());
        if discounts.any(|discount| discount.on == kind && discount.from.contains(&seller)) {
            DISCOUNTED
        } else {
            FULL_PRICE
        }
    }

    /// What meeting a cost would take.
    pub fn price(&self, Cost { coins: bank, resources }: Cost) -> Price {
        let own = self.own.supply(self.catalog);
        let [left, right] = [self.left, self.right].map(|city| city.for_sale(self.catalog));
        let bill = |seller: Whose| {
            let prices = [Kind::Raw, Kind::Goods].map(|kind| self.unit_price(seller, kind));
            move |bought: Bundle| bought.units().map(|unit| prices[unit.kind() as usize]).sum::<Coins>()
        };
        let (left_bill, right_bill) = (bill(Whose::Left), bill(Whose::Right));

        // Every purchase with nothing needless in it has the same size: the city's own shortfall.
        let splits = own.gaps(resources).flat_map(|gap| gap.parts().map(move |part| (part, gap - part)));
        let mut ways: Vec<_> = splits
            .filter(|(from_left, from_right)| left.shortfall(*from_left) == 0 && right.shortfall(*from_right) == 0)
            .map(|(from_left, from_right)| Payment { left: left_bill(from_left), right: right_bill(from_right) })
            .collect();
        ways.sort_by_key(|way| (way.total(), Reverse(way.left)));
        ways.dedup();

        match ways.first().map(|way| bank + way.total()) {
            None => Price::Lacks { missing: own.with(&left).with(&right).gaps(resources).next().unwrap_or(resources) },
            Some(price) if price > self.own.coins => Price::TooDear { price },
            Some(_) => {
                ways.retain(|way| bank + way.total() <= self.own.coins);
                Price::Pay { bank, ways }
            }
        }
    }
}
