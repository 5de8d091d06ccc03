//! The wonders' powers.

use super::*;

fn free(name: &str) -> Choice {
    Choice::FreeBuild { card: card(name) }
}

fn take(name: &str) -> Choice {
    Choice::Take { card: card(name) }
}

#[test]
fn case_38_one_free_build_an_age_from_the_next_turn() {
    let mut game = table("Olympia A1: Quarry | Giza A0 | Rhodes A0", (Age::First, 3), ["Baths", "", "Palace, Walls"]);
    assert_eq!(game.choose(ME, free("Baths")), Err(Refusal::NoFreeBuild));
    game.round(&[(ME, stage("Baths")), (RIGHT, sell("Walls"))]);
    game.round(&[(ME, free("Palace"))]);
    assert_eq!(game.choose(ME, free("Altar")), Err(Refusal::NoFreeBuild));
    // Age II's goes unused, and age III still has only one.
    for _ in 0..2 + 6 {
        game.round(&[]);
    }
    assert_eq!(game.position.age, Age::Third);
    let choices = game.view(Viewer::Player(ME)).choices();
    game.round(&[(ME, choices.into_iter().find(|choice| matches!(choice, Choice::FreeBuild { .. })).unwrap())]);
    assert!(!game.own(ME).free_build);
}

#[test]
fn case_39_a_free_build_waives_a_coin_but_no_ban_and_no_stage() {
    let mut game =
        table("Olympia A2: Loom | Giza A0 | Rhodes A0: Ore Vein", (Age::Second, 1), ["Sawmill, Loom", "", ""]);
    game.mine().coins = Coins(0);
    assert_eq!(game.choose(ME, free("Loom")), Err(Refusal::AlreadyBuilt));
    assert_eq!(game.choose(ME, stage("Loom")), Err(Refusal::TooDear { price: Coins(4) }));
    game.round(&[(ME, free("Sawmill"))]);
    assert!(game.mine().cards.contains(card("Sawmill")));
}

#[test]
fn case_40_the_seventh_card_is_played_in_the_age_of_its_stage() {
    let mut game =
        table("Babylon B1: Sawmill, Glassworks | Giza A0 | Rhodes A0", (Age::First, 6), ["Loom, Press", "", ""]);
    game.round(&[(ME, stage("Loom"))]);
    assert_eq!((game.position.phase, game.position.age), (Phase::SeventhCard, Age::First));
    assert_eq!(game.choose(LEFT, sell("Altar")), Err(Refusal::NotYourTurn));
    game.round(&[(ME, build("Press"))]);
    assert_eq!((game.mine().cards.contains(card("Press")), game.position.age), (true, Age::Second));
}

#[test]
fn case_41_the_seventh_card_is_paid_with_what_the_sixth_brought() {
    let mut game = table("Babylon B2 | Giza A0 | Rhodes A0", (Age::First, 6), ["Tavern, Baths", "", ""]);
    game.mine().coins = Coins(0);
    game.round(&[(ME, build("Tavern"))]);
    game.round(&[(ME, build("Baths"))]);
    assert_eq!(game.mine().coins, Coins(3));
}

#[test]
fn case_42_both_last_cards_can_be_sold() {
    let mut game = table("Babylon B2 | Giza A0 | Rhodes A0", (Age::First, 6), ["Tavern, Baths", "", ""]);
    game.round(&[(ME, sell("Tavern"))]);
    game.round(&[(ME, sell("Baths"))]);
    assert_eq!(game.mine().coins, Coins(3 + 6));
    assert!(cards("Tavern, Baths").iter().all(|card| game.position.pile.contains(card)));
}

#[test]
fn case_43_a_card_sold_on_the_same_turn_can_be_taken() {
    let mut game = table("Halicarnassus B0: Foundry | Giza A0 | Rhodes A0", (Age::Second, 3), ["", "Walls", ""]);
    game.round(&[(ME, stage("Altar")), (LEFT, sell("Walls"))]);
    assert_eq!((game.own(ME).pile, game.own(LEFT).pile), (cards("Altar, Walls"), vec![]));
    assert_eq!(game.choose(ME, take("Palace")), Err(Refusal::NotInPile));
    game.round(&[(ME, take("Walls"))]);
    assert_eq!((game.mine().shields(&CATALOG), game.mine().coins, game.position.turn), (Shields(2), Coins(3), 4));
    assert_eq!((game.position.pile.clone(), game.own(ME).pile), (cards("Altar"), vec![]));
}

