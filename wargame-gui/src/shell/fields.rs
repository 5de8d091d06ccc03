//! Real text inputs, laid over the places where a scene wants them.

use fltk::enums::{CallbackTrigger, Event, FrameType};
use fltk::frame::Frame;
use fltk::input::Input as TextInput;
use fltk::prelude::*;
use wargame_client::palette::{GOLD, HOVER, NIGHT, TEXT};
use wargame_client::{App, Field, Input, Key, Scene, Style};

use super::colour::color;
use super::events::{self, Inputs};

/// An input for each of [`Field::ALL`].
pub(super) struct Fields([TextInput; Field::ALL.len()]);

impl Fields {
    pub(super) fn new(inputs: &Inputs) -> Fields {
        Fields(Field::ALL.map(|field| {
            let mut widget = TextInput::new(0, 0, 1, 1, None);
            widget.set_frame(FrameType::FlatBox);
            widget.set_color(color(NIGHT));
            widget.set_text_color(color(TEXT));
            widget.set_cursor_color(color(GOLD));
            widget.set_selection_color(color(HOVER));
            widget.set_text_size(Style::BODY.size);
            widget.set_trigger(CallbackTrigger::Changed);
            let sender = inputs.clone();
            widget.super_handle_first(false);
            widget.handle(move |_, event| {
                let key = if event == Event::KeyDown { events::key() } else { None };
                let leaves = |key: &Key| matches!(key, Key::Tab { .. } | Key::Arrow(0, _) | Key::Page(_));
                let Some(key) = key.filter(leaves) else { return false };
                events::send(&sender, Input::Key(key, Some(field)));
                true
            });
            let sender = inputs.clone();
            widget.set_callback(move |widget| events::send(&sender, Input::Typed(field, field.fit(&widget.value()))));
            widget.hide();
            widget
        }))
    }

    /// Shows the scene's fields. Unless the focus says who has the keyboard, one of them does if there is any.
    pub(super) fn show(&mut self, scene: &Scene, app: &App, canvas: &mut Frame) {
        for (field, widget) in Field::ALL.iter().zip(&mut self.0) {
            let Some((_, rect, value)) = scene.fields.iter().find(|(shown, ..)| shown == field) else {
                widget.hide();
                continue;
            };
            widget.resize(rect.x, rect.y, rect.w, rect.h);
            if widget.value() != *value {
                widget.set_value(value);
            }
            widget.show();
        }
        self.give_keyboard(app, canvas);
    }

    /// FLTK refuses these calls only for a widget that cannot have the keyboard, which then stays where it is.
    fn give_keyboard(&mut self, app: &App, canvas: &mut Frame) {
        let mut candidates: Vec<_> = Field::ALL.into_iter().zip(&mut self.0).collect();
        candidates.retain(|(field, widget)| widget.visible() && app.may_type_in(*field));
        if candidates.iter().any(|(_, widget)| widget.has_focus()) {
            return;
        }
        if let Some((field, first)) = candidates.first_mut() {
            let end = first.value().len() as i32;
            // Typing replaces what a field holds, except in the chat.
            let selection_start = if *field == Field::Chat { end } else { 0 };
            let _ = first.take_focus();
            let _ = first.set_position(end);
            let _ = first.set_mark(selection_start);
        } else if !canvas.has_focus() {
            let _ = canvas.take_focus();
        }
    }
}
