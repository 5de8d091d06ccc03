//! The lobby: my games, with those that await me first, and one daemon's public tables.

mod archive;

use std::time::Instant;

use wargame_common::protocol::{
    Address, Frame, HOUSE_TABLE, List, Listing, Message, PAGE_LENGTH, Page, Reply, Request, Status,
};

use self::archive::Archive;
use super::link_end;
use super::start::backdrop;
use crate::action::{Action, Destination};
use crate::games::GameKind;
use crate::net::seats::{self, Kept};
use crate::net::{End, Goal, Link, Net, Signal, Target};
use crate::ui::palette::{CARD, Colour, GOLD, GOOD, HOVER, MUTED, WARNING};
use crate::ui::{Align, Button, Rect, Scene, Style};
use crate::words;

const ROW_HEIGHT: i32 = 46;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pick {
    Page(usize),
    MyPage(usize),
    Public(usize),
    Mine(usize),
    /// This page of the finished games, or else the tables.
    Records(Option<usize>),
    Record(usize),
}

/// Where a click leads.
pub(crate) enum Choice {
    Table(Address, String),
    Seat(Kept),
}

/// One daemon.
struct Source {
    address: Address,
    link: Link,
    seats: Vec<Kept>,
    page: Option<Page>,
    interrupted: Option<(bool, Instant)>,
    end: Option<End>,
}

pub(crate) struct Lobby {
    sources: Vec<Source>,
    /// Whether the first source's public tables show. If not, this is "my games" on every daemon.
    is_public: bool,
    page: usize,
    my_page: usize,
    announcement: Option<String>,
    /// The finished games, while they show in place of the tables.
    archive: Option<Archive>,
    /// The text of a replay that the daemon has sent.
    pub(crate) replay: Option<String>,
}

impl Lobby {
    /// The lobby of one daemon, or without one, my games on all.
    pub(crate) fn open(net: &Net, daemon: Option<(Address, Option<String>)>, name: &str) -> Lobby {
        let kept = seats::remote();
        let is_public = daemon.is_some();
        let mut daemons = Vec::from_iter(daemon);
        for address in kept.iter().filter(|_| !is_public).filter_map(|kept| kept.claim.address.clone()) {
            daemons.extend(daemons.iter().all(|(known, _)| *known != address).then_some((address, None)));
        }
        let source = |(address, fingerprint): (Address, _)| Source {
            seats: kept.iter().filter(|kept| kept.claim.address.as_ref() == Some(&address)).cloned().collect(),
            link: net.link(Target::Remote(address.clone(), fingerprint), Goal::Lobby, name),
            address,
            page: None,
            interrupted: None,
            end: None,
        };
        Lobby {
            sources: daemons.into_iter().map(source).collect(),
            is_public,
            page: 0,
            my_page: 0,
            announcement: None,
            archive: None,
            replay: None,
        }
    }

    fn home(&self) -> Option<&Source> {
        self.sources.first().filter(|_| self.is_public)
    }

    pub(crate) fn address(&self) -> Option<&Address> {
        self.home().map(|source| &source.address)
    }

    pub(crate) fn end(&self) -> Option<&End> {
        self.home()?.end.as_ref()
    }

    pub(crate) fn is_live(&self) -> bool {
        self.home().is_some_and(|home| home.page.is_some())
    }

    pub(crate) fn is_counting_down(&self) -> bool {
        self.home().is_some_and(|home| home.interrupted.is_some())
    }

    pub(crate) fn poll(&mut self) {
        for source in &mut self.sources {
            while let Some(signal) = source.link.receive() {
                match signal {
                    Signal::Arrived(_) => source.ask(self.page),
                    Signal::Message(Message::Ok(Reply { lobby: Some(page), .. }) | Message::Lobby(page)) => {
                        let exists = |kept: &Kept| page.picked.iter().any(|listing| listing.table == kept.claim.table);
                        source.seats.iter().take(List::MAX_PICKED).filter(|kept| !exists(kept)).for_each(Kept::forget);
                        (source.page, source.interrupted) = (Some(page), None);
                    }
                    Signal::Message(Message::Ok(Reply { replay: Some(text), .. })) => self.replay = Some(text),
                    Signal::Message(message @ (Message::Ok(_) | Message::Error { .. })) => {
                        self.archive.iter_mut().for_each(|archive| archive.hear(&message))
                    }
                    Signal::Message(Message::Announcement { text }) => self.announcement = Some(text),
                    Signal::Interrupted { is_stopping } => source.interrupted = Some((is_stopping, Instant::now())),
                    Signal::Ended(end) => (source.end, source.page, source.interrupted) = (Some(end), None, None),
                    _ => {}
                }
            }
        }
    }

