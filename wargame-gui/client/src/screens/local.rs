//! Starting a game: at this screen, hosted by this window, or at a new table of another daemon.

use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use wargame_common::game::{Level, SavedPlayer};
use wargame_common::protocol::{Address, Codec, Create, HOUSE_TABLE};

use super::seating::Seating;
use super::table::TableScreen;
use super::visits;
use crate::kit::{Context, GameFile, Location, Mode, Route, Setting, TablePlan, Tutorial};
use crate::link::{Goal, Link, Local, TableMaker, Target};
use crate::ports::{Guard, House, LocalGame};

/// Each hotseat or hosted game has a store of its own in here, so that several windows can run at once.
pub(super) const HOTSEAT_FOLDER: &str = "hotseat";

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
    } else if let Some(address) = cx.parse_address(cx.new_game.listen.clone()) {
        host_or_say_why_not(address, cx);
    }
}

/// Hosts the game that is set up, or tells the player why that cannot be done.
pub(super) fn host_or_say_why_not(address: Address, cx: &mut Context) {
    if let Err(cause) = host(&address, cx) {
        let text = move || t!("cannot-listen", address = address.to_string(), cause = cause.to_string());
        cx.notify(|| t!("cannot-host"), text);
    }
}

/// How to start what is set up, with its terms.
fn plan(cx: &Context) -> TablePlan {
    let new_game = &cx.new_game;
    let mut plan = cx.games.get(new_game.game).setup().borrow().plan(new_game);
    if let Some(create) = plan.create.as_mut().filter(|_| !new_game.is_hotseat()) {
        create.terms = new_game.terms_to_ask_for(cx.games.get(new_game.game).setup().borrow().has_stand_in());
        create.terms.private &= new_game.server.is_some();
    }
    plan
}

/// A daemon takes a long request only for one long text, such as a board. The player is told here if it will not do.
fn fits_in_a_request(create: &Create, cx: &mut Context) -> bool {
    const ROOM_FOR_REF: usize = 64;
    let length = serde_json::to_vec(create).map_or(usize::MAX, |json| json.len() + ROOM_FOR_REF);
    let texts = create.options.values().filter(|value| value.is_string());
    let longest_text = texts.map(|text| text.to_string().len()).max().unwrap_or(0);
    let fits = length <= Codec::MAX_BOARD && length - longest_text <= Codec::MAX_REQUEST;
    if !fits {
        cx.notify(
            || t!("cannot-start"),
            || t!("table-too-large", map = (Codec::MAX_BOARD >> 20), cards = (Codec::MAX_REQUEST >> 10)),
        );
    }
    fits
}

/// Goes on with a saved game at this screen.
pub(crate) fn resume(file: &GameFile, path: &Path, cx: &mut Context) {
    match file.content().table() {
        Some((create, players)) => start_table(create, players, cx),
        None => {
            cx.offer(file, path);
            cx.set_network(false);
            start(cx);
        }
    }
}

/// Plays at such a table at this screen. `players` is by seat.
pub(crate) fn start_table(create: Create, players: Vec<SavedPlayer>, cx: &mut Context) {
    start_hotseat(TablePlan { house: None, create: Some(create) }, players, Route::Start, cx);
}

pub(super) fn start_daemon(game: LocalGame, cx: &Context) -> io::Result<Local> {
    let folder = game.folder.clone();
    Ok(Local { daemon: cx.ports.host()?.start(game)?, folder })
}

fn new_store_folder(cx: &Context) -> Option<PathBuf> {
    Some(cx.storage().data_path(HOTSEAT_FOLDER)?.join(cx.ports.unique_name()))
}

/// A game is played even if its store cannot be made.
fn start_daemon_with_any_store(game: LocalGame, cx: &Context) -> io::Result<Local> {
    start_daemon(game.clone(), cx).or_else(|cause| {
        let local = start_daemon(LocalGame { folder: None, ..game }, cx)?;
        cx.warn(&format!("this game will not survive a crash: {cause}"));
        Ok(local)
    })
}

/// `players` is by seat. If the daemon refuses the table, the player is taken `back`.
fn start_hotseat(plan: TablePlan, players: Vec<SavedPlayer>, back: Route, cx: &mut Context) {
    let bots: Vec<_> = players.iter().map(|player| player.bot).collect();
    let folder = new_store_folder(cx).filter(|_| bots.contains(&None));
    let arrive = move |target: &Target, table: &str, cx: &Context| TableScreen::hotseat(target, table, &players, cx);
    open_own_table(plan, folder, &bots, back, arrive, cx);
}

