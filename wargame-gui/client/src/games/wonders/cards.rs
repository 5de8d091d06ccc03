//! A card's face, whole or as a strip in a city.

use wargame_common::wonders::{CardId, Catalog, Coins, Price};

use super::icons::{self, Icon, Legend, livery, sprite};
use super::wording;
use crate::ui::palette::{Colour, GOLD, NIGHT, TEXT};
use crate::ui::{Align, FINGER, Rect, Scene, Style};
use crate::words::named;

pub(super) const WIDTH: i32 = 134;
pub(super) const PAPER: Colour = Colour(0xf1e8d4);
const MARGIN: Colour = Colour(0xddd0b2);
const INK: Colour = Colour(0x3a3226);
/// The room for a name in a phone's list.
const NAME_WIDTH: i32 = 160;
const CHAIN_LINE: i32 = 14;
/// Under this width, a card leaves its chains to its tip.
const NARROW: i32 = 124;
/// Under this width, a card in a city has no name.
const NAMELESS: i32 = 120;

/// The band at the foot of a card, which says what it is to the player.
pub(super) struct Band {
    pub(super) label: String,
    pub(super) icons: Vec<Legend>,
    pub(super) ground: Colour,
    pub(super) ink: Colour,
    pub(super) words: String,
}

impl Band {
    pub(super) fn good(label: String, words: String) -> Band {
        Band { label, icons: Vec::new(), ground: Colour(0x8fe0a4), ink: NIGHT, words }
    }

    pub(super) fn dull(label: String, words: String) -> Band {
        Band { label, icons: Vec::new(), ground: Colour(0x3b2a30), ink: Colour(0xffc9c2), words }
    }

    /// What can be built is on a light ground, and what cannot on a dark one.
    pub(super) fn of(price: &Price, is_stage: bool) -> Band {
        let words = wording::price(price, is_stage);
        let coins = |coins: Coins| vec![Legend::one(Icon::Coins(coins.0), words.clone())];
        match (price, price.cheapest()) {
            (Price::Chain, _) => Band::good(t!("price-chain"), words),
            (_, Some(Coins(0))) => Band::good(t!("price-free"), words),
            (_, Some(least)) => {
                Band { icons: coins(least), ground: Colour(0xffe29a), ..Band::good(t!("price-pay"), words) }
            }
            (Price::TooDear { price }, _) => Band { icons: coins(*price), ..Band::dull(t!("price-dear"), words) },
            (Price::Lacks { missing }, _) => {
                Band { icons: Legend::amounts(*missing, |_| words.clone()), ..Band::dull(t!("price-lacks"), words) }
            }
            _ => Band::dull(t!("price-built"), words),
        }
    }

    pub(super) fn draw(&self, scene: &mut Scene, rect: Rect) {
        scene.fill(rect, self.ground, 5);
        let bold = Style::STRONG.sized(12).coloured(self.ink);
        let least_icons = if self.icons.is_empty() { 0 } else { 20 };
        let is_tight = scene.width(&self.label, bold) + least_icons > rect.w - 6;
        let style = if is_tight { Style { is_bold: false, ..bold.sized(11) } } else { bold };
        let size = (rect.h - 4).min(24);
        let label = scene.width(&self.label, style).min(rect.w - 2);
        let icons = if self.icons.is_empty() { 0 } else { icons::width(scene, &self.icons, size) + 4 };
        let mut inside = rect.centred((label + icons).min(rect.w - 2), rect.h);
        scene.label(inside.cut_left(label), &self.label, style.aligned(Align::Centre));
        icons::row(scene, inside, &self.icons, style.sized(size).aligned(Align::Right));
        scene.tip(rect, || vec![self.words.clone()]);
    }
}

pub(super) fn draw(scene: &mut Scene, rect: Rect, catalog: &Catalog, id: CardId, band: &Band) {
    let card = &catalog[id];
    let mut inside = rect;
    let (shade, sign) = livery(card.colour);
    scene.fill(rect, PAPER, 8);
    let head = inside.cut_top(38);
    scene.fill(head, shade, 8);
    scene.fill(Rect { y: head.bottom() - 8, h: 8, ..head }, shade, 0);
    scene.tip(head, || wording::card(catalog, id));
    let mut head = head.inset(5, 3);
    // A narrow card has its sign beside its cost, and leaves its whole head to its name.
    let is_narrow = rect.w < NARROW;
    let mut cost = inside.cut_top(28);
    scene.fill(cost, MARGIN, 0);
    let badge = if is_narrow { cost.cut_left(20) } else { head.cut_left(22) };
    scene.fill(badge, shade, 0);
    scene.sprite(Rect { w: 18, ..badge }.centred(18, 18), sign);
    let name = named(&card.name);
    let style = if is_narrow { Style::BODY.sized(12).aligned(Align::Centre) } else { Style::STRONG.sized(12) };
    scene.label(if is_narrow { head.inset(-4, 0) } else { head }, &name, style);

    let ink = Style::BODY.coloured(INK).aligned(Align::Centre);
    match Legend::cost(card.cost) {
        legends if legends.is_empty() => {
            scene.text(cost, &if is_narrow { "–".into() } else { t!("no-cost") }, ink.sized(11))
        }
        legends => icons::row(scene, cost.inset(4, 0), &legends, ink.sized(23)),
    }
    band.draw(scene, inside.cut_bottom(30).inset(if is_narrow { 2 } else { 4 }, 3));
    if !is_narrow {
        draw_chains(scene, &mut inside, catalog, id);
    }
    icons::row(scene, inside.inset(6, 0), &Legend::effects(&card.gives), ink.sized(inside.h.min(54) - 8));
    // Its words stand above the whole card, and so cover none of the hand.
    if let Some((subject, _)) = scene.tip.as_mut().filter(|(subject, _)| rect.contains(subject.centre())) {
        *subject = rect;
    }
}

