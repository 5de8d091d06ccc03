//! Connections in memory. Nothing answers them but the test, which reads and writes each one's [`Wire`].

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::rc::Rc;

use serde::Serialize;
use wargame_common::protocol::{Address, Frame};

use crate::ports::{
    Connection, ConnectionEvent, Discovery, Guard, ListedServer, LocalDaemon, LocalGame, LocalHost, Search, Transport,
};

/// What a connection was made to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Peer {
    Remote {
        address: Address,
        needs_tls: bool,
    },
    /// The daemon of this rank among those that were started.
    Local(usize),
}

/// The far end of a connection.
pub(crate) struct Wire {
    pub(crate) peer: Peer,
    /// All that the client has sent.
    pub(crate) sent: RefCell<Vec<Frame>>,
    events: RefCell<VecDeque<ConnectionEvent>>,
    /// Whether the client has dropped it.
    pub(crate) is_dropped: Cell<bool>,
}

impl Wire {
    /// Gives the client an event.
    pub(crate) fn happen(&self, event: ConnectionEvent) {
        self.events.borrow_mut().push_back(event);
    }

    pub(crate) fn send(&self, frame: Frame) {
        self.happen(ConnectionEvent::Frame(frame));
    }

    pub(crate) fn say(&self, message: &impl Serialize) {
        self.send(Frame::json(message));
    }

    pub(crate) fn cut(&self, kind: io::ErrorKind) {
        self.happen(ConnectionEvent::Broken(kind.into()));
    }
}

struct NearEnd(Rc<Wire>);

impl Connection for NearEnd {
    fn send(&self, frame: Frame) {
        self.0.sent.borrow_mut().push(frame);
    }

    fn receive(&mut self) -> Option<ConnectionEvent> {
        self.0.events.borrow_mut().pop_front()
    }
}

impl Drop for NearEnd {
    fn drop(&mut self) {
        self.0.is_dropped.set(true);
    }
}

/// Both the transport and the local host.
#[derive(Clone, Default)]
pub(crate) struct FakeNetwork {
    /// Every connection that was made, in order.
    pub(crate) wires: Rc<RefCell<Vec<Rc<Wire>>>>,
    /// Every daemon that was started, in order.
    pub(crate) started: Rc<RefCell<Vec<LocalGame>>>,
    /// Whether any of those has admitted guests.
    pub(crate) admits_guests: Rc<Cell<bool>>,
    /// Why no daemon can be started, if none can.
    pub(crate) host_failure: Rc<Cell<Option<io::ErrorKind>>>,
}

impl FakeNetwork {
    fn open(&self, peer: Peer) -> Box<dyn Connection> {
        let wire = Wire { peer, sent: RefCell::default(), events: RefCell::default(), is_dropped: Cell::new(false) };
        let wire = Rc::new(wire);
        self.wires.borrow_mut().push(wire.clone());
        Box::new(NearEnd(wire))
    }

    #[track_caller]
    pub(crate) fn last_wire(&self) -> Rc<Wire> {
        self.wires.borrow().last().unwrap().clone()
    }
}

impl Transport for FakeNetwork {
    fn connect(&self, address: &Address, needs_tls: bool) -> Box<dyn Connection> {
        self.open(Peer::Remote { address: address.clone(), needs_tls })
    }
}

impl LocalHost for FakeNetwork {
    fn start(&self, game: LocalGame) -> io::Result<Rc<dyn LocalDaemon>> {
        if let Some(kind) = self.host_failure.get() {
            return Err(kind.into());
        }
        let address = game.listen.as_ref().map(|address| address.to_string().parse().unwrap());
        let mut started = self.started.borrow_mut();
        started.push(game);
        Ok(Rc::new(Started { network: self.clone(), rank: started.len() - 1, address }))
    }

    fn own_address(&self) -> IpAddr {
        [192, 168, 1, 20].into()
    }
}

struct Started {
    network: FakeNetwork,
    rank: usize,
    address: Option<SocketAddr>,
}

impl LocalDaemon for Started {
    fn connect(&self) -> Box<dyn Connection> {
        self.network.open(Peer::Local(self.rank))
    }

    fn address(&self) -> Option<SocketAddr> {
        self.address
    }

    fn admit_guests(&self) {
        self.network.admits_guests.set(true);
    }
}

#[derive(Clone, Default)]
pub(crate) struct FakeDiscovery {
    /// What a search finds.
    pub(crate) nearby: Rc<RefCell<Vec<ListedServer>>>,
    /// Each announcement holds a clone of this.
    announcements: Rc<RefCell<Rc<()>>>,
}

impl FakeDiscovery {
    pub(crate) fn is_announcing(&self) -> bool {
        Rc::strong_count(&self.announcements.borrow()) > 1
    }
}

impl Discovery for FakeDiscovery {
    fn search(&self) -> io::Result<Box<dyn Search>> {
        Ok(Box::new(self.clone()))
    }

    fn announce(&self, _: &str, _: SocketAddr) -> io::Result<Guard> {
        Ok(Box::new(self.announcements.borrow().clone()))
    }
}

impl Search for FakeDiscovery {
    fn found(&self) -> Vec<ListedServer> {
        self.nearby.borrow().clone()
    }
}
