//! What one address has taken, and whether it may have more.

use std::net::IpAddr;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use strum::{EnumCount, VariantArray};
use tokio::sync::OwnedSemaphorePermit;
use tokio::task::yield_now;
use tokio::time::sleep;
use wargame_common::protocol::{Budget, Shortage};

use super::lanes::{Lanes, Widths};
use super::meter::microseconds;
use super::{Allowance, Lane, Meter, Turn};
use crate::base::metrics::{self, ByLabel};
use crate::base::{Limits, locked};

/// A request waits so long for a budget at most. Beyond that it is refused.
const PATIENCE: Duration = Duration::from_secs(2);
/// Nobody can tell when memory will be given back, so this is a guess.
const MEMORY_RETRY: Duration = Duration::from_secs(5);
/// Work on the tables' own threads is short. If it seems to take longer than this, the daemon was frozen meanwhile.
const MOST_FOR_SHORT_WORK: Duration = Duration::from_millis(20);
/// A write of so many bytes takes the disk noticeably longer than any other.
const LARGE_WRITE: usize = 128 << 10;

/// What someone is about to cause, which decides the budgets that must not be spent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Demand {
    /// Stepping away or giving up, which is never refused.
    Leaving,
    /// Being told something.
    Reading,
    /// Something that is stored.
    Playing,
    /// A seat for the computer, or its advice.
    Hiring,
    /// A new table or a new board. These get only half of the address's memory and storage, so that its games go on.
    Building,
    /// What a heavy table does by itself. It cannot wait for memory, since it may be the one that holds it.
    Upkeep,
    /// The computer's choice.
    Thought,
}

impl Demand {
    fn budgets(self) -> &'static [Budget] {
        match self {
            Demand::Leaving => &[],
            Demand::Reading => &[Budget::Work, Budget::Sent, Budget::Memory],
            Demand::Playing | Demand::Building => &[Budget::Work, Budget::Sent, Budget::Memory, Budget::Stored],
            Demand::Hiring => &[Budget::Work, Budget::Sent, Budget::Memory, Budget::Stored, Budget::Thinking],
            Demand::Upkeep => &[Budget::Work, Budget::Stored],
            Demand::Thought => &[Budget::Thinking],
        }
    }
}

/// What all accounts of a daemon share.
pub(super) struct Commons {
    pub(super) lanes: Lanes,
    pub(super) refusals: ByLabel,
    pub(super) slowdowns: ByLabel,
}

/// The budgets of an address that is not trusted.
struct Budgets {
    address: IpAddr,
    meters: [(Budget, Mutex<Meter>); 5],
    allowances: [Mutex<Meter>; Allowance::COUNT],
    large_writes: Mutex<Meter>,
    half_of_stored: Mutex<Meter>,
    memory: AtomicUsize,
    most_memory: usize,
    /// Its connections pass here one at a time, and other addresses have a turn between any two.
    gate: tokio::sync::Mutex<()>,
    /// The same for those that wait for a budget. What needs no budget does not queue behind them.
    debtors: tokio::sync::Mutex<()>,
}

impl Budgets {
    fn meter(&self, budget: Budget) -> Option<&Mutex<Meter>> {
        self.meters.iter().find(|(own, _)| *own == budget).map(|(_, meter)| meter)
    }
}

struct Ledger {
    commons: Arc<Commons>,
    lanes: Lanes,
    is_trusted: bool,
    budgets: Option<Budgets>,
}

/// Who pays for something. Its clones are the same account.
#[derive(Clone)]
pub(crate) struct Account(Arc<Ledger>);

impl Account {
    /// The account that trusted addresses share. It has no budgets, and its work has the usual priority.
    pub(super) fn trusted(commons: Arc<Commons>) -> Account {
        Account(Ledger { commons, lanes: Lanes::new(Widths::of_trusted()), is_trusted: true, budgets: None }.into())
    }

    /// The account for work that no known address has caused. It waits its turn, and has no budgets.
    pub(super) fn unknown(commons: Arc<Commons>, widths: Widths) -> Account {
        Account(Ledger { commons, lanes: Lanes::new(widths), is_trusted: false, budgets: None }.into())
    }

