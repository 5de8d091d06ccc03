//! Measures servers in turns, so that a noisy moment on the machine lands on all of them alike.

use std::time::{Duration, Instant};

use crate::Result;
use crate::script::Field;
use crate::server::Server;
use crate::table::{Measurement, Tables};

/// A turn starts with this much play that is not measured, so that a server that has rested is in its stride again.
const RUN_UP: Duration = Duration::from_millis(1500);
const TURN: Duration = Duration::from_secs(2);
const ROUNDS_TO_WARM_UP: usize = 1;
const ROUNDS_MEASURED: usize = 5;

/// A server with its tables.
pub(crate) struct Contender {
    server: Server,
    tables: Tables,
}

impl Contender {
    pub(crate) async fn busy(server: Server, tables: usize, field: Field) -> Result<Contender> {
        Ok(Contender { tables: Tables::open(&server, tables, field).await?, server })
    }

    /// One table, whose players wait for its spies after each message.
    pub(crate) async fn watched(server: Server, spies: usize) -> Result<Contender> {
        let mut contender = Contender::busy(server, 1, Field::USUAL).await?;
        contender.tables.0[0].add_spies(spies).await?;
        Ok(contender)
    }

    /// The players wait for the spies only once a turn is resolved.
    pub(crate) fn hasty(mut self) -> Contender {
        for table in &mut self.tables.0 {
            table.is_hasty = true;
        }
        self
    }
}

/// Each plays flat out while the others rest. Gives the sum of each one's measured turns.
pub(crate) async fn in_turns<const N: usize>(mut contenders: [Contender; N]) -> Result<[Measurement; N]> {
    let mut sums = std::array::from_fn(|_| Measurement::default());
    for round in 0..ROUNDS_TO_WARM_UP + ROUNDS_MEASURED {
        for (Contender { server, tables }, sum) in contenders.iter_mut().zip(&mut sums) {
            let start = Instant::now() + RUN_UP;
            tables.play_flat_out(server, move |_| Instant::now() < start).await?;
            let measurement = tables.play_flat_out(server, move |_| Instant::now() < start + TURN).await?;
            if round >= ROUNDS_TO_WARM_UP {
                *sum += measurement;
            }
        }
    }
    Ok(sums)
}
