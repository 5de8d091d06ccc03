//! Takes in what the daemon has said at a table.

use wargame_common::club::{Speaker, is_slow};
use wargame_common::protocol::{Chair, ChatLine, Request};

use super::TableScreen;
use crate::kit::{Context, Garbled, News, PlayerStatus, Refusal, Said, Tone, Update};
use crate::link::End;
use crate::screens::visits::Visit;
use crate::screens::{files, replay};
use crate::words;

/// The replay of a game that the player has just finished, which is kept without being asked for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum OwnReplay {
    Unasked,
    Awaited,
    Kept,
}

impl TableScreen {
    pub(super) fn take_in_news(&mut self, cx: &mut Context) {
        let now = cx.now();
        while let Some(update) =
            self.table.poll(now, |line| self.game.as_ref().is_none_or(|game| game.is_ready_for(line)))
        {
            if let Err(Garbled) = self.find_game(cx) {
                self.table.end_as_garbled();
                break;
            }
            self.hear(update, cx);
        }
        // A page has little room of its own, and its daemon has the record.
        if cx.ports.site().is_none() {
            self.ask_for_own_replay();
        }
        self.replace_lost_seat(cx);
        if let Some(server) = self.server().filter(|_| self.table.is_live()) {
            cx.note_server(server);
        }
        if self.player_status().status.is_some()
            && let Some(unread) = self.table.arrival.unread.take()
        {
            self.chat.unread = unread as usize;
        }
        self.follow_club(cx);
        self.follow_rating(cx);
        self.follow_tournament(cx);
    }

    /// A member hears of their other games while they are here.
    fn follow_club(&mut self, cx: &mut Context) {
        let server = self.server().cloned().or_else(|| cx.site_address());
        let Some(server) = server.filter(|_| self.table.arrival.account.is_some()) else { return };
        if !self.attends_club {
            self.attends_club = true;
            cx.attend_club(&server);
        }
        let terms = self.table.terms();
        self.is_moderator = cx.is_moderator() && !terms.hotseat;
        let status = self.player_status();
        let Some(club) = &mut cx.club else { return };
        club.open_table.clone_from(&self.table.arrival.table);
        // Nobody should be led away from a short clock.
        let may_go_on = status.is_playing() && !status.is_awaited && is_slow(terms.clock) && !terms.hotseat;
        self.table.next_awaiting =
            club.awaiting().next().filter(|_| may_go_on).map(|table| table.listing.table.clone());
    }

    /// Makes the game's screen, if it has yet to be made.
    fn find_game(&mut self, cx: &Context) -> Result<(), Garbled> {
        if self.module.is_none() {
            self.module = self.table.arrival.game.as_ref().and_then(|name| cx.games.named(name));
        }
        if self.game.is_none() {
            self.game = Some(self.module.as_ref().ok_or(Garbled)?.table(&mut self.table)?);
        }
        Ok(())
    }

    fn hear(&mut self, update: Update, cx: &mut Context) {
        let Some(game) = &mut self.game else { return };
        match update {
            Update::Game(line, news) => game.hear(line, news, &mut self.table),
            Update::Chat(line, is_member) => {
                self.note_proposal(&line);
                self.hear_chat(line, is_member, cx);
            }
            Update::Chairs(before) => self.hear_comings_and_goings(&before, cx),
            Update::Replay(text) if self.own_replay == OwnReplay::Awaited => {
                self.own_replay = OwnReplay::Kept;
                files::keep_replay(&text, cx);
            }
            Update::Replay(text) => replay::show_text(&text, None, self.seat_to_review.take(), cx),
            Update::Announcement(text) => {
                let phrase = self.chat.add(None, move || t!("announcement", text = text.as_str()));
                game.say(Tone::Refusal, phrase);
            }
            Update::Done(reference) => self.chat.confirm(&reference),
            Update::Refused(refusal) => self.hear_refusal(refusal, cx),
        }
    }

    fn hear_refusal(&mut self, Refusal { reference, code, message, faults, shortage }: Refusal, cx: &mut Context) {
        let was_chat = reference.is_some_and(|reference| self.chat.take_back(&reference));
        if let Some(game) = self.game.as_mut().filter(|_| !was_chat) {
            game.hear(self.table.active, News::Refused, &mut self.table);
        }
        match shortage {
            Some(shortage) => self.say(Tone::Refusal, move || words::shortage(&shortage)),
            None if faults.is_empty() => self.say(Tone::Refusal, move || words::refusal(&code, &message)),
            None => cx.report_faults(String::new(), &faults, 0),
        }
    }

    fn hear_chat(&mut self, ChatLine { number, seat, name, text }: ChatLine, is_member: bool, cx: &mut Context) {
        let is_game_shown = self.player_status().status.is_some();
        let Some(game) = &mut self.game else { return };
        let mark = seat.and_then(|seat| game.mark(seat));
        let speaker = Speaker { name: name.clone().unwrap_or_default(), member: is_member };
        let said = Said { table: self.table.arrival.table.clone(), number, speaker, text };
        let is_unmarked = is_member || !self.table.marks_guests();
        let unnamed = self.table.unnamed;
        let called = move || match &name {
            Some(name) => words::marked_name(name, is_unmarked),
            None => seat.map_or_else(|| t!("chat-spy"), |seat| unnamed(seat, None)),
        };
        match self.chat.hear(said, mark, called) {
            Some(_) if !is_game_shown => self.chat.unread = 0,
            Some(phrase) if !self.chat.is_open => {
                cx.has_call |= self.chat.unread == 1;
                game.say(Tone::News, phrase);
            }
            _ => {}
        }
    }

    /// Tells in the chat who has sat down at a table that waits, and who has gone.
    fn hear_comings_and_goings(&mut self, before: &[Option<Chair>], cx: &mut Context) {
        let person = |chair: &Option<Chair>| chair.clone().filter(|chair| chair.bot.is_none());
        for (before, now) in before.iter().zip(&self.table.chairs) {
            let (chair, has_come) = match (person(before), person(now)) {
                (None, Some(chair)) => (chair, true),
                (Some(chair), None) => (chair, false),
                _ => continue,
            };
            let is_unmarked = chair.name.is_some() && (chair.account.is_some() || !self.table.marks_guests());
            let name = move || words::marked_name(chair.name.as_deref().unwrap_or_default(), is_unmarked);
            self.chat
                .note(move || if has_come { t!("has-come", name = name()) } else { t!("has-gone", name = name()) });
            cx.has_call |= has_come;
        }
    }

    fn ask_for_own_replay(&mut self) {
        let PlayerStatus { seat, has_progress, .. } = self.player_status();
        if !self.can_review() {
            // Another game has started, or the link broke before the answer came.
            if self.table.is_live() || self.own_replay == OwnReplay::Awaited {
                self.own_replay = OwnReplay::Unasked;
            }
        } else if seat.is_some() && has_progress && self.own_replay == OwnReplay::Unasked {
            self.table.request(&Request::Replay { record: None });
            self.own_replay = OwnReplay::Awaited;
        }
    }

    fn replace_lost_seat(&mut self, cx: &mut Context) {
        let is_settled = self.player_status().status.is_some() || self.end().is_some();
        let Some(invitation) = self.if_seat_is_gone.take_if(|_| is_settled) else { return };
        if matches!(self.end(), Some(End::Refused { .. })) && !self.table.is_hotseat() {
            Visit::of_invitation(invitation, false, cx).go(cx);
        }
    }
}
