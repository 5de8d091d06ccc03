//! `wargamed` with no subcommand: serves until it is told to stop.

use std::io;
use std::net::SocketAddr;

use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};
use tracing::{info, warn};
use wargame_common::protocol::Address;
use wargame_common::wargame::Planning;

use super::log::Log;
use super::settings::Settings;
use super::signals::{self, Signals};
use super::{CliError, Flags, acme, web};
use crate::base::{House, Identity, Options};
use crate::post;
use crate::service::Daemon;
use crate::service::discovery::Announcement;

/// Reads the settings and the files that they name. Starting again does not mend a failure here.
pub(super) fn prepare(flags: &Flags) -> Result<(Settings, Options), CliError> {
    let settings = Settings::gather(flags, super::environment())?;
    let options = options(&settings)?;
    Ok((settings, options))
}

pub(super) fn run(flags: &Flags, settings: &Settings, options: Options) -> Result<(), CliError> {
    let log = Log::start(settings).map_err(|error| CliError(format!("cannot start the log: {error}")))?;
    for warning in &settings.warnings {
        warn!("{warning}");
    }
    let reload = || match Settings::gather(flags, super::environment()) {
        Ok(settings) => {
            log.set_filter(settings.log.clone());
            info!(filter = %settings.log, "reloaded the log filter; any other setting takes a restart");
        }
        Err(CliError(cause)) => warn!(cause, "kept the log filter, since the settings are wrong"),
    };
    let runtime = runtime().map_err(|error| CliError(format!("cannot start: {error}")))?;
    let result = runtime.block_on(serve(settings, options, reload));
    runtime.shutdown_background();
    result
}

/// The store's thread has a core, and the tables have the rest. If that is one, it costs less to share no work at all.
fn runtime() -> io::Result<Runtime> {
    match std::thread::available_parallelism().map_or(1, usize::from) {
        ..=2 => Builder::new_current_thread().enable_all().build(),
        cores => Builder::new_multi_thread().worker_threads(cores - 1).enable_all().build(),
    }
}

fn options(settings: &Settings) -> Result<Options, CliError> {
    let mut options = read_options(settings)?;
    let data_dir = settings.data_dir()?;
    if options.identity.is_none() {
        options.identity = Some(Identity::kept_in(data_dir).map_err(|error| settings.blame("tls", error.to_string()))?);
    }
    options.data_dir = Some(data_dir.into());
    Ok(options)
}

/// All that the settings say, with the files that they name. It writes nothing.
pub(super) fn read_options(settings: &Settings) -> Result<Options, CliError> {
    let rules = settings.read_rules()?;
    let mut house = House::of_save(&settings.read_map(&rules)?, rules);
    house.grace = settings.house.grace;
    house.silence = settings.house.silence;
    if settings.house.simultaneous {
        house.planning = Planning::AtOnce;
    }
    let identity = match (&settings.tls.certificate, &settings.tls.key) {
        (Some(certificate), key) => Some(Identity::read(certificate, key.as_ref().unwrap_or(certificate))),
        (None, None) => None,
        (None, Some(_)) => return Err(settings.blame("tls", "`tls.key` needs `tls.certificate`".into())),
    };
    let mut options = Options::new(house);
    options.identity = identity.transpose().map_err(|error| settings.blame("tls", error.to_string()))?;
    options.requires_tls = settings.tls.required;
    options.cards = settings.read_cards()?;
    options.allows_saved = settings.allow_saved;
    options.limits = settings.limits.to_limits();
    options.web = settings.web.to_web().map_err(|text| settings.blame("web", text))?;
    options.club = Some(settings.club.to_options());
    settings.club.to_ways(&options.web).map_err(|text| settings.blame("club", text))?;
    Ok(options)
}

/// Announces the daemon on the local network, unless its name is empty.
fn announce(name: &str, address: SocketAddr) -> Option<Announcement> {
    if name.is_empty() {
        return None;
    }
    match Announcement::start(name, address) {
        Ok(announcement) => {
            info!(name, "announced on the local network");
            Some(announcement)
        }
        Err(error) => {
            warn!(%error, "cannot announce the daemon: players must type its address");
            None
        }
    }
}

async fn serve(settings: &Settings, mut options: Options, reload: impl Fn()) -> Result<(), CliError> {
    let mut signals = Signals::watch().map_err(|error| CliError(format!("cannot watch for signals: {error}")))?;
    let bind = async |key: &str, address: &Address| {
        let bound = TcpListener::bind((address.host.as_str(), address.port)).await;
        let bound = bound.and_then(|listener| Ok((listener.local_addr()?, listener)));
        bound.map_err(|error| settings.blame(key, format!("cannot listen on {address}: {error}")))
    };
    let map = options.house.map.situation.name.clone();
    let fingerprint = options.identity.as_ref().map(|identity| identity.fingerprint().to_owned());
    let certificate = acme::prepare(&settings.web, settings.data_dir()?).map_err(|text| settings.blame("web", text))?;
    let (browser_tls, renewal) = certificate.unzip();
    options.web.tls = browser_tls;
    let ways = settings.club.to_ways(&options.web).map_err(|text| settings.blame("club", text))?;
    let daemon = Daemon::open(options).await.map_err(|error| settings.blame("data_dir", error.to_string()))?;
    info!(folder = %settings.data_dir()?.display(), "opened the store");
    post::start(&daemon.shared, ways);
    let (address, listener) = bind("listen", &settings.listen).await?;
    if let Some(metrics) = &settings.metrics {
        let (address, listener) = bind("metrics", metrics).await?;
        daemon.serve_metrics(listener);
        info!("metrics and health at http://{address}");
    }
    #[cfg(unix)]
    if let Err(error) = daemon.serve_admin() {
        warn!(%error, "cannot open the admin socket: `wargamed admin` will not work");
    }

    info!(version = %env!("CARGO_PKG_VERSION"), map, fingerprint, "listening on {address}");
    for link in web::links(&daemon.shared.options.web, address) {
        info!("play in a browser at {link}");
    }
    if let Some(renewal) = renewal {
        tokio::spawn(renewal.run());
    }
    if address.ip().is_loopback() && daemon.shared.options.web.proxies.is_empty() {
        info!(
            "only this machine can connect: to open the daemon to the network, use --listen 0.0.0.0:{}",
            address.port()
        );
    }
    // It is withdrawn when it is dropped.
    let _announcement = settings.announce.as_deref().and_then(|name| announce(name, address));
    signals::notify_ready();
    daemon.serve(listener, signals.until_stop(reload)).await;
    info!("stopped");
    Ok(())
}
