//! The screen of a wargame table, from connecting to the end of the game.
//!
//! [`table`] follows what the daemon says, [`battle`] is what shows of the game, and [`planning`] turns clicks into
//! requests. The other modules draw.

mod battle;
mod board;
mod camera;
mod cards;
mod chat;
mod dialogs;
mod narration;
mod panel;
mod pieces;
mod planning;
mod playback;
mod popups;
mod status;
mod table;

use std::time::Duration;

use wargame_common::fault::Fault;
use wargame_common::protocol::{Address, Frame, Invitation, Request};
use wargame_common::wargame::{Life, Save, Side, UnitId};

use self::battle::{Battle, Tone};
use self::chat::Chat;
pub(crate) use self::narration::map_summary;
pub(crate) use self::pieces::{draw_backdrop, draw_preview};
pub(crate) use self::table::{Manner, Mode};
use self::table::{Stage, Table, Update};
use crate::net::{End, Link, Parting};
use crate::screens::start::backdrop;
use crate::ui::{Point, Scene};
use crate::words::{self, Phrase};

const FRAME: Duration = Duration::from_millis(20);
pub(crate) const COUNTDOWN_STEP: Duration = Duration::from_millis(250);

/// What the player asks of this screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Intent {
    Click(Point),
    Drag {
        from: Point,
        to: Point,
    },
    Wheel {
        at: Point,
        across: i32,
        down: i32,
    },
    Scroll(i32, i32),
    Zoom(i32),
    Fit,
    Deselect,
    Select(UnitId),
    ShowOrder(UnitId),
    Cancel(UnitId),
    /// Open the repair panel, or set its amount.
    SetRepair(UnitId, Life),
    Repair(UnitId, Life),
    /// Show a host's units from this one on.
    Page(usize),
    EndTurn,
    Skip,
    Replay,
    /// The next player has the hotseat.
    TakeOver,
    /// Close the result or the notice that shows.
    Acknowledge,
    /// Take a seat, or ask for another game.
    Sit,
    Watch,
    OfferDraw,
    Resign,
    /// Open or close the chat.
    Chat(bool),
    Say,
}

pub(crate) struct Play {
    table: Table,
    /// The game, from the first board on.
    battle: Option<Battle>,
    chat: Chat,
    /// Something that happened at the table and must be acknowledged: its title and its text.
    notice: Option<[Phrase; 2]>,
    /// Whether anything has happened since the game was started, loaded or saved.
    has_progress: bool,
    gives_up_seat: bool,
}

impl Play {
    /// Hotseat has a link for each seat, and the other modes have one.
    pub(crate) fn new(mode: Mode, links: Vec<Link>) -> Play {
        Play {
            table: Table::new(mode, links),
            battle: None,
            chat: Chat::default(),
            notice: None,
            has_progress: false,
            gives_up_seat: false,
        }
    }

    /// Takes in the daemon's news, and gives the faults of a game that it would not load.
    pub(crate) fn poll(&mut self) -> Vec<Fault> {
        let mut refused_faults = Vec::new();
        while let Some(update) = self.table.poll() {
            match (update, &mut self.battle) {
                (Update::Board(mut arrival), _) => {
                    let recap = arrival.recap.take();
                    self.show(arrival);
                    self.battle
                        .as_mut()
                        .zip(recap)
                        .into_iter()
                        .for_each(|(battle, recap)| battle.catch_up(recap.0, recap.1));
                }
                (Update::OutOfTime(side), Some(battle)) => {
                    let name = self.table.name(side);
                    battle.say(Tone::Refusal, move || t!("out-of-time", name = name.as_str()));
                }
                (Update::Chat(line), None) => {
                    self.chat.hear(line);
                    self.chat.unread = 0;
                }
                (Update::Chat(line), battle) => {
                    if let Some((battle, phrase)) =
                        battle.as_mut().zip(self.chat.hear(line)).filter(|_| !self.chat.is_open)
                    {
                        battle.message = Some((Tone::News, phrase));
                    }
                }
                (Update::Announcement(text), battle) => {
                    let phrase = self.chat.add(None, move || t!("announcement", text = text.as_str()));
                    battle.iter_mut().for_each(|battle| battle.message = Some((Tone::Refusal, phrase.clone())));
                }
                (Update::Plan(orders), Some(battle)) => {
                    battle.replan(orders);
                    self.has_progress = true;
                }
                (Update::Refused { faults, .. }, _) if !faults.is_empty() => refused_faults = faults,
                (Update::Refused { code, message, .. }, Some(battle)) => {
                    battle.is_ending_turn = false;
                    battle.say(Tone::Refusal, move || words::refusal(&code, &message));
                }
                (_, None) => {}
            }
        }
        if let Some(battle) = &mut self.battle {
            battle.tick();
        }
        refused_faults
    }

