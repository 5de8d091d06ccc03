//! Paths, hosts, captures, repairs and cancelling.

use super::*;

#[test]
fn a_path_pays_for_each_cell_entered_and_may_be_diagonal() {
    let mut play = Play::on_turn(2, "P infantry1, F, P, P, P infantry2\nW, M, W, P, P");
    assert_eq!(play.0.plan(Side::One).options(UnitId(1)), [Cell::new(1, 0), Cell::new(1, 1), Cell::new(2, 0)]);
    assert_eq!(play.order(1, 3, 0), Err(Refusal::OutOfReach));
    assert_eq!(play.order(1, 0, 0), Err(Refusal::SameCell));
    assert_eq!(play.order(1, 5, 0), Err(Refusal::OffBoard));
    assert_eq!(play.order(1, 2, 0), Ok(()));
    assert_eq!(play.order(1, 3, 0), Err(Refusal::AlreadyOrdered));
}

#[test]
fn no_path_goes_through_a_unit_or_a_building() {
    for obstacle in ["infantry1:id=5", "infantry2:id=5", "hospital1", "hospital0", "truck1:id=5"] {
        let mut play = Play::on_turn(2, &format!("P cavalry1:id=1, P {obstacle}, P, P infantry2"));
        assert_eq!(play.order(1, 2, 0), Err(Refusal::OutOfReach), "{obstacle}");
    }
}

#[test]
fn a_move_ends_on_open_ground_or_in_a_host_with_room() {
    let mut play = Play::on_turn(
        2,
        "P infantry1:id=2, P truck1:id=3(armour1:id=4), P truck2:id=5\nP hospital1(light1:id=6), P cavalry1:id=1, P hq1",
    );
    assert_eq!(play.order(1, 0, 0), Err(Refusal::Occupied));
    assert_eq!(play.order(1, 2, 0), Err(Refusal::Occupied));
    assert_eq!(play.order(1, 1, 0), Err(Refusal::NoRoom));
    assert_eq!(play.order(1, 0, 1), Err(Refusal::NoRoom));
    assert_eq!(play.order(6, 0, 0), Err(Refusal::Occupied));
    assert_eq!(play.order(1, 2, 1), Ok(()));
    assert_eq!(play.order(3, 2, 1), Err(Refusal::NoRoom));
    assert_eq!(play.order(4, 1, 1), Ok(()));
    assert_eq!(play.order(2, 1, 0), Ok(()));
}

#[test]
fn cargo_travels_with_its_truck_and_may_leave_from_where_it_stops() {
    let mut play = Play::on_turn(2, "P truck1(heavy1), P, P, P, P, P, P, P, P infantry2");
    play.order(1, 6, 0).unwrap();
    assert_eq!(play.0.plan(Side::One).pick(Cell::new(6, 0)), Ok(UnitId(2)));
    play.order(2, 7, 0).unwrap();
    play.resolve();
    assert_eq!(play.rows(), "P, P, P, P, P, P, P truck1:id=1, P heavy1:id=2, P infantry2:id=3");
}

#[test]
fn a_unit_that_boarded_cannot_get_out_in_the_same_turn() {
    let mut play = Play::on_turn(2, "P infantry1, P truck1, P, P, P, P infantry2");
    play.order(1, 1, 0).unwrap();
    play.order(2, 3, 0).unwrap();
    assert_eq!(play.order(1, 4, 0), Err(Refusal::AlreadyOrdered));
    play.resolve();
    assert_eq!(play.rows(), "P, P, P, P truck1:id=2(infantry1:id=1), P, P infantry2:id=3");
}

#[test]
fn a_loaded_truck_fits_a_library_and_its_cargo_can_walk_out() {
    let mut play = Play::on_turn(2, "P truck1(armour1), P library1(armour1 light1 elite1), P, P infantry2");
    play.order(1, 1, 0).unwrap();
    play.order(2, 2, 0).unwrap();
    play.resolve();
    let inside = "armour1:id=3 light1:id=4 elite1:id=5 truck1:id=1";
    assert_eq!(play.rows(), format!("P, P library1({inside}), P armour1:id=2, P infantry2:id=6"));
}

#[test]
fn a_click_on_a_building_picks_the_first_unit_without_an_order() {
    let mut play = Play::on_turn(2, "P hq1(infantry1:id=9:rest=1 elite1:id=7 infantry1:id=3), P, P, P infantry2");
    let pick = |play: &Play| play.0.plan(Side::One).pick(Cell::new(0, 0));
    assert_eq!(pick(&play), Ok(UnitId(7)));
    play.order(7, 2, 0).unwrap();
    assert_eq!(pick(&play), Ok(UnitId(3)));
    play.order(3, 1, 0).unwrap();
    assert_eq!(pick(&play), Err(Refusal::Resting));
}

