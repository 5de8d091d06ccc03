//! Real text inputs, laid over the places where a scene wants them.

use fltk::enums::{CallbackTrigger, FrameType};
use fltk::frame::Frame;
use fltk::input::Input as TextInput;
use fltk::prelude::*;

use super::{Inputs, color};
use crate::app::Input;
use crate::ui::palette::{GOLD, HOVER, NIGHT, TEXT};
use crate::ui::{Field, Scene, Style};

/// In the order in which Tab visits them.
const ALL: [Field; 11] = {
    use Field::*;
    [
        Address,
        OwnName,
        OtherName(0),
        OtherName(1),
        OtherName(2),
        OtherName(3),
        OtherName(4),
        OtherName(5),
        Listen,
        FileName,
        Chat,
    ]
};

pub(super) struct Fields([TextInput; ALL.len()]);

impl Fields {
    pub(super) fn new(inputs: &Inputs) -> Fields {
        Fields(ALL.map(|field| {
            let mut widget = TextInput::new(0, 0, 1, 1, None);
            widget.set_frame(FrameType::FlatBox);
            widget.set_color(color(NIGHT));
            widget.set_text_color(color(TEXT));
            widget.set_cursor_color(color(GOLD));
            widget.set_selection_color(color(HOVER));
            widget.set_text_size(Style::BODY.size);
            widget.set_trigger(CallbackTrigger::Changed);
            let inputs = inputs.clone();
            widget.set_callback(move |widget| drop(inputs.send(Input::Typed(field, field.fit(&widget.value())))));
            widget.hide();
            widget
        }))
    }

    /// Shows the scene's fields. The first gets the keyboard when none has it, and the canvas does when there is none.
    pub(super) fn show(&mut self, scene: &Scene, canvas: &Frame) {
        for (field, widget) in ALL.iter().zip(&mut self.0) {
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
        if self.0.iter().any(|widget| widget.visible() && widget.has_focus()) {
            return;
        }
        match ALL.iter().zip(&mut self.0).find(|(_, widget)| widget.visible()) {
            Some((field, first)) => {
                let end = first.value().len() as i32;
                let _ = (
                    first.take_focus(),
                    first.set_position(end),
                    first.set_mark(if *field == Field::Chat { end } else { 0 }),
                );
            }
            None if !canvas.has_focus() => drop(canvas.clone().take_focus()),
            None => {}
        }
    }
}
