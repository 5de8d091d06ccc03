//! The screen that asks where to join or watch a game, and lists the servers nearby and those of late.

use wargame_common::protocol::Address;
use wargamed::discovery::Search;

use super::start::backdrop;
use crate::action::{Action, Destination};
use crate::ui::palette::{CARD, HOVER, MUTED};
use crate::ui::{Button, Field, Rect, Scene, Style};
use crate::{preferences, shell};

const ROW_HEIGHT: i32 = 40;
const ROWS_SHOWN: usize = 5;

pub(crate) struct Connect {
    pub(crate) is_spy: bool,
    /// The servers, as they were last drawn.
    pub(crate) listed: Vec<Address>,
    /// The local network is searched only while this screen shows.
    search: Option<Search>,
}

impl Connect {
    pub(crate) fn open(is_spy: bool) -> Connect {
        let search = || {
            Search::start(shell::wake).inspect_err(|error| eprintln!("cannot search the local network: {error}")).ok()
        };
        Connect { is_spy, listed: Vec::new(), search: preferences::get().local_network.then(search).flatten() }
    }

    pub(crate) fn draw(&mut self, scene: &mut Scene, address: &str, name: &str) {
        backdrop(scene);
        let title = if self.is_spy { t!("start-spy") } else { t!("start-join") };
        let mut inside = scene.sheet(800, 480, &title, None);
        let connect = Button::primary(t!("connect"), Action::Connect).only_if(!address.trim().is_empty());
        scene.button_row(&mut inside, vec![Button::plain(t!("back"), Action::Go(Destination::Start)), connect]);
        let mut top = inside.cut_top(96);
        scene.field(&mut top.cut_right(250), &t!("your-name"), Field::OwnName, name);
        top.cut_right(20);
        scene.field(&mut top, &t!("connect-address"), Field::Address, address);
        scene.paragraph(&mut top, &t!("connect-example"), Style::SMALL);

        let found = self.search.iter().flat_map(Search::found).map(|daemon| (daemon.name, daemon.address)).collect();
        let recent = preferences::get().recent_servers().map(|address| (String::new(), address)).collect();
        let none_found = if self.search.is_some() { t!("connect-searching") } else { t!("connect-not-searching") };
        self.listed.clear();
        self.draw_list(scene, inside.cut_left(inside.w / 2 - 10), [t!("connect-nearby"), none_found], found);
        inside.cut_left(20);
        self.draw_list(scene, inside, [t!("connect-recent"), t!("connect-no-recent")], recent);
    }

    fn draw_list(
        &mut self,
        scene: &mut Scene,
        mut area: Rect,
        [heading, if_empty]: [String; 2],
        servers: Vec<(String, Address)>,
    ) {
        scene.heading(&mut area, &heading);
        if servers.is_empty() {
            scene.paragraph(&mut area, &if_empty, Style::BODY.coloured(MUTED));
        } else if servers.len() > ROWS_SHOWN {
            scene.text(area.cut_bottom(16), &t!("cascade-more", count = (servers.len() - ROWS_SHOWN)), Style::SMALL);
        }
        for (name, address) in servers.into_iter().take(ROWS_SHOWN) {
            let (row, place) = (area.cut_top(ROW_HEIGHT).inset(0, 2), address.to_string());
            let (title, detail) = if name.is_empty() { (place, String::new()) } else { (name, place) };
            scene.fill(row, if scene.is_hovered(row) { HOVER } else { CARD }, 6);
            scene.spot(row, &title, Some(Action::Visit(self.listed.len())));
            let mut row = row.inset(12, 0);
            scene.text(row.cut_right(scene.width(&detail, Style::SMALL).min(row.w / 2)), &detail, Style::SMALL);
            scene.text(row, &title, Style::STRONG);
            self.listed.push(address);
        }
    }
}
