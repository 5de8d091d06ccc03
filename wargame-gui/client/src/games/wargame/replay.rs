//! A finished wargame, turn by turn. Each step shows the position with both sides' plans on it.

use std::rc::Rc;
use std::time::Duration;

use wargame_common::wargame::{BySide, Plan, Reason, Replay, Report, Save, Side, Situation, ToPlay, View};

use super::battle::Battle;
use super::help::WargameRulebook;
use super::livery::{emblem, livery};
use super::plan_summary::PlanSummary;
use super::playback::{FRAME, Playback};
use super::{board, cards, controls, narration};
use crate::kit::chart::{Chart, Series};
use crate::kit::{Context, GameFile, Handled, Intent, ReplayView, Rulebook, Table, draw_lines};
use crate::ui::palette::PANEL;
use crate::ui::{Action, GAP, Key, Rect, Scene, Style};

/// At most this many positions are kept, evenly spaced. The others are played again from those.
const MOST_KEPT: usize = 100;
/// However fast a turn is played out, it shows for this long.
const LEAST_SHOWN: Duration = Duration::from_millis(250);

pub(super) struct WargameReplay {
    replay: Replay,
    kept: Vec<Situation>,
    /// Each army's life at each step.
    strength: BySide<Vec<i32>>,
    battle: Battle,
    /// What comes of the step's orders, unless it is the last.
    report: Option<Report>,
    /// When the step began to be played out.
    step_began: Duration,
}

impl WargameReplay {
    pub(super) fn new(replay: &Replay) -> WargameReplay {
        let mut situation = replay.start().clone();
        let mut kept = Vec::new();
        let mut strength = BySide::<Vec<i32>>::default();
        for (step, orders) in replay.turns().iter().map(Some).chain([None]).enumerate() {
            if step.is_multiple_of(spacing(replay)) {
                kept.push(situation.clone());
            }
            for side in Side::BOTH {
                strength[side].push(situation.position.army(side).map(|unit| i32::from(unit.life.0)).sum());
            }
            if let Some(orders) = orders {
                situation.resolve(orders);
            }
        }
        let battle = battle_at(replay.start().clone());
        let mut view =
            WargameReplay { replay: replay.clone(), kept, strength, battle, report: None, step_began: Duration::ZERO };
        view.seek(0);
        view
    }

    fn draw_players(&self, scene: &mut Scene, mut area: Rect, table: &Table) {
        let situation = &self.battle.situation;
        if let Some(ending) = situation.ending {
            let (title, reason) = narration::result(situation, ending, table);
            return cards::draw_note(scene, area, &title, &[reason]);
        }
        cards::draw_note(scene, area, &situation.name, &[]);
        area = area.inset(12, 2).shifted(0, if scene.is_compact { 0 } else { 4 });
        area.cut_top(26);
        for side in [Side::attacker(situation.turn), Side::attacker(situation.turn).enemy()] {
            let mut row = area.cut_top(24);
            scene.sprite(row.cut_left(14).centred(14, 14), emblem(side));
            let name = table.name(side);
            let role = if side == Side::attacker(situation.turn) {
                t!("film-attacks", name = name)
            } else {
                t!("film-moves", name = name)
            };
            scene.text(row.inset(8, 0), &role, Style::BODY.sized(13));
        }
        scene.label(area, &t!("film-plans"), Style::SMALL);
    }
}

fn spacing(replay: &Replay) -> usize {
    replay.turns().len() / MOST_KEPT + 1
}

/// A position that nobody plays in.
fn battle_at(situation: Situation) -> Battle {
    Battle::new(View { situation, to_play: ToPlay::Nobody, side: None, orders: Vec::new() }, false)
}

impl ReplayView for WargameReplay {
    fn last_step(&self) -> usize {
        self.replay.turns().len()
    }

    fn seek(&mut self, step: usize) {
        let turns = self.replay.turns();
        let spacing = spacing(&self.replay);
        let mut situation = self.kept[step / spacing].clone();
        for orders in &turns[step / spacing * spacing..step] {
            situation.resolve(orders);
        }
        situation.ending = self.replay.ending().filter(|_| step == turns.len());
        let camera = self.battle.camera;
        self.report = turns.get(step).map(|orders| situation.clone().resolve(orders));
        self.battle = battle_at(situation);
        let battle = &mut self.battle;
        battle.camera = camera;
        if let Some((orders, report)) = turns.get(step).zip(self.report.as_ref()) {
            let plans = Side::BOTH.map(|side| Plan::of(&battle.situation, side, orders[side].iter().copied()).0);
            battle.revealed = plans.iter().flat_map(Plan::steps).map(|step| step.event.clone()).collect();
            battle.summary = PlanSummary::of_events(&report.events);
            battle.log = narration::turn(&battle.situation.position, report);
        }
    }

