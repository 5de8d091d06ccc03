//! The browser's clock and random numbers, and its console as a log.

use std::time::Duration;

use js_sys::Date;
use wargame_client::ports::Platform;
use web_sys::{Crypto, Performance, console};

use crate::dom::{self, Outcome};

/// What a user agent's text has, with what that is called. Most also claim to be those after them.
const BROWSERS: [(&str, &str); 4] =
    [("Firefox", "Firefox"), ("Edg", "Edge"), ("Chrome", "Chrome"), ("Safari", "Safari")];
const SYSTEMS: [(&str, &str); 6] = [
    ("Android", "Android"),
    ("iPhone", "iPhone"),
    ("iPad", "iPad"),
    ("Windows", "Windows"),
    ("Mac", "macOS"),
    ("Linux", "Linux"),
];

pub(super) struct Browser {
    clock: Performance,
    crypto: Crypto,
}

impl Browser {
    pub(super) fn new() -> Outcome<Browser> {
        let clock = dom::window().performance().ok_or("the browser has no clock")?;
        Ok(Browser { clock, crypto: dom::window().crypto()? })
    }
}

impl Platform for Browser {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(self.clock.now() / 1000.0)
    }

    fn timestamp(&self) -> String {
        let with_milliseconds = String::from(Date::new_0().to_iso_string());
        with_milliseconds.split('.').next().unwrap_or_default().to_owned() + "Z"
    }

    fn random(&self) -> u128 {
        let mut bytes = [0; 16];
        self.crypto.get_random_values_with_u8_array(&mut bytes).expect("it refuses only more than 64 KiB");
        u128::from_le_bytes(bytes)
    }

    fn device_name(&self) -> String {
        let agent = dom::window().navigator().user_agent().unwrap_or_default();
        let first =
            |names: &[(&str, &'static str)]| names.iter().find(|(mark, _)| agent.contains(mark)).map(|(_, name)| *name);
        let names: Vec<_> = [first(&BROWSERS), first(&SYSTEMS)].into_iter().flatten().collect();
        names.join(", ")
    }

    fn prefers_reduced_motion(&self) -> bool {
        dom::window()
            .match_media("(prefers-reduced-motion: reduce)")
            .ok()
            .flatten()
            .is_some_and(|query| query.matches())
    }

    fn warn(&self, message: &str) {
        console::warn_1(&message.into());
    }
}
