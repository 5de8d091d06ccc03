//! The pictures of the cards, which are all on one sheet. A page fetches it when a picture is first needed.

use super::drawing::{Drawing, greyed};
use crate::ports::{Job, Ports};
use crate::ui::Pixels;

/// The folder in which a sprite names one of them, and in which a theme may have its own.
pub(super) const FOLDER: &str = "cards";
/// What a card gets that the sheet does not have, such as one of a user's card file.
const FALLBACK: &str = "other";
/// A page must not have it in its first download.
const BUILT_IN: &str = if cfg!(target_arch = "wasm32") { "" } else { include_str!("../../../pictures/cards.svg") };

#[derive(Default)]
pub(super) enum Gallery {
    #[default]
    Unneeded,
    Coming(Box<dyn Job>),
    Sheet(String),
}

impl Gallery {
    /// The sheet, once it is here. If it cannot be fetched, that is logged, and the cards go without pictures.
    pub(super) fn sheet(&mut self, ports: &Ports) -> Option<&str> {
        if let Gallery::Unneeded = self {
            *self = ports
                .site()
                .map_or_else(|| Gallery::Sheet(BUILT_IN.into()), |site| Gallery::Coming(site.fetch_card_pictures()));
        }
        if let Gallery::Coming(job) = self {
            let sheet = job
                .poll()?
                .inspect_err(|cause| ports.platform.warn(&format!("cannot fetch the cards' pictures: {cause}")));
            *self = Gallery::Sheet(sheet.unwrap_or_default());
        }
        if let Gallery::Sheet(sheet) = self { Some(sheet) } else { None }
    }
}

/// The picture of this name as a drawing of its own, with the parts that it is made from.
fn cut_out(sheet: &str, name: &str) -> Option<String> {
    let (_, parts) = sheet.split_once("<defs>")?;
    let (parts, pictures) = parts.split_once("</defs>")?;
    let (_, picture) = pictures.split_once(&format!("<svg id=\"{name}\""))?;
    let (picture, _) = picture.split_once('>')?.1.split_once("</svg>")?;
    let pen = r##"stroke="#1b2130" stroke-linejoin="round" stroke-linecap="round""##;
    Some(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 64" {pen}><defs>{parts}</defs>{picture}</svg>"#
    ))
}

/// The picture of this name, cropped to this size around its middle.
pub(super) fn render(sheet: &str, name: &str, is_greyed: bool, [width, height]: [u32; 2]) -> Option<Pixels> {
    let svg = cut_out(sheet, name).or_else(|| cut_out(sheet, FALLBACK))?;
    Drawing::read(&if is_greyed { greyed(&svg) } else { svg }).ok()?.render_cropped(width, height)
}

#[cfg(test)]
mod tests {
    use wargame_common::duel::{CardId, Id, TokenId, WonderId};
    use wargame_common::wonders::Catalog;

    use super::*;

    fn names<T: Id>() -> impl Iterator<Item = String> {
        (0..T::count()).map(|rank| T::of_rank(rank).name().en.clone())
    }

    #[test]
    fn each_card_has_a_picture_that_differs_from_all_others_even_when_small_and_grey() {
        const SIDE: u32 = 24;
        /// Of 255, for each pixel on average.
        const LEAST_DIFFERENCE: u32 = 12;
        let mut names: Vec<_> = names::<CardId>().chain(names::<WonderId>()).chain(names::<TokenId>()).collect();
        names.extend(Catalog::first_edition().cards().map(|(_, card)| card.name.en.clone()));
        names.sort();
        names.dedup();
        let lightness = |name: &String| {
            let name = name.to_lowercase().replace(' ', "-");
            assert!(cut_out(BUILT_IN, &name).is_some(), "{name} has no picture");
            let pixels = render(BUILT_IN, &name, false, [SIDE; 2]).unwrap();
            Vec::from_iter(
                pixels
                    .bytes
                    .chunks(4)
                    .map(|rgb| (3 * u32::from(rgb[0]) + 6 * u32::from(rgb[1]) + u32::from(rgb[2])) / 10),
            )
        };
        let pictures: Vec<_> = names.iter().map(lightness).collect();
        let mut alike = Vec::new();
        for (rank, one) in pictures.iter().enumerate() {
            for (other, name) in pictures[..rank].iter().zip(&names) {
                let difference: u32 = one.iter().zip(other).map(|(one, other)| one.abs_diff(*other)).sum();
                if difference < LEAST_DIFFERENCE * SIDE * SIDE {
                    alike.push((&names[rank], name));
                }
            }
        }
        assert_eq!(alike, []);
        assert!(render(BUILT_IN, "a card of one's own", true, [SIDE; 2]).is_some());
    }
}