    /// Each seat with its table, if its daemon has answered.
    fn mine(&self) -> Vec<(&Kept, Option<&Listing>)> {
        let mut mine = Vec::new();
        for source in &self.sources {
            let listing =
                |kept: &Kept| source.page.as_ref()?.picked.iter().find(|listing| listing.table == kept.claim.table);
            let seats = source.seats.iter().map(|kept| (kept, listing(kept)));
            mine.extend(seats.filter(|(_, listing)| listing.is_some() || source.page.is_none()));
        }
        mine.sort_by_key(|(kept, listing)| {
            (
                listing.is_none(),
                listing.map(|table| (!table.awaits.contains(&kept.claim.seat), table.status == Status::Over)),
            )
        });
        mine
    }

    pub(crate) fn pick(&mut self, pick: Pick) -> Option<Choice> {
        match pick {
            Pick::Page(page) => {
                self.page = page;
                self.home()?.ask(page);
            }
            Pick::Records(None) => self.archive = None,
            Pick::Records(Some(page)) => {
                let request = self.archive.get_or_insert_default().turn_to(page)?;
                self.home()?.link.send(Frame::json(&request));
            }
            Pick::Record(rank) => self.home()?.link.send(Frame::json(&self.archive.as_ref()?.replay(rank)?)),
            Pick::MyPage(page) => self.my_page = page,
            Pick::Mine(rank) => return Some(Choice::Seat(self.mine().get(rank)?.0.clone())),
            Pick::Public(rank) => {
                let home = self.home()?;
                let table = &home.page.as_ref()?.tables.get(rank)?.table;
                let own = home.seats.iter().find(|kept| kept.claim.table == *table && table != HOUSE_TABLE).cloned();
                return Some(own.map_or_else(|| Choice::Table(home.address.clone(), table.clone()), Choice::Seat));
            }
        }
        None
    }

    pub(crate) fn draw(&self, scene: &mut Scene) {
        backdrop(scene);
        let address = self.address().map(Address::to_string).unwrap_or_default();
        let (title, width) =
            if self.is_public { (t!("lobby-title", address = address.as_str()), 1100) } else { (t!("my-games"), 700) };
        let mut inside = scene.sheet(width, 544, &title, None);
        let mut buttons = vec![Button::plain(t!("back"), Action::Go(Destination::Start))];
        buttons.extend(self.is_public.then(|| Button::primary(t!("new-table"), Action::Go(Destination::NewTable))));
        scene.button_row(&mut inside, buttons);
        if let Some(text) = &self.announcement {
            let line = Rect { y: inside.bottom() + 16, h: 38, w: inside.w - 280, ..inside };
            scene.text(line, &t!("announcement", text = text.as_str()), Style::BODY.coloured(WARNING));
        }
        let Some(home) = self.home() else { return self.draw_mine(scene, inside) };
        self.draw_mine(scene, inside.cut_right(inside.w * 2 / 5));
        inside.cut_right(24);
        let pages = home.page.as_ref().map_or(1, |page| page.pages);
        let tabs = [(t!("lobby-tables"), None), (t!("lobby-finished"), Some(0))];
        let tab = |(label, page): (String, Option<usize>)| {
            (label, page.is_some() == self.archive.is_some(), Action::Lobby(Pick::Records(page)))
        };
        scene.tabs(Rect { w: 340, h: 30, ..inside.shifted(0, -1) }, tabs.into_iter().map(tab));
        match &self.archive {
            Some(archive) => archive.draw(scene, inside),
            None => heading(scene, &mut inside, "", (self.page, pages), Pick::Page),
        }
        for (rank, listing) in
            home.page.iter().flat_map(|page| &page.tables).filter(|_| self.archive.is_none()).enumerate()
        {
            let state = match listing.status {
                Status::Waiting if listing.seats.contains(&None) => (t!("lobby-free"), GOOD),
                Status::Waiting => (t!("lobby-no-opponent"), MUTED),
                Status::Playing => (t!("turn", turn = listing.turn), MUTED),
                Status::Over => (t!("lobby-over"), MUTED),
            };
            draw_row(
                scene,
                inside.cut_top(ROW_HEIGHT),
                &title_of(listing),
                &details(listing),
                state,
                Pick::Public(rank),
            );
        }
        match (&home.end, home.interrupted, &home.page) {
            (Some(end), ..) => scene.dialog(link_end::ended(t!("cannot-connect"), end, &address, None, t!("ok"))),
            (_, Some((is_stopping, since)), _) => scene.dialog(link_end::interrupted(is_stopping, since, None)),
            (.., None) => scene.dialog(link_end::connecting(&address)),
            _ => {}
        }
    }

