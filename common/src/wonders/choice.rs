//! What a player may choose, and why that can be refused.

use serde::{Deserialize, Serialize};
use strum::VariantNames;

use super::{Bundle, CardId, Coins, PLAYERS, Payment, Side};

/// One seat's part in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Choice {
    /// Play this side of the board.
    Side {
        /// Which.
        side: Side,
    },
    /// Build a card of the hand.
    Build {
        /// Which.
        card: CardId,
        /// What the neighbours get. By default, the first of the ways to pay.
        pay: Option<Payment>,
    },
    /// Build a card of the hand without its cost, by the wonder's power.
    FreeBuild {
        /// Which.
        card: CardId,
    },
    /// Put a card of the hand face down as the next stage.
    Stage {
        /// Which.
        card: CardId,
        /// What the neighbours get. By default, the first of the ways to pay.
        pay: Option<Payment>,
    },
    /// Discard a card of the hand for coins.
    Sell {
        /// Which.
        card: CardId,
    },
    /// Build a card of the discard pile.
    Take {
        /// Which.
        card: CardId,
    },
    /// Build no card of the discard pile.
    Decline,
    /// Score a neighbour's guild as one's own.
    Copy {
        /// Which.
        card: CardId,
    },
}

impl Choice {
    /// The card that it names.
    pub fn card(self) -> Option<CardId> {
        match self {
            Choice::Side { .. } | Choice::Decline => None,
            Choice::Build { card, .. } | Choice::FreeBuild { card } | Choice::Stage { card, .. } => Some(card),
            Choice::Sell { card } | Choice::Take { card } | Choice::Copy { card } => Some(card),
        }
    }
}

/// What a player asks of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Command {
    /// It replaces the seat's earlier one in this round, if any.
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

/// Why nothing changed. Its stable code is its name in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Refusal {
    /// A deal for too few players, or too many.
    #[error("Seven Wonders is for {} to {} players, and not for {found}", PLAYERS.start(), PLAYERS.end())]
    PlayerCount {
        /// How many.
        found: usize,
    },
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// This round is for a wonder's power that the seat does not have.
    #[error("it is not your turn")]
    NotYourTurn,
    /// The command names another round.
    #[error("that round is not the one being played")]
    WrongRound,
    /// The round asks for another kind of choice.
    #[error("that is not what this round asks for")]
    WrongPhase,
    /// The hand has no such card.
    #[error("that card is not in your hand")]
    NotInHand,
    /// A city never has two cards of one name.
    #[error("your city already has that card")]
    AlreadyBuilt,
    /// Every stage is built.
    #[error("your wonder is complete")]
    WonderComplete,
    /// Some of the cost is out of reach.
    #[error("even with what your neighbours sell, you lack {missing}")]
    LacksResources {
        /// What would be enough.
        missing: Bundle,
    },
    /// The city cannot afford any way to pay.
    #[error("you lack coins: the cheapest way to pay takes {price}")]
    TooDear {
        /// What it would take.
        price: Coins,
    },
    /// The payment is none of those on offer.
    #[error(
        "that payment does not buy exactly what you need, or you cannot afford it: the cheapest is {} left and {} right",
        cheapest.left, cheapest.right
    )]
    BadPayment {
        /// The first of those that work.
        cheapest: Payment,
    },
    /// The city does not have that power, or has used it.
    #[error("you have no free build left in this age")]
    NoFreeBuild,
    /// The discard pile has no such card.
    #[error("that card is not in the discard pile")]
    NotInPile,
    /// Only a neighbour's guild can be copied.
    #[error("neither of your neighbours has that guild")]
    NoSuchGuild,
    /// The side's power means nothing when everyone plays seven cards.
    #[error("that side cannot be played with seven cards an age")]
    SideForbidden,
}
