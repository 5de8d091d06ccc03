//! Honest players on a tight clock, beside greedy addresses and through the daemon's own troubles. It checks that:
//!
//! - an honest request is never refused, and waits for nothing but a trouble;
//! - no trouble costs a player the turn, though a player who is late loses it;
//! - no address gets more than its budgets, however many connections it makes.
//!
//! A seed decides what each peer does and when troubles come. The order in which threads end is not repeated.

use std::ops::Range;
use std::panic::catch_unwind;
use std::rc::Rc;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use serde_json::json;
use tokio::task::spawn_local;
use tokio::time::{Instant, sleep};
use wargame_common::protocol::Frame;

use super::caller::{Caller, Takings, message};
use super::greedy::{large_board, pester};
use super::world::{World, simulate};
use crate::base::Limits;
use crate::contract::Rng;

const LENGTH: Duration = Duration::from_secs(120);
const CLOCK_SECONDS: u32 = 8;
const TICK: Duration = Duration::from_millis(100);
/// Three quarters of the clock. The rest is for the moment that each trouble takes to be noticed.
const TICKS_OF_THOUGHT: u32 = 60;
const HONEST_HOST: u8 = 1;
const GREEDY_HOSTS: Range<u8> = 2..5;

/// Low, so that they are met soon. Those on the processor's time are not: it is real, and differs from run to run.
fn limits() -> Limits {
    Limits {
        requests_per_second: 4,
        stored_per_day: 1 << 20,
        sent_per_second: 16 << 10,
        work_per_minute: Duration::from_secs(600),
        ..Limits::default()
    }
}

/// What a run went through, so that a test can tell that it tried something.
#[derive(Debug, Default)]
struct Tally {
    calm_requests: usize,
    troubles: usize,
    greedy: Takings,
}

/// Seats two honest players, and gives their table's id.
async fn open_table(world: &World) -> (String, [Caller; 2]) {
    let mut players = [world.call(HONEST_HOST).await, world.call(HONEST_HOST).await];
    let made = players[0].ok(json!({"type": "create", "game": "wargame", "clock": CLOCK_SECONDS})).await;
    players[1].ok(json!({"type": "join", "table": made["table"]})).await;
    for player in &mut players {
        player.send(Frame::Seat).await;
        player.ok(json!({"type": "pong"})).await;
    }
    (made["table"].as_str().unwrap().into(), players)
}

/// A freeze passes in one tick, as it would for a player who cannot see the board meanwhile.
async fn think(ticks: u32) {
    for _ in 0..ticks {
        sleep(TICK).await;
    }
}

/// Whether a clock has run out since this was last asked.
async fn has_a_clock_run_out(player: &mut Caller) -> bool {
    player.ok(json!({"type": "pong"})).await;
    player.take_skipped().iter().any(|frame| message(frame)["type"] == "out_of_time")
}

/// Plays until `end`, and gives the number of requests that no trouble touched.
async fn play_honestly(world: &World, players: &mut [Caller; 2], end: Instant) -> usize {
    let mut calm_requests = 0;
    for half_turn in (0_usize..).take_while(|_| Instant::now() < end) {
        let player = &mut players[half_turn.div_ceil(2) % 2];
        think(TICKS_OF_THOUGHT).await;
        assert!(!has_a_clock_run_out(player).await, "an honest player has paid for a trouble");
        let began = Instant::now();
        let request = async {
            player.ok(json!({"type": "end_turn"})).await;
        };
        if world.is_calm_during(request).await {
            assert!(began.elapsed() < TICK, "an honest player has waited for {:?}", began.elapsed());
            calm_requests += 1;
        }
    }
    calm_requests
}

/// Freezes the daemon and stalls its disk now and then, for longer than a clock. Gives the number of times.
async fn make_trouble(world: Rc<World>, end: Instant, mut rng: Rng) -> usize {
    let mut troubles = 0;
    loop {
        sleep(Duration::from_millis(rng.random_range(4000..30_000))).await;
        if Instant::now() >= end {
            return troubles;
        }
        let length = Duration::from_millis(rng.random_range(500..15_000));
        if rng.random() {
            world.freeze(length).await;
        } else {
            world.stall_disk(length).await;
        }
        troubles += 1;
    }
}

/// Holds what one address has got in so much time to its bursts and rates.
fn check_share(takings: Takings, time: Duration, connections: usize) {
    // What is paid for afterwards may be overdrawn by one request on each connection, and waited for for two seconds.
    const LONGEST_REPLY: usize = 32 << 10;

    let Limits { requests_per_second, sent_per_second, stored_per_day, .. } = limits();
    let seconds = time.as_secs() as usize + 3;
    let most_replies = 4 * requests_per_second as usize * (10 + seconds);
    let most_bytes = sent_per_second as usize * (16 + seconds) + connections * LONGEST_REPLY;
    let most_loads = stored_per_day as usize / 8 / large_board().len() + 1 + connections;
    assert!(takings.replies <= most_replies, "{takings:?} is over {most_replies} replies");
    assert!(takings.bytes <= most_bytes, "{takings:?} is over {most_bytes} bytes");
    assert!(takings.loads <= most_loads, "{takings:?} is over {most_loads} loads");
}

async fn story(world: Rc<World>, mut rng: Rng, tally: &mut Tally) {
    let began = Instant::now();
    let end = began + LENGTH;
    let (table, mut players) = open_table(&world).await;
    let mut addresses = Vec::new();
    for host in GREEDY_HOSTS {
        let mut peers = Vec::new();
        for _ in 0..rng.random_range(1..8) {
            let world = world.clone();
            let table = table.clone();
            let rng = Rng::seed_from_u64(rng.random());
            peers.push(spawn_local(async move { pester(&world, host, &table, end, rng).await }));
        }
        addresses.push(peers);
    }
    let troubles = spawn_local(make_trouble(world.clone(), end, rng));

    tally.calm_requests += play_honestly(&world, &mut players, end).await;
    tally.troubles += troubles.await.unwrap();
    for peers in addresses {
        let connections = peers.len();
        let mut takings = Takings::default();
        for peer in peers {
            takings.add(peer.await.unwrap());
        }
        check_share(takings, began.elapsed(), connections);
        tally.greedy.add(takings);
    }
    think(2 * TICKS_OF_THOUGHT).await;
    assert!(has_a_clock_run_out(&mut players[0]).await, "the clock does not run at all");
}

fn run_all(seeds: Range<u64>) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let run = catch_unwind(move || {
            simulate(limits(), async |world| story(world, Rng::seed_from_u64(seed), &mut tally).await);
            tally
        });
        tally = run.unwrap_or_else(|_| panic!("seed {seed} fails"));
    }
    tally
}

#[test]
fn honest_players_feel_neither_greed_nor_troubles() {
    let tally = run_all(0..6);
    let counts = [tally.calm_requests, tally.troubles, tally.greedy.refusals, tally.greedy.loads];
    assert!(counts.iter().all(|count| *count > 20), "{tally:?}");
}

#[test]
#[ignore = "the long run"]
fn many_seeds() {
    println!("{:?}", run_all(0..200));
}
