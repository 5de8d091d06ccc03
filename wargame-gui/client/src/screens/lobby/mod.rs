//! The lobby: my games, with those that await me first, one daemon's public tables, who is there, and the chat.

mod archive;
mod company;
mod own_games;
mod rows;
mod source;
mod waiting_turns;

use std::time::Duration;

use wargame_common::club::Home;
use wargame_common::protocol::{
    Address, HOUSE_TABLE, Invitation, Message, PAGE_LENGTH, RecordId, Reply, Request, Status,
};

use self::archive::Archive;
use self::company::Company;
pub(super) use self::rows::{details_of, title_of};
use self::source::Source;
pub(super) use self::waiting_turns::WaitingTurns;
use super::link_end::{self, TrustCertificate};
use super::visits::Visit;
use super::{club, replay};
use crate::kit::{
    Abilities, Approach, COUNTDOWN_STEP, Calls, ClubAction, ClubPage, Context, Departure, Handled, Location,
    OriginLobby, Paging, Purpose, Route, Row, Screen,
};
use crate::link::{End, seats};
use crate::ui::palette::{GOOD, MUTED, WARNING};
use crate::ui::{Action, ActionKind, Button, Dialog, Field, Rect, Scene, Style};
use crate::words;

const COLUMN_GAP: i32 = 18;

/// What the player asks with one of the lobby's buttons.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Pick {
    Page(usize),
    MyPage(usize),
    Public(usize),
    Mine(usize),
    /// This page of the finished games, or else the tables.
    Records(Option<usize>),
    Record(usize),
}

impl ActionKind for Pick {
    fn may_repeat(&self) -> bool {
        true
    }
}

pub(crate) struct LobbyScreen {
    sources: Vec<Source>,
    /// Whether the first source's public tables show. If not, this is "my games" on every daemon.
    is_public: bool,
    page: usize,
    my_page: usize,
    announcement: Option<String>,
    /// The finished games, while they show in place of the tables.
    archive: Option<Archive>,
    /// The finished game whose replay is wanted, and whether it has been asked for.
    wanted: Option<(RecordId, bool)>,
    company: Company,
    /// Whether the link to the club has been opened from here.
    attends_club: bool,
    /// Whether it is known if the daemon has a club. Until then nothing shows, since the buttons would move.
    is_settled: bool,
    calls: Calls,
    is_called: bool,
}

impl LobbyScreen {
    /// The lobby of one daemon, with the fingerprint that an invitation gave, if any.
    pub(crate) fn of_server(address: Address, fingerprint: Option<String>, cx: &Context) -> LobbyScreen {
        LobbyScreen::new(vec![Source::open(address, fingerprint, &seats::remote(&cx.ports), cx)], true)
    }

    /// The same, which goes on to show the replay of this game.
    pub(crate) fn of_replay(address: Address, record: RecordId, cx: &Context) -> LobbyScreen {
        LobbyScreen { wanted: Some((record, false)), ..LobbyScreen::of_server(address, None, cx) }
    }

    /// The user's games on every daemon.
    pub(crate) fn of_own_games(cx: &Context) -> LobbyScreen {
        let seats = seats::remote(&cx.ports);
        let mut sources: Vec<Source> = Vec::new();
        for address in seats.iter().filter_map(|seat| seat.token.address.clone()) {
            if sources.iter().all(|source| source.address != address) {
                sources.push(Source::open(address, None, &seats, cx));
            }
        }
        LobbyScreen::new(sources, false)
    }

    fn new(sources: Vec<Source>, is_public: bool) -> LobbyScreen {
        LobbyScreen {
            sources,
            is_public,
            page: 0,
            my_page: 0,
            announcement: None,
            archive: None,
            wanted: None,
            company: Company::default(),
            attends_club: false,
            is_settled: false,
            calls: Calls::default(),
            is_called: false,
        }
    }

    /// The daemon whose public tables show.
    fn home(&self) -> Option<&Source> {
        self.sources.first().filter(|_| self.is_public)
    }

