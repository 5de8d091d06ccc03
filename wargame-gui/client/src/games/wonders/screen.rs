//! Seven Wonders' part of the table's screen.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use wargame_common::game::{Game, Seat};
use wargame_common::protocol::{Frame, Request, Status};
use wargame_common::wonders::{self, Catalog, Phase, Save, Variant, View, Wonders};

use super::help::WondersRulebook;
use super::room::Room;
use super::state::{Occasion, TableState};
use super::{Press, layout, wording};
use crate::kit::{
    Advice, Chat, Context, GameFile, GameScreen, Garbled, Handled, Intent, News, PlayerStatus, Rulebook, Stage, Table,
    Tone,
};
use crate::ui::{Action, Scene};
use crate::words::Phrase;

pub(super) struct WondersScreen {
    catalog: Arc<Catalog>,
    variant: Variant,
    /// The newest on each line.
    views: Vec<Option<View>>,
    /// The game, from the first view on.
    state: Option<TableState>,
    /// Whether the table has said that it has not started.
    is_waiting: bool,
    message: Option<(Tone, Phrase)>,
    /// The last round on which the message stays, where it would otherwise go with its own.
    kept_until: u32,
    /// The game as a file, as the daemon last gave it.
    saved: Option<String>,
    /// Whether that is of an earlier round than the one that shows.
    is_save_stale: bool,
    has_progress: bool,
    /// The hint that is on its way.
    advice: Option<(Occasion, Advice)>,
}

impl WondersScreen {
    pub(super) fn new(table: &mut Table) -> Result<WondersScreen, Garbled> {
        table.unnamed = wording::unnamed;
        let options = table.arrival.options.as_ref().ok_or(Garbled)?;
        Ok(WondersScreen {
            catalog: Catalog::from_json(&options["cards"]).or(Err(Garbled))?,
            variant: Variant::deserialize(options).or(Err(Garbled))?,
            views: vec![None; table.lines()],
            state: None,
            is_waiting: false,
            message: None,
            kept_until: 0,
            saved: None,
            is_save_stale: false,
            has_progress: false,
            advice: None,
        })
    }

    fn wait(&mut self, line: usize, table: &mut Table) {
        self.is_waiting = true;
        table.stage = Stage::Present;
        if table.is_hotseat() && table.are_all_seated() && line + 1 == table.lines() {
            table.request(&Request::Start);
        }
    }

    /// Shows the view of the player at the screen, once every line has heard the same.
    fn show_when_lines_agree(&mut self, table: &mut Table) {
        let Some(views) = self.views.iter().map(Option::as_ref).collect::<Option<Vec<_>>>() else { return };
        let progress = |view: &View| (view.round, view.awaits.clone(), view.forfeited.len());
        if views.iter().any(|view| progress(view) != progress(views[0])) {
            return;
        }
        let is_awaited = |view: &&View| {
            view.own.as_ref().is_some_and(|own| view.awaits.contains(&own.seat) && !view.forfeited.contains(&own.seat))
        };
        table.turn_to(views.iter().position(is_awaited));
        let view = views[table.active].clone();
        let is_shared = table.lines() > 1;
        if table.is_hotseat() || view.phase == Phase::Over {
            table.request(&Request::Save);
            self.is_save_stale |= self.state.as_ref().is_none_or(|state| state.view.round != view.round);
        }
        if self.state.as_ref().is_none_or(|state| state.view.round != view.round) && view.round > self.kept_until {
            self.message = None;
        }
        let known = self.state.as_ref().map(|state| state.view.forfeited.len());
        if let Some(name) = known.and_then(|known| view.forfeited.get(known)).map(|seat| table.name(*seat)) {
            self.message = Some((Tone::Refusal, Phrase::new(move || t!("has-left", name = name.as_str()))));
            self.kept_until = view.round + 1;
        }
        match &mut self.state {
            Some(state) if state.continues_in(&view) => state.advance(view, is_shared),
            state => *state = Some(TableState::new(view, is_shared)),
        }
        table.note_shown();
    }

    fn press(&mut self, press: Press, table: &mut Table) {
        let Some(state) = &mut self.state else { return };
        match press {
            Press::Choose(choice) => {
                table.command(&wonders::Command { choice, round: Some(state.view.round) });
                state.pick(None);
                state.advised = None;
                self.message = None;
                self.advice = None;
                self.has_progress = true;
            }
            Press::Pick(rank) => state.pick(Some(rank)),
            Press::Pay(paying) => state.paying = paying,
            Press::Page(page) => {
                state.page = page;
                state.picked = None;
            }
            Press::Open(sheet) => state.sheet = Some(sheet),
        }
    }

