//! The game's things and deeds, in words.

use wargame_common::game::Seat;
use wargame_common::wonders::{
    Act, Bundle, CardId, CardSet, Catalog, Choice, City, Coins, Cost, Deed, Item, Phase, Price, Resource, Sides, Tally,
    View, Whose,
};

use super::icons::Legend;
use crate::kit::Table;
use crate::words::named;

pub(super) fn progress(view: &View) -> String {
    match view.phase {
        Phase::Over => t!("game-over"),
        Phase::Sides => t!("before-age"),
        Phase::SeventhCard => t!("age-seventh", age = view.age.to_string()),
        _ => t!("age-turn", age = view.age.to_string(), turn = view.turn, turns = view.variant.turns()),
    }
}

pub(super) fn sides_label(sides: Sides) -> String {
    match sides {
        Sides::Random => t!("sides-random"),
        Sides::Choice => t!("sides-choice"),
        Sides::A => t!("sides-all", side = "A"),
        Sides::B => t!("sides-all", side = "B"),
    }
}

/// With a true minus sign.
pub(super) fn signed(number: i32) -> String {
    number.to_string().replace('-', "−")
}

pub(super) fn coins(coins: Coins) -> String {
    t!("coins", count = coins.0)
}

pub(super) fn amount(resource: Resource, count: u8) -> String {
    t!("amount", resource = resource.to_string(), count = count)
}

fn joined(items: impl Iterator<Item = String>, last_pair: fn(String, String) -> String) -> String {
    let mut items: Vec<_> = items.collect();
    match items.pop() {
        Some(last) if !items.is_empty() => last_pair(items.join(", "), last),
        last => last.unwrap_or_default(),
    }
}

pub(super) fn all(items: impl Iterator<Item = String>) -> String {
    joined(items, |first, last| t!("list-and", first = first, last = last))
}

pub(super) fn either(items: impl Iterator<Item = String>) -> String {
    joined(items, |first, last| t!("list-or", first = first, last = last))
}

fn bundle(bundle: Bundle) -> impl Iterator<Item = String> {
    bundle.amounts().map(|(resource, count)| amount(resource, count))
}

/// Names some cities for a message's selector.
pub(super) fn cities_key(cities: &[Whose]) -> String {
    let present = [Whose::Left, Whose::Own, Whose::Right].into_iter().filter(|whose| cities.contains(whose));
    present.map(|whose| whose.to_string()).collect::<Vec<_>>().join("-")
}

/// What a tally counts, and where.
pub(super) fn counted(tally: &Tally) -> String {
    let item = |item: &Item| match item {
        Item::Card(colour) => t!("item-card", colour = colour.to_string()),
        Item::Stage => t!("item-stage"),
        Item::Defeat => t!("item-defeat"),
    };
    t!("counted-in", items = either(tally.of.iter().map(item)), cities = cities_key(&tally.cities))
}

pub(super) fn cost(cost: Cost) -> String {
    let parts = (cost.coins > Coins(0)).then(|| coins(cost.coins)).into_iter().chain(bundle(cost.resources));
    if cost == Cost::default() { t!("costs-nothing") } else { t!("costs", list = all(parts)) }
}

pub(super) fn names(catalog: &Catalog, cards: CardSet) -> impl Iterator<Item = String> {
    cards.iter().map(|card| named(&catalog[card].name))
}

/// A card's name and kind, then all that is on it.
pub(super) fn card(catalog: &Catalog, id: CardId) -> Vec<String> {
    let card = &catalog[id];
    let mut lines = vec![format!("{}  ·  {}", named(&card.name), t!("card-kind", colour = card.colour.to_string()))];
    lines.extend(Legend::effects(&card.gives).into_iter().map(|legend| legend.words));
    lines.push(cost(card.cost));
    let from = catalog.chained_from(id);
    let to = catalog.chained_to(id);
    if !from.is_empty() {
        lines.push(t!("chain-from", list = either(names(catalog, from))));
    }
    if !to.is_empty() {
        lines.push(t!("chain-to", list = all(names(catalog, to))));
    }
    lines
}

pub(super) fn wonder(catalog: &Catalog, city: &City, phase: Phase) -> String {
    let name = named(&catalog[city.board].name);
    if phase == Phase::Sides { name } else { t!("wonder-side", name = name, side = city.side.to_string()) }
}

