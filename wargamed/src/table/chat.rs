//! Talk at a table. The players hear only each other, and so do the spies.

use wargame_common::game::Viewer;
use wargame_common::protocol::{ChatLine, Frame, MAX_CHAT_LENGTH, Message, Rejection};

use super::Table;
use crate::contract::Hosted;
use crate::wire::peer::Peer;

/// How many lines of each of the two talks a table keeps for those who come later.
const LINES_KEPT: usize = 50;

fn hears(viewer: Viewer, line: &ChatLine) -> bool {
    (viewer == Viewer::Spy) == line.seat.is_none()
}

impl<G: Hosted> Table<G> {
    /// `chat`: tells a line to those who may hear it, and keeps it.
    pub(super) fn say(&mut self, peer: &Peer, text: &str) -> Result<(), Rejection> {
        let speaker = self.audience.viewer(peer.id).ok_or(Rejection::NotAtTable)?;
        let text: String = text.replace(char::is_control, " ").trim().chars().take(MAX_CHAT_LENGTH).collect();
        if text.is_empty() {
            return Ok(());
        }
        // Each talk has its own numbers, odd or even, so that neither can tell how much the other says.
        let earlier = || self.chat.iter().filter(|line| hears(speaker, line)).map(|line| line.number);
        let number = earlier().next_back().unwrap_or(u64::from(speaker == Viewer::Spy)) + 2;
        let forgotten = if earlier().count() >= LINES_KEPT { earlier().next() } else { None };
        let line = ChatLine { number, seat: self.audience.seat(peer.id), name: peer.name.clone(), text };

        let frame = Frame::json(&Message::Chat(line.clone()));
        self.audience.tell_some(&frame, |viewer| hears(viewer, &line));
        self.journal.note_chat(&line, forgotten);
        self.chat.retain(|line| Some(line.number) != forgotten);
        self.chat.push_back(line);
        Ok(())
    }

    /// Sends a peer that has just come the lines that it may hear.
    pub(super) fn recall_chat(&mut self, peer: &Peer, viewer: Viewer) {
        let heard = self.chat.iter().filter(|line| hears(viewer, line));
        let frames: Vec<_> = heard.map(|line| Frame::json(&Message::Chat(line.clone()))).collect();
        self.audience.send(peer, &frames);
    }

    /// Whoever sits down next at a cleared table must not read what others said there.
    pub(super) fn forget_chat(&mut self) {
        for line in self.chat.drain(..) {
            self.journal.forget_chat(line.number);
        }
    }
}
