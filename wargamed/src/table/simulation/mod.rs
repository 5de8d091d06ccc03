//! Whole matches at a real table over the real store, with delays, cuts, returns, crashes, store failures and jumps of
//! the clock. One seed decides everything, so a failure repeats exactly.
//!
//! This module stands in for the table's task and the network. [`visitor`] is a peer, and [`witness`] judges.
//! Some matches are rated, between [`members`].

mod members;
mod visitor;
mod witness;

use std::ops::Range;
use std::panic::catch_unwind;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Duration;

use bytes::Bytes;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;
use wargame_common::game::{Level, Seat, Seed, Viewer};
use wargame_common::protocol::{Create, Frame, Status};

use self::visitor::Visitor;
use self::witness::Witness;
use super::bots::BotJob;
use super::{Effect, Step, Table};
use crate::base::Options;
use crate::base::clock::Moment;
use crate::contract::{Rng, Testable, Tooling};
use crate::games::{self, GameVisitor};
use crate::store::Scratch;
use crate::wire::input::{Input, TableRequest};
use crate::wire::peer::Peer;

const ID: &str = "simulated";
/// Without faults, a match that takes more steps than this is stuck.
const MOST_STEPS: u32 = 200_000;

/// What a run went through, so that a test can tell that it tried something.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Tally {
    matches: u64,
    acknowledged: u64,
    /// Commands that were sent again after they had been stored.
    repeats: u64,
    cuts: u64,
    crashes: u64,
    store_failures: u64,
    deadlines: u64,
    rated: u64,
    /// Of every byte that was sent.
    digest: u64,
}

impl Tally {
    fn add(&mut self, other: Tally) {
        self.matches += other.matches;
        self.acknowledged += other.acknowledged;
        self.repeats += other.repeats;
        self.cuts += other.cuts;
        self.crashes += other.crashes;
        self.store_failures += other.store_failures;
        self.deadlines += other.deadlines;
        self.rated += other.rated;
        self.digest = self.digest.wrapping_add(other.digest);
    }
}

struct World<G: Testable> {
    rng: Rng,
    daemon: Options,
    now: Moment,
    table: Table<G>,
    store: Scratch,
    visitors: Vec<Visitor>,
    /// Connections that have ended, of which the table has yet to learn.
    ended: Vec<Peer>,
    bot_jobs: Vec<BotJob<G>>,
    witness: Witness<G>,
    /// How often a step is a fault, in thousandths.
    fault_rate: u32,
    tally: Tally,
}

impl<G: Testable> World<G> {
    /// A table whose game has started, with two spies.
    fn new(mut rng: Rng) -> World<G> {
        let daemon = Options::for_tests();
        let mut request = Create::new(G::NAME);
        request.options = serde_json::from_value(G::simulation_options(&mut rng)).unwrap();
        request.terms.clock = rng.random::<bool>().then_some(60);
        request.terms.away_limit = rng.random::<bool>().then_some(900);
        let mut table = Table::<G>::create(ID, request, &daemon, Moment(0)).unwrap();
        table.terms.rated = rng.random_ratio(1, 3);
        table.journal.write_table::<G>(&table.terms, &table.options);
        table.seed = Seed(rng.random());
        let seats = table.game.seats();
        let people = if table.terms.rated { seats } else { rng.random_range(1..=seats) };
        let viewers = Seat::all(people).map(Viewer::Player).chain([Viewer::Spy; 2]);
        let mut world = World {
            rng,
            daemon,
            now: Moment(0),
            table,
            store: Scratch::new(),
            visitors: viewers.zip(0..).map(Visitor::new).collect(),
            ended: Vec::new(),
            bot_jobs: Vec::new(),
            witness: Witness::default(),
            fault_rate: 0,
            tally: Tally { matches: 1, ..Tally::default() },
        };
        for rank in 0..usize::from(people) {
            if world.table.terms.rated {
                world.visitors[rank].signed_in = Some(members::sign_up(&world.store, rank));
            }
            let peer = world.visitors[rank].connect_anew();
            world.input(&peer, Input::Request { reference: None, request: TableRequest::join(None) });
            world.input_before_the_start(&peer, Input::Frame(Frame::Seat));
        }
        let creator = world.visitors[0].peer().unwrap();
        let bots = (people..seats).map(|_| TableRequest::AddBot { seat: None, level: Some(Level::Random) });
        for request in bots.chain((!G::STARTS_WHEN_FULL).then_some(TableRequest::Start)) {
            world.input_before_the_start(&creator, Input::Request { reference: None, request });
        }
        assert_eq!(world.table.status(), Status::Playing);
        world
    }

