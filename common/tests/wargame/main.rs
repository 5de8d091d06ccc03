//! The wargame's rules and board text, through the public interface.

mod board_text;
mod drafts;
mod endings;
mod fights;
mod fog;
mod great_war;
mod mapgen;
mod maps;
mod moves;
mod properties;
mod replays;
mod rulesets;
mod threats;

use wargame_common::game::{Change, Game, Seat};
use wargame_common::wargame::*;

const CLASSIC: &str = include_str!("../../../etc/rules/classic.toml");

fn read(text: &str) -> Save {
    Save::read(text, &Rules::classic()).unwrap_or_else(|faults| panic!("{faults}\n{text}"))
}

/// A game with short ways to play it. Each order is given by its unit's owner.
struct Play(Wargame);

impl Play {
    /// Player 1 attacks on odd turns.
    fn on_turn(turn: u32, text: &str) -> Play {
        Play(Wargame::start(&Setup { save: read(&format!("turn: {turn}\n{text}")), planning: Planning::AtOnce }))
    }

    fn command(&mut self, unit: u32, command: Command) -> Result<(), Refusal> {
        let before = self.0.clone();
        let result = self.0.apply(self.unit(unit).side.seat(), command);
        assert!(result.is_ok() || self.0 == before, "a refusal changed the game");
        result.map(|change| assert_eq!(change, Change::Secret))
    }

    fn order(&mut self, unit: u32, column: u8, row: u8) -> Result<(), Refusal> {
        self.command(unit, Command::Order { unit: UnitId(unit), to: Cell::new(column, row), turn: None })
    }

    fn repair(&mut self, unit: u32, points: u16) -> Result<(), Refusal> {
        self.command(unit, Command::Repair { unit: UnitId(unit), points: Life(points), turn: None })
    }

    fn resolve(&mut self) -> Vec<Event> {
        assert_eq!(self.0.apply(Seat(1), Command::EndTurn { turn: None }), Ok(Change::Public));
        match self.0.apply(Seat(2), Command::EndTurn { turn: None }) {
            Ok(Change::Resolved(report)) => report.events,
            other => panic!("not resolved: {other:?}"),
        }
    }

    fn unit(&self, id: u32) -> Unit {
        *self.0.situation().position.unit(UnitId(id)).expect("the unit is alive")
    }

    fn rows(&self) -> String {
        let text = Save::from(self.0.situation().clone()).to_string();
        text.lines().filter(|line| !line.contains(": ")).collect::<Vec<_>>().join("\n")
    }

    fn ending(&self) -> Option<(Option<Side>, Option<Reason>)> {
        self.0.situation().ending.map(|ending| (ending.winner, ending.reason))
    }
}
