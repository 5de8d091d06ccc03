//! What travels between a peer and the daemon: frames, and the JSON messages inside one kind of frame.

mod address;
mod budget;
mod changes;
mod codec;
mod invitation;
mod lobby;
mod log;
mod message;
mod reason;
mod records;
mod rejection;
mod review;
mod secret;

pub use address::{Address, BadAddress};
pub use budget::{Budget, Shortage};
pub use changes::{BadChanges, Changes, LastView, Part};
pub use codec::{Codec, Frame, FrameError};
pub use invitation::{Invitation, fingerprint};
pub use lobby::{ChatLine, Create, List, Listing, Page, Status, Terms};
pub use log::{ClockMove, Log};
pub use message::{Chair, Hello, Join, Message, Reply, Request};
pub use reason::{CloseReason, RestartReason};
pub use records::{Finished, RecordId, Records};
pub use rejection::Rejection;
pub use review::{Review, TurningPoint};
pub use secret::Secret;

/// The TCP port that a daemon listens on unless told otherwise.
pub const DEFAULT_PORT: u16 = 6467;
/// The version that `hello` names.
pub const VERSION: u32 = 1;
/// The id of the table that the daemon always keeps.
pub const HOUSE_TABLE: &str = "house";
/// The longest name that a peer may give itself, in characters.
pub const MAX_NAME_LENGTH: usize = 40;
/// The longest line of chat, in characters.
pub const MAX_CHAT_LENGTH: usize = 500;
/// How many tables a page of the lobby has.
pub const PAGE_LENGTH: usize = 8;
/// How often the daemon sends `ping` to a peer that asked for heartbeats.
pub const HEARTBEAT: std::time::Duration = std::time::Duration::from_secs(10);
/// How long a connection with heartbeats may be silent before the other end takes it for broken.
pub const HEARTBEAT_PATIENCE: std::time::Duration = std::time::Duration::from_secs(30);

/// Whether a player may have this name: one of [`MAX_NAME_LENGTH`] at most, with no control character.
pub fn is_fit_name(name: &str) -> bool {
    name.chars().count() <= MAX_NAME_LENGTH && !name.contains(char::is_control)
}
