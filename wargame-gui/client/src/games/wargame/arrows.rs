//! The arrows that stand for moves and shots, and those that point out of the view.

use wargame_common::wargame::v2::{Cell, Event};

use super::camera::Camera;
use crate::ui::palette::{ADVICE, Colour, NIGHT};
use crate::ui::{Point, Rect, Scene, Shape, Sprite};

/// A move or a shot that has yet to happen, so that its arrow goes all the way.
pub(super) fn draw_event(scene: &mut Scene, camera: &Camera, event: &Event, colour: Colour) {
    match event {
        Event::Moved { path, .. } => draw_path(scene, camera, path, 0.0, colour),
        Event::Fought(fight) => draw_shot(scene, camera, fight.from, fight.to, colour),
        _ => {}
    }
}

/// The way by which a unit has come, up to the cell on which it is drawn.
pub(super) fn draw_trail(scene: &mut Scene, camera: &Camera, path: &[Cell], colour: Colour) {
    draw_path(scene, camera, path, 0.4, colour);
}

fn draw_path(scene: &mut Scene, camera: &Camera, path: &[Cell], short: f32, colour: Colour) {
    if path.iter().all(|cell| camera.visible_rect(*cell).is_none()) {
        return;
    }
    let points: Vec<_> = path.iter().map(|cell| camera.rect(*cell).centre()).collect();
    let dot = (camera.tile() / 5).max(4);
    let start = points.first().map(|start| Rect::around(*start, dot, dot));
    if let Some(start) = start {
        scene.fill(start.inset(-2, -2), NIGHT, dot);
    }
    draw_arrow(scene, camera, points, short, colour);
    if let Some(start) = start {
        scene.fill(start, colour, dot);
    }
}

fn draw_shot(scene: &mut Scene, camera: &Camera, from: Cell, to: Cell, colour: Colour) {
    let [from, to] = [from, to].map(|cell| camera.rect(cell).centre());
    let span = Rect::around(from.towards(to, 0.5), (from.x - to.x).abs() as i32 + 8, (from.y - to.y).abs() as i32 + 8);
    if span.intersection(camera.view).is_none() {
        return;
    }
    let start = from.towards(to, camera.tile() as f32 * 0.25 / from.distance(to));
    draw_arrow(scene, camera, vec![start, to], 0.15, colour);
}

/// A sign at the view's edge, which points to a cell beyond it.
pub(super) fn draw_signpost(scene: &mut Scene, camera: &Camera, cell: Cell, sign: Sprite) {
    const RADIUS: i32 = 14;
    const POINT: i32 = 12;
    let target = camera.rect(cell).centre();
    let disc = Rect::around(target, 2 * RADIUS, 2 * RADIUS).kept_in(camera.view.inset(POINT, POINT));
    let centre = disc.centre();
    let tip = centre.towards(target, (RADIUS + POINT) as f32 / centre.distance(target).max(1.0));
    let flank = |side: f32| Point { x: centre.x + side * (tip.y - centre.y), y: centre.y - side * (tip.x - centre.x) };
    let corners = vec![tip, flank(0.5), flank(-0.5), tip];
    scene.shapes.push(Shape::Line { points: corners.clone(), colour: NIGHT, width: 3 });
    scene.shapes.push(Shape::Polygon { points: corners, colour: ADVICE });
    scene.fill(disc, ADVICE, RADIUS);
    scene.fill(disc.inset(2, 2), NIGHT, RADIUS);
    scene.sprite(disc.inset(5, 5), sign);
}

/// An outlined arrow along `points`, which stops `short` of a cell before the last one.
fn draw_arrow(scene: &mut Scene, camera: &Camera, mut points: Vec<Point>, short: f32, colour: Colour) {
    let [.., before, end] = points[..] else { return };
    let tile = camera.tile() as f32;
    let length = before.distance(end).max(1.0);
    let along_x = (end.x - before.x) / length;
    let along_y = (end.y - before.y) / length;
    let at = |back: f32, aside: f32| Point {
        x: end.x - along_x * back - along_y * aside,
        y: end.y - along_y * back + along_x * aside,
    };
    let tip = tile * short;
    let head = (tile * 0.26).clamp(5.0, 22.0);
    let corners = vec![at(tip, 0.0), at(tip + head, head * 0.6), at(tip + head, -head * 0.6), at(tip, 0.0)];
    points.pop();
    points.push(at(tip + head * 0.8, 0.0));
    let width = (camera.tile() / 12).clamp(2, 7);
    scene.shapes.extend([
        Shape::Line { points: points.clone(), colour: NIGHT, width: width + 3 },
        Shape::Line { points: corners.clone(), colour: NIGHT, width: 3 },
        Shape::Line { points, colour, width },
        Shape::Polygon { points: corners, colour },
    ]);
}
