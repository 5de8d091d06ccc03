//! A table before its game shows: the offer to a newcomer, and the wait for the creator to start.

use wargame_common::game::Seat;
use wargame_common::wonders::{PLAYERS, Variant};

use super::city::draw_backdrop;
use super::icons::sprite;
use super::wording;
use crate::kit::{Chat, Mode, Stage, Table, TableAction, Tone, draw_seats, leaving_buttons, offer_buttons};
use crate::ui::palette::{GOOD, MUTED, WARNING};
use crate::ui::{Button, Scene, Style};
use crate::words::{self, Phrase};

/// What shows of a table that has no game yet.
pub(super) struct Room<'a> {
    pub(super) variant: Variant,
    /// Whether the table has said that it has not started.
    pub(super) is_waiting: bool,
    pub(super) message: Option<&'a (Tone, Phrase)>,
}

impl Room<'_> {
    pub(super) fn draw(&self, scene: &mut Scene, table: &Table, chat: Option<&mut Chat>) {
        draw_backdrop(scene);
        let (buttons, note) = match table.stage {
            Stage::Offered { is_full } => offer(table, is_full),
            _ if self.is_waiting && !table.is_hotseat() => wait(table),
            _ => return,
        };
        let mut inside = scene.sheet(936, 544, &t!("game-wonders"), Some(sprite("stage")));
        scene.button_row(&mut inside, buttons);
        let (note, colour) = match self.message {
            Some((Tone::Refusal, phrase)) => (phrase.say(), WARNING),
            _ => (note, MUTED),
        };
        let mut facts = inside.cut_right(340);
        inside.cut_right(24);
        scene.paragraph(&mut inside.cut_bottom(64), &note, Style::BODY.coloured(colour));
        scene.heading(&mut inside, &t!("setup-seats"));
        draw_seats(scene, inside, table, table.own_seat());

        scene.heading(&mut facts, &t!("setup-table"));
        let terms = table.terms();
        let mut lines = vec![wording::sides_label(self.variant.sides)];
        if self.variant.seven_cards {
            lines.push(t!("seven-cards"));
        }
        lines.extend(words::terms(&terms));
        lines.extend(terms.wait_limit.map(|limit| t!("terms-stand-in", time = words::duration(limit))));
        for line in &lines {
            scene.paragraph(&mut facts, &format!("• {line}"), Style::BODY.sized(13));
        }
        facts.cut_top(10);
        if let Some(chat) = chat.filter(|_| table.is_live()) {
            if let Some((Tone::News, phrase)) = self.message {
                scene.paragraph(&mut facts, &phrase.say(), Style::SMALL.coloured(GOOD));
            }
            // Enter is the chat's, and Escape must not give up the seat.
            scene.on_enter = None;
            chat.is_open = true;
            chat.draw(scene, facts);
            scene.on_escape = None;
        }
    }
}

fn offer(table: &Table, is_full: bool) -> (Vec<Button>, String) {
    (offer_buttons(table, is_full), if is_full { t!("room-full") } else { t!("room-offer") })
}

fn wait(table: &Table) -> (Vec<Button>, String) {
    let mut buttons = leaving_buttons(table, table.own_seat().is_some());
    buttons.extend(table.invitation().map(|_| Button::plain(t!("copy-invitation"), TableAction::CopyInvitation)));
    let leader = Seat::all(table.chairs.len() as u8).find(|seat| table.chair(*seat).is_some_and(|chair| chair.leads));
    if leader.is_none() || leader != table.own_seat() {
        return (
            buttons,
            leader.map_or_else(|| t!("room-wait-creator"), |seat| t!("room-wait", name = table.name(seat))),
        );
    }
    let missing = usize::from(*PLAYERS.start()).saturating_sub(table.chairs.iter().flatten().count());
    buttons.push(Button::primary(t!("start"), TableAction::Start).only_if(missing == 0));
    let how = match &table.mode {
        Mode::Host(address) => t!("room-address", address = address.to_string()),
        _ if table.terms().private => t!("waiting-private"),
        _ => t!("waiting-table"),
    };
    (buttons, format!("{} {how}", t!("room-missing", count = missing)))
}