    pub(super) fn of_address(commons: Arc<Commons>, widths: Widths, address: IpAddr, limits: &Limits) -> Account {
        let meters = [
            (Budget::Requests, Meter::of_requests(limits)),
            (Budget::Work, Meter::of_work(limits)),
            (Budget::Sent, Meter::of_sent(limits)),
            (Budget::Stored, Meter::of_stored(limits.stored_per_day)),
            (Budget::Thinking, Meter::of_thinking(limits)),
        ];
        let budgets = Budgets {
            address,
            meters: meters.map(|(budget, meter)| (budget, Mutex::new(meter))),
            allowances: std::array::from_fn(|index| Mutex::new(Meter::of_allowance(Allowance::VARIANTS[index]))),
            large_writes: Mutex::new(Meter::of_large_writes()),
            half_of_stored: Mutex::new(Meter::of_stored(limits.stored_per_day / 2)),
            memory: AtomicUsize::new(0),
            most_memory: limits.memory_per_address.try_into().unwrap_or(usize::MAX),
            gate: tokio::sync::Mutex::new(()),
            debtors: tokio::sync::Mutex::new(()),
        };
        Account(Ledger { commons, lanes: Lanes::new(widths), is_trusted: false, budgets: Some(budgets) }.into())
    }

    /// The address that the limits count, if they count one.
    pub(crate) fn address(&self) -> Option<IpAddr> {
        self.0.budgets.as_ref().map(|budgets| budgets.address)
    }

    pub(super) fn is_trusted(&self) -> bool {
        self.0.is_trusted
    }

    /// Whether nothing uses it and every budget has refilled, so that it need not be kept.
    pub(super) fn is_at_rest(&self) -> bool {
        if Arc::strong_count(&self.0) > 1 {
            return false;
        }
        let Some(budgets) = &self.0.budgets else { return true };
        let mut meters = budgets.meters.iter().map(|(_, meter)| meter).chain(&budgets.allowances);
        meters.all(|meter| locked(meter).is_full())
    }

    /// Takes one from an allowance, or says how long that is used up for.
    pub(crate) fn spend(&self, allowance: Allowance) -> Result<(), Duration> {
        let Some(budgets) = &self.0.budgets else { return Ok(()) };
        let taken = locked(&budgets.allowances[allowance as usize]).take_one();
        if taken.is_err() {
            self.count_refusal(allowance.into());
        }
        taken
    }

    /// Takes so many bytes or requests from a budget.
    pub(crate) fn charge(&self, budget: Budget, amount: usize) {
        self.charge_meter(budget, amount as u64);
        let Some(budgets) = self.0.budgets.as_ref().filter(|_| budget == Budget::Stored) else { return };
        locked(&budgets.half_of_stored).charge(amount as u64);
        if amount >= LARGE_WRITE {
            locked(&budgets.large_writes).charge(amount as u64);
        }
    }

    pub(super) fn charge_time(&self, budget: Budget, time: Duration) {
        self.charge_meter(budget, microseconds(time));
    }

    fn charge_meter(&self, budget: Budget, amount: u64) {
        if let Some(meter) = self.0.budgets.as_ref().and_then(|budgets| budgets.meter(budget)) {
            locked(meter).charge(amount);
        }
    }

    /// Does short work on this thread, and charges its time.
    pub(crate) fn timed<T>(&self, work: impl FnOnce() -> T) -> T {
        if self.0.budgets.is_none() {
            return work();
        }
        let began = Instant::now();
        let result = work();
        self.charge_time(Budget::Work, began.elapsed().min(MOST_FOR_SHORT_WORK));
        result
    }

    pub(super) fn change_memory(&self, old_bytes: usize, new_bytes: usize) {
        if let Some(budgets) = &self.0.budgets {
            budgets.memory.fetch_add(new_bytes, Ordering::Relaxed);
            budgets.memory.fetch_sub(old_bytes, Ordering::Relaxed);
        }
    }

    /// For how long a budget is spent, if it is.
    pub(crate) fn debt(&self, budget: Budget) -> Option<Duration> {
        self.debt_for(budget, Demand::Reading)
    }

    fn debt_for(&self, budget: Budget, demand: Demand) -> Option<Duration> {
        let budgets = self.0.budgets.as_ref()?;
        if let Some(meter) = budgets.meter(budget) {
            let mut debt = locked(meter).debt();
            if budget == Budget::Stored && demand == Demand::Building {
                debt = debt.max(locked(&budgets.large_writes).debt()).max(locked(&budgets.half_of_stored).debt());
            }
            return debt;
        }
        let most = if demand == Demand::Building { budgets.most_memory / 2 } else { budgets.most_memory };
        (budgets.memory.load(Ordering::Relaxed) > most).then_some(MEMORY_RETRY)
    }

