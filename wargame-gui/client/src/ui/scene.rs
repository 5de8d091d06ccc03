//! A description of the whole window: what to paint, in order, and what a click on each part does.

use std::rc::Rc;

use super::palette::Colour;
use super::{Action, Field, Key, Painting, Picture, Point, Rect, Source, Sprite, Style};

/// One thing to paint.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Shape {
    /// A rectangle of one colour, whose corners are rounded by `radius`.
    Fill { rect: Rect, colour: Colour, radius: i32 },
    /// Darkens what is under it.
    Veil(Rect),
    /// One line, centred vertically in `rect`. It is drawn as it is, never read as markup.
    Text { rect: Rect, text: String, style: Style },
    /// A line through `points`, with round ends and joints.
    Line { points: Vec<Point>, colour: Colour, width: i32 },
    /// A filled convex polygon.
    Polygon { points: Vec<Point>, colour: Colour },
    /// Pixels that cover `rect`. [`App::rasterise`](crate::App::rasterise) gives them.
    Raster { rect: Rect, picture: Picture },
    /// Nothing is painted outside this, until the next `Unclip`.
    Clip(Rect),
    /// Ends the last `Clip`.
    Unclip,
}

/// A part of the window that takes clicks. Without an action it only shields what is under it.
pub struct Spot {
    /// Where it is.
    pub rect: Rect,
    /// What the player knows it by.
    pub label: String,
    pub(crate) action: Option<Action>,
    pub(crate) slide: Option<Slide>,
}

impl Spot {
    /// Whether pressing it does anything.
    pub fn is_enabled(&self) -> bool {
        self.action.is_some() || self.slide.is_some()
    }
}

/// What pressing a part or dragging over it does, given where in it, from 0 to 1 each way.
pub(crate) type Slide = fn(Point) -> Action;

/// The whole window at one moment.
pub struct Scene {
    pub(crate) area: Rect,
    /// Where the pointer is, or the middle of what stands in for it.
    pub pointer: Option<Point>,
    /// What to paint, from the bottom up.
    pub shapes: Vec<Shape>,
    /// What takes clicks, from the bottom up.
    pub spots: Vec<Spot>,
    /// Each place to type in, with its text.
    pub fields: Vec<(Field, Rect, String)>,
    pub(crate) on_enter: Option<Action>,
    pub(crate) on_escape: Option<Action>,
    /// What explains the thing under the pointer, with that thing's place.
    pub tip: Option<(Rect, Vec<String>)>,
    pub(crate) keys: Vec<(Key, Action)>,
    /// The open panel, to which the keyboard keeps.
    pub(crate) panel: Option<Rect>,
    /// Every part that has a tip.
    pub(crate) explained: Vec<Rect>,
    /// Whether a button or a field has the keyboard's focus, and so stands in for the pointer.
    pub has_focus: bool,
    /// Whether a dialog will be drawn over what is being drawn now, which should then show none of its own.
    pub(crate) is_covered: bool,
    /// The texts that did not fit.
    pub clipped: Vec<String>,
    pub(super) measure: fn(&str, Style) -> i32,
}

impl Scene {
    pub(crate) fn new(area: Rect, pointer: Option<Point>, measure: fn(&str, Style) -> i32) -> Scene {
        Scene {
            area,
            pointer,
            shapes: Vec::new(),
            spots: Vec::new(),
            fields: Vec::new(),
            on_enter: None,
            on_escape: None,
            tip: None,
            keys: Vec::new(),
            panel: None,
            explained: Vec::new(),
            has_focus: false,
            is_covered: false,
            clipped: Vec::new(),
            measure,
        }
    }

    /// What a click here lands on.
    pub fn spot_at(&self, point: Point) -> Option<&Spot> {
        self.spots.iter().rfind(|spot| spot.rect.contains(point))
    }

    /// Whether the pointer is in this place.
    pub fn is_hovered(&self, rect: Rect) -> bool {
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
        self.shapes.push(Shape::Raster { rect, picture: Picture(Source::Sprite(sprite)) });
    }

    pub(crate) fn painting(&mut self, rect: Rect, painting: impl Painting) {
        self.shapes.push(Shape::Raster { rect, picture: Picture(Source::Painting(Rc::new(painting))) });
    }

    /// Gives Escape an action, unless something that was drawn earlier has taken it.
    pub(crate) fn escape_falls_back_on(&mut self, action: impl Into<Action>) {
        self.on_escape.get_or_insert(action.into());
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
        let mut lines = Vec::new();
        let mut rest = text;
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
        self.keys.clear();
        self.explained.clear();
        self.on_enter = None;
        self.on_escape = None;
        self.tip = None;
        self.panel = None;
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
