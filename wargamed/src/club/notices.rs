//! The notices that wait to be delivered, and where each member wants them.
//!
//! A table queues a notice with the step that causes it. Once it is due, it is sorted into a delivery for each way.

use std::time::Duration;

use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use serde_json::json;
use wargame_common::club::{DeviceId, MemberId, Subscription};
use wargame_common::protocol::{Rejection, Secret, fingerprint};

use super::codes::{self, Purpose};
use super::{Result, change, devices, now_ms, parse, row, rows, value};
use crate::base::ClubOptions;

/// What a member is told of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Occasion {
    Turn,
    /// A clock is about to run out.
    Hurry,
    Challenge,
    /// A tournament's round has started.
    Round,
    /// An address is to be confirmed. It goes by mail alone.
    Confirmation,
}

/// What a notice says. Nothing in it is secret from a spy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Notice {
    pub(crate) occasion: Occasion,
    pub(crate) table: String,
    /// Whether only its players may be told the table's id.
    pub(crate) is_private: bool,
    /// What is played there.
    pub(crate) title: String,
    pub(crate) opponents: Vec<String>,
}

/// How a notice travels.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Way {
    Mail,
    Push,
    Webhook,
}

/// A notice on one way, with what is known now of the member.
pub(crate) struct Delivery {
    pub(crate) id: i64,
    pub(crate) member: MemberId,
    pub(crate) failures: u32,
    pub(crate) notice: Notice,
    pub(crate) name: String,
    pub(crate) language: String,
    /// The address that it is for, if the member still has that.
    pub(crate) mail: Option<String>,
    pub(crate) unsubscribe_key: Option<String>,
    pub(crate) push: Option<(DeviceId, Subscription)>,
}

/// A later notice for the same table takes the place of one that has not gone out.
pub(super) fn queue(books: &Connection, member: MemberId, table: &str, notice: &Notice) -> rusqlite::Result<()> {
    let upsert =
        "INSERT INTO notices SELECT id, ?2, ?3, ?4 FROM members WHERE id = ?1 ON CONFLICT DO UPDATE SET notice = ?3";
    change(books, upsert, (member, table, json!(notice).to_string(), now_ms())).map(drop)
}

/// Forgets a notice that has not gone out.
pub(super) fn withdraw(books: &Connection, member: MemberId, table: &str) -> rusqlite::Result<()> {
    change(books, "DELETE FROM notices WHERE member = ? AND table_id = ?", (member, table)).map(drop)
}

/// When the oldest notice was queued, in milliseconds.
pub(crate) fn oldest(books: &Connection) -> rusqlite::Result<Option<i64>> {
    value(books, "SELECT queued_at FROM notices ORDER BY queued_at LIMIT 1", [])
}

/// Turns the notices that were queued by this time into deliveries.
pub(crate) fn sort(books: &Connection, queued_by: i64, club: &ClubOptions) -> rusqlite::Result<()> {
    let insert = "WITH due AS (SELECT * FROM notices CROSS JOIN members ON id = member WHERE queued_at <= ?1)
        INSERT INTO deliveries (member, way, device, notice, due_at)
        SELECT member, 'mail', NULL, notice, queued_at FROM due WHERE ?2 AND mail NOTNULL
        UNION ALL SELECT member, 'webhook', NULL, notice, queued_at FROM due WHERE ?3 AND allows_webhook
        UNION ALL SELECT member, 'push', devices.id, notice, queued_at FROM due JOIN devices USING (member)
            WHERE push NOTNULL";
    change(books, insert, (queued_by, club.has_mail, club.has_webhook))?;
    change(books, "DELETE FROM notices WHERE queued_at <= ?", [queued_by]).map(drop)
}

/// When the next delivery by this way is due, in milliseconds.
pub(crate) fn next_due(books: &Connection, way: Way) -> rusqlite::Result<Option<i64>> {
    value(books, "SELECT due_at FROM deliveries WHERE way = ? ORDER BY due_at LIMIT 1", [<&str>::from(way)])
}

