//! Paints a scene's shapes.

use std::collections::{HashMap, HashSet};

use fltk::draw::{self, LineStyle};
use fltk::enums::{ColorDepth, Font};
use fltk::image::RgbImage;
use fltk::prelude::*;
use wargame_client::palette::{NIGHT, VEIL_OPACITY};
use wargame_client::{Pixels, Point, Raster, Rect, Shape, Style};

use super::colour::color;

#[derive(Default)]
pub(super) struct Painter {
    shapes: Vec<Shape>,
    /// The key of each raster among the shapes, if it has pixels.
    keys: Vec<Option<u64>>,
    /// FLTK's copy of those pixels, by their key.
    images: HashMap<u64, Option<RgbImage>>,
    veil: Option<RgbImage>,
}

/// FLTK's copy of some pixels.
pub(super) fn image(pixels: &Pixels) -> Option<RgbImage> {
    let depth = if pixels.has_alpha { ColorDepth::Rgba8 } else { ColorDepth::Rgb8 };
    let image = RgbImage::new(&pixels.bytes, pixels.width as i32, pixels.height as i32, depth);
    image.inspect_err(|error| eprintln!("cannot show a picture: {error}")).ok()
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
    /// Takes what to paint from now on, and says whether it is new.
    pub(super) fn show(&mut self, shapes: &[Shape], rasters: Vec<Option<Raster>>) -> bool {
        let keys: Vec<_> = rasters.iter().map(|raster| raster.as_ref().map(|raster| raster.key)).collect();
        if self.shapes == shapes && self.keys == keys {
            return false;
        }
        let in_use: HashSet<_> = keys.iter().flatten().collect();
        self.images.retain(|key, _| in_use.contains(key));
        for Raster { key, pixels } in rasters.into_iter().flatten() {
            self.images.entry(key).or_insert_with(|| image(&pixels));
        }
        self.shapes = shapes.to_vec();
        self.keys = keys;
        true
    }

    pub(super) fn paint(&mut self) {
        let mut keys = self.keys.iter();
        for shape in &self.shapes {
            match *shape {
                Shape::Raster { rect, .. } => {
                    if let Some(Some(key)) = keys.next()
                        && let Some(Some(image)) = self.images.get_mut(key)
                    {
                        paint_image(image, rect);
                    }
                }
                Shape::Veil(rect) => paint_veil(&mut self.veil, rect),
                _ => paint_plain_shape(shape),
            }
        }
    }
}

fn paint_image(image: &mut RgbImage, Rect { x, y, w, h }: Rect) {
    image.scale(w, h, false, true);
    image.draw(x, y, w, h);
}

fn trace(points: &[Point]) {
    for point in points {
        draw::vertex(point.x.into(), point.y.into());
    }
}

/// Paints a shape that needs no image.
fn paint_plain_shape(shape: &Shape) {
    match *shape {
        Shape::Fill { rect: Rect { w, h, .. }, .. } if w < 1 || h < 1 => {}
        Shape::Fill { rect: Rect { x, y, w, h }, colour, radius: 0 } => draw::draw_rect_fill(x, y, w, h, color(colour)),
        Shape::Fill { rect, colour, radius } => {
            draw::set_draw_color(color(colour));
            paint_rounded(rect, radius);
        }
        Shape::Text { rect, ref text, style } => {
            let start = style.start_of_line(rect, measure(text, style));
            draw::set_draw_color(color(style.colour));
            draw::draw_text(text, start.x as i32, start.y as i32);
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
        Shape::Raster { .. } | Shape::Veil(_) => {}
        Shape::Clip(Rect { x, y, w, h }) => draw::push_clip(x, y, w, h),
        Shape::Unclip => draw::pop_clip(),
    }
}

/// `veil` is the image that was last used, which is kept while the size stays the same.
fn paint_veil(veil: &mut Option<RgbImage>, Rect { x, y, w, h }: Rect) {
    if veil.as_ref().is_none_or(|veil| (veil.w(), veil.h()) != (w, h)) {
        let pixel = (NIGHT.0 << 8 | u32::from(VEIL_OPACITY)).to_be_bytes();
        *veil = RgbImage::new(&pixel.repeat((w * h).max(0) as usize), w, h, ColorDepth::Rgba8).ok();
    }
    if let Some(veil) = veil {
        veil.draw(x, y, w, h);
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