#[test]
fn cancelling_takes_back_the_orders_that_leaned_on_it() {
    // A leaves its cell, the truck B takes it, C boards B; D is independent.
    let mut play = Play::on_turn(2, "P, P infantry1, P truck1, P infantry1, P infantry2\nP, P, P, P, P elite1");
    for (unit, column, row) in [(1, 0, 0), (2, 1, 0), (3, 1, 0), (5, 3, 1)] {
        play.order(unit, column, row).unwrap();
    }
    let (_, fallen) = play.0.plan(Side::One).without(play.0.situation(), UnitId(1)).unwrap();
    assert_eq!(fallen.iter().map(|order| order.unit.0).collect::<Vec<_>>(), [2, 3]);
    let cancel = Command::Cancel { unit: UnitId(1), turn: None };
    play.command(1, cancel).unwrap();
    assert_eq!(play.command(1, cancel), Err(Refusal::NoOrder));
    play.resolve();
    let first_row = "P, P infantry1:id=1, P truck1:id=2, P infantry1:id=3, P infantry2:id=4";
    assert_eq!(play.rows(), format!("{first_row}\nP, P, P, P elite1:id=5, P"));
}

#[test]
fn a_move_into_a_truck_that_was_destroyed_is_dropped() {
    let mut play = Play::on_turn(2, "P infantry1, P truck1:hp=1, P armour2");
    play.order(1, 1, 0).unwrap();
    play.order(3, 1, 0).unwrap();
    assert_eq!(play.resolve()[1], Event::Dropped { unit: UnitId(1) });
    assert_eq!(play.rows(), "P infantry1:id=1, P, P armour2:id=3:xp=1");
}

#[test]
fn a_capture_takes_the_repair_points_and_destroys_those_inside() {
    let mut play = Play::on_turn(2, "P armour1, P hospital2:repair=1(light2), P cavalry1, P infantry2");
    assert_eq!(play.order(1, 1, 0), Err(Refusal::NoRoom));
    play.order(3, 1, 0).unwrap();
    assert_eq!(play.resolve()[0].destroyed(), [UnitId(2)]);
    assert_eq!(play.rows(), "P armour1:id=1, P hospital1:repair=7(cavalry1:id=3), P, P infantry2:id=4");
}

#[test]
fn a_repair_is_paid_at_once_and_costs_the_next_turn_too() {
    let mut play = Play::on_turn(3, "P hq1(infantry1:hp=5 elite1:hp=18), P infantry1:hp=1, P, P infantry2");
    assert_eq!(play.repair(1, 0), Err(Refusal::BadRepair));
    assert_eq!(play.repair(1, 11), Err(Refusal::BadRepair));
    assert_eq!(play.repair(2, 3), Err(Refusal::BadRepair));
    assert_eq!(play.repair(3, 1), Err(Refusal::NotInBuilding));
    play.repair(1, 9).unwrap();
    assert_eq!(play.0.plan(Side::One).max_repair(UnitId(2)), Some(Life(1)));
    play.resolve();
    assert!(play.rows().starts_with("P hq1:repair=4(infantry1:id=1:hp=14:rest=1 "), "{}", play.rows());
    assert_eq!(play.repair(1, 1), Err(Refusal::Resting));
    assert_eq!(play.order(1, 2, 0), Err(Refusal::Resting));
    play.resolve();
    assert_eq!(play.repair(1, 6), Ok(()));
}

#[test]
fn the_attacker_plans_first_and_a_stale_turn_is_refused() {
    let save = read("P hq1, P infantry1, P infantry2, P hq2");
    let mut game = Wargame::start(&Setup { save, planning: Planning::InTurn });
    let end = Command::EndTurn { turn: Some(Turn(1)) };
    assert_eq!(game.apply(Seat(2), end), Err(Refusal::NotYourTurn));
    let theirs = Command::Order { unit: UnitId(2), to: Cell::new(1, 0), turn: None };
    assert_eq!(game.apply(Seat(1), theirs), Err(Refusal::NotYourUnit));
    assert_eq!(game.apply(Seat(1), end), Ok(Change::Public));
    assert_eq!(game.apply(Seat(1), end), Err(Refusal::NotYourTurn));
    assert!(matches!(game.apply(Seat(2), end), Ok(Change::Resolved(_))));
    assert_eq!(game.apply(Seat(2), end), Err(Refusal::WrongTurn));
    assert_eq!([game.may_act(Seat(1)), game.may_act(Seat(2))], [false, true]);
}
