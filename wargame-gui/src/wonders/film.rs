//! A finished game of Seven Wonders, round by round. Each step shows one player's hand, and the card that it chose.

use std::time::{Duration, Instant};

use wargame_common::game::{Game, Seat, Viewer};
use wargame_common::wonders::{Choice, Save, Wonders};

use super::desk::{Desk, Sheet};
use super::icons::sprite;
use super::{Press, hand, layout, wording};
use crate::action::Action;
use crate::games::Rulebook;
use crate::play::{Intent, Table};
use crate::preferences;
use crate::replay::{Reel, Series};
use crate::ui::palette::{FAINT, TEXT};
use crate::ui::{Key, Scene};

/// How long a round shows at the normal speed.
const ROUND: Duration = Duration::from_millis(1600);

pub(crate) struct Film {
    rounds: Vec<(Wonders, Vec<(Seat, Choice)>)>,
    /// By seat, the points at each step.
    scores: Vec<Vec<i32>>,
    step: usize,
    desk: Desk,
    rolled: Instant,
}

fn desk((game, choices): &(Wonders, Vec<(Seat, Choice)>), seat: Seat) -> Desk {
    let mut view = game.view(Viewer::Player(seat));
    let chosen = choices.iter().find(|(chooser, _)| *chooser == seat).map(|(_, choice)| *choice);
    view.own.iter_mut().for_each(|own| own.chosen = chosen);
    // Whoever resigned was still played for.
    view.awaits.clear();
    view.forfeited.retain(|_| game.outcome().is_some());
    let mut desk = Desk { sheet: None, is_replayed: true, ..Desk::new(view, false) };
    desk.page =
        desk.shelf().iter().position(|card| Some(*card) == chosen.and_then(Choice::card)).unwrap_or(0) / hand::PAGE;
    desk
}

impl Film {
    pub(crate) fn new(save: &Save, table: &mut Table) -> Film {
        table.unnamed = super::unnamed;
        let rounds = save.rounds();
        let views: Vec<_> = rounds.iter().map(|(game, _)| game.view(Viewer::Spy)).collect();
        let scores = |seat: Seat| views.iter().map(|view| view.scores[seat.index()].total().0).collect();
        let desk = desk(&rounds[0], Seat::HOST);
        Film { scores: Seat::all(save.seats()).map(scores).collect(), rounds, step: 0, desk, rolled: Instant::now() }
    }
}

impl Reel for Film {
    fn last_step(&self) -> usize {
        self.rounds.len() - 1
    }

    fn seek(&mut self, step: usize) {
        (self.step, self.desk) = (step, desk(&self.rounds[step], self.desk.centre()));
    }

    fn roll(&mut self) {
        self.rolled = Instant::now();
    }

    fn tick(&mut self) -> Option<Duration> {
        ROUND.div_f32(preferences::get().speed.factor()).checked_sub(self.rolled.elapsed())
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Wonders(Press::Open(Sheet::City(seat))) => self.desk = desk(&self.rounds[self.step], seat),
            Action::Wonders(Press::Open(sheet)) => self.desk.sheet = Some(sheet),
            Action::Play(Intent::Acknowledge) => self.desk.sheet = None,
            _ => {}
        }
    }

    fn draw(&mut self, scene: &mut Scene, table: &Table) {
        layout::draw(scene, &self.desk, table, None, None);
        for (digit, seat) in ('1'..).zip(Seat::all(self.desk.view.players())) {
            scene.bind(Key::Letter(digit), Action::Wonders(Press::Open(Sheet::City(seat))));
        }
    }

    fn caption(&self) -> String {
        wording::progress(&self.desk.view)
    }

    fn chart(&self) -> (String, Vec<Series<'_>>) {
        let series = (1..).map(Seat).zip(&self.scores).map(|(seat, values)| {
            let mark = (seat == self.desk.centre()).then(|| sprite("points"));
            Series { values, colour: if mark.is_some() { TEXT } else { FAINT }, mark }
        });
        (t!("chart-points"), series.collect())
    }

    fn rulebook(&self) -> Rulebook {
        Rulebook::Wonders(self.desk.view.catalog.clone())
    }
}
