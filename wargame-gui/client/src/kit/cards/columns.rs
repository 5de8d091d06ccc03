//! The columns in which a card table is laid out on a phone.

use crate::ui::{GAP, Rect, Scene};

/// A column is filled from the top, and the page scrolls.
const ENDLESS: i32 = 1 << 20;

/// The first column, and on a phone on its side a second. They are centred, and no wider than `widest`.
pub(crate) fn phone_columns(scene: &Scene, margin: i32, widest: i32) -> (Rect, Option<Rect>) {
    let count = if scene.is_landscape() { 2 } else { 1 };
    let width = ((scene.area.w - margin) / count - margin).min(widest);
    let left = scene.area.x + (scene.area.w - count * (width + margin) + margin) / 2;
    let first = Rect { x: left, y: GAP, w: width, h: ENDLESS };
    (first, scene.is_landscape().then(|| first.shifted(width + margin, 0)))
}
