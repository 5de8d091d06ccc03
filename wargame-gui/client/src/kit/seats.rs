//! Who has each seat of a table that has not started, and the buttons that every game has before and after play.

use wargame_common::game::{Level, Seat};

use super::{ClubAction, ClubPage, Context, Route, Table, TableAction};
use crate::ui::palette::{CARD, FAINT, GOLD, MUTED, WARNING};
use crate::ui::{Action, Align, Button, FINGER, GAP, Rect, Scene, Sprite, Style};
use crate::words;

pub(crate) const SEAT_HEIGHT: i32 = 44;

/// Steps through the computer's levels.
pub(crate) fn draw_level(scene: &mut Scene, rect: Rect, level: Level, choose: impl Fn(Level) -> Action) {
    let levels = || Level::ALL.iter().copied();
    let others = [levels().rfind(|lower| *lower < level), levels().find(|higher| *higher > level)];
    scene.stepper(rect, &words::level(level), ["−", "+"], others.map(|level| level.map(&choose)));
}

/// Takes a row for each seat off the top of `area`. The player who leads can seat the computer from there.
pub(crate) fn draw_seats(scene: &mut Scene, area: &mut Rect, table: &Table, own: Option<Seat>) {
    let leads = own.and_then(|own| table.chair(own)).is_some_and(|chair| chair.leads);
    for (seat, chair) in (1..).map(Seat).zip(&table.chairs) {
        let is_compact = scene.is_compact;
        let row = area.cut_top(if is_compact { FINGER + GAP } else { SEAT_HEIGHT }).inset(0, 2);
        scene.fill(row, CARD, 6);
        let mut row = if is_compact { row.inset(1, 1) } else { row.inset(8, 5) };
        scene.text(row.cut_left(22), &seat.to_string(), Style::STRONG.coloured(FAINT).aligned(Align::Centre));
        let picture = row.cut_left(if is_compact { 30 } else { 38 }).centred(24, 24);
        let add = |level| Action::new(TableAction::AddBot(seat, level));
        let Some(chair) = chair else {
            if leads && table.takes_bots() {
                scene.button(
                    row.cut_right(if is_compact { 164 } else { 190 }),
                    Button::plain(t!("add-bot"), add(Level::Easy)),
                );
            }
            scene.label(row, &t!("seat-empty"), Style::BODY.coloured(FAINT));
            continue;
        };
        scene.sprite(picture, Sprite::mark(if chair.bot.is_some() { "computer" } else { "person" }));
        let note = match chair.bot {
            Some(level) if leads => {
                scene.button(row.cut_right(76), Button::plain(t!("remove-bot"), TableAction::RemoveBot(seat)));
                row.cut_right(8);
                if is_compact {
                    draw_level(scene, row, level, add);
                    continue;
                }
                draw_level(scene, row.cut_right(156), level, add);
                None
            }
            Some(level) => Some((words::level(level), MUTED)),
            None if leads && own != Some(seat) => {
                scene.button(row.cut_right(76), Button::plain(t!("remove-bot"), TableAction::RemovePlayer(seat)));
                scene.describe_spot(table.name(seat));
                row.cut_right(8);
                chair.away.then(|| (t!("seat-away"), WARNING))
            }
            None if chair.away => Some((t!("seat-away"), WARNING)),
            // A game for two starts by itself.
            None => (chair.leads && table.chairs.len() > 2).then(|| (t!("seat-leads"), GOLD)),
        };
        if let Some((note, colour)) = note {
            let style = Style::SMALL.coloured(colour);
            scene.label(row.cut_right((scene.width(&note, style) + 6).min(row.w / 2)), &note, style);
        }
        let name = if own == Some(seat) { t!("you", name = table.name(seat)) } else { table.name(seat) };
        scene.label(row, &name, Style::STRONG);
    }
}

