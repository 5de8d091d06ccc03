//! `wargamed admin`: asks a running daemon something, and prints its answer.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::Subcommand;
use clap::builder::NonEmptyStringValueParser;
use serde_json::{Value, json};
use wargame_common::fault::shortened;
use wargame_common::visible::is_hidden;

use super::admin_club::{self, ClubTask};
use super::{CliError, print_line};
use crate::service::admin::{self, Order};
use crate::store;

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
        #[arg(required = true, value_parser = NonEmptyStringValueParser::new())]
        text: Vec<String>,
    },
    /// Copy the store while the daemon runs
    Backup {
        /// A new file (default: one in the data folder's `backups`)
        file: Option<PathBuf>,
    },
    #[command(flatten)]
    Club(ClubTask),
}

pub(super) fn run(task: &Task, as_json: bool, data_dir: &Path) -> Result<(), CliError> {
    let order = match task {
        Task::Status => Order::Status,
        Task::Tables => Order::Tables,
        Task::Peers => Order::Peers,
        Task::Kick { peer } => Order::Kick(*peer),
        Task::Close { table } => Order::Close(table.clone()),
        Task::Say { text } => Order::Say(text.join(" ")),
        Task::Club(task) => Order::Club(json!(task.request())),
        Task::Backup { file: None } => Order::Backup,
        // The daemon may be confined to its folder, so this process makes the copy, once it has found the daemon.
        Task::Backup { file: Some(_) } => Order::Status,
    };
    let unreachable = |error: io::Error| {
        let hint = match error.kind() {
            io::ErrorKind::PermissionDenied => "run this as the daemon's user, or as root",
            _ => "is one running with this --data-dir?",
        };
        CliError(format!("{}: cannot reach a daemon ({error}): {hint}", data_dir.display()))
    };
    let mut answer = admin::ask(data_dir, &order).map_err(unreachable)?.map_err(CliError)?;
    match task {
        Task::Backup { file: Some(file) } => {
            let failed = |error| CliError(format!("{}: the backup failed: {error}", file.display()));
            store::back_up(data_dir, file).map_err(failed)?;
            answer = json!({ "file": file.to_string_lossy() });
        }
        Task::Backup { file: None } => {
            answer = json!({ "file": data_dir.join(answer["file"].as_str().unwrap_or_default()).to_string_lossy() });
        }
        _ => {}
    }
    let lines = if as_json { vec![visible_json(&answer)] } else { describe(task, &answer) };
    // Scripts read these lists, so only a terminal gets a heading.
    if let Some(heading) = heading(task).filter(|_| !as_json && io::stdout().is_terminal()) {
        print_line(&heading);
    }
    if !lines.is_empty() {
        print_line(&lines.join("\n"));
    }
    Ok(())
}

/// The same JSON, with escapes for the characters that a terminal would act on or not show.
fn visible_json(value: &Value) -> String {
    let mut text = String::new();
    for letter in value.to_string().chars() {
        if is_hidden(letter) {
            text.extend(letter.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")));
        } else {
            text.push(letter);
        }
    }
    text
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
    let name = if chair["name"].is_null() { "(no name)".into() } else { word(&chair["name"]) };
    if chair["away"] == true { format!("{name} (away)") } else { name }
}

fn heading(task: &Task) -> Option<String> {
    match task {
        Task::Tables => Some(format!("{:32}  {:8}  {:7}  {:9}  TITLE: PLAYERS", "TABLE", "GAME", "STATUS", "TURN")),
        Task::Peers => Some(format!("{:>6}  {:24}  NAME", "PEER", "ADDRESS")),
        _ => None,
    }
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
        (Task::Club(task), _) => admin_club::describe(task, answer),
        (Task::Tables, Value::Array(rows)) => rows.iter().map(describe_table).collect(),
        (_, Value::Array(rows)) => rows.iter().map(describe_peer).collect(),
        (_, other) => {
            other.as_object().into_iter().flatten().map(|(key, value)| format!("{key}: {}", word(value))).collect()
        }
    }
}
