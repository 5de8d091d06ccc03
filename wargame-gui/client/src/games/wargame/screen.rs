//! The wargame's part of the table's screen.

use std::rc::Rc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use wargame_common::game::{Level, Seat};
use wargame_common::protocol::{RestartReason, Status};
use wargame_common::wargame::v2::{BySide, Command, Rules, Save, Side, Situation, Turn, View};

use super::battle::Battle;
use super::feed::{Arrival, Feed, Update};
use super::help::WargameRulebook;
use super::hint::Hint;
use super::livery::emblem;
use super::mission::Story;
use super::playback::FRAME;
use super::tutorial::{self, Tutorial};
use super::{Press, dialogs, layout, narration, pieces, sounds, waiting};
use crate::kit::cards::LastSave;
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
    /// In hotseat with fog, that of the other player, who sees another game.
    other_battle: Option<Battle>,
    /// In fog, no board has the whole game, so a file comes from the daemon.
    last_save: LastSave,
    /// The level of each side that the computer plays.
    computers: BySide<Option<Level>>,
    /// The last turn that was ended for the player, since no order could be given in it.
    passed: Option<Turn>,
    /// Something that happened at the table and must be acknowledged: its title and its text.
    notice: Option<[Phrase; 2]>,
    has_progress: bool,
    /// Whether the computer plays itself at this screen. Each turn is then played out before the next is read.
    is_a_show: bool,
    tutorial: Option<Tutorial>,
    /// That of the mission, if the game is one of a campaign that the player has.
    story: Option<Story>,
    /// Whether that has been looked for, since the game began.
    is_story_sought: bool,
}

impl WargameScreen {
    pub(super) fn new(table: &mut Table) -> WargameScreen {
        table.unnamed = narration::unnamed;
        WargameScreen {
            feed: Feed::new(table),
            offer: None,
            battle: None,
            other_battle: None,
            last_save: LastSave::default(),
            computers: BySide::default(),
            passed: None,
            notice: None,
            has_progress: false,
            is_a_show: false,
            tutorial: None,
            story: None,
            is_story_sought: false,
        }
    }

    pub(super) fn tutorial(table: &mut Table, opponent: Link) -> WargameScreen {
        WargameScreen { tutorial: Some(Tutorial::new(opponent)), ..WargameScreen::new(table) }
    }

    /// In fog, each of two players at one screen has a battle of its own.
    fn show_both(&mut self, active: Arrival, other: Option<Arrival>, table: &mut Table) {
        let Some(other) = other.filter(|other| other.view.situation.has_fog) else {
            self.other_battle = None;
            let is_shared = table.lines() > 1;
            return self.show(active, is_shared, table);
        };
        let changes_hands = self.battle.as_ref().is_some_and(|battle| battle.side() != active.view.side);
        if !changes_hands {
            std::mem::swap(&mut self.battle, &mut self.other_battle);
        }
        self.show(other, false, table);
        std::mem::swap(&mut self.battle, &mut self.other_battle);
        self.show(active, false, table);
        if let Some(battle) = self.battle.as_mut().filter(|battle| changes_hands && battle.situation.is_veiled()) {
            battle.is_handing_over = true;
        }
    }

    /// A battle that `is_shared` goes from one player to the other.
    fn show(&mut self, Arrival { view, report, restart, recap }: Arrival, is_shared: bool, table: &mut Table) {
        self.is_a_show = table.is_hotseat() && view.side.is_none();
        let was_running = self.battle.as_ref().is_some_and(Battle::is_running);
        let was_over = self.battle.as_ref().is_some_and(|battle| battle.situation.ending.is_some());
        let battle = match &mut self.battle {
            Some(battle) if restart.is_none() && battle.continues_in(&view) => {
                self.has_progress |= report.is_some();
                battle.advance(view, report, is_shared);
                // That happened before the player could see it, so the game would seem to open on its second turn.
                let has_passed_first = self.passed == Some(Turn::FIRST) && battle.situation.turn == Turn(2);
                if has_passed_first && !is_shared && battle.message.is_none() && battle.summary.stormers.is_empty() {
                    battle.say(Tone::News, || t!("first-turn-passed"));
                }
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
                let has_secrets = !view.orders.is_empty() || view.situation.has_fog;
                let needs_hand_over = table.lines() > 1 && (restart.is_some() || has_secrets || table.is_resumed());
                self.has_progress = false;
                self.passed = None;
                self.is_story_sought = false;
                table.is_loading = false;
                battle.insert(Battle::new(view, needs_hand_over))
            }
        };
        if let Some((before, report)) = recap {
            battle.catch_up(before, report);
        }
    }

    fn is_veiled(&self) -> bool {
        self.battle.as_ref().is_some_and(|battle| battle.situation.is_veiled())
    }

    fn refresh_save(&mut self, table: &Table) {
        self.computers = BySide::new(|side| table.chair(side).and_then(|chair| chair.bot));
        if self.is_veiled() && table.is_hotseat() {
            self.last_save.refresh(table, true);
        }
    }

