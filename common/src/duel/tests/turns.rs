//! What a turn does, and what a city scores.

use super::*;

#[test]
fn the_tables_are_those_of_the_base_game() {
    assert_eq!([1, 2, 3].map(|age| CardId::deck(age).len()), [23, 23, 20]);
    assert_eq!([CardId::coloured(Colour::Purple).len(), WonderId::count(), TokenId::count()], [7, 12, 10]);
    assert_eq!(Set::<CardId>::all().iter().filter(|id| id.card().chained_from.is_some()).count(), 17);
}

#[test]
fn each_slot_is_covered_by_those_that_the_rules_list() {
    for (age, listed) in [
        (1, "2 3;3 4;5 6;6 7;7 8;9 10;10 11;11 12;12 13;14 15;15 16;16 17;17 18;18 19;;;;;;"),
        (2, "6;6 7;7 8;8 9;9 10;10;11;11 12;12 13;13 14;14;15;15 16;16 17;17;18;18 19;19;;"),
        (3, "2 3;3 4;5 6;6 7;7 8;9;9;10;10;11 12;13 14;15;15 16;16 17;17;18;18 19;19;;"),
    ] {
        let covers = |slot: usize, cover: usize| {
            let pair = std::array::from_fn(|at| if at == slot || at == cover { Slot::Back } else { Slot::Taken });
            Layout::new(age, pair).uncovered_by(cover).any(|uncovered| uncovered == slot)
        };
        let covering = |slot| Vec::from_iter((0..SLOTS).filter(|cover| covers(slot, *cover)).map(|it| it.to_string()));
        assert_eq!(Vec::from_iter((0..SLOTS).map(|slot| covering(slot).join(" "))).join(";"), listed);
    }
}

#[test]
fn economy_gets_the_trade_and_not_the_printed_coins() {
    assert_eq!(
        position(&["Customs House"], &["Economy"]).with_coins(4, 0).after_building("Caravansery").coins(),
        [0, 2]
    );
}

#[test]
fn a_discard_counts_only_the_yellow_cards_of_ones_own_city() {
    let after = position(&["Tavern", "Forum"], &["Brewery"]).with_coins(0, 0).after_discarding("Customs House");
    assert_eq!(after.coins(), [4, 0]);
}

#[test]
fn urbanism_pays_for_a_chain_and_a_card_counts_itself() {
    assert_eq!(
        position(&["Tavern", "Forum", "Urbanism"], &[]).with_coins(0, 0).after_building("Lighthouse").coins(),
        [7, 0]
    );
}

#[test]
fn the_coins_that_a_wonder_brings_cannot_pay_for_it() {
    let mut position = position(&[], &[]).with_coins(7, 7).offering("Altar");
    let wonder = id("The Temple of Artemis");
    position.cities[0].unbuilt.insert(wonder);
    assert_eq!(position.check(Choice::Wonder { card: id("Altar"), wonder }), Err(Refusal::TooDear { price: 8 }));
}

#[test]
fn one_build_may_set_off_both_looting_tokens() {
    let after = position(&["Strategy"], &[]).with_lead(2).with_coins(10, 6).after_building("Arsenal");
    assert_eq!((after.pawn, after.coins(), after.city(OTHER).looting), (6, [0, 0], [false; 2]));
}

#[test]
fn a_looting_token_serves_once() {
    let mut position = position(&[], &[]).with_lead(1);
    position.cities[1].looting = [false, true];
    let after = position.after_building("Walls");
    assert_eq!((after.pawn, after.city(OTHER).coins), (3, 20));
}

#[test]
fn strategy_adds_nothing_to_a_wonder_and_a_card_must_be_destroyed() {
    let after = position(&["Strategy"], &["Sawmill", "Press"])
        .with_lead(2)
        .with_coins(20, 5)
        .after_wonder("The Statue of Zeus");
    assert_eq!((after.pawn, after.city(OTHER).coins), (3, 3));
    assert_eq!(after.choices(), [Choice::Destroy { card: id("Sawmill") }]);
    let after = after.after(after.choices()[0]);
    assert_eq!((after.pile, after.city(OTHER).makes(Resource::Wood)), (set(&["Sawmill"]), 0));
}

#[test]
fn a_revived_card_is_no_chain_and_may_make_a_pair() {
    let position =
        Position { pile: set(&["Library"]), ..position(&["Scriptorium", "Urbanism"], &[]).with_coins(10, 0) };
    let after = position.after_wonder("The Mausoleum").after(Choice::Revive { card: id("Library") });
    assert_eq!((after.coins(), after.pile.len(), after.phase, after.chooser), ([0, 0], 0, Phase::Token, ME));
}

#[test]
fn the_mausoleum_asks_nothing_of_an_empty_pile() {
    let after = position(&[], &[]).after_wonder("The Mausoleum");
    assert_eq!((after.phase, after.chooser, after.pile.len()), (Phase::Cards, OTHER, 0));
}

