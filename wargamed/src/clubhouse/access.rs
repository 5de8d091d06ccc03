//! Who may ask the club for what.

use wargame_common::club::ClubRequest;
use wargame_common::protocol::Rejection;

use super::Asker;

/// What it takes to ask for something.
enum Need {
    Nothing,
    /// A connection that is not signed in, and that may carry a password.
    SigningIn,
    /// Being a member, or a guest where guests are let in.
    Visitor,
    /// The same, and not being muted.
    Talker,
    Member,
    /// Being a member who is not muted, since others will read what is asked for.
    MemberInGoodStanding,
    Moderator,
    Admin,
}

fn need(request: &ClubRequest) -> Need {
    use ClubRequest::*;

    match request {
        Home { .. } => Need::Nothing,
        Register { .. } | Login { .. } | Redeem { .. } | Recover { .. } => Need::SigningIn,
        Profile { .. } | FindMembers { .. } | Leaderboard { .. } => Need::Visitor,
        Tournaments { .. } | Tournament { .. } => Need::Visitor,
        LobbyChat { .. } => Need::Talker,
        Logout { .. } | Pair | Revoke { .. } | ChangePassword { .. } | Claim { .. } | Settings | Export => Need::Member,
        Progress { .. } => Need::Member,
        DeleteAccount { .. } | MyTables | DeclineChallenge { .. } | Holiday { .. } | Block { .. } | Report { .. } => {
            Need::Member
        }
        SetMail { .. } | ConfirmMail { .. } | SetNotices { .. } | SetPush { .. } => Need::Member,
        EnterTournament { .. } | LeaveTournament { .. } | StartTournament { .. } | StopTournament { .. } => {
            Need::Member
        }
        CreateTournament(_) => Need::MemberInGoodStanding,
        Mute { .. } | Ban { .. } | Rename { .. } | CloseTable { .. } | Annul { .. } => Need::Moderator,
        Reports | SettleReport { .. } | Acts { .. } | Invite => Need::Moderator,
        Appoint { .. } | ResetCode { .. } => Need::Admin,
    }
}

/// Refuses a request that is not the asker's to make. Whose a tournament or a device is, is checked with the books.
pub(super) fn check(asker: &Asker, request: &ClubRequest) -> Result<(), Rejection> {
    let club = asker.shared.club_options()?;
    let is_guest = asker.signed_in.is_none() && !asker.is_admin();
    let is_muted = asker.member().is_ok_and(|member| member.is_muted());
    match need(request) {
        Need::SigningIn if !is_guest => Err(Rejection::AlreadySignedIn),
        Need::SigningIn => asker.check_secure(),
        Need::Visitor | Need::Talker if is_guest && !club.guests => Err(Rejection::AccountNeeded),
        Need::Member | Need::MemberInGoodStanding | Need::Moderator | Need::Admin if is_guest => {
            Err(Rejection::AccountNeeded)
        }
        Need::Talker | Need::MemberInGoodStanding if is_muted => Err(Rejection::Muted),
        Need::Moderator if !asker.is_moderator() => Err(Rejection::NotAllowed),
        Need::Admin if !asker.is_admin() => Err(Rejection::NotAllowed),
        _ => Ok(()),
    }
}

impl Asker {
    /// Checks that its connection may carry a password or a session.
    pub(super) fn check_secure(&self) -> Result<(), Rejection> {
        if self.is_secure || self.shared.club_options()?.plain_passwords { Ok(()) } else { Err(Rejection::TlsRequired) }
    }
}
