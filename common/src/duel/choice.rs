//! What a player may choose, and why that can be refused.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use strum::VariantNames;

use super::{CardId, Piece, TokenId, WonderId};
use crate::cause::cause;
use crate::game::Seat;

/// One seat's answer in a round. It is final.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Choice {
    /// Take one of the wonders that are shown.
    Draft { wonder: WonderId },
    /// Build an accessible card.
    Build { card: CardId },
    /// Discard an accessible card for coins.
    Discard { card: CardId },
    /// Put an accessible card under one's wonder, and build that.
    Wonder { card: CardId, wonder: WonderId },
    /// Take a token from the board, or from those that the Great Library has drawn.
    Token { token: TokenId },
    /// Send one of the opponent's cards to the pile.
    Destroy { card: CardId },
    /// Build a card of the pile for nothing.
    Revive { card: CardId },
    /// Have this seat begin the age.
    Starter {
        #[serde(deserialize_with = "one_of_two")]
        seat: Seat,
    },
}

/// Reads a seat that a duel has.
pub(super) fn one_of_two<'de, D: Deserializer<'de>>(input: D) -> Result<Seat, D::Error> {
    match Seat::deserialize(input)? {
        seat @ Seat(1 | 2) => Ok(seat),
        seat => Err(Error::custom(cause!(NoSuchSeat, found = seat))),
    }
}

impl Choice {
    /// What it takes from among the things on offer.
    pub fn piece(self) -> Option<Piece> {
        match self {
            Choice::Draft { wonder } => Some(wonder.into()),
            Choice::Build { card } | Choice::Discard { card } | Choice::Wonder { card, .. } => Some(card.into()),
            Choice::Destroy { card } | Choice::Revive { card } => Some(card.into()),
            Choice::Token { token } => Some(token.into()),
            Choice::Starter { .. } => None,
        }
    }
}

/// What a player asks of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Command {
    /// The choice.
    #[serde(flatten)]
    pub choice: Choice,
    /// The round that it is meant for. It is refused in any other.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<u32>,
}

impl From<Choice> for Command {
    fn from(choice: Choice) -> Command {
        Command { choice, round: None }
    }
}

impl VariantNames for Command {
    const VARIANTS: &[&str] = Choice::VARIANTS;
}

/// Why nothing changed. Its stable code is its name in snake case, and the first that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The other seat chooses.
    #[error("it is not your turn")]
    NotYourTurn,
    /// The command names another round.
    #[error("that round is not the one being played")]
    WrongRound,
    /// The round asks for another kind of choice.
    #[error("that is not what this round asks for")]
    WrongPhase,
    /// It says nothing of where the thing is, which may be a secret.
    #[error("that is not on offer")]
    NotOffered,
    /// The city cannot pay.
    #[error("you lack coins: it takes {price}")]
    TooDear {
        /// What it would take.
        price: u16,
    },
}
