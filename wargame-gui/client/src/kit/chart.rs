//! The chart of a game's course, which is also the bar to scrub on.

use crate::ui::palette::{Colour, GOLD, NIGHT};
use crate::ui::{Align, Point, Rect, Scene, Shape, Slide, Sprite, Style};

/// One player's figure at each step.
pub(crate) struct Series<'a> {
    pub(crate) values: &'a [i32],
    pub(crate) colour: Colour,
    /// What tells its line from the others without colour. One that has none is drawn thin.
    pub(crate) mark: Option<Sprite>,
}

/// Marks this step. `scrub` is what pressing the chart does.
pub(crate) fn draw(scene: &mut Scene, mut area: Rect, series: &[Series<'_>], step: usize, scrub: Slide) {
    let values = || series.iter().flat_map(|series| series.values.iter().copied());
    let least = values().min().unwrap_or(0).min(0);
    let most = values().max().unwrap_or(0).max(1);
    let mut readout = area.cut_right(if scene.is_compact { 70 } else { 78 });
    for (value, mark) in series.iter().filter_map(|series| series.values.get(step).zip(series.mark.clone())) {
        let mut line = readout.cut_top(26.min(area.h / 2)).inset(6, 0);
        scene.sprite(line.cut_left(14).centred(14, 14), mark);
        scene.text(line, &value.to_string(), Style::STRONG.aligned(Align::Right));
    }
    scene.fill(area, NIGHT, 6);
    let plot = area.inset(10, 8);
    scene.slider(area.inset(10, 0), &t!("replay-chart"), scrub);
    let steps = series.first().map_or(1, |series| series.values.len());
    let point = |step: usize, value: i32| Point {
        x: plot.x as f32 + plot.w as f32 * step as f32 / (steps.max(2) - 1) as f32,
        y: plot.bottom() as f32 - plot.h as f32 * (value - least) as f32 / (most - least) as f32,
    };
    scene.fill(Rect { x: point(step, 0).x as i32 - 1, w: 2, ..area }, GOLD, 0);
    for is_marked in [false, true] {
        for Series { values, colour, mark } in series.iter().filter(|series| series.mark.is_some() == is_marked) {
            let points = values.iter().enumerate().map(|(step, value)| point(step, *value)).collect();
            scene.shapes.push(Shape::Line { points, colour: *colour, width: 1 + i32::from(is_marked) });
            for (at, size) in [(steps - 1, 9), (step, 13)] {
                if let (Some(value), Some(mark)) = (values.get(at), mark) {
                    scene.sprite(Rect::around(point(at, *value), size, size), mark.clone());
                }
            }
        }
    }
}
