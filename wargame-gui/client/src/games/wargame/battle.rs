//! What shows of one game: the position, the viewer's own plan, the log, and the turn being played back.

use std::collections::HashMap;

use wargame_common::wargame::v2::{
    BySide, Cell, Command, Event, Life, Order, Piece, Plan, Position, Report, Role, Side, Situation, Step, ToPlay,
    Turn, Unit, UnitId, View,
};

use super::camera::Camera;
use super::fog::Fog;
use super::hint::Hint;
use super::history::History;
use super::plan_summary::PlanSummary;
use super::playback::Playback;
use super::{Press, chronicle, narration};
use crate::kit::{Context, Intent, LogEntry, Speed, Tone};
use crate::ui::{Rect, Scene};
use crate::words::Phrase;

/// The log keeps this many entries.
const LOG_LENGTH: usize = 5000;
/// So many of one turn's are read out.
const MOST_ANNOUNCED: usize = 20;
/// Of a turn with more entries than this, the log first shows the start.
const ENTRIES_IN_VIEW: usize = 5;

/// What the player is looking into.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Focus {
    Nothing,
    /// A unit that waits for its target or its destination.
    Unit(UnitId),
    /// A unit that is not the viewer's, whose reach or range shows.
    Enemy(UnitId),
    /// An open building or truck, from its `first` listed unit on, and at this page of what it builds.
    Host {
        cell: Cell,
        first: usize,
        shop_page: usize,
    },
    /// A unit's order, with the offer to cancel it.
    Order(UnitId),
    Repair(UnitId, Life),
    /// The question whether to end the turn all the same.
    Doubt(Doubt),
}

/// Why a player may not want to end a turn yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Doubt {
    OpenHeadquarters,
    UnusedAttacks,
    NoMove,
}

pub(super) struct Battle {
    pub(super) situation: Situation,
    pub(super) to_play: ToPlay,
    /// The viewer's plan, unless it is a spy.
    pub(super) plan: Option<Plan>,
    pub(super) summary: PlanSummary,
    pub(super) history: History,
    pub(super) hint: Hint,
    /// On the first turn after "Try it from here", the review's better plan, which stands for a hint.
    pub(super) plan_to_try: Option<Vec<Step>>,
    /// In a replay, both sides' orders.
    pub(super) revealed: Vec<Event>,
    /// There, the better orders of a review; in a puzzle, the answer.
    pub(super) advised: Vec<Event>,
    /// A puzzle opens whole even on a phone, warns of nothing, and shows its answer an order at a time.
    pub(super) is_puzzle: bool,
    /// In a puzzle, what the strip over the board says.
    pub(super) task: Option<String>,
    /// In the tutorial, the cells to click. In a review, that of the unit that is named.
    pub(super) pointed_out: Vec<Cell>,
    /// In the tutorial, the unit that the lesson is about.
    pub(super) pupil: Option<UnitId>,
    pub(super) is_guided: bool,
    pub(super) fog: Option<Fog>,
    pub(super) focus: Focus,
    /// The unit that "next unit" last went to.
    pub(super) visited: Option<UnitId>,
    pub(super) camera: Camera,
    /// Whether a finger has put the camera's cursor down in this turn. Unlike the keyboard's, it goes with the turn.
    pub(super) is_cursor_a_tap: bool,
    /// In hotseat, where each player last looked. That would give a plan away, so each keeps its own.
    cameras: BySide<Option<Camera>>,
    /// What the status line last had to say.
    pub(super) message: Option<(Tone, Phrase)>,
    pub(super) log: Vec<LogEntry>,
    /// How many entries the log is scrolled back, and where it was drawn.
    pub(super) log_view: (usize, Rect),
    /// Whether a phone shows the log.
    pub(super) is_log_open: bool,
    pub(super) playback: Option<Playback>,
    last_turn: Option<(Position, Report)>,
    /// Which units face left, as far as their deeds have shown.
    facing: HashMap<UnitId, bool>,
    pub(super) is_handing_over: bool,
    pub(super) is_ending_turn: bool,
    pub(super) is_result_seen: bool,
}

