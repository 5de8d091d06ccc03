//! The lobby: my games, with those that await me first, and one daemon's public tables.

mod archive;
mod rows;
mod source;

use std::collections::HashSet;
use std::time::Duration;

use wargame_common::protocol::{
    Address, HOUSE_TABLE, Invitation, Listing, Message, PAGE_LENGTH, RecordId, Reply, Request, Status,
};

use self::archive::Archive;
use self::rows::{Row, details_of, draw_heading, title_of};
use self::source::Source;
use super::link_end::{self, TrustCertificate};
use super::replay;
use super::visits::Visit;
use crate::kit::{Approach, COUNTDOWN_STEP, Context, Departure, Handled, Location, OriginLobby, Route, Screen};
use crate::link::End;
use crate::link::seats::{self, StoredSeat};
use crate::ui::palette::{GOLD, GOOD, MUTED, WARNING};
use crate::ui::{Action, ActionKind, Button, Dialog, Rect, Scene, Style};
use crate::words;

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

/// One of the user's seats, with its daemon, and its table if the daemon has answered.
struct OwnGame<'a> {
    seat: &'a StoredSeat,
    source: &'a Source,
    listing: Option<&'a Listing>,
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
        LobbyScreen { sources, is_public, page: 0, my_page: 0, announcement: None, archive: None, wanted: None }
    }

    /// The daemon whose public tables show.
    fn home(&self) -> Option<&Source> {
        self.sources.first().filter(|_| self.is_public)
    }

    fn own_games(&self) -> Vec<OwnGame<'_>> {
        let mut games = Vec::new();
        for source in &self.sources {
            let own = source.seats.iter().map(|seat| OwnGame { seat, source, listing: source.listing(seat) });
            games.extend(own.filter(|game| game.listing.is_some() || source.page.is_none()));
        }
        // A hotseat game has a seat for each of its people, and is listed once.
        let mut hotseats = HashSet::new();
        games.retain(|OwnGame { seat, .. }| !seat.token.is_hotseat || hotseats.insert(&seat.token.table));
        games.sort_by_key(|OwnGame { seat, listing, .. }| {
            let urgency = listing.map(|table| (!table.awaits.contains(&seat.token.seat), table.status == Status::Over));
            (listing.is_none(), urgency)
        });
        games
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
            Pick::Mine(rank) => return Some(Visit::Seat(self.own_games().get(rank)?.seat.clone())),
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
            Rect { w: 340, h: 30, ..area.shifted(0, -1) }
        };
        scene.tabs(row, tabs.into_iter().map(tab));
        if let Some(archive) = &self.archive {
            return archive.draw(scene, area, &cx.games);
        }
        let pages = home.page.as_ref().map_or(1, |page| page.pages);
        draw_heading(scene, &mut area, "", (self.page, pages), Pick::Page);
        for (rank, listing) in home.page.iter().flat_map(|page| &page.tables).enumerate() {
            let state = match listing.status {
                Status::Waiting if listing.seats.contains(&None) => (t!("lobby-free"), GOOD),
                Status::Waiting => (t!("lobby-no-opponent"), MUTED),
                Status::Playing => (t!("turn", turn = listing.turn), MUTED),
                Status::Over => (t!("lobby-over"), MUTED),
            };
            let title = title_of(listing, &cx.games);
            Row { title, details: details_of(listing), state, pick: Pick::Public(rank) }.draw(scene, &mut area);
        }
    }

    fn draw_own_games(&self, scene: &mut Scene, area: &mut Rect, cx: &Context) {
        let games = self.own_games();
        let title = if self.is_public { t!("my-games") } else { t!("my-games-order") };
        draw_heading(scene, area, &title, (self.my_page, games.len().div_ceil(PAGE_LENGTH)), Pick::MyPage);
        if games.is_empty() {
            scene.paragraph(area, &t!("my-games-none"), Style::BODY.coloured(MUTED));
        }
        for (rank, game) in games.iter().enumerate().skip(self.my_page * PAGE_LENGTH).take(PAGE_LENGTH) {
            self.row_of(game, Pick::Mine(rank), cx).draw(scene, area);
        }
    }

    fn row_of(&self, OwnGame { seat, source, listing }: &OwnGame<'_>, pick: Pick, cx: &Context) -> Row {
        let address = source.address.to_string();
        let Some(listing) = listing else {
            let has_new_certificate = matches!(source.end, Some(End::NewCertificate { .. }));
            let state = if has_new_certificate { t!("lobby-new-certificate") } else { t!("lobby-no-answer") };
            return Row { title: address, details: String::new(), state: (state, WARNING), pick };
        };
        let state = match listing.status {
            _ if listing.awaits.contains(&seat.token.seat) => (t!("lobby-your-turn"), GOLD),
            Status::Waiting => (t!("lobby-no-opponent"), MUTED),
            Status::Playing => (t!("lobby-their-turn"), MUTED),
            Status::Over => (t!("lobby-over"), MUTED),
        };
        let details =
            if self.is_public { details_of(listing) } else { format!("{}  ·  {address}", details_of(listing)) };
        Row { title: title_of(listing, &cx.games), details, state, pick }
    }
}

