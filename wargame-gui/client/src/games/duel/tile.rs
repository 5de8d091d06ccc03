//! A card, a wonder or a token in a small place: its picture, what it gives, and what it would cost.

use wargame_common::duel::Price;

use super::faces::price_band;
use crate::kit::cards::Face;
use crate::kit::cards::icons::{self, Icon, livery, picture};
use crate::ui::palette::{Colour, TEXT};
use crate::ui::{Align, Rect, Scene, Style};

const NAME_LINE: i32 = 15;
const PRICE_LINE: i32 = 20;
/// With less room than this under its name, what a card gives is beside its picture, and not over it.
const STACK_HEIGHT: i32 = 47;

/// `prices` are side by side, and the first has the most room. A tile whose picture is greyed is half as bright.
pub(super) fn draw(scene: &mut Scene, rect: Rect, face: &Face, prices: &[Price]) {
    let (shade, _) = livery(&face.colour);
    scene.fill(rect, if face.picture.is_greyed { Colour(shade.0 >> 1 & 0x7f7f7f) } else { shade }, 5);
    let mut inside = rect.inset(2, 2);
    let is_wide = rect.w * 10 >= rect.h * 16;
    if is_wide {
        scene.sprite(inside.cut_left(inside.h.min(inside.w * 2 / 5)), face.picture.clone());
        inside.cut_left(2);
    }
    if !prices.is_empty() {
        draw_prices(scene, inside.cut_bottom(PRICE_LINE.min(inside.h / if is_wide { 2 } else { 3 })), prices);
        inside.cut_bottom(1);
    }
    let has_name = !scene.is_compact && inside.h >= if is_wide { 34 } else { 42 };
    if has_name {
        draw_name(scene, &mut inside, &face.name, Align::Centre);
    }
    let gives = match has_name && inside.h < STACK_HEIGHT {
        _ if is_wide => inside,
        true => inside.cut_right(inside.w * 11 / 20),
        false => inside.cut_top((inside.h / 2).min(25)),
    };
    icons::row(scene, gives, &face.gives, Style::BODY.sized((gives.h - 1).min(28)).aligned(Align::Centre));
    if !is_wide {
        scene.sprite(inside, face.picture.clone());
    }
}

/// With more width, it has its name, and with a `price` also the resources that it takes.
pub(super) fn draw_line(scene: &mut Scene, rect: Rect, face: &Face, price: Option<Price>) {
    scene.fill(rect, livery(&face.colour).0, 5);
    let mut inside = rect.inset(2, 2);
    let mut picture = inside.cut_left(inside.h);
    scene.sprite(picture, face.picture.clone());
    inside.cut_left(5);
    let mut top = inside.cut_top(inside.h / 2);
    let icon = Style::BODY.sized(inside.h - 1);
    let gives = inside.cut_right(icons::width(scene, &face.gives, icon.size).min(inside.w / 2));
    icons::row(scene, gives, &face.gives, icon.aligned(Align::Right));
    if let Some(price) = price {
        draw_prices(scene, picture.cut_bottom(18), &[price]);
        inside.cut_right(8);
        icons::row(scene, inside, &face.cost, icon);
    }
    draw_name(scene, &mut top, &face.name, Align::Left);
}

/// Takes a line off the top of `area`, unless the name would be too small to read there. The tip has it anyway.
fn draw_name(scene: &mut Scene, area: &mut Rect, name: &str, align: Align) {
    let style = |size| Style::BODY.sized(size).aligned(align);
    if let Some(size) = (10..=12).rfind(|size| scene.width(name, style(*size)) <= area.w) {
        scene.line(area.cut_top(NAME_LINE), name, style(size));
    }
}

fn draw_prices(scene: &mut Scene, mut row: Rect, prices: &[Price]) {
    for (rank, price) in prices.iter().enumerate() {
        let place = row.cut_left(if rank + 1 < prices.len() { row.w * 11 / 20 } else { row.w });
        row.cut_left(2);
        let band = price_band(*price);
        scene.fill(place, band.ground, 4);
        if *price == Price::Chain {
            picture("chain-from").draw(scene, place, place.h - 2, TEXT);
            continue;
        }
        let number = price.total().to_string();
        let style =
            Style { is_bold: rank == 0, ..Style::BODY.sized(place.h - 5).coloured(band.ink).aligned(Align::Centre) };
        let width = scene.figure_width(&number, style);
        let has_coin = place.w >= width + 18;
        let mut content = place.centred(width + if has_coin { 14 } else { 0 }, place.h);
        if has_coin {
            Icon::Picture("coin".into()).draw(scene, content.cut_right(12), 12, TEXT);
        }
        scene.figure(Rect { w: width, ..content }, &number, style);
    }
}
