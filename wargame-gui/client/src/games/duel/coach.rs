//! Why the computer's choice is a good one, in a line: the weightiest thing that it does.

use wargame_common::duel::{
    CAPITAL, CardId, Choice, Effects, Id, LOOTING, Piece, Position, Price, SYMBOLS_TO_WIN, opponent,
};
use wargame_common::game::Seat;

use super::wording;
use crate::words::{self, named};

pub(super) fn reason(position: &Position, choice: Choice) -> String {
    let seat = position.chooser;
    let city = position.city(seat);
    let (gives, shields) = match choice {
        Choice::Build { card } | Choice::Revive { card } => (&card.card().gives, city.shields_of(card)),
        Choice::Wonder { wonder, .. } => (&wonder.wonder().gives, wonder.wonder().gives.shields),
        Choice::Token { token } => (&token.token().gives, 0),
        Choice::Draft { wonder } if wonder.wonder().gives.replay => return t!("coach-replay"),
        Choice::Draft { wonder } => return benefit(position, &wonder.wonder().gives, 0),
        Choice::Discard { card } if would_lose_to(position, card) => return t!("coach-blocks"),
        Choice::Discard { .. } => return t!("coach-discard", coins = wording::coins(city.income())),
        Choice::Destroy { .. } => return t!("coach-raze"),
        Choice::Starter { seat: starter } if starter == seat => return t!("coach-begin"),
        Choice::Starter { .. } => return t!("coach-wait"),
    };
    let is_from_layout = matches!(choice, Choice::Build { .. } | Choice::Wonder { .. });
    match choice.piece() {
        _ if wins(position, seat, gives, shields) => t!("coach-wins"),
        Some(Piece::Card(card)) if is_from_layout && would_lose_to(position, card) => t!("coach-blocks"),
        _ if position.price_of(choice) == Some(Price::Chain) => t!("coach-chain"),
        _ => benefit(position, gives, shields),
    }
}

fn wins(position: &Position, seat: Seat, gives: &Effects, shields: u8) -> bool {
    let city = position.city(seat);
    let is_last_symbol =
        gives.science.is_some_and(|symbol| city.copies_of(symbol) == 0 && city.symbols() + 1 == SYMBOLS_TO_WIN);
    is_last_symbol || position.lead(seat) + shields as i8 >= CAPITAL
}

/// Whether the opponent could build this card, and win by it.
fn would_lose_to(position: &Position, card: CardId) -> bool {
    let other = opponent(position.chooser);
    position.card_price(other, card).is_affordable()
        && wins(position, other, &card.card().gives, position.city(other).shields_of(card))
}

fn benefit(position: &Position, gives: &Effects, shields: u8) -> String {
    let seat = position.chooser;
    let city = position.city(seat);
    let lead = position.lead(seat);
    let mut looting = LOOTING.into_iter().zip(position.city(opponent(seat)).looting);
    let loots = looting.any(|((depth, _), is_to_come)| is_to_come && lead + shields as i8 >= depth);
    let made = words::all(wording::amounts(gives.makes));
    let needs_it = |cost: [u8; 5]| cost.into_iter().zip(gives.makes.units()).any(|(needed, made)| needed.min(made) > 0);
    let points = position.points_of(seat, gives);
    match (gives.science, city.unbuilt.iter().find(|id| needs_it(id.wonder().cost.units()))) {
        (Some(symbol), _) if city.copies_of(symbol) > 0 && !position.tokens.is_empty() => t!("coach-pair"),
        (Some(symbol), _) if city.copies_of(symbol) == 0 => t!("coach-symbol", count = (city.symbols() + 1)),
        _ if shields > 0 && loots => t!("coach-loot"),
        _ if shields > 0 && lead < 0 => t!("coach-push-back"),
        _ if shields > 0 => t!("coach-lead"),
        (_, Some(wonder)) => t!("coach-makes-for", list = made, wonder = named(wonder.name())),
        _ if !made.is_empty() => t!("coach-makes", list = made),
        _ if gives.replay => t!("coach-replay"),
        _ if gives.one_of.is_some() || !gives.cheap.is_empty() => t!("coach-cheaper"),
        _ if gives.destroys.is_some() => t!("coach-raze"),
        _ if gives.revives || gives.draws_tokens => t!("coach-gift"),
        _ if points > 0 => t!("coach-points", count = points),
        _ if gives.coins > 0 => t!("coach-coins", coins = wording::coins(gives.coins)),
        _ => t!("coach-lasting"),
    }
}
