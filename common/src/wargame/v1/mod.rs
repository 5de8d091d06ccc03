//! The types of the first release, which have no place for building units or for fog.
//!
//! They only convert to and from those of [`super::v2`], which do all the work. What they cannot hold is left out.

mod event;
mod news;
mod order;
mod plan;
mod play;
mod replay;

pub use self::event::{Event, Report};
pub use self::news::News;
pub use self::order::{Action, Command, Order};
pub use self::plan::{Plan, Step};
pub use self::play::{Save, Setup, View, Wargame};
pub use self::replay::Replay;
