//! Every way in which a game ends.

use super::*;

#[test]
fn the_last_unit_dies_inside_a_truck_and_the_game_ends_once() {
    let mut play = Play::on_turn(3, "P armour1, P truck2:hp=2(infantry2), P armour1, P hq1:repair=0");
    play.order(1, 1, 0).unwrap();
    play.order(4, 1, 0).unwrap();
    let events = play.resolve();
    assert_eq!((events.len(), events[0].destroyed()), (1, &[UnitId(2), UnitId(3)][..]));
    assert!(play.rows().ends_with("hq1:repair=0"), "nothing happens after a win");
    assert_eq!(play.0.apply(Seat(1), Command::EndTurn { turn: None }), Err(Refusal::GameOver));
    play.0.forfeit(Seat(1));
    play.0.agree_draw();
    assert_eq!(play.ending(), Some((Some(Side::One), Some(Reason::Destruction))));
    assert_eq!(play.0.situation().turn, Turn(3));
}

#[test]
fn the_last_unit_dies_in_a_captured_building() {
    let mut play = Play::on_turn(2, "P infantry1, P hospital2(infantry2), P, P infantry1");
    play.order(1, 1, 0).unwrap();
    play.order(3, 2, 0).unwrap();
    assert_eq!(play.resolve().len(), 1);
    assert_eq!(play.ending(), Some((Some(Side::One), Some(Reason::Destruction))));
}

#[test]
fn an_attacker_can_lose_the_game_to_a_counter() {
    let mut play = Play::on_turn(3, "P infantry1:hp=1, P cavalry2");
    play.order(1, 1, 0).unwrap();
    play.resolve();
    assert_eq!(play.ending(), Some((Some(Side::Two), Some(Reason::Destruction))));
}

#[test]
fn only_the_enemys_headquarters_wins_and_only_if_agreed() {
    let won = Some((Some(Side::One), Some(Reason::Headquarters)));
    for (hq_wins, owner, ending) in [("yes", 2, won), ("no", 2, None), ("yes", 0, None), ("yes", 1, None)] {
        let mut play = Play::on_turn(2, &format!("hq-wins: {hq_wins}\nP infantry1, P hq{owner}, P infantry2"));
        play.order(1, 1, 0).unwrap();
        play.resolve();
        assert_eq!(play.ending(), ending);
        assert_eq!(play.rows(), "P, P hq1(infantry1:id=1), P infantry2:id=2");
    }
}

#[test]
fn the_turn_limit_counts_units_then_life_and_experience() {
    for (rows, winner) in [
        ("P truck1:hp=1(infantry1:hp=1), P armour2", Some(Side::One)),
        ("P infantry1, P infantry2:hp=19:xp=2", Some(Side::Two)),
        ("P infantry1, P infantry2:hp=19:xp=1", None),
    ] {
        let mut play = Play::on_turn(4, &format!("turn-limit: 5\n{rows}"));
        play.resolve();
        assert_eq!(play.ending(), None);
        play.resolve();
        assert_eq!(play.ending(), Some((winner, Some(Reason::TurnLimit))));
        assert_eq!(play.0.situation().turn, Turn(5));
    }
}

#[test]
fn resigning_loses_and_a_draw_can_be_agreed() {
    let mut play = Play::on_turn(2, "P infantry1, P infantry2");
    play.0.forfeit(Seat(1));
    assert_eq!(play.ending(), Some((Some(Side::Two), Some(Reason::Resignation))));
    let mut play = Play::on_turn(2, "P infantry1, P infantry2");
    play.0.agree_draw();
    assert_eq!(play.ending(), Some((None, Some(Reason::Agreement))));
}

#[test]
fn a_save_in_which_a_side_has_no_unit_is_over() {
    assert_eq!(Play::on_turn(2, "P infantry1, P").ending(), Some((Some(Side::One), Some(Reason::Destruction))));
}
