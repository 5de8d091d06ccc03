//! The wargame's part of the table's screen.

use std::rc::Rc;
use std::time::Duration;

use wargame_common::game::Seat;
use wargame_common::protocol::{RestartReason, Status};
use wargame_common::wargame::{Save, Side, Situation, View};

use super::battle::Battle;
use super::feed::{Arrival, Feed, Update};
use super::help::WargameRulebook;
use super::hint::Hint;
use super::livery::emblem;
use super::playback::FRAME;
use super::tutorial::{self, Tutorial};
use super::{Press, board, compact, controls, dialogs, narration, panel, pieces, toolbar, waiting};
use crate::kit::{
    Chat, Context, GameFile, GameScreen, Handled, Intent, News, PlayerStatus, Rulebook, Stage, Table, Tone,
};
use crate::link::Link;
use crate::ui::{Action, Button, Dialog, Scene, Sprite};
use crate::words::Phrase;

pub(super) struct WargameScreen {
    feed: Feed,
    /// The game that the player has yet to accept.
    offer: Option<Situation>,
    /// The game, from the first board on.
    battle: Option<Battle>,
    /// Something that happened at the table and must be acknowledged: its title and its text.
    notice: Option<[Phrase; 2]>,
    has_progress: bool,
    /// Whether the computer plays itself at this screen. Each turn is then played out before the next is read.
    is_a_show: bool,
    tutorial: Option<Tutorial>,
}

impl WargameScreen {
    pub(super) fn new(table: &mut Table) -> WargameScreen {
        table.unnamed = narration::unnamed;
        WargameScreen {
            feed: Feed::new(table),
            offer: None,
            battle: None,
            notice: None,
            has_progress: false,
            is_a_show: false,
            tutorial: None,
        }
    }

    pub(super) fn tutorial(table: &mut Table, opponent: Link) -> WargameScreen {
        WargameScreen { tutorial: Some(Tutorial::new(opponent)), ..WargameScreen::new(table) }
    }

    fn show(&mut self, Arrival { view, report, restart, recap }: Arrival, table: &mut Table) {
        self.is_a_show = table.is_hotseat() && view.side.is_none();
        let was_running = self.battle.as_ref().is_some_and(Battle::is_running);
        let was_over = self.battle.as_ref().is_some_and(|battle| battle.situation.ending.is_some());
        let battle = match &mut self.battle {
            Some(battle) if restart.is_none() && battle.continues_in(&view) => {
                self.has_progress |= report.is_some();
                battle.advance(view, report, table.lines() > 1);
                battle
            }
            battle => {
                let title = if was_running && view.side.is_some() { || t!("you-win") } else { || t!("notice") };
                let text = match restart.flatten() {
                    Some(RestartReason::PlayerLeft) if was_running || was_over => {
                        Some(Phrase::new(|| t!("notice-player-left")))
                    }
                    Some(RestartReason::Loaded) if table.is_loading => None,
                    Some(RestartReason::Loaded) if was_running => {
                        Some(Phrase::new(|| t!("notice-resigned-and-loaded")))
                    }
                    Some(RestartReason::Loaded) => Some(Phrase::new(|| t!("notice-loaded"))),
                    _ => None,
                };
                self.notice = text.map(|text| [Phrase::new(title), text]);
                let needs_hand_over =
                    table.lines() > 1 && (restart.is_some() || !view.orders.is_empty() || table.is_resumed());
                self.has_progress = false;
                table.is_loading = false;
                battle.insert(Battle::new(view, needs_hand_over))
            }
        };
        if let Some((before, report)) = recap {
            battle.catch_up(before, report);
        }
    }
}

impl GameScreen for WargameScreen {
    fn is_ready_for(&self, line: usize) -> bool {
        self.feed.is_behind(line)
            && !(self.is_a_show && self.battle.as_ref().is_some_and(|battle| battle.playback.is_some()))
    }

    fn hear(&mut self, line: usize, news: News, table: &mut Table) {
        match (news, &mut self.battle) {
            (News::Preview(text), _) => match View::read(text.as_str().unwrap_or_default()) {
                Ok(view) => self.offer = Some(view.situation),
                Err(_) => table.end_as_garbled(),
            },
            (News::Restarted(reason), _) => self.feed.restart(line, reason),
            (News::Frame(frame), battle) => match (self.feed.hear(line, frame, table), battle) {
                (Some(Update::Board(arrival)), _) => self.show(*arrival, table),
                (Some(Update::Plan(orders)), Some(battle)) => {
                    battle.replan(orders);
                    self.has_progress = true;
                }
                _ => {}
            },
            (News::OutOfTime(seat), Some(battle)) => {
                let name = table.name(seat);
                battle.say(Tone::Refusal, move || t!("out-of-time", name = name.as_str()));
            }
            (News::Interrupted, _) => self.feed.start_over(),
            (News::Refused, Some(battle)) => battle.hear_refusal(),
            _ => {}
        }
    }

    fn tick(&mut self, _: &mut Table, cx: &Context) -> Option<Duration> {
        let battle = self.battle.as_mut()?;
        // One more frame follows a playback's last, for any news that waited for it.
        let was_playing = battle.playback.is_some();
        battle.tick(cx);
        if let Some(tutorial) = &mut self.tutorial {
            tutorial.follow(battle);
        }
        was_playing.then_some(FRAME)
    }

