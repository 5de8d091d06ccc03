//! What stands beside the hand: what the round asks for, and the buttons that answer it.

use wargame_common::wonders::{CardId, Choice, Coins, Own, Payment, Phase, Price, SALE, Whose};

use super::hand::PAGE;
use super::state::{Purchase, Sheet, TableState};
use super::{Press, legends, sheets, wording};
use crate::kit::cards::icons::{self, Icon};
use crate::kit::{Intent, Table, next_game_button};
use crate::ui::palette::{GOLD, GOOD, HOVER, MUTED, PANEL, RAISED, TEXT};
use crate::ui::{Action, Align, Button, FINGER, Key, Look, Rect, Scene, Style};
use crate::words::{self, named};

pub(super) const WIDTH: i32 = 284;
const WAYS_SHOWN: usize = 4;
const TEXT_STYLE: Style = Style { size: 13, ..Style::BODY };

fn choose(choice: Choice) -> Action {
    Action::new(Press::Choose(choice))
}

/// Takes a button's place off the bottom.
fn slot(scene: &Scene, area: &mut Rect) -> Rect {
    let place = area.cut_bottom(scene.target(33));
    area.cut_bottom(4);
    place
}

fn title(scene: &mut Scene, area: &mut Rect, text: &str) {
    scene.announce(text);
    scene.text(area.cut_top(24), text, Style::STRONG.sized(15).coloured(GOLD));
}

fn brief(scene: &mut Scene, mut area: Rect, heading: &str, text: &str) {
    title(scene, &mut area, heading);
    scene.paragraph(&mut area, text, TEXT_STYLE);
}

pub(super) fn draw(scene: &mut Scene, rect: Rect, state: &TableState, table: &Table) {
    scene.fill(rect, PANEL, 10);
    let mut area = rect.inset(12, 8);
    let view = &state.view;
    let picked = state.picked.and_then(|rank| Some((rank, *state.shelf().get(rank)?)));
    if picked.is_some() {
        scene.on_escape = Some(Action::new(Intent::Deselect));
    }
    match (state.chooser(), view.phase, picked) {
        _ if state.is_replayed => draw_past_choice(scene, area, state, table),
        (_, Phase::Over, _) if state.awaits_verdict() => {}
        (_, Phase::Over, _) => {
            if let Some(button) = next_game_button(table, state.seat()) {
                scene.button(slot(scene, &mut area), button);
            }
            scene.button(slot(scene, &mut area), Button::plain(t!("final-scores"), Press::Open(Sheet::Scores)));
            title(scene, &mut area, &t!("game-over"));
            scene.paragraph(&mut area, &sheets::verdict(state, table), TEXT_STYLE);
        }
        (None, ..) if state.seat().is_none() => brief(scene, area, &t!("watching"), &t!("watching-wonders")),
        (None, ..) if state.has_forfeited() => brief(scene, area, &t!("resigned"), &t!("refused-seat_forfeited")),
        (None, phase, _) => {
            let name = words::all(view.asked.iter().map(|seat| table.name(*seat)));
            brief(scene, area, &t!("power-title"), &t!("power-waits", name = name, phase = format!("{phase:?}")));
        }
        (Some(own), Phase::Discards, _) => draw_pile(scene, area, state, own, picked.map(|(_, card)| card)),
        (Some(_), Phase::Guild, _) => {
            let copy = picked.map(|(_, card)| choose(Choice::Copy { card }));
            scene.bind(Key::Letter('b'), copy.clone());
            scene.button(slot(scene, &mut area), Button { label: t!("copy-guild"), action: copy, look: Look::Primary });
            brief(scene, area, &t!("prompt-guild"), &t!("prompt-guild-text"));
        }
        (Some(own), _, Some((rank, card))) => match state.paying {
            Some((purchase, page)) => {
                draw_ways(scene, area, (state, table), purchase, price(own, rank, purchase), card, page)
            }
            None => draw_uses(scene, area, state, own, rank),
        },
        (Some(Own { chosen: Some(choice), .. }), ..) => {
            if let Some(button) = table.onward_button() {
                scene.button(slot(scene, &mut area), button);
            }
            let title = if table.was_clock(view.round, state.centre()) {
                t!("chosen-by-the-clock")
            } else {
                t!("chosen-title")
            };
            scene.text(area.cut_top(24), &title, Style::STRONG.sized(15).coloured(GOOD));
            scene.paragraph(&mut area, &wording::choice(&view.catalog, *choice), TEXT_STYLE);
            area.cut_top(8);
            scene.paragraph(&mut area, &t!("chosen-text"), TEXT_STYLE.coloured(MUTED));
        }
        (_, Phase::Sides, _) => brief(scene, area, &t!("prompt-side"), &t!("prompt-side-text")),
        (_, Phase::SeventhCard, _) => brief(scene, area, &t!("prompt-seventh"), &t!("prompt-seventh-text")),
        (Some(own), ..) => {
            title(scene, &mut area, &t!("prompt-card"));
            let is_last = view.turn == view.variant.turns();
            let rest = if is_last {
                t!("prompt-last")
            } else {
                t!("prompt-rest", name = table.name(view.age.passes_to().seat(own.seat, view.players())))
            };
            scene.paragraph(&mut area, &format!("{} {rest}", t!("prompt-card-text")), TEXT_STYLE);
            area.cut_top(8);
            let hint = if own.free_build { t!("prompt-free-build") } else { t!("prompt-hover") };
            if own.free_build || scene.paragraph_height(&hint, area.w, TEXT_STYLE) <= area.h {
                scene.paragraph(&mut area, &hint, TEXT_STYLE.coloured(if own.free_build { GOOD } else { MUTED }));
            }
        }
    }
}

