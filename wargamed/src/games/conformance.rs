//! What a table relies on in any game. Every game in the list runs the same checks, on games of random play.

use std::collections::BTreeMap;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use serde::Deserialize;
use serde_json::{Value, json};
use strum::VariantNames;
use wargame_common::club::ClubRequest;
use wargame_common::game::{Change, Game, Level, Seat, Seed, Viewer};
use wargame_common::protocol::{Frame, LastView, Request};

use super::GameVisitor;
use crate::base::Options;
use crate::contract::{Rng, Tooling};
use crate::wire::changes;

const GAMES: u64 = 15;
const MOST_STEPS: usize = 2000;
/// A check that compares fewer pairs than this has shown too little.
const FEWEST_COMPARISONS: usize = 20;

/// One seat's whole part in a round.
struct Step<G: Game> {
    before: G,
    seat: Seat,
    commands: Vec<G::Command>,
}

/// One game of random play, to its end.
struct Playthrough<G: Tooling> {
    options: G::Options,
    setup: G::Setup,
    steps: Vec<Step<G>>,
    end: G,
}

/// A hotseat daemon, where a loaded file keeps everyone's secrets.
fn daemon() -> Options {
    let mut daemon = Options::for_tests();
    daemon.house.is_hotseat = true;
    daemon
}

/// Applies commands that must hold, and gives what the last one changed.
fn play<G: Tooling>(game: &mut G, seat: Seat, commands: &[G::Command]) -> Change<G::Report> {
    let mut last = None;
    for command in commands {
        let change = game.apply(seat, command.clone());
        last = Some(change.unwrap_or_else(|refusal| panic!("{}: {command:?} is refused: {refusal}", G::NAME)));
    }
    last.unwrap_or_else(|| panic!("{}: seat {seat} is awaited, and has no command", G::NAME))
}

fn random_commands<G: Tooling>(game: &G, seat: Seat, rng: &mut Rng) -> Vec<G::Command> {
    G::decide(&game.view(Viewer::Player(seat)), Level::Random, rng)
}

fn playthrough<G: Tooling>(seed: u64, keys: Value) -> Playthrough<G> {
    let mut rng = Rng::seed_from_u64(seed);
    let keys = serde_json::from_value(keys).expect("options are an object");
    let options = G::read_options(keys, &daemon()).expect("the options hold");
    let players = G::players(&options).cycle().nth(seed as usize).expect("someone can play");
    let setup = G::setup(&options, players, Seed(rng.random()));
    let mut game = G::start(&setup);
    let mut steps = Vec::new();
    while game.outcome().is_none() {
        let awaited: Vec<_> = Seat::all(players).filter(|seat| game.may_act(*seat)).collect();
        let seat = *awaited.choose(&mut rng).expect("a game that is not over waits for someone");
        let step = Step { before: game.clone(), seat, commands: random_commands(&game, seat, &mut rng) };
        play(&mut game, seat, &step.commands);
        steps.push(step);
        assert!(steps.len() < MOST_STEPS, "{}: the game does not end", G::NAME);
    }
    Playthrough { options, setup, steps, end: game }
}

fn playthroughs<G: Tooling>() -> impl Iterator<Item = Playthrough<G>> {
    let options = G::conformance_options().into_iter().cycle();
    (0..GAMES).zip(options).map(|(seed, keys)| playthrough(seed, keys))
}

fn steps<G: Tooling>() -> impl Iterator<Item = Step<G>> {
    playthroughs::<G>().flat_map(|playthrough| playthrough.steps)
}

fn viewers(game: &impl Game) -> impl Iterator<Item = Viewer> {
    Seat::all(game.seats()).map(Viewer::Player).chain([Viewer::Spy])
}

/// All that a table or the lobby can tell a viewer of a game as it stands.
#[derive(Debug, PartialEq)]
struct Told {
    view: Frame,
    private: Frame,
    recap: Option<Frame>,
    log: Vec<Value>,
    preview: Value,
    title: String,
    turn: u32,
    awaited: Vec<Seat>,
}

fn told<G: Tooling>(game: &G, viewer: Viewer) -> Told {
    Told {
        view: G::view_frame(game.view(viewer), true),
        private: G::private_frame(game.view(viewer)),
        recap: game.recap_frame(viewer),
        log: game.log(viewer),
        preview: G::preview(game.view(Viewer::Spy), true),
        title: game.title(),
        turn: game.turn(),
        awaited: Seat::all(game.seats()).filter(|seat| game.may_act(*seat)).collect(),
    }
}

