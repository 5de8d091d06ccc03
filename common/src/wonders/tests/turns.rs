//! Dealing, choosing, revealing and passing.

use super::*;
use crate::game::Change;

#[test]
fn case_25_coin_effects_count_what_was_built_on_the_same_turn() {
    let text = "Giza A0: Lumber Yard | Rhodes A0: Sawmill, Clay Pit | Babylon A0";
    let mut game = table(text, (Age::Second, 2), ["Vineyard", "", "Quarry"]);
    game.round(&[(ME, build("Vineyard")), (RIGHT, build("Quarry"))]);
    assert_eq!(game.mine().coins, Coins(3 + 4));
}

#[test]
fn case_33_coins_serve_from_the_next_turn() {
    let text = "Babylon A0: Clay Pool | Giza A0 | Rhodes A0";
    let mut game = table(text, (Age::Second, 2), ["Baths", "Forum", ""]);
    game.position.cities[0].coins = Coins(1);
    game.position.cities[1].coins = Coins(4);
    game.choose(LEFT, build("Forum")).unwrap();
    assert_eq!(game.choose(ME, build("Baths")), Err(Refusal::TooDear { price: Coins(2) }));
    game.round(&[(ME, sell("Baths")), (LEFT, build("Forum"))]);
    assert_eq!((game.mine().coins, game.position.cities[1].coins), (Coins(8), Coins(0)));
}

#[test]
fn case_34_production_serves_from_the_next_turn() {
    let mut game = table("Ephesus A0 | Babylon A0 | Rhodes A0", (Age::First, 1), ["Baths", "Stone Pit", "Baths, Mine"]);
    game.choose(LEFT, build("Stone Pit")).unwrap();
    assert_eq!(game.choose(ME, build("Baths")), Err(Refusal::LacksResources { missing: Resource::Stone.into() }));
    game.round(&[(LEFT, build("Stone Pit")), (RIGHT, sell("Mine"))]);
    assert_eq!(game.choose(ME, build("Baths")), Ok(()));
}

#[test]
fn case_35_the_arena_pays_once_and_scores_at_the_end() {
    let mut game = table(
        "Giza A1: Dispensary, Sawmill, Lumber Yard, Quarry, Stone Pit | Babylon A0 | Rhodes A0",
        (Age::Third, 1),
        ["Arena", "", ""],
    );
    game.round(&[(ME, build("Arena"))]);
    for _ in 0..2 {
        game.round(&[(ME, stage("Altar"))]);
    }
    assert_eq!((game.mine().coins, game.view(Viewer::Spy).scores[0].commerce), (Coins(3 + 3), Points(3)));
}

#[test]
fn case_36_unplayed_cards_go_to_the_pile_for_nothing() {
    let mut game = table("Giza A0 | Ephesus A0 | Rhodes A0", (Age::First, 1), [""; 3]);
    let free = ["Altar", "Loom", "Press", "Theater", "Pawnshop", "Ore Vein"];
    game.position.hands.fill(free.map(card).into_iter().chain([card("Baths")]).collect());
    game.round(&[ME, LEFT, RIGHT].map(|seat| (seat, sell(free[0]))));
    for name in &free[1..] {
        game.round(&[ME, LEFT, RIGHT].map(|seat| (seat, build(name))));
    }
    let view = game.view(Viewer::Spy);
    assert_eq!((view.age, view.discards), (Age::Second, 6));
    assert!(view.cities.iter().all(|city| city.coins == Coins(3) + SALE));
}

#[test]
fn case_37_hands_pass_left_then_right_then_left() {
    for (age, holder) in Age::ALL.into_iter().zip([2, 3, 2]) {
        let mut game = dealt(5, Variant::default(), 1);
        game.position.begin(age);
        game.position.hands[0].fill(card("Palace"));
        for hand in &mut game.position.hands[1..] {
            hand.fill(card("Altar"));
        }
        for _ in 0..2 {
            game.round(&[]);
        }
        assert_eq!((game.position.turn, &game.position.hands[holder]), (3, &vec![card("Palace"); 5]), "age {age}");
    }
}

#[test]
fn a_choice_can_be_changed_until_the_last_seat_has_chosen() {
    let mut game = table("Giza A0 | Ephesus A0 | Rhodes A0", (Age::First, 1), ["Loom", "", ""]);
    assert_eq!(game.apply(ME, sell("Loom").into()), Ok(Change::Public));
    assert_eq!(game.apply(ME, build("Loom").into()), Ok(Change::Secret));
    assert_eq!(game.choose(ME, build("Palace")), Err(Refusal::NotInHand));
    assert_eq!((game.may_act(ME), game.own(ME).chosen), (false, Some(build("Loom"))));
    game.choose(LEFT, sell("Altar")).unwrap();
    assert!(matches!(game.apply(RIGHT, sell("Altar").into()), Ok(Change::Resolved(_))));
    assert_eq!((game.mine().cards, game.mine().coins), (cards("Loom").into(), Coins(3)));
    assert_eq!(game.apply(ME, Command { choice: sell("Altar"), round: Some(1) }), Err(Refusal::WrongRound));
}

