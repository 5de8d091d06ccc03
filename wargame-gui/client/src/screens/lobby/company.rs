//! The lobby's company: who is here, and the chat.

use wargame_common::club::{ClubRequest, Home, Speaker};

use crate::kit::{Chat, ClubAction, ClubPage, Context, Form, Handled, Intent, Picker, Route, Said, TableAction};
use crate::ui::palette::{GOLD, MUTED};
use crate::ui::{Action, ActionKind, Button, Field, Rect, Scene, Style};
use crate::words;

/// How many members the list of those who are here offers to visit.
const MEMBERS_OFFERED: usize = 9;
/// How many lines their names may take.
const LINES_OF_NAMES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
enum CompanyAction {
    ListMembers,
    /// The club has refused this line.
    TakeBack(String),
}

impl ActionKind for CompanyAction {}

#[derive(Default)]
pub(super) struct Company {
    pub(super) chat: Chat,
    /// The club's revision when the chat was last read from its start.
    revision: Option<u64>,
    last_line: Option<u64>,
}

impl Company {
    pub(super) fn take_in_news(&mut self, cx: &Context) {
        let Some((club, home)) = cx.club.as_ref().zip(cx.home()) else { return };
        let is_anew = self.revision.replace(club.revision) != Some(club.revision);
        let unread = self.chat.unread;
        if is_anew {
            self.chat.clear();
            self.last_line = None;
        }
        for line in home.chat.iter().filter(|line| Some(line.number) > self.last_line) {
            let said =
                Said { table: None, number: line.number, speaker: line.speaker.clone(), text: line.text.clone() };
            let Speaker { name, member } = line.speaker.clone();
            self.chat.hear(said, None, move || words::marked_name(&name, member));
        }
        self.last_line = home.chat.last().map(|line| line.number);
        if is_anew {
            self.chat.unread = unread;
        }
    }

    fn report_button(&self, cx: &Context) -> Option<Button> {
        let lines: Vec<_> = self.chat.reportable(cx.account()?).cloned().collect();
        (!lines.is_empty()).then(|| Button::plain(t!("lobby-report"), ClubAction::PickLine(lines)))
    }

    /// Takes who is here off the top of `area`.
    pub(super) fn draw_present(&self, scene: &mut Scene, area: &mut Rect, home: &Home) {
        let mut heading = scene.control_row(area, 28);
        let members = Button::plain(t!("lobby-members"), CompanyAction::ListMembers);
        scene.button(heading.cut_right(104), members);
        scene.text(heading, &t!("lobby-present", count = home.present_count), Style::STRONG.coloured(GOLD));
        area.cut_top(4);
        let mut names: Vec<_> =
            home.present.iter().map(|Speaker { name, member }| words::marked_name(name, *member)).collect();
        let listed = |names: &[String]| names.join(", ") + if names.len() < home.present_count { "…" } else { "" };
        while names.len() > 1 && scene.wrap(&listed(&names), area.w, Style::BODY).len() > LINES_OF_NAMES {
            names.pop();
        }
        scene.paragraph(area, &listed(&names), Style::BODY.coloured(MUTED));
        area.cut_top(8);
    }

    /// In a roomy window, the chat fills `area`.
    pub(super) fn draw_chat(&mut self, scene: &mut Scene, mut area: Rect, cx: &Context) {
        let mut heading = area.cut_top(28);
        area.cut_top(4);
        if let Some(report) = self.report_button(cx) {
            scene.button(heading.cut_right(104), report);
        }
        scene.text(heading, &t!("chat-title"), Style::STRONG.coloured(GOLD));
        self.chat.draw(scene, area);
    }

    /// On a phone, it is a page.
    pub(super) fn draw_chat_page(&mut self, scene: &mut Scene, cx: &Context) {
        let report = self.report_button(cx);
        self.chat.draw_page(scene, report);
    }

    pub(super) fn act(&mut self, action: &Action, cx: &mut Context) -> Handled {
        match (action.get::<TableAction>(), action.get::<CompanyAction>(), action.get::<Intent>()) {
            (Some(TableAction::ShowChat(is_open)), ..) => self.chat.is_open = is_open,
            (Some(TableAction::Say), ..) => self.say(cx),
            (_, Some(CompanyAction::TakeBack(line)), _) => self.chat.type_in(&line),
            (_, Some(CompanyAction::ListMembers), _) => list_members(cx),
            (.., Some(Intent::Wheel { at, down, .. })) if self.chat.area.contains(at) => self.chat.scroll(down),
            (.., Some(Intent::ScrollLines(down))) => self.chat.scroll(down),
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn say(&mut self, cx: &mut Context) {
        if cx.account().is_none() && cx.new_game.own_name().trim().is_empty() {
            return ask_for_name(cx);
        }
        for text in self.chat.take_draft() {
            cx.ask_club(&ClubRequest::LobbyChat { text: text.clone() }, |answer, cx| {
                if let Err(cause) = answer {
                    cx.tell_page(CompanyAction::TakeBack(text));
                    cx.notify(|| t!("club-refused"), move || cause.say());
                }
            });
        }
    }
}

fn ask_for_name(cx: &mut Context) {
    let go_on = |form: &mut Form, cx: &mut Context| {
        cx.new_game.type_in(Field::OwnName, &form.text(Field::OwnName));
        cx.remember_name();
        if let Some(address) = cx.club.as_ref().map(|club| club.address.clone()) {
            cx.attend_club(&address);
        }
        cx.close_dialogs();
        cx.tell_page(TableAction::Say);
    };
    cx.open_dialog(
        Form::new(t!("chat-title"), t!("go-on"), go_on).explained(t!("welcome-text")).field(Field::OwnName, ""),
    );
}

fn list_members(cx: &mut Context) {
    let present = cx.home().into_iter().flat_map(|home| &home.present).filter(|speaker| speaker.member);
    let visit =
        |Speaker { name, .. }: &Speaker| (name.clone(), Action::new(Route::Club(ClubPage::Member(name.clone()))));
    let mut choices: Vec<_> = present.take(MEMBERS_OFFERED).map(visit).collect();
    choices.push((t!("find-member"), Action::new(ClubAction::FindMember)));
    cx.open_dialog(Picker { title: t!("members-title"), text: String::new(), choices });
}