    /// Does what a button asks, and gives the place that it leads to if it leaves the lobby.
    fn pick(&mut self, pick: Pick, cx: &Context) -> Option<Visit> {
        match pick {
            Pick::Page(page) => {
                self.page = page;
                self.home()?.ask_for(page);
            }
            Pick::Records(None) => self.archive = None,
            Pick::Records(Some(page)) => {
                let request = self.archive.get_or_insert_default().turn_to(page)?;
                self.home()?.link.request(&request);
            }
            Pick::Record(rank) => self.wanted = Some((self.archive.as_ref()?.record(rank)?, false)),
            Pick::MyPage(page) => self.my_page = page,
            Pick::Mine(rank) => return Some(own_games::list(&self.sources, cx).get(rank)?.visit(cx)),
            Pick::Public(rank) => return self.visit_to_public_table(rank, cx),
        }
        None
    }

    fn visit_to_public_table(&self, rank: usize, cx: &Context) -> Option<Visit> {
        let home = self.home()?;
        let table = &home.page.as_ref()?.tables.get(rank)?.table;
        if let Some(seat) = home.seats.iter().find(|seat| seat.token.table == *table && table != HOUSE_TABLE) {
            return Some(Visit::Seat(seat.clone()));
        }
        let invitation = Invitation { address: home.address.clone(), table: Some(table.clone()), fingerprint: None };
        Some(Visit::Table(invitation, if cx.trail.prefers_watching { Approach::Watch } else { Approach::Consider }))
    }

    fn draw_public(&self, scene: &mut Scene, mut area: Rect, home: &Source, cx: &Context) {
        let tabs = [(t!("lobby-tables"), None), (t!("lobby-finished"), Some(0))];
        let tab = |(label, page): (String, Option<usize>)| {
            (label, page.is_some() == self.archive.is_some(), Action::new(Pick::Records(page)))
        };
        let row = if scene.is_compact {
            scene.control_row(&mut area, 0)
        } else {
            Rect { w: (area.w - 118).min(340), h: 30, ..area.shifted(0, -1) }
        };
        scene.tabs(row, tabs.into_iter().map(tab));
        if let Some(archive) = &self.archive {
            return archive.draw(scene, area, &cx.games, home.has_members);
        }
        let listings = home.page.as_ref().map_or(&[][..], |page| &page.tables);
        let has_next = home.page.as_ref().is_some_and(|page| self.page + 1 < page.pages);
        let paging = Paging { page: self.page, pages: None, has_next };
        paging.draw_heading(scene, &mut area, "", |page| Action::new(Pick::Page(page)));
        for (rank, listing) in listings.iter().enumerate() {
            let is_withdrawn_from = listing.terms.quick && listing.seats.iter().all(Option::is_none);
            if is_withdrawn_from {
                continue;
            }
            let state = match listing.status {
                Status::Waiting if listing.seats.contains(&None) => (t!("lobby-free"), GOOD),
                Status::Waiting => (t!("lobby-no-opponent"), MUTED),
                Status::Playing => (t!("turn", turn = listing.turn), MUTED),
                Status::Over => (t!("lobby-over"), MUTED),
            };
            let title = title_of(listing, &cx.games);
            let action = Some(Action::new(Pick::Public(rank)));
            Row { title, details: details_of(listing, None, home.has_members), state, action }.draw(scene, &mut area);
        }
    }

    fn draw_own_games(&self, scene: &mut Scene, area: &mut Rect, cx: &Context) {
        let games = own_games::list(&self.sources, cx);
        let title = if self.is_public { t!("my-games") } else { t!("my-games-order") };
        let pages = games.len().div_ceil(PAGE_LENGTH);
        let page = self.my_page.min(pages.saturating_sub(1));
        Paging::of(page, pages).draw_heading(scene, area, &title, |page| Action::new(Pick::MyPage(page)));
        if games.is_empty() {
            scene.paragraph(area, &t!("my-games-none"), Style::BODY.coloured(MUTED));
        }
        for (rank, game) in games.iter().enumerate().skip(page * PAGE_LENGTH).take(PAGE_LENGTH) {
            game.row(!self.is_public, Action::new(Pick::Mine(rank)), cx).draw(scene, area);
        }
    }

