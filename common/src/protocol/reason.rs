//! Why a connection is closed, and why a table starts another game. Messages carry these as codes.

use crate::code::codes;

/// Why the daemon closes a connection, in [`Message::Closing`](super::Message::Closing).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum CloseReason {
    /// The table's host left, or the window that served it stopped.
    HostLeft,
    /// The player kept the game waiting for too long.
    Silent,
    /// Another connection took the seat with its token.
    Replaced,
    /// The peer asked for heartbeats, and stopped answering them.
    NoHeartbeat,
    /// The daemon serves this address only over TLS.
    TlsRequired,
    /// The admin closed this connection.
    Kicked,
    /// The admin closed the table.
    ClosedByAdmin,
    /// The table failed, and was set aside with its record.
    Damaged,
    /// Only the computer is left at the table.
    Deserted,
    /// The daemon, or this address, has as many connections as it may.
    TooManyConnections,
    /// The peer did not open with `hello` in time.
    NoHello,
    /// The peer sent bytes that are no frame.
    BadFrame,
    /// The peer sent a frame that is too long.
    TooLong,
    /// The peer did not read what it was sent.
    Unread,
    /// A [`Budget`](super::Budget) of the peer's address has run out. The message has a [`Shortage`](super::Shortage).
    OverBudget,
    /// This device's session has been ended.
    SignedOut,
    /// A moderator has banned the member or the address.
    Banned,
    /// The table's creator has removed the player.
    Removed,
    /// The member who was challenged has said no.
    Declined,
}

codes!(CloseReason);

/// Why a table starts another game, in [`Message::Restarted`](super::Message::Restarted).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum RestartReason {
    /// Every player asked for another game.
    Rematch,
    /// A player loaded a board.
    Loaded,
    /// A player left, and the table waits for another.
    PlayerLeft,
}

codes!(RestartReason);

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn the_codes_are_those_of_the_protocol() {
        let closing: Vec<_> = CloseReason::iter().map(CloseReason::code).collect();
        assert_eq!(
            closing.join(" "),
            "host_left silent replaced no_heartbeat tls_required kicked closed_by_admin damaged deserted \
             too_many_connections no_hello bad_frame too_long unread over_budget signed_out banned removed declined"
        );
        let restarting: Vec<_> = RestartReason::iter().map(RestartReason::code).collect();
        assert_eq!(restarting, ["rematch", "loaded", "player_left"]);
    }

    #[test]
    fn a_code_is_read_back_unless_it_is_unknown() {
        assert_eq!(CloseReason::from_code("closed_by_admin"), Some(CloseReason::ClosedByAdmin));
        assert_eq!(CloseReason::from_code("bored"), None);
    }
}
