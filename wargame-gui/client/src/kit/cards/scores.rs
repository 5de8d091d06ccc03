//! The score sheet, which at the end of a game is counted up one category at a time.

use std::cmp::Reverse;
use std::time::Duration;

use wargame_common::game::Seat;

use super::icons::{self, Legend, signed, sprite};
use crate::kit::{Context, Intent, Route, Speed, Table, next_game_button, replay_button};
use crate::ui::palette::{CARD, GOLD, RAISED, TEXT};
use crate::ui::{Align, Button, Rect, Scene, Sprite, Style};
use crate::words;

const ROW: i32 = 40;
/// The picture, the name and the note over a player's points.
const COLUMN_HEAD: i32 = 116;
/// How long each category takes at the normal speed.
const STEP: Duration = Duration::from_millis(500);

/// How far the count has got.
#[derive(Default)]
pub(crate) struct CountUp {
    /// How many categories show. None when all do.
    shown: Option<usize>,
    began: Option<Duration>,
}

impl CountUp {
    pub(crate) fn start() -> CountUp {
        CountUp { shown: Some(0), began: None }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.shown.is_some()
    }

    /// Counts on, through so many categories, while the sheet shows. Says how soon it needs the next frame.
    pub(crate) fn tick(&mut self, categories: usize, cx: &Context) -> Option<Duration> {
        self.shown?;
        let speed = cx.preferences().speed;
        let step = STEP.div_f32(speed.factor());
        let now = cx.now();
        let began = *self.began.get_or_insert(now);
        let steps = (now - began).div_duration_f32(step);
        self.shown = Some(steps as usize).filter(|shown| *shown < categories && speed != Speed::Instant);
        self.shown.map(|_| step.mul_f32(1.0 - steps.fract()))
    }
}

/// One player's points.
pub(crate) struct ScoreColumn {
    pub(crate) seat: Seat,
    pub(crate) portrait: Sprite,
    /// What may stand under the name. The first that fits does.
    pub(crate) notes: Vec<String>,
    /// By category.
    pub(crate) parts: Vec<i32>,
    pub(crate) has_won: bool,
    pub(crate) has_left: bool,
}

pub(crate) struct ScoreSheet<'a> {
    /// Each with the name of its icon.
    pub(crate) categories: Vec<(&'static str, String)>,
    pub(crate) columns: Vec<ScoreColumn>,
    /// Who has won, once the game is over.
    pub(crate) verdict: Option<String>,
    pub(crate) own_seat: Option<Seat>,
    pub(crate) is_replayed: bool,
    pub(crate) count: &'a CountUp,
}

impl ScoreColumn {
    fn total(&self) -> i32 {
        self.parts.iter().sum()
    }
}

