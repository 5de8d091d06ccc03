//! Starting a game: at this screen, hosted by this window, or at a new table of another daemon.

use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use wargame_common::game::SavedPlayer;
use wargame_common::protocol::{Address, Codec, Create, HOUSE_TABLE};
use wargame_common::wargame::Planning;

use super::seating::Seating;
use super::table::TableScreen;
use super::visits;
use crate::kit::{Context, GameFile, Mode, Question, Route, TablePlan};
use crate::link::{Goal, Link, Local, Target, seats};
use crate::ports::{Guard, House, LocalGame};

/// Each hotseat game has a store of its own in here, so that several windows can run at once.
const HOTSEAT_FOLDER: &str = "hotseat";

/// Starts the game that is set up.
pub(crate) fn start(cx: &mut Context) {
    cx.remember_name();
    if let Some(server) = cx.new_game.server.clone() {
        if let Some(create) = plan(cx).create.filter(|create| fits_in_a_request(create, cx)) {
            visits::create_table(server, create, cx);
        }
    } else if cx.new_game.is_hotseat() {
        let seats = cx.games.get(cx.new_game.game).setup().borrow().seats();
        let player = |rank| SavedPlayer::new(Some(cx.new_game.name(rank).into()), cx.new_game.bot(rank));
        start_hotseat(plan(cx), (0..seats).map(player).collect(), Route::NewGame, cx);
    } else if let Some(address) = cx.parse_address::<Address>(cx.new_game.listen.clone())
        && let Err(cause) = host(&address, cx)
    {
        let text = move || t!("cannot-listen", address = address.to_string(), cause = cause.to_string());
        cx.notify(|| t!("cannot-host"), text);
    }
}

/// How to start what is set up, with its terms.
fn plan(cx: &Context) -> TablePlan {
    let new_game = &cx.new_game;
    let mut plan = cx.games.get(new_game.game).setup().borrow().plan(new_game);
    if let Some(create) = plan.create.as_mut().filter(|_| !new_game.is_hotseat()) {
        create.terms = new_game.terms().clone();
        create.terms.private &= new_game.server.is_some();
    }
    plan
}

/// A daemon closes the connection on a request that is over its limit, and cannot say why. So the player is told here.
fn fits_in_a_request(create: &Create, cx: &mut Context) -> bool {
    const ROOM_FOR_REF: usize = 64;
    let fits = serde_json::to_vec(create).is_ok_and(|json| json.len() + ROOM_FOR_REF <= Codec::MAX_REQUEST);
    if !fits {
        cx.notify(|| t!("cannot-start"), || t!("table-too-large", limit = (Codec::MAX_REQUEST >> 10)));
    }
    fits
}

/// Goes on with a saved game at this screen.
pub(crate) fn resume(file: &GameFile, path: &Path, cx: &mut Context) {
    match file.content().table() {
        Some((create, players)) => {
            start_hotseat(TablePlan { house: None, create: Some(create) }, players, Route::Start, cx)
        }
        None => {
            cx.offer(file, path);
            cx.new_game.is_network = false;
            start(cx);
        }
    }
}

fn start_daemon(game: LocalGame, cx: &Context) -> io::Result<Local> {
    let folder = game.folder.clone();
    Ok(Local { daemon: cx.ports.host.start(game)?, folder })
}

/// `players` is by seat. If the daemon refuses the table, the player is taken `back`.
fn start_hotseat(TablePlan { house, create }: TablePlan, players: Vec<SavedPlayer>, back: Route, cx: &mut Context) {
    if create.as_ref().is_some_and(|create| !fits_in_a_request(create, cx)) {
        return;
    }
    let has_person = players.iter().any(|player| player.bot.is_none());
    let folders = cx.storage().data_path(HOTSEAT_FOLDER).filter(|_| has_person);
    let game = LocalGame { house, folder: folders.map(|folder| folder.join(cx.ports.unique_name())), listen: None };
    let started = start_daemon(game.clone(), cx).or_else(|cause| {
        cx.warn(&format!("this game will not survive a crash: {cause}"));
        start_daemon(LocalGame { folder: None, ..game }, cx)
    });
    match (started, create) {
        (Ok(local), Some(create)) => cx.show(Seating::start(local, create, players, back)),
        (Ok(local), None) => cx.show(TableScreen::hotseat(&local, HOUSE_TABLE, &players, cx)),
        (Err(cause), _) => cx.notify(|| t!("cannot-start"), move || cause.to_string()),
    }
}

