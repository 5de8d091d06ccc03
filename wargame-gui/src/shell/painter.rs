//! Paints a scene's shapes.

use std::collections::HashMap;
use std::rc::Rc;

use fltk::draw::{self, LineStyle};
use fltk::enums::{ColorDepth, Font};
use fltk::image::{RgbImage, SvgImage};
use fltk::prelude::*;

use super::terrain::Terrain;
use super::tiles::Tiles;
use super::{color, sprites};
use crate::theme;
use crate::ui::palette::NIGHT;
use crate::ui::{Align, Point, Rect, Shape, Sprite, Style};

/// Past this many drawings the cache starts again, so that zooming does not fill the memory.
const MAX_SPRITES: usize = 500;
const VEIL_OPACITY: u8 = 170;

pub(super) struct Painter {
    shapes: Vec<Shape>,
    /// The screen's pixels for each of the window's units.
    scale: f32,
    sprites: HashMap<(Sprite, i32, i32), Option<SvgImage>>,
    terrain: Terrain,
    veil: Option<RgbImage>,
}

fn set_font(style: Style) {
    draw::set_font(if style.is_bold { Font::HelveticaBold } else { Font::Helvetica }, style.size.max(1));
}

/// The width of a line of text.
pub(super) fn measure(text: &str, style: Style) -> i32 {
    set_font(style);
    draw::width(text).ceil() as i32
}

impl Painter {
    pub(super) fn new() -> Painter {
        let tiles = Tiles::new(theme::current());
        Painter { shapes: Vec::new(), scale: 1.0, sprites: HashMap::new(), terrain: Terrain::new(tiles), veil: None }
    }

    /// Takes what to paint from now on, and says whether it is new.
    pub(super) fn show(&mut self, shapes: &[Shape], scale: f32) -> bool {
        if !Rc::ptr_eq(&self.terrain.tiles.theme, &theme::current()) {
            *self = Painter::new();
        }
        let is_new = self.shapes != shapes || self.scale != scale;
        if is_new {
            (self.shapes, self.scale) = (shapes.to_vec(), scale);
        }
        is_new
    }

    pub(super) fn paint(&mut self) {
        let shapes = std::mem::take(&mut self.shapes);
        shapes.iter().for_each(|shape| self.paint_shape(shape));
        self.terrain.forget_unused();
        self.shapes = shapes;
    }

    fn paint_shape(&mut self, shape: &Shape) {
        let trace = |points: &[Point]| points.iter().for_each(|point| draw::vertex(point.x.into(), point.y.into()));
        match *shape {
            Shape::Fill { rect: Rect { w, h, .. }, .. } | Shape::Sprite { rect: Rect { w, h, .. }, .. }
                if w < 1 || h < 1 => {}
            Shape::Fill { rect: Rect { x, y, w, h }, colour, radius: 0 } => {
                draw::draw_rect_fill(x, y, w, h, color(colour))
            }
            Shape::Fill { rect, colour, radius } => {
                draw::set_draw_color(color(colour));
                paint_rounded(rect, radius);
            }
            Shape::Veil(rect) => self.paint_veil(rect),
            Shape::Text { rect, ref text, style } => {
                let spare = rect.w - measure(text, style);
                let indent = match style.align {
                    Align::Left => 0,
                    Align::Centre => spare / 2,
                    Align::Right => spare,
                };
                draw::set_draw_color(color(style.colour));
                draw::draw_text(text, rect.x + indent, rect.y + (rect.h + style.size * 3 / 4) / 2);
            }
            Shape::Line { ref points, colour, width } => {
                draw::set_draw_color(color(colour));
                draw::set_line_style(LineStyle::Solid | LineStyle::CapRound | LineStyle::JoinRound, width);
                draw::begin_line();
                trace(points);
                draw::end_line();
                draw::set_line_style(LineStyle::Solid, 0);
            }
            Shape::Polygon { ref points, colour } => {
                draw::set_draw_color(color(colour));
                draw::begin_polygon();
                trace(points);
                draw::end_polygon();
            }
            Shape::Sprite { rect: Rect { x, y, w, h }, ref sprite } => {
                if self.sprites.len() > MAX_SPRITES {
                    self.sprites.clear();
                }
                let cached = self.sprites.entry((sprite.clone(), w, h));
                if let Some(image) = cached.or_insert_with(|| sprites::render(&self.terrain.tiles.theme, sprite, w, h))
                {
                    image.draw(x, y, w, h);
                }
            }
            Shape::Terrain { visible: rect, .. } | Shape::Overview { rect, .. } | Shape::Tile { rect, .. } => {
                self.terrain.paint(shape, rect, self.scale);
            }
            Shape::Clip(Rect { x, y, w, h }) => draw::push_clip(x, y, w, h),
            Shape::Unclip => draw::pop_clip(),
        }
    }

    fn paint_veil(&mut self, Rect { x, y, w, h }: Rect) {
        if self.veil.as_ref().is_none_or(|veil| (veil.w(), veil.h()) != (w, h)) {
            let pixel = (NIGHT.0 << 8 | u32::from(VEIL_OPACITY)).to_be_bytes();
            self.veil = RgbImage::new(&pixel.repeat((w * h).max(0) as usize), w, h, ColorDepth::Rgba8).ok();
        }
        if let Some(veil) = &mut self.veil {
            veil.draw(x, y, w, h);
        }
    }
}

fn paint_rounded(rect: Rect, radius: i32) {
    let radius = f64::from(radius.min(rect.w / 2).min(rect.h / 2));
    // FLTK puts whole coordinates at the centres of pixels.
    let [left, top] = [rect.x, rect.y].map(|edge| f64::from(edge) + radius - 0.5);
    let [right, bottom] = [rect.right(), rect.bottom()].map(|edge| f64::from(edge) - radius - 0.5);
    draw::begin_polygon();
    for (x, y, angle) in [(right, top, 0.0), (left, top, 90.0), (left, bottom, 180.0), (right, bottom, 270.0)] {
        draw::draw_arc2(x, y, radius, angle, angle + 90.0);
    }
    draw::end_polygon();
}