impl Battle {
    pub(super) fn new(view: View, is_handing_over: bool) -> Battle {
        let View { situation, to_play, side, orders, .. } = view;
        let plan = side.map(|side| Plan::of(&situation, side, orders).0);
        Battle {
            summary: PlanSummary::of(&situation, plan.as_ref()),
            history: History::starting_from(plan.as_ref().map_or(&[], Plan::steps)),
            plan,
            hint: Hint::Unasked,
            plan_to_try: None,
            revealed: Vec::new(),
            advised: Vec::new(),
            is_puzzle: false,
            task: None,
            pointed_out: Vec::new(),
            pupil: None,
            is_guided: false,
            fog: Fog::over(&situation, side),
            visited: None,
            camera: opening(&situation, side),
            is_cursor_a_tap: false,
            is_handing_over: is_handing_over && situation.ending.is_none(),
            situation,
            to_play,
            focus: Focus::Nothing,
            cameras: BySide::default(),
            message: None,
            log: Vec::new(),
            log_view: (0, Rect::default()),
            is_log_open: false,
            playback: None,
            last_turn: None,
            facing: HashMap::new(),
            is_ending_turn: false,
            is_result_seen: false,
        }
    }

    /// Whether a board can be of this game. After a broken link, word of a new one may have been missed.
    pub(super) fn continues_in(&self, View { situation: next, .. }: &View) -> bool {
        let last = &self.situation;
        (last.position.size(), last.position.rules(), &last.name)
            == (next.position.size(), next.position.rules(), &next.name)
            && last.turn <= next.turn
            && (last.ending.is_none() || next.ending.is_some())
    }

    pub(super) fn advance(&mut self, view: View, report: Option<Report>, is_hotseat: bool) {
        let View { situation, to_play, side, orders, .. } = view;
        let was_own_turn = self.is_own_turn();
        if is_hotseat
            && let Some((last, next)) = self.side().zip(side)
            && last != next
        {
            self.cameras[last] = Some(self.camera);
            self.camera = self.cameras[next].unwrap_or(opening(&situation, side));
            self.is_handing_over = true;
        }
        let before = std::mem::replace(&mut self.situation, situation);
        self.to_play = to_play;
        self.fog = self.fog.take().and_then(|fog| fog.after(&before.position, report.as_ref(), &self.situation));
        self.plan = side.map(|side| Plan::of(&self.situation, side, orders).0);
        // When both plan at once, the opponent's ending its turn disturbs nothing here.
        if is_hotseat || before != self.situation || was_own_turn != self.is_own_turn() {
            self.focus = Focus::Nothing;
            self.message = None;
            self.hint = Hint::Unasked;
            self.plan_to_try = None;
            self.visited = None;
            if std::mem::take(&mut self.is_cursor_a_tap) {
                self.camera.cursor = None;
            }
            self.history = History::starting_from(self.plan.as_ref().map_or(&[], Plan::steps));
        }
        self.summary = PlanSummary::of(&self.situation, self.plan.as_ref());
        self.is_ending_turn = false;
        if let Some(report) = report {
            self.finish_playback();
            self.write_log(&before.position, &report);
            self.playback = Some(Playback::new(before.position.clone(), report.clone(), true));
            self.last_turn = Some((before.position, report));
        }
    }

    pub(super) fn write_log(&mut self, before: &Position, report: &Report) {
        let entries = chronicle::turn(before, report, &self.situation, self.unnumbered());
        self.log_view.0 = entries.len().saturating_sub(ENTRIES_IN_VIEW);
        self.log.extend(entries);
        self.log.drain(..self.log.len().saturating_sub(LOG_LENGTH));
    }

    /// Whether this is a building whose occupants fog hides.
    pub(super) fn is_unseen(&self, piece: Piece<'_>) -> bool {
        let (Some(fog), Piece::Building(building)) = (&self.fog, piece) else { return false };
        fog.hides(self.shown_position(), building)
    }

    /// The sides whose units go without their numbers, since in fog those change from turn to turn.
    pub(super) fn unnumbered(&self) -> BySide<bool> {
        BySide::new(|side| self.situation.has_fog && self.side() != Some(side))
    }

    /// Puts a turn that was missed into the log, and within reach of the replay.
    pub(super) fn catch_up(&mut self, before: Position, report: Report) {
        if self.last_turn.as_ref().is_none_or(|(_, known)| known.turn != report.turn) {
            self.finish_playback();
            self.write_log(&before, &report);
            self.last_turn = Some((before, report));
        }
    }

