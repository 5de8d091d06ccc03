//! What the table's screen says when its link is not up.

use wargame_common::protocol::CloseReason;

use super::TableScreen;
use crate::kit::{Context, Open, Purpose, Stage};
use crate::link::End;
use crate::screens::link_end;
use crate::ui::{Button, Dialog};

impl TableScreen {
    pub(super) fn dialog(&self, cx: &Context) -> Option<Dialog> {
        let can_save = self.player_status().can_save;
        let save = can_save.then(|| Button::plain(t!("menu-save"), Open::File(Purpose::Save)));
        let address = self.server().map(ToString::to_string);
        match &self.table.stage {
            Stage::Connecting => Some(link_end::connecting(&address?)),
            Stage::Interrupted { is_stopping, since } => {
                let mut dialog = link_end::interrupted(*is_stopping, cx.now() - *since, save);
                if let Some(address) = address {
                    dialog.paragraphs.push(t!("connecting-text", address = address));
                }
                if can_save && self.table.is_kept() {
                    dialog.paragraphs.push(t!("seat-kept"));
                }
                Some(dialog)
            }
            Stage::Ended(end) => {
                let leave = if cx.trail.is_one_visit { t!("quit") } else { t!("ok") };
                Some(link_end::ended(self.ending_title(end), end, &address.unwrap_or_default(), save, leave))
            }
            Stage::Offered { .. } => None,
            Stage::Present => self.game.as_ref()?.dialog(&self.table),
        }
    }

    fn ending_title(&self, end: &End) -> String {
        let status = self.player_status();
        match end {
            _ if status.status.is_none() => t!("cannot-connect"),
            End::Closed(Some(CloseReason::HostLeft)) if status.is_playing() && !self.table.is_kept() => t!("you-win"),
            End::Closed(Some(CloseReason::Deserted)) => t!("table-closed"),
            _ => t!("disconnected"),
        }
    }

    /// Why the link ended, if that was a fault and not the table's decision.
    pub(super) fn failure(&self) -> Option<String> {
        match self.end()? {
            End::Stopped | End::Closed(_) => None,
            end => Some(link_end::explain(end, &self.server()?.to_string())),
        }
    }
}
