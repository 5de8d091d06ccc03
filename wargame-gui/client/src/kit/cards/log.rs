//! The sheet of all that has happened in a game, with a tab for each age.

use crate::kit::Intent;
use crate::ui::palette::{GOLD, MUTED};
use crate::ui::{Action, ActionKind, Button, Rect, Scene, Sprite, Style};

const STYLE: Style = Style { size: 13, ..Style::BODY };
const INDENT: i32 = 22;
const COLUMN_GAP: i32 = 28;

pub(crate) enum LogLine {
    Heading(String),
    Deed(Sprite, String),
}

/// One age.
pub(crate) struct Chapter {
    pub(crate) title: String,
    pub(crate) lines: Vec<LogLine>,
}

/// Which part shows. By default it is the newest. As an action, it turns there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct LogPlace {
    chapter: Option<usize>,
    page: Option<usize>,
}

impl ActionKind for LogPlace {
    fn may_repeat(&self) -> bool {
        true
    }
}

impl LogLine {
    fn height(&self, scene: &Scene, width: i32) -> i32 {
        match self {
            LogLine::Heading(_) => 26,
            LogLine::Deed(_, text) => scene.paragraph_height(text, width - INDENT, STYLE) + 2,
        }
    }

    /// Takes its place off the top of `column`.
    fn draw(&self, scene: &mut Scene, column: &mut Rect) {
        let mut place = column.cut_top(self.height(scene, column.w));
        match self {
            LogLine::Heading(text) => scene.text(place, text, Style::STRONG.coloured(GOLD)),
            LogLine::Deed(sign, text) => {
                scene.sprite(Rect { y: place.y + 2, w: 16, h: 16, ..place.cut_left(INDENT) }, sign.clone());
                scene.paragraph(&mut place, text, STYLE);
            }
        }
    }
}

/// Shares the lines out among columns of this size. None ends on a heading.
fn columns<'a>(scene: &Scene, lines: &'a [LogLine], Rect { w, h, .. }: Rect) -> Vec<&'a [LogLine]> {
    let mut columns = Vec::new();
    let mut start = 0;
    let mut used = 0;
    for (rank, line) in lines.iter().enumerate() {
        let follower = lines.get(rank + 1).filter(|_| matches!(line, LogLine::Heading(_)));
        if used + line.height(scene, w) + follower.map_or(0, |next| next.height(scene, w)) > h && rank > start {
            columns.push(&lines[start..rank]);
            start = rank;
            used = 0;
        }
        used += line.height(scene, w);
    }
    columns.push(&lines[start..]);
    columns
}

pub(crate) fn draw_log(scene: &mut Scene, chapters: &[Chapter], place: LogPlace) {
    let mut inside = scene.sheet(936, 680, &t!("log-title"), None);
    let pager = Rect { y: inside.bottom() - 35, h: 32, w: 140, ..inside };
    scene.button_row(&mut inside, vec![Button::primary(t!("close"), Intent::Acknowledge)]);
    let Some(newest) = chapters.len().checked_sub(1) else {
        return scene.paragraph(&mut inside, &t!("log-nothing"), Style::BODY.coloured(MUTED));
    };
    let shown = place.chapter.unwrap_or(newest).min(newest);
    let turn_to = |chapter, page| Action::new(LogPlace { chapter: Some(chapter), page: Some(page) });
    let tabs =
        chapters.iter().enumerate().map(|(rank, chapter)| (chapter.title.clone(), rank == shown, turn_to(rank, 0)));
    let row = scene.control_row(&mut inside, 34);
    scene.tabs(Rect { w: row.w.min(130 * chapters.len() as i32), ..row }, tabs);
    let lines = &chapters[shown].lines;
    if scene.is_compact {
        for line in lines {
            line.draw(scene, &mut inside);
        }
        return;
    }
    inside.cut_top(6);
    let first = Rect { w: (inside.w - COLUMN_GAP) / 2, ..inside };
    let columns = columns(scene, lines, first);
    let pages = columns.len().div_ceil(2);
    let page = place.page.unwrap_or(pages).min(pages - 1);
    for (lines, mut column) in columns.into_iter().skip(2 * page).zip([first, first.shifted(first.w + COLUMN_GAP, 0)]) {
        for line in lines {
            line.draw(scene, &mut column);
        }
    }
    scene.pager(pager, page, pages, |page| turn_to(shown, page));
}
