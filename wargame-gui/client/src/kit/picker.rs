//! A dialog that lists a few things which can be done with something.

use super::{Answer, Context, Handled, Layer, Navigation, Screen};
use crate::ui::{Action, Button, Scene, Style};

pub(crate) struct Picker {
    pub(crate) title: String,
    pub(crate) text: String,
    pub(crate) choices: Vec<(String, Action)>,
}

impl Screen for Picker {
    fn draw(&mut self, scene: &mut Scene, _: &Context) {
        const ROW: i32 = 40;
        let text_height = if self.text.is_empty() {
            0
        } else {
            scene.paragraph_height(&self.text, scene.panel_width(), Style::BODY) + 8
        };
        let height = text_height + ROW * self.choices.len() as i32;
        let mut inside = scene.panel(height, &self.title, vec![Button::plain(t!("close"), Answer::Dismiss)]);
        if !self.text.is_empty() {
            scene.paragraph(&mut inside.cut_top(text_height), &self.text, Style::BODY);
        }
        for (label, action) in &self.choices {
            let row = scene.control_row(&mut inside, ROW);
            scene.button(
                row.inset(0, if scene.is_compact { 0 } else { 3 }),
                Button::plain(label.clone(), action.clone()),
            );
        }
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Handled {
        if self.choices.iter().all(|(_, own)| own != action) {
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
