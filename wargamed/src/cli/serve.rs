//! `wargamed` with no subcommand: serves until it is told to stop.

use std::io::{self, IsTerminal};

use tokio::net::TcpListener;
use tracing::info;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;
use wargame_common::wargame::Planning;
use wargamed::{Daemon, House};

use super::Complaint;
use super::settings::Settings;

pub(super) fn run(settings: &Settings) -> Result<(), Complaint> {
    let rules = settings.read_rules()?;
    let mut house = House::new(settings.read_map(&rules)?, rules);
    (house.grace, house.silence) = (settings.house.grace, settings.house.silence);
    if settings.house.simultaneous {
        house.planning = Planning::AtOnce;
    }
    let is_coloured = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_ansi(is_coloured).with_target(false);
    tracing_subscriber::registry().with(lines.log_internal_errors(false)).with(settings.log.clone()).init();

    let runtime = tokio::runtime::Runtime::new().map_err(|error| Complaint(format!("cannot start: {error}")))?;
    runtime.block_on(serve(settings, house))
}

async fn serve(settings: &Settings, house: House) -> Result<(), Complaint> {
    let shutdown = stop_signal().map_err(|error| Complaint(format!("cannot watch for signals: {error}")))?;
    let cannot_listen = |error| settings.blame("listen", format!("cannot listen on {}: {error}", settings.listen));
    let listener =
        TcpListener::bind((settings.listen.host.as_str(), settings.listen.port)).await.map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;

    info!(version = %env!("CARGO_PKG_VERSION"), map = house.map.situation.name, "listening on {address}");
    if address.ip().is_loopback() {
        info!(
            "only this machine can connect: to open the daemon to the network, use --listen 0.0.0.0:{}",
            address.port()
        );
    }
    Daemon::start(house).serve(listener, shutdown).await;
    info!("stopped");
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future> {
    Ok(tokio::signal::ctrl_c())
}