    fn say(&mut self, tone: Tone, phrase: Phrase) {
        if let Some(battle) = &mut self.battle {
            battle.message = Some((tone, phrase));
        }
    }

    fn act(&mut self, action: &Action, table: &mut Table, cx: &Context) -> Handled {
        let Some(battle) = &mut self.battle else { return Handled::No };
        let is_live = table.is_live();
        let commands = match (action.get(), action.get()) {
            (Some(Intent::Acknowledge), _) if self.notice.is_some() => {
                self.notice = None;
                Vec::new()
            }
            (Some(Intent::EndTurn), _) => battle.press(Press::EndTurn, is_live, cx),
            (Some(Intent::Hint), _) if matches!(battle.hint, Hint::Unasked) => {
                battle.ask_for_hint(table, cx);
                Vec::new()
            }
            (Some(intent), _) => battle.act(intent, is_live, cx),
            (_, Some(press)) => battle.press(press, is_live, cx),
            (None, None) => return Handled::No,
        };
        if self.tutorial.is_some() && !tutorial::allows(battle, &commands) {
            battle.say(Tone::Refusal, || t!("lesson-not-that"));
        } else {
            for command in &commands {
                table.command(command);
            }
        }
        Handled::Yes
    }

    fn draw(&mut self, scene: &mut Scene, table: &Table, chat: Option<&mut Chat>, cx: &Context) {
        match &mut self.battle {
            Some(battle) if battle.awaits_hand_over() => dialogs::draw_hand_over(scene, battle, table),
            Some(battle) => {
                let gives_hints = table.is_hotseat() && self.tutorial.is_none();
                let mut area = scene.area;
                let chat_button = chat.as_ref().map(|chat| chat.button(t!("chat-close")));
                battle.announce_last_turn(scene);
                if scene.is_compact {
                    let aids = compact::Aids { gives_hints, is_guided: self.tutorial.is_some(), chat: chat.as_deref() };
                    compact::draw(scene, battle, table, &aids, cx.preferences());
                } else {
                    let lower = area.cut_bottom(panel::HEIGHT);
                    let bar = area.cut_bottom(controls::BAR_HEIGHT);
                    if self.tutorial.is_some() {
                        tutorial::draw(scene, area.cut_top(tutorial::HEIGHT), battle);
                    }
                    board::draw(scene, area, battle, cx.preferences());
                    scene.spot(bar, "", None);
                    toolbar::draw(scene, bar, battle, gives_hints, cx.preferences());
                    panel::draw(scene, lower, battle, table, chat);
                }
                if !scene.is_covered {
                    waiting::draw(scene, area, battle, table, chat_button, cx);
                }
            }
            None => pieces::draw_backdrop(scene),
        }
        if let (Stage::Offered { is_full }, Some(situation)) = (&table.stage, &self.offer) {
            dialogs::draw_offer(scene, situation, *is_full, table);
        }
    }

    fn dialog(&self, table: &Table) -> Option<Dialog> {
        let Some([title, text]) = &self.notice else {
            let battle = self.battle.as_ref()?;
            let result = dialogs::result(battle, table);
            return result
                .map(|result| if self.tutorial.is_some() { tutorial::farewell(result) } else { result })
                .or_else(|| dialogs::unused_attacks(battle));
        };
        Some(Dialog::new(title.say(), vec![text.say()], vec![Button::primary(t!("ok"), Intent::Acknowledge)]))
    }

    fn mark(&self, seat: Seat) -> Option<Sprite> {
        Side::of(seat).map(emblem)
    }

    fn player_status(&self, table: &Table) -> PlayerStatus {
        let Some(battle) = &self.battle else { return PlayerStatus::default() };
        let seat = battle.side().map(Side::seat);
        let is_over = battle.situation.ending.is_some();
        let can_resign = seat.is_some() && battle.is_running() && !battle.is_handing_over && self.tutorial.is_none();
        PlayerStatus {
            status: Some(match battle.is_running() {
                true => Status::Playing,
                false if is_over => Status::Over,
                false => Status::Waiting,
            }),
            seat,
            has_progress: self.has_progress && self.tutorial.is_none(),
            is_awaited: battle.is_own_turn(),
            round: battle.situation.turn.0,
            can_undo: battle.is_planning() && battle.history.can_undo(),
            can_redo: battle.is_planning() && battle.history.can_redo(),
            can_resign,
            can_offer_draw: can_resign
                && table.chairs.iter().flatten().all(|chair| chair.bot.is_none())
                && !seat.and_then(|seat| table.chair(seat)).is_some_and(|chair| chair.offers_draw),
            can_end_turn: table.is_live() && self.notice.is_none() && battle.may_end_turn(),
            can_load: seat.is_some() && self.tutorial.is_none() && (battle.is_own_turn() || is_over),
            can_save: seat.is_some() || table.is_hotseat(),
            can_zoom: !battle.awaits_hand_over(),
        }
    }

    fn rulebook(&self) -> Option<Rc<dyn Rulebook>> {
        let situation = self.battle.as_ref().map(|battle| &battle.situation).or(self.offer.as_ref())?;
        Some(Rc::new(WargameRulebook(situation.position.rules().clone())))
    }

    fn save(&self, _: &Context) -> Option<GameFile> {
        let situation = self.battle.as_ref()?.situation.clone();
        Some(GameFile::new(Save { situation, orders: self.feed.orders() }))
    }

    fn note_saved(&mut self) {
        self.has_progress = false;
    }
}
