//! What the table's screen says when its link is not up, or its seat is about to be lost.

use std::time::Duration;

use wargame_common::protocol::{CloseReason, Rejection, Status};

use super::TableScreen;
use crate::kit::{Context, Open, Purpose, Stage, TableAction};
use crate::link::End;
use crate::screens::link_end;
use crate::ui::palette::{NIGHT, WARNING};
use crate::ui::{Button, Dialog, Rect, Scene, Style};
use crate::words;

/// A banner that counts down to the loss of the seat. It takes no key, so that play and typing go on under it.
pub(super) fn draw_hurry(scene: &mut Scene, left: Duration) {
    let banner = Rect {
        y: scene.area.y + 12,
        ..scene.area.centred(720.min(scene.area.w - 12), if scene.is_compact { 80 } else { 52 })
    };
    scene.fill(banner, WARNING, 10);
    scene.spot(banner, "", None);
    let mut inside = banner.inset(16, 9);
    let text = t!("hurry", time = words::countdown(left));
    let button = inside.cut_right(if scene.is_compact { 96 } else { 160 });
    scene.button(button, Button::plain(t!("hurry-stay"), TableAction::Stay));
    scene.announce(t!("hurry-stay"));
    if scene.is_compact {
        scene.paragraph(&mut inside.inset(-6, -2), &text, Style::STRONG.coloured(NIGHT));
    } else {
        scene.text(inside, &text, Style::STRONG.coloured(NIGHT));
    }
}

impl TableScreen {
    pub(super) fn dialog(&self, cx: &Context) -> Option<Dialog> {
        let status = self.player_status();
        let can_save = status.can_save && status.status != Some(Status::Waiting);
        let save = can_save.then(|| Button::plain(t!("menu-save"), Open::File(Purpose::Save)));
        let address = self.server().cloned().or(cx.site_address()).map(|address| address.to_string());
        match &self.table.stage {
            Stage::Connecting => Some(link_end::connecting(&address?)),
            Stage::Interrupted { is_stopping, since } => {
                let mut dialog = link_end::interrupted(*is_stopping, *since, save, cx);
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
                let mut dialog =
                    link_end::ended(self.ending_title(end), end, &address.unwrap_or_default(), save, leave);
                let is_refused = |cause: Rejection| matches!(end, End::Refused { code, .. } if code == cause.code());
                let is_guest = cx.home().is_some_and(|home| home.account.is_none());
                let may_be_signed_out = is_refused(Rejection::BadToken) && is_guest;
                if may_be_signed_out {
                    dialog.paragraphs.push(t!("seat-needs-sign-in"));
                }
                if may_be_signed_out || is_refused(Rejection::AccountNeeded) {
                    dialog.buttons.insert(0, Button::plain(t!("sign-in"), TableAction::SignIn));
                }
                dialog.paragraphs.extend(self.chat.unconfirmed().map(|text| t!("chat-unsent", text = text)));
                Some(dialog)
            }
            Stage::Offered { .. } => None,
            Stage::Present => self.game.as_ref()?.dialog(&self.table),
        }
    }

    fn ending_title(&self, end: &End) -> String {
        let status = self.player_status();
        match end {
            End::Refused { code, .. } if code == Rejection::NoSuchTable.code() => t!("table-closed"),
            End::Refused { code, .. } if code == Rejection::AccountNeeded.code() => t!("cannot-start"),
            _ if status.status.is_none() => t!("cannot-connect"),
            End::Closed(Some(CloseReason::HostLeft)) if status.is_playing() && !self.table.is_kept() => t!("you-win"),
            End::Closed(Some(CloseReason::Silent)) => t!("end-silent-title"),
            End::Closed(Some(CloseReason::Deserted | CloseReason::Declined)) => t!("table-closed"),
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
