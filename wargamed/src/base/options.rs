//! How a daemon is set up, and why that can fail.

use std::io;
use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use ipnet::IpNet;
use wargame_common::wargame::v2::{self, Action, BySide, Order, Side};
use wargame_common::wargame::{Planning, Rules, Save};
use wargame_common::wonders::Catalog;

use super::{ClubOptions, Identity, Web};

const MINUTE: Duration = Duration::from_secs(60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// How the house table is set up.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct House {
    /// What each new game starts from.
    pub map: Save,
    /// The rules of a loaded game that names none.
    pub rules: Arc<Rules>,
    /// When the two sides plan.
    pub planning: Planning,
    /// How long a seat is kept for a full peer whose connection ended.
    pub grace: Duration,
    /// How long a player may hold up the table without sending anything.
    pub silence: Duration,
    /// Whether one screen serves all seats, at every table. Saves then hold everyone's secrets, and nobody is dropped
    /// for silence.
    pub is_hotseat: bool,
    /// The orders that `map` has no place for.
    builds: BySide<Vec<Order>>,
}

impl House {
    /// The default of [`House::grace`].
    pub const GRACE: Duration = Duration::from_secs(2 * 60);
    /// The default of [`House::silence`].
    pub const SILENCE: Duration = Duration::from_secs(15 * 60);

    /// A table for play over the network, with every other choice at its default.
    pub fn new(map: Save, rules: Arc<Rules>) -> House {
        House {
            map,
            rules,
            planning: Planning::InTurn,
            grace: House::GRACE,
            silence: House::SILENCE,
            is_hotseat: false,
            builds: BySide::default(),
        }
    }

    /// The same for a save that may have orders to build.
    pub fn of_save(save: &v2::Save, rules: Arc<Rules>) -> House {
        let is_build = |order: &&Order| matches!(order.action, Action::Build { .. });
        let builds = BySide::new(|side| save.orders[side].iter().filter(is_build).copied().collect());
        House { builds, ..House::new(save.to_v1(), rules) }
    }

    /// What each new game starts from, with those orders.
    pub(crate) fn save(&self) -> v2::Save {
        let mut save = v2::Save::from(self.map.clone());
        for side in Side::BOTH {
            save.orders[side].extend(&self.builds[side]);
        }
        save
    }
}

/// What peers may take.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Limits {
    /// Connections at once, in all.
    pub connections: usize,
    /// Connections at once from one address.
    pub connections_per_address: usize,
    /// Open tables, in all.
    pub tables: usize,
    /// Tables made from one address whose games have not ended.
    pub tables_per_address: usize,
    /// Frames a second from one connection, after a burst of four seconds' worth. An address has four times as many.
    pub requests_per_second: u32,
    /// The processor's time that one address may take in a minute, besides the computer's thinking.
    pub work_per_minute: Duration,
    /// The time for which the computer may think for one address in an hour.
    pub thinking_per_hour: Duration,
    /// The bytes that one address may add to the store in a day.
    pub stored_per_day: u64,
    /// The bytes that one address may be sent in a second.
    pub sent_per_second: u64,
    /// The bytes of memory that one address's tables and unread output may take.
    pub memory_per_address: u64,
    /// How long a connection may take to open with a seat frame, a watch frame or `hello`.
    pub hello: Duration,
    /// How long a player may stay away from a table other than the house's, unless its terms say less.
    pub away: Duration,
    /// How long a table whose game has not started, or is over, is kept with nobody there.
    pub abandoned: Duration,
    /// How long a table that nobody uses stays in memory.
    pub idle: Duration,
    /// Addresses that are exempt from the limits on rate and for each address.
    pub trusted: Vec<IpNet>,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            connections: 50_000,
            connections_per_address: 100,
            tables: 100_000,
            tables_per_address: 50,
            requests_per_second: 50,
            work_per_minute: Duration::from_secs(6),
            thinking_per_hour: 30 * MINUTE,
            stored_per_day: 1 << 30,
            sent_per_second: 1 << 20,
            memory_per_address: 16 << 20,
            hello: Duration::from_secs(30),
            away: 30 * DAY,
            abandoned: 7 * DAY,
            idle: MINUTE,
            trusted: ["127.0.0.0/8", "::1/128"].iter().flat_map(|network| network.parse()).collect(),
        }
    }
}

