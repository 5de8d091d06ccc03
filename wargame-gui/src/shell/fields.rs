//! Real text inputs, laid over the places where a scene wants them.

use fltk::enums::{CallbackTrigger, Event, FrameType};
use fltk::frame::Frame;
use fltk::input::Input as TextInput;
use fltk::prelude::*;

use super::{Inputs, color, events};
use crate::app::Input;
use crate::ui::keys::{Role, Stop};
use crate::ui::palette::{GOLD, HOVER, NIGHT, TEXT};
use crate::ui::{Field, Key, Scene, Style};

/// Of those that show, the first has the keyboard to begin with.
const ALL: [Field; 13] = {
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
        MapName,
        Seed,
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
            let (inputs, leaving) = (inputs.clone(), inputs.clone());
            widget.super_handle_first(false);
            widget.handle(move |_, event| {
                let key = if event == Event::KeyDown { events::key() } else { None };
                let leaves = |key: &Key| matches!(key, Key::Tab { .. } | Key::Arrow(0, _) | Key::Page(_));
                key.filter(leaves).is_some_and(|key| leaving.send(Input::Key(key, Some(field))).is_ok())
            });
            widget.set_callback(move |widget| drop(inputs.send(Input::Typed(field, field.fit(&widget.value())))));
            widget.hide();
            widget
        }))
    }

    /// Shows the scene's fields. Unless the focus says who has the keyboard, one of them does if there is any.
    pub(super) fn show(&mut self, scene: &Scene, focus: Option<&Stop>, canvas: &Frame) {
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
        let may_have = |field: &Field, widget: &TextInput| {
            widget.visible() && focus.is_none_or(|stop| stop.role == Role::Field(*field))
        };
        if ALL.iter().zip(&self.0).any(|(field, widget)| may_have(field, widget) && widget.has_focus()) {
            return;
        }
        match ALL.iter().zip(&mut self.0).find(|(field, widget)| may_have(field, widget)) {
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
