//! The card games' icons, each group of them with the words that say the same.

use crate::ui::palette::{Colour, NIGHT, TEXT};
use crate::ui::{Align, Rect, Scene, Sprite, Style};

/// With a true minus sign.
pub(crate) fn signed(number: i32) -> String {
    number.to_string().replace('-', "−")
}

/// Beyond this many, equal icons become one with a number.
const MOST_REPEATS: u32 = 4;

#[derive(Clone, PartialEq)]
pub(crate) enum Icon {
    /// A drawing, by its name in `art/wonders` or by its path.
    Picture(String),
    Coins(u32),
    Points(i32),
    /// The points of a victory or a defeat.
    Token(i32),
    /// It points `left`, `right` or at one's `own` city.
    Arrow(String),
    Text(String),
}

pub(crate) fn picture(name: &str) -> Icon {
    Icon::Picture(name.into())
}

pub(crate) fn sprite(name: &str) -> Sprite {
    Sprite::new(if name.contains('/') { name.into() } else { format!("wonders/{name}") })
}

/// A colour's shade, and its sign for those who cannot tell the shades apart.
pub(crate) fn livery(colour: &str) -> (Colour, Sprite) {
    let shade = match colour {
        "brown" => 0x7a4a26,
        "grey" => 0x626b77,
        "yellow" => 0x94700c,
        "red" => 0xad2f2a,
        "green" => 0x24773c,
        "blue" => 0x2260b0,
        "wonder" => return (Colour(0x3d566e), sprite("stage")),
        "token" => return (Colour(0x14605e), sprite("duel/token")),
        _ => 0x70409c,
    };
    (Colour(shade), sprite(&format!("sign-{colour}")))
}

impl Icon {
    fn width(&self, scene: &Scene, size: i32) -> i32 {
        match self {
            Icon::Arrow(_) => size * 9 / 16,
            Icon::Text(text) => scene.figure_width(text, Icon::style(size)) + 2,
            _ => size + 1,
        }
    }

    fn style(size: i32) -> Style {
        Style::STRONG.sized((size * 5 / 8).clamp(10, 22)).aligned(Align::Centre)
    }

    /// In the middle of `rect`.
    pub(crate) fn draw(&self, scene: &mut Scene, rect: Rect, size: i32, ink: Colour) {
        let square = rect.centred(size, size);
        let (name, number) = match self {
            Icon::Picture(name) => (name.clone(), None),
            Icon::Coins(coins) => ("coin".into(), Some((coins.to_string(), NIGHT))),
            Icon::Points(points) => ("points".into(), Some((signed(*points), NIGHT))),
            Icon::Token(points @ 1..) => ("victory".into(), Some((points.to_string(), TEXT))),
            Icon::Token(points) => ("defeat".into(), Some((signed(*points), TEXT))),
            Icon::Arrow(whose) => (format!("arrow-{whose}"), None),
            Icon::Text(text) => return scene.figure(rect.inset(-4, 0), text, Icon::style(size).coloured(ink)),
        };
        scene.sprite(square, sprite(&name));
        if let Some((number, ink)) = number {
            let style = Icon::style(size * [16, 13, 10][number.chars().count().min(3) - 1] / 16).coloured(ink);
            scene.figure(square.inset(-size, 0), &number, style);
        }
    }
}

/// Some icons that make one statement.
#[derive(Clone)]
pub(crate) struct Legend {
    pub(crate) icons: Vec<Icon>,
    pub(crate) words: String,
}

pub(crate) fn repeated(icon: Icon, count: u32) -> Vec<Icon> {
    if count > MOST_REPEATS { vec![Icon::Text(count.to_string()), icon] } else { vec![icon; count as usize] }
}

impl Legend {
    pub(crate) fn one(icon: Icon, words: String) -> Legend {
        Legend { icons: vec![icon], words }
    }

    /// The icon of this name, with a number beside it.
    pub(crate) fn figure(name: &str, number: String, words: String) -> Legend {
        Legend { icons: vec![picture(name), Icon::Text(number)], words }
    }
}

fn gap(size: i32) -> i32 {
    size / 5
}

/// How wide a row of legends is.
pub(crate) fn width(scene: &Scene, legends: &[Legend], size: i32) -> i32 {
    let icons = legends.iter().flat_map(|legend| &legend.icons);
    icons.map(|icon| icon.width(scene, size)).sum::<i32>() + gap(size) * (legends.len() as i32 - 1).max(0)
}

/// Draws legends side by side, each with its words on hover, as large as they fit up to the style's size.
pub(crate) fn row(scene: &mut Scene, mut rect: Rect, legends: &[Legend], Style { size, align, colour, .. }: Style) {
    let size = (6..=size).rfind(|size| width(scene, legends, *size) <= rect.w).unwrap_or(6);
    let spare = rect.w - width(scene, legends, size);
    scene.texts.push(in_words(legends));
    rect.cut_left(match align {
        Align::Left => 0,
        Align::Centre => spare / 2,
        Align::Right => spare,
    });
    for legend in legends {
        let start = rect;
        for icon in &legend.icons {
            icon.draw(scene, rect.cut_left(icon.width(scene, size)), size, colour);
        }
        scene.tip(Rect { w: rect.x - start.x, ..start }, || vec![legend.words.clone()]);
        rect.cut_left(gap(size));
    }
}

/// What some legends say, as sentences.
pub(crate) fn in_words(legends: &[Legend]) -> String {
    legends.iter().map(|legend| legend.words.as_str()).collect::<Vec<_>>().join(" ")
}
