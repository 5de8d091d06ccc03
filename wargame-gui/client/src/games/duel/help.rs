//! Duel's part of the help. Each of its tables draws one page, and says how many it has.

use wargame_common::duel::{CardId, Colour, Duel, Piece, Set};
use wargame_common::game::Game;

use super::faces::face;
use super::wording;
use crate::kit::cards::{Face, draw_deck, icons};
use crate::kit::{Passage, Rulebook};
use crate::ui::palette::MUTED;
use crate::ui::{Align, Rect, Scene, Style};

/// How many wonders or tokens a page has.
const A_PAGE: usize = 6;

pub(super) struct DuelRulebook;

impl Rulebook for DuelRulebook {
    fn game(&self) -> &'static str {
        Duel::NAME
    }

    fn basics(&self) -> Vec<Passage> {
        vec![
            (t!("help-turn"), t!("help-duel-turn")),
            (t!("help-paying"), t!("help-duel-paying")),
            (t!("help-boards"), t!("help-duel-wonders")),
            (t!("help-conflicts"), t!("help-duel-conflicts")),
            (t!("score-science"), t!("help-duel-science")),
            (t!("help-winning"), t!("help-duel-winning")),
        ]
    }

    fn keys(&self) -> Vec<Passage> {
        vec![(t!("keys-cards"), t!("keys-duel-text")), (t!("help-table"), t!("keys-table-text"))]
    }

    fn tables(&self) -> Vec<String> {
        vec![t!("help-cards"), t!("help-boards"), t!("duel-tokens")]
    }

    fn draw_table(&self, scene: &mut Scene, area: Rect, table: usize, page: usize) -> usize {
        match table {
            0 => draw_cards(scene, area, page),
            1 => draw_list(scene, area, Set::all().iter().map(Piece::Wonder).collect(), page),
            _ => draw_list(scene, area, Set::all().iter().map(Piece::Token).collect(), page),
        }
    }
}

/// A page for each age, and one for the guilds.
fn draw_cards(scene: &mut Scene, area: Rect, page: usize) -> usize {
    let (title, deck) = match page as u8 + 1 {
        age @ 1..=3 => (wording::age_title(age), CardId::deck(age)),
        _ => (t!("score-guilds"), CardId::coloured(Colour::Purple)),
    };
    draw_deck(scene, area, &title, &deck.iter().map(face).collect::<Vec<_>>());
    4
}

fn draw_list(scene: &mut Scene, mut area: Rect, pieces: Vec<Piece>, page: usize) -> usize {
    for piece in pieces.iter().skip(page * A_PAGE).take(A_PAGE) {
        let Face { name, picture, cost, gives, .. } = face(*piece);
        let style = Style::BODY.sized(13).coloured(MUTED);
        let words = icons::in_words(&gives);
        let height = scene.paragraph_height(&words, area.w - 104, style) + 32;
        let mut row = area.cut_top(if scene.is_compact { height.max(64) } else { 64 }).inset(0, 2);
        scene.sprite(Rect { h: 58, ..row.cut_left(96) }, picture);
        row.cut_left(8);
        let mut top = row.cut_top(22);
        icons::row(
            scene,
            top.cut_right((icons::width(scene, &cost, 20)).min(top.w / 4)),
            &cost,
            style.sized(20).aligned(Align::Right),
        );
        scene.text(top, &name, Style::STRONG);
        scene.paragraph(&mut row, &words, style);
    }
    pieces.len().div_ceil(A_PAGE)
}
