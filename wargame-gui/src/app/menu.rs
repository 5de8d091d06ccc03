//! What the menu bar offers at this moment.

use strum::IntoEnumIterator;

use super::{App, Screen};
use crate::action::{Action, Destination, Entry};
use crate::play::{Intent, Play, Standing};
use crate::screens::chooser::Purpose;
use crate::screens::preferences::Setting;
use crate::wargame::Press;
use crate::words::Language;

impl App {
    pub(crate) fn menu(&self) -> Vec<Entry> {
        let (is_free, is_reviewing) = (self.overlays.is_empty(), self.replay.is_some());
        let play = self.play().filter(|_| is_free && !is_reviewing);
        let editor = self.editor.as_ref().filter(|_| matches!(self.screen, Screen::Editor) && is_free && !is_reviewing);
        let can = |test: fn(&Play) -> bool| play.is_some_and(test);
        let standing = editor.map(|editor| editor.standing()).or(play.map(Play::standing)).unwrap_or_default();
        let Standing { can_undo, can_redo, can_end_turn, can_zoom, .. } = standing;
        let can_zoom = can_zoom || (is_free && self.replay.as_ref().is_some_and(|replay| replay.reel.has_board()));
        let (load, save, can_save) = match editor {
            _ if is_reviewing => (Purpose::Replay, Purpose::Export, is_free),
            Some(_) => (Purpose::Edit, Purpose::SaveMap, true),
            None => (Purpose::Load, Purpose::Save, can(Play::can_save)),
        };
        let can_load = is_free && (is_reviewing || self.play().is_none_or(Play::can_load));
        let (go, ask) = (Action::Go, Action::Play);

        let game = [
            vec![
                (t!("menu-new"), go(Destination::NewGame), Some('n'), true),
                (t!("menu-load"), Action::File(load), Some('o'), can_load),
                (t!("menu-save"), Action::File(save), Some('s'), can_save),
            ],
            vec![
                (t!("undo"), ask(Intent::Undo), Some('z'), can_undo),
                (t!("redo"), ask(Intent::Redo), Some('y'), can_redo),
                (t!("end-turn"), Action::Wargame(Press::EndTurn), Some('e'), can_end_turn),
                (t!("menu-draw"), Action::OfferDraw, None, can(Play::can_offer_draw)),
                (t!("menu-resign"), Action::Resign, None, can(Play::can_resign)),
            ],
            vec![
                (t!("review"), Action::Review, Some('r'), can(Play::can_review)),
                (t!("menu-replay"), Action::File(Purpose::Replay), None, is_free),
                (t!("start-editor"), go(Destination::Editor), Some('d'), true),
            ],
            vec![
                (t!("copy-invitation"), Action::CopyInvitation, None, can(|play| play.invitation().is_some())),
                (
                    t!("lobby"),
                    go(Destination::Lobby),
                    Some('b'),
                    self.play().is_some_and(|play| play.address().is_some()),
                ),
                (t!("menu-start"), go(Destination::Start), None, true),
                (t!("quit"), go(Destination::Quit), Some('q'), true),
            ],
        ];
        let speak =
            |language: Language| (language.name().into(), Action::Prefer(Setting::Language(language)), None, true);
        let view = [
            vec![
                (t!("menu-zoom-in"), ask(Intent::Zoom(1)), Some('+'), can_zoom),
                (t!("menu-zoom-out"), ask(Intent::Zoom(-1)), Some('-'), can_zoom),
                (t!("menu-fit"), ask(Intent::Fit), Some('0'), can_zoom),
            ],
            Language::iter().map(speak).collect(),
            vec![(t!("menu-preferences"), Action::Preferences, Some('p'), true)],
        ];
        let help = [vec![
            (t!("help-title"), Action::Help(None), None, true),
            (t!("start-tutorial"), go(Destination::Tutorial), None, true),
            (t!("menu-about"), Action::About, None, is_free),
        ]];

        let mut entries = Vec::new();
        for (menu, groups) in [(t!("menu-game"), &game[..]), (t!("menu-view"), &view), (t!("menu-help"), &help)] {
            for (rank, group) in groups.iter().enumerate() {
                for (place, (label, action, key, is_enabled)) in group.iter().cloned().enumerate() {
                    let is_chosen = match action {
                        Action::Prefer(Setting::Language(language)) => Some(language == Language::current()),
                        _ => None,
                    };
                    let ends_group = place + 1 == group.len() && rank + 1 < groups.len();
                    entries.push(Entry { menu: menu.clone(), label, action, is_enabled, key, is_chosen, ends_group });
                }
            }
        }
        entries
    }
}
