//! The screen that asks for a name, when a link has brought someone who has none yet.

use std::time::Duration;

use wargame_common::protocol::{List, Listing, Message, Reply, Request};
use wargame_common::visible::shows_nothing;

use super::lobby::{details_of, title_of};
use super::visits::Visit;
use crate::kit::{ClubPage, Context, Handled, Location, Route, Row, Screen};
use crate::link::{Goal, Link, Signal, Target};
use crate::ui::palette::MUTED;
use crate::ui::{Action, ActionKind, Button, Field, Scene, Style};
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Choice {
    GoOn,
    SignIn,
}

impl ActionKind for Choice {}

pub(super) struct WelcomeScreen {
    /// Where the player goes next.
    visit: Visit,
    /// To the table's daemon, until that has described the table.
    link: Option<Link>,
    listing: Option<Listing>,
    has_members: bool,
}

impl WelcomeScreen {
    pub(super) fn new(visit: Visit, cx: &Context) -> WelcomeScreen {
        let link = cx.site_address().map(|site| Link::open(&cx.ports, Target::Remote(site, None), Goal::Lobby, ""));
        WelcomeScreen { visit, link, listing: None, has_members: false }
    }

    fn request_for_table(&self) -> Request {
        let mut list = List::default();
        if let Some(Location::Table(table)) = self.visit.location() {
            list.tables.push(table);
        }
        Request::List(list)
    }

    /// What is played and by whom. It takes its room from the start, so that the field does not move under a finger.
    fn table_row(&self, cx: &Context) -> Row {
        let Some(listing) = &self.listing else { return Row::new("…".into(), " ".into(), None) };
        let title = title_of(listing, &cx.games);
        let title = match cx.games.named(&listing.game).filter(|game| game.has_maps()) {
            Some(game) => words::facts([game.title(), title]),
            None => title,
        };
        Row::new(title, details_of(listing, None, self.has_members), None)
    }
}

impl Screen for WelcomeScreen {
    fn draw(&mut self, scene: &mut Scene, cx: &Context) {
        cx.games.draw_backdrop(scene);
        let name = cx.new_game.own_name();
        let mut inside = scene.sheet(480, 336, &t!("welcome-title"), None);
        let go_on = Button::primary(t!("go-on"), Choice::GoOn).only_if(!shows_nothing(name));
        let sign_in = Button::plain(t!("sign-in"), Choice::SignIn);
        scene.button_row(&mut inside, vec![Button::plain(t!("menu-start"), Route::Start), sign_in, go_on]);
        if self.link.is_some() || self.listing.is_some() {
            self.table_row(cx).draw(scene, &mut inside);
            inside.cut_top(10);
        }
        scene.paragraph(&mut inside, &t!("welcome-text"), Style::BODY.coloured(MUTED));
        inside.cut_top(10);
        scene.field(&mut inside, &t!("your-name"), Field::OwnName, name);
        scene.asks_to_type_in = Some(Field::OwnName);
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Handled {
        match action.get() {
            Some(Choice::GoOn) => {
                cx.remember_name();
                self.visit.clone().go(cx);
            }
            Some(Choice::SignIn) => {
                if let Some(Location::Table(table)) = self.visit.location() {
                    cx.trail.table_after_signing_in = Some(table);
                }
                cx.go(Route::Club(ClubPage::Account));
            }
            None => return Handled::No,
        }
        Handled::Yes
    }

    fn type_in(&mut self, field: Field, text: &str, cx: &mut Context) {
        cx.new_game.type_in(field, text);
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        loop {
            match self.link.as_mut()?.receive()? {
                Signal::Arrived(reply) => {
                    self.has_members = reply.has_members;
                    self.link.as_ref()?.request(&self.request_for_table());
                }
                Signal::Message(Message::Ok(Reply { lobby: Some(mut page), .. })) => {
                    self.listing = page.picked.pop();
                    self.link = None;
                    if self.listing.is_none() {
                        cx.go(Route::Start);
                        cx.notify(|| t!("table-closed"), || t!("refused-no_such_table"));
                    }
                }
                // The next screen says what is wrong, if anything still is.
                Signal::Message(Message::Error { .. }) | Signal::Ended(_) => self.link = None,
                _ => {}
            }
        }
    }

    fn location(&self) -> Option<Location> {
        self.visit.location()
    }
}
