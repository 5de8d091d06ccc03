//! Duel's part of the table's screen.

use std::rc::Rc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use wargame_common::duel::{self, Choice, Command, Duel, Phase, Save, Score, View};
use wargame_common::game::{Game, Seat};
use wargame_common::protocol::{Frame, Status};

use super::help::DuelRulebook;
use super::state::{Press, Sheet, TableState};
use super::{guide, layout, pyramid};
use crate::kit::cards::{Coach, CountUp, Guide, LastSave, LogPlace, Occasion, Room, unnamed};
use crate::kit::{Chat, Context, GameFile, GameScreen, Handled, Intent, News, PlayerStatus, Rulebook, Table, Tone};
use crate::ui::{Action, Scene};
use crate::words::Phrase;

pub(super) struct DuelScreen {
    /// The newest on each line.
    views: Vec<Option<View>>,
    /// The game, from the first view on.
    state: Option<TableState>,
    /// Whether the table has said that it has not started.
    is_waiting: bool,
    message: Option<(Tone, Phrase)>,
    saved: LastSave,
    has_progress: bool,
    coach: Coach,
    /// After "Try it from here", the review's better choice and when it is to be made. It then stands for a hint.
    choice_to_try: Option<(Occasion, Choice)>,
    guide: Option<Guide<Choice>>,
}

impl DuelScreen {
    pub(super) fn new(table: &mut Table) -> DuelScreen {
        table.unnamed = unnamed;
        DuelScreen {
            views: vec![None; table.lines()],
            state: None,
            is_waiting: false,
            message: None,
            saved: LastSave::default(),
            has_progress: false,
            coach: Coach::default(),
            choice_to_try: None,
            guide: table.is_guided.then(guide::guide),
        }
    }

    /// Shows the view of the player at the screen, once every line has heard the same.
    fn show_when_lines_agree(&mut self, table: &mut Table) {
        let Some(views) = self.views.iter().map(Option::as_ref).collect::<Option<Vec<_>>>() else { return };
        if views.iter().any(|view| (view.round, view.phase) != (views[0].round, views[0].phase)) {
            return;
        }
        table.turn_to(views.iter().position(|view| view.is_awaited()).filter(|_| self.guide.is_none()));
        let view = views[table.active].clone();
        let round = view.round;
        let shown_round = self.state.as_ref().map(|state| state.view.round);
        if table.is_hotseat() || view.phase == Phase::Over {
            self.saved.refresh(table, shown_round != Some(round));
        }
        if shown_round != Some(round) {
            self.message = None;
        }
        let home = views[0].seat.unwrap_or(Seat::HOST);
        let state = match self.state.take().filter(|state| state.view.round <= round) {
            Some(mut state) => {
                state.advance(view);
                self.state.insert(state)
            }
            None => self.state.insert(TableState::new(view, home)),
        };
        if !table.is_live() || shown_round.is_none() || matches!(state.sheet, Some(Sheet::Log(_))) {
            table.ask_for_log();
        }
        if let Some(guide) = &mut self.guide {
            state.advised = guide.due(round);
            for (seat, choice) in guide.others_moves(round) {
                table.command_for(seat, &Command { choice, round: Some(round) });
            }
        }
        table.note_shown();
    }

    fn press(&mut self, press: Press, table: &mut Table) {
        let Some(state) = &mut self.state else { return };
        state.press(press);
        match press {
            Press::Open(Sheet::Log(_)) => table.ask_for_log(),
            Press::Choose(choice) => {
                if self.guide.is_some() && state.advised != Some(choice) {
                    return self.say(Tone::Refusal, Phrase::new(|| t!("guide-follow")));
                }
                table.command(&Command { choice, round: Some(state.view.round) });
                self.has_progress = self.guide.is_none();
            }
            _ => {}
        }
    }
}

