//! What a build costs.

use super::*;

fn price_of(position: &Position, wanted: Piece) -> Price {
    match wanted {
        Piece::Card(card) => position.card_price(ME, card),
        Piece::Wonder(wonder) => position.wonder_price(ME, wonder),
        Piece::Token(_) => panic!("a token has no price"),
    }
}

#[test]
fn each_worked_case_has_its_price() {
    let pay = |coins, trade| Price::Pay { coins, trade };
    let cases: [(&[&str], &[&str], &str, Price); 11] = [
        (&[], &["Shelf Quarry"], "Aqueduct", pay(0, 12)),
        (&["Quarry"], &["Shelf Quarry", "Stone Pit"], "Aqueduct", pay(0, 10)),
        (&["Stone Reserve"], &["Shelf Quarry", "Clay Pool"], "Fortifications", pay(0, 7)),
        (&[], &["Caravansery", "Forum", "The Great Lighthouse"], "Archery Range", pay(0, 6)),
        (&["Caravansery"], &["Brickyard"], "Horse Breeders", pay(0, 2)),
        (&["Forum", "Piraeus"], &["Sawmill"], "Courthouse", pay(0, 8)),
        (&["Press"], &["Glassworks"], "Caravansery", pay(2, 3)),
        (&["Masonry", "Caravansery"], &["Glassworks", "Glassblower", "Quarry"], "Palace", pay(0, 4)),
        (&["Masonry"], &[], "The Pyramids", pay(0, 8)),
        (&["Garrison"], &[], "Barracks", Price::Chain),
        (&["Theater"], &["Statue"], "Gardens", pay(0, 8)),
    ];
    for (own, other, wanted, price) in cases {
        assert_eq!(price_of(&position(own, other), Piece::named(wanted).unwrap()), price, "{wanted} with {own:?}");
    }
}

/// Tries every way to give each source a unit, or none, and buys the rest.
fn least_trade(missing: [u8; 5], sources: &[Option<Kind>], rates: [u16; 5]) -> u16 {
    let Some((source, rest)) = sources.split_first() else {
        return missing.into_iter().zip(rates).map(|(units, rate)| u16::from(units) * rate).sum();
    };
    let with_unit = |resource: &Resource| {
        let mut missing = missing;
        missing[*resource as usize] = missing[*resource as usize].saturating_sub(1);
        least_trade(missing, rest, rates)
    };
    let fits = |resource: &&Resource| source.is_none_or(|kind| resource.kind() == kind);
    Resource::ALL.iter().filter(fits).map(with_unit).min().unwrap_or(0)
}

#[test]
fn no_price_differs_from_a_search_of_every_way_to_pay() {
    let mut rng = Rng::seed_from_u64(0);
    let cards = Set::<CardId>::all().iter().map(Piece::Card);
    let pieces: Vec<_> = cards.chain(Set::<WonderId>::all().iter().map(Piece::Wonder)).collect();
    let owned: Vec<_> = pieces.iter().copied().chain(Set::<TokenId>::all().iter().map(Piece::Token)).collect();
    for _ in 0..300 {
        let mut cities = [Vec::new(), Vec::new(), Vec::new()];
        for piece in &owned {
            cities[rng.random_range(0..3)].push(*piece);
        }
        let [own, other, _] = &cities;
        let [own_names, other_names] =
            [own, other].map(|city| Vec::from_iter(city.iter().map(|it| it.name().en.as_str())));
        let position = position(&own_names, &other_names);
        let made = |city: &[Piece], rank: usize| city.iter().map(|piece| piece.gives().makes.units()[rank]).sum::<u8>();
        let is_cheap = |rank: usize| own.iter().any(|piece| piece.gives().cheap.contains(&Resource::ALL[rank]));
        let rates = std::array::from_fn(|rank| if is_cheap(rank) { 1 } else { 2 + u16::from(made(other, rank)) });
        for wanted in pieces.iter().filter(|wanted| price_of(&position, **wanted) != Price::Chain) {
            let (cost, token) = match wanted {
                Piece::Wonder(id) => (id.wonder().cost, "Architecture"),
                Piece::Card(id) => (id.card().cost, if id.card().colour == Colour::Blue { "Masonry" } else { "" }),
                Piece::Token(_) => continue,
            };
            let mut sources: Vec<_> = own.iter().filter_map(|piece| piece.gives().one_of).map(Some).collect();
            if own_names.contains(&token) {
                sources.extend([None, None]);
            }
            let missing = std::array::from_fn(|rank| cost.units()[rank].saturating_sub(made(own, rank)));
            assert_eq!(
                price_of(&position, *wanted).trade(),
                least_trade(missing, &sources, rates),
                "{wanted:?}, {own:?}"
            );
        }
    }
}
