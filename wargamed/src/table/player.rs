//! Whoever holds a seat.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use wargame_common::protocol::fingerprint;

use crate::clock::Moment;
use crate::peer::{Manner, Peer, PeerId};

/// How many of a player's last keys are remembered.
const KEYS_KEPT: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Player {
    pub(super) name: Option<String>,
    /// The token's hash. A plain peer has no token.
    token_hash: Option<String>,
    /// Since when it has been away. A stored player that was present is away from the time that it is read.
    pub(super) away_since: Option<Moment>,
    /// Since when, and on which turn, the game has been waiting for it.
    pub(super) awaited: Option<(Moment, u32)>,
    pub(super) offers_draw: bool,
    pub(super) wants_rematch: bool,
    #[serde(skip)]
    pub(super) peer: Option<PeerId>,
    /// Since when it has held up the table without a word.
    #[serde(skip)]
    pub(super) silent_since: Option<Moment>,
    /// The keys of its last commands. The journal has them.
    #[serde(skip)]
    keys: VecDeque<String>,
}

impl Player {
    pub(super) fn new(peer: &Peer) -> Player {
        Player {
            name: peer.name.clone(),
            token_hash: (peer.manner == Manner::Full).then(|| fingerprint(peer.token.as_bytes())),
            away_since: None,
            awaited: None,
            offers_draw: false,
            wants_rematch: false,
            peer: Some(peer.id),
            silent_since: None,
            keys: VecDeque::new(),
        }
    }

    pub(super) fn holds(&self, token: &str) -> bool {
        self.token_hash == Some(fingerprint(token.as_bytes()))
    }

    /// Whether the next 67 may take this seat: a plain peer held it before a restart, and cannot prove who it is.
    pub(super) fn is_vacant(&self) -> bool {
        self.token_hash.is_none() && self.peer.is_none()
    }

    /// Forgets all that concerned the last game.
    pub(super) fn begin_game(&mut self) {
        (self.offers_draw, self.wants_rematch, self.silent_since, self.awaited) = (false, false, None, None);
    }

    pub(super) fn has_used(&self, key: &String) -> bool {
        self.keys.contains(key)
    }

    pub(super) fn forget_keys(&mut self) {
        self.keys.clear();
    }

    pub(super) fn remember(&mut self, key: String) {
        if self.keys.len() == KEYS_KEPT {
            self.keys.pop_front();
        }
        self.keys.push_back(key);
    }
}
