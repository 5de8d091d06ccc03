//! The seed and the size of the new-game screen's random map.

use std::sync::Arc;

use wargame_common::wargame::mapgen::{self, Failure};
use wargame_common::wargame::v2::{Rules, Save, Size};

use super::Choice;
use crate::ui::{Action, Button, Field, Rect, Scene, Style};

const SIZES: [(u8, u8); 8] = [(16, 9), (22, 12), (28, 14), (36, 18), (48, 26), (64, 36), (96, 54), (192, 108)];

pub(super) struct Random {
    /// As it is typed. None is 0.
    pub(super) seed: String,
    pub(super) size: Size,
}

impl Random {
    pub(super) fn new() -> Random {
        Random { seed: String::new(), size: mapgen::USUAL_SIZE }
    }

    /// Picks a seed that is short enough to tell a friend.
    pub(super) fn pick_seed(&mut self, random: u128) {
        self.seed = (random % 100_000).to_string();
    }

    pub(super) fn map(&self, rules: &Arc<Rules>) -> Result<Save, Failure> {
        mapgen::generate(rules, self.size, self.seed.parse().unwrap_or(0)).map(Save::from)
    }

    pub(super) fn draw(&self, scene: &mut Scene, area: &mut Rect) {
        let mut row = scene.control_row(area, 30);
        let sizes = || SIZES.into_iter().map(|(columns, rows)| Size { columns, rows });
        let others =
            [sizes().rfind(|less| less.area() < self.size.area()), sizes().find(|more| more.area() > self.size.area())];
        let actions = others.map(|size| size.map(|size| Action::new(Choice::RandomSize(size))));
        let size = format!("{} × {}", self.size.columns, self.size.rows);
        scene.stepper(row.cut_left(if scene.is_compact { 166 } else { 146 }), &size, ["−", "+"], actions);
        if !scene.is_compact {
            scene.button(row.cut_right(72), Button::plain(t!("random-another"), Choice::Random));
            row.cut_right(6);
        }
        row.cut_left(6);
        let caption = t!("random-seed");
        scene.text(row.cut_left(scene.width(&caption, Style::SMALL) + 4), &caption, Style::SMALL);
        scene.bare_field(row, Field::Seed, &self.seed);
    }
}
