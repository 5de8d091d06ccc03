//! Whole matches at a real table over the real store, with delays, cuts, returns, crashes, store failures and jumps of
//! the clock. One seed decides everything, so a failure repeats exactly.
//!
//! This module stands in for the table's task and the network. [`visitor`] is a peer, and [`witness`] judges.

mod visitor;
mod witness;

use std::ops::Range;
use std::panic::catch_unwind;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use wargame_common::game::{Level, Seat, Seed, Viewer};
use wargame_common::protocol::{Frame, Status, Terms};
use wargame_common::wargame::{Rules, Save, Wargame};
use wargame_common::wonders::Wonders;

use self::visitor::Visitor;
use self::witness::Witness;
use super::audience::Effect;
use super::bots::Question;
use super::starting::Creator;
use super::timing::{Patience, settle_terms};
use super::{Ask, Input, Step, Table};
use crate::bots::Dice;
use crate::clock::Moment;
use crate::hosted::Hosted;
use crate::peer::Peer;
use crate::store::Scratch;
use crate::{House, Options};

const ID: &str = "simulated";
const MAP: &str = "turn-limit: 14
P hq1(infantry1:hp=9), P armour1, P, F, P, P, P elite2, P
P truck1(light1), P elite1, P, P hospital0, P, P, P truck2(infantry2), F
P, P, P, W, P, P cavalry2, P, F hq2(elite2:hp=5)";
/// Without faults, a match that takes more steps than this is stuck.
const MOST_STEPS: u32 = 200_000;

/// What a run went through, so that a test can tell that it tried something.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Tally {
    acknowledged: u64,
    /// Commands that were sent again after they had been stored.
    repeats: u64,
    cuts: u64,
    crashes: u64,
    store_failures: u64,
    deadlines: u64,
    /// Of every byte that was sent.
    digest: u64,
}

struct World<G: Hosted> {
    dice: Dice,
    daemon: Options,
    now: Moment,
    table: Table<G>,
    store: Scratch,
    visitors: Vec<Visitor>,
    /// Connections that have ended, of which the table has yet to learn.
    ended: Vec<Peer>,
    questions: Vec<Question<G>>,
    witness: Witness<G>,
    /// How often a step is a fault, in thousandths.
    misfortune: u32,
    tally: Tally,
}

impl<G: Hosted + Clone> World<G> {
    /// A table whose game has started, with two spies.
    fn new(mut dice: Dice, keys: Value) -> World<G> {
        let daemon = Options::new(House::new(Save::read(MAP, &Rules::classic()).unwrap(), Rules::classic()));
        let mut terms = Terms::default();
        (terms.clock, terms.away_limit) = (dice.random::<bool>().then_some(60), dice.random::<bool>().then_some(900));
        let options = G::options(serde_json::from_value(keys).unwrap(), &daemon).unwrap();
        let (seats, terms) = (*G::players(&options).end(), settle_terms::<G>(terms, &daemon).unwrap());
        let mut table = Table::new(ID, terms, options, Patience::of(&daemon), Moment(0));
        (table.seed, table.creator) = (Seed(dice.random()), Creator::Coming);
        let people = dice.random_range(1..=seats);
        let viewers = Seat::all(people).map(Viewer::Player).chain([Viewer::Spy; 2]);
        let (ended, questions, tally) = Default::default();
        let (store, witness, visitors) =
            (Scratch::new(), Witness::default(), viewers.zip(0..).map(Visitor::new).collect());
        let mut world = World {
            dice,
            daemon,
            now: Moment(0),
            table,
            store,
            visitors,
            ended,
            questions,
            witness,
            misfortune: 0,
            tally,
        };
        for rank in 0..usize::from(people) {
            let peer = world.visitors[rank].connect_anew();
            world.input(&peer, Input::Request { reference: None, ask: Ask::Join { token: None } });
            world.input(&peer, Input::Frame(Frame::Seat));
        }
        let creator = world.visitors[0].peer().unwrap();
        let bots = (people..seats).map(|_| Ask::AddBot { seat: None, level: Some(Level::Random) });
        for ask in bots.chain((!G::STARTS_WHEN_FULL).then_some(Ask::Start)) {
            world.input(&creator, Input::Request { reference: None, ask });
        }
        assert_eq!(world.table.status(), Status::Playing);
        world
    }

    fn strikes(&mut self, weight: u32) -> bool {
        self.dice.random_ratio(self.misfortune * weight, 10_000)
    }

    fn input(&mut self, peer: &Peer, input: Input) {
        let step = self.table.handle(peer, input, self.now);
        self.carry_out(step);
    }

