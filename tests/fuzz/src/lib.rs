//! What must hold of any bytes that reach a reader: they are refused with a cause, or give something that can be
//! written, read back and played. Each function panics if not, and says whether the bytes were accepted.

use bytes::BytesMut;
use std::fmt::{Debug, Display};
use wargame_common::duel::{self, Duel};
use wargame_common::fault::Faults;
use wargame_common::file;
use wargame_common::game::{Game, Seat, Seed, Viewer};
use wargame_common::progress::Progress;
use wargame_common::protocol::{Codec, Frame, Message, Request};
use wargame_common::wargame::campaign::{Campaign, DIFFICULTIES, Roster};
use wargame_common::wargame::v2;
use wargame_common::wargame::{self, Command, Planning, Replay, Rules, Save, Setup, Side, View, Wargame};
use wargame_common::wonders::{self, Catalog, Variant, Wonders};

/// Checks some bytes, and says whether they were accepted.
pub type Reader = fn(&[u8]) -> bool;

/// By name, which is also that of its folder in `inputs`.
pub const READERS: [(&str, Reader); 10] = [
    ("codec", codec),
    ("board", board),
    ("rules", rules),
    ("replay", replay),
    ("cards", cards),
    ("wonders", wonders_save),
    ("duel", duel_save),
    ("campaign", campaign),
    ("puzzle", puzzle),
    ("progress", progress),
];

/// The frames in some bytes that arrive so many at a time, and whether nothing else was there.
fn frames(bytes: &[u8], at_a_time: usize) -> (Vec<Frame>, bool) {
    let mut codec = Codec::for_daemon();
    let mut input = BytesMut::new();
    let mut frames = Vec::new();
    for part in bytes.chunks(at_a_time) {
        input.extend_from_slice(part);
        while let Some(frame) = codec.read(&mut input).transpose() {
            let Ok(frame) = frame else { return (frames, false) };
            frames.push(frame);
        }
    }
    (frames, input.is_empty())
}

fn codec(bytes: &[u8]) -> bool {
    let (whole, is_clean) = frames(bytes, usize::MAX);
    for at_a_time in [1, 7] {
        assert_eq!(frames(bytes, at_a_time), (whole.clone(), is_clean));
    }
    for frame in whole {
        let Frame::Json(line) = &frame else {
            let written = frame.to_bytes();
            assert_eq!(written.len(), frame.length());
            assert_eq!(frames(&written, usize::MAX).0, [frame]);
            continue;
        };
        macro_rules! read_as {
            ($($kind:ty),*) => {$(
                if let Ok(read) = serde_json::from_slice::<$kind>(line) {
                    Frame::json(&read);
                }
            )*};
        }
        read_as!(Request, Message, wargame::Command, wargame::News, wonders::Command, wonders::News);
        read_as!(duel::Command, duel::News);
    }
    is_clean
}

fn read<T>(bytes: &[u8], reader: impl Fn(&str) -> Result<T, Faults>) -> Option<T> {
    match file::decode(bytes).and_then(|text| reader(&text)) {
        Ok(value) => Some(value),
        Err(faults) => {
            assert!(!faults.listed().is_empty());
            assert!(!faults.to_string().is_empty());
            None
        }
    }
}

#[track_caller]
fn round_trip<T: Display + Debug + PartialEq>(value: &T, reader: impl Fn(&str) -> Result<T, Faults>) {
    let text = value.to_string();
    assert_eq!(reader(&text).as_ref(), Ok(value), "{text}");
}

fn read_board(text: &str) -> Result<Save, Faults> {
    Save::read(text, &Rules::classic())
}

/// Plays some turns, in which a few units of each side take one of the orders that are listed for them.
fn skirmish(save: Save) {
    let mut game = Wargame::start(&Setup { save, planning: Planning::AtOnce });
    for (turn, side) in (0..3).flat_map(|turn| Side::BOTH.map(|side| (turn, side))) {
        if game.outcome().is_some() {
            break;
        }
        for unit in game.situation().position.army(side).map(|unit| unit.id).take(6).collect::<Vec<_>>() {
            let command = match (game.plan(side).max_repair(unit), &game.plan(side).options(unit)[..]) {
                (Some(points), _) => Command::Repair { unit, points, turn: None },
                (None, []) => continue,
                (None, cells) => Command::Order { unit, to: cells[(unit.0 as usize + turn) % cells.len()], turn: None },
            };
            game.apply(side.seat(), command).expect("a listed order is legal");
        }
        round_trip(&game.view(Viewer::Player(side.seat())), View::read);
        game.apply(side.seat(), Command::EndTurn { turn: None }).expect("a turn can end");
    }
}