#[test]
fn case_44_the_seventh_card_comes_before_the_pile_and_both_before_the_conflicts() {
    let babylon = "Babylon B2: Brickyard, Lumber Yard, Stone Pit, Ore Vein, Glassworks, Press, Loom";
    for (seventh, is_in_pile) in [(sell("Palace"), true), (build("Palace"), false), (stage("Palace"), false)] {
        let text = format!("Halicarnassus B0: Foundry | {babylon} | Rhodes A0");
        let mut game = table(&text, (Age::Third, 6), ["Altar, Arsenal", "Altar, Palace", ""]);
        game.round(&[(ME, stage("Altar")), (LEFT, sell("Altar"))]);
        assert_eq!(game.position.asked, [LEFT]);
        game.round(&[(LEFT, seventh)]);
        assert_eq!(game.own(ME).pile.contains(&card("Palace")), is_in_pile);
        game.round(&[(ME, take("Arsenal"))]);
        assert_eq!(game.view(Viewer::Spy).scores[0].conflicts, Points(10));
    }
}

#[test]
fn case_45_a_pick_that_cannot_be_made_is_lost() {
    let text = "Halicarnassus B0: Foundry, Altar | Giza A0 | Rhodes A0";
    let mut empty = table(text, (Age::First, 1), [""; 3]);
    let mut owned = empty.clone();
    empty.round(&[(ME, stage("Altar")), (LEFT, build("Altar")), (RIGHT, build("Altar"))]);
    owned.round(&[(ME, stage("Altar"))]);
    assert_eq!(owned.view(Viewer::Player(ME)).choices(), [Choice::Decline]);
    assert_eq!(owned.choose(ME, take("Altar")), Err(Refusal::AlreadyBuilt));
    owned.round(&[]);
    for mut game in [empty, owned] {
        game.round(&[]);
        let view = game.view(Viewer::Spy);
        assert_eq!(
            (view.phase, view.turn, view.scores[0].wonder, view.cities[0].cards.len()),
            (Phase::Cards, 3, Points(2), 2)
        );
    }
}

#[test]
fn case_46_a_card_from_the_pile_comes_after_the_payout() {
    let mut game =
        table("Giza A0 | Halicarnassus B0: Foundry | Rhodes A0", (Age::Second, 1), ["Vineyard", "", "Quarry"]);
    game.round(&[(ME, build("Vineyard")), (LEFT, stage("Altar")), (RIGHT, sell("Quarry"))]);
    game.round(&[(LEFT, take("Quarry"))]);
    assert_eq!(game.mine().coins, Coins(3 + 1));
}

#[test]
fn case_48_a_copied_guild_scores_once_and_conflicts_are_not_run_again() {
    let text = "Olympia B3: Altar, Baths, Walls | Giza A0: Magistrates Guild, Altar, Baths, Temple | Rhodes A0: Altar, Spies Guild";
    let mut game = table(text, (Age::Third, 6), [""; 3]);
    game.round(&[]);
    let before = game.view(Viewer::Spy);
    assert_eq!(game.own(ME).guilds, [(card("Magistrates Guild"), Points(4)), (card("Spies Guild"), Points(0))]);
    assert_eq!(game.choose(ME, Choice::Copy { card: card("Temple") }), Err(Refusal::NoSuchGuild));
    game.round(&[]);
    let after = game.view(Viewer::Spy);
    assert_eq!(after.scores[0], Score { guilds: Points(4), conflicts: Points(10), ..before.scores[0] });
    assert_eq!((&after.scores[1..], after.cities[0].conflicts), (&before.scores[1..], before.cities[0].conflicts));
    assert_eq!(game.choose(ME, Choice::Copy { card: card("Spies Guild") }), Err(Refusal::GameOver));
}

#[test]
fn case_49_a_copy_is_no_purple_card_and_may_be_a_wildcard() {
    let cities =
        cities("Olympia B3: Mine, Quarry, Loom, Lodge | Giza A0: Shipowners Guild | Rhodes A0: Scientists Guild");
    let worth = ["Shipowners Guild", "Scientists Guild"].map(|guild| around(&cities).worth_of_copy(card(guild)));
    assert_eq!(worth, [Points(3), Points(4 - 1)]);
}

#[test]
fn case_50_with_no_guild_to_copy_the_game_ends() {
    let mut game = table("Olympia B3: Spies Guild | Giza A0 | Rhodes A0", (Age::Third, 6), [""; 3]);
    game.round(&[]);
    assert_eq!(game.outcome().unwrap().scores[0], 5 + 2);
}
