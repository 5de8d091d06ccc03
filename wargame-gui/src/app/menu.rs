//! What the menu bar offers at this moment.

use strum::IntoEnumIterator;

use super::App;
use crate::action::{Action, Destination, Entry};
use crate::play::{Intent, Play};
use crate::wargame::Press;
use crate::words::Language;

impl App {
    pub(crate) fn menu(&self) -> Vec<Entry> {
        let play = self.play();
        let is_free = self.overlays.is_empty();
        let can = |test: fn(&Play) -> bool| is_free && play.is_some_and(test);
        let entry = |menu: &String, label, action, key, is_enabled| Entry {
            menu: menu.clone(),
            label,
            action,
            is_enabled,
            key,
            is_chosen: None,
            ends_group: false,
        };
        let last = |entry: Entry| Entry { ends_group: true, ..entry };
        let (game, view, help) = (&t!("menu-game"), &t!("menu-view"), &t!("menu-help"));
        let mut entries = vec![
            entry(game, t!("menu-new"), Action::Go(Destination::NewGame), Some('n'), true),
            entry(game, t!("menu-load"), Action::Load, Some('o'), is_free && play.is_none_or(Play::can_load)),
            last(entry(game, t!("menu-save"), Action::Save, Some('s'), can(Play::can_save))),
            entry(
                game,
                t!("end-turn"),
                Action::Wargame(Press::EndTurn),
                Some('e'),
                can(|play| play.standing().can_end_turn),
            ),
            entry(game, t!("menu-draw"), Action::OfferDraw, None, can(Play::can_offer_draw)),
            last(entry(game, t!("menu-resign"), Action::Resign, None, can(Play::can_resign))),
            entry(game, t!("copy-invitation"), Action::CopyInvitation, None, can(|play| play.invitation().is_some())),
            entry(
                game,
                t!("lobby"),
                Action::Go(Destination::Lobby),
                Some('b'),
                play.is_some_and(|play| play.address().is_some()),
            ),
            entry(game, t!("menu-start"), Action::Go(Destination::Start), None, true),
            entry(game, t!("quit"), Action::Go(Destination::Quit), Some('q'), true),
            entry(
                view,
                t!("menu-zoom-in"),
                Action::Play(Intent::Zoom(1)),
                Some('+'),
                can(|play| play.standing().can_zoom),
            ),
            entry(
                view,
                t!("menu-zoom-out"),
                Action::Play(Intent::Zoom(-1)),
                Some('-'),
                can(|play| play.standing().can_zoom),
            ),
            last(entry(
                view,
                t!("menu-fit"),
                Action::Play(Intent::Fit),
                Some('0'),
                can(|play| play.standing().can_zoom),
            )),
        ];
        entries.extend(Language::iter().map(|language| Entry {
            is_chosen: Some(language == Language::current()),
            ..entry(view, language.name().into(), Action::Speak(language), None, true)
        }));
        entries.push(entry(help, t!("help-title"), Action::Help(None), None, true));
        entries.push(entry(help, t!("menu-about"), Action::About, None, is_free));
        entries
    }
}
