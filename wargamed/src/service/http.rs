//! As much HTTP as Prometheus and a health check need: one GET or HEAD for each connection.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tracing::debug;

use super::daemon::ACCEPT_PAUSE;
use crate::runtime::Shared;

const MAX_REQUEST: u64 = 16 << 10;
const MAX_CLIENTS: usize = 32;
const CLIENT_TIMEOUT: Duration = Duration::from_secs(5);
const TEXT: &str = "text/plain; charset=utf-8";

/// Answers clients for ever, a few at a time.
pub(crate) async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    let places = Arc::new(Semaphore::new(MAX_CLIENTS));
    while let Ok(place) = places.clone().acquire_owned().await {
        let socket = match listener.accept().await {
            Ok((socket, _)) => socket,
            Err(error) => {
                debug!(%error, "cannot accept an HTTP connection");
                tokio::time::sleep(ACCEPT_PAUSE).await;
                continue;
            }
        };
        let shared = shared.clone();
        tokio::spawn(async move {
            let _place = place; // Held until the client is done.
            let answered = tokio::time::timeout(CLIENT_TIMEOUT, answer(socket, &shared)).await;
            if let Err(error) = answered.unwrap_or_else(|elapsed| Err(elapsed.into())) {
                debug!(%error, "an HTTP request was not answered");
            }
        });
    }
}

async fn answer(mut socket: TcpStream, shared: &Shared) -> io::Result<()> {
    let mut lines = BufReader::new((&mut socket).take(MAX_REQUEST)).lines();
    let request = lines.next_line().await?.unwrap_or_default();
    while lines.next_line().await?.is_some_and(|header| !header.is_empty()) {}
    let mut words = request.split([' ', '?']);
    let method = words.next();
    let path = words.next().filter(|_| matches!(method, Some("GET" | "HEAD")));
    let (status, kind, body) = match path {
        Some("/health") if shared.clock.is_running() => ("200 OK", TEXT, "ok\n".into()),
        Some("/health") => ("503 Service Unavailable", TEXT, "the store fails\n".into()),
        Some("/metrics") => {
            let mut body = String::new();
            shared.metrics.tables.set(shared.lobby().len() as i64);
            shared.metrics.tasks.set(tokio::runtime::Handle::current().metrics().num_alive_tasks() as i64);
            prometheus_client::encoding::text::encode(&mut body, &shared.metrics.registry).map_err(io::Error::other)?;
            ("200 OK", "application/openmetrics-text; version=1.0.0; charset=utf-8", body)
        }
        _ => ("404 Not Found", TEXT, "try GET /metrics or GET /health\n".into()),
    };
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
        body.len()
    );
    let answer = if method == Some("HEAD") { head } else { head + &body };
    socket.write_all(answer.as_bytes()).await
}
