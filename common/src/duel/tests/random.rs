//! What holds in every game of random play.

use super::*;

const GAMES: u64 = 60;

#[test]
fn every_card_is_in_exactly_one_place_and_the_log_accounts_for_every_coin() {
    for game in (0..GAMES).flat_map(random_game) {
        let position = &game.position;
        let buried = game.deeds().iter().filter_map(|deed| match deed.choice {
            Choice::Wonder { card, .. } => Some(card),
            _ => None,
        });
        let mut gone: Vec<_> = buried.chain(position.pile.iter()).collect();
        gone.extend(position.cities.iter().flat_map(|city| city.cards.iter()));
        assert_eq!(gone.len() + position.layout.cards_left(), SLOTS * usize::from(position.layout.age()));
        gone.extend(position.layout.slots().iter().filter_map(|slot| slot.card()));
        assert_eq!((gone.len(), Set::from_iter(gone.iter().copied())), (position.seen.len(), position.seen));

        for seat in [ME, OTHER] {
            let change = |deed: &Deed| match deed.seat == seat {
                true => i32::from(deed.earned) - i32::from(deed.price.map_or(0, Price::total)),
                false => i32::from(deed.to_opponent) - i32::from(deed.looted),
            };
            assert_eq!(7 + game.deeds().iter().map(change).sum::<i32>(), i32::from(position.city(seat).coins));
        }
    }
}

#[test]
fn the_choosers_view_gives_the_position_back() {
    for game in (0..GAMES).flat_map(random_game).filter(|game| game.outcome().is_none()) {
        let text = serde_json::to_string(&game.view(Viewer::Player(game.position.chooser))).unwrap();
        let view: View = serde_json::from_str(&text).unwrap();
        assert!(view.is_sound());
        assert_eq!(Position { seen: game.position.seen, ..Position::from(&view) }, game.position);
    }
}

#[test]
fn exactly_the_listed_choices_hold() {
    let wonders = || Set::<WonderId>::all().iter();
    let mut every: Vec<_> = (0..4).map(|seat| Choice::Starter { seat: Seat(seat) }).collect();
    every.extend(wonders().map(|wonder| Choice::Draft { wonder }));
    every.extend(Set::all().iter().map(|token| Choice::Token { token }));
    for card in Set::all().iter() {
        every.extend([
            Choice::Build { card },
            Choice::Discard { card },
            Choice::Destroy { card },
            Choice::Revive { card },
        ]);
        every.extend(wonders().map(|wonder| Choice::Wonder { card, wonder }));
    }
    for Duel { position, .. } in (0..8).flat_map(random_game) {
        let listed = position.choices();
        assert!(every.iter().all(|choice| position.check(*choice).is_ok() == listed.contains(choice)), "{position:?}");
    }
}

#[test]
fn random_play_meets_every_phase_and_every_victory() {
    let games: Vec<_> = (0..10 * GAMES).flat_map(random_game).collect();
    for phase in [Phase::Token, Phase::Library, Phase::Destroy, Phase::Revive, Phase::Starter] {
        assert!(games.iter().any(|game| game.position.phase == phase), "{phase}");
    }
    for victory in [Victory::Military, Victory::Science, Victory::Civilian] {
        assert!(games.iter().any(|game| game.position.victory == Some(victory)), "{victory:?}");
    }
}
