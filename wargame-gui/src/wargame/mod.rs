//! What a wargame table shows.
//!
//! [`feed`] reads what the daemon says, [`battle`] is what shows of the game, and [`planning`] turns clicks into
//! requests, with [`history`], [`hint`] and [`outlook`] as its aids. [`tutorial`] guides a first game, [`film`] shows a
//! finished one, and [`editor`] makes maps. The other modules draw.

mod arrows;
mod battle;
mod board;
mod camera;
mod cards;
mod controls;
mod dialogs;
pub(crate) mod editor;
mod feed;
mod film;
mod hint;
mod history;
mod narration;
mod outlook;
mod panel;
mod pieces;
mod planning;
mod playback;
mod popups;
mod prospect;
mod status;
pub(crate) mod tables;
mod toolbar;
mod tutorial;

use std::time::Duration;

use wargame_common::game::Seat;
use wargame_common::protocol::Status;
use wargame_common::wargame::{Life, Save, Side, Situation, UnitId, View};

use self::battle::Battle;
use self::feed::{Arrival, Feed, Update};
pub(crate) use self::film::Film;
pub(crate) use self::narration::map_summary;
pub(crate) use self::pieces::{draw_backdrop, draw_preview};
use self::tutorial::Tutorial;
pub(crate) use self::tutorial::map as tutorial_map;
use crate::action::Action;
use crate::games::Rulebook;
use crate::net::Link;
use crate::play::{Chat, GameScreen, Intent, News, Stage, Standing, Table, Tone};
use crate::saved::SavedGame;
use crate::screens::start::backdrop;
use crate::ui::{Button, Dialog, Scene, Sprite};
use crate::words::Phrase;

const FRAME: Duration = Duration::from_millis(16);

/// What the player asks with one of this game's buttons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Press {
    Select(UnitId),
    ShowOrder(UnitId),
    Cancel(UnitId),
    /// Open the repair panel, or set its amount.
    SetRepair(UnitId, Life),
    Repair(UnitId, Life),
    /// Show a host's units from this one on.
    Page(usize),
    NextUnit,
    NextTarget,
    FollowHint,
    EndTurn,
    Skip,
    Replay,
}

pub(crate) struct Screen {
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

fn unnamed(seat: Seat, is_bot: bool) -> String {
    let side = t!("side", side = seat.0);
    if is_bot { t!("side-computer", side = side) } else { side }
}

impl Screen {
    pub(crate) fn new(table: &mut Table) -> Screen {
        table.unnamed = unnamed;
        Screen {
            feed: Feed::new(table),
            offer: None,
            battle: None,
            notice: None,
            has_progress: false,
            is_a_show: false,
            tutorial: None,
        }
    }

    pub(crate) fn tutorial(table: &mut Table, opponent: Link) -> Screen {
        Screen { tutorial: Some(Tutorial::new(opponent)), ..Screen::new(table) }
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
                let text = match restart.as_deref() {
                    Some("player_left") if was_running || was_over => Some(Phrase::new(|| t!("notice-player-left"))),
                    Some("loaded") if table.is_loading => None,
                    Some("loaded") if was_running => Some(Phrase::new(|| t!("notice-resigned-and-loaded"))),
                    Some("loaded") => Some(Phrase::new(|| t!("notice-loaded"))),
                    _ => None,
                };
                self.notice = text.map(|text| [Phrase::new(title), text]);
                let needs_hand_over =
                    table.lines() > 1 && (restart.is_some() || !view.orders.is_empty() || table.is_resumed());
                (self.has_progress, table.is_loading) = (false, false);
                battle.insert(Battle::new(view, needs_hand_over))
            }
        };
        recap.into_iter().for_each(|(before, report)| battle.catch_up(before, report));
    }
}

impl GameScreen for Screen {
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
            (News::Refused, Some(battle)) => battle.hear_refusal(),
            _ => {}
        }
    }

    fn tick(&mut self) -> Option<Duration> {
        let battle = self.battle.as_mut()?;
        // One more frame follows a playback's last, for any news that waited for it.
        let was_playing = battle.playback.is_some();
        battle.tick();
        self.tutorial.iter_mut().for_each(|tutorial| tutorial.follow(battle));
        was_playing.then_some(FRAME)
    }

    fn say(&mut self, tone: Tone, phrase: Phrase) {
        if let Some(battle) = &mut self.battle {
            battle.message = Some((tone, phrase));
        }
    }

    fn act(&mut self, action: Action, table: &mut Table) {
        let commands = match (action, &mut self.battle) {
            (Action::Play(Intent::Acknowledge), _) if self.notice.take().is_some() => Vec::new(),
            (Action::Play(intent), Some(battle)) => battle.act(intent, table.is_live()),
            (Action::Wargame(press), Some(battle)) => battle.press(press, table.is_live()),
            _ => Vec::new(),
        };
        match self.battle.as_mut().filter(|_| self.tutorial.is_some()) {
            Some(battle) if !tutorial::allows(battle, &commands) => battle.say(Tone::Refusal, || t!("lesson-not-that")),
            _ => commands.iter().for_each(|command| table.command(command)),
        }
    }

    fn draw(&mut self, scene: &mut Scene, table: &Table, chat: Option<&mut Chat>, is_uncovered: bool) {
        match &mut self.battle {
            Some(battle) if battle.awaits_hand_over() => dialogs::draw_hand_over(scene, battle, table),
            Some(battle) => {
                let mut area = scene.area;
                let lower = area.cut_bottom(panel::HEIGHT);
                let bar = area.cut_bottom(controls::BAR_HEIGHT);
                if self.tutorial.is_some() {
                    tutorial::draw(scene, area.cut_top(tutorial::HEIGHT), battle);
                }
                board::draw(scene, area, battle);
                scene.spot(bar, "", None);
                toolbar::draw(scene, bar, battle, table.is_hotseat() && self.tutorial.is_none());
                panel::draw(scene, lower, battle, table, chat);
                if is_uncovered {
                    dialogs::draw_waiting(scene, area, battle, table);
                }
            }
            None => backdrop(scene),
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
        Some(Dialog::new(title.say(), vec![text.say()], vec![Button::primary(t!("ok"), dialogs::ACKNOWLEDGE)]))
    }

    fn mark(&self, seat: Seat) -> Option<Sprite> {
        Side::of(seat).map(Sprite::emblem)
    }

    fn standing(&self, table: &Table) -> Standing {
        let Some(battle) = &self.battle else { return Standing::default() };
        let (seat, is_over) = (battle.side().map(Side::seat), battle.situation.ending.is_some());
        let can_resign = seat.is_some() && battle.is_running() && !battle.is_handing_over && self.tutorial.is_none();
        Standing {
            status: Some(match battle.is_running() {
                true => Status::Playing,
                false if is_over => Status::Over,
                false => Status::Waiting,
            }),
            seat,
            has_progress: self.has_progress && self.tutorial.is_none(),
            is_awaited: battle.is_own_turn(),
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

    fn rulebook(&self) -> Option<Rulebook> {
        let situation = self.battle.as_ref().map(|battle| &battle.situation).or(self.offer.as_ref())?;
        Some(Rulebook::Wargame(situation.position.rules().clone()))
    }

    fn save(&self) -> Option<SavedGame> {
        Some(SavedGame::Wargame(
            Save { situation: self.battle.as_ref()?.situation.clone(), orders: self.feed.orders() }.into(),
        ))
    }

    fn note_saved(&mut self) {
        self.has_progress = false;
    }
}
