//! A description of the whole window: what to paint, in order, and what a click on each part does.

use serde::Serialize;
use wargame_common::protocol::{MAX_CHAT_LENGTH, MAX_NAME_LENGTH};
use wargame_common::wargame::{Ground, Side};

use super::palette::{Colour, Livery, MUTED, TEXT};
use super::{Key, Point, Rect};
use crate::action::Action;

const MAX_TYPED_LENGTH: usize = 4096;
const MAX_MAP_NAME_LENGTH: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub(crate) size: i32,
    pub(crate) is_bold: bool,
    pub(crate) colour: Colour,
    pub(crate) align: Align,
}

impl Style {
    pub(crate) const BODY: Style = Style { size: 14, is_bold: false, colour: TEXT, align: Align::Left };
    pub(crate) const STRONG: Style = Style { is_bold: true, ..Style::BODY };
    pub(crate) const SMALL: Style = Style { size: 12, colour: MUTED, ..Style::BODY };
    pub(crate) const TITLE: Style = Style { size: 22, ..Style::STRONG };

    pub(crate) fn sized(self, size: i32) -> Style {
        Style { size, ..self }
    }

    pub(crate) fn coloured(self, colour: Colour) -> Style {
        Style { colour, ..self }
    }

    pub(crate) fn aligned(self, align: Align) -> Style {
        Style { align, ..self }
    }

    pub(crate) fn line_height(self) -> i32 {
        self.size * 3 / 2
    }
}

/// A vector drawing from `art/`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sprite {
    /// Its path, without the extension.
    pub(crate) name: String,
    pub(crate) livery: Livery,
    pub(crate) is_mirrored: bool,
    pub(crate) is_greyed: bool,
}

impl Sprite {
    pub(crate) fn new(name: String, owner: Option<Side>) -> Sprite {
        Sprite { name, livery: Livery::of(owner), is_mirrored: false, is_greyed: false }
    }

    pub(crate) fn mark(name: &str) -> Sprite {
        Sprite::new(format!("marks/{name}"), None)
    }

    /// A side's shape in its colour: a disc, or a square.
    pub(crate) fn emblem(side: Side) -> Sprite {
        Sprite::new(format!("marks/emblem-{side}"), Some(side))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Fill {
        rect: Rect,
        colour: Colour,
        radius: i32,
    },
    /// Darkens what is under it.
    Veil(Rect),
    /// One line, centred vertically. It is drawn as it is, never read as markup.
    Text {
        rect: Rect,
        text: String,
        style: Style,
    },
    Line {
        points: Vec<Point>,
        colour: Colour,
        width: i32,
    },
    Polygon {
        points: Vec<Point>,
        colour: Colour,
    },
    Sprite {
        rect: Rect,
        sprite: Sprite,
    },
    /// The part of a board's ground that shows in `visible`, when the whole board covers `board`.
    Terrain {
        ground: Ground,
        board: Rect,
        visible: Rect,
    },
    /// A whole board's ground at any size, in a flat colour for each terrain.
    Overview {
        ground: Ground,
        rect: Rect,
    },
    /// The tile of the terrain that has this code.
    Tile {
        code: String,
        rect: Rect,
    },
    Clip(Rect),
    Unclip,
}

/// A place to type in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Field {
    OwnName,
    /// In hotseat, of the second seat and on, from 0.
    OtherName(u8),
    Listen,
    Address,
    FileName,
    Chat,
    MapName,
    Seed,
}

impl Field {
    /// What is kept of typed or pasted text.
    pub(crate) fn fit(self, text: &str) -> String {
        let limit = match self {
            Field::OwnName | Field::OtherName(_) => MAX_NAME_LENGTH,
            Field::Chat => MAX_CHAT_LENGTH,
            Field::MapName => MAX_MAP_NAME_LENGTH,
            Field::Seed => {
                let digits: String = text.chars().filter(char::is_ascii_digit).take(20).collect();
                return if digits.len() == 20 && digits.parse::<u64>().is_err() { digits[..19].into() } else { digits };
            }
            Field::Listen | Field::Address | Field::FileName => MAX_TYPED_LENGTH,
        };
        text.chars().filter(|letter| !letter.is_control()).take(limit).collect()
    }
}

/// A part of the window that takes clicks. Without an action it only shields what is under it.
pub(crate) struct Spot {
    pub(crate) rect: Rect,
    pub(crate) label: String,
    pub(crate) action: Option<Action>,
    pub(crate) slide: Option<Slide>,
}

/// What pressing a part or dragging over it does, given where in it, from 0 to 1 each way.
pub(crate) type Slide = fn(Point) -> Action;

