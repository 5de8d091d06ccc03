//! The two-player wargame. Each turn one side plans attacks while the other plans moves, in secret.
//!
//! A [`Situation`] is all that is public. Each side builds a [`Plan`] of [`Order`]s on it. When both are done the
//! turn is resolved into [`Event`]s, which change the [`Position`].
//!
//! ```
//! use wargame_common::game::{Game, Seat};
//! use wargame_common::wargame::{Cell, Command, Planning, Rules, Save, Setup, UnitId, Wargame};
//!
//! let save = Save::read("P hq1, P armour1, P light2:hp=9, P hq2", &Rules::classic())?;
//! let mut game = Wargame::start(&Setup { save, planning: Planning::InTurn });
//! game.apply(Seat(1), Command::Order { unit: UnitId(1), to: Cell::new(2, 0), turn: None })?;
//! game.apply(Seat(1), Command::EndTurn { turn: None })?;
//! game.apply(Seat(2), Command::EndTurn { turn: None })?;
//! assert_eq!(game.outcome().unwrap().winners, [Seat(1)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(hidden)]
pub mod bot;
mod bulk;
mod cell;
mod check;
mod contents;
mod draft;
mod event;
mod ground;
pub mod mapgen;
pub mod maps;
mod news;
mod order;
mod paths;
mod plan;
mod play;
mod position;
mod quantity;
mod replay;
mod rules;
mod rush;
mod side;
mod situation;
mod surface;
mod text;
mod threat;

#[doc(hidden)]
pub use bulk::Bulk;
pub use cell::{BadSize, Cell, Size};
pub use draft::{Draft, Figure, Symmetry};
pub use event::{Event, Fight, Report};
pub use ground::Ground;
pub use news::News;
pub use order::{Action, Order, Refusal};
pub use paths::Reach;
pub use plan::{Plan, Step};
pub use play::{Command, Planning, Save, Setup, ToPlay, View, Wargame};
pub use position::{Building, Piece, Position, Unit, UnitId};
pub use quantity::{Distance, Experience, Life, Load, Movement, Turn};
pub use replay::Replay;
pub use rules::{BuildingKind, BuildingType, Name, Points, Rules, TerrainKind, TerrainType, UnitKind, UnitType};
pub use rush::{FAIR_RUSH, shortest_rush};
pub use side::{BySide, Role, Side};
pub use situation::{Conditions, Ending, Reason, Situation};
pub use threat::{Danger, Threats};