impl GameScreen for DuelScreen {
    fn hear(&mut self, line: usize, news: News, table: &mut Table) {
        match news {
            News::Frame(Frame::Json(json)) => match serde_json::from_slice(&json) {
                Ok(duel::News::Waiting) => {
                    self.is_waiting = true;
                    table.note_shown();
                }
                Ok(duel::News::View(view)) if view.is_sound() => {
                    self.views[line] = Some(*view);
                    self.show_when_lines_agree(table);
                }
                Ok(duel::News::View(_)) => table.end_as_garbled(),
                _ => {}
            },
            News::Restarted(_) => {
                self.views[line] = None;
                self.state = None;
                self.saved = LastSave::default();
                self.coach = Coach::default();
                self.choice_to_try = None;
            }
            News::OutOfTime(_) => table.ask_for_log(),
            News::Saved(text) => self.saved.hear(text),
            News::Frame(_) | News::Preview(_) | News::Refused | News::Interrupted => {}
        }
    }

    fn tick(&mut self, table: &mut Table, cx: &Context) -> Option<Duration> {
        let state = self.state.as_mut()?;
        let view = || json!(duel::News::View(state.view.clone().into()));
        if let Some(advice) = self.coach.poll::<Command>(Duel::NAME, state.occasion(), view, table, cx) {
            state.advised = Some(advice.command.choice);
            if advice.is_hint {
                self.message = None;
            }
        }
        let categories = Score::default().parts().len();
        state.motion.tick(cx).into_iter().chain(state.count.tick(categories, cx)).min()
    }

    fn show_better(&mut self, better: &Value) {
        if let Some((state, choice)) = self.state.as_mut().zip(Choice::deserialize(better).ok()) {
            state.advised = Some(choice);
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
                    state.advised = Some(choice);
                } else if let Some(occasion) = state.occasion() {
                    self.coach.want_hint(occasion);
                    self.say(Tone::News, Phrase::new(|| t!("hint-coming")));
                }
            }
            (.., Some(Intent::Acknowledge)) => {
                state.sheet = None;
                state.count = CountUp::default();
            }
            (.., Some(Intent::Deselect | Intent::SecondaryClick(_))) => state.step_back(),
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn draw(&mut self, scene: &mut Scene, table: &Table, mut chat: Option<&mut Chat>, cx: &Context) {
        let message = self.message.as_ref();
        let Some(state) = &self.state else {
            pyramid::draw_backdrop(scene);
            let title = t!("game-duel");
            let room =
                Room { title, options: Vec::new(), fewest: None, for_two: None, is_waiting: self.is_waiting, message };
            return room.draw(scene, table, chat, cx);
        };
        if std::mem::take(&mut self.is_waiting)
            && let Some(chat) = &mut chat
        {
            chat.leave_room(scene);
        }
        let lesson = self.guide.as_ref().map(|guide| guide.lesson(state.view.round));
        layout::draw(scene, state, Some(layout::status(state, message, lesson, table, cx)), chat, table, cx);
    }

    fn player_status(&self, table: &Table) -> PlayerStatus {
        let Some(TableState { view, count, .. }) = &self.state else {
            let status = self.is_waiting.then_some(Status::Waiting);
            return PlayerStatus { status, seat: table.own_seat(), ..PlayerStatus::default() };
        };
        let is_over = view.phase == Phase::Over;
        let is_playing = !is_over && view.seat.is_some() && self.guide.is_none();
        let has_bot = table.chairs.iter().flatten().any(|chair| chair.bot.is_some());
        let has_offered = view.seat.and_then(|seat| table.chair(seat)).is_some_and(|chair| chair.offers_draw);
        PlayerStatus {
            status: Some(if is_over { Status::Over } else { Status::Playing }),
            seat: view.seat,
            has_progress: self.has_progress,
            is_awaited: view.is_awaited(),
            has_won: (is_over && !count.is_running()).then(|| table.holds_any(&view.winners)),
            round: view.round,
            can_resign: is_playing,
            can_offer_draw: is_playing && !table.is_hotseat() && !has_bot && !has_offered,
            can_load: table.is_hotseat() || is_over,
            can_save: self.saved.is_ready(table),
            ..PlayerStatus::default()
        }
    }

    fn rulebook(&self) -> Option<Rc<dyn Rulebook>> {
        Some(Rc::new(DuelRulebook))
    }

    fn save(&self, cx: &Context) -> Option<GameFile> {
        self.saved.file(cx, |text| Save::read(text).map(GameFile::from))
    }

    fn note_saved(&mut self) {
        self.has_progress = false;
    }
}
