//! The lines of the lobby's lists: a heading with its pages, and a row for a table or a finished game.

use wargame_common::protocol::{HOUSE_TABLE, Listing};

use super::Pick;
use crate::kit::Games;
use crate::ui::palette::{CARD, Colour, GOLD, HOVER};
use crate::ui::{Action, Align, Rect, Scene, Style};
use crate::words;

const ROW_HEIGHT: i32 = 46;

/// One button of a list.
pub(super) struct Row {
    pub(super) title: String,
    pub(super) details: String,
    /// What stands at its right, with its colour.
    pub(super) state: (String, Colour),
    pub(super) pick: Pick,
}

impl Row {
    /// How many fit in this place.
    pub(super) fn count_in(area: Rect) -> usize {
        (area.h / ROW_HEIGHT).max(0) as usize
    }

    /// Takes the row off the top of `area`.
    pub(super) fn draw(self, scene: &mut Scene, area: &mut Rect) {
        let Row { title, details, state: (state, colour), pick } = self;
        let style = Style::STRONG.sized(13).coloured(colour).aligned(Align::Centre);
        let state_width = scene.width(&state, style) + 8;
        // On a phone a row is as tall as its words, which have its whole width.
        let title_height = scene.paragraph_height(&title, area.w - 24 - state_width, Style::STRONG);
        let grown = title_height + scene.paragraph_height(&details, area.w - 24, Style::SMALL) + 16;
        let rect = area.cut_top(if scene.is_compact { grown } else { ROW_HEIGHT }).inset(0, 2);
        scene.fill(rect, if scene.is_hovered(rect) { HOVER } else { CARD }, 6);
        scene.spot(rect, &title, Some(Action::new(pick)));
        scene.describe_spot(format!("{details}. {state}"));
        let mut inside = rect.inset(12, 2);
        if scene.is_compact {
            inside.cut_top(4);
            let mut top = inside.cut_top(title_height);
            scene.line(top.cut_right(state_width), &state, style);
            scene.paragraph(&mut top, &title, Style::STRONG);
            scene.paragraph(&mut inside, &details, Style::SMALL);
        } else {
            scene.line(inside.cut_right(state_width), &state, style);
            scene.line(inside.cut_top(20), &title, Style::STRONG);
            scene.line(inside, &details, Style::SMALL);
        }
    }
}

/// Takes a heading off the top of `area`, with buttons that turn its list's pages if there are several.
pub(super) fn draw_heading(
    scene: &mut Scene,
    area: &mut Rect,
    text: &str,
    (page, pages): (usize, usize),
    turn_to: fn(usize) -> Pick,
) {
    let has_pages = pages > 1 || page > 0;
    if scene.is_compact && text.is_empty() && !has_pages {
        return;
    }
    let mut line = area.cut_top(if has_pages { scene.target(28) } else { 28 });
    area.cut_top(4);
    if has_pages {
        let others = [page.checked_sub(1), Some(page + 1).filter(|next| *next < pages)];
        let actions = others.map(|page| page.map(|page| Action::new(turn_to(page))));
        scene.stepper(line.cut_right(150), &format!("{} / {}", page + 1, pages.max(page + 1)), ["←", "→"], actions);
    }
    scene.text(line, text, Style::STRONG.coloured(GOLD));
}

pub(super) fn title_of(listing: &Listing, games: &Games) -> String {
    match (listing.title.as_str(), games.named(&listing.game)) {
        (title, _) if listing.table == HOUSE_TABLE => t!("lobby-house", title = title),
        (_, Some(game)) if !game.has_maps() => game.title(),
        ("", _) => t!("lobby-untitled"),
        (title, _) => title.into(),
    }
}

/// Who sits at a table, and what is unusual in its terms.
pub(super) fn details_of(listing: &Listing) -> String {
    let (bots, people): (Vec<_>, Vec<_>) = listing.seats.iter().flatten().partition(|chair| chair.bot.is_some());
    let mut names: Vec<_> =
        people.iter().map(|chair| chair.name.clone().unwrap_or_else(|| t!("lobby-guest"))).collect();
    if !bots.is_empty() {
        names.push(t!("lobby-bots", count = bots.len()));
    }
    let players = if names.is_empty() { t!("lobby-nobody") } else { names.join(", ") };
    [players].into_iter().chain(words::terms(&listing.terms)).collect::<Vec<_>>().join("  ·  ")
}
