//! What follows once the player has chosen a file to open, and the replays that are kept unasked.

use std::path::PathBuf;

use wargame_common::fault::Faults;

use super::replay;
use crate::kit::{Context, FileKind, GameFile, Place, Purpose, Route};
use crate::ui::ActionKind;
use crate::words;

/// The chooser's word to the page under it, once the player has picked a game to play. Only a table has a use for it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LoadGame {
    pub(crate) file: GameFile,
    pub(crate) path: PathBuf,
    /// The file's text, as it is on the disk.
    pub(super) text: String,
}

impl ActionKind for LoadGame {}

impl LoadGame {
    /// The way to play it at a new table.
    pub(crate) fn route(self) -> Route {
        Route::Resume(self.file, self.path)
    }
}

/// Reads a file, and does with it what the chooser was opened for. If that fails, the chooser stays open.
pub(super) fn open(path: PathBuf, purpose: Purpose, cx: &mut Context) {
    open_text(cx.storage().read_text(&path), path, purpose, cx);
}

/// The same for the text of a file, or the reason why it has none.
pub(crate) fn open_text(text: Result<String, Faults>, path: PathBuf, purpose: Purpose, cx: &mut Context) {
    let parse =
        |text: &str| if purpose == Purpose::Edit { cx.games.read_unfinished(text) } else { cx.games.read(text) };
    let (file, text) = match text.and_then(|text| Ok((parse(&text)?, text))) {
        Ok(read) => read,
        Err(faults) => return cx.report_faults(path.display().to_string(), faults.listed(), faults.unlisted()),
    };
    cx.last_file = Some((purpose.place(), path.clone()));
    match (purpose, file.content().kind()) {
        (Purpose::Edit, _) => {
            if !cx.games.get(file.content().game()).edit(&file, Some(path), cx) {
                cx.notify(|| t!("cannot-load"), || t!("not-a-map"));
            }
        }
        (_, FileKind::Puzzle) => cx.tell_page(Route::OwnPuzzle(file)),
        (_, FileKind::Campaign) => cx.tell_page(Route::Campaign(Some(file))),
        (Purpose::Replay, _) | (_, FileKind::Replay) => replay::show(file, cx),
        (Purpose::Map, FileKind::Position) => {
            cx.close_dialogs();
            cx.offer(&file, &path);
        }
        _ => cx.tell_page(LoadGame { file, path, text }),
    }
}

/// What a list calls a replay that [`keep_replay`] has named: its time, and its game.
pub(super) fn title_of_kept_replay(file_name: &str) -> Option<String> {
    let (time, game) = file_name.strip_suffix(".replay")?.split_once("Z-")?;
    let (date, clock) = time.split_once('T')?;
    let (hours, minutes) = (clock.get(..2)?, clock.get(2..4)?);
    let time = format!("{date} {hours}:{minutes}");
    humantime::parse_rfc3339_weak(&format!("{time}:00")).ok()?;
    let game: Vec<_> = game.split('-').map(words::capitalised).collect();
    Some(words::facts([format!("{time} UTC"), game.join(" ")]))
}

/// Keeps a game that the player has finished among its replays.
pub(super) fn keep_replay(text: &str, cx: &Context) {
    let file = match cx.games.read(text) {
        Ok(file) => file,
        Err(faults) => return cx.warn(&format!("cannot keep the replay: {faults}")),
    };
    let Some(folder) = Place::Replays.folder(&cx.ports) else { return };
    let now = cx.ports.platform.timestamp().replace(':', "");
    let path = folder.join(format!("{now}-{}", file.suggested_name(Purpose::Export)));
    if let Err(error) = cx.storage().write(&path, text) {
        cx.warn(&format!("{}: {error}", path.display()));
    }
}

#[test]
fn only_a_replay_that_is_named_by_its_time_gets_a_title() {
    let title = title_of_kept_replay("2026-01-31T120559Z-two-fords.replay");
    assert_eq!(title.as_deref(), Some("2026-01-31 12:05 UTC  ·  Two Fords"));
    for name in
        ["2026 final.replay", "2026-01-31T120559Z-a.save", "TZ-.replay", "xTéééZ-a.replay", "The BLITZ-2.replay"]
    {
        assert_eq!(title_of_kept_replay(name), None, "{name}");
    }
}
