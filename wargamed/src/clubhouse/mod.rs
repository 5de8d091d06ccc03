//! Answers the club's requests, and runs its tournaments. It names no game.
//!
//! [`access`] says who may ask for what. Each other module answers one kind of request, from the books and the tables.

mod access;
mod account;
pub(crate) mod director;
pub(crate) mod home;
pub(crate) mod moderation;
pub(crate) mod new_table;
mod ratings;
pub(crate) mod signing_in;
mod tournaments;

use std::net::IpAddr;
use std::sync::Arc;

use rusqlite::Connection;
use wargame_common::club::{ClubReply, ClubRequest, MemberId};
use wargame_common::protocol::{Budget, Rejection};

pub(crate) use self::account::check_deletion;
use crate::budget::{Account, Allowance, Demand, Lane};
use crate::club::{self, Member, SignedIn, members};
use crate::runtime::Shared;
use crate::wire::denial::Denial;
use crate::wire::input::ClubOrder;
use crate::wire::peer::PeerId;

/// Roughly by how much one request makes the store grow.
const BYTES_A_WRITE: usize = 1024;

/// The reply's keys, or the refusal.
type Answer = Result<ClubReply, Denial>;

/// Whoever asks the club for something.
#[derive(Clone)]
pub(crate) struct Asker {
    pub(crate) shared: Arc<Shared>,
    /// Who pays.
    pub(crate) account: Account,
    /// None for the admin.
    pub(crate) peer: Option<PeerId>,
    pub(crate) address: Option<IpAddr>,
    /// Whether what it sends is safe from whoever listens on the network.
    pub(crate) is_secure: bool,
    /// The name that it gave in `hello`.
    pub(crate) typed_name: Option<String>,
    pub(crate) signed_in: Option<SignedIn>,
}

impl Asker {
    /// The admin, or the daemon itself.
    pub(crate) fn admin(shared: &Arc<Shared>) -> Asker {
        Asker {
            shared: shared.clone(),
            account: shared.accounts.trusted().clone(),
            peer: None,
            address: None,
            is_secure: true,
            typed_name: None,
            signed_in: None,
        }
    }

    fn is_admin(&self) -> bool {
        self.peer.is_none()
    }

    fn member_id(&self) -> Option<MemberId> {
        self.signed_in.as_ref().map(|signed_in| signed_in.member.id)
    }

    fn signed_in(&self) -> Result<&SignedIn, Rejection> {
        self.signed_in.as_ref().ok_or(Rejection::AccountNeeded)
    }

    fn member(&self) -> Result<&Member, Rejection> {
        Ok(&self.signed_in()?.member)
    }

    fn is_moderator(&self) -> bool {
        self.is_admin() || self.member().is_ok_and(|member| member.standing().is_moderator)
    }

    fn spend(&self, allowance: Allowance) -> Result<(), Denial> {
        self.account.spend(allowance).map_err(Denial::slow_down)
    }

    /// Reads the books, within the address's budgets.
    async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Connection) -> club::Result<T> + Send + 'static,
    ) -> Result<T, Denial> {
        let turn = self.account.enter(Demand::Reading, Some(Lane::Work)).await?;
        Ok(self.shared.read_books(&turn, read).await?)
    }

    /// Changes them likewise.
    async fn write<T: Send + 'static>(
        &self,
        write: impl FnOnce(&Connection) -> club::Result<T> + Send + 'static,
    ) -> Result<T, Denial> {
        self.spend(Allowance::ClubWrites)?;
        let _turn = self.account.enter(Demand::Playing, Some(Lane::Work)).await?;
        self.account.charge(Budget::Stored, BYTES_A_WRITE);
        Ok(self.shared.write_books(write).await?)
    }

    /// The same for a change to the member whose number it gives, which then holds for their connections.
    async fn change_member(
        &self,
        write: impl FnOnce(&Connection) -> club::Result<MemberId> + Send + 'static,
    ) -> Result<club::Person, Denial> {
        let with_standing = |books: &Connection| {
            let id = write(books)?;
            Ok((id, members::standing(books, id)?))
        };
        let (id, standing) = self.write(with_standing).await?;
        let person = standing.person(id);
        self.shared.club.change_hall(|hall| {
            hall.revision += 1;
            if let Some(member) = hall.member(id) {
                *member.standing() = standing;
            }
        });
        Ok(person)
    }

    /// Hands a table an order, and says whether it was carried out.
    async fn order(&self, table: &str, order: ClubOrder) -> Result<bool, Denial> {
        Ok(self.shared.named_table(table, &self.account).await?.order(order).await)
    }

    /// Hands an order to each table that concerns a member. This is never refused half-way for a budget.
    async fn order_tables_of(&self, member: MemberId, order: impl Fn() -> ClubOrder) -> Result<(), Denial> {
        let tables: Vec<_> = self.shared.lobby().tables_of(member).map(|listing| listing.table.clone()).collect();
        for id in tables {
            let Some(table) = self.shared.wake(&id, self.account.turn(Lane::Waking).await) else { continue };
            let is_done = table.order(order()).await;
            if !is_done && self.shared.lobby().listing(&id).is_some() {
                return Err(Rejection::StoreFailed.into());
            }
        }
        Ok(())
    }
}

