//! The sheet of preferences.

use strum::IntoEnumIterator;

use crate::action::Action;
use crate::preferences::{self, Speed};
use crate::theme;
use crate::ui::{Button, Rect, Scene, Style};
use crate::words::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Setting {
    Language(Language),
    /// By its rank among the names.
    Theme(usize),
    Speed(Speed),
    Bell(bool),
    Warning(bool),
    Threats(bool),
    LocalNetwork(bool),
}

pub(crate) fn draw_speed(scene: &mut Scene, rect: Rect) {
    let speed = preferences::get().speed;
    let others = [Speed::iter().take_while(|slower| *slower != speed).last(), Speed::iter().nth(speed as usize + 1)];
    scene.stepper(
        rect,
        &speed.label(),
        ["−", "+"],
        others.map(|speed| speed.map(|it| Action::Prefer(Setting::Speed(it)))),
    );
}

pub(crate) fn draw(scene: &mut Scene, themes: &[String]) {
    scene.veil();
    let (mut inside, preferred) = (scene.sheet(640, 440, &t!("start-preferences"), None), preferences::get());
    scene.button_row(&mut inside, vec![Button::primary(t!("close"), Action::Dismiss)]);
    let mut row = |scene: &mut Scene, caption: String| {
        let mut row = inside.cut_top(44).inset(0, 5);
        let control = row.cut_right(320);
        scene.text(row, &caption, Style::BODY);
        control
    };
    let place = row(scene, t!("prefer-language"));
    let speak = |language: Language| {
        (language.name().into(), language == Language::current(), Action::Prefer(Setting::Language(language)))
    };
    scene.tabs(place, Language::iter().map(speak));
    let (place, name) = (row(scene, t!("prefer-theme")), theme::current().name.clone());
    let rank = themes.iter().position(|known| *known == name).unwrap_or(0);
    let step = |by: usize| Some(Action::Prefer(Setting::Theme((rank + by) % themes.len())));
    let title = t!("theme-title", name = if name.is_empty() { theme::CLASSIC } else { &name });
    scene.stepper(place, &title, ["←", "→"], [themes.len() - 1, 1].map(step));
    let place = row(scene, t!("prefer-speed"));
    draw_speed(scene, place);
    inside.cut_top(8);
    for (label, is_on, set) in [
        (t!("prefer-warning"), preferred.warn_of_unused_attacks, Setting::Warning as fn(bool) -> Setting),
        (t!("prefer-threats"), preferred.show_threats, Setting::Threats),
        (t!("prefer-bell"), preferred.bell, Setting::Bell),
        (t!("prefer-local-network"), preferred.local_network, Setting::LocalNetwork),
    ] {
        scene.checkbox(inside.cut_top(36), &label, is_on, Action::Prefer(set(!is_on)));
    }
}
