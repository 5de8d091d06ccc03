//! Words that appear beside whatever the pointer rests on.

use super::palette::{GOLD, HOVER, NIGHT};
use super::{Rect, Scene, Style};

const WIDTH: i32 = 320;
const STYLE: Style = Style { size: 13, ..Style::BODY };

impl Scene {
    /// Explains a part of the window. Of several lines, the first is a title. A later tip replaces an earlier one.
    pub(crate) fn tip(&mut self, rect: Rect, lines: impl FnOnce() -> Vec<String>) {
        self.explained.push(rect);
        if self.is_hovered(rect) {
            self.tip = Some((rect, lines())).filter(|(_, lines)| !lines.is_empty());
        }
    }

    pub(crate) fn draw_tip(&mut self) {
        let Some((subject, paragraphs)) = self.tip.clone() else { return };
        if self.has_focus {
            self.announcements.extend(paragraphs.iter().cloned());
        }
        let mut lines = Vec::new();
        for (rank, text) in paragraphs.iter().enumerate() {
            let style =
                if rank == 0 && paragraphs.len() > 1 { Style { is_bold: true, ..STYLE.coloured(GOLD) } } else { STYLE };
            lines.extend(self.wrap(text, WIDTH.min(self.area.w - 30), style).into_iter().map(|line| (line, style)));
        }
        let w = lines.iter().map(|(line, style)| self.width(line, *style)).max().unwrap_or(0) + 20;
        let h = lines.len() as i32 * self.line_height(STYLE) + 12;
        let y = if subject.y - h - 6 >= self.area.y { subject.y - h - 6 } else { subject.bottom() + 6 };
        let rect = Rect { x: subject.x + (subject.w - w) / 2, y, w, h }.kept_in(self.area.inset(4, 4));
        self.fill(rect.inset(-1, -1), HOVER, 7);
        self.fill(rect, NIGHT, 6);
        let mut inside = rect.inset(10, 6);
        for (line, style) in &lines {
            self.line(inside.cut_top(self.line_height(STYLE)), line, *style);
        }
    }
}
