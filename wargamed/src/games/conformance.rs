//! What a table relies on in any game. Every hosted game runs the same suite, on games of random play.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde::Deserialize;
use serde_json::{Value, json};
use wargame_common::game::{Game, Level, Seat, Seed, Viewer};
use wargame_common::protocol::Frame;
use wargame_common::wargame::{Rules, Save, Wargame};
use wargame_common::wonders::Wonders;

use crate::bots::Dice;
use crate::hosted::Hosted;
use crate::{House, Options};

const GAMES: u64 = 15;
const MOST_COMMANDS: usize = 2000;

trait Subject: Hosted + Clone {
    /// Options of `create`, one of which each game is played with.
    fn tables() -> Vec<Value>;

    /// Starts the game in a file that [`Hosted::file`] wrote, with these options of `create`.
    fn open(file: &str, options: &Self::Options) -> Self;

    /// The same game, but for what chance has decided and nobody has seen yet.
    fn redeal(&self, _: &mut Dice) -> Self {
        self.clone()
    }
}

impl Subject for Wargame {
    fn tables() -> Vec<Value> {
        let table = |(map, simultaneous)| json!({ "map": map, "turn_limit": 12, "simultaneous": simultaneous });
        [("millpond", false), ("millpond", true), ("two-fords", true)].map(table).into()
    }

    fn open(file: &str, options: &Self::Options) -> Wargame {
        Wargame::start(&Wargame::load(options, Seat::HOST, file.as_bytes()).expect("the file is read"))
    }
}

impl Subject for Wonders {
    fn tables() -> Vec<Value> {
        vec![json!({}), json!({ "sides": "choice" }), json!({ "sides": "b" }), json!({ "seven_cards": true })]
    }

    fn open(file: &str, _: &Self::Options) -> Wonders {
        Wonders::start(&Wonders::read_setup(file).expect("the file is read"))
    }

    fn redeal(&self, dice: &mut Dice) -> Wonders {
        let mut file: Value = serde_json::from_str(&self.file(Vec::new())).expect("a save is JSON");
        let decks = file["deal"]["decks"].as_array_mut().into_iter().flatten();
        decks
            .skip(self.view(Viewer::Spy).age.index() + 1)
            .filter_map(Value::as_array_mut)
            .for_each(|deck| deck.shuffle(dice));
        Wonders::start(&Wonders::read_setup(&file.to_string()).expect("any order of a deck is a deal"))
    }
}

/// One game of random play, to its end.
struct Record<G: Subject> {
    options: G::Options,
    setup: G::Setup,
    /// Each seat's whole part in a round, with the game as it was before.
    parts: Vec<(G, Seat, Vec<G::Command>)>,
    end: G,
}

fn daemon() -> Options {
    let map = Save::read("P hq1, P infantry1, P infantry2, P hq2", &Rules::classic()).expect("the map is valid");
    Options::new(House { is_hotseat: true, ..House::new(map, Rules::classic()) })
}

fn play<G: Subject>(game: &mut G, seat: Seat, commands: &[G::Command]) {
    for command in commands {
        assert!(game.apply(seat, command.clone()).is_ok(), "{command:?} is refused");
    }
}

fn records<G: Subject>() -> impl Iterator<Item = Record<G>> {
    (0..GAMES).zip(G::tables().into_iter().cycle()).map(|(seed, keys)| {
        let mut dice = Dice::seed_from_u64(seed);
        let options =
            G::options(serde_json::from_value(keys).expect("an object"), &daemon()).expect("the options hold");
        let players = G::players(&options).cycle().nth(seed as usize).expect("someone can play");
        let setup = G::setup(&options, players, Seed(dice.random()));
        let (mut game, mut parts) = (G::start(&setup), Vec::new());
        while game.outcome().is_none() {
            let awaited: Vec<_> = Seat::all(players).filter(|seat| game.may_act(*seat)).collect();
            let seat = *awaited.choose(&mut dice).expect("a game that is not over waits for someone");
            let commands = G::decide(&game.view(Viewer::Player(seat)), Level::Random, &mut dice);
            parts.push((game.clone(), seat, commands.clone()));
            play(&mut game, seat, &commands);
            assert!(parts.len() < MOST_COMMANDS, "the game does not end");
        }
        Record { options, setup, parts, end: game }
    })
}

