//! `wargamed admin`: asks a running daemon something, and prints its answer.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use clap::Subcommand;
use serde_json::{Value, json};
use wargame_common::fault::shortened;
use wargamed::admin::{self, Order};

use super::Complaint;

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

pub(super) fn run(task: &Task, as_json: bool, data_dir: &Path) -> Result<(), Complaint> {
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
        Complaint(format!("{}: cannot reach a daemon ({error}): {hint}", data_dir.display()))
    };
    let mut answer = admin::ask(data_dir, &order).map_err(unreachable)?.map_err(Complaint)?;
    if let Task::Backup { file } = task {
        let made = data_dir.join(answer["file"].as_str().unwrap_or_default());
        if let Some(file) = file {
            let kept = |error| Complaint(format!("{}: {error}; the backup is in {}", file.display(), made.display()));
            move_to_new(&made, file).map_err(kept)?;
        }
        answer = json!({ "file": file.as_ref().unwrap_or(&made).to_string_lossy() });
    }
    let lines = if as_json { vec![answer.to_string()] } else { describe(task, &answer) };
    let _ = lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"));
    Ok(())
}

/// The daemon may be confined to its folder, so it is this process that writes elsewhere.
fn move_to_new(from: &Path, to: &Path) -> io::Result<()> {
    let mut copy = File::options().write(true).create_new(true).mode(0o600).open(to)?;
    io::copy(&mut File::open(from)?, &mut copy)
        .and_then(|_| copy.sync_all())
        .inspect_err(|_| drop(fs::remove_file(to)))?;
    fs::remove_file(from)
}

fn word(value: &Value) -> String {
    match value {
        Value::Null => "-".into(),
        Value::String(text) => shortened(text, 4096),
        other => other.to_string(),
    }
}

fn describe(task: &Task, answer: &Value) -> Vec<String> {
    let table = |row: &Value| {
        let player = |chair: &Value| match (chair, &chair["name"]) {
            (Value::Null, _) => "(free)".into(),
            _ if !chair["bot"].is_null() => format!("(computer, {})", word(&chair["bot"])),
            (_, name) => format!(
                "{}{}",
                name.as_str().unwrap_or("(no name)"),
                if chair["away"] == true { " (away)" } else { "" }
            ),
        };
        let players: Vec<_> = row["seats"].as_array().into_iter().flatten().map(player).collect();
        let [id, game, status, turn, title] = ["table", "game", "status", "turn", "title"].map(|key| word(&row[key]));
        let private = if row["terms"]["private"] == true { " (private)" } else { "" };
        format!("{id:32}  {game:8}  {status:7}  turn {turn:<4}  {title}{private}: {}", players.join(", "))
    };
    let peer = |row: &Value| format!("{:>6}  {:24}  {}", word(&row["peer"]), word(&row["address"]), word(&row["name"]));
    match (task, answer) {
        (Task::Tables, Value::Array(rows)) => rows.iter().map(table).collect(),
        (_, Value::Array(rows)) => rows.iter().map(peer).collect(),
        (_, other) => {
            other.as_object().into_iter().flatten().map(|(key, value)| format!("{key}: {}", word(value))).collect()
        }
    }
}
