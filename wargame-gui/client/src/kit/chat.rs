//! The chat of a table, or of the lobby.

use serde_json::Value;
use wargame_common::club::Speaker;
use wargame_common::protocol::{MAX_CHAT_LENGTH, Request};

use super::log::{LogEntry, draw_lines, draw_newest_first};
use super::{Said, Table, TableAction};
use crate::ui::palette::{CARD, NIGHT};
use crate::ui::{Action, Button, Field, GAP, Rect, Scene, Sprite};
use crate::words::Phrase;

const LINES_KEPT: usize = 500;
/// How many of the last lines are offered to report.
const REPORTABLE_LINES: usize = 8;

#[derive(Default)]
pub(crate) struct Chat {
    lines: Vec<LogEntry>,
    /// The lines that the daemon may tell again, after a break.
    heard: Vec<Said>,
    pub(crate) is_open: bool,
    /// Whether the player has typed in it at this table.
    pub(crate) is_in_use: bool,
    draft: String,
    /// The player's lines that the daemon has not acknowledged, each with its request's `ref`.
    unconfirmed: Vec<(Value, String)>,
    pub(crate) unread: usize,
    /// How many lines it is scrolled back.
    scroll: usize,
    /// Where it was last drawn.
    pub(crate) area: Rect,
}

/// Cuts a text into lines that the daemon takes whole, between words where it can.
fn lines_of(text: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let end = match rest.char_indices().nth(MAX_CHAT_LENGTH) {
            Some((most, _)) => rest[..most].rfind(' ').unwrap_or(most),
            None => rest.len(),
        };
        lines.push(&rest[..end]);
        rest = rest[end..].trim_start();
    }
    lines
}

impl Chat {
    /// Takes what the field now holds.
    pub(crate) fn type_in(&mut self, text: &str) {
        self.draft = text.into();
        self.is_open = true;
        self.is_in_use = true;
    }

    /// Sends what is typed, so that it is said once, whatever breaks on the way.
    pub(crate) fn send(&mut self, table: &mut Table) {
        for line in self.take_draft() {
            let reference = table.command(&Request::Chat { text: line.clone() });
            self.unconfirmed.push((reference, line));
        }
    }

    /// Notes that the daemon has carried out the request with this `ref`.
    pub(crate) fn confirm(&mut self, reference: &Value) {
        self.unconfirmed.retain(|(own, _)| own != reference);
    }

    /// Puts the line that had this `ref` back in the field, and says whether there was one.
    pub(crate) fn take_back(&mut self, reference: &Value) -> bool {
        let Some(rank) = self.unconfirmed.iter().position(|(own, _)| own == reference) else { return false };
        let (_, line) = self.unconfirmed.remove(rank);
        self.draft = format!("{} {line}", self.draft).trim_start().into();
        true
    }

    /// What the player has sent, and the others may not have got.
    pub(crate) fn unconfirmed(&self) -> Option<String> {
        let lines: Vec<_> = self.unconfirmed.iter().map(|(_, line)| line.as_str()).collect();
        (!lines.is_empty()).then(|| lines.join(" "))
    }

    /// Takes what is typed out of the field, as lines that the daemon takes whole.
    pub(crate) fn take_draft(&mut self) -> Vec<String> {
        lines_of(&std::mem::take(&mut self.draft)).into_iter().map(Into::into).collect()
    }

    /// Gives the line in words, unless it was heard before. `name` is what its speaker is called.
    pub(crate) fn hear(
        &mut self,
        said: Said,
        mark: Option<Sprite>,
        name: impl Fn() -> String + 'static,
    ) -> Option<Phrase> {
        if self.heard.iter().any(|heard| heard.number == said.number && heard.text == said.text) {
            return None;
        }
        self.heard.drain(..self.heard.len().saturating_sub(LINES_KEPT));
        self.heard.push(said.clone());
        Some(self.add(mark, move || t!("chat-line", name = name(), text = said.text.as_str())))
    }

