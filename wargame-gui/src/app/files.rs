//! Saving and loading, from the file chooser to the disk or the daemon.

use std::path::{Path, PathBuf};

use wargame_common::fault::Fault;
use wargame_common::file::{read_text, write_atomically};

use super::App;
use super::overlay::{Overlay, Question};
use crate::action::Destination;
use crate::games::{GameKind, SavedGame};
use crate::screens::chooser::{Browse, Chooser, Purpose};
use crate::screens::setup::Choice;
use crate::words::{self, Phrase};

/// How many of a file's faults a dialog lists.
const FAULTS_SHOWN: usize = 7;

impl App {
    pub(super) fn open_chooser(&mut self, purpose: Purpose) {
        let save = self.play().and_then(|play| play.save()).filter(|_| purpose == Purpose::Save);
        let chooser = Chooser::new(purpose, self.last_file.as_deref(), save, self.rules.clone());
        self.overlays.push(Overlay::Chooser(chooser.into()));
    }

    pub(super) fn browse(&mut self, browse: Browse) {
        let Some(Overlay::Chooser(chooser)) = self.overlays.last_mut() else { return };
        let Some(path) = chooser.browse(browse) else { return };
        match chooser.purpose {
            Purpose::Save if path.exists() => self.ask(Question::Overwrite(path)),
            Purpose::Save => self.save(path),
            purpose => self.open(path, purpose),
        }
    }

    /// If this fails, the chooser stays open for another try.
    pub(super) fn save(&mut self, path: PathBuf) {
        let Some(play) = self.play_mut() else { return };
        let Some(save) = play.save() else { return };
        let file = path.display().to_string();
        match write_atomically(&path, &save.to_string()) {
            Ok(()) => {
                play.note_saved(file);
                self.last_file = Some(path);
                self.overlays.clear();
            }
            Err(error) => {
                play.note_unsaved();
                let text = move || t!("cannot-save-text", file = file.as_str(), cause = error.to_string());
                self.notify(|| t!("cannot-save"), vec![Phrase::new(text)]);
            }
        }
    }

    fn open(&mut self, path: PathBuf, purpose: Purpose) {
        let (text, save) = match read_text(&path)
            .and_then(|text| SavedGame::read(&text, &self.rules).map(|save| (text, save)))
        {
            Ok(read) => read,
            Err(faults) => return self.report_faults(path.display().to_string(), faults.listed(), faults.unlisted()),
        };
        match (self.play(), save) {
            // A wargame is loaded at its own table. Anything else starts another, at this screen.
            (Some(play), SavedGame::Wargame(_)) if play.kind() == Some(GameKind::Wargame) => {
                if play.can_resign() || play.is_at_stake() {
                    self.ask(Question::Load(text))
                } else {
                    self.send_game(&text)
                }
            }
            (Some(play), save) if play.is_at_stake() => self.ask(Question::Open(save.into(), path.clone())),
            (_, SavedGame::Wargame(map)) if purpose == Purpose::Map => {
                self.overlays.clear();
                self.setup.offer(*map, &path);
            }
            (_, save) => self.play_saved(save, &path),
        }
        self.last_file = Some(path);
    }

    pub(super) fn play_saved(&mut self, save: SavedGame, path: &Path) {
        self.go(Destination::Start);
        match save {
            SavedGame::Wargame(save) => {
                self.setup.offer(*save, path);
                self.setup.choose(Choice::Network(false));
                self.start();
            }
            SavedGame::Wonders(save) => self.load_wonders(&save.0),
        }
    }

    pub(super) fn send_game(&mut self, text: &str) {
        self.overlays.clear();
        if let Some(play) = self.play_mut() {
            play.load(text);
        }
    }

    pub(super) fn report_faults(&mut self, file: String, faults: &[Fault], unlisted: usize) {
        let mut lines = vec![Phrase::new(move || file.clone())];
        lines.extend(faults.iter().take(FAULTS_SHOWN).cloned().map(|fault| Phrase::new(move || words::fault(&fault))));
        let more = faults.len().saturating_sub(FAULTS_SHOWN) + unlisted;
        lines.extend((more > 0).then(|| Phrase::new(move || t!("more-faults", count = more))));
        self.notify(|| t!("cannot-load"), lines);
    }
}
