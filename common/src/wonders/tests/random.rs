//! What holds in any game, whatever is chosen.

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha20Rng;

use super::*;
use crate::game::Change;

/// Plays a game at random, and shows it to `inspect` before and after each round. Sales are rare, so that cities grow.
fn play(players: u8, seed: u16, mut inspect: impl FnMut(&Wonders, &Wonders, &Report)) {
    let mut rng = ChaCha20Rng::seed_from_u64(u64::from(seed) * 8 + u64::from(players));
    let variant =
        Variant { sides: [Sides::Random, Sides::Choice, Sides::B][usize::from(seed % 3)], seven_cards: seed % 5 == 4 };
    let save = Save::deal(CATALOG.clone(), variant, players.into(), Seed(rand::RngExt::random(&mut rng)));
    let mut game = Wonders::start(&save.expect("so many can play"));
    while game.outcome().is_none() {
        let before = game.clone();
        for &seat in &before.position.asked {
            let choices = game.view(Viewer::Player(seat)).choices();
            let weight = |choice: &Choice| if matches!(choice, Choice::Sell { .. }) { 1 } else { 5 };
            let choice = *choices.choose_weighted(&mut rng, weight).expect("an asked seat has a choice");
            if let Change::Resolved(report) = game.apply(seat, choice.into()).expect("a listed choice is legal") {
                inspect(&before, &game, &report);
            }
        }
    }
}

fn check_cards(game: &Wonders) {
    let position = &game.position;
    let built = position.cities.iter().flat_map(|city| city.cards.iter());
    let mut found: Vec<_> = [position.hands.concat(), position.buried.concat(), position.pile.clone()].concat();
    found.extend(built);
    let mut dealt = position.decks[..=position.age.index()].concat();
    found.sort();
    dealt.sort();
    assert_eq!(found, dealt);
    assert!(
        position.cities.iter().zip(&position.buried).all(|(city, buried)| usize::from(city.stages) == buried.len())
    );
}

/// Works each treasury out again from the cards, with none of the report's sums but what went to the neighbours.
fn check_coins(before: &Wonders, after: &Wonders, report: &Report) {
    let mut coins: Vec<_> = before.position.cities.iter().map(|city| i64::from(city.coins.0)).collect();
    for &Deed { seat, act, card, paid, bank, earned } in &report.deeds {
        let city = &before.position.cities[seat.index()];
        let now = after.position.around(&CATALOG, seat);
        let (cost, income) = match (act, card.map(|card| &CATALOG[card]), city.next_stage(&CATALOG)) {
            (Act::Build, Some(card), _) => (card.cost.coins, now.income(&card.gives)),
            (Act::Chain | Act::FreeBuild | Act::Take, Some(card), _) => (Coins(0), now.income(&card.gives)),
            (Act::Stage, None, Some(stage)) => (stage.cost.coins, now.income(&stage.gives)),
            (Act::Sell, None, _) => (Coins(0), Coins(3)),
            _ => (Coins(0), Coins(0)),
        };
        assert!(cost + paid.total() <= city.coins && (bank, earned) == (cost, income));
        coins[seat.index()] += i64::from(income.0) - i64::from(cost.0) - i64::from(paid.total().0);
        let players = coins.len();
        coins[(seat.index() + 1) % players] += i64::from(paid.left.0);
        coins[(seat.index() + players - 1) % players] += i64::from(paid.right.0);
    }
    assert_eq!(after.position.cities.iter().map(|city| i64::from(city.coins.0)).collect::<Vec<_>>(), coins);
}

#[test]
fn cards_and_coins_are_accounted_for_in_1000_games_at_each_table_size() {
    for players in PLAYERS {
        let mut acts = Vec::new();
        for seed in 0..1000 {
            play(players, seed, |before, after, report| {
                check_cards(after);
                check_coins(before, after, report);
                for deed in &report.deeds {
                    acts.extend(Some(deed.act).filter(|act| !acts.contains(act)));
                }
            });
        }
        assert_eq!(acts.len(), 9, "every kind of act was met, and not only {acts:?}");
    }
}

