//! Mines puzzles from self-play. `make puzzles` runs it.
//!
//! A position is cut down to the cells about a headquarters or a fight, so that it fits a phone. It is kept if a solver
//! proves an answer, and if few of the plans that a player might try are right.

use std::collections::{BTreeMap, BTreeSet};

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Puzzle, Task, Verdict, search};
use crate::bot::Rng;
use crate::bot::mining::{self, Find};
use crate::game::{Change, Game, Level, Seat, Viewer};
use crate::wargame::bot::{Partner, Style};
use crate::wargame::maps::{GREAT_WAR, SHIPPED};
use crate::wargame::v2::{
    Action, Building, Cell, Conditions, Ground, Order, Plan, Planning, Position, Rules, Save, Setup, Side, Situation,
    Size, Turn, Unit, Wargame,
};

const WINDOW: Size = Size { columns: 11, rows: 9 };
/// So that a browser judges an answer at once.
const MOST_VOLLEYS: usize = 3000;
const MOST_UNITS: usize = 14;
/// How many plans are drawn at random, and the greatest share of them that may be right.
const GUESSES: usize = 200;
const EASIEST: f32 = 0.2;
const WANTED: [(&str, usize); 4] = [("save", 14), ("storm", 8), ("rout", 8), ("destroy", 12)];

/// The part of a situation that lies about a cell.
fn crop(whole: &Situation, middle: Cell) -> Situation {
    let position = &whole.position;
    let Size { columns, rows } = position.size();
    let size = Size { columns: columns.min(WINDOW.columns), rows: rows.min(WINDOW.rows) };
    let left = middle.column.saturating_sub(size.columns / 2).min(columns - size.columns);
    let top = middle.row.saturating_sub(size.rows / 2).min(rows - size.rows);
    let inside = |cell: Cell| {
        Some(Cell::new(cell.column.checked_sub(left)?, cell.row.checked_sub(top)?)).filter(|it| size.contains(*it))
    };
    let terrain = size.cells().filter_map(|cell| position.terrain(Cell::new(cell.column + left, cell.row + top)));
    let ground = Ground::new(position.rules().clone(), size, terrain.collect());
    let units = position.units().iter().filter_map(|unit| Some(Unit { cell: inside(unit.cell)?, ..*unit }));
    let plain = |it: &Building| Some(Building { cell: inside(it.cell)?, points: Default::default(), ..*it });
    let buildings = position.buildings().iter().filter_map(plain).collect();
    Situation {
        name: String::new(),
        position: Position::new(ground, units.collect(), buildings, Default::default()),
        conditions: Conditions { hq_wins: true, turn_limit: None },
        points_to_win: None,
        ..whole.clone()
    }
}

/// Each unit fires at the weakest target that is left, or with `rng` at any, in any sequence.
fn guess(puzzle: &Puzzle, mut rng: Option<&mut Rng>) -> Vec<Order> {
    let mut plan = Plan::new(&puzzle.situation, puzzle.side);
    let mut units: Vec<_> = puzzle.situation.position.army(puzzle.side).collect();
    if let Some(rng) = &mut rng {
        units.shuffle(rng);
    }
    for unit in units {
        let left = puzzle.after(&plan.orders().collect::<Vec<_>>(), &[]).position;
        let targets: Vec<_> = plan.options(unit.id).into_iter().filter_map(|to| left.target_on(to)).collect();
        let target = match &mut rng {
            Some(rng) => targets.choose(rng),
            None => targets.iter().min_by_key(|target| target.life),
        };
        if let Some(target) = target {
            let _a_bunker_may_hide_it = plan.push(Order::new(unit.id, Action::Attack { target: target.id }));
        }
    }
    plan.orders().collect()
}

/// An attacker's puzzle, if every volley can be judged and the obvious ones fail.
fn for_attacker(situation: &Situation, is_siege: bool, rng: &mut Rng) -> Option<(&'static str, Puzzle)> {
    let side = Side::attacker(situation.turn);
    let mut puzzle = Puzzle { situation: situation.clone(), side, task: Task::Save, difficulty: 0, answer: Vec::new() };
    if is_siege && !puzzle.can_be_set() {
        return None;
    }
    let volleys = search::volleys(situation, side).filter(|volleys| volleys.len() <= MOST_VOLLEYS)?;
    let most_kills = volleys.iter().map(|orders| puzzle.kills(orders)).max()?;
    let is_rout = most_kills == situation.position.army(side.enemy()).count();
    let (theme, task) = match most_kills {
        _ if is_siege && !is_rout => ("save", Task::Save),
        _ if is_siege => return None,
        0 | 1 => return None,
        _ if is_rout => ("rout", Task::Win),
        _ => ("destroy", Task::Destroy(most_kills as u16)),
    };
    puzzle.task = task;
    if puzzle.judge(&guess(&puzzle, None)) != Verdict::Wrong(Vec::new()) && !is_siege {
        return None;
    }
    let right = (0..GUESSES).filter(|_| puzzle.judge(&guess(&puzzle, Some(rng))) == Verdict::Right).count();
    let share = (right as f32 + 0.5) / GUESSES as f32;
    if share > EASIEST || puzzle.judge(&guess(&puzzle, None)) == Verdict::Right {
        return None;
    }
    let verdicts: Vec<_> = volleys.iter().map(|orders| puzzle.judge(orders)).collect();
    let answer = volleys.into_iter().zip(&verdicts).find(|(_, verdict)| **verdict == Verdict::Right)?.0;
    puzzle.difficulty = (-7.0 * share.log2() + 6.0 * answer.len() as f32 - 15.0).clamp(1.0, 100.0) as u8;
    puzzle.answer = answer;
    (puzzle.answer.len() > 1 && !verdicts.contains(&Verdict::Undecided)).then_some((theme, puzzle))
}

