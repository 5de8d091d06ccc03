//! Strangers who send only valid frames, and take all that they can.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use futures_util::future::join_all;
use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};
use serde_json::json;
use tokio::sync::oneshot;
use tokio::time::sleep;
use wargame_common::wargame::{Rules, Save};

use crate::Result;
use crate::link::Address;
use crate::member::Member;

/// The connections of one neighbour.
const AT_ONCE: usize = 4;
/// After a refusal or a cut, a neighbour tries again this soon, whatever it was told.
const RETRY: Duration = Duration::from_millis(20);
const PONG: &str = "{\"type\":\"pong\"}\n";
const LEAVE: &str = "{\"type\":\"leave\"}\n";
const SIDE: usize = 192;
const MOST_UNITS: usize = 10_000;

/// The largest board, on which the mover has a plan of 9,999 orders: each unit steps into the empty row below it.
static LONG_PLAN: LazyLock<String> = LazyLock::new(|| {
    let mut cells = vec!["P".to_owned(); SIDE * SIDE];
    let mut orders = String::new();
    for rank in 0..MOST_UNITS - 1 {
        let row = rank / SIDE * 2;
        cells[row * SIDE + rank % SIDE] = format!("P infantry1:id={}", rank + 1);
        orders += &format!("order: {} move {} {}\n", rank + 1, rank % SIDE, row + 1);
    }
    cells[SIDE * SIDE - 1] = format!("P infantry2:id={MOST_UNITS}");
    let rows: String = cells.chunks(SIDE).map(|row| row.join(", ") + "\n").collect();
    format!("turn: 2\n{orders}{rows}")
});

/// A small board with the costliest ruleset that is valid: the most states, and the longest formulas.
static COSTLY_RULES: LazyLock<String> = LazyLock::new(|| {
    let formula = |value: &str| format!("'{value}{}'", "+0*1.1^1.2^1.3^1.4".repeat(15));
    let name = "name = { en = 'n', fr = 'n' }";
    let unit = |code: &str, life: u32| {
        format!(
            "[[unit]]\ncode = '{code}'\n{name}\nlife = {life}\nmax_xp = 99\nmove = 1\nload = 1\nrange = [1, 1]\n\
             attack = 1\ndefence = 1\ncounter = 1\n"
        )
    };
    let rules = format!(
        "format = 1\n[formulas]\nattack_points = {points}\ncounter_points = {points}\ndefence_points = {points}\n\
         damage = {}\n[[terrain]]\ncode = 'P'\n{name}\ncost = 1\n[[building]]\ncode = 'hq'\n{name}\ncapacity = 0\n\
         repair_points = 0\nrepair_gain = 0\nheadquarters = true\n{}",
        formula("1"),
        [unit("a", 999), unit("b", 999), unit("c", 500)].concat(),
        points = formula("min(hp,499)"),
    );
    let rules = Rules::read(&rules).expect("the ruleset is valid");
    Save::read("P hq1, P a1, P a2, P hq2", &rules).expect("the board is valid").to_string()
});

/// What a neighbour does, over and over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Neighbour {
    /// Makes tables with a costly ruleset.
    Rulesets,
    /// Cancels orders of a very long plan.
    Cancels,
    /// Loads the largest board.
    Loads,
    /// Plays Seven Wonders with six `hard` computer players at each table.
    Bots,
    /// Sends a burst of requests on each new connection.
    Bursts,
    /// Watches a large table, and leaves it.
    Watches,
    /// Asks for a large table's replay.
    Replays,
    /// Signs up, signs in, chats in the lobby, challenges, and reads the club's pages.
    Club,
}

fn line(request: &serde_json::Value) -> String {
    format!("{request}\n")
}

/// Sends the same frames for as long as the connection lasts.
async fn insist(member: &mut Member, frames: impl Fn(usize) -> String) -> Result<()> {
    for rank in 0.. {
        if !member.try_sending(&frames(rank)).await? {
            sleep(RETRY).await;
        }
    }
    Ok(())
}

/// Takes both seats at a new table, and loads the long plan. Gives the table's id, and its players from the mover.
pub(crate) async fn open_large_table(address: &Address) -> Result<(String, [Member; 2])> {
    let mut id = String::new();
    let small = "P hq1, P infantry1, P infantry2, P hq2";
    let mut mover = Member::join(address, &mut id, 0, small).await?;
    let mut attacker = Member::join(address, &mut id, 1, small).await?;
    mover.link.write(format!("@\n{}\n", *LONG_PLAN).as_bytes()).await?;
    mover.message("restarted").await?;
    attacker.ask(json!({"type": "end_turn"})).await?;
    Ok((id, [mover, attacker]))
}

impl Neighbour {
    pub(crate) const ALL: [Neighbour; 8] = [
        Neighbour::Rulesets,
        Neighbour::Cancels,
        Neighbour::Loads,
        Neighbour::Bots,
        Neighbour::Bursts,
        Neighbour::Watches,
        Neighbour::Replays,
        Neighbour::Club,
    ];

