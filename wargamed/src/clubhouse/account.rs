//! What members do with their own accounts.

use rusqlite::Connection;
use serde_json::json;
use wargame_common::club::{ClubReply, DeviceId, MemberId, Subscription};
use wargame_common::progress::Progress;
use wargame_common::protocol::{CloseReason, Rejection, Secret};

use super::{Answer, Asker, done, home, moderation};
use crate::budget::Allowance;
use crate::club::codes::{self, Purpose};
use crate::club::tournament::stored;
use crate::club::{devices, export, members, notices, passwords, progress, push};
use crate::wire::denial::Denial;
use crate::wire::input::ClubOrder;

/// The longest address that SMTP carries.
const MAX_MAIL_LENGTH: usize = 254;
/// The lengths of a push subscription's key and of its secret, in Base64.
const PUSH_KEY_LENGTHS: [usize; 2] = [87, 22];

/// Closes the connections of a member's devices that pass a test, but for the asker's own.
pub(super) fn dismiss(asker: &Asker, member: MemberId, reason: CloseReason, is_meant: impl Fn(DeviceId) -> bool) {
    asker.shared.club.change_hall(|hall| hall.revision += 1);
    for (peer, connection) in asker.shared.connections().iter() {
        if Some(*peer) != asker.peer
            && connection.signed_in.is_some_and(|(own, device)| own == member && is_meant(device))
        {
            connection.dismiss(reason);
        }
    }
}

pub(super) async fn revoke(asker: &Asker, device: DeviceId) -> Answer {
    let member = asker.member()?.id;
    asker.write(move |books| devices::revoke(books, member, device)).await?;
    dismiss(asker, member, CloseReason::SignedOut, |other| other == device);
    done()
}

pub(super) async fn revoke_others(asker: &Asker) -> Answer {
    let member = asker.member()?.id;
    let kept = asker.signed_in()?.device;
    asker.write(move |books| Ok(devices::revoke_all(books, member, Some(kept))?)).await?;
    dismiss(asker, member, CloseReason::SignedOut, |device| device != kept);
    done()
}

pub(super) async fn pair(asker: &Asker) -> Answer {
    let member = asker.member()?.id;
    let code = asker.write(move |books| Ok(codes::issue(books, Purpose::Pairing, Some(member))?)).await?;
    Ok(ClubReply { code: Some(code), ..ClubReply::default() })
}

/// It gives a new recovery code too, since whoever knew the old password may have the old one.
pub(super) async fn change_password(asker: &Asker, password: Secret, new_password: Secret) -> Answer {
    passwords::check(&new_password)?;
    let kept = asker.signed_in()?.device;
    let (member, _) = asker.verify(asker.member()?.name(), password).await?;
    let hash = asker.hash(new_password).await?;
    let change = move |books: &Connection| {
        members::set_password(books, member, &hash)?;
        devices::revoke_all(books, member, Some(kept))?;
        Ok(codes::issue(books, Purpose::Recovery, Some(member))?)
    };
    let recovery_code = Some(asker.write(change).await?);
    dismiss(asker, member, CloseReason::SignedOut, |device| device != kept);
    Ok(ClubReply { recovery_code, ..ClubReply::default() })
}

pub(super) async fn claim(asker: &Asker, table: &str, token: &Secret) -> Answer {
    asker.spend(Allowance::ClubWrites)?;
    let order = ClubOrder::Claim { token: token.reveal().into(), signed_in: asker.signed_in()?.clone() };
    if asker.order(table, order).await? { done() } else { Err(Rejection::BadToken.into()) }
}

pub(super) async fn settings(asker: &Asker) -> Answer {
    let member = asker.member()?.id;
    let device = asker.signed_in()?.device;
    let club = asker.shared.club_options()?.clone();
    let mut settings = asker.read(move |books| members::settings(books, member, Some(device), &club)).await?;
    settings.push_key = asker.shared.club.push_key.get().cloned();
    Ok(ClubReply { settings: Some(settings), ..ClubReply::default() })
}

pub(super) async fn export(asker: &Asker) -> Answer {
    let member = asker.member()?.id;
    let club = asker.shared.club_options()?.clone();
    let file = asker.read(move |books| export::file(books, member, &club)).await?;
    Ok(ClubReply { file: Some(file), ..ClubReply::default() })
}

/// Most visits bring nothing new, and write nothing.
pub(super) async fn merge_progress(asker: &Asker, from_device: Progress) -> Answer {
    let member = asker.member()?.id;
    let stored = asker.read(move |books| progress::read(books, member)).await?;
    let mut whole = stored.clone();
    whole.merge(from_device.clone());
    if whole != stored {
        whole = asker.write(move |books| progress::merge(books, member, from_device)).await?;
    }
    Ok(ClubReply { progress: Some(whole), ..ClubReply::default() })
}

