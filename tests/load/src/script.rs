//! Legal wargames, played out ahead of time so that sending them costs nothing.

use std::rc::Rc;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use wargame_common::game::{Change, Game};
use wargame_common::wargame::{Cell, Command, Planning, Role, Rules, Save, Setup, Side, Wargame};

use crate::Result;

const ARMY: [&str; 12] = [
    "cavalry", "infantry", "light", "elite", "infantry", "armour", "heavy", "infantry", "elite", "light", "infantry",
    "cavalry",
];

/// What games are played on.
#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub(crate) columns: usize,
    pub(crate) rows: usize,
    pub(crate) turns: u32,
    /// Whether the attacker shoots. If not, the game lasts all of its turns.
    pub(crate) is_deadly: bool,
}

impl Field {
    pub(crate) const USUAL: Field = Field { columns: 20, rows: 15, turns: 40, is_deadly: true };

    /// Twelve units a side face each other across woods and hills, at the same distance on any board.
    fn board(self) -> String {
        let cell = |column: usize, row: usize| match (column, row) {
            (0, 7) => "P hq1".into(),
            (19, 7) => "P hq2".into(),
            (2, 1..=12) => format!("P {}1", ARMY[row - 1]),
            (17, 1..=12) => format!("P {}2", ARMY[row - 1]),
            _ => ["F", "P", "P", "F", "P", "P", "P", "M", "P", "P", "P"][(column * 5 + row * 3) % 11].to_owned(),
        };
        let row = |row| (0..self.columns).map(|column| cell(column, row)).collect::<Vec<_>>().join(", ") + "\n";
        format!("name: Trial\nhq-wins: no\nturn-limit: {}\n{}", self.turns, (0..self.rows).map(row).collect::<String>())
    }

    /// Some different games, so that tables do not keep in step.
    pub(crate) fn scripts(self) -> Result<Vec<Rc<Script>>> {
        (0..8).map(|seed| Script::play(self, seed).map(Rc::new)).collect()
    }
}

pub(crate) struct Step {
    /// From 0.
    pub(crate) seat: usize,
    /// Without its closing brace.
    request: String,
    /// Who is told, besides the reply.
    pub(crate) change: Change<()>,
}

impl Step {
    /// Like the window's, it has a `ref` and a `key` of 32 digits.
    pub(crate) fn request(&self, key: usize) -> String {
        format!("{},\"key\":\"{key:032x}\",\"ref\":\"{key:032x}\"}}\n", self.request)
    }
}

pub(crate) struct Script {
    pub(crate) board: String,
    pub(crate) steps: Vec<Step>,
}

impl Script {
    /// Each unit that can shoots, and each that moves closes in.
    fn play(field: Field, seed: u64) -> Result<Script> {
        let mut script = Script { board: field.board(), steps: Vec::new() };
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let save = Save::read(&script.board, &Rules::classic())?;
        let mut game = Wargame::start(&Setup { save, planning: Planning::InTurn });
        while let Some(side) = Side::BOTH.into_iter().find(|side| game.may_act(side.seat())) {
            let position = game.situation().position.clone();
            let turn = Some(game.situation().turn);
            let gap = |cell: &&Cell| position.army(side.enemy()).map(|enemy| enemy.cell.distance(**cell)).min();
            for unit in position.army(side).map(|unit| unit.id) {
                let options = game.plan(side).options(unit);
                let to = (0..4).filter_map(|_| options.choose(&mut rng)).min_by_key(gap);
                if let Some(&to) = to.filter(|_| field.is_deadly || game.plan(side).role() == Role::Mover) {
                    script.give(&mut game, side, Command::Order { unit, to, turn })?;
                }
            }
            script.give(&mut game, side, Command::EndTurn { turn })?;
        }
        Ok(script)
    }

    fn give(&mut self, game: &mut Wargame, side: Side, command: Command) -> Result<()> {
        let change = match game.apply(side.seat(), command)? {
            Change::Secret => Change::Secret,
            Change::Public => Change::Public,
            Change::Resolved(_) => Change::Resolved(()),
        };
        let request = json!(command).to_string().replace('}', "");
        self.steps.push(Step { seat: side.seat().index(), request, change });
        Ok(())
    }
}
