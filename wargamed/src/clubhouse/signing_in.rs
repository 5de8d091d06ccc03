//! The ways in: a new account, a password, a code or a session.

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use rusqlite::Connection;
use tracing::info;
use wargame_common::club::{ClubReply, DeviceId, MemberId, Registration};
use wargame_common::protocol::{CloseReason, Listing, Rejection, Secret};

use super::{Answer, Asker, account};
use crate::base::{Limits, locked};
use crate::budget::{Allowance, Demand, Lane};
use crate::club::codes::{self, Purpose};
use crate::club::{self, Error, SignedIn, devices, members, names, passwords};
use crate::runtime::Shared;
use crate::wire::denial::Denial;
use crate::wire::input::Ticket;

/// Counts a member as here, until it is dropped.
pub(crate) struct Presence {
    shared: Arc<Shared>,
    pub(crate) signed_in: SignedIn,
}

impl Drop for Presence {
    fn drop(&mut self) {
        self.shared.club.change_hall(|hall| hall.depart(self.signed_in.member.id));
    }
}

/// Signs the asker's connection in with a session.
pub(crate) async fn enter(asker: &Asker, session: &Secret) -> Result<Presence, Denial> {
    asker.shared.club_options().map_err(|_| Rejection::BadSession)?;
    asker.check_secure()?;
    loop {
        let revision = asker.shared.club.hall().revision;
        let session = session.clone();
        let find = move |books: &Connection| {
            let session = devices::find(books, &session)?;
            Ok((session, members::standing(books, session.member)?))
        };
        let (session, standing) = asker.read(find).await?;
        if session.is_stale {
            asker.write(move |books| Ok(devices::touch(books, session.device)?)).await?;
        }
        asker.note_device(Some((session.member, session.device)));
        // The device may have been signed out after it was read, and before it could be found by that note.
        let arrived = asker
            .shared
            .club
            .change_hall(|hall| (hall.revision == revision).then(|| hall.arrive(session.member, standing)));
        if let Some(member) = arrived {
            return Ok(Presence {
                shared: asker.shared.clone(),
                signed_in: SignedIn { member, device: session.device },
            });
        }
        asker.note_device(None);
    }
}

/// What a token is worth at a table.
pub(crate) async fn ticket(asker: &Asker, table: &str, token: String) -> Result<Ticket, Denial> {
    let has_members = |listing: &Listing| listing.seats.iter().flatten().any(|it| it.member.is_some());
    if !asker.shared.lobby().listing(table).is_some_and(has_members) {
        return Ok(Ticket { token, holder: None });
    }
    let table = table.to_owned();
    let find =
        move |books: &Connection| Ok(Ticket { holder: devices::holder_of_seat_token(books, &table, &token)?, token });
    asker.read(find).await
}

/// Counts the holder of a ticket as here, for a connection that has shown nothing else. It may then only play that seat.
pub(crate) async fn enter_by_ticket(asker: &Asker, ticket: &Ticket) -> Result<Option<Presence>, Denial> {
    let Some((id, device)) = ticket.holder.filter(|_| asker.signed_in.is_none()) else { return Ok(None) };
    asker.note_device(Some((id, device)));
    let standing = asker.read(move |books| members::standing(books, id)).await?;
    let member = asker.shared.club.change_hall(|hall| hall.arrive(id, standing));
    Ok(Some(Presence { shared: asker.shared.clone(), signed_in: SignedIn { member, device } }))
}

impl Asker {
    /// Notes which device's end is also that of the asker's connection.
    pub(crate) fn note_device(&self, device: Option<(MemberId, DeviceId)>) {
        let mut connections = self.shared.connections();
        if let Some(connection) = self.peer.and_then(|peer| connections.get_mut(peer)) {
            connection.signed_in = device;
        }
    }

    /// Works with a password away from the tables, a few at a time.
    async fn hashing<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Denial> {
        let turn = self.account.enter(Demand::Reading, Some(Lane::Hashing)).await?;
        Ok(turn.run(work).await.map_err(|_| Rejection::StoreFailed)?)
    }

    /// The hash of a password that may be chosen.
    pub(super) async fn hash(&self, password: Secret) -> Result<String, Denial> {
        passwords::check(&password)?;
        self.hashing(move || passwords::hash(&password)).await
    }

    /// The member of this name, if this is their password, with its hash. Wrong guesses are slowed.
    pub(super) async fn verify(&self, name: String, password: Secret) -> Result<(MemberId, String), Denial> {
        self.check_secure()?;
        self.spend(Allowance::SignIns)?;
        let guesses = &self.shared.club.guesses;
        let skeleton = names::skeleton(&name);
        let address = Limits::network_of(self.address.unwrap_or(Ipv4Addr::LOCALHOST.into()));
        let admitted = locked(guesses).admit(&skeleton, address);
        if let Err(wait) = admitted {
            self.account.count_refusal("guesses");
            return Err(Denial::slow_down(wait));
        }

        let found = self.read(move |books| Ok(members::credentials(books, &name)?)).await?;
        let stored = found.as_ref().map(|(_, hash)| hash.clone());
        let is_right = self.hashing(move || passwords::verify(&password, stored.as_deref())).await?;
        let found = found.filter(|_| is_right).ok_or(Rejection::BadLogin)?;
        locked(guesses).forgive(&skeleton, address);
        Ok(found)
    }
}

