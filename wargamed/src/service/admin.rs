//! The admin's way in: a Unix socket in the data folder, which only the daemon's own user and root can use.
//!
//! A client sends one [`Order`] as a line of JSON, and gets one line back.

use std::fs::{self, File};
use std::io::{self, BufRead, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{UnixListener, UnixStream};
use tracing::{debug, info};
use wargame_common::fault::excerpt;
use wargame_common::file::create_private_folder;
use wargame_common::protocol::{CloseReason, MAX_CHAT_LENGTH, Message};

use super::Daemon;
use super::daemon::ACCEPT_PAUSE;
use crate::clubhouse::{self, Asker, moderation};
use crate::runtime::Shared;
use crate::store;
use crate::wire::peer::PeerId;

const SOCKET: &str = "admin.sock";
/// A socket's address has room for little more than this.
const MAX_SOCKET_PATH: usize = 100;
const MAX_ORDER: u64 = 64 << 10;

/// What an admin can ask.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Order {
    /// The daemon's health and counts.
    Status,
    /// Every open table.
    Tables,
    /// Every connection.
    Peers,
    /// Closes the connection of this number.
    Kick(u64),
    /// Closes the table of this id.
    Close(String),
    /// Announces this to every full peer.
    Say(String),
    /// Copies the store to a new file in the data folder's `backups`.
    Backup,
    /// Makes this request of the club, with a moderator's rights and the admin's own.
    Club(Value),
}

/// Calls `use_path` with the socket's path, which for a deep folder goes through a descriptor of that folder.
fn with_socket<T>(data_dir: &Path, use_path: impl FnOnce(PathBuf) -> io::Result<T>) -> io::Result<T> {
    let path = data_dir.join(SOCKET);
    if path.as_os_str().len() <= MAX_SOCKET_PATH {
        return use_path(path);
    }
    let folder = File::open(data_dir)?;
    use_path(format!("/proc/self/fd/{}/{SOCKET}", folder.as_raw_fd()).into())
}

/// Sends an order to the daemon that has this folder, and gives its answer or its refusal. This blocks.
pub fn ask(data_dir: &Path, order: &Order) -> io::Result<Result<Value, String>> {
    let mut stream = with_socket(data_dir, std::os::unix::net::UnixStream::connect)?;
    writeln!(stream, "{}", json!(order))?;
    let mut answer = String::new();
    io::BufReader::new(stream).read_line(&mut answer)?;
    Ok(serde_json::from_str(&answer)?)
}

impl Daemon {
    /// Opens the admin socket in the data folder, until the daemon stops.
    pub fn serve_admin(&self) -> io::Result<()> {
        let shared = self.shared.clone();
        let data_dir = shared.options.data_dir.as_deref().ok_or(io::ErrorKind::NotFound)?;
        let path = data_dir.join(SOCKET);
        // The folder is locked, so a socket that is there is a dead daemon's.
        let _or_binding_fails_and_says_why = fs::remove_file(&path);
        let listener = with_socket(data_dir, UnixListener::bind)?;
        fs::set_permissions(&path, fs::Permissions::from_mode(0o600))?;
        let owner = fs::metadata(&path)?.uid();
        let stopping = shared.stopping.clone();
        tokio::spawn(stopping.run_until_cancelled_owned(accept(listener, owner, shared)));
        Ok(())
    }
}

/// Answers the socket's owner and root, for ever.
async fn accept(listener: UnixListener, owner: u32, shared: Arc<Shared>) {
    loop {
        match listener.accept().await {
            // The mode keeps others out too, but not in the instant before it is set.
            Ok((stream, _)) if stream.peer_cred().is_ok_and(|peer| [0, owner].contains(&peer.uid())) => {
                let shared = shared.clone();
                tokio::spawn(async move {
                    if let Err(error) = answer(stream, shared).await {
                        debug!(%error, "an admin's order was not answered");
                    }
                });
                continue;
            }
            Ok(_) => debug!("refused another user at the admin socket"),
            Err(error) => debug!(%error, "cannot accept a connection at the admin socket"),
        }
        tokio::time::sleep(ACCEPT_PAUSE).await;
    }
}

