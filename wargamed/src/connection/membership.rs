//! A connection's part in the club: whether it is signed in, what that lets it do, and its requests to the club.

use std::sync::Arc;

use serde_json::Value;
use wargame_common::club::{ClubRequest, Home};
use wargame_common::protocol::{Frame, Message, Rejection, Reply, Secret};

use super::feed::Feed;
use super::session::Session;
use crate::club::SignedIn;
use crate::clubhouse::signing_in::{self, Presence};
use crate::clubhouse::{self, Asker};
use crate::runtime::Shared;
use crate::wire::denial::{Denial, with_keys};
use crate::wire::input::{Input, TableRequest, Ticket};
use crate::wire::peer::{Peer, PeerId, PeerKind};

/// What a connection holds of the club. One that has no use for it has none.
#[derive(Default)]
pub(super) struct Membership {
    /// The member whom it is signed in as.
    presence: Option<Presence>,
    /// The member whose seat it has taken by a token alone.
    ticket_holder: Option<Presence>,
    home: Option<Feed>,
    guest: Option<GuestPresence>,
}

/// Counts a guest as here, until it is dropped.
struct GuestPresence(Arc<Shared>, PeerId);

impl Drop for GuestPresence {
    fn drop(&mut self) {
        self.0.club.change_hall(|hall| hall.guests.remove(&self.1));
    }
}

impl Session<'_> {
    pub(super) fn signed_in(&self) -> Option<&SignedIn> {
        Some(&self.membership.as_ref()?.presence.as_ref()?.signed_in)
    }

    pub(super) fn asker(&self) -> Asker {
        Asker {
            shared: self.connection.shared.clone(),
            account: self.connection.account().clone(),
            peer: Some(self.connection.id),
            address: self.connection.ip,
            is_secure: self.connection.is_secure,
            typed_name: self.peer.as_ref().and_then(|peer| peer.name.clone()),
            signed_in: self.signed_in().cloned(),
        }
    }

    /// Signs in with a session.
    pub(super) async fn sign_in(&mut self, session: &Secret) -> Result<(), Denial> {
        let presence = signing_in::enter(&self.asker(), session).await?;
        self.membership.get_or_insert_default().presence = Some(presence);
        Ok(())
    }

    /// Refuses a connection from a banned address, unless it is a moderator's.
    pub(super) fn check_address(&mut self) -> Result<(), Rejection> {
        let is_moderator = self.signed_in().is_some_and(|signed_in| signed_in.member.standing().is_moderator);
        if !is_moderator && self.connection.ip.is_some_and(|ip| self.connection.shared.club.hall().is_banned(ip)) {
            self.membership = None;
            return Err(Rejection::Banned);
        }
        Ok(())
    }

    /// Refuses a guest at a club that turns guests away.
    pub(super) fn check_visitor(&self) -> Result<(), Rejection> {
        let is_welcome = self.connection.shared.options.admits_guests() || self.signed_in().is_some();
        if is_welcome { Ok(()) } else { Err(Rejection::AccountNeeded) }
    }

    /// Refuses what the club keeps from a table. A seat that has been taken by its token may always be played.
    pub(super) fn check_input(&self, input: &Input) -> Result<(), Rejection> {
        let members = || self.membership.iter().flat_map(|it| [&it.presence, &it.ticket_holder]).flatten();
        let is_muted = || members().any(|presence| presence.signed_in.member.is_muted());
        match input {
            Input::Request { request: TableRequest::Chat { text, .. }, .. } if !text.is_empty() && is_muted() => {
                Err(Rejection::Muted)
            }
            Input::Request { request: TableRequest::Join { ticket: Some(_) }, .. } | Input::Frame(Frame::Stop) => {
                Ok(())
            }
            _ if self.is_seated() => Ok(()),
            _ => self.check_visitor(),
        }
    }

    /// What a token is worth at a table.
    pub(super) async fn ticket(&mut self, table: &str, token: String) -> Result<Ticket, Denial> {
        let asker = self.asker();
        let ticket = signing_in::ticket(&asker, table, token).await?;
        if let Some(presence) = signing_in::enter_by_ticket(&asker, &ticket).await? {
            self.membership.get_or_insert_default().ticket_holder = Some(presence);
        }
        Ok(ticket)
    }

    /// Has the club answer a request, and follows what that does to this connection.
    pub(super) async fn ask_club(&mut self, request: ClubRequest, reference: Option<Value>) -> Result<(), Denial> {
        if self.kind() != Some(PeerKind::Full) {
            return Err(Rejection::HelloFirst.into());
        }
        let device = self.signed_in().map(|signed_in| signed_in.device);
        let signs_out = matches!(request, ClubRequest::Logout { others: false } | ClubRequest::DeleteAccount { .. })
            || matches!(request, ClubRequest::Revoke { device: revoked } if Some(revoked) == device);
        let follows_home = if let ClubRequest::Home { live } = request { Some(live) } else { None };
        // Its table would send this connection away before the reply. But a request that is refused must leave it there.
        if let ClubRequest::DeleteAccount { password } = &request
            && self.place.is_some()
        {
            clubhouse::check_deletion(&self.asker(), password.clone()).await?;
            self.step_away().await;
        }
        let reply = clubhouse::answer(self.asker(), request).await?;

        if follows_home.is_some() || signs_out || reply.session.is_some() {
            self.stop_following_home().await;
        }
        if signs_out {
            self.step_away().await;
            self.membership = None;
            self.asker().note_device(None);
            self.update_peer();
        } else if let Some(session) = &reply.session {
            self.sign_in(session).await?;
            self.update_peer();
            if self.place.is_some() {
                self.tell_table(None, Input::SignedIn, None).await;
            }
        }
        self.send(&with_keys(&Message::Ok(Reply::to(reference)), &reply));
        if let Some(home) = reply.home.filter(|_| follows_home == Some(true)) {
            self.follow_home(home);
        }
        Ok(())
    }

    fn update_peer(&mut self) {
        let signed_in = self.signed_in().cloned();
        self.peer = self.peer.as_deref().map(|peer| Peer { signed_in, ..peer.clone() }.into());
        self.list_as_full_peer();
    }

    /// Its member's name, or else the one that it gave in `hello`.
    pub(super) fn known_as(&self) -> Option<String> {
        let member_name = self.signed_in().map(|signed_in| signed_in.member.name());
        member_name.or_else(|| self.peer.as_ref()?.name.clone())
    }

    /// Tells the admin's list of connections who it is now.
    pub(super) fn list_as_full_peer(&self) {
        let name = self.known_as();
        if let Some(info) = self.connection.shared.connections().get_mut(self.connection.id) {
            info.name = name;
            info.is_full = true;
        }
    }

    fn follow_home(&mut self, told: Home) {
        let asker = self.asker();
        let id = self.connection.id;
        let guest_name = asker.typed_name.clone().filter(|_| asker.signed_in.is_none() && told.guests);
        let membership = self.membership.get_or_insert_default();
        if let Some(name) = guest_name {
            asker.shared.club.change_hall(|hall| hall.guests.insert(id, name));
            membership.guest = Some(GuestPresence(asker.shared.clone(), id));
        }
        membership.home = Some(Feed::home(asker, self.connection.outbox.clone(), told));
    }

    async fn stop_following_home(&mut self) {
        let Some(membership) = &mut self.membership else { return };
        membership.guest = None;
        if let Some(feed) = membership.home.take() {
            feed.end().await;
        }
    }
}
