//! A puzzle of Duel. The player makes one choice, and the solver then plays the game out, to show what comes of it.

use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use serde_json::json;
use wargame_common::duel::puzzle::{Puzzle, Solver};
use wargame_common::duel::{Choice, Duel, Position};
use wargame_common::game::{Game, Seat, Viewer};
use wargame_common::protocol::Log;

use super::help::DuelRulebook;
use super::state::{Press, Sheet, TableState};
use super::{layout, pyramid, wording};
use crate::kit::cards::{CountUp, Lesson, LogPlace};
use crate::kit::puzzles::{Judgement, PuzzleView};
use crate::kit::{Context, FileKind, Handled, Intent, Route, Rulebook, SavedGame, Speed, Table};
use crate::ui::{Action, Button, Rect, Scene};

/// How long each choice of the line shows at the normal speed.
const ROUND: Duration = Duration::from_millis(1100);

impl SavedGame for Puzzle {
    fn game(&self) -> &'static str {
        Duel::NAME
    }

    fn kind(&self) -> FileKind {
        FileKind::Puzzle
    }

    fn title(&self) -> String {
        t!("puzzle")
    }

    fn turn(&self) -> String {
        String::new()
    }

    fn summary(&self) -> String {
        t!("task-duel")
    }

    fn draw_preview(&self, scene: &mut Scene, area: Rect) {
        pyramid::draw_cover(scene, area);
    }

    fn puzzle(&self) -> Option<Box<dyn PuzzleView>> {
        Some(Box::new(DuelPuzzle::new(self)))
    }
}

struct DuelPuzzle {
    game: Duel,
    seat: Seat,
    solver: Solver,
    state: TableState,
    /// The rank of the player's choice among the game's deeds.
    first_deed: usize,
    /// Once the player has chosen, the choices that are still to be shown.
    line: Option<VecDeque<Choice>>,
    /// When the last of the others was.
    shown_at: Option<Duration>,
    is_played_out: bool,
}

impl DuelPuzzle {
    fn new(puzzle: &Puzzle) -> DuelPuzzle {
        let game = Duel::start(&puzzle.save);
        let seat = Position::from(&game.view(Viewer::Spy)).chooser;
        let mut state = TableState::new(game.view(Viewer::Player(seat)), seat);
        // Only the last age has no layout after it.
        state.rows = (state.view.age == 3).then(|| pyramid::rows_left(&state.position.layout));
        let first_deed = game.deeds().len();
        DuelPuzzle {
            game,
            seat,
            solver: puzzle.solver(),
            state,
            first_deed,
            line: None,
            shown_at: None,
            is_played_out: false,
        }
    }

    /// One that says who is who, and has the game's log.
    fn table(&self) -> Table {
        let mut table = Table::of_puzzle(self.seat, [t!("puzzle-player"), t!("puzzle-rival")]);
        table.log = Some(Log::new(self.game.deeds().iter().map(|deed| json!(deed)).collect(), Vec::new()));
        table
    }

    fn show_next_choice(&mut self) {
        let choice = self.line.as_mut().and_then(VecDeque::pop_front);
        if let Some(choice) = choice {
            let outcome = self.game.apply(self.state.position.chooser, choice.into());
            self.is_played_out = outcome.is_err();
        } else {
            self.is_played_out = true;
        }
        self.state.advance(self.game.view(Viewer::Player(self.seat)));
        self.state.is_replayed = true;
        self.state.sheet = None;
        self.state.count = CountUp::default();
    }
}

impl PuzzleView for DuelPuzzle {
    fn draw(&mut self, scene: &mut Scene, title: &str, cx: &Context) {
        let table = self.table();
        let text = self.state.last.map_or_else(|| t!("task-duel"), |deed| wording::deed(&deed, &table));
        let text = self.state.advised.map_or(text, |it| t!("puzzle-answer-is", deed = wording::choice(it, &table)));
        let button = Some(Button::plain(t!("puzzles"), Route::Puzzles(Some(Duel::NAME))));
        let status =
            layout::status(&self.state, None, Some(Lesson { heading: title.into(), text, button }), &table, cx);
        layout::draw(scene, &self.state, Some(status), None, &table, cx);
    }

    fn act(&mut self, action: &Action, _: &Context) -> Handled {
        match (action.get(), action.get::<LogPlace>(), action.get()) {
            (Some(Press::Choose(choice)), ..) if self.state.may_choose() => {
                self.line = Some(self.solver.line(choice).into())
            }
            (Some(press), ..) => self.state.press(press),
            (_, Some(place), _) => self.state.sheet = Some(Sheet::Log(place)),
            (.., Some(Intent::Acknowledge)) => self.state.sheet = None,
            (.., Some(Intent::Deselect | Intent::SecondaryClick(_))) => self.state.step_back(),
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn tick(&mut self, cx: &Context) -> Option<Duration> {
        let speed = cx.preferences().speed;
        let pause = if speed == Speed::Instant { Duration::ZERO } else { ROUND.div_f32(speed.factor()) };
        while self.line.is_some() && !self.is_played_out && self.shown_at.is_none_or(|last| cx.now() >= last + pause) {
            self.show_next_choice();
            self.shown_at = Some(cx.now());
        }
        let next_choice =
            self.shown_at.filter(|_| !self.is_played_out).map(|last| (last + pause).saturating_sub(cx.now()));
        self.state.motion.tick(cx).or(next_choice)
    }

    fn judgement(&self) -> Option<Judgement> {
        let view = Some(&self.state.view).filter(|_| self.is_played_out)?;
        let table = self.table();
        let is_right = view.winners == [self.seat];
        let deeds =
            self.game.deeds()[self.first_deed..].iter().map(|deed| wording::done(0, deed.seat, deed.choice, &table));
        let reasons = vec![
            if is_right { t!("puzzle-duel-right") } else { t!("puzzle-duel-wrong") },
            deeds.collect::<Vec<_>>().join(" "),
            wording::verdict(view, &table),
        ];
        Some(Judgement { is_right, reasons })
    }

    fn show_answer(&mut self) {
        self.state.advised = self.solver.answers().and_then(|answers| answers.first().copied());
    }

    fn rulebook(&self) -> Rc<dyn Rulebook> {
        Rc::new(DuelRulebook)
    }
}
