//! The shipped puzzles, each solved and each failed through the screen.

use std::collections::BTreeSet;
use std::time::Duration;

use wargame_common::wargame::v2::{Action, Plan};
use wargame_common::{duel, wargame};

use super::Driver;
use super::situations::puzzle;
use crate::kit::puzzles;

fn names_of(game: &str) -> Vec<String> {
    puzzles::names().into_iter().filter(|name| name.starts_with(game)).collect()
}

fn wargame_puzzle(name: &str) -> wargame::puzzle::Puzzle {
    wargame::puzzle::Puzzle::read(&puzzles::text(name).unwrap()).unwrap()
}

fn duel_puzzle(name: &str) -> duel::puzzle::Puzzle {
    duel::puzzle::Puzzle::read(&puzzles::text(name).unwrap()).unwrap()
}

fn is_kept_as_solved(driver: &Driver, name: &str) -> bool {
    !driver.fakes.storage.files_under("/data/progress.json").is_empty()
        && driver.fakes.storage.text("/data/progress.json").contains(name)
}

#[test]
fn sixty_and_more_are_proved_and_each_games_go_from_the_easiest_up() {
    let wargame: Vec<_> = names_of("wargame").iter().map(|name| wargame_puzzle(name).difficulty).collect();
    let duel: Vec<_> = names_of("duel").iter().map(|name| duel_puzzle(name).difficulty).collect();
    assert!(wargame.is_sorted() && duel.is_sorted());
    assert!(wargame.len() + duel.len() >= 60 && duel.len() >= 20, "{wargame:?} {duel:?}");
    for name in names_of("duel") {
        let answers = duel_puzzle(&name).solver().answers().unwrap();
        assert!(answers.iter().all(|answer| answer.piece() == answers[0].piece()), "{name} has two cards that win");
    }
}

/// Clicks the answer of a puzzle in which each unit stands in the open, and has another cell for its target.
fn click_answer(ada: &mut Driver, puzzle: &wargame::puzzle::Puzzle) {
    for step in Plan::of(&puzzle.situation, puzzle.side, puzzle.answer.iter().copied()).0.steps() {
        ada.click(&step.event.cells().unwrap().map(|cell| (cell.column, cell.row)));
    }
    ada.press("End turn");
}

/// The first that is answered by shots from the open.
fn plain_puzzle(task: wargame::puzzle::Task) -> (String, wargame::puzzle::Puzzle) {
    let is_plain = |(_, it): &(String, wargame::puzzle::Puzzle)| {
        let position = &it.situation.position;
        let is_shot = |order: &wargame::v2::Order| matches!(order.action, Action::Attack { .. });
        let is_in_the_open = |order: &wargame::v2::Order| position.host(position.unit(order.unit).unwrap()).is_none();
        it.task == task && it.answer.iter().all(|order| is_shot(order) && is_in_the_open(order))
    };
    names_of("wargame").into_iter().map(|name| (name.clone(), wargame_puzzle(&name))).find(is_plain).unwrap()
}

#[test]
fn a_wrong_defence_is_shown_its_refutation_and_a_right_one_is_kept() {
    let (name, defence) = plain_puzzle(wargame::puzzle::Task::Save);
    let mut ada = puzzle(&name);
    ada.sees("Save your headquarters").press("End turn").sees("Not quite").sees("has this reply").sees("Headquarters");
    assert!(!is_kept_as_solved(&ada, &name));
    click_answer(ada.press("Try again"), &defence);
    ada.sees("That holds against every reply");
    assert!(is_kept_as_solved(&ada, &name));
    ada.press("Puzzles").sees("1 of ");
}

#[test]
fn a_puzzle_whose_answer_was_shown_is_not_kept_as_solved() {
    let (name, rout) = plain_puzzle(wargame::puzzle::Task::Win);
    let mut ada = puzzle(&name);
    ada.press("End turn").sees("The game goes on").press("Show an answer").sees("An answer is drawn");
    click_answer(&mut ada, &rout);
    ada.sees("Solved").sees("not counted");
    puzzle("duel-01").press("Hint").does_not_see("An answer: ").press("Show an answer").sees("An answer: ");
    assert!(!is_kept_as_solved(&ada, &name));
}

#[test]
fn at_duel_each_choice_is_right_just_if_the_solver_says_so() {
    use wargame_common::game::{Game, Viewer};
    for name in names_of("duel").iter().step_by(6) {
        let file = duel_puzzle(name);
        let answers = file.solver().answers().unwrap();
        for choice in duel::Position::from(&duel::Duel::start(&file.save).view(Viewer::Spy)).choices() {
            let mut ada = puzzle(name);
            ada.app.act(&crate::games::duel_choice(choice));
            ada.settle().sees(if answers.contains(&choice) {
                "wins against every reply. For"
            } else {
                "keep you from winning"
            });
            assert_eq!(is_kept_as_solved(&ada, name), answers.contains(&choice));
        }
    }
}

#[test]
fn the_puzzle_of_the_day_comes_round_only_after_all_the_others() {
    let days = 0..puzzles::names().len() as u64;
    let seen: BTreeSet<_> = days.map(|day| puzzles::of_day(Duration::from_secs(86_400 * day + 7))).collect();
    assert_eq!(seen.len(), puzzles::names().len());
    Driver::open(&[]).press("Puzzle of the day").sees("Puzzle of the day");
}
