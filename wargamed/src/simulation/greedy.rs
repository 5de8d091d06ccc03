//! Peers that send only valid frames, and as many as they can.

use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;
use strum::VariantArray;
use tokio::time::{Instant, sleep};
use wargame_common::protocol::Frame;

use super::caller::{Caller, Takings};
use super::world::World;
use crate::contract::Rng;

#[derive(Clone, Copy, Debug, VariantArray)]
enum Habit {
    /// Requests that cost nothing.
    Flood,
    /// One large board after another.
    Load,
    /// Watching someone else's table, and leaving it.
    Peek,
    /// Long lines of chat there.
    Shout,
    /// New tables.
    Build,
    /// Watching it, without reading.
    Doze,
}

/// A square board, of which the store keeps all.
pub(super) fn large_board() -> String {
    const SIDE: usize = 40;
    let cells = ["P hq1", "P infantry1", "P infantry2", "P hq2"].into_iter().chain(std::iter::repeat("P"));
    cells.take(SIDE * SIDE).collect::<Vec<_>>().chunks(SIDE).map(|row| row.join(", ") + "\n").collect()
}

/// Makes one visit after another until `end`, each on a new connection and with a habit of its own.
pub(super) async fn pester(world: &World, host: u8, victim: &str, end: Instant, mut rng: Rng) -> Takings {
    let mut takings = Takings::default();
    while Instant::now() < end {
        let mut caller = world.call(host).await;
        let habit = *Habit::VARIANTS.choose(&mut rng).unwrap();
        let rounds = rng.random_range(1..60);
        habit.begin(&mut caller, victim).await;
        for _ in (0..rounds).take_while(|_| Instant::now() < end) {
            habit.repeat(&mut caller, victim).await;
        }
        caller.ask(json!({"type": "pong"})).await;
        takings.add(caller.takings);
    }
    takings
}

impl Habit {
    async fn begin(self, caller: &mut Caller, victim: &str) {
        match self {
            Habit::Flood | Habit::Peek | Habit::Build => {}
            Habit::Load => {
                // A Seat frame would otherwise go to the house table.
                if caller.ask(json!({"type": "create", "game": "wargame"})).await["type"] == "ok" {
                    caller.send(Frame::Seat).await;
                    caller.ask(json!({"type": "add_bot", "level": "random"})).await;
                }
            }
            Habit::Shout | Habit::Doze => watch(caller, victim).await,
        }
    }

    async fn repeat(self, caller: &mut Caller, victim: &str) {
        let request = match self {
            Habit::Flood => json!({"type": "pong"}),
            Habit::Load => {
                caller.send(Frame::board(&large_board())).await;
                json!({"type": "pong"})
            }
            Habit::Peek => {
                watch(caller, victim).await;
                json!({"type": "leave"})
            }
            Habit::Shout => json!({"type": "chat", "text": "x".repeat(500)}),
            Habit::Build => json!({"type": "create", "game": "wonders"}),
            Habit::Doze => return sleep(Duration::from_millis(100)).await,
        };
        caller.ask(request).await;
        caller.take_skipped();
    }
}

async fn watch(caller: &mut Caller, table: &str) {
    if caller.ask(json!({"type": "join", "table": table})).await["type"] == "ok" {
        caller.send(Frame::Watch).await;
    }
}
