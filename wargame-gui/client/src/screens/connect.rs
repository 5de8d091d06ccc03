//! The screen that asks where to join or watch a game, and lists the servers nearby and those of late.

use wargame_common::protocol::{Address, Invitation};

use super::visits::Visit;
use crate::kit::{Context, Handled, Route, Screen};
use crate::ports::{ListedServer, Search};
use crate::ui::palette::{CARD, HOVER, MUTED};
use crate::ui::{Action, ActionKind, Button, Field, Rect, Scene, Style};

const ROW_HEIGHT: i32 = 40;
const ROWS_SHOWN: usize = 5;

#[derive(Clone, Debug, PartialEq)]
enum Connect {
    ToTypedAddress,
    ToListed(Address),
}

impl ActionKind for Connect {}

pub(crate) struct ConnectScreen {
    is_spy: bool,
    /// The local network is searched only while this screen shows.
    search: Option<Box<dyn Search>>,
}

impl ConnectScreen {
    pub(crate) fn open(is_spy: bool, cx: &Context) -> ConnectScreen {
        let discovery = cx.ports.discovery.as_ref().filter(|_| cx.preferences().local_network);
        let search = discovery.and_then(|discovery| {
            discovery.search().inspect_err(|error| cx.warn(&format!("cannot search the local network: {error}"))).ok()
        });
        ConnectScreen { is_spy, search }
    }

    /// Goes to the table that is typed, or to the lobby of a daemon that is typed without one.
    fn connect(&self, cx: &mut Context) {
        cx.remember_name();
        let Some(invitation) = cx.parse_address::<Invitation>(cx.trail.typed_address.clone()) else { return };
        if invitation.table.is_some() {
            Visit::of_invitation(invitation, self.is_spy, cx).go(cx);
        } else {
            cx.trail.prefers_watching = self.is_spy;
            Visit::Lobby(invitation.address, invitation.fingerprint).go(cx);
        }
    }
}

impl Screen for ConnectScreen {
    fn draw(&mut self, scene: &mut Scene, cx: &Context) {
        cx.games.draw_backdrop(scene);
        let address = &cx.trail.typed_address;
        let title = if self.is_spy { t!("start-spy") } else { t!("start-join") };
        let mut inside = scene.sheet(800, 480, &title, None);
        let connect = Button::primary(t!("connect"), Connect::ToTypedAddress).only_if(!address.trim().is_empty());
        scene.button_row(&mut inside, vec![Button::plain(t!("back"), Route::Start), connect]);
        let mut top = inside.cut_top(96);
        scene.field(&mut top.cut_right(250), &t!("your-name"), Field::OwnName, cx.new_game.own_name());
        top.cut_right(20);
        scene.field(&mut top, &t!("connect-address"), Field::Address, address);
        scene.paragraph(&mut top, &t!("connect-example"), Style::SMALL);

        if cx.ports.discovery.is_some() {
            let found = self.search.as_ref().map_or_else(Vec::new, |search| search.found());
            let none_found = if self.search.is_some() { t!("connect-searching") } else { t!("connect-not-searching") };
            draw_list(scene, inside.cut_left(inside.w / 2 - 10), &t!("connect-nearby"), &none_found, found);
            inside.cut_left(20);
        }
        let recent = cx.preferences().recent_servers().map(|address| ListedServer { name: String::new(), address });
        draw_list(scene, inside, &t!("connect-recent"), &t!("connect-no-recent"), recent.collect());
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Handled {
        let Some(connect) = action.get() else { return Handled::No };
        if let Connect::ToListed(address) = connect {
            cx.trail.typed_address = address.to_string();
        }
        self.connect(cx);
        Handled::Yes
    }

    fn type_in(&mut self, field: Field, text: &str, cx: &mut Context) {
        match field {
            Field::Address => cx.trail.typed_address = text.into(),
            _ => cx.new_game.type_in(field, text),
        }
    }
}

fn draw_list(scene: &mut Scene, mut area: Rect, heading: &str, if_empty: &str, servers: Vec<ListedServer>) {
    scene.heading(&mut area, heading);
    if servers.is_empty() {
        scene.paragraph(&mut area, if_empty, Style::BODY.coloured(MUTED));
    } else if servers.len() > ROWS_SHOWN {
        scene.text(area.cut_bottom(16), &t!("cascade-more", count = (servers.len() - ROWS_SHOWN)), Style::SMALL);
    }
    for ListedServer { name, address } in servers.into_iter().take(ROWS_SHOWN) {
        let row = area.cut_top(ROW_HEIGHT).inset(0, 2);
        let place = address.to_string();
        let (title, detail) = if name.is_empty() { (place, String::new()) } else { (name, place) };
        scene.fill(row, if scene.is_hovered(row) { HOVER } else { CARD }, 6);
        scene.spot(row, &title, Some(Action::new(Connect::ToListed(address))));
        let mut row = row.inset(12, 0);
        scene.text(row.cut_right(scene.width(&detail, Style::SMALL).min(row.w / 2)), &detail, Style::SMALL);
        scene.text(row, &title, Style::STRONG);
    }
}
