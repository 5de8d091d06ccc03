//! What the window says when a link to a daemon is down, or over.

use std::io::ErrorKind;
use std::time::Duration;

use wargame_common::protocol::CloseReason;

use crate::kit::{Context, Route};
use crate::link::{End, RETURN_TIMEOUT};
use crate::ui::{ActionKind, Button, Dialog};
use crate::words;

/// Accept a daemon's new certificate, and go there again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TrustCertificate;

impl ActionKind for TrustCertificate {}

pub(super) fn connecting(address: &str) -> Dialog {
    Dialog::new(
        t!("connecting"),
        vec![t!("connecting-text", address = address)],
        vec![Button::plain(t!("cancel"), Route::Back)],
    )
}

/// The link has been down `since` a time, and is trying to come back.
pub(super) fn interrupted(is_stopping: bool, since: Duration, save: Option<Button>, cx: &Context) -> Dialog {
    let title = if is_stopping { t!("daemon-stopping") } else { t!("connection-lost") };
    let left = RETURN_TIMEOUT.saturating_sub(cx.now() - since);
    let text = match cx.ports.site() {
        Some(_) if is_stopping => t!("offline-stopped"),
        Some(_) => t!("offline"),
        None => t!("returning", seconds = left.as_secs()),
    };
    let buttons = save.into_iter().chain([Button::plain(t!("give-up"), Route::Back)]).collect();
    Dialog { can_escape: false, ..Dialog::new(title, vec![text], buttons) }
}

/// `leave` is the label of the button that goes back.
pub(super) fn ended(mut title: String, end: &End, address: &str, save: Option<Button>, leave: String) -> Dialog {
    let mut paragraphs = vec![explain(end, address)];
    let mut buttons = Vec::from_iter(save);
    if matches!(end, End::OverBudget(_)) {
        title = t!("over-budget-title");
    }
    if let End::NewCertificate { pinned, seen } = end {
        title = t!("certificate-title");
        paragraphs.extend([
            t!("certificate-old", fingerprint = pinned.as_str()),
            t!("certificate-new", fingerprint = seen.as_str()),
        ]);
        buttons.push(Button::plain(t!("certificate-trust"), TrustCertificate));
    }
    buttons.push(Button::primary(leave, Route::Back));
    Dialog { can_escape: false, ..Dialog::new(title, paragraphs, buttons) }
}

pub(super) fn explain(end: &End, address: &str) -> String {
    match end {
        End::Unreachable(ErrorKind::ConnectionRefused, _) => t!("end-refused", address = address),
        End::Unreachable(ErrorKind::TimedOut, _) => t!("end-timeout", address = address),
        End::Unreachable(_, cause) => t!("end-unreachable", address = address, cause = cause.as_str()),
        End::Garbled => t!("end-garbled", address = address),
        End::NewCertificate { .. } => t!("end-new-certificate", address = address),
        End::WrongCertificate => t!("end-wrong-certificate", address = address),
        End::Refused { code, message } => words::refusal(code, message),
        End::OverBudget(shortage) => words::shortage(shortage),
        End::NoReturn => t!("end-no-return"),
        End::Stopped => t!("end-closed"),
        End::Closed(reason) => match reason {
            Some(CloseReason::HostLeft) => t!("end-host-left"),
            Some(CloseReason::Silent) => t!("end-silent"),
            Some(CloseReason::Replaced) => t!("end-replaced"),
            Some(CloseReason::Kicked) => t!("end-kicked"),
            Some(CloseReason::ClosedByAdmin) => t!("end-table-closed"),
            Some(CloseReason::Deserted) => t!("end-deserted"),
            Some(CloseReason::Damaged) => t!("end-damaged"),
            Some(CloseReason::TooManyConnections) => t!("end-too-many"),
            Some(CloseReason::SignedOut) => t!("refused-bad_session"),
            Some(CloseReason::Banned) => t!("refused-banned"),
            Some(CloseReason::Removed) => t!("end-removed"),
            Some(CloseReason::Declined) => t!("end-declined"),
            Some(CloseReason::TooLong) => t!("end-too-long"),
            _ => t!("end-closed"),
        },
    }
}
