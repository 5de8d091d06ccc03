//! What is laid over the table: a distant city, an age's conflicts, the score sheet and the log.

use wargame_common::game::Seat;
use wargame_common::wonders::{Age, Conflict, Phase, Points, Whose};

use super::state::{Sheet, TableState};
use super::{Press, city, log, strip, wording};
use crate::kit::cards::icons::{self, Icon, Legend, picture, signed, sprite};
use crate::kit::cards::{ScoreColumn, ScoreSheet, draw_log};
use crate::kit::{Intent, Table};
use crate::ui::palette::{CARD, MUTED, RAISED};
use crate::ui::{Action, Align, Button, Rect, Scene, Style};
use crate::words::{self, named};

const CLOSE: Intent = Intent::Acknowledge;
const ROW: i32 = 40;

pub(super) fn draw(scene: &mut Scene, sheet: Sheet, state: &TableState, table: &Table) {
    scene.veil();
    match sheet {
        Sheet::City(seat) => draw_city(scene, seat, state, table),
        Sheet::Conflicts(age) => draw_conflicts(scene, age, state, table),
        Sheet::Scores => scores(state, table).draw(scene, table),
        Sheet::Log(place) => draw_log(scene, &log::chapters(&state.view, table), place),
    }
}

fn draw_city(scene: &mut Scene, seat: Seat, state: &TableState, table: &Table) {
    let view = &state.view;
    let [left, right] = [Whose::Left, Whose::Right].map(|whose| whose.seat(seat, view.players()));
    let to_left = Button::plain(format!("← {}", table.name(left)), Press::Open(Sheet::City(left)));
    let to_right = Button::plain(format!("{} →", table.name(right)), Press::Open(Sheet::City(right)));
    let close = Button::primary(t!("close"), CLOSE);
    let (mut foot, place) = if scene.is_compact {
        let mut column = scene.page(&table.name(seat));
        scene.button_row(&mut column, vec![close]);
        (scene.control_row(&mut column, 0), column.cut_top(city::compact_height(view, seat)))
    } else {
        scene.spot(scene.area, "", Some(Action::new(CLOSE)));
        let card = scene.area.centred(540, 520);
        scene.card(card);
        let mut inside = card.inset(14, 14);
        let foot = inside.cut_bottom(38);
        inside.cut_bottom(8);
        scene.button(foot.inset(194, 0), close);
        (foot, inside)
    };
    let width = (foot.w / 2 - 3).min(180);
    scene.button(foot.cut_left(width), to_left);
    scene.button(foot.cut_right(width), to_right);
    scene.on_enter = Some(Action::new(CLOSE));
    scene.on_escape = Some(Action::new(CLOSE));
    let buried = state.secrets().filter(|own| own.seat == seat).map(|own| &own.buried[..]);
    city::draw(scene, place, (view, table), seat, &t!("seat-number", seat = seat.0), buried);
}

/// A row for each pair of neighbours, as they sit.
fn draw_conflicts(scene: &mut Scene, age: Age, state: &TableState, table: &Table) {
    let view = &state.view;
    let players = state.view.players();
    let mut inside = scene.sheet(
        720,
        190 + ROW * i32::from(players),
        &t!("conflicts-title", age = age.to_string()),
        Some(sprite("shield")),
    );
    scene.button_row(&mut inside, vec![Button::primary(t!("go-on"), CLOSE)]);
    let prize = age.token(1.into(), 0.into()).0;
    scene.paragraph(&mut inside, &t!("conflicts-text", count = prize), Style::BODY.coloured(MUTED));
    inside.cut_top(12);
    let fought = |seat: Seat| view.cities[seat.index()].conflicts[age.index()];
    let mut lefts: Vec<_> = strip::order(state).collect();
    if scene.is_compact {
        // The list is longer than the screen, so the player's own two come first.
        lefts.sort_by_key(|left| ![*left, Whose::Right.seat(*left, players)].contains(&state.centre()));
    }
    for left in lefts {
        let right = Whose::Right.seat(left, players);
        let Some((one, other)) = fought(left).zip(fought(right)) else { continue };
        let mut row = inside.cut_top(if scene.is_compact { 2 * ROW - 8 } else { ROW }).inset(0, 2);
        scene.fill(row, if [Some(left), Some(right)].contains(&state.seat()) { RAISED } else { CARD }, 6);
        if scene.is_compact {
            draw_fighter(scene, row.cut_top(row.h / 2).inset(6, 0), &table.name(left), one, one.right, Align::Left);
            draw_fighter(scene, row.inset(6, 0), &table.name(right), other, other.left, Align::Left);
            continue;
        }
        scene.text(row, &t!("against"), Style::SMALL.aligned(Align::Centre));
        let half = Rect { w: row.w / 2 - 44, ..row.inset(10, 0) };
        draw_fighter(scene, half, &table.name(left), one, one.right, Align::Left);
        draw_fighter(scene, half.shifted(row.w / 2 + 24, 0), &table.name(right), other, other.left, Align::Right);
    }
}

