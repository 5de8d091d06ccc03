//! The player's own page: the ways to sign in, or a member's notices, holiday, devices and data.

use wargame_common::club::{ClubReply, ClubRequest, Device, Home, Registration, Settings};

use super::signing_in::{self, CodeSheet, note_signed_out, show_recovery_code};
use super::{List, Page, Turn, exports, left_column, right_column};
use crate::kit::{ClubAction, ClubPage, Context, Form, Handled, Location, Route, Row};
use crate::ports::Job;
use crate::ui::palette::{GOOD, MUTED, WARNING};
use crate::ui::{Action, ActionKind, Button, Field, Rect, Scene, Style};
use crate::words;

const DEVICES: u8 = 0;
const BLOCKED: u8 = 1;
/// The holidays on offer, in days.
const HOLIDAYS: [u16; 6] = [2, 4, 7, 14, 21, 30];

#[derive(Clone, Copy, Debug, PartialEq)]
enum AccountAction {
    Register,
    Login,
    Redeem,
    Recover,
    SignOut,
    Pair,
    Subscribe,
    SetMail,
    ConfirmMail,
    TakeHoliday,
    ChangePassword,
    Export,
    Delete,
}

impl ActionKind for AccountAction {}

#[derive(Default)]
pub(super) struct Account {
    /// The code that the page was opened with, until it has been offered.
    code: Option<String>,
    subscribing: Option<Box<dyn Job>>,
    devices_page: usize,
    blocked_page: usize,
}

impl Account {
    pub(super) fn with_code(code: &str) -> Account {
        Account { code: Some(code.into()), ..Account::default() }
    }

    fn draw_lists(&self, scene: &mut Scene, mut area: Rect, settings: &Settings) {
        let unblock = |name: &String| {
            let request = ClubRequest::Block { name: name.clone(), undo: true };
            Row { state: (t!("unblock"), MUTED), ..Row::new(name.clone(), String::new(), Some(send(request))) }
        };
        let rows: Vec<_> = settings.blocked.iter().map(unblock).collect();
        let lower = (!rows.is_empty() && !scene.is_compact).then(|| area.cut_bottom(area.h / 3));
        let blocked = List { rank: BLOCKED, heading: t!("blocked-members"), if_empty: String::new(), rows };

        let mut buttons = vec![Button::plain(t!("add-device"), AccountAction::Pair)];
        if settings.devices.len() > 1 {
            let title = t!("sign-out-others");
            let request = ClubRequest::Logout { others: true };
            buttons.push(Button::plain(
                title.clone(),
                ClubAction::Confirm { title, question: t!("revoke-text"), request },
            ));
        }
        let mut list_area = Rect { h: area.h - scene.buttons_height(area.w, &buttons) - 10, ..area };
        let rows = settings.devices.iter().map(device_row).collect();
        List { rank: DEVICES, heading: t!("devices"), if_empty: String::new(), rows }.draw_page(
            scene,
            &mut list_area,
            self.devices_page,
        );
        area.cut_top(list_area.y - area.y - 6);
        scene.button_rows(&mut area, buttons);
        if !blocked.rows.is_empty() {
            blocked.draw_page(scene, &mut lower.unwrap_or(area), self.blocked_page);
        }
    }
}

fn send(request: ClubRequest) -> Action {
    Action::new(ClubAction::Send(request))
}

fn device_row(Device { id, label, seen_at, current, .. }: &Device) -> Row {
    let label = if label.is_empty() { t!("unnamed-device") } else { label.clone() };
    if *current {
        return Row { state: (t!("this-device"), GOOD), ..Row::new(label, String::new(), None) };
    }
    let request = ClubRequest::Revoke { device: *id };
    let revoke = ClubAction::Confirm { title: t!("revoke"), question: t!("revoke-text"), request };
    Row {
        state: (t!("sign-out"), MUTED),
        ..Row::new(label, t!("last-used", date = words::date(*seen_at)), Some(revoke.into()))
    }
}

fn draw_ways_in(scene: &mut Scene, mut area: Rect, home: &Home) {
    if !scene.is_compact {
        area = area.centred(520, area.h.min(360));
    }
    scene.paragraph(&mut area, &t!("account-pitch"), Style::BODY);
    area.cut_top(14);
    if !home.secure {
        return scene.paragraph(&mut area, &t!("account-insecure"), Style::BODY.coloured(WARNING));
    }
    let login = Button::plain(t!("use-password"), AccountAction::Login);
    if home.registration == Registration::Closed {
        scene.paragraph(&mut area, &t!("refused-registration_closed"), Style::BODY.coloured(MUTED));
        area.cut_top(8);
    } else {
        scene.button_rows(&mut area, vec![Button::primary(t!("sign-up"), AccountAction::Register)]);
    }
    scene.button_rows(&mut area, vec![login]);
    let others = [(t!("use-code"), AccountAction::Redeem), (t!("lost-password"), AccountAction::Recover)];
    scene.button_rows(&mut area, others.map(|(label, action)| Button::plain(label, action)).into());
}

