//! Changing one preference, from any screen, and putting a language or a theme to use.

use std::path::Path;

use strum::IntoEnumIterator;

use super::context::FAULTS_SHOWN;
use super::{BattleScene, Context, Notice, Speed};
use crate::art::{Sound, themes};
use crate::ui::{Action, ActionKind, Rect, Scene};
use crate::words::{self, Language, Phrase};

/// One preference, with its new value.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Setting {
    Language(Language),
    Theme(String),
    Speed(Speed),
    Bell(bool),
    Warning(bool),
    PassEmptyTurns(bool),
    Threats(bool),
    Coach(bool),
    LocalNetwork(bool),
    BattleScene(BattleScene),
    Volume(u8),
    Mute(bool),
}

impl ActionKind for Setting {
    fn may_repeat(&self) -> bool {
        true
    }
}

impl Context {
    /// Puts a preference to use, and keeps it for the next run.
    pub(crate) fn prefer(&mut self, setting: &Setting) {
        match setting {
            Setting::Language(language) => words::choose(*language, &self.theme.texts()),
            Setting::Theme(name) => {
                let faults = self.choose_theme(Path::new(name)).unwrap_or_default();
                self.report_theme(faults);
            }
            Setting::Volume(_) | Setting::Mute(_) => self.play(Sound::YourTurn),
            _ => {}
        }
        self.update_preferences(|preferences| match *setting {
            Setting::Language(language) => preferences.language = Some(language),
            Setting::Theme(ref name) => preferences.theme = Some(name.clone()),
            Setting::Speed(speed) => preferences.speed = speed,
            Setting::Bell(is_on) => preferences.bell = is_on,
            Setting::Warning(is_on) => preferences.warn_of_unused_attacks = is_on,
            Setting::PassEmptyTurns(is_on) => preferences.end_empty_turns_myself = !is_on,
            Setting::Threats(is_on) => preferences.show_threats = is_on,
            Setting::Coach(is_on) => preferences.coach = is_on,
            Setting::LocalNetwork(is_on) => preferences.local_network = is_on,
            Setting::BattleScene(scene) => preferences.battle_scene = Some(scene),
            Setting::Volume(volume) => preferences.set_volume(volume),
            Setting::Mute(is_on) => preferences.mute = is_on,
        });
    }

    /// How fights are shown.
    pub(crate) fn battle_scene(&self) -> BattleScene {
        let usual =
            || if self.ports.platform.prefers_reduced_motion() { BattleScene::Still } else { BattleScene::Moving };
        self.preferences().battle_scene.unwrap_or_else(usual)
    }

    /// Switches to the theme in this folder or of this name, if there is one. Gives a line for each fault in it.
    pub(crate) fn choose_theme(&mut self, name_or_folder: &Path) -> Option<Vec<String>> {
        let (theme, faults) = themes::load(&self.ports, name_or_folder)?;
        words::choose(Language::current(), &theme.texts());
        self.theme = theme.into();
        Some(faults)
    }

    /// Tells the player of a theme's faults, if it has any.
    pub(crate) fn report_theme(&mut self, mut faults: Vec<String>) {
        if faults.is_empty() {
            return;
        }
        if faults.len() > FAULTS_SHOWN {
            let more = faults.split_off(FAULTS_SHOWN).len();
            faults.push(t!("cascade-more", count = more));
        }
        let mut lines: Vec<_> = faults.into_iter().map(Phrase::verbatim).collect();
        lines.push(Phrase::new(|| t!("theme-fallback")));
        self.open_dialog(Notice::new(|| t!("theme-broken"), lines));
    }
}

/// Steps through the speeds at which a turn is played out.
pub(crate) fn draw_speed(scene: &mut Scene, rect: Rect, speed: Speed) {
    let slower = Speed::iter().take_while(|slower| *slower != speed).last();
    let faster = Speed::iter().nth(speed as usize + 1);
    let actions = [slower, faster].map(|speed| speed.map(|speed| Action::new(Setting::Speed(speed))));
    scene.stepper(rect, &speed.label(), ["−", "+"], actions);
}
