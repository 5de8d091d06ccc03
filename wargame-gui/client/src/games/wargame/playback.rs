//! Plays a resolved turn out on the board, one event after another.

use std::time::Duration;

use wargame_common::wargame::v2::{Cell, Event, Fight, Life, Position, Report, Turn, Unit};

use super::battle::Battle;
use super::camera::Camera;
use super::fight_scene::{self, Moment};
use super::{board, chronicle, sounds};
use crate::art::Sound;
use crate::kit::{BattleScene, Context};
use crate::ui::palette::{BAD, Colour, GOLD, GOOD, NIGHT, TEXT};
use crate::ui::{Align, Rect, Scene, Sprite, Style};

/// The time between two frames of an animation.
pub(super) const FRAME: Duration = Duration::from_millis(16);
const BANNER: Duration = Duration::from_millis(750);
/// A shot, or its answer.
const STRIKE: Duration = Duration::from_millis(700);
/// The share of a strike for which the shot is in the air.
const FLIGHT: f32 = 0.35;
/// How long a battle scene stays after the last shot, for its losses to be read.
const AFTERMATH: Duration = Duration::from_millis(450);
const STRIDE: Duration = Duration::from_millis(110);
const REMARK: Duration = Duration::from_millis(650);

pub(super) struct Playback {
    /// The position before the current event.
    position: Position,
    report: Report,
    /// The current event's rank. Before the first, a banner shows.
    step: Option<usize>,
    /// When the step began, once the time has been told.
    step_began: Option<Duration>,
    /// How long the step has lasted, as it would be at the normal speed.
    elapsed: Duration,
    /// Whether the turn is shown for the first time, so that the log must not run ahead.
    is_news: bool,
    scene: BattleScene,
    /// How many of the step's sounds have been played.
    sounded: usize,
}

impl Playback {
    pub(super) fn new(position: Position, report: Report, is_news: bool) -> Playback {
        let scene = BattleScene::Off;
        Playback { position, report, step: None, step_began: None, elapsed: Duration::ZERO, is_news, scene, sounded: 0 }
    }

    /// For when the turn's number shows elsewhere. A quiet turn still says so.
    pub(super) fn without_banner(self) -> Playback {
        Playback { step: Some(0).filter(|_| !self.report.events.is_empty()), ..self }
    }

    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn turn(&self) -> Turn {
        self.report.turn
    }

    /// The event under way, and for how long it has been.
    pub(super) fn current(&self) -> Option<(&Event, Duration)> {
        Some((self.report.events.get(self.step?)?, self.elapsed))
    }

    /// Moves the step on to the present moment, and plays the sounds that have come due.
    pub(super) fn set_time(&mut self, cx: &Context) {
        let began = *self.step_began.get_or_insert(cx.now());
        self.elapsed = (cx.now() - began).mul_f32(cx.preferences().speed.factor());
        self.scene = cx.battle_scene();
        let due: Vec<_> = self.sounds().into_iter().filter(|(time, _)| *time < self.elapsed).collect();
        // Only the last of those that a hidden page has slept through.
        if let Some((_, sound)) = due.last().filter(|_| due.len() > self.sounded) {
            cx.play(*sound);
        }
        self.sounded = due.len();
    }

    /// Those of the step, each with its time.
    fn sounds(&self) -> Vec<(Duration, Sound)> {
        match self.current().map(|(event, _)| event) {
            Some(Event::Fought(fight)) => {
                let count = strikes(fight).len() as u32;
                let fighters = [fight.unit, fight.target].into_iter().filter_map(|id| self.position.unit(id));
                let shots = (0..count)
                    .zip(fighters)
                    .map(|(rank, it)| (STRIKE * rank, sounds::shot_of(&self.position.rules()[it.kind])));
                let blast = (STRIKE * (count - 1) + STRIKE.mul_f32(FLIGHT), Sound::Blast);
                shots.chain((!fight.destroyed.is_empty()).then_some(blast)).collect()
            }
            Some(Event::Moved { path, captures: true, .. }) => vec![(STRIDE * path.len() as u32, Sound::Capture)],
            _ => Vec::new(),
        }
    }

    pub(super) fn is_news(&self) -> bool {
        self.is_news
    }

    pub(super) fn is_step_over(&self) -> bool {
        let length = match self.current().map(|(event, _)| event) {
            None => BANNER,
            Some(Event::Fought(fight)) => {
                STRIKE * strikes(fight).len() as u32 + AFTERMATH * u32::from(self.scene != BattleScene::Off)
            }
            Some(Event::Moved { path, captures, .. }) => STRIDE * path.len() as u32 + REMARK * u32::from(*captures),
            Some(Event::Sighted(_) | Event::Vanished { .. }) => STRIDE,
            Some(_) => REMARK,
        };
        self.elapsed >= length
    }

    /// Goes on to the next event, and says whether there is one.
    pub(super) fn next_step(&mut self) -> bool {
        if let Some(event) = self.step.and_then(|step| self.report.events.get(step)) {
            self.position.enact(event);
        }
        let next = self.step.map_or(0, |step| step + 1);
        self.step = Some(next);
        self.step_began = None;
        self.sounded = 0;
        self.elapsed = Duration::ZERO;
        next < self.report.events.len()
    }

