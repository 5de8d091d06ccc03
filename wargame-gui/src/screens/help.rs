//! Each game's rules and controls, on one page.

use crate::action::Action;
use crate::games::GameKind;
use crate::ui::palette::GOLD;
use crate::ui::{Button, Scene, Style};

pub(crate) fn draw(scene: &mut Scene, game: GameKind) {
    scene.veil();
    let mut inside = scene.sheet(920, 544, &t!("help-title"), None);
    game.draw_tabs(scene, inside, |game| Action::Help(Some(game)));
    scene.button_row(&mut inside, vec![Button::primary(t!("close"), Action::Dismiss)]);
    let topics = match game {
        GameKind::Wargame => [
            (t!("help-turn"), t!("help-turn-text")),
            (t!("help-orders"), t!("help-orders-text")),
            (t!("help-fights"), t!("help-fights-text")),
            (t!("help-hosts"), t!("help-hosts-text")),
            (t!("help-winning"), t!("help-winning-text")),
            (t!("help-view"), t!("help-view-text")),
        ],
        GameKind::Wonders => [
            (t!("help-turn"), t!("help-wonders-turn")),
            (t!("help-paying"), t!("help-wonders-paying")),
            (t!("help-chains"), t!("help-wonders-chains")),
            (t!("help-conflicts"), t!("help-wonders-conflicts")),
            (t!("help-winning"), t!("help-wonders-winning")),
            (t!("help-table"), t!("help-wonders-table")),
        ],
    };
    let width = (inside.w - 32) / 2;
    for topics in topics.chunks(3) {
        let mut column = inside.cut_left(width);
        inside.cut_left(32);
        for (heading, text) in topics {
            scene.text(column.cut_top(24), heading, Style::STRONG.coloured(GOLD));
            scene.paragraph(&mut column, text, Style::BODY);
            column.cut_top(12);
        }
    }
}
