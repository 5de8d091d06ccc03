//! A finished game of Duel, round by round. Each step shows what the chooser saw, and what it chose.

use std::rc::Rc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use wargame_common::duel::{Choice, Duel, Phase, Save, View};
use wargame_common::game::{Game, Seat, Viewer};
use wargame_common::protocol::Create;

use super::help::DuelRulebook;
use super::state::{Press, TableState};
use super::{layout, wording};
use crate::kit::cards::create_from;
use crate::kit::chart::{Chart, Series, seat_colour};
use crate::kit::{Comparison, Context, Handled, Intent, ReplayView, Rulebook, Table};
use crate::ui::{Action, Scene};

/// How long a round shows at the normal speed.
const ROUND: Duration = Duration::from_millis(1200);

pub(super) struct DuelReplay {
    save: Save,
    step: usize,
    /// That of a review, while it shows.
    better: Option<Choice>,
    /// For each step, the view and what was chosen there.
    steps: Vec<(View, Option<Choice>)>,
    /// By seat, the points at each step.
    scores: [Vec<i32>; 2],
    state: TableState,
    /// When the step began to be played out.
    step_began: Duration,
}

fn state_of((view, choice): &(View, Option<Choice>)) -> TableState {
    TableState {
        sheet: None,
        is_replayed: true,
        advised: *choice,
        played: *choice,
        ..TableState::new(view.clone(), Seat::HOST)
    }
}

impl DuelReplay {
    pub(super) fn new(save: &Save) -> DuelReplay {
        let whole = Duel::start(save);
        let step = |game: &Duel| {
            let deed = whole.deeds().get(game.deeds().len());
            let mut view = game.view(deed.map_or(Viewer::Spy, |deed| Viewer::Player(deed.seat)));
            view.seat = None;
            (view, deed.map(|deed| deed.choice))
        };
        let steps: Vec<_> = save.stages().iter().map(step).collect();
        let scores = [0, 1].map(|rank| steps.iter().map(|(view, _)| view.scores[rank].total()).collect());
        DuelReplay {
            save: save.clone(),
            step: 0,
            better: None,
            state: state_of(&steps[0]),
            steps,
            scores,
            step_began: Duration::ZERO,
        }
    }
}

impl ReplayView for DuelReplay {
    fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    fn seek(&mut self, step: usize) {
        self.step = step;
        self.better = None;
        self.state = state_of(&self.steps[step]);
    }

    fn play_step(&mut self, now: Duration) {
        self.step_began = now;
    }

    fn tick(&mut self, cx: &Context) -> Option<Duration> {
        ROUND.div_f32(cx.preferences().speed.factor()).checked_sub(cx.now() - self.step_began)
    }

    fn act(&mut self, action: &Action, _: &Context) -> Handled {
        match (action.get::<Press>(), action.get::<Intent>()) {
            (Some(Press::Open(sheet)), _) => self.state.sheet = Some(sheet),
            (_, Some(Intent::Acknowledge)) => self.state.sheet = None,
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn draw(&mut self, scene: &mut Scene, table: &Table, cx: &Context) {
        layout::draw(scene, &self.state, None, None, table, cx);
    }

    fn caption(&self) -> String {
        wording::progress(&self.state.position)
    }

    fn chart(&self, table: &Table) -> Chart<'_> {
        let series = Seat::all(2).zip(&self.scores).map(|(seat, values)| Series {
            name: table.name(seat),
            values,
            colour: seat_colour(seat),
            mark: None,
            is_bold: seat == Seat::HOST,
        });
        let start_of = |age| Some((self.steps.iter().position(|(view, _)| view.age == age)?, wording::numeral(age)));
        Chart {
            title: t!("chart-points"),
            series: series.collect(),
            periods: (1..=3).filter_map(start_of).collect(),
            ..Chart::default()
        }
    }

    fn is_finished(&self) -> bool {
        self.steps.last().is_some_and(|(view, _)| view.phase == Phase::Over)
    }

    fn show_better(&mut self, _: Seat, better: &Value) {
        self.better = Choice::deserialize(better).ok();
        self.state.advised = self.better;
    }

    fn comparison(&self, table: &Table) -> Option<Comparison> {
        let [played, better] = [self.steps[self.step].1?, self.better?].map(|choice| wording::choice(choice, table));
        Some(Comparison { played, better })
    }

    fn table_from_here(&self) -> Option<Create> {
        Some(create_from(Duel::NAME, self.save.until(self.step).to_string()))
    }

    fn rulebook(&self) -> Rc<dyn Rulebook> {
        Rc::new(DuelRulebook)
    }
}