    /// As the task does: store, then tell. The daemon may die on either side of the commit.
    fn carry_out(&mut self, Step { writes, effects, .. }: Step) {
        if self.strikes(1) {
            return self.crash();
        }
        while self.strikes(10) {
            // A commit that fails may yet have been made.
            self.tally.store_failures += 1;
            if self.dice.random() {
                self.store.commit(ID, &writes, self.now);
            }
        }
        self.store.commit(ID, &writes, self.now);
        self.witness.read(&writes);
        if self.strikes(2) {
            return self.crash();
        }
        let tokens: Vec<_> = self.visitors.iter().filter_map(Visitor::token).collect();
        for effect in effects {
            let (Effect::Send(id, _) | Effect::Close(id)) = effect;
            let is_there = |visitor: &&mut Visitor| visitor.peer().is_some_and(|peer| peer.id == id);
            match (effect, self.visitors.iter_mut().find(is_there)) {
                (Effect::Send(_, bytes), Some(visitor)) => {
                    let mix = |digest: u64, byte: &u8| digest.wrapping_mul(31).wrapping_add((*byte).into());
                    self.tally.digest = bytes.iter().fold(self.tally.digest, mix);
                    for frame in visitor::frames(&bytes) {
                        let is_state = self.witness.check_told(visitor, &frame, &tokens);
                        let answer = is_state.then(|| self.witness.answer(visitor.viewer, &mut self.dice));
                        visitor.post(frame, answer);
                    }
                }
                (Effect::Close(_), Some(visitor)) => self.ended.extend(visitor.cut()),
                (_, None) => {}
            }
        }
        self.questions.extend(self.table.take_questions());
        self.check_not_stuck();
    }

    /// Everything in memory is lost, and the time goes back to what was stored.
    fn crash(&mut self) {
        self.tally.crashes += 1;
        self.visitors.iter_mut().for_each(|visitor| drop(visitor.cut()));
        (self.ended, self.questions) = Default::default();
        let Some((record, now)) = self.store.load(ID) else {
            self.table.is_closed = true;
            return;
        };
        assert_eq!(record.journal, self.witness.journal, "the store does not have what was committed");
        (self.table, self.now) = (Table::restore(ID, &record, &self.daemon, now).unwrap(), now);
        self.table.seed = Seed(self.dice.random());
        let step = self.table.handle_time(now);
        self.carry_out(step);
    }

    fn pass_time(&mut self, time: Duration) {
        self.now = self.now + time;
        for _ in 0..MOST_STEPS {
            if self.table.is_closed || self.table.deadline().is_none_or(|due| due > self.now) {
                return;
            }
            self.tally.deadlines += 1;
            let step = self.table.handle_time(self.now);
            self.carry_out(step);
        }
        panic!("a deadline comes again and again");
    }

    /// Whomever the game waits for must be able to answer, or be on some clock.
    fn check_not_stuck(&self) {
        let table = &self.table;
        let awaited: Vec<_> = table.seated().filter(|(seat, _)| table.game.may_act(*seat)).collect();
        let can_go_on = |(_, player): &(Seat, &super::Player)| match player.bot {
            Some(_) => !self.questions.is_empty(),
            None => player.peer.is_some() || table.deadline().is_some(),
        };
        let is_playing = table.status() == Status::Playing && !table.is_closed;
        assert!(!is_playing || (!awaited.is_empty() && awaited.iter().all(can_go_on)), "the table is stuck");
    }

    /// Lets one thing happen. Whatever does not is thereby delayed.
    fn step(&mut self) {
        let rank = self.dice.random_range(0..self.visitors.len());
        if self.strikes(10) {
            self.tally.cuts += 1;
            self.ended.extend(self.visitors[rank].cut());
        } else if self.strikes(3) {
            let seconds = *[10, 59, 61, 600, 3600].choose(&mut self.dice).unwrap();
            self.pass_time(Duration::from_secs(seconds));
        }
        match self.dice.random_range(0..10) {
            _ if self.table.is_closed => {}
            0..3 => self.deliver_request(rank),
            3..7 => self.visitors[rank].read().into_iter().for_each(|key| self.acknowledge(&key)),
            7 => self.visitors[rank].act(&mut self.dice),
            8 if !self.questions.is_empty() => {
                let answer = self.questions.swap_remove(self.dice.random_range(0..self.questions.len())).answer();
                let step = self.table.handle_answer(answer, self.now);
                self.carry_out(step);
            }
            // The table may learn of a cut long after the player is back.
            9 if !self.ended.is_empty() && self.dice.random_ratio(1, 4) => {
                let peer = self.ended.swap_remove(self.dice.random_range(0..self.ended.len()));
                self.input(&peer, Input::Disconnected);
            }
            _ => self.pass_time(Duration::from_millis(20)),
        }
    }

