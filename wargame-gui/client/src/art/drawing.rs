//! How a vector drawing gets its owner's colours, and becomes pixels.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, ImageHrefResolver, Resolvers, Size, Tree};

use super::markup;
use crate::ui::{Artwork, Pixels, Sprite};

/// The colours that stand in the drawings for a livery's main, dark and light shades.
const PLACEHOLDERS: [&str; 3] = ["#ff00ff", "#aa00aa", "#ff99ff"];
/// The side of a drawing that does not say how large it is.
const USUAL_SIDE: f32 = 48.0;
/// How deep a drawing's elements may nest, since the reader recurses.
const MOST_NESTING: u32 = 100;

/// An SVG file, ready to be drawn at any size.
pub(crate) struct Drawing(Tree);

impl Drawing {
    pub(crate) fn read(svg: &str) -> Result<Drawing, usvg::Error> {
        match Drawing::read_xml(svg) {
            Err(cause) => Drawing::read_xml(&markup::well_formed(svg).ok_or(cause)?),
            drawing => drawing,
        }
    }

    fn read_xml(svg: &str) -> Result<Drawing, usvg::Error> {
        // The usual resolver would open any file that a theme's drawing names.
        let no_images =
            ImageHrefResolver { resolve_data: Box::new(|_, _, _, _| None), resolve_string: Box::new(|_, _, _| None) };
        let options = usvg::Options {
            default_size: Size::from_wh(USUAL_SIDE, USUAL_SIDE).expect("the side is positive"),
            max_depth: MOST_NESTING,
            ..usvg::Options::default()
        };
        Tree::from_str(svg.trim_start(), &options, &Resolvers { image_href: no_images }).map(Drawing)
    }

    /// The drawing is centred in a square, which is then stretched to this size.
    pub(crate) fn render(&self, width: u32, height: u32, is_mirrored: bool) -> Option<Pixels> {
        let size = self.0.size();
        let side = size.width().max(size.height());
        let mut transform = Transform::from_translate((side - size.width()) / 2.0, (side - size.height()) / 2.0);
        if is_mirrored {
            transform = transform.post_scale(-1.0, 1.0).post_translate(side, 0.0);
        }
        self.paint(width, height, transform.post_scale(width as f32 / side, height as f32 / side))
    }

    /// The drawing covers this size, and loses what then sticks out at its sides, or at its top and bottom.
    pub(crate) fn render_cropped(&self, width: u32, height: u32) -> Option<Pixels> {
        let size = self.0.size();
        let scale = (width as f32 / size.width()).max(height as f32 / size.height());
        let from_middle = Transform::from_translate(-size.width() / 2.0, -size.height() / 2.0).post_scale(scale, scale);
        self.paint(width, height, from_middle.post_translate(width as f32 / 2.0, height as f32 / 2.0))
    }

    fn paint(&self, width: u32, height: u32, transform: Transform) -> Option<Pixels> {
        let mut pixmap = Pixmap::new(width, height)?;
        resvg::render(&self.0, transform, &mut pixmap.as_mut());
        Some(Pixels { width, height, has_alpha: true, bytes: pixmap.take_demultiplied() })
    }
}

/// A sprite's pixels at this size. A type that has no drawing gets its folder's `other`, with a sign of its own on it.
pub(super) fn render_sprite(art: &dyn Artwork, sprite: &Sprite, width: u32, height: u32) -> Option<Pixels> {
    let folder = sprite.name.split('/').next()?;
    let text_of = |name: &str| Some(String::from_utf8_lossy(&art.file(&format!("{name}.svg"))?).into_owned());
    let mut svg = text_of(&sprite.name).or_else(|| {
        let blank = text_of(&format!("{folder}/other"))?;
        Some(if matches!(folder, "units" | "buildings") { emblazoned(&blank, &sprite.name) } else { blank })
    })?;
    for (placeholder, shade) in PLACEHOLDERS.iter().zip([sprite.livery.main, sprite.livery.dark, sprite.livery.light]) {
        let shade = format!("#{:06x}", shade.0);
        svg = svg.replace(placeholder, &shade).replace(&placeholder.to_uppercase(), &shade);
    }
    if sprite.is_greyed {
        svg = greyed(&svg);
    }
    // A theme keeps only the drawings that can be read, and has named the others.
    Drawing::read(&svg).ok()?.render(width, height, sprite.is_mirrored)
}

