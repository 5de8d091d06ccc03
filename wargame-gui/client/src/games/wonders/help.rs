//! Seven Wonders' part of the help. Its tables are made from a card file: each draws one page, and says how many it has.

use std::sync::Arc;

use wargame_common::game::Game;
use wargame_common::wonders::{Age, Catalog, City, Colour, PLAYERS, Side, Wonders};

use super::{cards, city, legends};
use crate::kit::cards::{draw_deck, icons};
use crate::kit::{Passage, Rulebook};
use crate::ui::palette::GOLD;
use crate::ui::{Align, Rect, Scene, Style};
use crate::words::named;

const CARD_ROWS: usize = 12;
const BOARD_ROWS: usize = 5;

pub(super) struct WondersRulebook(pub(super) Arc<Catalog>);

impl Rulebook for WondersRulebook {
    fn game(&self) -> &'static str {
        Wonders::NAME
    }

    fn basics(&self) -> Vec<Passage> {
        vec![
            (t!("help-turn"), t!("help-wonders-turn")),
            (t!("help-paying"), t!("help-wonders-paying")),
            (t!("help-chains"), t!("help-wonders-chains")),
            (t!("help-conflicts"), t!("help-wonders-conflicts")),
            (t!("help-winning"), t!("help-wonders-winning")),
            (t!("help-table"), t!("help-wonders-table")),
        ]
    }

    fn keys(&self) -> Vec<Passage> {
        vec![(t!("keys-cards"), t!("keys-cards-text")), (t!("help-table"), t!("keys-table-text"))]
    }

    fn tables(&self) -> Vec<String> {
        vec![t!("help-cards"), t!("help-boards")]
    }

    fn draw_table(&self, scene: &mut Scene, area: Rect, table: usize, page: usize) -> usize {
        match table {
            0 => draw_cards(scene, area, &self.0, page),
            _ => draw_boards(scene, area, &self.0, page),
        }
    }
}

/// Each age's cards, and then the guilds, each with its cost.
fn draw_cards(scene: &mut Scene, area: Rect, catalog: &Catalog, page: usize) -> usize {
    let of_age = |age: Age| {
        catalog.cards().filter(|(_, card)| card.copies.count(age, *PLAYERS.end()) > 0).map(|(id, _)| id).collect()
    };
    let mut decks: Vec<(String, Vec<_>)> =
        Age::ALL.map(|age| (t!("table-age", age = age.to_string()), of_age(age))).into();
    decks.push((t!("score-guilds"), catalog.coloured(Colour::Purple).iter().collect()));
    for (_, deck) in &mut decks {
        deck.sort_by_key(|card| catalog[*card].colour);
    }
    let pages: Vec<_> =
        decks.iter().flat_map(|(title, deck)| deck.chunks(3 * CARD_ROWS).map(move |cards| (title, cards))).collect();
    let Some((title, shown)) = pages.get(page) else { return 0 };
    draw_deck(scene, area, title, &shown.iter().map(|card| cards::face(catalog, *card)).collect::<Vec<_>>());
    pages.len()
}

fn draw_boards(scene: &mut Scene, mut area: Rect, catalog: &Catalog, page: usize) -> usize {
    let width = (area.w - 190) / 2;
    let title = |side: Side| t!("side-title", side = side.to_string());
    if !scene.is_compact {
        let mut head = area.cut_top(26).cut_right(2 * width);
        for side in [Side::A, Side::B] {
            scene.text(head.cut_left(width), &title(side), Style::STRONG.coloured(GOLD).aligned(Align::Centre));
        }
    }
    for (id, board) in catalog.boards().skip(page * BOARD_ROWS).take(BOARD_ROWS) {
        let mut row = area.cut_top(72).inset(0, 6);
        scene.sprite(row.cut_left(60), city::portrait(catalog, id));
        let mut name = row.cut_left(130).inset(6, 4);
        scene.text(name.cut_top(24), &named(&board.name), Style::STRONG.sized(13));
        let supply = City::new(id, Side::A).for_sale(catalog);
        icons::row(scene, name, &legends::supply(&supply), Style::BODY.sized(22));
        for side in [Side::A, Side::B] {
            let place = if scene.is_compact {
                scene.text(area.cut_top(24), &title(side), Style::SMALL);
                area.cut_top(56)
            } else {
                row.cut_left(width).inset(6, 0)
            };
            city::draw_side(scene, place, catalog, id, side);
        }
    }
    catalog.boards().count().div_ceil(BOARD_ROWS)
}