    fn deliver_request(&mut self, rank: usize) {
        let Some((peer, input)) = self.visitors[rank].next_input() else { return };
        if let Input::Request { reference: Some(Value::String(key)), .. } = &input {
            self.tally.repeats += u64::from(self.witness.has_stored(key));
        }
        self.input(&peer, input);
    }

    fn acknowledge(&mut self, key: &str) {
        self.tally.acknowledged += 1;
        assert!(self.witness.has_stored(key), "{key} was acknowledged, and is not in the store");
    }

    /// Ends the faults, lets all that is under way arrive, and checks that everyone then sees the stored game.
    fn lull(&mut self) {
        let misfortune = std::mem::take(&mut self.misfortune);
        for _ in 0..MOST_STEPS {
            self.visitors.iter_mut().for_each(Visitor::come_back);
            let Some(rank) = self.visitors.iter().position(Visitor::has_traffic).filter(|_| !self.table.is_closed)
            else {
                break;
            };
            self.deliver_request(rank);
            self.visitors[rank].read().into_iter().for_each(|key| self.acknowledge(&key));
        }
        self.visitors.iter().filter(|_| !self.table.is_closed).for_each(|visitor| self.witness.check_current(visitor));
        self.misfortune = misfortune;
    }

    fn play(mut self) -> Tally {
        let is_over = |world: &World<G>| world.table.is_closed || world.table.status() == Status::Over;
        self.misfortune = *[2, 10, 40].choose(&mut self.dice).unwrap();
        for step in 1..MOST_STEPS {
            if is_over(&self) {
                self.lull();
                assert!(self.witness.is_over(), "the table has ended, and its stored game has not");
                self.misfortune = 0;
                self.crash();
                return self.tally;
            }
            self.step();
            if step % 400 == 0 {
                self.lull();
            }
            // Faults do not go on for ever, or nothing could be asked of the table.
            self.misfortune *= u32::from(step < MOST_STEPS / 10);
        }
        panic!("the game does not end");
    }
}

/// Seven Wonders takes far longer, so it has one seed in eight.
fn run(seed: u64) -> Tally {
    let mut dice = Dice::seed_from_u64(seed);
    let (is_varied, seats) = (dice.random::<bool>(), *[3, 3, 3, 4, 7].choose(&mut dice).unwrap());
    if seed.is_multiple_of(8) {
        World::<Wonders>::new(dice, json!({"seats": seats, "sides": if is_varied { "choice" } else { "b" }})).play()
    } else {
        World::<Wargame>::new(dice, json!({"simultaneous": is_varied})).play()
    }
}

/// Runs some seeds on all cores, and names the first that fails.
fn run_all(seeds: Range<u64>) -> Tally {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let share = |core: usize| {
        let own = seeds.clone().filter(move |seed| (seed / 8) as usize % cores == core);
        own.map(|seed| catch_unwind(|| run(seed)).map_err(|_| seed)).collect::<Result<Vec<_>, _>>()
    };
    let shares = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|core| scope.spawn(move || share(core))).collect();
        workers.into_iter().map(|worker| worker.join().unwrap()).collect::<Result<Vec<_>, _>>()
    });
    let tallies =
        shares.unwrap_or_else(|seed| panic!("seed {seed} fails: repeat it with SEEDS={seed}..{}", seed + 1)).concat();
    let sum = |part: fn(&Tally) -> u64| tallies.iter().map(part).fold(0, u64::wrapping_add);
    Tally {
        acknowledged: sum(|it| it.acknowledged),
        repeats: sum(|it| it.repeats),
        cuts: sum(|it| it.cuts),
        crashes: sum(|it| it.crashes),
        store_failures: sum(|it| it.store_failures),
        deadlines: sum(|it| it.deadlines),
        digest: sum(|it| it.digest),
    }
}

#[test]
fn matches_survive_their_faults() {
    let tally @ Tally { acknowledged, repeats, cuts, crashes, store_failures, deadlines, .. } = run_all(0..200);
    assert!(
        [acknowledged, repeats, cuts, crashes - 200, store_failures, deadlines].iter().all(|count| *count > 100),
        "{tally:?}"
    );
}

#[test]
fn a_seed_repeats_exactly() {
    assert_eq!([8, 9].map(run), [8, 9].map(run));
    assert_ne!(run(9).digest, run(10).digest);
}

#[test]
#[ignore = "the long run, of the seeds in SEEDS or else 100,000"]
fn many_seeds() {
    let seeds = std::env::var("SEEDS").unwrap_or("0..100000".into());
    let (first, end) = seeds.split_once("..").expect("SEEDS is FIRST..END");
    println!("{:?}", run_all(first.parse().unwrap()..end.parse().unwrap()));
}
