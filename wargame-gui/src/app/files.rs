//! Saving and loading, from the file chooser to the disk or the daemon.

use std::path::{Path, PathBuf};

use wargame_common::fault::Fault;
use wargame_common::file::{read_text, write_atomically};

use super::App;
use super::overlay::{Overlay, Question};
use crate::action::Destination;
use crate::games::GameKind;
use crate::saved::SavedGame;
use crate::screens::chooser::{Browse, Chooser, Purpose};
use crate::screens::setup::Choice;
use crate::words::{self, Phrase};

/// How many of a file's faults a dialog lists.
const FAULTS_SHOWN: usize = 7;

impl App {
    /// What the chooser would write.
    fn to_write(&self, purpose: Purpose) -> Option<SavedGame> {
        match purpose {
            Purpose::Save => self.play()?.save(),
            Purpose::Export => Some(self.replay.as_ref()?.game.clone()),
            Purpose::SaveMap => Some(SavedGame::Wargame(self.editor.as_ref()?.file().into())),
            Purpose::Load | Purpose::Map | Purpose::Edit | Purpose::Replay => None,
        }
    }

    pub(super) fn open_chooser(&mut self, purpose: Purpose) {
        let last =
            self.last_file.as_ref().filter(|(place, _)| *place == purpose.place()).map(|(_, path)| path.as_path());
        let mut chooser = Chooser::new(purpose, last, self.to_write(purpose), self.rules.clone());
        let known =
            self.editor.as_ref().filter(|_| purpose == Purpose::SaveMap).and_then(|editor| editor.file_name.clone());
        chooser.name = known.unwrap_or(chooser.name);
        self.overlays.push(Overlay::Chooser(chooser.into()));
    }

    pub(super) fn browse(&mut self, browse: Browse) {
        let Some(Overlay::Chooser(chooser)) = self.overlays.last_mut() else { return };
        let Some(path) = chooser.browse(browse) else { return };
        match chooser.purpose {
            purpose if !purpose.writes() => self.open(path, purpose),
            _ if path.exists() => self.ask(Question::Overwrite(path)),
            _ => self.save(path),
        }
    }

    /// If this fails, the chooser stays open for another try.
    pub(super) fn save(&mut self, path: PathBuf) {
        let Some(Overlay::Chooser(chooser)) = self.overlays.last() else { return };
        let (purpose, file) = (chooser.purpose, path.display().to_string());
        let Some(game) = self.to_write(purpose) else { return };
        if let Err(error) = write_atomically(&path, &game.to_string()) {
            self.play_mut().into_iter().for_each(|play| play.note_unsaved());
            let text = move || t!("cannot-save-text", file = file.as_str(), cause = error.to_string());
            return self.notify(|| t!("cannot-save"), vec![Phrase::new(text)]);
        }
        self.overlays.clear();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let file_name = Some(name.clone());
        let note = Phrase::new(move || t!("saved", file = name.as_str()));
        match purpose {
            Purpose::Export => self.replay.iter_mut().for_each(|replay| replay.note = Some(note.clone())),
            Purpose::SaveMap => {
                self.editor().note_saved(note);
                self.editor().file_name = file_name;
                self.editor().playable().into_iter().for_each(|map| self.setup.offer_draft(map));
            }
            _ => self.play_mut().into_iter().for_each(|play| play.note_saved(file.clone())),
        }
        self.last_file = Some((purpose.place(), path));
    }

    fn open(&mut self, path: PathBuf, purpose: Purpose) {
        let read = if purpose == Purpose::Edit { SavedGame::read_unfinished } else { SavedGame::read };
        let (save, text) = match read_text(&path).and_then(|text| Ok((read(&text, &self.rules)?, text))) {
            Ok(read) => read,
            Err(faults) => return self.report_faults(path.display().to_string(), faults.listed(), faults.unlisted()),
        };
        match (self.play(), save) {
            (_, SavedGame::Wargame(map)) if purpose == Purpose::Edit => self.edit(*map, Some(path.clone())),
            _ if purpose == Purpose::Edit => self.notify(|| t!("cannot-load"), vec![Phrase::new(|| t!("not-a-map"))]),
            (_, game) if purpose == Purpose::Replay || matches!(game, SavedGame::Replay(_)) => self.review(game),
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
        self.last_file = Some((purpose.place(), path));
    }

    pub(super) fn play_saved(&mut self, save: SavedGame, path: &Path) {
        self.go(Destination::Start);
        match save {
            SavedGame::Wargame(save) => {
                self.setup.offer(*save, path);
                self.setup.choose(Choice::Network(false));
                self.start();
            }
            SavedGame::Replay(_) => self.review(save),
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