/// Plays at a table that only this client uses: at a daemon that it starts with its store in `folder`, or else at the one
/// that served it.
fn open_own_table(
    TablePlan { house, mut create }: TablePlan,
    folder: Option<PathBuf>,
    bots: &[Option<Level>],
    back: Route,
    arrive: impl Fn(&Target, &str, &Context) -> TableScreen + 'static,
    cx: &mut Context,
) {
    let site = cx.site_address();
    if site.is_some() {
        create = house.as_ref().map(House::to_create).or(create);
    }
    if create.as_ref().is_some_and(|create| !fits_in_a_request(create, cx)) {
        return;
    }
    let target = match site {
        Some(address) => Ok(Target::Remote(address, None)),
        None => start_daemon_with_any_store(LocalGame { house, folder, listen: None }, cx).map(Target::Local),
    };
    match (target, create) {
        (Ok(target), Some(create)) => {
            let maker = TableMaker::start(&cx.ports, &target, create, bots);
            cx.show(Seating { maker, arrive: Box::new(move |table, cx| arrive(&target, table, cx)), back });
        }
        (Ok(target), None) => cx.show(arrive(&target, HOUSE_TABLE, cx)),
        (Err(cause), _) => cx.notify(|| t!("cannot-start"), move || cause.to_string()),
    }
}

/// Hosts the game that is set up, and takes its first seat.
pub(crate) fn host(address: &Address, cx: &mut Context) -> io::Result<()> {
    let TablePlan { house, create } = plan(cx);
    let game = LocalGame { house, folder: new_store_folder(cx), listen: Some(address.clone()) };
    let local = start_daemon_with_any_store(game, cx)?;
    show_hosted(local, create.map_or(Goal::Table(HOUSE_TABLE.into()), Goal::Create), cx)
}

/// Shows the table of a daemon that this window hosts.
pub(super) fn show_hosted(local: Local, goal: Goal, cx: &mut Context) -> io::Result<()> {
    let bound = local.daemon.address().ok_or(io::ErrorKind::Unsupported)?;
    let reached_at = if bound.ip().is_unspecified() { cx.ports.host()?.own_address() } else { bound.ip() };
    let link = Link::open(&cx.ports, Target::Local(local), goal, cx.new_game.own_name());
    let mut screen = TableScreen::new(Mode::Host(SocketAddr::new(reached_at, bound.port())), vec![link]);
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
    let Some(Tutorial { house, screen }) = cx.games.iter().find_map(|game| game.tutorial()) else { return };
    let arrive = move |target: &Target, table: &str, cx: &Context| {
        let link = |name: &str| {
            let mut link = Link::open(&cx.ports, target.clone(), Goal::Hotseat(table.into()), name);
            link.is_remembered = false;
            link
        };
        let learner = link(cx.new_game.own_name());
        let opponent = link("");
        TableScreen::guided(learner, |table| screen(table, opponent))
    };
    open_own_table(TablePlan { house: Some(house), create: None }, None, &[None], Route::Start, arrive, cx);
}

/// Starts the guided first age of the game of this name, or else the tutorial.
pub(crate) fn start_guide(game: &str, cx: &mut Context) {
    let guided = cx.games.named(game).and_then(|game| game.guided_game()?.content().table());
    let Some((create, players)) = guided else { return start_tutorial(cx) };
    let place = Location::Guide(game.into());
    let arrive = move |target: &Target, table: &str, cx: &Context| {
        let link = |rank: usize| {
            let name = if rank == 0 { cx.new_game.own_name().into() } else { t!("computer-seat", seat = (rank + 1)) };
            let mut link = Link::open(&cx.ports, target.clone(), Goal::Hotseat(table.into()), &name);
            link.is_remembered = false;
            link
        };
        TableScreen::lesson(place.clone(), (0..players.len()).map(link).collect())
    };
    open_own_table(TablePlan { house: None, create: Some(create) }, None, &[None], Route::Start, arrive, cx);
}

/// Goes on with a guide's game, with the computer in the other seats and the coach on.
pub(super) fn play_on(file: &GameFile, cx: &mut Context) {
    let Some((create, mut players)) = file.content().table() else { return };
    players[1..].fill(SavedPlayer::new(None, Some(Level::Easy)));
    cx.prefer(&Setting::Coach(true));
    start_table(create, players, cx);
}
