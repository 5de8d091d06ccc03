//! The tutorial: a real game of four turns against a scripted opponent, with one thing to do at a time.

use wargame_common::game::Game;
use wargame_common::protocol::Frame;
use wargame_common::wargame::maps;
use wargame_common::wargame::v2::{Cell, Command, Life, Rules, Save, Side, ToPlay, Turn, UnitId, Wargame};

use super::battle::{Battle, Focus};
use crate::kit::{Context, GameFile, Route};
use crate::link::{Link, Signal};
use crate::ui::palette::{ADVICE, PANEL};
use crate::ui::{Align, Button, Dialog, Rect, Scene, Style};
use crate::words;

pub(super) const HEIGHT: i32 = 100;

const fn order(turn: u32, unit: u32, column: u8, row: u8) -> Command {
    Command::Order { unit: UnitId(unit), to: Cell::new(column, row), turn: Some(Turn(turn)) }
}

const fn end(turn: u32) -> Command {
    Command::EndTurn { turn: Some(Turn(turn)) }
}

/// What the learner does, each with the end of the ids of its title and its text.
const LESSONS: [(&str, Command); 14] = [
    ("attack", order(1, 1, 7, 2)),
    ("secret", end(1)),
    ("move", order(2, 7, 3, 3)),
    ("capture", order(2, 2, 2, 5)),
    ("board", order(2, 4, 3, 0)),
    ("drive", order(2, 3, 9, 0)),
    ("sequence", end(2)),
    ("range", order(3, 7, 5, 4)),
    ("focus", order(3, 1, 5, 4)),
    ("repair", Command::Repair { unit: UnitId(2), points: Life(10), turn: Some(Turn(3)) }),
    ("rest", end(3)),
    ("approach", order(4, 3, 13, 1)),
    ("storm", order(4, 4, 14, 3)),
    ("win", end(4)),
];
const OPPONENT: [Command; 6] = [order(1, 6, 5, 4), end(1), order(2, 6, 4, 5), end(2), end(3), end(4)];

pub(super) fn map() -> Save {
    Save::read(include_str!("tutorial.map"), &Rules::classic()).expect("the tutorial's map is valid")
}

/// A command's turn, and its unit if it has one.
fn subject(command: Command) -> (Option<Turn>, Option<UnitId>) {
    match command {
        Command::Order { unit, turn, .. } | Command::Repair { unit, turn, .. } | Command::Cancel { unit, turn } => {
            (turn, Some(unit))
        }
        Command::EndTurn { turn } => (turn, None),
        _ => (None, None),
    }
}

/// The rank of the first thing that is left to do. It follows from the game, so an undo goes back a lesson.
fn lesson(battle: &Battle) -> Option<usize> {
    let plan = battle.plan.as_ref().filter(|_| battle.is_planning())?;
    LESSONS.iter().map(|(_, command)| subject(*command)).position(|(turn, unit)| {
        turn == Some(battle.situation.turn) && unit.is_none_or(|unit| plan.step(unit).is_none())
    })
}

/// Whether these commands keep to the lessons. A repair may be of any amount, and the last order may be taken back.
/// So the plan is always the turn's first few lessons, and any undo or redo leads to another such.
pub(super) fn allows(battle: &Battle, commands: &[Command]) -> bool {
    let due = lesson(battle).map(|rank| LESSONS[rank].1);
    let last = battle.plan.as_ref().and_then(|plan| plan.steps().last()).map(|step| step.order.unit);
    commands.iter().all(|command| match (*command, due) {
        (Command::Repair { unit, .. }, Some(Command::Repair { unit: patient, .. })) => unit == patient,
        (Command::Cancel { unit, .. }, _) => Some(unit) == last,
        (Command::EndTurn { .. }, _) => battle.pointed_out.is_empty(),
        (command, due) => Some(command) == due,
    })
}

pub(super) struct Tutorial {
    opponent: Link,
    has_arrived: bool,
    /// The last turn that the opponent has played, once it has asked for its seat.
    played: Option<Turn>,
}

impl Tutorial {
    pub(super) fn new(opponent: Link) -> Tutorial {
        Tutorial { opponent, has_arrived: false, played: None }
    }

