//! The menu bar.

use fltk::app;
use fltk::enums::{FrameType, Shortcut};
use fltk::menu::{MenuBar, MenuFlag};
use fltk::prelude::*;
use wargame_client::palette::{Colour, GOLD, HOVER, PANEL, RAISED, TEXT};
use wargame_client::{Input, MenuEntry, Style};

use super::colour::color;
use super::events::{self, Inputs};

pub(super) struct Menu {
    bar: MenuBar,
    inputs: Inputs,
    shown: Vec<MenuEntry>,
}

/// A menu reads its labels as markup, and a theme can change them. Only a title may underline a letter with `&`.
fn plain_title(text: &str) -> String {
    text.replace('\\', "\\\\").replace('/', "\\/").replace('@', "@@").replace(char::is_control, " ")
}

pub(super) fn plain_label(text: &str) -> String {
    plain_title(text).replace('&', "&&")
}

impl Menu {
    pub(super) fn new(width: i32, height: i32, inputs: Inputs) -> Menu {
        let rgb = |Colour(rgb): Colour| ((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8);
        for (set, colour) in [
            (app::background as fn(u8, u8, u8), RAISED),
            (app::background2, HOVER),
            (app::foreground, TEXT),
            (app::set_selection_color, GOLD),
        ] {
            let (red, green, blue) = rgb(colour);
            set(red, green, blue);
        }
        app::set_menu_linespacing(14);
        // Menus fall back on these bevelled boxes whatever they are told.
        for bevelled in [FrameType::UpBox, FrameType::RoundDownBox] {
            app::set_frame_type2(bevelled, FrameType::FlatBox);
        }
        let mut bar = MenuBar::new(0, 0, width, height, None);
        bar.set_frame(FrameType::FlatBox);
        bar.set_down_frame(FrameType::FlatBox);
        bar.set_color(color(PANEL));
        bar.set_selection_color(color(HOVER));
        bar.set_text_color(color(TEXT));
        bar.set_text_size(Style::BODY.size);
        bar.clear_visible_focus();
        Menu { bar, inputs, shown: Vec::new() }
    }

    pub(super) fn shown(&self) -> &[MenuEntry] {
        &self.shown
    }

    pub(super) fn show(&mut self, entries: Vec<MenuEntry>) {
        if entries == self.shown {
            return;
        }
        self.bar.clear();
        for MenuEntry { menu, label, action, is_enabled, key, is_chosen, ends_group } in &entries {
            let mut flags = MenuFlag::Normal;
            flags.set(MenuFlag::Inactive, !is_enabled);
            flags.set(MenuFlag::MenuDivider, *ends_group);
            flags.set(MenuFlag::Radio, is_chosen.is_some());
            flags.set(MenuFlag::Value, *is_chosen == Some(true));
            // It is only shown here. The canvas and the fields pass such keys to the app first.
            let shortcut = key.map_or(Shortcut::None, |key| Shortcut::Command | key);
            let inputs = self.inputs.clone();
            let action = action.clone();
            let menu = plain_title(menu);
            let label = plain_label(label);
            self.bar.add(&format!(" {menu} /  {label}    "), shortcut, flags, move |_| {
                events::send(&inputs, Input::Menu(action.clone()));
            });
        }
        self.bar.redraw();
        self.shown = entries;
    }
}