    fn ask_for_hint(&mut self, table: &mut Table, cx: &Context) {
        let Some(state) = &self.state else { return };
        if state.chooser().is_some() && self.advice.is_none() {
            let view = json!(wonders::News::View(state.view.clone().into())).to_string();
            let options = json!(table.arrival.options).to_string();
            self.advice = Some((state.occasion(), Advice::ask(cx, table, Wonders::NAME, view, options)));
            self.message = Some((Tone::News, Phrase::new(|| t!("hint-coming"))));
        }
    }
}

impl GameScreen for WondersScreen {
    fn hear(&mut self, line: usize, news: News, table: &mut Table) {
        match news {
            News::Frame(Frame::Json(json)) => match serde_json::from_slice(&json) {
                Ok(wonders::News::Waiting) => self.wait(line, table),
                Ok(wonders::News::View(view)) => match view.checked(&self.catalog) {
                    Some(view) => {
                        self.views[line] = Some(view);
                        self.show_when_lines_agree(table);
                    }
                    None => table.end_as_garbled(),
                },
                _ => {}
            },
            News::Restarted(_) => {
                self.views[line] = None;
                self.state = None;
                self.saved = None;
                self.kept_until = 0;
            }
            News::OutOfTime(seat) => {
                let name = table.name(seat);
                self.say(Tone::Refusal, Phrase::new(move || t!("wonders-out-of-time", name = name.as_str())));
            }
            News::Saved(text) => {
                self.saved = Some(text);
                self.is_save_stale = false;
            }
            News::Frame(_) | News::Preview(_) | News::Refused | News::Interrupted => {}
        }
    }

    fn tick(&mut self, cx: &Context) -> Option<Duration> {
        let ((occasion, advice), state) = self.advice.as_mut().zip(self.state.as_mut())?;
        let commands: Vec<wonders::Command> = advice.take(cx)?;
        let is_still_wanted = *occasion == state.occasion() && state.chooser().is_some();
        if let Some(command) = commands.first().filter(|_| is_still_wanted) {
            state.advise(command.choice);
            self.message = None;
        }
        self.advice = None;
        None
    }

    fn say(&mut self, tone: Tone, phrase: Phrase) {
        self.message = Some((tone, phrase));
    }

    fn act(&mut self, action: &Action, table: &mut Table, cx: &Context) -> Handled {
        let Some(state) = &mut self.state else { return Handled::No };
        match (action.get(), action.get()) {
            (Some(press), _) => self.press(press, table),
            (_, Some(Intent::Hint)) => self.ask_for_hint(table, cx),
            (_, Some(Intent::Acknowledge)) => state.close_sheet(),
            (_, Some(Intent::TakeOver)) => state.is_handing_over = false,
            (_, Some(Intent::Deselect | Intent::SecondaryClick(_))) => state.pick(None),
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn draw(&mut self, scene: &mut Scene, table: &Table, mut chat: Option<&mut Chat>, cx: &Context) {
        let Some(state) = &self.state else {
            let room = Room { variant: self.variant, is_waiting: self.is_waiting, message: self.message.as_ref() };
            return room.draw(scene, table, chat, cx);
        };
        // The waiting room has the chat open, and the table starts without it unless the player has been using it.
        if self.is_waiting
            && !scene.is_compact
            && let Some(chat) = &mut chat
        {
            chat.is_open = chat.is_in_use;
        }
        self.is_waiting = false;
        layout::draw(scene, state, table, chat, self.message.as_ref());
    }

    fn player_status(&self, table: &Table) -> PlayerStatus {
        let Some(state) = &self.state else {
            return PlayerStatus {
                status: self.is_waiting.then_some(Status::Waiting),
                seat: table.own_seat(),
                ..PlayerStatus::default()
            };
        };
        let is_over = state.view.phase == Phase::Over;
        let people =
            Seat::all(state.view.players()).filter(|seat| table.chair(*seat).is_some_and(|chair| chair.bot.is_none()));
        PlayerStatus {
            status: Some(if is_over { Status::Over } else { Status::Playing }),
            seat: state.seat(),
            has_progress: self.has_progress,
            is_awaited: state.chooser().is_some_and(|own| own.chosen.is_none()),
            round: state.view.round,
            // The last person at this screen has nobody to resign to, and simply leaves.
            can_resign: !is_over
                && state.secrets().is_some()
                && !state.has_forfeited()
                && (!table.is_hotseat() || people.count() > 1),
            can_load: table.is_hotseat() || is_over,
            can_save: self.saved.is_some() && !(self.is_save_stale && table.is_live()),
            ..PlayerStatus::default()
        }
    }

    fn rulebook(&self) -> Option<Rc<dyn Rulebook>> {
        Some(Rc::new(WondersRulebook(self.catalog.clone())))
    }

    fn save(&self, cx: &Context) -> Option<GameFile> {
        let save = Save::read(self.saved.as_ref()?);
        save.inspect_err(|faults| cx.warn(&format!("the daemon's save cannot be read: {faults}")))
            .ok()
            .map(GameFile::from)
    }

    fn note_saved(&mut self) {
        self.has_progress = false;
    }
}
