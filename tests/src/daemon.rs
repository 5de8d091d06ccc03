//! The real `wargamed`, on a loopback port of its own.

use std::fs::{self, File};
use std::process::ExitStatus;

use tempfile::TempDir;

use crate::process::{Process, eventually};
use crate::{Socket, binary};

/// A running daemon.
pub struct Daemon {
    process: Process,
    folder: TempDir,
    address: String,
}

impl Daemon {
    /// Starts a daemon on a map with this text, and with these environment variables.
    pub fn start(map: &str, variables: &[(&str, &str)]) -> Daemon {
        let folder = tempfile::tempdir().expect("a temporary folder");
        fs::write(folder.path().join("house.map"), map).expect("the map is written");
        let log = File::create(folder.path().join("log")).expect("a log file");
        let mut command = binary("wargamed");
        command.current_dir(&folder).args(["--map", "house.map", "--data-dir", "."]).stderr(log);
        command.env("WARGAMED_LISTEN", "127.0.0.1:0").envs(variables.iter().copied());
        let mut daemon = Daemon { process: Process::spawn(&mut command), folder, address: String::new() };
        let line = daemon.log_line("listening on ");
        daemon.address = line.split(' ').find(|word| word.starts_with("127.")).expect("an address").into();
        daemon
    }

    /// Where it listens.
    pub fn address(&self) -> &str {
        &self.address
    }

    /// Opens a connection and sends these bytes.
    pub fn open(&self, bytes: &str) -> Socket {
        let mut socket = Socket::connect(&self.address);
        socket.send(bytes);
        socket
    }

    /// All that it has logged.
    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).expect("the log is text")
    }

    /// Waits for a whole line of the log that holds this text.
    #[track_caller]
    pub fn log_line(&self, text: &str) -> String {
        eventually(|| {
            let log = self.log();
            let line = log.split_inclusive('\n').find(|line| line.ends_with('\n') && line.contains(text));
            line.map(Into::into).ok_or(format!("no `{text}` in the log:\n{log}"))
        })
    }

    /// Sends SIGTERM and waits for the end.
    pub fn stop(&mut self) -> ExitStatus {
        assert!(self.process.terminate());
        self.process.exit_status()
    }
}