    /// Plays the opponent, and points out the lesson's cells. There is a battle only once the learner has the first seat.
    pub(super) fn follow(&mut self, battle: &mut Battle) {
        while let Some(signal) = self.opponent.receive() {
            self.has_arrived |= matches!(signal, Signal::Arrived(_));
        }
        let turn = Some(battle.situation.turn);
        if self.has_arrived && self.played.is_none() {
            self.opponent.send(Frame::Seat);
            self.played = Some(Turn(0));
        } else if battle.to_play == ToPlay::Only(Side::Two) && self.played < turn {
            for command in OPPONENT.iter().filter(|command| subject(**command).0 == turn) {
                self.opponent.command(command);
            }
            self.played = turn;
        }
        let cell_of = |unit| battle.shown_position().unit(unit).map(|unit| unit.cell);
        let pointed_out = Vec::from_iter(match lesson(battle).map(|rank| LESSONS[rank].1) {
            Some(Command::Order { unit, to, .. }) if battle.focus == Focus::Unit(unit) => Some(to),
            due => due.and_then(|command| subject(command).1).and_then(cell_of),
        });
        if let Some(cell) = pointed_out.first().filter(|_| pointed_out != battle.pointed_out) {
            battle.camera.reveal(*cell, *cell);
        }
        battle.pointed_out = pointed_out;
        battle.pupil = lesson(battle).and_then(|rank| subject(LESSONS[rank].1).1);
        battle.is_guided = true;
    }
}

fn text_of(lesson: &str) -> String {
    words::by_id(&format!("lesson-{lesson}-text")).unwrap_or_default()
}

/// On a phone the card has room for the longest lesson, so that the board keeps its place.
pub(super) fn compact_height(scene: &Scene, width: i32) -> i32 {
    let heights = LESSONS.iter().map(|(name, _)| scene.paragraph_height(&text_of(name), width - 16, Style::BODY));
    heights.max().unwrap_or(0) + 36
}

pub(super) fn draw(scene: &mut Scene, card: Rect, battle: &Battle) {
    scene.fill(card, PANEL, 0);
    scene.fill(Rect { y: card.bottom() - 2, h: 2, ..card }, ADVICE, 0);
    scene.spot(card, "", None);
    let mut inside =
        if scene.is_compact { card.inset(8, 5) } else { card.centred(card.w.min(1060), card.h).inset(16, 5) };
    let rank = lesson(battle);
    let mut top = inside.cut_top(26);
    if !scene.is_compact {
        scene.button(top.cut_right(150), Button::plain(t!("lesson-leave"), Route::Start));
        top.cut_right(10);
    }
    let name = rank.map_or("watch", |rank| LESSONS[rank].0);
    let progress = rank.map(|rank| format!("{} / {}", rank + 1, LESSONS.len())).unwrap_or_default();
    scene.text(top.cut_right(56), &progress, Style::SMALL.aligned(Align::Right));
    let title = words::by_id(&format!("lesson-{name}")).unwrap_or_default();
    scene.text(top, &title, Style::STRONG.sized(16).coloured(ADVICE));
    scene.announce(text_of(name));
    scene.paragraph(&mut inside, &text_of(name), Style::BODY);
}

/// Chooses the map that the last lesson advises, for the next game.
pub(super) fn offer_first_map(cx: &Context) {
    let (name, text) = maps::SHIPPED[0];
    if let Ok(map) = Save::read(text, &Rules::classic()) {
        cx.games.get(Wargame::NAME).setup().borrow_mut().offer(&GameFile::new(map), name.as_ref());
    }
}

/// What stands in for the game's result.
pub(super) fn farewell(result: Dialog) -> Dialog {
    let buttons = vec![
        Button::plain(t!("menu-start"), Route::Start),
        Button::plain(t!("new-game"), Route::Solo(Wargame::NAME)),
        Button::primary(t!("campaign"), Route::Campaign(None)),
    ];
    Dialog { paragraphs: vec![t!("lesson-done-text")], buttons, ..result }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{Language, built_in};

    #[test]
    fn each_lesson_has_its_words() {
        let messages = built_in(Language::En);
        for name in LESSONS.map(|(name, _)| name).into_iter().chain(["watch"]) {
            assert!(["", "-text"].iter().all(|end| messages.contains_key(&format!("lesson-{name}{end}"))), "{name}");
        }
    }
}
