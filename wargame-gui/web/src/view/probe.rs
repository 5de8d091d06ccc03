//! For tests that drive the real page: if it has a global `wargameProbe`, that is kept to what the canvas shows.

use js_sys::Reflect;
use serde_json::{Value, json};
use wargame_client::{Scene, Shape};
use wasm_bindgen::JsValue;

use crate::dom::{self, Outcome};

/// `paintings` is how many times the canvas has been painted.
pub(super) fn write(scene: &Scene, paintings: u32) -> Outcome {
    let name = JsValue::from("wargameProbe");
    if !Reflect::has(&dom::window(), &name)? {
        return Ok(());
    }
    let describe = |shape: &Shape| match shape {
        Shape::Text { text, rect, style } => Some(json!({ "text": text, "rect": rect, "size": style.size })),
        Shape::Raster { rect, picture } => picture.describe(*rect),
        _ => None,
    };
    let shapes: Value = scene.shapes.iter().filter_map(describe).collect();
    let report = json!({ "paintings": paintings, "clipped": scene.clipped, "shapes": shapes });
    Reflect::set(&dom::window(), &name, &report.to_string().into()).map(drop)
}