    /// Of the budgets that a demand needs, the one that is spent for the longest.
    fn worst_debt(&self, demand: Demand) -> Option<(Budget, Duration)> {
        let debts = demand.budgets().iter().filter_map(|&budget| Some((budget, self.debt_for(budget, demand)?)));
        debts.max_by_key(|(_, wait)| *wait)
    }

    /// Counts in the metrics that something was refused or cut off at the limit of this name.
    pub(crate) fn count_refusal(&self, limit: &'static str) {
        metrics::count(&self.0.commons.refusals, limit);
    }

    /// Waits so long for a budget, and counts that in the metrics.
    pub(crate) async fn wait_for(&self, budget: Budget, wait: Duration) {
        metrics::count(&self.0.commons.slowdowns, budget.code());
        sleep(wait).await;
    }

    /// Waits until the address may make so many requests. It is only ever slowed for these.
    pub(crate) async fn pace(&self, requests: usize) {
        let Some(budgets) = &self.0.budgets else { return };
        let _alone = budgets.gate.lock().await;
        self.charge(Budget::Requests, requests);
        match self.debt(Budget::Requests) {
            Some(wait) => self.wait_for(Budget::Requests, wait).await,
            None => yield_now().await,
        }
    }

    /// A turn that waits for nobody, for what is cheap or cannot be put off.
    pub(crate) fn free_turn(&self) -> Turn {
        Turn { account: self.clone(), lane: Lane::Work, _places: None }
    }

    /// Waits for a place in a lane, first come first served.
    pub(crate) async fn turn(&self, lane: Lane) -> Turn {
        let own = self.0.lanes.wait_for_place(lane).await;
        self.turn_from(own, lane).await
    }

    /// Adds a place in the daemon's lane to one in the account's own.
    async fn turn_from(&self, own: OwnedSemaphorePermit, lane: Lane) -> Turn {
        let common = self.0.commons.lanes.wait_for_place(lane).await;
        Turn { account: self.clone(), lane, _places: Some([own, common].into()) }
    }

    /// A place in a lane, if one is free now.
    pub(crate) fn try_turn(&self, lane: Lane) -> Option<Turn> {
        let own = self.0.lanes.places(lane).try_acquire_owned().ok()?;
        let common = self.0.commons.lanes.places(lane).try_acquire_owned().ok()?;
        Some(Turn { account: self.clone(), lane, _places: Some([own, common].into()) })
    }

    /// Waits for a place in the lane, if one is given, and a little for the budgets. Or says which has run out.
    pub(crate) async fn enter(&self, demand: Demand, lane: Option<Lane>) -> Result<Turn, Shortage> {
        self.try_to_enter(demand, lane).await.map_err(|(budget, wait)| {
            self.count_refusal(budget.code());
            Shortage::new(budget, wait)
        })
    }

    /// The same where nobody can be told of a refusal. It waits for as long as it takes.
    pub(crate) async fn wait_to_enter(&self, demand: Demand, lane: Option<Lane>) -> Turn {
        loop {
            match self.try_to_enter(demand, lane).await {
                Ok(turn) => return turn,
                Err((budget, wait)) => self.wait_for(budget, wait).await,
            }
        }
    }

    /// The account's own place comes first, so that the budgets are judged once its earlier work in the lane is paid
    /// for. The daemon's comes last, so that an address in debt holds none while it waits.
    async fn try_to_enter(&self, demand: Demand, lane: Option<Lane>) -> Result<Turn, (Budget, Duration)> {
        let Some(lane) = lane else {
            self.wait_a_little(demand).await?;
            return Ok(self.free_turn());
        };
        let entering = async {
            let own = self.0.lanes.wait_for_place(lane).await;
            self.wait_a_little(demand).await?;
            Ok(self.turn_from(own, lane).await)
        };
        Box::pin(entering).await
    }

    /// Waits for the budgets that a demand needs, unless that would take too long.
    async fn wait_a_little(&self, demand: Demand) -> Result<(), (Budget, Duration)> {
        let Some(budgets) = self.0.budgets.as_ref().filter(|_| self.worst_debt(demand).is_some()) else {
            return Ok(());
        };
        let _alone = budgets.debtors.lock().await;
        match self.worst_debt(demand) {
            Some((budget, wait)) if wait > PATIENCE => return Err((budget, wait)),
            Some((budget, wait)) => self.wait_for(budget, wait).await,
            None => yield_now().await,
        }
        Ok(())
    }
}
