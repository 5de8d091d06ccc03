//! Sheets, drawers and dialogs: what lies over a screen, or fills it.
//!
//! On a phone a sheet is a page. It is filled from the top down for as long as it takes, the player scrolls it, and its
//! buttons stay at the foot of the screen.

use super::palette::{GOLD, HOVER, MUTED, PANEL};
use super::scene::FINGER;
use super::{Button, Look, Point, Rect, Scene, Shape, Sprite, Style};

const BUTTON_HEIGHT: i32 = 38;
const MARK_WIDTH: i32 = 30;
const SHEET_MARGIN: i32 = 26;
const PAGE_MARGIN: i32 = 12;
const PANEL_WIDTH: i32 = 520;
const WIDEST_PAGE: i32 = 680;
/// The height that a page is given, which none fills.
const ENDLESS: i32 = 1 << 20;
/// Between two buttons on a phone.
pub(crate) const GAP: i32 = 6;

/// A page that is still being drawn.
pub(super) struct OpenPage {
    first_shape: usize,
    column: Rect,
    buttons: Vec<Button>,
}

/// A question or a notice. Enter presses its primary button.
pub(crate) struct Dialog {
    pub(crate) emblem: Option<Sprite>,
    pub(crate) title: String,
    pub(crate) paragraphs: Vec<String>,
    /// Lines under the paragraphs, each with a mark. One whose mark is greyed is dim too.
    pub(crate) marked_lines: Vec<(Sprite, String)>,
    pub(crate) buttons: Vec<Button>,
    /// Whether the first button only closes it, so that Escape may press that.
    pub(crate) can_escape: bool,
}

impl Dialog {
    pub(crate) fn new(title: String, paragraphs: Vec<String>, buttons: Vec<Button>) -> Dialog {
        Dialog { emblem: None, title, paragraphs, marked_lines: Vec::new(), buttons, can_escape: true }
    }
}

impl Scene {
    /// Whether a phone lies on its side. One whose keyboard takes half of its height does not.
    pub(crate) fn is_landscape(&self) -> bool {
        self.area.w > self.area.h && self.area.w >= 600
    }

    /// A card in the middle of the window, with a title. Gives the room that is left in it.
    pub(crate) fn sheet(&mut self, width: i32, height: i32, title: &str, emblem: Option<Sprite>) -> Rect {
        let mut inside = if self.is_compact {
            self.page(title)
        } else {
            let rect = self.area.centred(width.min(self.area.w - 24), height.min(self.area.h - 24));
            self.card(rect);
            rect.inset(SHEET_MARGIN, SHEET_MARGIN - 4)
        };
        self.sheet_title(&mut inside, title, emblem);
        inside
    }

    fn title_style(&self) -> Style {
        if self.is_compact { Style::TITLE.sized(20) } else { Style::TITLE }
    }

    fn sheet_title(&mut self, inside: &mut Rect, title: &str, emblem: Option<Sprite>) {
        self.announce(title);
        let mut heading = *inside;
        if let Some(emblem) = emblem {
            self.sprite(Rect { h: 32, ..heading.cut_left(26) }.centred(26, 26), emblem);
            heading.cut_left(12);
        }
        if self.is_compact {
            self.paragraph(&mut heading, title, self.title_style());
        } else {
            self.text(heading.cut_top(34), title, self.title_style());
        }
        inside.cut_top(heading.y - inside.y + 10);
    }

    fn page_column(&self) -> Rect {
        let width = (self.area.w - 2 * PAGE_MARGIN).min(WIDEST_PAGE);
        Rect { x: self.area.x + (self.area.w - width) / 2, y: PAGE_MARGIN, w: width, h: ENDLESS }
    }

    /// Starts a page on a phone, in place of all that is there, and gives its column.
    pub(crate) fn page(&mut self, title: &str) -> Rect {
        self.veil();
        self.shapes.clear();
        self.clipped.clear();
        self.fill(self.area, PANEL, 0);
        let column = self.page_column();
        self.page_title = title.into();
        self.open_page = Some(OpenPage { first_shape: self.shapes.len(), column, buttons: Vec::new() });
        column
    }

