//! Moves two people to a table of another game. The leader makes it, and tells the other in the chat.

use wargame_common::protocol::{ChatLine, Create, Invitation, Request, Status};

use super::TableScreen;
use crate::kit::{Approach, Context, Mode, Route, Screen};
use crate::link::{Goal, OnLeave};

impl TableScreen {
    /// Starts to make a private table of this game at the same daemon, with the same clock.
    pub(super) fn switch_to(&mut self, game: &'static str, cx: &Context) {
        let terms = self.table.terms();
        let mut create = Create::new(game);
        create.terms.private = true;
        create.terms.clock = terms.clock;
        create.terms.rated = terms.rated;
        create.terms.spies = terms.spies;
        let mode = match self.table.mode.clone() {
            Mode::Guest { address, .. } => Mode::Guest { address, approach: Approach::Sit },
            mode => mode,
        };
        let link = self.table.open_link_beside(Goal::Create(create), cx);
        self.successor = Some(Box::new(TableScreen::new(mode, vec![link])));
    }

    /// Goes to that table once it has seated the player, or has refused to.
    pub(super) fn follow_successor(&mut self, cx: &mut Context) {
        let Some(successor) = &mut self.successor else { return };
        successor.tick(cx);
        let Some(mut successor) =
            self.successor.take_if(|next| next.table.own_seat().is_some() || next.end().is_some())
        else {
            return;
        };
        if let Some((invitation, module)) = successor.table.invitation().zip(successor.module.as_ref()) {
            let link =
                successor.table.link().unwrap_or_else(|| Invitation { fingerprint: None, ..invitation }.to_string());
            self.table.request(&Request::Chat { text: t!("room-moved-chat", game = module.title(), link = link) });
            self.table.set_on_leave(OnLeave::GiveUp);
            successor.announcement = self.announcement.take();
        }
        cx.show(*successor);
    }

    /// Notes a line that ends in a table's invitation, while this table waits. Only the table's id is taken from it.
    pub(super) fn note_proposal(&mut self, ChatLine { name, text, .. }: &ChatLine) {
        let table = text.rsplit(' ').next().and_then(|word| word.parse::<Invitation>().ok()?.table);
        let is_elsewhere = table.is_some() && table != self.table.arrival.table;
        if is_elsewhere && self.player_status().status == Some(Status::Waiting) && self.server().is_some() {
            self.table.proposal = table.map(|table| (name.clone().unwrap_or_else(|| t!("lobby-guest")), table));
        }
    }

    pub(super) fn follow_proposal(&mut self, cx: &mut Context) {
        if let Some((_, table)) = self.table.proposal.take() {
            self.gives_up_seat = true;
            cx.go(Route::Table(table));
        }
    }
}
