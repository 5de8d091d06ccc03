//! The browser's clock and random numbers, and its console as a log.

use std::time::Duration;

use js_sys::Date;
use wargame_client::ports::Platform;
use web_sys::{Crypto, Performance, console};

use crate::dom::{self, Outcome};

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

    fn warn(&self, message: &str) {
        console::warn_1(&message.into());
    }
}
