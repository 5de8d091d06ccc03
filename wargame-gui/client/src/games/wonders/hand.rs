//! What lies in front of the player: the hand, what a wonder's power offers, the hand-over, or what was just played.

use wargame_common::wonders::{CardId, Choice, Own, Phase, Price, Side};

use super::state::TableState;
use super::{Press, cards, city, strip, wording};
use crate::kit::cards::icons::{Icon, Legend, sprite};
use crate::kit::cards::{Band, card_places};
use crate::kit::{Intent, Table};
use crate::ui::palette::{ADVICE, CARD, GOLD, GOOD, MUTED, NIGHT, PANEL, RAISED, WARNING};
use crate::ui::{Action, Align, Button, Key, Rect, Scene, Style};

pub(super) const PAGE: usize = 7;
const LIFT: i32 = 8;

/// The places of so many cards side by side, under the room that one needs to be lifted.
fn places(mut area: Rect, count: usize) -> impl Iterator<Item = Rect> {
    area.cut_top(LIFT);
    card_places(area, count)
}

pub(super) fn draw(scene: &mut Scene, area: Rect, state: &TableState, table: &Table) {
    let shelf = state.shelf();
    let view = &state.view;
    match (state.secrets(), state.chooser()) {
        (_, Some(own)) if view.phase == Phase::Sides => draw_sides(scene, area, state, own),
        (Some(own), chooser) if !shelf.is_empty() && view.phase != Phase::Over => {
            let shown: Vec<_> = shelf.into_iter().enumerate().skip(state.page * PAGE).take(PAGE).collect();
            let chosen =
                own.chosen.and_then(Choice::card).and_then(|chosen| shown.iter().find(|(_, card)| *card == chosen));
            for (place, &(rank, card)) in places(area, shown.len()).zip(&shown) {
                let is_picked = state.picked == Some(rank);
                let is_chosen = chosen == Some(&(rank, card));
                let place = if is_picked || is_chosen { place.shifted(0, 2 - LIFT) } else { place };
                let glow = match () {
                    () if is_picked || (is_chosen && state.shows_mistake()) => Some(WARNING),
                    () if is_chosen => Some(GOOD),
                    () if state.is_advised(card) => Some(ADVICE),
                    () => (chooser.is_some() && !state.is_replayed && scene.is_hovered(place)).then_some(MUTED),
                };
                if let Some(glow) = glow {
                    scene.fill(place.inset(-4, -4), glow, 12);
                }
                let face = cards::face(&view.catalog, card);
                let band = band(state, own, rank, card);
                face.draw(scene, place, &band);
                if is_chosen && !state.shows_mistake() {
                    scene.sprite(Rect { x: place.right() - 22, y: place.y + 40, w: 26, h: 26 }, sprite("chosen"));
                }
                let pick = chooser.filter(|_| !state.is_replayed).map(|_| Action::new(Press::Pick(rank)));
                scene.spot(place, &face.name, pick.clone());
                scene.describe_spot(face.described(&band));
                scene.mark_spot(is_picked || is_chosen);
                scene.bind(key_of(rank), pick);
            }
        }
        _ => draw_played(scene, area, state, table),
    }
}

/// The digit that picks the card of this rank.
pub(super) fn key_of(rank: usize) -> Key {
    Key::Letter(char::from(b'1' + (rank % PAGE) as u8))
}

pub(super) fn band(state: &TableState, own: &Own, rank: usize, card: CardId) -> Band {
    match state.view.phase {
        Phase::Guild => {
            let points = own.guilds[rank].1.0;
            let words = t!("guild-worth", count = points);
            Band {
                icons: vec![Legend::one(Icon::Points(points), words.clone())],
                ..Band::good(t!("price-worth"), words)
            }
        }
        Phase::Discards if state.chooser().is_some() => {
            match state.view.cities[own.seat.index()].cards.contains(card) {
                true => cards::price_band(&Price::Built),
                false => Band::good(t!("price-free"), t!("prompt-discards-text")),
            }
        }
        _ => other_use(state, own, rank).unwrap_or_else(|| cards::price_band(&own.hand[rank].price)),
    }
}

/// What the card of this rank has been chosen for, if that is not to be built.
fn other_use(state: &TableState, own: &Own, rank: usize) -> Option<Band> {
    let (label, card) = match own.chosen.filter(|_| state.picked.is_none())? {
        Choice::Sell { card } => (t!("band-sold"), card),
        Choice::Stage { card, .. } => (t!("band-staged"), card),
        _ => return None,
    };
    let chosen_rank = own.hand.iter().position(|offer| offer.card == card)?;
    (chosen_rank == rank).then(|| Band::plain(label.clone(), label))
}

