//! Whoever holds a seat.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use wargame_common::game::Level;
use wargame_common::protocol::fingerprint;

use super::digest::Digest;
use crate::base::clock::Moment;
use crate::wire::peer::{Peer, PeerId, PeerKind};

/// How many of a player's last keys are remembered.
const KEYS_KEPT: usize = 64;

/// A person or the computer, in one seat. What is not skipped is stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Player {
    pub(super) name: Option<String>,
    /// The token's hash. A plain peer has no token.
    token_hash: Option<String>,
    /// Since when it has been away. A stored player that was present is away from the time that it is read.
    pub(super) away_since: Option<Moment>,
    /// Since when, and in which round, the game has been waiting for it.
    pub(super) awaited: Option<(Moment, u32)>,
    pub(super) offers_draw: bool,
    pub(super) wants_rematch: bool,
    /// The level of the computer, if that plays the seat. A person who left it keeps the token, and may look on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) bot: Option<Level>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_creator: bool,
    /// Whether it has said, after the end of the game, that it is leaving.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) has_left: bool,
    /// Whether it lost this game by staying silent or away.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) has_timed_out: bool,
    /// The deadline of which it was last warned.
    #[serde(skip)]
    pub(super) warned_of: Option<Moment>,
    /// The round that the computer is thinking about.
    #[serde(skip)]
    pub(super) thinks_on: Option<u32>,
    #[serde(skip)]
    pub(super) peer: Option<PeerId>,
    /// Since when it has held up the table without a word.
    #[serde(skip)]
    pub(super) silent_since: Option<Moment>,
    /// The keys of its last commands. The journal has them.
    #[serde(skip)]
    keys: VecDeque<Digest>,
}

impl Player {
    pub(super) fn new(peer: &Peer, name: Option<String>, is_creator: bool) -> Player {
        Player {
            name,
            token_hash: (peer.kind == PeerKind::Full).then(|| fingerprint(peer.token.as_bytes())),
            is_creator,
            peer: Some(peer.id),
            ..Player::default()
        }
    }

    pub(super) fn computer(level: Level) -> Player {
        Player { bot: Some(level), ..Player::default() }
    }

    /// Whether this is the seat's token.
    pub(super) fn holds(&self, token: &str) -> bool {
        self.token_hash == Some(fingerprint(token.as_bytes()))
    }

    /// Whether the next seat frame may take this seat: a plain peer held it before a restart, and cannot prove who it
    /// is.
    pub(super) fn is_vacant(&self) -> bool {
        self.token_hash.is_none() && self.peer.is_none() && self.bot.is_none()
    }

    /// Forgets all that concerned the last game.
    pub(super) fn begin_game(&mut self) {
        self.offers_draw = false;
        self.wants_rematch = false;
        self.has_timed_out = false;
        self.silent_since = None;
        self.awaited = None;
        self.thinks_on = None;
    }

    /// Whether one of its last commands had this key.
    pub(super) fn has_used(&self, key: &str) -> bool {
        self.keys.contains(&Digest::of(key))
    }

    pub(super) fn forget_keys(&mut self) {
        self.keys.clear();
    }

    pub(super) fn remember(&mut self, key: Digest) {
        if self.keys.len() == KEYS_KEPT {
            self.keys.pop_front();
        }
        self.keys.push_back(key);
    }
}
