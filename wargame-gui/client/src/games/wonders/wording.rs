//! The game's things and deeds, in words.

use wargame_common::game::Seat;
use wargame_common::wonders::{
    Act, Bundle, Catalog, Choice, City, Coins, Cost, Deed, Item, Phase, Price, Resource, Sides, Tally, View, Whose,
};

use super::log;
use crate::kit::Table;
use crate::words::{self, named};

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

pub(super) fn coins(coins: Coins) -> String {
    t!("coins", count = coins.0)
}

pub(super) fn amount(resource: Resource, count: u8) -> String {
    t!("amount", resource = resource.to_string(), count = count)
}

pub(super) fn bundle(bundle: Bundle) -> impl Iterator<Item = String> {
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
    t!("counted-in", items = words::either(tally.of.iter().map(item)), cities = cities_key(&tally.cities))
}

pub(super) fn cost(cost: Cost) -> String {
    let parts = (cost.coins > Coins(0)).then(|| coins(cost.coins)).into_iter().chain(bundle(cost.resources));
    if cost == Cost::default() { t!("costs-nothing") } else { t!("costs", list = words::all(parts)) }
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
        (Price::Lacks { missing }, _) => t!("price-lacks-text", list = words::all(bundle(*missing))),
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

/// One of the last turn's deeds in full, with the coins that it moved.
pub(super) fn deed_text(view: &View, table: &Table, done: &Deed) -> String {
    log::by_the_clock(view, table, done).unwrap_or_else(|| deed_with_card(view, table, done, None))
}

/// The same for any deed, with the name of the card that it put face down if that is known.
pub(super) fn deed_with_card(view: &View, table: &Table, done: &Deed, face_down: Option<String>) -> String {
    let what = face_down.clone().unwrap_or_else(|| deed(view, done));
    let mut sentences = vec![match done.act {
        Act::Build => t!("did-build", card = what),
        Act::Chain => t!("did-chain", card = what),
        Act::FreeBuild => t!("did-free", card = what),
        Act::Take => t!("did-take", card = what),
        Act::Copy => t!("did-copy", card = what),
        Act::Sell if face_down.is_some() => t!("did-sell", card = what),
        Act::Stage if face_down.is_some() => t!("did-stage", card = what),
        _ => format!("{what}."),
    }];
    if done.bank > Coins(0) {
        sentences.push(t!("did-pay-bank", coins = coins(done.bank)));
    }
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
