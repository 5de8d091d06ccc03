//! Saved games.

use super::*;

const FROZEN: &str = include_str!("../../../../saves/formats/wonders-1.save");

#[test]
fn the_frozen_sample_of_format_1_opens_whole() {
    let save = Save::read(FROZEN).unwrap();
    let outcome = Wonders::start(&save).outcome().unwrap();
    assert_eq!((outcome.scores, outcome.winners), (vec![35, 38, 62, 53, 53, 51, 62], vec![Seat(7)]));
    assert_eq!((save.players[0].name.as_deref(), save.to_string().as_str()), (Some("Ada"), FROZEN));
}

#[test]
fn a_damaged_save_is_refused_with_the_cause() {
    for (good, bad, cause) in [
        ("\"format\":1", "\"format\":2,\"new\":0", "format 2 needs a newer Wargame"),
        ("\"wonders\"", "\"chess\"", "its `game` is `chess`"),
        ("\"moves\"", "\"move\"", "line 5, column 6: this is not a whole saved game of Seven Wonders: unknown field"),
        ("\"boards\":[[", "\"boards\":[[0,\"a\"],[", "3 to 7 players, and not for 8"),
        ("\"decks\":[[", "\"decks\":[[200,", "its deck of age I is not the one for 7 players"),
        ("\"seat\":1,", "\"seat\":0,", "move 1 is refused: it is not your turn"),
        ("\"colour\":\"brown\"", "\"colour\":\"pink\"", "in its cards, unknown variant `pink`"),
        ("\"Ada\"", "\"A\\nda\"", "no control character"),
    ] {
        assert!(FROZEN.contains(good), "{good}");
        let faults = Save::read(&FROZEN.replacen(good, bad, 1)).unwrap_err().to_string();
        assert!(faults.contains(cause), "{bad}: {faults}");
    }
    for end in (0..FROZEN.len() - 1).step_by(211).filter(|end| FROZEN.is_char_boundary(*end)) {
        assert!(Save::read(&FROZEN[..end]).is_err(), "{end}");
    }
}

#[test]
fn a_view_that_names_what_does_not_exist_does_not_fit() {
    let view = dealt(3, Variant::default(), 0).view(Viewer::Player(ME));
    assert_eq!(view.clone().checked(&CATALOG).as_ref(), Some(&view));
    let damages: [fn(&mut View); 5] = [
        |view| view.awaits.push(Seat(0)),
        |view| view.scores.clear(),
        |view| view.cities[0].board = BoardId(7),
        |view| view.cities[0].cards.insert(CardId(75)),
        |view| view.own.as_mut().unwrap().pile.push(CardId(200)),
    ];
    for damage in damages {
        let mut view = view.clone();
        damage(&mut view);
        assert_eq!(view.checked(&CATALOG), None);
    }
}
