//! Puts servers under load, on loopback, and prints what that costs them. It needs Linux.
//!
//! A [`server`] is a process. A [`table`] plays a [`script`] there, through a [`member`] for each player and spy.
//! [`compare`], [`scale`], [`club`] and [`fairness`] have the trials of `make bench`, most of them measured in [`turns`], and
//! [`soak`] that of `make soak`.

mod club;
mod compare;
mod fairness;
mod link;
mod member;
mod neighbour;
mod report;
mod scale;
mod script;
mod server;
mod soak;
mod table;
mod turns;

use std::time::Duration;

use clap::{Parser, ValueEnum};

use self::report::Report;
use self::server::Kind;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// No trial takes this long, unless a server has stalled.
const STALLED: Duration = Duration::from_secs(300);

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Measures the daemon beside its peers
    Bench {
        /// How often each trial is run
        #[arg(long, default_value_t = 3)]
        runs: usize,
        /// By default, all
        #[arg(long, value_delimiter = ',')]
        trials: Vec<Trial>,
        /// By default, all but wargamed-other
        #[arg(long, value_delimiter = ',')]
        servers: Vec<Kind>,
    },
    /// Lets players come and go, and fails if the daemon grows
    Soak {
        #[arg(long, default_value_t = 20)]
        minutes: u32,
    },
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Trial {
    Busy,
    Idle,
    Spies,
    EachNeighbour,
    AllNeighbours,
    Restart,
    Crowd,
    TenfoldTables,
    TenfoldSpies,
    TenfoldArea,
    TenfoldLength,
    TenfoldRecords,
    TenfoldClub,
}

impl Trial {
    /// Gives nothing if the trial is not for this server.
    async fn run(self, kind: Kind) -> Result<report::Figures> {
        match self {
            Trial::Busy => compare::busy(kind).await,
            Trial::Idle => compare::idle(kind).await,
            Trial::Spies => compare::spies(kind).await,
            _ if !kind.is_plain_daemon() => Ok(Vec::new()),
            Trial::EachNeighbour => fairness::each_neighbour(kind).await,
            Trial::AllNeighbours => fairness::all_neighbours(kind).await,
            Trial::Restart => fairness::restart(kind).await,
            _ if kind != Kind::Wargamed => Ok(Vec::new()),
            Trial::Crowd => scale::crowd().await,
            Trial::TenfoldTables => scale::tables().await,
            Trial::TenfoldSpies => scale::spies().await,
            Trial::TenfoldArea => scale::area().await,
            Trial::TenfoldLength => scale::length().await,
            Trial::TenfoldRecords => scale::records().await,
            Trial::TenfoldClub => club::tenfold_club().await,
        }
    }
}

fn or_all_trials(chosen: &[Trial]) -> &[Trial] {
    if chosen.is_empty() { Trial::value_variants() } else { chosen }
}

fn or_usual_servers(chosen: Vec<Kind>) -> Vec<Kind> {
    if !chosen.is_empty() {
        return chosen;
    }
    Kind::value_variants().iter().copied().filter(|kind| *kind != Kind::WargamedOther).collect()
}

async fn bench(runs: usize, trials: &[Trial], servers: &[Kind]) -> Result<()> {
    let mut report = Report::default();
    let mut failures = 0;
    // The runs are the outer loop, so that a noisy minute does not land on one server.
    for run in 1..=runs {
        for (trial, kind) in trials.iter().flat_map(|trial| servers.iter().map(move |kind| (trial, kind))) {
            match tokio::time::timeout(STALLED, trial.run(*kind)).await.unwrap_or(Err("it stalled".into())) {
                Ok(figures) if figures.is_empty() => {}
                Ok(figures) => {
                    eprintln!("run {run} of {runs}: {trial:?} on {kind:?}");
                    report.add(&format!("{trial:?}"), *kind, figures);
                }
                Err(cause) => {
                    eprintln!("run {run} of {runs}: {trial:?} on {kind:?} failed: {cause}");
                    failures += 1;
                }
            }
        }
    }
    print!("{report}");
    if failures == 0 { Ok(()) } else { Err(format!("{failures} trials failed").into()) }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let work = async {
        match Command::parse() {
            Command::Bench { runs, trials, servers } => {
                bench(runs, or_all_trials(&trials), &or_usual_servers(servers)).await
            }
            Command::Soak { minutes } => soak::run(minutes).await,
        }
    };
    tokio::task::LocalSet::new().run_until(work).await
}