fn draw_past_choice(scene: &mut Scene, mut area: Rect, state: &TableState, table: &Table) {
    scene.button(slot(scene, &mut area), Button::plain(t!("scores"), Press::Open(Sheet::Scores)));
    let deed = match state.secrets().and_then(|own| own.chosen) {
        _ if state.view.phase == Phase::Over => {
            return brief(scene, area, &t!("game-over"), &sheets::verdict(state, table));
        }
        Some(choice) => wording::deed_of(&state.view.catalog, choice),
        None => t!("film-no-choice"),
    };
    scene.paragraph(&mut area.cut_bottom(63), &t!("film-other-hands"), TEXT_STYLE.coloured(MUTED));
    brief(scene, area, &table.name(state.centre()), &deed);
}

fn price(own: &Own, rank: usize, purchase: Purchase) -> &Price {
    if purchase == Purchase::Stage { &own.stage } else { &own.hand[rank].price }
}

fn purchase_of(purchase: Purchase, card: CardId, pay: Option<Payment>) -> Action {
    choose(if purchase == Purchase::Stage { Choice::Stage { card, pay } } else { Choice::Build { card, pay } })
}

fn has_free_build(own: &Own, price: &Price) -> bool {
    own.free_build && *price != Price::Built && price.cheapest() != Some(Coins(0))
}

/// How tall the panel is on a phone, where it is only as large as what it holds.
pub(super) fn compact_height(state: &TableState) -> i32 {
    const MARGINS: i32 = 12;
    const SLOT: i32 = FINGER + 4;
    let picked =
        state.chooser().zip(state.picked).filter(|_| !matches!(state.view.phase, Phase::Discards | Phase::Guild));
    let rows = match (picked, state.paying) {
        (Some((own, rank)), Some((purchase, _))) => match price(own, rank, purchase) {
            Price::Pay { ways, .. } => ways.len().min(WAYS_SHOWN) as i32 + 2,
            _ => 0,
        },
        (Some((own, rank)), None) => 3 + i32::from(has_free_build(own, &own.hand[rank].price)),
        (None, _) if state.view.phase == Phase::Discards && state.chooser().is_some() => 5,
        (None, _) if state.is_replayed || matches!(state.view.phase, Phase::Over | Phase::Guild) => 4,
        (None, _) => 3,
    };
    MARGINS + rows * SLOT
}

/// The three uses of a card of the hand.
fn draw_uses(scene: &mut Scene, mut area: Rect, state: &TableState, own: &Own, rank: usize) {
    let card = own.hand[rank].card;
    let catalog = &state.view.catalog;
    let place = slot(scene, &mut area);
    // The use that is advised stands out, and else the building.
    let advised = state.advised.filter(|_| state.is_advised(card));
    let look = |is_best| if is_best { Button::primary } else { Button::plain };
    let is_sale_best = matches!(advised, Some(Choice::Sell { .. }));
    let is_stage_best = matches!(advised, Some(Choice::Stage { .. }));
    scene
        .button(place, look(is_sale_best)(t!("use-sell", coins = wording::coins(SALE)), choose(Choice::Sell { card })));
    scene.tip(place, || vec![t!("use-sell-text")]);
    scene.bind(Key::Letter('s'), choose(Choice::Sell { card }));
    for purchase in [Purchase::Stage, Purchase::Card] {
        let price = price(own, rank, purchase);
        let is_stage = purchase == Purchase::Stage;
        let place = slot(scene, &mut area);
        let has_ways = matches!(price, Price::Pay { ways, .. } if ways.len() > 1);
        let action =
            if has_ways { Action::new(Press::Pay(Some((purchase, 0)))) } else { purchase_of(purchase, card, None) };
        let verb = if is_stage { t!("use-stage") } else { t!("use-build") };
        let label = match price.cheapest() {
            None => verb,
            Some(Coins(0)) => t!("use-free", verb = verb),
            Some(least) => {
                t!("use-for", verb = verb, coins = wording::coins(least)) + if has_ways { "…" } else { "" }
            }
        };
        let button = look(!is_sale_best && is_stage == is_stage_best)(label, action);
        let button = button.only_if(price.cheapest().is_some());
        scene.bind(Key::Letter(if is_stage { 'w' } else { 'b' }), button.action.clone());
        scene.button(place, button);
        let what = (is_stage && *price != Price::Built).then(|| t!("use-stage-text"));
        scene.tip(place, || {
            vec![what.into_iter().chain([wording::price(price, is_stage)]).collect::<Vec<_>>().join(" ")]
        });
    }
    let price = &own.hand[rank].price;
    if has_free_build(own, price) {
        let place = slot(scene, &mut area);
        scene.button(place, Button::plain(t!("use-power"), choose(Choice::FreeBuild { card })));
        scene.tip(place, || vec![t!("gives-power", power = "free_build")]);
    }
    if scene.is_compact {
        return;
    }
    title(scene, &mut area, &named(&catalog[card].name));
    let effects = icons::in_words(&legends::effects(&catalog[card].gives));
    let fits = |style: &Style| scene.paragraph_height(&effects, area.w, *style) <= area.h;
    // What does not fit is on the card, and in its tip.
    if let Some(style) = [TEXT_STYLE, TEXT_STYLE.sized(11)].into_iter().find(fits) {
        scene.paragraph(&mut area, &effects, style);
    }
}