/// Signs a new device in, unless the member is banned.
fn open_session(books: &Connection, member: MemberId, device: Option<&str>) -> club::Result<ClubReply> {
    let standing = members::standing(books, member)?;
    let banned_for = standing.banned_until - club::now();
    if banned_for > 0 {
        return Err(Error::Banned(Duration::from_secs(banned_for as u64)));
    }
    info!(member, "signed in");
    Ok(ClubReply {
        account: Some(standing.name),
        session: Some(devices::add(books, member, device)?),
        ..ClubReply::default()
    })
}

/// The same with a new recovery code.
fn open_session_anew(books: &Connection, member: MemberId, device: Option<&str>) -> club::Result<ClubReply> {
    let recovery_code = Some(codes::issue(books, Purpose::Recovery, Some(member))?);
    Ok(ClubReply { recovery_code, ..open_session(books, member, device)? })
}

pub(super) async fn register(
    asker: &Asker,
    name: &str,
    password: Secret,
    invitation: Option<Secret>,
    device: Option<String>,
) -> Answer {
    let registration = asker.shared.club_options()?.registration;
    if registration == Registration::Closed {
        return Err(Rejection::RegistrationClosed.into());
    }
    let name = names::check(name)?;
    passwords::check(&password)?;
    asker.spend(Allowance::SignIns)?;
    // The invitation comes first, so that a stranger cannot learn who is a member.
    if registration == Registration::Invitation {
        let missing = || Denial::because(Rejection::BadCode, "this club takes members by invitation");
        let code = invitation.clone().ok_or_else(missing)?;
        asker.read(move |books| codes::check(books, Purpose::Invitation, &code)).await?;
    }
    let wanted = name.clone();
    if asker.read(move |books| Ok(members::credentials(books, &wanted)?)).await?.is_some() {
        return Err(Rejection::NameTaken.into());
    }
    asker.spend(Allowance::SignUps)?;
    let hash = asker.hash(password).await?;
    let add = move |books: &Connection| {
        if registration == Registration::Invitation {
            codes::redeem(books, Purpose::Invitation, &invitation.unwrap_or_default())?;
        }
        open_session_anew(books, members::add(books, &name, &hash)?, device.as_deref())
    };
    let reply = asker.write(add).await?;
    asker.shared.club.change_hall(|hall| hall.has_members = true);
    Ok(reply)
}

pub(super) async fn login(asker: &Asker, name: String, password: Secret, device: Option<String>) -> Answer {
    let verified = asker.verify(name.clone(), password).await?;
    let open = move |books: &Connection| {
        // The password may have been changed while it was hashed.
        let (member, _) =
            members::credentials(books, &name)?.filter(|now| *now == verified).ok_or(Rejection::BadLogin)?;
        open_session(books, member, device.as_deref())
    };
    asker.write(open).await
}

pub(super) async fn redeem(asker: &Asker, code: Secret, device: Option<String>) -> Answer {
    asker.spend(Allowance::SignIns)?;
    let open = move |books: &Connection| {
        let member = codes::redeem(books, Purpose::Pairing, &code)?.ok_or(Rejection::BadCode)?;
        open_session(books, member, device.as_deref())
    };
    asker.write(open).await
}

/// Whoever had the old password is signed out.
pub(super) async fn recover(
    asker: &Asker,
    name: String,
    code: Secret,
    password: Secret,
    device: Option<String>,
) -> Answer {
    asker.spend(Allowance::SignIns)?;
    let hash = asker.hash(password).await?;
    let reset = move |books: &Connection| {
        let owner = match codes::redeem(books, Purpose::Recovery, &code) {
            Err(Error::Refused(_)) => codes::redeem(books, Purpose::Reset, &code)?,
            redeemed => redeemed?,
        };
        let named = members::credentials(books, &name)?.map(|(member, _)| member);
        let member = owner.filter(|_| owner == named).ok_or(Rejection::BadCode)?;
        members::set_password(books, member, &hash)?;
        codes::cancel(books, Purpose::Reset, member)?;
        devices::revoke_all(books, member, None)?;
        Ok((member, open_session_anew(books, member, device.as_deref())?))
    };
    let (member, reply) = asker.write(reset).await?;
    account::dismiss(asker, member, CloseReason::SignedOut, |_| true);
    Ok(reply)
}
