//! The queues in which an address's work waits. Each kind has its own, so that quick jobs pass slow ones.

use std::sync::Arc;
use std::thread::available_parallelism;

use strum::{EnumCount, VariantArray};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// A kind of thing of which only a few may be under way at once.
#[derive(Clone, Copy, Debug, PartialEq, EnumCount, VariantArray)]
pub(crate) enum Lane {
    /// A request whose cost its sender chooses.
    Work,
    /// Bringing a table back into memory.
    Waking,
    /// A deadline or the computer's move, at a large table.
    Upkeep,
    /// The computer's choice, where that takes milliseconds.
    QuickThought,
    /// The same where it takes a search.
    SlowThought,
    /// Reading a frame that is longer than a request.
    Upload,
    /// Telling a connection that there are too many.
    Farewell,
    /// Hashing a password, which takes 19 MiB.
    Hashing,
}

/// The places in each lane.
pub(super) struct Lanes([Arc<Semaphore>; Lane::COUNT]);

/// One core is left to the tables, if there are several.
fn spare_cores() -> usize {
    available_parallelism().map_or(1, |cores| cores.get() - 1).max(1)
}

/// How many places each lane has.
#[derive(Clone, Copy)]
pub(super) struct Widths([usize; Lane::COUNT]);

impl Widths {
    fn new(width: impl Fn(Lane) -> usize) -> Widths {
        Widths(std::array::from_fn(|index| width(Lane::VARIANTS[index])))
    }

    /// For one address.
    pub(super) fn of_address() -> Widths {
        let thinkers = (spare_cores() / 2).max(1);
        Widths::new(|lane| match lane {
            Lane::Work | Lane::Upkeep | Lane::Upload | Lane::Hashing => 1,
            Lane::Waking => 2,
            Lane::QuickThought | Lane::SlowThought => thinkers,
            Lane::Farewell => 32,
        })
    }

    /// For all trusted addresses together.
    pub(super) fn of_trusted() -> Widths {
        let thinkers = spare_cores();
        Widths::new(|lane| match lane {
            Lane::QuickThought | Lane::SlowThought => thinkers,
            // Each thread keeps some memory for a while after a burst.
            Lane::Work => 3 * thinkers,
            _ => Semaphore::MAX_PERMITS,
        })
    }

    /// For everyone together. There are more than cores, so that the system shares those among the addresses.
    pub(super) fn of_daemon() -> Widths {
        let threads = (2 * spare_cores()).max(16);
        Widths::new(|lane| match lane {
            Lane::Upload => Semaphore::MAX_PERMITS,
            Lane::Farewell => 1000,
            Lane::Hashing => spare_cores().min(4),
            _ => threads,
        })
    }
}

impl Lanes {
    pub(super) fn new(widths: Widths) -> Lanes {
        Lanes(widths.0.map(|width| Semaphore::new(width).into()))
    }

    pub(super) async fn wait_for_place(&self, lane: Lane) -> OwnedSemaphorePermit {
        self.places(lane).acquire_owned().await.expect("no lane is ever closed")
    }

    pub(super) fn places(&self, lane: Lane) -> Arc<Semaphore> {
        self.0[lane as usize].clone()
    }
}
