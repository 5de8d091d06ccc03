//! Paints a scene's shapes, at the screen's own resolution.

use std::cell::RefCell;
use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::f64::consts::FRAC_PI_2;

use wargame_client::palette::{Colour, NIGHT, VEIL_OPACITY};
use wargame_client::{App, Pixels, Point, Raster, Rect, Scene, Shape, Style};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d as Pen, HtmlCanvasElement, ImageData};

use crate::dom::{self, Outcome};

/// As in the style sheet, so that a field's text looks like any other.
const FONTS: &str = "Roboto, Helvetica, Arial, sans-serif";
/// Past this many widths of one font, they are measured anew.
const MAX_WIDTHS: usize = 10_000;

thread_local! {
    static RULER: RefCell<Ruler> = RefCell::new(Ruler::new().expect("the page's own canvas has been made"));
}

/// Measures text. Asking the browser is slow, so each width is kept, by its font's size and weight and by its text.
struct Ruler {
    pen: Pen,
    widths: HashMap<(i32, bool), HashMap<String, i32>>,
}

impl Ruler {
    fn new() -> Outcome<Ruler> {
        Ok(Ruler { pen: pen_of(&dom::create("canvas")?)?, widths: HashMap::new() })
    }
}

/// The width of a line of text.
pub(super) fn measure(text: &str, style: Style) -> i32 {
    RULER.with_borrow_mut(|Ruler { pen, widths }| {
        let widths = widths.entry((style.size, style.is_bold)).or_default();
        if let Some(width) = widths.get(text) {
            return *width;
        }
        if widths.len() > MAX_WIDTHS {
            widths.clear();
        }
        pen.set_font(&font(style));
        let width = pen.measure_text(text).map_or(0, |metrics| metrics.width().ceil() as i32);
        widths.insert(text.into(), width);
        width
    })
}

fn font(Style { size, is_bold, .. }: Style) -> String {
    format!("{} {}px {FONTS}", if is_bold { "bold" } else { "normal" }, size.max(1))
}

fn css(Colour(colour): Colour) -> String {
    format!("#{colour:06x}")
}

fn pen_of(canvas: &HtmlCanvasElement) -> Outcome<Pen> {
    Ok(canvas.get_context("2d")?.ok_or("the browser cannot draw")?.unchecked_into())
}

/// All that decides the canvas's pixels.
#[derive(PartialEq)]
struct Picture {
    area: Rect,
    /// The screen's pixels for each of the page's.
    scale: f64,
    shapes: Vec<Shape>,
    /// The key of each raster among the shapes, if it has pixels.
    keys: Vec<Option<u64>>,
}

pub(super) struct Canvas {
    element: HtmlCanvasElement,
    pen: Pen,
    shown: Option<Picture>,
    /// The browser's copy of each raster that shows, by its key.
    images: HashMap<u64, HtmlCanvasElement>,
    /// How many times it has been painted.
    pub(super) paintings: u32,
}

impl Canvas {
    pub(super) fn of_page() -> Outcome<Canvas> {
        let element = dom::element("canvas")?;
        Ok(Canvas { pen: pen_of(&element)?, element, shown: None, images: HashMap::new(), paintings: 0 })
    }

    pub(super) fn size(&self) -> Rect {
        Rect { x: 0, y: 0, w: self.element.client_width(), h: self.element.client_height() }
    }

    /// Forgets what it shows, as a browser may when it is short of memory.
    pub(super) fn forget(&mut self) {
        self.shown = None;
        self.images.clear();
    }

    /// Paints the part of a scene that is in `area`, unless it shows already.
    pub(super) fn show(&mut self, scene: &Scene, area: Rect, app: &mut App) -> Outcome {
        let scale = dom::window().device_pixel_ratio();
        let rasters = app.rasterise(scene, scale as f32);
        let keys = rasters.iter().map(|raster| raster.as_ref().map(|raster| raster.key)).collect();
        let picture = Picture { area, scale, shapes: scene.shapes.clone(), keys };
        if self.shown.as_ref() == Some(&picture) {
            return Ok(());
        }
        let in_use: HashSet<_> = picture.keys.iter().flatten().collect();
        self.images.retain(|key, _| in_use.contains(key));
        for Raster { key, pixels } in rasters.into_iter().flatten() {
            if let Entry::Vacant(place) = self.images.entry(key) {
                place.insert(image(&pixels)?);
            }
        }
        self.paint(&picture)?;
        self.shown = Some(picture);
        self.paintings += 1;
        Ok(())
    }

