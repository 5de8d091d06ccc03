//! What a Seven Wonders table shows.
//!
//! [`desk`] is what shows of the game and what the player is in the middle of, [`icons`] turns effects into pictures
//! with their words, and [`layout`] places the parts that the other modules draw.

mod cards;
mod city;
mod desk;
mod film;
mod hand;
mod icons;
mod layout;
mod panel;
mod room;
mod sheets;
mod strip;
pub(crate) mod tables;
mod wording;

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use wargame_common::game::{Level, Seat};
use wargame_common::protocol::{Frame, Request, Status};
use wargame_common::wonders::{self, Catalog, Choice, Phase, Save, Variant, View};

pub(crate) use self::city::{draw_backdrop, draw_gallery};
use self::desk::{Desk, Occasion, Purchase, Sheet};
pub(crate) use self::film::Film;
pub(crate) use self::wording::{progress, sides_label};
use crate::action::Action;
use crate::games::Rulebook;
use crate::play::{Advice, Chat, GameScreen, Intent, News, Stage, Standing, Table, Tone};
use crate::saved::SavedGame;
use crate::ui::Scene;
use crate::words::Phrase;

/// What the player asks with one of this game's buttons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Press {
    /// The card of this rank, among those that can be chosen from.
    Pick(usize),
    /// List the ways to pay, from this page on, or stop doing so.
    Pay(Option<(Purchase, usize)>),
    /// Show this page of the discard pile.
    Page(usize),
    Choose(Choice),
    Open(Sheet),
}

pub(crate) struct Screen {
    catalog: Arc<Catalog>,
    variant: Variant,
    /// The newest on each line.
    views: Vec<Option<View>>,
    /// The game, from the first view on.
    desk: Option<Desk>,
    /// Whether the table has said that it has not started.
    is_waiting: bool,
    message: Option<(Tone, Phrase)>,
    /// The last round on which the message stays, where it would otherwise go with its own.
    kept_until: u32,
    /// The game as a file, as the daemon last gave it.
    saved: Option<String>,
    has_progress: bool,
    /// The hint that is on its way.
    advice: Option<(Occasion, Advice<Option<Choice>>)>,
}

fn unnamed(seat: Seat, is_bot: bool) -> String {
    if is_bot { t!("computer-seat", seat = seat.0) } else { t!("player-seat", seat = seat.0) }
}

impl Screen {
    pub(crate) fn new(table: &mut Table) -> Option<Screen> {
        table.unnamed = unnamed;
        let options = table.arrival.options.as_ref()?;
        Some(Screen {
            catalog: Catalog::from_json(options.get("cards")?).ok()?,
            variant: Variant::deserialize(options).ok()?,
            views: vec![None; table.lines()],
            desk: None,
            is_waiting: false,
            message: None,
            kept_until: 0,
            saved: None,
            has_progress: false,
            advice: None,
        })
    }

    fn wait(&mut self, line: usize, table: &mut Table) {
        (self.is_waiting, table.stage) = (true, Stage::Present);
        if table.is_hotseat() && table.are_all_seated() && line + 1 == table.lines() {
            table.send(Frame::json(&Request::Start));
        }
    }

    /// Shows the view of the player at the screen, once every line has heard the same.
    fn settle(&mut self, table: &mut Table) {
        let Some(views) = self.views.iter().map(Option::as_ref).collect::<Option<Vec<_>>>() else { return };
        let state = |view: &View| (view.round, view.awaits.clone(), view.forfeited.len());
        if views.iter().any(|view| state(view) != state(views[0])) {
            return;
        }
        let is_awaited = |view: &&View| {
            view.own.as_ref().is_some_and(|own| view.awaits.contains(&own.seat) && !view.forfeited.contains(&own.seat))
        };
        table.turn_to(views.iter().position(is_awaited));
        let (view, is_shared) = (views[table.active].clone(), table.lines() > 1);
        if table.is_hotseat() || view.phase == Phase::Over {
            table.send(Frame::json(&Request::Save));
        }
        if self.desk.as_ref().is_none_or(|desk| desk.view.round != view.round) && view.round > self.kept_until {
            self.message = None;
        }
        let known = self.desk.as_ref().map(|desk| desk.view.forfeited.len());
        if let Some(name) = known.and_then(|known| view.forfeited.get(known)).map(|seat| table.name(*seat)) {
            self.message = Some((Tone::Refusal, Phrase::new(move || t!("has-left", name = name.as_str()))));
            self.kept_until = view.round + 1;
        }
        match &mut self.desk {
            Some(desk) if desk.continues_in(&view) => desk.advance(view, is_shared),
            desk => *desk = Some(Desk::new(view, is_shared)),
        }
        table.note_shown();
    }
}