/// The ways by which the member hears of a turn, and the holiday.
fn notice_rows(settings: &Settings, cx: &Context) -> Vec<Row> {
    let switch = |title, details, is_on: bool, action: Action| {
        let state = if is_on { (t!("is-on"), GOOD) } else { (t!("is-off"), MUTED) };
        Row { title, details, state, action: Some(action) }
    };
    let mut rows = Vec::new();
    if cx.ports.site().is_some() && settings.push_key.is_some() {
        let is_on = settings.devices.iter().any(|device| device.current && device.push);
        let action =
            if is_on { send(ClubRequest::SetPush { subscription: None }) } else { AccountAction::Subscribe.into() };
        rows.push(switch(t!("notices-push"), String::new(), is_on, action));
    }
    match (&settings.unconfirmed_mail, &settings.mail) {
        _ if !settings.has_mail => {}
        (Some(address), _) => {
            let confirm = switch(t!("notices-mail"), address.clone(), false, AccountAction::ConfirmMail.into());
            rows.push(Row { state: (t!("mail-unconfirmed"), WARNING), ..confirm });
            rows.push(Row::new(t!("mail-another"), String::new(), Some(AccountAction::SetMail.into())));
        }
        (_, Some(address)) => {
            let request = ClubRequest::SetMail { address: None };
            let stop = ClubAction::Confirm { title: t!("stop-mail"), question: t!("stop-mail-text"), request };
            rows.push(switch(t!("notices-mail"), address.clone(), true, stop.into()));
        }
        _ => rows.push(switch(t!("notices-mail"), String::new(), false, AccountAction::SetMail.into())),
    }
    if let Some(is_on) = settings.webhook {
        let request = ClubRequest::SetNotices { language: None, webhook: Some(!is_on) };
        rows.push(switch(t!("notices-room"), String::new(), is_on, send(request)));
    }
    rows.push(match settings.holiday_until {
        Some(until) => {
            let end = ClubAction::Confirm {
                title: t!("end-holiday"),
                question: t!("end-holiday-text"),
                request: ClubRequest::Holiday { days: 0 },
            };
            switch(t!("holiday"), t!("holiday-until", date = words::date(until)), true, end.into())
        }
        None => switch(
            t!("holiday"),
            t!("holiday-left", count = settings.holiday_days_left),
            false,
            AccountAction::TakeHoliday.into(),
        ),
    });
    rows
}

fn draw_settings(scene: &mut Scene, mut area: Rect, settings: &Settings, cx: &Context) {
    scene.heading(&mut area, &t!("notices"));
    scene.paragraph(&mut area, &t!("notices-text"), Style::SMALL);
    area.cut_top(4);
    for row in notice_rows(settings, cx) {
        row.draw_slim(scene, &mut area);
    }
    area.cut_top(12);
    scene.heading(&mut area, &t!("signed-in-as", name = cx.account().unwrap_or_default()));
    for (label, action) in [
        (t!("change-password"), AccountAction::ChangePassword),
        (t!("export-data"), AccountAction::Export),
        (t!("delete-account"), AccountAction::Delete),
    ] {
        Row::new(label, String::new(), Some(action.into())).draw_slim(scene, &mut area);
    }
}

fn mail_form() -> Form {
    let set = |form: &mut Form, cx: &mut Context| {
        let request = ClubRequest::SetMail { address: Some(form.text(Field::Mail)) };
        form.send(&request, cx, |_, cx| cx.open_dialog(confirmation_form()));
    };
    Form::new(t!("notices-mail"), t!("send-code"), set).explained(t!("mail-text")).field(Field::Mail, "")
}

fn confirmation_form() -> Form {
    let confirm = |form: &mut Form, cx: &mut Context| {
        form.send(&ClubRequest::ConfirmMail { code: form.secret(Field::Code) }, cx, |_, _| {})
    };
    Form::new(t!("confirm-mail"), t!("confirm"), confirm).explained(t!("confirm-mail-text")).field(Field::Code, "")
}

fn holiday_form(days_left: u16) -> Form {
    let mut lengths: Vec<_> = HOLIDAYS.into_iter().filter(|days| *days < days_left).collect();
    lengths.push(days_left.max(1));
    let options = lengths.iter().map(|days| t!("day-count", count = (*days))).collect();
    let take = move |form: &mut Form, cx: &mut Context| {
        form.send(&ClubRequest::Holiday { days: lengths[form.chosen(0)] }, cx, |_, _| {})
    };
    Form::new(t!("holiday"), t!("start"), take).explained(t!("holiday-text")).choice(t!("sentence"), options, 0)
}