fn viewers(game: &impl Game) -> impl Iterator<Item = Viewer> {
    Seat::all(game.seats()).map(Viewer::Player).chain([Viewer::Spy])
}

/// The bytes that a viewer gets on coming back.
fn told<G: Subject>(game: &G, viewer: Viewer) -> (Frame, Option<Frame>) {
    (G::whole(game.view(viewer), true), game.recap())
}

fn random_play_ends<G: Subject>() {
    for Record { parts, mut end, .. } in records::<G>() {
        let outcome = end.outcome().expect("the game has ended");
        assert!(outcome.winners.iter().all(|seat| seat.index() < end.seats().into()));
        assert!(Seat::all(end.seats()).all(|seat| !end.may_act(seat)));
        let (_, seat, commands) = &parts[0];
        assert!(end.apply(*seat, commands[0].clone()).is_err());
        end.forfeit(Seat::HOST);
        end.agree_draw();
        assert_eq!(end.outcome(), Some(outcome));
    }
}

fn passing_always_moves_the_game_on<G: Subject>() {
    for (mut game, seat, _) in records::<G>().flat_map(|record| record.parts) {
        let (round, pass) = (game.round(), game.pass(seat).expect("an awaited seat can pass"));
        play(&mut game, seat, &[pass]);
        assert!(!game.may_act(seat) || game.round() != round);
    }
}

fn state_round_trips<G: Subject>() {
    for Record { options, parts, end, .. } in records::<G>() {
        for game in parts.iter().step_by(5).map(|(game, ..)| game).chain([&end]) {
            let file = game.file(Vec::new());
            let opened = G::open(&file, &options);
            assert_eq!(
                (opened.file(Vec::new()), opened.round(), opened.outcome()),
                (file, game.round(), game.outcome())
            );
        }
        let again = G::options(G::keys(&options), &daemon()).expect("stored options are read");
        assert_eq!(G::keys(&again), G::keys(&options));
    }
}

fn a_record_replays_to_the_same_result<G: Subject>() {
    for Record { setup, parts, end, .. } in records::<G>() {
        let mut game = G::start(&G::read_setup(&G::write_setup(&setup)).expect("a stored setup is read"));
        for (_, seat, commands) in parts {
            play(&mut game, seat, &Vec::deserialize(json!(commands)).expect("stored commands are read"));
        }
        assert_eq!(game.outcome(), end.outcome());
        viewers(&end).for_each(|viewer| assert_eq!(told(&game, viewer), told(&end, viewer)));
    }
}

fn no_view_depends_on_another_seats_secrets<G: Subject>() {
    let (mut dice, mut differences) = (Dice::seed_from_u64(0), 0);
    for (before, seat, commands) in records::<G>().flat_map(|record| record.parts).step_by(3) {
        let (mut one, mut other) = (before.clone(), before.redeal(&mut dice));
        viewers(&before).for_each(|viewer| assert_eq!(told(&one, viewer), told(&other, viewer)));
        play(&mut one, seat, &commands);
        play(&mut other, seat, &G::decide(&before.view(Viewer::Player(seat)), Level::Random, &mut dice));
        if one.round() == before.round() && one.outcome().is_none() && other.outcome().is_none() {
            for viewer in viewers(&before) {
                let differs = told(&one, viewer) != told(&other, viewer);
                assert!(!differs || viewer == Viewer::Player(seat), "{viewer:?} learns of seat {seat}'s choice");
                differences += usize::from(differs);
            }
        }
    }
    assert!(differences > 20, "the secrets seldom differed");
}

macro_rules! suite {
    ($($check:ident),*) => {$(
        mod $check {
            #[test]
            fn wargame() {
                super::$check::<super::Wargame>();
            }

            #[test]
            fn wonders() {
                super::$check::<super::Wonders>();
            }
        }
    )*};
}

suite!(
    random_play_ends,
    passing_always_moves_the_game_on,
    state_round_trips,
    a_record_replays_to_the_same_result,
    no_view_depends_on_another_seats_secrets
);
