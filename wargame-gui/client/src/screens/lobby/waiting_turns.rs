//! The turns that wait for a guest at a page's daemon, for the start screen. A member's come from the club.

use super::own_games;
use super::source::Source;
use crate::kit::Context;
use crate::link::seats;

/// Follows the tables at which this device has a seat.
pub(crate) struct WaitingTurns(Option<Source>);

impl WaitingTurns {
    /// It opens a link only if there is such a seat.
    pub(crate) fn follow(cx: &Context) -> WaitingTurns {
        let site = cx.site_address().filter(|site| !cx.is_signed_in_at(site));
        let mut seats = seats::remote(&cx.ports);
        seats.retain(|seat| !seat.token.is_hotseat);
        WaitingTurns(site.filter(|_| !seats.is_empty()).map(|site| Source::open(site, None, &seats, cx)))
    }

    pub(crate) fn take_in_news(&mut self, cx: &Context) {
        let Some(source) = &mut self.0 else { return };
        while source.poll(0, cx).is_some() {}
    }

    pub(crate) fn count(&self, cx: &Context) -> usize {
        own_games::list(self.0.as_slice(), cx).iter().filter(|game| game.calls()).count()
    }
}
