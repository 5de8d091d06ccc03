//! The chart of a game's course, which is also the bar to scrub on.

use wargame_common::game::Seat;

use crate::ui::palette::{ADVICE, CARD, Colour, GOLD, MUTED, NIGHT};
use crate::ui::{Align, Point, Rect, Scene, Shape, Slide, Sprite, Style};

/// How many names a column of the legend has.
const NAMES_A_COLUMN: usize = 4;
const LEGEND_COLUMN: i32 = 136;
const LABEL: Style = Style { size: 11, colour: MUTED, ..Style::BODY };

/// One player's figure at each step.
pub(crate) struct Series<'a> {
    pub(crate) name: String,
    pub(crate) values: &'a [i32],
    pub(crate) colour: Colour,
    /// What tells its line from the others without colour.
    pub(crate) mark: Option<Sprite>,
    /// Whether its line is thick, and on top.
    pub(crate) is_bold: bool,
}

#[derive(Default)]
pub(crate) struct Chart<'a> {
    /// What it measures.
    pub(crate) title: String,
    pub(crate) series: Vec<Series<'a>>,
    /// The steps at which something begins, such as an age, each with its name.
    pub(crate) periods: Vec<(usize, String)>,
    /// The least value that the scale goes up to.
    pub(crate) ceiling: i32,
    /// The steps that are marked, and numbered from 1.
    pub(crate) flags: Vec<usize>,
}

/// The colour of a seat's line, in a game whose seats have none of their own.
pub(crate) fn seat_colour(seat: Seat) -> Colour {
    const COLOURS: [u32; 7] = [0xffd978, 0x56b4e9, 0xff7a59, 0x3ecf9a, 0xe58fd0, 0xf4f6fa, 0x9a8cff];
    Colour(COLOURS[seat.index() % COLOURS.len()])
}

impl Chart<'_> {
    /// Marks this step. `scrub` is what pressing the chart does.
    pub(crate) fn draw(&self, scene: &mut Scene, mut area: Rect, step: usize, scrub: Slide) {
        if !scene.is_compact {
            let columns = self.series.len().div_ceil(NAMES_A_COLUMN) as i32;
            self.draw_legend(scene, area.cut_right(columns * LEGEND_COLUMN), NAMES_A_COLUMN, step);
        }
        let values = || self.series.iter().flat_map(|series| series.values.iter().copied());
        let least = values().min().unwrap_or(0).min(0);
        let most = values().max().unwrap_or(0).max(self.ceiling).max(1);
        scene.fill(area, NIGHT, 6);
        let mut plot = area.inset(8, 7);
        let scale = plot.cut_left(scene.figure_width(&most.max(100).to_string(), LABEL));
        scene.slider(Rect { y: area.y, h: area.h, ..plot }, &t!("replay-chart"), scrub);
        let steps = self.series.first().map_or(1, |series| series.values.len());
        let point = |step: usize, value: i32| Point {
            x: plot.x as f32 + plot.w as f32 * step as f32 / (steps.max(2) - 1) as f32,
            y: plot.bottom() as f32 - plot.h as f32 * (value - least) as f32 / (most - least) as f32,
        };
        for value in [0, most / 2, most].into_iter().step_by(if plot.h < 44 { 2 } else { 1 }) {
            let y = point(0, value).y as i32;
            scene.fill(Rect { y, h: 1, ..plot }, CARD, 0);
            scene.figure(
                Rect { y: y - 6, h: 12, ..scale.shifted(-3, 0) },
                &value.to_string(),
                LABEL.aligned(Align::Right),
            );
        }
        for (start, name) in &self.periods {
            let x = point(*start, 0).x as i32;
            scene.fill(Rect { x, w: 1, ..plot }, CARD, 0);
            scene.figure(Rect { x: x + 4, w: 30, h: 13, ..plot }, name, LABEL);
        }
        for (number, flagged) in (1_u8..).zip(&self.flags) {
            let x = point(*flagged, 0).x as i32;
            scene.fill(Rect { x, w: 1, ..area }, ADVICE, 0);
            scene.figure(
                Rect { x: x + 8, y: plot.bottom() - 10, w: 12, h: 13 },
                &number.to_string(),
                LABEL.coloured(ADVICE),
            );
        }
        scene.fill(Rect { x: point(step, 0).x as i32 - 1, w: 2, ..area }, GOLD, 0);
        for is_bold in [false, true] {
            for Series { values, colour, mark, .. } in self.series.iter().filter(|series| series.is_bold == is_bold) {
                let points = values.iter().enumerate().map(|(step, value)| point(step, *value)).collect();
                scene.shapes.push(Shape::Line { points, colour: *colour, width: 1 + i32::from(is_bold) });
                if let (Some(value), Some(mark)) = (values.get(step), mark) {
                    scene.sprite(Rect::around(point(step, *value), 13, 13), mark.clone());
                }
            }
        }
    }

    /// Each line's name with its figure at this step, in columns of so many.
    pub(crate) fn draw_legend(&self, scene: &mut Scene, mut area: Rect, rows: usize, step: usize) {
        let width = area.w / self.series.len().div_ceil(rows).max(1) as i32;
        for some in self.series.chunks(rows) {
            let mut column = area.cut_left(width).inset(6, 0);
            for series in some {
                let mut line = column.cut_top(area.h / rows as i32);
                let swatch = line.cut_left(16).centred(12, 12);
                match &series.mark {
                    Some(mark) => scene.sprite(swatch, mark.clone()),
                    None => scene.fill(swatch, series.colour, 3),
                }
                let style = Style { is_bold: series.is_bold, ..Style::BODY.sized(12) };
                let value = series.values.get(step).map(i32::to_string).unwrap_or_default();
                let value_width = scene.width(&value, style) + 4;
                if scene.is_compact {
                    // At the column's end, it would stand beside the next player's name.
                    line.w = line.w.min(scene.width(&series.name, style) + value_width + 8);
                }
                scene.text(line.cut_right(value_width), &value, style.aligned(Align::Right));
                scene.squeezed_text(line, &series.name, style);
            }
        }
    }
}
