//! What each address may take, so that nothing that it sends is felt at another's table.
//!
//! Each address has an [`Account`], which outlives its connections. The account pays for what the address causes, after
//! the fact, and one that is in debt is slowed or refused before it can cause more. Work whose size a peer chooses waits
//! for a [`Turn`], of which an address has few at a time, and then runs in the background.

mod account;
mod accounts;
mod allowance;
mod background;
mod lanes;
mod memory;
mod meter;
mod turn;

pub(crate) use self::account::{Account, Demand};
pub(crate) use self::accounts::Accounts;
pub(crate) use self::allowance::Allowance;
pub(crate) use self::lanes::Lane;
pub(crate) use self::memory::Reservation;
pub(crate) use self::meter::Meter;
pub(crate) use self::turn::Turn;
