//! Everyone at a glance, in the order in which they sit: what each has, what each just did, and who has yet to choose.

use wargame_common::game::Seat;
use wargame_common::wonders::{Act, Deed, Phase, View, Whose};

use super::state::{Sheet, TableState};
use super::{Press, city, log, wording};
use crate::kit::Table;
use crate::kit::cards::icons::{self, livery, signed, sprite};
use crate::kit::chart::seat_colour;
use crate::ui::palette::{BAD, CARD, FAINT, GOLD, HOVER, MUTED, PANEL, TEXT, WARNING};
use crate::ui::{Action, Align, Landmark, Rect, Scene, Sprite, Style};
use crate::words::{self, countdown};

pub(super) const HEIGHT: i32 = 76;
/// Without the line of what each seat just did.
pub(super) const SHORT_HEIGHT: i32 = 54;
const GAP: i32 = 14;
/// A seat that is narrower than this leaves out its stages, its arrows and the sign of a computer.
const NARROW: i32 = 150;
const WIDEST: i32 = 250;
/// The side of the picture before a deed.
const SIGN: i32 = 14;

/// The seats from left to right, with the one at the table's centre in the middle.
pub(super) fn order(state: &TableState) -> impl Iterator<Item = Seat> + use<> {
    let players = state.view.players();
    let leftmost = (0..(players - 1) / 2).fold(state.centre(), |seat, _| Whose::Left.seat(seat, players));
    std::iter::successors(Some(leftmost), move |seat| Some(Whose::Right.seat(*seat, players))).take(players.into())
}

pub(super) fn draw(scene: &mut Scene, area: Rect, state: &TableState, table: &Table) {
    let view = &state.view;
    let players = i32::from(state.view.players());
    let gap = if area.w / players < NARROW + GAP { 4 } else { GAP };
    let width = ((area.w - gap * (players - 1)) / players).min(WIDEST);
    let mut row = area.centred(width * players + gap * (players - 1), area.h);
    for seat in order(state) {
        draw_seat(scene, row.cut_left(width), state, table, seat);
        let between = row.cut_left(gap);
        if row.w > 0 && gap == GAP && view.phase != Phase::Over {
            scene.sprite(between.centred(18, 18), sprite(&format!("arrow-{}", view.age.passes_to())));
            scene.tip(between, || vec![t!("passing", to = view.age.passes_to().to_string())]);
        }
    }
}

