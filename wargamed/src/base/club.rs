//! How a daemon's club is set up.

use std::time::Duration;

use wargame_common::club::Registration;

/// The admin's choices for the club.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ClubOptions {
    pub(crate) name: String,
    pub(crate) registration: Registration,
    /// Whether guests may play, watch and chat.
    pub(crate) guests: bool,
    /// Whether passwords and sessions may cross the network without TLS.
    pub(crate) plain_passwords: bool,
    /// For how many days a year a member may stop their slow clocks.
    pub(crate) holiday_days: u16,
    /// How long a notice waits, in case its member comes by themselves.
    pub(crate) notice_delay: Duration,
    pub(crate) has_mail: bool,
    pub(crate) has_webhook: bool,
    /// The origins of the club's own push servers, which need be neither public nor HTTPS.
    pub(crate) push_servers: Vec<String>,
}

impl Default for ClubOptions {
    fn default() -> ClubOptions {
        ClubOptions {
            name: String::new(),
            registration: Registration::Open,
            guests: true,
            plain_passwords: false,
            holiday_days: 30,
            notice_delay: Duration::from_secs(30),
            has_mail: false,
            has_webhook: false,
            push_servers: Vec::new(),
        }
    }
}
