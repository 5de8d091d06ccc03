//! Keeps the page in step with a scene: its pixels, its real controls, and what a screen reader gets of it.

mod canvas;
mod controls;
mod probe;
mod reading;
mod tab;

use wargame_client::{App, Point, Rect, Scene};
use web_sys::{HtmlElement, MouseEvent};

use self::canvas::Canvas;
pub(crate) use self::controls::Controls;
use self::reading::Reading;
use self::tab::Tab;
use crate::dom::{self, Outcome};

pub(crate) struct View {
    main: HtmlElement,
    canvas: Canvas,
    pub(crate) controls: Controls,
    reading: Reading,
    pub(crate) tab: Tab,
    /// That of the last scene.
    page_title: String,
}

/// Where in the scene a mouse or a finger is.
pub(crate) fn place_of(event: &MouseEvent) -> Point {
    Point::new(event.page_x(), event.page_y())
}

impl View {
    pub(crate) fn of_page() -> Outcome<View> {
        Ok(View {
            main: dom::element("main")?,
            canvas: Canvas::of_page()?,
            controls: Controls::of_page()?,
            reading: Reading::of_page()?,
            tab: Tab::of_page()?,
            page_title: String::new(),
        })
    }

    /// The part of the scene that is in view.
    fn area(&self) -> Rect {
        let scrolled = dom::window().scroll_y().unwrap_or(0.0).max(0.0);
        Rect { y: scrolled.round() as i32, ..self.canvas.size() }
    }

    /// Whether the browser scrolls this scene.
    pub(crate) fn scrolls(&self, scene: &Scene) -> bool {
        scene.height > self.canvas.size().h
    }

    /// What the app would show now. Another page than the last starts at its top.
    pub(crate) fn compose(&mut self, app: &mut App) -> Scene {
        let area = self.area();
        let scene = app.compose(area, canvas::measure);
        if scene.page_title == self.page_title {
            return scene;
        }
        self.page_title.clone_from(&scene.page_title);
        dom::window().scroll_to_with_x_and_y(0.0, 0.0);
        if area.y == 0 { scene } else { app.compose(self.canvas.size(), canvas::measure) }
    }

    /// Lets the next scene be painted whole, since the browser may have dropped a hidden tab's pixels.
    pub(crate) fn forget_pixels(&mut self) {
        self.canvas.forget();
    }

    pub(crate) fn show(&mut self, scene: &Scene, app: &mut App) -> Outcome {
        self.canvas.show(scene, self.area(), app)?;
        self.main.style().set_property("height", &format!("{}px", scene.height))?;
        self.main.class_list().toggle_with_force("takes-drags", scene.takes_drags())?;
        self.controls.show(scene, app)?;
        self.reading.show(scene)?;
        probe::write(scene, self.canvas.paintings)
    }
}