/// So many of the deliveries by this way that are due, from the oldest.
pub(crate) fn due(books: &Connection, way: Way, count: u32) -> rusqlite::Result<Vec<Delivery>> {
    let query = "SELECT deliveries.id, * FROM deliveries CROSS JOIN members ON members.id = member
        WHERE way = ? AND due_at <= ? ORDER BY due_at LIMIT ?";
    rows(books, query, (<&str>::from(way), now_ms(), count), |row| {
        let notice: Notice = parse(&row.get::<_, String>("notice")?)?;
        let device = row.get("device")?;
        let subscription = devices::push_of(books, device)?.map(|text| parse(&text)).transpose()?;
        Ok(Delivery {
            id: row.get(0)?,
            member: row.get("member")?,
            failures: row.get("failures")?,
            name: row.get("name")?,
            language: row.get("language")?,
            mail: row.get(if notice.occasion == Occasion::Confirmation { "unconfirmed_mail" } else { "mail" })?,
            unsubscribe_key: row.get("unsubscribe_key")?,
            push: device.zip(subscription),
            notice,
        })
    })
}

/// Forgets a delivery that has been made, or given up.
pub(crate) fn finish(books: &Connection, delivery: i64) -> rusqlite::Result<()> {
    change(books, "DELETE FROM deliveries WHERE id = ?", [delivery]).map(drop)
}

/// Counts a failure, and has the delivery tried again after a pause.
pub(crate) fn put_off(books: &Connection, delivery: i64, pause: Duration) -> rusqlite::Result<()> {
    let update = "UPDATE deliveries SET failures = failures + 1, due_at = ? WHERE id = ?";
    change(books, update, (now_ms() + pause.as_millis() as i64, delivery)).map(drop)
}

/// Sets the language of a member's notices, and whether they may go to the webhook, where either is given.
pub(crate) fn set_choices(
    books: &Connection,
    member: MemberId,
    language: Option<&str>,
    webhook: Option<bool>,
) -> rusqlite::Result<()> {
    let update = "UPDATE members SET language = coalesce(?, language), allows_webhook = coalesce(?, allows_webhook)
        WHERE id = ?";
    change(books, update, (language, webhook, member)).map(drop)
}

/// Has a code sent to this address. Without one, ends all mail to the member.
pub(crate) fn set_mail(books: &Connection, member: MemberId, address: Option<&str>) -> rusqlite::Result<()> {
    codes::cancel(books, Purpose::Mail, member)?;
    let update = "UPDATE members SET unconfirmed_mail = ?1, mail = iif(?1 NOTNULL, mail) WHERE id = ?2";
    change(books, update, (address, member))?;
    if address.is_none() {
        return Ok(());
    }
    let notice = Notice {
        occasion: Occasion::Confirmation,
        table: String::new(),
        is_private: true,
        title: String::new(),
        opponents: Vec::new(),
    };
    let notice = json!(notice).to_string();
    change(books, "DELETE FROM deliveries WHERE way = 'mail' AND member = ? AND notice = ?", (member, &notice))?;
    let insert = "INSERT INTO deliveries (member, way, notice, due_at) VALUES (?, 'mail', ?, ?)";
    change(books, insert, (member, notice, now_ms())).map(drop)
}

/// Makes the code for a confirmation that is about to be sent, unless the member has since given another address.
pub(crate) fn confirmation_code(
    books: &Connection,
    member: MemberId,
    address: &str,
) -> rusqlite::Result<Option<Secret>> {
    let is_wanted =
        row::<(i64,)>(books, "SELECT 1 FROM members WHERE id = ? AND unconfirmed_mail = ?", (member, address))?;
    is_wanted.map(|_| codes::issue(books, Purpose::Mail, Some(member))).transpose()
}

/// Sends notices from now on to the address that got this code.
pub(crate) fn confirm_mail(books: &Connection, member: MemberId, code: &Secret) -> Result<()> {
    if codes::redeem(books, Purpose::Mail, code)? != Some(member) {
        return Err(Rejection::BadCode.into());
    }
    let update =
        "UPDATE members SET mail = unconfirmed_mail, unconfirmed_mail = NULL, unsubscribe_key = ? WHERE id = ?";
    change(books, update, (fingerprint(&rand::random::<[u8; 32]>()), member))?;
    Ok(())
}

/// Ends all mail to the member whose mails have this key in their link.
pub(crate) fn unsubscribe(books: &Connection, key: &str) -> Result<()> {
    let was_known = change(books, "UPDATE members SET mail = NULL WHERE unsubscribe_key = ?", [key])?;
    if was_known { Ok(()) } else { Err(Rejection::BadCode.into()) }
}