/// A blank drawing with a shape and a colour that a name decides, so that two types seldom look alike.
fn emblazoned(blank: &str, name: &str) -> String {
    const SHAPES: [&str; 8] = [
        "M50 28 L66 56 H34 Z",
        "M50 60 L66 32 H34 Z",
        "M50 27 L66 45 L50 63 L34 45 Z",
        "M37 32 H63 V58 H37 Z",
        "M45 29 H55 V40 H66 V50 H55 V61 H45 V50 H34 V40 H45 Z",
        "M35 45 A15 15 0 1 0 65 45 A15 15 0 1 0 35 45 Z",
        "M34 31 H66 V41 H34 Z M34 49 H66 V59 H34 Z",
        "M34 58 V46 L50 30 L66 46 V58 L50 43 Z",
    ];
    const COLOURS: [&str; 7] = ["#ffffff", "#f2c14e", "#1b2130", "#43c878", "#ff9a3c", "#b98cf0", "#6fe0e8"];
    let hash =
        name.bytes().fold(0_usize, |hash, byte| (hash * 31 + usize::from(byte)) % (SHAPES.len() * COLOURS.len()));
    let path = format!(
        r##"<path d="{}" fill="{}" stroke="#1b2130"/>"##,
        SHAPES[hash % SHAPES.len()],
        COLOURS[hash / SHAPES.len()]
    );
    match blank.rsplit_once("</svg>") {
        Some((drawing, rest)) => format!(r#"{drawing}<svg viewBox="0 0 100 100">{path}</svg></svg>{rest}"#),
        None => blank.into(),
    }
}

/// Drains nearly all the colour from every `#rrggbb`.
pub(super) fn greyed(svg: &str) -> String {
    let mut parts = svg.split('#');
    let mut grey = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        grey.push('#');
        match part.split_at_checked(6).and_then(|(hex, rest)| Some((u32::from_str_radix(hex, 16).ok()?, rest))) {
            Some((rgb, rest)) => {
                let channels = [rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff];
                let lightness = channels.iter().sum::<u32>() / 3;
                grey.extend(channels.map(|channel| format!("{:02x}", (2 * channel + 5 * lightness + 90) / 8)));
                grey.push_str(rest);
            }
            None => grey.push_str(part),
        }
    }
    grey
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The drawing at 4 by 2 pixels, with a `#` for each that is opaque.
    fn sketch(svg: &str, is_mirrored: bool) -> String {
        let pixels = Drawing::read(svg).unwrap().render(4, 2, is_mirrored).unwrap();
        pixels.bytes.chunks(4).map(|pixel| if pixel[3] > 200 { '#' } else { '.' }).collect()
    }

    #[test]
    fn a_drawing_may_have_a_prologue_and_any_frame() {
        let tall = "\n<?xml version='1.0'?><svg viewBox='-5, 0 10 20'><rect x='-5' width='5' height='20'/></svg>";
        assert_eq!(sketch(tall, false), ".#...#..");
        assert_eq!(sketch(tall, true), "..#...#.");
        let sized = r#"<svg width="96px" height="96"><rect width="48" height="48"/></svg>"#;
        assert_eq!(sketch(sized, false), "##......");
        assert!(Drawing::read("<svg><g").is_err());
    }

    #[test]
    fn loose_markup_draws_like_tidy_markup() {
        let left_half = "<rect width='2' height='4'/>";
        for loose in [
            format!("saved by hand <svg viewBox='0 0 4 4'>{left_half}</svg> and more"),
            format!("<svg viewBox='0 0 4 4'><title>Cops & robbers&nbsp;</title>{left_half}</svg>"),
            format!("<svg viewBox='0 0 4 4'><sodipodi:namedview/><g inkscape:label='a'>{left_half}</g></svg>"),
            format!("<svg viewBox='0 0 4 4'><defs><g id='a'>{left_half}</g></defs><use xlink:href='#a'/></svg>"),
            format!("<svg viewBox='0 0 4 4'><!-- a -- b --><g>{left_half}</p></svg>"),
            "<svg viewBox='0 0 4 4'><rect width='4' width='2' height='4'></svg>".into(),
        ] {
            assert_eq!(sketch(&loose, false), "##..##..", "{loose}");
        }
    }

    #[test]
    fn a_drawing_that_nests_without_end_is_refused() {
        let svg = format!("<svg>{}{}</svg>", "<g>".repeat(200_000), "</g>".repeat(200_000));
        assert!(Drawing::read(&svg).is_err());
    }

    #[test]
    fn a_drawing_cannot_show_another_file() {
        let other = concat!(env!("CARGO_MANIFEST_DIR"), "/../art/tiles/P.svg");
        let svg = format!("<svg viewBox='0 0 4 4'><image href='{other}' width='4' height='4'/></svg>");
        assert_eq!(sketch(&svg, false), "........");
    }
}
