//! The moderators' page, with the reports that wait and the record of acts, and the forms of those acts.

use wargame_common::club::{Act, ClubReply, ClubRequest, Report, Speaker};
use wargame_common::fault::shortened;

use super::{Cursor, List, Page, Turn, to_profile};
use crate::kit::{ClubAction, Context, Form, Handled, Picker, Row};
use crate::ui::palette::MUTED;
use crate::ui::{Action, ActionKind, Button, Field, Rect, Scene};
use crate::words;

const DAY: u32 = 86_400;
/// For how long someone may be muted or banned. None at all lifts that.
const SENTENCES: [u32; 6] = [0, 3600, DAY, 7 * DAY, 30 * DAY, 365 * DAY];
const USUAL_SENTENCE: usize = 2;
/// How much of a reported line its row has.
const QUOTED_LENGTH: usize = 90;

/// Show the record of acts, or else the reports.
#[derive(Clone, Copy, Debug, PartialEq)]
struct ShowActs(bool);

impl ActionKind for ShowActs {
    fn may_repeat(&self) -> bool {
        true
    }
}

#[derive(Default)]
pub(super) struct Moderation {
    shows_acts: bool,
    acts: Cursor,
    reports_page: usize,
}

fn report_row(Report { id, at, reporter, speaker, text, .. }: &Report) -> Row {
    let whole = t!("report-text", name = reporter.as_str(), text = text.as_str());
    Row {
        title: words::marked_name(&speaker.name, speaker.member),
        details: shortened(text, QUOTED_LENGTH),
        state: (words::date(*at), MUTED),
        action: Some(Action::new(ClubAction::Moderate(speaker.clone(), Some((*id, whole))))),
    }
}

fn act_row(Act { at, moderator, act, target, members, seconds, reason }: &Act) -> Row {
    let moderator = moderator.as_ref().map_or_else(|| t!("the-admin"), |name| words::marked_name(name, true));
    let deed = words::by_id(&format!("act-{act}")).unwrap_or_else(|| act.clone());
    let details = words::facts([moderator, seconds.map(sentence).unwrap_or_default(), reason.clone()]);
    let names = members.join(", ");
    let subject = match act.as_str() {
        "rename" if !names.is_empty() => t!("act-renamed", old = target.as_str(), name = names),
        // Its target is a number that no page shows.
        "settle_report" => names,
        _ if names.is_empty() => target.clone(),
        _ => names,
    };
    Row { state: (words::date(*at), MUTED), ..Row::new(words::facts([deed, subject]), details, None) }
}

fn sentence(seconds: u32) -> String {
    if seconds == 0 { t!("sentence-lifted") } else { words::duration(seconds) }
}

impl Page for Moderation {
    fn request(&self, _: &Context) -> Option<ClubRequest> {
        Some(if self.shows_acts { ClubRequest::Acts { from: self.acts.start() } } else { ClubRequest::Reports })
    }

    fn buttons(&self, _: &ClubReply, _: &Context) -> Vec<Button> {
        vec![
            Button::plain(t!("invite"), ClubAction::Invite),
            Button::plain(t!("ban-address"), ClubAction::BanAddress),
            Button::plain(t!("find-member"), ClubAction::FindMember),
        ]
    }

    fn draw(&self, scene: &mut Scene, mut area: Rect, reply: &ClubReply, _: &Context) {
        let row = if scene.is_compact {
            scene.control_row(&mut area, 0)
        } else {
            Rect { w: 340, h: 30, ..area.shifted(0, -1) }
        };
        let tab =
            |(label, is_acts): (String, bool)| (label, is_acts == self.shows_acts, Action::new(ShowActs(is_acts)));
        scene.tabs(row, [(t!("reports"), false), (t!("acts"), true)].into_iter().map(tab));
        let list = |rows| List { rank: 0, heading: String::new(), if_empty: t!("nothing-listed"), rows };
        if self.shows_acts {
            list(reply.acts.iter().flatten().map(act_row).collect()).draw(scene, &mut area, self.acts.paging(reply));
        } else {
            list(reply.reports.iter().flatten().map(report_row).collect()).draw_page(
                scene,
                &mut area,
                self.reports_page,
            );
        }
    }

    fn act(&mut self, action: &Action, reply: &ClubReply, _: &mut Context) -> Handled {
        match (action.get::<ShowActs>(), action.get::<Turn>()) {
            (Some(ShowActs(shows_acts)), _) => *self = Moderation { shows_acts, ..Moderation::default() },
            (_, Some(Turn(_, page))) if self.shows_acts => self.acts.turn_to(page, reply),
            (_, Some(Turn(_, page))) => self.reports_page = page,
            _ => return Handled::No,
        }
        Handled::Yes
    }
}

/// What a moderator can do to someone, and with the report of this number and text.
pub(super) fn picker(speaker: Speaker, report: Option<(i64, String)>) -> Picker {
    let mut choices = Vec::new();
    if speaker.member {
        choices.push((t!("mute"), Action::new(ClubAction::Mute(speaker.name.clone()))));
        choices.push((t!("rename"), Action::new(ClubAction::Rename(speaker.name.clone()))));
    }
    choices.push((t!("ban"), Action::new(ClubAction::Ban(speaker.clone()))));
    let mut text = String::new();
    if let Some((id, quoted)) = report {
        text = quoted;
        choices.extend(to_profile(&speaker.name).filter(|_| speaker.member).map(|action| (t!("see-profile"), action)));
        choices.push((t!("settle-report"), Action::new(ClubAction::Send(ClubRequest::SettleReport { id }))));
    }
    Picker { title: words::marked_name(&speaker.name, speaker.member), text, choices }
}

/// The form of one act. `request` gets it with the reason, if one is given.
pub(super) fn act_form(title: String, request: impl Fn(&Form, Option<String>) -> ClubRequest + 'static) -> Form {
    Form::new(title, t!("confirm"), move |form, cx| {
        let reason = Some(form.text(Field::Reason)).filter(|reason| !reason.is_empty());
        form.send(&request(form, reason), cx, |_, cx| cx.notify(|| t!("act-done"), || t!("act-done-text")));
    })
}

/// Adds for how long an act holds, and why.
pub(super) fn with_sentence(form: Form) -> Form {
    form.choice(t!("sentence"), SENTENCES.map(sentence).into(), USUAL_SENTENCE).field(Field::Reason, "")
}

/// The seconds that are chosen in such a form.
pub(super) fn sentence_of(form: &Form) -> u32 {
    SENTENCES[form.chosen(0)]
}
