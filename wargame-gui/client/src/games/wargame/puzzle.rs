//! A puzzle of the wargame. The player plans one turn, which is then played out against the reply that does it most harm.

use std::rc::Rc;
use std::time::Duration;

use wargame_common::game::{Game, Viewer};
use wargame_common::wargame::puzzle::{Puzzle, Task, Verdict};
use wargame_common::wargame::v2::{Command, Order, Plan, Planning, Setup, Side, ToPlay, View, Wargame};

use super::battle::Battle;
use super::help::WargameRulebook;
use super::playback::FRAME;
use super::{Press, layout, narration, pieces, sounds};
use crate::kit::puzzles::{Judgement, PuzzleView};
use crate::kit::{Abilities, Context, FileKind, Handled, Intent, Rulebook, SavedGame, Table, Tone};
use crate::ui::{Action, Rect, Scene};
use crate::words;

fn task_text(task: Task) -> String {
    match task {
        Task::Save => t!("task-save"),
        Task::Destroy(count) => t!("task-remove", count = count),
        _ => t!("task-win"),
    }
}

impl SavedGame for Puzzle {
    fn game(&self) -> &'static str {
        Wargame::NAME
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
        task_text(self.task)
    }

    fn draw_preview(&self, scene: &mut Scene, area: Rect) {
        pieces::draw_preview(scene, area, &self.situation.position);
    }

    fn puzzle(&self) -> Option<Box<dyn PuzzleView>> {
        let game = Wargame::start(&Setup::new(self.situation.clone().into(), Planning::AtOnce));
        let view = View::new(self.situation.clone(), ToPlay::Only(self.side), Some(self.side), Vec::new());
        let mut battle = Battle::new(view, false);
        battle.is_puzzle = true;
        Some(Box::new(WargamePuzzle { puzzle: self.clone(), game, battle, answer: None }))
    }
}

struct WargamePuzzle {
    puzzle: Puzzle,
    /// It keeps the plan, as a table would.
    game: Wargame,
    battle: Battle,
    /// The plan that the player has ended the turn with, and what comes of it.
    answer: Option<(Vec<Order>, Verdict)>,
}

impl WargamePuzzle {
    fn carry_out(&mut self, command: Command) {
        let seat = self.puzzle.side.seat();
        if let Command::EndTurn { .. } = command {
            return self.play_out();
        }
        match self.game.apply(seat, command) {
            Ok(_) => self.battle.replan(self.game.view(Viewer::Player(seat)).orders),
            Err(refusal) => {
                self.battle.hear_refusal();
                self.battle.say(Tone::Refusal, move || words::refusal(refusal.into(), &refusal.to_string()));
            }
        }
    }

    fn play_out(&mut self) {
        let Puzzle { situation, side, .. } = &self.puzzle;
        let orders: Vec<_> = self.game.plan(*side).orders().collect();
        let verdict = self.puzzle.judge(&orders);
        let reply = if let Verdict::Wrong(reply) = &verdict { &reply[..] } else { &[] };
        let mut after = situation.clone();
        let report = after.play(&self.puzzle.orders(&orders, reply));
        self.battle.advised.clear();
        self.battle.advance(View::new(after, ToPlay::Nobody, Some(*side), Vec::new()), Some(report), false);
        self.answer = Some((orders, verdict));
    }

    fn orders_text(&self, side: Side, orders: &[Order]) -> String {
        let start = &self.puzzle.situation;
        let (plan, _) = Plan::of(start, side, orders.iter().copied());
        let orders = plan.steps().iter().map(|step| narration::order(&start.position, step).say());
        orders.collect::<Vec<_>>().join(" ")
    }
}

impl PuzzleView for WargamePuzzle {
    fn draw(&mut self, scene: &mut Scene, title: &str, cx: &Context) {
        let seat = self.puzzle.side.seat();
        let table =
            Table::of_puzzle(seat, [t!("puzzle-you", side = narration::unnamed(seat, None)), t!("puzzle-rival")]);
        self.battle.task = Some(format!("{title}. {}", task_text(self.puzzle.task)));
        layout::draw(scene, &mut self.battle, &table, None, cx);
        if !self.battle.advised.is_empty() {
            scene.announcements.push(self.orders_text(self.puzzle.side, &self.puzzle.answer));
        }
    }

    fn act(&mut self, action: &Action, cx: &Context) -> Handled {
        let commands = match (action.get::<Intent>(), action.get::<Press>()) {
            (Some(Intent::EndTurn), _) => self.battle.press(Press::EndTurn, true, cx),
            (Some(intent), _) => self.battle.act(intent, true, cx),
            (_, Some(press)) => self.battle.press(press, true, cx),
            (None, None) => return Handled::No,
        };
        sounds::acknowledge(&commands, cx);
        for command in commands {
            self.carry_out(command);
        }
        Handled::Yes
    }

    fn tick(&mut self, cx: &Context) -> Option<Duration> {
        self.battle.tick(cx);
        self.battle.playback.as_ref().map(|_| FRAME)
    }

    fn judgement(&self) -> Option<Judgement> {
        let (orders, verdict) = self.answer.as_ref().filter(|_| self.battle.playback.is_none())?;
        let reasons = match (verdict, self.puzzle.task) {
            (Verdict::Right, _) => vec![t!("puzzle-holds")],
            (Verdict::Wrong(reply), _) if !reply.is_empty() => {
                vec![t!("puzzle-refuted"), self.orders_text(self.puzzle.side.enemy(), reply)]
            }
            (Verdict::Wrong(_), Task::Destroy(count)) => {
                vec![t!("puzzle-too-few", found = self.puzzle.kills(orders), count = count)]
            }
            (Verdict::Wrong(_), _) => vec![t!("puzzle-no-win")],
            _ => vec![t!("puzzle-undecided")],
        };
        Some(Judgement { is_right: *verdict == Verdict::Right, reasons })
    }

    fn show_answer(&mut self) {
        let Puzzle { situation, side, answer, .. } = &self.puzzle;
        let (plan, _) = Plan::of(situation, *side, answer.iter().copied());
        self.battle.advised = plan.steps().iter().map(|step| step.event.clone()).collect();
        self.battle.say(Tone::News, || t!("puzzle-sequence"));
    }

    fn abilities(&self) -> Abilities {
        let battle = &self.battle;
        Abilities {
            can_undo: battle.is_planning() && battle.history.can_undo(),
            can_redo: battle.is_planning() && battle.history.can_redo(),
            can_end_turn: battle.may_end_turn(),
            can_zoom: true,
            ..Abilities::default()
        }
    }

    fn rulebook(&self) -> Rc<dyn Rulebook> {
        WargameRulebook::of_game(&self.puzzle.situation)
    }
}
