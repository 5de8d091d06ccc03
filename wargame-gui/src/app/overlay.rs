//! What lies over a screen until it is answered: questions, notices, the file chooser and the help.

use std::path::PathBuf;

use wargame_common::wargame::Save;

use super::App;
use crate::action::{Action, Destination};
use crate::games::GameKind;
use crate::play::{Intent, Play};
use crate::saved::SavedGame;
use crate::screens::chooser::Chooser;
use crate::screens::help::Help;
use crate::screens::preferences;
use crate::ui::{Button, Dialog, Scene};
use crate::words::Phrase;

pub(super) enum Overlay {
    Question(Question),
    Notice {
        title: Phrase,
        lines: Vec<Phrase>,
    },
    Chooser(Box<Chooser>),
    Help(Help),
    /// With the names of the themes.
    Preferences(Vec<String>),
}

/// Something that cannot be undone, and waits for a yes.
pub(super) enum Question {
    Leave(Destination),
    /// Quitting would lose the editor's map.
    DropMap,
    /// So would editing this one, from this file.
    ReplaceMap(Box<Save>, Option<PathBuf>),
    Resign,
    Draw,
    Overwrite(PathBuf),
    /// The hotseat game in this folder was cut off.
    Continue(PathBuf),
    /// Loading this text at the table would end the game.
    Load(String),
    /// Opening this game, from this file, would leave the table.
    Open(Box<SavedGame>, PathBuf),
}

impl Question {
    /// Whether a yes would still do what the question says.
    pub(super) fn holds(&self, play: &Play) -> bool {
        match self {
            Question::Resign => play.can_resign(),
            Question::Draw => play.can_offer_draw(),
            Question::Load(_) => play.can_load(),
            Question::Leave(_)
            | Question::DropMap
            | Question::ReplaceMap(..)
            | Question::Open(..)
            | Question::Overwrite(_)
            | Question::Continue(_) => true,
        }
    }

    fn dialog(&self, play: Option<&Play>) -> Dialog {
        let is_hotseat = play.is_some_and(Play::is_hotseat);
        let text_of = |text: fn(GameKind) -> String| play.and_then(Play::kind).map(text).unwrap_or_default();
        let (title, text, yes) = match self {
            Question::Leave(_) | Question::Open(..) if is_hotseat => {
                (t!("leave-title"), t!("leave-hotseat"), t!("leave"))
            }
            Question::Leave(_) | Question::Open(..) => {
                (t!("leave-title"), text_of(GameKind::leaving_text), t!("leave"))
            }
            Question::Continue(_) => {
                let [later, discard] = [(t!("later"), Action::Dismiss), (t!("discard"), Action::Discard)]
                    .map(|(label, action)| Button::plain(label, action));
                let buttons = vec![later, discard, Button::primary(t!("continue"), Action::Confirm)];
                return Dialog::new(t!("continue-title"), vec![t!("continue-text")], buttons);
            }
            Question::Resign => (t!("resign-title"), text_of(GameKind::resigning_text), t!("resign")),
            Question::Overwrite(path) => {
                (t!("overwrite-title"), t!("overwrite-text", file = path.display().to_string()), t!("overwrite"))
            }
            Question::DropMap => (t!("drop-map-title"), t!("drop-map-text"), t!("quit")),
            Question::ReplaceMap(..) => (t!("replace-map-title"), t!("drop-map-text"), t!("overwrite")),
            Question::Draw => (t!("draw-title"), t!("draw-text"), t!("draw")),
            Question::Load(_) if is_hotseat => (t!("load-resigns-title"), t!("leave-hotseat"), t!("load")),
            Question::Load(_) => (t!("load-resigns-title"), t!("load-resigns-text"), t!("load-resigns")),
        };
        Dialog::new(
            title,
            vec![text],
            vec![Button::plain(t!("cancel"), Action::Dismiss), Button::primary(yes, Action::Confirm)],
        )
    }
}

impl Overlay {
    pub(super) fn draw(&self, scene: &mut Scene, play: Option<&Play>) {
        match self {
            Overlay::Question(question) => scene.dialog(question.dialog(play)),
            Overlay::Notice { title, lines } => {
                let buttons = vec![Button::primary(t!("ok"), Action::Dismiss)];
                scene.dialog(Dialog::new(title.say(), lines.iter().map(Phrase::say).collect(), buttons));
            }
            Overlay::Chooser(chooser) => chooser.draw(scene),
            Overlay::Help(help) => help.draw(scene),
            Overlay::Preferences(themes) => preferences::draw(scene, themes),
        }
    }
}

impl App {
    pub(super) fn ask(&mut self, question: Question) {
        self.overlays.pop_if(|top| matches!(top, Overlay::Question(_)));
        self.overlays.push(Overlay::Question(question));
    }

    pub(super) fn notify(&mut self, title: impl Fn() -> String + 'static, lines: Vec<Phrase>) {
        self.overlays.push(Overlay::Notice { title: Phrase::new(title), lines });
    }

    pub(super) fn discard(&mut self) {
        if let Some(Overlay::Question(Question::Continue(folder))) = self.overlays.pop() {
            let _ = std::fs::remove_dir_all(folder);
        }
    }

    pub(super) fn confirm(&mut self) {
        let Some(Overlay::Question(question)) = self.overlays.pop() else { return };
        match question {
            Question::Leave(Destination::Quit) if self.editor.as_ref().is_some_and(|editor| editor.is_unsaved()) => {
                self.ask(Question::DropMap)
            }
            Question::Leave(destination) => self.go(destination),
            Question::ReplaceMap(map, file) => self.replace_map(&map, file),
            Question::DropMap => self.go(Destination::Quit),
            Question::Resign => self.act(Action::Play(Intent::Resign)),
            Question::Draw => self.act(Action::Play(Intent::OfferDraw)),
            Question::Continue(folder) => self.continue_game(folder),
            Question::Overwrite(path) => self.save(path),
            Question::Open(game, path) => self.play_saved(*game, &path),
            Question::Load(text) => self.send_game(&text),
        }
    }
}