#[test]
fn listing_the_choices_agrees_with_checking_one() {
    for (seed, players) in (0..10).zip(PLAYERS.cycle()) {
        play(players, seed, |game, _, _| {
            let pays = || {
                (0..15)
                    .flat_map(|left| (0..15).map(move |right| Some(Payment { left: Coins(left), right: Coins(right) })))
            };
            let seat = game.position.asked[0];
            let mut all = vec![Choice::Side { side: Side::A }, Choice::Side { side: Side::B }, Choice::Decline];
            for (card, _) in CATALOG.cards() {
                all.extend([
                    Choice::FreeBuild { card },
                    Choice::Sell { card },
                    Choice::Take { card },
                    Choice::Copy { card },
                ]);
                all.extend(pays().flat_map(|pay| [Choice::Build { card, pay }, Choice::Stage { card, pay }]));
            }
            all.retain(|choice| game.position.check(&CATALOG, seat, *choice).is_ok());
            let listed = game.view(Viewer::Player(seat)).choices();
            assert!(
                listed.len() == all.len() && all.iter().all(|choice| listed.contains(choice)),
                "{listed:?} {all:?}"
            );
        });
    }
}

#[test]
fn no_view_changes_when_every_card_that_it_may_not_see_does() {
    let mut rng = ChaCha20Rng::seed_from_u64(0);
    for (seed, players) in (0..40).zip(PLAYERS.cycle()) {
        play(players, seed, |game, _, _| {
            for viewer in Seat::all(players).map(Viewer::Player).chain([Viewer::Spy]) {
                let mut other = game.clone();
                let is_hidden = |(seat, _): &(Seat, _)| viewer != Viewer::Player(*seat);
                let sees_pile =
                    game.position.phase == Phase::Discards && viewer == Viewer::Player(game.position.asked[0]);
                let position = &mut other.position;
                let zones =
                    Seat::all(players).zip(&mut position.hands).chain(Seat::all(players).zip(&mut position.buried));
                let hidden = zones.filter(is_hidden).map(|(_, zone)| zone).chain(&mut position.decks);
                for card in hidden.flatten() {
                    card.0 = (card.0 + 1) % 75;
                }
                position.pile.shuffle(&mut rng);
                for card in position.pile.iter_mut().filter(|_| !sees_pile) {
                    card.0 = (card.0 + 1) % 75;
                }
                assert_eq!(other.view(viewer), game.view(viewer));
            }
        });
    }
}

#[test]
fn a_guess_has_only_deals_that_fit_what_the_seat_has_seen() {
    let mut certain = 0;
    let mut varied = 0;
    for (seed, players) in (0..100).zip(PLAYERS.cycle()) {
        play(players, seed, |game, _, _| {
            let seat = game.position.asked[0];
            let view = game.view(Viewer::Player(seat));
            let guesses =
                [0, 1].map(|seed| view.guess(Seed([seed; 32])).expect("the true deal fits, at least").position);
            varied += usize::from(guesses[0].hands != guesses[1].hands);
            for position in guesses {
                // The seat could not tell the guess from the game, and the guess is a whole game in itself.
                assert_eq!(Wonders::with(game, position.clone()).view(Viewer::Player(seat)), view);
                let cards = |position: &position::Position| {
                    let built = position.cities.iter().flat_map(|city| city.cards.iter());
                    let mut all =
                        [position.hands.concat(), position.buried.concat(), position.pile.clone(), built.collect()]
                            .concat();
                    all.sort();
                    all.into_iter().partition::<Vec<_>, _>(|card| CATALOG[*card].colour == Colour::Purple)
                };
                let (guilds, others) = cards(&position);
                let (true_guilds, true_others) = cards(&game.position);
                assert_eq!(
                    (CardSet::from(guilds).len(), others, &position.takers),
                    (true_guilds.len(), true_others, &game.position.takers)
                );

                // A hand that it passed on has nothing new in it, and is known whole if nothing left it face down.
                let turns = || {
                    view.own
                        .iter()
                        .flat_map(|own| &own.memory)
                        .filter(|round| round.age == view.age && round.phase == Phase::Cards)
                };
                let mut holder = seat;
                for passed in turns()
                    .filter(|round| round.turn < view.turn)
                    .collect::<Vec<_>>()
                    .into_iter()
                    .rev()
                    .take(usize::from(players) - 1)
                {
                    holder = view.age.passes_to().seat(holder, players);
                    let [mut guessed, mut held] =
                        [&position, &game.position].map(|it| it.hands[holder.index()].clone());
                    assert!(guessed.len() == held.len() && guessed.iter().all(|card| passed.saw.contains(card)));
                    if turns()
                        .filter(|round| round.turn >= passed.turn)
                        .flat_map(|round| &round.acts)
                        .all(|(by, _, card)| *by == seat || card.is_some())
                    {
                        guessed.sort();
                        held.sort();
                        assert_eq!(guessed, held);
                        certain += 1;
                    }
                }
            }
        });
    }
    assert!(certain > 100 && varied > 100, "{certain} {varied}");
}
