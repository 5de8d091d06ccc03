//! The game's quantities, its seven resources, and what a set of sources can supply of them.

use std::collections::BTreeMap;
use std::ops::{Add, Index, Sub};
use std::{array, fmt};

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::cause::cause;
use crate::fault::excerpt;
use crate::quantity::quantities;

quantities! {
    /// Money.
    Coins(u32);
    /// Victory points. A defeat is worth less than none.
    Points(i32);
    /// Military strength.
    Shields(u32);
}

/// What buildings are made of.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Resource {
    /// A raw material.
    Wood,
    /// A raw material.
    Stone,
    /// A raw material.
    Clay,
    /// A raw material.
    Ore,
    /// A manufactured good.
    Glass,
    /// A manufactured good.
    Papyrus,
    /// A manufactured good.
    Textile,
}

/// The two families of resource, which have their own discounts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Wood, stone, clay and ore.
    Raw,
    /// Glass, papyrus and textile.
    Goods,
}

impl Resource {
    /// The raw materials, then the goods.
    pub const ALL: &[Resource] = <Resource as VariantArray>::VARIANTS;

    /// Its family.
    pub fn kind(self) -> Kind {
        if self < Resource::Glass { Kind::Raw } else { Kind::Goods }
    }

    fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// So many units of each resource. Differences stop at zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Resource, u8>", into = "BTreeMap<Resource, u8>")]
pub struct Bundle(
    /// One more than there are resources, so that sums and differences are one instruction each.
    [u8; 8],
);

impl Bundle {
    /// How many units it has in all.
    pub fn total(self) -> u32 {
        self.0.iter().copied().map(u32::from).sum()
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        *self == Bundle::default()
    }

    /// The resources that it has, with their amounts.
    pub fn amounts(self) -> impl Iterator<Item = (Resource, u8)> {
        Resource::ALL.iter().copied().zip(self.0).filter(|(_, amount)| *amount > 0)
    }

    /// Its units, one by one.
    pub fn units(self) -> impl Iterator<Item = Resource> {
        self.amounts().flat_map(|(resource, amount)| std::iter::repeat_n(resource, amount.into()))
    }

    /// Every bundle that lies within it, from the empty one to itself.
    pub(super) fn parts(self) -> impl Iterator<Item = Bundle> {
        std::iter::successors(Some(Bundle::default()), move |&(mut part)| {
            let next = (0..part.0.len()).find(|at| part.0[*at] < self.0[*at])?;
            part.0[..next].fill(0);
            part.0[next] += 1;
            Some(part)
        })
    }
}

impl Index<Resource> for Bundle {
    type Output = u8;
    fn index(&self, resource: Resource) -> &u8 {
        &self.0[resource as usize]
    }
}

impl Add for Bundle {
    type Output = Bundle;
    fn add(self, other: Bundle) -> Bundle {
        Bundle(array::from_fn(|at| self.0[at].saturating_add(other.0[at])))
    }
}

impl Sub for Bundle {
    type Output = Bundle;
    fn sub(self, other: Bundle) -> Bundle {
        Bundle(array::from_fn(|at| self.0[at].saturating_sub(other.0[at])))
    }
}

impl From<Resource> for Bundle {
    fn from(resource: Resource) -> Bundle {
        Bundle(array::from_fn(|at| u8::from(at == resource as usize)))
    }
}

impl FromIterator<Resource> for Bundle {
    fn from_iter<Units: IntoIterator<Item = Resource>>(units: Units) -> Bundle {
        units.into_iter().map(Bundle::from).fold(Bundle::default(), Add::add)
    }
}

impl From<BTreeMap<Resource, u8>> for Bundle {
    fn from(amounts: BTreeMap<Resource, u8>) -> Bundle {
        Bundle(array::from_fn(|at| {
            Resource::ALL.get(at).and_then(|resource| amounts.get(resource)).copied().unwrap_or(0)
        }))
    }
}

impl From<Bundle> for BTreeMap<Resource, u8> {
    fn from(bundle: Bundle) -> BTreeMap<Resource, u8> {
        bundle.amounts().collect()
    }
}

impl fmt::Display for Bundle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let amounts: Vec<_> = self.amounts().map(|(resource, amount)| format!("{amount} {resource}")).collect();
        f.write_str(&amounts.join(", "))
    }
}

/// What a card or a stage takes to build.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<String, u8>", into = "BTreeMap<String, u32>")]
pub struct Cost {
    /// Paid to the bank.
    pub coins: Coins,
    /// Produced, or bought from the neighbours.
    pub resources: Bundle,
}

