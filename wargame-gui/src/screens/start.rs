//! The start screen, and the landscape behind every screen that has no game.

use std::sync::LazyLock;

use strum::IntoEnumIterator;
use wargame_common::wargame::Side::{One, Two};
use wargame_common::wargame::{Position, Rules, Save, maps};

use crate::action::{Action, Destination};
use crate::screens::chooser::Purpose;
use crate::screens::preferences::Setting;
use crate::ui::palette::{CARD, GOLD, HOVER, MUTED};
use crate::ui::{Align, Button, Scene, Sprite, Style};
use crate::wargame::draw_backdrop;
use crate::words::Language;

/// A shipped map, dimmed, over the whole window.
pub(crate) fn backdrop(scene: &mut Scene) {
    static LANDSCAPE: LazyLock<Option<Position>> = LazyLock::new(|| {
        let (_, text) = maps::SHIPPED.iter().find(|(name, _)| *name == maps::DEFAULT)?;
        Some(Save::read(text, &Rules::classic()).ok()?.situation.position)
    });
    if let Some(position) = &*LANDSCAPE {
        draw_backdrop(scene, position);
    }
    scene.veil();
}

pub(crate) fn draw(scene: &mut Scene) {
    backdrop(scene);
    let card = scene.area.centred(880, 520);
    scene.card(card);
    let mut inside = card.inset(32, 24);
    scene.text(inside.cut_top(58), "Wargame", Style::TITLE.sized(46).coloured(GOLD).aligned(Align::Centre));
    scene.text(inside.cut_top(28), &t!("tagline"), Style::BODY.coloured(MUTED).aligned(Align::Centre));
    inside.cut_top(18);
    let (mut footer, go) = (inside.cut_bottom(34), Action::Go);
    let here = [
        ("units/infantry", t!("start-hotseat"), t!("start-hotseat-text"), go(Destination::Hotseat)),
        ("units/light", t!("start-tutorial"), t!("start-tutorial-text"), go(Destination::Tutorial)),
        ("buildings/library", t!("start-load"), t!("start-load-text"), Action::File(Purpose::Load)),
        ("units/heavy", t!("start-replay"), t!("start-replay-text"), Action::File(Purpose::Replay)),
        ("units/truck", t!("start-editor"), t!("start-editor-text"), go(Destination::Editor)),
    ];
    let abroad = [
        ("buildings/hq", t!("start-host"), t!("start-host-text"), go(Destination::Host)),
        ("units/armour", t!("start-join"), t!("start-join-text"), go(Destination::Join)),
        ("units/elite", t!("start-spy"), t!("start-spy-text"), go(Destination::Spy)),
        ("units/cavalry", t!("my-games"), t!("start-mine-text"), go(Destination::MyGames)),
        ("buildings/hospital", t!("start-preferences"), t!("start-preferences-text"), Action::Preferences),
    ];
    let width = (inside.w - 12) / 2;
    for (mut column, side, entries) in [(inside.cut_left(width), One, here), (inside.cut_right(width), Two, abroad)] {
        for (picture, title, text, action) in entries {
            let row = column.cut_top(58);
            column.cut_top(6);
            scene.fill(row, if scene.is_hovered(row) { HOVER } else { CARD }, 8);
            scene.spot(row, &title, Some(action));
            let mut row = row.inset(12, 7);
            let icon = row.cut_left(48).centred(44, 44);
            scene.sprite(icon, Sprite::new(format!("marks/plate-{side}"), Some(side)));
            scene.sprite(icon.inset(3, 3), Sprite::new(picture.into(), Some(side)));
            row.cut_left(14);
            scene.text(row.cut_top(24), &title, Style::STRONG.sized(16));
            scene.text(row, &text, Style::SMALL);
        }
    }
    scene.on_enter = Some(go(Destination::Hotseat));
    scene.button(footer.cut_right(100), Button::plain(t!("quit"), go(Destination::Quit)));
    footer.cut_right(8);
    scene.button(footer.cut_right(150), Button::plain(t!("help-title"), Action::Help(None)));
    for language in Language::iter().filter(|language| *language != Language::current()) {
        scene.button(
            footer.cut_left(100),
            Button::plain(language.name().into(), Action::Prefer(Setting::Language(language))),
        );
    }
}
