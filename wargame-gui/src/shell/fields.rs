//! Real text inputs, laid over the places where a scene wants them.

use fltk::app as toolkit;
use fltk::enums::{CallbackTrigger, Event, FrameType, Shortcut};
use fltk::frame::Frame;
use fltk::input::{Input as TextInput, InputType};
use fltk::menu::{MenuButton, MenuButtonType, MenuFlag};
use fltk::prelude::*;
use wargame_client::palette::{GOLD, HOVER, NIGHT, TEXT};
use wargame_client::{App, Field, Input, Key, Keystroke, MouseButton, Scene, Style};

use super::colour::color;
use super::events::{self, Inputs};
use super::keyboard::Keyboard;
use super::menu::plain_label;

/// The keys that, with Ctrl, do what the entries of [`App::field_menu`] do.
const MENU_KEYS: [char; 3] = ['x', 'c', 'v'];
/// Those that a field has a use for.
const EDITING_KEYS: [char; 6] = ['a', 'c', 'v', 'x', 'y', 'z'];

pub(super) struct Fields {
    /// One for each of [`Field::ALL`].
    inputs: [TextInput; Field::ALL.len()],
    /// It stands in for FLTK's own, whose labels cannot be set from here.
    menu: MenuButton,
    labels: [String; 3],
}

/// Does in a field what Ctrl and this letter ask for. FLTK refuses only if there is nothing to do it to.
fn edit(widget: &mut TextInput, letter: char) {
    match letter {
        'a' => {
            let _ = widget.set_position(widget.value().len() as i32);
            let _ = widget.set_mark(0);
        }
        'c' => {
            let _ = widget.copy();
        }
        'x' => {
            let _ = widget.copy();
            let _ = widget.cut();
        }
        'v' => toolkit::paste_text(widget),
        'z' => {
            let _ = widget.undo();
        }
        _ => {}
    }
}

/// Deals with a key that is not for the input itself, and says whether it was one.
fn handle_key(widget: &mut TextInput, field: Field, stroke: Keystroke, inputs: &Inputs) -> bool {
    let leaves = match (stroke.key, stroke.by_place) {
        (Key::Ctrl(letter), _) if EDITING_KEYS.contains(&letter) => return false,
        (Key::Ctrl(_), Some(letter)) if EDITING_KEYS.contains(&letter) => {
            edit(widget, letter);
            return true;
        }
        (Key::Tab { .. } | Key::Arrow(0, _) | Key::Page(_), _) => Some(field),
        (Key::Enter | Key::Escape | Key::Help | Key::Ctrl(_), _) => None,
        _ => return false,
    };
    events::send(inputs, Input::Key(Keystroke { leaves, ..stroke }));
    true
}

impl Fields {
    pub(super) fn new(inputs: &Inputs, keyboard: &Keyboard) -> Fields {
        let mut menu = MenuButton::new(0, 0, 0, 0, None);
        menu.set_type(MenuButtonType::Popup3);
        menu.set_text_size(Style::BODY.size);
        menu.hide();
        let widgets = Field::ALL.map(|field| {
            let mut widget = TextInput::new(0, 0, 1, 1, None);
            if field.is_secret() {
                widget.set_type(InputType::Secret);
            }
            widget.set_frame(FrameType::FlatBox);
            widget.set_color(color(NIGHT));
            widget.set_text_color(color(TEXT));
            widget.set_cursor_color(color(GOLD));
            widget.set_selection_color(color(HOVER));
            widget.set_text_size(Style::BODY.size);
            widget.set_trigger(CallbackTrigger::Changed);
            let sender = inputs.clone();
            widget.super_handle_first(false);
            let keyboard = keyboard.clone();
            let menu = menu.clone();
            widget.handle(move |widget, event| {
                if event == Event::Push && events::mouse_button() == MouseButton::Right {
                    let _or_it_has_it = widget.take_focus();
                    if menu.popup().is_some() {
                        edit(widget, MENU_KEYS[menu.value() as usize]);
                    }
                    return true;
                }
                keyboard.follow(event).is_some_and(|stroke| handle_key(widget, field, stroke, &sender))
            });
            let sender = inputs.clone();
            widget.set_callback(move |widget| events::send(&sender, Input::Typed(field, widget.value())));
            widget.hide();
            widget
        });
        Fields { inputs: widgets, menu, labels: Default::default() }
    }

    fn label_menu(&mut self, labels: [String; 3]) {
        if labels == self.labels {
            return;
        }
        self.menu.clear();
        for label in &labels {
            self.menu.add(&format!("  {}    ", plain_label(label)), Shortcut::None, MenuFlag::Normal, |_| {});
        }
        self.labels = labels;
    }

    /// Shows the scene's fields. Unless the focus says who has the keyboard, one of them does if there is any.
    pub(super) fn show(&mut self, scene: &Scene, app: &App, canvas: &mut Frame) {
        self.label_menu(app.field_menu());
        for (field, widget) in Field::ALL.iter().zip(&mut self.inputs) {
            let Some((_, rect, value)) = scene.fields.iter().find(|(shown, ..)| shown == field) else {
                widget.hide();
                continue;
            };
            widget.resize(rect.x, rect.y, rect.w, rect.h);
            widget.set_text_size(scene.field_text_size);
            if widget.value() != *value {
                widget.set_value(value);
            }
            widget.show();
        }
        self.give_keyboard(app, canvas);
    }

    /// FLTK refuses these calls only for a widget that cannot have the keyboard, which then stays where it is.
    fn give_keyboard(&mut self, app: &App, canvas: &mut Frame) {
        let mut candidates: Vec<_> = Field::ALL.into_iter().zip(&mut self.inputs).collect();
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
