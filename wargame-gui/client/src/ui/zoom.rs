//! Lets screens be laid out at a usual size, and shown larger in a large window or on a tablet.

use super::{Picture, Point, Rect, Scene, Shape, Source};

/// The drawing area that roomy screens are laid out for.
const USUAL: (f32, f32) = (1280.0, 768.0);
/// The shorter side of the largest phone that compact screens are laid out for.
const LARGEST_PHONE: f32 = 560.0;
/// A factor is a whole number of these parts, so that resizing a window seldom draws every picture anew.
const STEPS: f32 = 12.0;

/// From a layout's own units to the window's.
#[derive(Clone, Copy)]
pub(crate) struct Zoom(f32);

impl Zoom {
    pub(crate) const NONE: Zoom = Zoom(1.0);

    /// The zoom that suits a window. It never shrinks anything.
    pub(crate) fn of_window(Rect { w, h, .. }: Rect, is_handheld: bool) -> Zoom {
        let fitting =
            if is_handheld { w.min(h) as f32 / LARGEST_PHONE } else { (w as f32 / USUAL.0).min(h as f32 / USUAL.1) };
        Zoom(((fitting * STEPS).floor() / STEPS).max(1.0))
    }

    /// The part of the layout that covers this part of the window.
    pub(crate) fn layout_area(self, window: Rect) -> Rect {
        let [x, y, right, bottom] =
            [window.x, window.y, window.right(), window.bottom()].map(|edge| (edge as f32 / self.0).ceil() as i32);
        Rect { x, y, w: right - x, h: bottom - y }
    }

    /// Where a point of the window lies in the layout.
    pub(crate) fn layout_point(self, Point { x, y }: Point) -> Point {
        Point { x: x / self.0, y: y / self.0 }
    }

    fn length(self, length: i32) -> i32 {
        (length as f32 * self.0).round() as i32
    }

    fn rect(self, rect: Rect) -> Rect {
        rect.scaled(self.0)
    }

    fn point(self, Point { x, y }: Point) -> Point {
        Point { x: x * self.0, y: y * self.0 }
    }

    fn apply(self, shape: &mut Shape) {
        match shape {
            Shape::Fill { rect, radius, .. } => {
                *rect = self.rect(*rect);
                *radius = self.length(*radius);
            }
            // Rounded down, so that what was measured to fit still does.
            Shape::Text { rect, style, .. } => {
                *rect = self.rect(*rect);
                style.size = (style.size as f32 * self.0) as i32;
            }
            Shape::Raster { rect, picture: Picture(Source::Sprite(sprite)) } if sprite.is_tile => {
                *rect = self.rect(*rect)
            }
            // Any other picture's size does not depend on its place, so that it is not drawn anew as it moves.
            Shape::Raster { rect, picture: Picture(source) } => {
                *rect = Rect { w: self.length(rect.w), h: self.length(rect.h), ..self.rect(*rect) };
                if let Source::Painting(_, zoom) = source {
                    *zoom = self.0;
                }
            }
            Shape::Veil(rect) | Shape::Clip(rect) => *rect = self.rect(*rect),
            Shape::Line { points, .. } | Shape::Polygon { points, .. } => {
                for point in points {
                    *point = self.point(*point);
                }
            }
            Shape::Unclip => {}
        }
    }
}

impl Scene {
    /// Takes a finished layout to the window's units.
    pub(crate) fn magnify(&mut self, zoom: Zoom) {
        for shape in &mut self.shapes {
            zoom.apply(shape);
        }
        let spots = self.spots.iter_mut().map(|spot| &mut spot.rect);
        let fields = self.fields.iter_mut().map(|(_, rect, _)| rect);
        let others = [self.panel.as_mut(), self.board.as_mut().map(|(rect, _)| rect), Some(&mut self.area)];
        for rect in spots.chain(fields).chain(&mut self.explained).chain(others.into_iter().flatten()) {
            *rect = zoom.rect(*rect);
        }
        self.pointer = self.pointer.map(|pointer| zoom.point(pointer));
        self.height = zoom.length(self.height);
        self.field_text_size = zoom.length(self.field_text_size);
    }
}