    fn draw_announcement(&self, scene: &mut Scene, inside: &mut Rect) {
        let Some(text) = &self.announcement else { return };
        let text = t!("announcement", text = text.as_str());
        let style = Style::BODY.coloured(WARNING);
        if scene.is_compact {
            scene.paragraph(inside, &text, style);
        } else {
            scene.label(Rect { y: inside.bottom() + 16, h: 38, w: inside.w - 530, ..*inside }, &text, style);
        }
    }

    /// One daemon's lobby, with its club if it has one.
    fn draw_daemon(&mut self, scene: &mut Scene, club: Option<&Home>, cx: &Context) {
        let Some(home) = self.home() else { return };
        let mut inside = club::draw_frame(scene, None, &home.address, cx);
        scene.button_row(&mut inside, buttons(club));
        self.draw_announcement(scene, &mut inside);
        if club.is_some_and(|club| !club.guests && club.account.is_none()) {
            return scene.paragraph(&mut inside, &t!("members-only"), Style::BODY);
        }
        if scene.is_compact {
            if !own_games::list(&self.sources, cx).is_empty() {
                self.draw_own_games(scene, &mut inside, cx);
                inside.cut_top(16);
            }
            self.draw_public(scene, inside, home, cx);
            if let Some((club, mut rest)) = club.zip(scene.rest_of_page()) {
                self.company.draw_present(scene, &mut rest, club);
                scene.button(scene.control_row(&mut rest, 0), self.company.chat.button(t!("chat")));
                if self.company.chat.is_open {
                    self.company.draw_chat_page(scene, cx);
                }
            }
            return;
        }
        let mut side = inside.cut_right(if club.is_some() { inside.w / 4 + COLUMN_GAP } else { 0 });
        self.draw_own_games(scene, &mut inside.cut_left(inside.w * 2 / 5), cx);
        inside.cut_left(COLUMN_GAP);
        self.draw_public(scene, inside, home, cx);
        if let Some(club) = club {
            side.cut_left(COLUMN_GAP);
            self.company.draw_present(scene, &mut side, club);
            self.company.draw_chat(scene, side, cx);
        }
    }

    /// Opens the link to the club. A window's waits for the first link, which pins the daemon's certificate.
    fn attend_club(&mut self, cx: &mut Context) {
        let Some(home) = self.home().filter(|_| !self.attends_club) else { return };
        if home.has_answered || cx.ports.site().is_some() {
            cx.attend_club(&home.address);
            self.attends_club = true;
        }
    }

    /// Rings when a game has come to wait for the player. The club rings for a member's.
    fn note_calls(&mut self, cx: &mut Context) {
        if self.sources.iter().all(|source| source.has_answered || source.end.is_some()) {
            let games = own_games::list(&self.sources, cx);
            let tables: Vec<_> = games.iter().filter(|game| game.calls()).map(|game| game.table.to_owned()).collect();
            self.is_called = !tables.is_empty();
            let has_new_call = !self.calls.update(tables).is_empty();
            cx.has_call |= has_new_call && !self.home().is_some_and(|home| cx.is_signed_in_at(&home.address));
        }
    }
}

/// The buttons at the foot of a daemon's lobby.
fn buttons(club: Option<&Home>) -> Vec<Button> {
    let mut buttons = vec![Button::plain(t!("back"), Route::Start)];
    let Some(club) = club else {
        buttons.push(Button::primary(t!("new-table"), Route::NewTable));
        return buttons;
    };
    if club.account.is_some() {
        buttons.push(Button::plain(t!("challenge"), ClubAction::Challenge(None)));
    } else if !club.guests {
        buttons.push(Button::primary(t!("sign-in"), Route::Club(ClubPage::Account)));
        return buttons;
    }
    buttons.push(Button::plain(t!("new-table"), Route::NewTable));
    buttons.push(Button::primary(t!("quick-game"), ClubAction::QuickGame));
    buttons
}