    /// The unit that is on its way, and where it has got to.
    pub(super) fn walker(&self, camera: &Camera) -> Option<(&Unit, Rect)> {
        let (Event::Moved { unit, path, .. }, elapsed) = self.current()? else { return None };
        // It gathers speed, and slows down as it arrives.
        let share = elapsed.div_duration_f32(STRIDE * path.len() as u32).min(1.0);
        let strides = share * share * (3.0 - 2.0 * share) * (path.len() as f32 - 1.0);
        let at = |index: usize| path.get(index).or(path.last()).map(|cell| camera.rect(*cell).centre());
        let centre = at(strides as usize)?.towards(at(strides as usize + 1)?, strides.fract());
        Some((self.position.unit(*unit)?, Rect::around(centre, camera.tile(), camera.tile())))
    }

    pub(super) fn draw(&self, scene: &mut Scene, Battle { camera, situation, .. }: &Battle) {
        let Some((event, elapsed)) = self.current() else {
            return self.draw_banner(scene, camera.view, situation.has_fog);
        };
        let cell_of = |unit| self.position.unit(unit).map(|unit| unit.cell);
        let mut remark = |cell: Option<Cell>, text: String, colour, since: Duration| {
            if let Some((cell, shown)) = cell.zip(elapsed.checked_sub(since)) {
                draw_rising(scene, camera, cell, &text, colour, shown.div_duration_f32(REMARK));
            }
        };
        match *event {
            Event::Fought(ref fight) => {
                let progress = elapsed.div_duration_f32(STRIKE);
                self.draw_fight(scene, camera, fight, progress);
                let moment = match self.scene {
                    BattleScene::Off => return,
                    BattleScene::Still => Moment::AFTER,
                    BattleScene::Moving => Moment { strike: progress as usize, flown: progress.fract() / FLIGHT },
                };
                fight_scene::draw(scene, camera, &self.position, fight, moment);
            }
            Event::Moved { ref path, captures: true, .. } => {
                remark(path.last().copied(), t!("captured"), GOLD, STRIDE * path.len() as u32)
            }
            Event::Repaired { unit, points } => remark(cell_of(unit), format!("+{points}"), GOOD, Duration::ZERO),
            Event::Dropped { unit } => remark(cell_of(unit), t!("dropped"), TEXT, Duration::ZERO),
            Event::Halted { unit } => remark(cell_of(unit), t!("halted"), BAD, Duration::ZERO),
            Event::Built(unit) => remark(Some(unit.at), t!("built"), GOOD, Duration::ZERO),
            Event::Arrived(unit) => remark(Some(unit.at), t!("arrived"), GOLD, Duration::ZERO),
            _ => {}
        }
    }

    fn draw_banner(&self, scene: &mut Scene, view: Rect, has_fog: bool) {
        let turn = self.report.turn;
        let text = if self.report.events.is_empty() {
            chronicle::quiet_turn(turn, has_fog)
        } else {
            t!("banner", turn = turn.0)
        };
        let style = Style::TITLE.coloured(GOLD).aligned(Align::Centre);
        let banner = view.centred((scene.width(&text, style) + 80).min(view.w - 8), 60);
        scene.fill(banner, NIGHT, 10);
        scene.label(banner.inset(6, 0), &text, style);
    }

    fn draw_fight(&self, scene: &mut Scene, camera: &Camera, fight: &Fight, progress: f32) {
        let strikes = strikes(fight);
        let Some(&(from, to, loss)) = strikes.get(progress as usize) else { return };
        let share = progress.fract();
        let tile = camera.tile() as f32;
        let [start, end] = [from, to].map(|cell| camera.rect(cell).centre());
        board::frame(scene, camera, from, "selected");
        if share < FLIGHT {
            let flown = share / FLIGHT;
            let side = (camera.tile() / 2).max(10);
            let mut shell = start.towards(end, flown);
            shell.y -= flown * (1.0 - flown) * (start.distance(end) - tile).max(0.0) * 0.8;
            scene.sprite(
                Rect::around(shell, side, side),
                Sprite { is_mirrored: end.x < start.x, ..Sprite::mark("shot") },
            );
            return;
        }
        let after = (share - FLIGHT) / (1.0 - FLIGHT);
        let is_fatal = !fight.destroyed.is_empty() && progress as usize + 1 == strikes.len();
        if is_fatal || after < 0.5 {
            // A few sizes only, since each is drawn once and kept.
            let growth = ((after * 8.0).floor() / 8.0).min(0.5);
            let side = (tile * if is_fatal { 0.8 + 1.2 * growth } else { 0.5 + 0.6 * growth }) as i32;
            scene.sprite(Rect::around(end, side, side), Sprite::mark("blast"));
        }
        draw_rising(scene, camera, to, &format!("−{loss}"), BAD, after);
    }
}

/// The shot, then its answer if there is one: from where, to where, and for what loss.
fn strikes(fight: &Fight) -> Vec<(Cell, Cell, Life)> {
    let answer = (fight.counter > Life(0)).then_some((fight.to, fight.from, fight.counter));
    [(fight.from, fight.to, fight.damage)].into_iter().chain(answer).collect()
}

fn draw_rising(scene: &mut Scene, camera: &Camera, cell: Cell, text: &str, colour: Colour, share: f32) {
    let style = Style::STRONG.sized((camera.tile() / 3).clamp(14, 22)).coloured(colour).aligned(Align::Centre);
    let rise = (camera.tile() as f32 * (0.45 + 0.3 * share.min(1.0))) as i32;
    let label = camera
        .rect(cell)
        .centred(scene.width(text, style) + 14, style.line_height())
        .shifted(0, -rise)
        .kept_in(camera.view);
    scene.fill(label, NIGHT, 6);
    scene.text(label, text, style);
}
