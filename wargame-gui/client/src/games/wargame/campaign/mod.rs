//! The player's campaigns: the one that ships, and those in the data folder. [`screen`] shows one, with its briefings.

mod screen;

use std::fmt;
use std::io;
use std::path::Path;
use std::sync::Arc;

use wargame_common::fault::Faults;
use wargame_common::game::{Game, Level, SavedPlayer};
use wargame_common::wargame::campaign::{Campaign, Chapter, Medal, Text};
use wargame_common::wargame::v2::Wargame;

use self::screen::CampaignScreen;
use super::{files, narration, pieces};
use crate::kit::{Context, FileKind, GameFile, Route, SavedGame, Screen};
use crate::ui::{Rect, Scene};
use crate::words::Language;

/// Each of the player's own has a folder in here, with a file of this name and its maps.
const FOLDER: &str = "campaigns";
const FILE: &str = "campaign.toml";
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

fn read_folder(folder: &Path, cx: &Context) -> Result<Campaign, Faults> {
    let read_map = |name: &str| cx.storage().read_text(&folder.join(name)).map_err(|faults| faults.to_string());
    Campaign::read(&cx.storage().read_text(&folder.join(FILE))?, read_map)
}

/// Those that can be read, with the shipped one first, and the file and the faults of each that cannot.
pub(super) fn all(cx: &Context) -> (Vec<Arc<Campaign>>, Vec<(String, Faults)>) {
    let mut campaigns = vec![Campaign::shipped()];
    let mut broken = Vec::new();
    let mut folders = cx.ports.list_data(FOLDER);
    folders.sort();
    for folder in folders.iter().filter(|folder| cx.storage().is_folder(folder)) {
        match read_folder(folder, cx) {
            Ok(campaign) => {
                // It is a new edition of any that has its id.
                campaigns.retain(|known| known.id != campaign.id);
                campaigns.push(campaign.into());
            }
            Err(faults) => broken.push((folder.join(FILE).display().to_string(), faults)),
        }
    }
    (campaigns, broken)
}

/// The campaign screen. The campaign in a `file` is first kept among the player's own.
pub(super) fn open(file: Option<&GameFile>, cx: &mut Context) -> Box<dyn Screen> {
    if let Some(file) = file.and_then(GameFile::get::<CampaignFile>) {
        match file.install(cx) {
            Ok(()) => cx.update_preferences(|preferences| preferences.campaign = Some(file.campaign.id.clone())),
            Err(cause) => cx.notify(|| t!("cannot-save"), move || cause.to_string()),
        }
    }
    let (campaigns, broken) = all(cx);
    for (file, faults) in broken {
        cx.report_faults(file, faults.listed(), faults.unlisted());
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
    let campaign = Campaign::read(text, |_| Err(t!("campaign-needs-folder", folder = FOLDER)))?;
    Ok(GameFile::new(CampaignFile { campaign, text: text.into() }))
}

impl CampaignFile {
    /// A campaign that the player keeps in a folder of the same name is left as it is.
    fn install(&self, cx: &Context) -> io::Result<()> {
        let name = format!("{}.loaded", self.campaign.id);
        let folder = cx.storage().data_path(FOLDER).ok_or(io::ErrorKind::NotFound)?.join(name);
        cx.storage().create_folder(&folder)?;
        cx.storage().write(&folder.join(FILE), &self.text)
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
