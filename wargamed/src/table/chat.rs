//! Talk at a table. The players hear only each other, and so do the spies.

use serde::{Deserialize, Serialize};
use wargame_common::club::{ChatAccount, MemberId};
use wargame_common::game::Viewer;
use wargame_common::protocol::{ChatLine, Frame, MAX_CHAT_LENGTH, Message, Rejection};

use super::Table;
use super::play::check_key;
use crate::club::one_line;
use crate::contract::Hosted;
use crate::wire::denial::with_keys;
use crate::wire::peer::Peer;

/// How many lines of each of the two talks a table keeps for those who come later.
const LINES_KEPT: usize = 50;

/// A line as the table keeps and stores it.
#[derive(Serialize, Deserialize)]
pub(super) struct KeptLine {
    #[serde(flatten)]
    pub(super) line: ChatLine,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    key: Option<String>,
    /// The speaker, unless that is a guest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) member: Option<MemberId>,
}

impl KeptLine {
    /// Roughly the memory of a long one.
    pub(super) const MOST_BYTES: usize = 2 * MAX_CHAT_LENGTH;

    fn frame(&self) -> Frame {
        let account = self.line.name.clone().filter(|_| self.member.is_some());
        with_keys(&Message::Chat(self.line.clone()), &ChatAccount { account })
    }
}

fn hears(viewer: Viewer, line: &ChatLine) -> bool {
    (viewer == Viewer::Spy) == line.seat.is_none()
}

impl<G: Hosted> Table<G> {
    /// `chat`: tells a line to those who may hear it, and keeps it.
    pub(super) fn say(&mut self, peer: &Peer, text: &str, key: Option<String>) -> Result<(), Rejection> {
        let speaker = self.audience.viewer(peer.id).ok_or(Rejection::NotAtTable)?;
        check_key(key.as_deref())?;
        let text = one_line(text, MAX_CHAT_LENGTH);
        let is_repeat = key.is_some() && self.heard_by(speaker).any(|kept| kept.key == key && kept.line.text == text);
        if text.is_empty() || is_repeat {
            return Ok(());
        }
        // Each talk has its own numbers, odd or even, so that neither can tell how much the other says.
        let earlier = || self.heard_by(speaker).map(|kept| kept.line.number);
        let number = earlier().next_back().unwrap_or(u64::from(speaker == Viewer::Spy)) + 2;
        let forgotten = if earlier().count() >= LINES_KEPT { earlier().next() } else { None };
        let seat = self.audience.seat(peer.id);
        let (name, member) = match (seat.and_then(|seat| self.players[seat.index()].as_ref()), self.signed_in(peer)) {
            (Some(player), _) => (player.name.clone().or(peer.name.clone()), player.member_id()),
            (None, Some(signed_in)) => (Some(signed_in.member.name()), Some(signed_in.member.id)),
            (None, None) => (peer.name.clone(), None),
        };
        let kept = KeptLine { line: ChatLine { number, seat, name, text }, key, member };

        self.audience.tell_chat(&kept.frame(), member, |viewer| hears(viewer, &kept.line));
        for player in self.players.iter_mut().flatten() {
            if seat.is_some() && player.peer.is_none() && player.bot.is_none() {
                player.unread = Some((player.unread.unwrap_or(0) + 1).min(LINES_KEPT as u32));
            }
        }
        self.journal.note_chat(&kept, forgotten);
        self.chat.retain(|kept| Some(kept.line.number) != forgotten);
        self.chat.push_back(kept);
        Ok(())
    }

    fn heard_by(&self, viewer: Viewer) -> impl DoubleEndedIterator<Item = &KeptLine> {
        self.chat.iter().filter(move |kept| hears(viewer, &kept.line))
    }

    /// Sends a peer that has just come the lines that it may hear.
    pub(super) fn recall_chat(&mut self, peer: &Peer, viewer: Viewer) {
        let is_wanted = |kept: &&KeptLine| peer.signed_in.as_ref().is_none_or(|it| it.member.hears(kept.member));
        let frames: Vec<_> = self.heard_by(viewer).filter(is_wanted).map(KeptLine::frame).collect();
        self.audience.send(peer, &frames);
    }

    /// Gives a member's lines this name. Without one, they are forgotten.
    pub(super) fn rename_in_chat(&mut self, member: MemberId, name: Option<&str>) {
        for kept in self.chat.iter_mut().filter(|kept| kept.member == Some(member)) {
            kept.line.name = name.map(Into::into);
            match name {
                Some(_) => self.journal.note_chat(kept, None),
                None => self.journal.forget_chat(kept.line.number),
            }
        }
        self.chat.retain(|kept| name.is_some() || kept.member != Some(member));
    }

    /// Whoever sits down next at a cleared table must not read what others said there.
    pub(super) fn forget_chat(&mut self) {
        for kept in self.chat.drain(..) {
            self.journal.forget_chat(kept.line.number);
        }
    }
}
