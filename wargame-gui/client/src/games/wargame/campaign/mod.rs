//! The player's campaigns: the one that ships, and those in the data folder. [`screen`] shows one, with its briefings.

mod screen;

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use wargame_common::fault::Faults;
use wargame_common::game::{Game, Level, SavedPlayer};
use wargame_common::wargame::campaign::{Campaign, Chapter, Medal, Text};
use wargame_common::wargame::v2::Wargame;

use self::screen::CampaignScreen;
use super::{files, narration, pieces};
use crate::kit::{Context, FileKind, GameFile, Route, SavedGame, Screen};
use crate::ui::{Rect, Scene};
use crate::words::{self, Language};

/// Each of the player's own is in here: a folder with a file of this name and its maps, or one file with this extension.
const FOLDER: &str = "campaigns";
const FILE: &str = "campaign.toml";
const EXTENSION: &str = "toml";
/// Board text takes no longer name.
const MAX_TITLE_LENGTH: usize = 200;

/// A text in the player's language, or else in English.
pub(super) fn said(text: &Text) -> &str {
    if Language::current() == Language::Fr && !text.fr.is_empty() { &text.fr } else { &text.en }
}

/// What earns a medal.
pub(super) fn medal_text(medal: Medal, chapter: &Chapter) -> String {
    match medal {
        Medal::ByTurn(turn) => t!("medal-by-turn", turn = turn.0),
        Medal::Survivors(count) => t!("medal-survivors", count = count),
        Medal::EnemiesLeft(count) => t!("medal-rivals-left", count = count),
        Medal::Owns(cell) => {
            let building = narration::piece(&chapter.map.position, cell).map(|name| name.say()).unwrap_or_default();
            t!("medal-owns", building = building, column = cell.column, row = cell.row)
        }
        _ => String::new(),
    }
}

/// Reads a campaign's folder, or the one file that it is all in. Gives that file's path too.
fn read_kept(path: &Path, cx: &Context) -> (PathBuf, Result<Campaign, Faults>) {
    let storage = cx.storage();
    let folder = Some(path).filter(|path| storage.is_folder(path));
    let file = folder.map_or_else(|| path.into(), |folder| folder.join(FILE));
    let read_map = |name: &str| {
        let folder = folder.ok_or_else(|| t!("campaign-needs-folder"))?;
        storage.read_text(&folder.join(name)).map_err(|faults| faults.to_string())
    };
    let campaign = storage.read_text(&file).and_then(|text| Campaign::read(&text, read_map));
    (file, campaign)
}

/// The player's campaigns, and what is wrong with the rest.
#[derive(Default)]
pub(super) struct Shelf {
    /// The shipped one comes first.
    pub(super) campaigns: Vec<Arc<Campaign>>,
    broken: Vec<(PathBuf, Faults)>,
    /// The files whose id an earlier campaign has.
    repeated: Vec<PathBuf>,
}

/// Folders come before files, so that a copy that was loaded does not hide its author's folder.
pub(super) fn shelf(cx: &Context) -> Shelf {
    let mut shelf = Shelf { campaigns: vec![Campaign::shipped()], ..Shelf::default() };
    let mut paths = cx.ports.list_data(FOLDER);
    paths.retain(|path| cx.storage().is_folder(path) || path.extension().is_some_and(|it| it == EXTENSION));
    paths.sort_by_cached_key(|path| (!cx.storage().is_folder(path), path.clone()));
    for path in paths {
        match read_kept(&path, cx) {
            (file, Ok(campaign)) if shelf.campaigns.iter().any(|it| it.id == campaign.id) => shelf.repeated.push(file),
            (_, Ok(campaign)) => shelf.campaigns.push(campaign.into()),
            (file, Err(faults)) => shelf.broken.push((file, faults)),
        }
    }
    shelf
}

/// Where a campaign that was loaded from one file is kept.
fn loaded_path(id: &str, cx: &Context) -> Option<PathBuf> {
    Some(cx.storage().data_path(FOLDER)?.join(id).with_extension(EXTENSION))
}

