//! What is laid out to pick from in place of the pyramid: wonders, tokens, or the cards of a city or of the pile.

use wargame_common::duel::Piece;

use super::faces::{face, price_band};
use super::state::{Press, TableState};
use crate::kit::cards::{Band, card_places, strip_places};
use crate::ui::palette::{ADVICE, WARNING};
use crate::ui::{Action, FINGER, Key, Rect, Scene};

/// More than so many are strips, and not whole cards.
const MOST_CARDS: usize = 5;
const CARD_HEIGHT: i32 = 214;
const ROW: i32 = FINGER + 4;

/// A wonder has its price for the chooser. All else is free.
pub(super) fn band(state: &TableState, piece: Piece) -> Band {
    match piece {
        Piece::Wonder(wonder) if state.burying.is_some() => {
            price_band(state.position.wonder_price(state.position.chooser, wonder))
        }
        _ if state.may_choose() => Band::plain(t!("duel-offer", phase = state.view.phase.to_string()), String::new()),
        _ => Band::plain(t!("duel-on-offer"), String::new()),
    }
}

/// The height of the list on a phone.
pub(super) fn compact_height(state: &TableState) -> i32 {
    ROW * state.offers().len() as i32
}

pub(super) fn draw(scene: &mut Scene, area: Rect, state: &TableState) {
    let offers = state.offers();
    let are_whole = offers.len() <= MOST_CARDS;
    let places: Vec<_> = match are_whole {
        _ if scene.is_compact => {
            (0..offers.len() as i32).map(|rank| Rect { y: area.y + rank * ROW, h: FINGER, ..area }).collect()
        }
        true => card_places(area.centred(area.w, CARD_HEIGHT.min(area.h - 8)), offers.len()).collect(),
        false => strip_places(scene, area.inset(4, 4), offers.len()).collect(),
    };
    for ((rank, piece), place) in offers.into_iter().enumerate().zip(places) {
        let face = face(piece);
        let band = band(state, piece);
        let is_picked = state.picked == Some(piece);
        let is_advised = state.is_advised(piece) && !is_picked;
        if is_picked || is_advised || state.was_played(piece) {
            scene.fill(place.inset(-3, -3), if is_advised { ADVICE } else { WARNING }, 9);
        }
        match are_whole {
            _ if scene.is_compact => face.draw_row(scene, place, &band),
            true => face.draw(scene, place, &band),
            false => face.draw_strip(scene, place, false),
        }
        let pick = state.may_choose().then(|| Action::new(Press::Pick(piece)));
        scene.spot(place, &face.name, pick.clone());
        scene.describe_spot(face.described(&band));
        scene.mark_spot(is_picked);
        if let Some(digit) = char::from_digit(rank as u32 + 1, 10) {
            scene.bind(Key::Letter(digit), pick);
        }
    }
}
