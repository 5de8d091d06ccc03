//! The account of every address that has been here lately.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use super::Account;
use super::account::Commons;
use super::lanes::{Lanes, Widths};
use crate::base::metrics::Metrics;
use crate::base::{Limits, locked};

/// No account is forgotten while there are fewer than this.
const FEW: usize = 1000;

struct ByAddress {
    accounts: HashMap<IpAddr, Account>,
    /// At this many, those at rest are forgotten.
    sweep_at: usize,
}

/// All accounts of one daemon.
pub(crate) struct Accounts {
    limits: Limits,
    commons: Arc<Commons>,
    widths: Widths,
    trusted: Account,
    unknown: Account,
    by_address: Mutex<ByAddress>,
}

impl Accounts {
    /// No address has taken anything yet.
    pub(crate) fn new(limits: &Limits, metrics: &Metrics) -> Accounts {
        let commons = Arc::new(Commons {
            lanes: Lanes::new(Widths::of_daemon()),
            refusals: metrics.refusals.clone(),
            slowdowns: metrics.slowdowns.clone(),
        });
        let widths = Widths::of_address();
        Accounts {
            limits: limits.clone(),
            trusted: Account::trusted(commons.clone()),
            unknown: Account::unknown(commons.clone(), widths),
            commons,
            widths,
            by_address: Mutex::new(ByAddress { accounts: HashMap::new(), sweep_at: FEW }),
        }
    }

    /// The account of trusted addresses, of connections in memory and of the admin.
    pub(crate) fn trusted(&self) -> &Account {
        &self.trusted
    }

    /// The account for work that no known address has caused, such as that of tables from before a restart.
    pub(crate) fn unknown(&self) -> &Account {
        &self.unknown
    }

    /// The account that a peer at this address is charged to.
    pub(crate) fn of(&self, address: IpAddr) -> Account {
        self.limits.counted_address(address).map_or_else(|| self.trusted.clone(), |address| self.of_stranger(address))
    }