    fn paint(&self, Picture { area, scale, shapes, keys }: &Picture) -> Outcome {
        let [width, height] = [area.w, area.h].map(|length| (f64::from(length) * scale).round() as u32);
        if (self.element.width(), self.element.height()) != (width, height) {
            self.element.set_width(width);
            self.element.set_height(height);
        }
        let pen = &self.pen;
        pen.set_transform(*scale, 0.0, 0.0, *scale, 0.0, (-f64::from(area.y) * scale).round())?;
        pen.set_line_cap("round");
        pen.set_line_join("round");
        fill(pen, *area, &css(NIGHT));
        let mut keys = keys.iter();
        for shape in shapes {
            let Shape::Raster { rect, .. } = shape else {
                paint_plain_shape(pen, shape)?;
                continue;
            };
            if let Some(image) = keys.next().and_then(|key| self.images.get(key.as_ref()?)) {
                // On whole pixels of the screen and at its own size, it is copied and not blurred.
                let [x, y] = [rect.x, rect.y].map(|edge| (f64::from(edge) * scale).round() / scale);
                let [w, h] = [image.width(), image.height()].map(|length| f64::from(length) / scale);
                pen.draw_image_with_html_canvas_element_and_dw_and_dh(image, x, y, w, h)?;
            }
        }
        Ok(())
    }
}

/// The browser's copy of some pixels.
fn image(pixels: &Pixels) -> Outcome<HtmlCanvasElement> {
    let data = ImageData::new_with_u8_clamped_array_and_sh(Clamped(&pixels.with_alpha()), pixels.width, pixels.height)?;
    let image: HtmlCanvasElement = dom::create("canvas")?;
    image.set_width(pixels.width);
    image.set_height(pixels.height);
    pen_of(&image)?.put_image_data(&data, 0.0, 0.0)?;
    Ok(image)
}

fn fill(pen: &Pen, Rect { x, y, w, h }: Rect, colour: &str) {
    pen.set_fill_style_str(colour);
    pen.fill_rect(x.into(), y.into(), w.into(), h.into());
}

fn trace(pen: &Pen, points: &[Point]) {
    pen.begin_path();
    for point in points {
        pen.line_to(point.x.into(), point.y.into());
    }
}

fn trace_rounded(pen: &Pen, rect: Rect, radius: i32) -> Outcome {
    let radius = radius.min(rect.w / 2).min(rect.h / 2);
    let [left, top] = [rect.x + radius, rect.y + radius];
    let [right, bottom] = [rect.right() - radius, rect.bottom() - radius];
    pen.begin_path();
    for (quarter, (x, y)) in (0..).zip([(right, bottom), (left, bottom), (left, top), (right, top)]) {
        let angle = f64::from(quarter) * FRAC_PI_2;
        pen.arc(x.into(), y.into(), radius.into(), angle, angle + FRAC_PI_2)?;
    }
    Ok(())
}

/// Paints a shape that needs no image.
fn paint_plain_shape(pen: &Pen, shape: &Shape) -> Outcome {
    match *shape {
        Shape::Fill { rect: Rect { w, h, .. }, .. } if w < 1 || h < 1 => {}
        Shape::Fill { rect, colour, radius: 0 } => fill(pen, rect, &css(colour)),
        Shape::Fill { rect, colour, radius } => {
            trace_rounded(pen, rect, radius)?;
            pen.set_fill_style_str(&css(colour));
            pen.fill();
        }
        Shape::Veil(rect) => fill(pen, rect, &format!("{}{VEIL_OPACITY:02x}", css(NIGHT))),
        Shape::Text { rect, ref text, style } => {
            let start = style.start_of_line(rect, measure(text, style));
            pen.set_font(&font(style));
            pen.set_fill_style_str(&css(style.colour));
            pen.fill_text(text, start.x.into(), start.y.into())?;
        }
        Shape::Line { ref points, colour, width } => {
            trace(pen, points);
            pen.set_stroke_style_str(&css(colour));
            pen.set_line_width(width.max(1).into());
            pen.stroke();
        }
        Shape::Polygon { ref points, colour } => {
            trace(pen, points);
            pen.set_fill_style_str(&css(colour));
            pen.fill();
        }
        Shape::Clip(Rect { x, y, w, h }) => {
            pen.save();
            pen.begin_path();
            pen.rect(x.into(), y.into(), w.into(), h.into());
            pen.clip();
        }
        Shape::Unclip => pen.restore(),
        Shape::Raster { .. } => {}
    }
    Ok(())
}