#[test]
fn law_from_the_great_library_wins_and_only_its_builder_saw_the_draw() {
    let drawing = position(&["Workshop", "Apothecary", "Scriptorium", "Pharmacist", "Academy"], &[])
        .after_wonder("The Great Library");
    let drawing = Position { drawn: set(&["Law", "Economy", "Masonry"]), ..drawing };
    let shown = [Viewer::Player(ME), Viewer::Player(OTHER), Viewer::Spy]
        .map(|viewer| View::of(&drawing, viewer, &[]).offered.len());
    assert_eq!(shown, [3, 0, 0]);
    let after = drawing.after(Choice::Token { token: id("Law") });
    assert_eq!((after.victory, after.has_won), (Some(Victory::Science), [true, false]));
}

#[test]
fn theology_gives_one_replay_and_none_with_the_library_that_brings_it() {
    let after = position(&["Theology"], &[]).after_wonder("The Sphinx");
    assert_eq!(after.chooser, ME);
    let card = id("Theater");
    let mut again = after;
    again.layout.turn_up(SLOTS - 2, card);
    assert_eq!(again.after(Choice::Build { card }).chooser, OTHER);

    let drawing = Position { drawn: set(&["Theology"]), ..position(&[], &[]).after_wonder("The Great Library") };
    assert_eq!(drawing.after(Choice::Token { token: id("Theology") }).chooser, OTHER);
}

#[test]
fn the_seventh_wonder_takes_the_eighth_out_of_the_game() {
    let mut position =
        position(&["The Pyramids", "Piraeus", "The Colossus"], &["The Mausoleum", "Circus Maximus", "The Appian Way"]);
    position.cities[1].unbuilt = set(&["The Great Library"]);
    let after = position.after_wonder("The Sphinx");
    assert_eq!((after.city(OTHER).unbuilt.len(), after.chooser), (0, ME));
}

#[test]
fn a_replay_is_lost_with_an_ages_last_card_and_the_weaker_says_who_begins() {
    let after = position(&[], &[]).with_lead(1).ending(1).after_wonder("The Sphinx");
    assert_eq!((after.phase, after.chooser, after.layout.age()), (Phase::Starter, OTHER, 2));
    let begun = after.after(Choice::Starter { seat: ME });
    assert_eq!((begun.chooser, begun.after(begun.choices()[0]).chooser), (ME, OTHER));
}

#[test]
fn with_the_pawn_in_the_middle_the_last_player_says_who_begins() {
    let after = position(&[], &[]).ending(2).after_discarding("Forum");
    assert_eq!(
        (after.chooser, after.choices()),
        (ME, vec![Choice::Starter { seat: ME }, Choice::Starter { seat: OTHER }])
    );
}

#[test]
fn a_victory_ends_the_game_before_any_choice_or_card_is_shown() {
    let mut position = position(&[], &["Sawmill"]).with_lead(8);
    position.layout = Layout::new(2, [Slot::Back; SLOTS]);
    let after = position.after_wonder("The Statue of Zeus");
    assert_eq!((after.phase, after.victory, after.pawn), (Phase::Over, Some(Victory::Military), 9));
    assert_eq!(after.layout.slots()[17], Slot::Back);
}

#[test]
fn the_shipowners_count_brown_and_grey_in_one_city() {
    let position =
        position(&["Quarry", "Clay Pool", "Sawmill"], &["Lumber Yard", "Press", "Glassworks", "Glassblower"]);
    let price = position.card_price(ME, id("Shipowners Guild")).total();
    let after = position.after_building("Shipowners Guild");
    assert_eq!((after.city(ME).coins + price - 20, after.score(ME).guilds), (4, 4));
}

#[test]
fn a_score_adds_guilds_tokens_wonders_coins_and_the_lead() {
    let own = ["Moneylenders Guild", "Builders Guild", "Mathematics", "Agriculture", "Law", "The Pyramids"];
    let score = position(&own, &["Piraeus", "The Sphinx", "The Colossus"]).with_coins(5, 14).with_lead(3).score(ME);
    assert_eq!((score.parts(), score.total()), ([0, 0, 0, 10, 9, 13, 1, 5], 38));
}

#[test]
fn blue_points_break_a_tie_and_else_both_win() {
    let end = |own, other, coins| position(own, other).with_coins(0, coins).ending(3).after_discarding("Port");
    let after = end(&["Altar", "Theater"], &["Baths"], 9);
    assert_eq!(([ME, OTHER].map(|seat| after.score(seat).total()), after.has_won), ([6, 6], [true, false]));
    assert_eq!(end(&["Altar"], &["Baths"], 0).has_won, [true, true]);
}

#[test]
fn a_seat_is_near_a_victory_that_one_build_could_bring() {
    let near = |own, lead| position(own, &[]).with_lead(lead).is_near_capital(ME);
    assert_eq!([near(&[], 7), near(&[], 8), near(&["Strategy"], 7)], [false, true, true]);
    let scholar = position(&["Workshop", "Apothecary", "Scriptorium", "Pharmacist", "Law"], &["Academy"]);
    assert_eq!([ME, OTHER].map(|seat| scholar.is_near_discovery(seat)), [true, false]);
}