    /// The same, even if the address is a trusted one.
    pub(crate) fn of_stranger(&self, address: IpAddr) -> Account {
        let address = Limits::network_of(address);
        let ByAddress { accounts, sweep_at } = &mut *locked(&self.by_address);
        if accounts.len() >= *sweep_at {
            accounts.retain(|_, account| !account.is_at_rest());
            *sweep_at = FEW.max(2 * accounts.len());
        }
        let open = || Account::of_address(self.commons.clone(), self.widths, address, &self.limits);
        accounts.entry(address).or_insert_with(open).clone()
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;
    use std::time::Duration;

    use futures_util::FutureExt;
    use wargame_common::protocol::Budget;

    use super::*;
    use crate::budget::{Demand, Lane, Reservation};

    fn accounts() -> Accounts {
        Accounts::new(&Limits::default(), &Metrics::new())
    }

    fn address(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    fn spend_storage(account: &Account) {
        account.charge(Budget::Stored, 100 << 20);
        account.charge(Budget::Stored, 100 << 20);
    }

    #[tokio::test(start_paused = true)]
    async fn a_debt_is_that_of_the_whole_network_and_outlives_a_crowd_of_others() {
        let accounts = accounts();
        spend_storage(&accounts.of(address("2001:db8::1")));
        for number in 0..3 * FEW as u32 {
            accounts.of(Ipv4Addr::from_bits((10 << 24) + number).into());
        }
        assert!(locked(&accounts.by_address).accounts.len() <= FEW);

        let debtor = accounts.of(address("2001:db8::2"));
        let Err(shortage) = debtor.enter(Demand::Playing, None).await else { panic!("it is let in") };
        assert_eq!(shortage.budget, "stored");
        assert!(debtor.enter(Demand::Reading, None).await.is_ok());
        assert!(accounts.of(address("2001:db8:0:1::1")).enter(Demand::Playing, None).await.is_ok());
        tokio::time::advance(shortage.wait()).await;
        assert!(debtor.enter(Demand::Playing, None).await.is_ok());
    }

    #[tokio::test(start_paused = true)]
    async fn memory_counts_until_it_is_given_back_and_building_needs_half() {
        let account = accounts().of(address("192.0.2.1"));
        let may = async |demand| account.enter(demand, None).await.is_ok();
        let mut held = Reservation::new(account.clone());
        held.set(9 << 20);
        assert_eq!([may(Demand::Building).await, may(Demand::Playing).await], [false, true]);
        held.set(17 << 20);
        assert_eq!([may(Demand::Playing).await, may(Demand::Leaving).await], [false, true]);
        assert!(may(Demand::Upkeep).await);
        drop(held);
        assert!(may(Demand::Building).await);
    }

    #[tokio::test(start_paused = true)]
    async fn large_boards_come_a_few_seconds_apart_and_play_goes_on_meanwhile() {
        let account = accounts().of(address("192.0.2.1"));
        account.charge(Budget::Stored, 4 << 20);
        assert!(account.enter(Demand::Playing, None).await.is_ok());
        let Err(shortage) = account.enter(Demand::Building, None).await else { panic!("it is let in") };
        assert_eq!((shortage.budget.as_str(), shortage.wait()), ("stored", Duration::from_secs(4)));
    }

    #[tokio::test(start_paused = true)]
    async fn new_tables_stop_while_games_can_still_be_stored_and_an_old_debt_is_gone_after_a_rest() {
        let account = accounts().of(address("192.0.2.1"));
        let may = async |demand| account.enter(demand, None).await.is_ok();
        for _ in 0..700 {
            account.charge(Budget::Stored, 100 << 10);
        }
        assert_eq!([may(Demand::Building).await, may(Demand::Playing).await], [false, true]);
        spend_storage(&account);
        tokio::time::advance(Duration::from_secs(6 * 60 * 60)).await;
        account.charge(Budget::Stored, 120 << 20);
        assert!(may(Demand::Playing).await);
    }

    #[tokio::test(start_paused = true)]
    async fn addresses_that_wait_for_their_budgets_hold_up_nobody_and_may_still_leave() {
        let accounts = accounts();
        let debtors: Vec<_> = (0..255).map(|last| accounts.of(Ipv4Addr::new(192, 0, 2, last).into())).collect();
        let mut waiting = Vec::new();
        for debtor in &debtors {
            debtor.charge(Budget::Sent, 17 << 20);
            let mut entering = Box::pin(debtor.enter(Demand::Reading, Some(Lane::Work)));
            assert!((&mut entering).now_or_never().is_none());
            waiting.push(entering);
        }
        assert!(accounts.of(address("198.51.100.1")).try_turn(Lane::Work).is_some());
        tokio::time::timeout(Duration::from_millis(1), debtors[0].pace(1)).await.unwrap();
    }

    #[tokio::test]
    async fn slow_thought_holds_up_neither_quick_thought_nor_another_address() {
        let accounts = accounts();
        let greedy = accounts.of(address("192.0.2.1"));
        let turns: Vec<_> = std::iter::from_fn(|| greedy.try_turn(Lane::SlowThought)).collect();
        assert!(!turns.is_empty() && greedy.turn(Lane::SlowThought).now_or_never().is_none());
        assert!(greedy.try_turn(Lane::QuickThought).is_some());
        assert!(accounts.of(address("192.0.2.2")).try_turn(Lane::SlowThought).is_some());
    }

    #[tokio::test]
    async fn work_on_another_thread_is_paid_for() {
        let limits = Limits { work_per_minute: Duration::from_millis(1), ..Limits::default() };
        let account = Accounts::new(&limits, &Metrics::new()).of(address("192.0.2.1"));
        let turn = account.turn(Lane::Work).await;
        for _ in 0..1000 {
            turn.run(|| (0..1_000_000_u64).map(std::hint::black_box).sum::<u64>()).await.unwrap();
            if account.debt(Budget::Work).is_some() {
                return;
            }
        }
        panic!("the work was free");
    }
}
