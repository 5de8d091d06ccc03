//! The daemon's own trials: a crowd at a human pace, recovery, and ten times the work.

use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::Result;
use crate::compare::{BUSY_TABLES, SPIES};
use crate::member::Member;
use crate::report::{Figures, figures, milliseconds, quantile};
use crate::script::Field;
use crate::server::{Kind, Server};
use crate::table::{Measurement, Table, Tables, run_batched};
use crate::turns::{Contender, in_turns};

pub(crate) const REQUEST: &str = "CPU for a request, µs";

/// Kills the daemon, and gives the next with the time from its launch until every player had its board again.
async fn recover(server: Server, tables: &mut Tables) -> Result<(Server, Duration)> {
    let server = server.crash()?;
    let began = Instant::now();
    run_batched(&mut tables.0, async |table| table.come_back(&server.address).await).await?;
    let time = server.start + began.elapsed();
    // The next request is legal only if nothing was lost.
    run_batched(&mut tables.0, Table::step).await?;
    Ok((server, time))
}

/// Each table sends a request every one to three seconds, for half a minute.
pub(crate) async fn crowd() -> Result<Figures> {
    let server = Server::start(Kind::Wargamed)?;
    let mut tables = Tables::open(&server, 8000, Field::USUAL).await?;
    let end = Instant::now() + Duration::from_secs(30);
    let play = async move |table: &mut Table| {
        let mut rng = ChaCha8Rng::from_seed(table.id.as_bytes().try_into()?);
        let mut due = Instant::now() + Duration::from_millis(rng.random_range(0..2000));
        while due < end {
            tokio::time::sleep_until(due.into()).await;
            table.step().await?;
            due += Duration::from_millis(rng.random_range(1000..3000));
        }
        Ok(())
    };
    let measurement = tables.play(&server, play).await?;
    let memory = server.status("VmRSS")?;
    let (server, recovery) = recover(server, &mut tables).await?;
    Ok(figures([
        ("requests a second", measurement.tally.latencies.len() as f64 / measurement.time.as_secs_f64()),
        ("latency p50, ms", measurement.latency(0.5)),
        ("latency p99, ms", measurement.latency(0.99)),
        ("server, % of a core", measurement.percent(measurement.server_cpu)),
        ("memory, MiB", memory / 1024.0),
        ("after a kill: time to first accept, ms", milliseconds(server.start)),
        ("after a kill: everyone is back, ms", milliseconds(recovery)),
    ]))
}

/// A cost at the usual size and at ten times that, and their ratio.
pub(crate) fn tenfold(name: &str, [once, tenfold]: [f64; 2]) -> Figures {
    let three = [("x1", once), ("x10", tenfold), ("ratio", tenfold / once)];
    three.map(|(size, value)| (format!("{name}: {size}"), value)).into()
}

async fn request_costs(contenders: [Contender; 2]) -> Result<Figures> {
    Ok(tenfold(REQUEST, in_turns(contenders).await?.each_ref().map(Measurement::microseconds_a_request)))
}

pub(crate) async fn tables() -> Result<Figures> {
    let open = async |count| Contender::busy(Server::start(Kind::Wargamed)?, count, Field::USUAL).await;
    request_costs([open(BUSY_TABLES).await?, open(10 * BUSY_TABLES).await?]).await
}

pub(crate) async fn area() -> Result<Figures> {
    let open = async |field| Contender::busy(Server::start(Kind::Wargamed)?, BUSY_TABLES, field).await;
    request_costs([open(Field::USUAL).await?, open(Field { columns: 60, rows: 50, ..Field::USUAL }).await?]).await
}

pub(crate) async fn spies() -> Result<Figures> {
    let open = async |count| Contender::watched(Server::start(Kind::Wargamed)?, count).await;
    let measurements = in_turns([open(SPIES).await?, open(10 * SPIES).await?]).await?;
    Ok(tenfold("CPU for a message to a spy, µs", measurements.each_ref().map(Measurement::microseconds_a_delivery)))
}

/// Games of 40 turns, and then of 400, are played almost to their end, and read back from the store.
pub(crate) async fn length() -> Result<Figures> {
    let play = async |turns: usize| -> Result<_> {
        let field = Field { turns: turns as u32, is_deadly: false, ..Field::USUAL };
        let server = Server::start(Kind::Wargamed)?;
        let mut tables = Tables::open(&server, BUSY_TABLES, field).await?;
        let measurement = tables.play_flat_out(&server, move |tally| tally.turns < turns - 1).await?;
        let (_, recovery) = recover(server, &mut tables).await?;
        Ok((measurement.microseconds_a_request(), milliseconds(recovery)))
    };
    let (short_cost, short_recovery) = play(40).await?;
    let (long_cost, long_recovery) = play(400).await?;
    let recoveries = tenfold("recovery of 200 games, ms", [short_recovery, long_recovery]);
    Ok([tenfold(REQUEST, [short_cost, long_cost]), recoveries].concat())
}

/// Starts a daemon on a store with so many finished games, of four turns each, and times the reading of some.
async fn archive(games: usize) -> Result<(Server, f64)> {
    let server = Server::start(Kind::Wargamed)?;
    let mut tables = Tables::open(&server, BUSY_TABLES, Field { turns: 4, ..Field::USUAL }).await?;
    tables.play_flat_out(&server, move |tally| tally.games < games / BUSY_TABLES).await?;
    let server = server.crash()?;
    let mut reader = Member::greet(&server.address).await?;
    let mut times = Vec::new();
    for table in &tables.0 {
        let began = Instant::now();
        reader.ask(json!({"type": "records"})).await?;
        reader.ask(json!({"type": "replay", "record": {"table": table.id, "number": 0}})).await?;
        times.push(milliseconds(began.elapsed()));
    }
    Ok((server, quantile(&times, 0.5)))
}

pub(crate) async fn records() -> Result<Figures> {
    let (small, small_fetch) = archive(2000).await?;
    let (large, large_fetch) = archive(20_000).await?;
    let starts = tenfold("time to first accept, ms", [small.start, large.start].map(milliseconds));
    let fetches = tenfold("a page of records and a replay, ms", [small_fetch, large_fetch]);
    let open = async |server| Contender::busy(server, BUSY_TABLES, Field::USUAL).await;
    Ok([request_costs([open(small).await?, open(large).await?]).await?, starts, fetches].concat())
}
