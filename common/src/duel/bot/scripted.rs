//! Sparring partners that each follow one plan, whatever the opponent does. They share nothing with the heuristic.

use crate::duel::{Choice, Colour, Effects, Position};

/// What a scripted player goes for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Cards and wonders with points.
    Points,
    /// The opponent's capital.
    Shields,
    /// Six symbols.
    Science,
}

/// The choice that serves the aim best. Failing that it takes resources while they are of use, and then points.
pub fn by_script(position: &Position, aim: Aim) -> Option<Choice> {
    position.choices().into_iter().rev().max_by_key(|choice| appeal(position, *choice, aim))
}

fn appeal(position: &Position, choice: Choice, aim: Aim) -> i32 {
    let gives = match choice {
        Choice::Build { card } | Choice::Revive { card } => &card.card().gives,
        Choice::Draft { wonder } | Choice::Wonder { wonder, .. } => &wonder.wonder().gives,
        Choice::Token { token } => &token.token().gives,
        Choice::Discard { .. } => return position.city(position.chooser).income().into(),
        Choice::Destroy { .. } | Choice::Starter { .. } => return 0,
    };
    let is_producer = matches!(choice, Choice::Build { card } if card.card().colour <= Colour::Yellow);
    let groundwork = if is_producer && position.layout.age() < 3 { 9 } else { 0 };
    let points = i32::from(position.points_of(position.chooser, gives));
    let price = position.price_of(choice).map_or(0, |price| price.total().into());
    20 * progress(position, gives, aim) + groundwork + 2 * points + i32::from(gives.coins) + 4 * i32::from(gives.replay)
        - price
}

/// How many steps towards the aim these effects are.
fn progress(position: &Position, gives: &Effects, aim: Aim) -> i32 {
    let city = position.city(position.chooser);
    match (aim, gives.science) {
        (Aim::Points, _) => i32::from(position.points_of(position.chooser, gives)) / 4,
        (Aim::Shields, _) => i32::from(gives.shields + 3 * gives.red_shields),
        (Aim::Science, Some(symbol)) => 1 + i32::from(city.copies_of(symbol) == 0),
        (Aim::Science, None) => i32::from(gives.draws_tokens || gives.revives),
    }
}
