//! Each port in memory, for tests. A clone of a fake shares its state, so a test keeps one and hands the client another.

mod network;
mod storage;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use wargame_common::game::Seat;
use wargame_common::protocol::Address;

pub(crate) use self::network::{FakeDiscovery, FakeNetwork, Peer, Wire};
pub(crate) use self::storage::FakeStorage;
use super::{AdviceRequest, Home, Job, Platform, Ports, Site, Worker};

#[derive(Clone, Default)]
pub(crate) struct Fakes {
    pub(crate) platform: FakePlatform,
    pub(crate) storage: FakeStorage,
    pub(crate) network: FakeNetwork,
    pub(crate) worker: FakeWorker,
    pub(crate) discovery: FakeDiscovery,
    /// With one, the ports are a browser's.
    pub(crate) site: Option<FakeSite>,
}

impl Fakes {
    pub(crate) fn ports(&self) -> Ports {
        Ports {
            platform: Box::new(self.platform.clone()),
            storage: Box::new(self.storage.clone()),
            transport: Box::new(self.network.clone()),
            home: match self.site.clone() {
                Some(site) => Home::Site(Box::new(site)),
                None => Home::Embedded(Box::new(self.network.clone())),
            },
            worker: self.site.is_none().then(|| Box::new(self.worker.clone()) as _),
            discovery: self.site.is_none().then(|| Box::new(self.discovery.clone()) as _),
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct FakeSite {
    /// Each with its name.
    pub(crate) downloads: Rc<RefCell<Vec<(String, String)>>>,
    pub(crate) is_picking: Rc<Cell<bool>>,
    pub(crate) subscriber: FakeWorker,
}

impl Site for FakeSite {
    fn address(&self) -> Address {
        Address { host: "example.org".into(), port: 6467 }
    }

    fn url(&self) -> String {
        "https://example.org/games/".into()
    }

    fn download(&self, name: &str, text: &str) {
        self.downloads.borrow_mut().push((name.into(), text.into()));
    }

    fn pick_file(&self) {
        self.is_picking.set(true);
    }

    fn subscribe(&self, _: &str) -> Box<dyn Job> {
        Box::new(self.subscriber.clone())
    }

    fn fetch_card_pictures(&self) -> Box<dyn Job> {
        Box::new(FakeWorker::default())
    }
}

/// Its clock moves only when it is told to, and its random numbers are 1, 2, 3 and so on.
#[derive(Clone, Default)]
pub(crate) struct FakePlatform {
    now: Rc<Cell<Duration>>,
    last_random: Rc<Cell<u128>>,
    pub(crate) warnings: Rc<RefCell<Vec<String>>>,
}

impl FakePlatform {
    pub(crate) fn pass(&self, time: Duration) {
        self.now.set(self.now.get() + time);
    }
}

impl Platform for FakePlatform {
    fn now(&self) -> Duration {
        self.now.get()
    }

    fn timestamp(&self) -> String {
        "2026-01-31T12:00:00Z".into()
    }

    fn random(&self) -> u128 {
        self.last_random.set(self.last_random.get() + 1);
        self.last_random.get()
    }

    fn device_name(&self) -> String {
        "Test".into()
    }

    fn warn(&self, message: &str) {
        self.warnings.borrow_mut().push(message.into());
    }
}

/// It answers only when a test gives it the answer.
#[derive(Clone, Default)]
pub(crate) struct FakeWorker {
    pub(crate) requests: Rc<RefCell<Vec<AdviceRequest>>>,
    pub(crate) answer: Rc<Cell<Option<Result<String, String>>>>,
}

impl Worker for FakeWorker {
    fn advise(&self, request: AdviceRequest) -> Box<dyn Job> {
        self.requests.borrow_mut().push(request);
        Box::new(self.clone())
    }

    fn review(&self, _: &'static str, _: String, _: Seat) -> Box<dyn Job> {
        Box::new(self.clone())
    }
}

impl Job for FakeWorker {
    fn poll(&mut self) -> Option<Result<String, String>> {
        self.answer.take()
    }
}
