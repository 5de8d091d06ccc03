//! A member who is signed in, as connections and tables know them.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use wargame_common::club::{DeviceId, MemberId, Time};

use crate::base::locked;

/// What a member may do, and whom they do not hear.
#[derive(Clone, Debug, Default)]
pub(crate) struct Standing {
    pub(crate) name: String,
    pub(crate) is_moderator: bool,
    pub(crate) muted_until: Time,
    pub(crate) banned_until: Time,
    pub(crate) holiday_until: Time,
    pub(crate) blocked: BTreeSet<MemberId>,
}

/// What a table keeps of a member.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Person {
    pub(crate) id: MemberId,
    pub(crate) name: String,
    /// What is left of any holiday.
    pub(crate) holiday: Duration,
}

impl Standing {
    /// The member of this number, as of now.
    pub(crate) fn person(&self, id: MemberId) -> Person {
        let holiday = Duration::from_secs((self.holiday_until - super::now()).max(0) as u64);
        Person { id, name: self.name.clone(), holiday }
    }
}

/// All of a member's connections share one, so that a change holds for them at once.
#[derive(Debug)]
pub(crate) struct Member {
    pub(crate) id: MemberId,
    standing: Mutex<Standing>,
}

impl Member {
    /// The member of this number.
    pub(crate) fn new(id: MemberId, standing: Standing) -> Member {
        Member { id, standing: Mutex::new(standing) }
    }

    /// Locks the standing.
    pub(crate) fn standing(&self) -> MutexGuard<'_, Standing> {
        locked(&self.standing)
    }

    /// The member's name.
    pub(crate) fn name(&self) -> String {
        self.standing().name.clone()
    }

    /// Whether a moderator has muted the member.
    pub(crate) fn is_muted(&self) -> bool {
        self.standing().muted_until > super::now()
    }

    /// Whether this member hears a speaker, who has no number if it is a guest.
    pub(crate) fn hears(&self, speaker: Option<MemberId>) -> bool {
        speaker.is_none_or(|speaker| !self.standing().blocked.contains(&speaker))
    }

    /// What a table keeps of the member.
    pub(crate) fn person(&self) -> Person {
        self.standing().person(self.id)
    }
}

/// A member at one of their devices.
#[derive(Clone, Debug)]
pub(crate) struct SignedIn {
    pub(crate) member: Arc<Member>,
    pub(crate) device: DeviceId,
}
