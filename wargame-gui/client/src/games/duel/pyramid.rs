//! The cards of the age, each with its price for both players.

use wargame_common::duel::{CardId, Layout, Phase, Piece, Slot};

use super::faces::face;
use super::state::{Press, TableState};
use super::{tile, wording};
use crate::kit::Table;
use crate::kit::cards::PAPER;
use crate::kit::cards::icons::{livery, sprite};
use crate::ui::palette::{ADVICE, Colour, GOLD, NIGHT, TEXT, WARNING};
use crate::ui::{Action, Align, Key, Landmark, Rect, Scene, Shape, Style};

/// By age, the colour of the backs.
const BACKS: [Colour; 3] = [Colour(0x5c4030), Colour(0x27506e), Colour(0x4a3f78)];
/// The colours and signs of the cards in the cover and the backdrop.
const SAMPLE_FACES: [(&str, &str); 6] = [
    ("brown", "wood"),
    ("green", "duel/wheel"),
    ("red", "shield"),
    ("blue", "points"),
    ("yellow", "coin"),
    ("green", "duel/quill"),
];
const WIDEST_TILE: i32 = 176;
const TALLEST_TILE: i32 = 112;
const GAP: i32 = 4;

/// How many rows an age has.
fn rows_of_age(age: u8) -> i32 {
    Layout::places(age).last().map_or(1, |(row, _)| i32::from(row) + 1)
}

/// How many rows there are down to the last that has a card.
pub(super) fn rows_left(layout: &Layout) -> i32 {
    let places = Layout::places(layout.age()).zip(layout.slots());
    places.filter(|(_, slot)| **slot != Slot::Taken).map(|((row, _), _)| i32::from(row) + 1).max().unwrap_or(1)
}

/// How many rows get room.
pub(super) fn rows(state: &TableState) -> i32 {
    state.rows.unwrap_or_else(|| rows_of_age(state.view.age))
}

/// The place of each slot of an age, when so many of its rows fill the area.
fn places(area: Rect, age: u8, rows: i32) -> Vec<Rect> {
    let lefts = || Layout::places(age).filter(|(row, _)| i32::from(*row) < rows).map(|(_, left)| i32::from(left));
    let leftmost = lefts().min().unwrap_or(0);
    let halves = lefts().max().unwrap_or(0) + 2 - leftmost;
    let half = ((area.w + GAP) / halves).min(WIDEST_TILE / 2);
    let height = ((area.h + GAP) / rows).min(TALLEST_TILE);
    let whole = area.centred(half * halves - GAP, height * rows - GAP);
    let place = |(row, left): (u8, u8)| Rect {
        x: whole.x + (i32::from(left) - leftmost) * half,
        y: whole.y + i32::from(row) * height,
        w: 2 * half - GAP,
        h: height - GAP,
    };
    Layout::places(age).map(place).collect()
}

/// A card's price for each seat, and if it is accessible what taking it would uncover.
pub(super) fn circumstances(state: &TableState, card: CardId, table: &Table) -> Vec<String> {
    let position = &state.position;
    let prices = state.seats().map(|seat| wording::price_for(position.card_price(seat, card), seat, table));
    let is_accessible = position.layout.accessible().any(|(_, other)| other == card);
    let reach = if is_accessible { wording::uncovering(position, card) } else { t!("duel-covered") };
    prices.into_iter().chain([reach]).collect()
}

pub(super) fn draw(scene: &mut Scene, area: Rect, state: &TableState, table: &Table) {
    let layout = &state.position.layout;
    if layout.age() == 0 {
        return;
    }
    let places = places(area, layout.age(), rows(state));
    let accessible: Vec<_> = layout.accessible().collect();
    let pointed = accessible.iter().find(|(slot, _)| scene.is_hovered(places[*slot]));
    let picked = accessible.iter().find(|(_, card)| state.picked == Some(Piece::Card(*card)));
    if let Some((slot, _)) = pointed.or(picked) {
        for uncovered in layout.uncovered_by(*slot) {
            scene.fill(places[uncovered].inset(-2, -2), TEXT, 7);
        }
    }
    for (slot, (content, place)) in layout.slots().iter().zip(places).enumerate() {
        scene.landmark(Landmark::Slot(slot as u8), place);
        match *content {
            Slot::Taken => {}
            Slot::Back | Slot::GuildBack => draw_back(scene, place, layout.age(), *content == Slot::GuildBack),
            Slot::Up(card) => {
                let rank = accessible.iter().position(|(_, other)| *other == card);
                draw_card(scene, place, card, rank, state, table);
            }
        }
    }
}

