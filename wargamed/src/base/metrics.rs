//! What the daemon counts. Nothing is labelled by table or player.

use std::sync::LazyLock;
use std::sync::atomic::AtomicU64;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

/// The process has one log, whatever its daemons.
pub(crate) static LOG_LINES_LOST: LazyLock<Counter> = LazyLock::new(Counter::default);

/// A counter for each value of one label, such as the name of a limit.
pub(crate) type ByLabel = Family<[(&'static str, &'static str); 1], Counter>;

/// Counts one event at the limit of this name.
pub(crate) fn count(counters: &ByLabel, limit: &'static str) {
    counters.get_or_create(&[("limit", limit)]).inc();
}

macro_rules! metrics {
    ($($name:ident: $kind:ty = $start:expr, $help:literal;)*) => {
        /// Every counter and gauge, and the registry that `/metrics` prints.
        pub(crate) struct Metrics {
            $(#[doc = $help] pub(crate) $name: $kind,)*
            pub(crate) registry: Registry,
        }

        impl Metrics {
            /// All at zero, and registered.
            pub(crate) fn new() -> Metrics {
                let mut registry = Registry::with_prefix("wargamed");
                $(
                    let $name: $kind = $start;
                    registry.register(stringify!($name), $help, $name.clone());
                )*
                registry.register("log_lines_lost", "Lines that the log could not take", LOG_LINES_LOST.clone());
                Metrics { $($name,)* registry }
            }
        }
    };
}

metrics! {
    connections: Gauge = Gauge::default(), "Connections that are open";
    connections_refused: Counter = Counter::default(), "Connections refused by a limit or for want of TLS";
    http_requests: Counter = Counter::default(), "HTTP requests on the daemon's own port, WebSockets included";
    frames: Counter = Counter::default(), "Frames received";
    tasks: Gauge = Gauge::default(), "Tasks that are alive";
    tables: Gauge = Gauge::default(), "Tables that are open";
    tables_in_memory: Gauge = Gauge::default(), "Tables that are in memory";
    tables_damaged: Counter = Counter::default(), "Tables set aside as damaged";
    commands: Counter = Counter::default(), "Commands committed";
    games_finished: Counter = Counter::default(), "Games that have ended";
    notices_sent: ByLabel = ByLabel::default(), "Notices delivered, by each way";
    notices_failed: ByLabel = ByLabel::default(), "Tries to deliver a notice that failed, by each way";
    store_failures: Counter = Counter::default(), "Commits that failed";
    refusals: ByLabel = ByLabel::default(), "Requests refused and connections closed at each limit";
    slowdowns: ByLabel = ByLabel::default(), "Times that a peer or a table had to wait at each limit";
    stalled_seconds: Counter<f64, AtomicU64> = Counter::default(), "Time that no clock counted, as the daemon or its disk stood still";
    commit_seconds: Histogram = Histogram::new(exponential_buckets(0.000_25, 2.0, 14)), "Time from a command to its commit";
}
