//! The club's pages: ratings, profiles, tournaments, the account and moderation. They name no game.
//!
//! Each [`Page`] asks the club for one thing, and draws the answer. [`commands`] does what any screen may ask of the club.

mod account;
pub(crate) mod commands;
mod exports;
mod moderation;
mod new_games;
mod profile;
mod ratings;
pub(crate) mod signing_in;
mod tournament;
mod tournaments;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use wargame_common::club::{ClubReply, ClubRequest, ROWS_A_PAGE};
use wargame_common::protocol::Address;

use crate::kit::{ClubAnswer, ClubPage, Context, Departure, Handled, Location, Paging, Route, Row, Screen};
use crate::ui::palette::{MUTED, PANEL, WARNING};
use crate::ui::{Action, ActionKind, Button, Rect, Scene, Style};

const COLUMN_GAP: i32 = 24;

/// One of the club's pages.
trait Page {
    /// What it shows the answer to, if anything.
    fn request(&self, cx: &Context) -> Option<ClubRequest>;

    /// The buttons at its foot, after the one that goes back.
    fn buttons(&self, reply: &ClubReply, cx: &Context) -> Vec<Button>;

    fn draw(&self, scene: &mut Scene, area: Rect, reply: &ClubReply, cx: &Context);

    fn act(&mut self, action: &Action, reply: &ClubReply, cx: &mut Context) -> Handled;

    fn tick(&mut self, _cx: &mut Context) {}
}

pub(crate) struct ClubScreen {
    address: Address,
    place: ClubPage,
    page: Box<dyn Page>,
    /// What was last asked, and at which of the club's revisions.
    asked: Option<(Option<ClubRequest>, u64)>,
    answer: Rc<RefCell<Option<ClubAnswer>>>,
}

impl ClubScreen {
    pub(crate) fn open(address: Address, place: ClubPage, cx: &mut Context) -> ClubScreen {
        cx.attend_club(&address);
        if let Some(club) = &mut cx.club {
            // The lobby or a table has shown it.
            club.announcement = None;
        }
        let page: Box<dyn Page> = match &place {
            ClubPage::Ratings => Box::new(ratings::Ratings::new(cx)),
            ClubPage::Member(name) => Box::new(profile::ProfilePage::new(name)),
            ClubPage::Tournaments => Box::<tournaments::Tournaments>::default(),
            ClubPage::Tournament(id) => Box::new(tournament::TournamentPage::new(*id)),
            ClubPage::Account => Box::<account::Account>::default(),
            ClubPage::Pairing(code) => Box::new(account::Account::with_code(code)),
            ClubPage::Moderation => Box::<moderation::Moderation>::default(),
        };
        // The code must not stay in a browser's history.
        let place = if matches!(place, ClubPage::Pairing(_)) { ClubPage::Account } else { place };
        ClubScreen { address, place, page, asked: None, answer: Rc::default() }
    }
}

/// Starts a page with the club's name and its tabs, of which that of `place` or else the lobby's is chosen. Gives the rest.
pub(super) fn draw_frame(scene: &mut Scene, place: Option<&ClubPage>, address: &Address, cx: &Context) -> Rect {
    let home = cx.home_at(address);
    let title = match home {
        Some(home) if !home.name.is_empty() => home.name.clone(),
        _ if place.is_some() => t!("club-title"),
        _ if cx.ports.site().is_some() => t!("lobby"),
        _ => t!("lobby-title", address = address.to_string()),
    };
    let mut inside = scene.sheet(1240, 680, &title, None);
    if let Some(place) = place {
        scene.page_title = Location::Club(place.clone()).path();
    }
    let Some(home) = home else { return inside };
    let account = if home.account.is_some() { t!("club-account") } else { t!("sign-in") };
    let mut tabs = vec![
        (t!("club-play"), place.is_none(), Route::Lobby),
        (
            t!("club-ratings"),
            matches!(place, Some(ClubPage::Ratings | ClubPage::Member(_))),
            Route::Club(ClubPage::Ratings),
        ),
        (
            t!("club-tournaments"),
            matches!(place, Some(ClubPage::Tournaments | ClubPage::Tournament(_))),
            Route::Club(ClubPage::Tournaments),
        ),
        (account, place == Some(&ClubPage::Account), Route::Club(ClubPage::Account)),
    ];
    if home.moderator {
        let label = if home.reports > 0 { t!("club-reports", count = home.reports) } else { t!("club-moderation") };
        tabs.push((label, place == Some(&ClubPage::Moderation), Route::Club(ClubPage::Moderation)));
    }
    if scene.is_compact {
        let button = |(label, is_chosen, route)| Button::plain(label, route).lit_if(is_chosen);
        scene.button_rows(&mut inside, tabs.into_iter().map(button).collect());
        inside.cut_top(6);
    } else {
        let width = 112 * tabs.len() as i32;
        let place = Rect { x: inside.right() - width, y: inside.y - 46, w: width, h: 36 };
        scene.fill(place.inset(-6, 0), PANEL, 0);
        scene.tabs(place, tabs.into_iter().map(|(label, is_chosen, route)| (label, is_chosen, Action::new(route))));
    }
    inside
}