/// The member who asks, if they may delete their account now and this is its password.
pub(crate) async fn check_deletion(asker: &Asker, password: Secret) -> Result<MemberId, Denial> {
    if asker.member()?.is_muted() {
        return Err(Denial::because(Rejection::Muted, "the account can be deleted once that has ended"));
    }
    let (member, _) = asker.verify(asker.member()?.name(), password).await?;
    Ok(member)
}

/// The tables go first, so that after a crash the account is still there, and can be deleted again.
pub(super) async fn delete(asker: &Asker, password: Secret) -> Answer {
    let member = check_deletion(asker, password).await?;
    asker.write(move |books| stored::forget_member(books, member)).await?;
    dismiss(asker, member, CloseReason::SignedOut, |_| true);
    asker.order_tables_of(member, || ClubOrder::Forget(member)).await?;
    asker.shared.write_books(move |books| Ok(members::delete(books, member)?)).await?;
    dismiss(asker, member, CloseReason::SignedOut, |_| true);
    home::reload_chat(asker).await?;
    moderation::recount_reports(asker).await?;
    done()
}

pub(super) async fn take_holiday(asker: &Asker, days: u16) -> Answer {
    let member = asker.member()?.id;
    let days_a_year = asker.shared.club_options()?.holiday_days;
    let person = asker
        .change_member(move |books| members::set_holiday(books, member, days, days_a_year).map(|()| member))
        .await?;
    asker.order_tables_of(member, || ClubOrder::Refresh(person.clone())).await?;
    done()
}

/// Whether it is one bare address, with nothing that a header could take for more.
fn is_mail_address(text: &str) -> bool {
    let is_atom = |atom: &str, signs: &str| {
        !atom.is_empty() && atom.chars().all(|letter| letter.is_ascii_alphanumeric() || signs.contains(letter))
    };
    let Some((user, domain)) = text.split_once('@') else { return false };
    text.len() <= MAX_MAIL_LENGTH
        && user.split('.').all(|atom| is_atom(atom, "+-_'"))
        && domain.split('.').all(|atom| is_atom(atom, "-"))
}

pub(super) async fn set_mail(asker: &Asker, address: Option<String>) -> Answer {
    let member = asker.member()?.id;
    let address = address.map(|address| address.trim().to_owned());
    if let Some(address) = &address {
        if !asker.shared.club_options()?.has_mail {
            return Err(Rejection::NoMail.into());
        }
        if !is_mail_address(address) {
            return Err(Denial::because(Rejection::BadAddress, "expected one such as ada@example.org"));
        }
        asker.spend(Allowance::Mail)?;
    }
    asker.write(move |books| Ok(notices::set_mail(books, member, address.as_deref())?)).await?;
    asker.shared.club.notice_changes.send_replace(());
    done()
}

pub(super) async fn confirm_mail(asker: &Asker, code: Secret) -> Answer {
    let member = asker.member()?.id;
    asker.spend(Allowance::SignIns)?;
    asker.write(move |books| notices::confirm_mail(books, member, &code)).await?;
    done()
}

pub(super) async fn set_notices(asker: &Asker, language: Option<String>, webhook: Option<bool>) -> Answer {
    let member = asker.member()?.id;
    if language.as_deref().is_some_and(|language| !["en", "fr"].contains(&language)) {
        return Err(Denial::option("`language` is `en` or `fr`"));
    }
    asker.write(move |books| Ok(notices::set_choices(books, member, language.as_deref(), webhook)?)).await?;
    done()
}

pub(super) async fn set_push(asker: &Asker, subscription: Option<Subscription>) -> Answer {
    let device = asker.signed_in()?.device;
    if let Some(Subscription { endpoint, keys }) = &subscription {
        if push::endpoint(endpoint.reveal(), &asker.shared.club_options()?.push_servers).is_none() {
            return Err(Denial::because(Rejection::BadAddress, "a push address is HTTPS, and on the internet"));
        }
        let lengths = [&keys.p256dh, keys.auth.reveal()].map(|key| key.trim_end_matches('=').len());
        if lengths != PUSH_KEY_LENGTHS || keys.p256dh.len() + keys.auth.reveal().len() > 2 * PUSH_KEY_LENGTHS[0] {
            return Err(Denial::because(Rejection::BadAddress, "its keys are not those of Web Push"));
        }
    }
    let text = subscription.map(|subscription| json!(subscription).to_string());
    asker.write(move |books| Ok(devices::set_push(books, device, text.as_deref())?)).await?;
    done()
}

pub(super) async fn block(asker: &Asker, name: String, is_blocked: bool) -> Answer {
    let member = asker.member()?.id;
    let change = move |books: &Connection| {
        members::set_blocked(books, member, members::named(books, &name)?, is_blocked)?;
        Ok(member)
    };
    asker.change_member(change).await?;
    done()
}
