//! Attacks, counter-attacks and experience.

use super::*;

#[test]
fn fresh_units_deal_the_damage_of_the_manual() {
    let targets = ["infantry", "elite", "cavalry", "armour", "light", "heavy", "truck"];
    for (attacker, row) in [
        ("infantry", [6, 5, 5, 4, 6, 5, 5]),
        ("elite", [7, 6, 6, 5, 7, 6, 6]),
        ("cavalry", [3, 3, 3, 2, 3, 3, 3]),
        ("armour", [9, 8, 8, 6, 9, 8, 8]),
        ("light", [9, 8, 8, 6, 9, 8, 8]),
        ("heavy", [13, 12, 12, 10, 13, 12, 12]),
    ] {
        let damage = targets.map(|target| {
            let play = Play::on_turn(3, &format!("P {attacker}1, P {target}2"));
            Rules::classic().damage(&play.unit(1), &play.unit(2)).0
        });
        assert_eq!(damage, row, "{attacker}");
    }
}

#[test]
fn the_tables_agree_with_whole_number_arithmetic_in_every_state() {
    let rules = Rules::classic();
    let target = Play::on_turn(3, "P armour1:xp=3, P truck2").unit(1);
    for (_, kind) in rules.units() {
        let mut unit = Play::on_turn(3, &format!("P {}1, P truck2", kind.code)).unit(1);
        let life = kind.life.0;
        let max_xp = kind.max_xp.0;
        for (hp, xp) in (1..=life).flat_map(|hp| (0..=max_xp).map(move |xp| (hp, xp))) {
            unit.life = Life(hp);
            unit.xp = Experience(xp);
            let points = |base: Points| (base.0 * (2 * max_xp + xp) * (life + hp)).div_ceil(4 * max_xp * life);
            let attack = points(kind.attack);
            assert_eq!(rules.attack_points(&unit).0, attack);
            assert_eq!(rules.counter_points(&unit).0, points(kind.counter));
            assert_eq!(rules.defence_points(&unit).0, (kind.defence.0 * (2 * max_xp + xp)).div_ceil(2 * max_xp));
            assert_eq!(rules.damage(&unit, &target).0, (3 * attack * attack).div_ceil(2 * (attack + 9)));
        }
    }
}

#[test]
fn a_survivor_strikes_back_with_its_reduced_life_and_both_learn() {
    let mut play = Play::on_turn(3, "P armour1:xp=4, P cavalry2");
    play.order(1, 1, 0).unwrap();
    play.resolve();
    assert_eq!(play.rows(), "P armour1:id=1:hp=17:xp=4, P cavalry2:id=2:hp=7:xp=1");
}

#[test]
fn no_counter_comes_from_outside_the_targets_own_range() {
    for rows in ["P elite1, M, P infantry2", "P elite1, P light2"] {
        let mut play = Play::on_turn(3, rows);
        play.order(1, play.unit(2).cell.column, 0).unwrap();
        play.resolve();
        assert_eq!(play.unit(1).life, Life(20), "{rows}");
    }
}

#[test]
fn each_illegal_attack_has_its_cause() {
    let mut play =
        Play::on_turn(3, "P light1, P infantry2, P hq2(elite2), P, P, P cavalry2\nP truck1(elite1), P, P, P, P, P");
    assert_eq!(play.order(1, 1, 0), Err(Refusal::OutOfRange));
    assert_eq!(play.order(1, 5, 0), Err(Refusal::OutOfRange));
    assert_eq!(play.order(1, 2, 0), Err(Refusal::NoTarget));
    assert_eq!(play.order(1, 3, 0), Err(Refusal::NoTarget));
    assert_eq!(play.order(1, 0, 1), Err(Refusal::NoTarget));
    assert_eq!(play.order(5, 1, 0), Err(Refusal::CannotAttack));
    assert_eq!(play.order(6, 1, 0), Err(Refusal::InsideHost));
}

#[test]
fn an_attack_on_the_dead_is_dropped_as_forecast_and_earns_nothing() {
    let mut play = Play::on_turn(3, "P armour1, P light2, P armour1, P elite1, P infantry2");
    for unit in [1, 3, 4] {
        play.order(unit, 1, 0).unwrap();
    }
    let forecast = play.0.plan(Side::One).forecast(play.0.situation());
    assert_eq!(forecast[2], Event::Dropped { unit: UnitId(4) });
    assert_eq!(play.resolve(), forecast);
    assert_eq!([play.unit(3).xp, play.unit(4).xp], [Experience(1), Experience(0)]);
}

#[test]
fn attacks_land_before_the_target_moves() {
    let mut play = Play::on_turn(3, "P infantry1, P infantry2, P, P");
    play.order(2, 3, 0).unwrap();
    play.order(1, 1, 0).unwrap();
    play.resolve();
    assert_eq!(play.rows(), "P infantry1:id=1:hp=17:xp=1, P, P, P infantry2:id=2:hp=14:xp=1");
}