    fn show(&mut self, table::Arrival { view, report, restart, .. }: table::Arrival) {
        let was_running = self.battle.as_ref().is_some_and(Battle::is_running);
        let was_over = self.battle.as_ref().is_some_and(|battle| battle.situation.ending.is_some());
        let is_hotseat = self.is_hotseat();
        match &mut self.battle {
            Some(battle) if restart.is_none() && battle.continues_in(&view) => {
                self.has_progress |= report.is_some();
                battle.advance(*view, report, is_hotseat);
            }
            battle => {
                let title = if was_running && view.side.is_some() { || t!("you-win") } else { || t!("notice") };
                let text = match restart.as_deref() {
                    Some("player_left") if was_running || was_over => Some(Phrase::new(|| t!("notice-player-left"))),
                    Some("loaded") if self.table.is_loading => None,
                    Some("loaded") if was_running => Some(Phrase::new(|| t!("notice-resigned-and-loaded"))),
                    Some("loaded") => Some(Phrase::new(|| t!("notice-loaded"))),
                    _ => None,
                };
                self.notice = text.map(|text| [Phrase::new(title), text]);
                let needs_hand_over =
                    is_hotseat && (restart.is_some() || !view.orders.is_empty() || self.table.is_resumed());
                *battle = Some(Battle::new(*view, needs_hand_over));
                (self.has_progress, self.table.is_loading) = (false, false);
            }
        }
    }

    pub(crate) fn act(&mut self, intent: Intent) {
        let is_live = self.is_live();
        match (intent, &mut self.battle) {
            (Intent::Sit, _) => self.table.sit(),
            (Intent::Watch, _) => self.table.watch(),
            (Intent::Acknowledge, _) if self.notice.is_some() => self.notice = None,
            (Intent::Chat(is_open), _) => self.chat.is_open = is_open,
            (Intent::Say, _) => {
                self.table.send(Frame::json(&Request::Chat { text: std::mem::take(&mut self.chat.draft) }))
            }
            (Intent::Wheel { at, down, .. }, _) if self.chat.is_open && self.chat.area.contains(at) => {
                self.chat.scroll(down)
            }
            (Intent::Resign, _) => self.table.send(Frame::Resign),
            (Intent::OfferDraw, _) => self.table.send(Frame::json(&Request::OfferDraw)),
            (_, Some(battle)) => {
                if let Some(command) = battle.act(intent, is_live) {
                    self.table.command(&command);
                }
            }
            (_, None) => {}
        }
    }

    /// With `is_uncovered`, nothing lies over this screen, so it may show its own dialogs.
    pub(crate) fn draw(&mut self, scene: &mut Scene, is_uncovered: bool, is_one_visit: bool) {
        let dialog = self.dialog(is_one_visit).filter(|_| is_uncovered);
        let pointer = scene.pointer;
        scene.pointer = pointer.filter(|_| dialog.is_none());
        match &mut self.battle {
            Some(battle) if battle.awaits_hand_over() => dialogs::draw_hand_over(scene, battle, &self.table),
            Some(battle) => {
                let mut area = scene.area;
                let lower = area.cut_bottom(panel::HEIGHT);
                board::draw(scene, area, battle);
                let chat = Some(&mut self.chat).filter(|_| !matches!(self.table.mode, Mode::Hotseat));
                panel::draw(scene, lower, battle, &self.table, chat);
                if dialog.is_none() && is_uncovered {
                    dialogs::draw_waiting(scene, area, battle, &self.table);
                }
            }
            None => backdrop(scene),
        }
        scene.pointer = pointer;
        match (dialog, &self.table.stage) {
            (Some(dialog), _) => scene.dialog(dialog),
            (None, Stage::Offered { situation, is_full }) => {
                dialogs::draw_offer(scene, situation, *is_full, &self.table)
            }
            (None, _) => {}
        }
    }