fn draw_seat(scene: &mut Scene, rect: Rect, state: &TableState, table: &Table, seat: Seat) {
    let view = &state.view;
    let name = table.name(seat);
    let chair = table.chair(seat);
    let is_own = state.seat() == Some(seat);
    let is_awaited = view.awaits.contains(&seat);
    let ground = match scene.is_hovered(rect) {
        true => HOVER,
        false if is_own => CARD,
        false => PANEL,
    };
    scene.fill(rect, if is_awaited { GOLD } else { ground }, 8);
    scene.fill(rect.inset(1, 1), ground, 7);
    scene.landmark(Landmark::City(seat.0), rect);
    if state.is_replayed {
        scene.fill({ rect }.cut_bottom(3).inset(8, 0), seat_colour(seat), 1);
    }
    scene.spot(rect, &name, Some(Action::new(Press::Open(Sheet::City(seat)))));
    let wonder = wording::wonder(&view.catalog, &view.cities[seat.index()], view.phase);
    scene.tip(rect, || {
        vec![name.clone(), wonder, if state.is_replayed { t!("film-click-seat") } else { t!("click-city") }]
    });
    let mut figures = city::figures(view, seat).to_vec();
    let badge = match view.asked.contains(&seat) {
        _ if view.winners.contains(&seat) && !state.awaits_verdict() => Some(("crown", t!("state-winner"))),
        true if is_awaited => Some(("hourglass", t!("state-choosing"))),
        true => Some(("chosen", t!("state-chosen"))),
        false => None,
    };
    let standing = badge.iter().map(|(_, words)| words).chain(figures.iter().map(|figure| &figure.words));
    scene.describe_spot(standing.map(|words| words.trim_end_matches('.')).collect::<Vec<_>>().join(". "));
    if scene.is_compact {
        let picture = Rect { y: rect.y + 3, ..rect.centred(30, 30) };
        scene.sprite(picture, city::portrait(&view.catalog, view.cities[seat.index()].board));
        if let Some((name, _)) = badge {
            scene.sprite(Rect { x: picture.right() - 12, y: picture.y - 1, w: 18, h: 18 }, sprite(name));
        }
        let points = signed(view.scores[seat.index()].total().0);
        let style = Style::STRONG.coloured(if is_own { GOLD } else { TEXT }).aligned(Align::Centre);
        return scene.line({ rect }.cut_bottom(20), &points, style);
    }
    let mut inside = rect.inset(if rect.w < NARROW { 4 } else { 7 }, 4);
    let mut top = inside.cut_top(23);
    if let Some((picture, words)) = badge {
        let place = top.cut_right(20).centred(20, 20);
        scene.sprite(place, sprite(picture));
        scene.tip(place, || vec![words]);
    }
    let note = match (chair.is_some_and(|chair| chair.away), table.time_left(seat)) {
        (true, _) if view.phase != Phase::Over => Some((t!("seat-away"), WARNING)),
        (_, left) => left.map(|left| (countdown(left), if left.as_secs() < 10 { BAD } else { GOLD })),
    };
    if let Some((note, colour)) = note {
        let style = Style::STRONG.sized(11).coloured(colour);
        scene.text(top.cut_right(scene.width(&note, style) + 2), &note, style);
    }
    if let Some(level) = chair.and_then(|chair| chair.bot).filter(|_| rect.w >= NARROW) {
        let place = top.cut_left(20).centred(16, 16).shifted(-2, 0);
        scene.sprite(place, Sprite::mark("computer"));
        scene.tip(place, || vec![t!("played-by-computer", level = words::level(level))]);
    }
    let size = if rect.w < NARROW { 12 } else { 13 };
    scene.text(top, &name, Style::STRONG.sized(size).coloured(if is_own { GOLD } else { TEXT }));
    if rect.w < NARROW {
        figures.remove(2);
    }
    icons::row(scene, inside.cut_top(23), &figures, Style::BODY.sized(19));
    if rect.h >= HEIGHT {
        draw_last(scene, inside, view, table, seat);
    }
}

fn draw_last(scene: &mut Scene, mut line: Rect, view: &View, table: &Table, seat: Seat) {
    let deeds: Vec<_> = view.last.iter().filter(|deed| deed.seat == seat && deed.act != Act::Side).collect();
    if deeds.is_empty() {
        let name = words::named(&view.catalog[view.cities[seat.index()].board].name);
        return scene.text(line, &name, Style::SMALL.coloured(FAINT));
    }
    let told = deeds.iter().map(|deed| wording::deed_text(view, table, deed));
    scene.tip(line, || [t!("just-played")].into_iter().chain(told).collect());
    let width = (line.w + 2) / deeds.len() as i32;
    let is_shared = deeds.len() > 1;
    for deed in deeds {
        let place = line.cut_left(width - 2).inset(0, 2);
        line.cut_left(2);
        let card = deed.card.map(|card| livery(&view.catalog[card].colour.to_string()));
        if let Some((shade, _)) = &card {
            scene.fill(place, *shade, 4);
        }
        let mut inside = place.inset(3, 0);
        let ink = if card.is_some() { TEXT } else { MUTED };
        let sign = card.map_or_else(|| emblem(deed), |(_, sign)| sign);
        let is_clocks = log::by_the_clock(view, table, deed).is_some();
        let sign = if is_clocks { sprite("hourglass") } else { sign };
        let words = wording::deed(view, deed);
        let style = Style::SMALL.sized(11).coloured(ink);
        // Deeds that share the line may be left to their signs. Pointing tells them in full.
        if is_shared && SIGN + 4 + scene.width(&words, style) > inside.w {
            scene.sprite(inside.centred(SIGN, SIGN), sign);
            continue;
        }
        scene.sprite(inside.cut_left(SIGN).centred(SIGN, SIGN), sign);
        inside.cut_left(4);
        scene.squeezed_text(inside, &words, style);
    }
}

/// The picture of a deed that turned no card up.
pub(super) fn emblem(deed: &Deed) -> Sprite {
    sprite(match deed.act {
        Act::Sell => "coin",
        Act::Decline => "from-discard",
        _ => "stage",
    })
}
