//! The lines of a list: a heading with its pages, and rows that can be pressed.

use crate::ui::palette::{CARD, Colour, GOLD, HOVER, MUTED};
use crate::ui::{Action, Align, FINGER, Rect, Scene, Style};

const ROW_HEIGHT: i32 = 46;
const SLIM_HEIGHT: i32 = 33;

/// One line of a list.
pub(crate) struct Row {
    pub(crate) title: String,
    pub(crate) details: String,
    /// What stands at its right, with its colour.
    pub(crate) state: (String, Colour),
    pub(crate) action: Option<Action>,
}

impl Row {
    /// One with nothing at its right.
    pub(crate) fn new(title: String, details: String, action: Option<Action>) -> Row {
        Row { title, details, state: (String::new(), MUTED), action }
    }

    /// How many fit in this place.
    pub(crate) fn count_in(area: Rect) -> usize {
        (area.h / ROW_HEIGHT).max(0) as usize
    }

    /// How many slim ones fit in this place, under a heading.
    pub(crate) fn slim_count_under_heading(area: Rect) -> usize {
        ((area.h - 32) / SLIM_HEIGHT).max(0) as usize
    }

    fn state_style(&self) -> Style {
        Style::STRONG.sized(13).coloured(self.state.1).aligned(Align::Right)
    }

    fn state_width(&self, scene: &Scene) -> i32 {
        scene.width(&self.state.0, self.state_style()) + 8
    }

    /// Draws its ground, and gives the room for its words.
    fn draw_ground(&self, scene: &mut Scene, place: Rect) -> Rect {
        let rect = place.inset(0, 2);
        scene.fill(rect, if self.action.is_some() && scene.is_hovered(rect) { HOVER } else { CARD }, 6);
        let description = format!("{}. {}", self.details, self.state.0);
        if self.action.is_some() {
            scene.spot(rect, &self.title, self.action.clone());
            scene.describe_spot(description);
        } else {
            scene.texts.push(format!("{}. {description}", self.title));
        }
        rect.inset(12, 2)
    }

    /// Takes the row off the top of `area`, on two lines.
    pub(crate) fn draw(self, scene: &mut Scene, area: &mut Rect) {
        if scene.is_compact {
            return self.draw_compact(scene, area);
        }
        let mut inside = self.draw_ground(scene, area.cut_top(ROW_HEIGHT));
        let mut top = inside.cut_top(20);
        scene.line(top.cut_right(self.state_width(scene)), &self.state.0, self.state_style());
        scene.line(top, &self.title, Style::STRONG);
        scene.line(inside, &self.details, Style::SMALL);
    }

    /// The same on one line.
    pub(crate) fn draw_slim(self, scene: &mut Scene, area: &mut Rect) {
        if scene.is_compact {
            return self.draw_compact(scene, area);
        }
        let mut inside = self.draw_ground(scene, area.cut_top(SLIM_HEIGHT));
        scene.line(inside.cut_right(self.state_width(scene)), &self.state.0, self.state_style());
        let title = inside.cut_left((scene.width(&self.title, Style::STRONG) + 14).min(inside.w));
        scene.line(title, &self.title, Style::STRONG);
        scene.line(inside, &self.details, Style::SMALL);
    }

    /// On a phone a row is as tall as its words, which have its whole width.
    fn draw_compact(self, scene: &mut Scene, area: &mut Rect) {
        let state_width = self.state_width(scene);
        let title_height = scene.paragraph_height(&self.title, area.w - 24 - state_width, Style::STRONG);
        let details_height =
            if self.details.is_empty() { 0 } else { scene.paragraph_height(&self.details, area.w - 24, Style::SMALL) };
        let height = title_height + details_height;
        let inside = self.draw_ground(scene, area.cut_top((height + 16).max(FINGER + 4)));
        let mut inside = inside.centred(inside.w, height);
        let mut top = inside.cut_top(title_height);
        scene.line(top.cut_right(state_width), &self.state.0, self.state_style());
        scene.paragraph(&mut top, &self.title, Style::STRONG);
        scene.paragraph(&mut inside, &self.details, Style::SMALL);
    }
}

/// Which page of a list shows.
#[derive(Clone, Copy)]
pub(crate) struct Paging {
    /// From 0.
    pub(crate) page: usize,
    /// How many there are, if that is known.
    pub(crate) pages: Option<usize>,
    pub(crate) has_next: bool,
}

impl Paging {
    /// For a list that has so many pages.
    pub(crate) fn of(page: usize, pages: usize) -> Paging {
        Paging { page, pages: Some(pages.max(page + 1)), has_next: page + 1 < pages }
    }

    /// Takes a heading off the top of `area`, with buttons that turn the pages if there are several.
    pub(crate) fn draw_heading(
        self,
        scene: &mut Scene,
        area: &mut Rect,
        text: &str,
        turn_to: impl Fn(usize) -> Action,
    ) {
        let has_pages = self.has_next || self.page > 0;
        if scene.is_compact && text.is_empty() && !has_pages {
            return;
        }
        let mut line = area.cut_top(if has_pages { scene.target(28) } else { 28 });
        area.cut_top(4);
        if has_pages {
            let others = [self.page.checked_sub(1), self.has_next.then_some(self.page + 1)];
            let number = self.page + 1;
            let place = self.pages.map_or_else(|| number.to_string(), |pages| format!("{number} / {pages}"));
            let stepper = line.cut_right(if scene.is_compact { 150 } else { 112 });
            scene.stepper(stepper, &place, ["←", "→"], others.map(|page| page.map(&turn_to)));
        }
        scene.label(line, text, Style::STRONG.coloured(GOLD));
    }
}