fn password_form() -> Form {
    let change = |form: &mut Form, cx: &mut Context| {
        let request = ClubRequest::ChangePassword {
            password: form.secret(Field::Password),
            new_password: form.secret(Field::NewPassword),
        };
        form.send(&request, cx, |reply, cx| show_recovery_code(reply.recovery_code, cx));
    };
    let form = Form::new(t!("change-password-title"), t!("confirm"), change).explained(t!("change-password-text"));
    form.field(Field::Password, "").field(Field::NewPassword, "")
}

fn deletion_form() -> Form {
    let delete = |form: &mut Form, cx: &mut Context| {
        form.send(&ClubRequest::DeleteAccount { password: form.secret(Field::Password) }, cx, |_, cx| {
            note_signed_out(cx)
        });
    };
    Form::new(t!("delete-account-title"), t!("delete-for-good"), delete)
        .explained(t!("delete-account-text"))
        .field(Field::Password, "")
}

fn show_pairing_code(reply: ClubReply, cx: &mut Context) {
    let code = reply.code.unwrap_or_default();
    let place = Location::Club(ClubPage::Pairing(code.reveal().into()));
    let mut sheet = CodeSheet::new(t!("add-device"), t!("add-device-text"), code);
    sheet.link = cx.club.as_ref().and_then(|club| Some(place.link(&club.address, club.site.as_ref()?)));
    cx.open_dialog(sheet);
}

impl Page for Account {
    fn request(&self, cx: &Context) -> Option<ClubRequest> {
        cx.account().map(|_| ClubRequest::Settings)
    }

    fn buttons(&self, _: &ClubReply, cx: &Context) -> Vec<Button> {
        let Some(name) = cx.account() else { return Vec::new() };
        let profile = Route::Club(ClubPage::Member(name.into()));
        vec![Button::plain(t!("sign-out"), AccountAction::SignOut), Button::plain(t!("my-profile"), profile)]
    }

    fn draw(&self, scene: &mut Scene, mut area: Rect, reply: &ClubReply, cx: &Context) {
        match (cx.home(), &reply.settings) {
            (Some(home @ Home { account: None, .. }), _) => draw_ways_in(scene, area, home),
            (_, Some(settings)) => {
                draw_settings(scene, left_column(scene, &mut area, 50), settings, cx);
                self.draw_lists(scene, right_column(scene, area), settings);
            }
            _ => {}
        }
    }

    fn act(&mut self, action: &Action, reply: &ClubReply, cx: &mut Context) -> Handled {
        let settings = reply.settings.clone().unwrap_or_default();
        match (action.get::<AccountAction>(), action.get::<Turn>()) {
            (Some(AccountAction::Register), _) => cx.open_dialog(signing_in::register(cx)),
            (Some(AccountAction::Login), _) => cx.open_dialog(signing_in::login(cx)),
            (Some(AccountAction::Redeem), _) => cx.open_dialog(signing_in::redeem("")),
            (Some(AccountAction::Recover), _) => cx.open_dialog(signing_in::recover(cx)),
            (Some(AccountAction::SignOut), _) => {
                cx.tell_club(&ClubRequest::Logout { others: false }, |_, cx| note_signed_out(cx))
            }
            (Some(AccountAction::Pair), _) => cx.tell_club(&ClubRequest::Pair, show_pairing_code),
            (Some(AccountAction::Subscribe), _) => {
                self.subscribing = cx.ports.site().zip(settings.push_key).map(|(site, key)| site.subscribe(&key));
            }
            (Some(AccountAction::SetMail), _) => cx.open_dialog(mail_form()),
            (Some(AccountAction::ConfirmMail), _) => cx.open_dialog(confirmation_form()),
            (Some(AccountAction::TakeHoliday), _) => cx.open_dialog(holiday_form(settings.holiday_days_left)),
            (Some(AccountAction::ChangePassword), _) => cx.open_dialog(password_form()),
            (Some(AccountAction::Export), _) => {
                exports::fetch(&ClubRequest::Export, "wargame-account".into(), "json", cx)
            }
            (Some(AccountAction::Delete), _) => cx.open_dialog(deletion_form()),
            (_, Some(Turn(DEVICES, page))) => self.devices_page = page,
            (_, Some(Turn(_, page))) => self.blocked_page = page,
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(code) = self.code.take().filter(|_| cx.account().is_none()) {
            cx.open_dialog(signing_in::redeem(&code));
        }
        let Some(answer) = self.subscribing.as_mut().and_then(|job| job.poll()) else { return };
        self.subscribing = None;
        match answer.and_then(|json| serde_json::from_str(&json).map_err(|error| error.to_string())) {
            Ok(subscription) => cx.tell_club(&ClubRequest::SetPush { subscription }, |_, _| {}),
            Err(cause) => cx.notify(|| t!("push-failed"), move || t!("push-failed-text", cause = cause.as_str())),
        }
    }
}