fn draw_fighter(scene: &mut Scene, mut rect: Rect, name: &str, conflict: Conflict, token: Points, align: Align) {
    let (outer, inner) = match align {
        Align::Left => (rect.cut_left(40), rect.cut_right(60)),
        _ => (rect.cut_right(40), rect.cut_left(60)),
    };
    let shields = conflict.shields.0;
    let army = Legend {
        icons: vec![picture("shield"), Icon::Text(shields.to_string())],
        words: t!("has-shields", count = shields),
    };
    let centred = Style::BODY.sized(26).aligned(Align::Centre);
    icons::row(scene, inner, &[army], centred);
    match token.0 {
        0 => scene.text(outer, "=", Style::STRONG.coloured(MUTED).aligned(Align::Centre)),
        points => icons::row(
            scene,
            outer,
            &[Legend::one(Icon::Token(points), t!("token-worth", points = signed(points)))],
            centred.sized(30),
        ),
    }
    scene.text(rect.inset(4, 0), name, if token.0 > 0 { Style::STRONG } else { Style::BODY }.aligned(align));
}

/// Who won, in a sentence.
pub(super) fn verdict(state: &TableState, table: &Table) -> String {
    let view = &state.view;
    let Some(first) = view.winners.first() else { return t!("result-draw") };
    let points = view.scores[first.index()].total();
    let is_close = |seat: Seat| {
        !view.winners.contains(&seat) && !view.forfeited.contains(&seat) && view.scores[seat.index()].total() == points
    };
    let names = words::all(view.winners.iter().map(|seat| table.name(*seat)));
    let text = t!("wonders-win", names = names, winners = view.winners.len(), points = points.0);
    if Seat::all(view.players()).any(is_close) { format!("{text} {}", t!("won-on-coins")) } else { text }
}

fn scores<'a>(state: &'a TableState, table: &Table) -> ScoreSheet<'a> {
    let view = &state.view;
    let column = |seat: Seat| {
        let city = &view.cities[seat.index()];
        ScoreColumn {
            seat,
            portrait: city::portrait(&view.catalog, city.board),
            notes: vec![wording::wonder(&view.catalog, city, view.phase), named(&view.catalog[city.board].name)],
            parts: view.scores[seat.index()].parts().map(|points| points.0).into(),
            has_won: view.winners.contains(&seat),
            has_left: view.forfeited.contains(&seat),
        }
    };
    ScoreSheet {
        categories: vec![
            ("shield", t!("score-conflicts")),
            ("coin", t!("score-treasury")),
            ("stage", t!("score-wonder")),
            ("card-blue", t!("score-civic")),
            ("card-yellow", t!("score-commerce")),
            ("card-purple", t!("score-guilds")),
            ("card-green", t!("score-science")),
        ],
        columns: Seat::all(view.players()).map(column).collect(),
        verdict: (view.phase == Phase::Over).then(|| verdict(state, table)),
        own_seat: state.seat(),
        is_replayed: state.is_replayed,
        count: &state.count,
    }
}
