//! The game's things and deeds, in words.

use wargame_common::duel::{
    Bundle, CardId, Choice, Deed, Id, Item, Phase, Position, Price, Resource, SLOTS, Tally, Victory, View, opponent,
};
use wargame_common::game::Seat;

use crate::kit::Table;
use crate::words::{self, named};

/// The Roman numeral of an age from 1 to 3.
pub(super) fn numeral(age: u8) -> String {
    "I".repeat(age.into())
}

pub(super) fn age_title(age: u8) -> String {
    if age == 0 { t!("duel-draft") } else { t!("table-age", age = numeral(age)) }
}

pub(super) fn progress(position: &Position) -> String {
    let age = position.layout.age();
    let left = position.layout.cards_left();
    match position.phase {
        Phase::Over => t!("game-over"),
        Phase::Draft => age_title(age),
        phase => {
            let turn = SLOTS - left + usize::from(matches!(phase, Phase::Cards | Phase::Starter));
            t!("duel-age-turn", age = numeral(age), turn = turn, turns = SLOTS)
        }
    }
}

pub(super) fn coins(count: u16) -> String {
    t!("coins", count = count)
}

pub(super) fn amount(resource: Resource, count: u8) -> String {
    t!("amount", resource = resource.to_string(), count = count)
}

pub(super) fn amounts(bundle: Bundle) -> impl Iterator<Item = String> {
    let units = Resource::ALL.iter().zip(bundle.units()).filter(|(_, count)| *count > 0);
    units.map(|(resource, count)| amount(*resource, count))
}

pub(super) fn cost(bundle: Bundle) -> String {
    let parts = (bundle.coins > 0).then(|| coins(bundle.coins)).into_iter().chain(amounts(bundle));
    if bundle == Bundle::default() { t!("costs-nothing") } else { t!("costs", list = words::all(parts)) }
}

/// What a tally counts, and where.
pub(super) fn counted(tally: &Tally) -> String {
    let item = |item: &Item| match item {
        Item::Card(colour) => t!("item-card", colour = colour.to_string()),
        Item::Wonder => t!("duel-item-wonder"),
        Item::Token => t!("duel-item-token"),
        Item::ThreeCoins => t!("duel-item-coins"),
    };
    t!("duel-counted-in", items = words::either(tally.of.iter().map(item)), city = tally.city.to_string())
}

/// Why something can or cannot be built.
pub(super) fn price_text(price: Price) -> String {
    match price {
        Price::Chain => t!("price-chain-text"),
        Price::TooDear { .. } => t!("price-dear-text", coins = coins(price.total())),
        _ if price.total() == 0 => t!("price-free-text"),
        _ => t!("duel-price-pay-text", coins = coins(price.total())),
    }
}

/// What one seat would pay, in a sentence.
pub(super) fn price_for(price: Price, seat: Seat, table: &Table) -> String {
    let name = table.name(seat);
    match price {
        Price::Chain => t!("duel-for-chain", name = name),
        Price::TooDear { .. } => t!("duel-for-dear", name = name, coins = coins(price.total())),
        _ if price.total() == 0 => t!("duel-for-free", name = name),
        _ => t!("duel-for-pay", name = name, coins = coins(price.total())),
    }
}

/// What taking an accessible card would uncover.
pub(super) fn uncovering(position: &Position, card: CardId) -> String {
    let layout = &position.layout;
    let slots = layout.slot_of(card).into_iter().flat_map(|slot| layout.uncovered_by(slot));
    let cards: Vec<_> = slots.map(|slot| layout.slots()[slot].card()).collect();
    let face_down = cards.iter().filter(|card| card.is_none()).count();
    let unknown = (face_down > 0).then(|| t!("duel-face-down", count = face_down));
    let list = words::all(cards.iter().flatten().map(|card| named(card.name())).chain(unknown));
    if cards.is_empty() { t!("duel-uncovers-nothing") } else { t!("duel-uncovers", list = list) }
}

