//! Why a command may be refused.

use crate::code::codes;

/// Why a command changed nothing. Its stable code is its name in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The other side is planning.
    #[error("it is not your turn")]
    NotYourTurn,
    /// The command names a turn other than the current one.
    #[error("that is not the current turn")]
    WrongTurn,
    /// An attack from the mover, or a move from the attacker.
    #[error("one side attacks and the other moves, and this is the other side's role")]
    WrongRole,
    /// No living unit has that id.
    #[error("there is no such unit")]
    NoSuchUnit,
    /// The unit is the enemy's.
    #[error("that unit is not yours")]
    NotYourUnit,
    /// A unit takes one order a turn.
    #[error("that unit already has an order")]
    AlreadyOrdered,
    /// The unit was repaired on the turn before.
    #[error("that unit is resting after its repair")]
    Resting,
    /// The plan has reached the limit on the effort of checking it.
    #[error("the plan has as many moves as these rules allow")]
    PlanTooLarge,
    /// There is nothing to cancel.
    #[error("that unit has no order")]
    NoOrder,
    /// The cell is outside the board.
    #[error("that cell is off the board")]
    OffBoard,
    /// A move must end on another cell.
    #[error("the unit is already there")]
    SameCell,
    /// No path is cheap enough.
    #[error("the unit cannot get there in one move")]
    OutOfReach,
    /// An enemy stands there, or a friend that carries nothing.
    #[error("another unit stands there")]
    Occupied,
    /// The host is too full, or too small.
    #[error("there is not enough room inside")]
    NoRoom,
    /// The destination no longer holds what the move was planned to end in.
    #[error("the destination is no longer as planned")]
    DestinationChanged,
    /// The unit's attack is 0.
    #[error("that unit cannot attack")]
    CannotAttack,
    /// The attacker is in a building or a truck.
    #[error("a unit cannot attack from inside a building or a truck")]
    InsideHost,
    /// No enemy unit stands in the open there.
    #[error("there is no enemy unit in the open there")]
    NoTarget,
    /// The enemy is too near or too far.
    #[error("the target is out of range")]
    OutOfRange,
    /// Only buildings repair.
    #[error("only a unit that began the turn in one of your buildings can be repaired")]
    NotInBuilding,
    /// Too few points, or too many.
    #[error("a repair takes from 1 point up to the lesser of the life missing and the building's points")]
    BadRepair,
    /// The host is not for units of that movement class.
    #[error("that kind of unit cannot go in there")]
    NotTaken,
    /// The building is another's, and the unit's type takes none.
    #[error("that unit cannot capture a building")]
    CannotCapture,
    /// A bunker has an enemy in it.
    #[error("a bunker cannot be captured while it is held")]
    Held,
    /// The attacker has no weapon against the target's class.
    #[error("that unit has no weapon against such a target")]
    NoWeapon,
    /// The building repairs other classes.
    #[error("that building does not repair that kind of unit")]
    NotRepairedHere,
    /// The ruleset has no unit with that code.
    #[error("there is no such type of unit")]
    NoSuchType,
    /// There is no building of the player's there that builds the type.
    #[error("no building of yours there builds that kind of unit")]
    NotBuiltHere,
    /// The price is above the player's supply.
    #[error("there is not enough supply")]
    NoSupply,
    /// The army has reached its limit.
    #[error("the army has as many units as it may")]
    ArmyTooLarge,
}

codes!(Refusal);
