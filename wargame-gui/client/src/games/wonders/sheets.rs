//! What is laid over the table: a distant city, an age's conflicts, and the score sheet.

use wargame_common::game::Seat;
use wargame_common::wonders::{Age, Conflict, Phase, Points, Whose};

use super::icons::{self, Icon, Legend, picture, sprite};
use super::state::{Sheet, TableState};
use super::{Press, city, strip, wording};
use crate::kit::{Intent, Route, Table, TableAction, next_game_button};
use crate::ui::palette::{CARD, GOLD, MUTED, RAISED, TEXT};
use crate::ui::{Action, Align, Button, Rect, Scene, Style};
use crate::words::named;

const CLOSE: Intent = Intent::Acknowledge;
const ROW: i32 = 40;
/// The picture, the name and the wonder over a player's points.
const COLUMN_HEAD: i32 = 116;

pub(super) fn draw(scene: &mut Scene, sheet: Sheet, state: &TableState, table: &Table) {
    scene.veil();
    match sheet {
        Sheet::City(seat) => draw_city(scene, seat, state, table),
        Sheet::Conflicts(age) => draw_conflicts(scene, age, state, table),
        Sheet::Scores => draw_scores(scene, state, table),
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
    for left in strip::order(state) {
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
            &[Legend::one(Icon::Token(token), t!("token-worth", points = wording::signed(points)))],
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
    let names = wording::all(view.winners.iter().map(|seat| table.name(*seat)));
    let text = t!("wonders-win", names = names, winners = view.winners.len(), points = points.0);
    if Seat::all(view.players()).any(is_close) { format!("{text} {}", t!("won-on-coins")) } else { text }
}

fn draw_scores(scene: &mut Scene, state: &TableState, table: &Table) {
    let view = &state.view;
    let is_over = state.view.phase == Phase::Over;
    let title = match is_over {
        true if table.lines() == 1 && state.seat().is_some_and(|seat| view.winners.contains(&seat)) => t!("you-win"),
        true => t!("final-scores"),
        false => t!("scores-so-far"),
    };
    let mut inside = scene.sheet((260 + 128 * i32::from(view.players())).max(780), 636, &title, Some(sprite("crown")));
    let mut buttons = vec![if is_over && !state.is_replayed {
        Button::plain(t!("see-table"), CLOSE)
    } else {
        Button::primary(t!("close"), CLOSE)
    }];
    if is_over && !state.is_replayed {
        buttons.extend([Button::plain(t!("review"), TableAction::Review), Button::plain(t!("leave"), Route::Back)]);
        buttons.extend(next_game_button(table, state.seat()));
    }
    scene.button_row(&mut inside, buttons);
    let mut note = if is_over { verdict(state, table) } else { t!("scores-so-far-text") };
    let keen: Vec<_> =
        Seat::all(view.players()).filter(|seat| table.chair(*seat).is_some_and(|chair| chair.wants_rematch)).collect();
    if !keen.is_empty() {
        note = format!(
            "{note}  {}",
            t!("rematch-wanted", names = wording::all(keen.into_iter().map(|seat| table.name(seat))))
        );
    }
    scene.announce(&note);
    scene.paragraph(&mut inside, &note, Style::BODY.sized(15));
    inside.cut_top(6);

    let categories = [
        ("shield", t!("score-conflicts")),
        ("coin", t!("score-treasury")),
        ("stage", t!("score-wonder")),
        ("card-blue", t!("score-civic")),
        ("card-yellow", t!("score-commerce")),
        ("card-purple", t!("score-guilds")),
        ("card-green", t!("score-science")),
        ("points", t!("score-total")),
    ];
    let mut seats: Vec<_> = Seat::all(view.players()).collect();
    let standing = |seat: &Seat| {
        (!view.forfeited.contains(seat), view.scores[seat.index()].total(), view.cities[seat.index()].coins)
    };
    seats.sort_by_key(|seat| std::cmp::Reverse(standing(seat)));
    if scene.is_compact {
        for seat in seats {
            draw_score_card(scene, &mut inside, state, table, seat, &categories);
        }
        return;
    }
    let row_height = ((inside.h - COLUMN_HEAD) / 8).min(ROW);
    let mut body = Rect { y: inside.y + COLUMN_HEAD, ..inside };
    for (rank, (name, label)) in categories.iter().enumerate() {
        let row = body.cut_top(row_height);
        if rank % 2 == 1 {
            scene.fill(row, if rank == 7 { RAISED } else { CARD }, 6);
        }
        let mut row = row.inset(8, 0);
        scene.sprite(row.cut_left(28).centred(26, 26), sprite(name));
        scene.text(row.cut_left(130).inset(6, 0), label, if rank == 7 { Style::STRONG } else { Style::BODY });
    }
    inside.cut_left(160);
    let width = inside.w / i32::from(view.players());
    for seat in seats {
        draw_column(scene, inside.cut_left(width), row_height, state, table, seat);
    }
}

/// On a phone each player has a card, with the total beside the name and the other `categories` under it.
fn draw_score_card(
    scene: &mut Scene,
    column: &mut Rect,
    state: &TableState,
    table: &Table,
    seat: Seat,
    categories: &[(&str, String)],
) {
    let view = &state.view;
    let score = view.scores[seat.index()];
    let has_won = view.winners.contains(&seat);
    let card = column.cut_top(68).inset(0, 2);
    scene.fill(card, if state.seat() == Some(seat) { RAISED } else { CARD }, 6);
    let mut inside = card.inset(6, 3);
    let mut top = inside.cut_top(30);
    let emblem = if has_won { sprite("crown") } else { city::portrait(&view.catalog, view.cities[seat.index()].board) };
    scene.sprite(top.cut_left(28).centred(28, 28), emblem);
    let style = Style::STRONG.coloured(if has_won { GOLD } else { TEXT });
    scene.text(top.cut_left(top.w - 50).inset(8, 0), &table.name(seat), style.sized(16));
    scene.text(top, &wording::signed(score.total().0), style.sized(20).aligned(Align::Right));
    let parts = score.parts();
    let width = inside.w / parts.len() as i32;
    for (points, (name, label)) in parts.into_iter().zip(categories) {
        let points = wording::signed(points.0);
        let words = format!("{label} {points}");
        icons::row(
            scene,
            inside.cut_left(width),
            &[Legend { icons: vec![picture(name), Icon::Text(points)], words }],
            Style::BODY.sized(23),
        );
    }
}

fn draw_column(scene: &mut Scene, mut column: Rect, row_height: i32, state: &TableState, table: &Table, seat: Seat) {
    let view = &state.view;
    let score = state.view.scores[seat.index()];
    let city = &view.cities[seat.index()];
    let has_won = view.winners.contains(&seat);
    let picture = column.cut_top(70).centred(64, 64);
    scene.sprite(picture, city::portrait(&view.catalog, city.board));
    if has_won {
        scene.sprite(Rect { x: picture.right() - 16, y: picture.y - 8, w: 30, h: 30 }, sprite("crown"));
    }
    let centred = Style::BODY.coloured(if has_won { GOLD } else { TEXT }).aligned(Align::Centre);
    let name = column.cut_top(24);
    scene.squeezed_text(name.inset(2, 0), &table.name(seat), Style { is_bold: true, ..centred });
    scene.tip(name, || vec![table.name(seat)]);
    let note = if view.forfeited.contains(&seat) {
        t!("left-the-game")
    } else {
        wording::wonder(&view.catalog, city, view.phase)
    };
    let style = Style::SMALL.sized(11).aligned(Align::Centre);
    let note = if scene.width(&note, style) <= column.w { note } else { named(&view.catalog[city.board].name) };
    scene.text(column.cut_top(22), &note, style);
    for points in score.parts() {
        scene.text(column.cut_top(row_height), &wording::signed(points.0), centred.sized(16));
    }
    scene.text(
        column.cut_top(row_height),
        &wording::signed(score.total().0),
        Style { is_bold: true, ..centred.sized(20) },
    );
}
