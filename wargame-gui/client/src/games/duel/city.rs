//! One city: its coins and points, what it makes, its symbols, its wonders and its cards.

use wargame_common::duel::{City, Phase, Piece, Resource, SYMBOLS_TO_WIN, Symbol, WonderId};
use wargame_common::game::Seat;

use super::faces::{self, face};
use super::state::{Press, Sheet, TableState};
use super::{tile, wording};
use crate::kit::Table;
use crate::kit::cards::icons::{self, Legend, sprite};
use crate::kit::cards::{COMPACT_STRIP, strip_places};
use crate::ui::palette::{BAD, CARD, GOLD, MUTED, NIGHT, PANEL, TEXT, WARNING};
use crate::ui::{Action, Align, Landmark, Rect, Scene, Style};
use crate::words::countdown;

const LINE: i32 = 26;
const WONDER_HEIGHT: i32 = 48;
/// The height of a card's strip, under four wonders that each have a line.
const ROOMY_STRIP: i32 = 22;
/// The height of a city on a phone's table.
pub(super) const SUMMARY_HEIGHT: i32 = 3 * LINE + 8;

fn wonders(city: &City) -> impl Iterator<Item = WonderId> + use<> {
    (city.wonders | city.unbuilt).iter()
}

/// Its tokens, and then its cards by colour.
fn holdings(city: &City) -> Vec<Piece> {
    let mut cards: Vec<_> = city.cards.iter().collect();
    cards.sort_by_key(|id| id.card().colour);
    city.tokens.iter().map(Piece::Token).chain(cards.into_iter().map(Piece::Card)).collect()
}

/// The place of the wonder of this rank, of the four that share `area`.
fn quarter(area: Rect, rank: usize) -> Rect {
    let rank = rank as i32;
    let w = (area.w + 4) / 2;
    let h = (area.h + 4) / 2;
    Rect { x: area.x + rank % 2 * w, y: area.y + rank / 2 * h, w: w - 4, h: h - 4 }
}

/// Gives the room inside. The city of the seat that chooses has a golden edge.
fn draw_ground(scene: &mut Scene, rect: Rect, seat: Seat, state: &TableState) -> Rect {
    let ground = if seat == state.home { CARD } else { PANEL };
    scene.fill(rect, if state.view.awaits.contains(&seat) { GOLD } else { ground }, 10);
    scene.fill(rect.inset(1, 1), ground, 9);
    scene.landmark(Landmark::City(seat.0), rect);
    rect.inset(6, 4)
}

/// The height at which [`draw`] has a line for each card, on a phone.
pub(super) fn compact_height(city: &City) -> i32 {
    SUMMARY_HEIGHT + 4 * WONDER_HEIGHT + 16 + COMPACT_STRIP * holdings(city).len() as i32
}

pub(super) fn draw(scene: &mut Scene, rect: Rect, seat: Seat, state: &TableState, table: &Table) {
    let city = state.position.city(seat);
    let mut inside = draw_ground(scene, rect, seat, state);
    draw_standing(scene, &mut inside, seat, state, table);
    inside.cut_top(4);
    let holdings = holdings(city);
    let has_lines = inside.h >= 4 * WONDER_HEIGHT + ROOMY_STRIP * holdings.len() as i32;
    let mut gallery = inside.cut_top(WONDER_HEIGHT * if has_lines { 4 } else { 2 });
    for (rank, wonder) in wonders(city).enumerate() {
        let place = if has_lines { gallery.cut_top(WONDER_HEIGHT).inset(0, 2) } else { quarter(gallery, rank) };
        draw_wonder(scene, place, has_lines, wonder, seat, state, table);
    }
    inside.cut_top(6);
    let newest = state.view.last.and_then(|last| last.choice.piece());
    for (place, piece) in strip_places(scene, inside, holdings.len()).zip(holdings) {
        face(piece).draw_strip(scene, place, newest == Some(piece));
    }
}

/// A city without its cards, as a button that opens it.
pub(super) fn draw_summary(scene: &mut Scene, rect: Rect, seat: Seat, state: &TableState, table: &Table) {
    let city = state.position.city(seat);
    let mut inside = draw_ground(scene, rect, seat, state);
    let gallery = inside.cut_right(84);
    inside.cut_right(4);
    let told = scene.texts.len();
    draw_standing(scene, &mut inside, seat, state, table);
    for (rank, wonder) in wonders(city).enumerate() {
        let place = quarter(gallery, rank);
        let face = face(wonder);
        scene.sprite(place, face.picture.clone());
        if city.wonders.contains(wonder) {
            scene.sprite(place.centred(22, 22), sprite("chosen"));
        }
        scene.tip(place, || face.in_words());
    }
    let description = scene.texts.split_off(told).join(" ");
    scene.spot(rect, &table.name(seat), Some(Action::new(Press::Open(Sheet::City(seat)))));
    scene.describe_spot(description);
}

