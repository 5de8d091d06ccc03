//! A card's face: whole, as a row of a phone's list, or as a strip in a city.

use super::icons::{self, Icon, Legend, livery, sprite};
use crate::ui::palette::{Colour, GOLD, NIGHT, TEXT};
use crate::ui::{Align, FINGER, Rect, Scene, Sprite, Style};
use crate::words;

/// The width that a whole card is drawn for.
pub(crate) const CARD_WIDTH: i32 = 134;
pub(crate) const PAPER: Colour = Colour(0xf1e8d4);
const MARGIN: Colour = Colour(0xddd0b2);
const INK: Colour = Colour(0x3a3226);
const CHAIN_LINE: i32 = 14;
/// Under this width, a card leaves its chains to its tip.
const NARROW: i32 = 124;
/// Under this width, a strip has no name.
const NAMELESS: i32 = 120;
/// The least width and height that a city gives to a strip with a name.
const NAMED_STRIP: (i32, i32) = (140, 19);
/// The height of a strip on a phone.
pub(crate) const COMPACT_STRIP: i32 = 30;

/// All that is printed on a card, a wonder or a token.
pub(crate) struct Face {
    pub(crate) name: String,
    pub(crate) picture: Sprite,
    /// A card's colour, or `wonder` or `token`.
    pub(crate) colour: String,
    pub(crate) cost: Vec<Legend>,
    /// Empty for what is never bought.
    pub(crate) cost_in_words: String,
    pub(crate) gives: Vec<Legend>,
    /// The names of the cards of which any one makes it free.
    pub(crate) chained_from: Vec<String>,
    /// The names of those that it makes free.
    pub(crate) chained_to: Vec<String>,
}

/// The picture of the card, the wonder or the token that has this English name.
pub(crate) fn illustration(name: &str) -> Sprite {
    Sprite::new(format!("cards/{}", name.to_lowercase().replace(' ', "-")))
}

/// The band at the foot of a card, which says what it is to the player.
pub(crate) struct Band {
    pub(crate) label: String,
    pub(crate) icons: Vec<Legend>,
    pub(crate) ground: Colour,
    pub(crate) ink: Colour,
    pub(crate) words: String,
}

impl Band {
    pub(crate) fn good(label: String, words: String) -> Band {
        Band { label, icons: Vec::new(), ground: Colour(0x8fe0a4), ink: NIGHT, words }
    }

    /// One that says nothing of a price.
    pub(crate) fn plain(label: String, words: String) -> Band {
        Band { label, icons: Vec::new(), ground: NIGHT, ink: PAPER, words }
    }

    pub(crate) fn dull(label: String, words: String) -> Band {
        Band { label, icons: Vec::new(), ground: Colour(0x3b2a30), ink: Colour(0xffc9c2), words }
    }

    /// What can be paid is on a light ground, and what cannot on a dark one.
    pub(crate) fn of_price(coins: u32, is_affordable: bool, words: String) -> Band {
        let icons = vec![Legend::one(Icon::Coins(coins), words.clone())];
        match coins {
            _ if !is_affordable => Band { icons, ..Band::dull(t!("price-dear"), words) },
            0 => Band::good(t!("price-free"), words),
            _ => Band { icons, ground: Colour(0xffe29a), ..Band::good(t!("price-pay"), words) },
        }
    }