impl GameScreen for Screen {
    fn hear(&mut self, line: usize, news: News, table: &mut Table) {
        match news {
            News::Frame(Frame::Json(json)) => match serde_json::from_slice(&json) {
                Ok(wonders::News::Waiting) => self.wait(line, table),
                Ok(wonders::News::View(view)) => match view.checked(&self.catalog) {
                    Some(view) => {
                        self.views[line] = Some(view);
                        self.settle(table);
                    }
                    None => table.end_as_garbled(),
                },
                _ => {}
            },
            News::Restarted(_) => (self.views[line], self.desk, self.saved, self.kept_until) = (None, None, None, 0),
            News::OutOfTime(seat) => {
                let name = table.name(seat);
                self.say(Tone::Refusal, Phrase::new(move || t!("wonders-out-of-time", name = name.as_str())));
            }
            News::Saved(text) => self.saved = Some(text),
            News::Frame(_) | News::Preview(_) | News::Refused => {}
        }
    }

    fn tick(&mut self) -> Option<Duration> {
        let ((occasion, advice), desk) = self.advice.as_ref().zip(self.desk.as_mut())?;
        if let Some(choice) = advice.take()?.filter(|_| *occasion == desk.occasion() && desk.chooser().is_some()) {
            desk.advise(choice);
            self.message = None;
        }
        self.advice = None;
        None
    }

    fn say(&mut self, tone: Tone, phrase: Phrase) {
        self.message = Some((tone, phrase));
    }

    fn act(&mut self, action: Action, table: &mut Table) {
        let Some(desk) = &mut self.desk else { return };
        match action {
            Action::Wonders(Press::Choose(choice)) => {
                table.command(&wonders::Command { choice, round: Some(desk.view.round) });
                (desk.picked, desk.paying, desk.advised, self.message, self.advice) = Default::default();
                self.has_progress = true;
            }
            Action::Wonders(Press::Pick(rank)) => (desk.picked, desk.paying) = (Some(rank), None),
            Action::Wonders(Press::Pay(paying)) => desk.paying = paying,
            Action::Wonders(Press::Page(page)) => (desk.page, desk.picked) = (page, None),
            Action::Wonders(Press::Open(sheet)) => desk.sheet = Some(sheet),
            Action::Play(Intent::Hint) if desk.chooser().is_some() && self.advice.is_none() => {
                let view = desk.view.clone();
                self.advice =
                    Some((desk.occasion(), Advice::ask(move || wargamed::advice::wonders(&view, Level::Hard))));
                self.message = Some((Tone::News, Phrase::new(|| t!("hint-coming"))));
            }
            Action::Play(Intent::Acknowledge) => desk.close_sheet(),
            Action::Play(Intent::TakeOver) => desk.is_handing_over = false,
            Action::Play(Intent::Deselect) => (desk.picked, desk.paying) = (None, None),
            _ => {}
        }
    }

    fn draw(&mut self, scene: &mut Scene, table: &Table, mut chat: Option<&mut Chat>, _: bool) {
        // The waiting room has the chat open, and the table starts without it.
        if self.desk.is_some() && std::mem::take(&mut self.is_waiting) {
            chat.iter_mut().for_each(|chat| chat.is_open = false);
        }
        match &self.desk {
            Some(desk) => layout::draw(scene, desk, table, chat, self.message.as_ref()),
            None => room::draw(scene, self, table, chat),
        }
    }

    fn standing(&self, table: &Table) -> Standing {
        let Some(desk) = &self.desk else {
            return Standing {
                status: self.is_waiting.then_some(Status::Waiting),
                seat: table.own_seat(),
                ..Standing::default()
            };
        };
        let is_over = desk.view.phase == Phase::Over;
        let people =
            Seat::all(desk.view.players()).filter(|seat| table.chair(*seat).is_some_and(|chair| chair.bot.is_none()));
        Standing {
            status: Some(if is_over { Status::Over } else { Status::Playing }),
            seat: desk.seat(),
            has_progress: self.has_progress,
            is_awaited: desk.chooser().is_some_and(|own| own.chosen.is_none()),
            // The last person at this screen has nobody to resign to, and simply leaves.
            can_resign: !is_over
                && desk.secrets().is_some()
                && !desk.has_forfeited()
                && (!table.is_hotseat() || people.count() > 1),
            can_load: table.is_hotseat() || is_over,
            can_save: self.saved.is_some(),
            ..Standing::default()
        }
    }

    fn rulebook(&self) -> Option<Rulebook> {
        Some(Rulebook::Wonders(self.catalog.clone()))
    }

    fn save(&self) -> Option<SavedGame> {
        Save::read(self.saved.as_ref()?).ok().map(SavedGame::from)
    }

    fn note_saved(&mut self) {
        self.has_progress = false;
    }
}
