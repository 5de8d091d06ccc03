//! Going on with a hotseat or hosted game whose window did not end in order.

use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use wargame_common::protocol::{Address, HOUSE_TABLE};
use wargame_common::wargame::v2::Planning;

use super::local::{self, HOTSEAT_FOLDER};
use super::table::TableScreen;
use crate::kit::{Context, Mode, Question, Route};
use crate::link::{Goal, Link, Target, seats};
use crate::ports::{House, LocalGame};

/// The store of a game that no window has.
struct Crashed {
    folder: PathBuf,
    /// Where it listened, unless it was hotseat.
    hosted_at: Option<SocketAddr>,
}

/// The last of those that pass a test.
fn find(cx: &Context, is_wanted: impl Fn(&Crashed) -> bool) -> Option<Crashed> {
    let describe = |folder: PathBuf| {
        let hosted_at = seats::list(&cx.ports, &folder).first()?.token.hosted_at;
        Some(Crashed { folder, hosted_at })
    };
    let crashed = cx.ports.list_data(HOTSEAT_FOLDER).into_iter().filter_map(describe).filter(is_wanted);
    crashed.max_by_key(|game| cx.storage().facts(&game.folder).map(|facts| facts.modified))
}

/// Asks about the last such game.
pub(crate) fn offer_game(cx: &mut Context) {
    if let Some(game) = find(cx, |_| true) {
        ask(game, |_| {}, cx);
    }
}

/// Asks about the last one that was hosted on this port, and says whether there is one. If the player discards it, the
/// game that is set up is hosted.
pub(crate) fn offer_hosted_game(address: &Address, cx: &mut Context) -> bool {
    let is_on_the_port = |game: &Crashed| game.hosted_at.is_some_and(|bound| [0, bound.port()].contains(&address.port));
    let Some(game) = find(cx, is_on_the_port) else { return false };
    let address = address.clone();
    cx.new_game.listen = address.to_string();
    cx.go(Route::Host(None));
    ask(game, |cx| local::host_or_say_why_not(address, cx), cx);
    true
}

fn ask(
    Crashed { folder, hosted_at }: Crashed,
    after_discarding: impl FnOnce(&mut Context) + 'static,
    cx: &mut Context,
) {
    let discarded = folder.clone();
    let on_yes = move |cx: &mut Context| {
        if let Err(cause) = resume(&folder, hosted_at, cx) {
            cx.notify(|| t!("cannot-continue"), move || cause.to_string());
        }
    };
    let on_discard = move |cx: &mut Context| {
        if let Err(error) = cx.storage().remove(&discarded) {
            cx.warn(&format!("cannot remove {}: {error}", discarded.display()));
        }
        after_discarding(cx);
    };
    let text = move || if hosted_at.is_some() { t!("continue-hosted-text") } else { t!("continue-text") };
    cx.ask(Question::new(|| t!("continue-title"), text, || t!("continue"), on_yes).or_discard(on_discard));
}

fn resume(folder: &Path, hosted_at: Option<SocketAddr>, cx: &mut Context) -> io::Result<()> {
    let taken_by_another_window = || io::Error::other(t!("end-replaced"));
    let mut stored = seats::list(&cx.ports, folder);
    stored.sort_by_key(|seat| seat.token.seat);
    let is_at_house = stored.first().ok_or_else(taken_by_another_window)?.token.table == HOUSE_TABLE;
    let locked: io::Result<Vec<_>> = stored.into_iter().map(|seat| seat.lock(&cx.ports)).collect();
    let mut locked = match locked {
        Err(cause) if cause.kind() == io::ErrorKind::WouldBlock => return Err(taken_by_another_window()),
        locked => locked?,
    };
    // A rematch at the house table is played on the map that is set up now.
    let house = cx.games.iter().find_map(|game| game.setup().borrow().plan(&cx.new_game).house);
    let house = house.filter(|_| is_at_house).map(|house| House { planning: Planning::InTurn, ..house });
    let listen = hosted_at.map(|bound| Address { host: bound.ip().to_string(), port: bound.port() });
    let local = local::start_daemon(LocalGame { house, folder: Some(folder.into()), listen }, cx)?;
    if hosted_at.is_some() {
        return local::show_hosted(local, Goal::Return(locked.remove(0)), cx);
    }
    let link = |seat| Link::open(&cx.ports, Target::Local(local.clone()), Goal::Return(seat), "");
    cx.show(TableScreen::new(Mode::Hotseat, locked.into_iter().map(link).collect()));
    Ok(())
}
