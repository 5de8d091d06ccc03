//! Talk at a table. The players hear only each other, and so do the spies.

use serde::{Deserialize, Serialize};
use wargame_common::game::Viewer;
use wargame_common::protocol::{ChatLine, Frame, MAX_CHAT_LENGTH, Message, Rejection};

use super::Table;
use super::play::check_key;
use crate::contract::Hosted;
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
}

impl KeptLine {
    /// Roughly the memory of a long one.
    pub(super) const MOST_BYTES: usize = 2 * MAX_CHAT_LENGTH;
}

fn hears(viewer: Viewer, line: &ChatLine) -> bool {
    (viewer == Viewer::Spy) == line.seat.is_none()
}

impl<G: Hosted> Table<G> {
    /// `chat`: tells a line to those who may hear it, and keeps it.
    pub(super) fn say(&mut self, peer: &Peer, text: &str, key: Option<String>) -> Result<(), Rejection> {
        let speaker = self.audience.viewer(peer.id).ok_or(Rejection::NotAtTable)?;
        check_key(key.as_deref())?;
        let text: String = text.replace(char::is_control, " ").trim().chars().take(MAX_CHAT_LENGTH).collect();
        let is_repeat = key.is_some() && self.heard_by(speaker).any(|kept| kept.key == key && kept.line.text == text);
        if text.is_empty() || is_repeat {
            return Ok(());
        }
        // Each talk has its own numbers, odd or even, so that neither can tell how much the other says.
        let earlier = || self.heard_by(speaker).map(|kept| kept.line.number);
        let number = earlier().next_back().unwrap_or(u64::from(speaker == Viewer::Spy)) + 2;
        let forgotten = if earlier().count() >= LINES_KEPT { earlier().next() } else { None };
        let seat = self.audience.seat(peer.id);
        let name_at_table = seat.and_then(|seat| self.player(seat).as_ref()?.name.clone());
        let kept = KeptLine { line: ChatLine { number, seat, name: name_at_table.or(peer.name.clone()), text }, key };

        let frame = Frame::json(&Message::Chat(kept.line.clone()));
        self.audience.tell_some(&frame, |viewer| hears(viewer, &kept.line));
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
        let frames: Vec<_> = self.heard_by(viewer).map(|kept| Frame::json(&Message::Chat(kept.line.clone()))).collect();
        self.audience.send(peer, &frames);
    }

    /// Whoever sits down next at a cleared table must not read what others said there.
    pub(super) fn forget_chat(&mut self) {
        for kept in self.chat.drain(..) {
            self.journal.forget_chat(kept.line.number);
        }
    }
}
