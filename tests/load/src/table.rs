//! Tables that play in a closed loop: a request leaves when all who should hear of the last one have.

use std::ops::AddAssign;
use std::rc::Rc;
use std::time::{Duration, Instant};

use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::json;
use wargame_common::game::Change;

use crate::Result;
use crate::link::Address;
use crate::member::Member;
use crate::report::quantile;
use crate::script::{Field, Script};
use crate::server::{self, Server};

/// How many connections are opened at once.
const AT_ONCE: usize = 32;

/// What has been played.
#[derive(Clone, Default)]
pub(crate) struct Tally {
    /// For each request, the milliseconds until both players had all that came of it.
    pub(crate) latencies: Vec<f64>,
    /// The messages that spies have read.
    pub(crate) deliveries: usize,
    pub(crate) turns: usize,
    pub(crate) games: usize,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
        self.latencies.extend(other.latencies);
        self.deliveries += other.deliveries;
        self.turns += other.turns;
        self.games += other.games;
    }
}

pub(crate) struct Table {
    address: Address,
    pub(crate) id: String,
    script: Rc<Script>,
    /// The two players, then the spies.
    members: Vec<Member>,
    sent: usize,
    /// The broadcasts that the spies have yet to read.
    unread: usize,
    /// Whether the players wait for the spies only once a turn is resolved.
    pub(crate) is_hasty: bool,
    pub(crate) tally: Tally,
}

impl Table {
    pub(crate) async fn open(address: &Address, number: usize, script: Rc<Script>) -> Result<Table> {
        let mut id = number.to_string();
        let mut members = Vec::new();
        for rank in 0..2 {
            members.push(Member::join(address, &mut id, rank, &script.board).await?);
        }
        if address.kind.is_ours() {
            members[0].hear().await?;
        }
        let address = address.clone();
        let tally = Tally::default();
        Ok(Table { address, id, script, members, sent: 0, unread: 0, is_hasty: false, tally })
    }

    pub(crate) async fn add_spies(&mut self, count: usize) -> Result<()> {
        let join = async |_| Member::join(&self.address, &mut self.id.clone(), 2, "").await;
        let spies = run_batched(0..count, join).await?;
        self.members.extend(spies);
        Ok(())
    }

    /// Cuts every connection. The players take their seats again at this address.
    pub(crate) async fn come_back(&mut self, address: &Address) -> Result<()> {
        let tokens: Vec<_> = self.members.drain(..).take(2).map(|member| member.token).collect();
        for token in tokens {
            let mut member = Member::greet(address).await?;
            member.ask(json!({"type": "join", "table": self.id, "token": token})).await?;
            member.hear().await?;
            member.token = token;
            self.members.push(member);
        }
        self.address = address.clone();
        Ok(())
    }

    /// Sends one request, and waits for what comes of it.
    pub(crate) async fn step(&mut self) -> Result<()> {
        let began = Instant::now();
        let rank = self.sent;
        let script = self.script.clone();
        self.sent += 1;
        let change = if self.address.kind.is_ours() {
            let step = &script.steps[rank % script.steps.len()];
            let sender = &mut self.members[step.seat];
            sender.send(step.request(rank).as_bytes()).await?;
            sender.message(if step.change == Change::Secret { "plan" } else { "ok" }).await?;
            &step.change
        } else {
            self.members[rank % 2].send_move(&self.id, rank).await?;
            &Change::Resolved(())
        };
        if *change != Change::Secret {
            self.hear_broadcast().await?;
        }
        self.tally.latencies.push(began.elapsed().as_secs_f64() * 1e3);
        self.tally.turns += usize::from(*change == Change::Resolved(()));
        if self.address.kind.is_ours() && self.sent.is_multiple_of(script.steps.len()) {
            self.rematch().await?;
        }
        if !self.is_hasty || *change == Change::Resolved(()) {
            self.wait_for_spies().await?;
        }
        Ok(())
    }

    async fn hear_broadcast(&mut self) -> Result<()> {
        for player in &mut self.members[..2] {
            player.hear().await?;
        }
        self.unread += 1;
        Ok(())
    }

