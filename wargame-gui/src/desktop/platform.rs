//! The system's clock and random numbers, and the terminal as a log.

use std::time::{Duration, Instant, SystemTime};

use uuid::Uuid;
use wargame_client::ports::Platform;

pub(super) struct System {
    started: Instant,
}

impl System {
    pub(super) fn new() -> System {
        System { started: Instant::now() }
    }
}

impl Platform for System {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn timestamp(&self) -> String {
        humantime::format_rfc3339_seconds(SystemTime::now()).to_string()
    }

    fn random(&self) -> u128 {
        Uuid::new_v4().as_u128()
    }

    fn device_name(&self) -> String {
        format!("Wargame ({})", std::env::consts::OS)
    }

    fn warn(&self, message: &str) {
        eprintln!("{message}");
    }
}
