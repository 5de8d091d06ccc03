//! Lets a screen be laid out at one size, and shown at the window's.

use super::{Point, Rect, Scene, Shape};

/// From a layout's own units to the window's.
#[derive(Clone, Copy)]
pub(crate) struct Zoom {
    origin: Point,
    factor: f32,
}

impl Zoom {
    fn length(self, length: i32) -> i32 {
        (length as f32 * self.factor).round() as i32
    }

    fn point(self, Point { x, y }: Point) -> Point {
        Point { x: self.origin.x + x * self.factor, y: self.origin.y + y * self.factor }
    }

    /// Edges are mapped and not sizes, so that what touched still does.
    pub(crate) fn rect(self, rect: Rect) -> Rect {
        let [x, y, right, bottom] = [rect.x, rect.y, rect.right(), rect.bottom()].map(|edge| self.length(edge));
        Rect { x, y, w: right - x, h: bottom - y }.shifted(self.origin.x as i32, self.origin.y as i32)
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
                style.size = (style.size as f32 * self.factor) as i32;
            }
            Shape::Veil(rect) | Shape::Clip(rect) | Shape::Raster { rect, .. } => *rect = self.rect(*rect),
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
    /// Draws a scene that is at least `w` by `h`, and as large as it takes to have the window's proportions.
    pub(crate) fn zoomed<T>(&mut self, (w, h): (i32, i32), draw: impl FnOnce(&mut Scene) -> T) -> (T, Zoom) {
        let factor = (self.area.w as f32 / w as f32).min(self.area.h as f32 / h as f32).max(0.1);
        let zoom = Zoom { origin: Point::new(self.area.x, self.area.y), factor };
        let [w, h] = [self.area.w, self.area.h].map(|length| (length as f32 / factor).round() as i32);
        let pointer =
            self.pointer.map(|at| Point { x: (at.x - zoom.origin.x) / factor, y: (at.y - zoom.origin.y) / factor });
        let mut inner = Scene::new(Rect { x: 0, y: 0, w, h }, pointer, self.measure);
        let drawn = draw(&mut inner);
        for shape in &mut inner.shapes {
            zoom.apply(shape);
        }
        for spot in &mut inner.spots {
            spot.rect = zoom.rect(spot.rect);
        }
        self.shapes.append(&mut inner.shapes);
        self.spots.append(&mut inner.spots);
        self.keys.append(&mut inner.keys);
        self.clipped.append(&mut inner.clipped);
        self.explained.extend(inner.explained.into_iter().map(|rect| zoom.rect(rect)));
        self.tip = inner.tip.map(|(rect, lines)| (zoom.rect(rect), lines));
        self.on_enter = inner.on_enter;
        self.on_escape = inner.on_escape;
        (drawn, zoom)
    }
}
