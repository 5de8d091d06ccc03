//! The things that an address may do only so often, since each troubles people and not just the machine.

use std::time::Duration;

use strum::{EnumCount, IntoStaticStr, VariantArray};

const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(60 * 60);

/// One such thing. Its name in the metrics is in snake case.
#[derive(Clone, Copy, Debug, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Allowance {
    SignUps,
    /// Tries of a password or a code.
    SignIns,
    LobbyChat,
    /// With reports and new tournaments.
    Challenges,
    /// Codes that are sent to a new address.
    Mail,
    /// Any request that writes to the club's books.
    ClubWrites,
}

impl Allowance {
    /// So many may come at once, and as many again in each such time.
    pub(super) fn rate(self) -> (u64, Duration) {
        match self {
            Allowance::SignUps => (60, HOUR),
            Allowance::SignIns => (120, 10 * MINUTE),
            Allowance::LobbyChat => (60, MINUTE),
            Allowance::Challenges => (120, HOUR),
            Allowance::Mail => (40, HOUR),
            Allowance::ClubWrites => (600, MINUTE),
        }
    }
}