    pub(crate) fn draw(&self, scene: &mut Scene, rect: Rect) {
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

impl Face {
    /// Its name and kind, then all that is on it.
    pub(crate) fn in_words(&self) -> Vec<String> {
        let mut lines = vec![format!("{}  ·  {}", self.name, t!("card-kind", colour = self.colour.as_str()))];
        lines.extend(self.gives.iter().map(|legend| legend.words.clone()));
        lines.extend(Some(self.cost_in_words.clone()).filter(|words| !words.is_empty()));
        if !self.chained_from.is_empty() {
            lines.push(t!("chain-from", list = words::either(self.chained_from.iter().cloned())));
        }
        if !self.chained_to.is_empty() {
            lines.push(t!("chain-to", list = words::all(self.chained_to.iter().cloned())));
        }
        lines
    }

    /// All that it and its band say, but for its name.
    pub(crate) fn described(&self, band: &Band) -> String {
        self.in_words().into_iter().skip(1).chain([band.words.clone()]).collect::<Vec<_>>().join(" ").trim().into()
    }

    pub(crate) fn draw(&self, scene: &mut Scene, rect: Rect, band: &Band) {
        let mut inside = rect;
        let (shade, sign) = livery(&self.colour);
        scene.fill(rect, PAPER, 8);
        scene.tip(rect, || self.in_words());
        let head = inside.cut_top(34);
        scene.fill(head, shade, 8);
        scene.fill(Rect { y: head.bottom() - 8, h: 8, ..head }, shade, 0);
        band.draw(scene, inside.cut_bottom(29).inset(if rect.w < NARROW { 2 } else { 4 }, 3));
        // A narrow card has its sign beside its cost, and leaves its whole head to its name.
        let is_narrow = rect.w < NARROW;
        if !is_narrow && inside.h >= 130 {
            self.draw_chains(scene, &mut inside);
        }
        scene.sprite(inside.cut_top((inside.h - 58).min(76)), self.picture.clone());
        let mut head = head.inset(5, 1);
        let mut cost = inside.cut_top(24);
        scene.fill(cost, MARGIN, 0);
        let badge = if is_narrow { cost.cut_left(20) } else { head.cut_left(22) };
        scene.fill(badge, shade, 0);
        scene.sprite(Rect { w: 18, ..badge }.centred(18, 18), sign);
        let style = if is_narrow { Style::BODY.sized(12).aligned(Align::Centre) } else { Style::STRONG.sized(12) };
        scene.label(if is_narrow { head.inset(-4, 0) } else { head }, &self.name, style);

        let ink = Style::BODY.coloured(INK).aligned(Align::Centre);
        if self.cost.is_empty() {
            scene.text(cost, &if is_narrow { "–".into() } else { t!("no-cost") }, ink.sized(11));
        } else {
            icons::row(scene, cost.inset(4, 0), &self.cost, ink.sized(21));
        }
        icons::row(scene, inside.inset(6, 0), &self.gives, ink.sized(inside.h.min(48) - 4));
        // Its words stand above the whole card, and so cover none of the hand.
        if let Some((subject, _)) = scene.tip.as_mut().filter(|(subject, _)| rect.contains(subject.centre())) {
            *subject = rect;
        }
    }

    /// Takes a line off the bottom of `area` for each card that makes this one free, or that it makes free.
    fn draw_chains(&self, scene: &mut Scene, area: &mut Rect) {
        let sources = self.chained_from.iter().map(|name| (name, "chain-from"));
        let links: Vec<_> = sources.chain(self.chained_to.iter().map(|name| (name, "chain-to"))).take(3).collect();
        for (name, sign) in links.into_iter().rev() {
            let mut line = area.cut_bottom(CHAIN_LINE).inset(5, 0);
            scene.sprite(line.cut_left(14), sprite(sign));
            line.cut_left(3);
            scene.squeezed_text(line, name, Style::BODY.sized(11).coloured(INK));
        }
    }

    /// One line: its sign, its name and what it gives.
    pub(crate) fn draw_strip(&self, scene: &mut Scene, rect: Rect, is_new: bool) {
        let (shade, sign) = livery(&self.colour);
        if is_new {
            scene.fill(rect.inset(-1, -1), GOLD, 5);
        }
        scene.fill(if is_new { rect.inset(1, 1) } else { rect }, shade, 4);
        let mut inside = rect.inset(3, 0);
        let size = (rect.h - 2).min(if scene.is_compact { 24 } else { 22 });
        if rect.w < NAMELESS {
            icons::row(scene, inside, &self.gives, Style::BODY.sized(size).aligned(Align::Centre));
        } else {
            scene.sprite(inside.cut_left(14).centred(14, 14), sign);
            inside.cut_left(4);
            let style = Style::BODY.sized(12).coloured(TEXT);
            let spare = (inside.w - scene.width(&self.name, style) - 3).max(inside.w / 3);
            let room = icons::width(scene, &self.gives, size).min(spare);
            icons::row(scene, inside.cut_right(room), &self.gives, Style::BODY.sized(size).aligned(Align::Right));
            scene.squeezed_text(inside, &self.name, style);
        }
        scene.tip(rect, || self.in_words());
    }

    /// As a phone lists it: its picture, its name over its cost and what it gives, and its band.
    pub(crate) fn draw_row(&self, scene: &mut Scene, rect: Rect, band: &Band) {
        let (shade, sign) = livery(&self.colour);
        scene.fill(rect, shade, 6);
        let mut row = rect.inset(2, 2);
        scene.sprite(row.cut_left(FINGER + 6), self.picture.clone());
        if !band.label.is_empty() {
            band.draw(scene, row.cut_right(98));
        }
        let mut middle = row.inset(4, 0);
        scene.line(middle.cut_top(18), &self.name, Style::BODY);
        scene.sprite(middle.cut_left(18).centred(14, 14).shifted(-2, 0), sign);
        let gives = middle.cut_right((icons::width(scene, &self.gives, 21) + 6).min(middle.w * 3 / 5));
        scene.fill(gives, PAPER, 5);
        icons::row(scene, gives.inset(2, 0), &self.gives, Style::BODY.coloured(INK).sized(21).aligned(Align::Centre));
        icons::row(scene, middle, &self.cost, Style::BODY.sized(19));
        scene.tip(rect, || self.in_words().into_iter().chain([band.words.clone()]).collect());
    }
}

/// The places of so many strips, column by column. Where their names would not fit, they are narrow.
pub(crate) fn strip_places(scene: &Scene, area: Rect, count: usize) -> impl Iterator<Item = Rect> + use<> {
    let count = (count as i32).max(1);
    let fewest_columns = if scene.is_compact { 1 } else { (area.w / NAMED_STRIP.0).clamp(1, 2) };
    let most_rows = (area.h / NAMED_STRIP.1).max(1);
    let columns = fewest_columns.max((count + most_rows - 1) / most_rows);
    let rows = (count + columns - 1) / columns;
    let w = (area.w + 4) / columns;
    let h = (area.h / rows).min(if scene.is_compact { COMPACT_STRIP } else { 27 });
    (0..count).map(move |rank| Rect { x: area.x + rank / rows * w, y: area.y + rank % rows * h, w: w - 4, h: h - 2 })
}

/// The places of so many whole cards, side by side in the middle of `area`.
pub(crate) fn card_places(area: Rect, count: usize) -> impl Iterator<Item = Rect> {
    const GAP: i32 = 6;
    let width = ((area.w + GAP) / count.max(1) as i32 - GAP).min(CARD_WIDTH + 16);
    let row = area.centred((width + GAP) * count as i32 - GAP, area.h);
    (0..count as i32).map(move |rank| Rect { x: row.x + rank * (width + GAP), w: width, ..row })
}

/// One page of the help: some cards as strips, each with its cost.
pub(crate) fn draw_deck(scene: &mut Scene, mut area: Rect, title: &str, faces: &[Face]) {
    let mut top = area.cut_top(28);
    scene.text(top.cut_left(200), title, Style::STRONG.coloured(GOLD));
    if !scene.is_compact {
        scene.text(top, &t!("table-cards-text"), Style::SMALL.aligned(Align::Right));
    }
    let columns = if scene.is_compact { 1 } else { 3 };
    let width = area.w / columns;
    for column in faces.chunks(faces.len().div_ceil(columns as usize)) {
        let mut place = area.cut_left(width);
        for face in column {
            let mut row = place.cut_top(30).inset(0, 2);
            icons::row(scene, row.cut_right(96).inset(4, 0), &face.cost, Style::BODY.sized(18));
            face.draw_strip(scene, row, false);
        }
    }
}