/// Hosts the game that is set up, and takes its first seat.
pub(crate) fn host(address: &Address, cx: &mut Context) -> io::Result<()> {
    let TablePlan { house, create } = plan(cx);
    let local = start_daemon(LocalGame { house, folder: None, listen: Some(address.clone()) }, cx)?;
    let bound = local.daemon.address().ok_or(io::ErrorKind::Unsupported)?;
    let goal = create.map_or(Goal::Table(HOUSE_TABLE.into()), Goal::Create);
    let link = Link::open(&cx.ports, Target::Local(local), goal, cx.new_game.own_name());
    let mut screen = TableScreen::new(Mode::Host(bound), vec![link]);
    if cx.preferences().local_network && !bound.ip().is_loopback() {
        screen.announcement = announce(bound, cx);
    }
    cx.show(screen);
    Ok(())
}

fn announce(bound: SocketAddr, cx: &Context) -> Option<Guard> {
    let announcement = cx.ports.discovery.as_ref()?.announce(cx.new_game.own_name(), bound);
    announcement.inspect_err(|error| cx.warn(&format!("cannot announce the game: {error}"))).ok()
}

/// Starts the first tutorial that any game has.
pub(crate) fn start_tutorial(cx: &mut Context) {
    let Some(tutorial) = cx.games.iter().find_map(|game| game.tutorial()) else { return };
    match start_daemon(LocalGame { house: Some(tutorial.house), ..LocalGame::default() }, cx) {
        Ok(local) => {
            let link =
                |name| Link::open(&cx.ports, Target::Local(local.clone()), Goal::Table(HOUSE_TABLE.into()), name);
            let learner = link(cx.new_game.own_name());
            let opponent = link("");
            cx.show(TableScreen::guided(learner, |table| (tutorial.screen)(table, opponent)));
        }
        Err(cause) => cx.notify(|| t!("cannot-start"), move || cause.to_string()),
    }
}

/// Asks about the last hotseat game whose window did not end in order.
pub(crate) fn offer_crashed_game(cx: &mut Context) {
    let storage = cx.storage();
    let folders = cx.ports.list_data(HOTSEAT_FOLDER);
    let crashed = folders.into_iter().filter(|folder| !seats::list(&cx.ports, folder).is_empty());
    let Some(folder) = crashed.max_by_key(|folder| storage.facts(folder).map(|facts| facts.modified)) else { return };
    let discarded = folder.clone();
    let on_yes = |cx: &mut Context| {
        if let Err(cause) = continue_crashed_game(folder, cx) {
            cx.notify(|| t!("cannot-continue"), move || cause.to_string());
        }
    };
    let on_discard = move |cx: &mut Context| {
        if let Err(error) = cx.storage().remove(&discarded) {
            cx.warn(&format!("cannot remove {}: {error}", discarded.display()));
        }
    };
    let question = Question::new(|| t!("continue-title"), || t!("continue-text"), || t!("continue"), on_yes);
    cx.ask(question.or_discard(on_discard));
}

fn continue_crashed_game(folder: PathBuf, cx: &mut Context) -> io::Result<()> {
    let taken_by_another_window = || io::Error::other(t!("end-replaced"));
    let mut stored = seats::list(&cx.ports, &folder);
    if stored.is_empty() {
        return Err(taken_by_another_window());
    }
    stored.sort_by_key(|seat| seat.token.seat);
    let locked: io::Result<Vec<_>> = stored.into_iter().map(|seat| seat.lock(&cx.ports)).collect();
    let locked = locked.map_err(|_| taken_by_another_window())?;
    // A rematch at the house table is played on the map that is set up now.
    let house = cx.games.iter().find_map(|game| game.setup().borrow().plan(&cx.new_game).house);
    let house = house.map(|house| House { planning: Planning::InTurn, ..house });
    let local = start_daemon(LocalGame { house, folder: Some(folder), listen: None }, cx)?;
    let link = |seat| Link::open(&cx.ports, Target::Local(local.clone()), Goal::Return(seat), "");
    cx.show(TableScreen::new(Mode::Hotseat, locked.into_iter().map(link).collect()));
    Ok(())
}