/// Reads one order, and writes its answer.
async fn answer(mut stream: UnixStream, shared: Arc<Shared>) -> io::Result<()> {
    let mut line = String::new();
    BufReader::new((&mut stream).take(MAX_ORDER)).read_line(&mut line).await?;
    let answer = match serde_json::from_str(&line) {
        Ok(order) => carry_out(order, &shared).await,
        Err(error) => Err(format!("the order cannot be read: {error}")),
    };
    stream.write_all(format!("{}\n", json!(answer)).as_bytes()).await
}

async fn carry_out(order: Order, shared: &Arc<Shared>) -> Result<Value, String> {
    if !matches!(order, Order::Status | Order::Tables | Order::Peers | Order::Club(_)) {
        info!(?order, "admin");
    }
    Ok(match order {
        Order::Status => json!({
            "version": env!("CARGO_PKG_VERSION"),
            "uptime_seconds": shared.started.elapsed().as_secs(),
            "store": if shared.clock.is_running() { "ok" } else { "failing" },
            "connections": shared.metrics.connections.get(),
            "tables": shared.lobby().len(),
            "tables_in_memory": shared.metrics.tables_in_memory.get(),
            "fingerprint": shared.options.identity.as_ref().map(|identity| identity.fingerprint()),
        }),
        Order::Tables => {
            let tables = shared.lobby().all();
            let row = |(listing, is_in_memory)| {
                let mut row = json!(listing);
                row["in_memory"] = json!(is_in_memory);
                row
            };
            tables.into_iter().map(row).collect()
        }
        Order::Peers => shared
            .connections()
            .iter()
            .map(|(id, peer)| json!({ "peer": id.0, "address": peer.address, "name": peer.name }))
            .collect(),
        Order::Kick(id) => {
            let guest_name = {
                let mut connections = shared.connections();
                let peer = connections.get_mut(PeerId(id)).ok_or_else(|| format!("there is no peer {id}"))?;
                peer.dismiss(CloseReason::Kicked);
                peer.name.clone().filter(|_| peer.signed_in.is_none()).unwrap_or_default()
            };
            record(shared, "kick", guest_name).await;
            json!({ "kicked": id })
        }
        Order::Close(id) => {
            let table = shared.wake(&id, shared.accounts.trusted().free_turn());
            let table = table.ok_or(format!("there is no table `{}`", excerpt(&id)))?;
            let is_closed = table.close(CloseReason::ClosedByAdmin).await;
            if !is_closed {
                return Err("the table could not be closed".into());
            }
            record(shared, "close_table", id.clone()).await;
            json!({ "closed": id })
        }
        Order::Club(request) => {
            let request =
                serde_json::from_value(request).map_err(|error| format!("the order cannot be read: {error}"))?;
            json!(clubhouse::answer(Asker::admin(shared), request).await.map_err(|denial| denial.message)?)
        }
        Order::Say(text) => {
            let text = text.replace(char::is_control, " ").chars().take(MAX_CHAT_LENGTH).collect();
            let message = Message::Announcement { text };
            let connections = shared.connections();
            let hearers: Vec<_> = connections.iter().filter(|(_, peer)| peer.is_full).collect();
            for (_, peer) in &hearers {
                peer.outbox.tell(&message);
            }
            json!({ "told": hearers.len() })
        }
        Order::Backup => {
            let shared = shared.clone();
            let joined = tokio::task::spawn_blocking(move || back_up(&shared)).await;
            let made = joined.unwrap_or_else(|panic| Err(io::Error::other(panic)));
            let name = made.map_err(|error| format!("the backup failed: {error}"))?;
            json!({ "file": name })
        }
    })
}

/// The act has been carried out, so a store that fails does not undo it.
async fn record(shared: &Arc<Shared>, act: &'static str, target: String) {
    let _is_logged = moderation::record(&Asker::admin(shared), act, target, None).await;
}

/// Gives the name of the copy.
fn back_up(shared: &Shared) -> io::Result<String> {
    let data_dir = shared.options.data_dir.as_ref().ok_or(io::ErrorKind::NotFound)?;
    let time = humantime::format_rfc3339_millis(SystemTime::now()).to_string().replace(':', "");
    let name = format!("backups/wargamed-{time}.db");
    create_private_folder(&data_dir.join("backups"))?;
    store::back_up(data_dir, &data_dir.join(&name))?;
    Ok(name)
}
