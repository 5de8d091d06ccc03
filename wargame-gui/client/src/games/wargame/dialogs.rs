//! What stands between the player and the board: the offer of a game, waiting, the hand-over and the result.

use wargame_common::game::Level;
use wargame_common::protocol::Chair;
use wargame_common::wargame::{Role, Side, Situation};

use super::battle::{Battle, Focus};
use super::livery::{emblem, livery, owned_sprite};
use super::{Press, narration, pieces, status};
use crate::kit::{Intent, Mode, Route, Table, TableAction, leaving_buttons, next_game_button, offer_buttons};
use crate::ui::palette::{GOLD, MUTED, NIGHT, WARNING};
use crate::ui::{Action, Align, Button, Dialog, Rect, Scene, Shape, Style};
use crate::words;

pub(super) fn result(battle: &Battle, table: &Table) -> Option<Dialog> {
    let ending = battle.situation.ending.filter(|_| battle.playback.is_none() && !battle.is_result_seen)?;
    let (title, reason) = narration::result(&battle.situation, ending, table);
    let is_own_win = ending.winner.is_some() && ending.winner == battle.side() && table.lines() == 1;
    let title = if is_own_win { t!("you-win") } else { title };
    let survivors = Side::BOTH.map(|side| {
        let units = t!("seat-units", count = battle.situation.position.army(side).count());
        t!("result-army", name = table.name(side), units = units)
    });
    let mut paragraphs = vec![reason, t!("result-turn", turn = battle.situation.turn.0), survivors.join("   ·   ")];
    let leaver = Side::BOTH.into_iter().find(|side| table.chair(*side).is_some_and(|chair| chair.left));
    paragraphs.extend(leaver.map(|side| t!("rematch-left-text", name = table.name(side))));
    let has_asked = |side: &Side| leaver.is_none() && table.chair(*side).is_some_and(|chair| chair.wants_rematch);
    for side in Side::BOTH.into_iter().filter(has_asked) {
        paragraphs.push(if battle.side() == Some(side) {
            t!("rematch-asked")
        } else {
            t!("rematch-offered", name = table.name(side))
        });
    }
    let mut buttons = vec![
        Button::plain(t!("see-board"), Intent::Acknowledge),
        Button::plain(t!("review"), TableAction::Review),
        Button::plain(t!("leave"), Route::Back),
    ];
    buttons.extend(next_game_button(table, battle.side().map(Side::seat)));
    Some(Dialog { emblem: ending.winner.map(emblem), ..Dialog::new(title, paragraphs, buttons) })
}

/// Asks before a turn ends with attacks unused.
pub(super) fn unused_attacks(battle: &Battle) -> Option<Dialog> {
    let count = Some(battle.unused_attacks().len()).filter(|count| *count > 0 && battle.focus == Focus::Unused)?;
    let buttons =
        vec![Button::plain(t!("unused-show"), Press::NextUnit), Button::primary(t!("unused-end"), Press::EndTurn)];
    Some(Dialog::new(t!("unused-title"), vec![t!("unused-text", count = count)], buttons))
}

/// The house table has no clock, and yet does not wait for ever.
fn silence_term(table: &Table) -> Option<String> {
    Some(t!("terms-silence", time = words::duration(table.arrival.silence_limit?)))
}

/// The map and the conditions, for a joining player to accept.
pub(super) fn draw_offer(scene: &mut Scene, situation: &Situation, is_full: bool, table: &Table) {
    let title = if situation.name.is_empty() { t!("start-join") } else { situation.name.clone() };
    let mut inside = scene.sheet(936, 544, &title, None);
    let terms = table.terms();
    scene.button_row(&mut inside, offer_buttons(table, is_full));
    let mut facts = inside.cut_right(330);
    inside.cut_right(20);
    pieces::draw_preview(scene, inside, &situation.position);
    let heading = Style::STRONG.coloured(GOLD);
    scene.text(facts.cut_top(26), &t!("setup-map"), heading);
    scene.paragraph(&mut facts, &narration::map_summary(situation), Style::BODY);
    facts.cut_top(8);
    scene.text(facts.cut_top(26), &t!("setup-victory"), heading);
    for line in &narration::conditions(situation) {
        scene.paragraph(&mut facts, &format!("• {line}"), Style::BODY);
    }
    let mut rules = words::terms(&terms);
    if table.arrival.options.as_ref().is_some_and(|options| options["simultaneous"] == true) {
        rules.push(t!("setup-at-once"));
    }
    rules.extend(terms.away_limit.map(|limit| t!("terms-away", time = words::duration(limit))));
    rules.extend(silence_term(table));
    if !rules.is_empty() {
        facts.cut_top(8);
        scene.text(facts.cut_top(26), &t!("setup-table"), heading);
        scene.paragraph(&mut facts, &rules.join("  ·  "), Style::BODY.sized(13));
    }
    facts.cut_top(8);
    scene.text(facts.cut_top(26), &t!("setup-players"), heading);
    let own = Side::BOTH.into_iter().find(|side| table.chair(*side).is_none()).filter(|_| !is_full);
    for side in Side::BOTH {
        let mut row = facts.cut_top(26);
        scene.sprite(row.cut_left(16).centred(16, 16), emblem(side));
        let who = match table.chair(side) {
            Some(Chair { bot: Some(level), .. }) => format!("{} ({})", t!("computer"), words::level(*level)),
            Some(chair) => chair.name.clone().unwrap_or_else(|| t!("offer-taken")),
            None if is_full => t!("offer-taken"),
            None if own == Some(side) => t!("offer-you"),
            None => t!("seat-empty"),
        };
        scene.text(row.inset(8, 0), &t!("offer-seat", side = t!("side", side = side.seat().0), who = who), Style::BODY);
    }
    facts.cut_top(6);
    let (note, colour) = if is_full { (t!("offer-full"), WARNING) } else { (t!("offer-seats"), MUTED) };
    scene.paragraph(&mut facts, &note, Style::BODY.coloured(colour));
}

