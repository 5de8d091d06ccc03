//! The compiled-in art, and how a vector drawing gets its owner's colours.

use fltk::image::SvgImage;
use fltk::prelude::*;
use rust_embed::RustEmbed;

use crate::ui::Sprite;

/// The colours that stand in the drawings for a livery's main, dark and light shades.
const PLACEHOLDERS: [&str; 3] = ["#ff00ff", "#aa00aa", "#ff99ff"];

#[derive(RustEmbed)]
#[folder = "art"]
pub(super) struct Art;

/// A sprite as an image of this size. A type that has no drawing gets its folder's `other`.
pub(super) fn render(sprite: &Sprite, w: i32, h: i32) -> Option<SvgImage> {
    let folder = sprite.name.split('/').next()?;
    let file = Art::get(&format!("{}.svg", sprite.name)).or_else(|| Art::get(&format!("{folder}/other.svg")))?;
    let text = std::str::from_utf8(&file.data).ok()?;
    let mut body = text.split_once('>')?.1.rsplit_once("</svg>")?.0.to_owned();
    for (placeholder, shade) in PLACEHOLDERS.iter().zip([sprite.livery.main, sprite.livery.dark, sprite.livery.light]) {
        body = body.replace(placeholder, &format!("#{:06x}", shade.0));
    }
    if sprite.is_greyed {
        body = greyed(&body);
    }
    let transform = if sprite.is_mirrored { "matrix(-1 0 0 1 48 0)" } else { "scale(1)" };
    let svg = format!(r#"<svg width="48" height="48" viewBox="0 0 48 48"><g transform="{transform}">{body}</g></svg>"#);
    let mut image = SvgImage::from_data(&svg).ok()?;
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
    use wargame_common::wargame::Rules;
    use wargame_common::wonders::Catalog;

    use super::*;

    #[test]
    fn every_classic_type_has_its_own_art() {
        let rules = Rules::classic();
        let units = rules.units().map(|(_, unit)| format!("units/{}.svg", unit.code));
        let buildings = rules.buildings().map(|(_, building)| format!("buildings/{}.svg", building.code));
        let tiles = rules.terrains().map(|(_, terrain)| format!("tiles/{}.png", terrain.code));
        let catalog = Catalog::first_edition();
        let boards = catalog.boards().map(|(_, board)| format!("boards/{}.svg", board.name.en.to_lowercase()));
        for path in units.chain(buildings).chain(tiles).chain(boards) {
            assert!(Art::get(&path).is_some(), "{path}");
        }
    }
}
