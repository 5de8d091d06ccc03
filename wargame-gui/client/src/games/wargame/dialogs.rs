//! What stands between the player and the board: the offer of a game, the hand-over and the result.

use wargame_common::protocol::Chair;
use wargame_common::wargame::v2::{Role, Side, Situation};

use super::battle::{Battle, Doubt, Focus};
use super::livery::{emblem, livery, owned_sprite};
use super::{Press, narration, pieces, status};
use crate::kit::{Intent, Route, Table, next_game_button, offer_buttons, replay_button};
use crate::ui::palette::{GOLD, MUTED, NIGHT, WARNING};
use crate::ui::{Action, Align, Button, Dialog, Scene, Style};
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
    paragraphs.extend(table.rating_news.as_ref().map(|news| news.say()));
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
        replay_button(battle.side().map(Side::seat)),
        Button::plain(t!("leave"), Route::Back),
    ];
    buttons.extend(next_game_button(table, battle.side().map(Side::seat)));
    Some(Dialog { emblem: ending.winner.map(emblem), ..Dialog::new(title, paragraphs, buttons) })
}

/// Asks whether to end the turn all the same.
pub(super) fn doubt(battle: &Battle) -> Option<Dialog> {
    let Focus::Doubt(doubt) = battle.focus else { return None };
    let go_back = Button::plain(t!("keep-planning"), Intent::Deselect);
    let (title, text, other) = match doubt {
        Doubt::UnusedAttacks => {
            let count = Some(battle.unused_attacks().len()).filter(|count| *count > 0)?;
            (t!("unused-title"), t!("unused-text", count = count), Button::plain(t!("unused-show"), Press::NextUnit))
        }
        Doubt::OpenHeadquarters => (t!("open-hq-title"), headquarters_warning(battle)?, go_back),
        Doubt::NoMove => (t!("no-move-title"), t!("no-move-text"), go_back),
    };
    Some(Dialog::new(title, vec![text], vec![other, Button::primary(t!("unused-end"), Press::EndTurn)]))
}

/// Who could take the player's headquarters next, if anyone could.
pub(super) fn headquarters_warning(battle: &Battle) -> Option<String> {
    let stormer = battle.summary.stormers.first().filter(|_| battle.playback.is_none() && !battle.is_guided)?;
    Some(t!("open-hq-text", unit = narration::kind(&battle.situation.position, *stormer).say()))
}

/// The house table has no clock, and yet does not wait for ever.
pub(super) fn silence_term(table: &Table) -> Option<String> {
    Some(t!("terms-silence", time = words::duration(table.arrival.silence_limit?)))
}

/// The map and the conditions, for a joining player to accept.
pub(super) fn draw_offer(scene: &mut Scene, situation: &Situation, is_full: bool, table: &Table) {
    let title = if situation.name.is_empty() { t!("start-join") } else { words::map_name(&situation.name) };
    let mut inside = scene.sheet(936, 544, &title, None);
    let terms = table.terms();
    scene.button_row(&mut inside, offer_buttons(table, is_full));
    let preview = if scene.is_compact { inside.cut_top(180) } else { inside.cut_left(inside.w - 350) };
    let mut facts = if scene.is_compact { inside.shifted(0, 8) } else { inside.cut_right(330) };
    pieces::draw_preview(scene, preview, &situation.position);
    let heading = Style::STRONG.coloured(GOLD);
    scene.text(facts.cut_top(26), &t!("setup-map"), heading);
    scene.paragraph(&mut facts, &narration::map_summary(situation), Style::BODY);
    facts.cut_top(8);
    scene.text(facts.cut_top(26), &t!("setup-victory"), heading);
    for line in &narration::conditions(situation) {
        scene.paragraph(&mut facts, &format!("• {line}"), Style::BODY);
    }
    let mut rules = words::terms(&terms);
    rules.extend(situation.has_fog.then(|| t!("fog-of-war")));
    rules.extend(situation.position.rules().built_in_name().is_none().then(|| t!("custom-rules")));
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
        let who = match table.chair(side) {
            Some(Chair { bot: Some(level), .. }) => format!("{} ({})", t!("computer"), words::level(*level)),
            Some(Chair { name: Some(_), .. }) => table.name(side),
            Some(_) => t!("offer-taken"),
            None if is_full => t!("offer-taken"),
            None if own == Some(side) => t!("offer-you"),
            None => t!("seat-empty"),
        };
        if terms.rated && !is_full {
            // Neither has a side yet.
            scene.text(row, &who, Style::BODY);
            continue;
        }
        scene.sprite(row.cut_left(16).centred(16, 16), emblem(side));
        scene.text(row.inset(8, 0), &t!("offer-seat", side = t!("side", side = side.seat().0), who = who), Style::BODY);
    }
    facts.cut_top(6);
    let order = if terms.rated { t!("offer-by-lot") } else { t!("offer-seats") };
    let (note, colour) = if is_full { (t!("offer-full"), WARNING) } else { (order, MUTED) };
    scene.paragraph(&mut facts, &note, Style::BODY.coloured(colour));
}

/// The whole window between two players. It is made from the next player's name and role, and from no plan.
pub(super) fn draw_hand_over(scene: &mut Scene, battle: &Battle, table: &Table) {
    let Some(side) = battle.side() else { return };
    let mut area = scene.area;
    let turn = battle.situation.turn;
    scene.fill(area, NIGHT, 0);
    scene.spot(area, "", None);
    if !scene.is_compact {
        status::draw(scene, area.cut_bottom(status::HEIGHT), battle, table);
    }
    let mut column = area.centred(area.w - 24, area.h.min(380));
    let (figure, role) = match side.role(turn) {
        Role::Attacker => ("units/heavy", t!("hand-over-attack", turn = turn.0)),
        Role::Mover => ("units/cavalry", t!("hand-over-move", turn = turn.0)),
    };
    let top = column.cut_top(column.h - 220);
    let picture = top.centred(top.h - 10, top.h - 10);
    scene.sprite(picture, owned_sprite(format!("marks/plate-{side}"), Some(side)));
    scene.sprite(picture.inset(12, 12).shifted(0, 6), owned_sprite(figure.into(), Some(side)));
    let title = t!("hand-over", name = table.name(side));
    let style = Style::TITLE.sized(if scene.is_compact { 24 } else { 34 }).coloured(livery(Some(side)).light);
    scene.announce(&title);
    scene.label(column.cut_top(60), &title, style.aligned(Align::Centre));
    scene.label(column.cut_top(40), &role, Style::BODY.sized(17).aligned(Align::Centre));
    let look_away = t!("hand-over-secret", name = table.name(side.enemy()));
    scene.label(column.cut_top(36), &look_away, Style::BODY.coloured(MUTED).aligned(Align::Centre));
    scene.button(column.centred(240, 48), Button::primary(t!("ready"), Intent::TakeOver));
    scene.on_enter = Some(Action::new(Intent::TakeOver));
}
