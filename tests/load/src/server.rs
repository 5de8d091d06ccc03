//! A server under test: its process, and what that has cost.

use std::fs::{self, File};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::link::{self, Address};
use crate::{Result, STALLED};

/// Linux counts a process's time in these.
const TICK: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub(crate) enum Kind {
    Wargamed,
    /// As browsers use it: over WebSocket, with the lean stream.
    WargamedWeb,
    WargamedTls,
    /// Another build, such as the last release's, copied to `wargamed-other` beside this program.
    WargamedOther,
    Relay,
    /// With each move broadcast at once.
    Colyseus,
    /// With its state synchronised every 50 ms.
    ColyseusPatches,
    /// In memory.
    Boardgame,
    BoardgameFiles,
}

impl Kind {
    pub(crate) fn is_ours(self) -> bool {
        matches!(self, Kind::Wargamed | Kind::WargamedWeb | Kind::WargamedTls | Kind::WargamedOther)
    }

    /// Whether there is a `wargamed-other`.
    pub(crate) fn has_other() -> bool {
        std::env::current_exe().is_ok_and(|own| own.with_file_name("wargamed-other").exists())
    }

    /// Whether it is a build of the daemon, without TLS.
    pub(crate) fn is_plain_daemon(self) -> bool {
        matches!(self, Kind::Wargamed | Kind::WargamedOther)
    }

    fn command(self, port: u16, folder: &Path) -> Result<Command> {
        let beside = |name: &str| std::env::current_exe().map(|own| Command::new(own.with_file_name(name)));
        let node = |script: &str, mode: &str| {
            let mut node = Command::new("node");
            node.arg("--expose-gc").arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("../peers").join(script));
            node.args([&port.to_string(), mode]).env("NODE_ENV", "production");
            node
        };
        let mut command = match self {
            Kind::Wargamed | Kind::WargamedWeb | Kind::WargamedTls => beside("wargamed")?,
            Kind::WargamedOther => beside("wargamed-other")?,
            Kind::Relay => beside("relay")?,
            Kind::Colyseus => node("colyseus.js", "message"),
            Kind::ColyseusPatches => node("colyseus.js", "patch"),
            Kind::Boardgame => node("boardgame.js", "memory"),
            Kind::BoardgameFiles => node("boardgame.js", "file"),
        };
        if self.is_ours() {
            command.args(["--data-dir", "data", "--listen", &format!("127.0.0.1:{port}")]);
        } else if self == Kind::Relay {
            command.arg(port.to_string());
        }
        let log = File::options().create(true).append(true).open(folder.join("log"))?;
        command.current_dir(folder).stdin(Stdio::null()).stdout(Stdio::null()).stderr(log);
        Ok(command)
    }
}

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub(crate) struct Server {
    pub(crate) address: Address,
    /// From its launch until it accepted a connection.
    pub(crate) start: Duration,
    process: Process,
    folder: TempDir,
    variables: Vec<(String, String)>,
}

pub(crate) fn free_address() -> Result<SocketAddr> {
    Ok(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?)
}

impl Server {
    pub(crate) fn start(kind: Kind) -> Result<Server> {
        Server::with(kind, &[])
    }

    pub(crate) fn with_heartbeats(mut self) -> Server {
        self.address.heartbeat = true;
        self
    }

    /// Its folder is beside the binaries, since the usual temporary one may be in memory, where a sync costs nothing.
    pub(crate) fn with(kind: Kind, variables: &[(&str, &str)]) -> Result<Server> {
        let folder = tempfile::Builder::new().prefix("load-").tempdir_in(std::env::current_exe()?.with_file_name(""));
        let variables = variables.iter().map(|(name, value)| ((*name).into(), (*value).into())).collect();
        Server::launch(kind, variables, folder?)
    }

    /// Kills it, and starts another on its store.
    pub(crate) fn crash(self) -> Result<Server> {
        drop(self.process);
        Server::launch(self.address.kind, self.variables, self.folder)
    }

    /// The same, with the store changed by this SQL meanwhile.
    pub(crate) fn restart_after(self, sql: &str) -> Result<Server> {
        drop(self.process);
        let store = rusqlite::Connection::open(self.folder.path().join("data/wargamed.db"))?;
        store.execute_batch(sql)?;
        store.close().map_err(|(_, cause)| cause)?;
        Server::launch(self.address.kind, self.variables, self.folder)
    }

    fn launch(kind: Kind, variables: Vec<(String, String)>, folder: TempDir) -> Result<Server> {
        let socket = free_address()?;
        let mut command = kind.command(socket.port(), folder.path())?;
        let began = Instant::now();
        let spawned = command.envs(variables.iter().cloned()).spawn();
        let mut process = Process(spawned.map_err(|cause| format!("cannot run {command:?}: {cause}"))?);
        while TcpStream::connect(socket).is_err() {
            if process.0.try_wait()?.is_some() || began.elapsed() > STALLED {
                return Err(format!("it does not start: {}", fs::read_to_string(folder.path().join("log"))?).into());
            }
            std::thread::sleep(Duration::from_micros(200));
        }
        let start = began.elapsed();
        let tls = (kind == Kind::WargamedTls).then(|| link::trusting(&folder.path().join("data/identity.pem")));
        Ok(Server {
            address: Address { kind, socket, tls: tls.transpose()?, heartbeat: false, source: None },
            start,
            process,
            folder,
            variables,
        })
    }

    pub(crate) fn log(&self) -> PathBuf {
        self.folder.path().join("log")
    }

    pub(crate) fn cpu(&self) -> Result<Duration> {
        cpu(self.process.0.id())
    }

    /// A number from its status, such as `VmRSS` in KiB.
    pub(crate) fn status(&self, key: &str) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.0.id()))?;
        let line = status.lines().find(|line| line.starts_with(key));
        Ok(line.and_then(|line| line.split_whitespace().nth(1)).ok_or("its status is unreadable")?.parse()?)
    }

    pub(crate) fn descriptors(&self) -> Result<usize> {
        Ok(fs::read_dir(format!("/proc/{}/fd", self.process.0.id()))?.count())
    }

    /// Its resident memory in KiB, after any garbage has been collected.
    pub(crate) async fn memory_at_rest(&self) -> Result<f64> {
        if !self.address.kind.is_ours() && self.address.kind != Kind::Relay {
            Command::new("sh").args(["-c", "kill -s USR2 \"$0\"", &self.process.0.id().to_string()]).status()?;
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
        self.status("VmRSS")
    }
}

/// The user and system time of all of a process's threads.
pub(crate) fn cpu(process: u32) -> Result<Duration> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat"))?;
    let ticks = stat.rsplit(") ").take(1).flat_map(str::split_whitespace).skip(11).take(2).map(str::parse::<u32>);
    Ok(TICK * ticks.sum::<std::result::Result<u32, _>>()?)
}
