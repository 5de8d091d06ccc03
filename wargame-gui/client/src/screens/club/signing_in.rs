//! The ways into an account and out of it, and the sheet that shows a code.

use wargame_common::club::{ClubReply, ClubRequest, Registration};
use wargame_common::protocol::Secret;

use crate::kit::{Answer, CODE_SIDE, Context, Form, Handled, Layer, Route, Screen, draw_code};
use crate::link::{seats, sessions};
use crate::ui::palette::{GOLD, NIGHT};
use crate::ui::{Action, ActionKind, Align, Button, Field, Scene, Style};
use crate::words::Language;

fn device(cx: &Context) -> Option<String> {
    Some(cx.ports.platform.device_name())
}

pub(super) fn register(cx: &Context) -> Form {
    let form = Form::new(t!("sign-up"), t!("sign-up"), |form, cx| {
        let request = ClubRequest::Register {
            name: form.text(Field::Account),
            password: form.secret(Field::NewPassword),
            invitation: form.typed(Field::Code).map(|_| form.secret(Field::Code)),
            device: device(cx),
        };
        form.send(&request, cx, enter);
    });
    let form = form.field(Field::Account, cx.new_game.own_name()).captioned_field(
        Field::NewPassword,
        t!("choose-password"),
        "",
    );
    if cx.home().is_some_and(|home| home.registration == Registration::Invitation) {
        return form.captioned_field(Field::Code, t!("invitation-title"), "");
    }
    form
}

pub(super) fn login(cx: &Context) -> Form {
    let form = Form::new(t!("sign-in"), t!("sign-in"), |form, cx| {
        let request = ClubRequest::Login {
            name: form.text(Field::Account),
            password: form.secret(Field::Password),
            device: device(cx),
        };
        form.send(&request, cx, enter);
    });
    form.field(Field::Account, cx.new_game.own_name()).field(Field::Password, "")
}

/// A code that came by a link waits for a press too, since a stranger may have sent the link.
pub(super) fn redeem(code: &str) -> Form {
    let form = Form::new(t!("use-code-title"), t!("sign-in"), |form, cx| {
        form.send(&ClubRequest::Redeem { code: form.secret(Field::Code), device: device(cx) }, cx, enter);
    });
    form.explained(t!("use-code-text")).field(Field::Code, code)
}

pub(super) fn recover(cx: &Context) -> Form {
    let form = Form::new(t!("recover-title"), t!("sign-in"), |form, cx| {
        let request = ClubRequest::Recover {
            name: form.text(Field::Account),
            code: form.secret(Field::Code),
            password: form.secret(Field::NewPassword),
            device: device(cx),
        };
        form.send(&request, cx, enter);
    });
    form.explained(t!("recover-text"))
        .field(Field::Account, cx.new_game.own_name())
        .field(Field::Code, "")
        .field(Field::NewPassword, "")
}

/// Keeps the session, makes the games in hand the member's, and goes on.
fn enter(ClubReply { account, session, recovery_code, .. }: ClubReply, cx: &mut Context) {
    let Some(address) = cx.club.as_ref().map(|club| club.address.clone()) else { return };
    let kept = sessions::keep(&cx.ports, &address, session.unwrap_or_default());
    cx.new_game.type_in(Field::OwnName, &account.unwrap_or_default());
    cx.remember_name();
    for seat in seats::remote(&cx.ports).into_iter().filter(|seat| seat.is_at(&address) && !seat.token.is_hotseat) {
        // A seat that is refused is no longer this device's, or is a member's already.
        cx.ask_club(&ClubRequest::Claim { table: seat.token.table, token: seat.token.token.into() }, |_, _| {});
    }
    tell_language(cx);
    cx.follow_home();
    let next = cx.trail.table_after_signing_in.take().map_or(Route::Lobby, Route::Table);
    cx.go(next);
    if let Err(cause) = kept {
        cx.notify(|| t!("cannot-save"), move || t!("session-not-kept", cause = cause.to_string()));
    }
    show_recovery_code(recovery_code, cx);
}

/// Has the member's notices written in the language that the client speaks.
pub(crate) fn tell_language(cx: &mut Context) {
    let language = Some(Language::current().code().into());
    cx.ask_club(&ClubRequest::SetNotices { language, webhook: None }, |answer, cx| {
        if let Err(cause) = answer {
            cx.warn(&format!("cannot set the language of notices: {}", cause.say()));
        }
    });
}

pub(super) fn show_recovery_code(code: Option<Secret>, cx: &mut Context) {
    if let Some(code) = code {
        cx.open_dialog(CodeSheet::new(t!("recovery-code-title"), t!("recovery-code-text"), code));
    }
}

/// Forgets the session, the member's name, and the seats whose tokens have ended with the session.
pub(super) fn note_signed_out(cx: &mut Context) {
    let Some(club) = cx.club.take() else { return };
    sessions::forget(&cx.ports, &club.address);
    for seat in seats::remote(&cx.ports).into_iter().filter(|seat| seat.is_at(&club.address)) {
        if club.home.iter().flat_map(|home| &home.tables).any(|table| table.listing.table == seat.token.table) {
            seat.forget(&cx.ports);
        }
    }
    cx.new_game.type_in(Field::OwnName, "");
    cx.remember_name();
    cx.go(Route::Lobby);
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct CopyCode;

impl ActionKind for CopyCode {}

/// Shows a code, to be copied.
pub(super) struct CodeSheet {
    title: String,
    text: String,
    code: Secret,
    /// A link that carries the code, to be scanned.
    pub(super) link: Option<String>,
    is_copied: bool,
}

impl CodeSheet {
    pub(super) fn new(title: String, text: String, code: Secret) -> CodeSheet {
        CodeSheet { title, text, code, link: None, is_copied: false }
    }
}

impl Screen for CodeSheet {
    fn draw(&mut self, scene: &mut Scene, _: &Context) {
        const CODE_HEIGHT: i32 = 56;
        let copy = Button::plain(if self.is_copied { t!("code-copied") } else { t!("copy-code") }, CopyCode);
        let picture_height = if self.link.is_some() { CODE_SIDE + 12 } else { 0 };
        let height =
            scene.paragraph_height(&self.text, scene.panel_width(), Style::BODY) + 10 + CODE_HEIGHT + picture_height;
        let mut inside = scene.panel(height, &self.title, vec![copy, Button::primary(t!("done"), Answer::Dismiss)]);
        // The code cannot be shown again, so no stray key closes it.
        scene.on_enter = None;
        scene.on_escape = None;
        scene.paragraph(&mut inside, &self.text, Style::BODY);
        inside.cut_top(10);
        let place = inside.cut_top(CODE_HEIGHT);
        scene.fill(place, NIGHT, 6);
        scene.squeezed_text(place.inset(8, 0), self.code.reveal(), Style::TITLE.coloured(GOLD).aligned(Align::Centre));
        if let Some(link) = &self.link {
            inside.cut_top(12);
            draw_code(scene, inside.cut_top(CODE_SIDE).centred(CODE_SIDE, CODE_SIDE), link);
        }
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Handled {
        let Some(CopyCode) = action.get() else { return Handled::No };
        cx.copied = Some(self.code.reveal().into());
        self.is_copied = true;
        Handled::Yes
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }
}
