//! The codes that people read and type, each of which works once. Only their hashes are kept.

use rand::seq::IndexedRandom;
use rusqlite::Connection;
use wargame_common::club::{MemberId, Time};
use wargame_common::protocol::{Rejection, Secret, fingerprint};

use super::{DAY, Result, change, now, value};

/// Crockford's alphabet, which has no letter that passes for a digit. Each sign is five bits.
const SIGNS: &[u8] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// What a code is for.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Purpose {
    /// Signs another device in.
    Pairing,
    /// Sets a lost password. The member keeps it.
    Recovery,
    /// The same, from the admin.
    Reset,
    Invitation,
    /// Confirms an address.
    Mail,
}

impl Purpose {
    /// How many groups of four signs it has, and for how long it works.
    fn strength(self) -> (usize, Time) {
        match self {
            Purpose::Pairing => (3, 5 * 60),
            Purpose::Mail => (2, DAY),
            Purpose::Reset => (4, DAY),
            Purpose::Invitation => (4, 30 * DAY),
            Purpose::Recovery => (6, 100 * 365 * DAY),
        }
    }
}

/// Case, spaces, hyphens and the letters that pass for digits do not matter.
fn hash(code: &Secret) -> String {
    let signs: String = code.reveal().chars().filter(char::is_ascii_alphanumeric).collect();
    fingerprint(signs.to_ascii_uppercase().replace('O', "0").replace(['I', 'L'], "1").as_bytes())
}

/// Makes a code, in place of any that the member has for this purpose.
pub(crate) fn issue(books: &Connection, purpose: Purpose, member: Option<MemberId>) -> rusqlite::Result<Secret> {
    let (groups, life) = purpose.strength();
    let sign = |_| SIGNS.choose(&mut rand::rng()).map(|sign| char::from(*sign));
    let groups: Vec<String> = (0..groups).map(|_| (0..4).filter_map(sign).collect()).collect();
    let code = Secret::from(groups.join("-"));
    if let Some(member) = member {
        cancel(books, purpose, member)?;
    }
    let insert = "INSERT OR REPLACE INTO codes VALUES (?, ?, ?, ?)";
    change(books, insert, (hash(&code), <&str>::from(purpose), member, now() + life))?;
    Ok(code)
}

/// Makes the member's code for this purpose useless.
pub(crate) fn cancel(books: &Connection, purpose: Purpose, member: MemberId) -> rusqlite::Result<()> {
    change(books, "DELETE FROM codes WHERE member = ? AND purpose = ?", (member, <&str>::from(purpose))).map(drop)
}

/// Whether a code would work now.
pub(crate) fn check(books: &Connection, purpose: Purpose, code: &Secret) -> Result<()> {
    let query = "SELECT 1 FROM codes WHERE hash = ? AND purpose = ? AND expires_at > ?";
    value::<i64>(books, query, (hash(code), <&str>::from(purpose), now()))?.ok_or(Rejection::BadCode)?;
    Ok(())
}

/// Uses a code up, and gives the member whose it is. An invitation is nobody's.
pub(crate) fn redeem(books: &Connection, purpose: Purpose, code: &Secret) -> Result<Option<MemberId>> {
    let delete = "DELETE FROM codes WHERE hash = ? AND purpose = ? AND expires_at > ? RETURNING member";
    Ok(value(books, delete, (hash(code), <&str>::from(purpose), now()))?.ok_or(Rejection::BadCode)?)
}