    /// The last lines of others than the member of this name, from the newest.
    pub(crate) fn reportable(&self, account: &str) -> impl Iterator<Item = &Said> {
        let is_own = move |Speaker { name, member }: &Speaker| *member && name == account;
        self.heard.iter().rev().filter(move |said| !is_own(&said.speaker)).take(REPORTABLE_LINES)
    }

    /// Forgets the lines, but not what is typed.
    pub(crate) fn clear(&mut self) {
        self.lines.clear();
        self.heard.clear();
    }

    /// Adds a line that nobody has said, and so is not unread.
    pub(crate) fn note(&mut self, words: impl Fn() -> String + 'static) {
        self.add(None, words);
        self.unread -= 1;
    }

    pub(crate) fn add(&mut self, mark: Option<Sprite>, words: impl Fn() -> String + 'static) -> Phrase {
        let phrase = Phrase::new(words);
        self.lines.drain(..self.lines.len().saturating_sub(LINES_KEPT));
        self.lines.push(LogEntry { mark, is_heading: false, is_stressed: false, phrase: phrase.clone() });
        self.unread += 1;
        self.scroll = 0;
        phrase
    }

    /// A waiting room has it open. The game starts without it, unless the player has been using it.
    pub(crate) fn leave_room(&mut self, scene: &Scene) {
        if !scene.is_compact {
            self.is_open = self.is_in_use;
        }
    }

    pub(crate) fn scroll(&mut self, down: i32) {
        self.scroll = self.scroll.saturating_add_signed(-down as isize).min(self.lines.len().saturating_sub(1));
    }

    /// The button that opens it, or has this label and closes it.
    pub(crate) fn button(&self, close: String) -> Button {
        let action = TableAction::ShowChat(!self.is_open);
        match self.unread {
            _ if self.is_open => Button::plain(close, action),
            0 => Button::plain(t!("chat"), action),
            count => Button::primary(t!("chat-unread", count = count), action),
        }
    }

    /// Tells a screen reader of the last line.
    pub(crate) fn announce(&self, scene: &mut Scene) {
        scene.announcements.extend(self.lines.last().map(|line| line.phrase.say()));
    }

    /// On a phone it is a page of its own, with the field at the top, where no keyboard covers it.
    pub(crate) fn draw_page(&mut self, scene: &mut Scene, report: Option<Button>) {
        self.unread = 0;
        let mut column = scene.sheet(0, 0, &t!("chat-title"), None);
        let close = Button::plain(t!("close"), TableAction::ShowChat(false));
        scene.button_row(&mut column, [close].into_iter().chain(report).collect());
        let send = Button::primary(t!("chat-send"), TableAction::Say).only_if(!self.draft.trim().is_empty());
        scene.on_enter = send.action.clone();
        let mut row = scene.control_row(&mut column, 0);
        scene.button(row.cut_right(84), send);
        row.cut_right(GAP);
        scene.bare_field(row, Field::Chat, &self.draft);
        scene.asks_to_type_in = Some(Field::Chat).filter(|_| self.lines.is_empty());
        column.cut_top(GAP);
        draw_newest_first(scene, column, &self.lines);
    }

    pub(crate) fn draw(&mut self, scene: &mut Scene, mut card: Rect) {
        self.unread = 0;
        self.area = card;
        let entry = card.cut_bottom(28);
        card.cut_bottom(4);
        draw_lines(scene, card, &self.lines, self.scroll, &t!("chat-empty"));
        scene.fill(entry, CARD, 6);
        scene.fill(entry.inset(1, 1), NIGHT, 5);
        scene.fields.push((Field::Chat, entry.inset(8, 3), self.draft.clone()));
        scene.asks_to_type_in = Some(Field::Chat);
        scene.escape_falls_back_on(TableAction::ShowChat(false));
        scene.on_enter = (!self.draft.trim().is_empty()).then(|| Action::new(TableAction::Say));
    }
}
