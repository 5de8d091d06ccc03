//! What small tables feel of a greedy [`neighbour`](crate::neighbour), while they play and after a crash.

use std::time::{Duration, Instant};

use serde_json::json;
use tokio::time::{sleep, sleep_until};
use wargame_common::protocol::Frame;

use crate::Result;
use crate::link::Address;
use crate::member::Member;
use crate::neighbour::{Neighbour, Neighbourhood, open_large_table};
use crate::report::{Figures, figures, milliseconds};
use crate::script::Field;
use crate::server::{Kind, Server};
use crate::table::{Measurement, Table, Tables};

const UNTRUSTED: (&str, &str) = ("WARGAMED_LIMITS__TRUSTED", "none");
const BYSTANDERS: u8 = 20;
/// Between two requests at one of their tables, which keeps within the rate of a connection.
const PACE: Duration = Duration::from_millis(25);
const WARM_UP: Duration = Duration::from_secs(1);
const QUIET: Duration = Duration::from_secs(5);
const BUSY: Duration = Duration::from_secs(10);

/// Small tables, each at an address of its own.
async fn open_bystanders(server: &Server) -> Result<Tables> {
    let scripts = Field::USUAL.scripts()?;
    let mut tables = Vec::new();
    for (host, script) in (1..=BYSTANDERS).zip(scripts.into_iter().cycle()) {
        tables.push(Table::open(&server.address.called_from(1, host), host.into(), script).await?);
    }
    Ok(Tables(tables))
}

/// Plays for so long. Also gives the longest time that an `easy` computer player took for its turn meanwhile.
async fn play(server: &Server, tables: &mut Tables, time: Duration) -> Result<(Measurement, Duration)> {
    let end = Instant::now() + time;
    let paced = async move |table: &mut Table| {
        // The tables must not all ask at the same moment.
        let offset = f64::from(u8::from_str_radix(&table.id[..2], 16)?) / 256.0;
        let mut due = Instant::now() + PACE.mul_f64(offset);
        while due < end {
            sleep_until(due.into()).await;
            table.step().await?;
            due = Instant::now().max(due + PACE);
        }
        Ok(())
    };
    let address = server.address.called_from(1, BYSTANDERS + 1);
    tokio::try_join!(tables.play(server, paced), play_the_computer(&address, end))
}

async fn play_the_computer(address: &Address, end: Instant) -> Result<Duration> {
    let mut member = Member::greet(address).await?;
    member.ask(json!({"type": "create", "game": "wargame"})).await?;
    member.link.write(b"C").await?;
    member.ask(json!({"type": "add_bot", "level": "easy"})).await?;
    let mut longest = Duration::ZERO;
    let mut asked_at = Instant::now();
    while Instant::now() < end {
        let Frame::Board(board) = member.frame().await? else { continue };
        let board = String::from_utf8_lossy(&board);
        let answer = match &board {
            board if board.contains("\nwinner:") => "C",
            board if board.contains("\nto-play: 1\n") => "a??",
            _ => continue,
        };
        longest = longest.max(asked_at.elapsed());
        sleep(10 * PACE).await;
        member.link.write(answer.as_bytes()).await?;
        asked_at = Instant::now();
    }
    Ok(longest)
}

/// A new daemon's bystanders play alone, and then beside these neighbours.
async fn beside(kind: Kind, neighbours: &[Neighbour]) -> Result<Figures> {
    let server = Server::with(kind, &[UNTRUSTED])?;
    let mut tables = open_bystanders(&server).await?;
    play(&server, &mut tables, WARM_UP).await?;
    let (quiet, _) = play(&server, &mut tables, QUIET).await?;
    let memory_before = server.status("VmRSS")?;
    let neighbourhood = Neighbourhood::start(neighbours, &server.address)?;
    let (busy, computer) = play(&server, &mut tables, BUSY).await?;
    drop(neighbourhood);
    let growth = (server.status("VmHWM")? - memory_before) / 1024.0;
    Ok(figures([
        ("quiet p99, ms", quiet.latency(0.99)),
        ("p99, times the quiet one", busy.latency(0.99) / quiet.latency(0.99)),
        ("longest wait, ms", busy.latency(1.0)),
        ("longest turn of `easy`, ms", milliseconds(computer)),
        ("peak memory for each, MiB", growth / neighbours.len() as f64),
        ("daemon, % of a core", busy.percent(busy.server_cpu)),
    ]))
}

/// Each kind of neighbour by itself.
pub(crate) async fn each_neighbour(kind: Kind) -> Result<Figures> {
    let mut figures = Vec::new();
    for neighbour in Neighbour::ALL {
        let named = beside(kind, &[neighbour]).await?.into_iter();
        figures.extend(named.map(|(figure, value)| (format!("{neighbour:?}: {figure}"), value)));
    }
    Ok(figures)
}

pub(crate) async fn all_neighbours(kind: Kind) -> Result<Figures> {
    beside(kind, &Neighbour::ALL).await
}

/// Kills a daemon that has large tables with long histories. Their players are the first to come back.
pub(crate) async fn restart(kind: Kind) -> Result<Figures> {
    const LARGE_TABLES: u8 = 4;
    const CANCELS: usize = 10;

    let server = Server::with(kind, &[UNTRUSTED])?;
    let mut small = open_bystanders(&server).await?.0.remove(0);
    let mut returns = Vec::new();
    for host in 1..=LARGE_TABLES {
        let (id, [mut mover, _]) = open_large_table(&server.address.called_from(2, host)).await?;
        for unit in 1..=CANCELS {
            mover.ask(json!({"type": "cancel", "unit": unit})).await?;
        }
        returns.push((host, json!({"type": "join", "table": id, "token": mover.token})));
    }

    let server = server.crash()?;
    let began = Instant::now();
    let mut waiting = Vec::new();
    for (host, join) in returns {
        let mut member = Member::greet(&server.address.called_from(2, host)).await?;
        member.link.write(format!("{join}\n").as_bytes()).await?;
        waiting.push(member);
    }
    small.come_back(&server.address.called_from(1, 1)).await?;
    small.step().await?;
    let small_is_back = began.elapsed();
    for member in &mut waiting {
        member.hear().await?;
    }
    Ok(figures([
        ("time to first accept, ms", milliseconds(server.start)),
        ("then a small table plays, ms", milliseconds(small_is_back)),
        ("and the large ones are back, ms", milliseconds(began.elapsed())),
    ]))
}
