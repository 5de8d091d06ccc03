//! What the menu bar offers at this moment.

use super::App;
use crate::kit::{Abilities, Intent, Open, Purpose, Route, Setting, TableAction};
use crate::ui::Action;
use crate::words::Language;

/// One line of a menu.
#[derive(PartialEq)]
pub struct MenuEntry {
    /// The title of its menu.
    pub menu: String,
    /// What it says.
    pub label: String,
    /// What to give back in [`Input::Menu`](super::Input::Menu) when it is chosen.
    pub action: Action,
    /// Whether it can be chosen now.
    pub is_enabled: bool,
    /// The key that chooses it, with Ctrl.
    pub key: Option<char>,
    /// Whether it is the chosen one of its group, if it is in one.
    pub is_chosen: Option<bool>,
    /// Whether a dividing line follows it.
    pub ends_group: bool,
}

fn entry(label: String, action: impl Into<Action>) -> MenuEntry {
    let action = action.into();
    MenuEntry { menu: String::new(), label, action, is_enabled: true, key: None, is_chosen: None, ends_group: false }
}

impl MenuEntry {
    fn key(self, key: char) -> MenuEntry {
        MenuEntry { key: Some(key), ..self }
    }

    fn only_if(self, is_enabled: bool) -> MenuEntry {
        MenuEntry { is_enabled, ..self }
    }

    fn ending_group(self) -> MenuEntry {
        MenuEntry { ends_group: true, ..self }
    }
}

impl App {
    /// Every entry of every menu, in order.
    pub fn menu(&self) -> Vec<MenuEntry> {
        let is_free = !self.stack.has_dialog();
        let mut page = if is_free { self.stack.page().abilities() } else { Abilities::default() };
        page.is_remote = self.stack.bottom().abilities().is_remote;
        let is_site = self.cx.ports.site().is_some();
        page.is_remote |= is_site;
        page.can_invite &= !is_site;
        let mut game_entries = game_menu(&page, is_free);
        if self.cx.trail.review.is_some() {
            game_entries.insert(0, entry(t!("back-to-review"), Route::Back).ending_group());
        } else if self.cx.trail.came_from_editor {
            game_entries.insert(0, entry(t!("back-to-editor"), Route::Back).ending_group());
        }
        let menus = [
            (t!("menu-game"), game_entries),
            (t!("menu-view"), view_menu(&page)),
            (t!("menu-help"), help_menu(is_free)),
        ];
        let mut entries = Vec::new();
        for (title, menu) in menus {
            entries.extend(menu.into_iter().map(|entry| MenuEntry { menu: title.clone(), ..entry }));
        }
        entries.retain(|entry| entry.is_enabled || entry.action.get() != Some(TableAction::ConsiderClosing));
        // A page is closed by its browser.
        entries.retain(|entry| !is_site || entry.action.get() != Some(Route::Quit));
        entries
    }

    /// The entries that can be chosen now, and that no screen has a button of its own for.
    pub(super) fn menu_without_buttons(&self) -> Vec<(String, Action)> {
        let has_button = |entry: &MenuEntry| {
            matches!(entry.action.get(), Some(Intent::Undo | Intent::Redo | Intent::EndTurn))
                || entry.is_chosen.is_some()
        };
        let entries = self.menu().into_iter().filter(|entry| entry.is_enabled && !has_button(entry));
        entries.map(|entry| (entry.label, entry.action)).collect()
    }

    /// The labels of a field's own menu: cut, copy and paste.
    pub fn field_menu(&self) -> [String; 3] {
        [t!("field-cut"), t!("field-copy"), t!("field-paste")]
    }

    /// What Ctrl and this key choose now.
    pub(super) fn menu_shortcut(&self, key: char) -> Option<Action> {
        // `+` shares its key with `=` on many keyboards.
        let key = if key == '=' { '+' } else { key };
        self.menu().into_iter().find(|entry| entry.is_enabled && entry.key == Some(key)).map(|entry| entry.action)
    }

    /// Whether an entry still means what it did when its menu was opened. The game may have gone on since.
    pub(super) fn menu_still_offers(&self, action: &Action) -> bool {
        let is_for_a_past_turn = self.has_changed_under_menu && action.get() == Some(Intent::EndTurn);
        !is_for_a_past_turn && self.menu().iter().any(|entry| entry.is_enabled && entry.action == *action)
    }
}

/// With `is_free`, no dialog is open.
fn game_menu(page: &Abilities, is_free: bool) -> Vec<MenuEntry> {
    let load = Open::File(page.load.unwrap_or(Purpose::Load));
    let save = Open::File(page.save.unwrap_or(Purpose::Save));
    vec![
        entry(t!("menu-new"), Route::NewGame).key('n'),
        entry(t!("menu-load"), load).key('o').only_if(page.load.is_some()),
        entry(t!("menu-save"), save).key('s').only_if(page.save.is_some()).ending_group(),
        entry(t!("undo"), Intent::Undo).key('z').only_if(page.can_undo),
        entry(t!("redo"), Intent::Redo).key('y').only_if(page.can_redo),
        entry(t!("end-turn"), Intent::EndTurn).key('e').only_if(page.can_end_turn),
        entry(t!("menu-draw"), TableAction::ConsiderDraw).only_if(page.can_offer_draw),
        entry(t!("menu-resign"), TableAction::ConsiderResigning).only_if(page.can_resign).ending_group(),
        entry(t!("review"), TableAction::Replay).key('r').only_if(page.can_review),
        entry(t!("menu-replay"), Open::File(Purpose::Replay)).only_if(is_free),
        entry(t!("start-editor"), Route::Editor).key('d').ending_group(),
        entry(t!("copy-link"), TableAction::CopyLink).only_if(page.has_link),
        entry(t!("copy-invitation"), TableAction::CopyInvitation).only_if(page.can_invite),
        entry(t!("menu-report"), TableAction::ConsiderChat).only_if(page.can_report),
        entry(t!("menu-close-table"), TableAction::ConsiderClosing).only_if(page.can_close_table),
        entry(t!("lobby"), Route::Lobby).key('b').only_if(page.is_remote),
        entry(t!("menu-start"), Route::Start),
        entry(t!("quit"), Route::Quit).key('q'),
    ]
}

fn view_menu(page: &Abilities) -> Vec<MenuEntry> {
    let mut entries = vec![
        entry(t!("menu-zoom-in"), Intent::Zoom(1)).key('+').only_if(page.can_zoom),
        entry(t!("menu-zoom-out"), Intent::Zoom(-1)).key('-').only_if(page.can_zoom),
        entry(t!("menu-fit"), Intent::Fit).key('0').only_if(page.can_zoom).ending_group(),
    ];
    for language in Language::all() {
        entries.push(MenuEntry {
            is_chosen: Some(language == Language::current()),
            ends_group: Language::all().last() == Some(language),
            ..entry(language.name().into(), Setting::Language(language))
        });
    }
    entries.push(entry(t!("menu-preferences"), Open::Preferences).key('p'));
    entries
}

fn help_menu(is_free: bool) -> Vec<MenuEntry> {
    vec![
        entry(t!("help-title"), Open::Help(None)),
        entry(t!("start-tutorial"), Route::Tutorial),
        entry(t!("menu-about"), Open::About).only_if(is_free),
    ]
}
