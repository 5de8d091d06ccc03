//! `wargamed admin`: asks a running daemon something, and prints its answer.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use crate::service::admin::{self, Order};
use clap::Subcommand;
use serde_json::{Value, json};
use wargame_common::fault::shortened;

use super::{CliError, print_line, warn};

#[derive(Subcommand)]
pub(super) enum Task {
    /// Show the daemon's health and counts
    Status,
    /// List the open tables, private ones too
    Tables,
    /// List the connections
    Peers,
    /// Close a connection. Its player is then away
    Kick {
        /// Its number, as `peers` and the log give it
        peer: u64,
    },
    /// Close a table and send everyone there away. The house table starts afresh
    Close {
        /// Its id
        table: String,
    },
    /// Show a line in every window
    Say {
        /// The line
        #[arg(required = true)]
        text: Vec<String>,
    },
    /// Copy the store while the daemon runs
    Backup {
        /// A new file (default: one in the data folder's `backups`)
        file: Option<PathBuf>,
    },
}

pub(super) fn run(task: &Task, as_json: bool, data_dir: &Path) -> Result<(), CliError> {
    let order = match task {
        Task::Status => Order::Status,
        Task::Tables => Order::Tables,
        Task::Peers => Order::Peers,
        Task::Kick { peer } => Order::Kick(*peer),
        Task::Close { table } => Order::Close(table.clone()),
        Task::Say { text } => Order::Say(text.join(" ")),
        Task::Backup { .. } => Order::Backup,
    };
    let unreachable = |error: io::Error| {
        let hint = match error.kind() {
            io::ErrorKind::PermissionDenied => "run this as the daemon's user, or as root",
            _ => "is one running with this --data-dir?",
        };
        CliError(format!("{}: cannot reach a daemon ({error}): {hint}", data_dir.display()))
    };
    let mut answer = admin::ask(data_dir, &order).map_err(unreachable)?.map_err(CliError)?;
    if let Task::Backup { file } = task {
        let made = data_dir.join(answer["file"].as_str().unwrap_or_default());
        if let Some(file) = file {
            let kept = |error| CliError(format!("{}: {error}; the backup is in {}", file.display(), made.display()));
            move_to_new(&made, file).map_err(kept)?;
        }
        answer = json!({ "file": file.as_ref().unwrap_or(&made).to_string_lossy() });
    }
    let lines = if as_json { vec![answer.to_string()] } else { describe(task, &answer) };
    if !lines.is_empty() {
        print_line(&lines.join("\n"));
    }
    Ok(())
}

/// The daemon may be confined to its folder, so it is this process that writes elsewhere.
fn move_to_new(from: &Path, to: &Path) -> io::Result<()> {
    let mut copy = File::options().write(true).create_new(true).mode(0o600).open(to)?;
    let mut source = File::open(from)?;
    let copied = io::copy(&mut source, &mut copy).and_then(|_| copy.sync_all());
    if copied.is_err()
        && let Err(error) = fs::remove_file(to)
    {
        warn(&format!("{}: cannot remove the unfinished copy: {error}", to.display()));
    }
    copied?;
    fs::remove_file(from)
}

fn word(value: &Value) -> String {
    match value {
        Value::Null => "-".into(),
        Value::String(text) => shortened(text, 4096),
        other => other.to_string(),
    }
}

fn describe_chair(chair: &Value) -> String {
    if chair.is_null() {
        return "(free)".into();
    }
    if !chair["bot"].is_null() {
        return format!("(computer, {})", word(&chair["bot"]));
    }
    let name = chair["name"].as_str().unwrap_or("(no name)");
    if chair["away"] == true { format!("{name} (away)") } else { name.into() }
}

fn describe_table(row: &Value) -> String {
    let players: Vec<_> = row["seats"].as_array().into_iter().flatten().map(describe_chair).collect();
    let [id, game, status, turn, title] = ["table", "game", "status", "turn", "title"].map(|key| word(&row[key]));
    let private = if row["terms"]["private"] == true { " (private)" } else { "" };
    format!("{id:32}  {game:8}  {status:7}  turn {turn:<4}  {title}{private}: {}", players.join(", "))
}

fn describe_peer(row: &Value) -> String {
    format!("{:>6}  {:24}  {}", word(&row["peer"]), word(&row["address"]), word(&row["name"]))
}

/// The lines of an answer, for people.
fn describe(task: &Task, answer: &Value) -> Vec<String> {
    match (task, answer) {
        (Task::Tables, Value::Array(rows)) => rows.iter().map(describe_table).collect(),
        (_, Value::Array(rows)) => rows.iter().map(describe_peer).collect(),
        (_, other) => {
            other.as_object().into_iter().flatten().map(|(key, value)| format!("{key}: {}", word(value))).collect()
        }
    }
}