    /// The step that starts a rated game draws the sides by lot.
    fn input_before_the_start(&mut self, peer: &Peer, input: Input) {
        let step = self.table.handle(peer, input, self.now);
        for visitor in &mut self.visitors {
            if let Some(seat) = visitor.signed_in.as_ref().and_then(|it| self.table.seat_of_member(it.member.id)) {
                visitor.viewer = Viewer::Player(seat);
            }
        }
        self.carry_out(step);
    }

    /// Draws whether a fault of this weight happens now.
    fn strikes(&mut self, weight: u32) -> bool {
        self.rng.random_ratio(self.fault_rate * weight, 10_000)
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
            if self.rng.random() {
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
            let is_there = |visitor: &Visitor| visitor.peer().is_some_and(|peer| peer.id == id);
            let Some(rank) = self.visitors.iter().position(is_there) else { continue };
            match effect {
                Effect::Send(_, bytes) => self.send(rank, &bytes, &tokens),
                Effect::Close(_) => self.cut(rank),
            }
        }
        self.bot_jobs.extend(self.table.take_bot_jobs());
        self.check_not_stuck();
    }

    /// Puts bytes on their way to a visitor, once the witness has checked them.
    fn send(&mut self, rank: usize, bytes: &Bytes, tokens: &[String]) {
        let mix = |digest: u64, byte: &u8| digest.wrapping_mul(31).wrapping_add((*byte).into());
        self.tally.digest = bytes.iter().fold(self.tally.digest, mix);
        let visitor = &mut self.visitors[rank];
        for frame in visitor::frames(bytes) {
            let shows_state = self.witness.check_told(visitor, &frame, tokens);
            let answer = if shows_state { Some(self.witness.answer(visitor.viewer, &mut self.rng)) } else { None };
            visitor.post(frame, answer);
        }
    }

    /// Ends a visitor's connection. The table learns of it later.
    fn cut(&mut self, rank: usize) {
        if let Some(peer) = self.visitors[rank].cut() {
            self.ended.push(peer);
        }
    }

