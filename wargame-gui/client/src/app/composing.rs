//! Describes the whole window: the page, any dialog over it, the tip and the keyboard's focus.

use super::{App, header};
use crate::ui::{Rect, Scene, Style, Zoom};

/// The least area that roomy screens are laid out for. In any smaller one they are compact.
const LEAST_ROOMY: (i32, i32) = (960, 568);
/// A phone zooms in on a field with smaller text.
const COMPACT_FIELD_TEXT: i32 = 16;

impl App {
    /// Describes the window, of which `area` is in view. `measure` gives the width of a line of text.
    pub fn compose(&mut self, area: Rect, measure: fn(&str, Style) -> i32) -> Scene {
        self.pointer.note_frame(self.cx.now());
        self.zoom = Zoom::of_window(area, self.is_handheld);
        let mut scene = self.lay_out(self.zoom.layout_area(area), measure);
        scene.magnify(self.zoom);
        if let Some(focus) = self.focus.take() {
            self.focus = scene.find(&focus);
            match &self.focus {
                Some(focus) => scene.draw_focus(focus),
                None => return self.compose(area, measure),
            }
        }
        scene
    }

    fn lay_out(&mut self, area: Rect, measure: fn(&str, Style) -> i32) -> Scene {
        let pointer = self.focus.as_ref().map(|focus| focus.rect.centre()).or(self.pointer.place);
        let pointer = pointer.map(|pointer| self.zoom.layout_point(pointer));
        let has_dialog = self.stack.has_dialog();
        let mut scene = Scene::new(area, pointer.filter(|_| !has_dialog), measure);
        let is_site = self.cx.ports.site().is_some();
        let is_small = area.w < LEAST_ROOMY.0 || area.h - header::HEIGHT < LEAST_ROOMY.1;
        scene.is_compact = self.is_handheld || (is_site && is_small);
        scene.is_touched = self.cx.is_touched;
        scene.has_focus = self.focus.is_some() || has_dialog;
        scene.is_covered = has_dialog;
        if scene.is_compact {
            scene.field_text_size = COMPACT_FIELD_TEXT;
        }
        let header = (is_site && !scene.is_compact).then(|| scene.area.cut_top(header::HEIGHT));
        self.stack.page_mut().draw(&mut scene, &self.cx);
        scene.finish_page();
        if let Some(bar) = header {
            header::draw(&mut scene, bar, &self.cx);
        }
        scene.area = area;
        scene.pointer = pointer;
        if has_dialog {
            scene.is_covered = false;
            self.stack.top_mut().draw(&mut scene, &self.cx);
            scene.finish_page();
        }
        self.is_on_a_tip = scene.tip.is_some();
        if self.fingers.hide_tips() {
            scene.tip = None;
        }
        scene.draw_tip();
        scene
    }
}
