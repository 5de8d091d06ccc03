//! For tests that click through the real window: writes what is on screen to the file that `WARGAME_GUI_PROBE` names.

use std::path::PathBuf;

use fltk::prelude::*;
use fltk::window::DoubleWindow;
use serde_json::{Value, json};

use crate::action::Entry;
use crate::app::Input;
use crate::ui::{Scene, Shape};

pub(super) struct Probe {
    path: Option<PathBuf>,
    /// How many clicks, keys and menu choices have been dealt with.
    gestures: u64,
    pub(super) copied: Option<String>,
    pub(super) bells: u32,
}

impl Probe {
    pub(super) fn from_environment() -> Probe {
        Probe { path: std::env::var_os("WARGAME_GUI_PROBE").map(Into::into), gestures: 0, copied: None, bells: 0 }
    }

    pub(super) fn count(&mut self, input: &Input) {
        self.gestures +=
            u64::from(!matches!(input, Input::Pointer(_) | Input::Press { .. } | Input::Drag(_) | Input::Typed(..)));
    }

    pub(super) fn write(&self, scene: &Scene, menu: &[Entry], window: &DoubleWindow) {
        let Some(path) = &self.path else { return };
        let describe = |shape: &Shape| match shape {
            Shape::Text { text, .. } => Some(json!({ "text": text })),
            Shape::Sprite { rect, sprite } => {
                Some(json!({ "sprite": sprite.name, "greyed": sprite.is_greyed, "rect": rect }))
            }
            Shape::Line { .. } => Some(json!({ "line": true })),
            Shape::Terrain { ground, board, visible } => {
                Some(json!({ "board": board, "visible": visible, "columns": ground.size().columns }))
            }
            _ => None,
        };
        let buttons = scene.spots.iter().filter(|spot| spot.action.is_some() || spot.slide.is_some());
        let report = json!({
            "gestures": self.gestures,
            "has_tip": scene.tip.is_some(),
            "focus": scene.pointer.filter(|_| scene.has_focus).and_then(|at| Some(&scene.spot_at(at)?.label)),
            "clipped": scene.clipped,
            "title": window.label(),
            "bells": self.bells,
            "size": [window.w(), window.h()],
            "copied": self.copied,
            "origin": [window.x(), window.y()],
            "scale": fltk::app::screen_scale(window.screen_num()),
            "shapes": scene.shapes.iter().filter_map(describe).collect::<Value>(),
            "buttons": buttons.map(|spot| json!({ "label": spot.label, "rect": spot.rect })).collect::<Value>(),
            "fields": scene.fields.iter().map(|(field, rect, value)| json!({ "field": field, "rect": rect, "value": value })).collect::<Value>(),
            "menu": menu.iter().filter(|entry| entry.is_enabled).map(|entry| entry.label.as_str()).collect::<Value>(),
        });
        let draft = path.with_extension("draft");
        if let Err(error) = std::fs::write(&draft, report.to_string()).and_then(|()| std::fs::rename(&draft, path)) {
            eprintln!("{}: {error}", path.display());
        }
    }
}
