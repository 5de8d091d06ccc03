//! Fog of war.
//!
//! [`sight`] says what a side's pieces see. [`outlook`] makes a viewer's situation of the true one, and [`witness`] its
//! report of a turn. [`turn`] has what fog changes in the play of a turn, [`remembered`] how buildings were last seen,
//! and [`recollection`] what a player can make of all that it was told.

mod outlook;
mod recollection;
mod remembered;
mod sight;
mod turn;
mod witness;

pub use self::outlook::Outlook;
pub use self::recollection::{Recollection, Trace};
pub(super) use self::remembered::{Glimpse, Remembered, VIEWERS};
pub use self::sight::Sight;
pub(super) use self::turn::{EXPOSED_TURNS, Fog};
