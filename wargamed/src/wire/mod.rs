//! What passes between a connection and a table: who the peer is, what it asks, and the bytes that go back.

pub(crate) mod changes;
pub(crate) mod denial;
pub(crate) mod input;
pub(crate) mod outbox;
pub(crate) mod peer;
