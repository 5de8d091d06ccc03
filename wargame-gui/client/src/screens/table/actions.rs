//! Does what the player asks at a table, unless that is the game's to do.

use wargame_common::protocol::{Frame, Invitation, Request};

use super::TableScreen;
use crate::kit::{
    ClubAction, ClubPage, Context, FileKind, Handled, Intent, Location, Question, Route, SaveAs, Screen, TableAction,
    Tone,
};
use crate::screens::files::LoadGame;
use crate::screens::link_end::TrustCertificate;
use crate::screens::local;
use crate::screens::visits::Visit;
use crate::ui::{Action, ActionKind};

/// Board text to be played at this table, once the player has agreed to end the game that is there.
#[derive(Clone, Debug, PartialEq)]
struct SendBoard(String);

impl ActionKind for SendBoard {}

impl TableScreen {
    pub(super) fn carry_out(&mut self, action: &Action, cx: &mut Context) -> Handled {
        if let Some(action) = action.get() {
            self.act_on_table(action, cx);
        } else if let Some(save_as) = action.get() {
            self.save(&save_as, cx);
        } else if let Some(load) = action.get() {
            self.load(load, cx);
        } else if let Some(SendBoard(text)) = action.get() {
            self.send_board(&text, cx);
        } else if let Some(TrustCertificate) = action.get() {
            self.trust_certificate(cx);
        } else if let Some(lines) = action.get().and_then(|intent| self.chat_scrolling(intent)) {
            self.chat.scroll(lines);
        } else {
            return self.game.as_mut().map_or(Handled::No, |game| game.act(action, &mut self.table, cx));
        }
        Handled::Yes
    }

    /// How far this scrolls the chat, if it is meant for the chat.
    fn chat_scrolling(&self, intent: Intent) -> Option<i32> {
        match intent {
            Intent::Wheel { at, down, .. } if self.chat.area.contains(at) => Some(down),
            Intent::ScrollLines(down) if self.chat.is_open => Some(down),
            _ => None,
        }
    }

    fn act_on_table(&mut self, action: TableAction, cx: &mut Context) {
        match action {
            TableAction::Sit => self.table.sit(),
            TableAction::Watch => self.table.watch(),
            TableAction::AddBot(seat, level) => {
                self.table.request(&Request::AddBot { seat: Some(seat), level: Some(level) });
            }
            TableAction::RemoveBot(seat) => self.table.request(&Request::RemoveBot { seat }),
            TableAction::RemovePlayer(seat) => self.table.request(&Request::RemovePlayer { seat }),
            TableAction::Start => self.table.request(&Request::Start),
            TableAction::Withdraw => {
                self.gives_up_seat = true;
                cx.go(Route::Back);
            }
            TableAction::CopyInvitation => {
                cx.copied = self.table.invitation().map(|invitation| invitation.to_string());
                self.say(Tone::News, || t!("invitation-copied"));
            }
            TableAction::CopyLink => {
                cx.copied = self.table.link();
                self.table.is_link_copied = true;
                self.say(Tone::News, || t!("link-copied"));
            }
            TableAction::ConsiderDraw => {
                let on_yes = |cx: &mut Context| cx.tell_page(TableAction::OfferDraw);
                let question = if self.table.is_draw_offered() || self.table.is_hotseat() {
                    Question::new(|| t!("draw-title"), || t!("draw-text"), || t!("draw"), on_yes)
                } else {
                    Question::new(|| t!("draw-offer-title"), || t!("draw-text"), || t!("draw-offer"), on_yes)
                };
                cx.ask(question.only_while(|table| table.can_offer_draw));
            }
            TableAction::OfferDraw => {
                self.table.request(&Request::OfferDraw);
                if !self.table.is_draw_offered() && !self.table.is_hotseat() {
                    self.say(Tone::News, || t!("draw-offered"));
                }
            }
            TableAction::ConsiderResigning => {
                let warning = self.game_phrase(|game| game.resigning_text());
                let on_yes = |cx: &mut Context| cx.tell_page(TableAction::Resign);
                let question = Question::new(|| t!("resign-title"), move || warning.say(), || t!("resign"), on_yes);
                cx.ask(question.only_while(|table| table.can_resign));
            }
            TableAction::Resign => self.table.send(Frame::Resign),
            TableAction::Replay | TableAction::Review => {
                self.seat_to_review = self.player_status().seat.filter(|_| action == TableAction::Review);
                self.table.request(&Request::Replay { record: None });
            }
            TableAction::ShowChat(is_open) => self.chat.is_open = is_open,
            TableAction::Say => self.chat.send(&mut self.table),
            TableAction::ConsiderChat => {
                let lines = self.chat.reportable(cx.account().unwrap_or_default()).cloned().collect();
                cx.tell_page(ClubAction::PickLine(lines));
            }
            TableAction::ConsiderClosing => {
                cx.tell_page(ClubAction::CloseTable(self.table.arrival.table.clone().unwrap_or_default()));
            }
            TableAction::SignIn => {
                if let Some(Location::Table(table)) = self.location() {
                    cx.trail.table_after_signing_in = Some(table);
                }
                cx.go(Route::Club(ClubPage::Account));
            }
            TableAction::Switch(game) => self.switch_to(game, cx),
            TableAction::Follow => self.follow_proposal(cx),
            TableAction::PlayOn => {
                let game = self.game.as_ref().filter(|_| self.player_status().can_save);
                if let Some(file) = game.and_then(|game| game.save(cx)) {
                    local::play_on(&file, cx);
                }
            }
            // The table counts any request as a sign of life, and tells nobody of an empty line.
            TableAction::Stay => self.table.request(&Request::Chat { text: String::new() }),
        }
    }