/// A mover's puzzle, if running straight in does not win it.
fn for_mover(situation: &Situation) -> Option<(&'static str, Puzzle)> {
    let side = Side::attacker(situation.turn).enemy();
    let mut puzzle = Puzzle { situation: situation.clone(), side, task: Task::Win, difficulty: 0, answer: Vec::new() };
    if !search::might_storm(situation, side, &situation.position) {
        return None;
    }
    let replies = search::volleys(situation, side.enemy()).filter(|replies| replies.len() <= MOST_VOLLEYS / 10)?;
    let mut tries = 0;
    let wins = |orders: &[Order]| {
        tries += 1;
        tries < GUESSES && puzzle.judge(orders) == Verdict::Right
    };
    puzzle.answer = search::storm(situation, side, wins)?;
    let goes_in =
        |order: &&Order| matches!(order.action, Action::Move { to, .. } if situation.position.building(to).is_some());
    let helpers = puzzle.answer.len() - puzzle.answer.iter().filter(goes_in).count();
    puzzle.difficulty = (14 * helpers + 3 * puzzle.answer.len() + 3 * replies.len().ilog2() as usize) as u8;
    (helpers > 0).then_some(("storm", puzzle))
}

/// Puzzles are alike if the same types of unit do the same task.
fn likeness(puzzle: &Puzzle) -> String {
    let position = &puzzle.situation.position;
    let kinds = puzzle.answer.iter().filter_map(|order| position.unit(order.unit)).map(|unit| unit.kind);
    let mut codes: Vec<_> = kinds.map(|kind| position.rules().code(kind).to_string()).collect();
    codes.sort();
    format!("{:?} {codes:?}", puzzle.task)
}

fn puzzles_in(whole: &Situation, rng: &mut Rng) -> Vec<(&'static str, Puzzle)> {
    let position = &whole.position;
    let is_fit = |part: &Situation| part.position.units().len() <= MOST_UNITS && part.destruction().is_none();
    let mut found = Vec::new();
    let mover = Side::attacker(whole.turn).enemy();
    let homes = position.buildings().iter().filter(|building| whole.is_prize(mover, building));
    for part in homes.map(|home| crop(whole, home.cell)).filter(is_fit) {
        found.extend(for_attacker(&part, true, rng));
        found.extend(for_mover(&part));
    }
    let part = position.units().choose(rng).map(|unit| crop(whole, unit.cell)).filter(is_fit);
    found.extend(part.and_then(|part| for_attacker(&part, false, rng)));
    found
}

/// One puzzle of each theme at most, from one game.
fn mine_game(seed: u64) -> Vec<Find> {
    let rng = &mut Rng::seed_from_u64(seed);
    let maps: Vec<_> = SHIPPED[..4].iter().chain(&SHIPPED[..3]).chain(&GREAT_WAR[..6]).collect();
    let mut save = Save::read(maps[seed as usize % maps.len()].1, &Rules::classic()).unwrap();
    save.situation.conditions.turn_limit.get_or_insert(Turn(40));
    let position = &save.situation.position;
    let partners = [Partner::Rusher, Partner::Raider, Partner::Brawler].map(|it| Style::of_partner(it, position));
    let mut styles = [Style::of_level(Level::Easy, position), *partners.choose(rng).unwrap()];
    styles.shuffle(rng);
    let mut game = Wargame::start(&Setup::new(save, Planning::AtOnce));
    let mut found = BTreeMap::new();
    while let Some(seat) = Seat::all(2).find(|seat| game.may_act(*seat)) {
        for command in styles[seat.index()].decide(&game.view(Viewer::Player(seat)), rng) {
            if matches!(game.apply(seat, command).unwrap(), Change::Resolved(_)) && game.outcome().is_none() {
                found.extend(puzzles_in(game.situation(), rng));
            }
        }
    }
    let mut answers = BTreeSet::new();
    found.retain(|_, puzzle| answers.insert(format!("{:?}", puzzle.answer)));
    let find = |(theme, puzzle): (_, Puzzle)| Find {
        theme,
        likeness: likeness(&puzzle),
        difficulty: puzzle.difficulty,
        text: puzzle.to_string(),
    };
    found.into_iter().map(find).collect()
}

#[test]
#[ignore = "takes minutes, and rewrites maps/puzzles"]
fn puzzles() {
    mining::write_best("wargame", &WANTED, mine_game);
}
