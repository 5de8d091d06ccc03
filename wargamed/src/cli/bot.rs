//! `wargamed bot`: a computer player that joins a daemon like anyone else.

use crate::tools::bot::{self, Errand, Progress};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use wargame_common::fault::shortened;
use wargame_common::game::Level;
use wargame_common::protocol::{HOUSE_TABLE, Invitation};

use super::{CliError, print_line, warn};

#[derive(Args)]
pub(super) struct Arguments {
    /// The daemon, as HOST or HOST:PORT, or an invitation, whose table and certificate it then uses
    #[arg(long, value_name = "ADDR")]
    connect: Invitation,
    /// How well it plays
    #[arg(long, value_parser = level())]
    level: Level,
    /// The table at which it takes a seat (default: the invitation's, or the house table)
    #[arg(long, value_name = "ID")]
    table: Option<String>,
    /// What the others call it (default: Computer, with its level in brackets)
    #[arg(long)]
    name: Option<String>,
    /// Leave after one game, in place of agreeing to each rematch
    #[arg(long)]
    once: bool,
}

fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.iter().map(Level::to_string)).try_map(|name| name.parse::<Level>())
}

pub(super) fn run(Arguments { connect, level, table, name, once }: Arguments) -> Result<(), CliError> {
    let mut errand = Errand::new(connect.address, level);
    errand.table = table.or(connect.table).unwrap_or_else(|| HOUSE_TABLE.into());
    errand.fingerprint = connect.fingerprint;
    if let Some(name) = name {
        errand.name = name;
    }
    errand.plays_once = once;
    let mut own = None;
    let report = |progress| match progress {
        Progress::Seated(seat) => {
            own = Some(seat);
            warn(&format!("has seat {seat}"));
        }
        Progress::Ended(winners) if winners.is_empty() => print_line("drew"),
        Progress::Ended(winners) if own.is_some_and(|own| winners.contains(&own)) => print_line("won"),
        Progress::Ended(_) => print_line("lost"),
        Progress::Refused(cause) => warn(&format!("a command was refused: {}", shortened(&cause, 200))),
        Progress::Interrupted => warn("the connection broke: trying to come back"),
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|error| CliError(format!("cannot start: {error}")))?;
    let ended = runtime.block_on(bot::play(&errand, report));
    ended.map_err(|error| CliError(format!("{}: {}", errand.address, shortened(&error.to_string(), 300))))
}