    async fn wait_for_spies(&mut self) -> Result<()> {
        let unread = std::mem::take(&mut self.unread);
        for spy in &mut self.members[2..] {
            for _ in 0..unread {
                spy.hear().await?;
            }
            self.tally.deliveries += unread;
        }
        Ok(())
    }

    /// It is counted as no request.
    async fn rematch(&mut self) -> Result<()> {
        for player in &mut self.members[..2] {
            player.send(b"C").await?;
        }
        self.tally.games += 1;
        self.hear_broadcast().await
    }
}

/// Does some work for each item, on a few at a time.
pub(crate) async fn run_batched<I: IntoIterator, T>(
    items: I,
    work: impl AsyncFn(I::Item) -> Result<T>,
) -> Result<Vec<T>> {
    stream::iter(items).map(|item| work(item)).buffer_unordered(AT_ONCE).try_collect().await
}

/// Some tables at one server.
pub(crate) struct Tables(pub(crate) Vec<Table>);

/// What a period of play cost.
#[derive(Default)]
pub(crate) struct Measurement {
    pub(crate) tally: Tally,
    pub(crate) time: Duration,
    pub(crate) server_cpu: Duration,
    pub(crate) own_cpu: Duration,
}

impl AddAssign for Measurement {
    fn add_assign(&mut self, other: Measurement) {
        self.tally += other.tally;
        self.time += other.time;
        self.server_cpu += other.server_cpu;
        self.own_cpu += other.own_cpu;
    }
}

impl Measurement {
    pub(crate) fn microseconds_each(&self, count: usize) -> f64 {
        self.server_cpu.as_secs_f64() * 1e6 / count as f64
    }

    pub(crate) fn microseconds_a_request(&self) -> f64 {
        self.microseconds_each(self.tally.latencies.len())
    }

    pub(crate) fn microseconds_a_delivery(&self) -> f64 {
        self.microseconds_each(self.tally.deliveries)
    }

    pub(crate) fn latency(&self, share: f64) -> f64 {
        quantile(&self.tally.latencies, share)
    }

    /// Of one core.
    pub(crate) fn percent(&self, cpu: Duration) -> f64 {
        100.0 * cpu.div_duration_f64(self.time)
    }
}

impl Tables {
    pub(crate) async fn open(server: &Server, count: usize, field: Field) -> Result<Tables> {
        let scripts = field.scripts()?;
        let open = async |rank: usize| Table::open(&server.address, rank, scripts[rank % scripts.len()].clone()).await;
        Ok(Tables(run_batched(0..count, open).await?))
    }

    /// Lets every table play at once, each as `play` says.
    pub(crate) async fn play(
        &mut self,
        server: &Server,
        play: impl AsyncFn(&mut Table) -> Result<()> + Copy + 'static,
    ) -> Result<Measurement> {
        let began = Instant::now();
        let server_cpu_before = server.cpu()?;
        let own_cpu_before = server::cpu(std::process::id())?;
        let mut tasks = Vec::new();
        for mut table in self.0.drain(..) {
            tasks.push(tokio::task::spawn_local(async move {
                play(&mut table).await?;
                Result::Ok(table)
            }));
        }
        let mut tally = Tally::default();
        for task in tasks {
            let mut table = task.await??;
            tally += std::mem::take(&mut table.tally);
            self.0.push(table);
        }
        let server_cpu = server.cpu()? - server_cpu_before;
        let own_cpu = server::cpu(std::process::id())? - own_cpu_before;
        Ok(Measurement { tally, time: began.elapsed(), server_cpu, own_cpu })
    }

    /// Each table plays as fast as it can, for as long as it `goes_on`.
    pub(crate) async fn play_flat_out(
        &mut self,
        server: &Server,
        goes_on: impl Fn(&Tally) -> bool + Copy + 'static,
    ) -> Result<Measurement> {
        let play = async move |table: &mut Table| {
            while goes_on(&table.tally) {
                table.step().await?;
            }
            Ok(())
        };
        self.play(server, play).await
    }
}