pub(crate) struct Scene {
    pub(crate) area: Rect,
    pub(crate) pointer: Option<Point>,
    pub(crate) shapes: Vec<Shape>,
    pub(crate) spots: Vec<Spot>,
    pub(crate) fields: Vec<(Field, Rect, String)>,
    pub(crate) on_enter: Option<Action>,
    pub(crate) on_escape: Option<Action>,
    /// What explains the thing under the pointer, with that thing's place.
    pub(crate) tip: Option<(Rect, Vec<String>)>,
    pub(crate) keys: Vec<(Key, Action)>,
    /// The open panel, to which the keyboard keeps.
    pub(crate) panel: Option<Rect>,
    /// Every part that has a tip.
    pub(crate) explained: Vec<Rect>,
    /// Whether a button or a field has the keyboard's focus, and so stands in for the pointer.
    pub(crate) has_focus: bool,
    /// The texts that did not fit.
    pub(crate) clipped: Vec<String>,
    pub(super) measure: fn(&str, Style) -> i32,
}

impl Scene {
    pub(crate) fn new(area: Rect, pointer: Option<Point>, measure: fn(&str, Style) -> i32) -> Scene {
        let (shapes, spots, fields, on_enter, on_escape, tip) = Default::default();
        let (keys, panel, explained, has_focus, clipped) = Default::default();
        Scene {
            area,
            pointer,
            shapes,
            spots,
            fields,
            on_enter,
            on_escape,
            tip,
            keys,
            panel,
            explained,
            has_focus,
            clipped,
            measure,
        }
    }

    pub(crate) fn spot_at(&self, point: Point) -> Option<&Spot> {
        self.spots.iter().rfind(|spot| spot.rect.contains(point))
    }

    pub(crate) fn is_hovered(&self, rect: Rect) -> bool {
        self.pointer.is_some_and(|pointer| rect.contains(pointer))
    }

    pub(crate) fn spot(&mut self, rect: Rect, label: &str, action: Option<Action>) {
        self.spots.push(Spot { rect, label: label.into(), action, slide: None });
    }

    pub(crate) fn slider(&mut self, rect: Rect, label: &str, slide: Slide) {
        self.spots.push(Spot { rect, label: label.into(), action: None, slide: Some(slide) });
    }

    pub(crate) fn fill(&mut self, rect: Rect, colour: Colour, radius: i32) {
        self.shapes.push(Shape::Fill { rect, colour, radius });
    }

    pub(crate) fn sprite(&mut self, rect: Rect, sprite: Sprite) {
        self.shapes.push(Shape::Sprite { rect, sprite });
    }

    pub(crate) fn width(&self, text: &str, style: Style) -> i32 {
        (self.measure)(text, style)
    }

    /// One line, cut with an ellipsis if it is too long.
    pub(crate) fn text(&mut self, rect: Rect, text: &str, style: Style) {
        let mut text = text.replace(char::is_control, " ");
        if self.width(&text, style) > rect.w {
            self.clipped.push(text.clone());
            text = format!("{}…", self.fitting(&text, rect.w - self.width("…", style), style));
        }
        self.shapes.push(Shape::Text { rect, text, style });
    }

    /// The longest start of the text that fits, and at least its first letter.
    fn fitting<'a>(&self, text: &'a str, width: i32, style: Style) -> &'a str {
        let ends: Vec<_> = text.char_indices().map(|(at, letter)| at + letter.len_utf8()).collect();
        let count = ends.partition_point(|end| self.width(&text[..*end], style) <= width);
        ends.get(count.saturating_sub(1)).map_or("", |end| &text[..*end])
    }

    /// Breaks text into lines, between words where it can.
    pub(crate) fn wrap(&self, text: &str, width: i32, style: Style) -> Vec<String> {
        let (mut lines, mut rest) = (Vec::new(), text);
        while self.width(rest, style) > width && !rest.is_empty() {
            let fitting = self.fitting(rest, width, style);
            let is_whole = rest[fitting.len()..].starts_with(' ');
            let end = fitting.rfind(' ').filter(|at| *at > 0 && !is_whole).unwrap_or(fitting.len());
            lines.push(rest[..end].to_owned());
            rest = rest[end..].trim_start_matches(' ');
        }
        lines.push(rest.to_owned());
        lines
    }

    /// Wrapped text, which takes its lines off the top of `area` for as long as they fit.
    pub(crate) fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style) {
        for line in self.wrap(text, area.w, style) {
            if area.h >= style.line_height() {
                self.text(area.cut_top(style.line_height()), &line, style);
            } else if !line.is_empty() {
                self.clipped.push(line);
            }
        }
    }

    /// Dims all that is there so far, and takes it out of reach.
    pub(crate) fn veil(&mut self) {
        self.shapes.push(Shape::Veil(self.area));
        self.spots.clear();
        self.fields.clear();
        (self.on_enter, self.on_escape, self.tip, self.panel, self.keys, self.explained) = Default::default();
        self.spot(self.area, "", None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_between_words_and_never_inside_a_letter() {
        let mut scene = Scene::new(Rect::default(), None, |text, _| text.chars().count() as i32);
        assert_eq!(scene.wrap("un été chaud ééééééééé", 6, Style::BODY), ["un été", "chaud", "éééééé", "ééé"]);
        assert_eq!(scene.wrap("ab", -5, Style::BODY), ["a", "b", ""]);
        scene.text(Rect { w: 4, ..Rect::default() }, "@é\néé", Style::BODY);
        assert!(matches!(&scene.shapes[0], Shape::Text { text, .. } if text == "@é …"));
    }
}
