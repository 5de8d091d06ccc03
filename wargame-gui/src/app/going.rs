//! Leaving one screen for another.

use wargame_common::protocol::Address;

use super::{App, Screen};
use crate::action::Destination;
use crate::games::GameKind;
use crate::net::End;
use crate::play::Play;
use crate::screens::connect::Connect;
use crate::screens::lobby::Lobby;
use crate::screens::setup::Choice;

impl App {
    pub(crate) fn go(&mut self, destination: Destination) {
        (self.overlays, self.replay, self.announcement, self.focus) = Default::default();
        let (is_one_visit, came_from_editor) =
            (std::mem::take(&mut self.is_one_visit), std::mem::take(&mut self.came_from_editor));
        self.setup.game = self.play().and_then(Play::kind).unwrap_or(self.setup.game);
        let (daemon, came_from) = (self.daemon(), self.came_from.clone());
        let is_unreachable = matches!(daemon, Some((_, Some(End::Unreachable(..))))) && !self.address.is_empty();
        let daemon = daemon.map(|(address, _)| address);
        let ends = destination == Destination::Quit || (destination == Destination::Back && is_one_visit);
        self.play().into_iter().for_each(|play| play.part(destination == Destination::Quit));
        if ends {
            self.exit = Some(self.play().and_then(Play::failure).filter(|_| is_one_visit).map_or(Ok(()), Err));
            return;
        }
        if let Some(name) = self.play().and_then(Play::own_name).filter(|_| self.setup.own_name.is_empty()) {
            self.setup.own_name = name;
        }
        // The old screen goes first, and so frees its seat for the lobby to list.
        (self.screen, self.came_from, self.setup.server) = (Screen::Start, None, None);
        let lobby = |address: Option<Address>| {
            Screen::Lobby(Lobby::open(&self.net, address.map(|address| (address, None)), &self.setup.own_name))
        };
        self.screen = match (destination, came_from) {
            (Destination::Back, _) if came_from_editor => Screen::Editor,
            (Destination::Back, _) if is_unreachable => Screen::Connect(Connect::open(self.prefers_watching)),
            (Destination::Back, Some(address)) => lobby(address),
            (Destination::Lobby, _) => lobby(daemon),
            (Destination::MyGames, _) => lobby(None),
            (Destination::NewTable, _) => {
                (self.came_from, self.setup.server) = (Some(daemon.clone()), daemon);
                Screen::Setup
            }
            (Destination::NewGame, _) => Screen::Setup,
            (Destination::Hotseat | Destination::Wargame | Destination::Host, _) => {
                self.setup.choose(Choice::Network(destination == Destination::Host));
                if destination == Destination::Wargame {
                    self.setup.game = GameKind::Wargame;
                }
                Screen::Setup
            }
            (Destination::Tutorial, _) => return self.start_tutorial(),
            (Destination::Editor, _) => Screen::Editor,
            (Destination::Join | Destination::Spy, _) => {
                Screen::Connect(Connect::open(destination == Destination::Spy))
            }
            (Destination::Start | Destination::Back | Destination::Quit, _) => Screen::Start,
        };
    }
}