/// Why a card, or else the next stage, can or cannot be built.
pub(super) fn price(price: &Price, is_stage: bool) -> String {
    match (price, price.cheapest()) {
        (Price::Chain, _) => t!("price-chain-text"),
        (_, Some(Coins(0))) => t!("price-free-text"),
        (_, Some(least)) => t!("price-pay-text", coins = coins(least)),
        (Price::TooDear { price }, _) => t!("price-dear-text", coins = coins(*price)),
        (Price::Lacks { missing }, _) => t!("price-lacks-text", list = all(bundle(*missing))),
        _ if is_stage => t!("refused-wonder_complete"),
        _ => t!("refused-already_built"),
    }
}

/// A deed in a few words.
pub(super) fn deed(view: &View, deed: &Deed) -> String {
    match (deed.act, deed.card) {
        (_, Some(card)) => named(&view.catalog[card].name),
        (Act::Stage, _) => t!("deed-stage"),
        (Act::Side, _) => t!("side-title", side = view.cities[deed.seat.index()].side.to_string()),
        (Act::Decline, _) => t!("deed-decline"),
        _ => t!("deed-sell"),
    }
}

/// A deed in full, with the coins that it moved.
pub(super) fn deed_text(view: &View, table: &Table, done: &Deed) -> String {
    let what = deed(view, done);
    let mut sentences = vec![match done.act {
        Act::Build => t!("did-build", card = what),
        Act::Chain => t!("did-chain", card = what),
        Act::FreeBuild => t!("did-free", card = what),
        Act::Take => t!("did-take", card = what),
        Act::Copy => t!("did-copy", card = what),
        _ => format!("{what}."),
    }];
    for (whose, paid) in [(Whose::Left, done.paid.left), (Whose::Right, done.paid.right)] {
        let seller = || table.name(whose.seat(done.seat, view.players()));
        if paid > Coins(0) {
            sentences.push(t!("did-pay", coins = coins(paid), name = seller()));
        }
    }
    if done.earned > Coins(0) {
        sentences.push(t!("did-earn", coins = coins(done.earned)));
    }
    sentences.join(" ")
}

/// What the last turn did to one seat.
pub(super) fn last_turn(view: &View, table: &Table, seat: Seat) -> Option<String> {
    let told = |done: &Deed| {
        let paid =
            |whose: Whose, paid: Coins| if whose.seat(done.seat, view.players()) == seat { paid } else { Coins(0) };
        match paid(Whose::Left, done.paid.left) + paid(Whose::Right, done.paid.right) {
            _ if done.seat == seat => Some((0, deed_text(view, table, done))),
            Coins(0) => None,
            received => Some((1, t!("did-receive", name = table.name(done.seat), coins = coins(received)))),
        }
    };
    let mut sentences: Vec<_> = view.last.iter().filter_map(told).collect();
    sentences.sort_by_key(|(rank, _)| *rank);
    let text = sentences.into_iter().map(|(_, sentence)| sentence).collect::<Vec<_>>().join(" ");
    (!text.is_empty()).then(|| t!("last-turn", text = text))
}

/// What a player has chosen and may yet change.
pub(super) fn choice(catalog: &Catalog, choice: Choice) -> String {
    let card = choice.card().map(|card| named(&catalog[card].name)).unwrap_or_default();
    match choice {
        Choice::Side { side } => t!("will-side", side = side.to_string()),
        Choice::Stage { .. } => t!("will-stage", card = card),
        Choice::Sell { .. } => t!("will-sell", card = card),
        _ => t!("will-build", card = card),
    }
}

/// A choice as a bare deed, whoever makes it and whenever.
pub(super) fn deed_of(catalog: &Catalog, choice: Choice) -> String {
    let card = choice.card().map(|card| named(&catalog[card].name)).unwrap_or_default();
    match choice {
        Choice::Side { side } => t!("play-side", side = side.to_string()),
        Choice::Stage { .. } => t!("choice-stage", card = card),
        Choice::Sell { .. } => t!("choice-sell", card = card),
        Choice::FreeBuild { .. } => t!("choice-power", card = card),
        Choice::Copy { .. } => t!("choice-copy", card = card),
        Choice::Decline => t!("take-nothing"),
        _ => t!("choice-build", card = card),
    }
}

/// What a seat is called when its player gave no name.
pub(super) fn unnamed(seat: Seat, is_bot: bool) -> String {
    if is_bot { t!("computer-seat", seat = seat.0) } else { t!("player-seat", seat = seat.0) }
}
