//! Science, cards that count others, conflicts and the tie-break.

use super::*;

#[test]
fn science() {
    let cases = [[3, 2, 1, 0], [0, 0, 0, 1], [2, 2, 1, 1], [4, 1, 0, 1], [2, 0, 0, 2], [2, 1, 1, 2]];
    assert_eq!(cases.map(|symbols| science_points(symbols).0), [21, 1, 26, 26, 16, 26], "cases 19 to 24");
}

#[test]
fn cards_that_count() {
    #[rustfmt::skip]
    let cases = [
        (25, "Giza A0: Lumber Yard, Vineyard | Rhodes A0: Sawmill, Clay Pit | Babylon A0: Quarry", "Vineyard", 4, 0),
        (26, "Giza A0: Tavern, Caravansery, Loom, Lighthouse | Rhodes A0: Forum | Babylon A0", "Lighthouse", 3, 3),
        (27, "Giza B4: Arena | Rhodes B2 | Babylon A3", "Arena", 12, 4),
        (28, "Giza A0: Quarry, Mine, Caravansery, Haven | Rhodes A0: Foundry | Babylon A0", "Haven", 2, 2),
        (29, "Giza B4: Builders Guild | Rhodes B2 | Babylon A3", "Builders Guild", 0, 9),
        (30, "Giza A0: Loom, Craftsmens Guild | Ephesus A0: Loom, Glassworks | Babylon A0: Press", "Craftsmens Guild", 0, 6),
        (31, "Giza A0: Walls, Spies Guild | Rhodes A2: Barracks, Arsenal | Babylon A0: Stables", "Spies Guild", 0, 3),
    ];
    for (case, table, counter, coins, points) in cases {
        let cities = cities(table);
        let income = around(&cities).income(&CATALOG[card(counter)].gives);
        let score = around(&cities).score();
        assert_eq!((income.0, (score.commerce + score.guilds).0), (coins, points), "case {case}");
    }
}

#[test]
fn case_32_the_strategists_count_the_neighbours_defeats() {
    let mut cities = cities("Giza A0: Strategists Guild | Babylon A0 | Rhodes A0");
    let tokens = [[[-1, -1], [0, 3], [5, 0]], [[-1, 1], [-1, -1], [0, -1]], [[1, 0], [0, 0], [-1, 0]]];
    for (city, tokens) in cities.iter_mut().zip(tokens) {
        let conflict =
            |[left, right]: [i32; 2]| Conflict { shields: Shields(0), left: Points(left), right: Points(right) };
        city.conflicts = tokens.map(conflict).map(Some);
    }
    assert_eq!(around(&cities).score().guilds, Points(5));
}

#[test]
fn case_47_conflicts_range_from_18_to_minus_6() {
    let mut game = table("Giza A0: Walls | Babylon A0: Barracks | Rhodes A0", (Age::First, 1), [""; 3]);
    for _ in 0..18 {
        game.round(&[]);
    }
    assert_eq!(game.view(Viewer::Spy).scores.iter().map(|score| score.conflicts.0).collect::<Vec<_>>(), [18, 6, -6]);
}

#[test]
fn case_51_a_tie_goes_to_the_coins_and_then_stands() {
    let blue = "Palace, Pantheon, Town Hall, Senate, Gardens, Aqueduct, Statue, Courthouse, Baths, Altar";
    let text = format!("Giza A0: {blue} | Babylon A0: {blue} | Rhodes A0: {blue}");
    let mut game = table(&text, (Age::Third, 6), [""; 3]);
    for (city, coins) in game.position.cities.iter_mut().zip([8, 8, 6]) {
        city.coins = Coins(coins) - SALE;
    }
    game.round(&[]);
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.scores, outcome.winners), (vec![52; 3], vec![ME, LEFT]));
    assert!(game.view(Viewer::Spy).scores.iter().all(|score| score.treasury == Points(2)));
}

#[test]
fn every_category_is_on_the_sheet() {
    let cities = cities("Babylon A3: Baths, Haven, Mine, Shipowners Guild, Lodge, Study | Giza A0 | Rhodes A0");
    assert_eq!(around(&cities).score().parts().map(|points| points.0), [0, 1, 10, 3, 1, 2, 10]);
}

#[test]
fn a_seat_that_forfeits_plays_on_and_cannot_win() {
    let mut game = table("Giza A3 | Babylon A1 | Rhodes A0", (Age::Third, 6), [""; 3]);
    game.forfeit(ME);
    assert!(game.may_act(ME));
    let mut abandoned = game.clone();
    game.round(&[]);
    assert_eq!(game.outcome().map(|outcome| (outcome.winners, outcome.scores)), Some((vec![LEFT], vec![17, 5, 2])));
    abandoned.forfeit(LEFT);
    abandoned.forfeit(RIGHT);
    assert_eq!(abandoned.outcome().map(|outcome| (outcome.winners, outcome.reason)), Some((vec![], "abandoned")));
}
