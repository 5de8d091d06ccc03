//! A finished wargame, turn by turn. Each step shows the position with both sides' plans on it.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use wargame_common::game::Seat;
use wargame_common::protocol::Create;
use wargame_common::wargame::v2::{
    BySide, Event, Order, Plan, Reason, Replay, Report, Save, Side, Situation, ToPlay, View,
};

use super::battle::Battle;
use super::comparison::{compare, key_unit, only_in};
use super::fog::Fog;
use super::help::WargameRulebook;
use super::livery::{emblem, livery};
use super::plan_summary::PlanSummary;
use super::playback::{FRAME, Playback};
use super::{Press, board, cards, controls, files, narration};
use crate::kit::chart::{Chart, Series};
use crate::kit::{Comparison, Context, GameFile, Handled, Intent, ReplayView, Rulebook, Table, draw_lines};
use crate::ui::palette::PANEL;
use crate::ui::{Action, GAP, Key, Rect, Scene, Style};
use crate::words;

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
    /// The step that shows, and all that there is at it.
    step: usize,
    whole: Situation,
    /// In fog, the side through whose eyes it is watched.
    eyes: Option<Side>,
    /// What comes of the step's orders, unless it is the last.
    report: Option<Report>,
    /// While a review's better plan shows, the one that was played and that one.
    compared: Option<[Plan; 2]>,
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
                situation.play(orders);
            }
        }
        let battle = battle_at(replay.start().clone());
        let mut view = WargameReplay {
            replay: replay.clone(),
            kept,
            strength,
            battle,
            step: 0,
            whole: replay.start().clone(),
            eyes: None,
            report: None,
            compared: None,
            step_began: Duration::ZERO,
        };
        view.seek(0);
        view
    }

    /// In fog, takes the choice of eyes off the top of `area`.
    fn draw_eyes(&self, scene: &mut Scene, area: &mut Rect) {
        if !self.whole.has_fog {
            return;
        }
        let strip = area.cut_top(scene.target(34));
        scene.fill(strip, PANEL, 0);
        scene.spot(strip, "", None);
        let tab = |eyes: Option<Side>| {
            let label = eyes.map_or_else(|| t!("eyes-whole"), |side| t!("eyes-of", side = side.seat().0));
            (label, eyes == self.eyes, Action::new(Press::Eyes(eyes)))
        };
        let place = strip.centred(strip.w.min(440), scene.target(30));
        scene.tabs(place, [Some(Side::One), None, Some(Side::Two)].into_iter().map(tab));
    }

    fn draw_players(&self, scene: &mut Scene, mut area: Rect, table: &Table) {
        let situation = &self.battle.situation;
        if let Some(ending) = situation.ending {
            let (title, reason) = narration::result(situation, ending, table);
            return cards::draw_note(scene, area, &title, &[reason]);
        }
        cards::draw_note(scene, area, &words::map_name(&situation.name), &[]);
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
        let note = if self.eyes.is_some() { t!("film-own-plan") } else { t!("film-plans") };
        scene.label(area, &note, Style::SMALL);
    }
}

fn spacing(replay: &Replay) -> usize {
    replay.turns().len() / MOST_KEPT + 1
}

