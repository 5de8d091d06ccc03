//! Prices: worked cases, and the solver against trying every use of every source.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

use super::*;

fn worded(price: &Price) -> String {
    match price {
        Price::Chain => "chain".into(),
        Price::Pay { ways, .. } => ways.iter().map(|way| format!("({},{})", way.left, way.right)).collect(),
        Price::TooDear { price } => format!("needs {price}"),
        Price::Lacks { missing } => format!("lacks {missing}"),
        Price::Built => "built".into(),
    }
}

#[test]
fn worked_cases() {
    #[rustfmt::skip]
    let cases = [
        (1, "Olympia A0: Clay Pit | Alexandria A0 | Ephesus A0", 9, "Stables", "lacks 1 clay"),
        (2, "Ephesus A0: Tree Farm, Clay Pit, Timber Yard | Alexandria A0 | Giza A0", 0, "Stables", "(0,0)"),
        (3, "Olympia A0 | Alexandria A0: Clay Pit | Ephesus A0", 9, "Stables", "lacks 1 clay"),
        (4, "Ephesus A0 | Alexandria A2: Caravansery | Halicarnassus A0", 9, "Baths", "lacks 1 stone"),
        (5, "Ephesus A0 | Alexandria A0 | Halicarnassus A0: Forum", 9, "Workshop", "(2,0)"),
        (6, "Ephesus A0 | Giza A0: Stone Pit | Alexandria A0", 20, "Walls", "lacks 1 stone"),
        (7, "Ephesus A0 | Giza A0: Quarry | Alexandria A0: Quarry", 6, "Walls", "(6,0)(4,2)(2,4)"),
        (8, "Ephesus A0 | Giza A0: Quarry | Alexandria A0: Quarry", 5, "Walls", "needs 6"),
        (9, "Olympia B1: East Trading Post | Giza A0 | Alexandria A0: Quarry", 3, "Walls", "(1,2)"),
        (10, "Giza A0: Marketplace | Alexandria A0: Clay Pool | Olympia A0", 5, "Temple", "(3,2)"),
        (11, "Olympia B1: Clay Pit, Timber Yard | Giza A0 | Babylon A0: Clay Pool", 20, "Siege Workshop", "(0,2)"),
        (12, "Giza A0: West Trading Post | Ephesus A0 | Rhodes A0", 0, "Forum", "chain"),
        (12, "Giza A0: East Trading Post | Ephesus A0 | Rhodes A0", 0, "Forum", "chain"),
        (13, "Giza A0: Altar | Ephesus A0: Temple | Rhodes A0", 20, "Pantheon", "lacks 2 clay, 1 glass, 1 textile"),
        (14, "Giza A0: Loom | Ephesus A0 | Rhodes A0", 9, "Loom", "built"),
        (15, "Halicarnassus A0 | Ephesus A0 | Rhodes A0", 0, "Loom", "(0,0)"),
        (16, "Giza A0 | Ephesus A0 | Rhodes A0", 0, "Sawmill", "needs 1"),
        (17, "Giza B3: Quarry, Mine | Ephesus A0 | Rhodes A0", 2, "stage", "(2,0)"),
        (18, "Alexandria B0: Clay Pool | Giza A0 | Rhodes A0", 9, "stage", "lacks 1 clay"),
    ];
    for (case, table, coins, wanted, answer) in cases {
        let mut cities = cities(table);
        cities[0].coins = Coins(coins);
        let price =
            if wanted == "stage" { around(&cities).stage_price() } else { around(&cities).card_price(card(wanted)) };
        assert_eq!(worded(&price), answer, "case {case}");
    }
}

/// One entry for each unit that a city can give, with the resources that it may be.
fn units(city: &City, is_seller: bool) -> Vec<Vec<Resource>> {
    let is_sold = |card: &&Card| !is_seller || [Colour::Brown, Colour::Grey].contains(&card.colour);
    let cards = city.cards.iter().map(|card| &CATALOG[card]).filter(is_sold).map(|card| &card.gives);
    let mut units = vec![vec![CATALOG[city.board].makes]];
    for gives in cards.chain(city.built(&CATALOG).filter(|_| !is_seller).map(|stage| &stage.gives)) {
        units.extend(gives.makes.units().map(|resource| vec![resource]).chain([gives.one_of.clone()]));
    }
    units
}