    pub(crate) fn next_frame(&self) -> Option<Duration> {
        let is_playing_back = self.battle.as_ref().is_some_and(|battle| battle.playback.is_some());
        let is_counting = matches!(self.table.stage, Stage::Interrupted { .. })
            || Side::BOTH.iter().any(|side| self.table.time_left(*side).is_some());
        is_playing_back.then_some(FRAME).or(is_counting.then_some(COUNTDOWN_STEP))
    }

    pub(crate) fn type_in(&mut self, text: String) {
        self.chat.draft = text;
    }

    /// Decides what becomes of the seat when this screen goes, perhaps because the window `is_closing`.
    pub(crate) fn part(&self, is_closing: bool) {
        self.table.part(match &self.battle {
            _ if self.gives_up_seat => Parting::GiveUp,
            Some(battle) if battle.situation.ending.is_some() => Parting::GiveUp,
            Some(battle) if battle.is_running() && is_closing => Parting::Resume,
            _ => Parting::Shelve,
        });
    }

    /// Frees the seat on leaving, if the game has not started.
    pub(crate) fn give_up_seat(&mut self) {
        self.gives_up_seat = true;
    }

    /// The name under which this window sits at a table of another daemon.
    pub(crate) fn own_name(&self) -> Option<String> {
        self.address()?;
        self.table.chair(self.battle.as_ref()?.side()?)?.name.clone()
    }

    pub(crate) fn address(&self) -> Option<&Address> {
        if let Mode::Guest { address, .. } = &self.table.mode { Some(address) } else { None }
    }

    pub(crate) fn end(&self) -> Option<&End> {
        if let Stage::Ended(end) = &self.table.stage { Some(end) } else { None }
    }

    pub(crate) fn invitation(&self) -> Option<Invitation> {
        self.table.invitation()
    }

    pub(crate) fn copy_invitation(&mut self) -> Option<String> {
        self.battle.as_mut()?.say(Tone::News, || t!("invitation-copied"));
        Some(self.invitation()?.to_string())
    }

    pub(crate) fn is_hotseat(&self) -> bool {
        matches!(self.table.mode, Mode::Hotseat)
    }

    fn is_live(&self) -> bool {
        matches!(self.table.stage, Stage::Present)
    }

    /// The game, if this window plays in it and is connected.
    fn own_battle(&self) -> Option<&Battle> {
        self.battle.as_ref().filter(|battle| self.is_live() && battle.side().is_some())
    }

    pub(crate) fn has_board(&self) -> bool {
        self.battle.as_ref().is_some_and(|battle| !battle.awaits_hand_over())
    }

    pub(crate) fn is_planning(&self) -> bool {
        self.notice.is_none() && self.own_battle().is_some_and(Battle::is_planning)
    }

    /// Whether leaving now would lose something.
    pub(crate) fn is_at_stake(&self) -> bool {
        self.own_battle().is_some_and(Battle::is_running)
            && self.table.is_house()
            && (self.has_progress || !self.is_hotseat())
    }

    pub(crate) fn can_resign(&self) -> bool {
        self.own_battle().is_some_and(|battle| battle.is_running() && !battle.is_handing_over)
    }

    pub(crate) fn can_offer_draw(&self) -> bool {
        let has_offered = |side: Side| self.table.chair(side).is_some_and(|chair| chair.offers_draw);
        self.can_resign() && !self.own_battle().and_then(Battle::side).is_some_and(has_offered)
    }

    pub(crate) fn can_load(&self) -> bool {
        self.own_battle().is_some_and(|battle| battle.is_own_turn() || battle.situation.ending.is_some())
    }

    pub(crate) fn can_save(&self) -> bool {
        self.battle.as_ref().is_some_and(|battle| battle.side().is_some())
    }

    /// The game as it stands, with the orders of each seat that this window holds.
    pub(crate) fn save(&self) -> Option<Save> {
        Some(Save { situation: self.battle.as_ref()?.situation.clone(), orders: self.table.orders() })
    }

    pub(crate) fn note_saved(&mut self, file: String) {
        self.has_progress = false;
        if let Some(battle) = &mut self.battle {
            battle.say(Tone::News, move || t!("saved", file = file.as_str()));
        }
    }

    pub(crate) fn note_unsaved(&mut self) {
        if let Some(battle) = &mut self.battle {
            battle.say(Tone::Refusal, || t!("cannot-save"));
        }
    }

    pub(crate) fn load(&mut self, text: &str) {
        self.table.is_loading = true;
        self.table.send(Frame::board(text));
    }
}
