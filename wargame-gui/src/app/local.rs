//! Starting a game: at this screen, hosted by this window, or at a new table of another daemon.

use std::path::PathBuf;
use std::{fs, io};

use uuid::Uuid;
use wargame_common::file::data_dir;
use wargame_common::protocol::{Address, HOUSE_TABLE};
use wargamed::{House, Identity, Options};

use super::overlay::Question;
use super::{App, Screen};
use crate::action::{Action, Destination};
use crate::net::{Goal, seats};
use crate::play::{Manner, Mode, Play};
use crate::screens::setup::Choice;
use crate::words::Phrase;

/// Each hotseat game has a store of its own in here, so that several windows can run at once.
fn hotseat_folder() -> Option<PathBuf> {
    Some(data_dir()?.join("hotseat"))
}

fn house_table() -> Goal {
    Goal::Table(HOUSE_TABLE.into())
}

impl App {
    pub(crate) fn launch_hotseat(&mut self, has_map: bool) {
        self.act(if has_map { Action::Start } else { Action::Go(Destination::Hotseat) });
        if !has_map {
            self.offer_crashed_game();
        }
    }

    pub(crate) fn launch_host(&mut self, address: &Address) -> Result<(), String> {
        self.setup.choose(Choice::Network(true));
        self.host(address).map_err(|cause| format!("cannot listen on {address}: {cause}"))
    }

    pub(super) fn start(&mut self) {
        let Some(house) = self.setup.house(&self.rules) else { return };
        if let Some((address, create)) = self.setup.new_table() {
            self.came_from = Some(Some(address.clone()));
            self.enter(address, None, Goal::Create(create), Manner::Sit);
        } else if house.is_hotseat {
            let folder = hotseat_folder().map(|folder| folder.join(Uuid::new_v4().to_string()));
            let goals = || [house_table(), house_table()];
            if let Err(cause) = self.hotseat(house.clone(), folder, goals()) {
                eprintln!("this game will not survive a crash: {cause}");
                let _cannot_fail_without_a_store = self.hotseat(house, None, goals());
            }
        } else if let Some(address) = self.parse_address::<Address>(self.setup.listen.clone())
            && let Err(cause) = self.host(&address)
        {
            let text = move || t!("cannot-listen", address = address.to_string(), cause = cause.to_string());
            self.notify(|| t!("cannot-host"), vec![Phrase::new(text)]);
        }
    }

    fn hotseat(&mut self, house: House, folder: Option<PathBuf>, [one, two]: [Goal; 2]) -> io::Result<()> {
        let mut options = Options::new(house);
        (options.data_dir, options.house.is_hotseat) = (folder, true);
        let target = self.net.start(options, None).map_err(io::Error::other)?;
        let links = [(one, &self.setup.own_name), (two, &self.setup.other_name)]
            .map(|(goal, name)| self.net.link(target.clone(), goal, name));
        self.screen = Screen::Play(Play::new(Mode::Hotseat, links.into()).into());
        Ok(())
    }

    fn host(&mut self, address: &Address) -> io::Result<()> {
        let Some(house) = self.setup.house(&self.rules) else { return Ok(()) };
        let (listener, bound) = self.net.bind(address)?;
        let mut options = Options::new(house);
        options.identity =
            Some(Identity::kept_in(&data_dir().ok_or(io::ErrorKind::NotFound)?).map_err(io::Error::other)?);
        // Other tables would die with this window.
        options.limits.tables = 1;
        let target = self.net.start(options, Some(listener)).map_err(io::Error::other)?;
        self.screen = Screen::Play(
            Play::new(Mode::Host(bound), vec![self.net.link(target, house_table(), &self.setup.own_name)]).into(),
        );
        Ok(())
    }

    /// Asks about the last hotseat game whose window did not end in order.
    pub(super) fn offer_crashed_game(&mut self) {
        let folders = hotseat_folder().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
        let crashed = folders.filter(|folder| seats::list(&folder.path()).len() == 2);
        if let Some(last) = crashed.max_by_key(|folder| folder.metadata().and_then(|folder| folder.modified()).ok()) {
            self.ask(Question::Continue(last.path()));
        }
    }

    pub(super) fn continue_game(&mut self, folder: PathBuf) {
        let mut kept = seats::list(&folder);
        kept.sort_by_key(|kept| kept.claim.seat);
        let goals: Vec<_> = kept.into_iter().filter_map(|kept| kept.hold().ok()).map(Goal::Return).collect();
        let resumed = match (self.setup.house(&self.rules), goals.try_into()) {
            (Some(house), Ok(goals)) => self.hotseat(house, Some(folder), goals),
            _ => Err(io::Error::other(t!("end-replaced"))),
        };
        if let Err(cause) = resumed {
            self.notify(|| t!("cannot-continue"), vec![Phrase::new(move || cause.to_string())]);
        }
    }
}
