//! A description of the whole window: what to paint, in order, and what a click on each part does.

use std::rc::Rc;

use super::page::OpenPage;
use super::palette::Colour;
use super::{Action, Field, Key, Painting, Picture, Point, Rect, Source, Sprite, Style};

/// The least width and height of what a finger presses.
pub(crate) const FINGER: i32 = 44;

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
    /// What else a player who cannot see it should be told.
    pub description: String,
    /// Whether it is on, if it is a switch or one of several choices.
    pub is_on: Option<bool>,
    pub(crate) action: Option<Action>,
    pub(crate) slide: Option<Slide>,
}

impl Spot {
    fn new(rect: Rect, label: &str) -> Spot {
        Spot { rect, label: label.into(), description: String::new(), is_on: None, action: None, slide: None }
    }

    /// Whether it has a name, and is pressed as a whole. It may be off.
    pub fn is_button(&self) -> bool {
        !self.label.is_empty() && self.slide.is_none()
    }

    /// Whether pressing it does anything.
    pub fn is_enabled(&self) -> bool {
        self.action.is_some() || self.slide.is_some()
    }
}

/// What pressing a part or dragging over it does, given where in it, from 0 to 1 each way.
pub(crate) type Slide = fn(Point) -> Action;

/// A place that things can be shown moving from or to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Landmark {
    /// What the seat of this number has.
    City(u8),
    /// The place of this number among the cards.
    Slot(u8),
    /// Where the player chooses.
    Middle,
    Bank,
}

/// The whole window at one moment.
pub struct Scene {
    /// What is in view. On a page that scrolls, its top is as far down as the player has scrolled.
    pub(crate) area: Rect,
    /// Whether it is laid out for a phone: in one column, with large targets and no small text.
    pub(crate) is_compact: bool,
    /// Whether the player points with a finger, which cannot hover.
    pub(crate) is_touched: bool,
    /// How far down it reaches. If that is more than the window's height, the shell lets the player scroll.
    pub height: i32,
    /// The title of the page that scrolls. A page with another title starts at its top.
    pub page_title: String,
    /// The page that is being filled from the top down.
    pub(super) open_page: Option<OpenPage>,
    /// The rank of the spot that covers the foot of that page. Those after it are the foot's buttons.
    pub(super) foot: Option<usize>,
    /// The field that is worth bringing up a phone's keyboard for, as soon as it shows.
    pub asks_to_type_in: Option<Field>,
    /// The size of the text in its fields.
    pub field_text_size: i32,
    /// The sentences that show and are not a button's, for a screen reader.
    pub texts: Vec<String>,
    /// What a screen reader should say as soon as it is new.
    pub announcements: Vec<String>,
    /// Where a board is that takes drags and the arrow keys, with what a screen reader calls it.
    pub board: Option<(Rect, String)>,
    /// The place of the button or the field that the keyboard has been moved to.
    pub focus: Option<Rect>,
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
    /// Whether anything has been dimmed or covered.
    pub(crate) is_veiled: bool,
    /// The texts that did not fit.
    pub clipped: Vec<String>,
    landmarks: Vec<(Landmark, Rect)>,
    pub(super) measure: fn(&str, Style) -> i32,
}

impl Scene {
    pub(crate) fn new(area: Rect, pointer: Option<Point>, measure: fn(&str, Style) -> i32) -> Scene {
        Scene {
            area,
            is_compact: false,
            is_touched: false,
            height: 0,
            page_title: String::new(),
            open_page: None,
            foot: None,
            asks_to_type_in: None,
            field_text_size: Style::BODY.size,
            texts: Vec::new(),
            announcements: Vec::new(),
            board: None,
            focus: None,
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
            is_veiled: false,
            clipped: Vec::new(),
            landmarks: Vec::new(),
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
        self.spots.push(Spot { action, ..Spot::new(rect, label) });
    }

    pub(crate) fn slider(&mut self, rect: Rect, label: &str, slide: Slide) {
        self.spots.push(Spot { slide: Some(slide), ..Spot::new(rect, label) });
    }

    /// Says more of the last spot, for a player who cannot see it.
    pub(crate) fn describe_spot(&mut self, description: String) {
        if let Some(spot) = self.spots.last_mut() {
            spot.description = description;
        }
    }

    /// Says whether the last spot is on.
    pub(crate) fn mark_spot(&mut self, is_on: bool) {
        if let Some(spot) = self.spots.last_mut() {
            spot.is_on = Some(is_on);
        }
    }

    /// Says where a landmark is, in place of any earlier word.
    pub(crate) fn landmark(&mut self, landmark: Landmark, rect: Rect) {
        self.landmarks.push((landmark, rect));
    }

    pub(crate) fn place_of(&self, landmark: Landmark) -> Option<Rect> {
        self.landmarks.iter().rfind(|(known, _)| *known == landmark).map(|(_, rect)| *rect)
    }

    pub(crate) fn announce(&mut self, text: impl Into<String>) {
        self.announcements.push(text.into());
    }

    /// The height or the width of something to press, which on a phone must take a finger.
    pub(crate) fn target(&self, usual: i32) -> i32 {
        if self.is_compact { usual.max(FINGER) } else { usual }
    }

    pub(crate) fn fill(&mut self, rect: Rect, colour: Colour, radius: i32) {
        self.shapes.push(Shape::Fill { rect, colour, radius });
    }

    pub(crate) fn sprite(&mut self, rect: Rect, sprite: Sprite) {
        self.shapes.push(Shape::Raster { rect, picture: Picture(Source::Sprite(sprite)) });
    }

    pub(crate) fn painting(&mut self, rect: Rect, painting: impl Painting) {
        self.shapes.push(Shape::Raster { rect, picture: Picture(Source::Painting(Rc::new(painting), 1.0)) });
    }

    /// Gives Escape an action, unless something that was drawn earlier has taken it.
    pub(crate) fn escape_falls_back_on(&mut self, action: impl Into<Action>) {
        self.on_escape.get_or_insert(action.into());
    }

    /// Dims all that is there so far, and takes it out of reach.
    pub(crate) fn veil(&mut self) {
        self.finish_page();
        self.shapes.push(Shape::Veil(self.area));
        self.spots.clear();
        self.foot = None;
        self.fields.clear();
        self.keys.clear();
        self.explained.clear();
        self.texts.clear();
        self.board = None;
        self.is_veiled = true;
        self.on_enter = None;
        self.on_escape = None;
        self.tip = None;
        self.panel = None;
        self.spot(self.area, "", None);
    }
}