/// Whom to pay, when there is more than one way.
fn draw_ways(
    scene: &mut Scene,
    mut area: Rect,
    (state, table): (&TableState, &Table),
    purchase: Purchase,
    price: &Price,
    card: CardId,
    page: usize,
) {
    let Price::Pay { ways, .. } = price else { return };
    let mut foot = area.cut_bottom(scene.target(28));
    let pages = ways.len().div_ceil(WAYS_SHOWN);
    let back = Press::Pay(None);
    scene.button(foot.cut_left(90), Button::plain(t!("back"), back));
    scene.on_escape = Some(Action::new(back));
    scene.pager(foot.cut_right(if scene.is_compact { 150 } else { 130 }), page, pages, |page| {
        Action::new(Press::Pay(Some((purchase, page))))
    });
    let bought = if purchase == Purchase::Stage { t!("next-stage") } else { named(&state.view.catalog[card].name) };
    scene.text(area.cut_top(16), &bought, Style::SMALL);
    title(scene, &mut area, &t!("pay-title"));
    let names = [Whose::Left, Whose::Right].map(|whose| table.name(whose.seat(state.centre(), state.view.players())));
    for (digit, way) in ('1'..).zip(ways.iter().skip(page * WAYS_SHOWN).take(WAYS_SHOWN)) {
        scene.bind(Key::Letter(digit), purchase_of(purchase, card, Some(*way)));
        let row = area.cut_top(scene.target(28) + 2).inset(0, 1);
        let shares = names.iter().zip([way.left, way.right]).filter(|(_, coins)| *coins > Coins(0));
        let words =
            words::all(shares.map(|(name, coins)| t!("pay-to", coins = wording::coins(coins), name = name.as_str())));
        scene.fill(row, if scene.is_hovered(row) { HOVER } else { RAISED }, 6);
        scene.spot(row, &words, Some(purchase_of(purchase, card, Some(*way))));
        scene.tip(row, || vec![words]);
        let mut left = row.inset(6, 0);
        let half = (row.w - 12) / 2;
        let mut right = left.cut_right(half);
        for (coin, place, name, coins, align) in [
            (left.cut_left(26), left, &names[0], way.left, Align::Left),
            (right.cut_right(26), right, &names[1], way.right, Align::Right),
        ] {
            if coins > Coins(0) {
                Icon::Coins(coins.0).draw(scene, coin, 24, TEXT);
                scene.text(place.inset(3, 0), name, Style::BODY.sized(12).aligned(align));
            }
        }
    }
}

fn draw_pile(scene: &mut Scene, mut area: Rect, state: &TableState, own: &Own, picked: Option<CardId>) {
    scene.button(slot(scene, &mut area), Button::plain(t!("take-nothing"), choose(Choice::Decline)));
    let card = picked.filter(|card| !state.view.cities[own.seat.index()].cards.contains(*card));
    let take = card.map(|card| choose(Choice::Take { card }));
    scene.bind(Key::Letter('b'), take.clone());
    scene.button(slot(scene, &mut area), Button { label: t!("take-card"), action: take, look: Look::Primary });
    scene.pager(area.cut_bottom(scene.target(28)), state.page, state.shelf().len().div_ceil(PAGE), |page| {
        Action::new(Press::Page(page))
    });
    brief(scene, area, &t!("prompt-discards"), &t!("prompt-discards-text"));
}