/// Takes three lines off the top of `area`.
fn draw_standing(scene: &mut Scene, area: &mut Rect, seat: Seat, state: &TableState, table: &Table) {
    let city = state.position.city(seat);
    let points = state.view.scores[seat.index()].total();
    let figures = [
        Legend::figure("coin", city.coins.to_string(), t!("duel-has-coins", coins = wording::coins(city.coins))),
        Legend::figure("points", points.to_string(), t!("has-points", count = points)),
    ];
    let mut top = area.cut_top(LINE);
    let place = top.cut_right(icons::width(scene, &figures, 23));
    let name = table.name(seat);
    scene.squeezed_text(top, &name, Style::STRONG.coloured(if seat == state.home { GOLD } else { TEXT }));
    scene.tip(top, || vec![name]);
    icons::row(scene, place, &figures, Style::BODY.sized(23));

    let units = std::array::from_fn(|rank| city.makes(Resource::ALL[rank]));
    let mut supply = faces::amounts(units, |list| t!("gives-makes", list = list));
    supply.extend(city.effects().flat_map(faces::sources));
    let line = area.cut_top(LINE).inset(0, 1);
    scene.fill(line, NIGHT, 5);
    if supply.is_empty() {
        scene.text(line.inset(5, 0), &t!("duel-makes-nothing"), Style::SMALL);
    }
    icons::row(scene, line.inset(3, 0), &supply, Style::BODY.sized(21));

    let mut line = area.cut_top(LINE);
    draw_symbols(scene, line.cut_left(SYMBOLS_TO_WIN as i32 * 24), city);
    let is_away = table.chair(seat).is_some_and(|chair| chair.away) && state.view.phase != Phase::Over;
    let clock = table.time_left(seat).map(|left| (countdown(left), if left.as_secs() < 10 { BAD } else { GOLD }));
    if let Some((note, colour)) = clock.or(is_away.then(|| (t!("seat-away"), WARNING))) {
        scene.text(line, &note, Style::STRONG.sized(12).coloured(colour).aligned(Align::Right));
    }
}

/// Six sockets, which fill as the city gains different symbols.
fn draw_symbols(scene: &mut Scene, area: Rect, city: &City) {
    let mut owned = Symbol::ALL.iter().copied().filter(|symbol| city.copies_of(*symbol) > 0);
    let words = t!("duel-has-symbols", count = city.symbols());
    scene.texts.push(words.clone());
    scene.tip(area, || vec![words.clone()]);
    let mut row = area;
    for _ in 0..SYMBOLS_TO_WIN {
        let socket = row.cut_left(24).centred(22, 22);
        scene.fill(socket, NIGHT, 11);
        match owned.next().map(faces::symbol) {
            Some(legend) => {
                legend.icons[0].draw(scene, socket, 22, TEXT);
                scene.tip(socket, || vec![words.clone(), legend.words]);
            }
            None => scene.fill(socket.centred(4, 4), MUTED, 2),
        }
    }
}

fn draw_wonder(
    scene: &mut Scene,
    place: Rect,
    is_line: bool,
    wonder: WonderId,
    seat: Seat,
    state: &TableState,
    table: &Table,
) {
    let face = face(wonder);
    let price = state.position.city(seat).unbuilt.contains(wonder).then(|| state.position.wonder_price(seat, wonder));
    let standing = price.map_or_else(|| t!("duel-wonder-built"), |price| wording::price_for(price, seat, table));
    scene.texts.push(format!("{}. {standing}", face.name));
    if price.is_none() {
        scene.fill(place.inset(-1, -1), GOLD, 6);
    }
    if is_line {
        tile::draw_line(scene, place, &face, price);
    } else {
        tile::draw(scene, place, &face, price.as_slice());
    }
    if price.is_none() {
        scene.sprite(Rect { w: 18, h: 18, ..place }, sprite("chosen"));
    }
    scene.tip(place, || face.in_words().into_iter().chain([standing]).collect());
}
