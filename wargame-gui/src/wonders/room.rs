//! A table before its game shows: the offer to a newcomer, and the wait for the creator to start.

use wargame_common::game::Seat;
use wargame_common::wonders::PLAYERS;

use super::icons::sprite;
use super::{Screen, draw_backdrop, wording};
use crate::action::{Action, Destination};
use crate::games::GameKind;
use crate::play::{Chat, Intent, Mode, Stage, Table, Tone, draw_seats, leaving_buttons};
use crate::screens::link_end::BACK;
use crate::ui::palette::{GOOD, MUTED, WARNING};
use crate::ui::{Button, Scene, Style};
use crate::words;

pub(super) fn draw(scene: &mut Scene, screen: &Screen, table: &Table, chat: Option<&mut Chat>) {
    draw_backdrop(scene);
    let (buttons, note) = match table.stage {
        Stage::Offered { is_full } => offer(table, is_full),
        _ if screen.is_waiting && !table.is_hotseat() => wait(table),
        _ => return,
    };
    let mut inside = scene.sheet(936, 544, &GameKind::Wonders.title(), Some(sprite("stage")));
    scene.button_row(&mut inside, buttons);
    let (note, colour) = match &screen.message {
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
    let mut lines = vec![wording::sides_label(screen.variant.sides)];
    lines.extend(screen.variant.seven_cards.then(|| t!("seven-cards")));
    lines.extend(words::terms(&terms));
    lines.extend(terms.wait_limit.map(|limit| t!("terms-stand-in", time = words::duration(limit))));
    lines.iter().for_each(|line| scene.paragraph(&mut facts, &format!("• {line}"), Style::BODY.sized(13)));
    facts.cut_top(10);
    if let Some(chat) = chat.filter(|_| table.is_live()) {
        if let Some((Tone::News, phrase)) = &screen.message {
            scene.paragraph(&mut facts, &phrase.say(), Style::SMALL.coloured(GOOD));
        }
        // Enter is the chat's, and Escape must not give up the seat.
        (scene.on_enter, chat.is_open) = (None, true);
        chat.draw(scene, facts);
        scene.on_escape = None;
    }
}

fn offer(table: &Table, is_full: bool) -> (Vec<Button>, String) {
    let mut buttons =
        vec![Button::plain(t!("leave"), BACK), Button::plain(t!("lobby"), Action::Go(Destination::Lobby))];
    let watch = if is_full { Button::primary } else { Button::plain };
    buttons.extend(table.terms().spies.then(|| watch(t!("watch"), Action::Play(Intent::Watch))));
    buttons.extend((!is_full).then(|| Button::primary(t!("accept"), Action::Play(Intent::Sit))));
    (buttons, if is_full { t!("room-full") } else { t!("room-offer") })
}

fn wait(table: &Table) -> (Vec<Button>, String) {
    let mut buttons = leaving_buttons(table, table.own_seat().is_some());
    buttons.extend(table.invitation().map(|_| Button::plain(t!("copy-invitation"), Action::CopyInvitation)));
    let leader = Seat::all(table.chairs.len() as u8).find(|seat| table.chair(*seat).is_some_and(|chair| chair.leads));
    if leader.is_none() || leader != table.own_seat() {
        return (
            buttons,
            leader.map_or_else(|| t!("room-wait-creator"), |seat| t!("room-wait", name = table.name(seat))),
        );
    }
    let missing = usize::from(*PLAYERS.start()).saturating_sub(table.chairs.iter().flatten().count());
    buttons.push(Button::primary(t!("start"), Action::Play(Intent::Start)).only_if(missing == 0));
    let how = match &table.mode {
        Mode::Host(address) if address.ip().is_unspecified() => t!("room-port", port = address.port().to_string()),
        _ if table.terms().private => t!("waiting-private"),
        _ => t!("waiting-table"),
    };
    (buttons, format!("{} {how}", t!("room-missing", count = missing)))
}