    /// Goes on until the daemon refuses what it needs, or cuts it off.
    async fn visit(self, address: &Address) -> Result<()> {
        match self {
            Neighbour::Rulesets => {
                let create = line(&json!({"type": "create", "game": "wargame", "board": *COSTLY_RULES}));
                insist(&mut Member::greet(address).await?, |_| create.clone()).await
            }
            Neighbour::Club => flood_the_club(address).await,
            Neighbour::Bots => play_with_hard_bots(address).await,
            Neighbour::Bursts => {
                let mut member = Member::greet(address).await?;
                member.link.write(PONG.repeat(199).as_bytes()).await?;
                for _ in 0..199 {
                    member.message("ok").await?;
                }
                Ok(())
            }
            _ => {
                let (id, [mut mover, mut attacker]) = open_large_table(address).await?;
                let drain = async {
                    while attacker.link.read_more().await.is_ok() {
                        attacker.link.input.clear();
                    }
                };
                tokio::select! {
                    ended = self.misuse_large_table(address, &id, &mut mover) => ended,
                    () = drain => Ok(()),
                }
            }
        }
    }

    async fn misuse_large_table(self, address: &Address, id: &str, mover: &mut Member) -> Result<()> {
        match self {
            Neighbour::Cancels => insist(mover, |rank| line(&json!({"type": "cancel", "unit": rank + 1}))).await,
            Neighbour::Loads => {
                let board = LONG_PLAN.lines().filter(|line| line.starts_with('P')).collect::<Vec<_>>().join("\n");
                let load = format!("@\nturn: 3\n{board}\n\n{{\"type\":\"offer_draw\"}}\n");
                insist(mover, |_| load.clone()).await
            }
            Neighbour::Watches => {
                let mut spy = Member::greet(address).await?;
                let join = line(&json!({"type": "join", "table": id}));
                insist(&mut spy, |rank| if rank % 2 == 0 { join.clone() } else { format!("E{LEAVE}") }).await
            }
            _ => {
                mover.link.write(b"G").await?;
                insist(mover, |_| line(&json!({"type": "replay"}))).await
            }
        }
    }

    async fn pester(self, address: &Address) {
        loop {
            if self.visit(address).await.is_err() {
                sleep(RETRY).await;
            }
        }
    }
}

async fn flood_the_club(address: &Address) -> Result<()> {
    static NAMES: AtomicUsize = AtomicUsize::new(0);
    let sign_in =
        |kind: &str, number: usize| line(&json!({"type": kind, "name": number.to_string(), "password": "12345678"}));
    let others = [
        json!({"type": "home", "live": true}),
        json!({"type": "lobby_chat", "text": "a".repeat(500)}),
        json!({"type": "create", "game": "wargame", "opponent": "0"}),
        json!({"type": "leaderboard", "game": "wargame", "csv": true}),
        json!({"type": "export"}),
        json!({"type": "logout"}),
    ];
    let frames = |rank: usize| match rank % (2 + others.len()) {
        0 => sign_in("register", NAMES.fetch_add(1, Ordering::Relaxed)),
        1 => sign_in("login", 1),
        step => line(&others[step - 2]),
    };
    insist(&mut Member::greet(address).await?, frames).await
}

/// Sells a card whenever it is asked for one.
async fn play_with_hard_bots(address: &Address) -> Result<()> {
    let mut member = Member::greet(address).await?;
    member.ask(json!({"type": "create", "game": "wonders", "sides": "a"})).await?;
    member.link.write(b"C").await?;
    for _ in 0..6 {
        member.ask(json!({"type": "add_bot", "level": "hard"})).await?;
    }
    member.link.write(line(&json!({"type": "start"})).as_bytes()).await?;
    loop {
        let view: serde_json::Value = serde_json::from_slice(&member.message("view").await?)?;
        if view["phase"] == "over" {
            return Ok(());
        } else if view["awaits"] == json!([1]) {
            let sell = json!({"type": "sell", "card": view["own"]["hand"][0]["card"]});
            member.link.write(line(&sell).as_bytes()).await?;
        }
    }
}

/// Real neighbours would not share a core with the bystanders.
fn keep_to_last_core() -> rustix::io::Result<()> {
    let allowed = sched_getaffinity(None)?;
    let mut last = CpuSet::new();
    last.set((0..CpuSet::MAX_CPU).rfind(|core| allowed.is_set(*core)).unwrap_or(0));
    sched_setaffinity(None, &last)
}

/// Neighbours at work, each from an address of its own. They stop when this is dropped.
pub(crate) struct Neighbourhood {
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Neighbourhood {
    /// They have a thread of their own.
    pub(crate) fn start(neighbours: &[Neighbour], server: &Address) -> Result<Neighbourhood> {
        LazyLock::force(&LONG_PLAN);
        LazyLock::force(&COSTLY_RULES);
        let parties: Vec<_> = (1..).zip(neighbours).map(|(host, it)| (*it, server.called_from(2, host))).collect();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (stop, stopped) = oneshot::channel();
        let thread = thread::spawn(move || {
            keep_to_last_core().expect("a thread can choose its core");
            let connections = parties.iter().flat_map(|party| [party; AT_ONCE]);
            let all = join_all(connections.map(|(neighbour, address)| neighbour.pester(address)));
            runtime.block_on(async {
                tokio::select! {
                    _ = all => {}
                    _ = stopped => {}
                }
            });
        });
        Ok(Neighbourhood { stop: Some(stop), thread: Some(thread) })
    }
}

impl Drop for Neighbourhood {
    fn drop(&mut self) {
        self.stop = None;
        if let Some(Err(panic)) = self.thread.take().map(JoinHandle::join) {
            std::panic::resume_unwind(panic);
        }
    }
}