    /// Everything in memory is lost, and the time goes back to what was stored.
    fn crash(&mut self) {
        self.tally.crashes += 1;
        for visitor in &mut self.visitors {
            visitor.cut();
        }
        self.ended.clear();
        self.bot_jobs.clear();
        let Some((record, now)) = self.store.load(ID) else {
            self.table.is_closed = true;
            return;
        };
        assert_eq!(record.journal, self.witness.journal, "the store does not have what was committed");
        self.table = Table::restore(ID, &record, &self.daemon, now).unwrap();
        self.now = now;
        self.table.seed = Seed(self.rng.random());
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
            Some(_) => !self.bot_jobs.is_empty(),
            None => player.peer.is_some() || table.deadline().is_some(),
        };
        let is_playing = table.status() == Status::Playing && !table.is_closed;
        assert!(!is_playing || (!awaited.is_empty() && awaited.iter().all(can_go_on)), "the table is stuck");
    }

    /// Lets one thing happen. Whatever does not is thereby delayed.
    fn step(&mut self) {
        let rank = self.rng.random_range(0..self.visitors.len());
        if self.strikes(10) {
            self.tally.cuts += 1;
            self.cut(rank);
        } else if self.strikes(3) {
            let seconds = *[10, 59, 61, 600, 3600].choose(&mut self.rng).unwrap();
            self.pass_time(Duration::from_secs(seconds));
        }
        match self.rng.random_range(0..10) {
            _ if self.table.is_closed => {}
            0..3 => self.deliver_request(rank),
            3..7 => self.deliver_frame(rank),
            7 => self.visitors[rank].act(&mut self.rng),
            8 if !self.bot_jobs.is_empty() => {
                let job = self.bot_jobs.swap_remove(self.rng.random_range(0..self.bot_jobs.len()));
                let step = self.table.handle_bot_move(job.run(), self.now);
                self.carry_out(step);
            }
            // The table may learn of a cut long after the player is back.
            9 if !self.ended.is_empty() && self.rng.random_ratio(1, 4) => {
                let peer = self.ended.swap_remove(self.rng.random_range(0..self.ended.len()));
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

    /// Lets a visitor read one frame. A command that it acknowledges must be in the store.
    fn deliver_frame(&mut self, rank: usize) {
        let Some(key) = self.visitors[rank].read() else { return };
        self.tally.acknowledged += 1;
        assert!(self.witness.has_stored(&key), "{key} was acknowledged, and is not in the store");
    }

    /// Ends the faults, lets all that is under way arrive, and checks that everyone then sees the stored game.
    fn lull(&mut self) {
        let fault_rate = std::mem::take(&mut self.fault_rate);
        for _ in 0..MOST_STEPS {
            for visitor in &mut self.visitors {
                visitor.come_back();
            }
            let Some(rank) = self.visitors.iter().position(Visitor::has_traffic).filter(|_| !self.table.is_closed)
            else {
                break;
            };
            self.deliver_request(rank);
            self.deliver_frame(rank);
        }
        if !self.table.is_closed {
            for visitor in &self.visitors {
                self.witness.check_current(visitor);
            }
        }
        self.fault_rate = fault_rate;
    }

    fn play(mut self) -> Tally {
        let is_over = |world: &World<G>| world.table.is_closed || world.table.status() == Status::Over;
        self.fault_rate = *[2, 10, 40].choose(&mut self.rng).unwrap();
        for step in 1..MOST_STEPS {
            if is_over(&self) {
                self.lull();
                assert!(self.witness.is_over(), "the table has ended, and its stored game has not");
                self.fault_rate = 0;
                self.crash();
                if self.visitors[0].signed_in.is_some() {
                    members::check_rated_once(
                        &self.store,
                        self.visitors.iter().filter(|it| it.signed_in.is_some()).count(),
                    );
                    self.tally.rated += 1;
                }
                return self.tally;
            }
            self.step();
            if step % 400 == 0 {
                self.lull();
            }
            // Faults do not go on for ever, or nothing could be asked of the table.
            if step >= MOST_STEPS / 10 {
                self.fault_rate = 0;
            }
        }
        panic!("the game does not end");
    }
}

/// The matches of one seed: one of each game in the list whose turn it is.
struct Matches {
    seed: u64,
    tally: Tally,
}

impl GameVisitor for Matches {
    fn visit<G: Tooling>(&mut self) {
        if self.seed.is_multiple_of(G::SIMULATED_EVERY) {
            self.tally.add(World::<G>::new(Rng::seed_from_u64(self.seed)).play());
        }
    }
}

fn run(seed: u64) -> Tally {
    let mut matches = Matches { seed, tally: Tally::default() };
    games::each(&mut matches);
    matches.tally
}

/// Runs some seeds on all cores, and names one that fails.
fn run_all(seeds: Range<u64>) -> Tally {
    let next_seed = AtomicU64::new(seeds.start);
    let total = Mutex::new(Tally::default());
    let work = || loop {
        let seed = next_seed.fetch_add(1, Ordering::Relaxed);
        if seed >= seeds.end {
            return;
        }
        let Ok(tally) = catch_unwind(|| run(seed)) else {
            next_seed.store(seeds.end, Ordering::Relaxed);
            panic!("seed {seed} fails: repeat it with SEEDS={seed}..{}", seed + 1);
        };
        total.lock().unwrap().add(tally);
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
    total.into_inner().unwrap()
}

#[test]
fn matches_survive_their_faults() {
    let tally = run_all(0..176);
    // Every match ends with one crash, to show that its result is stored.
    let crashes = tally.crashes - tally.matches;
    let counts = [tally.acknowledged, tally.repeats, tally.cuts, crashes, tally.store_failures, tally.deadlines];
    assert!(counts.iter().all(|count| *count > 100) && tally.rated > 20, "{tally:?}");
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
