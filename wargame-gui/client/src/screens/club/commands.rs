//! Does what any screen may ask of the club.

use wargame_common::club::{ClubRequest, Speaker};
use wargame_common::fault::shortened;
use wargame_common::protocol::{RecordId, Request};

use super::moderation::{self, act_form, sentence_of, with_sentence};
use super::signing_in::CodeSheet;
use super::{new_games, profile, to_profile};
use crate::kit::{ClubAction, ClubPage, Context, Form, Picker, Question, Route, Said};
use crate::screens::replay;
use crate::ui::{Action, Field};
use crate::words::{self, Phrase};

/// How much of a line of chat its button has.
const QUOTED_LENGTH: usize = 56;

pub(crate) fn carry_out(action: ClubAction, cx: &mut Context) {
    match action {
        ClubAction::Send(request) => send(&request, cx),
        ClubAction::Confirm { title, question, request } => {
            let yes = title.clone();
            cx.ask(Question::new(
                move || title.clone(),
                move || question.clone(),
                move || yes.clone(),
                move |cx| send(&request, cx),
            ));
        }
        ClubAction::Challenge(name) => cx.open_dialog(new_games::challenge(&name.unwrap_or_default(), cx)),
        ClubAction::Decline(table) => {
            cx.go(Route::Lobby);
            send(&ClubRequest::DeclineChallenge { table }, cx);
        }
        ClubAction::QuickGame => cx.open_dialog(new_games::quick_game(cx)),
        ClubAction::NewTournament => cx.open_dialog(new_games::tournament(cx)),
        ClubAction::FindMember => cx.open_dialog(find_member("")),
        ClubAction::Replay(record) => show_replay(record, cx),
        ClubAction::ConsiderResult(record) => {
            let replay = (t!("review"), Action::new(ClubAction::Replay(record.clone())));
            let choices = vec![replay, (t!("annul"), Action::new(ClubAction::Annul(record)))];
            cx.open_dialog(Picker { title: t!("result-title"), text: String::new(), choices });
        }
        ClubAction::PickLine(lines) => {
            let choice =
                |said: Said| (shortened(&quote(&said), QUOTED_LENGTH), Action::new(ClubAction::ConsiderLine(said)));
            let choices = lines.into_iter().map(choice).collect();
            cx.open_dialog(Picker { title: t!("pick-line"), text: String::new(), choices });
        }
        ClubAction::ConsiderLine(said) => cx.open_dialog(line_picker(said, cx)),
        ClubAction::Report(Said { table, number, .. }) => {
            let thank = |_, cx: &mut Context| cx.notify(|| t!("report-sent"), || t!("report-sent-text"));
            cx.tell_club(&ClubRequest::Report { table, line: number }, thank);
        }
        ClubAction::Invite => cx.tell_club(&ClubRequest::Invite, |reply, cx| {
            cx.open_dialog(CodeSheet::new(
                t!("invitation-title"),
                t!("invitation-text"),
                reply.code.unwrap_or_default(),
            ));
        }),
        ClubAction::Moderate(speaker, report) => cx.open_dialog(moderation::picker(speaker, report)),
        ClubAction::Mute(name) => {
            let title = t!("mute-title", name = name.as_str());
            let member = name.clone();
            let request =
                move |form: &Form, reason| ClubRequest::Mute { name: name.clone(), seconds: sentence_of(form), reason };
            open_with_penalties(with_sentence(act_form(title, request)), member, cx);
        }
        ClubAction::Ban(speaker) if speaker.member => open_with_penalties(ban(Some(speaker.clone())), speaker.name, cx),
        ClubAction::Ban(speaker) => cx.open_dialog(ban(Some(speaker))),
        ClubAction::BanAddress => cx.open_dialog(ban(None)),
        ClubAction::Rename(name) => {
            let title = t!("rename-title", name = name.as_str());
            let request = move |form: &Form, reason| ClubRequest::Rename {
                name: name.clone(),
                new_name: form.text(Field::Member),
                reason,
            };
            let form = act_form(title, request).explained(t!("rename-text"));
            cx.open_dialog(form.captioned_field(Field::Member, t!("new-name"), "").field(Field::Reason, ""));
        }
        ClubAction::Annul(record) => {
            let form =
                act_form(t!("annul-title"), move |_, reason| ClubRequest::Annul { record: record.clone(), reason });
            cx.open_dialog(form.explained(t!("annul-text")).field(Field::Reason, ""));
        }
        ClubAction::CloseTable(table) => {
            let form = act_form(t!("close-table-title"), move |_, reason| ClubRequest::CloseTable {
                table: table.clone(),
                reason,
            });
            cx.open_dialog(form.explained(t!("close-table-text")).field(Field::Reason, ""));
        }
    }
}

