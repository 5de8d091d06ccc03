//! A table before its game shows: the offer to a newcomer, and the wait for the creator to start.

use wargame_common::game::Seat;
use wargame_common::wonders::{PLAYERS, Variant};

use super::city::draw_backdrop;
use super::icons::sprite;
use super::wording;
use crate::kit::{
    Chat, Context, Mode, Stage, Table, TableAction, Tone, draw_link, draw_seats, how_others_come, invitation_button,
    leaving_buttons, offer_buttons,
};
use crate::ui::palette::{GOOD, MUTED, WARNING};
use crate::ui::{Button, Look, Rect, Scene, Style};
use crate::words::{self, Phrase};

/// What shows of a table that has no game yet.
pub(super) struct Room<'a> {
    pub(super) variant: Variant,
    /// Whether the table has said that it has not started.
    pub(super) is_waiting: bool,
    pub(super) message: Option<&'a (Tone, Phrase)>,
}

impl Room<'_> {
    pub(super) fn draw(&self, scene: &mut Scene, table: &Table, chat: Option<&mut Chat>, cx: &Context) {
        draw_backdrop(scene);
        let (mut buttons, note) = match table.stage {
            Stage::Offered { is_full } => offer(table, is_full),
            _ if self.is_waiting && !table.is_hotseat() => wait(table, cx),
            _ => return,
        };
        let chat = chat.filter(|_| table.is_live());
        if let Some(chat) = chat.as_ref().filter(|_| scene.is_compact) {
            buttons.insert(1, chat.button(t!("close")));
        }
        let mut inside = scene.sheet(936, 544, &t!("game-wonders"), Some(sprite("stage")));
        scene.button_row(&mut inside, buttons);
        let (note, colour) = match self.message {
            Some((Tone::Refusal, phrase)) => (phrase.say(), WARNING),
            _ => (note, MUTED),
        };
        scene.announce(&note);
        let mut side = (!scene.is_compact).then(|| inside.cut_right(364).cut_right(340));
        if table.is_live() {
            draw_link(scene, side.as_mut().unwrap_or(&mut inside), table);
            // Enter is the chat's, and Escape must not give up the seat.
            scene.on_enter = None;
            scene.on_escape = None;
        }
        scene.footnote(&mut inside, 64, &note, Style::BODY.coloured(colour));
        scene.heading(&mut inside, &t!("setup-seats"));
        draw_seats(scene, &mut inside, table, table.own_seat());
        let mut facts = side.unwrap_or(inside.shifted(0, 8));
        self.draw_terms(scene, &mut facts, table);
        if let Some(chat) = chat.filter(|_| !scene.is_compact) {
            if let Some((Tone::News, phrase)) = self.message.filter(|_| table.link().is_none()) {
                scene.paragraph(&mut facts, &phrase.say(), Style::SMALL.coloured(GOOD));
            }
            chat.is_open = true;
            chat.draw(scene, facts);
            scene.on_escape = None;
        }
    }

    fn draw_terms(&self, scene: &mut Scene, area: &mut Rect, table: &Table) {
        scene.heading(area, &t!("setup-table"));
        let terms = table.terms();
        let mut lines = vec![wording::sides_label(self.variant.sides)];
        if self.variant.seven_cards {
            lines.push(t!("seven-cards"));
        }
        lines.extend(words::terms(&terms));
        lines.extend(terms.wait_limit.map(|limit| t!("terms-stand-in", time = words::duration(limit))));
        scene.paragraph(area, &lines.join("  ·  "), Style::BODY.sized(13));
        area.cut_top(10);
    }
}

fn offer(table: &Table, is_full: bool) -> (Vec<Button>, String) {
    (offer_buttons(table, is_full), if is_full { t!("room-full") } else { t!("room-offer") })
}

fn wait(table: &Table, cx: &Context) -> (Vec<Button>, String) {
    let mut buttons = leaving_buttons(table, table.own_seat().is_some());
    buttons.extend(invitation_button(table, cx).map(|button| Button { look: Look::Plain, ..button }));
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
        _ => how_others_come(table),
    };
    (buttons, format!("{} {how}", t!("room-missing", count = missing)))
}
