//! The trials that every server takes. For CPU, it takes turns with a daemon; a daemon beside another shows the noise.

use std::time::Duration;

use futures_util::FutureExt;

use crate::Result;
use crate::report::{Figures, figures};
use crate::script::Field;
use crate::server::{Kind, Server};
use crate::table::{Table, Tables, run_batched};
use crate::turns::{Contender, in_turns};

pub(crate) const BUSY_TABLES: usize = 200;
pub(crate) const SPIES: usize = 1000;

fn start(kind: Kind) -> Result<Server> {
    Server::start(kind).map(Server::with_heartbeats)
}

/// The daemon that a server is measured beside. Another build may have no WebSocket.
fn yardstick(kind: Kind) -> Kind {
    if kind == Kind::WargamedOther { Kind::Wargamed } else { Kind::WargamedWeb }
}

pub(crate) async fn busy(kind: Kind) -> Result<Figures> {
    let open = async |kind| Contender::busy(start(kind)?, BUSY_TABLES, Field::USUAL).await;
    let [daemon, measurement] = in_turns([open(yardstick(kind)).await?, open(kind).await?]).await?;
    let requests = measurement.tally.latencies.len() as f64;
    Ok(figures([
        ("CPU for a request, µs", measurement.microseconds_a_request()),
        ("the daemon's, divided by that", daemon.microseconds_a_request() / measurement.microseconds_a_request()),
        ("requests a second", requests / measurement.time.as_secs_f64()),
        ("requests a turn", requests / measurement.tally.turns as f64),
        ("latency p50, ms", measurement.latency(0.5)),
        ("latency p99, ms", measurement.latency(0.99)),
        ("server, % of a core", measurement.percent(measurement.server_cpu)),
        ("load generator, % of a core", measurement.percent(measurement.own_cpu)),
    ]))
}

/// Memory is measured as the games start, and again some turns into them.
pub(crate) async fn idle(kind: Kind) -> Result<Figures> {
    const TABLES: usize = 1000;
    const REQUESTS: usize = 50;
    let server = start(kind)?;
    let empty = server.memory_at_rest().await?;
    let cpu = server.cpu()?;
    let mut tables = Tables::open(&server, TABLES, Field::USUAL).await?;
    let opening = server.cpu()? - cpu;
    let fresh = server.memory_at_rest().await?;
    if matches!(kind, Kind::ColyseusPatches | Kind::BoardgameFiles) {
        // These answer so slowly that tables which waited for their turn would miss their heartbeats.
        tables.play_flat_out(&server, |tally| tally.latencies.len() < REQUESTS).await?;
    } else {
        // A few at a time, as people would, so that no peak of work is taken for the cost of resting.
        let play = async |table: &mut Table| {
            for _ in 0..REQUESTS {
                table.step().await?;
            }
            Ok(())
        };
        run_batched(&mut tables.0, play).await?;
    }
    let played = server.memory_at_rest().await?;
    let rest = tables.play(&server, async |_| tokio::time::sleep(Duration::from_secs(3)).map(Ok).await).await?;
    Ok(figures([
        ("time to first accept, ms", server.start.as_secs_f64() * 1e3),
        ("memory when empty, MiB", empty / 1024.0),
        ("memory for a new table, KiB", (fresh - empty) / TABLES as f64),
        ("memory for a table after 50 requests, KiB", (played - empty) / TABLES as f64),
        ("CPU to open a table, µs", opening.as_secs_f64() * 1e6 / TABLES as f64),
        ("CPU at rest, % of a core", rest.percent(rest.server_cpu)),
    ]))
}

/// The daemon sends a spy two views a turn. They go in one write if the players are hasty.
pub(crate) async fn spies(kind: Kind) -> Result<Figures> {
    // Without heartbeats, since these spies stay silent for longer than the daemon would wait.
    let open = async |kind| Contender::watched(Server::start(kind)?, SPIES).await;
    let contenders = [open(yardstick(kind)).await?, open(yardstick(kind)).await?.hasty(), open(kind).await?];
    let [daemon, hasty, measurement] = in_turns(contenders).await?;
    let cost = measurement.microseconds_a_delivery();
    Ok(figures([
        ("CPU for a message to a spy, µs", cost),
        ("the daemon's, divided by that", daemon.microseconds_a_delivery() / cost),
        ("the daemon's for a whole turn, divided by that", hasty.microseconds_each(hasty.tally.turns * SPIES) / cost),
        ("server, % of a core", measurement.percent(measurement.server_cpu)),
        ("load generator, % of a core", measurement.percent(measurement.own_cpu)),
    ]))
}