/// The ways to go from a table that the player is only looking at.
pub(crate) fn offer_buttons(table: &Table, is_full: bool) -> Vec<Button> {
    let terms = table.terms();
    let account = &table.arrival.account;
    let mut buttons = vec![Button::plain(t!("leave"), Route::Back), Button::plain(t!("lobby"), Route::Lobby)];
    if account.is_some() && terms.opponent == *account {
        let id = table.arrival.table.clone().unwrap_or_default();
        buttons = vec![
            Button::plain(t!("answer-later"), Route::Lobby),
            Button::plain(t!("decline"), ClubAction::Decline(id)),
        ];
    } else if terms.spies {
        let look = if is_full { Button::primary } else { Button::plain };
        buttons.push(look(t!("watch"), TableAction::Watch));
    }
    // A notice's link may be opened on a device that is not signed in.
    let has_members = table.chairs.iter().flatten().any(|chair| chair.account.is_some() && chair.away);
    let is_for_members = terms.rated || terms.opponent.is_some();
    if account.is_none() && (is_for_members || (is_full && has_members)) {
        buttons.push(Button::primary(t!("sign-in"), TableAction::SignIn));
    } else if !is_full {
        buttons.push(Button::primary(t!("accept"), TableAction::Sit));
    }
    buttons
}

/// How the other players come to a table of another daemon.
pub(crate) fn how_others_come(table: &Table) -> String {
    let terms = table.terms();
    match terms.opponent {
        Some(name) if table.arrival.account.as_ref() != Some(&name) => t!("waiting-challenge", name = name),
        _ if terms.quick => t!("waiting-quick"),
        _ if terms.private => t!("waiting-private"),
        _ => t!("waiting-table"),
    }
}

/// Whether a player has left a finished game, so that no rematch can follow.
fn has_anyone_left(table: &Table) -> bool {
    table.chairs.iter().flatten().any(|chair| chair.left)
}

/// The way on from a finished game, for whoever has this seat. A spy has none, except in hotseat.
pub(crate) fn next_game_button(table: &Table, seat: Option<Seat>) -> Option<Button> {
    if table.is_from_review {
        return Some(Button::primary(t!("back-to-review"), Route::Back));
    }
    if table.is_hotseat() {
        return Some(Button::primary(t!("new-game"), Route::NewGame));
    }
    if let Some(id) = table.terms().tournament {
        return Some(Button::primary(t!("standings"), Route::Club(ClubPage::Tournament(id))));
    }
    if has_anyone_left(table) {
        return Some(Button::primary(t!("rematch-left"), TableAction::Sit).only_if(false)).filter(|_| seat.is_some());
    }
    let has_asked = table.chair(seat?).is_some_and(|chair| chair.wants_rematch);
    Some(Button::primary(t!("rematch"), TableAction::Sit).only_if(!has_asked))
}

/// The button for the invitation that only windows can use. A page has its link alone.
pub(crate) fn invitation_button(table: &Table, cx: &Context) -> Option<Button> {
    table.invitation().filter(|_| cx.ports.site().is_none())?;
    let look = if table.link().is_some() { Button::plain } else { Button::primary };
    Some(look(t!("copy-invitation"), TableAction::CopyInvitation))
}

/// The ways to go while a table waits for players.
pub(crate) fn leaving_buttons(table: &Table, is_seated: bool) -> Vec<Button> {
    if table.is_kept() && is_seated {
        let elsewhere = Button::plain(t!("wait-elsewhere"), Route::Lobby);
        vec![Button::plain(t!("withdraw"), TableAction::Withdraw), elsewhere]
    } else {
        vec![Button::plain(t!("leave"), TableAction::Withdraw)]
    }
}

/// Leads to the replay of the game that is over, with the computer's review for someone who had a seat.
pub(crate) fn replay_button(seat: Option<Seat>) -> Button {
    match seat {
        Some(_) => Button::plain(t!("review-mine"), TableAction::Review),
        None => Button::plain(t!("review"), TableAction::Replay),
    }
}