impl Limits {
    /// The address that the limits count this one under, unless it is trusted.
    pub(crate) fn counted_address(&self, address: IpAddr) -> Option<IpAddr> {
        let is_trusted = self.trusted.iter().any(|network| network.contains(&address.to_canonical()));
        (!is_trusted).then(|| Limits::network_of(address))
    }

    /// A whole IPv6 /64 counts as one address.
    pub(crate) fn network_of(address: IpAddr) -> IpAddr {
        match address.to_canonical() {
            IpAddr::V6(address) => IpAddr::V6((address.to_bits() >> 64 << 64).into()),
            address => address,
        }
    }
}

/// All of a daemon's choices.
#[derive(Clone)]
#[non_exhaustive]
pub struct Options {
    /// The house table.
    pub house: House,
    /// Whether there is a house table. If not, `join` takes its id for that of the oldest other, and plain peers are
    /// sent away.
    pub has_house: bool,
    /// The cards and boards of new Seven Wonders tables.
    pub cards: Arc<Catalog>,
    /// Whether any table may go on from a save, though its creator then knows every secret.
    pub allows_saved: bool,
    /// The folder of the store. Without one, games live in memory alone.
    pub data_dir: Option<PathBuf>,
    /// Whether the games end when the daemon stops, so that its store is only there for a crash.
    pub is_temporary: bool,
    /// The certificate. Without one, TLS is refused.
    pub identity: Option<Identity>,
    /// Whether peers without TLS are refused.
    pub requires_tls: bool,
    /// What peers may take.
    pub limits: Limits,
    /// What browsers are served.
    pub web: Web,
    /// The club, which needs a store. A window's daemon has none.
    pub(crate) club: Option<ClubOptions>,
}

impl Options {
    /// Whether someone who is not signed in may play, watch and chat.
    pub(crate) fn admits_guests(&self) -> bool {
        self.club.as_ref().is_none_or(|club| club.guests)
    }

    /// A daemon with no store and no certificate.
    pub fn new(house: House) -> Options {
        Options {
            house,
            has_house: true,
            cards: Catalog::first_edition(),
            allows_saved: false,
            data_dir: None,
            is_temporary: false,
            identity: None,
            requires_tls: false,
            limits: Limits::default(),
            web: Web::default(),
            club: None,
        }
    }
}

/// Why a daemon cannot start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// Another process has the data folder.
    #[error("{}: another wargamed is using this folder", .0.display())]
    InUse(PathBuf),
    /// The data folder cannot be used.
    #[error("{}: cannot use this folder: {source}", path.display())]
    Folder {
        /// The folder.
        path: PathBuf,
        /// Why.
        source: io::Error,
    },
    /// The database cannot be read. It is left as it is.
    #[error("{}: cannot open the store: {cause}", path.display())]
    Store {
        /// The database.
        path: PathBuf,
        /// Why.
        cause: String,
    },
    /// A certificate or its key cannot be used.
    #[error("{}: cannot use this for TLS: {cause}", path.display())]
    Tls {
        /// The file.
        path: PathBuf,
        /// Why.
        cause: String,
    },
}

#[cfg(test)]
impl Options {
    /// A daemon with the smallest map at its house table.
    pub(crate) fn for_tests() -> Options {
        let map = Save::read("P hq1, P infantry1, P infantry2, P hq2", &Rules::classic()).expect("the map is valid");
        Options::new(House::new(map, Rules::classic()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counted(address: &str) -> Option<String> {
        Limits::default().counted_address(address.parse().unwrap()).map(|address| address.to_string())
    }

    #[test]
    fn loopback_is_trusted_and_an_ipv6_network_counts_as_one_address() {
        assert_eq!([counted("127.0.0.9"), counted("::ffff:127.0.0.1"), counted("::1")], [None, None, None]);
        assert_eq!(counted("::ffff:192.0.2.1").unwrap(), "192.0.2.1");
        assert_eq!(counted("2001:db8::1:2").unwrap(), "2001:db8::");
    }
}
