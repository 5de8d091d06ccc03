//! The command line: its flags, and the exit status of each outcome.

mod acme;
#[cfg(unix)]
mod admin;
#[cfg(unix)]
mod admin_club;
mod arena;
mod bot;
mod check;
mod club;
mod limits;
mod log;
mod serve;
mod settings;
mod signals;
mod values;
mod web;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use wargame_common::protocol::Address;
use wargame_common::wargame::{Size, mapgen};

use self::settings::Settings;

/// `EX_CONFIG` of sysexits.h, after which the systemd unit does not start the daemon again.
const WRONG_SETTINGS: u8 = 78;
/// The global flags that each subcommand accepts and has no use for.
const UNUSED_FLAGS: &[(&str, &[&str])] = &[
    ("bot", &["config", "data_dir", "rules", "cards"]),
    ("mapgen", &["data_dir", "cards"]),
    ("check", &["cards"]),
    #[cfg(unix)]
    ("admin", &["rules", "cards"]),
];

/// Hosts turn-based board games for players and spies.
#[derive(Parser)]
#[command(name = "wargamed", version)]
struct Cli {
    #[command(flatten)]
    flags: Flags,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Args, Default)]
struct Flags {
    /// Read settings from this TOML file. WARGAMED_* variables override it, and flags override both
    #[arg(long, value_name = "FILE", global = true)]
    config: Option<PathBuf>,
    /// Listen on HOST or HOST:PORT. 0.0.0.0 opens the daemon to the network (default: 127.0.0.1:6467)
    #[arg(long, value_name = "ADDR")]
    listen: Option<Address>,
    /// The folder of the store, the certificate and your own `maps` (default: the platform's data folder)
    #[arg(long, value_name = "DIR", global = true)]
    data_dir: Option<String>,
    /// The house table's map (default: two-fords)
    #[arg(long, value_name = "NAME|FILE")]
    map: Option<String>,
    /// The ruleset for maps and saves that name none: `great-war` or a file (default: classic)
    #[arg(long, value_name = "NAME|FILE", global = true)]
    rules: Option<String>,
    /// The cards and boards of Seven Wonders (default: the first edition)
    #[arg(long, value_name = "FILE", global = true)]
    cards: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    /// Validate maps, saves, replays, campaigns, puzzles, rulesets, card files and settings
    Check {
        /// The files
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Write each board's text as the daemon would
        #[arg(long)]
        print: bool,
    },
    /// Write a random map to standard output
    Mapgen {
        /// The same seed and size give the same map
        #[arg(long, value_name = "N")]
        seed: u64,
        /// The board's size
        #[arg(long, value_name = "COLUMNSxROWS", default_value_t = mapgen::USUAL_SIZE)]
        size: Size,
    },
    /// Let computer players play each other, and count the results
    Arena(arena::Arguments),
    /// Take a seat at a daemon as a computer player
    Bot(bot::Arguments),
    /// Look after a running daemon
    #[cfg(unix)]
    Admin {
        /// Print the answer as JSON
        #[arg(long, global = true)]
        json: bool,
        #[command(subcommand)]
        task: admin::Task,
    },
    /// Write the man pages and the shell completions to a folder, for packaging
    #[command(hide = true)]
    Manuals { folder: PathBuf },
}

/// Why the command failed, ready for standard error.
#[derive(Debug)]
struct CliError(String);

/// Runs the `wargamed` command with the process's arguments. It is public only for the binary, and is no part of the
/// API.
pub fn run_command_line() -> ExitCode {
    let parsed = Cli::from_arg_matches(&command_line().get_matches());
    let Cli { flags, command } = parsed.unwrap_or_else(|error| error.exit());
    let result = match command {
        Some(command) => run(&flags, command),
        None => match serve::prepare(&flags) {
            Ok((settings, options)) => serve::run(&flags, &settings, options),
            Err(CliError(text)) if signals::is_under_systemd() => {
                warn(&text);
                return ExitCode::from(WRONG_SETTINGS);
            }
            Err(error) => Err(error),
        },
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(CliError(text)) => {
            warn(&text);
            ExitCode::FAILURE
        }
    }
}

/// The flags and subcommands, each subcommand's help without the global flags that do nothing there.
fn command_line() -> clap::Command {
    let mut root = Cli::command();
    for (name, unused) in UNUSED_FLAGS {
        let flags = root.get_arguments().filter(|flag| unused.contains(&flag.get_id().as_str()));
        let hidden: Vec<_> = flags.map(|flag| flag.clone().hide(true)).collect();
        root = root.mut_subcommand(name, |subcommand| subcommand.args(hidden));
    }
    root
}

fn run(flags: &Flags, command: Command) -> Result<(), CliError> {
    let settings = Settings::gather(flags, environment())?;
    for warning in &settings.warnings {
        warn(warning);
    }
    match command {
        Command::Check { files, print } => check::run(&files, print, flags, &settings),
        Command::Mapgen { seed, size } => write_map(seed, size, &settings),
        Command::Bot(arguments) => bot::run(arguments),
        Command::Arena(arguments) => arena::run(&arguments, &settings),
        #[cfg(unix)]
        Command::Admin { json, task } => admin::run(&task, json, settings.data_dir()?),
        Command::Manuals { folder } => {
            write_manuals(&folder).map_err(|error| CliError(format!("{}: {error}", folder.display())))
        }
    }
}

fn write_map(seed: u64, size: Size, settings: &Settings) -> Result<(), CliError> {
    let rules = settings.read_rules()?;
    let map = mapgen::generate(&rules, size, seed).map_err(|failure| CliError(failure.to_string()))?;
    print(&map.to_string()).map_err(CliError)
}

/// Writes to standard output. A reader that has seen enough is no failure.
fn print(text: &str) -> Result<(), String> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(format!("cannot write: {error}")),
        _ => Ok(()),
    }
}

fn environment() -> impl Iterator<Item = [String; 2]> {
    std::env::vars_os().map(|(name, value)| [name, value].map(|text| text.to_string_lossy().into()))
}

fn write_manuals(folder: &Path) -> io::Result<()> {
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
        clap_complete::generate_to(shell, &mut command_line(), "wargamed", folder)?;
    }
    clap_mangen::generate_to(command_line(), folder)
}

/// Writes a line of a result to standard output. The work is done by then, so a failure to write does not undo it.
fn print_line(line: &str) {
    if let Err(cause) = print(&format!("{line}\n")) {
        warn(&cause);
    }
}

/// Writes a line to standard error.
fn warn(text: &str) {
    let _nobody_is_left_to_tell = writeln!(io::stderr(), "{text}");
}