    /// Takes the plan as the daemon now has it, and says what changed.
    pub(super) fn replan(&mut self, orders: Vec<Order>) {
        let Some(old) = self.plan.take() else { return };
        let new = Plan::of(&self.situation, old.side(), orders).0;
        let phrase = match (old.steps().len().checked_sub(new.steps().len()), new.steps().last()) {
            (None, Some(step)) => narration::order(&self.situation.position, step),
            (count, _) => Phrase::new(move || t!("cancelled", count = count.unwrap_or_default())),
        };
        self.summary = PlanSummary::of(&self.situation, Some(&new));
        self.history.hear(new.steps());
        self.hint.follow(&self.situation, &new);
        self.plan = Some(new);
        self.message = Some((Tone::News, phrase));
    }

    /// Something that was asked changed nothing.
    pub(super) fn hear_refusal(&mut self) {
        self.is_ending_turn = false;
        if let Some(plan) = &self.plan {
            self.history.hear(plan.steps());
        }
    }

    /// The attacker's units that have no order, and an enemy in range that the plan leaves alive.
    pub(super) fn unused_attacks(&self) -> &[UnitId] {
        if self.plan.as_ref().is_some_and(|plan| plan.role() == Role::Attacker) { &self.summary.idle } else { &[] }
    }

    /// The first reason not to end the turn now.
    pub(super) fn doubt(&self) -> Option<Doubt> {
        let plan = self.plan.as_ref().filter(|_| self.history.is_settled() && !self.summary.is_pointless)?;
        let is_mover = plan.role() == Role::Mover;
        if !self.unused_attacks().is_empty() {
            Some(Doubt::UnusedAttacks)
        } else if self.is_guided || !is_mover {
            None
        } else if !self.summary.stormers.is_empty() {
            Some(Doubt::OpenHeadquarters)
        } else {
            plan.steps().is_empty().then_some(Doubt::NoMove)
        }
    }

    pub(super) fn say(&mut self, tone: Tone, words: impl Fn() -> String + 'static) {
        self.message = Some((tone, Phrase::new(words)));
    }

    pub(super) fn side(&self) -> Option<Side> {
        self.plan.as_ref().map(Plan::side)
    }

    pub(super) fn is_running(&self) -> bool {
        self.to_play != ToPlay::Nobody
    }

    pub(super) fn is_own_turn(&self) -> bool {
        self.side().is_some_and(|side| self.to_play.includes(side))
    }

    pub(super) fn is_planning(&self) -> bool {
        self.is_own_turn() && self.playback.is_none() && !self.is_handing_over && !self.is_ending_turn
    }

    pub(super) fn may_end_turn(&self) -> bool {
        self.is_planning() && self.pointed_out.is_empty()
    }

    pub(super) fn awaits_hand_over(&self) -> bool {
        // Without fog, both players watch the turn that is played out.
        self.is_handing_over && (self.playback.is_none() || self.fog.is_some())
    }

    pub(super) fn can_replay(&self) -> bool {
        self.last_turn.is_some() && self.playback.is_none()
    }

    /// The plan, unless a playback hides it.
    pub(super) fn shown_plan(&self) -> Option<&Plan> {
        self.plan.as_ref().filter(|_| self.playback.is_none())
    }

    /// The log, without the entries of a turn that is still being played out, and how far it is scrolled back.
    pub(super) fn told(&self) -> (&[LogEntry], usize) {
        let is_news = self.playback.as_ref().is_some_and(Playback::is_news);
        match self.log.iter().rposition(|entry| entry.is_heading).filter(|_| is_news) {
            Some(heading) => (&self.log[..=heading], 0),
            None => (&self.log, self.log_view.0),
        }
    }

    /// Tells a screen reader what the last turn brought, once it has been played out.
    pub(super) fn announce_last_turn(&self, scene: &mut Scene) {
        let heading = self.log.iter().rposition(|entry| entry.is_heading).filter(|_| self.playback.is_none());
        if let Some(heading) = heading {
            let lines = self.log[heading..].iter().take(MOST_ANNOUNCED).map(|entry| entry.phrase.say());
            scene.announce(lines.collect::<Vec<_>>().join(". "));
        }
    }

    pub(super) fn shown_turn(&self) -> Turn {
        self.playback.as_ref().map_or(self.situation.turn, Playback::turn)
    }

    pub(super) fn shown_position(&self) -> &Position {
        match (&self.playback, &self.plan) {
            (Some(playback), _) => playback.position(),
            (None, Some(plan)) => plan.position(),
            (None, None) => &self.situation.position,
        }
    }

