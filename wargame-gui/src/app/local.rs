//! Starting a game: at this screen, hosted by this window, or at a new table of another daemon.

use std::path::PathBuf;
use std::{fs, io};

use uuid::Uuid;
use wargame_common::file::data_dir;
use wargame_common::game::{Game, Level, Seat};
use wargame_common::protocol::{Address, Codec, Create, HOUSE_TABLE};
use wargame_common::wargame::{Planning, Rules};
use wargame_common::wonders::{self, Wonders};
use wargamed::discovery::Announcement;
use wargamed::{House, Identity, Options};

use super::overlay::Question;
use super::{App, Screen};
use crate::action::{Action, Destination};
use crate::net::seats::{self, Kept};
use crate::net::{Goal, Link, Target};
use crate::play::{Approach, Mode, Play};
use crate::preferences;
use crate::screens::setup::Choice;
use crate::words::Phrase;

/// Each hotseat game has a store of its own in here, so that several windows can run at once.
fn hotseat_folder() -> Option<PathBuf> {
    Some(data_dir()?.join("hotseat"))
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

    pub(super) fn remember_name(&self) {
        preferences::update(|it| it.name.clone_from(&self.setup.own_name));
    }

    pub(super) fn start_tutorial(&mut self) {
        let mut house = House::new(crate::wargame::tutorial_map(), Rules::classic());
        house.is_hotseat = true;
        match self.net.start(Options::new(house), None) {
            Ok(target) => {
                let [learner, opponent] = [self.setup.name(0), ""]
                    .map(|name| self.net.link(target.clone(), Goal::Table(HOUSE_TABLE.into()), name));
                let play = Play::guided(learner, |table| Box::new(crate::wargame::Screen::tutorial(table, opponent)));
                self.screen = Screen::Play(play.into());
            }
            Err(cause) => self.notify(|| t!("cannot-start"), vec![Phrase::new(move || cause.to_string())]),
        }
    }

    pub(super) fn start(&mut self) {
        self.remember_name();
        if let Some((address, create)) = self.setup.server.clone().zip(self.setup.new_table()) {
            if self.fits(&create) {
                self.came_from = Some(Some(address.clone()));
                self.enter(address, None, Goal::Create(create), Approach::Sit);
            }
        } else if self.setup.is_hotseat() {
            let bots = self.setup.bots().to_vec();
            let names = (0..bots.len()).map(|rank| self.setup.name(rank).to_owned()).collect();
            self.hotseat(self.setup.new_table(), bots, names);
        } else if let Some(address) = self.parse_address::<Address>(self.setup.listen.clone())
            && let Err(cause) = self.host(&address)
        {
            let text = move || t!("cannot-listen", address = address.to_string(), cause = cause.to_string());
            self.notify(|| t!("cannot-host"), vec![Phrase::new(text)]);
        }
    }

    /// Goes on with a saved game of Seven Wonders at this screen, with the people and the computer in their old seats.
    pub(crate) fn load_wonders(&mut self, save: &wonders::Save) {
        let mut create = Create::new(Wonders::NAME);
        create.options.insert("saved".into(), save.to_string().into());
        let player = |seat: Seat| save.players.get(seat.index()).cloned().unwrap_or_default();
        let (mut bots, names): (Vec<_>, Vec<String>) =
            Seat::all(save.seats()).map(player).map(|player| (player.bot, player.name.unwrap_or_default())).unzip();
        // The computer has no name, and the score sheet should have those of the people who left.
        if Wonders::start(save).outcome().is_some() {
            bots.iter_mut().zip(&names).filter(|(_, name)| !name.is_empty()).for_each(|(bot, _)| *bot = None);
        }
        self.hotseat(Some(create), bots, names);
    }

    /// A daemon closes the connection on a request that is over its limit, and cannot say why.
    fn fits(&mut self, create: &Create) -> bool {
        const ROOM_FOR_REF: usize = 64;
        let fits = serde_json::to_vec(create).is_ok_and(|json| json.len() + ROOM_FOR_REF <= Codec::MAX_REQUEST);
        if !fits {
            self.notify(
                || t!("cannot-start"),
                vec![Phrase::new(|| t!("table-too-large", limit = (Codec::MAX_REQUEST >> 10)))],
            );
        }
        fits
    }

    fn options(&self) -> io::Result<Options> {
        let mut options = Options::new(self.setup.house(&self.rules).ok_or(io::ErrorKind::NotFound)?);
        options.cards = self.cards.clone();
        Ok(options)
    }

    fn hotseat_daemon(&self, folder: Option<PathBuf>) -> io::Result<Target> {
        let mut options = self.options()?;
        (options.data_dir, options.house.is_hotseat, options.house.planning) = (folder, true, Planning::InTurn);
        self.net.start(options, None).map_err(io::Error::other)
    }

    /// Plays at a new table, or without one at the house's. `bots` and `names` are by seat.
    fn hotseat(&mut self, create: Option<Create>, bots: Vec<Option<Level>>, names: Vec<String>) {
        if create.as_ref().is_some_and(|create| !self.fits(create)) {
            return;
        }
        let is_a_show = bots.iter().all(Option::is_some);
        let folder = hotseat_folder().filter(|_| !is_a_show).map(|folder| folder.join(Uuid::new_v4().to_string()));
        let target = self.hotseat_daemon(folder).or_else(|cause| {
            eprintln!("this game will not survive a crash: {cause}");
            self.hotseat_daemon(None)
        });
        let links = target.and_then(|target| {
            let table = create.map_or(Ok(HOUSE_TABLE.into()), |create| self.net.lay_table(&target, create, &bots))?;
            // With no person, one link watches.
            let people = names.iter().zip(&bots).filter(|(_, bot)| bot.is_none() || is_a_show).take(if is_a_show {
                1
            } else {
                names.len()
            });
            Ok(people.map(|(name, _)| self.net.link(target.clone(), Goal::Table(table.clone()), name)).collect())
        });
        self.sit_down(links, || t!("cannot-start"));
    }

    fn sit_down(&mut self, links: io::Result<Vec<Link>>, failure: fn() -> String) {
        match links {
            Ok(links) => self.screen = Screen::Play(Play::new(Mode::Hotseat, links).into()),
            Err(cause) => self.notify(failure, vec![Phrase::new(move || cause.to_string())]),
        }
    }

    fn host(&mut self, address: &Address) -> io::Result<()> {
        let (mut options, create) = (self.options()?, self.setup.new_table());
        let (listener, bound) = self.net.bind(address)?;
        options.identity =
            Some(Identity::kept_in(&data_dir().ok_or(io::ErrorKind::NotFound)?).map_err(io::Error::other)?);
        // Other tables would die with this window.
        (options.limits.tables, options.has_house) = (1, create.is_none());
        let target = self.net.start(options, Some(listener)).map_err(io::Error::other)?;
        let link =
            self.net.link(target, create.map_or(Goal::Table(HOUSE_TABLE.into()), Goal::Create), &self.setup.own_name);
        if preferences::get().local_network && !bound.ip().is_loopback() {
            let announcement = Announcement::start(&self.setup.own_name, bound);
            self.announcement = announcement.inspect_err(|error| eprintln!("cannot announce the game: {error}")).ok();
        }
        self.screen = Screen::Play(Play::new(Mode::Host(bound), vec![link]).into());
        Ok(())
    }

    /// Asks about the last hotseat game whose window did not end in order.
    pub(super) fn offer_crashed_game(&mut self) {
        let folders = hotseat_folder().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
        let crashed = folders.filter(|folder| !seats::list(&folder.path()).is_empty());
        if let Some(last) = crashed.max_by_key(|folder| folder.metadata().and_then(|folder| folder.modified()).ok()) {
            self.ask(Question::Continue(last.path()));
        }
    }

    pub(super) fn continue_game(&mut self, folder: PathBuf) {
        let mut kept = seats::list(&folder);
        kept.sort_by_key(|kept| kept.claim.seat);
        let held =
            kept.into_iter().map(Kept::hold).collect::<io::Result<Vec<_>>>().ok().filter(|held| !held.is_empty());
        let links = held.ok_or_else(|| io::Error::other(t!("end-replaced"))).and_then(|held| {
            let target = self.hotseat_daemon(Some(folder))?;
            Ok(held.into_iter().map(|seat| self.net.link(target.clone(), Goal::Return(seat), "")).collect())
        });
        self.sit_down(links, || t!("cannot-continue"));
    }
}
