//! The daemon's own trials: a crowd at a human pace, recovery, and ten times the work.

use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::Result;
use crate::compare::{BUSY_TABLES, SPIES};
use crate::member::Member;
use crate::report::{Figures, figures, quantile};
use crate::script::Field;
use crate::server::{Kind, Server};
use crate::table::{Hall, Table, gather};

const REQUEST: &str = "CPU for a request, µs";

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// Kills the daemon, and gives the next with the time from its launch until every player had its board again.
async fn recover(server: Server, hall: &mut Hall) -> Result<(Server, Duration)> {
    let server = server.crash()?;
    let began = Instant::now();
    gather(&mut hall.0, async |table| table.come_back(&server.address).await).await?;
    let time = server.start + began.elapsed();
    // The next request is legal only if nothing was lost.
    gather(&mut hall.0, Table::step).await?;
    Ok((server, time))
}

/// Each table sends a request every one to three seconds, for half a minute.
pub(crate) async fn crowd() -> Result<Figures> {
    let server = Server::start(Kind::Wargamed)?;
    let mut hall = Hall::open(&server, 8000, Field::USUAL).await?;
    let end = Instant::now() + Duration::from_secs(30);
    let play = async move |table: &mut Table| {
        let mut dice = ChaCha8Rng::from_seed(table.id.as_bytes().try_into()?);
        let mut due = Instant::now() + Duration::from_millis(dice.random_range(0..2000));
        while due < end {
            tokio::time::sleep_until(due.into()).await;
            table.step().await?;
            due += Duration::from_millis(dice.random_range(1000..3000));
        }
        Ok(())
    };
    let (spell, memory) = (hall.play(&server, play).await?, server.status("VmRSS")?);
    let (server, recovery) = recover(server, &mut hall).await?;
    Ok(figures([
        ("requests a second", spell.tally.latencies.len() as f64 / spell.time.as_secs_f64()),
        ("latency p50, ms", spell.latency(0.5)),
        ("latency p99, ms", spell.latency(0.99)),
        ("server, % of a core", spell.percent(spell.server_cpu)),
        ("memory, MiB", memory / 1024.0),
        ("after a kill: time to first accept, ms", milliseconds(server.start)),
        ("after a kill: everyone is back, ms", milliseconds(recovery)),
    ]))
}

/// Runs a trial at its usual size and at ten times that.
pub(crate) async fn tenfold(trial: impl AsyncFn(usize) -> Result<Figures>) -> Result<Figures> {
    let pairs = trial(1).await?.into_iter().zip(trial(10).await?);
    let three = |((name, once), (_, tenfold)): ((String, f64), (String, f64))| {
        [("x1", once), ("x10", tenfold), ("ratio", tenfold / once)].map(|(size, it)| (format!("{name}: {size}"), it))
    };
    Ok(pairs.flat_map(three).collect())
}

async fn request_cost(server: &Server, tables: usize, field: Field) -> Result<f64> {
    Ok(Hall::open(server, tables, field).await?.flat_out(server).await?.microseconds_a_request())
}

pub(crate) async fn tables(times: usize) -> Result<Figures> {
    Ok(figures([(REQUEST, request_cost(&Server::start(Kind::Wargamed)?, BUSY_TABLES * times, Field::USUAL).await?)]))
}

pub(crate) async fn area(times: usize) -> Result<Figures> {
    let field = if times == 1 { Field::USUAL } else { Field { columns: 60, rows: 5 * times, ..Field::USUAL } };
    Ok(figures([(REQUEST, request_cost(&Server::start(Kind::Wargamed)?, BUSY_TABLES, field).await?)]))
}

pub(crate) async fn spies(times: usize) -> Result<Figures> {
    let server = Server::start(Kind::Wargamed)?;
    let mut hall = Hall::open(&server, 1, Field::USUAL).await?;
    hall.0[0].add_spies(SPIES * times).await?;
    let spell = hall.flat_out(&server).await?;
    Ok(figures([("CPU for a message to a spy, µs", spell.microseconds_each(spell.tally.broadcasts * SPIES * times))]))
}

/// Games of 40 or 400 turns are played almost to their end, and then read back from the store.
pub(crate) async fn length(times: usize) -> Result<Figures> {
    let (server, turns) = (Server::start(Kind::Wargamed)?, 40 * times);
    let mut hall =
        Hall::open(&server, BUSY_TABLES, Field { turns: turns as u32, is_deadly: false, ..Field::USUAL }).await?;
    let spell = hall.rush(&server, move |tally| tally.turns < turns - 1).await?;
    let (_, recovery) = recover(server, &mut hall).await?;
    Ok(figures([(REQUEST, spell.microseconds_a_request()), ("recovery of 200 games, ms", milliseconds(recovery))]))
}

/// The store has 2,000 or 20,000 finished games, of four turns each.
pub(crate) async fn records(times: usize) -> Result<Figures> {
    let server = Server::start(Kind::Wargamed)?;
    let mut hall = Hall::open(&server, BUSY_TABLES, Field { turns: 4, ..Field::USUAL }).await?;
    hall.rush(&server, move |tally| tally.games < 10 * times).await?;
    let server = server.crash()?;
    let (mut reader, mut times) = (Member::greet(&server.address).await?, Vec::new());
    for table in &hall.0 {
        let began = Instant::now();
        reader.ask(json!({"type": "records"})).await?;
        reader.ask(json!({"type": "replay", "record": {"table": table.id, "number": 0}})).await?;
        times.push(milliseconds(began.elapsed()));
    }
    Ok(figures([
        (REQUEST, request_cost(&server, BUSY_TABLES, Field::USUAL).await?),
        ("time to first accept, ms", milliseconds(server.start)),
        ("a page of records and a replay, ms", quantile(&times, 0.5)),
    ]))
}
