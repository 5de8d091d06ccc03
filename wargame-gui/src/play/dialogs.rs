//! What the table's screen says when its link is not up.

use super::{Play, Stage};
use crate::action::Action;
use crate::net::End;
use crate::screens::chooser::Purpose;
use crate::screens::link_end;
use crate::ui::{Button, Dialog};

impl Play {
    pub(super) fn dialog(&self, is_one_visit: bool) -> Option<Dialog> {
        let save = self.can_save().then(|| Button::plain(t!("menu-save"), Action::File(Purpose::Save)));
        let standing = self.standing();
        let address = self.address().map(ToString::to_string);
        match &self.table.stage {
            Stage::Connecting => Some(link_end::connecting(&address?)),
            Stage::Interrupted { is_stopping, since } => {
                let mut dialog = link_end::interrupted(*is_stopping, *since, save);
                dialog.paragraphs.extend(address.map(|address| t!("connecting-text", address = address)));
                dialog.paragraphs.extend((self.can_save() && self.table.is_kept()).then(|| t!("seat-kept")));
                Some(dialog)
            }
            Stage::Ended(end) => {
                let is_walkover =
                    *end == End::Closed(Some("host_left".into())) && standing.is_playing() && !self.table.is_kept();
                let title = match standing.status {
                    Some(_) if is_walkover => t!("you-win"),
                    Some(_) if *end == End::Closed(Some("deserted".into())) => t!("table-closed"),
                    Some(_) => t!("disconnected"),
                    None => t!("cannot-connect"),
                };
                let leave = if is_one_visit { t!("quit") } else { t!("ok") };
                Some(link_end::ended(title, end, &address.unwrap_or_default(), save, leave))
            }
            Stage::Offered { .. } => None,
            Stage::Present => self.game.as_ref()?.dialog(&self.table),
        }
    }

    /// Why the link ended, if that was a fault and not the table's decision.
    pub(crate) fn failure(&self) -> Option<String> {
        match &self.table.stage {
            Stage::Ended(End::Closed(_)) => None,
            Stage::Ended(end) => Some(link_end::explain(end, &self.address()?.to_string())),
            _ => None,
        }
    }
}