    /// What is left of the open page's column, under all that has been drawn on it.
    pub(crate) fn rest_of_page(&self) -> Option<Rect> {
        let OpenPage { first_shape, column, .. } = self.open_page.as_ref()?;
        let bottom_of = |shape: &Shape| match shape {
            Shape::Fill { rect, .. } | Shape::Text { rect, .. } | Shape::Raster { rect, .. } => Some(rect.bottom()),
            _ => None,
        };
        let bottom = self.shapes[*first_shape..].iter().filter_map(bottom_of).max().unwrap_or(0);
        Some(Rect { y: bottom + PAGE_MARGIN, ..*column })
    }

    /// Draws the open page's buttons, and settles its height.
    pub(crate) fn finish_page(&mut self) {
        let Some(rest) = self.rest_of_page() else { return };
        let Some(OpenPage { column, buttons, .. }) = self.open_page.take() else { return };
        self.height = rest.y;
        if !buttons.is_empty() {
            let foot_height = self.buttons_height(column.w, &buttons) + GAP + 4;
            let foot = Rect { y: self.area.bottom() - foot_height, h: foot_height, ..self.area };
            self.height += foot.h;
            self.fill(foot, PANEL, 0);
            self.fill(Rect { h: 1, ..foot }, HOVER, 0);
            if self.height - PAGE_MARGIN > self.area.bottom() {
                self.draw_more_below(foot);
            }
            self.foot = Some(self.spots.len());
            self.spot(foot, "", None);
            self.button_rows(&mut Rect { y: foot.y + GAP + 2, h: foot.h, ..column }, buttons);
        }
    }

    /// A tab on a page's foot, which says that the page goes on under it.
    fn draw_more_below(&mut self, foot: Rect) {
        let tab = Rect { y: foot.y - 12, ..foot.centred(44, 16) };
        self.fill(tab, HOVER, 8);
        let Point { x, y } = tab.centre();
        let points = vec![Point { x: x - 6.0, y: y - 3.0 }, Point { x, y: y + 3.0 }, Point { x: x + 6.0, y: y - 3.0 }];
        self.shapes.push(Shape::Line { points, colour: GOLD, width: 2 });
    }

    /// The width of what a drawer holds.
    pub(crate) fn drawer_width(&self) -> i32 {
        self.page_column().w
    }

    /// On a phone, a card at the foot of the screen with so much room under its title and over its buttons. Gives that
    /// room. If it is too tall, it is a page.
    pub(crate) fn drawer(&mut self, height: i32, title: &str, emblem: Option<Sprite>, buttons: Vec<Button>) -> Rect {
        let column = self.page_column();
        let title_width = column.w - if emblem.is_some() { 38 } else { 0 };
        let head = self.paragraph_height(title, title_width, self.title_style()) + 10;
        let height = head + height + self.buttons_height(column.w, &buttons) + 2 * PAGE_MARGIN;
        let mut inside = if height > self.area.h {
            self.page(title)
        } else {
            self.veil();
            let room = Rect { y: self.area.bottom() - height + PAGE_MARGIN, h: height - PAGE_MARGIN, ..column };
            self.card(room.inset(-PAGE_MARGIN, -PAGE_MARGIN));
            room
        };
        self.sheet_title(&mut inside, title, emblem);
        self.button_row(&mut inside, buttons);
        inside
    }

    /// The width of what a [`Scene::panel`] holds.
    pub(crate) fn panel_width(&self) -> i32 {
        if self.is_compact { self.drawer_width() } else { PANEL_WIDTH }
    }

    /// A narrow sheet over all that is there, with so much room between its title and its buttons. Gives that room.
    pub(crate) fn panel(&mut self, height: i32, title: &str, buttons: Vec<Button>) -> Rect {
        self.veil();
        let mut inside = self.sheet(PANEL_WIDTH + 2 * SHEET_MARGIN, height + 146, title, None);
        self.button_row(&mut inside, buttons);
        inside
    }

    fn button_width(&self, button: &Button) -> i32 {
        let text = self.width(&button.label, Style::STRONG);
        if self.is_compact { (text + 20).max(FINGER) } else { (text + 32).max(100) }
    }

    /// How many of the buttons go in each row of a phone's column. The rows are few, and as even as they can be.
    fn row_lengths(&self, width: i32, buttons: &[Button]) -> Vec<usize> {
        let fewest = self.filled_rows(width, buttons, buttons.len());
        let mut evener = (1..buttons.len()).map(|longest| self.filled_rows(width, buttons, longest));
        evener.find(|lengths| lengths.len() == fewest.len()).unwrap_or(fewest)
    }

