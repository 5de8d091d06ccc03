//! The whole wargame, with the building of units and fog of war.
//!
//! Thirteen types have the names of older ones in [`super`], which could not grow. Each has the same JSON as the old
//! one, for all that that can hold. Every other type here is the same in both places.
//!
//! ```
//! use wargame_common::game::{Game, Seat};
//! use wargame_common::wargame::v2::{Cell, Command, Planning, Rules, Save, Setup, Side, Wargame};
//!
//! let map = "turn: 2\nsupply: 10 0\nP hq1(infantry1), P factory1, P, P, P hq2(infantry2)";
//! let mut game = Wargame::start(&Setup::new(Save::read(map, &Rules::great_war())?, Planning::AtOnce));
//! game.apply(Seat(1), Command::Build { at: Cell::new(1, 0), kind: "cavalry".parse()?, turn: None })?;
//! game.apply(Seat(1), Command::EndTurn { turn: None })?;
//! game.apply(Seat(2), Command::EndTurn { turn: None })?;
//! assert_eq!(game.situation().position.army(Side::One).count(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(hidden)]
pub use super::bulk::Bulk;
pub use super::cell::{BadSize, Cell, Size};
pub use super::draft::{Draft, Figure, Symmetry};
pub use super::event::{Event, Fight, Newcomer, Report};
pub use super::fog::{Outlook, Recollection, Sight, Trace};
pub use super::ground::Ground;
pub use super::mission::{Arrival, Goal, Mission};
pub use super::news::News;
pub use super::order::{Action, Command, Order};
pub use super::paths::Reach;
pub use super::plan::{Plan, Step};
pub use super::play::{Resolution, Wargame};
pub use super::position::{Building, Piece, Position, Unit, UnitId};
pub use super::quantity::{Distance, Experience, Life, Load, Movement, Score, Supply, Turn};
pub use super::refusal::Refusal;
pub use super::replay::Replay;
pub use super::rules::{
    BadCode, BuildingKind, BuildingType, Cover, Name, Points, Rules, TargetClass, TerrainKind, TerrainType, TypeCode,
    UnitKind, UnitType, Weapon,
};
pub use super::rush::{FAIR_RUSH, shortest_rush};
pub use super::save::{Planning, Save, Setup, ToPlay, View};
pub use super::side::{BySide, Role, Side};
pub use super::situation::{Conditions, Ending, Reason, Situation};
pub use super::text::ViewWriter;
pub use super::threat::{Danger, Strike, Threats, stormers, strikes_at};
