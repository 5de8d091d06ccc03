//! The guided game.

use super::Driver;

fn lesson(ada: &mut Driver, number: u32) -> &mut Driver {
    ada.sees(&format!(" {number} / 14 "))
}

/// The lesson points out one cell, and these two are clicked.
fn order(ada: &mut Driver, number: u32, cells: [(u8, u8); 2]) {
    assert_eq!(lesson(ada, number).count("marks/advised"), 1);
    ada.click(&cells);
}

#[test]
fn the_tutorial_is_finished_by_doing_what_it_says() {
    let ada = &mut Driver::open(&[]);
    ada.press("Learn the wargame");
    order(ada, 1, [(5, 2), (7, 2)]);
    lesson(ada, 2).press("End turn");
    order(ada, 3, [(1, 1), (1, 2)]);
    assert!(!ada.sees("Not yet").menu().contains(&"End turn".into()));
    order(ada, 3, [(1, 1), (3, 3)]);
    lesson(ada, 4).press("Undo");
    order(ada, 3, [(1, 1), (3, 3)]);
    order(ada, 4, [(4, 5), (2, 5)]);
    order(ada, 5, [(2, 1), (3, 0)]);
    lesson(ada, 6).click(&[(3, 0)]).press("Drive").click(&[(9, 0)]);
    lesson(ada, 7).click(&[(3, 3)]).press("Cancel the order").sees("Not yet").press("End turn");
    order(ada, 8, [(3, 3), (5, 4)]);
    order(ada, 9, [(5, 2), (5, 4)]);
    lesson(ada, 10).click(&[(2, 5)]).press("Repair…").press("Repair");
    lesson(ada, 11).press("End turn");
    lesson(ada, 12).click(&[(9, 0)]).press("Drive").click(&[(13, 1)]);
    lesson(ada, 13).click(&[(13, 1)]).press("Send out").click(&[(14, 3)]);
    lesson(ada, 14).press("End turn");
    ada.sees("That is all of the Classic rules").press("New game").sees("Millpond");
}