fn say_id_is_taken(file: String, cx: &mut Context) {
    cx.notify(|| t!("cannot-load"), move || t!("campaign-id-taken", file = file.clone()));
}

/// The campaign screen. The campaign in a `file` is first kept among the player's own.
pub(super) fn open(file: Option<&GameFile>, cx: &mut Context) -> Box<dyn Screen> {
    match file.and_then(GameFile::get::<CampaignFile>) {
        Some(file) if file.campaign.id == Campaign::shipped().id => say_id_is_taken(file.title(), cx),
        Some(file) => match file.install(cx) {
            Ok(()) => cx.update_preferences(|preferences| preferences.campaign = Some(file.campaign.id.clone())),
            Err(cause) => cx.notify(|| t!("cannot-save"), move || cause.to_string()),
        },
        None => {}
    }
    let Shelf { campaigns, broken, repeated } = shelf(cx);
    for (file, faults) in broken {
        cx.report_faults(file.display().to_string(), faults.listed(), faults.unlisted());
    }
    for file in repeated {
        say_id_is_taken(file.display().to_string(), cx);
    }
    Box::new(CampaignScreen::new(campaigns, cx))
}

/// What the start screen's button says.
pub(super) fn label(cx: &Context) -> String {
    let shipped = Campaign::shipped();
    match cx.progress().next_chapter(&shipped) {
        _ if cx.preferences().campaign.as_ref().is_some_and(|id| *id != shipped.id) => t!("campaign-continue-own"),
        Some(0) if cx.preferences().campaign.is_none() => t!("campaign-begin"),
        Some(rank) => t!("campaign-continue", mission = said(&shipped.chapters[rank].name)),
        None => t!("campaign"),
    }
}

/// The way into a mission, with the player's veterans.
pub(super) fn start_route(campaign: &Campaign, rank: usize, difficulty: Level, cx: &Context) -> Route {
    let chapter = &campaign.chapters[rank];
    let mut save = campaign.start(chapter, difficulty, &cx.progress().veterans_for(campaign, rank));
    save.situation.name = said(&chapter.name).chars().take(MAX_TITLE_LENGTH).collect();
    let players =
        vec![SavedPlayer::new(Some(cx.new_game.own_name().into()), None), SavedPlayer::new(None, Some(difficulty))];
    Route::Solitaire(files::create_from(save), players)
}

/// A campaign that is all in one file.
struct CampaignFile {
    campaign: Campaign,
    text: String,
}

/// Reads such a file. Only its text is at hand, and no folder.
pub(super) fn read_file(text: &str) -> Result<GameFile, Faults> {
    let campaign = Campaign::read(text, |_| Err(t!("campaign-needs-folder")))?;
    Ok(GameFile::new(CampaignFile { campaign, text: text.into() }))
}

impl CampaignFile {
    /// It replaces an earlier edition.
    fn install(&self, cx: &Context) -> io::Result<()> {
        let path = loaded_path(&self.campaign.id, cx).ok_or(io::ErrorKind::NotFound)?;
        cx.storage().create_folder(path.parent().ok_or(io::ErrorKind::NotFound)?)?;
        cx.storage().write(&path, &self.text)
    }
}

impl fmt::Display for CampaignFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl SavedGame for CampaignFile {
    fn game(&self) -> &'static str {
        Wargame::NAME
    }

    fn kind(&self) -> FileKind {
        FileKind::Campaign
    }

    fn title(&self) -> String {
        said(&self.campaign.name).into()
    }

    fn turn(&self) -> String {
        String::new()
    }

    fn summary(&self) -> String {
        t!("campaign")
    }

    fn draw_preview(&self, scene: &mut Scene, area: Rect) {
        pieces::draw_preview(scene, area, &self.campaign.theatre);
    }
}

/// How many of a campaign's medals have been earned at one difficulty.
pub(super) fn medal_count(difficulty: Level, earned: usize, all: usize) -> String {
    t!("campaign-medals", level = words::capitalised(&words::level(difficulty)), earned = earned, all = all)
}
