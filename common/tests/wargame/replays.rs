//! A whole game as a file.

use super::*;

const SAMPLE: &str = include_str!("../../../saves/formats/replay-1.replay");

fn two_turns() -> Play {
    let mut game = Play::on_turn(3, "P armour1, P, P infantry2, P, P, P hospital0");
    game.order(1, 2, 0).expect("it holds");
    game.order(2, 3, 0).expect("it holds");
    game.resolve();
    game.order(1, 1, 0).expect("it holds");
    game.resolve();
    game
}

fn end_of(replay: &Replay) -> Situation {
    let mut situation = replay.start().clone();
    for orders in replay.turns() {
        situation.resolve(orders);
    }
    situation
}

#[test]
fn a_replay_leads_to_the_games_end_and_has_no_open_plan() {
    let mut game = two_turns();
    game.0.rewind(&[]);
    game.order(2, 5, 0).unwrap();
    game.0.forfeit(Seat(2));
    let replay = Replay::read(&game.0.replay().to_string()).unwrap();
    assert_eq!((&replay, replay.turns().len()), (&game.0.replay(), 2));
    assert_eq!(
        (end_of(&replay).position, replay.ending()),
        (game.0.situation().position.clone(), game.0.situation().ending)
    );
}

#[test]
fn the_frozen_sample_opens_with_its_own_rules() {
    let replay = Replay::read(SAMPLE).unwrap();
    assert!(Replay::is_meant(SAMPLE) && !wargame_common::wonders::Save::is_meant(SAMPLE));
    assert!(!replay.start().position.rules().is_classic());
    assert_eq!((replay.players[0].name.as_deref(), end_of(&replay).ending), (Some("Ada"), replay.ending()));
    assert_eq!(replay.ending().unwrap().reason, Some(Reason::Headquarters));
}

#[test]
fn a_damaged_replay_is_refused_with_the_cause() {
    let mut game = two_turns();
    game.0.agree_draw();
    let text = game.0.replay().to_string();
    for (right, wrong, cause) in [
        ("\"format\":1", "\"format\":3,\"new\":0", "format 3 needs a newer"),
        ("1 attack 2", "1 attack 9", "on turn 3, `1 attack 9` is refused"),
        ("1 attack 2", "1 dance", "it is not an order"),
        ("\"1 attack 2\"", "\"1 attack 2\",\"1 attack 2\"", "already has an order"),
        ("agreement", "destruction", "do not lead to its `result`"),
        ("\"winner\":null", "\"winner\":3", "seat 3"),
        ("armour1", "armor1", "in its board, line"),
        ("\n]}", "", "EOF"),
    ] {
        let faults = Replay::read(&text.replace(right, wrong)).unwrap_err().to_string();
        assert!(faults.contains(cause), "{wrong}: {faults}");
    }
}

#[test]
fn the_replay_of_an_endless_game_starts_later() {
    let mut game = Play::on_turn(3, "P armour1, P, P infantry2");
    for _ in 0..Replay::MAX_TURNS {
        game.resolve();
    }
    assert_eq!(Replay::read(&game.0.replay().to_string()).unwrap().turns().len(), Replay::MAX_TURNS);
    game.resolve();
    assert_eq!((game.0.replay().turns().len(), &end_of(&game.0.replay())), (1, game.0.situation()));
}
