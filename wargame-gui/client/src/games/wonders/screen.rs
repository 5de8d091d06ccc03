//! Seven Wonders' part of the table's screen.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use wargame_common::duel::Duel;
use wargame_common::game::{Game, Seat};
use wargame_common::protocol::{Frame, Request, Status};
use wargame_common::wonders::{self, Catalog, Choice, Command, PLAYERS, Phase, Save, Score, Variant, View, Wonders};

use super::help::WondersRulebook;
use super::state::{Sheet, TableState};
use super::status::status;
use super::{Press, city, guide, layout, log, wording};
use crate::kit::cards::{Coach, Guide, LastSave, LogPlace, Occasion, Room, unnamed};
use crate::kit::{
    Chat, Context, GameFile, GameScreen, Garbled, Handled, Intent, News, PlayerStatus, Rulebook, Stage, Table, Tone,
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
    saved: LastSave,
    has_progress: bool,
    coach: Coach,
    /// After "Try it from here", the review's better choice and when it is to be made. It then stands for a hint.
    choice_to_try: Option<(Occasion, Choice)>,
    guide: Option<Guide<Choice>>,
}

impl WondersScreen {
    pub(super) fn new(table: &mut Table) -> Result<WondersScreen, Garbled> {
        table.unnamed = unnamed;
        let options = table.arrival.options.as_ref().ok_or(Garbled)?;
        Ok(WondersScreen {
            catalog: Catalog::from_json(&options["cards"]).or(Err(Garbled))?,
            variant: Variant::deserialize(options).or(Err(Garbled))?,
            views: vec![None; table.lines()],
            state: None,
            is_waiting: false,
            message: None,
            kept_until: 0,
            saved: LastSave::default(),
            has_progress: false,
            coach: Coach::default(),
            choice_to_try: None,
            guide: table.is_guided.then(guide::guide),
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
        table.turn_to(views.iter().position(is_awaited).filter(|_| self.guide.is_none()));
        let view = views[table.active].clone();
        let round = view.round;
        let is_shared = table.lines() > 1 && self.guide.is_none();
        let is_new_round = self.state.as_ref().is_none_or(|state| state.view.round != round);
        if table.is_hotseat() || view.phase == Phase::Over {
            self.saved.refresh(table, is_new_round);
        }
        if !table.is_live() || (is_new_round && self.needs_log(round, table)) {
            table.ask_for_log();
        }
        if is_new_round && view.round > self.kept_until {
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
        if let Some((guide, state)) = self.guide.as_mut().zip(self.state.as_mut()) {
            state.advised = guide.due(round);
            for (seat, choice) in guide.others_moves(round) {
                table.command_for(seat, &Command { choice, round: Some(round) });
            }
        }
        table.note_shown();
    }

    /// Whether the log shows, has never come, or may have to mark a move of the last turn as the clock's.
    fn needs_log(&self, round: u32, table: &Table) -> bool {
        let mut clock_moves = table.log.iter().flat_map(|log| &log.out_of_time);
        self.state.as_ref().is_none_or(|state| matches!(state.sheet, Some(Sheet::Log(_))))
            || clock_moves.any(|clock_move| clock_move.round + log::ROUNDS_A_TURN >= round)
    }

    fn press(&mut self, press: Press, table: &mut Table) {
        let Some(state) = &mut self.state else { return };
        match press {
            Press::Choose(choice) if self.guide.is_some() && state.advised != Some(choice) => {
                state.pick(None);
                self.say(Tone::Refusal, Phrase::new(|| t!("guide-follow")));
            }
            Press::Choose(choice) => {
                table.command(&Command { choice, round: Some(state.view.round) });
                if table.was_clock(state.view.round, state.centre()) {
                    table.ask_for_log();
                }
                state.pick(None);
                state.advised = None;
                self.message = None;
                self.has_progress = self.guide.is_none();
            }
            Press::Pick(rank) => state.pick(Some(rank)),
            Press::Pay(paying) => state.paying = paying,
            Press::Page(page) => {
                state.page = page;
                state.picked = None;
            }
            Press::Open(sheet) => {
                state.sheet = Some(sheet);
                if let Sheet::Log(_) = sheet {
                    table.ask_for_log();
                }
            }
        }
    }

    fn room(&self) -> Room<'_> {
        let seven_cards = self.variant.seven_cards.then(|| t!("seven-cards"));
        Room {
            title: t!("game-wonders"),
            options: [wording::sides_label(self.variant.sides)].into_iter().chain(seven_cards).collect(),
            fewest: Some(*PLAYERS.start()),
            for_two: Some(Duel::NAME),
            is_waiting: self.is_waiting,
            message: self.message.as_ref(),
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
                self.saved = LastSave::default();
                self.coach = Coach::default();
                self.choice_to_try = None;
                self.kept_until = 0;
            }
            News::OutOfTime(seat) => {
                table.ask_for_log();
                // The player's own status line names the card, once the log has come.
                if table.own_seat() != Some(seat) {
                    let name = table.name(seat);
                    self.say(Tone::Refusal, Phrase::new(move || t!("wonders-out-of-time", name = name.as_str())));
                }
            }
            News::Saved(text) => self.saved.hear(text),
            News::Frame(_) | News::Preview(_) | News::Refused | News::Interrupted => {}
        }
    }

    fn tick(&mut self, table: &mut Table, cx: &Context) -> Option<Duration> {
        let state = self.state.as_mut()?;
        let view = || json!(wonders::News::View(state.view.clone().into()));
        if let Some(advice) = self.coach.poll::<Command>(Wonders::NAME, state.occasion(), view, table, cx) {
            state.advised = Some(advice.command.choice);
            if advice.is_hint {
                state.advise(advice.command.choice);
                self.message = None;
            }
        }
        let categories = Score::default().parts().len();
        let count = if state.sheet == Some(Sheet::Scores) { state.count.tick(categories, cx) } else { None };
        state.motion.tick(cx).into_iter().chain(count).min()
    }

    fn show_better(&mut self, better: &Value) {
        if let Some((state, choice)) = self.state.as_mut().zip(Choice::deserialize(better).ok()) {
            state.advise(choice);
            self.choice_to_try = state.occasion().zip(Some(choice));
        }
    }

    fn say(&mut self, tone: Tone, phrase: Phrase) {
        self.message = Some((tone, phrase));
    }

    fn act(&mut self, action: &Action, table: &mut Table, _: &Context) -> Handled {
        let Some(state) = &mut self.state else { return Handled::No };
        match (action.get::<Press>(), action.get::<LogPlace>(), action.get::<Intent>()) {
            (Some(press), ..) => self.press(press, table),
            (_, Some(place), _) => state.sheet = Some(Sheet::Log(place)),
            (.., Some(Intent::Hint)) => {
                if let Some((_, choice)) = self.choice_to_try.filter(|(due, _)| state.occasion() == Some(*due)) {
                    state.advise(choice);
                } else if let Some(occasion) = state.occasion() {
                    self.coach.want_hint(occasion);
                    self.say(Tone::News, Phrase::new(|| t!("hint-coming")));
                }
            }
            (.., Some(Intent::Acknowledge)) => state.close_sheet(),
            (.., Some(Intent::TakeOver)) => state.is_handing_over = false,
            (.., Some(Intent::Deselect | Intent::SecondaryClick(_))) => state.pick(None),
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn draw(&mut self, scene: &mut Scene, table: &Table, mut chat: Option<&mut Chat>, cx: &Context) {
        let Some(state) = &self.state else {
            city::draw_backdrop(scene);
            return self.room().draw(scene, table, chat, cx);
        };
        if std::mem::take(&mut self.is_waiting)
            && let Some(chat) = &mut chat
        {
            chat.leave_room(scene);
        }
        let lesson = self.guide.as_ref().map(|guide| guide.lesson(state.view.round));
        layout::draw(scene, state, Some(status(state, self.message.as_ref(), lesson, table, cx)), chat, table, cx);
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
            has_won: (is_over && !state.count.is_running()).then(|| table.holds_any(&state.view.winners)),
            round: state.view.round,
            // The last person at this screen has nobody to resign to, and simply leaves.
            can_resign: !is_over
                && self.guide.is_none()
                && state.secrets().is_some()
                && !state.has_forfeited()
                && (!table.is_hotseat() || people.count() > 1),
            can_load: table.is_hotseat() || is_over,
            can_save: self.saved.is_ready(table),
            ..PlayerStatus::default()
        }
    }

    fn rulebook(&self) -> Option<Rc<dyn Rulebook>> {
        Some(Rc::new(WondersRulebook(self.catalog.clone())))
    }

    fn save(&self, cx: &Context) -> Option<GameFile> {
        self.saved.file(cx, |text| Save::read(text).map(GameFile::from))
    }

    fn note_saved(&mut self) {
        self.has_progress = false;
    }
}
