//! The guided game.

use super::*;

#[test]
fn the_tutorial_is_finished_by_doing_what_it_says() {
    let window = Window::open(&[], &[BRISK]);
    let lesson = |number: u32| assert_eq!(window.sees(&format!(" {number} / 14 ")).clipped, [""; 0]);
    let order = |number, cells: [(u8, u8); 2]| {
        lesson(number);
        assert_eq!(window.look().count("marks/advised"), 1);
        window.click(&cells);
    };
    let from_host = |number, host, button, to: &[(u8, u8)]| {
        lesson(number);
        window.click(&[host]);
        window.press(button);
        pause();
        window.click(to);
    };
    let end_turn = |number| {
        lesson(number);
        window.press("End turn");
    };
    window.press("Learn the wargame");
    order(1, [(5, 2), (7, 2)]);
    end_turn(2);
    order(3, [(1, 1), (1, 2)]);
    assert!(!window.sees("Not yet").menu.contains(&"End turn".into()));
    order(3, [(1, 1), (3, 3)]);
    lesson(4);
    window.press("Undo");
    order(3, [(1, 1), (3, 3)]);
    order(4, [(4, 5), (2, 5)]);
    order(5, [(2, 1), (3, 0)]);
    from_host(6, (3, 0), "Drive", &[(9, 0)]);
    lesson(7);
    window.click(&[(3, 3)]);
    window.press("Cancel the order");
    window.sees("Not yet");
    end_turn(7);
    order(8, [(3, 3), (5, 4)]);
    order(9, [(5, 2), (5, 4)]);
    from_host(10, (2, 5), "Repair…", &[]);
    window.press("Repair");
    end_turn(11);
    from_host(12, (9, 0), "Drive", &[(13, 1)]);
    from_host(13, (13, 1), "Send out", &[(14, 3)]);
    end_turn(14);
    window.sees("That is all of the Classic rules");
    window.press("New game");
    window.sees("Millpond");
}
