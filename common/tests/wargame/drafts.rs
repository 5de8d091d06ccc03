//! Drawing a map.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn rows(draft: &Draft) -> String {
    let text = Save::from(draft.situation()).to_string();
    text.lines().filter(|line| !line.contains(": ")).collect::<Vec<_>>().join("\n")
}

fn unit(code: &str, side: Side) -> Figure {
    Figure::Unit(Rules::classic().units().find(|(_, kind)| kind.code == code).expect("it is classic").0, side)
}

#[test]
fn a_unit_goes_into_its_own_host_until_that_is_full_and_replaces_anything_else() {
    let mut draft = Draft::from(&read("turn: 2\nP truck1:id=8, P truck2:id=3(elite2), P elite1").situation);
    let placed = [(0, "light"), (0, "cavalry"), (0, "infantry"), (1, "heavy"), (2, "armour"), (3, "armour")]
        .map(|(column, code)| draft.place(Cell::new(column, 0), unit(code, Side::One)));
    assert_eq!(placed, [true, true, false, true, true, false]);
    draft.adjust(Cell::new(1, 0), Life(0), Experience(99));
    assert_eq!(rows(&draft), "P truck1:id=1(light1:id=2 cavalry1:id=3), P heavy1:id=4:hp=1:xp=6, P armour1:id=5");
}

#[test]
fn a_mirror_swaps_the_sides_and_keeps_only_what_is_neutral_on_its_axis() {
    let drawn = Draft::from(&read("turn: 2\nF hq1(elite1), P hospital0, W elite2\nM, P armour1, W").situation);
    let mirrored = |symmetry| {
        let mut draft = drawn.clone();
        draft.mirror(symmetry);
        rows(&draft)
    };
    assert_eq!(mirrored(Symmetry::LeftRight), "F hq1(elite1:id=1), P hospital0, F hq2(elite2:id=2)\nM, P, M");
    assert_eq!(mirrored(Symmetry::Turned), "F hq1(elite1:id=1), P hospital0, M\nM, P hospital0, F hq2(elite2:id=2)");
    assert!(mirrored(Symmetry::TopBottom).ends_with("\nF hq2(elite2:id=3), P hospital0, W elite1:id=4"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, failure_persistence: None, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_drawn_reads_back_the_same(strokes in prop::collection::vec((0..12_u8, 0..5_u8, 0..4_u8, 0..21_usize), 0..80)) {
        let rules = Rules::classic();
        let mut draft = Draft::new(rules.clone(), Size { columns: 4, rows: 3 });
        for (tool, column, row, pick) in strokes {
let cell = Cell::new(column, row);
            let side = Side::BOTH[pick % 2];
            match tool {
                0 => draft.paint(cell, rules.terrains().nth(pick % 4).unwrap().0),
                1 => draft.erase(cell),
                2 => draft.resize(Size { columns: column + 1, rows: row }),
                3 => draft.mirror([Symmetry::Turned, Symmetry::LeftRight, Symmetry::TopBottom][pick % 3]),
                4 => draft.adjust(cell, Life(pick as u16), Experience(row.into())),
                5 | 6 => {
                    let (kind, _) = rules.buildings().nth(pick % 3).unwrap();
                    draft.place(cell, Figure::Building(kind, Some(side).filter(|_| pick < 15)));
                }
                _ => {
                    let (kind, _) = rules.units().nth(pick % 7).unwrap();
                    draft.place(cell, Figure::Unit(kind, side));
                }
            }
        }
        let text = Save::from(draft.situation()).to_string();
        assert_eq!(Draft::read(&text, &rules).unwrap().situation(), draft.situation());
    }
}
