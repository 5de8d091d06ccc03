//! Saves, and the view that the frozen one leads to.

use serde_json::{Value, json};

use super::*;

const FROZEN: &str = include_str!("../../../../saves/formats/duel-1.save");

#[test]
fn the_frozen_save_leads_to_the_view_of_the_manual() {
    let view = json!(News::View(Duel::start(&Save::read(FROZEN).unwrap()).view(Viewer::Player(OTHER)).into()));
    let manual = include_str!("../../../../docs/duel-protocol.md");
    let example = manual.split("```json").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    let sorted = |mut view: Value| {
        for list in ["/offered", "/tokens", "/cities/0/unbuilt", "/cities/1/unbuilt"] {
            view.pointer_mut(list).unwrap().as_array_mut().unwrap().sort_by_key(Value::to_string);
        }
        view
    };
    assert_eq!(sorted(view), sorted(serde_json::from_str(example).unwrap()));
}

#[test]
fn a_save_that_no_game_could_give_is_refused_with_its_cause() {
    let forfeit = json!({"did": "forfeit", "seat": 1});
    for (place, value, cause) in [
        ("/format", json!(2), "needs a newer Wargame"),
        ("/players", json!([{}]), "it has 1 players"),
        ("/deal/first", json!(3), "no seat 3"),
        ("/deal/wonders/0", json!("The Sphinx"), "`wonders` needs 8"),
        ("/deal/tokens", json!([]), "`tokens` needs 5"),
        ("/deal/library/0", json!("Law"), "`library` needs 3"),
        ("/deal/ages", json!([]), "`ages` needs 3"),
        ("/deal/ages/0/0", json!("Palace"), "age 1 needs 20"),
        ("/deal/ages/2/0", json!("Obelisk"), "age 3 needs 17"),
        ("/deal/ages/1/0", json!("Law"), "no card is called `Law`"),
        ("/moves/6/choice/card", json!("Tavern"), "move 7 is refused: that is not on offer"),
        ("/moves/5", forfeit, "move 7 is refused: the game is over"),
    ] {
        let mut file: Value = serde_json::from_str(FROZEN).unwrap();
        *file.pointer_mut(place).unwrap() = value;
        let fault = Save::read(&file.to_string()).unwrap_err().to_string();
        assert!(fault.contains(cause), "{place}: {fault}");
    }
    let half = &FROZEN[..FROZEN.len() / 2];
    assert!(Save::is_meant(half) && Save::read(half).unwrap_err().to_string().contains("saved game of Duel"));
}
