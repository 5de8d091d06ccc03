//! How a vector drawing gets its owner's colours, and becomes an image.

use fltk::image::SvgImage;
use fltk::prelude::*;

use crate::theme::Theme;
use crate::ui::Sprite;

/// The colours that stand in the drawings for a livery's main, dark and light shades.
const PLACEHOLDERS: [&str; 3] = ["#ff00ff", "#aa00aa", "#ff99ff"];

/// An SVG file's `viewBox`, and what is inside its root.
fn split(svg: &str) -> Option<([f32; 4], &str)> {
    let (root, body) = svg.split_once("<svg")?.1.split_once('>')?;
    let numbers = |key: &str| {
        let value = root.split(key).nth(1)?.split(['"', '\'']).nth(1)?;
        value
            .split([' ', ','])
            .filter(|it| !it.is_empty())
            .map(|it| it.trim_end_matches("px").parse().ok())
            .collect::<Option<Vec<f32>>>()
    };
    let sized = || Some([vec![0.0; 2], numbers(" width=")?, numbers(" height=")?].concat());
    let frame: [f32; 4] = numbers("viewBox=").or_else(sized).unwrap_or(vec![0.0, 0.0, 48.0, 48.0]).try_into().ok()?;
    let is_sane = frame.iter().all(|number| number.is_finite()) && frame[2] > 0.0 && frame[3] > 0.0;
    Some((frame, body.rsplit_once("</svg>")?.0)).filter(|_| is_sane)
}

pub(crate) fn is_drawing(svg: &str) -> bool {
    image(svg, false).is_some()
}

pub(super) fn image(svg: &str, is_mirrored: bool) -> Option<SvgImage> {
    let ([x, y, w, h], body) = split(svg)?;
    let transform = if is_mirrored { format!("matrix(-1 0 0 1 {} 0)", 2.0 * x + w) } else { "scale(1)".into() };
    let svg =
        format!(r#"<svg width="48" height="48" viewBox="{x} {y} {w} {h}"><g transform="{transform}">{body}</g></svg>"#);
    SvgImage::from_data(&svg).ok()
}

/// A sprite as an image of this size. A type that has no drawing gets its folder's `other`.
pub(super) fn render(theme: &Theme, sprite: &Sprite, w: i32, h: i32) -> Option<SvgImage> {
    let folder = sprite.name.split('/').next()?;
    let file = theme.file(&format!("{}.svg", sprite.name)).or_else(|| theme.file(&format!("{folder}/other.svg")))?;
    let mut svg = String::from_utf8_lossy(&file).into_owned();
    for (placeholder, shade) in PLACEHOLDERS.iter().zip([sprite.livery.main, sprite.livery.dark, sprite.livery.light]) {
        let shade = format!("#{:06x}", shade.0);
        svg = svg.replace(placeholder, &shade).replace(&placeholder.to_uppercase(), &shade);
    }
    let mut image = image(&if sprite.is_greyed { greyed(&svg) } else { svg }, sprite.is_mirrored)?;
    image.scale(w, h, false, true);
    Some(image)
}

/// Drains nearly all the colour from every `#rrggbb`.
fn greyed(svg: &str) -> String {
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
    #[test]
    fn a_drawing_may_have_a_prologue_and_any_frame() {
        let frame = |svg| super::split(svg).map(|(frame, _)| frame);
        assert_eq!(frame("<?xml version='1.0'?><svg viewBox='-5, 0 10 20'><g/></svg>"), Some([-5.0, 0.0, 10.0, 20.0]));
        assert_eq!(frame(r#"<svg stroke-width="2" width="96px" height="96"></svg>"#), Some([0.0, 0.0, 96.0, 96.0]));
        assert_eq!([frame("<svg viewBox='0 0 0 0'></svg>"), frame("<svg><g")], [None; 2]);
    }
}
