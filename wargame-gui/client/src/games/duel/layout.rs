//! Where the table's parts go: a city at each side, and between them the board, the pyramid and the panel.

use wargame_common::duel::{Id, Phase, opponent};

use super::state::{Press, Sheet, TableState};
use super::{city, coach, compact, offers, panel, pyramid, sheets, track, wording};
use crate::kit::cards::icons::sprite;
use crate::kit::cards::{Lesson, LogPlace, Status, draw_tools};
use crate::kit::{Chat, Context, Table, Tone};
use crate::ui::palette::{Colour, GOLD, MUTED, NIGHT};
use crate::ui::{Action, Align, Landmark, Rect, Scene, Style};
use crate::words::{self, Phrase, named};

const GAP: i32 = 8;
const ALARM: Colour = Colour(0xa12622);

pub(super) fn status(
    state: &TableState,
    message: Option<&(Tone, Phrase)>,
    lesson: Option<Lesson>,
    table: &Table,
    cx: &Context,
) -> Status {
    let view = &state.view;
    let summary = Status::hindrance(table).unwrap_or_else(|| match view.phase {
        Phase::Over if state.count.is_running() => t!("game-over"),
        Phase::Over => wording::verdict(view, table),
        _ if state.may_choose() && table.lines() > 1 && !table.is_guided => {
            t!("hand-over", name = table.name(state.position.chooser))
        }
        _ if state.may_choose() => t!("your-choice"),
        _ => Status::waiting_for(&view.awaits, table),
    });
    let advice = state.advised.filter(|_| state.may_choose() && !table.is_guided).map(|choice| {
        t!("coach-says", deed = wording::choice(choice, table), reason = coach::reason(&state.position, choice))
    });
    let in_brief = || view.last.map(|last| wording::done(view.round.saturating_sub(1), last.seat, last.choice, table));
    let last = state.last.filter(|_| !table.is_guided).map(|deed| wording::deed(&deed, table)).or_else(in_brief);
    let rival = view.seat.map(opponent).filter(|seat| table.chair(*seat).is_some_and(|chair| chair.offers_draw));
    let offer = rival.filter(|_| view.phase != Phase::Over).map(|seat| t!("alert-draw", name = table.name(seat)));
    let news = Status::news(message, advice.or(offer), last);
    Status { summary, news, last_move: in_brief(), lesson, has_coach: table.has_coach(cx) }
}

/// A replay has no status.
pub(super) fn draw(
    scene: &mut Scene,
    state: &TableState,
    status: Option<Status>,
    chat: Option<&mut Chat>,
    table: &Table,
    cx: &Context,
) {
    let pointer = scene.pointer.take_if(|_| state.sheet.is_some());
    if let Some(status) = &status {
        status.announce(scene, &wording::progress(&state.position));
    }
    scene.fill(scene.area, NIGHT, 0);
    if scene.is_compact {
        compact::draw(scene, state, status, chat.as_deref(), table, cx);
    } else {
        draw_table(scene, state, status, chat, table, cx);
    }
    state.motion.draw(scene);
    scene.pointer = scene.pointer.or(pointer);
    match state.sheet {
        Some(sheet) => sheets::draw(scene, sheet, state, table),
        None if scene.is_compact => compact::draw_picked(scene, state, table),
        None => {}
    }
}

/// The actions that open the scores and the log.
pub(super) fn sheet_actions() -> [Action; 2] {
    [Sheet::Scores, Sheet::Log(LogPlace::default())].map(|sheet| Action::new(Press::Open(sheet)))
}

fn draw_table(
    scene: &mut Scene,
    state: &TableState,
    status: Option<Status>,
    chat: Option<&mut Chat>,
    table: &Table,
    cx: &Context,
) {
    let mut area = scene.area;
    match status {
        Some(status) => {
            status.draw_bar(scene, &mut area);
            let mut line = area.cut_top(38).inset(GAP, 5);
            draw_tools(scene, &mut line, sheet_actions(), state.may_choose(), chat.as_deref(), table, cx);
            draw_progress(scene, line, state);
        }
        None => area.y += GAP / 2,
    }
    area.cut_bottom(GAP - 2);
    let mut area = area.inset(GAP, 0);
    let width = (area.w * 9 / 40).clamp(216, 300);
    let mut home = area.cut_left(width);
    let away = area.cut_right(width);
    if let Some(chat) = chat.filter(|chat| chat.is_open) {
        let place = home.cut_bottom(home.h * 3 / 10);
        home.cut_bottom(GAP);
        scene.card(place);
        chat.draw(scene, place.inset(6, 6));
    }
    for (place, seat) in [home, away].into_iter().zip(state.seats()) {
        city::draw(scene, place, seat, state, table);
    }
    let mut middle = area.inset(GAP, 0);
    track::draw(scene, middle.cut_top(track::HEIGHT), state, table);
    middle.cut_top(4);
    track::draw_tokens(scene, middle.cut_top(if middle.h > 540 { 44 } else { 30 }), state);
    middle.cut_top(4);
    draw_warnings(scene, &mut middle, state, table);
    let foot = middle.cut_bottom(if middle.h > 480 { panel::HEIGHT } else { panel::HEIGHT - 22 });
    let middle = middle.inset(0, 4);
    scene.landmark(Landmark::Middle, middle);
    if state.offers().is_empty() || state.is_peeking {
        pyramid::draw(scene, middle, state, table);
    } else {
        offers::draw(scene, middle, state);
    }
    panel::draw(scene, foot, state, table);
}

/// The age and the turn, and then the pile.
fn draw_progress(scene: &mut Scene, mut line: Rect, state: &TableState) {
    let progress = wording::progress(&state.position);
    let style = Style::STRONG.sized(18).coloured(GOLD);
    scene.text(line.cut_left(scene.width(&progress, style) + 28), &progress, style);
    let pile = state.position.pile;
    let count = t!("discards", count = pile.len());
    let place = line.cut_left(26 + scene.width(&count, Style::BODY));
    scene.landmark(Landmark::Bank, place);
    scene.sprite(Rect { w: 22, ..place }.centred(22, 22), sprite("from-discard"));
    scene.text(Rect { x: place.x + 26, ..place }, &count, Style::BODY.coloured(MUTED));
    scene.tip(place, || {
        Vec::from_iter((!pile.is_empty()).then(|| words::all(pile.iter().map(|card| named(card.name())))))
    });
}

/// Takes a band off the top of `area` for each victory that is one step away. A player is warned of the opponent alone.
pub(super) fn draw_warnings(scene: &mut Scene, area: &mut Rect, state: &TableState, table: &Table) {
    let threats = state.view.seat.map_or(state.seats().into(), |own| vec![opponent(own)]);
    for warning in threats.into_iter().flat_map(|seat| wording::warnings(&state.position, seat, table)) {
        let style = Style::STRONG.sized(13).aligned(Align::Centre);
        let band = area.cut_top(scene.paragraph_height(&warning, area.w - 8, style) + 4);
        area.cut_top(3);
        scene.fill(band, ALARM, 5);
        scene.paragraph(&mut band.inset(4, 2), &warning, style);
        scene.announce(warning);
    }
}