impl Cost {
    /// The most units in one cost. It bounds the search for ways to pay.
    pub(super) const MAX_UNITS: u32 = 10;
}

impl TryFrom<BTreeMap<String, u8>> for Cost {
    type Error = String;
    fn try_from(mut amounts: BTreeMap<String, u8>) -> Result<Cost, String> {
        let mut cost = Cost { coins: Coins(amounts.remove("coins").unwrap_or(0).into()), ..Cost::default() };
        for (name, amount) in amounts {
            let known = format!("coins, {}", <Resource as VariantNames>::VARIANTS.join(", "));
            let resource: Resource =
                name.parse().map_err(|_| cause!(UnknownResource, found = excerpt(&name), expected = known))?;
            cost.resources.0[resource as usize] = amount;
        }
        match cost.resources.total() {
            ..=Cost::MAX_UNITS => Ok(cost),
            units => Err(cause!(LargeCost, found = units, limit = Cost::MAX_UNITS)),
        }
    }
}

impl From<Cost> for BTreeMap<String, u32> {
    fn from(Cost { coins, resources }: Cost) -> BTreeMap<String, u32> {
        let resources = resources.amounts().map(|(resource, amount)| (resource.to_string(), amount.into()));
        resources.chain((coins.0 > 0).then(|| ("coins".into(), coins.0))).collect()
    }
}

/// What some sources produce for one build.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Supply {
    fixed: Bundle,
    /// Each either/or source, as one bit for each of its alternatives.
    either: [u8; Supply::MOST_EITHER],
    count: u8,
    /// The bits that any of them has.
    flexible: u8,
}

impl Supply {
    /// No city has as many cards and stages.
    const MOST_EITHER: usize = 32;

    /// Adds fixed units, and an either/or source unless `one_of` is empty.
    #[inline]
    pub fn add(&mut self, fixed: Bundle, one_of: &[Resource]) {
        self.fixed = self.fixed + fixed;
        if let Some(source) = self.either.get_mut(usize::from(self.count)).filter(|_| !one_of.is_empty()) {
            *source = one_of.iter().fold(0, |bits, resource| bits | resource.bit());
            self.count += 1;
            self.flexible |= *source;
        }
    }

    /// The units that it gives whatever is chosen.
    pub fn fixed(&self) -> Bundle {
        self.fixed
    }

    fn either(&self) -> &[u8] {
        &self.either[..self.count.into()]
    }

    /// The alternatives of each either/or source.
    pub fn alternatives(&self) -> impl Iterator<Item = impl Iterator<Item = Resource>> {
        self.either()
            .iter()
            .map(|&bits| Resource::ALL.iter().copied().filter(move |resource| bits & resource.bit() != 0))
    }

    /// How many units of `need` are left over when its sources are assigned at best.
    #[inline]
    pub fn shortfall(&self, need: Bundle) -> u32 {
        shortfall([self], need)
    }
}

/// The same for several supplies together.
///
/// By Hall's theorem, that is the most by which any set of resources is wanted more than there are sources for it.
#[inline]
pub(super) fn shortfall<const N: usize>(supplies: [&Supply; N], need: Bundle) -> u32 {
    let need = supplies.iter().fold(need, |need, supply| need - supply.fixed);
    let flexible = supplies.iter().fold(0, |bits, supply| bits | supply.flexible);
    if flexible == 0 || need.is_empty() {
        return need.total();
    }
    let wanted = (0..8).fold(0, |bits, at| bits | u8::from(need.0[at] > 0) << at);
    // Resources that no either/or source gives belong in the worst set in any case.
    let sets = std::iter::successors(Some(wanted & flexible), |set: &u8| Some(set.checked_sub(1)? & wanted & flexible));
    let excess = |set: u8| {
        let units: u32 = (0..8).map(|at| u32::from(need.0[at] * ((set | !flexible) >> at & 1))).sum();
        units.saturating_sub(
            supplies.iter().flat_map(|supply| supply.either()).filter(|bits| *bits & set != 0).count() as u32
        )
    };
    sets.map(excess).max().unwrap_or(0)
}

/// Each smallest bundle that would make up for what some supplies cannot give of `need`.
pub(super) fn gaps<const N: usize>(supplies: [&Supply; N], need: Bundle) -> impl Iterator<Item = Bundle> {
    let size = shortfall(supplies, need);
    let open = supplies.iter().fold(need, |need, supply| need - supply.fixed);
    let (whole, parts) = if size == open.total() { (Some(open), None) } else { (None, Some(open.parts())) };
    let parts = parts.into_iter().flatten();
    whole.into_iter().chain(parts.filter(move |gap| gap.total() == size && shortfall(supplies, need - *gap) == 0))
}
