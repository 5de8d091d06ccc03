//! The menu as a sheet of buttons, for a shell that has no menu bar.

use crate::kit::{Answer, Context, Handled, Layer, Navigation, Screen};
use crate::ui::{Action, Button, FINGER, GAP, Scene};

const COLUMNS: usize = 2;

pub(crate) struct MenuSheet {
    /// The label and the action of each entry that could be chosen when it opened.
    pub(crate) entries: Vec<(String, Action)>,
}

impl Screen for MenuSheet {
    fn draw(&mut self, scene: &mut Scene, _: &Context) {
        let height = self.entries.len().div_ceil(COLUMNS) as i32 * (FINGER + GAP);
        let buttons = vec![Button::plain(t!("close"), Answer::Dismiss)];
        let mut inside = if scene.is_compact {
            scene.drawer(height + GAP, &t!("menu"), None, buttons)
        } else {
            scene.veil();
            let mut inside = scene.sheet(560, height + 140, &t!("menu"), None);
            scene.button_row(&mut inside, buttons);
            inside
        };
        for entries in self.entries.chunks(COLUMNS) {
            let mut row = inside.cut_top(FINGER);
            inside.cut_top(GAP);
            for (label, action) in entries {
                let place = row.cut_left((inside.w + GAP) / COLUMNS as i32 - GAP);
                row.cut_left(GAP);
                scene.button(place, Button::plain(label.clone(), action.clone()));
            }
        }
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Handled {
        if self.entries.iter().all(|(_, own)| own != action) {
            return Handled::No;
        }
        cx.navigate(Navigation::Close);
        cx.tell_page(action.clone());
        Handled::Yes
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }
}