/// Takes a line off the bottom of `area` for each card that makes this one free, or that it makes free.
fn draw_chains(scene: &mut Scene, area: &mut Rect, catalog: &Catalog, id: CardId) {
    let links = catalog
        .chained_from(id)
        .iter()
        .map(|card| (card, true))
        .chain(catalog.chained_to(id).iter().map(|card| (card, false)));
    for (card, is_source) in links.take(3).collect::<Vec<_>>().into_iter().rev() {
        let mut line = area.cut_bottom(CHAIN_LINE).inset(5, 0);
        let name = named(&catalog[card].name);
        let list = name.as_str();
        scene.tip(line, || vec![if is_source { t!("chain-from", list = list) } else { t!("chain-to", list = list) }]);
        scene.sprite(line.cut_left(14), sprite(if is_source { "chain-from" } else { "chain-to" }));
        line.cut_left(3);
        scene.squeezed_text(line, &name, Style::BODY.sized(11).coloured(INK));
    }
}

/// One line: the card's sign, its name and what it gives.
pub(super) fn draw_strip(scene: &mut Scene, rect: Rect, catalog: &Catalog, id: CardId, is_new: bool) {
    let (shade, sign) = livery(catalog[id].colour);
    if is_new {
        scene.fill(rect.inset(-1, -1), GOLD, 5);
    }
    scene.fill(if is_new { rect.inset(1, 1) } else { rect }, shade, 4);
    let mut inside = rect.inset(3, 0);
    let size = (rect.h - 2).min(if scene.is_compact { 24 } else { 22 });
    let effects = Legend::effects(&catalog[id].gives);
    if rect.w < NAMELESS {
        icons::row(scene, inside, &effects, Style::BODY.sized(size).aligned(Align::Centre));
    } else {
        scene.sprite(inside.cut_left(14).centred(14, 14), sign);
        inside.cut_left(4);
        let name = named(&catalog[id].name);
        let style = Style::BODY.sized(12).coloured(TEXT);
        let spare = (inside.w - scene.width(&name, style) - 3).max(inside.w / 3);
        let room = icons::width(scene, &effects, size).min(spare);
        icons::row(scene, inside.cut_right(room), &effects, Style::BODY.sized(size).aligned(Align::Right));
        scene.squeezed_text(inside, &name, style);
    }
    scene.tip(rect, || wording::card(catalog, id));
}

/// A card as a phone lists it: its name over its cost, what it gives, and its band.
pub(super) fn draw_row(scene: &mut Scene, rect: Rect, catalog: &Catalog, id: CardId, band: &Band) {
    let card = &catalog[id];
    let (shade, sign) = livery(card.colour);
    scene.fill(rect, PAPER, 6);
    let mut row = rect;
    band.draw(scene, row.cut_right(104).inset(2, 3));
    let ink = Style::BODY.coloured(INK).sized(28).aligned(Align::Centre);
    let name = named(&card.name);
    let name_width = NAME_WIDTH.max(scene.width(&name, Style::BODY) + 8).min(row.w - FINGER);
    icons::row(scene, row.cut_right(row.w - name_width).inset(3, 0), &Legend::effects(&card.gives), ink);
    scene.fill(row, shade, 6);
    let mut head = row.inset(4, 1);
    scene.line(head.cut_top(21), &name, Style::BODY);
    scene.sprite(head.cut_left(20).centred(16, 16).shifted(-2, 0), sign);
    icons::row(scene, head, &Legend::cost(card.cost), Style::BODY.sized(19));
    scene.tip(rect, || described(catalog, id, band));
}

/// A card's name, and then all that it and its band say.
pub(super) fn described(catalog: &Catalog, id: CardId, band: &Band) -> Vec<String> {
    wording::card(catalog, id).into_iter().chain([band.words.clone()]).collect()
}