    /// Ends a turn in which no order can be given, but never two in a row.
    ///
    /// In fog, a person elsewhere would learn from its speed that no unit of theirs is in range.
    fn pass_empty_turn(&mut self, table: &mut Table, cx: &Context) {
        let Some(battle) = self.battle.as_mut().filter(|battle| battle.summary.is_pointless) else { return };
        let turn = battle.situation.turn;
        let is_due = battle.is_own_turn() && battle.playback.is_none() && !battle.is_ending_turn && table.is_live();
        let would_tell = battle.situation.has_fog && (table.lines() > 1 || !table.is_hotseat());
        let is_wanted = !cx.preferences().end_empty_turns_myself && self.tutorial.is_none() && self.notice.is_none();
        if is_due && is_wanted && !would_tell && self.passed.is_none_or(|last| last + Turn(1) < turn) {
            self.passed = Some(turn);
            battle.is_ending_turn = true;
            battle.say(Tone::News, || t!("turn-passes"));
            table.command(&Command::EndTurn { turn: Some(turn) });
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
                (Some(Update::Board(active, other)), _) => {
                    self.show_both(*active, other.map(|other| *other), table);
                    self.refresh_save(table);
                }
                (Some(Update::Plan(orders)), Some(battle)) => {
                    battle.replan(orders);
                    self.has_progress = true;
                    self.refresh_save(table);
                }
                _ => {}
            },
            (News::Saved(text), _) => self.last_save.hear(text),
            (News::OutOfTime(seat), Some(battle)) => {
                let name = table.name(seat);
                battle.say(Tone::Refusal, move || t!("out-of-time", name = name.as_str()));
            }
            (News::Interrupted, _) => self.feed.start_over(),
            (News::Refused, Some(battle)) => battle.hear_refusal(),
            _ => {}
        }
    }

    fn tick(&mut self, table: &mut Table, cx: &Context) -> Option<Duration> {
        let battle = self.battle.as_mut()?;
        // One more frame follows a playback's last, for any news that waited for it.
        let was_playing = battle.playback.is_some() && !battle.awaits_hand_over();
        battle.tick(cx);
        if let Some(tutorial) = &mut self.tutorial {
            tutorial.follow(battle);
            if was_playing && battle.situation.ending.is_some() {
                tutorial::offer_first_map(cx);
            }
        }
        if !self.is_story_sought {
            self.is_story_sought = true;
            self.story = Story::of(battle, table, cx);
        }
        if let Some(story) = &mut self.story {
            story.note_result(&battle.situation, cx);
            if self.notice.is_none() {
                self.notice = story.take_line(battle);
            }
        }
        self.pass_empty_turn(table, cx);
        was_playing.then_some(FRAME)
    }

    fn show_better(&mut self, better: &Value) {
        if let Some((battle, orders)) = self.battle.as_mut().zip(Vec::deserialize(better).ok()) {
            battle.show_as_hint(orders);
        }
    }

    fn say(&mut self, tone: Tone, phrase: Phrase) {
        if let Some(battle) = &mut self.battle {
            battle.message = Some((tone, phrase));
        }
    }

    fn act(&mut self, action: &Action, table: &mut Table, cx: &Context) -> Handled {
        let Some(battle) = &mut self.battle else { return Handled::No };
        let is_live = table.is_live();
        let commands = match (action.get::<Intent>(), action.get::<Press>()) {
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
            sounds::acknowledge(&commands, cx);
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
                let chat_button = chat.as_ref().map(|chat| chat.button(t!("chat-close")));
                let area = layout::draw(scene, battle, table, chat, cx);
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
            return match (result, &self.story) {
                (Some(result), _) if self.tutorial.is_some() => Some(tutorial::farewell(result)),
                (Some(result), Some(story)) => Some(story.debriefing(result, battle)),
                (result, _) => result.or_else(|| dialogs::doubt(battle)),
            };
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
            is_mission: self.story.is_some(),
            has_won: (battle.situation.ending.filter(|_| battle.playback.is_none()))
                .map(|ending| table.holds_any(ending.winner.map(Side::seat).as_slice())),
            round: battle.situation.turn.0,
            can_undo: battle.is_planning() && battle.history.can_undo(),
            can_redo: battle.is_planning() && battle.history.can_redo(),
            can_resign,
            can_offer_draw: can_resign
                && table.chairs.iter().flatten().all(|chair| chair.bot.is_none())
                && !seat.and_then(|seat| table.chair(seat)).is_some_and(|chair| chair.offers_draw),
            can_end_turn: table.is_live() && self.notice.is_none() && battle.may_end_turn(),
            can_load: seat.is_some() && self.tutorial.is_none() && (battle.is_own_turn() || is_over),
            can_save: if self.is_veiled() {
                self.last_save.is_ready(table)
            } else {
                seat.is_some() || table.is_hotseat()
            },
            can_zoom: !battle.awaits_hand_over(),
        }
    }

    fn rulebook(&self) -> Option<Rc<dyn Rulebook>> {
        let situation = self.battle.as_ref().map(|battle| &battle.situation).or(self.offer.as_ref())?;
        Some(WargameRulebook::of_game(situation))
    }

    fn save(&self, cx: &Context) -> Option<GameFile> {
        let mut save = if self.is_veiled() {
            let file = self.last_save.file(cx, |text| Save::read(text, &Rules::classic()).map(GameFile::new))?;
            file.get::<Save>()?.clone()
        } else {
            Save::new(self.battle.as_ref()?.situation.clone(), self.feed.orders())
        };
        save.computers = self.computers;
        Some(GameFile::new(save))
    }

    fn note_saved(&mut self) {
        self.has_progress = false;
    }
}
