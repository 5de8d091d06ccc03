//! Lines that scroll: a game's log, or the chat.

use crate::ui::palette::{FAINT, GOLD, NIGHT, TEXT, WARNING};
use crate::ui::{Align, Rect, Scene, Sprite, Style};
use crate::words::Phrase;

pub(crate) struct LogEntry {
    /// Shows whose deed or word it is.
    pub(crate) mark: Option<Sprite>,
    pub(crate) is_heading: bool,
    /// Whether it stands out from the rest.
    pub(crate) is_stressed: bool,
    pub(crate) phrase: Phrase,
}

/// How many entries a phone's page has.
const MOST_ON_A_PAGE: usize = 150;

/// Fills a phone's page. What stands under one heading stays together, in its order.
pub(crate) fn draw_newest_first(scene: &mut Scene, mut column: Rect, told: &[LogEntry]) {
    let has_headings = told.iter().any(|entry| entry.is_heading);
    let groups = told.chunk_by(|_, next| has_headings && !next.is_heading);
    for entry in groups.rev().flatten().take(MOST_ON_A_PAGE) {
        let mut block = column;
        if entry.is_heading {
            scene.paragraph(&mut block, &entry.phrase.say(), Style::STRONG.coloured(GOLD));
        } else {
            let margin = Rect { h: scene.line_height(Style::BODY), ..block.cut_left(18) };
            if let Some(mark) = &entry.mark {
                scene.sprite(margin.centred(12, 12).shifted(-3, 0), mark.clone());
            }
            let style = if entry.is_stressed { Style::STRONG.coloured(WARNING) } else { Style::BODY };
            scene.paragraph(&mut block, &entry.phrase.say(), style);
        }
        column.cut_top(block.y - column.y + 4);
    }
}

/// The last lines that fit, `scroll` lines back.
pub(crate) fn draw_lines(scene: &mut Scene, card: Rect, told: &[LogEntry], scroll: usize, if_empty: &str) {
    const LINE: i32 = 17;
    scene.fill(card, NIGHT, 8);
    let mut inside = card.inset(10, 7);
    if told.is_empty() {
        return scene.label(inside, if_empty, Style::SMALL.coloured(FAINT).aligned(Align::Centre));
    }
    let end = told.len().saturating_sub(scroll).max(1);
    let mut start = end;
    for entry in told[..end].iter().rev() {
        let (indent, style) = if entry.is_heading {
            (0, Style::STRONG.sized(12).coloured(GOLD))
        } else if entry.is_stressed {
            (16, Style::STRONG.sized(12).coloured(WARNING))
        } else {
            (16, Style::SMALL.coloured(TEXT))
        };
        let lines = scene.wrap(&entry.phrase.say(), inside.w - indent, style);
        if start == end && lines.len() as i32 * LINE > inside.h {
            // A long line of chat spills upwards, over the board, and is not cut.
            inside.y += inside.h - lines.len() as i32 * LINE;
            inside.h = lines.len() as i32 * LINE;
            scene.fill(inside.inset(-10, -7), NIGHT, 8);
        }
        if lines.len() as i32 * LINE > inside.h {
            // The end of it fills what is left.
            inside.cut_left(indent);
            for line in lines.iter().rev().take((inside.h / LINE) as usize) {
                scene.text(inside.cut_bottom(LINE), line, style);
            }
            break;
        }
        let mut block = inside.cut_bottom(lines.len() as i32 * LINE);
        let margin = Rect { h: LINE, ..block.cut_left(indent) };
        if let Some(mark) = &entry.mark {
            scene.sprite(margin.centred(10, 10).shifted(-3, 0), mark.clone());
        }
        for line in &lines {
            scene.text(block.cut_top(LINE), line, style);
        }
        start -= 1;
    }
    scene.scroll_mark(card.inset(3, 6).cut_right(4), start..end, told.len());
}