    fn play_step(&mut self, now: Duration) {
        let position = &self.battle.situation.position;
        self.battle.playback =
            self.report.clone().map(|report| Playback::new(position.clone(), report, true).without_banner());
        self.step_began = now;
    }

    fn tick(&mut self, cx: &Context) -> Option<Duration> {
        self.battle.tick(cx);
        self.battle.playback.as_ref().map(|_| FRAME).or(LEAST_SHOWN.checked_sub(cx.now() - self.step_began))
    }

    fn act(&mut self, action: &Action, cx: &Context) -> Handled {
        let Some(intent) = action.get() else { return Handled::No };
        self.battle.act(intent, true, cx);
        Handled::Yes
    }

    fn draw(&mut self, scene: &mut Scene, table: &Table, cx: &Context) {
        let mut area = scene.area;
        if scene.is_compact {
            let lower = (!scene.is_landscape()).then(|| area.cut_bottom(cards::COMPACT_HEIGHT + 2 * GAP));
            board::draw(scene, area, &mut self.battle, cx.preferences());
            if let Some(lower) = lower {
                let card = controls::draw_panel(scene, lower);
                self.draw_players(scene, card, table);
            }
            return;
        }
        let lower = area.cut_bottom(124);
        board::draw(scene, area, &mut self.battle, cx.preferences());
        for (across, down) in Key::STEPS {
            scene.bind(Key::ShiftArrow(across, down), Action::new(Intent::Scroll(across.into(), down.into())));
        }
        scene.fill(lower, PANEL, 0);
        scene.spot(lower, "", None);
        let mut lower = Rect { h: 116, ..lower.inset(8, 8) };
        let battle = &self.battle;
        let position = self.battle.shown_position();
        let mut left = lower.cut_left(448);
        lower.cut_left(8);
        left = match board::hovered_cell(scene, battle) {
            Some(cell) => cards::draw_cell(scene, left, position, cell).unwrap_or_default(),
            None => left,
        };
        if left.w > 0 {
            self.draw_players(scene, left, table);
        }
        controls::draw_minimap(scene, &mut lower, &battle.camera, position);
        let mut bar = lower.cut_top(28);
        controls::draw_zoom(scene, &mut bar);
        scene.text(bar, &t!("film-events"), Style::SMALL);
        lower.cut_top(4);
        draw_lines(scene, lower, battle.told(), battle.log_view.0, &t!("game-over"));
        self.battle.log_view.1 = lower;
    }

    fn caption(&self) -> String {
        let first = self.replay.start().turn.0;
        let turn = self.battle.situation.turn.0;
        let last = first + self.last_step().saturating_sub(1) as u32;
        if self.report.is_some() { t!("turn-of", turn = turn, limit = last) } else { t!("film-end") }
    }

    fn chart(&self, table: &Table) -> Chart<'_> {
        let series = |side| Series {
            name: table.name(side),
            is_bold: true,
            values: &self.strength[side],
            // One is light and one dark, for a screen without colour.
            colour: if side == Side::One { livery(Some(side)).light } else { livery(Some(side)).main },
            mark: Some(emblem(side)),
        };
        Chart { title: t!("chart-strength"), series: Side::BOTH.map(series).into(), periods: Vec::new() }
    }

    fn rulebook(&self) -> Rc<dyn Rulebook> {
        Rc::new(WargameRulebook(self.replay.start().position.rules().clone()))
    }

    fn has_board(&self) -> bool {
        true
    }

    fn fork(&self) -> Option<GameFile> {
        let mut situation = self.battle.situation.clone();
        // A game that was given up could have gone on.
        situation.ending.take_if(|ending| {
            matches!(ending.reason, Some(Reason::Resignation | Reason::OutOfTime | Reason::Agreement))
        });
        situation.ending.is_none().then(|| GameFile::new(Save::from(situation)))
    }
}