fn draw_back(scene: &mut Scene, place: Rect, age: u8, is_guild: bool) {
    let (shade, sign) = livery("purple");
    scene.fill(place, if is_guild { shade } else { BACKS[usize::from(age) - 1] }, 5);
    if is_guild {
        scene.sprite(place.centred(24, 24), sign);
    } else {
        let style = Style::STRONG.sized(20).coloured(Colour(0xb9b2a4)).aligned(Align::Centre);
        scene.figure(place, &wording::numeral(age), style);
    }
    scene.tip(place, || vec![if is_guild { t!("duel-guild-back") } else { t!("duel-back") }]);
}

/// `rank` is its place among the accessible cards, if it is one.
fn draw_card(scene: &mut Scene, place: Rect, card: CardId, rank: Option<usize>, state: &TableState, table: &Table) {
    let mut face = face(card);
    face.picture.is_greyed = rank.is_none();
    let is_picked = state.picked == Some(card.into());
    let may_pick = state.may_choose() && state.view.phase == Phase::Cards;
    let glow = match rank {
        Some(_) if is_picked => Some((WARNING, 3)),
        Some(_) if state.is_advised(card.into()) => Some((ADVICE, 3)),
        Some(_) if state.was_played(card.into()) => Some((WARNING, 3)),
        Some(_) if may_pick => Some((GOLD, 1)),
        _ => None,
    };
    if let Some((colour, width)) = glow {
        scene.fill(place.inset(-width, -width), colour, 7);
    }
    let told = scene.texts.len();
    tile::draw(scene, place, &face, &state.seats().map(|seat| state.position.card_price(seat, card)));
    scene.texts.truncate(told);
    let words = [face.in_words(), circumstances(state, card, table)].concat();
    if let Some(rank) = rank {
        let pick = may_pick.then(|| Action::new(Press::Pick(card.into())));
        scene.spot(place, &face.name, pick.clone());
        scene.describe_spot(words[1..].join(" "));
        scene.mark_spot(is_picked);
        scene.bind(Key::Letter(char::from(b'1' + rank as u8)), pick);
    } else {
        scene.texts.push(words.join(" "));
    }
    scene.tip(place, || words);
}

/// Draws the colour and the sign of the card of this rank, in a picture that has no real cards.
fn draw_sample_face(scene: &mut Scene, place: Rect, rank: usize) {
    let (colour, icon) = SAMPLE_FACES[rank % SAMPLE_FACES.len()];
    let size = place.w.min(place.h) * 4 / 5;
    scene.fill(place, livery(colour).0, 4);
    scene.sprite(place.centred(size, size), sprite(icon));
}

/// A pyramid of colours, for the start screen. It needs none of the cards' pictures, which a page fetches late.
pub(super) fn draw_cover(scene: &mut Scene, area: Rect) {
    scene.fill(area, NIGHT, 0);
    if area.w > 3 * area.h {
        let mut strip = area.inset(2, 4);
        for rank in 0..SAMPLE_FACES.len() {
            draw_sample_face(scene, strip.cut_left(area.w / SAMPLE_FACES.len() as i32).inset(2, 0), rank);
        }
        return;
    }
    for (slot, ((row, _), place)) in Layout::places(1).zip(places(area.inset(6, 6), 1, rows_of_age(1))).enumerate() {
        if row % 2 == 0 {
            draw_sample_face(scene, place, slot);
        } else {
            scene.fill(place, BACKS[0], 4);
            scene.fill(place.centred(3, place.h / 2), PAPER, 0);
        }
    }
}

/// Cards laid out in rows, dimmed, over the whole window.
pub(super) fn draw_backdrop(scene: &mut Scene) {
    scene.fill(scene.area, NIGHT, 0);
    if !scene.is_compact {
        draw_spread(scene, scene.area);
    }
    scene.veil();
}

fn draw_spread(scene: &mut Scene, area: Rect) {
    const WIDTH: i32 = 128;
    const HEIGHT: i32 = 180;
    scene.shapes.push(Shape::Clip(area));
    for (row, y) in (area.y - HEIGHT / 3..area.bottom()).step_by(HEIGHT as usize).enumerate() {
        for (column, x) in (area.x - WIDTH / 3..area.right()).step_by(WIDTH as usize).enumerate() {
            draw_sample_face(scene, Rect { x, y, w: WIDTH, h: HEIGHT }.inset(12, 12), column + 2 * row);
        }
    }
    scene.shapes.push(Shape::Unclip);
}