/// What the lobby says while its link is not up.
fn link_dialog(home: &Source, is_settled: bool, cx: &Context) -> Option<Dialog> {
    let address = home.address.to_string();
    match (&home.end, home.interrupted, is_settled) {
        (Some(end), ..) => Some(link_end::ended(t!("cannot-connect"), end, &address, None, t!("ok"))),
        (_, Some((is_stopping, since)), _) => Some(link_end::interrupted(is_stopping, since, None, cx)),
        (.., false) => Some(link_end::connecting(&address)),
        _ => None,
    }
}

impl Screen for LobbyScreen {
    fn draw(&mut self, scene: &mut Scene, cx: &Context) {
        cx.games.draw_backdrop(scene);
        let Some(address) = self.home().map(|home| home.address.clone()) else {
            let mut inside = scene.sheet(700, 544, &t!("my-games"), None);
            scene.button_row(&mut inside, vec![Button::plain(t!("back"), Route::Start)]);
            return self.draw_own_games(scene, &mut inside, cx);
        };
        if self.is_settled {
            self.draw_daemon(scene, cx.home_at(&address), cx);
        }
        self.company.chat.announce(scene);
        if let Some(dialog) =
            self.home().and_then(|home| link_dialog(home, self.is_settled, cx)).filter(|_| !scene.is_covered)
        {
            scene.dialog(dialog);
        }
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Handled {
        if let Some(pick) = action.get() {
            if let Some(visit) = self.pick(pick, cx) {
                let server = self.home().map(|home| home.address.clone());
                cx.trail.lobby = Some(server.map_or(OriginLobby::MyGames, OriginLobby::Server));
                visit.go(cx);
            }
        } else if let Some(TrustCertificate) = action.get()
            && let Some(Source { address, end: Some(end), .. }) = self.home()
        {
            Visit::Lobby(address.clone(), None).trust_and_go(address, end, cx);
        } else {
            return self.company.act(action, cx);
        }
        Handled::Yes
    }

    fn type_in(&mut self, field: Field, text: &str, _: &mut Context) {
        if field == Field::Chat {
            self.company.chat.type_in(text);
        }
    }

    fn abilities(&self) -> Abilities {
        Abilities { load: Some(Purpose::Load), is_called: self.is_called, ..Abilities::default() }
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        for source in &mut self.sources {
            while let Some(message) = source.poll(self.page, cx) {
                match (message, &mut self.archive) {
                    (Message::Ok(Reply { replay: Some(text), .. }), _) => {
                        replay::show_text(&text, self.wanted.take().map(|(record, _)| record), None, cx);
                    }
                    (Message::Error { code, message, .. }, _) if self.wanted.is_some() => {
                        self.wanted = None;
                        cx.notify(|| t!("cannot-load"), move || words::refusal(&code, &message));
                    }
                    (Message::Announcement { text }, _) => self.announcement = Some(text),
                    (message, Some(archive)) => archive.hear(&message),
                    (_, None) => {}
                }
            }
        }
        self.attend_club(cx);
        if let Some(home) = self.sources.first().filter(|home| self.is_public && home.has_answered) {
            cx.note_server(&home.address);
            self.is_settled |= cx.club.as_ref().is_some_and(|club| club.home.is_some() || club.failure.is_some());
            self.company.take_in_news(cx);
            match &mut self.wanted {
                // The answer may have been lost with the link.
                Some((_, is_asked)) if home.interrupted.is_some() => *is_asked = false,
                Some((record, is_asked @ false)) => {
                    home.link.request(&Request::Replay { record: Some(record.clone()) });
                    *is_asked = true;
                }
                _ => {}
            }
        }
        self.note_calls(cx);
        self.sources.iter().any(|source| source.interrupted.is_some()).then_some(COUNTDOWN_STEP)
    }

    fn location(&self) -> Option<Location> {
        Some(self.wanted.clone().map_or(Location::Lobby, |(record, _)| Location::Replay(record)))
    }

    fn leave(&mut self, _: bool, _: &mut Context) -> Departure {
        Departure {
            server: self.home().map(|home| home.address.clone()),
            was_unreachable: self.home().is_some_and(|home| matches!(home.end, Some(End::Unreachable(..)))),
            failure: None,
        }
    }
}
