//! What the window says when a link to a daemon is down, or over.

use std::io::ErrorKind;
use std::time::Instant;

use crate::action::{Action, Destination};
use crate::net::{End, RETURN_PATIENCE};
use crate::ui::{Button, Dialog};
use crate::words;

pub(crate) const BACK: Action = Action::Go(Destination::Back);

pub(crate) fn connecting(address: &str) -> Dialog {
    Dialog::new(
        t!("connecting"),
        vec![t!("connecting-text", address = address)],
        vec![Button::plain(t!("cancel"), BACK)],
    )
}

pub(crate) fn interrupted(is_stopping: bool, since: Instant, save: Option<Button>) -> Dialog {
    let title = if is_stopping { t!("daemon-stopping") } else { t!("connection-lost") };
    let text = t!("returning", seconds = RETURN_PATIENCE.saturating_sub(since.elapsed()).as_secs());
    let buttons = save.into_iter().chain([Button::plain(t!("give-up"), BACK)]).collect();
    Dialog { can_escape: false, ..Dialog::new(title, vec![text], buttons) }
}

/// `leave` is the label of the button that goes back.
pub(crate) fn ended(mut title: String, end: &End, address: &str, save: Option<Button>, leave: String) -> Dialog {
    let (mut paragraphs, mut buttons) = (vec![explain(end, address)], Vec::from_iter(save));
    if let End::NewCertificate { pinned, seen } = end {
        title = t!("certificate-title");
        paragraphs.extend([
            t!("certificate-old", fingerprint = pinned.as_str()),
            t!("certificate-new", fingerprint = seen.as_str()),
        ]);
        buttons.push(Button::plain(t!("certificate-trust"), Action::Trust));
    }
    buttons.push(Button::primary(leave, BACK));
    Dialog { can_escape: false, ..Dialog::new(title, paragraphs, buttons) }
}

pub(crate) fn explain(end: &End, address: &str) -> String {
    match end {
        End::Unreachable(ErrorKind::ConnectionRefused, _) => t!("end-refused", address = address),
        End::Unreachable(ErrorKind::TimedOut, _) => t!("end-timeout", address = address),
        End::Unreachable(_, cause) => t!("end-unreachable", address = address, cause = cause.as_str()),
        End::Garbled => t!("end-garbled", address = address),
        End::NewCertificate { .. } => t!("end-new-certificate", address = address),
        End::WrongCertificate => t!("end-wrong-certificate", address = address),
        End::Refused { code, message } => words::refusal(code, message),
        End::NoReturn => t!("end-no-return"),
        End::Closed(reason) => match reason.as_deref() {
            Some("host_left") => t!("end-host-left"),
            Some("silent") => t!("end-silent"),
            Some("replaced") => t!("end-replaced"),
            Some("kicked") => t!("end-kicked"),
            Some("closed_by_admin") => t!("end-table-closed"),
            Some("deserted") => t!("end-deserted"),
            Some("damaged") => t!("end-damaged"),
            _ => t!("end-closed"),
        },
    }
}
