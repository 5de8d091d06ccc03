//! The real `wargamed`, with a loopback port, a data folder of its own and a cap on its memory.

use std::fs::{self, File};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use rusqlite::Connection;
use serde_json::Value;
use tempfile::TempDir;

use crate::process::{Process, eventually};
use crate::{Client, Socket, binary, capped_daemon};

/// A daemon, which may be killed and started again.
pub struct Daemon {
    process: Process,
    folder: TempDir,
    address: String,
    variables: Vec<(String, String)>,
}

fn launch(folder: &Path, address: &str, variables: &[(String, String)]) -> Process {
    let mut command = capped_daemon();
    command.current_dir(folder).args(["--config", "settings.toml", "--map", "house.map", "--data-dir", "data"]);
    command.stderr(File::create(folder.join("log")).expect("a log file"));
    Process::spawn(command.env("WARGAMED_LISTEN", address).envs(variables.iter().cloned()))
}

impl Daemon {
    /// Starts a daemon on a map with this text, and with these environment variables.
    pub fn start(map: &str, variables: &[(&str, &str)]) -> Daemon {
        let folder = tempfile::tempdir().expect("a temporary folder");
        for (name, text) in [("house.map", map), ("settings.toml", "")] {
            fs::write(folder.path().join(name), text).expect("the file is written");
        }
        let variables: Vec<_> = variables.iter().map(|(name, value)| ((*name).into(), (*value).into())).collect();
        let process = launch(folder.path(), "127.0.0.1:0", &variables);
        let mut daemon = Daemon { process, folder, address: String::new(), variables };
        daemon.address = daemon.logged_address("listening on ");
        daemon
    }

    /// Waits for a line of the log with this text, and gives the address that follows it.
    pub fn logged_address(&self, text: &str) -> String {
        let line = self.log_line(text);
        let (_, rest) = line.split_once(text).expect("the line has the text");
        rest.chars().take_while(|letter| letter.is_ascii_digit() || ".:".contains(*letter)).collect()
    }

    /// Where it listens.
    pub fn address(&self) -> &str {
        &self.address
    }

    /// A path in its working directory, which holds `settings.toml` and the folder `data`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Its process id.
    pub fn pid(&self) -> u32 {
        self.process.0.id()
    }

    /// Opens a connection and sends these bytes.
    pub fn open(&self, bytes: &str) -> Socket {
        let mut socket = Socket::connect(&self.address);
        socket.send(bytes);
        socket
    }

    /// Opens a full connection.
    pub fn client(&self, name: &str) -> Client {
        Client::connect(&self.address, name).expect("the daemon answers")
    }

    /// The same from `127.0.0.HOST`.
    pub fn client_from(&self, host: u8, name: &str) -> Client {
        Client::connect_from(host, &self.address, name).expect("the daemon answers")
    }

    /// Opens its store from outside.
    pub fn database(&self) -> Connection {
        Connection::open(self.path("data/wargamed.db")).expect("the store opens")
    }

    /// The command line, with this daemon's data folder.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = binary("wargamed");
        command.current_dir(&self.folder).args(["--data-dir", "data"]).args(arguments);
        command
    }

    /// Runs `wargamed admin --json`, which must succeed.
    #[track_caller]
    pub fn admin(&self, arguments: &[&str]) -> Value {
        let output = self.command(&["admin"]).args(arguments).arg("--json").output().expect("it runs");
        assert!(output.status.success(), "{output:?}");
        serde_json::from_slice(&output.stdout).expect("it prints JSON")
    }

    /// All that it has logged since it last started.
    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).expect("the log is text")
    }

    /// The same once all that has happened so far is in it, since the log is written a moment later.
    pub fn settled_log(&self) -> String {
        let marker = TcpStream::connect(&self.address).and_then(|socket| socket.local_addr());
        self.log_line(&marker.expect("the daemon listens").to_string());
        self.log()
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

    /// Sends a signal such as `HUP`.
    pub fn signal(&self, name: &str) {
        assert!(self.process.signal(name));
    }

    /// Changes one of its resource limits, as in `--fsize=1000:`.
    pub fn limit(&self, limit: &str) {
        let status = Command::new("prlimit").args(["--pid", &self.pid().to_string(), limit]).status();
        assert!(status.expect("prlimit runs").success());
    }

    /// Sends SIGTERM and waits for the end.
    pub fn stop(&mut self) -> ExitStatus {
        self.signal("TERM");
        self.process.exit_status()
    }

    /// Sends SIGKILL and waits for the end.
    pub fn kill(&mut self) {
        self.process.0.kill().expect("it can be killed");
        self.process.0.wait().expect("it dies");
    }

    /// Starts it again, on the same port and folder.
    pub fn restart(&mut self) {
        eventually(|| {
            self.process = launch(self.folder.path(), &self.address, &self.variables);
            // Some other connection may be borrowing the port for a moment.
            let line = self.log_line(" listen");
            if line.contains("listening on") { Ok(()) } else { Err(line) }
        });
    }
}
