//! The game's pictures, each group of them with the words that say the same.

use wargame_common::wonders::{
    Bundle, Coins, Colour, Cost, Effects, Item, Kind, Points, Power, Resource, Science, Shields, Supply, Tally, Whose,
};

use super::wording;
use crate::ui::palette::{self, NIGHT, TEXT};
use crate::ui::{Align, Rect, Scene, Sprite, Style};

/// Beyond this many, equal icons become one with a number.
const MOST_REPEATS: u32 = 4;

#[derive(Clone, PartialEq)]
pub(super) enum Icon {
    /// A drawing in `art/wonders`.
    Picture(String),
    Coins(u32),
    Points(i32),
    Token(Points),
    Arrow(Whose),
    Text(String),
}

pub(super) fn picture(name: &str) -> Icon {
    Icon::Picture(name.into())
}

pub(super) fn sprite(name: &str) -> Sprite {
    Sprite::new(format!("wonders/{name}"))
}

/// A colour's shade, and its sign for those who cannot tell the shades apart.
pub(super) fn livery(colour: Colour) -> (palette::Colour, Sprite) {
    let shade = match colour {
        Colour::Brown => 0x7a4a26,
        Colour::Grey => 0x626b77,
        Colour::Yellow => 0x94700c,
        Colour::Red => 0xad2f2a,
        Colour::Green => 0x24773c,
        Colour::Blue => 0x2260b0,
        Colour::Purple => 0x70409c,
    };
    (palette::Colour(shade), sprite(&format!("sign-{colour}")))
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
    pub(super) fn draw(&self, scene: &mut Scene, rect: Rect, size: i32, ink: palette::Colour) {
        let square = rect.centred(size, size);
        let (name, number) = match self {
            Icon::Picture(name) => (name.clone(), None),
            Icon::Coins(coins) => ("coin".into(), Some((coins.to_string(), NIGHT))),
            Icon::Points(points) => ("points".into(), Some((wording::signed(*points), NIGHT))),
            Icon::Token(Points(points @ 1..)) => ("victory".into(), Some((points.to_string(), TEXT))),
            Icon::Token(Points(points)) => ("defeat".into(), Some((wording::signed(*points), TEXT))),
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
pub(super) struct Legend {
    pub(super) icons: Vec<Icon>,
    pub(super) words: String,
}

fn repeated(icon: Icon, count: u32) -> Vec<Icon> {
    if count > MOST_REPEATS { vec![Icon::Text(count.to_string()), icon] } else { vec![icon; count as usize] }
}

fn resource(resource: Resource) -> Icon {
    Icon::Picture(resource.to_string())
}

impl Legend {
    pub(super) fn one(icon: Icon, words: String) -> Legend {
        Legend { icons: vec![icon], words }
    }

    /// One for each resource of a bundle.
    pub(super) fn amounts(bundle: Bundle, words: impl Fn(String) -> String) -> Vec<Legend> {
        let legend = |(kind, amount): (Resource, u8)| Legend {
            icons: repeated(resource(kind), amount.into()),
            words: words(wording::amount(kind, amount)),
        };
        bundle.amounts().map(legend).collect()
    }

    fn either(alternatives: impl Iterator<Item = Resource>) -> Legend {
        let alternatives: Vec<_> = alternatives.collect();
        let icons = alternatives.iter().flat_map(|kind| [Icon::Text("/".into()), resource(*kind)]).skip(1).collect();
        Legend {
            icons,
            words: t!(
                "gives-one-of",
                list = wording::either(alternatives.into_iter().map(|it| wording::amount(it, 1)))
            ),
        }
    }

    pub(super) fn supply(supply: &Supply) -> Vec<Legend> {
        let fixed = Legend::amounts(supply.fixed(), |list| t!("gives-makes", list = list));
        fixed.into_iter().chain(supply.alternatives().map(Legend::either)).collect()
    }

    pub(super) fn cost(Cost { coins, resources }: Cost) -> Vec<Legend> {
        let words = |list: String| t!("costs", list = list);
        let coins = (coins > Coins(0)).then(|| Legend::one(Icon::Coins(coins.0), words(wording::coins(coins))));
        coins.into_iter().chain(Legend::amounts(resources, words)).collect()
    }

    pub(super) fn effects(gives: &Effects) -> Vec<Legend> {
        let mut all = Legend::amounts(gives.makes, |list| t!("gives-makes", list = list));
        if !gives.one_of.is_empty() {
            all.push(Legend::either(gives.one_of.iter().copied()));
        }
        let Effects { points: Points(points), coins: Coins(coins), shields: Shields(shields), .. } = *gives;
        if points != 0 {
            all.push(Legend::one(Icon::Points(points), t!("gives-points", count = points)));
        }
        if coins > 0 {
            all.push(Legend::one(Icon::Coins(coins), t!("gives-coins", count = coins)));
        }
        let army =
            || Legend { icons: repeated(picture("shield"), shields), words: t!("gives-shields", count = shields) };
        if shields > 0 {
            all.push(army());
        }
        all.extend(gives.science.map(Legend::science));
        all.extend(gives.discount.as_ref().map(|discount| {
            let (goods, kind) =
                if discount.on == Kind::Raw { ("raw", t!("raw-materials")) } else { ("goods", t!("goods")) };
            let arrow = |whose| discount.from.contains(&whose).then_some(Icon::Arrow(whose));
            let icons = [arrow(Whose::Left), Some(picture(goods)), Some(Icon::Coins(1)), arrow(Whose::Right)];
            let words = t!("gives-discount", kind = kind, from = wording::cities_key(&discount.from));
            Legend { icons: icons.into_iter().flatten().collect(), words }
        }));
        all.extend(Legend::tallies(gives.coins_per.as_ref(), gives.points_per.as_ref()));
        all.extend(gives.power.map(Legend::power));
        all
    }

    pub(super) fn science(symbol: Science) -> Legend {
        Legend::one(Icon::Picture(format!("science-{symbol}")), t!("gives-science", symbol = symbol.to_string()))
    }

    fn power(power: Power) -> Legend {
        Legend::one(Icon::Picture(power.to_string().replace('_', "-")), t!("gives-power", power = power.to_string()))
    }

    /// Coins and points for the same items are shown as one.
    fn tallies(coins: Option<&Tally>, points: Option<&Tally>) -> Vec<Legend> {
        let legend = |tally: &Tally, rewards: Vec<Icon>, words: String| {
            let item = |item: &Item| match item {
                Item::Card(colour) => Icon::Picture(format!("card-{colour}")),
                Item::Stage => picture("stage"),
                Item::Defeat => Icon::Token(Points(-1)),
            };
            let arrows = tally.cities.iter().filter(|_| tally.cities != [Whose::Own]).map(|whose| Icon::Arrow(*whose));
            let counted = [Icon::Text("×".into())].into_iter().chain(tally.of.iter().map(item)).chain(arrows);
            Legend { icons: rewards.into_iter().chain(counted).collect(), words }
        };
        let paid = coins.map(|tally| {
            let words = t!("gives-coins-per", count = tally.each, each = wording::counted(tally));
            (tally, Icon::Coins(tally.each.into()), words)
        });
        let scored = points.map(|tally| {
            let words = t!("gives-points-per", count = tally.each, each = wording::counted(tally));
            (tally, Icon::Points(tally.each.into()), words)
        });
        match (paid, scored) {
            (Some(paid), Some(scored)) if (&paid.0.of, &paid.0.cities) == (&scored.0.of, &scored.0.cities) => {
                vec![legend(paid.0, vec![paid.1, scored.1], format!("{} {}", paid.2, scored.2))]
            }
            (paid, scored) => {
                paid.into_iter().chain(scored).map(|(tally, icon, words)| legend(tally, vec![icon], words)).collect()
            }
        }
    }
}

fn gap(size: i32) -> i32 {
    size / 5
}

/// How wide a row of legends is.
pub(super) fn width(scene: &Scene, legends: &[Legend], size: i32) -> i32 {
    let icons = legends.iter().flat_map(|legend| &legend.icons);
    icons.map(|icon| icon.width(scene, size)).sum::<i32>() + gap(size) * (legends.len() as i32 - 1).max(0)
}

/// Draws legends side by side, each with its words on hover, as large as they fit up to the style's size.
pub(super) fn row(scene: &mut Scene, mut rect: Rect, legends: &[Legend], Style { size, align, colour, .. }: Style) {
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
pub(super) fn in_words(legends: &[Legend]) -> String {
    legends.iter().map(|legend| legend.words.as_str()).collect::<Vec<_>>().join(" ")
}
