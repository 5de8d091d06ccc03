//! Whoever holds a seat.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use wargame_common::club::MemberId;
use wargame_common::game::Level;
use wargame_common::protocol::fingerprint;

use super::digest::Digest;
use crate::base::clock::Moment;
use crate::wire::peer::{Peer, PeerId, PeerKind, fresh_token};

/// How many of a player's last keys are remembered.
const KEYS_KEPT: usize = 64;

/// A time for which a member's slow clocks stand still.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Holiday {
    pub(super) from: Moment,
    pub(super) until: Moment,
}

/// What a table keeps of a player who is a member.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Membership {
    pub(super) id: MemberId,
    pub(super) holiday: Option<Holiday>,
    /// The last round of whose turn it was told, and the last in which it was reminded.
    pub(super) told_of: Option<u32>,
    pub(super) reminded_of: Option<u32>,
    /// Whether the daemon has seated it, and has yet to say so.
    pub(super) is_to_be_summoned: bool,
    /// Whether the daemon has seated it, and it has never been here.
    pub(super) has_yet_to_come: bool,
    /// How often in a row its clock has run out.
    pub(super) missed_turns: u8,
}

impl Membership {
    pub(super) fn new(id: MemberId) -> Membership {
        Membership { id, ..Membership::default() }
    }
}

/// A person or the computer, in one seat. What is not skipped is stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Player {
    pub(super) name: Option<String>,
    /// The token's hash. A plain peer has no token.
    pub(super) token_hash: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) membership: Option<Box<Membership>>,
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
    /// Whether it has left this game, in any way.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) has_forfeited: bool,
    /// How many lines the other players have written while it was away.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) unread: Option<u32>,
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

    /// A member whom the daemon seats. No token that anyone has is this seat's.
    pub(super) fn summoned(member: MemberId, now: Moment) -> Player {
        let membership = Membership { is_to_be_summoned: true, has_yet_to_come: true, ..Membership::new(member) };
        Player {
            token_hash: Some(fresh_token()),
            membership: Some(membership.into()),
            away_since: Some(now),
            ..Player::default()
        }
    }

    pub(super) fn member_id(&self) -> Option<MemberId> {
        self.membership.as_ref().map(|membership| membership.id)
    }

    /// Leaves the seat to someone who cannot come back, and gives the name that it had.
    pub(super) fn make_nameless(&mut self) -> Option<String> {
        self.membership = None;
        self.token_hash = Some(fresh_token());
        self.peer = None;
        self.has_left = true;
        self.wants_rematch = false;
        self.name.take()
    }

    /// The moment from which a time that started at `since` counts, with any holiday left out.
    pub(super) fn after_holiday(&self, since: Moment) -> Moment {
        match self.membership.as_ref().and_then(|membership| membership.holiday) {
            Some(Holiday { from, until }) => since + from.max(since).until(until),
            None => since,
        }
    }

    /// Ends any holiday now, keeping the time that it has saved, and starts this one.
    pub(super) fn set_holiday(&mut self, next: Option<Holiday>, now: Moment) {
        let Some(membership) = &mut self.membership else { return };
        let Some(Holiday { from, until }) = std::mem::replace(&mut membership.holiday, next) else { return };
        let awaited_since = self.awaited.as_mut().map(|(since, _)| since);
        for since in [awaited_since, self.away_since.as_mut(), self.silent_since.as_mut()].into_iter().flatten() {
            *since = *since + from.max(*since).until(until.min(now));
        }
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
        self.has_forfeited = false;
        if let Some(membership) = &mut self.membership {
            membership.told_of = None;
            membership.reminded_of = None;
        }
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
