//! What a notice says, in its member's language.

use wargame_common::visible::is_hidden;

use crate::club::notices::{Delivery, Notice, Occasion};
use crate::runtime::Shared;

/// The most characters of a title or a name that a notice has.
const MAX_QUOTED: usize = 60;

/// The words of one notice.
pub(super) struct Wording {
    /// What has happened, in a few words.
    pub(super) heading: &'static str,
    /// What is played, and with whom. It has users' text.
    pub(super) detail: String,
    /// The table's address from the site's root.
    pub(super) path: String,
}

/// One of two texts, by the member's language.
pub(super) fn in_language(delivery: &Delivery, english: &'static str, french: &'static str) -> &'static str {
    if delivery.language == "fr" { french } else { english }
}

impl Wording {
    pub(super) fn of(delivery: &Delivery) -> Wording {
        let Notice { occasion, table, title, opponents, .. } = &delivery.notice;
        let say = |english, french| in_language(delivery, english, french);
        let heading = match occasion {
            Occasion::Turn => say("It is your turn", "C’est à vous de jouer"),
            Occasion::Hurry => say("Your time is running out", "Votre temps est bientôt écoulé"),
            Occasion::Challenge => say("You are challenged", "On vous lance un défi"),
            Occasion::Round => say("Your tournament game has started", "Votre partie de tournoi a commencé"),
            Occasion::Confirmation => say("Confirm your address", "Confirmez votre adresse"),
        };
        let quoted = |text: &String| text.chars().filter(|letter| !is_hidden(*letter)).take(MAX_QUOTED).collect();
        let names = opponents.iter().map(quoted).collect::<Vec<String>>().join(", ");
        let parts: Vec<String> = [quoted(title), names].into_iter().filter(|part| !part.is_empty()).collect();
        Wording { heading, detail: parts.join(" · "), path: format!("t/{table}") }
    }
}

/// What the club is called.
pub(super) fn club_name(shared: &Shared) -> &str {
    shared.club_options().ok().map(|club| club.name.as_str()).filter(|name| !name.is_empty()).unwrap_or("Wargame")
}

/// The whole address of a path, if the daemon knows its own.
pub(super) fn link(shared: &Shared, path: &str) -> Option<String> {
    shared.options.web.public_url.as_ref().map(|site| format!("{site}{path}"))
}
