//! The settings under `[limits]`.

use std::num::{NonZeroU32, NonZeroUsize};
use std::time::Duration;

use ipnet::IpNet;
use serde::Deserialize;

use super::values::{duration, networks, size};
use crate::base::Limits;

/// What [`Limits`] has, as a file or a variable gives it.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct LimitSettings {
    connections: Option<NonZeroUsize>,
    connections_per_address: Option<NonZeroUsize>,
    tables: Option<NonZeroUsize>,
    tables_per_address: Option<NonZeroUsize>,
    requests_per_second: Option<NonZeroU32>,
    #[serde(deserialize_with = "duration")]
    work_per_minute: Duration,
    #[serde(deserialize_with = "duration")]
    thinking_per_hour: Duration,
    #[serde(deserialize_with = "size")]
    stored_per_day: u64,
    #[serde(deserialize_with = "size")]
    sent_per_second: u64,
    #[serde(deserialize_with = "size")]
    memory_per_address: u64,
    #[serde(deserialize_with = "duration")]
    hello: Duration,
    #[serde(deserialize_with = "duration")]
    away: Duration,
    #[serde(deserialize_with = "duration")]
    abandoned: Duration,
    #[serde(deserialize_with = "duration")]
    idle: Duration,
    #[serde(deserialize_with = "networks")]
    trusted: Vec<IpNet>,
}

impl Default for LimitSettings {
    fn default() -> LimitSettings {
        let usual = Limits::default();
        LimitSettings {
            connections: None,
            connections_per_address: None,
            tables: None,
            tables_per_address: None,
            requests_per_second: None,
            work_per_minute: usual.work_per_minute,
            thinking_per_hour: usual.thinking_per_hour,
            stored_per_day: usual.stored_per_day,
            sent_per_second: usual.sent_per_second,
            memory_per_address: usual.memory_per_address,
            hello: usual.hello,
            away: usual.away,
            abandoned: usual.abandoned,
            idle: usual.idle,
            trusted: usual.trusted,
        }
    }
}

impl LimitSettings {
    pub(super) fn to_limits(&self) -> Limits {
        let usual = Limits::default();
        Limits {
            connections: self.connections.map_or(usual.connections, Into::into),
            connections_per_address: self.connections_per_address.map_or(usual.connections_per_address, Into::into),
            tables: self.tables.map_or(usual.tables, Into::into),
            tables_per_address: self.tables_per_address.map_or(usual.tables_per_address, Into::into),
            requests_per_second: self.requests_per_second.map_or(usual.requests_per_second, Into::into),
            work_per_minute: self.work_per_minute,
            thinking_per_hour: self.thinking_per_hour,
            stored_per_day: self.stored_per_day,
            sent_per_second: self.sent_per_second,
            memory_per_address: self.memory_per_address,
            hello: self.hello,
            away: self.away,
            abandoned: self.abandoned,
            idle: self.idle,
            trusted: self.trusted.clone(),
        }
    }
}
