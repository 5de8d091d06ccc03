//! Reads the header lines that make a board a mission: `mission`, `goal` and `arrival`.

use std::sync::Arc;

use super::headers::Headers;
use super::lines::Field;
use crate::fault::{Faults, excerpt, problem};
use crate::game::Seat;
use crate::wargame::v2::{Arrival, Cell, Goal, Mission, Position, Side, Turn, UnitId};

const GOAL_FORMS: &str = "win | take CELLS | hold CELLS | escort ID to CELLS | reach NUMBER at CELLS";
const ARRIVAL_FORM: &str = "TURN TYPE SIDE COLUMN ROW";
const MAX_TAG_LENGTH: usize = 100;
pub(in crate::wargame) const MAX_ARRIVALS: usize = 200;

fn cells(numbers: &[&str]) -> Option<Vec<Cell>> {
    let (pairs, []) = numbers.as_chunks() else { return None };
    let cells = pairs.iter().map(|[column, row]| Some(Cell::new(column.parse().ok()?, row.parse().ok()?)));
    (1..=Goal::MAX_CELLS).contains(&pairs.len()).then(|| cells.collect())?
}

fn parse_goal(words: &[&str]) -> Option<Goal> {
    Some(match words {
        ["win"] => Goal::Win,
        ["take", rest @ ..] => Goal::Take(cells(rest)?),
        ["hold", rest @ ..] => Goal::Hold(cells(rest)?),
        ["escort", ward, "to", rest @ ..] => Goal::Escort(UnitId(ward.parse().ok()?), cells(rest)?),
        ["reach", count, "at", rest @ ..] => Goal::Reach(count.parse().ok().filter(|count| *count > 0)?, cells(rest)?),
        _ => return None,
    })
}

fn parse_arrival(words: &[&str], position: &Position) -> Option<Arrival> {
    let [turn, code, seat, column, row] = words else { return None };
    let turn = Turn(turn.parse().ok()?);
    let kind = position.rules().unit_kind(code.parse().ok()?)?;
    let at = Cell::new(column.parse().ok()?, row.parse().ok()?);
    position.size().contains(at).then_some(Arrival { turn, kind, side: Side::of(Seat(seat.parse().ok()?))?, at })
}

/// Reads a header by its words, or notes that it has none of the `expected` forms.
fn by_words<T>(
    key: &str,
    field: &Field,
    expected: &str,
    parse: impl Fn(&[&str]) -> Option<T>,
    faults: &mut Faults,
) -> Option<T> {
    let text = field.text.to_lowercase();
    let words: Vec<_> = text.split_whitespace().collect();
    let problem = || problem!(BadValue, key = key, found = excerpt(&field.text), expected = expected);
    faults.note(field.place, parse(&words).ok_or_else(problem))
}

/// The mission, if any of its lines is there. Without a `goal`, that is to win.
pub(super) fn read(headers: &Headers, position: &Position, faults: &mut Faults) -> Option<Arc<Mission>> {
    let [tag, goal] = ["mission", "goal"].map(|key| headers.single.get(key));
    if tag.is_none() && goal.is_none() && headers.arrivals.is_empty() {
        return None;
    }
    let fitting_goal = |words: &[&str]| parse_goal(words).filter(|goal| goal.stray_cell(position).is_none());
    let goal = goal.and_then(|field| by_words("goal", field, GOAL_FORMS, fitting_goal, faults)).unwrap_or(Goal::Win);
    let plain_tag = |words: &[&str]| {
        let tag = words.join(" ");
        let is_plain = tag.chars().all(|letter| letter.is_ascii_alphanumeric() || " -".contains(letter));
        (is_plain && tag.len() <= MAX_TAG_LENGTH).then_some(tag)
    };
    let tag = tag.and_then(|field| by_words("mission", field, "CAMPAIGN MISSION LEVEL", plain_tag, faults));
    if let Some(extra) = headers.arrivals.get(MAX_ARRIVALS) {
        let found = headers.arrivals.len();
        faults.add(extra.place, problem!(BadNumber, key = "arrival", found = found, min = 0, max = MAX_ARRIVALS));
    }
    let arrival = |field| by_words("arrival", field, ARRIVAL_FORM, |words| parse_arrival(words, position), faults);
    let arrivals = headers.arrivals.iter().take(MAX_ARRIVALS).filter_map(arrival).collect();
    Some(Mission { tag: tag.unwrap_or_default(), goal, arrivals }.into())
}
