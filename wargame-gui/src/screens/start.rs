//! The start screen, and the landscape behind every screen that has no game.

use std::sync::LazyLock;

use strum::IntoEnumIterator;
use wargame_common::wargame::Side::{One, Two};
use wargame_common::wargame::{Position, Rules, Save, maps};

use crate::action::{Action, Destination};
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
    let card = scene.area.centred(520, 552);
    scene.card(card);
    let mut inside = card.inset(32, 24);
    scene.text(inside.cut_top(58), "Wargame", Style::TITLE.sized(46).coloured(GOLD).aligned(Align::Centre));
    scene.text(inside.cut_top(28), &t!("tagline"), Style::BODY.coloured(MUTED).aligned(Align::Centre));
    inside.cut_top(14);
    for (picture, side, title, text, action) in [
        ("units/infantry", One, t!("start-hotseat"), t!("start-hotseat-text"), Action::Go(Destination::Hotseat)),
        ("buildings/hq", One, t!("start-host"), t!("start-host-text"), Action::Go(Destination::Host)),
        ("units/armour", Two, t!("start-join"), t!("start-join-text"), Action::Go(Destination::Join)),
        ("units/elite", Two, t!("start-spy"), t!("start-spy-text"), Action::Go(Destination::Spy)),
        ("units/cavalry", Two, t!("my-games"), t!("start-mine-text"), Action::Go(Destination::MyGames)),
        ("buildings/library", One, t!("start-load"), t!("start-load-text"), Action::Load),
    ] {
        let row = inside.cut_top(54);
        inside.cut_top(6);
        scene.fill(row, if scene.is_hovered(row) { HOVER } else { CARD }, 8);
        scene.spot(row, &title, Some(action));
        let mut row = row.inset(12, 5);
        let icon = row.cut_left(48).centred(44, 44);
        scene.sprite(icon, Sprite::new(format!("marks/plate-{side}"), Some(side)));
        scene.sprite(icon.inset(3, 3), Sprite::new(picture.into(), Some(side)));
        row.cut_left(14);
        scene.text(row.cut_top(24), &title, Style::STRONG.sized(16));
        scene.text(row, &text, Style::SMALL);
    }
    scene.on_enter = Some(Action::Go(Destination::Hotseat));
    let mut footer = inside.cut_bottom(34);
    scene.button(footer.cut_right(100), Button::plain(t!("quit"), Action::Go(Destination::Quit)));
    footer.cut_right(8);
    scene.button(footer.cut_right(150), Button::plain(t!("help-title"), Action::Help(None)));
    for language in Language::iter().filter(|language| *language != Language::current()) {
        scene.button(footer.cut_left(100), Button::plain(language.name().into(), Action::Speak(language)));
    }
}
