//! Tables of figures, a page at a time.

use super::palette::{CARD, GOLD};
use super::{Action, Align, Key, Rect, Scene, Style};

const ROW: i32 = 38;

impl Scene {
    /// Turns pages, if there are several. Page Up and Page Down do too.
    pub(crate) fn pager(&mut self, rect: Rect, page: usize, pages: usize, turn_to: impl Fn(usize) -> Action) {
        if pages > 1 {
            let others =
                [page.checked_sub(1), Some(page + 1).filter(|next| *next < pages)].map(|page| page.map(&turn_to));
            self.bind(Key::Page(-1), others[0].clone());
            self.bind(Key::Page(1), others[1].clone());
            self.stepper(rect, &format!("{} / {pages}", page + 1), ["←", "→"], others);
        }
    }

    /// Takes a table off the top of `area`. Gives the place of each row's first column, which is `first` wide.
    pub(crate) fn table(
        &mut self,
        area: &mut Rect,
        first: i32,
        headings: &[String],
        rows: &[Vec<String>],
    ) -> Vec<Rect> {
        if self.is_compact {
            return rows.iter().map(|row| self.table_entry(area, headings, row)).collect();
        }
        let width = (area.w - first) / headings.len().max(1) as i32;
        let mut line = |rect: Rect, cells: &[String], style: Style, is_shaded: bool| {
            if is_shaded {
                self.fill(rect, CARD, 6);
            }
            for (rank, text) in (0..).zip(cells) {
                self.text(
                    Rect { x: rect.x + first + rank * width, w: width, ..rect },
                    text,
                    style.aligned(Align::Centre),
                );
            }
            Rect { w: first, ..rect }
        };
        line(area.cut_top(26), headings, Style::STRONG.sized(12).coloured(GOLD), false);
        rows.iter().enumerate().map(|(rank, row)| line(area.cut_top(ROW), row, Style::BODY, rank % 2 == 0)).collect()
    }

    /// A phone has no room for columns, so a row's figures follow its name in words.
    fn table_entry(&mut self, area: &mut Rect, headings: &[String], row: &[String]) -> Rect {
        let pair = |(heading, figure): (&String, &String)| format!("{heading} {figure}").replace(' ', "\u{a0}");
        let figures = headings.iter().zip(row).map(pair).collect::<Vec<_>>().join("  ·  ");
        let mut entry = area.cut_top(ROW + self.paragraph_height(&figures, area.w - 16, Style::BODY) + 8);
        area.cut_top(6);
        self.fill(entry, CARD, 6);
        let name = entry.cut_top(ROW + 2);
        self.paragraph(&mut entry.inset(8, 0), &figures, Style::BODY);
        name
    }
}
