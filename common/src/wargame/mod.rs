//! The two-player wargame. Each turn one side plans attacks while the other plans moves, in secret.
//!
//! A [`Situation`] is all that is public, unless there is fog. Each side builds a [`Plan`] of [`Order`]s on it. When
//! both are done the turn is resolved into [`Event`]s, which change the [`Position`].
//!
//! New programs should use [`v2`], whose types can also hold the building of units, and fog.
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
pub mod campaign;
mod cell;
mod check;
mod contents;
mod draft;
mod event;
mod fog;
mod ground;
pub mod mapgen;
pub mod maps;
mod mission;
mod news;
mod numbering;
mod order;
mod paths;
mod plan;
mod play;
mod position;
pub mod puzzle;
mod quantity;
mod refusal;
mod replay;
mod resolve;
mod rules;
mod rush;
mod save;
mod side;
mod situation;
mod surface;
mod text;
mod threat;
mod v1;
pub mod v2;

pub use v1::{Action, Command, Event, News, Order, Plan, Replay, Report, Save, Setup, Step, View, Wargame};
pub use v2::{
    BadSize, Building, BuildingKind, BuildingType, BySide, Cell, Conditions, Danger, Distance, Draft, Ending,
    Experience, FAIR_RUSH, Fight, Figure, Ground, Life, Load, Movement, Name, Piece, Planning, Points, Position, Reach,
    Reason, Refusal, Role, Rules, Side, Situation, Size, Symmetry, TerrainKind, TerrainType, Threats, ToPlay, Turn,
    Unit, UnitId, UnitKind, UnitType, shortest_rush,
};