/// Answers a request. If the reply has a session, the connection is then to be signed in with it.
pub(crate) async fn answer(asker: Asker, request: ClubRequest) -> Answer {
    access::check(&asker, &request)?;
    // A connection may end at any moment, and what it began must not stop half-way.
    let shared = asker.shared.clone();
    let (done, answer) = tokio::sync::oneshot::channel();
    shared.spawn(async move {
        let _connection_may_have_ended = done.send(carry_out(&asker, request).await);
    });
    match answer.await {
        Ok(answer) => answer,
        Err(_) if shared.stopping.is_cancelled() => std::future::pending().await,
        Err(_) => Err(Rejection::StoreFailed.into()),
    }
}

async fn carry_out(asker: &Asker, request: ClubRequest) -> Answer {
    use ClubRequest::*;

    match request {
        Register { name, password, invitation, device } => {
            signing_in::register(asker, &name, password, invitation, device).await
        }
        Login { name, password, device } => signing_in::login(asker, name, password, device).await,
        Redeem { code, device } => signing_in::redeem(asker, code, device).await,
        Recover { name, code, password, device } => signing_in::recover(asker, name, code, password, device).await,
        Logout { others: false } => account::revoke(asker, asker.signed_in()?.device).await,
        Logout { others: true } => account::revoke_others(asker).await,
        Pair => account::pair(asker).await,
        Revoke { device } => account::revoke(asker, device).await,
        ChangePassword { password, new_password } => account::change_password(asker, password, new_password).await,
        Claim { table, token } => account::claim(asker, &table, &token).await,
        Settings => account::settings(asker).await,
        Export => account::export(asker).await,
        Progress { progress } => account::merge_progress(asker, progress).await,
        DeleteAccount { password } => account::delete(asker, password).await,
        Holiday { days } => account::take_holiday(asker, days).await,
        SetMail { address } => account::set_mail(asker, address).await,
        ConfirmMail { code } => account::confirm_mail(asker, code).await,
        SetNotices { language, webhook } => account::set_notices(asker, language, webhook).await,
        SetPush { subscription } => account::set_push(asker, subscription).await,
        Block { name, undo } => account::block(asker, name, !undo).await,

        Home { .. } => home::answer(asker).await,
        MyTables => home::my_tables(asker).await,
        LobbyChat { text } => home::say(asker, &text).await,
        DeclineChallenge { table } => home::decline(asker, &table).await,

        Profile { name, from } => ratings::profile(asker, name, from).await,
        FindMembers { start } => ratings::find_members(asker, start).await,
        Leaderboard { game, page, csv } => ratings::leaderboard(asker, game, page, csv).await,

        Tournaments { page } => tournaments::list(asker, page).await,
        Tournament { id, round } => tournaments::show(asker, id, round).await,
        CreateTournament(rules) => tournaments::create(asker, rules).await,
        EnterTournament { id } => tournaments::enter(asker, id).await,
        LeaveTournament { id } => tournaments::leave(asker, id).await,
        StartTournament { id } => tournaments::start(asker, id).await,
        StopTournament { id } => tournaments::stop(asker, id).await,

        Report { table, line } => moderation::report(asker, table, line).await,
        Mute { name, seconds, reason } => moderation::mute(asker, name, seconds, reason).await,
        Ban { name, address, guest, seconds, reason } => match (name, address, guest) {
            (Some(name), None, None) => moderation::ban_member(asker, name, seconds, reason).await,
            (None, Some(address), None) => moderation::ban_address(asker, &address, seconds, reason).await,
            (None, None, Some(guest)) => moderation::ban_guest(asker, guest, seconds, reason).await,
            _ => Err(Denial::because(Rejection::BadRequest, "it takes one of `name`, `address` and `guest`")),
        },
        Rename { name, new_name, reason } => moderation::rename(asker, name, &new_name, reason).await,
        CloseTable { table, reason } => moderation::close_table(asker, table, reason).await,
        Annul { record, reason } => moderation::annul(asker, record, reason).await,
        Reports => moderation::reports(asker).await,
        SettleReport { id } => moderation::settle_report(asker, id).await,
        Acts { from } => moderation::acts(asker, from).await,
        Invite => moderation::invite(asker).await,
        Appoint { name, undo } => moderation::appoint(asker, name, !undo).await,
        ResetCode { name } => moderation::reset_code(asker, name).await,
    }
}

/// The answer to a request that has nothing to tell.
fn done() -> Answer {
    Ok(ClubReply::default())
}
