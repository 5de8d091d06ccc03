//! Seven Wonders in the tools: reading a view as a peer, checking its files, and the arena.

use rand::RngExt;
use serde::Deserialize;
use serde_json::Value;
use wargame_common::bot::review::Reviewer;
use wargame_common::fault::Faults;
use wargame_common::game::{Game, Seat, Seed, Viewer};
use wargame_common::protocol::Frame;
use wargame_common::wonders;
use wargame_common::wonders::{Catalog, News, Phase, Save, Variant, View, Wonders};

use super::hosted::{STRANGE_CARDS, is_trusted};
use crate::base;
use crate::contract::{
    ArenaError, CheckedFile, Contest, FileGuess, FileSummary, PeerView, ReviewError, Rng, Tooling, ViewError,
};

impl Tooling for Wonders {
    fn read_view(frame: &Frame, options: &Value) -> Result<PeerView<View>, ViewError> {
        let Frame::Json(line) = frame else { return Err(ViewError::OtherFrame) };
        let message: Value = serde_json::from_slice(line).map_err(ViewError::faulty)?;
        if message["type"] != "view" {
            return Err(ViewError::OtherFrame);
        }
        let News::View(view) = News::deserialize(message).map_err(ViewError::faulty)? else {
            return Err(ViewError::OtherFrame);
        };
        let catalog = Catalog::from_json(&options["cards"])
            .map_err(|cause| ViewError::Faulty(format!("in the table's `cards`, {cause}")))?;
        let view = view.checked(&catalog).ok_or_else(|| ViewError::faulty("it does not fit the table's cards"))?;
        let is_awaited = view.own.as_ref().is_some_and(|own| view.awaits.contains(&own.seat));
        Ok(PeerView {
            is_over: view.phase == Phase::Over,
            awaited_in: is_awaited.then_some(view.round),
            winners: view.winners.clone(),
            view,
        })
    }

    /// A card file is known by a table heading, which board text never has.
    fn guess_file(file: &CheckedFile<'_>) -> FileGuess {
        let is_card_file = file.has_heading("[[card]]") || file.has_heading("[[board]]");
        if Save::is_meant(file.text) || is_card_file { FileGuess::Likely } else { FileGuess::No }
    }

    fn check_file(file: &CheckedFile<'_>) -> Result<FileSummary, Faults> {
        if file.is_json() { check_save(file.text) } else { check_cards(file.text) }
    }

    fn review(replay: &str, seat: Seat, daemon: Option<&base::Options>) -> Result<Box<dyn Reviewer>, ReviewError> {
        let save = Save::read(replay)?;
        if daemon.is_some_and(|daemon| !is_trusted(save.catalog(), daemon)) {
            return Err(ReviewError(STRANGE_CARDS.into()));
        }
        Ok(wonders::bot::review(&save, seat)?)
    }

    fn start_contest(contest: &Contest, _: usize, players: usize, rng: &mut Rng) -> Option<Result<Self, ArenaError>> {
        let Contest::Wonders(catalog) = contest else { return None };
        let deal = Save::deal(catalog.clone(), Variant::default(), players, Seed(rng.random()));
        Some(deal.map(|save| Wonders::start(&save)).map_err(|refusal| ArenaError(refusal.to_string())))
    }
}

fn check_save(text: &str) -> Result<FileSummary, Faults> {
    let view = Wonders::start(&Save::read(text)?).view(Viewer::Spy);
    let when = match view.phase {
        Phase::Over => "over".into(),
        _ => format!("in age {}, turn {}", view.age, view.turn),
    };
    Ok(FileSummary::of(format!("a game of Seven Wonders for {}, {when}", view.players())))
}

fn check_cards(text: &str) -> Result<FileSummary, Faults> {
    let catalog = Catalog::read(text)?;
    Ok(FileSummary::of(format!("{} kinds of card and {} boards", catalog.cards().count(), catalog.boards().count())))
}
