//! The sheet of preferences.

use strum::IntoEnumIterator;

use crate::art::{CLASSIC, themes};
use crate::kit::{Answer, BattleScene, Context, Layer, Preferences, Screen, Setting, draw_speed};
use crate::ui::{Action, Button, Rect, Scene, Style};
use crate::words::Language;

pub(crate) struct PreferencesSheet {
    /// The name of each theme that there was when it opened.
    themes: Vec<String>,
}

impl PreferencesSheet {
    pub(crate) fn open(cx: &Context) -> PreferencesSheet {
        PreferencesSheet { themes: themes::names(&cx.ports) }
    }

    fn draw_themes(&self, scene: &mut Scene, place: Rect, name: &str) {
        let count = self.themes.len();
        let rank = self.themes.iter().position(|known| known == name).unwrap_or(0);
        let step = |by: usize| Some(Action::new(Setting::Theme(self.themes[(rank + by) % count].clone())));
        let title = t!("theme-title", name = if name.is_empty() { CLASSIC } else { name });
        scene.stepper(place, &title, ["←", "→"], [count - 1, 1].map(step));
    }
}

/// Takes a row with this caption off the top of `area`, and gives the place for its control.
fn captioned_row(scene: &mut Scene, area: &mut Rect, caption: &str) -> Rect {
    if scene.is_compact {
        scene.text(area.cut_top(24), caption, Style::SMALL);
        return scene.control_row(area, 0);
    }
    let mut row = area.cut_top(42).inset(0, 4);
    let control = row.cut_right(320);
    scene.text(row, caption, Style::BODY);
    control
}

fn draw_sound(scene: &mut Scene, mut row: Rect, preferred: &Preferences) {
    let volume = preferred.volume();
    let steps = [volume.checked_sub(1), (volume < Preferences::LOUDEST).then_some(volume + 1)];
    let actions = steps.map(|volume| volume.map(|volume| Action::new(Setting::Volume(volume))));
    scene.stepper(row.cut_left(196), &t!("volume", volume = volume), ["−", "+"], actions);
    row.cut_left(14);
    scene.checkbox(row, &t!("prefer-mute"), preferred.mute, Setting::Mute(!preferred.mute));
}

impl Screen for PreferencesSheet {
    fn draw(&mut self, scene: &mut Scene, cx: &Context) {
        let preferred = cx.preferences();
        scene.veil();
        let mut inside = scene.sheet(640, 560, &t!("start-preferences"), None);
        scene.button_row(&mut inside, vec![Button::primary(t!("close"), Answer::Dismiss)]);

        let place = captioned_row(scene, &mut inside, &t!("prefer-language"));
        let tab = |language: Language| {
            (language.name().into(), language == Language::current(), Action::new(Setting::Language(language)))
        };
        scene.tabs(place, Language::all().map(tab));
        let place = captioned_row(scene, &mut inside, &t!("prefer-theme"));
        self.draw_themes(scene, place, &cx.theme.name);
        let place = captioned_row(scene, &mut inside, &t!("prefer-speed"));
        draw_speed(scene, place, preferred.speed);
        let place = captioned_row(scene, &mut inside, &t!("prefer-scene"));
        let tab = |kind: BattleScene| {
            (
                t!("scene-kind", kind = <&str>::from(kind)),
                kind == cx.battle_scene(),
                Action::new(Setting::BattleScene(kind)),
            )
        };
        scene.tabs(place, BattleScene::iter().map(tab));
        let place = captioned_row(scene, &mut inside, &t!("prefer-sound"));
        draw_sound(scene, place, preferred);

        inside.cut_top(8);
        let mut checkbox = |label: String, is_on: bool, set: fn(bool) -> Setting| {
            scene.checkbox(scene.control_row(&mut inside, 32), &label, is_on, set(!is_on));
        };
        checkbox(t!("prefer-warning"), preferred.warn_of_unused_attacks, Setting::Warning);
        checkbox(t!("prefer-passing"), !preferred.end_empty_turns_myself, Setting::PassEmptyTurns);
        checkbox(t!("prefer-threats"), preferred.show_threats, Setting::Threats);
        checkbox(t!("prefer-coach"), preferred.coach, Setting::Coach);
        checkbox(t!("prefer-bell"), preferred.bell, Setting::Bell);
        if cx.ports.discovery.is_some() {
            checkbox(t!("prefer-local-network"), preferred.local_network, Setting::LocalNetwork);
        }
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }
}