    fn has_new_certificate(&self, kept: &Kept) -> bool {
        let mut sources = self.sources.iter().filter(|source| Some(&source.address) == kept.claim.address.as_ref());
        sources.any(|source| matches!(source.end, Some(End::NewCertificate { .. })))
    }

    fn draw_mine(&self, scene: &mut Scene, mut area: Rect) {
        let mine = self.mine();
        let title = if self.is_public { t!("my-games") } else { t!("my-games-order") };
        heading(scene, &mut area, &title, (self.my_page, mine.len().div_ceil(PAGE_LENGTH)), Pick::MyPage);
        if mine.is_empty() {
            scene.paragraph(&mut area, &t!("my-games-none"), Style::BODY.coloured(MUTED));
        }
        for (rank, (kept, listing)) in mine.into_iter().enumerate().skip(self.my_page * PAGE_LENGTH).take(PAGE_LENGTH) {
            let address = kept.claim.address.as_ref().map(Address::to_string).unwrap_or_default();
            let state = match listing.map(|table| (table.status, table.awaits.contains(&kept.claim.seat))) {
                None if self.has_new_certificate(kept) => (t!("lobby-new-certificate"), WARNING),
                None => (t!("lobby-no-answer"), WARNING),
                Some((_, true)) => (t!("lobby-your-turn"), GOLD),
                Some((Status::Waiting, _)) => (t!("lobby-no-opponent"), MUTED),
                Some((Status::Playing, _)) => (t!("lobby-their-turn"), MUTED),
                Some((Status::Over, _)) => (t!("lobby-over"), MUTED),
            };
            let facts: Vec<_> = listing
                .map(details)
                .into_iter()
                .chain((!self.is_public && listing.is_some()).then(|| address.clone()))
                .collect();
            draw_row(
                scene,
                area.cut_top(ROW_HEIGHT),
                &listing.map_or(address, title_of),
                &facts.join("  ·  "),
                state,
                Pick::Mine(rank),
            );
        }
    }
}

impl Source {
    fn ask(&self, page: usize) {
        let mut list = List::default();
        (list.page, list.live) = (page, true);
        list.tables = self.seats.iter().map(|kept| kept.claim.table.clone()).take(List::MAX_PICKED).collect();
        self.link.send(Frame::json(&Request::List(list)));
    }
}

fn heading(scene: &mut Scene, area: &mut Rect, text: &str, (page, pages): (usize, usize), turn_to: fn(usize) -> Pick) {
    let mut line = area.cut_top(28);
    area.cut_top(4);
    if pages > 1 || page > 0 {
        let actions = [page.checked_sub(1), Some(page + 1).filter(|next| *next < pages)];
        let actions = actions.map(|page| page.map(|page| Action::Lobby(turn_to(page))));
        scene.stepper(line.cut_right(150), &format!("{} / {}", page + 1, pages.max(page + 1)), ["←", "→"], actions);
    }
    scene.text(line, text, Style::STRONG.coloured(GOLD));
}

fn title_of(listing: &Listing) -> String {
    match (listing.title.as_str(), GameKind::named(&listing.game)) {
        (title, _) if listing.table == HOUSE_TABLE => t!("lobby-house", title = title),
        (_, Some(game)) if !game.has_maps() => game.title(),
        ("", _) => t!("lobby-untitled"),
        (title, _) => title.into(),
    }
}

fn details(listing: &Listing) -> String {
    let (bots, people): (Vec<_>, Vec<_>) = listing.seats.iter().flatten().partition(|chair| chair.bot.is_some());
    let mut names: Vec<_> =
        people.iter().map(|chair| chair.name.clone().unwrap_or_else(|| t!("lobby-guest"))).collect();
    names.extend((!bots.is_empty()).then(|| t!("lobby-bots", count = bots.len())));
    let players = if names.is_empty() { t!("lobby-nobody") } else { names.join(", ") };
    [players].into_iter().chain(words::terms(&listing.terms)).collect::<Vec<_>>().join("  ·  ")
}

fn draw_row(scene: &mut Scene, rect: Rect, title: &str, details: &str, (state, colour): (String, Colour), pick: Pick) {
    let rect = rect.inset(0, 2);
    scene.fill(rect, if scene.is_hovered(rect) { HOVER } else { CARD }, 6);
    scene.spot(rect, title, Some(Action::Lobby(pick)));
    let (mut inside, style) = (rect.inset(12, 2), Style::STRONG.sized(13).coloured(colour).aligned(Align::Centre));
    scene.text(inside.cut_right(scene.width(&state, style) + 8), &state, style);
    scene.text(inside.cut_top(20), title, Style::STRONG);
    scene.text(inside, details, Style::SMALL);
}
