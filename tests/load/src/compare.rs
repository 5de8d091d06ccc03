//! The trials that every server takes.

use std::time::Duration;

use futures_util::FutureExt;

use crate::Result;
use crate::report::{Figures, figures};
use crate::script::Field;
use crate::server::{Kind, Server};
use crate::table::{Hall, Table, gather};

pub(crate) const BUSY_TABLES: usize = 200;
pub(crate) const SPIES: usize = 1000;

pub(crate) async fn busy(kind: Kind) -> Result<Figures> {
    let server = Server::start(kind)?.with_heartbeats();
    let spell = Hall::open(&server, BUSY_TABLES, Field::USUAL).await?.flat_out(&server).await?;
    let requests = spell.tally.latencies.len() as f64;
    Ok(figures([
        ("CPU for a request, µs", spell.microseconds_a_request()),
        ("requests a second", requests / spell.time.as_secs_f64()),
        ("requests a turn", requests / spell.tally.turns as f64),
        ("latency p50, ms", spell.latency(0.5)),
        ("latency p99, ms", spell.latency(0.99)),
        ("server, % of a core", spell.percent(spell.server_cpu)),
        ("load generator, % of a core", spell.percent(spell.own_cpu)),
    ]))
}

/// Memory is measured as the games start, and again some turns into them.
pub(crate) async fn idle(kind: Kind) -> Result<Figures> {
    const TABLES: usize = 1000;
    const REQUESTS: usize = 50;
    let server = Server::start(kind)?.with_heartbeats();
    let (empty, cpu) = (server.memory_at_rest().await?, server.cpu()?);
    let mut hall = Hall::open(&server, TABLES, Field::USUAL).await?;
    let (opening, fresh) = (server.cpu()? - cpu, server.memory_at_rest().await?);
    if matches!(kind, Kind::ColyseusPatches | Kind::BoardgameFiles) {
        // These answer so slowly that tables which waited for their turn would miss their heartbeats.
        hall.rush(&server, |tally| tally.latencies.len() < REQUESTS).await?;
    } else {
        // A few at a time, as people would, so that no peak of work is taken for the cost of resting.
        let play = async |table: &mut Table| {
            for _ in 0..REQUESTS {
                table.step().await?;
            }
            Ok(())
        };
        gather(&mut hall.0, play).await?;
    }
    let played = server.memory_at_rest().await?;
    let rest = hall.play(&server, async |_| tokio::time::sleep(Duration::from_secs(3)).map(Ok).await).await?;
    Ok(figures([
        ("time to first accept, ms", server.start.as_secs_f64() * 1e3),
        ("memory when empty, MiB", empty / 1024.0),
        ("memory for a new table, KiB", (fresh - empty) / TABLES as f64),
        ("memory for a table after 50 requests, KiB", (played - empty) / TABLES as f64),
        ("CPU to open a table, µs", opening.as_secs_f64() * 1e6 / TABLES as f64),
        ("CPU at rest, % of a core", rest.percent(rest.server_cpu)),
    ]))
}

/// The daemon sends a spy two boards a turn. First the players wait for the spies after each, then after each turn.
pub(crate) async fn spies(kind: Kind) -> Result<Figures> {
    let server = Server::start(kind)?.with_heartbeats();
    let mut hall = Hall::open(&server, 1, Field::USUAL).await?;
    hall.0[0].add_spies(SPIES).await?;
    let spell = hall.flat_out(&server).await?;
    let mut measured = figures([
        ("CPU for a message to a spy, µs", spell.microseconds_each(spell.tally.broadcasts * SPIES)),
        ("server, % of a core", spell.percent(spell.server_cpu)),
        ("load generator, % of a core", spell.percent(spell.own_cpu)),
    ]);
    if kind.is_ours() {
        hall.0[0].is_hasty = true;
        let spell = hall.flat_out(&server).await?;
        measured.extend(figures([
            ("CPU for a whole turn to a spy, µs", spell.microseconds_each(spell.tally.turns * SPIES)),
            ("players' latency p99, ms", spell.latency(0.99)),
        ]));
    }
    Ok(measured)
}