    /// Which way a unit faces, if its order or its last deed says.
    pub(super) fn faces_left(&self, unit: &Unit) -> Option<bool> {
        let planned = self.shown_plan().and_then(|plan| plan.step(unit.id)).map(|step| &step.event);
        let doing = planned.or_else(|| self.playback.as_ref()?.current().map(|(event, _)| event));
        let turned = doing.and_then(|event| turnings(event).find(|(id, _)| *id == unit.id));
        turned.map(|(_, is_left)| is_left).or_else(|| self.facing.get(&unit.id).copied())
    }

    /// Moves the playback on to the present moment.
    pub(super) fn tick(&mut self, cx: &Context) {
        if let Some(plan) = &self.plan
            && self.hint.poll(plan, cx)
        {
            self.announce_hint();
        }
        let speed = cx.preferences().speed;
        let is_paused = self.awaits_hand_over();
        while let Some(playback) = self.playback.as_mut().filter(|_| !is_paused) {
            playback.set_time(cx);
            if !playback.is_step_over() && speed != Speed::Instant {
                break;
            }
            self.play_next_step();
        }
    }

    pub(super) fn play_next_step(&mut self) {
        let Some(playback) = &mut self.playback else { return };
        self.facing.extend(playback.current().into_iter().flat_map(|(event, _)| turnings(event)));
        if !playback.next_step() {
            self.playback = None;
            self.look_at_own_army();
        } else if let Some([from, to]) = playback.current().and_then(|(event, _)| event.cells()) {
            self.camera.reveal(from, to);
        }
    }

    fn finish_playback(&mut self) {
        if self.playback.take().is_some() {
            self.facing.extend(self.last_turn.iter().flat_map(|(_, report)| &report.events).flat_map(turnings));
        }
    }

    /// A playback may have led the view away from all of the player's units.
    fn look_at_own_army(&mut self) {
        if let Some(side) = self.side() {
            self.camera.reveal_any(self.situation.position.army(side).map(|unit| unit.cell));
        }
    }

    /// Does what can be done here, and gives what only the daemon can do.
    pub(super) fn act(&mut self, intent: Intent, is_live: bool, cx: &Context) -> Vec<Command> {
        let scrolled =
            |down: i32| self.log_view.0.saturating_add_signed(-down as isize).min(self.log.len().saturating_sub(1));
        match intent {
            Intent::ScrollLines(down) => self.log_view.0 = scrolled(down),
            Intent::Wheel { at, down, .. } if self.log_view.1.contains(at) => self.log_view.0 = scrolled(down),
            Intent::TakeOver => {
                self.is_handing_over = false;
                self.message = None;
            }
            _ if self.awaits_hand_over() => {}
            Intent::Acknowledge => self.is_result_seen = true,
            _ => {
                let was_for_camera = self.camera.act(intent);
                if !was_for_camera && self.playback.is_none() && is_live {
                    return self.point(intent, cx);
                }
            }
        }
        Vec::new()
    }

    pub(super) fn press(&mut self, press: Press, is_live: bool, cx: &Context) -> Vec<Command> {
        match press {
            _ if self.awaits_hand_over() => {}
            Press::ShowLog(is_open) => self.is_log_open = is_open,
            Press::Skip => {
                self.finish_playback();
                self.look_at_own_army();
            }
            Press::SkipFight => self.play_next_step(),
            Press::Replay => {
                self.focus = Focus::Nothing;
                self.playback = self.last_turn.clone().map(|(position, report)| Playback::new(position, report, false));
            }
            _ if self.playback.is_none() && is_live => return self.plan_with(press, cx.preferences()),
            _ => {}
        }
        Vec::new()
    }
}

/// A camera that starts on the first of a side's units.
fn opening(situation: &Situation, side: Option<Side>) -> Camera {
    let position = &situation.position;
    let side = side.unwrap_or(Side::One);
    let first = position.army(side).find(|unit| position.host(unit).is_none()).or(position.army(side).next());
    Camera::opening_on(position.size(), first.map(|unit| unit.cell))
}

/// The units that an event turns, and whether each then faces left.
fn turnings(event: &Event) -> impl Iterator<Item = (UnitId, bool)> {
    let is_left = event.cells().filter(|[from, to]| from.column != to.column).map(|[from, to]| to.column < from.column);
    let (actor, target) = match event {
        Event::Fought(fight) => (Some(fight.unit), Some(fight.target)),
        Event::Moved { unit, .. } => (Some(*unit), None),
        _ => (None, None),
    };
    actor.zip(is_left).into_iter().chain(target.zip(is_left.map(|is_left| !is_left)))
}
