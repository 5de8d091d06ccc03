//! Points and rectangles, in the window's own units. The screen's scale applies only when they are painted.

use serde::Serialize;

/// A place in the window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// From the left.
    pub x: f32,
    /// From the top.
    pub y: f32,
}

impl Point {
    /// A point that no part of the window contains.
    pub(crate) const OUTSIDE: Point = Point { x: -1.0, y: -1.0 };

    /// The point with these whole coordinates.
    pub fn new(x: i32, y: i32) -> Point {
        Point { x: x as f32, y: y as f32 }
    }

    /// The point that lies this share of the way to `other`.
    pub(crate) fn towards(self, other: Point, share: f32) -> Point {
        Point { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }

    pub(crate) fn distance(self, other: Point) -> f32 {
        (other.x - self.x).hypot(other.y - self.y)
    }
}

/// A part of the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Rect {
    /// Its left edge.
    pub x: i32,
    /// Its top edge.
    pub y: i32,
    /// Its width.
    pub w: i32,
    /// Its height.
    pub h: i32,
}

impl Rect {
    pub(crate) fn around(centre: Point, w: i32, h: i32) -> Rect {
        Rect { x: (centre.x - w as f32 / 2.0).round() as i32, y: (centre.y - h as f32 / 2.0).round() as i32, w, h }
    }

    /// Its right edge, which is just outside it.
    pub fn right(self) -> i32 {
        self.x + self.w
    }

    /// Its bottom edge, which is just outside it.
    pub fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub(crate) fn centre(self) -> Point {
        Point { x: self.x as f32 + self.w as f32 / 2.0, y: self.y as f32 + self.h as f32 / 2.0 }
    }

    pub(crate) fn centred(self, w: i32, h: i32) -> Rect {
        Rect::around(self.centre(), w, h)
    }

    pub(crate) fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&(point.x.floor() as i32))
            && (self.y..self.bottom()).contains(&(point.y.floor() as i32))
    }

    pub(crate) fn inset(self, x: i32, y: i32) -> Rect {
        Rect { x: self.x + x, y: self.y + y, w: self.w - 2 * x, h: self.h - 2 * y }
    }

    pub(crate) fn shifted(self, x: i32, y: i32) -> Rect {
        Rect { x: self.x + x, y: self.y + y, ..self }
    }

    /// So many times as large, and as far from the corner. Edges are mapped and not sizes, so what touched still does.
    pub(crate) fn scaled(self, factor: f32) -> Rect {
        let [x, y, right, bottom] =
            [self.x, self.y, self.right(), self.bottom()].map(|edge| (edge as f32 * factor).round() as i32);
        Rect { x, y, w: right - x, h: bottom - y }
    }

    /// A part of this, as shares of its width and height.
    pub(crate) fn part(self, x: f32, y: f32, w: f32, h: f32) -> Rect {
        let share = |length: i32, share: f32| (length as f32 * share).round() as i32;
        Rect { x: self.x + share(self.w, x), y: self.y + share(self.h, y), w: share(self.w, w), h: share(self.h, h) }
    }

    /// Where a point lies in this, or at its nearest edge, as shares of its width and height.
    pub(crate) fn shares(self, point: Point) -> Point {
        let share = |at: f32, start: i32, length: i32| ((at - start as f32) / length.max(1) as f32).clamp(0.0, 1.0);
        Point { x: share(point.x, self.x, self.w), y: share(point.y, self.y, self.h) }
    }

    pub(crate) fn intersection(self, other: Rect) -> Option<Rect> {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let w = self.right().min(other.right()) - x;
        let h = self.bottom().min(other.bottom()) - y;
        (w > 0 && h > 0).then_some(Rect { x, y, w, h })
    }

    /// The same size, moved as little as it takes to lie in `bounds`.
    pub(crate) fn kept_in(self, bounds: Rect) -> Rect {
        let x = self.x.min(bounds.right() - self.w).max(bounds.x);
        Rect { x, y: self.y.min(bounds.bottom() - self.h).max(bounds.y), ..self }
    }

    /// Takes a strip off the top, and gives it.
    pub(crate) fn cut_top(&mut self, h: i32) -> Rect {
        self.y += h;
        self.h -= h;
        Rect { y: self.y - h, h, ..*self }
    }

    pub(crate) fn cut_bottom(&mut self, h: i32) -> Rect {
        self.h -= h;
        Rect { y: self.bottom(), h, ..*self }
    }

    pub(crate) fn cut_left(&mut self, w: i32) -> Rect {
        self.x += w;
        self.w -= w;
        Rect { x: self.x - w, w, ..*self }
    }

    pub(crate) fn cut_right(&mut self, w: i32) -> Rect {
        self.w -= w;
        Rect { x: self.right(), w, ..*self }
    }
}