    /// The same when each row, from the last, takes as many as fit, up to the `longest`.
    fn filled_rows(&self, width: i32, buttons: &[Button], longest: usize) -> Vec<usize> {
        let mut lengths = Vec::new();
        let mut room = 0;
        for button in buttons.iter().rev() {
            let needed = self.button_width(button) + GAP;
            match lengths.last_mut() {
                Some(length) if needed <= room && *length < longest => *length += 1,
                _ => {
                    lengths.push(1);
                    room = width + GAP;
                }
            }
            room -= needed;
        }
        lengths.reverse();
        lengths
    }

    /// How much [`Scene::button_rows`] takes.
    pub(crate) fn buttons_height(&self, width: i32, buttons: &[Button]) -> i32 {
        self.row_lengths(width, buttons).len() as i32 * (FINGER + GAP)
    }

    /// Takes as many rows off the top of `area` as these buttons need, and stretches them to fill each.
    pub(crate) fn button_rows(&mut self, area: &mut Rect, mut buttons: Vec<Button>) {
        for length in self.row_lengths(area.w, &buttons) {
            let mut row = area.cut_top(FINGER);
            area.cut_top(GAP);
            let mut needed: i32 = buttons[..length].iter().map(|button| self.button_width(button) + GAP).sum();
            for button in buttons.drain(..length) {
                let own = self.button_width(&button) + GAP;
                self.button(row.cut_left((row.w + GAP) * own / needed - GAP), button);
                row.cut_left(GAP);
                needed -= own;
            }
        }
    }

    /// Takes a row of buttons off the bottom of `area`, and binds Enter and Escape to them.
    pub(crate) fn button_row(&mut self, area: &mut Rect, buttons: Vec<Button>) {
        self.on_escape = buttons.first().and_then(|button| button.action.clone());
        self.on_enter =
            buttons.iter().find(|button| button.look == Look::Primary).and_then(|button| button.action.clone());
        if let Some(page) = &mut self.open_page {
            page.buttons = buttons;
        } else if self.is_compact {
            area.cut_bottom(PAGE_MARGIN - GAP);
            self.button_rows(&mut area.cut_bottom(self.buttons_height(area.w, &buttons)), buttons);
        } else {
            let mut row = area.cut_bottom(BUTTON_HEIGHT);
            area.cut_bottom(16);
            for button in buttons.into_iter().rev() {
                self.button(row.cut_right(self.button_width(&button)), button);
                row.cut_right(10);
            }
        }
    }

    pub(crate) fn dialog(&mut self, Dialog { emblem, title, paragraphs, marked_lines, buttons, can_escape }: Dialog) {
        let style = Style::BODY;
        let is_long = paragraphs.iter().map(String::len).sum::<usize>() > 400;
        let buttons_width: i32 = buttons.iter().map(|button| self.button_width(button) + 10).sum();
        let title_width = (self.width(&title, Style::TITLE) + 40).min(860);
        let roomy_width = buttons_width.max(title_width).max(if is_long { 860 } else { 460 });
        let width = if self.is_compact { self.drawer_width() } else { roomy_width };
        let texts = paragraphs.iter().map(|text| (text, width));
        let texts = texts.chain(marked_lines.iter().map(|(_, text)| (text, width - MARK_WIDTH)));
        let height = texts.map(|(text, width)| self.paragraph_height(text, width, style) + 8).sum::<i32>();
        let mut inside = if self.is_compact {
            self.drawer(height, &title, emblem, buttons)
        } else {
            self.veil();
            let mut inside = self.sheet(width + 2 * SHEET_MARGIN, height + 146, &title, emblem);
            self.button_row(&mut inside, buttons);
            inside
        };
        if !can_escape {
            self.on_escape = None;
        }
        for text in &paragraphs {
            self.announce(text);
            self.paragraph(&mut inside, text, style);
            inside.cut_top(8);
        }
        let marks = inside.cut_left(MARK_WIDTH);
        for (mark, text) in marked_lines {
            let colour = if mark.is_greyed { MUTED } else { GOLD };
            self.sprite(Rect { y: inside.y - 1, w: 22, h: 22, ..marks }, mark);
            self.announce(&text);
            self.paragraph(&mut inside, &text, style.coloured(colour));
            inside.cut_top(8);
        }
    }
}
