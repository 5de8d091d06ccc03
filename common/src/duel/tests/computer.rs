//! The computer's tactics, checked against the real deal by trying every move.

use super::*;

/// Whether a seat has won, or wins with the choices that its turn calls for. It leaves out the Great Library's luck.
fn has_winning_turn(game: &Duel, seat: Seat, may_take_card: bool) -> bool {
    let position = &game.position;
    match position.phase {
        Phase::Over => position.has_won(seat) && !position.has_won(opponent(seat)),
        Phase::Library => false,
        phase if position.chooser != seat || (phase == Phase::Cards && !may_take_card) => false,
        phase => {
            let may_take_card = may_take_card && phase != Phase::Cards;
            position.choices().into_iter().any(|choice| has_winning_turn(&after(game, choice), seat, may_take_card))
        }
    }
}

fn after(game: &Duel, choice: Choice) -> Duel {
    let mut next = game.clone();
    next.apply(game.position.chooser, choice.into()).unwrap_or_else(|refusal| panic!("{choice:?}: {refusal}"));
    next
}

/// Whether the opponent can then take a card or a wonder that wins, even after a replay.
fn is_dangerous(game: &Duel, seat: Seat) -> bool {
    let other = opponent(seat);
    let wins_later = |choice: &Choice| has_winning_turn(&after(game, *choice), other, true);
    has_winning_turn(game, other, true) || (game.may_act(other) && game.position.choices().iter().any(wins_later))
}

#[test]
fn the_search_takes_a_win_in_one_move_and_stops_one_however_little_time_it_has() {
    let mut rng = Rng::seed_from_u64(0);
    let mut wins = 0;
    let mut rescues = 0;
    for game in (0..400).flat_map(random_game).filter(|game| game.position.phase == Phase::Cards) {
        let position = game.position;
        if ![ME, OTHER].iter().any(|seat| position.is_near_capital(*seat) || position.is_near_discovery(*seat)) {
            continue;
        }
        let seat = position.chooser;
        let choice = bot::by_search(&Position::from(&game.view(Viewer::Player(seat))), 1, &mut rng).unwrap();
        if has_winning_turn(&game, seat, true) {
            assert!(has_winning_turn(&after(&game, choice), seat, false), "{choice:?} in {position:?}");
            wins += 1;
            continue;
        }
        let outcomes: Vec<_> = position.choices().into_iter().map(|choice| after(&game, choice)).collect();
        let is_surely_safe =
            |next: &Duel| next.position.seen == position.seen && !next.may_act(seat) && !is_dangerous(next, seat);
        if outcomes.iter().any(is_surely_safe)
            && outcomes.iter().any(|next| has_winning_turn(next, opponent(seat), true))
        {
            assert!(!has_winning_turn(&after(&game, choice), opponent(seat), true), "{choice:?} in {position:?}");
            rescues += 1;
        }
    }
    assert!(wins > 20 && rescues > 20, "{wins} wins and {rescues} rescues");
}

#[test]
fn a_view_that_no_game_gave_is_survived() {
    let mut rng = Rng::seed_from_u64(0);
    let views: Vec<_> = (0..3).flat_map(random_game).map(|game| game.view(Viewer::Spy)).collect();
    for _ in 0..300 {
        let [mut view, other] = [(); 2].map(|()| views.choose(&mut rng).unwrap().clone());
        view.phase = other.phase;
        view.offered = other.offered;
        view.cities[0] = other.cities[1].clone();
        view.cities[1].coins = *[0, u16::MAX].choose(&mut rng).unwrap();
        let position = Position::from(&view);
        assert_eq!(bot::by_search(&position, 3, &mut rng).is_some(), !position.choices().is_empty());
    }
}