/// A connection answers the protocol's and the club's requests itself, so a command of such a name would never come.
fn no_request_hides_a_command<G: Tooling>() {
    for name in <G::Command as VariantNames>::VARIANTS {
        let is_hidden = Request::VARIANTS.contains(name) || ClubRequest::VARIANTS.contains(name);
        assert!(!is_hidden, "{}: a request is called `{name}` too", G::NAME);
    }
}

fn random_play_ends<G: Tooling>() {
    for Playthrough { steps, mut end, .. } in playthroughs::<G>() {
        let outcome = end.outcome().expect("the game has ended");
        assert!(outcome.winners.iter().all(|seat| seat.index() < end.seats().into()));
        assert!(Seat::all(end.seats()).all(|seat| !end.may_act(seat)));
        let Step { seat, commands, .. } = &steps[0];
        assert!(end.apply(*seat, commands[0].clone()).is_err());
        end.forfeit(Seat::HOST);
        end.agree_draw();
        assert_eq!(end.outcome(), Some(outcome));
    }
}

fn passing_always_moves_the_game_on<G: Tooling>() {
    for Step { before: mut game, seat, .. } in steps::<G>() {
        let round = game.round();
        let pass = game.pass(seat).expect("an awaited seat can pass");
        play(&mut game, seat, &[pass]);
        assert!(!game.may_act(seat) || game.round() != round);
    }
}

fn files_and_options_round_trip<G: Tooling>() {
    for Playthrough { options, steps, end, .. } in playthroughs::<G>() {
        for game in steps.iter().step_by(5).map(|step| &step.before).chain([&end]) {
            let file = game.file(Vec::new());
            let opened = G::open(&file, &options);
            assert_eq!(opened.file(Vec::new()), file);
            assert_eq!(opened.round(), game.round());
            assert_eq!(opened.outcome(), game.outcome());
        }
        let keys = G::write_options(&options);
        let again = G::read_options(keys.clone(), &daemon()).expect("stored options are read");
        assert_eq!(G::write_options(&again), keys);
    }
}

fn a_record_replays_to_the_same_result<G: Tooling>() {
    for Playthrough { setup, steps, end, .. } in playthroughs::<G>() {
        let mut game = G::start(&G::read_setup(&G::write_setup(&setup)).expect("a stored setup is read"));
        for Step { seat, commands, .. } in steps {
            play(&mut game, seat, &Vec::deserialize(json!(commands)).expect("stored commands are read"));
        }
        assert_eq!(game.outcome(), end.outcome());
        for viewer in viewers(&end) {
            assert_eq!(told(&game, viewer), told(&end, viewer));
        }
    }
}

fn a_peer_reads_its_view_back<G: Tooling>() {
    for Playthrough { options, steps, end, .. } in playthroughs::<G>() {
        let read = |game: &G, seat: Seat| {
            let frame = G::view_frame(game.view(Viewer::Player(seat)), true);
            let read = G::read_view(&frame, &G::unseen_options(&options)).expect("a view is read");
            (frame, read)
        };
        let Step { before, seat, .. } = &steps[steps.len() / 2];
        let (frame, midway) = read(before, *seat);
        assert!(!midway.is_over);
        assert_eq!(midway.awaited_in, Some(before.round()));
        assert_eq!(G::view_frame(midway.view, true), frame);

        let (_, last) = read(&end, *seat);
        assert!(last.is_over);
        assert_eq!(Some(last.winners), end.outcome().map(|outcome| outcome.winners));
    }
}

fn changes_rebuild_every_view<G: Tooling>() {
    for Playthrough { steps, end, .. } in playthroughs::<G>() {
        for viewer in [Viewer::Player(Seat::HOST), Viewer::Spy] {
            let mut peer = LastView::default();
            let mut last = None;
            for (number, game) in (1..).zip(steps.iter().map(|step| &step.before).chain([&end])) {
                let view = G::view_frame(game.view(viewer), true);
                let line = changes::encode(number, &[], last.as_deref(), changes::text_of(&view));
                last = Some(changes::text_of(&view).to_owned());
                assert_eq!(peer.apply(serde_json::from_slice(&line).expect("changes are read")), Ok(vec![view]));
            }
        }
    }
}

/// Work that is shared between viewers must not carry one's secrets to the next.
fn views_framed_together_are_as_each_alone<G: Tooling>() {
    for Step { before: game, .. } in steps::<G>().step_by(3) {
        let mut frame_of = G::view_framer(true);
        for viewer in viewers(&game) {
            assert_eq!(frame_of(game.view(viewer)), G::view_frame(game.view(viewer), true));
        }
    }
}