/// A position that nobody plays in.
fn battle_at(situation: Situation) -> Battle {
    Battle::new(View::new(situation, ToPlay::Nobody, None, Vec::new()), false)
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
            situation.play(orders);
        }
        situation.ending = self.replay.ending().filter(|_| step == turns.len());
        let seen_by = |side: Side| situation.outlook(Some(side));
        let report = turns.get(step).map(|orders| situation.clone().play(orders));
        let mut battle = battle_at(self.eyes.map_or_else(|| situation.clone(), |side| seen_by(side).into_situation()));
        battle.camera = self.battle.camera;
        battle.fog = Fog::over(&battle.situation, self.eyes);
        self.report = match (report, self.eyes) {
            (Some(report), Some(side)) => Some(report.seen_by(&situation, Some(side))),
            (report, _) => report,
        };
        if let Some((orders, report)) = turns.get(step).zip(self.report.as_ref()) {
            for side in Side::BOTH.into_iter().filter(|side| self.eyes.is_none_or(|eyes| eyes == *side)) {
                let outlook = seen_by(side);
                let orders = orders[side].iter().filter_map(|order| outlook.seen_order(*order));
                let (plan, _) = Plan::of(outlook.situation(), side, orders);
                battle.revealed.extend(plan.steps().iter().map(|step| step.event.clone()));
            }
            battle.summary = PlanSummary::of_events(&report.events);
            let position = battle.situation.position.clone();
            battle.write_log(&position, report);
        }
        self.battle = battle;
        self.step = step;
        self.compared = None;
        self.whole = situation;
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
        if let Some(Press::Eyes(eyes)) = action.get() {
            self.eyes = eyes;
            self.seek(self.step);
            return Handled::Yes;
        }
        if let Some(Press::SkipFight) = action.get() {
            self.battle.play_next_step();
            return Handled::Yes;
        }
        let Some(intent) = action.get() else { return Handled::No };
        self.battle.act(intent, true, cx);
        Handled::Yes
    }

    fn draw(&mut self, scene: &mut Scene, table: &Table, cx: &Context) {
        let mut area = scene.area;
        self.draw_eyes(scene, &mut area);
        if scene.is_compact {
            let lower = (!scene.is_landscape() && self.compared.is_none())
                .then(|| area.cut_bottom(cards::COMPACT_HEIGHT + 2 * GAP));
            board::draw(scene, area, &mut self.battle, cx.preferences());
            if let Some(lower) = lower {
                let card = controls::draw_panel(scene, lower);
                self.draw_players(scene, card, table);
            }
            return;
        }
        if self.compared.is_some() {
            return board::draw(scene, area, &mut self.battle, cx.preferences());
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
            Some(cell) => cards::draw_cell(scene, left, battle, cell).unwrap_or_default(),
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
        let (told, scroll) = battle.told();
        draw_lines(scene, lower, told, scroll, &t!("game-over"));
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
        Chart { title: t!("chart-strength"), series: Side::BOTH.map(series).into(), ..Chart::default() }
    }

    fn rulebook(&self) -> Rc<dyn Rulebook> {
        WargameRulebook::of_game(self.replay.start())
    }

    fn is_finished(&self) -> bool {
        self.replay.ending().is_some()
    }

    fn show_better(&mut self, seat: Seat, better: &Value) {
        let Some((side, better)) = Side::of(seat).zip(Vec::<Order>::deserialize(better).ok()) else { return };
        self.eyes = self.whole.has_fog.then_some(side);
        self.seek(self.step);
        let outlook = self.whole.outlook(Some(side));
        let played = self.replay.turns()[self.step][side].iter().filter_map(|order| outlook.seen_order(*order));
        let [played, better] = [played.collect(), better].map(|orders| Plan::of(outlook.situation(), side, orders).0);
        self.battle.summary = PlanSummary::of_events(&[]);
        self.battle.revealed = only_in(&played, &better).map(|step| step.event.clone()).collect();
        self.battle.advised = only_in(&better, &played).map(|step| step.event.clone()).collect();
        let named = key_unit(&played, &better).and_then(|unit| self.battle.situation.position.unit(unit));
        self.battle.pointed_out = Vec::from_iter(named.map(|unit| unit.cell));
        let starts = self.battle.advised.iter().filter_map(Event::cells).map(|[from, _]| from);
        self.battle.camera.reveal_any(self.battle.pointed_out.iter().copied().chain(starts).take(1));
        self.compared = Some([played, better]);
    }

    fn comparison(&self, _: &Table) -> Option<Comparison> {
        let [played, better] = self.compared.as_ref()?;
        compare(&self.battle.situation.position, played, better)
    }

    fn table_from_here(&self) -> Option<Create> {
        Some(files::create_from(self.fork()?.get::<Save>()?.clone()))
    }

    fn has_board(&self) -> bool {
        true
    }

    fn fork(&self) -> Option<GameFile> {
        let mut situation = self.whole.clone();
        // A game that was given up could have gone on.
        situation.ending.take_if(|ending| {
            matches!(ending.reason, Some(Reason::Resignation | Reason::OutOfTime | Reason::Agreement))
        });
        // It no longer counts for its campaign.
        if let Some(mission) = &mut situation.mission {
            Arc::make_mut(mission).tag.clear();
        }
        situation.ending.is_none().then(|| GameFile::new(Save::from(situation)))
    }
}
