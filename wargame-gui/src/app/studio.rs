//! The ways into and out of the map editor and a replay.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use wargame_common::file::write_atomically;
use wargame_common::game::Level;
use wargame_common::wargame::Save;

use super::App;
use super::overlay::Question;
use crate::action::{Action, Destination};
use crate::replay::Replay;
use crate::saved::SavedGame;
use crate::screens::chooser::{Place, Purpose, suggested_name};
use crate::screens::setup::Choice;
use crate::wargame::editor::Editor;
use crate::words::Phrase;

impl App {
    /// The editor keeps its map for as long as the window is open.
    pub(super) fn editor(&mut self) -> &mut Editor {
        self.editor.get_or_insert_with(|| Editor::new(self.rules.clone()).into())
    }

    /// Takes a map to the editor, after a question if the one that is there is in no file.
    pub(crate) fn edit(&mut self, map: Save, file: Option<PathBuf>) {
        if self.editor().is_unsaved() {
            self.ask(Question::ReplaceMap(map.into(), file))
        } else {
            self.replace_map(&map, file)
        }
    }

    pub(super) fn replace_map(&mut self, map: &Save, file: Option<PathBuf>) {
        self.editor().open(&map.situation);
        self.editor().file_name = file.as_ref().and_then(|file| Some(file.file_name()?.to_str()?.into()));
        self.last_file = file.map(|file| (Place::Maps, file)).or(self.last_file.take());
        self.go(Destination::Editor);
    }

    /// Keeps a game that the player has finished among its replays.
    pub(super) fn keep_replay(&self, text: &str) {
        let (Ok(game), Some(folder)) = (SavedGame::read(text, &self.rules), Place::Replays.folder()) else { return };
        let now = humantime::format_rfc3339_seconds(SystemTime::now()).to_string().replace(':', "");
        let path = folder.join(format!("{now}-{}", suggested_name(&game, Purpose::Export)));
        write_atomically(&path, text).unwrap_or_else(|error| eprintln!("{}: {error}", path.display()));
    }

    pub(super) fn try_map(&mut self, is_network: bool) {
        let Some(map) = self.editor().playable() else { return };
        self.setup.offer_draft(map);
        self.go(if is_network { Destination::Host } else { Destination::Hotseat });
        self.came_from_editor = true;
        if !is_network {
            let level = self.setup.bots()[1].or(Some(Level::Normal));
            [Choice::Bot(0, None), Choice::Bot(1, level)].into_iter().for_each(|choice| self.setup.choose(choice));
            self.start();
        }
    }

    /// Lays a replay over the screen, which goes on under it.
    pub(crate) fn review(&mut self, game: SavedGame) {
        match Replay::new(game) {
            Some(replay) => (self.replay, self.overlays) = (Some(replay.into()), Vec::new()),
            None => self.notify(|| t!("cannot-load"), vec![Phrase::new(|| t!("not-a-replay"))]),
        }
    }

    pub(super) fn review_text(&mut self, text: &str) {
        match SavedGame::read(text, &self.rules) {
            Ok(game) => self.review(game),
            Err(faults) => self.report_faults(String::new(), faults.listed(), faults.unlisted()),
        }
    }

    pub(super) fn play_on(&mut self) {
        if let Some(save) = self.replay.as_ref().and_then(|replay| replay.reel.fork()) {
            self.setup.offer(save, Path::new(&t!("lobby-untitled")));
            self.act(Action::Go(Destination::Wargame));
        }
    }
}