/// What is bought from the left and from the right, for every way to give each needed unit a source of its own.
fn assignments(need: &[Resource], sources: &mut [(Whose, Vec<Resource>)]) -> BTreeSet<[Bundle; 2]> {
    let Some((&unit, rest)) = need.split_first() else { return [Default::default()].into() };
    let mut found = BTreeSet::new();
    for at in 0..sources.len() {
        if sources[at].1.contains(&unit) {
            let whose = sources[at].0;
            let used = std::mem::take(&mut sources[at].1);
            let from = |seller: Whose| if whose == seller { unit.into() } else { Bundle::default() };
            let with_unit = |[left, right]: [Bundle; 2]| [left + from(Whose::Left), right + from(Whose::Right)];
            found.extend(assignments(rest, sources).into_iter().map(with_unit));
            sources[at].1 = used;
        }
    }
    found
}

/// Every payment that buys nothing that could be left out, with no use of the solver's reasoning.
fn brute_force(around: Neighbourhood<'_>, need: Bundle) -> BTreeSet<(u32, u32)> {
    let owned =
        |whose: Whose| units(around.city(whose), whose != Whose::Own).into_iter().map(move |unit| (whose, unit));
    let mut sources: Vec<_> = [Whose::Own, Whose::Left, Whose::Right].into_iter().flat_map(owned).collect();
    let all = assignments(&need.units().collect::<Vec<_>>(), &mut sources);
    let is_within = |part: &[Bundle; 2], whole: &[Bundle; 2]| (0..2).all(|at| (part[at] - whole[at]).is_empty());
    let needful = all.iter().filter(|whole| all.iter().all(|part| part == *whole || !is_within(part, whole)));
    let has = |name: &str| around.own.cards.contains(card(name));
    let is_olympia =
        CATALOG[around.own.board].name.en == "Olympia" && around.own.side == Side::B && around.own.stages > 0;
    let bill = |bought: Bundle, post: &str| {
        let is_cheap =
            |unit: Resource| if unit.kind() == Kind::Raw { has(post) || is_olympia } else { has("Marketplace") };
        bought.units().map(|unit| if is_cheap(unit) { 1 } else { 2 }).sum()
    };
    needful.map(|[left, right]| (bill(*left, "West Trading Post"), bill(*right, "East Trading Post"))).collect()
}

fn any_city() -> impl Strategy<Value = City> {
    let matters = |gives: &Effects| !gives.makes.is_empty() || !gives.one_of.is_empty() || gives.discount.is_some();
    let sources: Vec<_> = CATALOG.cards().filter(|(_, card)| matters(&card.gives)).map(|(id, _)| id).collect();
    (0..7_u8, select(&[Side::A, Side::B][..]), 0..3_u8, 0..14_u32, subsequence(sources, 0..8)).prop_map(
        |(board, side, stages, coins, cards)| City {
            stages,
            coins: Coins(coins),
            cards: cards.into(),
            ..City::new(BoardId(board), side)
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000, rng_seed: RngSeed::Fixed(6467), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn the_solver_agrees_with_brute_force(
        cities in [any_city(), any_city(), any_city()],
        need in prop::collection::vec(select(Resource::ALL), 0..8),
        bank in 0..2_u32,
    ) {
let around = around(&cities);
let need = need.into_iter().collect::<Bundle>();
        let all = brute_force(around, need);
        let least = all.iter().map(|(left, right)| bank + left + right).min();
        let mut affordable: Vec<_> = all.into_iter().filter(|way| bank + way.0 + way.1 <= around.own.coins.0).collect();
        affordable.sort_by_key(|&(left, right)| (left + right, right));
        let cheapest = around.market().cheapest(Cost { coins: Coins(bank), resources: need });
        prop_assert_eq!(cheapest.map(|way| (way.left.0, way.right.0)), affordable.first().copied());
        match around.price(Cost { coins: Coins(bank), resources: need }) {
            Price::Pay { ways, .. } => {
                prop_assert!(!ways.is_empty());
                prop_assert_eq!(ways.iter().map(|way| (way.left.0, way.right.0)).collect::<Vec<_>>(), affordable);
            }
            Price::TooDear { price } => prop_assert_eq!((Some(price.0), affordable), (least, Vec::new())),
            Price::Lacks { missing } => {
                prop_assert!(!brute_force(around, need - missing).is_empty());
                for unit in missing.units() {
                    prop_assert!(brute_force(around, need - missing + unit.into()).is_empty());
                }
                prop_assert_eq!(least, None);
            }
            other => prop_assert!(false, "{:?}", other),
        }
    }
}
