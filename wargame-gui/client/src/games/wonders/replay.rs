//! A finished game of Seven Wonders, round by round. Each step shows one player's hand, and the card that it chose.

use std::rc::Rc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use wargame_common::game::{Game, Seat, Viewer};
use wargame_common::protocol::Create;
use wargame_common::wonders::{Age, Choice, Save, Wonders};

use super::help::WondersRulebook;
use super::state::{Sheet, TableState};
use super::{Press, hand, layout, wording};
use crate::kit::cards::create_from;
use crate::kit::chart::{Chart, Series, seat_colour};
use crate::kit::{Comparison, Context, Handled, Intent, ReplayView, Rulebook, Table};
use crate::ui::{Action, Key, Scene};

/// How long a round shows at the normal speed.
const ROUND: Duration = Duration::from_millis(1600);

pub(super) struct WondersReplay {
    rounds: Vec<(Wonders, Vec<(Seat, Choice)>)>,
    /// By seat, the points at each step.
    scores: Vec<Vec<i32>>,
    /// The step at which each age begins, with its numeral.
    ages: Vec<(usize, String)>,
    step: usize,
    state: TableState,
    /// When the step began to be played out.
    step_began: Duration,
}

/// What this seat saw in a round, with the choice that it made.
fn state_of((game, choices): &(Wonders, Vec<(Seat, Choice)>), seat: Seat) -> TableState {
    let mut view = game.view(Viewer::Player(seat));
    let chosen = choices.iter().find(|(chooser, _)| *chooser == seat).map(|(_, choice)| *choice);
    if let Some(own) = &mut view.own {
        own.chosen = chosen;
    }
    // Whoever resigned was still played for.
    view.awaits.clear();
    view.forfeited.retain(|_| game.outcome().is_some());
    let mut state = TableState { sheet: None, is_replayed: true, ..TableState::new(view, false) };
    state.page =
        state.shelf().iter().position(|card| Some(*card) == chosen.and_then(Choice::card)).unwrap_or(0) / hand::PAGE;
    state
}

impl WondersReplay {
    pub(super) fn new(save: &Save) -> WondersReplay {
        let rounds = save.rounds();
        let views: Vec<_> = rounds.iter().map(|(game, _)| game.view(Viewer::Spy)).collect();
        let scores = |seat: Seat| views.iter().map(|view| view.scores[seat.index()].total().0).collect();
        let state = state_of(&rounds[0], Seat::HOST);
        let start_of = |age: Age| Some((views.iter().position(|view| view.age == age)?, age.to_string()));
        WondersReplay {
            ages: Age::ALL.into_iter().filter_map(start_of).collect(),
            scores: Seat::all(save.seats()).map(scores).collect(),
            rounds,
            step: 0,
            state,
            step_began: Duration::ZERO,
        }
    }
}

impl ReplayView for WondersReplay {
    fn last_step(&self) -> usize {
        self.rounds.len() - 1
    }

    fn seek(&mut self, step: usize) {
        self.step = step;
        self.state = state_of(&self.rounds[step], self.state.centre());
    }

    fn play_step(&mut self, now: Duration) {
        self.step_began = now;
    }

    fn tick(&mut self, cx: &Context) -> Option<Duration> {
        ROUND.div_f32(cx.preferences().speed.factor()).checked_sub(cx.now() - self.step_began)
    }

    fn act(&mut self, action: &Action, _: &Context) -> Handled {
        match (action.get::<Press>(), action.get::<Intent>()) {
            (Some(Press::Open(Sheet::City(seat))), _) => self.state = state_of(&self.rounds[self.step], seat),
            (Some(Press::Open(sheet)), _) => self.state.sheet = Some(sheet),
            (_, Some(Intent::Acknowledge)) => self.state.sheet = None,
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn draw(&mut self, scene: &mut Scene, table: &Table, cx: &Context) {
        layout::draw(scene, &self.state, None, None, table, cx);
        for (digit, seat) in ('1'..).zip(Seat::all(self.state.view.players())) {
            scene.bind(Key::Letter(digit), Action::new(Press::Open(Sheet::City(seat))));
        }
    }

    fn caption(&self) -> String {
        wording::progress(&self.state.view)
    }

    fn chart(&self, table: &Table) -> Chart<'_> {
        let series = (1..).map(Seat).zip(&self.scores).map(|(seat, values)| Series {
            name: table.name(seat),
            values,
            colour: seat_colour(seat),
            mark: None,
            is_bold: seat == self.state.centre(),
        });
        Chart { title: t!("chart-points"), series: series.collect(), periods: self.ages.clone(), ..Chart::default() }
    }

    fn is_finished(&self) -> bool {
        self.rounds.last().is_some_and(|(game, _)| game.outcome().is_some())
    }

    fn show_better(&mut self, seat: Seat, better: &Value) {
        self.state = state_of(&self.rounds[self.step], seat);
        let choices = self.rounds[self.step].0.view(Viewer::Player(seat)).choices();
        self.state.advised = Choice::deserialize(better).ok().filter(|choice| choices.contains(choice));
    }

    fn comparison(&self, _: &Table) -> Option<Comparison> {
        let view = &self.state.view;
        let [played, better] =
            [view.own.as_ref()?.chosen?, self.state.advised?].map(|it| wording::deed_of(&view.catalog, it));
        Some(Comparison { played, better })
    }

    fn table_from_here(&self) -> Option<Create> {
        Some(create_from(Wonders::NAME, self.rounds[self.step].0.save().to_string()))
    }

    fn rulebook(&self) -> Rc<dyn Rulebook> {
        Rc::new(WondersRulebook(self.state.view.catalog.clone()))
    }
}
