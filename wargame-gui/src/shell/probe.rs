//! For tests that click through the real window: writes what is on screen to the file that `WARGAME_GUI_PROBE` names.

use std::path::PathBuf;

use fltk::prelude::*;
use serde_json::{Value, json};
use wargame_client::{Input, Scene, Shape};

use super::window::Window;

pub(super) struct Probe {
    path: Option<PathBuf>,
    /// How many clicks, keys and menu choices have been dealt with.
    gestures: u64,
    pub(super) copied: Option<String>,
    pub(super) bells: u32,
    pub(super) last_sound: &'static str,
}

impl Probe {
    pub(super) fn from_environment() -> Probe {
        Probe {
            path: std::env::var_os("WARGAME_GUI_PROBE").map(Into::into),
            gestures: 0,
            copied: None,
            bells: 0,
            last_sound: "",
        }
    }

    pub(super) fn count(&mut self, input: &Input) {
        self.gestures +=
            u64::from(!matches!(input, Input::Pointer(_) | Input::Press { .. } | Input::Drag(_) | Input::Typed(..)));
    }

    pub(super) fn write(&self, scene: &Scene, window: &Window) {
        let Some(path) = &self.path else { return };
        let describe = |shape: &Shape| match shape {
            Shape::Text { text, .. } => Some(json!({ "text": text })),
            Shape::Raster { rect, picture } => picture.describe(*rect),
            Shape::Line { .. } => Some(json!({ "line": true })),
            _ => None,
        };
        let buttons = scene.spots.iter().filter(|spot| spot.is_enabled());
        let fields = scene.fields.iter().map(|(field, rect, value)| {
            let shown = if field.is_secret() { "*".repeat(value.chars().count()) } else { value.clone() };
            json!({ "field": field, "rect": rect, "value": shown })
        });
        let menu = window.menu.shown().iter().filter(|entry| entry.is_enabled);
        let report = json!({
            "gestures": self.gestures,
            "has_tip": scene.tip.is_some(),
            "focus": scene.pointer.filter(|_| scene.has_focus).and_then(|at| Some(&scene.spot_at(at)?.label)),
            "clipped": scene.clipped,
            "title": window.frame.label(),
            "bells": self.bells,
            "sound": self.last_sound,
            "size": window.size(),
            "copied": self.copied,
            "origin": [window.frame.x(), window.frame.y()],
            "scale": window.scale(),
            "shapes": scene.shapes.iter().filter_map(describe).collect::<Value>(),
            "buttons": buttons.map(|spot| json!({ "label": spot.label, "rect": spot.rect })).collect::<Value>(),
            "fields": fields.collect::<Value>(),
            "menu": menu.map(|entry| entry.label.as_str()).collect::<Value>(),
        });
        let draft = path.with_extension("draft");
        if let Err(error) = std::fs::write(&draft, report.to_string()).and_then(|()| std::fs::rename(&draft, path)) {
            eprintln!("{}: {error}", path.display());
        }
    }
}