fn send(request: &ClubRequest, cx: &mut Context) {
    let is_stop = matches!(request, ClubRequest::StopTournament { .. });
    let is_block = matches!(request, ClubRequest::Block { .. });
    cx.tell_club(request, move |_, cx| {
        if is_stop {
            cx.go(Route::Club(ClubPage::Tournaments));
        }
        // The lobby's chat is then given anew, without the lines of whoever is blocked.
        if is_block {
            cx.follow_home();
        }
    });
}

/// Opens a form that says which penalties a member has, since a new one replaces the old of its kind.
fn open_with_penalties(form: Form, name: String, cx: &mut Context) {
    cx.ask_club(&ClubRequest::Profile { name, from: None }, |answer, cx| {
        let penalties =
            answer.ok().and_then(|reply| reply.profile).iter().flat_map(profile::penalties).collect::<Vec<_>>();
        cx.open_dialog(if penalties.is_empty() { form } else { form.explained(words::facts(penalties)) });
    });
}

fn find_member(typed: &str) -> Form {
    let look_up = |form: &mut Form, cx: &mut Context| {
        let start = form.text(Field::Member);
        let request = ClubRequest::FindMembers { start: start.clone() };
        form.send(&request, cx, move |reply, cx| show_found(&start, reply.members.unwrap_or_default(), cx));
    };
    Form::new(t!("find-member-title"), t!("see-profile"), look_up)
        .explained(t!("find-member-text"))
        .field(Field::Member, typed)
}

/// Goes to the only member whose name has this `start`, or else lets the player pick one or ask again.
fn show_found(start: &str, names: Vec<String>, cx: &mut Context) {
    let page = |name: &String| Route::Club(ClubPage::Member(name.clone()));
    match &names[..] {
        [] => cx.open_dialog(find_member(start).refused(Phrase::new(|| t!("find-member-none")))),
        [only] => cx.go(page(only)),
        several => {
            let choices = several.iter().map(|name| (name.clone(), Action::new(page(name)))).collect();
            cx.open_dialog(Picker { title: t!("find-member-title"), text: String::new(), choices });
        }
    }
}

fn show_replay(record: RecordId, cx: &mut Context) {
    cx.tell_club(&Request::Replay { record: Some(record.clone()) }, |reply, cx| {
        replay::show_text(&reply.replay.unwrap_or_default(), Some(record), None, cx);
    });
}

fn quote(Said { speaker, text, .. }: &Said) -> String {
    t!("chat-line", name = words::marked_name(&speaker.name, speaker.member), text = text.as_str())
}

fn line_picker(said: Said, cx: &Context) -> Picker {
    let Speaker { name, member } = said.speaker.clone();
    let mut choices = vec![(t!("report-line"), Action::new(ClubAction::Report(said.clone())))];
    if member {
        let block = ClubAction::Send(ClubRequest::Block { name: name.clone(), undo: false });
        choices.push((t!("block-member", name = name.as_str()), Action::new(block)));
        choices.extend(to_profile(&name).map(|action| (t!("see-profile"), action)));
    }
    if cx.is_moderator() {
        choices.push((t!("moderate"), Action::new(ClubAction::Moderate(said.speaker.clone(), None))));
    }
    Picker { title: words::marked_name(&name, member), text: said.text, choices }
}

/// Bans a member, a guest's address, or without either an address that is typed.
fn ban(speaker: Option<Speaker>) -> Form {
    let title = match &speaker {
        Some(Speaker { name, member }) => t!("ban-title", name = words::marked_name(name, *member)),
        None => t!("ban-address-title"),
    };
    let is_member = speaker.as_ref().map(|speaker| speaker.member);
    let form = act_form(title, move |form, reason| {
        let named =
            |is_member: bool| speaker.clone().filter(|speaker| speaker.member == is_member).map(|speaker| speaker.name);
        let address = form.typed(Field::IpAddress).map(Into::into);
        ClubRequest::Ban { name: named(true), address, guest: named(false), seconds: sentence_of(form), reason }
    });
    with_sentence(match is_member {
        Some(true) => form.explained(t!("ban-member-text")),
        Some(false) => form.explained(t!("ban-guest-text")),
        None => form.field(Field::IpAddress, ""),
    })
}