impl ScoreSheet<'_> {
    pub(crate) fn draw(mut self, scene: &mut Scene, table: &Table) {
        if let Some(shown) = self.count.shown {
            for column in &mut self.columns {
                column.parts.truncate(shown);
                column.has_won = false;
            }
        }
        self.columns.sort_by_key(|column| Reverse((column.has_won, !column.has_left, column.total())));
        let width = (260 + 128 * self.columns.len() as i32).max(780);
        let mut inside = scene.sheet(width, 636, &self.title(table), Some(sprite("crown")));
        scene.button_row(&mut inside, self.buttons(table));
        let note = self.note(table);
        scene.announce(&note);
        scene.paragraph(&mut inside, &note, Style::BODY.sized(15));
        inside.cut_top(6);
        if scene.is_compact {
            for column in &self.columns {
                self.draw_card(scene, &mut inside, column, table);
            }
            return;
        }
        let row_height = ((inside.h - COLUMN_HEAD) / (self.categories.len() as i32 + 1)).min(ROW);
        self.draw_categories(scene, Rect { y: inside.y + COLUMN_HEAD, ..inside }, row_height);
        inside.cut_left(190);
        let width = inside.w / self.columns.len() as i32;
        for column in &self.columns {
            self.draw_column(scene, inside.cut_left(width), row_height, column, table);
        }
    }

    fn title(&self, table: &Table) -> String {
        let is_own_win = |column: &ScoreColumn| column.has_won && Some(column.seat) == self.own_seat;
        match self.verdict {
            Some(_) if table.lines() == 1 && self.columns.iter().any(is_own_win) => t!("you-win"),
            Some(_) => t!("final-scores"),
            None => t!("scores-so-far"),
        }
    }

    fn buttons(&self, table: &Table) -> Vec<Button> {
        if self.verdict.is_none() || self.is_replayed {
            return vec![Button::primary(t!("close"), Intent::Acknowledge)];
        }
        let mut buttons = vec![
            Button::plain(t!("see-table"), Intent::Acknowledge),
            replay_button(self.own_seat),
            Button::plain(t!("leave"), Route::Back),
        ];
        buttons.extend(next_game_button(table, self.own_seat));
        buttons
    }

    fn note(&self, table: &Table) -> String {
        if let Some((_, category)) = self.count.shown.and_then(|shown| self.categories.get(shown)) {
            return t!("counting", category = category.as_str());
        }
        let mut sentences = vec![self.verdict.clone().unwrap_or_else(|| t!("scores-so-far-text"))];
        sentences.extend(table.rating_news.as_ref().map(|news| news.say()));
        let is_keen = |seat: &Seat| table.chair(*seat).is_some_and(|chair| chair.wants_rematch);
        let keen = words::all(Seat::all(self.columns.len() as u8).filter(is_keen).map(|seat| table.name(seat)));
        if !keen.is_empty() {
            sentences.push(t!("rematch-wanted", names = keen));
        }
        sentences.join("  ")
    }

    fn draw_categories(&self, scene: &mut Scene, mut body: Rect, row_height: i32) {
        let total = ("points", t!("score-total"));
        for (rank, (name, label)) in self.categories.iter().chain([&total]).enumerate() {
            let row = body.cut_top(row_height);
            let is_total = rank == self.categories.len();
            if is_total || rank % 2 == 1 {
                scene.fill(row, if is_total { RAISED } else { CARD }, 6);
            }
            let mut row = row.inset(8, 0);
            let size = row_height.min(26);
            scene.sprite(row.cut_left(28).centred(size, size), sprite(name));
            scene.text(row.cut_left(160).inset(6, 0), label, if is_total { Style::STRONG } else { Style::BODY });
        }
    }

    /// On a phone each player has a card, with the total beside the name and the categories under it.
    fn draw_card(&self, scene: &mut Scene, area: &mut Rect, column: &ScoreColumn, table: &Table) {
        let card = area.cut_top(68).inset(0, 2);
        scene.fill(card, if self.own_seat == Some(column.seat) { RAISED } else { CARD }, 6);
        let mut inside = card.inset(6, 3);
        let mut top = inside.cut_top(30);
        let emblem = if column.has_won { sprite("crown") } else { column.portrait.clone() };
        scene.sprite(top.cut_left(28).centred(28, 28), emblem);
        let style = Style::STRONG.coloured(if column.has_won { GOLD } else { TEXT });
        scene.text(top.cut_left(top.w - 50).inset(8, 0), &table.name(column.seat), style.sized(16));
        scene.text(top, &signed(column.total()), style.sized(20).aligned(Align::Right));
        let width = inside.w / self.categories.len() as i32;
        for (points, (name, label)) in column.parts.iter().zip(&self.categories) {
            let legend = Legend::figure(name, signed(*points), format!("{label} {}", signed(*points)));
            icons::row(scene, inside.cut_left(width), &[legend], Style::BODY.sized(23));
        }
    }

    fn draw_column(&self, scene: &mut Scene, mut area: Rect, row_height: i32, column: &ScoreColumn, table: &Table) {
        let picture = area.cut_top(70).centred(64, 64);
        scene.sprite(picture, column.portrait.clone());
        if column.has_won {
            scene.sprite(Rect { x: picture.right() - 16, y: picture.y - 8, w: 30, h: 30 }, sprite("crown"));
        }
        let centred = Style::BODY.coloured(if column.has_won { GOLD } else { TEXT }).aligned(Align::Centre);
        let name = area.cut_top(24);
        scene.squeezed_text(name.inset(2, 0), &table.name(column.seat), Style { is_bold: true, ..centred });
        scene.tip(name, || vec![table.name(column.seat)]);
        let style = Style::SMALL.sized(11).aligned(Align::Centre);
        let fitting = column.notes.iter().find(|note| scene.width(note, style) <= area.w).cloned();
        let note = if column.has_left { Some(t!("left-the-game")) } else { fitting };
        scene.text(area.cut_top(22), &note.unwrap_or_default(), style);
        for rank in 0..self.categories.len() {
            let place = area.cut_top(row_height);
            if let Some(points) = column.parts.get(rank) {
                scene.text(place, &signed(*points), centred.sized(16));
            }
        }
        scene.text(area.cut_top(row_height), &signed(column.total()), Style { is_bold: true, ..centred.sized(20) });
    }
}
