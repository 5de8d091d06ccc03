//! The preferences, the help, and the signal that a game waits for the player.

use std::path::Path;

use wargame_common::fault::Faults;

use super::overlay::Overlay;
use super::{App, Screen};
use crate::games::{GameKind, Rulebook};
use crate::play::Play;
use crate::screens::help::Help;
use crate::screens::preferences::Setting;
use crate::words::{self, Phrase};
use crate::{preferences, theme};

/// How many of a theme's faults a dialog lists.
const FAULTS_SHOWN: usize = 7;

impl App {
    pub(super) fn prefer(&mut self, setting: Setting) {
        let mut theme = None;
        match setting {
            Setting::Language(language) => words::choose(language),
            Setting::Theme(rank) => {
                theme = theme::names().into_iter().nth(rank);
                self.report_theme(theme.as_ref().and_then(|name| theme::choose(name.as_ref())).unwrap_or_default());
            }
            _ => {}
        }
        preferences::update(|it| match setting {
            Setting::Language(language) => it.language = Some(language),
            Setting::Theme(_) => it.theme.clone_from(&theme),
            Setting::Speed(speed) => it.speed = speed,
            Setting::Bell(is_on) => it.bell = is_on,
            Setting::Warning(is_on) => it.warn_of_unused_attacks = is_on,
            Setting::Threats(is_on) => it.show_threats = is_on,
            Setting::LocalNetwork(is_on) => it.local_network = is_on,
        });
    }

    pub(crate) fn report_theme(&mut self, mut faults: Vec<String>) {
        let more = faults.split_off(faults.len().min(FAULTS_SHOWN)).len();
        faults.extend((more > 0).then(|| t!("cascade-more", count = more)));
        if !faults.is_empty() {
            let lines = faults.into_iter().map(|line| Phrase::new(move || line.clone()));
            self.notify(|| t!("theme-broken"), lines.chain([Phrase::new(|| t!("theme-fallback"))]).collect());
        }
    }

    pub(crate) fn report_preferences(&mut self, path: &Path, faults: &Faults) {
        let (file, faults) = (path.display().to_string(), faults.listed().to_vec());
        let lines = [Phrase::new(move || file.clone()), Phrase::new(move || faults.iter().map(words::fault).collect())];
        self.notify(
            || t!("preferences-unread"),
            lines.into_iter().chain([Phrase::new(|| t!("preferences-unread-text"))]).collect(),
        );
    }

    /// By default for the game that shows. Its tables are made from the rules in play, or else the window's own.
    pub(super) fn help(&mut self, game: Option<GameKind>) {
        let shown = match (&self.replay, &self.screen, &self.editor) {
            (Some(replay), ..) => Some(replay.reel.rulebook()),
            (_, Screen::Editor, Some(editor)) => Some(Rulebook::Wargame(editor.rules())),
            _ => self.play().and_then(Play::rulebook),
        };
        let game = game.or(shown.as_ref().map(Rulebook::kind)).unwrap_or(self.setup.game);
        let rulebook = shown.filter(|shown| shown.kind() == game).unwrap_or_else(|| match game {
            GameKind::Wargame => Rulebook::Wargame(self.rules.clone()),
            GameKind::Wonders => Rulebook::Wonders(self.cards.clone()),
        });
        self.overlays = vec![Overlay::Help(Help::new(rulebook))];
    }

    /// The window's title, which shows in the task bar when the window does not.
    pub(crate) fn title(&self) -> String {
        if self.is_awaited { t!("title-your-turn") } else { "Wargame".into() }
    }

    /// Whether the bell should ring, which it does once as the player's turn comes.
    pub(crate) fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.has_just_come_up) && preferences::get().bell
    }

    pub(super) fn watch_for_turn(&mut self) {
        let is_awaited = self.play().is_some_and(Play::is_awaited);
        self.has_just_come_up |= is_awaited && !self.is_awaited;
        self.is_awaited = is_awaited;
    }
}
