//! The card file.

use super::*;

const FILE: &str = include_str!("../../../../etc/wonders/first-edition.toml");

#[test]
fn the_first_edition_has_148_cards_and_14_sides() {
    let ages = Age::ALL.map(|age| CATALOG.deck(age, 7).count());
    assert_eq!((ages, CATALOG.coloured(Colour::Purple).len(), CATALOG.cards().count()), ([49, 49, 40], 10, 75));
    let sides = CATALOG.boards().flat_map(|(_, board)| [Side::A, Side::B].map(|side| board.stages(side).len()));
    assert_eq!(sides.fold((0, 0), |(sides, stages), more| (sides + 1, stages + more)), (14, 42));
    assert_eq!(CATALOG.chained_to(card("Scriptorium")), cards("Courthouse, Library").into());
}

#[test]
fn the_frozen_sample_of_format_1_is_the_first_edition() {
    assert_eq!(Catalog::read(include_str!("../../../../saves/formats/cards-1.toml")), Ok(CATALOG.clone()));
}

#[test]
fn changed_cards_travel_as_json() {
    let changed = Catalog::read(&FILE.replace("gives.points = 8", "gives.points = 9")).unwrap();
    assert_ne!(changed, *CATALOG);
    assert_eq!(Catalog::from_json(&changed.to_json()), Ok(changed));
}

#[test]
fn a_file_that_is_nearly_as_long_as_may_be_travels_and_is_saved() {
    let stage = "{cost={ore=1,wood=1,clay=1,stone=1,glass=1},gives={points=1,coins=1,makes={ore=1},one_of=['ore','wood'],\
        discount={on='raw',from=['left']},coins_per={each=1,of=['red'],in=['own']},points_per={each=1,of=['red'],in=['own']}}},";
    let side = stage.repeat(5);
    let board = |rank| format!("[[board]]\nname={{en='{rank}',fr='{rank}'}}\nmakes='ore'\na=[{side}]\nb=[{side}]\n");
    let text = FILE.to_owned() + &(7..100).map(board).collect::<String>();
    assert!(text.len() > 220 << 10, "{}", text.len());
    let catalog = Catalog::read(&text).unwrap();
    assert_eq!(Catalog::from_json(&catalog.to_json()).as_ref(), Ok(&catalog));
    let save = Save::deal(catalog, Variant::default(), 3, Seed([0; 32])).unwrap();
    assert_eq!(Save::read(&save.to_string()), Ok(save));
}

#[test]
fn a_faulty_file_is_refused_with_the_cause_and_its_line() {
    for (good, bad, cause) in [
        (
            "copies = { II = [3, 6, 7] }",
            "copies = { II = [3, 7] }",
            "line 1, column 1: age II has 41 cards for 6 players: expected 42",
        ),
        (
            "copies = { I = [3, 4] }",
            "copies = { I = [2, 4] }",
            "line 12, column 1: Lumber Yard: a copy is for 2 players",
        ),
        ("copies = { I = [3, 4] }\n", "", "Lumber Yard: it has no `copies`"),
        ("cost = {}\n", "", "line 12, column 1: missing field `cost`"),
        ("gives.makes = { wood = 1 }", "gives = {}", "Lumber Yard: it gives nothing"),
        ("gives.makes = { wood = 1 }", "gives.power = \"free_build\"", "only a stage can give a power"),
        ("gives.points = 3", "gives.point = 3", "unknown field `point`"),
        ("gives.points = 3", "gives.points = -3", "expected a whole number from 0 to 99"),
        ("cost = { stone = 1 }", "cost = { stones = 1 }", "unknown resource `stones`: expected coins, wood"),
        ("cost = { stone = 1 }", "cost = { stone = 11 }", "the limit is 10"),
        ("[\"Baths\"]", "[\"Bath\"]", "Aqueduct: `free_with` has `Bath`"),
        ("[\"wood\", \"clay\"]", "[\"wood\", \"wood\"]", "Tree Farm: `one_of` needs two or more"),
        ("of = [\"brown\"]", "of = [\"pink\"]", "found `pink`: expected a card's colour"),
        ("from = [\"right\"]", "from = [\"own\"]", "`from` needs `left`, `right` or both"),
        ("en = \"Stone Pit\"", "en = \"lumber yard\"", "another card has this name"),
        (
            "{ science = \"any\" }",
            "{ power = \"seventh_card\" }",
            "Babylon: side A, stage 2: `seventh_card` is for side B",
        ),
        ("format = 1", "format = 2\nnew = true", "format 2 needs a newer Wargame"),
    ] {
        assert!(FILE.contains(good), "{good}");
        let faults = Catalog::read(&FILE.replacen(good, bad, 1)).unwrap_err().to_string();
        assert!(faults.contains(cause), "{bad}: {faults}");
    }
    let cut = Catalog::read(FILE.rsplit_once("[[board]]").unwrap().0).unwrap_err().to_string();
    assert!(cut.ends_with("there are 6 boards: expected from 7 to 100"), "{cut}");
}
