//! The new-game screen's players: where they are, and who has each seat.

use wargame_common::game::Level;
use wargame_common::wargame::Side;

use super::{Choice, Setup};
use crate::action::Action;
use crate::games::GameKind;
use crate::play::draw_level;
use crate::ui::palette::{CARD, FAINT};
use crate::ui::{Align, Field, Rect, Scene, Sprite, Style};

impl Setup {
    pub(super) fn draw_players(&self, scene: &mut Scene, mut area: Rect) {
        scene.heading(&mut area, &t!("setup-players"));
        let mut modes = area.cut_top(30);
        for (label, is_network) in [(t!("setup-here"), false), (t!("setup-network"), true)] {
            let (rect, action) = (modes.cut_left(area.w / 2), Action::Setup(Choice::Network(is_network)));
            scene.row(rect, &label, is_network == self.is_network, action);
            scene.text(rect.inset(14, 0), &label, Style::BODY);
        }
        area.cut_top(6);
        match (self.is_network, self.game) {
            (true, game) => {
                let caption = if game == GameKind::Wargame { t!("setup-host-name") } else { t!("your-name") };
                scene.field(&mut area, &caption, Field::OwnName, &self.own_name);
                scene.field(&mut area, &t!("setup-listen"), Field::Listen, &self.listen);
                match game {
                    GameKind::Wargame => self.draw_at_once(scene, &mut area),
                    GameKind::Wonders => self.draw_clock(scene, &mut area),
                }
            }
            (false, GameKind::Wargame) => {
                for (rank, side) in (0..).zip(Side::BOTH) {
                    let mut top = area.cut_top(32);
                    self.draw_who(scene, top.cut_right(200), rank);
                    scene.tip(top, || vec![t!("setup-side", side = side.seat().0)]);
                    scene.sprite(top.cut_left(24).centred(16, 16), Sprite::emblem(side));
                    scene.text(top, &t!("side", side = side.seat().0), Style::STRONG);
                    area.cut_top(4);
                    self.draw_name_or_level(scene, area.cut_top(32), rank);
                    area.cut_top(12);
                }
            }
            (false, GameKind::Wonders) => scene.paragraph(&mut area, &t!("setup-hotseat-text"), Style::SMALL),
        }
    }

    /// One seat of a hotseat game, on one line.
    pub(super) fn draw_seat(&self, scene: &mut Scene, row: Rect, rank: u8) {
        scene.fill(row.inset(0, 2), CARD, 6);
        let (mut row, picture) =
            (row.inset(8, 6), if self.bots()[usize::from(rank)].is_some() { "computer" } else { "person" });
        scene.text(row.cut_left(22), &(rank + 1).to_string(), Style::STRONG.coloured(FAINT).aligned(Align::Centre));
        scene.sprite(row.cut_left(38).centred(24, 24), Sprite::mark(picture));
        self.draw_who(scene, row.cut_left(230), rank);
        row.cut_left(14);
        self.draw_name_or_level(scene, row.cut_left(row.w.min(340)), rank);
    }

    fn draw_who(&self, scene: &mut Scene, rect: Rect, rank: u8) {
        let (bot, set) = (self.bots()[usize::from(rank)], |level| Action::Setup(Choice::Bot(rank, level)));
        let tabs =
            [(t!("person"), bot.is_none(), set(None)), (t!("computer"), bot.is_some(), set(bot.or(Some(Level::Easy))))];
        scene.tabs(rect, tabs.into_iter());
    }

    fn draw_name_or_level(&self, scene: &mut Scene, mut row: Rect, rank: u8) {
        let bot = self.bots()[usize::from(rank)];
        scene.text(
            row.cut_left(56),
            &if bot.is_some() { t!("setup-level") } else { t!("setup-seat-name") },
            Style::SMALL,
        );
        match bot {
            Some(level) => draw_level(scene, row, level, |level| Action::Setup(Choice::Bot(rank, Some(level)))),
            None => scene.bare_field(row, name_field(rank), self.name(rank.into())),
        }
    }
}

fn name_field(rank: u8) -> Field {
    rank.checked_sub(1).map_or(Field::OwnName, Field::OtherName)
}
