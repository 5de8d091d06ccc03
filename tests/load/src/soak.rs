//! Players of both games come and go for a long while, and the daemon must not grow.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use crate::link::{Address, Link};
use crate::member::Member;
use crate::report::quantile;
use crate::script::Field;
use crate::server::{Kind, Server, free_address};
use crate::table::Table;
use crate::{Result, STALLED};

/// How many visits go on at once.
const VISITS: u64 = 100;
const SAMPLE_EVERY: Duration = Duration::from_secs(2);
/// By this time, every table that was left behind has been given up.
const CLEARED: Duration = Duration::from_secs(40);
const MEASURES: [&str; 5] = ["KiB", "tasks", "descriptors", "threads", "tables"];
/// How much more of each the last quarter may have than the second.
const MOST_GROWTH: f64 = 1.1;

async fn pause(rng: &mut ChaCha8Rng) {
    sleep(Duration::from_millis(rng.random_range(0..100))).await;
}

/// Two people play for a while, with spies and broken connections, and then vanish.
async fn wargame(mut table: Table, address: &Address, rng: &mut ChaCha8Rng) -> Result<()> {
    for _ in 0..rng.random_range(0..600) {
        match rng.random_range(0..100) {
            0 => table.come_back(address).await?,
            1 | 2 => table.add_spies(rng.random_range(1..4)).await?,
            _ => table.step().await?,
        }
        pause(rng).await;
    }
    Ok(())
}

/// One person sells cards among the computer's players, to the end or not.
async fn wonders(address: &Address, rng: &mut ChaCha8Rng) -> Result<()> {
    let mut member = Member::greet(address).await?;
    member.ask(json!({"type": "list", "live": true})).await?;
    member.ask(json!({"type": "create", "game": "wonders"})).await?;
    member.link.write(b"C").await?;
    for _ in 0..rng.random_range(2..7) {
        member.ask(json!({"type": "add_bot"})).await?;
    }
    member.ask(json!({"type": "chat", "text": "Good luck"})).await?;
    member.ask(json!({"type": "start"})).await?;
    let mut answered = None;
    let last = rng.random_range(1..40);
    while answered < Some(last) {
        let view: Value = serde_json::from_slice(&member.message("view").await?)?;
        if view["phase"] == "over" {
            member.ask(json!({"type": "records"})).await?;
            return Ok(());
        }
        if view["round"].as_u64() > answered && view["awaits"][0] == 1 {
            answered = view["round"].as_u64();
            pause(rng).await;
            member.ask(json!({"type": "sell", "card": view["own"]["hand"][0]["card"]})).await?;
        }
    }
    Ok(())
}

async fn sample(server: &Server, metrics: &Address) -> Result<[f64; 5]> {
    let text = Link::fetch(metrics, "GET /metrics", "").await?;
    let metric =
        |name: &str| text.lines().find_map(|line| line.strip_prefix(name)?.parse().ok()).ok_or("no such metric");
    let tasks = metric("wargamed_tasks ")?;
    let tables = metric("wargamed_tables ")?;
    Ok([server.status("VmRSS")?, tasks, server.descriptors()? as f64, server.status("Threads")?, tables])
}

fn show(title: &str, values: [f64; 5]) {
    println!("{title:<18}{}", values.map(|value| format!("{value:>12}")).concat());
}

pub(crate) async fn run(minutes: u32) -> Result<()> {
    let metrics = Address { kind: Kind::Wargamed, socket: free_address()?, tls: None, heartbeat: false, source: None };
    let variables = [
        ("WARGAMED_METRICS", &*metrics.socket.to_string()),
        ("WARGAMED_LIMITS__IDLE", "2s"),
        ("WARGAMED_LIMITS__AWAY", "10s"),
        ("WARGAMED_LIMITS__ABANDONED", "10s"),
    ];
    let server = Server::with(Kind::WargamedTls, &variables)?;
    let addresses = [Address { tls: None, ..server.address.clone() }, server.address.clone()];
    let scripts = Field::USUAL.scripts()?;
    let visits = Cell::new(0);
    let before = sample(&server, &metrics).await?;
    let end = Instant::now() + Duration::from_secs(60) * minutes;
    let visitor = async |seed: u64| -> Result<()> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let address = &addresses[seed as usize % 2];
        while Instant::now() < end {
            visits.set(visits.get() + 1);
            match scripts.choose(&mut rng).filter(|_| rng.random_ratio(2, 3)) {
                Some(script) => wargame(Table::open(address, 0, script.clone()).await?, address, &mut rng).await?,
                None => wonders(address, &mut rng).await?,
            }
        }
        Ok(())
    };
    let watch = async {
        let mut samples = Vec::new();
        while Instant::now() < end {
            sleep(SAMPLE_EVERY).await;
            samples.push(sample(&server, &metrics).await?);
        }
        Ok(samples)
    };
    let all = async { tokio::try_join!(watch, try_join_all((0..VISITS).map(visitor))) };
    let (samples, _) = timeout(end - Instant::now() + STALLED, all).await??;
    sleep(CLEARED).await;
    let log = std::fs::read_to_string(server.log())?;
    println!("{} tables, {} connections", visits.get(), log.matches(": connected").count());
    if let Some(line) = log.lines().find(|line| line.contains(" ERROR ") || line.contains("panicked")) {
        return Err(line.into());
    }
    judge(before, &samples, sample(&server, &metrics).await?)
}

fn judge(before: [f64; 5], samples: &[[f64; 5]], after: [f64; 5]) -> Result<()> {
    let median = |quarter: usize| {
        let part = &samples[samples.len() * quarter / 4..samples.len() * (quarter + 1) / 4];
        std::array::from_fn(|measure| quantile(&part.iter().map(|sample| sample[measure]).collect::<Vec<_>>(), 0.5))
    };
    println!("{:<18}{}", "", MEASURES.map(|name| format!("{name:>12}")).concat());
    show("before", before);
    for quarter in 0..4 {
        show(&format!("quarter {}, median", quarter + 1), median(quarter));
    }
    show("after", after);
    for (measure, name) in MEASURES.into_iter().enumerate() {
        // The allocator keeps what it was given back, and the last sample may count its own connection.
        let is_left = name != "KiB" && after[measure] > before[measure] + 1.0;
        if median(3)[measure] > median(1)[measure] * MOST_GROWTH + 2.0 || is_left {
            return Err(format!("the daemon has grown, in {name}").into());
        }
    }
    Ok(())
}