/// Side by side, or on a phone one over the other.
pub(super) fn draw_sides(scene: &mut Scene, mut area: Rect, state: &TableState, own: &Own) {
    area.cut_top(LIFT);
    let Rect { w, h, .. } = area;
    let board = state.view.cities[own.seat.index()].board;
    for side in [Side::A, Side::B] {
        let place = if scene.is_compact { area.cut_top(h / 2).inset(0, 3) } else { area.cut_left(w / 2).inset(6, 0) };
        let choice = Choice::Side { side };
        if own.chosen == Some(choice) {
            scene.fill(place.inset(-2, -2), GOOD, 12);
        }
        scene.fill(place, PANEL, 10);
        let mut inside = place.inset(10, 8);
        scene.text(inside.cut_top(30), &t!("side-title", side = side.to_string()), Style::STRONG.sized(17));
        let button = Button::primary(t!("play-side", side = side.to_string()), Press::Choose(choice));
        let foot = inside.cut_bottom(scene.target(36));
        scene.button(
            foot,
            button.only_if(own.sides.contains(&side) && own.chosen != Some(choice) && !state.is_replayed),
        );
        scene.tip(foot, || Vec::from_iter((!own.sides.contains(&side)).then(|| t!("refused-side_forbidden"))));
        city::draw_side(scene, inside.centred(inside.w, (inside.h - 8).min(84)), &state.view.catalog, board, side);
    }
}

/// Each seat's last card, under the seat that played it.
fn draw_played(scene: &mut Scene, area: Rect, state: &TableState, table: &Table) {
    let view = &state.view;
    if view.last.is_empty() {
        return scene.text(area, &t!("nothing-played"), Style::BODY.coloured(MUTED).aligned(Align::Centre));
    }
    for (place, seat) in places(area, view.players().into()).zip(strip::order(state)) {
        let Some(deed) = view.last.iter().find(|deed| deed.seat == seat) else { continue };
        let band = Band { ground: RAISED, ..Band::plain(table.name(seat), wording::deed_text(view, table, deed)) };
        if let Some(card) = deed.card {
            cards::face(&view.catalog, card).draw(scene, place, &band);
            continue;
        }
        scene.fill(place, CARD, 8);
        let mut inside = place;
        band.draw(scene, inside.cut_bottom(30).inset(4, 3));
        scene.label(inside.cut_bottom(44), &wording::deed(view, deed), Style::SMALL.aligned(Align::Centre));
        scene.sprite(inside.centred(56, 56).shifted(0, 14), strip::emblem(deed));
    }
}

/// Stands between two players of a hotseat game. It is made from the next one's name, and from no secret.
pub(super) fn draw_hand_over(scene: &mut Scene, mut area: Rect, state: &TableState, table: &Table) {
    area.cut_top(LIFT);
    scene.fill(area, PANEL, 10);
    let fans = if area.w >= 1100 { vec![area.x + 60, area.right() - 280] } else { Vec::new() };
    let words_width = area.w - 24 - 290 * fans.len() as i32;
    for (rank, x) in fans.into_iter().flat_map(|x| (0..3).zip([x; 3])) {
        let back = Rect { x: x + rank * 56, y: area.y + 26, w: 106, h: area.h - 52 };
        scene.fill(back.inset(-2, -2), NIGHT, 10);
        scene.fill(back, RAISED, 8);
        scene.sprite(back.centred(52, 52), sprite("stage"));
    }
    let mut column = area.centred(words_width, 160);
    let centred = Style::BODY.coloured(MUTED).aligned(Align::Centre);
    if state.seat().is_none_or(|seat| !state.view.awaits.contains(&seat) || state.has_forfeited()) {
        return scene.label(column, &t!("computer-choosing"), centred.sized(17));
    }
    let style = Style::TITLE.sized(if scene.is_compact { 22 } else { 28 }).coloured(GOLD).aligned(Align::Centre);
    let title = t!("hand-over", name = table.name(state.centre()));
    scene.announce(&title);
    scene.label(column.cut_top(54), &title, style);
    scene.label(column.cut_top(38), &t!("hand-over-cards"), centred);
    scene.button(column.centred(220, 44), Button::primary(t!("ready"), Intent::TakeOver));
    scene.on_enter = Some(Action::new(Intent::TakeOver));
}