/// The table asks only for the spy's report of such a game, so a secret in a player's would never be sent.
fn a_report_that_is_called_public_is_the_same_for_all<G: Tooling>() {
    let mut compared = 0;
    for Step { before: mut game, seat, commands } in steps::<G>() {
        let Change::Resolved(report) = play(&mut game, seat, &commands) else { continue };
        let is_the_same = G::report_frames(&report, Viewer::Player(seat)) == G::report_frames(&report, Viewer::Spy);
        assert!(is_the_same || !G::is_public(&report), "{}: seat {seat} has a report of its own", G::NAME);
        compared += 1;
    }
    assert!(compared > FEWEST_COMPARISONS, "{}: only {compared} reports were compared", G::NAME);
}

/// Plays two different choices from one position, and looks at who can tell them apart.
fn a_choice_is_as_secret_as_the_game_says<G: Tooling>() {
    let name = G::NAME;
    let mut rng = Rng::seed_from_u64(0);
    let mut compared = 0;
    for Step { before, seat, commands } in steps::<G>().step_by(3) {
        let other_commands = random_commands(&before, seat, &mut rng);
        if json!(commands) == json!(other_commands) {
            continue;
        }
        let mut one = before.clone();
        let mut other = before.clone();
        let change = play(&mut one, seat, &commands);
        play(&mut other, seat, &other_commands);
        if !G::CHOICES_ARE_PUBLIC && matches!(change, Change::Resolved(_)) {
            continue;
        }
        for viewer in viewers(&before) {
            let can_tell = told(&one, viewer) != told(&other, viewer);
            if G::CHOICES_ARE_PUBLIC || viewer == Viewer::Player(seat) {
                assert!(can_tell, "{name}: {viewer:?} is not shown seat {seat}'s choice");
            } else {
                assert!(!can_tell, "{name}: {viewer:?} learns of seat {seat}'s choice");
            }
        }
        compared += 1;
    }
    assert!(compared > FEWEST_COMPARISONS, "{name}: only {compared} pairs of choices were compared");
}

fn no_viewer_is_told_a_secret<G: Tooling>() {
    let name = G::NAME;
    assert!(G::CHOICES_ARE_PUBLIC || !G::SECRETS.is_empty(), "{name}: its choices are secret, and it varies nothing");
    let mut rng = Rng::seed_from_u64(0);
    let mut compared = BTreeMap::new();
    // Some secrets last only for a game's first rounds.
    let is_tried = |(rank, step): &(usize, Step<G>)| rank % 3 == 0 || step.before.round() <= 3;
    for (_, Step { before: game, .. }) in steps::<G>().enumerate().filter(is_tried) {
        let viewer = viewers(&game).choose(&mut rng).expect("there is always a spy");
        for secret in G::SECRETS {
            let count = compared.entry(secret.name).or_insert(0);
            let Some(other) = (secret.vary)(&game, viewer, &mut rng) else { continue };
            assert!(other.file(Vec::new()) != game.file(Vec::new()), "{name}: {} was not varied", secret.name);
            assert!(told(&other, viewer) == told(&game, viewer), "{name}: {viewer:?} learns of {}", secret.name);
            *count += 1;
        }
    }
    for (secret, count) in compared {
        println!("{name}: {secret} was varied {count} times");
        assert!(count > FEWEST_COMPARISONS, "{name}: {secret} was varied only {count} times");
    }
}

/// Makes a test of each check, which runs it for every game in the list.
macro_rules! for_every_game {
    ($($check:ident),* $(,)?) => {
        mod every_game {
            use super::{GameVisitor, Tooling};

            $(
                #[test]
                fn $check() {
                    struct Check;

                    impl GameVisitor for Check {
                        fn visit<G: Tooling>(&mut self) {
                            println!("checking {}", G::NAME);
                            super::$check::<G>();
                        }
                    }

                    crate::games::each(&mut Check);
                }
            )*
        }
    };
}

for_every_game!(
    no_request_hides_a_command,
    random_play_ends,
    passing_always_moves_the_game_on,
    files_and_options_round_trip,
    a_record_replays_to_the_same_result,
    a_peer_reads_its_view_back,
    changes_rebuild_every_view,
    views_framed_together_are_as_each_alone,
    a_report_that_is_called_public_is_the_same_for_all,
    a_choice_is_as_secret_as_the_game_says,
    no_viewer_is_told_a_secret,
);