/// What the lobby says while its link is not up.
fn link_dialog(home: &Source, cx: &Context) -> Option<Dialog> {
    let address = home.address.to_string();
    match (&home.end, home.interrupted, &home.page) {
        (Some(end), ..) => Some(link_end::ended(t!("cannot-connect"), end, &address, None, t!("ok"))),
        (_, Some((is_stopping, since)), _) => Some(link_end::interrupted(is_stopping, since, None, cx)),
        (.., None) => Some(link_end::connecting(&address)),
        _ => None,
    }
}

impl Screen for LobbyScreen {
    fn draw(&mut self, scene: &mut Scene, cx: &Context) {
        cx.games.draw_backdrop(scene);
        let mut buttons = vec![Button::plain(t!("back"), Route::Start)];
        let mut inside = match self.home() {
            Some(home) => {
                buttons.push(Button::primary(t!("new-table"), Route::NewTable));
                let is_site = cx.ports.site().is_some();
                let title = if is_site { t!("lobby") } else { t!("lobby-title", address = home.address.to_string()) };
                scene.sheet(1100, 544, &title, None)
            }
            None => scene.sheet(700, 544, &t!("my-games"), None),
        };
        scene.button_row(&mut inside, buttons);
        if let Some(text) = &self.announcement {
            let text = t!("announcement", text = text.as_str());
            let style = Style::BODY.coloured(WARNING);
            if scene.is_compact {
                scene.paragraph(&mut inside, &text, style);
            } else {
                scene.text(Rect { y: inside.bottom() + 16, h: 38, w: inside.w - 280, ..inside }, &text, style);
            }
        }
        let Some(home) = self.home() else { return self.draw_own_games(scene, &mut inside, cx) };
        if !scene.is_compact {
            self.draw_own_games(scene, &mut inside.cut_right(inside.w * 2 / 5), cx);
            inside.cut_right(24);
        } else if !self.own_games().is_empty() {
            self.draw_own_games(scene, &mut inside, cx);
            inside.cut_top(16);
        }
        self.draw_public(scene, inside, home, cx);
        if let Some(dialog) = link_dialog(home, cx) {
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
            return Handled::No;
        }
        Handled::Yes
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        for source in &mut self.sources {
            while let Some(message) = source.poll(self.page, cx) {
                match (message, &mut self.archive) {
                    (Message::Ok(Reply { replay: Some(text), .. }), _) => {
                        replay::review_text(&text, self.wanted.take().map(|(record, _)| record), cx);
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
        if let Some(home) = self.sources.first().filter(|home| self.is_public && home.page.is_some()) {
            cx.note_server(&home.address);
            if let Some((record, is_asked @ false)) = &mut self.wanted {
                home.link.request(&Request::Replay { record: Some(record.clone()) });
                *is_asked = true;
            }
        }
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