fn board(bytes: &[u8]) -> bool {
    read(bytes, View::read);
    let Some(save) = read(bytes, read_board) else { return false };
    round_trip(&save, read_board);
    skirmish(save);
    true
}

fn rules(bytes: &[u8]) -> bool {
    const BOARD: &str =
        "P hq1(infantry1:hp=1), P armour1, P elite2, F light2\nP truck1(elite1), P heavy1, P cavalry2, P hq2";
    let Some(rules) = read(bytes, Rules::read) else { return false };
    // A ruleset may lack the board's pieces.
    if let Ok(save) = Save::read(BOARD, &rules) {
        round_trip(&save, read_board);
        skirmish(save);
    }
    true
}

fn replay(bytes: &[u8]) -> bool {
    let Some(replay) = read(bytes, Replay::read) else { return false };
    round_trip(&replay, Replay::read);
    true
}

/// Plays to the end, each seat taking one of the choices that are listed for it.
fn draft(save: &wonders::Save) {
    const MOST_ROUNDS: usize = 200;
    let mut game = Wonders::start(save);
    for round in 0..MOST_ROUNDS {
        for seat in Seat::all(game.seats()).filter(|seat| game.may_act(*seat)).collect::<Vec<_>>() {
            let choices = game.view(Viewer::Player(seat)).choices();
            game.apply(seat, choices[round % choices.len()].into()).expect("a listed choice is legal");
        }
    }
    assert!(game.outcome().is_some(), "the game does not end");
    round_trip(&game.save(), wonders::Save::read);
}

fn cards(bytes: &[u8]) -> bool {
    let players = 3 + bytes.len() % 5;
    let seed = Seed([bytes.len() as u8; 32]);
    let Some(catalog) = read(bytes, Catalog::read) else { return false };
    let save = wonders::Save::deal(catalog, Variant::default(), players, seed).expect("so many can play");
    draft(&save);
    true
}

fn wonders_save(bytes: &[u8]) -> bool {
    let Some(save) = read(bytes, wonders::Save::read) else { return false };
    assert!(!save.rounds().is_empty());
    draft(&save);
    true
}

fn duel_save(bytes: &[u8]) -> bool {
    const MOST_ROUNDS: usize = 100;
    let Some(save) = read(bytes, duel::Save::read) else { return false };
    let mut game = Duel::start(&save);
    for round in 0..MOST_ROUNDS {
        let Some(seat) = Seat::all(2).find(|seat| game.may_act(*seat)) else { break };
        let choices = duel::Position::from(&game.view(Viewer::Player(seat))).choices();
        game.apply(seat, choices[round % choices.len()].into()).expect("a listed choice is legal");
    }
    assert!(game.outcome().is_some(), "the game does not end");
    round_trip(&game.save(), duel::Save::read);
    true
}

/// Each mission must start as board text that reads back, and end if nobody does anything.
fn campaign(bytes: &[u8]) -> bool {
    let maps = [
        ("theatre.map", include_str!("../../../saves/formats/campaign-1/theatre.map")),
        ("ford.map", include_str!("../../../saves/formats/campaign-1/ford.map")),
    ];
    let read_map = |name: &str| Ok(maps.iter().find(|(known, _)| *known == name).ok_or("no such file")?.1.to_owned());
    let Some(campaign) = read(bytes, |text| Campaign::read(text, read_map)) else { return false };
    for (chapter, difficulty) in campaign.chapters.iter().zip(DIFFICULTIES.into_iter().rev().cycle()) {
        let mut save = campaign.start(chapter, difficulty, &Roster::default());
        round_trip(&save, |text| v2::Save::read(text, &Rules::classic()));
        while save.situation.ending.is_none() {
            save.situation.play(&v2::BySide::default());
        }
        Progress::default().note_mission(&campaign, &save.situation);
    }
    true
}

fn puzzle(bytes: &[u8]) -> bool {
    if let Some(puzzle) = read(bytes, duel::puzzle::Puzzle::read) {
        round_trip(&puzzle, duel::puzzle::Puzzle::read);
        return true;
    }
    let puzzle = read(bytes, wargame::puzzle::Puzzle::read);
    puzzle.inspect(|puzzle| round_trip(puzzle, wargame::puzzle::Puzzle::read)).is_some()
}

fn progress(bytes: &[u8]) -> bool {
    let Some(progress) = read(bytes, Progress::read) else { return false };
    assert_eq!(Progress::read(&progress.to_file()).as_ref(), Ok(&progress));
    let campaign = Campaign::shipped();
    for (rank, chapter) in campaign.chapters.iter().enumerate() {
        let save = campaign.start(chapter, DIFFICULTIES[0], &progress.veterans_for(&campaign, rank));
        round_trip(&save, |text| v2::Save::read(text, &Rules::classic()));
    }
    true
}