    fn save(&mut self, save_as: &SaveAs, cx: &mut Context) {
        let Some(game) = &mut self.game else { return };
        let Some(file) = game.save(cx) else { return };
        if save_as.write(&file, cx) {
            game.note_saved();
            let path = save_as.path.display().to_string();
            self.say(Tone::News, move || t!("saved", file = path.as_str()));
        } else {
            self.say(Tone::Refusal, || t!("cannot-save"));
        }
    }

    /// A position of the table's own game is loaded here. Anything else starts another table, at this screen.
    fn load(&mut self, load: LoadGame, cx: &mut Context) {
        let saved = load.file.content();
        let is_same_game = self.module.as_ref().is_some_and(|module| module.name() == saved.game());
        let warning = self.leaving_warning();
        if !is_same_game || saved.kind() != FileKind::Position {
            match warning {
                Some(warning) => cx.ask(Question::leave(warning, |cx| cx.go(load.route()))),
                None => cx.go(load.route()),
            }
        } else if warning.is_some() || self.abilities().can_resign {
            let title = || t!("load-resigns-title");
            let on_yes = |cx: &mut Context| cx.tell_page(SendBoard(load.text));
            let question = if self.table.is_hotseat() {
                Question::new(title, || t!("leave-hotseat"), || t!("load"), on_yes)
            } else {
                Question::new(title, || t!("load-resigns-text"), || t!("load-resigns"), on_yes)
            };
            cx.ask(question.only_while(|table| table.load.is_some()));
        } else {
            self.send_board(&load.text, cx);
        }
    }

    fn send_board(&mut self, text: &str, cx: &mut Context) {
        cx.close_dialogs();
        self.table.is_loading = true;
        self.table.send(Frame::board(text));
    }

    fn trust_certificate(&self, cx: &mut Context) {
        let (Some(server), Some(end)) = (self.server(), self.end()) else { return };
        let visit = match self.table.invitation() {
            Some(invitation) => Visit::of_invitation(Invitation { fingerprint: None, ..invitation }, false, cx),
            None => self.visit.clone().unwrap_or(Visit::Lobby(server.clone(), None)),
        };
        visit.trust_and_go(server, end, cx);
    }
}
