//! The port for the daemon that serves hotseat, the tutorial and the games that the user hosts.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::rc::Rc;

use wargame_common::game::Game;
use wargame_common::protocol::{Address, Create};
use wargame_common::wargame::v2::{Planning, Save, Wargame};

use super::Connection;

/// What is played at a daemon's house table, which is always the wargame.
#[derive(Clone, Debug, PartialEq)]
pub struct House {
    /// The map or the saved game.
    pub map: Save,
    /// When the two sides plan.
    pub planning: Planning,
}

impl House {
    /// The same game at a table that is made for it.
    pub(crate) fn to_create(&self) -> Create {
        let mut create = Create::new(Wargame::NAME);
        create.options.insert("board".into(), self.map.to_string().into());
        create.options.insert("simultaneous".into(), (self.planning == Planning::AtOnce).into());
        create
    }
}

/// What a daemon for one game needs to know.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LocalGame {
    /// The house table's game, unless it does not matter.
    pub house: Option<House>,
    /// Where to keep the game in case of a crash, or to find one that was cut off. It is removed when the daemon stops.
    pub folder: Option<PathBuf>,
    /// Where to listen for guests. Without it, the game is hotseat.
    pub listen: Option<Address>,
}

/// Starts daemons.
pub trait LocalHost {
    /// Starts one. It stops once it and all connections to it are dropped.
    fn start(&self, game: LocalGame) -> io::Result<Rc<dyn LocalDaemon>>;

    /// The address by which others most likely reach this machine. Without a network, that is loopback.
    fn own_address(&self) -> IpAddr;
}

/// A daemon that [`LocalHost`] started.
pub trait LocalDaemon {
    /// Makes a connection to it.
    fn connect(&self) -> Box<dyn Connection>;

    /// Where it listens, if it does.
    fn address(&self) -> Option<SocketAddr>;

    /// Lets guests in. They are kept waiting until then, so that the host gets the first seat.
    fn admit_guests(&self);
}
