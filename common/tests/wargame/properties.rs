//! What must hold on any board and for any play.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use wargame_common::game::Viewer;

use super::*;

const PIECES: &[&str] = &[
    "infantry#",
    "elite#:hp=3:xp=8",
    "cavalry#",
    "armour#:hp=9",
    "light#",
    "heavy#",
    "truck#",
    "truck#:hp=4(infantry# light#)",
    "hq#:repair=4(elite#:hp=7 infantry#:rest=1)",
    "hospital#(cavalry#:hp=2)",
    "hospital0",
    "library#(truck#(elite# elite#) armour#)",
];

fn boards() -> impl Strategy<Value = Save> {
    let piece = (select(PIECES), select(&["1", "2"][..])).prop_map(|(piece, side)| piece.replace('#', side));
    let cell = (select(&["P", "P", "P", "F", "M", "W"][..]), prop::option::weighted(0.35, piece))
        .prop_map(|(terrain, piece)| format!("{terrain} {}", piece.unwrap_or_default()));
    let rows = (2..9_usize).prop_flat_map(move |width| prop::collection::vec(vec![cell.clone(); width], 1..6));
    (rows, 2..4_u32, "hq-wins: (yes|no)\n(turn-limit: [4-9]\n)?").prop_map(|(rows, turn, conditions)| {
        read(&format!("turn: {turn}\n{conditions}{}", rows.iter().map(|row| row.join(",") + "\n").collect::<String>()))
    })
}

/// Games after some random commands, over several turns.
fn games() -> impl Strategy<Value = Wargame> {
    (boards(), prop::collection::vec(any::<(Index, Index, u8)>(), 0..40)).prop_map(|(save, choices)| {
        let mut game = Wargame::start(&Setup { save, planning: Planning::AtOnce });
        for (unit, cell, kind) in choices {
            if game.outcome().is_some() {
                break;
            }
            let Unit { id: unit, side, .. } = *unit.get(game.situation().position.units());
            let options = game.plan(side).options(unit);
            let command = match kind % 8 {
                0 => Command::EndTurn { turn: None },
                1 => Command::Cancel { unit, turn: None },
                _ if kind % 8 == 2 || options.is_empty() => Command::Repair { unit, points: Life(2), turn: None },
                _ => Command::Order { unit, to: *cell.get(&options), turn: None },
            };
            let _refused_or_not = game.apply(side.seat(), command);
        }
        game
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6467), failure_persistence: None, ..Default::default() })]

    #[test]
    fn listing_legal_orders_agrees_with_checking_one(game in games()) {
        for plan in Side::BOTH.map(|side| game.plan(side)) {
            let size = plan.position().size();
            for unit in game.situation().position.units().iter().map(|unit| unit.id) {
                let is_legal = |to: &Cell| plan.aim(unit, *to).and_then(|order| plan.check(order)).is_ok();
                let mut checked: Vec<_> = Size { columns: size.columns + 1, ..size }.cells().filter(is_legal).collect();
                let mut listed = plan.options(unit);
                checked.sort();
                listed.sort();
                prop_assert_eq!(listed, checked);
                let repairs = |points: &Life| plan.check(Order { unit, action: Action::Repair { points: *points } }).is_ok();
                prop_assert_eq!(plan.max_repair(unit), (0..=21).map(Life).rfind(repairs));
            }
        }
    }

    #[test]
    fn every_planned_path_can_be_walked(game in games()) {
        for side in Side::BOTH {
            let mut position = game.situation().position.clone();
            for Step { event, .. } in game.plan(side).steps() {
                let Event::Moved { unit, path, .. } = event else { continue };
                let unit = position.unit(*unit).unwrap();
                prop_assert_eq!(path[0], unit.cell);
                prop_assert!(path.windows(2).all(|step| step[0].distance(step[1]) == Distance(1)));
                prop_assert!(path[1..path.len() - 1].iter().all(|cell| position.piece(*cell).is_none()));
                let cost: Movement = path[1..].iter().filter_map(|cell| position.cost(*cell)).sum();
                prop_assert!(cost <= position.rules()[unit.kind].movement);
                position.apply(event);
            }
        }
    }

    #[test]
    fn board_text_round_trips(game in games(), name in r#"[ ,;#":a-cé\\]{0,8}"#) {
        let mut save = Save {
            situation: game.situation().clone(),
            orders: BySide::new(|side| game.plan(side).orders().collect()),
        };
        save.situation.name = name;
        prop_assert!(!save.to_string().contains("\n\n"));
        prop_assert_eq!(read(&save.to_string()), save);
        for view in [Viewer::Spy, Viewer::Player(Seat(1)), Viewer::Player(Seat(2))].map(|viewer| game.view(viewer)) {
            prop_assert_eq!(View::read(&view.to_string()), Ok(view));
        }
    }

    #[test]
    fn damaged_text_is_refused_or_read_into_something_that_round_trips(
        save in boards(),
        edits in prop::collection::vec((any::<Index>(), 0..3_usize, r#"[()=:,;#"\t\n 0-9éP]{0,2}"#), 1..4),
    ) {
        let mut text: Vec<char> = save.to_string().chars().collect();
        for (at, removed, inserted) in edits {
            let at = at.index(text.len());
            text.splice(at..text.len().min(at + removed), inserted.chars());
        }
        match Save::read(&text.iter().collect::<String>(), &Rules::classic()) {
            Ok(save) => prop_assert_eq!(read(&save.to_string()), save),
            Err(faults) => prop_assert!(faults.listed()[0].place.is_some()),
        }
    }
}