impl Screen for ClubScreen {
    fn draw(&mut self, scene: &mut Scene, cx: &Context) {
        cx.games.draw_backdrop(scene);
        let mut inside = draw_frame(scene, Some(&self.place), &self.address, cx);
        let mut buttons = vec![Button::plain(t!("back"), Route::Lobby)];
        let failure = cx.club.as_ref().and_then(|club| club.failure.clone());
        match failure.map(Err).as_ref().or(self.answer.borrow().as_ref()) {
            Some(Ok(reply)) => {
                buttons.extend(self.page.buttons(reply, cx));
                scene.button_row(&mut inside, buttons);
                self.page.draw(scene, inside, reply, cx);
            }
            Some(Err(cause)) => {
                scene.button_row(&mut inside, buttons);
                scene.paragraph(&mut inside, &cause.say(), Style::BODY.coloured(WARNING));
            }
            None => {
                scene.button_row(&mut inside, buttons);
                scene.paragraph(&mut inside, &t!("connecting"), Style::BODY.coloured(MUTED));
            }
        }
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Handled {
        let Some(Ok(reply)) = self.answer.borrow().clone() else { return Handled::No };
        self.page.act(action, &reply, cx)
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        let revision = cx.club.as_ref().filter(|club| club.home.is_some())?.revision;
        if let Some(text) = cx.club.as_mut()?.announcement.take() {
            cx.notify(|| t!("announcement-title"), move || text.clone());
        }
        self.page.tick(cx);
        let wanted = Some((self.page.request(cx), revision));
        if self.asked != wanted {
            self.asked = wanted;
            let place = self.answer.clone();
            match self.page.request(cx) {
                Some(request) => cx.ask_club(&request, move |answer, _| *place.borrow_mut() = Some(answer)),
                None => *place.borrow_mut() = Some(Ok(ClubReply::default())),
            }
        }
        None
    }

    fn location(&self) -> Option<Location> {
        Some(Location::Club(self.place.clone()))
    }

    fn leave(&mut self, _: bool, cx: &mut Context) -> Departure {
        cx.trail.table_after_signing_in = None;
        Departure { server: Some(self.address.clone()), ..Departure::default() }
    }
}

/// Takes the left column off `area`, with this share of its width in hundredths. A phone has one column.
fn left_column(scene: &Scene, area: &mut Rect, share: i32) -> Rect {
    if scene.is_compact {
        return *area;
    }
    let left = area.cut_left((area.w - COLUMN_GAP) * share / 100);
    area.cut_left(COLUMN_GAP);
    left
}

/// The other column, which on a phone follows the first.
fn right_column(scene: &Scene, area: Rect) -> Rect {
    scene.rest_of_page().unwrap_or(area)
}

/// Turn the page's list of this rank to the page of that one.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Turn(u8, usize);

impl ActionKind for Turn {
    fn may_repeat(&self) -> bool {
        true
    }
}

/// The way through a list that the club gives a page at a time.
#[derive(Default)]
struct Cursor {
    /// Where each page starts, after the first and up to the one that shows.
    starts: Vec<i64>,
}

impl Cursor {
    fn start(&self) -> Option<i64> {
        self.starts.last().copied()
    }

    /// Goes to an earlier page, or to the one after that of `reply`.
    fn turn_to(&mut self, page: usize, reply: &ClubReply) {
        if page > self.starts.len() && reply.next != self.start() {
            self.starts.extend(reply.next);
        }
        self.starts.truncate(page);
    }

    fn paging(&self, reply: &ClubReply) -> Paging {
        Paging { page: self.starts.len(), pages: None, has_next: reply.next.is_some() }
    }
}

/// A list, with its words.
struct List {
    /// Its rank in a [`Turn`].
    rank: u8,
    heading: String,
    if_empty: String,
    rows: Vec<Row>,
}

impl List {
    /// Takes all of its rows off the top of `area`.
    fn draw(self, scene: &mut Scene, area: &mut Rect, paging: Paging) {
        paging.draw_heading(scene, area, &self.heading, |page| Action::new(Turn(self.rank, page)));
        if self.rows.is_empty() {
            scene.paragraph(area, &self.if_empty, Style::BODY.coloured(MUTED));
        }
        for row in self.rows {
            row.draw_slim(scene, area);
        }
        area.cut_top(10);
    }

    /// The same for one page of them, of as many as fit.
    fn draw_page(mut self, scene: &mut Scene, area: &mut Rect, page: usize) {
        let length = if scene.is_compact { ROWS_A_PAGE } else { Row::slim_count_under_heading(*area).max(1) };
        let pages = self.rows.len().div_ceil(length);
        let page = page.min(pages.saturating_sub(1));
        self.rows = self.rows.into_iter().skip(page * length).take(length).collect();
        self.draw(scene, area, Paging::of(page, pages));
    }
}

/// What leads to a member's profile, unless the account is deleted.
fn to_profile(name: &str) -> Option<Action> {
    (!name.is_empty()).then(|| Action::new(Route::Club(ClubPage::Member(name.into()))))
}
