//! What the daemon counts. Nothing is labelled by table or player.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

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
                Metrics { $($name,)* registry }
            }
        }
    };
}

metrics! {
    connections: Gauge = Gauge::default(), "Connections that are open";
    connections_refused: Counter = Counter::default(), "Connections refused by a limit or for want of TLS";
    frames: Counter = Counter::default(), "Frames received";
    tasks: Gauge = Gauge::default(), "Tasks that are alive";
    tables: Gauge = Gauge::default(), "Tables that are open";
    tables_in_memory: Gauge = Gauge::default(), "Tables that are in memory";
    tables_damaged: Counter = Counter::default(), "Tables set aside as damaged";
    commands: Counter = Counter::default(), "Commands committed";
    games_finished: Counter = Counter::default(), "Games that have ended";
    store_failures: Counter = Counter::default(), "Commits that failed";
    commit_seconds: Histogram = Histogram::new(exponential_buckets(0.000_25, 2.0, 14)), "Time from a command to its commit";
}
