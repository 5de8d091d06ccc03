//! Who is at the other end of a connection.

use std::fmt;

use uuid::Uuid;

use crate::club::SignedIn;

/// A connection's number, as the log shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PeerId(pub(crate) u64);

impl fmt::Display for PeerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How a connection opened, which decides what it is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PeerKind {
    /// With a seat frame or a watch frame. It never gets JSON.
    Plain,
    /// With `hello`.
    Full,
}

/// A connection that has opened.
#[derive(Clone, Debug)]
pub(crate) struct Peer {
    pub(crate) id: PeerId,
    pub(crate) kind: PeerKind,
    pub(crate) name: Option<String>,
    /// Unless it is a guest.
    pub(crate) signed_in: Option<SignedIn>,
    /// Whether it gets each view as its changes from the last.
    pub(crate) wants_changes: bool,
    /// The token of the next seat that it takes. It is told ahead, so that a crash cannot give a seat and lose its
    /// token.
    pub(crate) token: String,
}

impl Peer {
    /// A peer with a fresh token.
    pub(crate) fn new(id: PeerId, kind: PeerKind, name: Option<String>) -> Peer {
        Peer { id, kind, name, signed_in: None, wants_changes: false, token: fresh_token() }
    }

    /// The same peer, for another table.
    pub(crate) fn with_fresh_token(&self) -> Peer {
        Peer { token: fresh_token(), ..self.clone() }
    }
}

/// A token that nobody has.
pub(crate) fn fresh_token() -> String {
    Uuid::new_v4().simple().to_string()
}