#[test]
fn the_buyer_picks_the_sellers_and_a_refusal_names_its_cause() {
    let text = "Ephesus A3: Altar | Giza A0: Quarry | Alexandria A0: Quarry";
    let mut game = table(text, (Age::Second, 1), ["Walls", "", ""]);
    game.mine().coins = Coins(8);
    let pay = |left, right| Choice::Build {
        card: card("Walls"),
        pay: Some(Payment { left: Coins(left), right: Coins(right) }),
    };
    let before = game.clone();
    for (choice, cause) in [
        (pay(0, 6), "the cheapest is 6 left and 0 right"),
        (pay(4, 4), "does not buy exactly what you need"),
        (build("Altar"), "already has that card"),
        (stage("Altar"), "wonder is complete"),
        (Choice::Sell { card: CardId(255) }, "not in your hand"),
        (Choice::FreeBuild { card: card("Walls") }, "no free build"),
        (Choice::Decline, "not what this round asks for"),
    ] {
        let refusal = game.choose(ME, choice).unwrap_err().to_string();
        assert!(refusal.contains(cause) && game == before, "{refusal}");
    }
    assert_eq!(game.choose(Seat(0), sell("Altar")), Err(Refusal::NotYourTurn));
    game.round(&[(ME, pay(2, 4))]);
    assert_eq!(game.position.cities.iter().map(|city| city.coins.0).collect::<Vec<_>>(), [2, 3 + 3 + 2, 3 + 3 + 4]);
}

#[test]
fn only_three_to_seven_can_play() {
    for found in [0, 2, 8, 259] {
        let refusal = Save::deal(CATALOG.clone(), Variant::default(), found, Seed([0; 32])).unwrap_err();
        assert_eq!(refusal.to_string(), format!("Seven Wonders is for 3 to 7 players, and not for {found}"));
    }
}

#[test]
fn a_deal_has_its_own_boards_and_guilds() {
    let mut guilds = std::collections::BTreeSet::new();
    let mut sides = Vec::new();
    for (seed, players) in (0..).zip(PLAYERS.cycle().take(25)) {
        let deal = dealt(players.into(), Variant::default(), seed).history.deal;
        let drawn = CardSet::from(deal.decks[2].clone()).intersection(CATALOG.coloured(Colour::Purple));
        assert_eq!((drawn.len(), deal.check(&CATALOG, Variant::default())), (usize::from(players) + 2, Ok(())));
        guilds.extend(drawn.iter());
        sides.extend(deal.boards.iter().map(|(_, side)| *side));
    }
    assert!(guilds.len() == 10 && sides.contains(&Side::A) && sides.contains(&Side::B));
}

#[test]
fn sides_are_chosen_before_any_hand_is_seen() {
    let mut game = dealt(3, Variant { sides: Sides::Choice, seven_cards: false }, 0);
    assert_eq!((game.own(ME).hand, game.own(ME).sides), (vec![], vec![Side::A, Side::B]));
    game.choose(ME, Choice::Side { side: Side::B }).unwrap();
    assert_eq!(game.view(Viewer::Spy).cities[0].side, Side::A);
    game.round(&[(ME, Choice::Side { side: Side::B })]);
    assert_eq!((game.mine().side, game.own(ME).hand.len()), (Side::B, 7));
}

#[test]
fn with_seven_cards_nothing_is_left_over_and_babylon_plays_side_a() {
    let mut game = dealt(7, Variant { sides: Sides::B, seven_cards: true }, 0);
    let babylon = game.position.cities.iter().position(|city| CATALOG[city.board].name.en == "Babylon").unwrap();
    assert!(game.position.cities.iter().enumerate().all(|(at, city)| (city.side == Side::A) == (at == babylon)));
    for _ in 0..21 {
        game.round(&[]);
    }
    assert_eq!((game.position.phase, game.mine().coins), (Phase::Over, Coins(3 + 21 * 3)));

    let mut game = dealt(7, Variant { sides: Sides::Choice, seven_cards: true }, 0);
    assert_eq!(game.choose(Seat(babylon as u8 + 1), Choice::Side { side: Side::B }), Err(Refusal::SideForbidden));
}