/// Dims the board until both seats are taken.
pub(super) fn draw_waiting(scene: &mut Scene, board: Rect, battle: &Battle, table: &Table) {
    if battle.is_running() || battle.situation.ending.is_some() {
        return;
    }
    scene.shapes.push(Shape::Veil(board));
    scene.spot(board, "", None);
    let text = match &table.mode {
        Mode::Host(address) => t!("waiting-address", address = address.to_string()),
        Mode::Guest { .. } if table.is_kept() => {
            let terms = table.terms();
            let how = if terms.private { t!("waiting-private") } else { t!("waiting-table") };
            let clock = terms.clock.map(|clock| t!("waiting-clock", time = words::duration(clock)));
            format!("{how} {}", clock.unwrap_or_else(|| t!("waiting-kept")))
        }
        Mode::Guest { address, .. } => t!("waiting-address", address = address.to_string()),
        Mode::Hotseat => return,
    };
    let text = silence_term(table).map_or(text.clone(), |term| format!("{text} {term}."));
    let leads = battle.side().and_then(|side| table.chair(side)).is_some_and(|chair| chair.leads);
    let card = board.centred(660, if leads { 260 } else { 200 });
    scene.card(card);
    let mut inside = card.inset(24, 18);
    let mut buttons = leaving_buttons(table, battle.side().is_some());
    buttons.extend(table.invitation().map(|_| Button::primary(t!("copy-invitation"), TableAction::CopyInvitation)));
    // The keys stay with the chat, and Escape must not give up the seat.
    let on_enter = scene.on_enter.take();
    let on_escape = scene.on_escape.take();
    scene.button_row(&mut inside, buttons);
    scene.on_enter = on_enter;
    scene.on_escape = on_escape;
    if let Some(side) = battle.side().filter(|_| leads) {
        let mut row = inside.cut_bottom(34);
        for &level in Level::ALL.iter().rev() {
            let seat = Action::new(TableAction::AddBot(side.enemy().seat(), level));
            scene.button(row.cut_right(92), Button::plain(words::level(level), seat));
            row.cut_right(6);
        }
        scene.text(row, &t!("or-the-computer"), Style::BODY);
    }
    scene.text(inside.cut_top(40), &t!("waiting-title"), Style::TITLE);
    scene.paragraph(&mut inside, &text, Style::BODY.coloured(MUTED));
}

/// The whole window between two players. It is made from the next player's name and role, and from no plan.
pub(super) fn draw_hand_over(scene: &mut Scene, battle: &Battle, table: &Table) {
    let Some(side) = battle.side() else { return };
    let mut area = scene.area;
    let turn = battle.situation.turn;
    scene.fill(area, NIGHT, 0);
    scene.spot(area, "", None);
    status::draw(scene, area.cut_bottom(status::HEIGHT), battle, table);
    let mut column = area.centred(area.w - 80, 380);
    let (figure, role) = match side.role(turn) {
        Role::Attacker => ("units/heavy", t!("hand-over-attack", turn = turn.0)),
        Role::Mover => ("units/cavalry", t!("hand-over-move", turn = turn.0)),
    };
    let picture = column.cut_top(160).centred(150, 150);
    scene.sprite(picture, owned_sprite(format!("marks/plate-{side}"), Some(side)));
    scene.sprite(picture.inset(12, 12).shifted(0, 6), owned_sprite(figure.into(), Some(side)));
    let title = Style::TITLE.sized(34).coloured(livery(Some(side)).light).aligned(Align::Centre);
    scene.text(column.cut_top(64), &t!("hand-over", name = table.name(side)), title);
    scene.text(column.cut_top(30), &role, Style::BODY.sized(17).aligned(Align::Centre));
    let look_away = t!("hand-over-secret", name = table.name(side.enemy()));
    scene.text(column.cut_top(30), &look_away, Style::BODY.coloured(MUTED).aligned(Align::Centre));
    scene.button(column.centred(240, 48), Button::primary(t!("ready"), Intent::TakeOver));
    scene.on_enter = Some(Action::new(Intent::TakeOver));
}