/// A choice as a bare deed, whoever makes it and whenever.
pub(super) fn choice(choice: Choice, table: &Table) -> String {
    let name = choice.piece().map(|piece| named(piece.name())).unwrap_or_default();
    match choice {
        Choice::Draft { .. } | Choice::Token { .. } => t!("duel-choice-take", name = name),
        Choice::Build { .. } | Choice::Revive { .. } => t!("choice-build", card = name),
        Choice::Discard { .. } => t!("duel-choice-discard", card = name),
        Choice::Wonder { wonder, .. } => t!("duel-choice-wonder", wonder = named(wonder.name()), card = name),
        Choice::Destroy { .. } => t!("duel-choice-raze", card = name),
        Choice::Starter { seat } => t!("duel-choice-starter", name = table.name(seat)),
    }
}

/// A choice that has been made, with who made it.
pub(super) fn done(round: u32, seat: Seat, choice: Choice, table: &Table) -> String {
    let name = choice.piece().map(|piece| named(piece.name())).unwrap_or_default();
    let deed = match choice {
        Choice::Draft { .. } | Choice::Token { .. } => t!("duel-did-take", name = name),
        Choice::Build { .. } => t!("did-build", card = name),
        Choice::Revive { .. } => t!("did-take", card = name),
        Choice::Discard { .. } => t!("duel-did-discard", card = name),
        Choice::Wonder { wonder, .. } => t!("duel-did-wonder", wonder = named(wonder.name()), card = name),
        Choice::Destroy { .. } => t!("duel-did-raze", card = name),
        Choice::Starter { seat } => t!("duel-did-starter", name = table.name(seat)),
    };
    let deed = if table.was_clock(round, seat) { t!("by-the-clock", deed = deed) } else { deed };
    t!("log-deed", name = table.name(seat), deed = deed)
}

/// The same with the coins and the pawn that it moved.
pub(super) fn deed(deed: &Deed, table: &Table) -> String {
    let other = table.name(opponent(deed.seat));
    let to_bank = deed.price.map_or(0, Price::total).saturating_sub(deed.to_opponent);
    let sentences = [
        Some(done(deed.round, deed.seat, deed.choice, table)),
        (deed.price == Some(Price::Chain)).then(|| t!("duel-did-chain")),
        (to_bank > 0).then(|| t!("did-pay-bank", coins = coins(to_bank))),
        (deed.to_opponent > 0).then(|| t!("did-pay", coins = coins(deed.to_opponent), name = other.as_str())),
        (deed.earned > 0).then(|| t!("did-earn", coins = coins(deed.earned))),
        (deed.steps > 0).then(|| t!("duel-did-advance", count = deed.steps)),
        (deed.looted > 0).then(|| t!("duel-did-loot", coins = coins(deed.looted), name = other.as_str())),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Who has won and how, in a sentence.
pub(super) fn verdict(view: &View, table: &Table) -> String {
    let winner = match view.winners[..] {
        [] => return t!("result-draw"),
        [winner] => winner,
        _ => return t!("duel-win-shared", points = view.scores[0].total()),
    };
    let name = table.name(winner);
    let [points, other] = [winner, opponent(winner)].map(|seat| view.scores[seat.index()].total());
    match view.victory {
        Some(Victory::Military) => t!("duel-win-military", name = name),
        Some(Victory::Science) => t!("duel-win-science", name = name),
        Some(Victory::Civilian) if points == other => t!("duel-win-blue", name = name, points = points),
        Some(Victory::Civilian) => t!("duel-win-points", name = name, points = points, other = other),
        _ => t!("duel-win-forfeit", name = name, other = table.name(opponent(winner))),
    }
}

/// The victories that a seat is one step from.
pub(super) fn warnings(position: &Position, seat: Seat, table: &Table) -> Vec<String> {
    let military = position.is_near_capital(seat).then(|| t!("duel-near-military", name = table.name(seat)));
    let science = position.is_near_discovery(seat).then(|| t!("duel-near-science", name = table.name(seat)));
    military.into_iter().chain(science).collect()
}
